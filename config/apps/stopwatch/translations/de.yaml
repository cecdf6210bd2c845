name: Stoppuhr

intents:
  start:
    sentences: ["starte <it>", "(<it> (starten|start|an|los|einschalten)|(mach|schalte) <it> (an|ein)|stopp[e] die Zeit)"]
    examples: [lass die Stoppuhr laufen]
  restart: ["starte <it> (neu|von vorn[e])", "<it> (neu starten|neustarten)"]
  resume: ["setz <it> fort", "(<it> (fortsetzen|weiter|weiterlaufen lassen)|lass <it> (weiterlaufen|weiter laufen))"]
  stop:
    sentences: ["(stopp[e]|pausier[e]|beende) <it>", "(halt[e] <it> an|(mach|schalte) <it> aus|<it> (stopp|stoppen|anhalten|pausieren|beenden|aus))"]
    examples: [halte die Stoppuhr an]
  reset: ["(setz|stell) <it> (zurück|auf null [zurück])", "(<it> (zurücksetzen|auf null|löschen)|lösch <it>)"]
  read:
    sentences:
      - "was (zeigt|sagt|macht) <it> [an]"
      - "(wie lange läuft <it> [schon]|läuft <it> [noch]|(wie|wo) steht <it>|Stoppuhr [Status|ablesen])"
    examples: [wie viel Zeit ist auf der Stoppuhr vergangen]

rules:
  it: "[die|meine|eine] Stoppuhr"

texts:
  start the stopwatch: die Stoppuhr starten
  restart the stopwatch: die Stoppuhr neu starten
  resume the stopwatch: die Stoppuhr fortsetzen
  stop the stopwatch: die Stoppuhr anhalten
  reset the stopwatch: die Stoppuhr zurücksetzen
  read the stopwatch: die Stoppuhr ablesen
  The stopwatch is already running, at {{ elapsed | duration }}.: "Die Stoppuhr läuft schon: {{ elapsed | duration }}."
  Stopwatch started.: Die Stoppuhr läuft.
  Stopwatch running from {{ (store.counted or 0) | duration }}.:
    "Die Stoppuhr läuft weiter. Bisher: {{ (store.counted or 0) | duration }}."
  The stopwatch is not running.: Die Stoppuhr läuft nicht.
  Stopwatch stopped at {{ elapsed | duration }}.: "Stoppuhr angehalten: {{ elapsed | duration }}."
  Stopwatch reset.: Stoppuhr zurückgesetzt.
  The stopwatch is {{ 'at' if store.since else 'stopped at' }} {{ elapsed | duration }}.:
    Die {{ 'angehaltene ' if not store.since }}Stoppuhr zeigt {{ elapsed | duration }}.
