name: Agenda

intents:
  agenda:
    sentences:
      - "qu'est-ce que j'ai {days} dans mon agenda"
      - "<what_have> [de (prévu|programmé)] ([{days}] <in_calendar>|<in_calendar> {days})"
      - "(<what_have> (de (prévu|programmé)|prévu|au programme) [{days}]|(qu'ai je|qu'est ce que j'ai|j'ai quoi|qu'est ce qui est prévu|qu'est ce (que je fais|qu'on fait)) {days})"
      - "(quel[le]s|combien de) <events> (ai je|j'ai|est ce que j'ai|avons nous|y a t il|sont) [[de] <planned>] [{days}] [<in_calendar>] [{days}]"
      - "(ai je|[est ce que] j'ai|avons nous|est ce qu'on a) (quelque chose|des <events>|[un|une] <event>) [[de] <planned>] [<in_calendar>] [{days}]"
      - "(à quelle heure|quand) (ai je|est ce que j'ai) [un|une|mon|ma] <event> {days}"
      - "(y a t il|est ce qu'il y a) (quelque chose|des <events>|(un|une) <event>) ([[de] <planned>] <in_calendar> [{days}]|[de] <planned> {days})"
      - "[<show>|quel[le][s] (est|sont)|c'est quoi|que dit] (<calendar>|mon (programme|planning|emploi du temps)|[tous|toutes] (mes|nos) [prochain[e]s] <events> [<planned>] [<in_calendar>]|[tous|toutes] les <events> (<planned>|<in_calendar>|de <calendar>)) [{days}]"
      - "((suis je|est ce que je suis|sommes nous) (libre|disponible|occupé[e]|pris[e])[s] {days}|(quel est|c'est quoi) le programme [{days}]|à quoi ressemble (ma journée|<calendar>) [{days}])"
    examples: [comment se présente ma journée, lis les rendez-vous de mon agenda, quels rendez-vous sont notés pour demain]
  next:
    sentences:
      - "quel est mon prochain rendez-vous"
      - "(quel[le] est|c'est quoi|<when_is>) (mon|ma|le|la|notre) prochain[e] <event> [<in_calendar>|de <calendar>]"
      - "<what_have> (ensuite|après) <in_calendar>"
    examples: [quel rendez-vous vient ensuite]
  when_is:
    sentences:
      - "<when_is> (mon|ma|mes|notre|nos) [prochain[e]] <title>"
      - "<when_is> [le|la|mon|ma|notre] [prochain[e]] {occasion} [(de|du|chez|avec) [le|la] {text:title}]"
      - "((quand|à quelle heure) (dois je aller|est ce que je vais) chez [le|la] {occasion:title}|<when_is> <title> <in_calendar>)"
    examples: [quand est-ce que je vois le dentiste]
  add:
    sentences:
      - "ajoute <title> à mon agenda {date}"
      - "<add> (<when> [<a>] <title> <into>|[<a>] <title> [<when>] <into>|[<a>] <title> <into> <when>|<into> [<a>] <title> [<when>]|<into> <when> [<a>] <title>)"
      - "(<add>|<plan>) (un|une) [nouveau|nouvel[le]] (rendez vous|événement|entrée) ([<into>];[((appelé|nommé|intitulé)[e]|pour [<a>]) <title>];[<when>])"
      - "(nouveau rendez vous|nouvel événement)"
    examples: [ajoute un rendez-vous à mon agenda]
  add_occasion:
    - "<book> (<when> <an_occasion> {link} {text:detail}|<an_occasion> [{link} {text:detail}] <when>|<an_occasion> <when> {link} {text:detail})"
    - "<book> <an_occasion> {link} {text:detail}"

rules:
  calendar: "[mon|notre|le|l'] (agenda|calendrier) [[de|du] {calendar}]"
  in_calendar: "(dans|sur|à|au) <calendar>"
  into: "(à|au|dans|sur) <calendar>"
  what_have: "(qu'y a t il|qu'ai je|qu'avons nous|qu'est ce (qu'il y a|que j'ai|qu'on a)|(j'ai|on a|il y a) quoi)"
  when_is: "((quand|à quelle heure|quel jour) (est|sera|a lieu|aura lieu|commence[ra]|ai je|est prévu[e])|c'est quand|dans combien de temps est)"
  event: "(rendez vous|rdv|réunion|événement)"
  events: "(rendez vous|rdv|réunions|événements|évènements|plans|projets)"
  planned: "((prévu|programmé|noté)[e][s]|à venir)"
  show: "((lis|lire|lisez|montre[r|z]|donne[r|z]|dis|dites) [moi]|me (lire|montrer|donner|dire)|affiche[r|z]|ouvre|ouvrir|vérifie[r|z]|consulte[r|z]|liste[r|z]|énumère|énumére(r|z)|voir)"
  add: "(ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscri(s|re|vez)|marque[r|z]|enregistre[r|z]) [moi]"
  plan: "(crée[r|z]|planifie[r|z]|programme[r|z]|prévois|prévoir|prévoyez|fixe[r|z]|organise[r|z]) [moi]"
  a: "(un|une|le|la|l')"
  book: "(<plan>|ajoute[r|z]|note[r|z]|marque[r|z])"
  an_occasion: "[<a>|mon|ma|notre] {occasion}"
  when: "([pour] {date} [[à] {time}]|à {time} [{date}]) [pendant {duration}]"

classes:
  occasion: [rendez-vous, réunion, fête, soirée, anniversaire, dentiste, médecin, docteur, vétérinaire, coiffeur, entraînement, cours,
             dîner, déjeuner, mariage, vacances, visite, livraison, entretien]
  link: [avec, chez, de, du, sur, au, pour]
  days:
    phrases:
      - {say: "[pour|de|du] {date}", value: "{'first': date, 'last': date}"}
      - {say: "(du jour|de la journée)", value: "{'first': now.date, 'last': now.date}"}
      - {say: "[pour|de|du] {date} {part}", value: "{'first': date, 'last': date, 'part': part}"}
      - {say: "[pour|de] (ce|cet|cette) {part}", value: "{'first': now.date, 'last': now.date, 'part': part}"}
      - say: "([pour|de] cette|(pour|de) la) semaine"
        value: "{'first': now.date, 'last': add_days(now.date, 6 - now.weekday), 'name': 'this_week'}"
      - say: "[pour|de] la semaine prochaine"
        value: "{'first': add_days(now.date, 7 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_week'}"
      - say: "([pour|de] ce|[pour] le|du) week-end"
        value: >-
          {'first': [now.date, add_days(now.date, 5 - now.weekday)] | max, 'last': add_days(now.date, 6 - now.weekday),
           'name': 'this_weekend'}
      - say: "([pour] le|du) week-end prochain"
        value: "{'first': add_days(now.date, 12 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_weekend'}"
      - say: "([pour|de] ce mois [ci]|du mois)"
        value: "{'first': now.date, 'last': add_days(add_months(now.date[:8] ~ '01', 1), -1), 'name': 'this_month'}"
  part: {morning: [matin], afternoon: [après-midi], evening: [soir]}

texts:
  read the calendar: lire l'agenda
  tell the next event in the calendar: donner le prochain rendez-vous
  find an event in the calendar: chercher un rendez-vous
  add an event to the calendar: ajouter un rendez-vous à l'agenda
  I know of no calendar. It may need exposing to Assist in Home Assistant.:
    Je ne connais aucun agenda. Il faut peut-être l'exposer à Assist dans Home Assistant.
  I have no calendar. I read Home Assistant's, once its address is in my settings.:
    Je n'ai pas d'agenda. Je lirai celui de Home Assistant quand son adresse sera dans mes réglages.
  Sorry, I cannot reach the calendar.: Désolé, je n'arrive pas à accéder à l'agenda.
  Nothing {{ 'more ' if within }}is on the calendar {{ asked | period(now) }}.:
    Il n'y a {{ 'plus ' if within }}rien à l'agenda {{ asked | period(now) }}.
  I could not read {{ result.unread | all_of }}.: Je n'ai pas pu lire {{ result.unread | all_of }}.
  Nothing is on the calendar for the next year.: Il n'y a rien à l'agenda pour les douze prochains mois.
  "{{ one.summary or 'An event' }} {{ 'is' if one.start >= now.date else 'began' }} {{ one.start | day(now) }}{{ ' at ' ~ one.start | time if not one.all_day }}.":
    "{{ one.summary or 'Un événement' }}{{ \", c'est\" if one.start >= now.date else ' a commencé' }} {{ one.start | day(now) }}{{ ' à ' ~ one.start | time if not one.all_day }}."
  I can't find {{ name }} on the calendar for the next year.:
    Je ne trouve pas {{ name }} à l'agenda pour les douze prochains mois.
  Which event?: Quel événement ?
  Sorry, {{ 'that calendar takes no' if calendar else 'none of your calendars takes' }} new events.:
    Désolé, {{ "cet agenda n'accepte pas" if calendar else "aucun de vos agendas n'accepte" }} de nouveaux événements.
  What is the event called?: Comment s'appelle l'événement ?
  On which day?: Quel jour ?
  Sorry, that calendar takes no new events.: Désolé, cet agenda n'accepte pas de nouveaux événements.
  Which calendar, {{ open | map(attribute='name') | list | any_of }}?:
    "Quel agenda : {{ open | map(attribute='name') | list | any_of }} ?"
  Sorry, the calendar did not take that event.: Désolé, l'agenda n'a pas accepté cet événement.
  "{{ 'Added to ' ~ chosen.name if added else chosen.name ~ ' already has it' }}: {{ event.summary }}, {{ event.start | when(now) }}.":
    "C'est {{ 'noté' if added else 'déjà' }} dans l'agenda {{ chosen.name }} : {{ event.summary }}, {{ event.start | when(now) }}."
  Add {{ event.summary }} to {{ chosen.name }}, {{ event.start | when(now) }}?:
    Dois-je ajouter {{ event.summary }} à l'agenda {{ chosen.name }}, {{ event.start | when(now) }} ?

snippets:
  period(days, now): >-
    {% set part = {'morning': 'matin', 'afternoon': 'après-midi', 'evening': 'soir'}[days.part] %}
    {% if part and days.first == now.date %}{{ 'cet' if days.part == 'afternoon' else 'ce' }}{% else %}
    {{ {'this_week': 'cette semaine', 'next_week': 'la semaine prochaine', 'this_weekend': 'ce week-end',
        'next_weekend': 'le week-end prochain', 'this_month': 'ce mois-ci'}[days.name] or days.first | day(now) }}{% endif %}
    {{ part }}
  when(start, now): "{{ start | day(now) }}{{ ' à ' ~ start | time if 'T' in start }}"
  events_in_words: >-
    Vous avez {{ found | length ~ ' événements' if found | length > 1 else 'un événement' }} {{ asked | period(now) }}.
    {% for one in found[:8] %}{{ one.summary or 'Un événement' }}
    {%- if asked.name and one.start >= asked.first %} {{ one.start | day(now) }}{% endif %}
    {%- if one.all_day %}, toute la journée{% elif one.start >= asked.first %} à {{ one.start | time }}
    {%- else %}, qui se termine {{ one.end | day(now) }} à {{ one.end | time }}{% endif %}. {% endfor %}
    {% if found | length > 8 %}Et {{ found | length - 8 }} de plus.{% endif %}
  unwritten: [rendez-vous, réunion, visite]
