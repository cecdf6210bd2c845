name: Horloge

intents:
  time:
    sentences:
      - quelle heure est-il
      - "<what_time> [<now>] [ici]"
    examples: [tu as l'heure, qu'indique l'horloge, j'ai perdu la notion du temps, donne-moi l'heure exacte]
  time_elsewhere:
    - "quelle heure est-il à <place>"
    - "<what_time> [<now>] <in> <place> [<now>]"
    - "[<tell>|quelle est] l'heure [actuelle|locale] (de|du) [la ville de] {city:place}"
    - "<in> {city:place} <what_time>"
  date:
    sentences:
      - "quel jour sommes-nous [{date}]"
      - "<which_day> (sommes nous|est on|on est|est ce|est il|c'est|nous sommes|serons nous|sera t on|on sera|sera ce|était ce|étions nous|on était) [{date}|<now>]"
      - "[{date}] (on est|nous sommes|on sera|nous serons|on était|c'est|c'était|ce sera|ça tombe) (<which_day>|le combien)"
      - "(on est|nous sommes|on sera|nous serons|on était|c'est|c'était|ce sera) (<which_day>|le combien) ({date}|<now>)"
      - "(<which_day> (est|sera|était|tombe|tombera|tombait) {date}|{date} (tombe|tombera|est|sera) <which_day>|à <which_day> correspond {date})"
      - "[<tell>|quelle (est|sera|était)|c'est quoi] (la date|le jour) [du jour|actuel[le]|exacte|[de] {date}]"
      - "(date [du jour|[de] {date}]|le combien (sommes nous|est on|on est) [{date}]|<tell> <which_day> (on est|nous sommes|c'est|il est) [{date}])"
      - "([en] (quelle année|quel mois) (sommes nous|est on|on est|est ce)|(on est|nous sommes) en (quelle année|quel mois))"
      - "[est ce que] {date} (est|tombe) [il|t il|ce] [bien] un {weekday}"
      - "(sommes nous|est on|est ce qu'on est|on est bien) [un] {weekday} [aujourd'hui]"
    examples: [quelle est la date, quel jour de la semaine sommes-nous, j'ai oublié quel jour on est]
  when_is: ["((quand (est|tombe|sera|était)|c'est quand|quand est ce) {date}|{date} (c'est|tombe) quand)"]
  time_later: ["(quelle heure (sera t il|il sera)|il sera quelle heure) dans {duration}"]
  time_earlier: ["(quelle heure (était il|il était)|il était quelle heure) il y a {duration}"]
  date_elsewhere: ["(<which_day> (est il|est on|est ce|sommes nous)|quelle est la date [actuelle]|(on est|c'est) <which_day>) [<now>|aujourd'hui] <in> <place>"]
  days_until:
    sentences:
      - "combien de jours reste-t-il avant {date}"
      - "(combien de <units> [reste t il|il reste|y a t il|encore]|(il reste|encore) combien de <units>) (avant|jusqu'à|jusqu'au|d'ici|depuis) {date}"
      - "(dans combien de <units> (est|sera|c'est|est ce|tombe) {date}|{date} (c'est|est) dans combien de <units>|c'est dans combien de <units> {date})"
      - "combien de <units> (se sont écoulé[e]s|ont passé) depuis {date}"
      - "combien de <units> [y a t il|il y a] (entre {date:start} et|(de|du) {date:start} (à|au)) {date}"
    examples: [combien de jours faut-il encore attendre]
  that_day: ["((c'est|c'était|ce sera|ça tombe) quel jour [de la semaine]|quel jour [de la semaine] (est ce|ça tombe|était ce))"]
  month_length: ["(combien de jours [y a t il|il y a|a|compte]|il y a combien de jours) [en|dans|au] [le] [mois de] {month}"]
  leap_year:
    - "[est ce que] (cette année|[l'année] {1000..2999:year}) (est|sera|était) [elle] [une année] bissextile"
    - "((sommes nous|est on) [dans|en] [une]|est ce une|[quand est|quelle est|c'est quand] la prochaine) année bissextile"
  week_number: ["([en] quelle semaine (sommes nous|est on|on est)|(on est|nous sommes) [en] quelle semaine|quel est le numéro de (la|cette) semaine)"]
  is_weekend: ["[est ce que] {date} (est|tombe|c'est) [il|t il|ce] (un|le|en) (week-end|semaine|jour ouvré)"]
  next_holiday:
    sentences: ["(quand (est|tombe)|quel est|c'est (quand|quoi)) le prochain [jour] férié"]
    examples: [quel jour férié arrive bientôt]
  is_holiday:
    - "[est ce que] {date} (est [il|ce]|c'est|sera [t il]) [un jour] férié"
    - "(est ce [que c'est]|c'est) [un jour] férié {date}"

rules:
  tell: "((donne|donnez|dis|dites|indique|indiquez|rappelle|montre|montrez) [moi|nous]|affiche[r|z]|vérifie[r|z]|me (dire|donner|indiquer)|(tu sais|sais tu|savez vous)|savoir|connaître|avoir)"
  now: "(maintenant|actuellement|en ce moment|exactement|là|à présent)"
  in: "(à|au|aux|en|dans)"
  what_time: >-
    (quelle heure [est il|il est|est ce|c'est|est ce qu'il est]|(il est|c'est) quelle heure|<tell> quelle heure (il est|est il)
    |[<tell>|quelle est|c'est quoi|tu as|t'as|as tu|avez vous|vous avez] l'heure [actuelle|exacte|locale|qu'il est] [<now>]|heure (actuelle|exacte|locale))
  which_day: "(quel jour [de la semaine|du mois]|quelle date)"
  units: "(jours|dodos|temps|{in_weeks})"

classes:
  city: [Alger, Amsterdam, Athènes, Bangkok, Berlin, Bruxelles, Buenos Aires, Casablanca, Chicago, Dakar, Dubaï, Genève, Hong Kong, Istanbul,
         Lisbonne, Londres, Los Angeles, Madrid, Montréal, Moscou, New York, Paris, Pékin, Rome, San Francisco, Shanghai, Singapour, Sydney,
         Tokyo, Toronto, Tunis, Allemagne, Angleterre, Australie, Brésil, Californie, Canada, Chine, Espagne, Guadeloupe, Inde, Italie, Japon,
         Maroc, Martinique, Mexique, Québec, Réunion, Thaïlande]
  in_weeks: {weeks: [semaines]}
  month:
    phrases:
      - {say: "ce mois [ci]", value: "now.date[:8] ~ '01'"}
      - {say: mois prochain, value: "add_months(now.date[:8] ~ '01', 1)"}
      - {say: "{month_number:m} [{1000..2999:year}]", value: "make_date(year or now.year, m, 1)"}
  month_number:
    phrases:
      - {say: janvier, value: "1"}
      - {say: février, value: "2"}
      - {say: mars, value: "3"}
      - {say: avril, value: "4"}
      - {say: mai, value: "5"}
      - {say: juin, value: "6"}
      - {say: juillet, value: "7"}
      - {say: (août|aout), value: "8"}
      - {say: septembre, value: "9"}
      - {say: octobre, value: "10"}
      - {say: novembre, value: "11"}
      - {say: décembre, value: "12"}
  weekday: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]

texts:
  tell the time: donner l'heure
  It's {{ now.time | time }}.: Il est {{ now.time | time }}.
  tell the time after a while: donner l'heure qu'il sera
  It will be {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.:
    Il sera {{ then | time }}{{ ', ' ~ then | day(now) if then.date != now.date }}.
  tell the time a while ago: donner l'heure qu'il était
  It was {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.:
    Il était {{ then | time }}{{ ', ' ~ then | day(now) if then.date != now.date }}.
  tell the time somewhere else: donner l'heure ailleurs
  Where?: Où ça ?
  Sorry, I don't know the time in {{ place }}.: "Désolé, je ne connais pas ce lieu : {{ place }}."
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.":
    "{{ there | in_place }} il est {{ there.time | time }}{{ [', la veille', '', ', le lendemain'][there.day + 1] }}."
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.date | date(weekday=true) }}.":
    "{{ there | in_place }} c'est le {{ there.date | date(weekday=true) }}."
  tell the date: donner la date
  tell the date somewhere else: donner la date ailleurs
  It's {{ now.date | date(weekday=true, year=true) }}.:
    Nous sommes le {{ now.date | date(weekday=true, year=true) }}.
  That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.:
    "{{ \"C'était\" if date < now.date else 'Ce sera' }} le {{ date | date(weekday=true, year=true) }}."
  count the days until a date: compter les jours jusqu'à une date
  Until when?: Jusqu'à quand ?
  That's {{ 'the same day' if start else 'today' }}.: C'est {{ 'le même jour' if start else "aujourd'hui" }}.
  "{{ whole | weeks_and_days(rest) }} {{ 'until' if days > 0 else 'since' }} {{ date | date }}.":
    "{{ whole | weeks_and_days(rest) }} {{ \"jusqu'au\" if days > 0 else 'depuis le' }} {{ date | date }}."
  tell the day of the week: donner le jour de la semaine
  say whether a day is at the weekend: dire si un jour tombe un week-end
  "{{ date | date }} is a {{ date | weekday }}.": Le {{ date | date }} est un {{ date | weekday }}.
  count the days in a month: compter les jours d'un mois
  "{{ days_between(month, add_months(month, 1)) }} days.": "{{ days_between(month, add_months(month, 1)) }} jours."
  say whether a year is a leap year: dire si une année est bissextile
  "{{ leap }} is a leap year.": "{{ leap }} est une année bissextile."
  "{{ year or now.year }} is not a leap year. The next is {{ leap }}.":
    "{{ year or now.year }} n'est pas une année bissextile. La prochaine est {{ leap }}."
  tell the number of the week: donner le numéro de la semaine
  It's week {{ week }}.: Nous sommes en semaine {{ week }}.
  tell the next public holiday: donner le prochain jour férié
  I will know the holidays once a country is named in my settings.:
    Je connaîtrai les jours fériés quand un pays sera indiqué dans mes réglages.
  The next public holiday is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.:
    "Le prochain jour férié est le {{ holiday.date | date(weekday=true) }} : {{ holiday.name }}."
  say whether a day is a public holiday: dire si un jour est férié
  Yes, {{ holiday.name }}.: "Oui : {{ holiday.name }}."
  No. The next after that is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.:
    "Non. Le jour férié suivant est le {{ holiday.date | date(weekday=true) }} : {{ holiday.name }}."

snippets:
  # The name stands alone, as "à", "en" or "au" depends on what kind of place it is.
  in_place(there): "{{ there.name ~ (', en grande partie' if there.most else '') ~ ' :' if there.name else 'Ici,' }}"
  weeks_and_days(weeks, days): >-
    {{ [('une semaine' if weeks == 1 else weeks ~ ' semaines') if weeks, ('un jour' if days == 1 else days ~ ' jours') if days] | select | list | all_of }}
  place_wording:
    here: [ici, chez moi, la maison]
    articles: [la, le, les, l]
    suffixes: []
    names: {Californie: California, Floride: Florida, Angleterre: England, Écosse: Scotland, Grande-Bretagne: Britain, Amérique: New York,
            Québec: Montreal, Venise: Venice, Barcelone: Madrid, Genève: Zurich, Lausanne: Zurich, Liège: Brussels, Lyon: Paris,
            Marseille: Paris, Toulouse: Paris, Bordeaux: Paris, Lille: Paris, Nantes: Paris, Strasbourg: Paris, Marrakech: Marrakesh,
            La Mecque: Mecca, Saint-Pétersbourg: St Petersburg}
