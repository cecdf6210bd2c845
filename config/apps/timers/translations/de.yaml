name: Timer

intents:
  start:
    sentences:
      - "stell einen Timer auf {duration}"
      - "[<set>] [<a>] <timer> [[auf|für|über|von|mit] [genau] {duration} [ab jetzt]] [<setting>]"
      - "[<set>] [<a>] {duration} [lange[n]] <timer> [(für|namens) [die|den|das] <label>] [<setting>]"
      - "<set> <a> [{duration}] <label> <timer> [(auf|für|über|von) {duration}] [<setting>]"
      - "[<a>] <label> <timer> [auf|für|über] {duration} [<setting>]"
      - "[<set>] [<a>] <timer> (für [die|den|das] <label>|<named>) (auf|für|über|von|mit) {duration} [<setting>]"
      - "[<set>] [<a>] <timer> (für [die|den|das] {label}|<named>) [{duration}] [<setting>]"
      - "[<set>] [<a>] <timer> [auf|für|über|von] {duration} (für [die|den|das|meine[n]] <label>|<named>) [<setting>]"
      - "<set> (für [die|den|das] <label> <a> <timer> (auf|für|von) {duration}|für {duration} <a> <timer>) [<setting>]"
      - "<set> <a> <timer> (auf|für) {duration} und [noch] einen (auf|für) {duration:second}"
      - "(zähl[e] {duration} runter|stopp[e] {duration})"
    examples: [starte einen Timer, stell einen Timer auf zehn Minuten, der Timer soll fünf Minuten laufen, ich könnte einen Timer gebrauchen]
  tell_me:
    - "(sag mir in {duration} Bescheid|gib mir in {duration} Bescheid|(erinner[e]|benachrichtige) mich in {duration}|melde dich in {duration})"
    - "(sag|gib) [mir] Bescheid wenn {duration} (um|vorbei|rum) (ist|sind)"
  cancel:
    sentences:
      - "<cancel> <it>"
      - "<it> (<cancelling>|aus|stopp)"
      - "((brich|brech[e]) <it> ab|(mach|schalte|stell) <it> (aus|ab)|ich brauche <it> nicht mehr)"
    examples: [lösch den Timer, der Timer wird nicht mehr gebraucht]
  cancel_all: ["<cancel> <all>", "<all> (<cancelling>|aus)", "((brich|brech[e]) <all> ab|(mach|schalte|stell) <all> (aus|ab))"]
  pause:
    sentences: ["pausier[e] <it>", "<it> (pausieren|anhalten|unterbrechen|Pause)", "(halt[e] <it> an|unterbrich <it>)"]
    examples: [halte den Timer an]
  pause_all: ["pausier[e] <all>", "<all> (pausieren|anhalten)", "halt[e] <all> an"]
  resume:
    sentences:
      - "setz (<it>|{every} Timer) fort"
      - "((<it>|{every} Timer) (fortsetzen|weiter|weiterlaufen lassen)|lass (<it>|{every} Timer) (weiterlaufen|weiter laufen))"
    examples: [setze den Timer fort]
  add_time:
    sentences:
      - "(verlänger[e]|erhöh[e]) <it> [um {duration}]"
      - "<it> [um {duration}] verlängern"
      - "((noch|plus) {duration} [dazu|drauf]|[noch] {duration} (länger|dazu))"
      - "(füge [noch] {duration} [[zu|zum] <it>] hinzu|[noch] {duration} [[zu|zum] <it>] hinzufügen|füge <it> {duration} hinzu)"
      - "(gib (<it>|<thing>) noch {duration}|[noch] {duration} (mehr|länger) (für|auf) (<it>|<thing>)|(<it>|[stell|mach] <it>) {duration} (länger|mehr))"
    examples: [der Timer soll länger laufen]
  take_time:
    sentences:
      - "(verkürz[e]|verringere|reduzier[e]) <it> [um {duration}]"
      - "<it> [um {duration}] verkürzen"
      - "((zieh[e]|nimm) {duration} (von|vom) (<it>|<thing>) (ab|weg|runter)|{duration} (von|vom) <it> abziehen|[stell|mach] <it> {duration} (kürzer|weniger))"
    examples: [der Timer soll kürzer laufen]
  restart: ["starte <it> (neu|noch mal|von vorn[e])", "(<it> (neu starten|neustarten|zurücksetzen)|setz <it> zurück)"]
  status:
    sentences:
      - "wie lange noch"
      - "wie lange (läuft|geht|dauert|braucht|hat) <it> [noch]"
      - "wie lange (brauchen|braucht|haben|hat|müssen|muss) <thing> noch"
      - "(wie lange|wie viel Zeit|wie viele Minuten) [bleibt|bleiben|ist|sind|habe ich] noch [(auf|bei|beim|für) (<it>|die {label})] [übrig]"
      - "wie viel Zeit (bleibt|ist) [(auf|bei|beim) <it>] [noch] [übrig]"
      - "wann (klingelt <it>|ist <it> (fertig|um|abgelaufen|zu Ende)|läuft <it> ab|sind die {label} fertig)"
      - "((welche|wie viele|was für) Timer (laufen|habe ich|gibt es|sind (gestellt|aktiv)) [noch|gerade]|(zeig|nenn[e]) [mir] (meine|die|alle) Timer)"
      - "((läuft [noch|gerade]|habe ich) (ein|einen) Timer|läuft <it> noch|was macht <it>|wie steht <it>|Timer Status|Restzeit|Status <it>)"
    examples: [wie lange läuft der Timer noch, ist der Timer bald fertig]
  silence:
    - "(stopp|aus|Ruhe|genug|danke|okay|ist gut|schon gut|sei (still|ruhig)|hör auf|abbrechen|es reicht)"
    - "[den] (Timer|Wecker|Alarm) (aus|stopp|stoppen|ausmachen|ausschalten|beenden)"
    - "((mach|schalte|stell) (es|das|ihn|den (Timer|Wecker|Alarm)) (aus|ab)|(stopp[e]|beende) den (Timer|Wecker|Alarm))"
  silence_anywhere:
    - "(stopp|Ruhe)"
    - "(Timer|Wecker|Alarm|Klingeln) (aus|stoppen|ausschalten)"
    - "(stopp[e] (den (Timer|Wecker|Alarm)|das Klingeln)|(mach|schalte) (den (Timer|Wecker|Alarm)|das Klingeln) aus)"
  snooze: ["[gib mir] noch [mal] {duration} [mehr|länger]", "({duration} (mehr|länger)|schlummern [[für] {duration}])"]

rules:
  timer: "(Timer|Kurzzeitwecker|Countdown|Eieruhr)"
  set: "((stell|setz|starte|erstelle|mach|aktiviere|gib) [mir|uns]|ich (brauche|hätte gern))"
  a: "[noch] (einen|ein|eine|den|die|meinen|nen) [neuen|weiteren|zweiten]"
  setting: "(ein|an|stellen|einstellen|starten|setzen|erstellen)"
  named: "(namens|mit dem Namen) <label>"
  it: >-
    ([den|der|dem|des|die|mein[en|em]|unser[en|em]] [laufenden|<label>|{duration:length}|{ordinal:position}|{size}] <timer>
    |[den|der|dem|mein[en|em]] <timer> (für ([die|den|das] <label>|{duration:length})|<named>))
  thing: "(die|der|das|den|dem) <label>"
  all: "({every} [meine|unsere] Timer|(die|meine|unsere) Timer)"
  cancel: "(lösch|stopp[e]|beende|entferne)"
  cancelling: "(löschen|abbrechen|stoppen|beenden|entfernen|ausschalten|ausmachen)"

classes:
  label: [{value: Nudeln, synonyms: [Nudel]}, Reis, {value: Eier, synonyms: [Ei]}, Tee, Kaffee, Pizza, Brot, Kuchen, Plätzchen, Hähnchen, Fisch,
          {value: Kartoffeln, synonyms: [Kartoffel]}, Gemüse, Suppe, Ofen, Essen, Wäsche, Trockner, Hausaufgaben, Sport]
  every:
    true: [alle, beide, sämtliche]
  size:
    phrases:
      - {say: "(kurze|kürzere|kürzeste)[n]", value: "0"}
      - {say: "(lange|längere|längste)[n]", value: "-1"}
  choice:
    phrases:
      - {say: "[der|den] [für] [die|den|das] {label} [Timer]", value: "{'label': label}"}
      - {say: "([der|den] {text:label} Timer|(der|den) für [die|den|das] {text:label})", value: "{'label': label}"}
      - {say: "[der|den] [für|mit] [den] {duration} [Timer]", value: "{'length': duration}"}
      - {say: "[der|den] {ordinal} [Timer]", value: "{'position': ordinal}"}
      - {say: "{every} [beide|Timer]", value: "{'every': true}"}

texts:
  set a timer: einen Timer stellen
  For how long?: Wie lange?
  Sorry, a timer runs from one second to one week.: Tut mir leid, ein Timer läuft eine Sekunde bis eine Woche.
  Sorry, twelve timers is my limit. Cancel one first.: Tut mir leid, mehr als zwölf Timer gehen nicht.
  "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}.":
    "{{ 'Timer für ' ~ label | noun if label else 'Timer' }} gestellt: {{ duration | duration }}."
  A timer called {{ label }}, for {{ duration | duration }}?: Ein Timer namens {{ label }}, {{ duration | duration }}?
  cancel a timer: einen Timer löschen
  There are no timers.: Es läuft kein Timer.
  There is no such timer.: So einen Timer gibt es nicht.
  "Timer cancelled: {{ title }}.": "Timer gelöscht: {{ title | noun }}."
  Cancel the {{ title }} timer?: Den Timer für {{ title | noun }} löschen?
  cancel all timers: alle Timer löschen
  All timers cancelled.: Alle Timer gelöscht.
  pause a timer: einen Timer anhalten
  pause all timers: alle Timer anhalten
  It's already paused.: Er ist schon angehalten.
  Timer paused with {{ one.remaining | duration }} left.: Timer angehalten, noch {{ one.remaining | duration }}.
  All timers paused.: Alle Timer angehalten.
  resume a timer: einen Timer fortsetzen
  No timer is paused.: Kein Timer ist angehalten.
  Timer resumed with {{ left | duration }} left.: Timer läuft weiter, noch {{ left | duration }}.
  add time to a timer: einen Timer verlängern
  By how much?: Um wie viel?
  shorten a timer: einen Timer verkürzen
  restart a timer: einen Timer neu starten
  Sorry, it has only {{ one.remaining | duration }} left.:
    Tut mir leid, er läuft nur noch {{ one.remaining | duration }}.
  Done, {{ left | duration }} left.: Erledigt, noch {{ left | duration }}.
  Which timer, {{ titles | any_of }}?: "Welcher Timer: {{ titles | map('noun') | list | any_of }}?"
  tell the time left on a timer: die Restzeit sagen
  "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}.":
    Der {{ 'angehaltene ' if one not in timers }}Timer für {{ title | noun }} hat noch {{ one.remaining | duration }}.
  You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.:
    Du hast den Timer für {{ title | noun }} verpasst. Er ist {{ timer.due | day(now) }} um {{ timer.due | time }} abgelaufen.
  Time's up. The timer for {{ title }} is done.: Der Timer für {{ title | noun }} ist abgelaufen.
  Stopped.: Gestoppt.
  stop the ringing: das Klingeln beenden
  give it more time: mehr Zeit geben

snippets:
  # Names are stored in lower case.
  noun(words): "{{ words if words.startswith('ein ') or words.startswith('eine ') else words[:1] | upper ~ words[1:] }}"
