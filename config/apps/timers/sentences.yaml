classes:
  # The recogniser is steered to these names. Any other is free text.
  label:
    en: [pasta, rice, {value: egg, synonyms: [eggs]}, tea, coffee, pizza, bread, cake, cookies, chicken, fish,
         {value: potato, synonyms: [potatoes]}, vegetables, soup, oven, cooking, kitchen, dinner, laundry,
         washing, dryer, nap, workout, homework, break, meditation]
    de: [{value: Nudeln, synonyms: [Nudel]}, Reis, Eier, Tee, Pizza, Brot, Kuchen, Kartoffeln, Ofen, Wäsche]
    fr: [pâtes, riz, {value: œufs, synonyms: [oeufs]}, thé, pizza, pain, gâteau, poulet, four, lessive]
    es: [pasta, arroz, huevos, té, pizza, pan, pastel, pollo, horno, lavadora]
    zh: [面条, 米饭, 鸡蛋, 泡茶, 披萨, 面包, 蛋糕, 烤箱, 洗衣, 午睡]
  every:
    - value: true
      synonyms: {en: [all, every, both], de: [alle, beide], fr: [tous], es: [todos], zh: [所有, 全部]}
  # Its place among the timers, by length.
  size:
    phrases:
      - {say: "(short|shorter|shortest)", value: "0"}
      - {say: "(long|longer|longest)", value: "-1"}
  more_minutes:
    phrases:
      - {say: "{number} more minute[s]", value: number * 60}
  choice:
    en:
      phrases:
        - {say: "[the] {label} [one|timer]", value: &by_label "{'label': label}"}
        - {say: "[the] {text:label} (one|timer)", value: *by_label}
        - {say: "[the] [(one|timer) for] {duration} [one|timer]", value: &by_length "{'length': duration}"}
        - {say: "[the] {ordinal} [one|timer]", value: &by_position "{'position': ordinal}"}
        - {say: "{every} [of them|timers]", value: &every "{'every': true}"}
    de:
      phrases:
        - {say: "[der|den] [für] [die|den|das] {label} [Timer]", value: *by_label}
        - {say: "[der|den] {text:label} Timer", value: *by_label}
        - {say: "[der|den] [für|mit] {duration} [Timer]", value: *by_length}
        - {say: "[der|den] {ordinal} [Timer]", value: *by_position}
        - {say: "{every}", value: *every}
    fr:
      phrases:
        - {say: "[celui (des|du|de la)|le|les|la] {label}", value: *by_label}
        - {say: "[le] minuteur {text:label}", value: *by_label}
        - {say: "[celui de] {duration}", value: *by_length}
        - {say: "[le] {ordinal}", value: *by_position}
        - {say: "{every}", value: *every}
    es:
      phrases:
        - {say: "[el (de|del)] [la|los] {label}", value: *by_label}
        - {say: "el de {text:label}", value: *by_label}
        - {say: "[el de] {duration}", value: *by_length}
        - {say: "[el] {ordinal}", value: *by_position}
        - {say: "{every}", value: *every}
    zh:
      phrases:
        - {say: "{label}[的][那个|计时器]", value: *by_label}
        - {say: "{text:label}的(那个|计时器)", value: *by_label}
        - {say: "{duration}[的][那个|计时器]", value: *by_length}
        - {say: "{ordinal}[个]", value: *by_position}
        - {say: "{every}[的]", value: *every}

rules:
  label: "({label}|{text:label})"
  timer:
    en: "(timer|countdown)"
    de: "(Timer|Kurzzeitwecker)"
    fr: "(minuteur|minuterie|compte à rebours)"
    es: "(temporizador|cuenta atrás)"
    zh: "(计时器|定时器|倒计时|计时)"
  # One of the timers that exist.
  it:
    en: >-
      ([the|my|that|this|a|an] [current|running|<label>|{duration:length}|{ordinal:position}|{size}] <timer>
      |the {size} one
      |[the|my] <timer> (for|called|named) ([the] <label>|{duration:length}))
    de: >-
      ([den|der|dem|meinen] [<label>|{duration:length}|{ordinal:position}] <timer>
      |[den|der|dem] <timer> für ([die|den|das] <label>|{duration:length}))
    fr: "[le|la|mon|du|au] [{ordinal:position}] <timer> [[des|du|de la|pour les|pour le] <label>|de {duration:length}]"
    es: "[el|la|mi|al|del] [{ordinal:position}] <timer> [(de|del|para) [la|el|los] <label>|de {duration:length}]"
    zh: "[<label>[的]|{duration:length}[的]|{ordinal:position}[个]]<timer>"
  # A timer by its name alone, where the rest of the sentence can only be about a timer.
  thing: "(the|my) <label>"
  all:
    en: "({every} [of] [the|my] (timer[s]|countdowns)|[the|my] timers)"
    de: "{every} Timer"
    fr: "{every} (les|mes) minuteurs"
    es: "{every} (los|mis) temporizadores"
    zh: "{every}[的]<timer>"
  set: >-
    (set [up|me]|put|start [up|me]|create|make [me|up]|put on|run|begin|schedule|program|activate|establish|add|get [me]|give me|do|turn on
    |(can|could|may) I (get|have))
  want: "(I want|I need|I would like|I will need|we need|want|need)"
  cancel:
    en: "(cancel|stop|delete|remove|clear|end|kill|scrap|forget|dismiss|turn off|switch off|shut off|get rid of)"
    de: "(lösch[e]|stopp[e]|beende|entferne)"
    fr: "(annule[r|z]|supprime[r|z]|arrête[r|z])"
    es: "(cancela[r]|borra[r]|quita[r]|elimina[r]|para[r]|detén)"
    zh: "(取消|删除|停止|关闭|关掉)"

intents:
  start:
    en:
      sentences:
        - "set a timer for {duration}"
        - "[[<want> to] <set>|<want> [to have]] [a|an|the|my|another] [[brand] new|quick|second|third] <timer> [[to be] set [up]|going|started|ready|on] [[for|of|to|at|lasting] [exactly|about] {duration} [from now]]"
        - "[[<want> to] <set>|<want> [to have]] [a|an|the|another] [new] {duration} [long] <timer> [set|going|(for|called|named) [the|my] <label>]"
        - "([<want> to] <set>|<want>) (a|an|the|my|another) [new] [{duration}] <label> <timer> [(for|of|to) {duration}]"
        - "[<set>] {label} <timer> [for] {duration}"
        - "([<want> to] <set>|<want>) [a|an|the] <timer> (for|called|named) [the|my] <label> (for|of|to) {duration}"
        - "([<want> to] <set>|<want>) [a|an|the] <timer> (for [the|my] {label}|(called|named) <label>)"
        - "([<want> to] <set>|<want>) [a|an|the] <timer> for {duration} (for|called|named|and call it) [the|my] <label>"
        - "([<want> to] <set>|<want>) [a|the] <timer> (to|that [will]) ((go|goes) off|ring[s]|sound[s]|end[s]) (in|after) {duration}"
        - "([<want> to] <set>|<want>) ([a|one] <timer>|[two] timers [one]) for {duration} and [then] (one|another [one|timer]|a [second] timer) for {duration:second}"
        - "((count|start counting) down [from|for]|(time|start timing) [me] [for]) {duration}"
        - "[the|a|my] <timer> (should|must|needs to|has to|is to) (be [set]|run|last|go off) [for|to|at|in|after] {duration}"
        - "(how (do|can) I|can I) <set> [a|the] <timer> [for {duration}]"
        - "put {duration} on the (clock|timer)"
      examples:
        - start a timer
        - set a timer for ten minutes
        - I need a timer that runs for exactly one hour
        - the timer should be for five minutes
        - ten minutes is how long the timer should be
        - have the timer count for five minutes and then ring
        - I could use a timer
        - get a countdown going
        - time this for me
        - count the minutes and ring when the time is up
        - help me with setting a timer
    de:
      - "stell einen Timer auf {duration}"
      - "[stell[e]|setz[e]|starte|mach[e]] [mir] [einen|den] [neuen] <timer> [[auf|für|über|von] {duration}] [ein|stellen|starten]"
      - "(stell[e]|starte) [mir] einen <label> <timer> [(auf|für) {duration}]"
      - "(stell[e]|starte) [mir] einen <timer> für [die|den|das] <label> auf {duration}"
      - "[(stell[e]|starte) einen] {duration} <timer>"
    fr:
      - "mets un minuteur de {duration}"
      - "[mets|mettre|lance[r|z]|démarre[r|z]|règle|programme] [moi] [un|une|le] <timer> [[de|pour|sur|à] {duration}]"
      - "(mets|lance|démarre) (un|une) <timer> [pour (le|la|les)] <label> (de|pour|sur) {duration}"
      - "(mets|lance|démarre) (un|une) <timer> (de|pour) {duration} pour (le|la|les) <label>"
    es:
      - "pon un temporizador de {duration}"
      - "[pon[me|er]|inicia[r]|crea[r]|programa[r]] [un|una|el] <timer> [[de|para|en|por] {duration}]"
      - "(pon[me]|inicia|crea) (un|una) <timer> (de|para) [la|el|los] <label> de {duration}"
      - "(pon[me]|inicia|crea) (un|una) <timer> de {duration} para [la|el|los] <label>"
      - "avísame (en|dentro de) {duration}"
    zh:
      - "设置{duration}的计时器"
      - "(设置|设定|设|定|开始|创建)[一][个][{duration}[的]][{label}[的]]<timer>"
      - "(设置|设定|设|定)[一][个]{duration}的{text:label}<timer>"
      - "[{label}](<timer>|定时){duration}"
      - "{duration}[的]<timer>"
      - "{duration}(后|以后)提醒我"

  # These name no timer. Among the sentences of `start`, they would make "turn on the oven in ten minutes" seem
  # to be one of them, with a label.
  tell_me:
    en:
      - "(tell|alert|notify|remind|warn|ping|buzz|beep) me (in|after) {duration}"
      - "(let me know|I (need|want) to be (reminded|told|alerted|notified)) (in|after) {duration}"
      - "(tell me|let me know) (when|once) it (has|is) been {duration}"
      - "((tell|alert|notify|remind|warn) me|let me know) (when|once) {duration} ((is|are) (up|over)|(has|have) (passed|gone by|elapsed))"

  cancel:
    en:
      sentences:
        - "[<want> to] <cancel> <it>"
        - "(turn|switch|shut) <it> off"
        - "I (do not|no longer) (need|want) <it> [anymore|any more]"
      examples: [cancel the timer, call off the countdown, the timer is no longer needed]
    de: ["<cancel> <it>", "<it> (löschen|abbrechen|stoppen|beenden|aus)", "brich <it> ab"]
    fr: ["<cancel> <it>"]
    es: ["<cancel> <it>"]
    zh: ["<cancel><it>", "把<it><cancel>"]

  cancel_all:
    en: ["[<want> to] <cancel> <all>", "(turn|switch|shut) <all> off"]
    de: ["<cancel> <all>", "<all> (löschen|abbrechen|stoppen|beenden|aus)"]
    fr: ["<cancel> <all>"]
    es: ["<cancel> <all>"]
    zh: ["<cancel><all>", "把<all>[都]<cancel>"]

  pause:
    en:
      sentences: ["(pause|hold|freeze|suspend) <it>", "put <it> on (hold|pause)"]
      examples: [pause the timer]
    de: ["pausiere <it>", "<it> (pausieren|anhalten)", "halt[e] <it> an"]
    fr: ["(mets|mettre) <it> en pause", "(mets en pause|suspends|pause) <it>"]
    es: ["(pausa[r]|pon en pausa) <it>"]
    zh: ["暂停<it>"]

  pause_all:
    en: ["(pause|hold|freeze|suspend) <all>"]
    de: ["pausiere <all>", "<all> (pausieren|anhalten)"]
    fr: ["(mets|mettre) <all> en pause"]
    es: ["pausa[r] <all>"]
    zh: ["暂停<all>"]

  resume:
    en:
      sentences: ["(resume|continue|unpause|unfreeze|carry on with) (<it>|{every} [of] [the|my] timers)", "start <it> (up again|back up)"]
      examples: [resume the timer]
    de: ["(<it>|<all>) (fortsetzen|weiter)", "setz[e] (<it>|<all>) fort"]
    fr: ["(reprends|reprendre|relance[r]|continue[r]) (<it>|<all>)"]
    es: ["(reanuda[r]|continúa|continuar) (<it>|<all>)"]
    zh: ["(继续|恢复)(<it>|<all>)"]

  add_time:
    en:
      sentences:
        - "(add|put) [another|an extra] ({duration} [more]|[more] time) (to|on|onto) <it>"
        - "add [another|an extra] {duration} [more] (to|on|onto) <thing>"
        - "(extend|increase|lengthen) <it> [by {duration}]"
        - "add [another] {duration} [more]"
        - "give (<it>|<thing>) (another {duration}|{duration} more|{more_minutes:duration})"
      examples: [make the timer longer]
    de: ["verlängere <it> [um {duration}]", "<it> um {duration} verlängern", "füge {duration} [zum <timer>] hinzu"]
    fr: ["(ajoute[r|z]|rajoute) {duration} [<it>]", "prolonge[r|z] <it> [de {duration}]"]
    es: ["(añade|añadir|agrega|suma) {duration} [<it>]", "alarga <it> [{duration}]"]
    zh: ["[给|把][<it>][再](加|增加|延长){duration}"]

  take_time:
    en:
      sentences:
        - "(take|knock|remove|subtract|cut) {duration} (off [of]|from) (<it>|<thing>)"
        - "(shorten|reduce|decrease) <it> [by {duration}]"
      examples: [make the timer shorter]
    de: ["verkürze <it> [um {duration}]", "<it> um {duration} verkürzen"]
    fr: ["(enlève|retire) {duration} <it>", "raccourcis <it> [de {duration}]"]
    es: ["(quita|resta) {duration} <it>", "acorta <it> [{duration}]"]
    zh: ["[给|把]<it>(减|减少|缩短){duration}"]

  restart: ["(restart|reset) <it>", "start <it> (over|again)"]

  status:
    en:
      sentences:
        - "[tell me] how (much [more] time|long|much longer|many minutes) [is|is there|are|do I have|have I got] (left|remaining|to go) [(on|in|for) (<it>|<all>|the {label})|on <thing>]"
        - "how (long|much (longer|time)) (has|have|does|do) (<it>|<thing>) (got [left|to go]|(have|need) (left|to go)|[got] left)"
        - "how (much [more] time|long|much longer) (on|for|until) (<it>|the {label}) [goes off|ends|rings|is done]"
        - "how much longer"
        - "[what is the] time (left|remaining) [on <it>]"
        - "(what is left on|how is|where is|check [on]|[what is the] status of) (<it>|<all>)"
        - "when (does|will) <it> (go off|end|ring|finish|be done)"
        - "(list|show [me]|read|what are) <all>"
        - "(what|which|how many) timers (do I have [running|set]|are (there|running|set))"
        - "(do I have|are there|is there) (a timer|any timers) [running|set]"
        - "is <it> [still] (running|going|on)"
        - "timer[s] status"
      examples: [how long is left on the timer, is the timer nearly done]
    de:
      - "wie lange (noch|läuft <it> noch)"
      - "wie viel Zeit (bleibt|ist) [noch] [auf <it>] [übrig]"
      - "welche Timer laufen"
      - "Timer Status"
    fr:
      - "combien de temps (reste-t-il|il reste) [[sur] <it>]"
      - "il reste combien de temps [[sur] <it>]"
      - "(où en est <it>|quels sont mes minuteurs)"
    es:
      - "cuánto [tiempo] [le] (queda|falta) [[en|para] <it>]"
      - "qué temporizadores (hay|tengo)"
    zh:
      - "[<it>]还(剩|有)[下](多久|多长时间|多少时间|几分钟)"
      - "有哪些<timer>"

  silence:
    en:
      - "(stop|cancel|dismiss|silence|quiet|be quiet|shut up|enough|that is enough|got it|okay|thanks|thank you)"
      - "(stop|cancel|dismiss|silence|turn off|switch off|shut off) (it|that|ringing|[the|my|that] (timer|alarm|ringing|noise|bell))"
      - "(turn|switch|shut) (it|that|[the] (timer|alarm)) off"
    de: ["(stopp|stop|aus|Ruhe|genug|danke)", "(Timer|Wecker) (aus|stoppen)", "mach (es|das|ihn) aus", "stopp[e] den Timer"]
    fr: ["(stop|arrête|silence|ça suffit|merci)", "(arrête|éteins) (ça|le minuteur|la sonnerie)"]
    es: ["(para|basta|stop|silencio|gracias|apágalo)", "(para|apaga|detén) (el temporizador|la alarma)"]
    zh: ["(停|停止|停下|关掉|别响了|知道了)", "(关掉|停止|关闭)(<timer>|铃声)"]

  snooze:
    en:
      - "snooze [it|the timer] [[for] {duration}]"
      - "(add [another]|another|give (it|me) [another]) {duration} [more]"
      - "{duration} more"
    de: ["noch {duration}"]
    fr: ["encore {duration}"]
    es: ["{duration} más"]
    zh: ["再(加|等){duration}"]
