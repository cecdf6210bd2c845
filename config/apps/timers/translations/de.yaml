name: Timer

intents:
  start:
    sentences:
      - "stell einen Timer auf {duration}"
      - "[stell[e]|setz[e]|starte|mach[e]] [mir] [einen|den] [neuen] <timer> [[auf|für|über|von] {duration}] [ein|stellen|starten]"
      - "(stell[e]|starte) [mir] einen <label> <timer> [(auf|für) {duration}]"
      - "(stell[e]|starte) [mir] einen <timer> für [die|den|das] <label> auf {duration}"
      - "[(stell[e]|starte) einen] {duration} <timer>"
  cancel:
    sentences:
      - "<cancel> <it>"
      - "<it> (löschen|abbrechen|stoppen|beenden|aus)"
      - "brich <it> ab"
  cancel_all:
    sentences:
      - "<cancel> <all>"
      - "<all> (löschen|abbrechen|stoppen|beenden|aus)"
  pause:
    sentences:
      - "pausiere <it>"
      - "<it> (pausieren|anhalten)"
      - "halt[e] <it> an"
  pause_all:
    sentences:
      - "pausiere <all>"
      - "<all> (pausieren|anhalten)"
  resume:
    sentences:
      - "(<it>|<all>) (fortsetzen|weiter)"
      - "setz[e] (<it>|<all>) fort"
  add_time:
    sentences:
      - "verlängere <it> [um {duration}]"
      - "<it> um {duration} verlängern"
      - "füge {duration} [zum <timer>] hinzu"
  take_time:
    sentences:
      - "verkürze <it> [um {duration}]"
      - "<it> um {duration} verkürzen"
  status:
    sentences:
      - "wie lange (noch|läuft <it> noch)"
      - "wie viel Zeit (bleibt|ist) [noch] [auf <it>] [übrig]"
      - welche Timer laufen
      - Timer Status
  silence:
    sentences:
      - "(stopp|stop|aus|Ruhe|genug|danke)"
      - "(Timer|Wecker) (aus|stoppen)"
      - "mach (es|das|ihn) aus"
      - "stopp[e] den Timer"
  silence_anywhere:
    - "(stopp|stop|Ruhe)"
    - "(Timer|Wecker|Alarm|Klingeln) (aus|stoppen|ausschalten)"
    - "stopp[e] (den (Timer|Wecker|Alarm)|das Klingeln)"
    - "(mach|schalt[e]) (den (Timer|Wecker|Alarm)|das Klingeln) aus"
  snooze:
    sentences:
      - "noch {duration}"

rules:
  timer: "(Timer|Kurzzeitwecker)"
  it:
    "([den|der|dem|meinen] [<label>|{duration:length}|{ordinal:position}] <timer> |[den|der|dem] <timer> für ([die|den|das] <label>|{duration:length}))"
  all: "{every} Timer"
  cancel: "(lösch[e]|stopp[e]|beende|entferne)"

classes:
  label:
    - {value: Nudeln, synonyms: [Nudel]}
    - Reis
    - Eier
    - Tee
    - Pizza
    - Brot
    - Kuchen
    - Kartoffeln
    - Ofen
    - Wäsche
  every:
    true: [alle, beide]
  choice:
    phrases:
      - {say: "[der|den] [für] [die|den|das] {label} [Timer]", value: "{'label': label}"}
      - {say: "[der|den] {text:label} Timer", value: "{'label': label}"}
      - {say: "[der|den] [für|mit] {duration} [Timer]", value: "{'length': duration}"}
      - {say: "[der|den] {ordinal} [Timer]", value: "{'position': ordinal}"}
      - {say: "{every}", value: "{'every': true}"}

texts:
  set a timer: einen Timer stellen
  For how long?: Wie lange?
  Sorry, a timer runs from one second to one week.: Tut mir leid, ein Timer läuft eine Sekunde bis eine Woche.
  Sorry, twelve timers is my limit. Cancel one first.: Tut mir leid, mehr als zwölf Timer gehen nicht.
  "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}.":
    "{{ label | capitalize ~ '-' if label }}Timer gestellt: {{ duration | duration }}."
  A timer called {{ label }}, for {{ duration | duration }}?:
    Ein Timer namens {{ label }}, {{ duration | duration }}?
  cancel a timer: einen Timer löschen
  There are no timers.: Es läuft kein Timer.
  There is no such timer.: So einen Timer gibt es nicht.
  "Timer cancelled: {{ title }}.": "Timer gelöscht: {{ title }}."
  Cancel the {{ title }} timer?: Den Timer {{ title }} löschen?
  cancel all timers: alle Timer löschen
  All timers cancelled.: Alle Timer gelöscht.
  pause a timer: einen Timer anhalten
  It's already paused.: Er ist schon angehalten.
  Timer paused with {{ one.remaining | duration }} left.:
    Timer angehalten, noch {{ one.remaining | duration }}.
  Stopped.: Gestoppt.
  All timers paused.: Alle Timer angehalten.
  resume a timer: einen Timer fortsetzen
  No timer is paused.: Kein Timer ist angehalten.
  Timer resumed with {{ left | duration }} left.: Timer läuft weiter, noch {{ left | duration }}.
  add time to a timer: einen Timer verlängern
  By how much?: Um wie viel?
  shorten a timer: einen Timer verkürzen
  Sorry, it has only {{ one.remaining | duration }} left.:
    Tut mir leid, es sind nur noch {{ one.remaining | duration }}.
  Done, {{ left | duration }} left.: Erledigt, noch {{ left | duration }}.
  Which timer, {{ titles | any_of }}?: "Welcher Timer: {{ titles | any_of }}?"
  tell the time left on a timer: die Restzeit sagen
  "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}.":
    Noch {{ one.remaining | duration }}, beim {{ 'angehaltenen ' if one not in timers }}Timer {{ title }}.
  You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.:
    "Timer verpasst: {{ title }}. Er endete um {{ timer.due | time }}."
  Time's up. The timer for {{ title }} is done.: "Die Zeit ist um: {{ title }}."
