name: Reloj

intents:
  time:
    sentences:
      - qué hora es
      - "<what_time> [<now>] [aquí]"
    examples: [qué hora tenemos, qué marca el reloj, he perdido la noción del tiempo, dime la hora y los minutos]
  time_elsewhere:
    - "qué hora es en <place>"
    - "<what_time> [<now>] en <place> [<now>]"
    - "(<what_time> de {city:place}|en <place> qué (hora es|horas son) [<now>])"
  date:
    sentences:
      - "qué día es [{date}]"
      - "[<tell>] [en] <which_day> (es|será|fue|era|va a ser|cae|caerá|cayó|estamos|tenemos) [{date}]"
      - "[<tell>] a (qué día|qué fecha|cuánto|cuántos) estamos [hoy]"
      - "([<tell>] (cuál (es|será|fue|era)|qué es)|<tell>) (la fecha|el día [de la semana]) [actual|exacta|completa] [[de|del] {date}]"
      - "([la] fecha (actual|de {date})|{date} <which_day> (es|será|fue|cae))"
      - "([en] qué (año|mes) (es|estamos)|(hoy es|es [hoy]|estamos a) {weekday} [hoy])"
    examples: [cuál es la fecha, en qué día de la semana estamos, se me ha olvidado qué día es]
  when_is: ["[<tell>] cuándo (es|fue|será|cae) {date}"]
  time_later: ["qué hora (será|va a ser|es) (en|dentro de) {duration}"]
  time_earlier: ["qué hora era hace {duration}"]
  date_elsewhere: ["(<which_day> es|cuál es la fecha) [<now>|hoy] en <place>"]
  days_until:
    sentences:
      - "cuántos días faltan para {date}"
      - "<how_long> ((falta[n]|queda[n]|hay) (para|hasta)|(ha|han) pasado desde|hace (de|desde|que fue)) {date}"
      - "<how_long> (hay|van|pasan) (entre {date:start} y|(de|del|desde) {date:start} (a|hasta)) {date}"
    examples: [cuántos días quedan hasta entonces]
  that_day: ["([en] <which_day> (es|será|fue|cae) (eso|ese)|en qué (día [de la semana]) cae)"]
  month_length: ["cuántos días (tiene|trae|hay en) {month}"]
  leap_year: ["(es [un] [año] bisiesto [este año|[el] {1000..2999:year}]|(este año|[el] {1000..2999:year}) es [un] [año] bisiesto)", "cuándo es el próximo [año] bisiesto"]
  week_number: ["([en] qué [número de] semana [del año] (es [esta]|estamos)|cuál es el número de [esta|la] semana)"]
  is_weekend: ["({date} (es|cae en) (fin de semana|[día] laborable)|(es|cae en) (fin de semana|[día] laborable) {date}|cae {date} en fin de semana)"]
  next_holiday:
    sentences: ["(cuándo|cuál) es el (próximo|siguiente) <holiday>"]
    examples: [qué festivo viene ahora]
  is_holiday: ["({date} es <holiday>|es {date} <holiday>|es <holiday> [{date}])"]

rules:
  tell: "(dime|dame|di|me (dices|das|dice|da)|sabes|sabe|muestra|[necesito] saber)"
  now: "(ahora [mismo]|exactamente|en este momento|actualmente)"
  what_time: >-
    ([<tell>] qué (hora (es|tienes|tiene)|horas son)|[<tell> [cuál es]|cuál (es|sería)|tienes|tiene] [la] hora [actual|exacta|local]|<tell> la hora que es)
  which_day: "(qué|cuál) (día [de la semana|del mes]|fecha)"
  how_long: "(cuánto [tiempo]|cuántos días|cuántas (noches|{in_weeks}))"
  holiday: "([día] (festivo|feriado)|[día de] fiesta)"

classes:
  city: [Ámsterdam, Asunción, Atenas, Barcelona, Berlín, Bogotá, Bruselas, Buenos Aires, Caracas, Chicago, Ciudad de México, Dubái, El Cairo,
         Estambul, La Habana, La Paz, Lima, Lisboa, Londres, Los Ángeles, Madrid, Miami, Montevideo, Moscú, Nueva York, París, Pekín, Quito,
         Roma, San Francisco, Santiago, Sídney, Tokio, Toronto, Alemania, Argentina, Australia, Brasil, California, Canadá, Canarias, Chile,
         China, Colombia, España, Francia, India, Inglaterra, Italia, Japón, México, Perú, Venezuela]
  in_weeks: {weeks: [semanas]}
  month:
    phrases:
      - {say: este mes, value: "now.date[:8] ~ '01'"}
      - {say: "el (próximo mes|mes que viene)", value: "add_months(now.date[:8] ~ '01', 1)"}
      - {say: "[el mes de] {month_number:m} [[de] {1000..2999:year}]", value: "make_date(year or now.year, m, 1)"}
  month_number:
    phrases:
      - {say: enero, value: "1"}
      - {say: febrero, value: "2"}
      - {say: marzo, value: "3"}
      - {say: abril, value: "4"}
      - {say: mayo, value: "5"}
      - {say: junio, value: "6"}
      - {say: julio, value: "7"}
      - {say: agosto, value: "8"}
      - {say: septiembre, value: "9"}
      - {say: octubre, value: "10"}
      - {say: noviembre, value: "11"}
      - {say: diciembre, value: "12"}
  weekday: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]

texts:
  tell the time: decir la hora
  It's {{ now.time | time }}.: "{{ 'Es la' if now.hour % 12 == 1 else 'Son las' }} {{ now.time | time }}."
  tell the time after a while: decir qué hora será
  It will be {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.:
    "{{ 'Será la' if then.hour % 12 == 1 else 'Serán las' }} {{ then | time }}{{ ', ' ~ then | day(now) if then.date != now.date }}."
  tell the time a while ago: decir qué hora era
  It was {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.:
    "{{ 'Era la' if then.hour % 12 == 1 else 'Eran las' }} {{ then | time }}{{ ', ' ~ then | day(now) if then.date != now.date }}."
  tell the time somewhere else: decir la hora de otro lugar
  Where?: ¿Dónde?
  Sorry, I don't know the time in {{ place }}.: Lo siento, no sé la hora en {{ place }}.
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.":
    "{{ there | in_place }} {{ 'es la' if there.time[:2] in ['01', '13'] else 'son las' }} {{ there.time | time }}{{ [' del día anterior', '', ' del día siguiente'][there.day + 1] }}."
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.date | date(weekday=true) }}.":
    "{{ there | in_place }} es {{ there.date | date(weekday=true) }}."
  tell the date: decir la fecha
  tell the date somewhere else: decir la fecha de otro lugar
  It's {{ now.date | date(weekday=true, year=true) }}.: Hoy es {{ now.date | date(weekday=true, year=true) }}.
  That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.:
    "{{ 'Fue' if date < now.date else 'Será' }} el {{ date | date(weekday=true, year=true) }}."
  count the days until a date: contar los días hasta una fecha
  Until when?: ¿Hasta cuándo?
  That's {{ 'the same day' if start else 'today' }}.: Es {{ 'el mismo día' if start else 'hoy' }}.
  "{{ whole | weeks_and_days(rest) }} {{ 'until' if days > 0 else 'since' }} {{ date | date }}.":
    "{{ 'Hasta' if days > 0 else 'Desde' }} el {{ date | date }}: {{ whole | weeks_and_days(rest) }}."
  tell the day of the week: decir el día de la semana
  say whether a day is at the weekend: decir si un día cae en fin de semana
  "{{ date | date }} is a {{ date | weekday }}.": El {{ date | date }} es {{ date | weekday }}.
  count the days in a month: contar los días de un mes
  "{{ days_between(month, add_months(month, 1)) }} days.": "{{ days_between(month, add_months(month, 1)) }} días."
  say whether a year is a leap year: decir si un año es bisiesto
  "{{ leap }} is a leap year.": "{{ leap }} es bisiesto."
  "{{ year or now.year }} is not a leap year. The next is {{ leap }}.":
    "{{ year or now.year }} no es bisiesto. El próximo es {{ leap }}."
  tell the number of the week: decir el número de la semana
  It's week {{ week }}.: Estamos en la semana {{ week }}.
  tell the next public holiday: decir el próximo festivo
  I will know the holidays once a country is named in my settings.:
    Sabré los festivos cuando haya un país en mis ajustes.
  The next public holiday is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.:
    El próximo festivo es {{ holiday.name }}, el {{ holiday.date | date(weekday=true) }}.
  say whether a day is a public holiday: decir si un día es festivo
  Yes, {{ holiday.name }}.: Sí, {{ holiday.name }}.
  No. The next after that is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.:
    No. El siguiente es {{ holiday.name }}, el {{ holiday.date | date(weekday=true) }}.

snippets:
  in_place(there): "{{ 'En ' ~ ('la mayor parte de ' if there.most else '') ~ there.name if there.name else 'Aquí' }}"
  weeks_and_days(weeks, days): >-
    {{ [('una semana' if weeks == 1 else weeks ~ ' semanas') if weeks, ('un día' if days == 1 else days ~ ' días') if days] | select | list | all_of }}
  place_wording:
    here: [aquí, acá, casa]
    articles: [el, la, los, las]
    suffixes: []
    names: {Inglaterra: England, Escocia: Scotland, Gales: Wales, Gran Bretaña: Britain, Holanda: Holland, Nueva Delhi: Delhi, Venecia: Venice,
            Florencia: Florence, Nápoles: Naples, Milán: Milan, Ginebra: Geneva, Edimburgo: Edinburgh, Filadelfia: Philadelphia,
            Nueva Orleans: New Orleans, Río de Janeiro: Rio de Janeiro, Hawái: Hawaii, Sevilla: Madrid, Valencia: Madrid, Bilbao: Madrid,
            Zaragoza: Madrid, Málaga: Madrid, Mallorca: Madrid, Medellín: Bogotá, Cali: Bogotá, Quito: Guayaquil, Rosario: Buenos Aires}
