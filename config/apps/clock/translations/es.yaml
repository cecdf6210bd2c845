name: Reloj

intents:
  time:
    sentences:
      - "[dime|sabes] qué (hora es|horas son) [ahora]"
      - "(dime|dame|me dices|me das|tienes) la hora"
  time_elsewhere:
    sentences:
      - "([dime] qué hora es|(dime|dame) la hora) [ahora] (en|de) <place>"
  date:
    sentences:
      - "qué (día|fecha) (es|será|fue) [{date}]"
      - "a (qué día|qué fecha|cuánto|cuántos) estamos [hoy]"
      - "(cuál es|dime|dame) la fecha [[de] {date}]"

classes:
  city: [Berlín, Bogotá, Buenos Aires, Lima, Londres, Madrid, Nueva York, París, Pekín, Roma, Tokio]

texts:
  tell the time: decir la hora
  It's {{ now.time | time }}.: "{{ 'Es la' if now.hour == 1 else 'Son las' }} {{ now.time | time }}."
  tell the time somewhere else: decir la hora de otro lugar
  Where?: "¿Dónde?"
  Sorry, I don't know the time in {{ place }}.: Lo siento, no sé la hora en {{ place }}.
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.":
    "En {{ there.name }}, {{ 'es la' if there.time[:2] == '01' else 'son las' }} {{ there.time | time }}{{ [' de ayer', '', ' de mañana'][there.day + 1] }}."
  tell the date: decir la fecha
  It's {{ now.date | date(weekday=true, year=true) }}.: Hoy es {{ now.date | date(weekday=true, year=true) }}.
  That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.:
    "{{ 'Fue' if date < now.date else 'Será' }} el {{ date | date(weekday=true, year=true) }}."

snippets:
  place_wording:
    here: [aquí]
    articles: [el, la, los]
    suffixes: []
    names: {}
