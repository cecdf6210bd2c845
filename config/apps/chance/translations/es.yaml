name: Azar

intents:
  flip:
    sentences:
      - lanza una moneda
      - "[<call>] (<throw> [una|la] moneda [al aire]|[échalo a] cara o (cruz|sello|ceca|escudo)|águila o sol|echa un volado) [<call>]"
    examples: [tira una moneda para decidir, que lo decida la moneda]
  roll:
    sentences: [tira un dado, "<throw> <dice>", "<throw> (el|un) dado {how_many:count} veces"]
    examples: [lanza el dado, estamos jugando y necesitamos un dado]
  pick:
    - "(dime|dame|di|elige|escoge|saca|genera|piensa [en]) un número [<random>] [<range>] [<random>]"
    - "[un] número <random> [<range>]"

rules:
  throw: "(lanza[r]|lánzame|lance|tira[r]|tírame|tire|echa[r]|arroja|avienta)"
  call: "[y] [yo] (elijo|pido|digo|escojo|voy con|apuesto (a|por)) {side:call}"
  dice: "[el|los|unos|{how_many:count}] (dado[s] [de {number:sides} (caras|lados)]|d {number:sides})"
  random: "(al azar|aleatorio|cualquiera)"
  range: "(entre [el] {number:low} y [el]|(de|del) {number:low} (a|al)|hasta [el]) {number:high}"

classes:
  side: {heads: [cara, águila], tails: [cruz, sello, sol, ceca]}
  how_many:
    phrases: ["{1..100:number}"]

texts:
  flip a coin: lanzar una moneda
  roll the dice: tirar los dados
  pick a number: elegir un número
  It's {{ side }}.{{ (' You win.' if call == side else ' You lose.') if call }}:
    "{{ 'Cara' if side == 'heads' else 'Cruz' }}.{{ (' Tú ganas.' if call == side else ' Tú pierdes.') if call }}"
  Sorry, no die has {{ sides }} side{{ 's' if sides != 1 }}.: Lo siento, no existe un dado así.
  I rolled {{ drawn | all_of }}{{ ', which makes ' ~ drawn | sum if count > 1 }}.:
    "{{ 'Han' if count > 1 else 'Ha' }} salido {{ drawn | all_of }}{{ ', que suman ' ~ drawn | sum if count > 1 }}."
  I rolled {{ drawn | sum }} in all.: En total suman {{ drawn | sum }}.
