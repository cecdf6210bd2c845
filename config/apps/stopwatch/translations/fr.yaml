name: Chronomètre

intents:
  start:
    sentences: ["lance le chronomètre", "(lance[r|z]|démarre[r|z]|déclenche[r|z]|active[r|z]|mets|mettre|mettez) <it> [en (route|marche)]", "(top chrono|chronomètre moi)"]
    examples: [fais partir le chronomètre]
  restart: ["(redémarre[r|z]|recommence[r|z]) <it>", "relance[r|z] <it> (à zéro|de zéro|depuis le début)"]
  resume: ["(reprends|reprendre|reprenez|relance[r|z]|continue[r|z]) <it>", "<put_back> <it> en (route|marche)"]
  stop:
    sentences: ["(arrête[r|z]|stoppe[r|z]|stop|coupe[r|z]|suspends|pause) <it>", "(mets|mettre|mettez) (<it> en pause|en pause <it>)"]
    examples: [arrête le chronomètre]
  reset: ["(<put_back>|mets|mettre|mettez) (<it> à zéro|à zéro <it>)", "(réinitialise[r|z]|efface[r|z]) <it>"]
  read:
    sentences:
      - "où en est <it>"
      - "((que (dit|indique|affiche)|(à combien|combien de temps) (est|indique|affiche)|lis|depuis combien de temps tourne) <it>|<it> (en est où|est à combien))"
      - "(combien de temps (au|sur le) (chronomètre|chrono)|chronomètre)"
    examples: [combien de temps s'est écoulé au chronomètre]

rules:
  it: "[le|mon|un] (chronomètre|chrono)"
  put_back: "(remets|remettre|remettez)"

texts:
  start the stopwatch: lancer le chronomètre
  restart the stopwatch: redémarrer le chronomètre
  resume the stopwatch: reprendre le chronomètre
  stop the stopwatch: arrêter le chronomètre
  reset the stopwatch: remettre le chronomètre à zéro
  read the stopwatch: lire le chronomètre
  The stopwatch is already running, at {{ elapsed | duration }}.:
    Le chronomètre tourne déjà, depuis {{ elapsed | duration }}.
  Stopwatch started.: Chronomètre lancé.
  Stopwatch running from {{ (store.counted or 0) | duration }}.:
    Le chronomètre repart à {{ (store.counted or 0) | duration }}.
  The stopwatch is not running.: Le chronomètre ne tourne pas.
  Stopwatch stopped at {{ elapsed | duration }}.: Chronomètre arrêté à {{ elapsed | duration }}.
  Stopwatch reset.: Chronomètre remis à zéro.
  The stopwatch is {{ 'at' if store.since else 'stopped at' }} {{ elapsed | duration }}.:
    Le chronomètre {{ 'en est' if store.since else 'est arrêté' }} à {{ elapsed | duration }}.
