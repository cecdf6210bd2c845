name: Calendario

intents:
  agenda:
    sentences:
      - "qué tengo {days} en el calendario"
      - "[dime] (qué (tengo|tenemos|hay)|(tengo|tenemos|hay) algo) [<planned>] [{days}] <in_calendar> [{days}]"
      - "[dime] (qué (tengo|tenemos) [yo]|(tengo|tenemos) [yo] algo [que hacer]) (<planned> [{days}]|{days})"
      - "((qué hay|hay algo) <planned> [{days}]|qué (me toca|hago|hacemos|haremos) {days})"
      - "[dime] (qué|cuántos|cuántas) <events> (tengo|tenemos|hay) [<planned>] ([{days}];[<in_calendar>])"
      - "(tengo|tenemos|hay) [yo] (<events>|(algún|alguna|un|una) <event>) [<planned>] ([{days}];[<in_calendar>])"
      - "(<tell>|cuáles son|cuál es) (<calendar>|[todos|todas] [mis|los|las] [próximos|próximas] <events> [<planned>] [<in_calendar>|(de|del) <calendar>]) [{days}]"
      - "([mis] [próximos|próximas] <events> {days}|[mis] (próximos|próximas) <events>|[mi] (agenda|calendario|horario) {days}|mi agenda|(estoy|estamos) (libre[s]|disponible[s]|ocupado[s]|ocupada) {days}|cómo (tengo|está|es|pinta|viene) (el día|mi día|<calendar>) [{days}])"
    examples: [cómo tengo el día, lee los eventos de mi calendario, qué citas hay apuntadas para mañana]
  next:
    sentences:
      - "cuál es mi próxima cita"
      - "[dime] (cuál es|cuándo es|cuándo tengo|a qué hora (es|empieza|tengo)|dime|(háblame|cuéntame) (de|del|sobre)) [mi|el|la|nuestra] (próximo|próxima|siguiente) <event> [<in_calendar>]"
      - "qué (sigue|viene [ahora|después]|es lo (próximo|siguiente)) <in_calendar>"
    examples: [qué cita viene ahora]
  when_is:
    sentences:
      - "<when_is> (mi|nuestro|nuestra) [próximo|próxima] <title>"
      - "<when_is> [el|la] [próximo|próxima] {occasion:title}"
      - "<when_is> [el|la|mi] {occasion} ((con|en) [el|la]|(del|de (mi|la))) {text:title}"
      - "(cuándo (voy|tengo que ir) (al|a la) {occasion:title}|cuándo (está|tengo) <title> <in_calendar>)"
    examples: [cuándo me toca el dentista]
  add:
    sentences:
      - "añade <title> al calendario {date}"
      - "<add> (<when> [<a>] <title> <into>|[<a>] <title> [<when>] <into>|[<a>] <title> <into> <when>|<into> [<a>] <title> [<when>]|<into> <when> [<a>] <title>)"
      - "(agenda[r]|agéndame) ([<a>] <title> <when>|<when> [<a>] <title>)"
      - "(<add>|<plan>) ([un|este] [nuevo] evento [nuevo|de calendario]|una [nueva] cita [nueva]) [<into>] [(llamado|llamada|que se llame) <title>] [<when>] [<into>]"
      - "(<add>|<plan>) un evento (<when> (llamado|que se llame) <title>|(de|para) <title> <when>)"
      - "marca <when> como [<a>] <title>"
      - "(nuevo evento|nueva cita) [<when>]"
    examples: [apunta una cita en mi calendario]
  add_occasion:
    - "(<plan>|<add>) (<when> [<a>] {occasion} {link} {text:detail}|[<a>] {occasion} [{link} {text:detail}] [<when>]|[<a>] {occasion} <when> {link} {text:detail})"

rules:
  calendar: "([mi|el|la|nuestro|nuestra] (calendario|agenda) [[de|del] [la] {calendar}]|mi horario)"
  in_calendar: "en <calendar>"
  into: "(en|a|al) <calendar>"
  when_is: "[dime] (cuándo|a qué hora|[en] qué día) (es|tengo|tenemos|empieza)"
  event: "(evento|cita|reunión|compromiso|plan)"
  events: "(eventos|citas|reuniones|compromisos|planes)"
  planned: "(programado|programada|planeado|previsto|prevista|agendado|agendada|apuntado|apuntada)[s]"
  tell: "(dime|dame [(la|una) lista de]|muestra|enséñame|lee|revisa|comprueba|consulta|mira|abre|busca|(háblame|cuéntame|infórmame) (de|sobre))"
  add: "[necesito] (añade|agrega|apunta|anota|pon|mete[r]|guarda[r]|marca[r]|incluye)"
  plan: "[necesito] (programa|organiza|planifica[r]|crea|fija[r]|haz|agenda[r]|establece|concierta|concertar)"
  a: "(un|una|el|la)"
  when: "([para] {date} [a {time}|{time_of_day:time}]|(a|para) {time} [[de|del|para] {date}]) [(durante|por) {duration}]"

classes:
  occasion: [cita, reunión, fiesta, cumpleaños, aniversario, dentista, médico, veterinario, peluquería, entrenamiento, clase, cena,
             comida, almuerzo, boda, vacaciones, visita, entrega, entrevista, tutoría]
  link: [con, en, de, del, sobre]
  # As in "por la tarde a las cinco", which has its "a" inside.
  time_of_day:
    phrases:
      - {say: "{time}", value: "time if ' a ' in said.time | lower else none"}
  days:
    phrases:
      - {say: "[para|de|del] {date}", value: "{'first': date, 'last': date}"}
      - {say: "[para|de|del] {date} (por|en|a) la {part}", value: "{'first': date, 'last': date, 'part': part}"}
      - {say: "[para|de] esta {part}", value: "{'first': now.date, 'last': now.date, 'part': part}"}
      - say: "[para|de] esta semana"
        value: "{'first': now.date, 'last': add_days(now.date, 6 - now.weekday), 'name': 'this_week'}"
      - say: "[para|de] la (próxima semana|semana (que viene|próxima|que entra))"
        value: "{'first': add_days(now.date, 7 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_week'}"
      - say: "([para|de] (este|el)|del) fin de semana"
        value: >-
          {'first': [now.date, add_days(now.date, 5 - now.weekday)] | max, 'last': add_days(now.date, 6 - now.weekday),
           'name': 'this_weekend'}
      - say: "([para] el|del) (próximo fin de semana|fin de semana que viene)"
        value: "{'first': add_days(now.date, 12 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_weekend'}"
      - say: "([para|de] este|del) mes"
        value: "{'first': now.date, 'last': add_days(add_months(now.date[:8] ~ '01', 1), -1), 'name': 'this_month'}"
  part: {morning: [mañana], afternoon: [tarde], evening: [noche]}

texts:
  read the calendar: leer el calendario
  tell the next event in the calendar: decir el próximo evento
  find an event in the calendar: buscar un evento en el calendario
  add an event to the calendar: añadir un evento al calendario
  I know of no calendar. It may need exposing to Assist in Home Assistant.:
    No conozco ningún calendario. Puede que haya que exponerlo a Assist en Home Assistant.
  I have no calendar. I read Home Assistant's, once its address is in my settings.:
    No tengo calendario. Leeré el de Home Assistant cuando su dirección esté en mis ajustes.
  Sorry, I cannot reach the calendar.: Lo siento, no puedo acceder al calendario.
  Nothing {{ 'more ' if within }}is on the calendar {{ asked | period(now) }}.:
    No hay nada{{ ' más' if within }} en el calendario {{ asked | period(now) }}.
  I could not read {{ result.unread | all_of }}.: No he podido leer {{ result.unread | all_of }}.
  Nothing is on the calendar for the next year.: No hay nada en el calendario en los próximos doce meses.
  "{{ one.summary or 'An event' }} {{ 'is' if one.start >= now.date else 'began' }} {{ one.start | day(now) }}{{ ' at ' ~ one.start | time if not one.all_day }}.":
    "{{ one.summary or 'Un evento' }} {{ 'es' if one.start >= now.date else 'empezó' }} {{ one.start | day(now) }}{{ ' ' ~ one.start | at if not one.all_day }}."
  I can't find {{ name }} on the calendar for the next year.:
    "No encuentro {{ [said.occasion, title] | select | join(': ') }} en el calendario de los próximos doce meses."
  Which event?: ¿Qué evento?
  Sorry, {{ 'that calendar takes no' if calendar else 'none of your calendars takes' }} new events.:
    Lo siento, {{ 'ese calendario no' if calendar else 'ninguno de tus calendarios' }} admite eventos nuevos.
  What is the event called?: ¿Cómo se llama el evento?
  On which day?: ¿Qué día?
  Sorry, that calendar takes no new events.: Lo siento, ese calendario no admite eventos nuevos.
  Which calendar, {{ open | map(attribute='name') | list | any_of }}?:
    "¿En qué calendario: {{ open | map(attribute='name') | list | any_of }}?"
  Sorry, the calendar did not take that event.: Lo siento, el calendario no ha aceptado el evento.
  "{{ 'Added to ' ~ chosen.name if added else chosen.name ~ ' already has it' }}: {{ event.summary }}, {{ event.start | when(now) }}.":
    "{{ 'Añadido a' if added else 'Ya estaba en' }} {{ chosen.name }}: {{ event.summary }}, {{ event.start | when(now) }}."
  Add {{ event.summary }} to {{ chosen.name }}, {{ event.start | when(now) }}?:
    ¿Añado {{ event.summary }} a {{ chosen.name }}, {{ event.start | when(now) }}?

snippets:
  period(days, now): >-
    {{ {'this_week': 'esta semana', 'next_week': 'la próxima semana', 'this_weekend': 'este fin de semana',
        'next_weekend': 'el próximo fin de semana', 'this_month': 'este mes'}[days.name] or days.first | day(now) }}
    {{ {'morning': 'por la mañana', 'afternoon': 'por la tarde', 'evening': 'por la noche'}[days.part] }}
  at(moment): "a {{ 'la' if (moment | time).startswith('una') else 'las' }} {{ moment | time }}"
  when(start, now): "{{ start | day(now) }}{{ ' ' ~ start | at if 'T' in start }}"
  events_in_words: >-
    Tienes {{ found | length ~ ' eventos' if found | length > 1 else 'un evento' }} {{ asked | period(now) }}.
    {% for one in found[:8] %}{{ one.summary or 'Un evento' }}
    {%- if asked.name and one.start >= asked.first %} {{ one.start | day(now) }}{% endif %}
    {%- if one.all_day %}, todo el día{% elif one.start >= asked.first %} {{ one.start | at }}
    {%- else %}, hasta {{ one.end | day(now) }} {{ one.end | at }}{% endif %}. {% endfor %}
    {% if found | length > 8 %}Y {{ found | length - 8 }} más.{% endif %}
  unwritten: [cita, reunión, visita]
