classes:
  # The recogniser is steered to these names. Any other is free text.
  label: [pasta, rice, {value: egg, synonyms: [eggs]}, tea, coffee, pizza, bread, cake, cookies, chicken, fish,
       {value: potato, synonyms: [potatoes]}, vegetables, soup, oven, cooking, kitchen, dinner, laundry,
       washing, dryer, nap, workout, homework, break, meditation]
  every:
    - value: true
      synonyms: [all, every, both]
  # Its place among the timers, by length.
  size:
    phrases:
      - {say: "(short|shorter|shortest)", value: "0"}
      - {say: "(long|longer|longest)", value: "-1"}
  more_minutes:
    phrases:
      - {say: "{number} more minute[s]", value: number * 60}
      - {say: another minute, value: "60"}
  minutes:
    phrases:
      - {say: "{1..90:number}", value: number * 60}
  choice:
    phrases:
      - {say: "[the] {label} [one|timer]", value: &by_label "{'label': label}"}
      - {say: "[the] {text:label} (one|timer)", value: *by_label}
      - {say: "[the] [(one|timer) for] {duration} [one|timer]", value: &by_length "{'length': duration}"}
      - {say: "[the] {ordinal} [one|timer]", value: &by_position "{'position': ordinal}"}
      - {say: "{every} [of them|timers]", value: &every "{'every': true}"}

rules:
  label: "({label}|{text:label})"
  timer: "(timer|countdown)"
  # One of the timers that exist.
  it: >-
    ([the|my|that|this|a|an] [current|running|<label>|{duration:length}|{ordinal:position}|{size}] <timer>
    |the {size} one
    |[the|my] <timer> (for|called|named) ([the] <label>|{duration:length}))
  # A timer by its name alone, where the rest of the sentence can only be about a timer.
  thing: "(the|my) <label>"
  all: "({every} [of] [the|my] (timer[s]|countdowns)|[the|my] timers)"
  set: >-
    (set [up|me]|put|start [up|me]|create|make [me|up]|put on|run|begin|schedule|program|activate|establish|add|get [me]|give me|do|turn on
    |(can|could|may) I (get|have))
  want: "(I want|I need|I would like|I will need|we need|want|need)"
  cancel: "(cancel|stop|delete|remove|clear|end|kill|scrap|forget|dismiss|turn off|switch off|shut off|get rid of)"

intents:
  start:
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

  # These name no timer. Among the sentences of `start`, they would make "turn on the oven in ten minutes" seem
  # to be one of them, with a label.
  tell_me:
    - "(tell|alert|notify|remind|warn|ping|buzz|beep) me (in|after) {duration}"
    - "set a reminder (for|in) {duration}"
    - "(let me know|I (need|want) to be (reminded|told|alerted|notified)) (in|after) {duration}"
    - "(tell me|let me know) (when|once) it (has|is) been {duration}"
    - "((tell|alert|notify|remind|warn) me|let me know) (when|once) {duration} ((is|are) (up|over)|(has|have) (passed|gone by|elapsed))"

  cancel:
    sentences:
      - "[<want> to] <cancel> <it>"
      - "(turn|switch|shut) <it> off"
      - "cancel the {label}"
      - "(I|we) (do not|no longer) (need|want) <it> [anymore|any more]"
    examples: [cancel the timer, call off the countdown, the timer is no longer needed]

  cancel_all: ["[<want> to] <cancel> <all>", "(turn|switch|shut) <all> off"]

  pause:
    sentences: ["(pause|hold|freeze|suspend) <it>", "put <it> on (hold|pause)", "pause the {label}"]
    examples: [pause the timer]

  pause_all: ["(pause|hold|freeze|suspend) <all>"]

  resume:
    sentences: ["(resume|continue|unpause|unfreeze|(carry on|keep going) [with]) (<it>|{every} [of] [the|my] timers)", "start <it> (up again|back up)", "(resume|unpause) the {label}", "let <it> run", "(keep|set|get) <it> (going|running) [again]"]
    examples: [resume the timer]

  add_time:
    sentences:
      - "(add|put|stick|pop|chuck|throw) [another|an extra] ({duration} [more]|{more_minutes:duration}|[more] time) (to|on|onto) <it>"
      - "add [another|an extra] {duration} [more] (to|on|onto) <thing>"
      - "(extend|increase|lengthen) <it> [by ({duration}|{minutes:duration})]"
      - "add [another] {duration} [more]"
      - "give (<it>|<thing>) (another {duration}|{duration} more|{more_minutes:duration})"
      - "make <it> {duration} longer"
    examples: [make the timer longer]

  take_time:
    sentences:
      - "(take|knock|remove|subtract|cut|shave) {duration} (off [of]|from) (<it>|<thing>)"
      - "(shorten|reduce|decrease) <it> [by ({duration}|{minutes:duration})]"
      - "make <it> {duration} shorter"
    examples: [make the timer shorter]

  restart: ["(restart|reset) <it>", "start <it> (over|again)"]

  status:
    sentences:
      - "[tell me] how (much [more] time|long|much longer|many minutes) [is|is there|are|do I have|have I got] (left|remaining|to go) [(on|in|for) (<it>|<all>|the {label})|on <thing>]"
      - "how (long|much (longer|time)) (has|have|does|do) (<it>|<thing>) (got [left|to go]|(have|need) (left|to go)|[got] left)"
      - "how (much [more] time|long|much longer) (on|for|until) (<it>|the {label}) [goes off|ends|rings|is done]"
      - "how much longer"
      - "[what is the] time (left|remaining) [on <it>]"
      - "((what|how much) is left on|how is|where is|check [on]|[what is the] status of) (<it>|<all>)"
      - "((what|how much) is left on <thing>|is the {label} [nearly|almost] (done|ready|finished) [yet])"
      - "when (does|will) <it> (go off|end|ring|finish|be done)"
      - "(list|show [me]|read|what are) <all>"
      - "(what|which|how many) timers (do I have [running|set]|are (there|running|set))"
      - "(do I have|are there|is there) (a timer|any timers) [running|set]"
      - "is <it> ([still] (running|going|on)|[nearly|almost] (done|finished) [yet])"
      - "how is (<it>|the {label}) (doing|going|getting on)"
      - "timer[s] status"
    examples: [how long is left on the timer, is the timer nearly done]

  silence:
    - "(stop|cancel|dismiss|silence|quiet|be quiet|shut up|enough|that is enough|got it|okay|thanks|thank you)"
    - "(stop|cancel|dismiss|silence|turn off|switch off|shut off) (it|that|ringing|[the|my|that] (timer|alarm|ringing|noise|bell))"
    - "(turn|switch|shut) (it|that|[the] (timer|alarm)) off"

  silence_anywhere:
    - "(stop|silence|quiet|be quiet)"
    - "(stop|dismiss|silence|turn off|switch off|shut off) (ringing|[the|that] (timer|alarm|reminder|ringing|noise|bell))"
    - "(turn|switch|shut) (the|that) (timer|alarm) off"

  snooze:
    - "snooze [it|the timer] [[for] {duration}]"
    - "(add [another]|another|give (it|me) [another]) {duration} [more]"
    - "{duration} more"
