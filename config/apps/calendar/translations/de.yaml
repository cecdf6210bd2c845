name: Kalender

intents:
  agenda:
    sentences:
      - "was steht {days} im Kalender"
      - "(was (steht|ist|habe ich|haben wir)|(steht|ist|habe ich) [etwas|was]) [{days}] [noch|so|alles] <in_calendar> [{days}]"
      - "(was (steht|liegt) [{days}] [noch|so] an|was ist {days} (los|geplant)|was (habe ich|haben wir) {days} [noch|so] (vor|geplant)|was (mache ich|machen wir) {days})"
      - "(welche|was für|wie viele) <events> (habe ich|haben wir|gibt es|stehen|sind) [{days}] [noch] [an|geplant|<in_calendar>]"
      - "(habe ich|haben wir|gibt es|ist) [{days}] [noch] (etwas|was|[irgendwelche] <events>|(einen|ein) Termin) [{days}] [vor|geplant]"
      - "[(zeig|lies|nenn[e]|sag|prüf[e]) [mir]|was sind] (<calendar>|(meine|die|unsere) <events>) [{days}] [vor|an]"
      - "(<events> {days}|(bin ich|sind wir) {days} (frei|verplant)|habe ich {days} Zeit|wie sieht mein (Tag|Kalender) [{days}] aus)"
    examples: [wie sieht mein Tag aus, lies die Termine in meinem Kalender vor, welche Termine sind morgen eingetragen]
  next:
    sentences:
      - "(was|wann) ist (mein|der|das|unser) nächste[r|s] (Termin|Treffen|Meeting) [<in_calendar>]"
      - "was (steht|kommt) als Nächstes (an|<in_calendar>)"
    examples: [welcher Termin kommt als Nächstes]
  when_is:
    sentences:
      - "<when_is> (mein[e|en]|unser[e|en]) [nächste[r|s|n]] <title> [Termin]"
      - "<when_is> [der|die|das] [nächste] {occasion:title} [Termin]"
      - "<when_is> [der|die|das] {text:title} {occasion}"
      - "(wann muss ich (zum|zur) {occasion:title}|wann steht <title> <in_calendar>)"
    examples: [wann bin ich beim Zahnarzt]
  add:
    sentences:
      - "trag {date} <title> in den Kalender ein"
      - "<add> (<when> [<a>] <title> <into>|[<a>] <title> [<when>] <into>|[<a>] <title> <into> <when>) [ein|hinzu]"
      - "trag[e] [mir] (<when> [<a>] <title>|[<a>] <title> <when>) ein"
      - "[<when>] [<a>] <title> [<when>] <into> (eintragen|schreiben|hinzufügen)"
      - "(erstelle|mach|trag[e]|leg[e]|füge) [<when>] (einen|ein) [neuen|neues] (Termin|Kalendereintrag|Ereignis) [<into>] [namens <title>] [<when>] [ein|an|hinzu]"
      - "(neuer Termin|[einen] [neuen] Termin [<when>] (eintragen|erstellen|anlegen))"
    examples: [trag einen Termin in meinen Kalender ein]
  add_occasion:
    - "(plane|vereinbare|erstelle) (<when> [<a>] {occasion} {link} {text:detail}|[<a>] {occasion} [{link} {text:detail}] <when>)"

rules:
  calendar: "[mein[en|em]|unser[en|em]|den|dem] ([{calendar}] Kalender|Kalender {calendar}|Terminkalender)"
  in_calendar: "(im|in|auf) <calendar>"
  into: "[in|im|zu|zum] <calendar>"
  when_is: "((wann|um wie viel Uhr|an welchem Tag) (ist|habe ich|haben wir))"
  events: "(Termine|Treffen|Meetings|Besprechungen|Verabredungen|Ereignisse|Pläne)"
  add: "(trag[e]|schreib[e]|setz|füge|notier[e]) [mir]"
  a: "(ein|eine|einen|den|das)"
  when: "([für|am] {date} [um {time}|{time_of_day:time}]|um {time} [[am] {date}]) [für {duration}]"

classes:
  occasion: [Termin, Treffen, Meeting, Besprechung, Party, Feier, Geburtstag, Hochzeitstag, Zahnarzt, Arzt, Tierarzt, Friseur, Training,
             Unterricht, Abendessen, Mittagessen, Hochzeit, Urlaub, Besuch, Lieferung, Müllabfuhr, Elternabend]
  link: [mit, bei, beim, im, in, über]
  # As in "Abend um acht", which has its "um" inside.
  time_of_day:
    phrases:
      - {say: "{time}", value: "time if ' um ' in said.time | lower else none"}
  days:
    phrases:
      - {say: "[am|an|für] {date}", value: "{'first': date, 'last': date}"}
      - {say: "[am|für] {date} {part}", value: "{'first': date, 'last': date, 'part': part}"}
      - say: "[für|in] diese[r] Woche"
        value: "{'first': now.date, 'last': add_days(now.date, 6 - now.weekday), 'name': 'this_week'}"
      - say: "[für [die]|in der] (nächste|kommende)[n] Woche"
        value: "{'first': add_days(now.date, 7 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_week'}"
      - say: "(am|fürs|[für] (das|dieses)) Wochenende"
        value: >-
          {'first': [now.date, add_days(now.date, 5 - now.weekday)] | max, 'last': add_days(now.date, 6 - now.weekday),
           'name': 'this_weekend'}
      - say: "(am nächsten|[für] nächstes) Wochenende"
        value: "{'first': add_days(now.date, 12 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_weekend'}"
      - say: "[für|in] diese[n|m] Monat"
        value: "{'first': now.date, 'last': add_days(add_months(now.date[:8] ~ '01', 1), -1), 'name': 'this_month'}"
  part: {morning: [früh, Morgen, Vormittag], afternoon: [Nachmittag], evening: [Abend]}

texts:
  read the calendar: den Kalender vorlesen
  tell the next event in the calendar: den nächsten Termin nennen
  find an event in the calendar: einen Termin suchen
  add an event to the calendar: einen Termin eintragen
  I know of no calendar. It may need exposing to Assist in Home Assistant.:
    Ich kenne keinen Kalender. Vielleicht fehlt in Home Assistant die Freigabe für Assist.
  I have no calendar. I read Home Assistant's, once its address is in my settings.:
    Ich habe keinen Kalender. Ich lese den von Home Assistant, sobald dessen Adresse in meinen Einstellungen steht.
  Sorry, I cannot reach the calendar.: Ich erreiche den Kalender leider nicht.
  Nothing {{ 'more ' if within }}is on the calendar {{ asked | period(now) }}.:
    Im Kalender steht {{ asked | period(now) }} nichts{{ ' mehr' if within }}.
  I could not read {{ result.unread | all_of }}.: "{{ result.unread | all_of }} konnte ich nicht lesen."
  Nothing is on the calendar for the next year.: Im Kalender steht für die nächsten zwölf Monate nichts.
  "{{ one.summary or 'An event' }} {{ 'is' if one.start >= now.date else 'began' }} {{ one.start | day(now) }}{{ ' at ' ~ one.start | time if not one.all_day }}.":
    "{{ one.summary or 'Ein Termin' }} {{ 'ist' if one.start >= now.date else 'begann' }} {{ one.start | day(now) }}{{ ' um ' ~ one.start | time if not one.all_day }}."
  I can't find {{ name }} on the calendar for the next year.:
    "{{ name }} finde ich in den nächsten zwölf Monaten nicht im Kalender."
  Which event?: Welcher Termin?
  Sorry, {{ 'that calendar takes no' if calendar else 'none of your calendars takes' }} new events.:
    "{{ 'Dieser Kalender nimmt leider keine neuen' if calendar else 'Leider nimmt keiner deiner Kalender neue' }} Termine an."
  What is the event called?: Wie heißt der Termin?
  On which day?: An welchem Tag?
  Sorry, that calendar takes no new events.: Dieser Kalender nimmt leider keine neuen Termine an.
  Which calendar, {{ open | map(attribute='name') | list | any_of }}?:
    "Welcher Kalender: {{ open | map(attribute='name') | list | any_of }}?"
  Sorry, the calendar did not take that event.: Der Kalender hat den Termin leider nicht angenommen.
  "{{ 'Added to ' ~ chosen.name if added else chosen.name ~ ' already has it' }}: {{ event.summary }}, {{ event.start | when(now) }}.":
    "{{ 'Eingetragen' if added else 'Das steht schon' }} im Kalender {{ chosen.name }}: {{ event.summary }}, {{ event.start | when(now) }}."
  Add {{ event.summary }} to {{ chosen.name }}, {{ event.start | when(now) }}?:
    Soll ich {{ event.summary }} {{ event.start | when(now) }} in den Kalender {{ chosen.name }} eintragen?

snippets:
  period(days, now): >-
    {{ {'this_week': 'diese Woche', 'next_week': 'nächste Woche', 'this_weekend': 'am Wochenende', 'next_weekend': 'nächstes Wochenende',
        'this_month': 'diesen Monat'}[days.name] or days.first | day(now) }}
    {{ {'morning': 'Vormittag', 'afternoon': 'Nachmittag', 'evening': 'Abend'}[days.part] }}
  when(start, now): "{{ start | day(now) }}{{ ' um ' ~ start | time if 'T' in start }}"
  events_in_words: >-
    Du hast {{ asked | period(now) }} {{ found | length ~ ' Termine' if found | length > 1 else 'einen Termin' }}.
    {% for one in found[:8] %}{{ one.summary or 'Ein Termin' }}
    {%- if asked.name and one.start >= asked.first %} {{ one.start | day(now) }}{% endif %}
    {%- if one.all_day %}, ganztägig{% elif one.start >= asked.first %} um {{ one.start | time }}
    {%- else %}, endet {{ one.end | day(now) }} um {{ one.end | time }}{% endif %}. {% endfor %}
    {% if found | length > 8 %}Und noch {{ found | length - 8 }} weitere.{% endif %}
  unwritten: [Termin, Treffen, Meeting, Besprechung, Besuch]
