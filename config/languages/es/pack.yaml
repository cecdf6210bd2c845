# Spanish. docs/languages.md describes each key.
espeak: es
decimal_mark: ","

numbers:
  cardinal: [spellout-numbering, spellout-cardinal-masculine, spellout-cardinal-feminine]
  ordinal: [spellout-ordinal-masculine, spellout-ordinal-feminine, spellout-ordinal-masculine-adjective]

formats:
  time: H 'y' m
  full_hour: H 'en punto'
  date: d 'de' MMMM
  date_with_year: d 'de' MMMM 'de' y
  near_days: {"-2": anteayer, "-1": ayer, "0": hoy, "1": mañana, "2": pasado mañana}
  on_weekday: el {weekday}
  on_date: el {date}
  agreement: {1 y: una y, 1 en punto: una en punto, 1 día: un día, 1 hora: una hora, 1 minuto: un minuto, 1 segundo: un segundo}

spellings:
  - [por ciento, porciento, "%"]
  - [grados, "°"]
  - [okay, ok]
  - [por favor, porfa]
  - [am, a m]
  - [pm, p m]
  - [septiembre, setiembre]

ranges:
  zero_to_nine: {cardinal: 0..9}
  digit_words: {cardinal: 1..9}
  small_words: {cardinal: 1..99}
  hundred_words: {cardinal: "200..900,100"}
  ordinal_words: {ordinal: 1..100}
  later_hour: {cardinal: 2..24, digits: 0..24}
  padded_hour: {two_digits: 0..9}
  plain_minute: {cardinal: 10..59, two_digits: 0..59}
  below_sixty: {cardinal: 1..59, digits: 1..59}
  round_minute: {cardinal: "5..25,5", digits: "5..25,5"}
  day_number: {cardinal: 1..31, digits: 1..31}
  month_digits: {two_digits: 1..12}
  day_digits: {two_digits: 1..31}

rules:
  weeks: semana[s]
  days: día[s]
  hours: (hora[s]|h)
  minutes: (minuto[s]|min)
  seconds: (segundo[s]|seg)
  half: y (medio|media)
  the: "[la|las]"

classes:
  hundreds:
    "{small_words}": ""
    "cien": "100"
    "(ciento {small_words:n}|{hundred_words:h} [{small_words:n}])": (h or 100) + (n or 0)
  thousands:
    "{hundreds}": ""
    "[{hundreds:t}] mil [{hundreds:n}]": (t or 1) * 1000 + (n or 0)
  whole:
    "{thousands}": ""
    "cero": "0"
    "{thousands:m} (millón|millones) [{thousands:n}]": m * 1000000 + (n or 0)
    "{digits:n} {scale:s}": (n * s) | round | int if n > 0 else none
    "un par [de]": "2"
    "{digit_words:n} docena[s]": n * 12
    "media docena": "6"
  scale:
    mil: "1000"
    millón|millones: "1000000"
  decimals:
    "{zero_to_nine:a} [{zero_to_nine:b} [{zero_to_nine:c} [{zero_to_nine:d}]]]": a ~ b ~ c ~ d
    "{hundreds:n}": n | string if n > 9 else none
  amount:
    "{whole}": ""
    "{digits:n}": n if n >= 0 else none
    "{whole:n} (coma|punto) {decimals:d}": (n ~ '.' ~ d) | float
  number:
    "{amount}": ""
    "{digits}": ""
    "menos {amount:n}": -n
    "{hundreds:n} <half>": n + 0.5
    "un medio": "0.5"
    "tres cuartos": "0.75"
    "medio millón": "500000"

  # The sign of "3.º" is no word.
  ordinal:
    "{ordinal_words}": ""
    "(undécimo|undécima)": "11"
    "(duodécimo|duodécima)": "12"
    "{digits:n} [o|a|er|ro|do|to]": n if n is integer and n > 0 else none

  long_days:
    "{amount:n} <weeks>": n * 604800
    "{amount:n} <days>": n * 86400
    "[{below_sixty:n}] <days> <half>": (n or 1) * 86400 + 43200
  long_hours:
    "{amount:n} <hours>": n * 3600
    "[{below_sixty:n}] <hours> <half>": (n or 1) * 3600 + 1800
    "[{below_sixty:n}] <hours> y cuarto": (n or 1) * 3600 + 900
    "media hora": "1800"
    "[un] cuarto de hora": "900"
    "tres cuartos de hora": "2700"
  long_minutes:
    "{amount:n} <minutes>": n * 60
    "[{below_sixty:n}] <minutes> <half>": (n or 1) * 60 + 30
    "medio minuto": "30"
  from_minutes:
    "{amount:s} <seconds>": s
    "{long_minutes:m} [[y|con] {amount:s} <seconds>]": m + (s or 0)
    "{below_sixty:m} <minutes> [y] {below_sixty:s}": m * 60 + s if s >= 10 else none
  from_hours:
    "{from_minutes}": ""
    "{long_hours:h} [[y|con] {from_minutes:m}]": h + (m or 0)
    "{below_sixty:h} <hours> [y] {below_sixty:m}": h * 3600 + m * 60 if m >= 5 else none
  duration:
    "{from_hours:h}": tidy(h)
    "{long_days:d} [[y] {from_hours:h}]": tidy(d + (h or 0))

  hour:
    "{later_hour}": ""
    "una": "1"
    "cero": "0"
  offset:
    "(y|con) {below_sixty:m} [<minutes>]": m
    "{plain_minute}": ""
    "cero {digit_words}": ""
    "en punto|horas": "0"
    "y cuarto": "15"
    "y media": "30"
    "menos cuarto": "-15"
    "menos {below_sixty:m}": -m if m < 30 else none
  dial:
    "<the> {hour:h} [{offset:m}]": "[h, m or 0]"
    "([un] cuarto|{round_minute:m}) para (la|las) {hour:h}": "[h, -(m or 15)]"
    "<the> {digits:n}": dotted_time(said.n)
  day_part:
    "am|(de la|por la|[de] esta) (mañana|madrugada)": "0"
    "del (mediodía|día)": "10"
    "pm|(de la|por la|[de] esta) tarde": "12"
    "(de la|por la|[de] esta) noche": "17"
  time:
    "{dial:t}": next_time(t[0], t[1], now)
    "{dial:t} {day_part:p}|{day_part:p} a {dial:t}": make_time(t[0], t[1], p)
    "<the> {padded_hour:h} {plain_minute:m} [{day_part:p}]": make_time(h, m, p)
    "[el] mediodía": "'12:00'"
    "[la] medianoche": "'00:00'"

  weekday:
    lunes: "0"
    martes: "1"
    miércoles: "2"
    jueves: "3"
    viernes: "4"
    sábado: "5"
    domingo: "6"
  month:
    enero: "1"
    febrero: "2"
    marzo: "3"
    abril: "4"
    mayo: "5"
    junio: "6"
    julio: "7"
    agosto: "8"
    septiembre: "9"
    octubre: "10"
    noviembre: "11"
    diciembre: "12"
  year:
    "{digits:y}|{thousands:y}": y if y is integer and 1000 <= y <= 2999 else none
  day_of_year:
    "[el] [día] (primero|{day_number:d}) de {month:m}": "[d or 1, m]"
    "año nuevo": "[1, 1]"
    "Nochebuena": "[24, 12]"
    "Navidad": "[25, 12]"
    "Nochevieja": "[31, 12]"
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{day_of_year:d} (de|del) {year:y}": make_date(y, d[1], d[0])
    "el día {day_number:d}": next_date(now.date, d)
  count:
    "{hundreds}": ""
    "{digits:n}": n if n is integer and n > 0 else none
  period:
    "{count:n} <days>": "[0, n]"
    "{count:n} <weeks>": "[0, n * 7]"
    "{count:n} mes[es]": "[n, 0]"
    "{count:n} año[s]": "[n * 12, 0]"
  date:
    hoy: now.date
    mañana: add_days(now.date, 1)
    pasado mañana: add_days(now.date, 2)
    ayer: add_days(now.date, -1)
    anteayer|antier|antes de ayer: add_days(now.date, -2)
    "[el] ([próximo] {weekday:w}|{weekday:w} (próximo|que viene))": next_weekday(now.date, w)
    "este {weekday:w}": next_weekday(add_days(now.date, -1), w)
    "[el] ({weekday:w} pasado|pasado {weekday:w})": next_weekday(add_days(now.date, -8), w)
    "[el] {weekday:w} de la (semana que viene|próxima semana)": add_days(now.date, 7 - now.weekday + w)
    "(en|dentro de) {period:p}": add_days(add_months(now.date, p[0]), p[1])
    "hace {period:p}": add_days(add_months(now.date, -p[0]), -p[1])
    "{calendar_date}": ""
    "[el] {weekday:w} {calendar_date:d}": d if weekday_of(d) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "sí|okay|vale|claro [que sí]|de acuerdo|por supuesto|desde luego|dale|adelante": "true"
    "[es] correcto|exacto|eso es|así es|hazlo|confirmo": "true"
  refusal:
    "no|para nada|de ninguna manera|en absoluto|(mejor|ahora|claro que) no": "false"
    "[es] incorrecto|no es (eso|correcto)|no lo hagas": "false"
  yes_no:
    "{agreement} [{agreement:again}]": ""
    "{refusal} [{refusal:again}]": ""

examples:
  number: cinco
  ordinal: segundo
  duration: diez minutos
  time: las siete
  date: mañana
  yes_no: sí
  text: algo

phrases:
  time_qualifiers: ["{date}", "a (la|las) {time}", "(en|dentro de|durante|hace) {duration}", la semana que viene, más tarde]
  repetition_qualifiers: ["(todos los|todas las) (días|mañanas|noches|semanas|meses|años)", "cada (día|mañana|noche|hora|semana|mes|año|{duration}|{date})"]
  exception_qualifiers: [excepto, salvo, pero no]
  condition_qualifiers: [si, cuando, en cuanto, mientras, antes de, después de, sin]
  place_qualifiers: ["en (el|la) (cocina|salón|dormitorio|oficina|jardín|garaje|pasillo|baño)", arriba, abajo, fuera, en todas partes]
  unit_qualifiers: [grados, por ciento, Fahrenheit, Celsius]
  direction_qualifiers: ["(en|a) {number}"]
  number_qualifiers: ["{2..9999:count}"]
  room_qualifiers: [cocina, salón, dormitorio, oficina, jardín, garaje, pasillo, baño]
  place_openers: [en]
  clause_openers: [que]
  name_openers: [llamado, llamada]
  and: ["y", e]
  fillers: [eh, em, ehm, mm, mmm]
  wake_openers: [oye, hola, okay]
  stop: [para]
  negations: ["no", nunca, jamás, ningún, ninguna, ninguno, nada, sin, ni, excepto, tampoco]
  function_words: [el, la, los, las, un, una, de, del, a, al, mi, mis]
  question_words: [qué, cuál, quién, cuándo, dónde, cómo, cuánto, cuánta, cuántos, cuántas]
  asides: [realmente, exactamente, dime, sabes]
  joiners: ["y [luego|después|también]", luego]
  please: [por favor]
  openers: ["[me] (puedes|podrías|puede|podría)", (okay|oye|bueno|pues|a ver|ahora|perdona)]
  closers: ["[muchas] gracias", para mí, "ahora [mismo]", si puedes]
  cancel: [(cancela|cancelar|cancélalo), (olvídalo|déjalo), no importa, da igual, (para|basta)]
  declines: [espera, un momento, todavía no, luego, más tarde, quizás]
  acknowledgements: [okay, vale, de acuerdo]
  repeat: ["(repite|repetir) [eso|la pregunta]", repítelo, "[dilo] otra vez", cómo, qué (has dicho|dijiste)]
  help: [qué puedo (decir|preguntar), ayuda, qué opciones (hay|tengo)]
  unsure: ["no [lo] sé", "(ni|no tengo) idea", "[me] da igual", no importa, como quieras]
  correction: ["no [dije|he dicho|quise decir|quería decir|mejor]", (quise|quería) decir, en realidad, mejor]
  undo: [deshaz (eso|lo último), deshazlo, deshacer, cancela eso]
  restatements: ["[no] (dije|he dicho|quise decir|quería decir)"]
  denials: [en vez de, en lugar de]
  instead: [mejor]
  ellipsis: ["y [también|ahora]", "[y] qué tal", "[y] otro (de|para)"]
  as_well: [también]
  again: [hazlo otra vez, de nuevo]
  more: ["[un poco] más"]
  gradual: [más, menos, sube, baja, aumenta, reduce]
  pronouns: [eso]
  bare_verbs: [reanuda, continúa, pausa]
  articles: [el, la, los, las, un, una, mi, mis]
  regrets: [olvídalo, mejor no, déjalo]
  undo_verbs: [deshaz]
  cancel_it: [cancélalo]
  padding: [ah, oh, solo, quizás]
  value_links: [a, de, para, en]
  demonstratives: [esto]
  stand_ins: [uno]
  subjects: [yo, nosotros, porque]
  wrong_way: [al revés, lo contrario]
  answer_openers: [es, (quiero|quisiera|me gustaría), que sea, digamos]
  answer_links: [un, una, el, la, los, las, "y", en, con, para, a, al, de, del]
  choose: ["[el|la] {ordinal:position}", "[el|la] [número] {number:position}"]
  last: ["[el] último", "[la] última"]

replies:
  not_understood: Lo siento, no lo he entendido.
  cancelled: Cancelado.
  declined: Vale, no lo hago.
  step_not_understood: "No he entendido este paso: {{ command }}."
  gave_up: Dejémoslo por ahora.
  failed: Lo siento, no ha funcionado.
  cannot_hear: No puedo escuchar en ese idioma hasta que se instale su modelo de voz.
  store_damaged: No puedo leer mis datos, como las alarmas y las listas, porque el archivo está dañado.
  store_newer: No puedo leer mis datos, como las alarmas y las listas, porque son de una versión más reciente.
  store_locked: Ahora no puedo leer ni guardar alarmas y listas, porque otro programa las ha bloqueado.
  store_unavailable: No puedo leer mis datos, como las alarmas y las listas. Puede que el disco esté lleno o averiado.
  store_recovered: Mis datos estaban dañados, así que he vuelto a la última copia buena. Pueden faltar los últimos cambios en alarmas y listas.
  changed_meanwhile: Eso se acaba de cambiar desde otro sitio, así que no lo he guardado. Pídelo otra vez.
  not_saved: Lo siento, no he podido guardarlo. Puede que el disco esté lleno.
  no_answer: Lo siento, el servidor de preguntas generales no ha respondido.
  late_answer: Lo siento, el servidor de preguntas generales tarda demasiado.
  broken_answer: Lo siento, no ha llegado el resto de la respuesta.
  from_room: "Desde {{ room }}:"
  from_elsewhere: "Desde otra habitación:"
  nothing_to_repeat: Todavía no he dicho nada.
  which_belief: "Me falta un dato: ¿{{ belief }}?"
  which_plan: "¿Quieres {{ choices | any_of }}?"
  which_app: "¿Te refieres a {{ choices | any_of }}?"
  which_value: "¿Te refieres a {{ choices | any_of }}?"
  confirm_heard: "¿Has dicho: {{ heard }}?"
  confirm_meant: "¿Querías decir: {{ sentence }}?"
  confirm_text: "Solo puedo tomar «{{ words }}» como parte de «{{ text }}». ¿Es eso?"
  cannot_do: Lo siento, no puedo hacer eso.
  cannot_help: "Lo siento, no puedo ayudar con {{ subject }}."
  cannot_but: "Lo siento, no puedo hacer eso, pero puedo {{ name }}."
  cannot_qualify: "Lo siento, no puedo hacerlo con «{{ words }}»."
  confirm_plan: "¿Quieres {{ name }}?"
  confirm: ¿Seguro?
  yes_or_no: Di sí o no.
  undone: "He deshecho: {{ request }}."
  nothing_to_undo: "No hay nada que deshacer."
  cannot_undo: "Lo siento, no puedo deshacer: {{ request }}."
  confirm_undo: "¿Deshago esto: {{ request }}?"
  confirm_opening: "Eso abriría algo. ¿Deshago esto: {{ request }}?"
  still_working: "Lo siento, sigo con tu última petición."
  cannot_take_back: "No puedo retirar lo que acabo de hacer."
  not_taken_back: "Lo siento, no he podido dejarlo como estaba."
  left_as_it_was: "Lo he dejado todo como estaba."
  left_shut: "Lo que he cerrado sigue cerrado."
  help: "Puedes decir: {{ sentences | any_of }}."
  cards: "{{ titles | all_of }}."
  more_cards: "{{ titles | join(', ') }} y {{ more }} más."
  quick_replies: "Puedes decir {{ titles | any_of }}."
  link: Es un enlace, y aquí no puedo abrirlo.
