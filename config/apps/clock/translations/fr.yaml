name: Horloge

intents:
  time:
    sentences:
      - "quelle heure (est-il|il est) [maintenant]"
      - il est quelle heure
      - "(donne-moi|dis-moi|tu as|as-tu|avez-vous) l'heure"
      - "dis-moi quelle heure il est"
  time_elsewhere:
    sentences:
      - "(quelle heure (est-il|il est)|il est quelle heure|donne-moi l'heure) (à|au|aux|en) <place>"
  date:
    sentences:
      - "(quel jour|quelle date) (sommes-nous|est-on|on est|est-ce|est-il|serons-nous|sera-t-on|était-ce) [{date}]"
      - "(on est|nous sommes|on sera|c'est) (quel jour|le combien|quelle date) [{date}]"
      - "(quelle est|quelle sera|donne-moi|dis-moi) la date [du jour|d'aujourd'hui|[de] {date}]"

classes:
  city: [Berlin, Londres, Los Angeles, Montréal, Moscou, New York, Paris, Pékin, Rome, Sydney, Tokyo]

texts:
  tell the time: donner l'heure
  It's {{ now.time | time }}.: Il est {{ now.time | time }}.
  tell the time somewhere else: donner l'heure ailleurs
  Where?: Où ça ?
  Sorry, I don't know the time in {{ place }}.: "Désolé, je ne connais pas ce lieu : {{ place }}."
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.":
    "{{ there.name }} : il est {{ there.time | time }}{{ [', la veille', '', ', le lendemain'][there.day + 1] }}."
  tell the date: donner la date
  It's {{ now.date | date(weekday=true, year=true) }}.:
    Nous sommes le {{ now.date | date(weekday=true, year=true) }}.
  That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.:
    "{{ 'C’était' if date < now.date else 'Ce sera' }} le {{ date | date(weekday=true, year=true) }}."

snippets:
  place_wording:
    here: [ici]
    articles: [la, le, les, l]
    suffixes: []
    names: {}
