classes:
  kind:
    - {value: alarm, synonyms: [alarms, alarm clock, wake up call]}
    - {value: reminder, synonyms: [reminders]}
  part:
    - {value: morning, synonyms: [mornings]}
    - {value: afternoon, synonyms: [afternoons]}
    - {value: evening, synonyms: [evenings]}
    - {value: night, synonyms: [nights]}
  waking:
    phrases:
      - {say: "(wake (me|us) [up]|get (me|us) up|[help me] (wake|get) up|be (up|awake|awakened|woken [up]))", value: "true"}
  weekday:
    phrases:
      - {say: "Monday[s]", value: "0"}
      - {say: "Tuesday[s]", value: "1"}
      - {say: "Wednesday[s]", value: "2"}
      - {say: "Thursday[s]", value: "3"}
      - {say: "Friday[s]", value: "4"}
      - {say: "Saturday[s]", value: "5"}
      - {say: "Sunday[s]", value: "6"}
  days:
    phrases:
      - {say: "(every day|each day|everyday|daily)", value: "[0, 1, 2, 3, 4, 5, 6]"}
      - {say: "((every|each) (weekday|work day)|[on] weekdays|weekday)", value: "[0, 1, 2, 3, 4]"}
      - {say: "((every|each) weekend|[on|at] weekends|weekend)", value: "[5, 6]"}
      - say: "[every|from] {weekday:first} (to|through|until) {weekday:last}"
        value: "range(first, last + 1) | list if first < last else range(last + 1) | list + range(first, 7) | list"
      - say: "(every|each|[on]) {weekday:a} [[and] {weekday:b} [[and] {weekday:c} [[and] {weekday:d}]]]"
        # "On Monday" is a date; "every Monday", "on Mondays" and several days repeat.
        value: >-
          [a, b, c, d] | select('defined') | unique | sort | list
          if b is defined or said.a[-1] in 'sS' else none
      - {say: "(every|each) {weekday}", value: "[weekday]"}
  # As in "every morning".
  every:
    phrases:
      - {say: "(every|each)", value: "[0, 1, 2, 3, 4, 5, 6]"}
  whose:
    phrases:
      - {say: "today's", value: now.date}
      - {say: "tomorrow's", value: "add_days(now.date, 1)"}
  moment:
    phrases:
      - say: "[[on] {date}|{days}] [at] {time} [[on] {date}|{days}]"
        value: "{'time': time, 'words': said.time, 'date': date, 'days': days}"
      - {say: "[on] {date}", value: "{'date': date}"}
      - {say: "[in] {duration} [from now]", value: "{'duration': duration} if duration < 86400 else none"}
  choice:
    phrases:
      - {say: "[the] [one (at|for)] {time} [{date}] [one|alarm|reminder]", value: "{'time': time, 'words': said.time, 'date': date}"}
      - {say: "[the one] [on|for] {date}", value: "{'date': date}"}
      - {say: "[the] {ordinal} [one|alarm|reminder]", value: "{'position': ordinal}"}

rules:
  set: >-
    (set [up|me]|create|make [me|up]|add|schedule|put (on|in)|turn on|enable|activate|start|play|program|establish|give me|book|(can|could) I (get|have))
  want: "(I want|I need|I would like|I will need|we need)"
  ask: "([<want> to|help me] <set>|<want> [to have]|have)"
  an_alarm: "[a|an|the|my|one|another] [new|repeating|recurring|phone|{part}|{waking}] (alarm [clock]|wake up call)"
  day: "(([on|for] {date}|[for] {days}) [[in the] {part}]|{every:days} {part})"
  at: "([<day>] (for [both]|at|to) {time}|(for|at|to) {time} <day>|[for] <day> {time})"
  ring: "(go off|ring|sound|{waking})"
  and_another: "and [then] [one|another [one|alarm]|an alarm|a second [one]|the (next|other) [one]] [set] [for|at] {time:second} [[on] {date:second_date}]"
  message: "(to|that|about|of|not to forget [to]) {text:message}"
  remind: "(remind (me|us)|<ask> [a|another] [new] reminder [for me]|do not let me forget)"
  soon: "((in|after) {duration} [from now|time]|[for] {duration} from now)"
  cancel: "(cancel|delete|remove|clear|scrap|forget|unset|disable|get rid of)"
  it: >-
    ([the|my|that] [{whose:date}] [next|{time}] {kind} [(at|for) {time}] [[on|for] {date}]
    |[the|my] {kind} (to|about|for) {text:about})

intents:
  set:
    sentences:
      - "set an alarm for {time} [{date}|{days}]"
      - "<ask> <an_alarm> [[to be] set [up]|ready] [for me] [<at> [<and_another>]|<day>]"
      - "<ask> <an_alarm> [set] (to|that will) <ring> [<at>]"
      - "<ask> <an_alarm> [set] {waking} <at>"
      - "<ask> [a|an|my] ({time}|{days}) alarm [<at>|<day>]"
      - "[<ask>] [an] alarm [<day>] [for|at] {time} [<day>]"
      - "<ask> [two] alarms [set] [one] (for|at) {time} <and_another> [<day>]"
      - "[<want> to|I have to|I must] {waking} [<at>|<day>]"
      - "{waking} by {time} [<day>]"
      - "<day> (<ask> <an_alarm> [set|to <ring>]|{waking}) (for|at) {time}"
      - "(sound|ring|set off) the alarm <at>"
      - "(alert|buzz|ring|notify) me <at>"
      - "(make sure|see) [that] <an_alarm> (is set|goes off|rings) <at>"
      - "<an_alarm> (should|must|needs to|has to) (be set|go off|ring) <at>"
      - "(how (do|can) I|can I) <set> <an_alarm> [<at>]"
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
    - "<ask> <an_alarm> [set] [to <ring>] (<soon>|for {duration})"
    - "(wake (me|us) [up]|get me up) <soon>"
    - "<remind> (<message> (in|after) {duration} [from now]|(<soon>|for {duration}) <message>)"
    - "in {duration} <remind> <message>"

  remind:
    sentences:
      - "remind me to {text:message} [at {time}] [{date}]"
      - "<remind> [<message>]"
      - "<remind> (<at>|<day>) [<message>]"
      - "<remind> <message> ([<day>] at {time}|at {time} <day>|<day> [{time}]|this {part})"
      - "([<day>] at {time}|<day>) <remind> <message>"
    examples: [set a reminder]

  correct:
    - "[no|actually] (make (it|that)|change (it|that) to|I said|I meant) {time:new} [instead]"
    - "no {time:new}"

  move: ["(change|move|reset|reschedule|switch) [the|my] [{time}] {kind} [(from|at|for) {time}] to {time:new}"]

  undo: ["(cancel|undo|delete|scratch) (that|it)", undo]

  list:
    sentences:
      - "(what|which|how many) {kind} (do I have [set]|have I (got|set)|are (there|set|on)) [[on|for] {date}]"
      - "(what are|list|show [me]|read [me]|tell me|check) [all] (my|the) {kind} [[on|for] {date}]"
      - "(when|what time) is (my|the) [next] {kind} [set for] [{date}]"
      - "what is (my|the) {kind} set (for|to)"
      - "(do I have|is there|are there|did I set) (a|an|any|my) {kind} [set] [[on|for] {date}]"
      - "is (my|the) {kind} set [[on|for] {date}]"
    examples: [which alarms are set]

  cancel:
    sentences:
      - "<cancel> <it>"
      - "(turn|switch) off (my {kind}|[the|my] ({whose:date}|{time}) {kind}|[the|my] {kind} (at|for) ({time}|{date}))"
      - "I (do not|no longer) (need|want) <it> [anymore|any more]"
      - "do not wake me [up] [at {time}] [[on] {date}]"
    examples: [cancel the alarm, I want the alarm removed]

  cancel_all:
    - "(<cancel>|turn off|switch off) (all [of] [my|the]|every|both [my]) {kind}"

  skip: ["skip <it> [once]"]

  silence:
    - "(stop|cancel|dismiss|silence|quiet|be quiet|shut up|enough|that is enough|got it|okay|thanks|thank you)"
    - "I am (up|awake)"
    - "(stop|cancel|dismiss|silence|turn off|switch off|shut off) (it|that|ringing|[the|my|that] (timer|alarm|reminder|ringing|noise|bell))"
    - "(turn|switch|shut) (it|that|[the|my] (timer|alarm)) off"

  stop_alarm:
    - "(stop|dismiss|silence|turn off|switch off|shut off) [the|that] (alarm|ringing)"
    - "(stop|dismiss|silence) my alarm"
    - "[turn|switch|shut] [the] alarm off"

  snooze:
    - "snooze [it|the alarm|my alarm|the reminder] [[for] [another] {duration} [more]]"
    - "(remind me|wake me [up]|ring) again [in {duration}|later]"
    - "(remind me later|let me sleep [for] [another] [{duration}])"
