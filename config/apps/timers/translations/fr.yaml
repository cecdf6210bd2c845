name: Minuteurs

intents:
  start:
    sentences:
      - "mets un minuteur de {duration}"
      - "[mets|mettre|lance[r|z]|démarre[r|z]|règle|programme] [moi] [un|une|le] <timer> [[de|pour|sur|à] {duration}]"
      - "(mets|lance|démarre) (un|une) <timer> [pour (le|la|les)] <label> (de|pour|sur) {duration}"
      - "(mets|lance|démarre) (un|une) <timer> (de|pour) {duration} pour (le|la|les) <label>"
  cancel:
    sentences:
      - "<cancel> <it>"
  cancel_all:
    sentences:
      - "<cancel> <all>"
  pause:
    sentences:
      - "(mets|mettre) <it> en pause"
      - "(mets en pause|suspends|pause) <it>"
  pause_all:
    sentences:
      - "(mets|mettre) <all> en pause"
  resume:
    sentences:
      - "(reprends|reprendre|relance[r]|continue[r]) (<it>|<all>)"
  add_time:
    sentences:
      - "(ajoute[r|z]|rajoute) {duration} [<it>]"
      - "prolonge[r|z] <it> [de {duration}]"
  take_time:
    sentences:
      - "(enlève|retire) {duration} <it>"
      - "raccourcis <it> [de {duration}]"
  status:
    sentences:
      - "combien de temps (reste-t-il|il reste) [[sur] <it>]"
      - "il reste combien de temps [[sur] <it>]"
      - "(où en est <it>|quels sont mes minuteurs)"
  silence:
    sentences:
      - "(stop|arrête|silence|ça suffit|merci)"
      - "(arrête|éteins) (ça|le minuteur|la sonnerie)"
  silence_anywhere:
    - "(stop|arrête|silence)"
    - "(arrête|éteins|coupe) (le minuteur|le réveil|l'alarme|la sonnerie)"
  snooze:
    sentences:
      - "encore {duration}"

rules:
  timer: "(minuteur|minuterie|compte à rebours)"
  it:
    "[le|la|mon|du|au] [{ordinal:position}] <timer> [[des|du|de la|pour les|pour le] <label>|de {duration:length}]"
  all: "{every} (les|mes) minuteurs"
  cancel: "(annule[r|z]|supprime[r|z]|arrête[r|z])"

classes:
  label:
    - pâtes
    - riz
    - {value: œufs, synonyms: [oeufs]}
    - thé
    - pizza
    - pain
    - gâteau
    - poulet
    - four
    - lessive
  every:
    true: [tous]
  choice:
    phrases:
      - {say: "[celui (des|du|de la)|le|les|la] {label}", value: "{'label': label}"}
      - {say: "[le] minuteur {text:label}", value: "{'label': label}"}
      - {say: "[celui de] {duration}", value: "{'length': duration}"}
      - {say: "[le] {ordinal}", value: "{'position': ordinal}"}
      - {say: "{every}", value: "{'every': true}"}

texts:
  set a timer: lancer un minuteur
  For how long?: Pour combien de temps ?
  Sorry, a timer runs from one second to one week.: Désolé, un minuteur dure entre une seconde et une semaine.
  Sorry, twelve timers is my limit. Cancel one first.: Désolé, je ne gère que douze minuteurs.
  "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}.":
    "Minuteur{{ ' ' ~ label if label }} lancé : {{ duration | duration }}."
  A timer called {{ label }}, for {{ duration | duration }}?:
    Un minuteur nommé {{ label }}, de {{ duration | duration }} ?
  cancel a timer: annuler un minuteur
  There are no timers.: Il n'y a aucun minuteur.
  There is no such timer.: Ce minuteur n'existe pas.
  "Timer cancelled: {{ title }}.": "Minuteur annulé : {{ title }}."
  Cancel the {{ title }} timer?: Annuler le minuteur {{ title }} ?
  cancel all timers: annuler tous les minuteurs
  All timers cancelled.: Tous les minuteurs sont annulés.
  pause a timer: mettre un minuteur en pause
  It's already paused.: Il est déjà en pause.
  Timer paused with {{ one.remaining | duration }} left.:
    Minuteur en pause, il reste {{ one.remaining | duration }}.
  Stopped.: C'est arrêté.
  All timers paused.: Tous les minuteurs sont en pause.
  resume a timer: reprendre un minuteur
  No timer is paused.: Aucun minuteur n'est en pause.
  Timer resumed with {{ left | duration }} left.: C'est reparti, il reste {{ left | duration }}.
  add time to a timer: prolonger un minuteur
  By how much?: De combien ?
  shorten a timer: raccourcir un minuteur
  Sorry, it has only {{ one.remaining | duration }} left.:
    Désolé, il ne reste que {{ one.remaining | duration }}.
  Done, {{ left | duration }} left.: C'est fait, il reste {{ left | duration }}.
  Which timer, {{ titles | any_of }}?: "Quel minuteur : {{ titles | any_of }} ?"
  tell the time left on a timer: donner le temps restant
  "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}.":
    Il reste {{ one.remaining | duration }}, au minuteur {{ title }}{{ ', en pause' if one not in timers }}.
  You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.:
    "Minuteur manqué : {{ title }}. Il a pris fin à {{ timer.due | time }}."
  Time's up. The timer for {{ title }} is done.: "Le temps est écoulé : {{ title }}."
