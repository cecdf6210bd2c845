# Spanish. docs/languages.md describes each key.
espeak: es
decimal_mark: ","

numbers:
  cardinal: [spellout-numbering, spellout-cardinal-masculine, spellout-cardinal-feminine]
  ordinal: [spellout-ordinal-masculine, spellout-ordinal-feminine, spellout-ordinal-masculine-adjective]

# Pronouns that are written as the end of their verb: "apágala".
enclitics: [lo, la, los, las]

formats:
  time: h 'y' m B
  full_hour: h B
  date: d 'de' MMMM
  date_with_year: d 'de' MMMM 'de' y
  near_days: {"-2": anteayer, "-1": ayer, "0": hoy, "1": mañana, "2": pasado mañana}
  on_weekday: el {weekday}
  on_date: el {date}
  agreement: {1 y: una y, y 1 de: y uno de, 1 de la tarde: una de la tarde, 1 de la madrugada: una de la madrugada, y 15 de: y cuarto de,
    y 30 de: y media de, 1 día: un día, 1 hora: una hora, 1 minuto: un minuto, 1 segundo: un segundo}

spellings:
  - [por ciento, porciento, "%"]
  - [grados, "°"]
  - [okay, ok]
  - [por favor, porfa]
  - [am, a m]
  - [pm, p m]
  - [septiembre, setiembre]
  - [solo, sólo]
  - [quizás, quizá]
  - [fin de semana, finde]
  # An order to "tú", its infinitive, the forms for "usted" and "vos", the one after "quiero que", and those with "me" or "le".
  - [pon, poner, ponga, pongas, poné, ponme, ponerme, póngame, ponle, ponerle]
  - [haz, hacer, haga, hagas, hacé, hazme, hacerme]
  - [enciende, encender, encienda, enciendas, encendé, enciéndeme, encenderme]
  - [prende, prender, prenda, prendas, préndeme]
  - [apaga, apagar, apague, apagues, apágame, apagarme]
  - [activa, activar, active, actives]
  - [desactiva, desactivar, desactive, desactives]
  - [abre, abrir, abra, abras, abrí, ábreme, abrirme]
  - [cierra, cerrar, cierre, cierres, cerrá]
  - [bloquea, bloquear, bloquee, bloquees]
  - [desbloquea, desbloquear, desbloquee, desbloquees]
  - [sube, subir, suba, subas, subí, súbeme, súbele, subirle]
  - [baja, bajar, baje, bajes, bájame, bájale, bajarle]
  - [aumenta, aumentar, aumente, aumentes]
  - [incrementa, incrementar, incremente]
  - [reduce, reducir, reduzca, reduzcas]
  - [disminuye, disminuir, disminuya]
  - [atenúa, atenuar, atenúe]
  - [cambia, cambiar, cambie, cambies, cámbiame]
  - [ajusta, ajustar, ajuste, ajustes]
  - [establece, establecer, establezca]
  - [configura, configurar, configure]
  - [programa, programar, programe, programes, prográmame]
  - [crea, crear, cree, créame]
  - [inicia, iniciar, inicie]
  - [empieza, empezar, empiece]
  - [detén, detener, detenga, detengas]
  - [pausa, pausar, pause]
  - [reanuda, reanudar, reanude]
  - [continúa, continuar, continúe]
  - [reinicia, reiniciar, reinicie]
  - [silencia, silenciar, silencie]
  - [cancela, cancelar, cancele, canceles]
  - [anula, anular, anule]
  - [borra, borrar, borre, borres, bórrame]
  - [elimina, eliminar, elimine, elimines]
  - [quita, quitar, quite, quites, quítame, quítale, quitarle]
  - [saca, sacar, saque, sácame]
  - [retira, retirar, retire]
  - [tacha, tachar, tache]
  - [añade, añadir, añada, añadas, añádeme, añádele, añadirle]
  - [agrega, agregar, agregue, agregues, agrégame, agrégale]
  - [apunta, apuntar, apunte, apuntes, apúntame]
  - [anota, anotar, anote, anótame]
  - [incluye, incluir, incluya]
  - [organiza, organizar, organice]
  - [comienza, comenzar, comience]
  - [busca, buscar, busque, búscame]
  - [encuentra, encontrar, encuentre, encuéntrame]
  - [toca, tocar, toque, tócame]
  - [reproduce, reproducir, reproduzca, reproduzcas]
  - [muestra, mostrar, muestre, muéstrame, mostrarme, muéstreme]
  - [enséñame, enseñarme, enséñeme]
  - [lee, leer, lea, léeme, leerme, léame]
  - [dime, decirme, dígame, decime]
  - [dame, darme, deme]
  - [comprueba, comprobar, compruebe]
  - [revisa, revisar, revise]
  - [avísame, avisarme, avíseme]
  - [despiértame, despertarme, despiérteme]
  - [recuérdame, recordarme, recuérdeme, recordame]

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
  nth: {ordinal: 1..4}
  month_digits: {two_digits: 1..12}
  day_digits: {two_digits: 1..31}

rules:
  weeks: semana[s]
  days: día[s]
  hours: (hora[s]|h)
  minutes: (minuto[s]|minutito[s]|min[s])
  seconds: (segundo[s]|seg)
  half: y (medio|media)
  the: "[la|las]"
  this_year: "[de] este año"
  next_year: (el|del) (año que viene|próximo año|año próximo)
  room: (cocina|salón|sala [de estar]|comedor|dormitorio|habitación|cuarto|recámara|oficina|despacho|estudio|jardín|garaje|pasillo|baño|entrada|sótano|terraza|balcón|patio|coche)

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
    "un cuarto": "0.25"
    "un tercio": 1 / 3
    "dos tercios": 2 / 3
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
    "media (hora|horita)": "1800"
    "una horita": "3600"
    "[{below_sixty:n}] <hours> y tres cuartos": (n or 1) * 3600 + 2700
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
    "horas [y|con] {below_sixty:m} [<minutes>]": m
    "cero {digit_words}": ""
    "en punto|horas": "0"
    "y cuarto": "15"
    "y media": "30"
    "menos cuarto": "-15"
    "menos {below_sixty:m}": -m if m < 30 else none
  dial:
    "<the> {hour:h} [{offset:m}]": "[h, m or 0]"
    "([un] cuarto|{round_minute:m} [<minutes>]) para (la|las) {hour:h}": "[h, -(m or 15)]"
    "<the> {digits:n}": dotted_time(said.n)
  day_part:
    "am|(de la|por la|en la|[de] esta) (mañana|madrugada)|de madrugada": "0"
    "del (mediodía|día)": "10"
    "pm|(de la|por la|en la|[de] esta) tarde": "12"
    "(de la|por la|en la|[de] esta) noche": "17"
  time:
    "{dial:t}": next_time(t[0], t[1], now)
    "{dial:t} {day_part:p}|{day_part:p} a {dial:t}": make_time(t[0], t[1], p)
    "<the> {padded_hour:h} {plain_minute:m} [{day_part:p}]": make_time(h, m, p)
    "{day_part:q} a {dial:t} {day_part:p}": make_time(t[0], t[1], p) if make_time(t[0], t[1], p) == make_time(t[0], t[1], q) else none
    "[el] (mediodía|medio día)": "'12:00'"
    "[la] (medianoche|media noche)": "'00:00'"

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
    "el {day_number:d} / {month_digits:m}": "[d, m]"
    "[[el] día de] año nuevo": "[1, 1]"
    "[[el] día de] [los] Reyes [Magos]": "[6, 1]"
    "[[el] día de] San Valentín|[el] día de los enamorados": "[14, 2]"
    "San José": "[19, 3]"
    "[el] día del (trabajo|trabajador)": "[1, 5]"
    "San Juan": "[24, 6]"
    "la Asunción": "[15, 8]"
    "[el] día (de la Hispanidad|del Pilar)": "[12, 10]"
    "Halloween": "[31, 10]"
    "[[el] día de] Todos los Santos": "[1, 11]"
    "[el] día de [los] (muertos|difuntos)": "[2, 11]"
    "la Inmaculada": "[8, 12]"
    "Nochebuena": "[24, 12]"
    "[[el] día de|la] Navidad": "[25, 12]"
    "[el] día de los [Santos] Inocentes": "[28, 12]"
    "Nochevieja|fin de año": "[31, 12]"
  # A day that moves from year to year, as `feast_date` takes it.
  feast:
    "[[el] martes de] carnaval": "-47"
    "[el] miércoles de ceniza": "-46"
    "[el] domingo de Ramos|[la] Semana Santa": "-7"
    "[el] jueves santo": "-3"
    "[el] viernes santo": "-2"
    "[[el] domingo de|la] Pascua|[el] domingo de Resurrección": "0"
    "[el] lunes de Pascua": "1"
    "Pentecostés": "49"
    "[el] Corpus [Christi]": "60"
    "[el] día de (la madre|las madres)": >-
      {'': [5, 1, 6], 'ES': [5, 1, 6], 'MX': [5, 10], 'GT': [5, 10], 'SV': [5, 10], 'AR': [10, 15, 6], 'PY': [5, 15], 'BO': [5, 27],
      'NI': [5, 30], 'DO': [5, 25, 6], 'CR': [8, 15], 'PA': [12, 8]}[(holiday_country(now) or '')[:2]] or [5, 8, 6]
    "[el] día del padre": >-
      {'': [3, 19], 'ES': [3, 19], 'BO': [3, 19], 'HN': [3, 19], 'GT': [6, 17], 'SV': [6, 17], 'NI': [6, 23], 'UY': [7, 8, 6],
      'DO': [7, 25, 6]}[(holiday_country(now) or '')[:2]] or [6, 15, 6]
  # The first day of a month.
  whole_month:
    "(de|del|de este) mes": make_date(now.year, now.month, 1)
    "del (mes que viene|próximo mes|mes próximo)": add_months(make_date(now.year, now.month, 1), 1)
    "de {month:m}": make_date(now.year + (1 if m < now.month else 0), m, 1)
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{day_of_year:d} ((de|del|en) {year:y}|<this_year>)": make_date(y or now.year, d[1], d[0])
    "{day_of_year:d} <next_year>": make_date(now.year + 1, d[1], d[0])
    "el [día] {day_number:d} [del mes|de este mes]": next_date(now.date, d)
    "el [día] {day_number:d} del (mes que viene|próximo mes)": next_date(add_months(make_date(now.year, now.month, 1), 1), d)
    "{feast:f}": feast_date(f, now)
    "{feast:f} ([de|en] {year:y}|<this_year>)": feast_date(f, now, y or now.year)
    "{feast:f} <next_year>": feast_date(f, now, now.year + 1)
    "(principios|primeros|el primer día) {whole_month:m}": m if m >= now.date else add_months(m, 1 if said.m | lower | split | last == 'mes' else 12)
    "(fin|final|finales|el último día) {whole_month:m}": add_days(add_months(m, 1), -1)
    "el {nth:n} {weekday:w} {whole_month:m}": add_days(next_weekday(add_days(m, -1), w), 7 * n - 7)
    "el último {weekday:w} {whole_month:m}": add_days(next_weekday(add_days(add_months(m, 1), -1), w), -7)
  count:
    "{hundreds}": ""
    "{digits:n}": n if n is integer and n > 0 else none
    "un par de": "2"
  # Months and days.
  period:
    "{count:n} <days>": "[0, n]"
    "{count:n} <weeks>": "[0, n * 7]"
    "{count:n} mes[es]": "[n, 0]"
    "{count:n} año[s]": "[n * 12, 0]"
  # What another day is counted from. "Del" has swallowed its article.
  landmark:
    "{calendar_date}": ""
    "[próximo] {weekday:w}": next_weekday(now.date, w)
    mañana: add_days(now.date, 1)
  date:
    "[el día de] hoy": now.date
    "[el día de] mañana": add_days(now.date, 1)
    pasado mañana: add_days(now.date, 2)
    ayer: add_days(now.date, -1)
    anteayer|antier|antes de ayer: add_days(now.date, -2)
    "[el|este] (próximo {weekday:w}|{weekday:w} (próximo|que viene))|[el] {weekday:w}": next_weekday(now.date, w)
    "este {weekday:w}|el {weekday:w} de esta semana": next_weekday(add_days(now.date, -1), w)
    "[el] ({weekday:w} pasado|pasado {weekday:w})": next_weekday(add_days(now.date, -8), w)
    "[el] {weekday:w} de la (semana que viene|próxima semana|semana próxima)": add_days(now.date, 7 - now.weekday + w)
    "la (semana que viene|próxima semana) el {weekday:w}": add_days(now.date, 7 - now.weekday + w)
    "(en|dentro de|de hoy en) {period:p}": add_days(add_months(now.date, p[0]), p[1])
    "hace {period:p}": add_days(add_months(now.date, -p[0]), -p[1])
    "(({period:p}|el día) antes|la víspera) (de|del) {landmark:d}": add_days(add_months(d, -p[0]), -p[1]) if p else add_days(d, -1)
    "({period:p} después|[el] día (después|siguiente)) [de|del|a|al] {landmark:d}": add_days(add_months(d, p[0]), p[1]) if p else add_days(d, 1)
    "el {weekday:w} antes (de|del) {calendar_date:d}": next_weekday(add_days(d, -8), w)
    "el {weekday:w} después (de|del) {calendar_date:d}": next_weekday(d, w)
    "{calendar_date}": ""
    "[el] {weekday:w} {calendar_date:d}": d if weekday_of(d) == w else none
    "[el] {weekday:w} {day_number:d}": next_date(now.date, d) if weekday_of(next_date(now.date, d)) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "sí|sip|okay|vale|claro [que sí]|de acuerdo|por supuesto|desde luego|dale|adelante|venga|afirmativo": "true"
    "[es] correcto|exacto|exactamente|efectivamente|eso es|así es|hazlo|[lo] confirmo|estoy (seguro|segura)": "true"
    "perfecto|[está|muy|me parece] bien|seguro|creo que sí": "true"
  refusal:
    "no|nop|negativo|para nada|de ninguna manera|en absoluto|ni hablar|qué va|(mejor|ahora|todavía|aún|claro que|creo que) no": "false"
    "[es] incorrecto|no es (eso|correcto|así)|no lo hagas|no (quiero|hace falta|creo)|prefiero que no": "false"
    "espera|(déjalo|déjala) [así|estar|como está]": "false"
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

# The English pack explains each.
phrases:
  and: ["y", e]
  fillers: [eh, em, ehm, mm, mmm]
  wake_openers: [oye, hola, okay]
  stop: [para]
  negations: ["no", nunca, jamás, ningún, ninguna, ninguno, nada, nadie, sin, ni, excepto, tampoco]
  prohibitions:
    - >-
      no [(quiero|necesito|hace falta) [que]|hay que|tienes que|debes|vayas a] [me|te|se|le|nos] [lo|la|los|las]
      (pon|haz|enciende|prende|apaga|activa|desactiva|abre|cierra|bloquea|desbloquea|sube|baja|aumenta|incrementa|reduce|disminuye|atenúa
      |cambia|ajusta|establece|configura|programa|crea|inicia|empieza|detén|pausa|reanuda|continúa|reinicia|silencia|cancela|anula|borra
      |elimina|quita|añade|agrega|apunta|anota|reproduce|parar|pares|pare|conectar|desconectar|echar|vaciar|saca|retira|tacha|incluye|organiza|comienza|toca|vuelvas a|volver a)
  function_words: [el, la, los, las, lo, un, una, unos, unas, algún, alguna, algo, de, del, a, al, este, esta, estos, estas, ese, esa, eso, esto,
    yo, me, mi, mí, mis, nos, nuestro, nuestra, te, tu, tú, se, le, es, son, está, están, ser, sea, he, ha, hay, tengo, puedes, puede, podrías,
    quiero, que, para, por, con, sobre, como, si, sí, "y"]
  question_words: [qué, que, cuál, cual, cuáles, cuales, quién, quien, cuándo, cuando, dónde, donde, cómo, como, cuánto, cuanto, cuánta,
    cuántos, cuantos, cuántas, cuantas, es, está, están, hay, va, hace, hará, tengo, debo]
  joiners: ["y [luego|después|también|además]", luego]
  please: [por favor]
  openers:
    - "[me] (puedes|podrías|puede|podría|podés)"
    - (podemos|podríamos|ayúdame a)
    - (quiero|quisiera|necesito|me gustaría) que
    - (quiero|quisiera|me gustaría|vamos a|hay que|tienes que|te importa|te importaría)
    - (haz|hazme) el favor de
    - (okay|oye|hey|bueno|pues|a ver|anda|ahora|perdona|disculpa|asistente)
  closers:
    - "[muchas] gracias"
    - para (mí|nosotros)
    - (ahora [mismo]|ya|ahorita|inmediatamente|asistente)
    - si (puedes|es posible|no te importa)
  asides:
    - (dime|dígame|decirme|me dices|dame|sabes|hazme saber|(quiero|quisiera|necesito|me gustaría) saber|me pregunto|necesito)
    - (realmente|exactamente|actualmente|en este momento|bastante|rápido|simplemente|por cierto|hola|todavía|ya)
    - (aquí [dentro]|en (esta habitación|este cuarto)|donde estoy|en mi (zona|ciudad|área))
    - (un (poco|poquito)|para mí|ahora [mismo]|si es posible)
  time_qualifiers:
    - "[para|hasta|desde|antes de|después de|a partir de|de] {date} [(por|en) la (mañana|tarde|noche)]"
    - (a|para|hasta|desde|sobre|hacia|antes de|después de) (la|las) {time}
    - (a|al|hasta) [la|el] (mediodía|medianoche)
    - (en|dentro de|durante|por|tras|después de|hace) [unos|unas] ({duration}|un (rato|momento|ratito)|(unos|unas) (segundos|minutos|horas|días))
    - "{duration} (antes|después|más tarde)"
    - (este|esta|por la|en la|de la|el próximo|la próxima) (mañana|madrugada|tarde|noche|semana|fin de semana|mes|año)
    - (la semana|el mes|el año) (que viene|pasada|pasado|próxima|próximo)
    - (fin de semana|más tarde|luego|anoche|todo el día|toda la noche|el día siguiente)
    - (al (amanecer|anochecer|atardecer)|(antes|después) de (desayunar|comer|cenar|dormir))
  repetition_qualifiers:
    - (todos los|todas las) (días|mañanas|tardes|noches|horas|semanas|fines de semana|meses|años)
    - "[todos] los (lunes|martes|miércoles|jueves|viernes|sábados|domingos|fines de semana|días laborables)"
    - cada [{number}] (día[s]|mañana|tarde|noche|hora[s]|semana[s]|mes[es]|año[s]|vez|{duration}|{date})
    - (a diario|diariamente|diaria|semanal|semanalmente|mensual|mensualmente|anualmente|siempre|entre semana|{2..99:count} veces|una vez (al|a la|por))
  exception_qualifiers: [excepto, salvo, menos (el|la|los|las|en), aparte de, a excepción, pero no, en vez de, en lugar de]
  condition_qualifiers: [si, cuando, en cuanto, mientras, hasta que, a menos que, siempre que, antes (de|del), después (de|del), sin]
  place_qualifiers:
    - (en|de|del|para) [el|la|mi|nuestro|nuestra] <room>
    - (arriba|abajo|fuera|afuera|en todas partes|en (todas las habitaciones|cada habitación))
  room_qualifiers: ["<room>"]
  unit_qualifiers:
    - (Fahrenheit|Celsius|centígrados|kelvin|grado[s]|por ciento|decibelios|semana|mes|año)
    - "{number} (<seconds>|<minutes>|hora[s]|<days>|<weeks>|mes[es]|año[s])"
  direction_qualifiers: ["(en|a|al) {2..9999:count}"]
  number_qualifiers: ["{2..9999:count}"]
  owner_openers: [de (la|mi|nuestro|nuestra), del]
  place_openers: [en]
  name_openers: [llamado, llamada, titulado, titulada, nombre, se llame, canción, tema, álbum, disco]
  clause_openers: [que, recuérdame, recordarme]
  cancel:
    - (cancela|cancelar) [eso]
    - (cancélalo|olvídalo|déjalo|olvida eso)
    - (no importa|da igual|nada|para|basta)
    - (he cambiado|cambié) de (idea|opinión)
  declines:
    - (espera|un (momento|segundo)|todavía no|luego|más tarde|quizás|tal vez|uy|ups|por error|sin querer|pensándolo bien)
    - (déjalo|déjala|déjalos|déjalas|mantenlo|mantenla)
  acknowledgements: [okay, vale, de acuerdo, claro, perfecto, "[está|muy] bien", venga]
  repeat:
    - (repite|repetir|repita) [eso|la pregunta]
    - (repítelo|repetirlo|dilo (otra vez|de nuevo))
    - (cómo [dices]|perdón|qué (has dicho|dijiste)|cuál era la pregunta)
    - no (te|lo) (he (oído|entendido)|oí|entendí|escuché)
  help: [qué (te puedo|puedo) (decir|preguntar|pedir), ayuda, ayúdame, qué opciones (hay|tengo)]
  unsure:
    - "[pues|la verdad [es que]] no [lo] sé [todavía|aún|muy bien]"
    - (ni|no tengo [ni]) idea
    - "[me] da (igual|lo mismo)"
    - no (importa|me importa|estoy (seguro|segura)|me acuerdo|lo recuerdo)
    - ((como|lo que|el que|la que) [tú] quieras|(elige|decide) tú|tú (eliges|decides)|cualquiera|lo que sea|lo de siempre|sorpréndeme)
  correction:
    - no [espera|perdón] [dije|he dicho|(quise|quería|quiero) decir|mejor|digo]
    - (perdón|perdona|disculpa|lo siento|espera|en realidad|bueno no) [dije|he dicho|(quise|quería|quiero) decir|mejor]
    - ((quise|quería|quiero) decir|dije|he dicho|digo|[o] mejor [dicho]|más bien|sino)
    - (uy|ups|ay no|no no|me (he equivocado|equivoqué)|corrijo|pensándolo bien|(es|eso es) (demasiado|mucho|muy poco))
  restatements:
    - (dije|he dicho|(quise|quería|quiero) decir|me refería (a|al)|me refiero (a|al))
    - ((cámbialo|cámbiala) (a|por|para)|que (sea|sean)|en su lugar|sino)
  denials: ["no", en vez (de|del), en lugar (de|del)]
  instead: [mejor, en su lugar, perdón, en realidad, "(es|sería) mejor"]
  undo:
    - (deshaz|deshacer|revierte|revertir) [eso|esto|todo|lo último|(la última|esa) (acción|orden)|lo que (has hecho|acabas de hacer)]
    - (deshazlo|deshacerlo|reviértelo)
    - (cancela|anula|ignora|borra) (eso|lo último|lo que (he dicho|acabo de decir))
    - (cancélalo|anúlalo)
    - (déjalo|déjala|ponlo|ponla|vuelve a (dejarlo|ponerlo)) como (estaba|antes)
    - (vuelve atrás|marcha atrás|retiro lo dicho|no quería eso)
  undo_verbs: [deshaz, deshacer, deshazlo, deshacerlo, revierte, reviértelo]
  cancel_it: [cancélalo, anúlalo]
  regrets:
    - (olvídalo|olvida eso|déjalo|da igual|no importa|cancela|cancelar)
    - (mejor|al final|pensándolo bien) no
    - (he cambiado|cambié) de (idea|opinión)
    - ([ya] no hace falta|falsa alarma|(ha sido|fue) (un error|sin querer))
    - "[ya] no (lo|la) (necesito|quiero)"
  ellipsis:
    - y [también|ahora|luego|además|para]
    - "[y] qué (tal|hay de|pasa con)"
    - (también|además|ahora|luego)
    - "[y] (lo mismo|igual) (para|con|en)"
    - "[y] (otro|otra|uno|una) [más] (de|para|a)"
  as_well: [también, igual, igualmente, además]
  padding:
    - (ah|oh|ay|vaya|caramba|bien|genial|perfecto|vale|sí)
    - (solo|solamente|quizás|tal vez|por si acaso|creo|supongo|gracias|por ahora|de momento)
    - (digamos|prueba con|(es|son) suficiente[s]|está bien|basta con)
  value_links: [a, de, para, en, al]
  again:
    - "[y] [hazlo] (otra vez|de nuevo|una vez más)"
    - "[y] (otro|otra) [más]"
    - (uno|una) más
  more:
    - "[y] [un (poco|poquito|pelín)|algo|mucho|aún|todavía] más [aún|todavía]"
    - (otro (poco|poquito)|no es suficiente)
  gradual: [más, súbelos, súbelas, bájalos, bájalas, menos, sube, subir, súbelo, súbela, baja, bajar, bájalo, bájala, aumenta, aumentar, reduce, reducir, disminuye, atenúa, atenuar, demasiado]
  pronouns: [eso, esto]
  stand_ins: [uno]
  subjects: [yo, nosotros, porque, es que]
  wrong_way: [al revés, "[haz] lo contrario", "(para|hacia) el otro lado"]
  demonstratives: [eso, esto]
  bare_verbs: [reanuda, reanudar, continúa, continuar, sigue, pausa]
  articles: [el, la, los, las, un, una, unos, unas, mi, mis, nuestro, nuestra]
  answer_openers:
    - (es|son|sería)
    - (quiero|quisiera|me gustaría|prefiero)
    - (que sea[n]|digamos|creo que|he dicho)
  answer_links: [un, una, el, la, los, las, "y", en, con, para, a, al, de, del]
  choose: ["[el|la] {ordinal:position} [opción]", "[el|la] [número|opción] {number:position}"]
  last: ["[el] último", "[la] última [opción]"]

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
