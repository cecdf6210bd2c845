name: Minuteurs

intents:
  start:
    sentences:
      - "mets un minuteur de {duration}"
      - "[<set>] [<a>] <timer> [[<of>] {duration}]"
      - "(<put>|lance[r|z]) [moi] {duration} (au|sur le|de) <timer> [<for> <label>]"
      - "[<set>] [<a>] <timer> (<for> <label>|<named>|{label}) <of> {duration}"
      - "[<set>] [<a>] <timer> (<for> {label}|<named>|{label}) [{duration}]"
      - "<set> <a> <timer> <label> <of> {duration}"
      - "[<set>] [<a>] <timer> [<of>] {duration} (<for> <label>|<named>)"
      - "<set> <a> <timer> <of> {duration} et un[e] [autre] <of> {duration:second}"
      - "(compte[r|z]|décompte[r|z]|chronomètre|chronométre(r|z)|minute[r|z]) [moi] {duration}"
      - "[<set>] [un|le] (chrono|chronomètre) (de|pour|sur) {duration}"
    examples: [lance un minuteur, règle le minuteur sur dix minutes, il me faudrait un minuteur]
  tell_me:
    - "((préviens|prévenez|avertis|avertissez|appelle|rappelle|rappelez) (moi|nous)|(me|nous) (prévenir|avertir)|sonne[r|z]|fais moi signe) dans {duration}"
    - "((préviens|prévenez|dis|dites) moi|me prévenir) quand {duration} (sont|seront|est|sera) (écoulé|passé)[e][s]"
  cancel:
    sentences: ["annule le minuteur", "<cancel> <it>", "(je n'ai|j'ai|on n'a|on a) plus besoin <of_it>"]
    examples: [supprime le minuteur, le minuteur ne sert plus à rien]
  cancel_all: ["<cancel> <all>"]
  pause:
    sentences: ["<put> <it> en pause", "(<put> en pause|<suspend>|pause) <it>", "<it> en pause"]
    examples: [mets le minuteur en pause]
  pause_all: ["<put> <all> en pause", "(<put> en pause|<suspend>) <all>"]
  resume:
    sentences:
      - "(reprends|reprendre|reprenez|relance[r|z]|continue[r|z]|réactive[r|z]) (<it>|{every} (les|mes) <timers>|(les|mes) <timers>)"
      - "(remets|remettre|remettez) <it> en (route|marche)"
    examples: [reprends le minuteur]
  add_time:
    sentences:
      - "(prolonge[r|z]|rallonge[r|z]|allonge[r|z]|augmente[r|z]) <it> [de {duration}]"
      - "(prolonge[r|z]|rallonge[r|z]|augmente[r|z]) de {duration} <it>"
      - "(ajoute[r|z]|rajoute[r|z]) [encore] {duration} [de plus] [<to_it>|<to_thing>]"
      - "([<put>] {duration} de plus|encore {duration}) [<to_it>|<to_thing>]"
    examples: [le minuteur doit durer plus longtemps]
  take_time:
    sentences:
      - "(raccourci(s|r|ssez)|rédui(s|re|sez)|diminue[r|z]) <it> [de {duration}]"
      - "(raccourci(s|r|ssez)|rédui(s|re|sez)|diminue[r|z]) de {duration} <it>"
      - "((enlève|enleve(r|z)|retire[r|z]|ôte[r|z]|supprime[r|z]) {duration}|[<put>] {duration} de moins) (<to_it>|<of_it>|<to_thing>)"
      - "((enlève|enleve(r|z)|retire[r|z]) {duration}|{duration} de moins)"
    examples: [le minuteur doit durer moins longtemps]
  restart:
    - "(redémarre[r|z]|recommence[r|z]|réinitialise[r|z]) <it>"
    - "((remets|remettre|remettez) <it> (à zéro|au début)|(relance[r|z]|reprends) <it> (depuis le début|du début|à zéro))"
  status:
    sentences:
      - "combien de temps reste-t-il"
      - "(<how_long> (reste t il|[est ce que] il [me|nous] reste|restant)|il [me|nous] reste (<how_long>|combien)|[quel est le] temps restant) [encore] [<to_it>|<of_it>|(pour (le|la|les)|au|aux) {label}]"
      - "(encore combien de temps|combien de temps encore) [<to_it>|<to_thing>]"
      - "(où en (est <it>|sont (les|mes) <timers>)|<it> en est où|[quel est] [l'](état|statut) (<of_it>|des <timers>))"
      - "(quand [est ce que] <it> (sonne|va sonner|se termine)|quand (sonne|se termine) <it>|<it> (sonne|se termine|finit) (quand|dans combien de temps))"
      - "(quel[le]s sont|liste[r|z]|montre[z] [moi]|affiche[r|z]|donne moi) (mes|les) <timers> [en cours]"
      - "((y a t il|[est ce que] (il y a|j'ai)|ai je) (un|une|des) (<timer>|<timers>)|combien de <timers> [sont|ai je|y a t il]) [en cours|en route|actif[s]]"
    examples: [combien de temps reste-t-il au minuteur, le minuteur est-il bientôt fini]
  silence:
    - "(stop|arrête[z]|silence|chut|ça suffit|merci|okay|d'accord|c'est bon|tais toi|taisez vous|j'ai entendu|annule)"
    - "(<stop> (ça|le|la|<bell>)|stop (minuteur|alarme))"
  silence_anywhere: ["(stop|arrête[z]|silence)", "<stop> <bell>"]
  snooze: ["[donne moi|laisse moi] encore {duration}", "({duration} de plus|(rajoute[r|z]|ajoute[r|z]) {duration})"]

rules:
  timer: "(minuteur|minuterie|compte à rebours|timer|décompte)"
  timers: "(minuteurs|minuteries|comptes à rebours|timers)"
  put: "(mets|met|mettre|mettez)"
  set: "((<put>|lance[r|z]|démarre[r|z]|règle|régle(r|z)|programme[r|z]|crée[r|z]|active[r|z]|ajoute[r|z]|fais|faire|faites|défini(s|r|ssez)) [moi|nous]|me (mettre|lancer|faire)|j'ai besoin de|il me faut)"
  a: "(un|une|le|la|mon) [nouveau|nouvelle|autre|deuxième|petit]"
  of: "(de|pour|sur|à|dans|pendant)"
  for: "pour [le|la|les|mon|ma|mes]"
  named: "((appelé|nommé|intitulé)[e]|qui s'appelle|(du|avec le) nom [de]) <label>"
  which: >-
    [{ordinal:position}|[plus] {size}] <timer> [en cours|(des|du|de [la]|<for>) <label>|{label}|<named>|[de|pour] {duration:length}|le plus {size}]
  it: "([le|la|mon|ma|ce|cette|notre] <which>|(le|la|mon|ma) <timer> <label>)"
  to_it: "((au|(à|sur|pour|dans) (le|la|mon|ma)) (<which>|<timer> <label>))"
  of_it: "((du|de [la|mon|ma]) (<which>|<timer> <label>))"
  to_thing: "(au|aux|à la|pour (le|la|les)) {label}"
  all: "({every} (les|mes|nos)|les|mes|nos) [deux] <timers>"
  cancel: "(annule[r|z]|supprime[r|z]|arrête[r|z]|stoppe[r|z]|efface[r|z]|enlève|enleve(r|z)|retire[r|z]|coupe[r|z]|désactive[r|z]|éteins|éteindre|éteignez)"
  suspend: "(suspends|suspendre|suspendez|interromps|interrompre)"
  stop: "(arrête[r|z]|stoppe[r|z]|coupe[r|z]|éteins|éteindre|éteignez)"
  bell: "(le minuteur|la minuterie|le réveil|l'alarme|la sonnerie)"
  how_long: "combien de (temps|minutes)"

classes:
  label: [pâtes, riz, {value: œufs, synonyms: [œuf]}, thé, café, pizza, pain, gâteau, tarte, quiche, gratin, poulet, rôti, poisson,
          pommes de terre, frites, légumes, soupe, four, cuisson, lessive, linge, devoirs, sport, sieste]
  every:
    true: [tous, toutes]
  size:
    phrases:
      - {say: "(court|petit)[e]", value: "0"}
      - {say: "(long|longue|grand[e])", value: "-1"}
  choice:
    phrases:
      - {say: "[(celui|celle|le minuteur) (des|du|de [la]|<for>)|<for>|le|les|la] {label}", value: "{'label': label}"}
      - {say: "([le] minuteur|(celui|celle) (des|du|de la|<for>)) {text:label}", value: "{'label': label}"}
      - {say: "[(celui|celle|le minuteur) de] {duration}", value: "{'length': duration}"}
      - {say: "[le|la] {ordinal} [minuteur]", value: "{'position': ordinal}"}
      - {say: "({every} [les deux|les <timers>]|les deux)", value: "{'every': true}"}

texts:
  set a timer: lancer un minuteur
  For how long?: Pour combien de temps ?
  Sorry, a timer runs from one second to one week.: Désolé, un minuteur dure entre une seconde et une semaine.
  Sorry, twelve timers is my limit. Cancel one first.:
    Désolé, je ne gère que douze minuteurs. Annulez-en un d'abord.
  "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}.":
    "Minuteur{{ ' ' ~ label if label }} lancé : {{ duration | duration }}."
  A timer called {{ label }}, for {{ duration | duration }}?:
    Un minuteur nommé {{ label }}, pour {{ duration | duration }} ?
  cancel a timer: annuler un minuteur
  There are no timers.: Il n'y a aucun minuteur.
  There is no such timer.: Ce minuteur n'existe pas.
  "Timer cancelled: {{ title }}.": "Minuteur annulé : {{ title }}."
  Cancel the {{ title }} timer?: Annuler le minuteur {{ title | called }} ?
  cancel all timers: annuler tous les minuteurs
  All timers cancelled.: Tous les minuteurs sont annulés.
  pause a timer: mettre un minuteur en pause
  pause all timers: mettre tous les minuteurs en pause
  It's already paused.: Il est déjà en pause.
  Timer paused with {{ one.remaining | duration }} left.:
    Minuteur en pause, il reste {{ one.remaining | duration }}.
  All timers paused.: Tous les minuteurs sont en pause.
  resume a timer: reprendre un minuteur
  No timer is paused.: Aucun minuteur n'est en pause.
  Timer resumed with {{ left | duration }} left.: C'est reparti, il reste {{ left | duration }}.
  add time to a timer: prolonger un minuteur
  By how much?: De combien ?
  shorten a timer: raccourcir un minuteur
  restart a timer: redémarrer un minuteur
  Sorry, it has only {{ one.remaining | duration }} left.:
    Désolé, il reste seulement {{ one.remaining | duration }}.
  Done, {{ left | duration }} left.: C'est fait, il reste {{ left | duration }}.
  Which timer, {{ titles | any_of }}?: "Quel minuteur : {{ titles | any_of }} ?"
  tell the time left on a timer: donner le temps restant
  "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}.":
    Il reste {{ one.remaining | duration }} au minuteur {{ title | called }}{{ ', en pause' if one not in timers }}.
  You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.:
    Vous avez manqué le minuteur {{ title | called }}. Il a pris fin {{ timer.due | day(now) }} à {{ timer.due | time }}.
  Time's up. The timer for {{ title }} is done.: Le minuteur {{ title | called }} est terminé.
  Stopped.: C'est arrêté.
  stop the ringing: arrêter la sonnerie
  give it more time: laisser plus de temps

snippets:
  # A timer with no name goes by its length, which takes "de".
  called(title): >-
    {{ "d'" if title.startswith('une ') or title.startswith('un ') else 'de ' if title[:1] in '0123456789' }}{{ title }}
