# French. docs/languages.md describes each key.
espeak: fr
decimal_mark: ","

numbers:
  cardinal: [spellout-cardinal-masculine, spellout-cardinal-feminine]
  ordinal: [spellout-ordinal-masculine, spellout-ordinal-feminine]

elided: [l, d, j, m, t, s, c, "n", qu, jusqu, lorsqu]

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
  - [week-end, weekend]
  - [am, a m]
  - [pm, p m]
  - [événement, évènement]
  - [oeufs, œufs]
  - [oeuf, œuf]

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
  nth: {ordinal: 1..4}
  month_digits: {two_digits: 1..12}
  day_digits: {two_digits: 1..31}

rules:
  weeks: semaine[s]
  days: jour[s]
  hours: (heure[s]|h)
  minutes: (minute[s]|min|mn)
  seconds: (seconde[s]|sec)
  half: et demi[e]
  this_year: "[de] cette année"
  next_year: "[de] (l'année prochaine|l'an prochain)"
  room: (cuisine|salon|séjour|chambre|bureau|jardin|garage|couloir|entrée|cave|grenier|terrasse|balcon|voiture|toilettes|salle (de bain[s]|à manger))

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
    "un tiers": 1 / 3
    "deux tiers": 2 / 3
    "trois quarts": "0.75"

  ordinal:
    "{ordinal_words}": ""
    "second[e]": "2"
    "{digits:n} (er|re|ère|e|ème|eme)": n if n is integer and n > 0 else none

  about:
    dizaine: "10"
    douzaine: "12"
    quinzaine: "15"
    vingtaine: "20"
    trentaine: "30"
    quarantaine: "40"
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
    "[un [petit]] quart d'heure": "900"
    "trois quarts d'heure": "2700"
  long_minutes:
    "{amount:n} <minutes>": n * 60
    "une {about:n} de minutes": n * 60
    "{below_sixty:n} <minutes> <half>": n * 60 + 30
    "[une] demi[e] minute": "30"
  from_minutes:
    "{amount:s} <seconds>": s
    "{long_minutes:m} [[et] {amount:s} <seconds>]": m + (s or 0)
    "{below_sixty:m} <minutes> {below_sixty:s}": m * 60 + s if s >= 10 else none
    "({below_sixty:m}|{minute_digits:m}) <minutes> {minute_digits:s}": m * 60 + s
  from_hours:
    "{from_minutes}": ""
    "{long_hours:h} [[et] {from_minutes:m}]": h + (m or 0)
    "{below_sixty:h} <hours> {below_sixty:m}": h * 3600 + m * 60 if m >= 5 else none
    # As a clock is written: "02h16", "1h05", "0h30".
    "({hour:h}|{padded_hour:h}) <hours> {minute_digits:m}": h * 3600 + m * 60
    "{below_sixty:h} <hours> moins (le|un) quart": h * 3600 - 900
  duration:
    "{from_hours:h}": tidy(h)
    "{long_days:d} [[et] {from_hours:h}]": tidy(d + (h or 0))

  offset:
    "{below_sixty:m} [minute[s]]|et {below_sixty:m} minute[s]": m
    "{minute_digits}": ""
    "zéro {zero_to_nine}": ""
    "pile|précise[s]": "0"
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
    "(du|ce|le|au) (matin|mat)|dans la matinée|am": "0"
    "(de l'|dans l'|cet |cette |l')(après midi|aprèm)|pm": "12"
    "(du|ce|le|au) soir|(dans la|en) soirée": "13"
    "(de la|cette) nuit": "18"
  early_day_part:
    "{day_part}": ""
    matin: "0"
    après midi: "12"
    soir: "13"
  time:
    "{dial:t}": next_time(t[0], t[1], now)
    "{dial:t} {day_part:p}|{early_day_part:p} [à|vers] {dial:t}": make_time(t[0], t[1], p)
    "{face_hour:h} {day_part:p}": make_time(h, 0, p) if said.p | lower | first in 'ap' or said.p | lower | split | first == 'du' else none
    "{early_day_part:q} à {dial:t} {day_part:p}": make_time(t[0], t[1], p) if make_time(t[0], t[1], p) == make_time(t[0], t[1], q) else none
    "{padded_hour:h} (<hours> [{minute_digits:m}]|{minute_digits:m}) [{day_part:p}]": make_time(h, m or 0, p)
    "[ce] midi [{offset:m}]": make_time(12, m or 0)
    "[ce soir à] minuit [{offset:m}]": make_time(0, m or 0)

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
    "le {day:d} / {month_digits:m}": "[d, m]"
    "[le] (jour de l'an|nouvel an)": "[1, 1]"
    "[l']Épiphanie": "[6, 1]"
    "[la] Chandeleur": "[2, 2]"
    "[la] Saint Valentin": "[14, 2]"
    "[la] fête du Travail": "[1, 5]"
    "[la] fête de la musique": "[21, 6]"
    "[la] Saint Jean": "[24, 6]"
    "[la] fête nationale": "{'BE': [21, 7], 'CH': [1, 8], 'LU': [23, 6], 'CA': [24, 6]}[(holiday_country(now) or '')[:2]] or [14, 7]"
    "[l']Assomption": "[15, 8]"
    "Halloween": "[31, 10]"
    "[la] Toussaint": "[1, 11]"
    "[l']Armistice": "[11, 11]"
    "[la] Saint Nicolas": "[6, 12]"
    "([le] réveillon|[la] veille) de Noël": "[24, 12]"
    "[[le] jour de] Noël": "[25, 12]"
    "[la] Saint Sylvestre|[le] réveillon du (nouvel an|jour de l'an)": "[31, 12]"
  # A day that moves from year to year, as `feast_date` takes it.
  feast:
    "[le] mardi gras": "-47"
    "[le] mercredi des Cendres": "-46"
    "[le] dimanche des Rameaux|les Rameaux": "-7"
    "[le] jeudi saint": "-3"
    "[le] vendredi saint": "-2"
    "[[le] (dimanche|jour) de] Pâques": "0"
    "[le] lundi de Pâques": "1"
    "[[le] jeudi de] l'Ascension": "39"
    "[la] Pentecôte": "49"
    "[le] lundi de [la] Pentecôte": "50"
    "[la] fête des grands mères": "[3, 1, 6]"
    "[la] fête des mères": "[5, 8, 6] if (holiday_country(now) or '')[:2] in ['BE', 'CH', 'CA'] else [5, 25, 6, 49]"
    "[la] fête des pères": "{'BE': [6, 8, 6], 'CH': [6, 1, 6]}[(holiday_country(now) or '')[:2]] or [6, 15, 6]"
  # The first day of a month.
  whole_month:
    "du mois|de ce mois [ci]": make_date(now.year, now.month, 1)
    "du mois prochain": add_months(make_date(now.year, now.month, 1), 1)
    "[[du mois] de] {month:m}": make_date(now.year + (1 if m < now.month else 0), m, 1)
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{day_of_year:d} ([en] {year:y}|<this_year>)": make_date(y or now.year, d[1], d[0])
    "{day_of_year:d} <next_year>": make_date(now.year + 1, d[1], d[0])
    "le {day:d} [du mois|de ce mois [ci]]": next_date(now.date, d)
    "le {day:d} du mois prochain": next_date(add_months(make_date(now.year, now.month, 1), 1), d)
    "{feast:f}": feast_date(f, now)
    "{feast:f} ([en] {year:y}|<this_year>)": feast_date(f, now, y or now.year)
    "{feast:f} <next_year>": feast_date(f, now, now.year + 1)
    "[le] début {whole_month:m}": m if m >= now.date else add_months(m, 1 if said.m | lower | split | last in ['mois', 'mois-ci'] else 12)
    "([la] fin|[le] dernier jour) {whole_month:m}": add_days(add_months(m, 1), -1)
    "le {nth:n} {weekday:w} {whole_month:m}": add_days(next_weekday(add_days(m, -1), w), 7 * n - 7)
    "le dernier {weekday:w} {whole_month:m}": add_days(next_weekday(add_days(add_months(m, 1), -1), w), -7)
  count:
    "{hundreds}": ""
    "{digits:n}": n if n is integer and n > 0 else none
  # Months and days.
  period:
    "{count:n} <days>": "[0, n]"
    "{count:n} <weeks>": "[0, n * 7]"
    "{count:n} mois": "[n, 0]"
    "{count:n} (an[s]|année[s])": "[n * 12, 0]"
  # What another day is counted from.
  landmark:
    "{calendar_date}": ""
    "{weekday:w} [prochain]": next_weekday(now.date, w)
    demain: add_days(now.date, 1)
  date:
    aujourd'hui: now.date
    demain: add_days(now.date, 1)
    après demain: add_days(now.date, 2)
    hier: add_days(now.date, -1)
    avant hier: add_days(now.date, -2)
    "{weekday:w} [prochain|qui vient]|le prochain {weekday:w}": next_weekday(now.date, w)
    "{weekday:w} en huit": add_days(next_weekday(now.date, w), 7)
    "ce {weekday:w}|{weekday:w} [de] cette semaine": next_weekday(add_days(now.date, -1), w)
    "{weekday:w} (dernier|passé)": next_weekday(add_days(now.date, -8), w)
    "[le] {weekday:w} [de] la semaine prochaine|la semaine prochaine [le] {weekday:w}": add_days(now.date, 7 - now.weekday + w)
    "(dans|d'ici) {period:p}": add_days(add_months(now.date, p[0]), p[1])
    "il y a {period:p}": add_days(add_months(now.date, -p[0]), -p[1])
    "({period:p} avant|la veille (de|du)|le jour avant) {landmark:d}": add_days(add_months(d, -p[0]), -p[1]) if p else add_days(d, -1)
    "({period:p} après|le lendemain [de|du]|le jour (après|d'après|suivant)) {landmark:d}": add_days(add_months(d, p[0]), p[1]) if p else add_days(d, 1)
    "le {weekday:w} avant {calendar_date:d}": next_weekday(add_days(d, -8), w)
    "le {weekday:w} après {calendar_date:d}": next_weekday(d, w)
    "{calendar_date}": ""
    "[le] {weekday:w} {calendar_date:d}": d if weekday_of(d) == w else none
    "[le] {weekday:w} {day_number:d}": next_date(now.date, d) if weekday_of(next_date(now.date, d)) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "oui|ouais|okay|d'accord|bien sûr [que oui]|absolument|tout à fait|exactement|volontiers|évidemment|carrément": "true"
    "c'est (ça|bien ça|exact|correct|bon)|vas y|allez y|fais le|faites le|je confirme|j'en suis sûr[e]": "true"
    "ça (marche|me va)|parfait|entendu|avec plaisir|je veux bien|affirmatif": "true"
  refusal:
    "non|nan|négatif|jamais|pas (du tout|question|maintenant|encore|vraiment|la peine)|(absolument|surtout|certainement) pas": "false"
    "[c'est] faux|(ce n'est|c'est) pas ça|bien sûr que non|finalement non|je [ne] (préfère|crois|pense|veux) pas": "false"
    "[ne] (le fais|fais) pas [ça]|attends|attendez|(laisse|laissez|garde|gardez) (le|la|les|comme ça)": "false"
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

# The English pack explains each.
phrases:
  and: [et]
  fillers: [euh, heu, hum, ben, bah]
  wake_openers: [hé, dis, okay]
  stop: [stop]
  negations: [non, ne, "n", pas, jamais, aucun, aucune, rien, sans, sauf, ni]
  function_words: [le, la, les, l, un, une, de, d, du, des, à, au, aux, ce, c, cet, cette, ces, ça, cela, je, j, me, m, moi, mon, ma, mes,
    nous, notre, nos, tu, te, t, toi, ton, ta, vous, votre, il, elle, se, s, "y", en, suis, est, sont, soit, être, ai, a, as, avoir,
    c'est, j'ai, peux, peut, pouvez, pourrais, veux, voudrais, que, qu, pour, avec, sur, et, donc, juste]
  question_words: [est, que, qu'est, qu'y, qu'ai, quoi, quel, quelle, quels, quelles, qui, quand, où, comment, combien, pourquoi,
    "y", ai, va, fait, sommes, dois]
  joiners: ["et [puis|ensuite|aussi|après]", puis, ensuite]
  please: [s'il (te|vous) plaît]
  openers:
    - (peux|pourrais|veux|voudrais) tu [bien]
    - (pouvez|pourriez|voulez) vous [bien]
    - "[est ce que] (tu (peux|pourrais|veux bien)|vous (pouvez|pourriez))"
    - (je (veux|voudrais|souhaite)|j'aimerais [bien]) [que (tu|vous)]
    - (veuillez|merci de|il faut|il faudrait|sois gentil[le] [et])
    - (okay|alors|bon|hé|eh|oh|allez|tiens|dis [moi]|maintenant|excuse moi|assistant)
  closers:
    - merci [beaucoup|bien|d'avance]
    - pour (moi|nous)
    - (maintenant|tout de suite|immédiatement|assistant)
    - (si (possible|tu peux|vous pouvez)|veux tu)
  asides:
    - (dis|dites|indique|donne) moi
    - (sais tu|tu sais|savez vous|me dire|fais moi savoir|(je (veux|voudrais|dois)|j'aimerais) savoir|je me demande|j'ai besoin)
    - (vraiment|exactement|actuellement|en ce moment|très|bien|déjà|vite|rapidement|simplement|au fait|bonjour|salut)
    - (ici|dans (cette|la) pièce|chez moi|près de (moi|chez moi)|dans ma (région|ville))
    - (un [petit] peu|pour moi|maintenant|si possible)
  time_qualifiers:
    - "[pour|avant|après|depuis|dès|jusqu'à|jusqu'au|à partir de|de|d'] {date} [matin|midi|après midi|soir]"
    - (à|vers|pour|avant|après|jusqu'à|dès) {time}
    - (dans|pendant|pour|durant|après|d'ici|il y a) [environ] ({duration}|un (moment|instant)|quelques (secondes|minutes|heures|jours))
    - "{duration} (avant|après|plus (tôt|tard))"
    - (ce|cet|cette|le|la|du|dans la|en) (matin|matinée|après midi|soir|soirée|nuit|semaine|week-end|mois|année) [prochain[e]|dernier|dernière]
    - (l'après midi|l'année (prochaine|dernière)|week-end|plus tard|tout à l'heure|toute la (journée|nuit)|le lendemain)
    - (au|avant le|après le) (lever du soleil|coucher du soleil|petit déjeuner|déjeuner|dîner|repas|coucher|réveil)
  repetition_qualifiers:
    - (tous|toutes) les [{number}] (jours|matins|soirs|nuits|minutes|heures|semaines|week-ends|mois|ans|{duration})
    - (tous les|les) (lundis|mardis|mercredis|jeudis|vendredis|samedis|dimanches)
    - chaque (jour|matin|soir|nuit|heure|semaine|week-end|mois|année|fois|{date})
    - (un|une) (jour|semaine|mois|{date}) sur deux
    - (quotidien[ne]|quotidiennement|hebdomadaire|mensuel[le]|annuel[le]|régulièrement|en semaine|{2..99:count} fois|une fois par)
  exception_qualifiers: [sauf, excepté, hormis, à part, à l'exception, mais pas, au lieu, plutôt que]
  condition_qualifiers: [si, s'il (fait|y|pleut), quand (je|j'|tu|il|elle|nous|on|le|la), lorsque, dès que, tant que, pendant que, jusqu'à ce que, à moins que, avant, après, sans]
  place_qualifiers:
    - (dans|de|du|au|à|sur|pour) [le|la|l'|les|mon|ma|notre] <room>
    - (en haut|en bas|à l'étage|dehors|à l'extérieur|partout|dans (toutes les pièces|chaque pièce))
  room_qualifiers: ["<room>"]
  unit_qualifiers:
    - (Fahrenheit|Celsius|kelvin[s]|degré[s]|pour cent|décibel[s]|semaine|mois|année)
    - "{number} (<seconds>|<minutes>|heure[s]|<days>|<weeks>|mois|an[s])"
  direction_qualifiers: ["(de|à) {2..9999:count}"]
  number_qualifiers: ["{2..9999:count}", "{ordinal}"]
  owner_openers: [de (la|mon|ma|notre), du]
  place_openers: [dans, chez, sur (mon|ma|notre)]
  name_openers: ["appelé[e]", "nommé[e]", "intitulé[e]", nom, chanson, titre, morceau, album]
  clause_openers: [que, de, d]
  cancel:
    - (annule|annuler|annulez) [ça|tout ça]
    - (laisse|laissez) tomber
    - (oublie|oubliez) [ça]
    - (peu importe|tant pis|stop|arrête|abandonne)
    - j'ai changé d'avis
  declines:
    - (attends|attendez|un (instant|moment)|une (seconde|minute)|pas encore|plus tard|peut être|oups|nan|faux|par erreur|tout compte fait)
    - (laisse|laissez|garde|gardez) (le|la|les|ça|comme ça)
  acknowledgements: [okay, d'accord, bien sûr, parfait, entendu, ça marche, c'est bon, exactement]
  repeat:
    - (répète|répéter|répétez|redis) [le|ça|la question]
    - (pardon|comment|hein)
    - (qu'est ce que tu as dit|qu'as tu dit|tu as dit quoi|quelle était la question)
    - (je n'ai|j'ai) pas [bien] (entendu|compris)
  help: [que puis je (dire|demander), qu'est ce que je peux (dire|demander), "aide [moi]", quels sont les choix]
  unsure:
    - "[je] [ne] sais (pas|plus) [trop|encore|vraiment]"
    - "[je n'en ai|j'en ai] aucune idée"
    - (je n'en|j'en) sais rien
    - (peu importe|ça m'est égal|je m'en fiche|n'importe [lequel|laquelle|quoi|où|quand]|pas de préférence)
    - "[je [ne] suis] pas sûr[e]"
    - (comme (tu veux|vous voulez|d'habitude)|choisis [toi|pour moi]|à toi de (voir|choisir)|j'ai oublié)
  correction:
    - non [attends|pardon] [j'ai dit|je (voulais|veux) dire|plutôt|mets [plutôt]]
    - (pardon|désolé[e]|excuse moi|attends|en fait|enfin|finalement) [j'ai dit|je (voulais|veux) dire|plutôt]
    - (je (voulais|veux) dire|j'ai dit|[ou] plutôt|mets plutôt)
    - (oups|ah non|oh non|nan|non non|je me suis trompé[e]|erreur|correction|c'est (faux|trop [long|court|fort|tôt|tard]))
  restatements:
    - (j'ai (dit|demandé)|je (voulais|veux) dire|je parlais de)
    - (mets plutôt|(remplace|change) [ça|le|la] (par|en|pour)|à la place)
  denials: [pas, non pas, au lieu de, au lieu du, plutôt que]
  instead: [à la place, plutôt, en fait, pardon, finalement, "(c'est|ce serait) mieux"]
  undo:
    - (annule|annulez|annuler|défais|défaire) (ça|cela|tout ça|le|la|la dernière (action|commande|demande)|ce que (tu viens de faire|je viens de dire))
    - (reviens|revenez|revenir|retour) en arrière
    - (remets|remettez) [le|la|les|ça|tout] comme (avant|c'était)
    - (ignore|efface) (ça|ce que je viens de dire)
    - je retire (ça|ce que j'ai dit)
    - (ce n'est|c'est) pas ce que je voulais
  undo_verbs: [défais, défaire, en arrière]
  cancel_it: [annule (le|la)]
  regrets:
    - ((laisse|laissez) tomber|(oublie|oubliez) [ça]|annule|annuler|annulez|tant pis)
    - (finalement|en fait|tout compte fait) non
    - j'ai changé d'avis
    - ([ce n'est|c'est] (pas|plus) la peine|pas besoin|fausse alerte|c'était une erreur)
    - (je n'en ai|j'en ai) (pas|plus) besoin
  ellipsis:
    - et [aussi|maintenant|puis|ensuite|pour]
    - "[et] qu'en est il (de|du|des)"
    - (aussi|puis|ensuite|maintenant|ainsi que)
    - "[et] (pareil|idem|[la] même chose) (pour|avec|dans)"
    - "[et] [encore] (un|une) [autre|deuxième] (de|pour|à)"
  as_well: [aussi, également, pareil, en plus]
  padding:
    - (ah|oh|zut|mince|bon|bien|super|parfait|génial|oui|ouais)
    - (juste|seulement|peut être|quand même|je (crois|pense)|vraiment|merci|pour l'instant|au cas où)
    - (disons|mettons|essaie|[ça] (suffit|suffira|ira))
  value_links: [à, de, pour, dans, au, en]
  again:
    - "[et] encore [une fois|un|une]"
    - (recommence|recommencez|refais [le]|rejoue|à nouveau|de nouveau|une autre fois|un autre|une autre)
  more:
    - "[et] [encore] [un [petit|tout petit] peu|beaucoup] plus"
    - "[et] encore un ([petit] peu|cran)"
    - (davantage|[ce n'est|c'est] pas assez)
  gradual: [plus, moins, monte, monter, baisse, baisser, augmente, augmenter, diminue, diminuer, réduis, réduire, tamise, tamiser, trop]
  pronouns: [ça, cela, le, la, les]
  stand_ins: [celui, celle]
  subjects: [je, j'ai, nous, "on", c'est, parce que, oublie]
  wrong_way: ["[dans] l'autre sens", "[fais] (le contraire|l'inverse)", mauvais sens]
  demonstratives: [ça, cela]
  bare_verbs: [reprends, reprendre, continue, continuer, pause]
  articles: [le, la, les, un, une, du, des, mon, ma, mes, notre, nos]
  answer_openers:
    - (c'est|ce sera|ce serait)
    - je (veux|voudrais|prends|vais prendre|pense|crois|dirais)
    - (j'aimerais|j'ai dit|disons|mettons)
  answer_links: [un, une, le, la, les, du, de, des, et, dans, avec, pour, à, au, en]
  choose: ["[le|la] {ordinal:position} [choix|option]", "[le|la] [numéro|option] {number:position}"]
  last: ["[le|ce] dernier", "[la|cette] dernière"]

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
  # The sentence is put together from a template and the user's words, so it is elided here: "l'alarme".
  confirm_meant: >-
    Vouliez-vous dire : {{ sentence | replace(' le a', " l'a") | replace(' le e', " l'e") | replace(' le é', " l'é")
    | replace(' de a', " d'a") | replace(' de e', " d'e") | replace(' de é', " d'é") | replace(' de un', " d'un") }} ?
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
