# French. docs/languages.md describes each key.
espeak: fr
decimal_mark: ","

numbers:
  cardinal: [spellout-cardinal-masculine, spellout-cardinal-feminine]
  ordinal: [spellout-ordinal-masculine, spellout-ordinal-feminine]

elided: [l, d, j, m, t, s, c, "n", qu, jusqu]

formats:
  time: H 'heures' m
  full_hour: H 'heures'
  date: d~ MMMM
  date_with_year: d~ MMMM y
  day_suffixes: {one: er}
  with_weekday: "{weekday} {date}"
  near_days: {"-2": avant-hier, "-1": hier, "0": aujourd'hui, "1": demain, "2": après-demain}
  on_weekday: "{weekday}"
  on_date: le {date}
  agreement: {0 heures: minuit, 1 heures: une heure, 1 heure: une heure, 1 minute: une minute, 1 seconde: une seconde}

spellings:
  - [pour cent, pourcent, "%"]
  - [degrés, "°"]
  - [okay, ok]
  - [plaît, plait]
  - [s'il vous plaît, svp]
  - [s'il te plaît, stp]
  # Elision: with these, "de {duration}" also takes "d'une heure".
  - [de, d]
  - [le, l]
  - [la, l]
  - [que, qu]
  - [je, j]
  - [me, m]
  - [te, t]
  - [se, s]
  - [ce, c]
  - [ne, "n"]
  - [jusque, jusqu]

ranges:
  zero_to_nine: {cardinal: 0..9}
  digit_words: {cardinal: 2..9}
  small_words: {cardinal: 1..99}
  ordinal_words: {ordinal: 1..100}
  hour: {cardinal: 0..24, digits: 0..24}
  face_hour: {cardinal: 1..12, digits: 1..12}
  padded_hour: {two_digits: 0..9}
  minute_digits: {two_digits: 0..59}
  below_sixty: {cardinal: 1..59, digits: 1..59}
  day_number: {cardinal: 2..31, digits: 1..31}
  month_digits: {two_digits: 1..12}
  day_digits: {two_digits: 1..31}

rules:
  weeks: semaine[s]
  days: jour[s]
  hours: (heure[s]|h)
  minutes: (minute[s]|min|mn)
  seconds: (seconde[s]|sec)
  half: et demi[e]

classes:
  regional_tens:
    septante: "70"
    huitante: "80"
    nonante: "90"
  small:
    "{small_words}": ""
    "quatre vingt": "80"
    "{regional_tens:t} [{digit_words:n}]": t + (n or 0)
    "{regional_tens:t} et un[e]": t + 1
  hundreds:
    "{small}": ""
    "[{digit_words:h}] cent[s] [{small:n}]": (h or 1) * 100 + (n or 0)
  thousands:
    "{hundreds}": ""
    "[{hundreds:t}] mille [{hundreds:n}]": (t or 1) * 1000 + (n or 0)
  millions:
    "{thousands}": ""
    "{hundreds:m} million[s] [{thousands:n}]": m * 1000000 + (n or 0)
  whole:
    "{millions}": ""
    "zéro": "0"
    "{hundreds:b} milliard[s] [{millions:n}]": b * 1000000000 + (n or 0)
    "{digits:n} {scale:s}": (n * s) | round | int if n > 0 else none
    "{digits:t} {digits:n}": t * 1000 + n if t is integer and 0 < t < 1000 and n is integer and said.n | length == 3 and n >= 0 else none
    "(une|{digit_words:n}) douzaine[s]": (n or 1) * 12
    "une demi douzaine": "6"
  scale:
    mille: "1000"
    million[s]: "1000000"
    milliard[s]: "1000000000"
  decimals:
    "{zero_to_nine:a} [{zero_to_nine:b} [{zero_to_nine:c} [{zero_to_nine:d}]]]": a ~ b ~ c ~ d
    "{hundreds:n}": n | string if n > 9 else none
  amount:
    "{whole}": ""
    "{digits:n}": n if n >= 0 else none
    "{whole:n} virgule {decimals:d}": (n ~ '.' ~ d) | float
  number:
    "{amount}": ""
    "{digits}": ""
    "moins {amount:n}": -n
    "{hundreds:n} <half>": n + 0.5
    "un demi": "0.5"
    "un quart": "0.25"
    "trois quarts": "0.75"

  ordinal:
    "{ordinal_words}": ""
    "second[e]": "2"
    "{digits:n} (er|re|ère|e|ème|eme)": n if n is integer and n > 0 else none

  long_days:
    "{amount:n} <weeks>": n * 604800
    "{amount:n} <days>": n * 86400
    "{below_sixty:n} <days> <half>": n * 86400 + 43200
  long_hours:
    "{amount:n} <hours>": n * 3600
    "{below_sixty:n} <hours> <half>": n * 3600 + 1800
    "{below_sixty:n} <hours> et quart": n * 3600 + 900
    "{below_sixty:n} <hours> trois quarts": n * 3600 + 2700
    "[une] demi[e] heure": "1800"
    "[un] quart d'heure": "900"
    "trois quarts d'heure": "2700"
  long_minutes:
    "{amount:n} <minutes>": n * 60
    "{below_sixty:n} <minutes> <half>": n * 60 + 30
    "[une] demi[e] minute": "30"
  from_minutes:
    "{amount:s} <seconds>": s
    "{long_minutes:m} [[et] {amount:s} <seconds>]": m + (s or 0)
    "{below_sixty:m} <minutes> {below_sixty:s}": m * 60 + s if s >= 10 else none
  from_hours:
    "{from_minutes}": ""
    "{long_hours:h} [[et] {from_minutes:m}]": h + (m or 0)
    "{below_sixty:h} <hours> ({below_sixty:m}|{minute_digits:m})": h * 3600 + m * 60 if m >= 5 else none
  duration:
    "{from_hours:h}": tidy(h)
    "{long_days:d} [[et] {from_hours:h}]": tidy(d + (h or 0))

  offset:
    "{below_sixty:m} [minute[s]]": m
    "{minute_digits}": ""
    "zéro {zero_to_nine}": ""
    "pile": "0"
    "et quart": "15"
    "<half>": "30"
    "trois quarts": "45"
    "moins (le|un) quart|moins quart": "-15"
    "moins {below_sixty:m}": -m if m < 30 else none
  dial:
    "{hour:h} <hours> [{offset:m}]": "[h, m or 0]"
    "{hour:h} {minute_digits:m}": "[h, m]"
    "{digits:n}": dotted_time(said.n)
  day_part:
    "(du|ce|le) matin": "0"
    "(de l'|cet |l')après midi": "12"
    "(du|ce|le) soir": "13"
    "(de la|cette) nuit": "18"
  early_day_part:
    "{day_part}": ""
    matin: "0"
    après midi: "12"
    soir: "13"
  time:
    "{dial:t}": next_time(t[0], t[1], now)
    "{dial:t} {day_part:p}|{early_day_part:p} à {dial:t}": make_time(t[0], t[1], p)
    "{padded_hour:h} (<hours> [{minute_digits:m}]|{minute_digits:m}) [{day_part:p}]": make_time(h, m or 0, p)
    "midi [{offset:m}]": make_time(12, m or 0)
    "minuit [{offset:m}]": make_time(0, m or 0)

  weekday:
    lundi: "0"
    mardi: "1"
    mercredi: "2"
    jeudi: "3"
    vendredi: "4"
    samedi: "5"
    dimanche: "6"
  month:
    janvier: "1"
    février: "2"
    mars: "3"
    avril: "4"
    mai: "5"
    juin: "6"
    juillet: "7"
    août|aout: "8"
    septembre: "9"
    octobre: "10"
    novembre: "11"
    décembre: "12"
  day:
    "{day_number}": ""
    "premier|1 er": "1"
  year:
    "{digits:y}|{thousands:y}": y if y is integer and 1000 <= y <= 2999 else none
    "dix neuf cent[s] [{small:y}]": 1900 + (y or 0)
  day_of_year:
    "[le] {day:d} {month:m}": "[d, m]"
    "[le] jour de l'an": "[1, 1]"
    "Noël": "[25, 12]"
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{day_of_year:d} {year:y}": make_date(y, d[1], d[0])
  count:
    "{hundreds}": ""
    "{digits:n}": n if n is integer and n > 0 else none
  period:
    "{count:n} <days>": "[0, n]"
    "{count:n} <weeks>": "[0, n * 7]"
    "{count:n} mois": "[n, 0]"
    "{count:n} an[s]": "[n * 12, 0]"
  date:
    aujourd'hui: now.date
    demain: add_days(now.date, 1)
    après demain: add_days(now.date, 2)
    hier: add_days(now.date, -1)
    avant hier: add_days(now.date, -2)
    "{weekday:w} [prochain]": next_weekday(now.date, w)
    "ce {weekday:w}": next_weekday(add_days(now.date, -1), w)
    "{weekday:w} dernier": next_weekday(add_days(now.date, -8), w)
    "{weekday:w} de la semaine prochaine": add_days(now.date, 7 - now.weekday + w)
    "dans {period:p}": add_days(add_months(now.date, p[0]), p[1])
    "il y a {period:p}": add_days(add_months(now.date, -p[0]), -p[1])
    "{calendar_date}": ""
    "[le] {weekday:w} {calendar_date:d}": d if weekday_of(d) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "oui|ouais|okay|d'accord|bien sûr|absolument|tout à fait|exactement|volontiers": "true"
    "c'est (ça|exact|correct)|vas y|allez y|je confirme": "true"
  refusal:
    "non|nan|pas (du tout|question|maintenant)|(absolument|surtout|certainement) pas": "false"
    "c'est faux|(ce n'est|c'est) pas ça|bien sûr que non": "false"
  yes_no:
    "{agreement} [{agreement:again}]": ""
    "{refusal} [{refusal:again}]": ""

examples:
  number: cinq
  ordinal: deuxième
  duration: dix minutes
  time: sept heures
  date: demain
  yes_no: oui
  text: quelque chose

phrases:
  time_qualifiers: ["{date}", "(à|vers|avant|après) {time}", "(dans|pendant|il y a) {duration}", la semaine prochaine, plus tard]
  repetition_qualifiers: ["(tous|toutes) les (jours|matins|soirs|heures|semaines|mois|ans|{duration})", "chaque (jour|matin|soir|heure|semaine|mois|année|{date})"]
  exception_qualifiers: [sauf, excepté, à part, mais pas]
  condition_qualifiers: [si, quand, dès que, tant que, avant, après, sans]
  place_qualifiers: ["dans (le|la) (cuisine|salon|chambre|bureau|jardin|garage|couloir|salle de bain)", en haut, en bas, dehors, partout]
  unit_qualifiers: [degrés, pour cent, Fahrenheit, Celsius]
  direction_qualifiers: ["(de|à) {number}"]
  number_qualifiers: ["{2..9999:count}"]
  room_qualifiers: [cuisine, salon, chambre, bureau, jardin, garage, couloir, salle de bain]
  place_openers: [dans]
  clause_openers: [que]
  name_openers: [appelé, nommé]
  and: [et]
  fillers: [euh, heu, hum, ben, bah]
  wake_openers: [hé, dis, okay]
  stop: [stop]
  negations: [non, ne, pas, jamais, aucun, aucune, rien, sans, sauf, ni]
  function_words: [le, la, les, un, une, de, du, des, à, au, mon, ma, mes]
  question_words: [est, que, quel, quelle, quels, quelles, qui, quand, où, comment, combien, pourquoi]
  asides: [vraiment, exactement, dis moi, sais tu]
  joiners: ["et [puis|ensuite|aussi]", puis, ensuite]
  please: [s'il (te|vous) plaît]
  openers:
    - (peux|pourrais|veux) tu
    - (pouvez|pourriez) vous
    - "[est ce que] (tu (peux|pourrais)|vous (pouvez|pourriez))"
    - (okay|alors|bon|hé|dis moi|maintenant|merci de)
  closers: ["merci [beaucoup|bien]", pour moi, maintenant, tout de suite]
  cancel: ["(annule|annuler|annulez) [ça]", (laisse|laissez) tomber, "oublie [ça]", peu importe, stop, arrête]
  declines: [attends, attendez, un instant, pas encore, plus tard, peut être]
  acknowledgements: [okay, d'accord]
  repeat: ["(répète|répéter|répétez) [ça|la question]", pardon, comment, qu'est ce que tu as dit, je n'ai pas entendu]
  help: [que puis je dire, qu'est ce que je peux dire, aide, quels sont les choix]
  unsure: ["je [ne] sais pas", aucune idée, peu importe, ça m'est égal, comme tu veux]
  correction: ["non [j'ai dit|je voulais dire|plutôt]", je voulais dire, j'ai dit, en fait, plutôt]
  undo: ["(annule|annulez) (ça|la dernière action)", (reviens|revenez) en arrière, défais ça]
  restatements: ["[non] (j'ai dit|je voulais dire)"]
  denials: [pas, au lieu de]
  instead: [à la place, plutôt]
  ellipsis: ["et [aussi|maintenant]", "[et] un autre (de|pour)", pareil pour]
  as_well: [aussi]
  again: ["encore [une fois]", recommence]
  more: ["[encore] un peu plus", encore un peu]
  gradual: [plus, moins, monte, baisse, augmente, diminue]
  pronouns: [ça]
  bare_verbs: [reprends, continue]
  articles: [le, la, les, un, une, mon, ma, mes]
  regrets: [laisse tomber, "oublie [ça]", finalement non]
  undo_verbs: [défais]
  cancel_it: [annule le]
  padding: [ah, oh, juste, seulement]
  value_links: [à, de, pour, dans]
  demonstratives: [cela]
  stand_ins: [celui, celle]
  subjects: [je, j'ai, nous, parce que]
  wrong_way: [dans l'autre sens, le contraire]
  answer_openers: [c'est, je (veux|voudrais|prends|vais prendre), j'aimerais, disons]
  answer_links: [un, une, le, la, les, du, de, des, et, dans, avec, pour, à, au, en]
  choose: ["[le|la] {ordinal:position}", "[le|la] [numéro] {number:position}"]
  last: ["[le] dernier", "[la] dernière"]

replies:
  not_understood: Désolé, je n'ai pas compris.
  cancelled: C'est annulé.
  declined: D'accord, je ne fais rien.
  step_not_understood: "Je n'ai pas compris cette étape : {{ command }}."
  gave_up: Laissons cela pour le moment.
  failed: Désolé, cela n'a pas fonctionné.
  cannot_hear: Je ne peux pas écouter dans cette langue tant que son modèle vocal n'est pas installé.
  store_damaged: Je ne peux pas lire mes données, comme les alarmes et les listes, car le fichier est endommagé.
  store_newer: Je ne peux pas lire mes données, comme les alarmes et les listes, car elles viennent d'une version plus récente.
  store_locked: Je ne peux ni lire ni enregistrer les alarmes et les listes pour le moment, car un autre programme les a verrouillées.
  store_unavailable: Je ne peux pas lire mes données, comme les alarmes et les listes. Le disque est peut-être plein ou défectueux.
  store_recovered: Mes données étaient endommagées, j'ai donc repris la dernière bonne copie. Les derniers changements aux alarmes et aux listes manquent peut-être.
  changed_meanwhile: Cela vient d'être modifié ailleurs, je ne l'ai donc pas enregistré. Veuillez redemander.
  not_saved: Désolé, je n'ai pas pu l'enregistrer. Le disque est peut-être plein.
  no_answer: Désolé, le serveur des questions générales n'a pas répondu.
  late_answer: Désolé, le serveur des questions générales met trop de temps.
  broken_answer: Désolé, la suite de la réponse n'est pas arrivée.
  from_room: "De la pièce {{ room }} :"
  from_elsewhere: "D'une autre pièce :"
  nothing_to_repeat: Je n'ai encore rien dit.
  which_belief: "Il me manque une précision : {{ belief }} ?"
  which_plan: "Voulez-vous {{ choices | any_of }} ?"
  which_app: "Voulez-vous dire {{ choices | any_of }} ?"
  which_value: "Voulez-vous dire {{ choices | any_of }} ?"
  confirm_heard: "Avez-vous dit : {{ heard }} ?"
  confirm_meant: "Vouliez-vous dire : {{ sentence }} ?"
  confirm_text: "Je ne peux prendre « {{ words }} » que comme une partie de « {{ text }} ». Est-ce bien cela ?"
  cannot_do: Désolé, je ne sais pas faire cela.
  cannot_help: "Désolé, je ne peux pas vous aider pour {{ subject }}."
  cannot_but: "Désolé, je ne sais pas faire cela, mais je peux {{ name }}."
  cannot_qualify: "Désolé, je ne peux pas le faire avec « {{ words }} »."
  confirm_plan: "Dois-je {{ name }} ?"
  confirm: Vous confirmez ?
  yes_or_no: Dites oui ou non.
  undone: "J'ai annulé : {{ request }}."
  nothing_to_undo: "Il n'y a rien à annuler."
  cannot_undo: "Désolé, je ne peux pas annuler : {{ request }}."
  confirm_undo: "Dois-je annuler : {{ request }} ?"
  confirm_opening: "Cela ouvrirait quelque chose. Dois-je annuler : {{ request }} ?"
  still_working: "Désolé, votre dernière demande est encore en cours."
  cannot_take_back: "Je ne peux pas revenir sur ce que je viens de faire."
  not_taken_back: "Désolé, je n'ai pas pu tout remettre comme avant."
  left_as_it_was: "J'ai tout laissé comme avant."
  left_shut: "Ce que j'ai fermé reste fermé."
  help: "Vous pouvez dire : {{ sentences | any_of }}."
  cards: "{{ titles | all_of }}."
  more_cards: "{{ titles | join(', ') }}, et {{ more }} de plus."
  quick_replies: "Vous pouvez dire {{ titles | any_of }}."
  link: C'est un lien, que je ne peux pas ouvrir ici.
