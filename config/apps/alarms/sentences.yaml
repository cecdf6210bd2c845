classes:
  each: [all, every]
  kind:
    - {value: alarm, synonyms: [alarms, alarm clock, wake up call]}
    - {value: reminder, synonyms: [reminders]}
  waking:
    phrases:
      - {say: "(wake (me|us) [up]|get (me|us) up|[help me] (wake|get) up|be (up|awake|awakened|woken [up]))", value: "true"}
  # Goes on with a reminder's words after its time, as in "call Sam at three about the rent".
  link: [about, with, to, at, in, for, from, because, so, if, and, before, after]
  wait:
    phrases:
      # "For 2130 hours" is a time of day.
      - {say: "{duration}", value: "none if duration >= 360000 and said.duration[-5:] == 'hours' else duration"}
  # Of several. "Early" and "late" go by the time of day.
  rank:
    phrases:
      - {say: "(early|earlier|earliest)", value: "'early'"}
      - {say: "(late|later|latest)", value: "'late'"}
      - {say: last, value: "-1"}
      - "{ordinal}"
  both: [both, all, both of them, all of them, them, them both, them all]
  shift:
    phrases:
      - {say: "(back [by] {duration}|[by] {duration} (later|back))", value: duration}
      - {say: "((forward|up) [by] {duration}|[by] {duration} (earlier|sooner|forward))", value: -duration}
  choice:
    phrases:
      - {say: "[the] [one (at|for)] {time} [{date}] [one|alarm|reminder]", value: "{'time': time, 'words': said.time, 'date': date}"}
      - {say: "[the one] [on|for] {date}", value: "{'date': date}"}
      - {say: "[the] {rank} [one|alarm|reminder]", value: "{'position': rank}"}
      - {say: "(both|all) [of them]", value: "{'all': true}"}

rules:
  set: >-
    (set [up|me]|create|make [me|up]|add|schedule|put [on|in]|place|turn on|enable|activate|start|play|program|establish|give me|book|(can|could) I (get|have))
  want: "(I want|I need|I would like|I will need|we need)"
  ask: "([<want> to|help me] <set>|<want> [to have]|have)"
  an_alarm: "[a|an|the|my|one|another] [new|repeating|recurring|phone|{part}|{waking}|{regular:repeat}] (alarm [clock]|wake up call)"
  # The three things that say when. Each may stand anywhere, but only once, so that no second one is lost.
  day: "([on|at|by] {date} [[in the|at] {part}]|{span}|{own_part:part})"
  often: "({repeat} [[in the] {part}]|{every:repeat} {part} [and [every] {part:second_part}])"
  more_times: "[[and] [again] [at] {time:third}] and [again] [at] {time:second}"
  hour: "([starting|beginning] (at|around)|by|(starting|beginning) from) {time} [<more_times>]"
  days: "[for] (<day> [<often>]|<often> [[for] <day>]) [{limit}]"
  at: >-
    (([[for] <day>];[[for] <often>];((for [both]|to) {time}|[starting|beginning] (at|around|from) {time})) [{limit}]
    |<days> {time})
  named: "(called|named|labeled|labelled|titled|with the (name|label)|and (call|name|label) it) {text:label}"
  ring: "(go off|ring|sound|{waking})"
  and_another: "and [then] [one|another [one|alarm]|an alarm|a second [one]|the (next|other) [one]] [set] [for|at] {time:second} [[on] {date:second_date}|<often>] [{limit}]"
  message: "(to|that|about|of|not to forget [to]) {text:message}"
  remind: "(remind (me|us)|<ask> [a|another] [new] [repeating|recurring|{regular:repeat}] reminder [for me]|do not let me forget|(send|give) me a reminder|help me remember)"
  # Straight after "remind me" a time needs no "at".
  first_hour: "([for] {time} [<more_times>]|<hour>)"
  # As in "remind me to <do this> about the rent".
  more: "{link} {text:rest}"
  soon: "((in|after) {duration} [from now|time]|[for] {duration} from now)"
  cancel: "(cancel|delete|remove|clear|scrap|forget|unset|disable|get rid of)"
  which_day: "([on|for] {date} [{part}]|[for] {span}|{own_part:part})"
  it: >-
    ([the|my|that] [{whose:date}|{date}] [next|{time}|{regular:repeat}|{rank:position}] {kind} [[that|which] is set|set] ([(at|for|of) {time}];[<which_day>])
    |[the|my] [{whose:date}] {kind} (to|about|for|called|named) {text:about} [<which_day>]
    |[the|my] {text:about} {kind})
  is_there: >-
    ((do I have|is there|are there|did (I|you) set|have (I|you) set) [a|an|any|my|the] [upcoming|pending] {kind} [set]
    |is (my|the) [wake up] {kind} (set|on)
    |(check|see|tell me|confirm) (if|whether|that) (I (have|set|have set) (a|an|any|my) {kind} [set]|(my|the) {kind} is set))
  push: "(push|move|put|bring|shift|make|set)"

intents:
  set:
    sentences:
      - "set an alarm for {time} [{date}|{repeat}]"
      - "<ask> <an_alarm> [[to be] set [up]|ready] [for me] [<days>] [<named>]"
      - "(<ask> <an_alarm> [set] (to|that will) <ring>|(how (do|can) I|can I) <set> <an_alarm>)"
      - "[<want> to|I have to|I must] {waking} [[by {time}] <days>|by {time}]"
      # One sentence, as each use of <at> adds much to the grammar.
      - >-
        (<ask> <an_alarm> [[to be] set [up]|ready] [for me|<named>|(to|that will) <ring>|{waking}]
        |[<want> to|I have to|I must] {waking}
        |(sound|ring|set off) the alarm|(alert|alarm|buzz|ring|notify|call) me
        |(make sure|see) [that] <an_alarm> (is set|goes off|rings)
        |<an_alarm> (should|must|needs to|has to) (be set|go off|ring)
        |(how (do|can) I|can I) <set> <an_alarm>) <at> [<and_another>] [<named>]
      - >-
        (<ask> <an_alarm> (for|at) {time} <named>|<ask> [two] alarms [set] [one] (for|at) {time} <and_another>
        |[<ask>] [a|an|my] {time} (alarm|wake up call)|[<ask>] [an] alarm [for|at] {time}) [<days>]
      - "<ask> [a|an|my] {time} alarm <named>"
      - "<ask> <an_alarm> ((for|at|to) {time} [<day>] for [my|the] {text:label}|for (my|the) {text:label} ([<day>];at {time}))"
      - "<days> (<ask> <an_alarm> [set|to <ring>]|{waking}) (for|at) {time} [{limit}]"
      - "at {time} [<day>] (<ask> <an_alarm>|(sound|ring) the alarm|{waking})"
      - "(<ask> <an_alarm> on|(send|give) me a wake up (call|alert) at) {time} [<day>]"
      - "[an] alarm <days> [for|at] {time}"
    examples:
      - set an alarm
      - make an alarm for tomorrow
      - how do I set an alarm
      - switch on an alarm for getting up
      - I want to be woken up
      - make sure that I get up
      - the alarm should go off
      - I could use a new alarm

  set_in:
    - "<ask> <an_alarm> [set] [to <ring>] (<soon>|for {wait:duration})"
    - "(wake (me|us) [up]|get me up) <soon>"
    - "<remind> (<message> (in|after) {duration} [from now]|(<soon>|for {duration}) <message>)"
    - "in {duration} <remind> <message>"

  remind:
    sentences:
      - "remind me to {text:message} [at {time}] [{date}]"
      - "<remind> ([[for] <day>];[[for] <often>];[<first_hour>]) [{limit}] [<message>]"
      - >-
        <remind> (<message> ([<day>];[<often>];[<hour>]) [{limit}]
        |<message> (<day>|<often>) {time}
        |<message> ([<day>];[<often>];<hour>) <more>
        |<message> (<day>|<often>) <more> [<hour>]
        |[for] <day> <message> ([<often>];[<hour>]) [{limit}]
        |[for] <often> <message> ([<day>];[<hour>]) [{limit}]
        |<first_hour> <message> ([<day>];[<often>]) [{limit}]
        |([for] <day>;<often>) <message> <hour> [{limit}]
        |([for] <day>;<first_hour>) <message> <often>
        |(<often>;<first_hour>) <message> (<day>|{limit}))
      - "([<day>];[<often>];[<hour>]) [{limit}] <remind> <message>"
      - "(<ask> [a|another] [new] reminder for|(alert|notify) me (of|about|to)) {text:message} ([<day>];[<often>];[<hour>])"
      - "<ask> [a|another] [new] reminder [for] <day> for {text:message} [<hour>]"
      - "<day> <remind> (<first_hour> <message>|<message> <hour>)"
      - "<often> <remind> (<first_hour> <message>|<message> <hour>) [{limit}]"
      - "<hour> <remind> ((<day>|<often>) <message>|<message> (<day>|<often>))"
    examples: [set a reminder, I need to be reminded of something, notify me so that I remember]

  reword:
    - "[no] (change|correct) (it|that|the (reminder|text|message|wording)) to (say|read) {text:wording}"
    - "[no] (it|that|the reminder) should (say|read|be) {text:wording}"

  move:
    - "(change|move|reset|reschedule|switch) [the|my] [{time}] {kind} [(from|at|for) {time}] to {time:new}"
    - "make my {kind} {time:new}"
  shift: ["<push> <it> {shift}", "(delay|postpone|push back|put back) <it> (by|for) {duration:shift}"]
  # Of those that were just spoken of.
  shift_those: ["<push> (it|that|the {rank:position} one) {shift}", "(delay|postpone) (it|that) [by|for] {duration:shift}"]
  move_those: ["(change|move|reset|reschedule|switch) the {rank:position} one to {time:new}"]
  cancel_those:
    - "(<cancel>|(turn|switch) off) (it|that one|the ({rank:position}|{time}|{text:about}) one|{both})"
    - "(turn|switch) (it|that [one]|the ({rank:position}|{time}) one|{both}) off"
    - "I (do not|will not|no longer) need (it|that [one]) [anymore|any more|after all]"
  list_those:
    - "when is (it|that [one]) [again]"
    - "(when|what time) (is (it|that [one]) ([set] for|due)|(does|will) (it|that [one]) (go off|ring)) [again]"
    - "how long (until|before) (it|that [one]) (goes off|rings)"

  list:
    sentences:
      - "(what|which|how many) {kind} (do I have [set]|have I (got|set)|are (there|set|on)) [<which_day>]"
      - "(what are|list|show [me]|read [me]|tell me [about]|give me [a list of]|open|check) [all [of]] (my|the) [active|current|upcoming] {kind} [<which_day>]"
      - "(when|what time) is (my|the) [next] {kind} [set [for]] [<which_day>]"
      - "(when|what time) is (my|the) ({kind} (to|about|for|called) {text:about}|{text:about} {kind}) [set for|due]"
      - "what is (my|the) {kind} set (for|to)"
      - "<is_there> ([(at|for) {time}];[<which_day>])"
    examples: [which alarms are set, do I have alarms set, show reminders, are there any reminders left, what reminders are pending]

  cancel:
    sentences:
      - "<cancel> <it>"
      - "(turn|switch) off (my {kind}|[the|my] ({whose:date}|{time}) {kind}|[the|my] {kind} ((at|for) {time}|[for] <which_day>))"
      - "I (do not|no longer) (need|want) <it> [anymore|any more]"
      - "do not wake me [up] [at {time}] [<which_day>]"
      - "no {kind} <which_day>"
      - "(<cancel>|turn off|switch off) {each} [of] [my|the] ({kind} [set] (<which_day>|of {date})|{whose:date} {kind})"
    examples: [cancel the alarm, I want the alarm removed, remove the alarm which I set]

  cancel_all:
    - "(<cancel>|turn off|switch off) (all [of] [my|the]|every|both [my]) {kind} [(that|which) (is|are) set]"

  skip: ["skip <it> [once]", "<cancel> <it> (just once|just this once|this once)"]

  silence:
    - "(stop|cancel|dismiss|silence|quiet|be quiet|shut up|enough|that is enough|got it|okay|thanks|thank you)"
    - "I am (up|awake)"
    - "(stop|cancel|dismiss|silence|turn off|switch off|shut off) (it|that|ringing|[the|my|that] (timer|alarm|reminder|ringing|noise|bell))"
    - "(turn|switch|shut) (it|that|[the|my] (timer|alarm)) off"

  silence_anywhere: ["(stop|silence)"]

  stop_alarm:
    - "(stop|dismiss|silence|turn off|switch off|shut off) [the|that] (alarm|ringing)"
    - "(stop|dismiss|silence) my alarm"
    - "[turn|switch|shut] [the] alarm off"

  # While it rings.
  sleep_on: ["({duration} more|another {duration})"]

  snooze:
    - "snooze [it|the alarm|my alarm|the reminder] [[for] [another] {duration} [more]]"
    - "(remind me|wake me [up]|ring) again [in {duration}|later]"
    - "(remind me later|let me sleep [for] [another] [{duration}])"
