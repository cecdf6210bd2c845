name: Alarmas

intents:
  set:
    sentences:
      - "pon una alarma a {time}"
      - "(<set> [[para] <day>] <an_alarm>|<an_alarm>) [<named>|<to_ring>] <at> [<and_another>] [<named>]"
      - "(<set> <an_alarm> [<named>|<to_ring>] [<days>]|(nueva|otra) alarma|(alarma|{alarm_clock:waking}) <days>)"
      - "[<must>] {waking} (<at> [<and_another>]|[<days>])"
      - "<days> (<set> <an_alarm> [<to_ring>]|[<must>] {waking}) (a|para) {time} [{limit}]"
      - "(<set> <at> <an_alarm>|<set> dos alarmas [una] (a|para) {time} <and_another> [<days>])"
      - "(avísame [cuando (sea|sean)]|llámame|que suene <an_alarm>|haz sonar <an_alarm>) <at>"
      - "<set> <an_alarm> ((a|para) {time} [[para] <day>] para (el|la|mi) {text:label}|(para|de) (el|la|mi) {text:label} ([[para|de|del] <day>];[(a|de) {time}]))"
    examples: [pon una alarma, necesito una alarma para mañana, quiero que me despierten, asegúrate de que me levante, programa el despertador]
  set_in:
    - "despiértame en {duration}"
    - "([<set>] <an_alarm> [<to_ring>] ([para] <soon>|(de|para) {wait:duration} [<from_now>])|[<must>] {waking} <soon>)"
    - "(<remind> <soon> <message>|<remind> <message> <soon>|<soon> <remind> <message>)"
    - "(<reminder> [para] <soon> <subject>|<reminder> <subject> [para] <soon>|avísame <soon> <subject>)"
  remind:
    sentences:
      - "recuérdame {text:message} a {time}"
      - "<remind> <when> [<message>]"
      - "<remind> <message> ([<day>];[<often>];[<hour>]) [{limit}]"
      - "<remind> (<day>|<often>) <message> ([<day>];[<often>];<hour>) [{limit}]"
      - "<remind> <hour> <message> (<day>|<often>) [{limit}]"
      - "<remind> <message> (([<day>];[<often>];<hour>) <more>|(<day>|<often>) <more> [<hour>])"
      - "((<day>|<often>) [<hour>]|<hour> [<day>|<often>]) <remind> <message>"
      - "(<day>|<often>) <remind> (<hour> <message>|<message> <hour>)"
      - "<reminder> (<when> [<subject>]|<subject> <when>|[para] <day> <subject> <hour>)"
      - "avísame (<dated> <subject>|<subject> <dated>)"
    examples: [crea un recordatorio]
  reword:
    - "[no] [el recordatorio] (debe|debería|tiene que) decir {text:wording}"
    - "[no] cambia el (texto|mensaje) (a|por) {text:wording}"
  move:
    - "(cambia|mueve|pasa|reprograma|atrasa|retrasa|adelanta) [<the>] {kind} [[de {time}] (a|para) {time:new}]"
    - "(cámbiala|muévela|pásala) (a|para) {time:new}"
  shift: ["(pon|mueve|cambia) <it> {shift}", "({verb_shift:shift} <it>|<delay> <it> {duration:shift}|adelanta <it> {sooner:shift})"]
  shift_those:
    - "(ponla|ponlo|muévela|muévelo|mejor|(pon|mueve) (el|la) {rank:position}) {shift}"
    - "((retrásala|retrásalo|atrásala|atrásalo) {duration:shift}|(adelántala|adelántalo) {sooner:shift})"
  move_those: ["(cambia|mueve|pasa) (el|la) {rank:position} (a|para) {time:new}"]
  list_those: ["(cuándo|a qué hora) suena", "para (cuándo|qué hora) (es|está puest(a|o))"]
  cancel_those: ["<cancel> (esa|ese|(el|la) ({rank:position}|de {time})|{both})", "(bórrala|bórralo|quítala|quítalo|cancélala|elimínala|elimínalo|{all_of_them:both})"]
  list:
    sentences:
      - "qué {kind} tengo"
      - "[dime] (qué|cuántas|cuántos|cuáles) {kind} [<active>] (tengo|tenemos|hay|están|tienes|he puesto|has puesto|puse) [<active>] [<which_day>]"
      - "(<tell>|[dime] (cuáles son|cuál es)) [(la|una) lista de] [todas|todos] [<the>] [<coming_up>] {kind} [que (tengo|hay|están|he puesto)] [<active>] [<which_day>]"
      - "(<the> {kind} está <active> ([(a|para) {time}];[<which_day>])|mis {kind} [<active>]|{kind} <active>|lista de {kind})"
      - "[dime] (cuándo|(a|para) qué hora|para cuándo) (es|son|está|están|suena|sonará|va a sonar|tengo|he puesto|puse) [<active>] <the> [<coming_up>] {kind} [<active>] [<which_day>]"
      - "(cuándo|a qué hora) (es|suena) <the> {kind} (de|del|para) {text:about}"
      - "[(dime|comprueba|mira|revisa|confirma) si] (tengo|tenemos|hay|está|queda[n]|he puesto|has puesto|puse|pusiste) [<active>] [una|un|alguna|algún|<the>] {kind} [<active>] ([(a|para) {time}];[<which_day>])"
      - "(qué (tienes|tenías) que {reminding:kind}|(cuándo|a qué hora) me (despiertas|vas a despertar|levanto|voy a levantar)) [<which_day>]"
    examples: [qué alarmas están puestas, tengo alguna alarma programada]
  cancel:
    sentences:
      - "cancela la {kind}"
      - "<cancel> <it> [para siempre|permanentemente|definitivamente]"
      - "<cancel> (todas las|todos los) {kind} [<active>] <which_day>"
      - "(apaga|para|parar|detén) [<the>] {kind} ((de|para) {time} [<which_day>]|<which_day>)"
      - "[ya] no (necesito|quiero) <it>"
      - "(no me despiertes ([<which_day>];[a {time}])|<which_day> no me despiertes)"
      - "(sin {kind} <which_day>|<which_day> (sin|no quiero) {kind})"
    examples: [borra la alarma, la alarma ya sobra]
  cancel_all: ["(<cancel>|apaga) ((todas|todos) [las|los|mis]|las|los|mis|ambas|las dos) {kinds:kind} [<active>]"]
  skip: ["(salta|sáltate|saltar|omite|omitir) <it> [<once>]", "<cancel> <it> <once>"]
  silence:
    - "(para|basta|stop|silencio|cállate|ya [está|vale|voy|basta]|vale|okay|gracias|cancela|apaga|detente|apágala|apágalo|párala|páralo)"
    - "[ya] (estoy (despierto|despierta)|me (he levantado|levanté|levanto))"
    - "(para|parar|apaga|detén|silencia|quita) [el|la|esa|ese] (alarma|despertador|temporizador|recordatorio|ruido)"
  silence_anywhere: ["(para|basta|stop|silencio)"]
  stop_alarm: [apaga la alarma, "(para|parar|apaga|detén|silencia) [el|la|mi|esa|ese] (alarma|despertador)"]
  sleep_on: ["({duration} más|(otros|otras) {duration})"]
  snooze:
    - "((pospón|posponer|aplaza) [la alarma|el despertador|el recordatorio]|posponla|posponlo) [[por] {duration} [más]]"
    - "(despiértame|recuérdamelo|avísame) ((otra vez|de nuevo) [<soon>]|más tarde|luego)"
    - "(recuérdamelo <soon>|déjame dormir [{duration}|un (poco|rato)] [más])"

rules:
  set: "(pon|programa|crea|configura|establece|activa|enciende|fija[r]|añade|agrega|haz|ajusta|prepara|[me] pones|[necesito|quiero] (poner|programar)|necesito|quiero)"
  must: "(tengo que|necesito|debo|me tengo que)"
  the: "(el|la|los|las|mi|mis|esa|ese|esta|este|nuestra)"
  an_alarm: "[una|un|la|el|mi|otra|otro] [nueva|nuevo] (alarma|alerta|[alarma] {alarm_clock:waking}) [nueva|{regular:repeat}] [para mí]"
  to_ring: "([para] que suene|para [que me] {waking})"
  in_part: "(por|en|a|de) la {part}"
  day: "({date} [<in_part>]|{span}|{own_part:part})"
  often: "({repeat} [<in_part>]|{every:repeat} {part} [y [todas las|cada] {part:second_part}])"
  more_times: "[[a] {time:third}] y [a] {time:second}"
  hour: "((a|para|sobre|hacia|a eso de|desde|a partir de) {time}|al {time}) [<more_times>]"
  days: "[para] (<day> [<often>]|<often> [<day>]) [{limit}]"
  at: "(([[para|de] <day>];[[para|de] <often>];(a|al|para|de|sobre) {time}) [{limit}]|[para] (<day>|<often>) {time}|{time} [[para] <day>|<often>])"
  when: "([[para] <day>];[[para] <often>];[<hour>]) [{limit}]"
  dated: "(<day> [<hour>]|<often> [<hour>]|<hour> [<day>|<often>])"
  from_now: "(a partir de|desde) ahora"
  soon: "(en|dentro de) {duration} [<from_now>]"
  named: "(llamada|que se llame|y (llámala|etiquétala) [como]|con el nombre [de]|con la etiqueta) {text:label}"
  and_another: "y [otra [alarma]] [a|para] {time:second} [[para] {date:second_date}]"
  remind: "(recuérdame|recuérdanos|recuerda|recordar|me recuerdas|me recuerdes|acuérdame|hazme acordar [de]|no dejes que (me olvide de|olvide|se me olvide))"
  reminder: "[<set>|envíame|mándame|dame] ([un|otro] [nuevo] recordatorio|una notificación|un aviso) [{regular:repeat}]"
  message: "[que (tengo|tenemos|hay) que|que debo|de|sobre|lo de] {text:message}"
  subject: "(de|del|para|sobre|acerca de|que diga|[de] que (tengo|hay) que) {text:message}"
  more: "{link} {text:rest}"
  cancel: "(cancela|borra|elimina|quita|anula|desactiva|suprime|remueve|remover|olvida)"
  delay: "(retrasa[r]|atrasa[r])"
  tell: "(dime|dame|muestra|enséñame|lee|lista[r]|enumera|revisa|comprueba|ver|abre|háblame de)"
  active: "(puesta|puesto|programada|programado|configurada|configurado|ajustada|establecida|activada|activa|activo|pendiente|fijada|actual|actuale)[s]"
  coming_up: "(próxima|próximo|siguiente)[s]"
  once: "(solo (una|esta) vez|por esta vez|una vez)"
  which_day: "([para|de|del] {date} [<in_part>]|[para|de] {span}|[de|para] {own_part:part})"
  it: >-
    ([<the>|una|un] [<coming_up>|{rank:position}] {kind} [{regular:repeat}|[que (tengo|tenía|puse|he puesto|programé|configuré)] [<active>]] ([(de|del|para|a) {time}];[<which_day>])
    |[<the>] {kind} (de|del|para|sobre|llamada) {text:about} [<which_day>])
  except: "(excepto|salvo|menos|pero no|quitando)"
  the_days: "[el|los]"

classes:
  kind:
    alarm: ["alarma[s] [despertador]", "despertador[es]"]
    reminder: ["recordatorio[s]", "aviso[s]"]
  kinds:
    phrases:
      - {say: "{kind}", value: "kind if said.kind[-1] in 'sS' else none"}
  reminding:
    phrases: [{say: recordarme, value: "'reminder'"}]
  waking:
    phrases:
      - {say: "(despiértame|despiértanos|levántame|levantarme|me (despiertas|despiertes)|despierte|despertar|levantar|estar (despierto|despierta|en pie))", value: "true"}
  # A "despertador" is for waking, so its seven is in the morning.
  alarm_clock:
    phrases: [{say: despertador, value: "true"}]
  link: [de, del, con, para, en, sobre, a, al, porque, si, "y", antes, después]
  wait:
    phrases: ["{duration}"]
  rank:
    phrases:
      - {say: "[más] (temprana|temprano)", value: "'early'"}
      - {say: "(más tarde|[más] tardía)", value: "'late'"}
      - {say: "(última|último)", value: "-1"}
      # A bare figure is an hour.
      - {say: "{ordinal}", value: "none if said.ordinal[-1] in '0123456789' else ordinal"}
  both: [ambas, ambos, todas, todos, las dos, los dos]
  all_of_them: [bórralas, bórralos, quítalas, quítalos, cancélalas, cancélalos, elimínalas, elimínalos]
  shift:
    phrases:
      - {say: "{duration} (más tarde|después)", value: duration}
      - {say: "{duration} (antes|más temprano|más pronto)", value: -duration}
  sooner:
    phrases: [{say: "{duration}", value: -duration}]
  # As in "retrasa diez minutos la alarma".
  verb_shift:
    phrases:
      - {say: "<delay> {duration}", value: duration}
      - {say: "adelanta {duration}", value: -duration}
  choice:
    phrases:
      - {say: "[(la|el) de|a] {time} [[de] {date}]", value: "{'time': time, 'words': said.time, 'date': date}"}
      - {say: "[(la|el) (de|del)] {date}", value: "{'date': date}"}
      - {say: "[la|el] {rank}", value: "{'position': rank}"}
      - {say: "{both}", value: "{'all': true}"}
  part:
    morning: ["mañana[s]", "madrugada[s]"]
    afternoon: ["tarde[s]"]
    evening: [tardecita, tarde noche]
    night: ["noche[s]"]
  own_part:
    phrases: ["(esta|(por|en|de) la|por las) {part}"]
  weekday:
    phrases:
      - {say: lunes, value: "0"}
      - {say: martes, value: "1"}
      - {say: miércoles, value: "2"}
      - {say: jueves, value: "3"}
      - {say: viernes, value: "4"}
      - {say: "sábado[s]", value: "5"}
      - {say: "domingo[s]", value: "6"}
  some_days:
    phrases:
      - {say: "{weekday}", value: "[weekday]"}
      - say: "{weekday:first} (a|al|hasta el) {weekday:last}"
        value: "range(first, last + 1) | list if first < last else range(last + 1) | list + range(first, 7) | list"
      - {say: "([días] entre semana|día[s] (laborable[s]|hábil[es]|de (diario|semana|trabajo|clase|colegio)))", value: "[0, 1, 2, 3, 4]"}
      - {say: "(fin|fines) de semana", value: "[5, 6]"}
  weekdays:
    phrases:
      - say: "{some_days:a} [[y] <the_days> {some_days:b} [[y] <the_days> {some_days:c} [[y] <the_days> {some_days:d} [[y] <the_days> {some_days:e}]]]]"
        value: "(a + (b or []) + (c or []) + (d or []) + (e or [])) | unique | sort | list"
  month_day:
    phrases:
      - {say: "[día] {1..31:n}", value: n}
      - {say: "(primero|primer día|principio[s])", value: "1"}
      - {say: "(último [día]|final[es])", value: "-1"}
  in_month:
    phrases:
      - {say: "{month_day:a} [y [el] {month_day:b}]", value: "{'days': [a, b] | select | list}"}
      - {say: "{ordinal:n} {weekday}", value: "{'nth': n, 'weekdays': [weekday]} if n < 5 else none"}
      - {say: "último {weekday}", value: "{'nth': -1, 'weekdays': [weekday]}"}
  interval:
    phrases:
      - {say: "(cada|todos los|todas las|una vez (al|a la|por|cada))", value: "1"}
      - {say: "cada {2..52:n}", value: n}
  weekly:
    phrases:
      - {say: "{interval} semana[s]", value: interval}
      - {say: "semanal[mente]", value: "1"}
      - {say: "(quincenal[mente]|cada quincena)", value: "2"}
  monthly:
    phrases:
      - {say: "{interval} mes[es]", value: interval}
      - {say: "mensual[mente]", value: "1"}
      - {say: "(trimestral[mente]|cada trimestre)", value: "3"}
  rhythm:
    phrases:
      - {say: "{interval} día[s]", value: "{'every': 'day', 'interval': interval}"}
      - {say: "(a diario|diariamente|siempre)", value: "{'every': 'day'}"}
      - {say: "(un día sí y otro no|día por medio|[en] días alternos)", value: "{'every': 'day', 'interval': 2}"}
      - {say: "{2..3:n} veces (al|por) día", value: "{'every': 'day', 'count': n}"}
      - {say: "({interval}|[todos] los) {weekdays}", value: "{'every': 'week', 'interval': interval or 1, 'weekdays': weekdays}"}
      # "El lunes" is a date; "los lunes" and several days repeat.
      - say: "[el|de|del|en] {weekdays}"
        value: >-
          {'every': 'week', 'weekdays': weekdays}
          if weekdays | length > 1 and said.weekdays | lower not in ['fin de semana', 'finde'] else none
      - {say: "({weekly} [<the_days> {weekdays}]|<the_days> {weekdays} [de] {weekly})", value: "{'every': 'week', 'interval': weekly, 'weekdays': weekdays}"}
      - {say: "{monthly} [el {in_month}]", value: "dict(in_month or {}, every='month', interval=monthly)"}
      - {say: "(el|los|a) {in_month} [de] {monthly}", value: "dict(in_month, every='month', interval=monthly)"}
      - {say: "(cada|todos los) {in_month} (de|del) mes", value: "dict(in_month, every='month')"}
      - {say: "({interval} año[s]|anualmente)", value: "{'every': 'year', 'interval': interval or 1}"}
      - say: "{span_of_time:every} [(de|desde|entre) {time:first} (a|hasta|y) {time:last}]"
        value: "dict(every, window=[said.first, first, said.last, last]) if first else every"
  span_of_time:
    phrases:
      - say: "cada {duration:s}"
        value: >-
          none if s % 60 or s < 60 or s >= 172800 else {'every': 'hour', 'interval': s // 3600} if s % 3600 == 0
          else {'every': 'minute', 'interval': s // 60} if s < 60000 else none
      - {say: "(cada hora|todas las horas)", value: "{'every': 'hour', 'interval': 1}"}
      - {say: cada minuto, value: "{'every': 'minute'}"}
  exception:
    phrases:
      - {say: "[el|los|en] {weekdays}", value: "{'not': weekdays}"}
      - {say: "[en] [los] [días] (festivos|feriados)", value: "{'except_holidays': true}"}
      # "El domingo" is every Sunday here.
      - say: "{date}"
        value: "none if said.date | same_name(date | weekday) or said.date | same_name('el ' ~ date | weekday) else {'skip': [date]}"
  bound:
    phrases:
      - say: "<except> {exception:a} [(y|ni|o) {exception:b}]"
        value: >-
          {'not': (a['not'] or []) + ((b or {})['not'] or []), 'skip': (a.skip or []) + ((b or {}).skip or []),
           'except_holidays': a.except_holidays or (b or {}).except_holidays}
      - {say: "(desde|a partir (de|del)|empezando) {date}", value: "{'from': date}"}
      - {say: "(desde|a partir (de|del)) {span}", value: "{'from': span.first}"}
      - {say: "hasta {date}", value: "{'until': date}"}
      - {say: "(durante|por) [los próximos|las próximas] {duration}", value: "{'for': duration // 86400} if duration % 86400 == 0 else none"}
  limit:
    phrases:
      - {say: "{bound:a} [[y] {bound:b}]", value: "dict(a, **(b or {}))"}
  repeat:
    phrases:
      - {say: "{rhythm} [{limit}]", value: "dict(rhythm, **(limit or {}))"}
      - {say: "({span_of_time:every} [los|de] {weekdays}|[los|de] {weekdays} {span_of_time:every})", value: "dict(every, weekdays=weekdays)"}
  every:
    phrases:
      - {say: "{interval}", value: "{'every': 'day', 'interval': interval}"}
  regular:
    phrases:
      - {say: "de (los {weekdays}|entre semana)", value: "{'every': 'week', 'weekdays': weekdays or [0, 1, 2, 3, 4]}"}
      - {say: "(diaria|diario)", value: "{'every': 'day'}"}
      - {say: semanal, value: "{'every': 'week', 'interval': 1}"}
      - {say: mensual, value: "{'every': 'month', 'interval': 1}"}
      - {say: anual, value: "{'every': 'year'}"}
  span:
    phrases:
      - say: "(esta semana|la ({next:n} semana|semana {next:n}))"
        value: "{'first': add_days(now.date, 7 - now.weekday if n else 0), 'last': add_days(now.date, 7 * (n or 0) + 6 - now.weekday)}"
      - say: "((este|el) fin de semana|el ({next:n} fin de semana|fin de semana {next:n}))"
        value: >-
          {'first': [add_days(now.date, 7 * (n or 0) + 5 - now.weekday), now.date] | max,
           'last': add_days(now.date, 7 * (n or 0) + 6 - now.weekday)}
      - say: "(este mes|el ({next:n} mes|mes {next:n}))"
        value: >-
          {'first': add_months(now.date[:8] ~ '01', 1) if n else now.date,
           'last': add_days(add_months(now.date[:8] ~ '01', (n or 0) + 1), -1)}
      - say: "en {month_name:m}"
        value: >-
          {'first': now.date if m == now.month else next_date(now.date, 1, m),
           'last': add_days(add_months(now.date[:8] ~ '01' if m == now.month else next_date(now.date, 1, m), 1), -1)}
      - {say: "el (próximo año|año que viene)", value: "{'first': make_date(now.year + 1, 1, 1), 'last': make_date(now.year + 1, 12, 31)}"}
  next:
    phrases: [{say: "(próxima|próximo|que viene|que entra)", value: "1"}]
  month_name:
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
  day:
    phrases:
      - {say: "[el] {weekday}", value: "{'weekday': weekday}"}
      - {say: "[el] {month_day}", value: "{'day': month_day}"}
      - {say: "{date}", value: "{'date': date}"}
  moment:
    phrases:
      - say: "([[para] {date} [<in_part>]|{own_part:part}];[{repeat}|{every:repeat} {part}];[a|al|para|sobre] {time} [y [a] {time:second} [y [a] {time:third}]]) [{limit}]"
        value: >-
          {'times': [time, second, third], 'words': [said.time, said.second, said.third],
           'date': date, 'part': part, 'repeat': repeat, 'limit': limit}
      - {say: "[para] {date} [<in_part>]|{own_part:part}|{span}|{repeat}", value: "{'date': date, 'part': part, 'span': span, 'repeat': repeat}"}
      - {say: "[no] (dije|he dicho|quise decir|debe decir) {text}", value: "{'wording': text}"}
      - {say: "[en|dentro de] {duration}", value: "{'duration': duration} if duration < 86400 else none"}

texts:
  set an alarm: poner una alarma
  set a reminder: crear un recordatorio
  change the reminder's words: cambiar el texto del recordatorio
  list the alarms: decir las alarmas
  cancel an alarm: cancelar una alarma
  cancel those alarms: cancelar esas alarmas
  move an alarm: mover una alarma
  say when that alarm is: decir cuándo suena esa alarma
  move that alarm: mover esa alarma
  skip an alarm once: saltar una alarma una vez
  change an alarm: cambiar una alarma
  cancel all alarms: cancelar todas las alarmas
  Stopped.: Parado.
  stop the ringing: parar la alarma
  snooze: posponer la alarma
  Sorry, that would never ring.: Lo siento, así no sonaría nunca.
  Sorry, that time has passed.: Lo siento, esa hora ya pasó.
  That time has passed today.: Hoy esa hora ya pasó.
  "{{ 'Reminder' if message else 'Alarm' }} set for {{ one | when(now) }}{{ ': ' ~ (message or label) if message or label }}.":
    "{{ 'Te lo recordaré' if message else 'La alarma sonará' }} {{ one | when(now) }}{{ ': ' ~ (message or label) if message or label }}."
  That day moves from year to year, so it is set for this once.:
    Ese día cambia cada año, así que vale solo para esta vez.
  I will know the holidays once a country is named in my settings. Until then it rings on them.:
    Sabré los festivos cuando haya un país en mis ajustes. Hasta entonces sonará también esos días.
  For what time?: ¿A qué hora?
  "{{ 'Reminder' if message else 'Alarm' }} set for {{ duration | duration }} from now{{ ': ' ~ message if message }}.":
    "{{ 'Te lo recordaré' if message else 'La alarma sonará' }} dentro de {{ duration | duration }}{{ ': ' ~ message if message }}."
  In how long?: ¿Dentro de cuánto?
  What shall I remind you of?: ¿Qué quieres que te recuerde?
  "{{ 'Saturday or Sunday' if days_between(span.first, span.last) == 1 and weekday_of(span.first) == 5 else 'On which day' }}?":
    ¿{{ 'El sábado o el domingo' if days_between(span.first, span.last) == 1 and weekday_of(span.first) == 5 else 'Qué día' }}?
  "{{ 'At what times?' if repeat.count else 'At what time?' if date or repeat or part else message[:1] | upper ~ message[1:] ~ '. When?' }}":
    "{{ '¿A qué horas?' if repeat.count else '¿A qué hora?' if date or repeat or part else message[:1] | upper ~ message[1:] ~ '. ¿Cuándo?' }}"
  There is nothing to change.: No hay nada que cambiar.
  You have no {{ 'such ' ~ kind if about or time or part else kind ~ 's' }}{{ ' ' ~ date | day(now) if date }}{{ ' then' if span }}.:
    "{% if about or time or part %}{{ kind | no_such }}{% else %}No tienes {{ kind | plural }}{{ ' para ' ~ date | day(now) if date }}{{ ' para entonces' if span }}.{% endif %}"
  You have {{ found | length }} {{ kind }}s.: Tienes {{ found | length }} {{ kind | plural }}.
  You have no {{ 'such ' ~ kind if time or date or span or part or repeat or about or position or among else kind ~ 's' }}.:
    "{% if time or date or span or part or repeat or about or position or among %}{{ kind | no_such }}{% else %}No tienes {{ kind | plural }}.{% endif %}"
  How much earlier or later?: ¿Cuánto antes o después?
  To what time?: ¿Para qué hora?
  Sorry, I cannot move a repeating {{ kind }} into another day.:
    Lo siento, lo que se repite no lo puedo pasar a otro día.
  You have no such {{ kind }}.: "{{ kind | no_such }}"
  Which {{ kind }}, {{ found[:6] | map(attribute='due') | map('time') | list | any_of }}?:
    "¿Qué {{ 'recordatorio: el' if kind == 'reminder' else 'alarma: la' }} de {{ found[:6] | map(attribute='due') | map('hour') | list | any_of }}?"
  "{{ kind | capitalize }} cancelled for {{ one | when(now, true) }}{{ ': ' ~ one.with.message if one.with.message }}.":
    "{{ 'Recordatorio cancelado' if kind == 'reminder' else 'Alarma cancelada' }}: {{ one | when(now, true) }}{{ ', ' ~ one.with.message if one.with.message }}."
  It repeats {{ one.recurrence | often }}. Cancel it for good?:
    Se repite {{ one.recurrence | often }}. ¿{{ 'Lo' if one.with.message else 'La' }} cancelo para siempre?
  Skipped. That was its last time.: No sonará. Era la última vez.
  Skipped. It rings next {% if now.hour < 3 and again[:10] == add_days(now.date, 1) %}on {{ again | weekday }}. {% elif one.recurrence.times | length == 1 %}{{ again | day(now) }}. {% else %}at {{ again | time }} {{ again | day(now) }}.{% endif %}:
    Esta vez no sonará. Volverá a sonar {{ 'el ' ~ again | weekday if now.hour < 3 and again[:10] == add_days(now.date, 1) else again | day(now) }} a {{ again | hour }}.
  It will not ring {{ skipped | days_left_out(now) }}. The other days stay.:
    No sonará {{ skipped | days_left_out(now) }}. Los demás días siguen igual.
  You have no {{ kind }}s.: No tienes {{ kind | plural }}.
  All {{ kind }}s cancelled.: He cancelado {{ 'todos los' if kind == 'reminder' else 'todas las' }} {{ kind | plural }}.
  Cancel {{ 'your one ' ~ kind if found | length == 1 else 'all ' ~ found | length ~ ' ' ~ kind ~ 's' }}?:
    ¿Cancelo {{ 'tus ' ~ found | length ~ ' ' ~ kind | plural if found | length > 1 else 'tu único recordatorio' if kind == 'reminder' else 'tu única alarma' }}?
  "You missed {{ 'a reminder' if message else 'an alarm' }} at {{ timer.due | time }} {{ timer.due | day(now) }}{{ ': ' ~ (message or label) if message or label }}.":
    "Se pasó {{ 'un recordatorio' if message else 'una alarma' }} {{ timer.due | day(now) }} a {{ timer.due | hour }}{{ ': ' ~ (message or label) if message or label }}."
  "Reminder: {{ message }}.": "Recordatorio: {{ message }}."
  "Your alarm{{ ': ' ~ label if label }}. It's {{ now.time | time }}{{ ', so you missed it by ' ~ (timer.late // 60 * 60) | duration if timer.late > 60 }}.":
    "Tu alarma{{ ': ' ~ label if label }}. {{ 'Es' if now.hour % 12 == 1 else 'Son' }} {{ now.time | hour }}{{ ', así que llega con ' ~ (timer.late // 60 * 60) | duration ~ ' de retraso' if timer.late > 60 }}."
  No alarm is ringing.: No está sonando ninguna alarma.
  Snoozing for {{ duration | duration }}.: Vuelvo a avisarte en {{ duration | duration }}.
  There is nothing to snooze.: No hay nada que posponer.

snippets:
  said_today: "{{ 'esta' in time_words and 'noche' not in time_words }}"
  said_tonight: "{{ 'esta' in time_words and 'noche' in time_words }}"
  said_night: "{{ 'noche' in time_words or ('medianoche' in time_words and dated == now.date) }}"
  prepositions: [para, de, del, desde, hasta, sobre, al]
  said_from_and_to: >-
    {{ (said.repeat | lower).startswith('del ') and message | lower | split | select('in', ['cambiar', 'mover', 'pasar', 'aplazar']) | list }}
  plural(kind): "{{ 'recordatorios' if kind == 'reminder' else 'alarmas' }}"
  no_such(kind): "No tienes {{ 'ese recordatorio' if kind == 'reminder' else 'esa alarma' }}."
  hour(moment): "{{ 'la' if (moment | time).startswith('una') else 'las' }} {{ moment | time }}"
  when(alarm, now, brief): >-
    {% set rule = alarm.recurrence %}{% set next = alarm.due | day(now) %}
    {% set bounds = rule | bounds(now) if rule and not brief else '' %}
    {% if not rule %}{{ next }} a {{ alarm.due | hour }}
    {% elif not rule.times %}{{ rule | often }}, desde {{ next }} a {{ alarm.due | hour }}{{ bounds }}
    {% else %}{{ rule | often }} a
    {% if rule.times | length < 5 %}{{ rule.times | map('hour') | list | all_of }}
    {%- else %}{{ rule.times[0] | hour }}, {{ rule.times[1] | hour }} y así hasta {{ rule.times[-1] | hour }}{% endif %}{{ bounds }}
    {%- if rule.interval or rule.every == 'month' or (rule.every == 'week' and rule.start[:10] > add_days(now.date, 6)) %}, la próxima vez {{ next }}{% endif %}
    {% endif %}
  each_weekday(day): "{{ day | weekday }}{{ 's' if day > 4 }}"
  often(rule): >-
    {% set words = {'minute': ['minuto', 'minutos'], 'hour': ['hora', 'horas'], 'day': ['día', 'días'],
                    'week': ['semana', 'semanas'], 'month': ['mes', 'meses'], 'year': ['año', 'años']}[rule.every] %}
    {% set every = 'cada ' ~ (rule.interval ~ ' ' ~ words[1] if rule.interval else words[0]) %}
    {% if rule.every == 'week' and not rule.interval %}{{ rule.weekdays | weekly }}
    {% elif rule.every == 'week' %}{{ every }}, los {{ (rule.weekdays or []) | map('each_weekday') | list | all_of }}
    {% elif rule.every == 'month' %}el {{ rule | monthly }} de {{ every }}
    {% elif rule.every == 'year' %}{{ every }} el {{ make_date(2028, rule.months[0], rule.days[0]) | date }}
    {% else %}{{ every }}{{ ', ' ~ rule.weekdays | weekly if 0 < rule.weekdays | length < 7 }}
    {% endif %}
  weekly(days): >-
    {% set others = range(7) | reject('in', days or range(7)) | map('each_weekday') | list %}
    {% if not others %}todos los días
    {% elif days == [0, 1, 2, 3, 4] %}de lunes a viernes
    {% elif days == [5, 6] %}los fines de semana
    {% elif others | length < 3 %}todos los días menos los {{ others | all_of }}
    {% else %}los {{ days | map('each_weekday') | list | all_of }}
    {% endif %}
  month_day(day): "{{ 'último día' if day == -1 else 'día ' ~ day }}"
  monthly(rule): >-
    {% if rule.nth %}{{ ['primer', 'segundo', 'tercer', 'cuarto', 'último'][rule.nth - 1 if rule.nth > 0 else 4] }} {{ rule.weekdays | map('weekday') | list | all_of }}
    {% else %}{{ rule.days | map('month_day') | list | all_of }}{% endif %}
  bounds(rule, now): >-
    {% set skips = (rule.skip or []) | select('ge', now.date) | unique | sort | list %}
    {%- if rule.except_holidays %}, salvo los festivos{% endif %}
    {%- if skips %}, pero no {{ skips | days_left_out(now) }}{% endif %}
    {%- if rule.until %}, hasta el {{ rule.until | date }}{% endif %}
  days_left_out(days, now): >-
    {% if days | length > 2 and days_between(days[0][:10], days[-1][:10]) == days | length - 1 %}del {{ days[0] | date }} al {{ days[-1] | date }}
    {% else %}{{ days | map('day', now) | unique | list | join(' ni ') }}
    {% endif %}
