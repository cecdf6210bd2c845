name: Hasard

intents:
  flip:
    sentences:
      - tire à pile ou face
      - "[<call>] (<throw> (une|la) pièce [de monnaie] [en l'air]|[(tire[r|z]|joue[r|z]|jouons|on joue) à|fais [un]] pile ou face) [<call>]"
    examples: [lance une pièce pour nous départager, laisse la pièce décider]
  roll:
    sentences: ["lance un dé", "(<throw>|(fais|faire|faites) rouler) <dice>", "[fais] [un] (lancer|jet) de (dé|dés)"]
    examples: [jette les dés, il nous faut un dé pour jouer]
  pick:
    - "((choisi(s|r|ssez)|tire[r|z]|donne[r|z]|dis|dites|pioche) [moi]|me (donner|dire)|pense à) un (nombre|chiffre|numéro) [<random>] [<range> [<random>]]"
    - "[un] (nombre|chiffre) (<random> [<range>]|<range> <random>)"

rules:
  throw: "(lance[r|z]|jette|jete(r|z)) [moi]"
  call: "[et] je (prends|dis|choisis|parie sur) {side:call}"
  dice: "[un|le|les|des|{how_many:count}] ((dé|dés) [(à|de) {number:sides} faces]|(dé|D) {number:sides})"
  random: "(au hasard|aléatoire)"
  range: "(entre {number:low} et|de {number:low} à|jusqu'à) {number:high}"

classes:
  side: {heads: [face], tails: [pile]}
  how_many:
    phrases: ["{1..100:number}"]

texts:
  flip a coin: tirer à pile ou face
  roll the dice: lancer les dés
  pick a number: tirer un nombre
  It's {{ side }}.{{ (' You win.' if call == side else ' You lose.') if call }}:
    "{{ 'Face' if side == 'heads' else 'Pile' }}.{{ (' Vous avez gagné.' if call == side else ' Vous avez perdu.') if call }}"
  Sorry, no die has {{ sides }} side{{ 's' if sides != 1 }}.: Désolé, un tel dé n'existe pas.
  I rolled {{ drawn | all_of }}{{ ', which makes ' ~ drawn | sum if count > 1 }}.:
    J'ai fait {{ drawn | all_of }}{{ ', soit ' ~ drawn | sum if count > 1 }}.
  I rolled {{ drawn | sum }} in all.: J'ai fait {{ drawn | sum }} en tout.
