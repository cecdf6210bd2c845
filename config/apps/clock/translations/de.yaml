name: Uhr

intents:
  time:
    sentences:
      - wie spät ist es
      - "<what_time> [<now>] [hier]"
    examples: [welche Uhrzeit haben wir, was sagt die Uhr, ich habe die Zeit vergessen, nenn mir Stunde und Minute]
  time_elsewhere:
    - "wie spät ist es in <place>"
    - "<what_time> [<now>] (in|auf|von|für) <place> [<now>]"
    - "<tell> (wie spät|wie viel Uhr) es [<now>] (in|auf) <place> ist"
    - "Uhrzeit {city:place}"
  date:
    sentences:
      - "welches Datum ist {date}"
      - "(<which_day> (ist|war|wird) [es]|<which_day> (haben|hatten) wir) [denn] [[am|an] {date}|<now>] [sein]"
      - "was (ist|war|haben wir) [{date}] für (ein|einen) (Tag|Datum|Wochentag)"
      - "(auf welchen (Tag|Wochentag) fällt|an welchem (Tag|Wochentag) (ist|war)) {date}"
      - "[<tell>|was ist|wie (ist|lautet)] [das|den] [aktuelle[s|n]|{whose:date}] (Datum|Wochentag) [[von|für] {date}] [sagen]"
      - "(<tell> <which_day> [wir|es] [[am] {date}] (ist|haben|war)|[am] {date} ist <which_day>)"
      - "(welche[s|n|r] (Jahr|Monat) (haben wir|ist [es]) [<now>]|ist heute {weekday})"
    examples: [welches Datum haben wir, welcher Wochentag ist heute, ich habe vergessen welcher Tag ist]
  when_is: ["wann (ist|war|sind) {date}"]
  time_later: ["(wie spät|wie viel Uhr) (ist es in {duration}|wird es in {duration} sein)"]
  time_earlier: ["(wie spät|wie viel Uhr) war es vor {duration}"]
  date_elsewhere: ["(<which_day> (ist [es]|haben sie)|(wie|was) ist das [aktuelle] Datum) [<now>|heute] in <place>"]
  days_until:
    sentences:
      - "wie viele Tage sind es bis {date}"
      - "wie (viele (Tage|{in_weeks})|lange|oft) [sind es|ist es|dauert es|muss ich] [noch] [schlafen] (bis [zum|zu]|seit) {date} [noch]"
      - "(wie (viele (Tage|{in_weeks})|lange) ist {date} her|in wie vielen (Tagen|{in_weeks}) ist {date})"
      - "wie viele (Tage|{in_weeks}) (sind [es]|liegen) (zwischen {date:start} und|(von|vom) {date:start} bis [zum]) {date}"
    examples: [wie viele Tage bleiben noch bis dahin]
  that_day: ["(<which_day> (ist|war) das|was (ist|war) das für ein (Tag|Wochentag))"]
  month_length: ["wie viele Tage hat [der] {month}"]
  leap_year: ["(ist (dieses Jahr|das|{1000..2999:year})|haben wir) ein Schaltjahr", "wann ist das nächste Schaltjahr"]
  week_number: ["welche (Woche|Kalenderwoche|KW) (haben wir|ist [das|es]) [<now>|heute]", "in welcher (Woche|Kalenderwoche|KW) sind wir"]
  is_weekend: ["(ist {date} [ein|am|an einem] (Wochenende|Werktag)|fällt {date} auf ein Wochenende)"]
  next_holiday:
    sentences: ["(wann|was|welches) ist der nächste [gesetzliche] Feiertag"]
    examples: [welcher Feiertag kommt als Nächstes]
  is_holiday: ["ist [am] {date} [ein] [gesetzlicher] Feiertag"]

rules:
  tell: "((sag|nenn[e]|verrat[e]|zeig|gib) [mir]|weißt du|sagen|wissen|ich muss wissen)"
  now: "(jetzt|gerade|denn|eigentlich|genau|im Moment|aktuell|nun)"
  what_time: >-
    ((wie spät|wie viel Uhr|welche (Uhrzeit|Zeit)) (ist es|haben wir [es])|<tell> (wie spät|wie viel Uhr) es [<now>] ist
    |[<tell>|was ist|wie ist] [die] [aktuelle|genaue] Uhrzeit [sagen]|(<tell>|was ist|wie ist) die [aktuelle|genaue] Zeit|[die] aktuelle Zeit [sagen]|die Zeit sagen)
  which_day: "(welche[r|n] (Tag|Wochentag) [der Woche]|welches Datum|(der|den) Wievielte[n])"

classes:
  city: [Amsterdam, Athen, Bangkok, Berlin, Brüssel, Buenos Aires, Chicago, Dubai, Hongkong, Istanbul, Kairo, Kapstadt, Lissabon, London,
         Los Angeles, Madrid, Moskau, New York, Paris, Peking, Prag, Rio de Janeiro, Rom, San Francisco, Shanghai, Singapur, Stockholm,
         Sydney, Tokio, Toronto, Warschau, Wien, Zürich, Australien, Brasilien, China, England, Frankreich, Indien, Italien, Japan,
         Kalifornien, Kanada, Mexiko, Neuseeland, Spanien, Thailand]
  whose:
    phrases:
      - {say: "heutige[s|n]", value: now.date}
      - {say: "morgige[s|n]", value: "add_days(now.date, 1)"}
      - {say: "gestrige[s|n]", value: "add_days(now.date, -1)"}
  in_weeks: {weeks: [Wochen]}
  month:
    phrases:
      - {say: "(dieser Monat|Monat)", value: "now.date[:8] ~ '01'"}
      - {say: "nächste[r] Monat", value: "add_months(now.date[:8] ~ '01', 1)"}
      - {say: "{month_number:m} [{1000..2999:year}]", value: "make_date(year or now.year, m, 1)"}
  month_number:
    phrases:
      - {say: Januar, value: "1"}
      - {say: Februar, value: "2"}
      - {say: März, value: "3"}
      - {say: April, value: "4"}
      - {say: Mai, value: "5"}
      - {say: Juni, value: "6"}
      - {say: Juli, value: "7"}
      - {say: August, value: "8"}
      - {say: September, value: "9"}
      - {say: Oktober, value: "10"}
      - {say: November, value: "11"}
      - {say: Dezember, value: "12"}
  weekday: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]

texts:
  tell the time: die Uhrzeit sagen
  It's {{ now.time | time }}.: Es ist {{ now.time | time }}.
  tell the time after a while: die spätere Uhrzeit sagen
  It will be {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.:
    Dann ist es {{ then | time }}{{ ', ' ~ then | day(now) if then.date != now.date }}.
  tell the time a while ago: die frühere Uhrzeit sagen
  It was {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.:
    Da war es {{ then | time }}{{ ', ' ~ then | day(now) if then.date != now.date }}.
  tell the time somewhere else: die Uhrzeit an einem anderen Ort sagen
  Where?: Wo?
  Sorry, I don't know the time in {{ place }}.: Tut mir leid, die Zeit in {{ place }} kenne ich nicht.
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.":
    "{{ there | in_place }} ist es {{ there.time | time }}{{ [' am Vortag', '', ' am Folgetag'][there.day + 1] }}."
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.date | date(weekday=true) }}.":
    "{{ there | in_place }} ist {{ there.date | date(weekday=true) }}."
  tell the date: das Datum sagen
  tell the date somewhere else: das Datum an einem anderen Ort sagen
  It's {{ now.date | date(weekday=true, year=true) }}.: Heute ist {{ now.date | date(weekday=true, year=true) }}.
  That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.:
    Das {{ 'war' if date < now.date else 'ist' }} {{ date | date(weekday=true, year=true) }}.
  count the days until a date: die Tage bis zu einem Datum zählen
  Until when?: Bis wann?
  That's {{ 'the same day' if start else 'today' }}.: Das ist {{ 'derselbe Tag' if start else 'heute' }}.
  "{{ whole | weeks_and_days(rest) }} {{ 'until' if days > 0 else 'since' }} {{ date | date }}.":
    "{{ 'Bis zum' if days > 0 else 'Seit dem' }} {{ date | date }}: {{ whole | weeks_and_days(rest) }}."
  tell the day of the week: den Wochentag sagen
  say whether a day is at the weekend: sagen, ob ein Tag am Wochenende liegt
  "{{ date | date }} is a {{ date | weekday }}.": Der {{ date | date }} ist ein {{ date | weekday }}.
  count the days in a month: die Tage eines Monats zählen
  "{{ days_between(month, add_months(month, 1)) }} days.": "{{ days_between(month, add_months(month, 1)) }} Tage."
  say whether a year is a leap year: sagen, ob ein Jahr ein Schaltjahr ist
  "{{ leap }} is a leap year.": "{{ leap }} ist ein Schaltjahr."
  "{{ year or now.year }} is not a leap year. The next is {{ leap }}.":
    "{{ year or now.year }} ist kein Schaltjahr. Das nächste ist {{ leap }}."
  tell the number of the week: die Kalenderwoche sagen
  It's week {{ week }}.: Wir haben Kalenderwoche {{ week }}.
  tell the next public holiday: den nächsten Feiertag nennen
  I will know the holidays once a country is named in my settings.:
    Die Feiertage kenne ich erst, wenn in meinen Einstellungen ein Land steht.
  The next public holiday is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.:
    Der nächste Feiertag ist {{ holiday.name }}, am {{ holiday.date | weekday }}, dem {{ holiday.date | date }}.
  say whether a day is a public holiday: sagen, ob ein Tag ein Feiertag ist
  Yes, {{ holiday.name }}.: Ja, {{ holiday.name }}.
  No. The next after that is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.:
    Nein. Der nächste danach ist {{ holiday.name }}, am {{ holiday.date | weekday }}, dem {{ holiday.date | date }}.

snippets:
  in_place(there): >-
    {% set name = there.name %}
    {% if not name %}Hier{% elif there.most %}Im größten Teil von {{ name }}
    {% elif name in ['Schweiz', 'Türkei', 'Slowakei', 'Ukraine', 'Mongolei'] %}In der {{ name }}
    {% elif name in ['Niederlande', 'Philippinen'] %}In den {{ name | replace('lande', 'landen') }}{% else %}In {{ name }}{% endif %}
  weeks_and_days(weeks, days): >-
    {{ [('eine Woche' if weeks == 1 else weeks ~ ' Wochen') if weeks, ('ein Tag' if days == 1 else days ~ ' Tage') if days] | select | list | all_of }}
  place_wording:
    here: [hier, zu Hause]
    articles: [der, den, dem]
    suffixes: [zeit, zeitzone]
    names: {Kalifornien: California, Schottland: Scotland, Nordirland: Northern Ireland, Großbritannien: Britain, Amerika: New York,
            Niederlanden: Holland, Venedig: Venice, Florenz: Florence, Neapel: Naples, Nizza: Nice, Krakau: Kraków, Kiew: Kiev,
            Sankt Petersburg: St Petersburg, Neu-Delhi: Delhi, Mekka: Mecca, Marrakesch: Marrakesh, Mallorca: Madrid, Bayern: Berlin,
            Düsseldorf: Berlin, Leipzig: Berlin, Dresden: Berlin, Hannover: Berlin, Bremen: Berlin, Nürnberg: Berlin, Dortmund: Berlin,
            Essen: Berlin, Bonn: Berlin, Salzburg: Vienna, Graz: Vienna, Innsbruck: Vienna, Basel: Zurich}
