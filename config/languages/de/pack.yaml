# German. docs/languages.md describes each key.
espeak: de
decimal_mark: ","

numbers:
  cardinal: [spellout-numbering]
  ordinal: [spellout-ordinal, spellout-ordinal-n, spellout-ordinal-r, spellout-ordinal-s, spellout-ordinal-m]
# With the number words, what "einhundertundeins" is made of.
compounds: [tausend, hundert, und, eins, ein]
# "Eiertimer" is "Eier Timer", and "Küchenlicht" is "Küche Licht".
compound_heads: [Timer, Wecker, Alarm, Erinnerung, Liste, Playlist, Licht, Lichter, Lampe, Lampen, Beleuchtung, Heizung,
  Temperatur, Thermostat, Ventilator, Lüfter, Steckdose, Rollo, Rollos, Rollladen, Rollläden, Jalousie, Jalousien, Fenster, Tür,
  Termin, Kalender, Sender, Zettel, Morgen, Vormittag, Nachmittag, Abend]
compound_links: [s, "n", es, en]

formats:
  time: H 'Uhr' m
  full_hour: H 'Uhr'
  date: d. MMMM
  date_with_year: d. MMMM y
  with_weekday: "{weekday}, der {date}"
  near_days: {"-2": vorgestern, "-1": gestern, "0": heute, "1": morgen, "2": übermorgen}
  on_weekday: am {weekday}
  on_date: am {date}
  agreement: {1 Uhr: ein Uhr, 1 Tag: ein Tag, 1 Stunde: eine Stunde, 1 Minute: eine Minute, 1 Sekunde: eine Sekunde}

spellings:
  - [Prozent, "%"]
  - [Grad, "°"]
  - [okay, ok, o k]
  - [wie viel, wieviel]
  - [wie viele, wieviele]
  - [noch mal, nochmal, noch einmal]
  - [gibt es, gibt's, gibts]
  - [geht es, geht's, gehts]
  - [stopp, stop]
  - [gern, gerne]
  - [danke schön, dankeschön]
  - [ist es, ist's, ists]
  - [wird es, wird's, wirds]
  - [ich habe, ich hab]
  - [mache, mach]
  - [stelle, stell]
  - [schalte, schalt]
  - [setze, setz]
  - [spiele, spiel]
  - [sage, sag]
  - [zeige, zeig]
  - [füge, füg]
  - [wecke, weck]
  - [drehe, dreh]
  - [lösche, lösch]
  - [erstelle, erstell]
  - [herunter, runter]
  - [heraus, raus]
  - [darauf, drauf]
  - [daran, dran]
  - [andersherum, andersrum]
  - [dreißig, dreissig]
  - [außer, ausser]
  - [draußen, draussen]
  - [weiß, weiss]
  - [schließe, schließ, schliesse, schliess]
  - [schließen, schliessen]

ranges:
  zero_to_nine: {cardinal: 0..9}
  digit_words: {cardinal: 2..9}
  ten_words: {cardinal: "20..90,10"}
  small_words: {cardinal: 1..99}
  ordinal_words: {ordinal: 1..100}
  plain_hour: {cardinal: 0..20, digits: 0..24}
  face_hour: {cardinal: 1..12, digits: 1..12}
  padded_hour: {two_digits: 0..9}
  minute_digits: {two_digits: 0..59}
  small_digits: {digits: 1..59}
  round_minute: {cardinal: "5..25,5", digits: "5..25,5"}
  day_words: {ordinal: 1..31}
  round_minute_words: {cardinal: "10..55,5"}
  month_number: {digits: 1..12, ordinal: 1..12}
  month_digits: {two_digits: 1..12}
  day_digits: {two_digits: 1..31}

rules:
  one: (ein|eine|einen|einer|einem)
  half: (halbe|halben|halber)
  weeks: Woche[n]
  days: Tag[e|en]
  hours: (Stunde[n]|Std|h)
  minutes: (Minute[n]|Min)
  seconds: (Sekunde[n]|Sek)
  next: (nächste[n|r|s|m]|kommende[n|r|s|m])
  this: diese[n|r|s|m]
  the: "[der|den|dem]"
  room: (Küche|Bad|Badezimmer|Flur|Diele|Büro|Garten|Keller|Garage|Dachboden|Terrasse|Balkon|Auto|(Wohn|Schlaf|Kinder|Ess|Arbeits|Gäste)zimmer)

classes:
  # Recognisers also write "dreiundzwanzig" as three words.
  small:
    "{small_words}": ""
    "(ein|{digit_words:n}) und {ten_words:t}": (n or 1) + t
  hundreds:
    "{small}": ""
    "[ein|{digit_words:h}] hundert [[und] {small:n}]": (h or 1) * 100 + (n or 0)
    "[ein|{digit_words:h}] hundert [und] <one>": (h or 1) * 100 + 1
  thousands:
    "{hundreds}": ""
    "[{counted:t}] tausend [[und] {counted:n}]": (t or 1) * 1000 + (n or 0)
  counted:
    "{hundreds}": ""
    "<one>": "1"
  millions:
    "{thousands}": ""
    "{counted:m} Million[en] [{thousands:n}]": m * 1000000 + (n or 0)
  whole:
    "{millions}": ""
    "<one>": "1"
    "null": "0"
    "zwo": "2"
    "{counted:b} Milliarde[n] [{millions:n}]": b * 1000000000 + (n or 0)
    "{small_words:h} hundert [[und] {small:n}]": h * 100 + (n or 0) if 10 < h < 20 else none
    "{digits:n} {scale:s}": (n * s) | round | int if n > 0 else none
    "(ein|{digit_words:n}) Dutzend": (n or 1) * 12
    "ein halbes Dutzend": "6"
  scale:
    tausend: "1000"
    Million[en]: "1000000"
    Milliarde[n]: "1000000000"
  decimals:
    "{zero_to_nine:a} [{zero_to_nine:b} [{zero_to_nine:c} [{zero_to_nine:d}]]]": a ~ b ~ c ~ d
    "{small:n}": n | string if n > 9 else none
  amount:
    "{whole}": ""
    "{digits:n}": n if n >= 0 else none
    "{whole:n} Komma {decimals:d}": (n ~ '.' ~ d) | float
    "anderthalb": "1.5"
    "(ein|{small:n}) [und] (einhalb|ein halb|eine halbe)": (n or 1) + 0.5
  number:
    "{amount}": ""
    "{digits}": ""
    "minus {amount:n}": -n
    "einhalb|ein halb": "0.5"
    "ein Viertel": "0.25"
    "ein Drittel": 1 / 3
    "zwei Drittel": 2 / 3
    "eine halbe Million": "500000"
    "drei Viertel|dreiviertel": "0.75"

  # The full stop of "3." is no word.
  ordinal:
    "{ordinal_words}": ""
    "(ein|{digit_words:n}) und {ordinal_words:t}": (n or 1) + t if t in range(20, 100, 10) else none
    "{digits:n}": n if n is integer and n > 0 else none

  below_sixty:
    "{small:n}": n if n < 60 else none
    "{small_digits}": ""
  long_days:
    "{amount:n} <weeks>": n * 604800
    "{amount:n} <days>": n * 86400
    "[<one>] <half> Tag": "43200"
  long_hours:
    "{amount:n} <hours>": n * 3600
    "[<one>] Stündchen": "3600"
    "[ein] halbes Stündchen": "1800"
    "(ein|{below_sixty:n}) (einviertel|ein viertel) <hours>": (n or 1) * 3600 + 900
    "[<one>] <half> Stunde": "1800"
    "[<one>] (Viertelstunde|viertel Stunde)": "900"
    "[<one>] (Dreiviertelstunde|dreiviertel Stunde|drei viertel Stunde)": "2700"
  long_minutes:
    "{amount:n} <minutes>": n * 60
    "[<one>] <half> Minute": "30"
    "[<one>] dreiviertel Minute": "45"
  from_minutes:
    "{amount:s} <seconds>": s
    "{long_minutes:m} [[und] {amount:s} <seconds>]": m + (s or 0)
    "(<one>|{below_sixty:m}) <minutes> {below_sixty:s}": (m or 1) * 60 + s if s >= 10 else none
  from_hours:
    "{from_minutes}": ""
    "{long_hours:h} [[und] {from_minutes:m}]": h + (m or 0)
    "(<one>|{below_sixty:h}) <hours> {below_sixty:m}": (h or 1) * 3600 + m * 60 if m >= 5 else none
  duration:
    "{from_hours:h}": tidy(h)
    "{long_days:d} [[und] {from_hours:h}]": tidy(d + (h or 0))

  hour:
    "{plain_hour}": ""
    "{small:h}": h if 20 < h <= 24 else none
  offset:
    "({round_minute:m}|{below_sixty:m} <minutes>) nach": m
    "({round_minute:m}|{below_sixty:m} <minutes>) vor": -m
    "viertel nach": "15"
    "viertel vor|dreiviertel|drei viertel": "-15"
    "viertel": "-45"
    "halb": "-30"
    "{round_minute:m} nach halb": m - 30 if m <= 10 else none
    "{round_minute:m} vor halb": -m - 30 if m <= 10 else none
  dial:
    "{hour:h} [Uhr]": "[h, 0]"
    "{hour:h} Uhr ([und] {below_sixty:m} [<minutes>]|{minute_digits:m}|null {zero_to_nine:m})": "[h, m]"
    "{hour:h} {round_minute_words:m} [Uhr]": "[h, m]"
    "Punkt {hour:h} [Uhr]": "[h, 0]"
    "ein Uhr [{below_sixty:m}]": "[1, m or 0]"
    "{hour:h} {minute_digits:m} [Uhr]": "[h, m]"
    "{offset:m} {face_hour:h} [Uhr]": "[h, m]"
    "{digits:n} [Uhr]": dotted_time(said.n)
  day_part:
    "[früh] morgens|frühmorgens|früh|in der Früh[e]|am [frühen] Morgen|heute (Morgen|früh)": "0"
    "vormittags|(am|heute) Vormittag": "1"
    "mittags|(am|heute) Mittag": "10"
    "nachmittags|(am|heute) Nachmittag": "12"
    "abends|(am|heute) Abend": "13"
    "nachts|in der Nacht|heute Nacht": "18"
  # What is left of "morgen Abend um acht" when a date has taken "morgen".
  early_day_part:
    "{day_part}": ""
    Vormittag: "1"
    Mittag: "10"
    Nachmittag: "12"
    Abend: "13"
    Nacht: "18"
  time:
    "{dial:t}": next_time(t[0], t[1], now)
    "{dial:t} {day_part:p}|{early_day_part:p} [um] {dial:t}": make_time(t[0], t[1], p)
    "{padded_hour:h} {minute_digits:m} [Uhr] [{day_part:p}]": make_time(h, m, p)
    "{early_day_part:q} um {dial:t} {day_part:p}": make_time(t[0], t[1], p) if make_time(t[0], t[1], p) == make_time(t[0], t[1], q) else none
    "[heute] Mittag|mittags": "'12:00'"
    "[{offset:m}] Mitternacht": make_time(0, m or 0) if not m or said.m | lower | split | last in ['vor', 'nach'] else none

  weekday:
    Montag: "0"
    Dienstag: "1"
    Mittwoch: "2"
    Donnerstag: "3"
    Freitag: "4"
    Samstag|Sonnabend: "5"
    Sonntag: "6"
  month:
    Januar|Jänner: "1"
    Februar: "2"
    März: "3"
    April: "4"
    Mai: "5"
    Juni: "6"
    Juli: "7"
    August: "8"
    September: "9"
    Oktober: "10"
    November: "11"
    Dezember: "12"
  year:
    "{digits:y}": y if y is integer and 1000 <= y <= 2999 else none
    "neunzehn hundert [{small:y}]": 1900 + (y or 0)
    "zwei tausend [[und] {small:y}]": 2000 + (y or 0)
  day_of_year:
    "<the> {ordinal:d} {month:m}": "[d, m]"
    "<the> {day_words:d} {month_number:m}": "[d, m]"
    "Neujahr|Neujahrstag": "[1, 1]"
    "Dreikönig|Dreikönigstag|Heilige Drei Könige": "[6, 1]"
    "Valentinstag": "[14, 2]"
    "[Welt]frauentag": "[8, 3]"
    "Walpurgisnacht": "[30, 4]"
    "Tag der Arbeit|Maifeiertag": "[1, 5]"
    "Mariä Himmelfahrt": "[15, 8]"
    "Tag der [Deutschen] Einheit": "[3, 10]"
    "Nationalfeiertag": "{'AT': [26, 10], 'CH': [1, 8]}[(holiday_country(now) or '')[:2]] or [3, 10]"
    "Halloween|Reformationstag": "[31, 10]"
    "Allerheiligen": "[1, 11]"
    "Martinstag|(Sankt|St) Martin": "[11, 11]"
    "Nikolaus|Nikolaustag": "[6, 12]"
    "Heiligabend|Heiliger Abend|Weihnachten": "[24, 12]"
    "<the> erste[n|r] Weihnachts[feier]tag": "[25, 12]"
    "<the> zweite[n|r] Weihnachts[feier]tag|Stephanstag|Stefanitag": "[26, 12]"
    "Silvester": "[31, 12]"
  # A day that moves from year to year, as `feast_date` takes it.
  feast:
    "Weiberfastnacht": "-52"
    "Rosenmontag|Karneval|Fasching": "-48"
    "Faschingsdienstag|Fastnacht": "-47"
    "Aschermittwoch": "-46"
    "Palmsonntag": "-7"
    "Gründonnerstag": "-3"
    "Karfreitag": "-2"
    "Karsamstag": "-1"
    "Ostern|Ostersonntag": "0"
    "Ostermontag": "1"
    "[Christi] Himmelfahrt|Auffahrt": "39"
    "Vatertag": "{'AT': [6, 8, 6], 'CH': [6, 1, 6]}[(holiday_country(now) or '')[:2]] or 39"
    "Pfingsten|Pfingstsonntag": "49"
    "Pfingstmontag": "50"
    "Fronleichnam": "60"
    "Muttertag": "[5, 8, 6]"
    "Erntedank[fest]": "[10, 1, 6]"
    "Buß und Bettag": "[11, 16, 2]"
    "Totensonntag": "[11, 20, 6]"
    "<the> {ordinal:n} Advent": "[[11, 27, 6], [12, 4, 6], [12, 11, 6], [12, 18, 6]][n - 1] if n < 5 else none"
  # The first day of a month.
  whole_month:
    "(des|<this>) Monat[s]": make_date(now.year, now.month, 1)
    "[des] <next> Monat[s]": add_months(make_date(now.year, now.month, 1), 1)
    "{month:m}": make_date(now.year + (1 if m < now.month else 0), m, 1)
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{day_of_year:d} ({year:y}|<this> Jahr[es])|<this> Jahr {day_of_year:d}": make_date(y or now.year, d[1], d[0])
    "{day_of_year:d} <next> Jahr[es]|<next> Jahr {day_of_year:d}": make_date(now.year + 1, d[1], d[0])
    # "Am 3.5." is one word, which looks like a decimal.
    "<the> {digits:n}": >-
      next_date(now.date, said.n | split('.') | first | int, said.n | split('.') | last | int)
      if said.n | split('.') | length == 2 and said.n | split('.') | last | length < 3 else none
    "(der|den|dem) {ordinal:d}": next_date(now.date, d)
    "{feast:f}": feast_date(f, now)
    "{feast:f} ({year:y}|<this> Jahr)|<this> Jahr {feast:f}": feast_date(f, now, y or now.year)
    "{feast:f} <next> Jahr|<next> Jahr {feast:f}": feast_date(f, now, now.year + 1)
    "<the> {ordinal:d} (des|<this>|im) Monat[s]": next_date(now.date, d)
    "<the> {ordinal:d} [des] <next> Monat[s]": next_date(add_months(make_date(now.year, now.month, 1), 1), d)
    "Anfang {whole_month:m}": m if m >= now.date else add_months(m, 1 if 'monat' in said.m | lower else 12)
    "(Ende|<the> letzte[n|r] Tag [im]) {whole_month:m}": add_days(add_months(m, 1), -1)
    "Monatsende": add_days(add_months(make_date(now.year, now.month, 1), 1), -1)
    "<the> {day_words:n} {weekday:w} [im] {whole_month:m}": add_days(next_weekday(add_days(m, -1), w), 7 * n - 7) if n < 5 else none
    "<the> letzte[n|r] {weekday:w} [im] {whole_month:m}": add_days(next_weekday(add_days(add_months(m, 1), -1), w), -7)
  count:
    "{counted}": ""
    "{digits:n}": n if n is integer and n > 0 else none
  # Months and days.
  period:
    "{count:n} <days>": "[0, n]"
    "{count:n} <weeks>": "[0, n * 7]"
    "{count:n} Monat[e|en]": "[n, 0]"
    "{count:n} Jahr[e|en]": "[n * 12, 0]"
    "<one> <half> Jahr": "[6, 0]"
  # What another day is counted from.
  landmark:
    "{calendar_date}": ""
    "[dem] [<next>] {weekday:w}": next_weekday(now.date, w)
  date:
    heute: now.date
    morgen: add_days(now.date, 1)
    übermorgen: add_days(now.date, 2)
    gestern: add_days(now.date, -1)
    vorgestern: add_days(now.date, -2)
    "[<the> <next>] {weekday:w}": next_weekday(now.date, w)
    "übernächste[n|r] {weekday:w}": add_days(next_weekday(now.date, w), 7)
    "<this> {weekday:w}|{weekday:w} <this> Woche|<this> Woche [am] {weekday:w}": next_weekday(add_days(now.date, -1), w)
    "(letzte[n|r]|vergangene[n|r]) {weekday:w}": next_weekday(add_days(now.date, -8), w)
    "{weekday:w} [der] <next> Woche|<next> Woche [am] {weekday:w}": add_days(now.date, 7 - now.weekday + w)
    "{weekday:w} in {period:p}": add_days(next_weekday(now.date, w), p[1]) if not p[0] and p[1] % 7 == 0 else none
    "[heute] in {period:p}": add_days(add_months(now.date, p[0]), p[1])
    "morgen in {period:p}": add_days(add_months(now.date, p[0]), p[1] + 1)
    "[heute] vor {period:p}": add_days(add_months(now.date, -p[0]), -p[1])
    "({period:p}|<the> Tag) vor {landmark:d}": add_days(add_months(d, -p[0]), -p[1]) if p else add_days(d, -1)
    "({period:p}|<the> Tag) nach {landmark:d}": add_days(add_months(d, p[0]), p[1]) if p else add_days(d, 1)
    # As a follow-up puts it: "und am Tag danach".
    "<the> Tag (danach|darauf) ({landmark:d}|morgen)": add_days(d or add_days(now.date, 1), 1)
    "<the> {weekday:w} vor {calendar_date:d}": next_weekday(add_days(d, -8), w)
    "<the> {weekday:w} nach {calendar_date:d}": next_weekday(d, w)
    "{calendar_date}": ""
    "{weekday:w} {calendar_date:d}": d if weekday_of(d) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "ja|jawohl|jo|jep|jup|okay|[na|alles] klar|sicher|natürlich|[sehr] gern|genau|einverstanden|in Ordnung": "true"
    "auf jeden Fall|selbstverständlich|unbedingt|absolut|freilich|[das] stimmt|[das ist] (richtig|korrekt)": "true"
    "mach (das|es)|tu (das|es)|nur zu|leg los|[das] passt|klingt gut|bestätigt|ich bestätige|ich bin [mir] sicher": "true"
  refusal:
    "nein|nee|ne|nö|auf [gar] keinen Fall|keinesfalls|niemals|(lieber|besser|natürlich|bitte|bloß|doch|eher|jetzt|noch) nicht": "false"
    "[das] stimmt nicht|[das ist] (falsch|nicht richtig)|(mach|tu) (das|es) nicht|nicht (jetzt|nötig|wirklich)": "false"
    "warte|Moment|lass (es|das|mal) [sein|so|lieber|bleiben]|ich glaube nicht": "false"
  yes_no:
    "{agreement} [{agreement:again}]": ""
    "{refusal} [{refusal:again}]": ""

examples:
  number: fünf
  ordinal: zweite
  duration: zehn Minuten
  time: sieben Uhr
  date: morgen
  yes_no: ja
  text: etwas

# The English pack explains each.
phrases:
  and: [und]
  fillers: [äh, ähm, öh, öhm, hm, hmm, bitte, mal, einfach]
  wake_openers: [hey, hallo, okay]
  stop: [stopp]
  negations: [nein, nicht, nichts, nix, kein, keine, keinen, keinem, keiner, keins, keines, nie, niemals, weder, ohne, außer]
  # Not "zu", which turns "leise" into its opposite.
  function_words: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, etwas, diese, dieser, diesen, diesem, dieses,
    ich, mir, mich, mein, meine, meinen, meinem, meiner, meines, wir, uns, unser, unsere, unseren, unserer, du, dir, dich, dein, deine,
    es, sich, bin, ist, sind, sein, habe, hab, hat, haben, kann, kannst, könntest, würdest, soll, sollte, möchte, will,
    zum, zur, von, vom, für, um, am, mit, über, als, und, so, doch, denn, da, dass, bitte, mal]
  question_words: [was, wer, wann, wo, wie, wieviel, wieviele, warum, wieso, welche, welcher, welches, welchen, welchem, wievielte,
    wievielten, ist, sind, war, waren, wird, werden, werde, hat, hast, habe, haben, gibt, gibts, steht, stehen, läuft, ob]
  joiners: ["und [dann|danach|außerdem|auch]", dann, danach, anschließend]
  please: [bitte]
  openers:
    - (kannst|könntest|würdest|magst|willst) du [mir]
    - (können|könnten|würden) Sie [mir]
    - ich (möchte|will|würde gern) [gern] [dass du]
    - (sei|wärst du) so (nett|gut|lieb) [und]
    - (lass uns|du (sollst|musst|kannst)|tu mir [den|einen] Gefallen und)
    - (okay|also|hey|he|oh|ach|na|so|gut|jetzt|nun|sag mal|Entschuldigung|entschuldige|Assistent)
  closers:
    - (danke [dir|sehr]|danke schön|vielen Dank)
    - für (mich|uns)
    - (jetzt [gleich|sofort]|sofort|Assistent)
    - wenn (es geht|möglich|du kannst)
  asides:
    - (sag[e]|verrat[e]|nenn[e]) mir
    - (weißt du|kannst du mir sagen|lass mich wissen|ich (möchte|will|muss|würde gern) wissen|ich frage mich|ich brauche)
    - (eigentlich|wirklich|gerade|momentan|im Moment|aktuell|genau|sehr|ganz|ziemlich|schon|noch|schnell|eben|halt|gern|übrigens|hallo)
    - (hier [drin|drinnen]|(in (diesem|dem)|im) (Raum|Zimmer)|in diesem Moment|bei mir|in meiner (Nähe|Gegend))
    - (ein (bisschen|wenig)|für mich|jetzt|wenn möglich)
  time_qualifiers:
    - "[am|an|für|bis|ab|seit|vor|nach|zu] {date} [früh|Morgen|Vormittag|Mittag|Nachmittag|Abend|Nacht]"
    - (um|bis|ab|gegen|vor|nach) {time}
    - "{0..24:hour} Uhr [{0..59:minute}]"
    - (in|für|nach|vor|innerhalb [von]) [etwa|ungefähr] ({duration}|einer Weile|einen Moment|ein paar (Sekunden|Minuten|Stunden|Tage[n]))
    - "{duration} (lang|vorher|davor|danach|später|früher|ab jetzt)"
    - (<this>|<next>|letzte[n|s]|am|in der|über|übers) (Morgen|Vormittag|Nachmittag|Abend|Nacht|Woche|Wochenende|Monat|Jahr)
    - (bei|vor|nach|zum|bis) [dem|zum] (Sonnenaufgang|Sonnenuntergang|Dunkelheit|Frühstück|Mittagessen|Abendessen|Essen|Schlafengehen)
    - (Wochenende|später|nachher|demnächst|morgens|vormittags|mittags|nachmittags|abends|nachts|den ganzen Tag|die ganze Nacht)
    - (heutige|morgige|gestrige)[n|r|s]
  repetition_qualifiers:
    - jede[n|m|r|s] [{ordinal}] (Minute|Stunde|Tag|Morgen|Abend|Nacht|Woche|Werktag|Wochentag|Wochenende|Monat|Jahr|Mal|{date})
    - alle {duration}
    - (stündlich|täglich|wöchentlich|monatlich|jährlich|regelmäßig|immer|werktags|wochentags|unter der Woche)[e|en]
    - (montags|dienstags|mittwochs|donnerstags|freitags|samstags|sonntags)
    - (zweimal|dreimal|viermal|fünfmal|{2..99:count} Mal)
  exception_qualifiers: [außer, ausgenommen, bis auf, abgesehen von, mit Ausnahme, aber nicht, nur nicht, statt, anstatt, anstelle]
  condition_qualifiers: [wenn, falls, sofern, sobald, solange, bevor, nachdem, während, bis (ich|wir|es|er|sie), ohne]
  place_qualifiers:
    - (im|in|auf|für) [der|dem|die|das|den|meine[m|r]|unsere[m|r]] <room>
    - (oben|unten|draußen|überall|in (jedem (Raum|Zimmer)|allen (Räumen|Zimmern)))
  room_qualifiers: ["<room>"]
  unit_qualifiers:
    - (Fahrenheit|Celsius|Kelvin|Grad|Prozent|Dezibel|Stunde|Woche|Monat|Jahr)
    - "{number} (<seconds>|<minutes>|Stunde[n]|<days>|<weeks>|Monat[e|en]|Jahr[e|en])"
  direction_qualifiers: ["(um|auf) {2..9999:count}"]
  number_qualifiers: ["{2..9999:count}", "{ordinal}"]
  owner_openers: [vom, des, "von (der|dem|meine[m|r]|unsere[m|r])"]
  place_openers: [in, im, "(auf|von|aus) (meine[m|r]|unsere[m|r])"]
  name_openers: [namens, Namen, Titel, genannt, Lied, Song, Album]
  clause_openers: [dass, daran, an, ans, zu]
  cancel:
    - (abbrechen|Abbruch|brich [das|es] ab)
    - vergiss (es|das)
    - lass (es|das) [sein|bleiben]
    - (egal|schon gut|hat sich erledigt|stopp|hör auf)
    - ich habe es mir anders überlegt
  declines:
    - (warte|Moment|Augenblick|halt|noch nicht|später|vielleicht|ups|hoppla|nee|nö|falsch|aus Versehen)
    - (lass|behalt[e]) (es|das|sie|ihn|die|den|mal)
  acknowledgements: [okay, in Ordnung, genau, "[alles|na] klar", natürlich, sicher, passt, klingt gut]
  repeat:
    - "[sag (das|es)] noch mal"
    - (wiederhol[e] [das|die Frage]|[das] wiederholen)
    - (wie bitte|was hast du [gerade] gesagt|was war die Frage)
    - (ich habe (dich|das)|das habe ich) nicht (verstanden|gehört)
  help: ["was kann ich [dich] (sagen|fragen)", Hilfe, hilf mir, welche Möglichkeiten (gibt es|habe ich)]
  unsure:
    - "[ich|das] weiß [ich|es] [noch|wirklich|auch|leider] nicht [mehr|genau|so genau]"
    - "[ich habe] keine (Ahnung|Idee)"
    - "[das] [ist] [mir] [ganz|völlig] (egal|gleich|wurscht|wurst)"
    - "[ich bin] [mir] (nicht [ganz] sicher|unsicher)"
    - (such du [was|etwas] aus|entscheide du|du entscheidest|wie du (willst|magst|meinst)|überrasch[e] mich)
    - (spielt keine Rolle|irgendwas|irgendein[e|s|er|en]|habe ich vergessen|[nimm] das Übliche|wie immer)
  correction:
    - (nein|nee|ne) [warte|Moment|sorry] [ich (meinte|meine|sagte)|lieber|doch [lieber]|besser]
    - (Entschuldigung|entschuldige|sorry|Verzeihung|warte|Moment|halt|eigentlich) [ich (meinte|meine|sagte)|lieber|doch]
    - ich (meinte|meine|sagte)
    - (doch [lieber]|[oder] (lieber|besser)|sondern)
    - (ups|hoppla|oh nein|ach nein|ach nee|nein nein|Quatsch|mein Fehler|Korrektur|falsch|das (ist|war) (falsch|zu (viel|lang|kurz|laut|leise|früh|spät|hell|dunkel)))
  restatements:
    - ich (meinte|meine|sagte|wollte) [eigentlich|doch] [sagen]
    - ich habe gesagt
    - (mach daraus|änder[e] (das|es) (auf|in|zu)|gemeint war|stattdessen|sondern)
  denials: [nicht, keine, kein, keinen, statt, anstatt, anstelle von]
  instead: [stattdessen, meinte ich, meine ich, sorry, daraus, draus, "(wäre|ist) besser"]
  undo:
    - "[mach [das|es|alles|das Letzte|den letzten (Befehl|Schritt)]] [wieder] rückgängig"
    - "[das|es|(die letzte Aktion|den letzten Befehl)] [wieder] (rückgängig machen|zurücknehmen|widerrufen)"
    - (nimm|ich nehme) (das|es) [wieder] zurück
    - (widerruf[e]|streich[e]|storniere|ignorier[e]|lösch[e]) (das [wieder]|den letzten Befehl)
    - brich (das|es) [wieder] ab
    - (mach|stell|setz) (es|das|alles) [wieder] (zurück|[so] wie (vorher|es war))
    - (zurück|wieder) [so] wie (vorher|es war)
    - das (wollte|meinte) ich nicht
  undo_verbs: [rückgängig, "widerruf[e]", widerrufen]
  cancel_it: [brich (das|es) ab]
  regrets:
    - (vergiss (es|das) [wieder]|egal|schon gut|hat sich erledigt|abbrechen)
    - (doch|lieber|besser) nicht
    - ich habe es mir anders überlegt
    - (nicht (nötig|mehr)|lass (es|das) [sein|bleiben|wie es war]|falscher Alarm)
    - das war (ein (Fehler|Versehen)|aus Versehen|falsch)
    - (brauche ich|ich brauche (das|es|ihn|sie)) [doch] nicht [mehr]
  ellipsis:
    - und [auch|jetzt|dann|noch|außerdem]
    - "[und] (was ist mit|wie (ist es|sieht es aus) [mit])"
    - (auch [noch]|außerdem|jetzt [noch]|dann [noch]|noch|dazu|ebenso)
    - "[und] (dasselbe|das gleiche) [auch] (für|mit|in|im)"
    - "[und] [noch] (einen|eine|eins|einer) [zweiten|zweite|weiteren|weitere] (für|auf|um|über|von)"
  as_well: [auch, auch noch, ebenfalls, ebenso, dazu, genauso]
  padding:
    - (ach|oh|ah|huch|Mist|verdammt|Mensch|gut|super|prima|schön|toll|perfekt|ja)
    - (nur|bloß|vielleicht|eigentlich|wieder|zur Sicherheit|glaube ich|denke ich|wirklich|danke|erst mal|erstmal)
    - (sagen wir|nimm|mach|versuch[e] es mit|reicht|reichen|genügt|genügen|wäre (gut|schön))
  value_links: [auf, um, für, in, im, am]
  again:
    - "[und] [mach (das|es)|dasselbe|das gleiche|gleich] noch mal"
    - "[und] noch (einen|eine|eins)"
    - erneut
  more:
    - "[und] [noch] [etwas|ein (bisschen|wenig|Stück|Tick)|viel] (mehr|weiter)"
    - "[und] noch (etwas|ein (bisschen|wenig|Stück|Tick)|eine Stufe)"
    - (reicht|das reicht) [noch] nicht
  gradual: [lauter, leiser, heller, dunkler, wärmer, kälter, kühler, höher, niedriger, schneller, langsamer, länger, kürzer, hoch, rauf,
    runter, mehr, weniger, dimm, dimme, dimmen, erhöhe, erhöhen, verringere, verringern, reduziere, reduzieren, senke, senken]
  pronouns: [es, ihn, sie, das, die, den]
  stand_ins: [eine, einen]
  subjects: [ich, wir, er, weil, vergiss]
  wrong_way: ["[das ist] [die|in die] (falsche|andere) Richtung", andersherum, umgekehrt, das Gegenteil]
  demonstratives: [das]
  bare_verbs: [fortsetzen, weiter, weitermachen, mach weiter, pausieren, Pause, anhalten]
  articles: [der, die, das, den, dem, ein, eine, einen, mein, meine, meinen, unser, unsere, unseren]
  answer_openers:
    - (es|das) (ist|sind|wäre)
    - ich (möchte|will|nehme|hätte gern|glaube|denke|sagte)
    - (sagen wir|nehmen wir|nimm|wie wäre es mit)
  answer_links: [ein, eine, einen, der, die, das, den, dem, und, in, im, mit, für, um, am, auf, zum, zur]
  choose: ["[der|die|das|den] {ordinal:position} [Möglichkeit|Option]", "[Nummer|Option] {number:position}"]
  last: ["[der|die|das|den] letzte[n|r|s]", "letztere[n|r|s]"]

replies:
  not_understood: Das habe ich leider nicht verstanden.
  cancelled: Abgebrochen.
  declined: Gut, dann nicht.
  step_not_understood: "Diesen Schritt habe ich nicht verstanden: {{ command }}."
  gave_up: Lassen wir das erst einmal.
  failed: Das hat leider nicht geklappt.
  cannot_hear: Diese Sprache verstehe ich erst, wenn ihr Sprachmodell installiert ist.
  store_damaged: Ich kann meine gespeicherten Daten, etwa Wecker und Listen, nicht lesen, weil die Datei beschädigt ist.
  store_newer: Ich kann meine gespeicherten Daten, etwa Wecker und Listen, nicht lesen, weil sie von einer neueren Version stammen.
  store_locked: Ich kann Wecker und Listen gerade weder lesen noch speichern, weil ein anderes Programm sie gesperrt hat.
  store_unavailable: Ich kann meine gespeicherten Daten, etwa Wecker und Listen, nicht lesen. Vielleicht ist der Speicher voll oder defekt.
  store_recovered: Meine gespeicherten Daten waren beschädigt, deshalb nutze ich die letzte gute Kopie. Die neuesten Änderungen an Weckern und Listen fehlen vielleicht.
  changed_meanwhile: Das wurde gerade woanders geändert, deshalb habe ich es nicht gespeichert. Bitte sag es noch einmal.
  not_saved: Das konnte ich nicht speichern. Vielleicht ist der Speicher voll.
  no_answer: Der Server für allgemeine Fragen hat leider nicht geantwortet.
  late_answer: Der Server für allgemeine Fragen braucht leider zu lange.
  broken_answer: Der Rest der Antwort ist leider nicht angekommen.
  from_room: "Aus dem Raum {{ room }}:"
  from_elsewhere: "Aus einem anderen Raum:"
  nothing_to_repeat: Ich habe noch nichts gesagt.
  which_belief: "Mir fehlt noch eine Angabe: {{ belief }}?"
  which_plan: "Was möchtest du: {{ choices | any_of }}?"
  which_app: "Meinst du {{ choices | any_of }}?"
  which_value: "Meinst du {{ choices | any_of }}?"
  confirm_heard: "Hast du gesagt: {{ heard }}?"
  confirm_meant: "Meintest du: {{ sentence }}?"
  confirm_text: "Ich kann „{{ words }}“ nur als Teil von „{{ text }}“ verstehen. Ist das so gemeint?"
  cannot_do: Das kann ich leider nicht.
  cannot_help: "Dabei kann ich leider nicht helfen: {{ subject }}."
  cannot_but: "Das kann ich leider nicht, aber ich kann {{ name }}."
  cannot_qualify: "Mit „{{ words }}“ kann ich das leider nicht."
  confirm_plan: "Soll ich das tun: {{ name }}?"
  confirm: Bist du sicher?
  yes_or_no: Bitte sag ja oder nein.
  undone: "Rückgängig gemacht: {{ request }}."
  nothing_to_undo: "Es gibt nichts rückgängig zu machen."
  cannot_undo: "Das kann ich leider nicht rückgängig machen: {{ request }}."
  confirm_undo: "Soll ich das rückgängig machen: {{ request }}?"
  confirm_opening: "Damit würde etwas geöffnet. Soll ich das rückgängig machen: {{ request }}?"
  still_working: "Ich arbeite noch an deiner letzten Bitte."
  cannot_take_back: "Was ich gerade getan habe, kann ich nicht zurücknehmen."
  not_taken_back: "Ich konnte den alten Zustand leider nicht wiederherstellen."
  left_as_it_was: "Es bleibt alles, wie es war."
  left_shut: "Was ich geschlossen habe, bleibt geschlossen."
  help: "Du kannst sagen: {{ sentences | any_of }}."
  cards: "{{ titles | all_of }}."
  more_cards: "{{ titles | join(', ') }} und {{ more }} weitere."
  quick_replies: "Du kannst {{ titles | any_of }} sagen."
  link: Das ist ein Link, den ich hier nicht öffnen kann.
