# German. docs/languages.md describes each key.
espeak: de
decimal_mark: ","

numbers:
  cardinal: [spellout-numbering]
  ordinal: [spellout-ordinal, spellout-ordinal-n, spellout-ordinal-r, spellout-ordinal-s, spellout-ordinal-m]
# With the number words, what "einhundertundeins" is made of.
compounds: [tausend, hundert, und, eins, ein]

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
  next: (nächsten|nächster|kommenden|kommender)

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
    "[<one>] <half> Stunde": "1800"
    "[<one>] (Viertelstunde|viertel Stunde)": "900"
    "[<one>] (Dreiviertelstunde|dreiviertel Stunde|drei viertel Stunde)": "2700"
  long_minutes:
    "{amount:n} <minutes>": n * 60
    "[<one>] <half> Minute": "30"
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
    "{hour:h} Uhr ({below_sixty:m}|{minute_digits:m})": "[h, m]"
    "ein Uhr [{below_sixty:m}]": "[1, m or 0]"
    "{hour:h} {minute_digits:m} [Uhr]": "[h, m]"
    "{offset:m} {face_hour:h} [Uhr]": "[h, m]"
    "{digits:n} [Uhr]": dotted_time(said.n)
  day_part:
    "morgens|früh|in der Früh|am Morgen|heute (Morgen|früh)": "0"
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
  time:
    "{dial:t}": next_time(t[0], t[1], now)
    "{dial:t} {day_part:p}|{early_day_part:p} [um] {dial:t}": make_time(t[0], t[1], p)
    "{padded_hour:h} {minute_digits:m} [Uhr] [{day_part:p}]": make_time(h, m, p)
    "Mittag[s]": "'12:00'"
    "Mitternacht": "'00:00'"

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
    "[der|den|dem] {ordinal:d} {month:m}": "[d, m]"
    "Neujahr": "[1, 1]"
    "Heiligabend": "[24, 12]"
    "Silvester": "[31, 12]"
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{day_of_year:d} {year:y}": make_date(y, d[1], d[0])
  count:
    "{counted}": ""
    "{digits:n}": n if n is integer and n > 0 else none
  period:
    "{count:n} <days>": "[0, n]"
    "{count:n} <weeks>": "[0, n * 7]"
    "{count:n} Monat[en]": "[n, 0]"
    "{count:n} Jahr[en]": "[n * 12, 0]"
  date:
    heute: now.date
    morgen: add_days(now.date, 1)
    übermorgen: add_days(now.date, 2)
    gestern: add_days(now.date, -1)
    vorgestern: add_days(now.date, -2)
    "[<next>] {weekday:w}": next_weekday(now.date, w)
    "(diesen|dieser|diesem) {weekday:w}": next_weekday(add_days(now.date, -1), w)
    "(letzten|letzter|vergangenen) {weekday:w}": next_weekday(add_days(now.date, -8), w)
    "{weekday:w} nächste[r] Woche|nächste Woche [am] {weekday:w}": add_days(now.date, 7 - now.weekday + w)
    "[heute] in {period:p}": add_days(add_months(now.date, p[0]), p[1])
    "vor {period:p}": add_days(add_months(now.date, -p[0]), -p[1])
    "{calendar_date}": ""
    "{weekday:w} {calendar_date:d}": d if weekday_of(d) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "ja|jawohl|jo|jep|okay|klar|sicher|natürlich|gern|genau|einverstanden|in Ordnung": "true"
    "auf jeden Fall|selbstverständlich|[das] stimmt|[das ist] (richtig|korrekt)|mach das": "true"
  refusal:
    "nein|nee|nö|auf keinen Fall|keinesfalls|(lieber|besser|natürlich|bitte) nicht": "false"
    "[das] stimmt nicht|[das ist] (falsch|nicht richtig)|mach das nicht": "false"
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

phrases:
  time_qualifiers: ["[am|bis|ab] {date}", "(um|bis|ab|gegen) {time}", "(in|für|nach|vor) {duration}", "(nächste|diese) Woche", später]
  repetition_qualifiers: ["(jeden|jede|jedes) (Tag|Morgen|Abend|Stunde|Woche|Monat|Jahr|{date})", "alle {duration}", "(täglich|stündlich|wöchentlich|monatlich)"]
  exception_qualifiers: [außer, ausgenommen, aber nicht]
  condition_qualifiers: [wenn, falls, sobald, solange, bevor, nachdem, ohne]
  place_qualifiers: ["(im|in der|in dem) (Küche|Bad|Flur|Büro|Garten|Keller|Wohnzimmer|Schlafzimmer|Kinderzimmer)", oben, unten, draußen, überall]
  unit_qualifiers: [Grad, Prozent, Fahrenheit, Celsius]
  direction_qualifiers: ["(um|auf) {number}"]
  number_qualifiers: ["{2..9999:count}"]
  room_qualifiers: [Küche, Bad, Flur, Büro, Garten, Keller, Wohnzimmer, Schlafzimmer, Kinderzimmer]
  place_openers: [in, im]
  clause_openers: [dass, zu]
  name_openers: [namens, Namen]
  and: [und]
  fillers: [äh, ähm, öh, öhm, hm, hmm]
  wake_openers: [hey, hallo, okay]
  stop: [stopp]
  negations: [nein, nicht, nichts, kein, keine, keinen, keinem, keiner, nie, niemals, ohne, außer]
  function_words: [der, die, das, den, dem, ein, eine, einen, zu, von, mein, meine, meinen]
  question_words: [was, wer, wann, wo, wie, warum, welche, welcher, welches, ist, sind, hat, hast]
  asides: [mal, eigentlich, wirklich, sag mir, weißt du]
  joiners: ["und [dann|danach|außerdem]", dann, danach]
  please: [bitte]
  openers:
    - (kannst|könntest|würdest) du [mal]
    - (können|könnten|würden) Sie
    - (okay|also|hey|so|jetzt|sag mal|Entschuldigung)
  closers: [danke, danke schön, vielen Dank, für mich, jetzt, sofort]
  cancel: [abbrechen, Abbruch, "brich [das] ab", vergiss (es|das), "lass (es|das) [sein]", egal, schon gut, stopp]
  declines: [warte, Moment, noch nicht, später, vielleicht]
  acknowledgements: [okay, in Ordnung, genau, klar]
  repeat: ["[sag das] noch mal", "wiederhol[e] [das]", "[das] wiederholen", wie bitte, was hast du gesagt]
  help: [was kann ich (sagen|fragen), Hilfe, welche Möglichkeiten gibt es]
  unsure: ["[ich|das] weiß [ich|es] nicht", keine Ahnung, "[das] [ist] [mir] egal", "ich bin [mir] nicht sicher", such du aus]
  correction: ["nein [ich meinte|ich meine|ich sagte|lieber|doch]", ich (meinte|meine|sagte), "doch [lieber]", lieber]
  undo: ["[mach das] rückgängig", "[das] rückgängig machen", nimm das zurück]
  restatements: ["[nein] ich (meinte|meine|sagte)"]
  denials: [nicht, statt]
  instead: [stattdessen]
  ellipsis: ["und [auch|jetzt]", "[und] was ist mit", "[und] (noch einen|einen) für"]
  as_well: [auch]
  again: ["[und] noch (einmal|einen|eine)", mach das noch mal]
  more: ["[noch] [etwas|ein bisschen] mehr"]
  gradual: [lauter, leiser, heller, dunkler, wärmer, kälter, höher, niedriger, hoch, runter]
  pronouns: [es, ihn, sie]
  bare_verbs: [fortsetzen, pausieren]
  articles: [der, die, das, den, ein, eine, einen, mein, meine, meinen]
  regrets: [vergiss (es|das), doch nicht, egal]
  undo_verbs: [widerrufe]
  cancel_it: [brich es ab]
  padding: [ach, oh, nur, vielleicht]
  value_links: [auf, um, für, in]
  demonstratives: [das]
  stand_ins: [eine, einen]
  subjects: [ich, wir, weil]
  wrong_way: ["[die] (falsche|andere) Richtung", andersherum]
  answer_openers: [(es|das) ist, ich (möchte|will|nehme|hätte gern), sagen wir, ich glaube]
  answer_links: [ein, eine, einen, der, die, das, den, dem, und, in, im, mit, für, um, am, auf, zum, zur]
  choose: ["[der|die|das|den] {ordinal:position}", "[Nummer] {number:position}"]
  last: ["[der|die|das|den] letzte[n|r|s]"]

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
