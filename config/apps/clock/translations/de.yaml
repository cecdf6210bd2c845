name: Uhr

intents:
  time:
    sentences:
      - wie spät ist es
      - "(wie spät|wie viel Uhr|wieviel Uhr) (ist es|haben wir [es]) [jetzt|gerade]"
      - "(sag mir|sage mir|weißt du) (wie spät|wie viel Uhr) es ist"
      - "[(sag|sage|nenne) mir|was ist|wie ist] [die] [aktuelle] Uhrzeit"
  time_elsewhere:
    sentences:
      - "(wie spät|wie viel Uhr|wieviel Uhr) ist es [jetzt|gerade] in <place>"
      - "[(sag|sage) mir|was ist|wie ist] [die] [aktuelle] Uhrzeit in <place>"
  date:
    sentences:
      - "(welcher Tag|welches Datum|welcher Wochentag|der Wievielte) (ist|war) [es] [[am] {date}]"
      - "(welchen Tag|welches Datum|den Wievielten) haben wir [{date}]"
      - "was (ist|war) {date} für ein (Tag|Datum)"
      - "[(sag|sage) mir|was ist|wie ist] das [heutige] Datum"

classes:
  city: [Berlin, London, Los Angeles, Moskau, New York, Paris, Peking, Rom, Sydney, Tokio, Wien]

texts:
  tell the time: die Uhrzeit sagen
  It's {{ now.time | time }}.: Es ist {{ now.time | time }}.
  tell the time somewhere else: die Uhrzeit an einem anderen Ort sagen
  Where?: Wo?
  Sorry, I don't know the time in {{ place }}.: Tut mir leid, die Zeit in {{ place }} kenne ich nicht.
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.":
    "In {{ there.name }} ist es {{ there.time | time }}{{ [' am Vortag', '', ' am Folgetag'][there.day + 1] }}."
  tell the date: das Datum sagen
  It's {{ now.date | date(weekday=true, year=true) }}.:
    Heute ist {{ now.date | date(weekday=true, year=true) }}.
  That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.:
    Das {{ 'war' if date < now.date else 'ist' }} {{ date | date(weekday=true, year=true) }}.
