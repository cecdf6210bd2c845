name: Wecker

intents:
  set:
    sentences:
      - "stell einen {alarm_clock:waking} auf {time}"
      - "(<set> [<day>] <an_alarm>|<an_alarm>) [für mich] <at> [<and_another>] [<named>] [<setting>]"
      - "<set> <an_alarm> <named> <at> [<setting>]"
      - "(<set> [[für] <day>] <an_alarm> [<days>] [<named>] [<setting>]|<an_alarm> [für mich] [<days>] <setting>)"
      - "<set> <at> <an_alarm> [<setting>]"
      - "{waking} (<at> [<and_another>]|[<days>]) [auf]"
      - "([mich|uns] <at>|(mich|uns) [<days>]) {woken:waking}"
      - "ich muss <at> {woken:waking}"
      - "<days> (<set> <an_alarm> (auf|für|um)|{waking} um) {time} [auf|<setting>]"
      - "[<set>] <an_alarm> ([<days>] {time}|{time} <days>) [<setting>]"
      - "{waking} [<days>] {time} [auf]"
      - "(der {alarm_clock:waking} soll|lass den {alarm_clock:waking}) <at> klingeln"
    examples: [stell einen Wecker, ich brauche morgen einen Wecker, ich möchte geweckt werden, sorg dafür dass ich aufstehe]
  set_in:
    - "weck mich in {duration} [auf]"
    - "([<set>] <an_alarm> ([für|auf] in {duration}|(für|auf) {wait:duration} [ab jetzt]) [<setting>]|(mich|uns) in {duration} (wecken|aufwecken))"
    - "(<remind> in {duration} <bare_message>|<remind> <message> in {duration}|in {duration} <remind> <message>)"
    - "(mich|uns) in {duration} (<message> erinnern|[daran] erinnern <bare_message>)"
  remind:
    sentences:
      - "erinnere mich um {time} an {text:message}"
      - "<remind> <when> [<message>]"
      - "<remind> [daran] ([<day>];[<often>];<hour>) [{limit}] <bare_message>"
      - "<remind> [daran] (<day> [<often>]|<often>) [{limit}] <bare_message> [<hour>]"
      - "<remind> <message> <when> [ein|erstellen|stellen]"
      - "<remind> (<day>|<often>) <message> ([<day>];[<often>];<hour>) [{limit}]"
      - "<remind> <hour> <message> (<day>|<often>) [{limit}]"
      # The time stands inside the words: "Mama morgen um acht anzurufen".
      - "<remind> [daran] {text:message} ([<day>];[<often>];<hour>) {infinitive:rest}"
      - "<remind> [daran] {text:message} (<day>|<often>) {infinitive:rest}"
      - "<remind> {infinitive:message}"
      - "(mich|uns) <when> (<message> erinnern|[daran] erinnern [<bare_message>])"
      - "(<day> [<hour>]|<hour>|<often> [<hour>]) <remind> <message>"
    examples: [erstelle eine Erinnerung]
  reword:
    - "[nein] (es|das|die Erinnerung) (soll|muss) (heißen {text:wording}|{text:wording} heißen)"
    - "[nein] ändere den Text (in|auf|zu) {text:wording}"
  move:
    - "(ändere|verschieb[e]|verleg[e]) [<the>] [{time}] {kind} [(von|um|für) {time}] auf {time:new}"
    - "(stell [<the>] {kind} [von {time}] auf {time:new} um|stell [<the>] {kind} von {time} auf {time:new})"
    - "[<the>] {kind} [von {time}] auf {time:new} (ändern|verschieben|umstellen|verlegen)"
    - "stell ihn [lieber] auf {time:new} [um]"
  shift: ["(stell|verschieb[e]|verleg[e]|mach) <it> {shift}", "<it> {shift} [stellen|verschieben]", "verschieb[e] <it> um {duration:shift}"]
  shift_those: ["(stell|verschieb[e]|verleg[e]|mach) (ihn|sie|es|das|(den|die) {rank:position}) {shift}", "[lieber] {shift}", "verschieb[e] (ihn|sie|es|das) um {duration:shift}"]
  move_those: ["(ändere|verschieb[e]|verleg[e]) (den|die) {rank:position} auf {time:new}"]
  list_those: ["wann (klingelt|ist) (er|sie|das) [nochmal]", "auf wann ist (er|sie) gestellt"]
  cancel_those: ["<cancel> (ihn|sie|(den|die) ({rank:position}|(um|für) {time})|{both})", "({both}|(den|die) {rank:position}) <cancelling>"]
  list:
    sentences:
      - "welche {kind} habe ich"
      - "(welche[r|n]|wie viele|was für) {kind} (habe ich|haben wir|hast du|sind|ist|gibt es) [noch|gerade|jetzt|aktuell] [<which_days>] [gestellt|eingestellt|aktiv|an]"
      - "[(zeig|nenn[e]|sag|lies|liste) [mir]|was sind] (alle [meine]|meine|die) [aktiven|gestellten] {kind} [<which_days>] [vor|auf|an|anzeigen|vorlesen|auflisten]"
      - "((zeig|liste) {kind} [auf|an]|{kind} (anzeigen|vorlesen|auflisten|Status))"
      - "(wann|um wie viel Uhr|(auf|für|um|zu) (wann|wie viel Uhr|welche[r] (Uhrzeit|Zeit))) (ist|sind|klingelt|geht|kommt|steht) [<which_days>] (<the>|ein) [nächste[r]] {kind} [<which_days>] [gestellt|los]"
      - "wann (ist|kommt) <the> ({kind} (an|für|namens) {text:about}|{text:about} {kind})"
      - "(habe ich|haben wir|gibt es|ist|sind) [<which_days>] [schon|noch] [ein[e|en]|irgendwelche|mein[e]|der] {kind} [<which_days>] [gestellt|eingestellt|aktiv|an]"
      - "(sag mir|schau [nach]|prüf[e]) ob [ich] [<which_days>] [ein[e|en]|irgendwelche] {kind} [gestellt] (ist|sind|habe)"
      - "(woran (sollst|musst) du mich [<which_days>] {reminding:kind}|wann weckst du mich [<which_days>])"
    examples: [welche Wecker sind gestellt]
  cancel:
    sentences:
      - "lösche den {kind}"
      - "(<cancel> <it>|<it> <cancelling>|brich <it> ab)"
      - "(schalte|mach|stell) [<the>] ({whose:date} {kind}|{time} {kind}|{kind} ((um|für) {time}|<which_day>)) (aus|ab)"
      - "[<the>] {kind} ((um|für) {time}|<which_day>) (aus|ausschalten|ausmachen|abstellen)"
      - "ich brauche <it> nicht mehr"
      - "weck mich [<which_day>] [um {time}] [doch|lieber] nicht [auf]"
      - "([ich brauche] <which_day> kein[e|en] {kind}|kein[e|en] {kind} <which_day>)"
    examples: [lösch den Wecker, der Wecker kann weg]
  cancel_all:
    - "<cancel> (alle [meine]|sämtliche|beide) {kind}"
    - "((schalte|mach) alle [meine] {kind} aus|(alle [meine]|sämtliche|beide) {kind} (<cancelling>|aus|ausschalten))"
  skip: ["(überspring[e] <it>|<it> (überspringen|[einmal] (auslassen|aussetzen))|lass <it> [einmal] aus[fallen]|setz <it> [einmal] aus)"]
  silence:
    - "(stopp|aus|Ruhe|genug|danke|okay|ist gut|schon gut|sei (still|ruhig)|hör auf|abbrechen|es reicht)"
    - "ich bin [schon] (wach|auf)"
    - "(mach|schalte|stell) (es|das|ihn|den (Wecker|Alarm|Timer)|die Erinnerung) (aus|ab)"
    - "(stopp[e] den (Wecker|Alarm|Timer)|(Wecker|Alarm|Timer) (aus|stoppen|stopp))"
  silence_anywhere: ["(stopp|Ruhe)"]
  stop_alarm:
    - "(mach|schalte|stell) (den|meinen) (Wecker|Alarm) (aus|ab)"
    - "(stopp[e] (den|meinen) (Wecker|Alarm)|[den] (Wecker|Alarm) (aus|stopp|stoppen|ausmachen|ausschalten|abstellen))"
  sleep_on: ["noch {duration}"]
  snooze:
    - "(schlummern|Schlummermodus|snooze) [[für] {duration}]"
    - "(weck|erinnere) mich [in {duration}|später|gleich] noch mal"
    - "(erinnere mich später|lass mich noch [{duration}] schlafen|[noch] {duration} schlummern)"

rules:
  set: "((stell|erstelle|setz|mach|aktiviere|schalte) [mir|uns]|ich (brauche|hätte gern)|ich muss)"
  setting: "(ein|an|stellen|einstellen|erstellen|setzen|einschalten)"
  the: "(der|den|die|mein[e|en]|unser[e|en])"
  an_alarm: "[noch] [einen|den|meinen|ein] [neue[n|r]|weiteren|{regular:repeat}] ({alarm_clock:waking}|Alarm)"
  day: "([am|an|zu] {date} [[am] {part}]|{span}|{own_part:part})"
  often: "({repeat} [[am] {part}]|{every:repeat} {part} [und [jeden] {part:second_part}])"
  more_times: "[[um] {time:third}] und [um] {time:second}"
  hour: "((um|gegen|ab) {time}|{time_of_day:time}) [<more_times>]"
  days: "[für] (<day> [<often>]|<often> [<day>]) [{limit}]"
  at: "(([[für|auf] <day>];[[für] <often>];((um|auf|für|gegen) {time}|[auf|für] {time_of_day:time})) [{limit}]|(für|auf) (<day>|<often>) {time})"
  when: "([[für] <day>];[[für] <often>];[<hour>]) [{limit}]"
  named: "(namens|mit dem Namen|mit der Bezeichnung) {text:label}"
  and_another: "und [[noch] einen] [um|auf|für] {time:second} [[am] {date:second_date}]"
  remind: "(erinner[e] (mich|uns)|[<set>] [eine] [neue] [{regular:repeat}] Erinnerung)"
  message: "([daran] {that_clause:message}|(daran|an|ans|für|wegen) {text:message})"
  bare_message: "(<message>|{text:message})"
  cancel: "(lösch|entferne|streich[e]|deaktiviere|storniere|vergiss)"
  cancelling: "(löschen|entfernen|streichen|deaktivieren|abbrechen)"
  which_day: "([für|am|von|vom] {date} [{part}]|[für] {span}|{own_part:part})"
  which_days: "([für|am] {date} [früh]|[für] {span})"
  it: >-
    ([<the>] [{whose:date}] [nächsten|{time}|{regular:repeat}|{rank:position}] {kind} ([(um|für|von) {time}|[für] {time_of_day:time}];[<which_day>])
    |[<the>] {kind} (an|ans|für|wegen|namens|mit dem Namen) {text:about} [<which_day>]
    |<the> {text:about} {kind})
  except: "(außer|ausgenommen|aber nicht|nur nicht|bis auf)"
  every: "jede[n|s|r]"

classes:
  kind:
    alarm: [Wecker, "Alarm[e]", "Weckruf[e]"]
    reminder: ["Erinnerung[en]"]
  reminding:
    phrases: [{say: erinnern, value: "'reminder'"}]
  waking:
    phrases: [{say: "weck (mich|uns)", value: "true"}]
  # A "Wecker" is for waking, so its seven is in the morning.
  alarm_clock:
    phrases: [{say: (Wecker|Weckruf), value: "true"}]
  woken:
    phrases: [{say: "(wecken|aufwecken|geweckt werden|aufstehen|wach sein)", value: "true"}]
  that_clause:
    phrases: [{say: "{that} {text}", value: "'dass ' ~ text if said.that | lower == 'dass' else none"}]
  that: [dass]
  # Words that end in a verb with "zu".
  infinitive:
    phrases:
      - say: "{text}"
        value: "text if text[-1] == 'n' and ((text | split)[-2] == 'zu' or 'zu' in (text | split | last)[2:-3]) else none"
  # As in "heute Abend um acht", which has its "um" inside.
  time_of_day:
    phrases:
      - {say: "{time}", value: "time if ' um ' in said.time | lower else none"}
  wait:
    phrases: ["{duration}"]
  rank:
    phrases:
      - {say: "(frühe|frühere|früheste)[n]", value: "'early'"}
      - {say: "(späte|spätere|späteste)[n]", value: "'late'"}
      - {say: "letzte[n]", value: "-1"}
      # A bare figure is an hour.
      - {say: "{ordinal}", value: "none if said.ordinal[-1] in '0123456789' else ordinal"}
  both: [beide, alle, alle beide, sie alle, sie beide]
  shift:
    phrases:
      - {say: "[um] {duration} (später|nach hinten)", value: duration}
      - {say: "[um] {duration} (früher|eher|nach vorn[e])", value: -duration}
  choice:
    phrases:
      - {say: "[der|den|die] [um|für|von] {time} [{date}] [Wecker]", value: "{'time': time, 'words': said.time, 'date': date}"}
      - {say: "[der|den|die] [am|für|von] {date}", value: "{'date': date}"}
      - {say: "[der|den|die] {rank}", value: "{'position': rank}"}
      - {say: "{both}", value: "{'all': true}"}
  part:
    morning: [Morgen, früh, morgens, Vormittag, vormittags]
    afternoon: [Nachmittag, nachmittags]
    evening: [Abend, abends]
    night: [Nacht, nachts]
  own_part:
    phrases:
      - {say: "(heute (Morgen|früh|Vormittag)|am (Morgen|Vormittag)|morgens|vormittags)", value: "'morning'"}
      - {say: "((heute|am) Nachmittag|nachmittags)", value: "'afternoon'"}
      - {say: "((heute|am) Abend|abends)", value: "'evening'"}
      - {say: "(heute Nacht|in der Nacht|nachts)", value: "'night'"}
  weekday:
    phrases:
      - {say: "Montag[s|en]", value: "0"}
      - {say: "Dienstag[s|en]", value: "1"}
      - {say: "Mittwoch[s]", value: "2"}
      - {say: "Donnerstag[s|en]", value: "3"}
      - {say: "Freitag[s|en]", value: "4"}
      - {say: "(Samstag|Sonnabend)[s|en]", value: "5"}
      - {say: "Sonntag[s|en]", value: "6"}
  some_days:
    phrases:
      - {say: "{weekday}", value: "[weekday]"}
      - say: "{weekday:first} bis {weekday:last}"
        value: "range(first, last + 1) | list if first < last else range(last + 1) | list + range(first, 7) | list"
      - {say: "((Werk|Wochen|Arbeits|Schul)tag[s|e|en]|unter der Woche)", value: "[0, 1, 2, 3, 4]"}
      - {say: "Wochenende[n]", value: "[5, 6]"}
  weekdays:
    phrases:
      - say: "{some_days:a} [[und] {some_days:b} [[und] {some_days:c} [[und] {some_days:d} [[und] {some_days:e}]]]]"
        value: "(a + (b or []) + (c or []) + (d or []) + (e or [])) | unique | sort | list"
  month_day:
    phrases:
      - {say: "{ordinal} [Tag]", value: "ordinal if ordinal <= 31 else none"}
      - {say: "(letzte[n] [Tag]|Ende)", value: "-1"}
      - {say: Anfang, value: "1"}
  in_month:
    phrases:
      - {say: "{month_day:a} [und [am] {month_day:b}]", value: "{'days': [a, b] | select | list}"}
      - {say: "{month_day:n} {weekday}", value: "{'nth': n, 'weekdays': [weekday]} if n < 5 else none"}
  interval:
    phrases:
      - {say: "(<every>|einmal (pro|am|im|die|in der))", value: "1"}
      - {say: "alle {2..52:n}", value: n}
      - {say: "<every> {ordinal:n}", value: "n if 1 < n <= 52 else none"}
  weekly:
    phrases:
      - {say: "{interval} Woche[n]", value: interval}
      - {say: "wöchentlich[e|en]", value: "1"}
      - {say: "(zweiwöchentlich|vierzehntägig)", value: "2"}
  monthly:
    phrases:
      - {say: "{interval} Monat[e|s]", value: interval}
      - {say: "monatlich[e|en]", value: "1"}
      - {say: "(vierteljährlich|jedes Quartal)", value: "3"}
  rhythm:
    phrases:
      - {say: "{interval} Tag[e]", value: "{'every': 'day', 'interval': interval}"}
      - {say: "(täglich|immer)", value: "{'every': 'day'}"}
      - {say: "zweimal (täglich|am Tag|pro Tag)", value: "{'every': 'day', 'count': 2}"}
      - {say: "dreimal (täglich|am Tag|pro Tag)", value: "{'every': 'day', 'count': 3}"}
      - {say: "({interval}|immer [am|an]) {weekdays}", value: "{'every': 'week', 'interval': interval or 1, 'weekdays': weekdays}"}
      # "Am Montag" is a date; "montags" and several days repeat.
      - say: "[am|an [den|allen]|von] {weekdays}"
        value: >-
          {'every': 'week', 'weekdays': weekdays}
          if said.weekdays[-1] in 'sn' or (weekdays | length > 1 and said.weekdays | lower != 'wochenende') else none
      - {say: "({weekly} [[am] {weekdays}]|[am] {weekdays} {weekly})", value: "{'every': 'week', 'interval': weekly, 'weekdays': weekdays}"}
      - {say: "{monthly} [(am|zum) {in_month}]", value: "dict(in_month or {}, every='month', interval=monthly)"}
      - {say: "(am|zum) {in_month} {monthly}", value: "dict(in_month, every='month', interval=monthly)"}
      - {say: "(<every>|an jedem|immer am) {in_month} (im Monat|des Monats)", value: "dict(in_month, every='month')"}
      - {say: "({interval} Jahr[e]|jährlich)", value: "{'every': 'year', 'interval': interval or 1}"}
      - say: "{span_of_time:every} [(von|zwischen) {time:first} (bis|und) {time:last}]"
        value: "dict(every, window=[said.first, first, said.last, last]) if first else every"
  span_of_time:
    phrases:
      - say: "(alle|jede) {duration:s}"
        value: >-
          none if s % 60 or s < 60 or s >= 172800 else {'every': 'hour', 'interval': s // 3600} if s % 3600 == 0
          else {'every': 'minute', 'interval': s // 60} if s < 60000 else none
      - {say: "({interval} Stunde|stündlich)", value: "{'every': 'hour', 'interval': interval or 1}"}
      - {say: jede Minute, value: "{'every': 'minute'}"}
  exception:
    phrases:
      - {say: "[am|an [den]] {weekdays}", value: "{'not': weekdays}"}
      - {say: "(an [den] Feiertagen|feiertags)", value: "{'except_holidays': true}"}
      - {say: "[am|an] {date}", value: "none if (said.date | lower)[-3:] in ['tag', 'och'] and said.date | split | length == 1 and days_between(now.date, date) <= 7 else {'skip': [date]}"}
  bound:
    phrases:
      - say: "<except> {exception:a} [(und|oder) {exception:b}]"
        value: >-
          {'not': (a['not'] or []) + ((b or {})['not'] or []), 'skip': (a.skip or []) + ((b or {}).skip or []),
           'except_holidays': a.except_holidays or (b or {}).except_holidays}
      - {say: "ab {date}", value: "{'from': date}"}
      - {say: "ab {span}", value: "{'from': span.first}"}
      - {say: "bis [zum] {date}", value: "{'until': date}"}
      - {say: "(für [die nächsten] {duration}|{duration} lang)", value: "{'for': duration // 86400} if duration % 86400 == 0 else none"}
  limit:
    phrases:
      - {say: "{bound:a} [[und] {bound:b}]", value: "dict(a, **(b or {}))"}
  repeat:
    phrases:
      - {say: "{rhythm} [{limit}]", value: "dict(rhythm, **(limit or {}))"}
      - {say: "({span_of_time:every} [am|an] {weekdays}|[am|an] {weekdays} {span_of_time:every})", value: "dict(every, weekdays=weekdays)"}
  regular:
    phrases:
      - {say: "{weekdays}", value: "{'every': 'week', 'weekdays': weekdays} if weekdays | length > 1 else none"}
      - {say: "tägliche[n]", value: "{'every': 'day'}"}
      - {say: "wöchentliche[n]", value: "{'every': 'week', 'interval': 1}"}
      - {say: "monatliche[n]", value: "{'every': 'month', 'interval': 1}"}
      - {say: "jährliche[n]", value: "{'every': 'year'}"}
  span:
    phrases:
      - say: "[in [der]|die] {coming:n} Woche"
        value: "{'first': add_days(now.date, 7 * n - now.weekday if n else 0), 'last': add_days(now.date, 7 * n + 6 - now.weekday)}"
      - say: "([am] {coming:n}|am|das) Wochenende"
        value: >-
          {'first': [add_days(now.date, 7 * (n or 0) + 5 - now.weekday), now.date] | max,
           'last': add_days(now.date, 7 * (n or 0) + 6 - now.weekday)}
      - say: "[im|in] {coming:n} Monat"
        value: >-
          {'first': add_months(now.date[:8] ~ '01', n) if n else now.date,
           'last': add_days(add_months(now.date[:8] ~ '01', n + 1), -1)}
      - say: "im {month_name:m}"
        value: >-
          {'first': now.date if m == now.month else next_date(now.date, 1, m),
           'last': add_days(add_months(now.date[:8] ~ '01' if m == now.month else next_date(now.date, 1, m), 1), -1)}
      - {say: nächstes Jahr, value: "{'first': make_date(now.year + 1, 1, 1), 'last': make_date(now.year + 1, 12, 31)}"}
  coming:
    phrases:
      - {say: "diese[n|r|s|m]", value: "0"}
      - {say: "(nächste|kommende)[n|r|s]", value: "1"}
      - {say: "übernächste[n|r|s]", value: "2"}
  month_name:
    phrases:
      - {say: Januar, value: "1"}
      - {say: Februar, value: "2"}
      - {say: März, value: "3"}
      - {say: April, value: "4"}
      - {say: Mai, value: "5"}
      - {say: Juni, value: "6"}
      - {say: Juli, value: "7"}
      - {say: August, value: "8"}
      - {say: September, value: "9"}
      - {say: Oktober, value: "10"}
      - {say: November, value: "11"}
      - {say: Dezember, value: "12"}
  day:
    phrases:
      - {say: "[am] {weekday}", value: "{'weekday': weekday}"}
      - {say: "[am|der|den] {month_day}", value: "{'day': month_day}"}
      - {say: "[am] {date}", value: "{'date': date}"}
  whose:
    phrases:
      - {say: "heutige[n]", value: now.date}
      - {say: "morgige[n]", value: "add_days(now.date, 1)"}
  moment:
    phrases:
      - say: "([[am] {date} [{part}]|{own_part:part}];[{repeat}|{every:repeat} {part}];[um|gegen] {time} [und [um] {time:second} [und [um] {time:third}]]) [{limit}]"
        value: >-
          {'times': [time, second, third], 'words': [said.time, said.second, said.third],
           'date': date, 'part': part, 'repeat': repeat, 'limit': limit}
      - {say: "[am] {date} [{part}]|{own_part:part}|{span}|{repeat}", value: "{'date': date, 'part': part, 'span': span, 'repeat': repeat}"}
      - {say: "[nein] (ich (sagte|meinte)|es soll heißen) {text}", value: "{'wording': text}"}
      - {say: "[in] {duration}", value: "{'duration': duration} if duration < 86400 else none"}

texts:
  set an alarm: einen Wecker stellen
  set a reminder: eine Erinnerung anlegen
  change the reminder's words: den Text der Erinnerung ändern
  list the alarms: die Wecker nennen
  cancel an alarm: einen Wecker löschen
  cancel those alarms: diese Wecker löschen
  move an alarm: einen Wecker verschieben
  say when that alarm is: sagen, wann dieser Wecker klingelt
  move that alarm: diesen Wecker verschieben
  skip an alarm once: einen Wecker einmal auslassen
  change an alarm: einen Wecker umstellen
  cancel all alarms: alle Wecker löschen
  Stopped.: Gestoppt.
  stop the ringing: das Klingeln beenden
  snooze: schlummern
  Sorry, that would never ring.: Das würde leider nie klingeln.
  Sorry, that time has passed.: Diese Zeit ist leider schon vorbei.
  That time has passed today.: Heute ist diese Zeit schon vorbei.
  "{{ 'Reminder' if message else 'Alarm' }} set for {{ one | when(now) }}{{ ': ' ~ (message or label) if message or label }}.":
    "{{ 'Ich erinnere dich' if message else 'Der Wecker klingelt' }} {{ one | when(now) }}{{ ' ' ~ message | of_it if message | of_it else ': ' ~ (message or label) if message or label }}."
  That day moves from year to year, so it is set for this once.:
    Dieser Tag fällt jedes Jahr anders, deshalb gilt das nur dieses eine Mal.
  I will know the holidays once a country is named in my settings. Until then it rings on them.:
    Die Feiertage kenne ich erst, wenn in meinen Einstellungen ein Land steht. Bis dahin klingelt es auch an ihnen.
  For what time?: Für wie viel Uhr?
  "{{ 'Reminder' if message else 'Alarm' }} set for {{ duration | duration }} from now{{ ': ' ~ message if message }}.":
    "{{ 'Ich erinnere dich' if message else 'Der Wecker klingelt' }} in {{ duration | dative }}{{ ' ' ~ message | of_it if message | of_it else ': ' ~ message if message }}."
  In how long?: In wie vielen Minuten?
  What shall I remind you of?: Woran soll ich dich erinnern?
  "{{ 'Saturday or Sunday' if days_between(span.first, span.last) == 1 and weekday_of(span.first) == 5 else 'On which day' }}?":
    "{{ 'Samstag oder Sonntag' if days_between(span.first, span.last) == 1 and weekday_of(span.first) == 5 else 'An welchem Tag' }}?"
  "{{ 'At what times?' if repeat.count else 'At what time?' if date or repeat or part else message[:1] | upper ~ message[1:] ~ '. When?' }}":
    "{{ 'Zu welchen Zeiten?' if repeat.count else 'Um wie viel Uhr?' if date or repeat or part else 'Wann soll ich dich ' ~ message | of_it ~ ' erinnern?' if (message | of_it).startswith('an ') else message[:1] | upper ~ message[1:] ~ '. Wann?' }}"
  There is nothing to change.: Da gibt es nichts zu ändern.
  You have no {{ 'such ' ~ kind if about or time or part else kind ~ 's' }}{{ ' ' ~ date | day(now) if date }}{{ ' then' if span }}.:
    "{% if about or time or part %}{{ kind | no_such }}{% else %}Du hast {{ date | day(now) if date }} {{ 'dann' if span }} keine {{ kind | plural }}.{% endif %}"
  You have {{ found | length }} {{ kind }}s.: Du hast {{ found | length }} {{ kind | plural }}.
  You have no {{ 'such ' ~ kind if time or date or span or part or repeat or about or position or among else kind ~ 's' }}.:
    "{% if time or date or span or part or repeat or about or position or among %}{{ kind | no_such }}{% else %}Du hast keine {{ kind | plural }}.{% endif %}"
  How much earlier or later?: Wie viel früher oder später?
  To what time?: Auf wie viel Uhr?
  Sorry, I cannot move a repeating {{ kind }} into another day.:
    Was sich wiederholt, kann ich leider nicht in einen anderen Tag verschieben.
  You have no such {{ kind }}.: "{{ kind | no_such }}"
  Which {{ kind }}, {{ found[:6] | map(attribute='due') | map('time') | list | any_of }}?:
    "{{ 'Welche Erinnerung' if kind == 'reminder' else 'Welcher Wecker' }}: {{ found[:6] | map(attribute='due') | map('time') | list | any_of }}?"
  "{{ kind | capitalize }} cancelled for {{ one | when(now, true) }}{{ ': ' ~ one.with.message if one.with.message }}.":
    "{{ 'Erinnerung' if kind == 'reminder' else 'Wecker' }} gelöscht: {{ one | when(now, true) }}{{ ', ' ~ one.with.message if one.with.message }}."
  It repeats {{ one.recurrence | often }}. Cancel it for good?:
    Das wiederholt sich {{ one.recurrence | often }}. Ganz löschen?
  Skipped. That was its last time.: Ausgelassen. Das war das letzte Mal.
  Skipped. It rings next {% if now.hour < 3 and again[:10] == add_days(now.date, 1) %}on {{ again | weekday }}. {% elif one.recurrence.times | length == 1 %}{{ again | day(now) }}. {% else %}at {{ again | time }} {{ again | day(now) }}.{% endif %}:
    Ausgelassen. Das nächste Mal klingelt es {{ 'am ' ~ again | weekday if now.hour < 3 and again[:10] == add_days(now.date, 1) else again | day(now) }} um {{ again | time }}.
  It will not ring {{ skipped | days_left_out(now) }}. The other days stay.:
    Es klingelt {{ skipped | days_left_out(now) }} nicht. Die anderen Tage bleiben.
  You have no {{ kind }}s.: Du hast keine {{ kind | plural }}.
  All {{ kind }}s cancelled.: Alle {{ kind | plural }} gelöscht.
  Cancel {{ 'your one ' ~ kind if found | length == 1 else 'all ' ~ found | length ~ ' ' ~ kind ~ 's' }}?:
    "{{ ('Beide' if found | length == 2 else 'Alle ' ~ found | length) ~ ' ' ~ kind | plural if found | length > 1 else 'Deine einzige Erinnerung' if kind == 'reminder' else 'Deinen einzigen Wecker' }} löschen?"
  "You missed {{ 'a reminder' if message else 'an alarm' }} at {{ timer.due | time }} {{ timer.due | day(now) }}{{ ': ' ~ (message or label) if message or label }}.":
    "Du hast {{ timer.due | day(now) }} um {{ timer.due | time }} {{ 'eine Erinnerung' if message else 'einen Wecker' }} verpasst{{ ': ' ~ (message or label) if message or label }}."
  "Reminder: {{ message }}.": "{{ 'Denk ' ~ message | of_it if message | of_it else 'Erinnerung: ' ~ message }}."
  "Your alarm{{ ': ' ~ label if label }}. It's {{ now.time | time }}{{ ', so you missed it by ' ~ (timer.late // 60 * 60) | duration if timer.late > 60 }}.":
    "Dein Wecker{{ ': ' ~ label if label }}. Es ist {{ now.time | time }}{{ ', also ' ~ (timer.late // 60 * 60) | duration ~ ' zu spät' if timer.late > 60 }}."
  No alarm is ringing.: Es klingelt kein Wecker.
  Snoozing for {{ duration | duration }}.: Ich melde mich in {{ duration | dative }} wieder.
  There is nothing to snooze.: Es hat gerade nichts geklingelt.

snippets:
  said_today: "{{ 'heute' in time_words and 'nacht' not in time_words }}"
  said_tonight: "{{ 'heute' in time_words and 'nacht' in time_words }}"
  said_night: "{{ 'nacht' in time_words or ('mitternacht' in time_words and dated == now.date) }}"
  prepositions: [für, von, vom, bis, auf, zum]
  said_from_and_to: false
  # What "erinnern" governed, with its preposition back, or nothing for words that stand by themselves.
  of_it(message): >-
    {% set words = (message or '-') | lower | split %}
    {% if words[0] == 'dass' or words[-2] == 'zu' or 'zu' in words[-1][2:-3] and words[-1][-1] == 'n' %}daran, {{ message }}
    {% elif words[0] in ['den', 'die', 'das', 'mein', 'meine', 'meinen', 'unser', 'unsere', 'unseren'] and words | length < 3 %}an {{ message }}{% endif %}
  plural(kind): "{{ 'Erinnerungen' if kind == 'reminder' else 'Wecker' }}"
  no_such(kind): "So {{ 'eine Erinnerung' if kind == 'reminder' else 'einen Wecker' }} hast du nicht."
  dative(seconds): "{{ seconds | duration | replace('eine ', 'einer ') | replace('ein Tag', 'einem Tag') | replace('Tage', 'Tagen') }}"
  when(alarm, now, brief): >-
    {% set rule = alarm.recurrence %}{% set next = alarm.due | day(now) %}
    {% set bounds = rule | bounds(now) if rule and not brief else '' %}
    {% if not rule %}{{ next }} um {{ alarm.due | time }}
    {% elif not rule.times %}{{ rule | often }}, zuerst {{ next }} um {{ alarm.due | time }}{{ bounds }}
    {% else %}{{ rule | often }} um
    {% if rule.times | length < 5 %}{{ rule.times | map('time') | list | all_of }}
    {%- else %}{{ rule.times[0] | time }}, {{ rule.times[1] | time }} und so weiter bis {{ rule.times[-1] | time }}{% endif %}{{ bounds }}
    {%- if rule.interval or rule.every == 'month' or (rule.every == 'week' and rule.start[:10] > add_days(now.date, 6)) %}, das nächste Mal {{ next }}{% endif %}
    {% endif %}
  often(rule): >-
    {% set named = (rule.weekdays or []) | map('weekday') | list | all_of %}
    {% set words = {'minute': ['jede Minute', 'Minuten'], 'hour': ['jede Stunde', 'Stunden'], 'day': ['jeden Tag', 'Tage'],
                    'week': ['jede Woche', 'Wochen'], 'month': ['jeden Monat', 'Monate'], 'year': ['jedes Jahr', 'Jahre']}[rule.every] %}
    {% set every = 'alle ' ~ rule.interval ~ ' ' ~ words[1] if rule.interval else words[0] %}
    {% if rule.every == 'week' and not rule.interval %}{{ rule.weekdays | weekly }}
    {% elif rule.every == 'week' %}{{ every }} am {{ named }}
    {% elif rule.every == 'month' %}{{ every }} am {{ rule | monthly }}
    {% elif rule.every == 'year' %}{{ every }} am {{ make_date(2028, rule.months[0], rule.days[0]) | date }}
    {% else %}{{ every }}{{ ', ' ~ rule.weekdays | weekly if 0 < rule.weekdays | length < 7 }}
    {% endif %}
  weekly(days): >-
    {% set others = range(7) | reject('in', days or range(7)) | map('weekday') | list %}
    {% if not others %}jeden Tag
    {% elif days == [0, 1, 2, 3, 4] %}montags bis freitags
    {% elif days == [5, 6] %}an jedem Wochenende
    {% elif others | length < 3 %}jeden Tag außer {{ others | all_of }}
    {% else %}jeden {{ days | map('weekday') | list | all_of }}
    {% endif %}
  nth(place): "{{ 'letzten' if place == -1 else place | ordinal ~ 'n' }}"
  monthly(rule): >-
    {% if rule.nth %}{{ rule.nth | nth }} {{ rule.weekdays | map('weekday') | list | all_of }}
    {% else %}{{ rule.days | map('nth') | list | all_of }}{% endif %}
  bounds(rule, now): >-
    {% set skips = (rule.skip or []) | select('ge', now.date) | unique | sort | list %}
    {%- if rule.except_holidays %}, außer an Feiertagen{% endif %}
    {%- if skips %}, aber nicht {{ skips | days_left_out(now) }}{% endif %}
    {%- if rule.until %}, bis zum {{ rule.until | date }}{% endif %}
  days_left_out(days, now): >-
    {% if days | length > 2 and days_between(days[0][:10], days[-1][:10]) == days | length - 1 %}vom {{ days[0] | date }} bis zum {{ days[-1] | date }}
    {% else %}{{ days | map('day', now) | unique | list | all_of }}
    {% endif %}
