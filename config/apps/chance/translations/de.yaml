name: Zufall

intents:
  flip:
    sentences:
      - wirf eine Münze
      - "[<call>] ((wirf|werf[e]) [mir] [eine|die] Münze|[eine|die] Münze werfen|[mach einen] Münzwurf|Kopf oder Zahl) [<call>]"
    examples: [wirf eine Münze damit wir uns entscheiden können, lass die Münze entscheiden]
  roll:
    sentences:
      - "(würfle|würfel|würfele|würfeln) [einmal|eine Zahl]"
      - "((würfle|würfel|würfele) [mit]|wirf|werf[e]|roll[e]) <dice>"
      - "([mit] <dice> (würfeln|werfen)|(würfle|würfel|würfele) {how_many:count} Mal)"
    examples: [wirf den Würfel, wir spielen und brauchen einen Würfel]
  pick:
    - "(nenn[e]|sag|gib|wähl[e]|zieh[e]) [mir] eine [zufällige] (Zahl|Zufallszahl) [<range>]"
    - "([eine] (Zufallszahl|zufällige Zahl) [<range>] [nennen|sagen]|denk dir eine Zahl [<range>] aus)"

rules:
  call: "[und] ich (nehme|sage|wähle|tippe auf|setze auf) {side:call}"
  dice: >-
    ([einen|einem|den|dem|die|{how_many:count}] ([{number:sides} seitige[n|m]] Würfel[n]|Würfel[n] mit {number:sides} Seiten|(W|D) {number:sides}))
  range: "(zwischen {number:low} und|von {number:low} bis|bis) {number:high}"

classes:
  side: {heads: [Kopf], tails: [Zahl]}
  how_many:
    phrases: ["{1..100:number}"]

texts:
  flip a coin: eine Münze werfen
  roll the dice: würfeln
  pick a number: eine Zahl ziehen
  It's {{ side }}.{{ (' You win.' if call == side else ' You lose.') if call }}:
    "{{ 'Kopf' if side == 'heads' else 'Zahl' }}.{{ (' Du hast gewonnen.' if call == side else ' Du hast verloren.') if call }}"
  Sorry, no die has {{ sides }} side{{ 's' if sides != 1 }}.: So einen Würfel gibt es leider nicht.
  I rolled {{ drawn | all_of }}{{ ', which makes ' ~ drawn | sum if count > 1 }}.:
    "Gewürfelt: {{ drawn | all_of }}{{ ', zusammen ' ~ drawn | sum if count > 1 }}."
  I rolled {{ drawn | sum }} in all.: Ich habe insgesamt {{ drawn | sum }} gewürfelt.
