# An alarm is one of the engine's timers, set for a local time so that it follows the clock and daylight
# saving. A repeating one carries its `time` and `days`; a reminder is an alarm that carries a `message`.
name: Alarms

plans:
  set:
    comment: Sets an alarm or two, once or repeating
    function_name: set an alarm
    events: [set]
    beliefs:
      time: {class: time, need: required, prompts: ["For what time?"]}
      date: {class: date}
      days: {class: days}
      part: {class: part}
      second: {class: time}
      waking: {class: waking}
    tasks:
      - set: {message: null}
      - &read_time
        call: next_ring
        with:
          time: "{{ time }}"
          exact: "{{ said.time | has_am_pm }}"
          part: "{{ part }}"
          date: "{{ date }}"
          days: "{{ days }}"
          purpose: "{{ 'reminder' if message else 'waking' if waking else 'alarm' }}"
          before: "{{ second if second and said.second | has_am_pm }}"
        into: ring
      - set: {time: "{{ ring.time }}"}
      - &too_late
        if: not ring.at
        say: Sorry, that time has passed.
      - &start
        if: ring.at
        start_timer: alarm
        at: "{{ ring.at }}"
        id: "{{ ring.id }} {{ message }}"
        with: {time: "{{ ring.time }}", days: "{{ days }}", every: "{{ ring.every }}", message: "{{ message }}"}
      - &confirm
        if: ring.at
        say: "{{ 'Reminder' if message else 'Alarm' }} set for {{ ring.time | time }} {{ ring.every or ring.at | day(now) }}."
      - &note {set: {session.last_alarm: "{{ ring.id }} {{ message }}"}}
      - if: second
        call: next_ring
        with:
          time: "{{ second }}"
          exact: "{{ said.second | has_am_pm }}"
          part: "{{ part }}"
          date: "{{ second_date or date }}"
          days: "{{ days }}"
          purpose: alarm
        into: ring
      - {<<: *too_late, if: second and not ring.at}
      - {<<: *start, if: second and ring.at}
      - {<<: *confirm, if: second and ring.at}
    output_contexts: &just_set [{name: just_set, turns: 1, seconds: 30}]

  set_in:
    comment: Sets an alarm for some time from now
    function_name: set an alarm
    events: [set_in]
    beliefs:
      duration: {need: required, prompts: ["In how long?"]}
      message: {class: text}
    output_contexts: *just_set
    tasks:
      - set: {session.last_alarm: "{{ now.timestamp + duration }} {{ message }}"}
      - {start_timer: alarm, seconds: "{{ duration }}", id: "{{ session.last_alarm }}", with: {message: "{{ message }}"}}
      - say: "{{ 'Reminder' if message else 'Alarm' }} set for {{ duration | duration }} from now."

  remind:
    comment: Sets a reminder, once or repeating
    function_name: set a reminder
    events: [remind]
    beliefs:
      message: {class: text, need: required, prompts: ["What shall I remind you of?"]}
      time: {class: time}
      date: {class: date}
      days: {class: days}
      part: {class: part}
    actions:
      - condition: not time
        tasks:
          - run: remind_when
      - output_contexts: *just_set
        tasks:
          - set: {second: null, waking: null}
          - *read_time
          - set: {time: "{{ ring.time }}"}
          - *too_late
          - *start
          - *confirm
          - *note

  remind_when:
    comment: Asks when a reminder is for
    beliefs:
      moment: {class: moment, need: required, prompts: ["{{ 'At what time?' if date or days else 'When?' }}"]}
    actions:
      - condition: moment.duration
        tasks:
          - {run: set_in, with: {duration: "{{ moment.duration }}", message: "{{ message }}"}}
      - condition: not moment.time
        tasks:
          - {run: remind_when, with: {date: "{{ moment.date }}"}}
      - output_contexts: *just_set
        tasks:
          - set: {days: "{{ moment.days or days }}"}
          - call: next_ring
            with:
              time: "{{ moment.time }}"
              exact: "{{ moment.words | has_am_pm }}"
              part: "{{ part }}"
              date: "{{ moment.date or date }}"
              days: "{{ days }}"
              purpose: reminder
            into: ring
          - *too_late
          - *start
          - *confirm
          - *note

  correct:
    comment: Moves the alarm or reminder that was just set
    function_name: change the time
    input_contexts: [just_set]
    events: [correct]
    output_contexts: *just_set
    tasks:
      - set: {found: "{{ timers | selectattr('id', 'eq', session.last_alarm) | list }}"}
      - {if: not found, say: There is nothing to change.}
      - &move {if: found | length == 1, run: move_one, with: {one: "{{ found[0] }}"}}

  move_one:
    comment: Keeps the day, and the half of it unless that is said
    tasks:
      - set: {days: "{{ one.with.days }}", message: "{{ one.with.message }}"}
      - call: next_ring
        with:
          time: "{{ new }}"
          exact: "{{ said.new | has_am_pm }}"
          part: "{{ 'morning' if one.due[11:13] < '12' else 'afternoon' }}"
          date: "{{ one.due[:10] if not days and one.due[:10] != now.date }}"
          days: "{{ days }}"
          purpose: reminder
        into: ring
      - {cancel_timer: alarm, id: "{{ one.id }}"}
      - *start
      - *confirm
      - *note

  undo:
    comment: Cancels the alarm or reminder that was just set
    function_name: cancel the new alarm
    input_contexts: [just_set]
    events: [undo]
    tasks:
      - {cancel_timer: alarm, id: "{{ session.last_alarm }}"}
      - say: Cancelled.

  list:
    comment: Tells the alarms or the reminders, soonest first
    function_name: list the alarms
    events: [list]
    beliefs:
      kind: {class: kind, default: alarm}
      date: {class: date}
    tasks:
      - {call: find, with: {alarms: "{{ timers }}", kind: "{{ kind }}", date: "{{ date }}"}, into: found}
      - {if: not found, say: "You have no {{ kind }}s{{ ' ' ~ date | day(now) if date }}."}
      - {if: found | length > 1, say: "You have {{ found | length }} {{ kind }}s."}
      - {if: found, run: tell, with: {untold: "{{ found[:8] }}"}}

  tell:
    comment: Speaks the first of some alarms, then the rest
    tasks:
      - set: {one: "{{ untold[0] }}"}
      - say: >-
          {{ one.due | time }} {{ one.with.every or one.due | day(now) }}{{ ': ' ~ one.with.message if one.with.message }}.
      - {if: untold | length > 1, run: tell, with: {untold: "{{ untold[1:] }}"}}

  cancel:
    comment: Cancels one alarm or reminder, and asks which if that is not clear
    function_name: cancel an alarm
    events: [cancel]
    irreversible: true
    beliefs: &reference
      kind: {class: kind, default: alarm}
      time: {class: time}
      date: {class: date}
      about: {class: text}
    tasks:
      - &find
        call: find
        with:
          alarms: "{{ timers }}"
          kind: "{{ kind }}"
          time: "{{ time }}"
          exact: "{{ said.time | has_am_pm }}"
          date: "{{ date }}"
          about: "{{ about }}"
        into: found
      - &none
        if: not found
        say: "You have no {{ 'such ' ~ kind if time or date or about else kind ~ 's' }}."
      - {if: found | length == 1, run: remove, with: {one: "{{ found[0] }}"}}
      - {if: found | length > 1, run: choose, with: {purpose: cancel}}

  move:
    comment: Gives an alarm or a reminder another time
    function_name: change an alarm
    events: [move]
    beliefs: *reference
    tasks:
      - *find
      - *none
      - *move
      - {if: found | length > 1, run: choose, with: {purpose: move}}

  choose:
    comment: Asks which of several was meant
    beliefs:
      choice:
        class: choice
        need: required
        prompts:
          - Which {{ kind }}, {{ found[:6] | map(attribute='due') | map('time') | list | any_of }}?
    tasks:
      - call: find
        with:
          alarms: "{{ found }}"
          kind: "{{ kind }}"
          time: "{{ choice.time }}"
          exact: "{{ choice.words | has_am_pm }}"
          date: "{{ choice.date }}"
          position: "{{ choice.position }}"
        into: found
      - {if: not found, say: "You have no such {{ kind }}."}
      - {if: found | length == 1 and purpose == 'cancel', run: remove, with: {one: "{{ found[0] }}"}}
      - {if: found | length == 1 and purpose == 'skip', run: skip_one, with: {one: "{{ found[0] }}"}}
      - {<<: *move, if: found | length == 1 and purpose == 'move'}
      - {if: found | length > 1, run: choose}

  remove:
    actions:
      - condition: one.with.days
        tasks:
          - run: remove_repeating
      - tasks: &remove
          - {cancel_timer: alarm, id: "{{ one.id }}"}
          - say: "{{ kind | capitalize }} cancelled for {{ one.due | time }} {{ one.with.every or one.due | day(now) }}."

  remove_repeating:
    confirm: It repeats {{ one.with.every }}. Cancel it for good?
    tasks: *remove

  skip:
    comment: Leaves out one ring of a repeating alarm
    function_name: skip an alarm once
    events: [skip]
    beliefs: *reference
    tasks:
      - *find
      - *none
      - {if: found | length == 1, run: skip_one, with: {one: "{{ found[0] }}"}}
      - {if: found | length > 1, run: choose, with: {purpose: skip}}

  skip_one:
    actions:
      - condition: not one.with.days
        tasks: *remove
      - condition: date and date != one.due[:10]
        tasks:
          - say: Sorry, I can only skip the next one, {{ one.due | day(now) }}.
      - tasks:
          - set: {again: "{{ next_moment(one.with.time, moment_of(one.due[:10], '23:59'), one.with.days) }}"}
          - start_timer: alarm
            id: "{{ one.id }}"
            at: "{{ again.date }}T{{ one.with.time }}"
            with:
              time: "{{ one.with.time }}"
              days: "{{ one.with.days }}"
              every: "{{ one.with.every }}"
              message: "{{ one.with.message }}"
          - say: Skipped. It rings next {{ again | day(now) }}.

  cancel_all:
    comment: Cancels all alarms or all reminders, after asking
    function_name: cancel all alarms
    events: [cancel_all]
    beliefs: {kind: {class: kind, default: alarm}}
    tasks:
      - {call: find, with: {alarms: "{{ timers }}", kind: "{{ kind }}"}, into: found}
      - {if: not found, say: "You have no {{ kind }}s."}
      - {if: found, run: remove_all}

  remove_all:
    confirm: Cancel {{ 'your one ' ~ kind if found | length == 1 else 'all ' ~ found | length ~ ' ' ~ kind ~ 's' }}?
    tasks:
      - {cancel_timer: alarm, id: "{{ found | map(attribute='id') | list }}"}
      - say: All {{ kind }}s cancelled.

  due:
    comment: Rings. One that is late is announced as missed, and still rings if that may be of use
    events: [{timer: alarm}]
    beliefs: {time: {class: time}, days: {class: days}, every: {class: text}, message: {class: text}}
    actions:
      - condition: timer.late > 900
        tasks:
          # From the end of the day it was due, so that it rings once in the hour that autumn repeats.
          - &again
            if: days
            start_timer: alarm
            id: "{{ timer.id }}"
            at: >-
              {{ next_moment(time, moment_of(now.date, '23:59' if timer.due[:10] == now.date else now.time), days).date }}T{{ time }}
            with: {time: "{{ time }}", days: "{{ days }}", every: "{{ every }}", message: "{{ message }}"}
          - &missed
            if: timer.late > 60
            say: >-
              You missed {{ 'a reminder' if message else 'an alarm' }}
              at {{ timer.due | time }} {{ timer.due | day(now) }}{{ ': ' ~ message if message }}.
      - condition: message
        output_contexts: [{name: ringing, turns: 100, seconds: 20}]
        tasks:
          - *again
          - &rang {set: {store.rang: {at: "{{ now.timestamp }}", message: "{{ message }}"}}}
          - {call: ringing.start, with: {owner: alarms, seconds: 20}}
          - *missed
          - {if: timer.late <= 60, say: "Reminder: {{ message }}."}
      - output_contexts: [{name: ringing, turns: 100, seconds: 300}]
        tasks:
          - *again
          - *rang
          - {call: ringing.start, with: {owner: alarms, seconds: 300}}
          - *missed
          - {if: timer.late <= 60, say: "Your alarm. It's {{ now.time | time }}."}

  silence:
    comment: Stops the ringing, and leaves the alarms as they are
    function_name: stop the ringing
    priority: high
    input_contexts: [ringing]
    events: [silence, stop_alarm]
    tasks:
      - close: ringing
      - {call: ringing.stop, with: {owner: alarms}}

  not_ringing:
    comment: Said a moment too late, "stop the alarm" must not cancel tomorrow's
    function_name: stop the ringing
    events: [stop_alarm]
    tasks:
      - {call: ringing.stop, with: {owner: alarms}, into: stopped}
      - {if: not stopped, say: No alarm is ringing.}

  snooze:
    comment: Rings again later
    function_name: snooze
    events: [snooze]
    beliefs: {duration: {default: 540}}
    actions:
      - condition: store.rang and now.timestamp - store.rang.at < 900
        tasks:
          - close: ringing
          - start_timer: alarm
            id: snoozed {{ store.rang.message }}
            seconds: "{{ duration }}"
            with: {message: "{{ store.rang.message }}"}
          - {call: ringing.stop, with: {owner: alarms}}
          - say: Snoozing for {{ duration | duration }}.
      - tasks:
          - say: There is nothing to snooze.

  silenced:
    comment: The bell was stopped through another app
    events: [{signal: ringing_ended}]
    tasks:
      - close: ringing
