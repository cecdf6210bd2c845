name: Alarmes

intents:
  set:
    sentences:
      - "mets un {alarm_clock:waking} à {time}"
      - "[<set>] <an_alarm> [<is_set>] <at> [<and_another>] [<named>]"
      - "<set> <an_alarm> (<at> <purpose>|<purpose> ([[de] <day>];[<often>];à {time}))"
      - "<set> <an_alarm> <named> <at>"
      - "(<set> <an_alarm> [<days>] [<named>]|(une|un) [nouvelle|nouveau] (alarme|{alarm_clock:waking}) [<days>])"
      - "<set> <an_alarm> <at> pour (me|nous) {woken:waking}"
      - "<set> <an_alarm> pour (me|nous) {woken:waking} [<at>]"
      - "{waking} [<at> [<and_another>]|<days>]"
      - "(je dois (me {woken:waking}|{up:waking})|{up:waking}) <at>"
      - "<days> (<set> <an_alarm>|{waking}) (à|pour|vers) {time}"
      - "(fais|faire|faites) sonner <an_alarm> <at>"
    examples: [règle une alarme, il me faut un réveil demain, je veux me lever tôt demain, fais en sorte que je me lève]
  set_in:
    - "réveille-moi dans {duration}"
    - "([<set>] <an_alarm> ([pour] dans {duration}|de {duration}|pour {wait:duration}) [à partir de maintenant]|(réveillez (moi|nous)|réveille nous|(me|nous) réveiller) dans {duration})"
    - "(<remind> [pour] dans {duration} <bare_message>|<remind> <bare_message> dans {duration}|dans {duration} <remind> <bare_message>)"
    - "<a_reminder> [pour] dans {duration}"
  remind:
    sentences:
      - "rappelle-moi de {text:message} à {time}"
      - "<remind> [<when>] [<message>]"
      - "<remind> ([<day>];[<often>];<hour>) [{limit}] <bare_message>"
      - "<remind> <bare_message> (([<day>];[<often>];<hour>)|<day> [<often>]|<often>|(<day>|<often>) {time}) [{limit}]"
      - "<remind> <a_thing>"
      - "<remind> (<day>|<often>) {time} <message>"
      - "((préviens|prévenez|avertis|avertissez) moi|me (prévenir|avertir)) ((de|du) {text:message} ([<day>];<hour>)|([<day>];<hour>) <message>)"
      - "<remind> (<day>|<often>) <message> ([<day>];[<often>];<hour>) [{limit}]"
      - "<remind> <hour> <message> (<day>|<often>) [{limit}]"
      - "<remind> <message> ([<day>];[<often>];<hour>) {link} {text:rest}"
      - "(<day> [<hour>]|<hour> [<day>]|<often> [<hour>]) <remind> <bare_message>"
      - "(<day>|<often>) <remind> <bare_message> <hour>"
    examples: [crée un rappel]
  reword:
    - "[non] (le rappel|ça|il) (doit|devrait) dire {text:wording}"
    - "[non] (change[z]|remplace[z]) le texte (en|par) {text:wording}"
  move:
    - "<move> [<the>] {kind} [de {time}] [<which_day>] (à|pour) {time:new}"
    - "<move> (l'heure (du|de <the>)|<the>) {kind}"
    - "((mets|mettez|règle|réglez) <the> {kind} de {time}|(mets|mettez|décale[z]|change[z]) (le|la) [plutôt]) à {time:new}"
  shift:
    - "(<move>|mets|mettre|mettez) <it> {shift}"
    - "(retarde[r|z]|repousse[r|z]|recule[r|z]|décale[r|z]) <it> de {duration:shift}"
    - "avance[r|z] <it> de {sooner:shift}"
  shift_those:
    - "[(décale[z]|mets|mettez) <that_one>|plutôt] {shift}"
    - "(retarde[z]|repousse[z]|recule[z]|décale[z]) <that_one> de {duration:shift}"
    - "avance[z] <that_one> de {sooner:shift}"
  move_those: ["<move> (le|la) {rank:position} (à|pour) {time:new}"]
  list_those: ["(il|elle) sonne (quand|à quelle heure)", "c'est pour (quand|quelle heure)"]
  cancel_those: ["<cancel> ((le|la) {rank:position}|(celui|celle) de {time}|{both})", "(supprime[z]|efface[z]|enlève|retire[z]) (le|la)"]
  list:
    sentences:
      - "quels sont mes {kind}"
      - "(quel[le][s]|combien de) {kind} (ai je|j'ai|est ce que j'ai|avons nous|as tu|y a t il|sont|est|ont été) [<is_set>] [<which_days>]"
      - "[quel[le][s] (sont|est)|c'est quoi|<show>] [tous|toutes] [la liste (de|des)] (mes|les|nos) [prochain[e]s] {kind} [<is_set>|que j'ai [<is_set>]] [<which_days>]"
      - "(<show> des|parle[z] moi (de mes|des)) {kind} [<is_set>] [<which_days>]"
      - "(<show> (mon|ma|le|la|la liste des)|quel[le] est (mon|ma|le|la)|liste des) [prochain[e]] {kind} [<is_set>] [<which_days>]"
      - "([à|pour] quelle heure|quand|c'est quand) [est|sont|sonne|sonnera|va sonner|ai je] [<is_set>] <the> [prochain[e]] {kind} [[est (il|elle)|est] <is_set>|sonne [t (il|elle)]] [<which_days>]"
      - "<the> [prochain[e]] {kind} [<which_days>] (est [<is_set>]|sonne) (à quelle heure|quand)"
      - "(quand|à quelle heure) est <the> {kind} (pour|de|(appelé|nommé)[e]) {text:about}"
      - "(ai je|[est ce que] (j'ai|il y a)|y a t il|avons nous|as tu|<check> (j'ai|il y a)) [bien|déjà] [<is_set>] (un|une|des|mon|de nouveaux) {kind} [de] [<is_set>] [<which_days>] [(à|pour) {time}]"
      - "[est ce que|<check>] <the> {kind} [de {time}] (est|sont) [il[s]|elle[s]] [bien] <is_set> [<which_days>] [(à|pour) {time}]"
      - "((que dois tu|qu'est ce que tu dois) me {reminding:kind}|(à quelle heure|quand) (tu me réveilles|me réveilles tu)) [<which_days>]"
    examples: [quelles alarmes sont réglées]
  cancel:
    sentences:
      - "annule mon {kind}"
      - "<cancel> <it>"
      - "<turn_off> [<the>] {kind} [<is_set>] ((de|à|pour) {time} [<which_day>]|<which_day> [(de|à) {time}])"
      - "(désactive[r|z] (mon|le) {alarm_noun:kind}|(je n'ai|j'ai) plus besoin (de|du) <it>)"
      - "[ne] me réveille[z] pas [<which_day>] [à {time}]"
      - "(pas [besoin] de {kind} <which_day>|<which_day> pas de {kind})"
    examples: [supprime l'alarme, ce réveil ne sert plus]
  cancel_all: ["(<cancel>|<turn_off>) (tous|toutes) (les|mes|nos) {kind} [<is_set>]", "<cancel> (les|mes|nos) [deux] {kind}"]
  skip: ["(saute[r|z]|ignore[r|z]) <it> [pour cette fois|une fois]", "<cancel> <it> (pour cette fois|juste une fois)"]
  silence:
    - "(stop|arrête[z]|silence|chut|ça suffit|merci|okay|d'accord|c'est bon|tais toi|taisez vous|j'ai entendu|annule)"
    - "[c'est bon] je (suis (réveillé[e]|debout|levé[e])|me lève)"
    - "<turn_off> (ça|le|la|le (réveil|rappel|minuteur)|l'alarme|la sonnerie)"
  silence_anywhere: ["(stop|silence)"]
  stop_alarm: ["((arrête[r|z]|stoppe[r|z]|stop|coupe[r|z]|éteins|éteindre|éteignez) [le|mon] (réveil|alarme)|désactive[r|z] (l'|mon) alarme)"]
  sleep_on: ["(encore {duration}|{duration} de plus)"]
  snooze:
    - "(snooze|(répète|répéter|reporte[r|z]) (l'alarme|le réveil)) [[de|dans|pendant] {duration}]"
    - "((rappelle|rappelez) [le] moi plus tard|(rappelle|rappelez) le moi dans {duration}|(resonne|sonne à nouveau) (dans {duration}|plus tard))"
    - "(laisse[z] moi [encore] dormir [encore] [{duration}]|réveille[z] moi (plus tard|(à|de) nouveau dans {duration}))"

rules:
  set: >-
    ((mets|met|mettre|mettez|règle|régle(r|z)|programme[r|z]|crée[r|z]|ajoute[r|z]|active[r|z]|défini(s|r|ssez)|fixe[r|z]|configure[r|z]
    |prévois|planifie[r|z]|fais|faire|faites) [moi|nous]|me (mettre|programmer|faire)|j'ai besoin de|il me faut)
  is_set: "((réglé|programmé|prévu|activé|défini|configuré|enregistré|mis|créé|fixé)[e][s]|(actif|active|actuel[le])[s]|à venir|en attente)"
  show: "((montre[r|z]|donne[r|z]|dis|dites|lis|lisez|indique[r|z]|rappelle) [moi]|me (dire|donner|montrer|lire)|liste[r|z]|affiche[r|z]|vérifie[r|z]|ouvre|ouvrir|voir|connaître)"
  check: "(vérifie[r|z]|regarde[r|z]|dis moi|me dire|confirme[r|z]) (si|s|que)"
  move: "(change[r|z]|modifie[r|z]|déplace[r|z]|décale[r|z]|avance[r|z]|repousse[r|z]|retarde[r|z])"
  the: "(le|la|l'|mon|ma|notre|ce|cette)"
  that_one: "(le|la) [{rank:position}]"
  an_alarm: "[un|une|le|la|mon|notre] [nouveau|nouvel[le]|autre|deuxième] ({alarm_clock:waking}|alarme [de {alarm_clock:waking}]) [{regular:repeat}]"
  day: "({date} [[au] {part}]|{span}|{own_part:part})"
  often: "({repeat} [[au] {part}]|{every:repeat} {part} [et [<each>] {part:second_part}])"
  more_times: "[[à] {time:third}] et [à] {time:second}"
  hour: "((à|vers|pour) {time}|{time_of_day:time}) [<more_times>]"
  days: "[pour] (<day> [<often>]|<often> [<day>]) [{limit}]"
  at: "([[pour|de] <day>];[[pour] <often>];[à|pour|sur|vers|de] {time}) [{limit}]"
  when: "([[pour] <day>];[[pour] <often>];[<hour>]) [{limit}]"
  named: "((appelé|nommé|intitulé)[e]|qui s'appelle|avec le nom) {text:label}"
  purpose: "pour (le|la|les|mon|ma|mes|notre) {text:label}"
  and_another: "et [un[e] [autre]] [à|pour] {time:second} [{date:second_date}]"
  a_reminder: "[<set>|envoie moi|envoyez moi] ([un] [nouveau] rappel|une notification) [{regular:repeat}|récurrent]"
  remind: "((rappelle|rappelez) (moi|nous)|(me|nous) rappeler|(fais|faites) (moi|nous) penser|me faire penser|(n'oublie|n'oubliez) pas de me rappeler|ne me laisse[z] pas oublier|<a_reminder>)"
  message: "(de|à|pour|que|du|au sujet de|à propos de|concernant) {text:message}"
  bare_message: "(<message>|<a_thing>)"
  a_thing: "(le|la|les|mon|ma|mes|notre|nos) {text:message}"
  cancel: "(annule[r|z]|supprime[r|z]|efface[r|z]|enlève|enleve(r|z)|retire[r|z])"
  turn_off: "(désactive[r|z]|arrête[r|z]|stoppe[r|z]|coupe[r|z]|éteins|éteindre|éteignez)"
  which_day: "([de|du|pour] {date} [{part}]|[de|du|pour] {span}|[de|pour] {own_part:part})"
  which_days: "([de|du|pour] {date} [{part}]|[de|du|pour] {span}|[de|pour] {own_part:part})"
  it: >-
    ([<the>] [prochain[e]|{rank:position}] {kind} [{regular:repeat}] [[que j'ai|qui est] <is_set>] ([(de|à|pour) {time}|[de] {time_of_day:time}];[<which_day>])
    |[<the>] {kind} (de|du|des|pour|(appelé|nommé)[e]) [le|la|les] {text:about} [<which_day>])
  except: "(sauf|excepté|hormis|à part|mais pas)"
  each: "(chaque|(tous|toutes) les)"

classes:
  kind:
    alarm: ["alarme[s]", "réveil[s] [matin]"]
    reminder: ["rappel[s]"]
  reminding:
    phrases: [{say: rappeler, value: "'reminder'"}]
  waking:
    phrases: [{say: "(réveille[z] (moi|nous)|(me|nous) réveiller|me réveille(s|z)|(tire|sors) moi du lit)", value: "true"}]
  # A "réveil" is for waking, so its seven is in the morning.
  alarm_clock:
    phrases: [{say: réveil, value: "true"}]
  # "Désactive l'alarme" may be about burglars, so only a "réveil" is cancelled that way.
  alarm_noun:
    phrases: [{say: réveil, value: "'alarm'"}]
  woken:
    phrases: [{say: (réveiller|lever), value: "true"}]
  up:
    phrases: [{say: "être (réveillé[e]|debout|levé[e])", value: "true"}]
  link: [de, pour, avec, chez, parce que]
  # As in "ce soir à huit heures", which has its "à" inside. Any other needs one, or "courir une heure" would end in a time.
  time_of_day:
    phrases:
      - {say: "{time}", value: "time if said.time | lower | split | first in ['ce', 'cet', 'cette'] or ' à ' in said.time | lower else none"}
  # "Pour deux heures" is a time of day.
  wait:
    phrases:
      - {say: "{duration}", value: "duration if duration < 3600 else none"}
  sooner:
    phrases:
      - {say: "{duration}", value: -duration}
  rank:
    phrases:
      - {say: "plus (tôt|matinal[e])", value: "'early'"}
      - {say: "plus (tard|tardif|tardive)", value: "'late'"}
      - {say: "(dernier|dernière)", value: "-1"}
      - "{ordinal}"
  both: [les deux, tous les deux, toutes les deux, tous, toutes, les, les tous, les toutes]
  shift:
    phrases:
      - {say: "[de] {duration} plus tard", value: duration}
      - {say: "[de] {duration} plus tôt", value: -duration}
  choice:
    phrases:
      - {say: "[celui|celle] [de|à] {time} [{date}]", value: "{'time': time, 'words': said.time, 'date': date}"}
      - {say: "[celui|celle] [de|du] {date}", value: "{'date': date}"}
      - {say: "[le|la] {rank}", value: "{'position': rank}"}
      - {say: "{both}", value: "{'all': true}"}
  part:
    morning: ["matin[s]", matinée]
    afternoon: ["après-midi[s]", aprèm]
    evening: ["soir[s]", soirée]
    night: ["nuit[s]"]
  own_part:
    phrases:
      - "(ce|cet|cette|le|la|du|dans la|dans l'|en) {part}"
  weekday:
    phrases:
      - {say: "lundi[s]", value: "0"}
      - {say: "mardi[s]", value: "1"}
      - {say: "mercredi[s]", value: "2"}
      - {say: "jeudi[s]", value: "3"}
      - {say: "vendredi[s]", value: "4"}
      - {say: "samedi[s]", value: "5"}
      - {say: "dimanche[s]", value: "6"}
  some_days:
    phrases:
      - {say: "{weekday}", value: "[weekday]"}
      - say: "[du|de] {weekday:first} (au|à) {weekday:last}"
        value: "range(first, last + 1) | list if first < last else range(last + 1) | list + range(first, 7) | list"
      - {say: "(jour[s] (de [la] semaine|de travail|d'école|ouvré[s]|ouvrable[s])|en semaine)", value: "[0, 1, 2, 3, 4]"}
      - {say: "(week-end[s]|weekends)", value: "[5, 6]"}
  weekdays:
    phrases:
      - say: "{some_days:a} [[et] [le|les] {some_days:b} [[et] [le|les] {some_days:c} [[et] [le|les] {some_days:d} [[et] [le|les] {some_days:e}]]]]"
        value: "(a + (b or []) + (c or []) + (d or []) + (e or [])) | unique | sort | list"
  month_day:
    phrases:
      - {say: "{1..31:n}", value: n}
      - {say: "(premier|1 er) [jour]|début", value: "1"}
      - {say: "(dernier [jour]|fin)", value: "-1"}
  in_month:
    phrases:
      - {say: "{month_day:a} [et [le] {month_day:b}]", value: "{'days': [a, b] | select | list}"}
      - {say: "{ordinal:n} {weekday}", value: "{'nth': n, 'weekdays': [weekday]} if n < 5 else none"}
      - {say: "dernier {weekday}", value: "{'nth': -1, 'weekdays': [weekday]}"}
  interval:
    phrases:
      - {say: "(<each>|une fois par)", value: "1"}
      - {say: "(tous|toutes) les {2..52:n}", value: n}
  # As in "tous les matins".
  every:
    phrases:
      - {say: "<each>", value: "{'every': 'day'}"}
  weekly:
    phrases:
      - {say: "{interval} semaine[s]", value: interval}
      - {say: "(une semaine sur deux|tous les quinze jours)", value: "2"}
  monthly:
    phrases:
      - {say: "{interval} mois", value: interval}
      - {say: "<each> trimestre[s]", value: "3"}
  rhythm:
    phrases:
      # "Tous les quinze jours" is every other week.
      - {say: "{interval} jour[s]", value: "none if interval == 15 else {'every': 'day', 'interval': interval}"}
      - {say: quotidiennement, value: "{'every': 'day'}"}
      - {say: un jour sur deux, value: "{'every': 'day', 'interval': 2}"}
      - {say: "{2..3:n} fois par jour", value: "{'every': 'day', 'count': n}"}
      - {say: "(<each>|le|les|<each> jour[s]) {weekdays}", value: "{'every': 'week', 'weekdays': weekdays}"}
      - {say: "un {weekday} sur deux", value: "{'every': 'week', 'interval': 2, 'weekdays': [weekday]}"}
      # "Lundi" is a date; "le lundi", "en semaine" and "du lundi au jeudi" repeat.
      - {say: "{weekdays}", value: "{'every': 'week', 'weekdays': weekdays} if weekdays | length > 1 and ' ' in said.weekdays else none"}
      - {say: "({weekly} [[le] {weekdays}]|[le] {weekdays} {weekly})", value: "{'every': 'week', 'interval': weekly, 'weekdays': weekdays}"}
      - {say: "{monthly} [le {in_month}]", value: "dict(in_month or {}, every='month', interval=monthly)"}
      - {say: "(le|à la|au|en) {in_month} [de] {monthly}", value: "dict(in_month, every='month', interval=monthly)"}
      - {say: "<each> {in_month} (du|de) mois", value: "dict(in_month, every='month')"}
      - {say: "{interval} (an[s]|année[s])", value: "{'every': 'year', 'interval': interval}"}
      - say: "{span_of_time:every} [(de|entre) {time:first} (à|et) {time:last}]"
        value: "dict(every, window=[said.first, first, said.last, last]) if first else every"
  span_of_time:
    phrases:
      - say: "(tous|toutes) les {duration:s}"
        value: >-
          none if s % 60 or s < 60 or s >= 172800 else {'every': 'hour', 'interval': s // 3600} if s % 3600 == 0
          else {'every': 'minute', 'interval': s // 60} if s < 60000 else none
      - {say: "(<each>|une fois par) heure[s]", value: "{'every': 'hour', 'interval': 1}"}
      - {say: "toutes les demi heures", value: "{'every': 'minute', 'interval': 30}"}
      - {say: "tous les quarts d'heure", value: "{'every': 'minute', 'interval': 15}"}
      - {say: "<each> minute[s]", value: "{'every': 'minute'}"}
  exception:
    phrases:
      - {say: "[le|les] {weekdays}", value: "{'not': weekdays}"}
      - {say: "[les] jours fériés", value: "{'except_holidays': true}"}
      - {say: "{date}", value: "{'skip': [date]} if said.date | lower not in ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi', 'samedi', 'dimanche'] else none"}
  bound:
    phrases:
      - say: "<except> {exception:a} [(et|ou|ni) {exception:b}]"
        value: >-
          {'not': (a['not'] or []) + ((b or {})['not'] or []), 'skip': (a.skip or []) + ((b or {}).skip or []),
           'except_holidays': a.except_holidays or (b or {}).except_holidays}
      - {say: "(à partir (de|du)|dès) {date}", value: "{'from': date}"}
      - {say: "(à partir (de|du)|dès) {span}", value: "{'from': span.first}"}
      - {say: "(jusqu'à|jusqu'au) {date}", value: "{'until': date}"}
      - {say: "pendant {duration}", value: "{'for': duration // 86400} if duration % 86400 == 0 else none"}
  limit:
    phrases:
      - {say: "{bound:a} [[et] {bound:b}]", value: "dict(a, **(b or {}))"}
  repeat:
    phrases:
      - {say: "{rhythm} [{limit}]", value: "dict(rhythm, **(limit or {}))"}
      - {say: "({span_of_time:every} [le|les] {weekdays}|[le|les] {weekdays} {span_of_time:every})", value: "dict(every, weekdays=weekdays)"}
  regular:
    phrases:
      - {say: "de [la] semaine", value: "{'every': 'week', 'weekdays': [0, 1, 2, 3, 4]}"}
      - {say: du week-end, value: "{'every': 'week', 'weekdays': [5, 6]}"}
      - {say: "quotidien[ne]", value: "{'every': 'day'}"}
      - {say: hebdomadaire, value: "{'every': 'week', 'interval': 1}"}
      - {say: "mensuel[le]", value: "{'every': 'month', 'interval': 1}"}
      - {say: "annuel[le]", value: "{'every': 'year'}"}
  span:
    phrases:
      - {say: "(cette|dans la) semaine", value: "{'first': now.date, 'last': add_days(now.date, 6 - now.weekday)}"}
      - {say: la semaine prochaine, value: "{'first': add_days(now.date, 7 - now.weekday), 'last': add_days(now.date, 13 - now.weekday)}"}
      - {say: ce week-end, value: "{'first': [add_days(now.date, 5 - now.weekday), now.date] | max, 'last': add_days(now.date, 6 - now.weekday)}"}
      - {say: "[le] week-end prochain", value: "{'first': add_days(now.date, 12 - now.weekday), 'last': add_days(now.date, 13 - now.weekday)}"}
      - {say: "ce mois [ci]", value: "{'first': now.date, 'last': add_days(add_months(now.date[:8] ~ '01', 1), -1)}"}
      - {say: "[le] mois prochain", value: "{'first': add_months(now.date[:8] ~ '01', 1), 'last': add_days(add_months(now.date[:8] ~ '01', 2), -1)}"}
      - say: "(en|au mois de) {month_name:m}"
        value: >-
          {'first': now.date if m == now.month else next_date(now.date, 1, m),
           'last': add_days(add_months(now.date[:8] ~ '01' if m == now.month else next_date(now.date, 1, m), 1), -1)}
      - {say: "(l'année prochaine|l'an prochain)", value: "{'first': make_date(now.year + 1, 1, 1), 'last': make_date(now.year + 1, 12, 31)}"}
  month_name:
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
  day:
    phrases:
      - {say: "[le] {weekday}", value: "{'weekday': weekday}"}
      - {say: "[le] {month_day}", value: "{'day': month_day}"}
      - {say: "{date}", value: "{'date': date}"}
  moment:
    phrases:
      - say: "([{date} [{part}]|{own_part:part}];[{repeat}|{every:repeat} {part}];[à|vers] {time} [et [à] {time:second} [et [à] {time:third}]]) [{limit}]"
        value: >-
          {'times': [time, second, third], 'words': [said.time, said.second, said.third],
           'date': date, 'part': part, 'repeat': repeat, 'limit': limit}
      - {say: "{date} [{part}]|{own_part:part}|{span}|{repeat}", value: "{'date': date, 'part': part, 'span': span, 'repeat': repeat}"}
      - {say: "[non] (j'ai dit|je voulais dire) [de] {text}", value: "{'wording': text}"}
      # With no "dans", "deux heures" is a time of day.
      - {say: "(dans {duration}|{wait:duration})", value: "{'duration': duration} if duration < 86400 else none"}

texts:
  set an alarm: régler une alarme
  set a reminder: créer un rappel
  change the reminder's words: changer le texte du rappel
  list the alarms: donner la liste des alarmes
  cancel an alarm: annuler une alarme
  cancel those alarms: annuler ces alarmes
  move an alarm: décaler une alarme
  say when that alarm is: dire quand sonne cette alarme
  move that alarm: décaler cette alarme
  skip an alarm once: sauter une alarme une fois
  change an alarm: changer une alarme
  cancel all alarms: annuler toutes les alarmes
  Stopped.: C'est arrêté.
  stop the ringing: arrêter la sonnerie
  snooze: reporter la sonnerie
  Sorry, that would never ring.: Désolé, cela ne sonnerait jamais.
  Sorry, that time has passed.: Désolé, cette heure est déjà passée.
  That time has passed today.: Pour aujourd'hui, cette heure est déjà passée.
  "{{ 'Reminder' if message else 'Alarm' }} set for {{ one | when(now) }}{{ ': ' ~ (message or label) if message or label }}.":
    "{{ 'Rappel prévu' if message else \"L'alarme sonnera\" }} {{ one | when(now) }}{{ ' : ' ~ (message or label) if message or label }}."
  That day moves from year to year, so it is set for this once.:
    Ce jour change d'une année à l'autre, ce ne sera donc que pour cette fois.
  I will know the holidays once a country is named in my settings. Until then it rings on them.:
    Je connaîtrai les jours fériés quand un pays sera indiqué dans mes réglages. D'ici là, cela sonnera aussi ces jours-là.
  For what time?: Pour quelle heure ?
  "{{ 'Reminder' if message else 'Alarm' }} set for {{ duration | duration }} from now{{ ': ' ~ message if message }}.":
    "{{ 'Rappel prévu' if message else \"L'alarme sonnera\" }} dans {{ duration | duration }}{{ ' : ' ~ message if message }}."
  In how long?: Dans combien de temps ?
  What shall I remind you of?: Que dois-je vous rappeler ?
  "{{ 'Saturday or Sunday' if days_between(span.first, span.last) == 1 and weekday_of(span.first) == 5 else 'On which day' }}?":
    "{{ 'Samedi ou dimanche' if days_between(span.first, span.last) == 1 and weekday_of(span.first) == 5 else 'Quel jour' }} ?"
  "{{ 'At what times?' if repeat.count else 'At what time?' if date or repeat or part else message[:1] | upper ~ message[1:] ~ '. When?' }}":
    "{{ 'À quelles heures ?' if repeat.count else 'À quelle heure ?' if date or repeat or part else message[:1] | upper ~ message[1:] ~ '. Quand ?' }}"
  There is nothing to change.: Il n'y a rien à changer.
  You have no {{ 'such ' ~ kind if about or time or part else kind ~ 's' }}{{ ' ' ~ date | day(now) if date }}{{ ' then' if span }}.:
    Vous n'avez {{ kind | not_one }}{{ ' de ce genre' if about or time or part }}{{ ' ' ~ date | day(now) if date }}{{ ' à ces dates' if span }}.
  You have {{ found | length }} {{ kind }}s.: Vous avez {{ found | length }} {{ kind | noun }}s.
  You have no {{ 'such ' ~ kind if time or date or span or part or repeat or about or position or among else kind ~ 's' }}.:
    Vous n'avez {{ kind | not_one }}{{ ' de ce genre' if time or date or span or part or repeat or about or position or among }}.
  How much earlier or later?: Combien de temps plus tôt ou plus tard ?
  To what time?: À quelle heure ?
  Sorry, I cannot move a repeating {{ kind }} into another day.:
    Désolé, je ne peux pas décaler à un autre jour ce qui se répète.
  You have no such {{ kind }}.: Vous n'avez {{ kind | not_one }} de ce genre.
  Which {{ kind }}, {{ found[:6] | map(attribute='due') | map('time') | list | any_of }}?:
    "{{ 'Quel rappel' if kind == 'reminder' else 'Quelle alarme' }} : {{ found[:6] | map(attribute='due') | map('time') | list | any_of }} ?"
  "{{ kind | capitalize }} cancelled for {{ one | when(now, true) }}{{ ': ' ~ one.with.message if one.with.message }}.":
    "{{ 'Rappel annulé' if kind == 'reminder' else 'Alarme annulée' }} : {{ one | when(now, true) }}{{ ', ' ~ one.with.message if one.with.message }}."
  It repeats {{ one.recurrence | often }}. Cancel it for good?:
    Cela se répète {{ one.recurrence | often }}. Dois-je l'annuler pour de bon ?
  Skipped. That was its last time.: Cela ne sonnera pas. C'était la dernière fois.
  Skipped. It rings next {% if now.hour < 3 and again[:10] == add_days(now.date, 1) %}on {{ again | weekday }}. {% elif one.recurrence.times | length == 1 %}{{ again | day(now) }}. {% else %}at {{ again | time }} {{ again | day(now) }}.{% endif %}:
    D'accord. La prochaine sonnerie sera {{ again | weekday if now.hour < 3 and again[:10] == add_days(now.date, 1) else again | day(now) }} à {{ again | time }}.
  It will not ring {{ skipped | days_left_out(now) }}. The other days stay.:
    Cela ne sonnera pas {{ skipped | days_left_out(now) }}. Les autres jours ne changent pas.
  You have no {{ kind }}s.: Vous n'avez {{ kind | not_one }}.
  All {{ kind }}s cancelled.:
    "{{ 'Tous les rappels sont annulés' if kind == 'reminder' else 'Toutes les alarmes sont annulées' }}."
  Cancel {{ 'your one ' ~ kind if found | length == 1 else 'all ' ~ found | length ~ ' ' ~ kind ~ 's' }}?:
    Dois-je annuler {{ 'vos ' ~ found | length ~ ' ' ~ kind | noun ~ 's' if found | length > 1 else 'votre seul rappel' if kind == 'reminder' else 'votre seule alarme' }} ?
  "You missed {{ 'a reminder' if message else 'an alarm' }} at {{ timer.due | time }} {{ timer.due | day(now) }}{{ ': ' ~ (message or label) if message or label }}.":
    "Vous avez manqué {{ 'un rappel' if message else 'une alarme' }} {{ timer.due | day(now) }} à {{ timer.due | time }}{{ ' : ' ~ (message or label) if message or label }}."
  "Reminder: {{ message }}.": "Rappel : {{ message }}."
  "Your alarm{{ ': ' ~ label if label }}. It's {{ now.time | time }}{{ ', so you missed it by ' ~ (timer.late // 60 * 60) | duration if timer.late > 60 }}.":
    "Votre alarme{{ ' : ' ~ label if label }}. Il est {{ now.time | time }}{{ ', elle a donc ' ~ (timer.late // 60 * 60) | duration ~ ' de retard' if timer.late > 60 }}."
  No alarm is ringing.: Aucune alarme ne sonne.
  Snoozing for {{ duration | duration }}.: Je sonne à nouveau dans {{ duration | duration }}.
  There is nothing to snooze.: Rien ne vient de sonner.

snippets:
  said_today: "{{ 'ce' in time_words or 'cet' in time_words }}"
  said_tonight: "{{ 'cette' in time_words and 'nuit' in time_words }}"
  said_night: "{{ 'nuit' in time_words or ('minuit' in time_words and dated == now.date) }}"
  prepositions: [pour, de, du, à, au, avant, après]
  said_from_and_to: false
  noun(kind): "{{ 'rappel' if kind == 'reminder' else 'alarme' }}"
  not_one(kind): "{{ 'aucun rappel' if kind == 'reminder' else 'aucune alarme' }}"
  when(alarm, now, brief): >-
    {% set rule = alarm.recurrence %}{% set next = alarm.due | day(now) %}
    {% set bounds = rule | bounds(now) if rule and not brief else '' %}
    {% if not rule %}{{ next }} à {{ alarm.due | time }}
    {% elif not rule.times %}{{ rule | often }}, en commençant {{ next }} à {{ alarm.due | time }}{{ bounds }}
    {% else %}{{ rule | often }} à
    {% if rule.times | length < 5 %}{{ rule.times | map('time') | list | all_of }}
    {%- else %}{{ rule.times[0] | time }}, {{ rule.times[1] | time }} et ainsi de suite jusqu'à {{ rule.times[-1] | time }}{% endif %}{{ bounds }}
    {%- if rule.interval or rule.every == 'month' or (rule.every == 'week' and rule.start[:10] > add_days(now.date, 6)) %}, la prochaine fois {{ next }}{% endif %}
    {% endif %}
  often(rule): >-
    {% set words = {'minute': ['toutes', 'minutes'], 'hour': ['toutes', 'heures'], 'day': ['tous', 'jours'],
                    'week': ['toutes', 'semaines'], 'month': ['tous', 'mois'], 'year': ['tous', 'ans']}[rule.every] %}
    {% set every = [words[0], 'les', rule.interval, words[1]] | select | join(' ') %}
    {% if rule.every == 'week' and not rule.interval %}{{ rule.weekdays | weekly }}
    {% elif rule.every == 'week' %}{{ every }} le {{ rule.weekdays | map('weekday') | list | all_of }}
    {% elif rule.every == 'month' %}{{ every }} le {{ rule | monthly }}
    {% elif rule.every == 'year' %}{{ every }} le {{ make_date(2028, rule.months[0], rule.days[0]) | date }}
    {% else %}{{ every }}{{ ', ' ~ rule.weekdays | weekly if 0 < rule.weekdays | length < 7 }}
    {% endif %}
  weekly(days): >-
    {% set others = range(7) | reject('in', days or range(7)) | map('weekday') | list %}
    {% if not others %}tous les jours
    {% elif days == [0, 1, 2, 3, 4] %}du lundi au vendredi
    {% elif days == [5, 6] %}tous les week-ends
    {% elif others | length < 3 %}tous les jours sauf le {{ others | join(' et le ') }}
    {% else %}chaque {{ days | map('weekday') | list | all_of }}
    {% endif %}
  day_number(day): "{{ {-1: 'dernier jour', 1: 'premier'}[day] or day }}"
  monthly(rule): >-
    {% if rule.nth %}{{ 'dernier' if rule.nth == -1 else rule.nth | ordinal }} {{ rule.weekdays | map('weekday') | list | all_of }}
    {% else %}{{ rule.days | map('day_number') | join(' et le ') }}{% endif %}
  bounds(rule, now): >-
    {% set skips = (rule.skip or []) | select('ge', now.date) | unique | sort | list %}
    {%- if rule.except_holidays %}, sauf les jours fériés{% endif %}
    {%- if skips %}, mais pas {{ skips | days_left_out(now) }}{% endif %}
    {%- if rule.until %}, jusqu'au {{ rule.until | date }}{% endif %}
  days_left_out(days, now): >-
    {% if days | length > 2 and days_between(days[0][:10], days[-1][:10]) == days | length - 1 %}du {{ days[0] | date }} au {{ days[-1] | date }}
    {% else %}{{ days | map('day', now) | unique | list | all_of }}
    {% endif %}
