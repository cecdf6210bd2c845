# An alarm is one of the engine's timers, set for a local time or by a rule in local time. A reminder is an
# alarm that carries a `message`.
name: Alarms

plans:
  set:
    comment: Sets an alarm or two, once or repeating
    function_name: set an alarm
    events: [set]
    beliefs:
      time: {class: time, need: required, prompts: ["For what time?"]}
      <<: &when
        date: {class: date}
        repeat: {class: repeat}
        limit: {class: limit}
        span: {class: span}
        part: {class: part}
        second_part: {class: part}
        second: {class: time}
        third: {class: time}
        second_date: {class: date}
        waking: {class: waking}
        label: {class: text}
      message: {class: text}
    actions:
      - &which_day
        condition: span and not repeat
        tasks:
          - run: ask_day
      - &start
        output_contexts: &just_set [{name: just_set, turns: 1, seconds: 30}, &spoken_of {name: spoken_of, turns: 1, seconds: 120}]
        tasks:
          - set: {dated: "{{ moment.date or date or repeat.on }}"}
          - call: rings
            with:
              times: "{{ moment.times or [time, third, second] }}"
              exact: "{{ (moment.words or [said.time, said.third, said.second]) | map('has_am_pm') | list }}"
              part: "{{ moment.part or part or ('night' if said_night else none) }}"
              last_part: "{{ second_part }}"
              date: "{{ dated }}"
              moving: >-
                {{ dated and repeat.every == 'year' and (said.date or repeat.words)
                   and dated | month | lower not in (said.date or repeat.words) | lower
                   and dated[5:] not in ['01-01', '02-14', '03-17', '10-31', '12-24', '12-25', '12-26', '12-31'] }}
              last_date: "{{ second_date }}"
              span: "{{ span }}"
              day: "{{ day }}"
              repeat: "{{ moment.repeat or repeat }}"
              limit: "{{ moment.limit or limit }}"
              window_exact: "{{ [repeat.window[0], repeat.window[2]] | map('has_am_pm') | list if repeat.window }}"
              purpose: "{{ 'reminder' if message else 'waking' if waking else 'alarm' }}"
              message: "{{ message }}"
              alarms: "{{ timers }}"
            into: planned
          - set:
              time: "{{ planned[0].due[11:16] or time }}"
              moment: null
              day: null
              session.last_alarm: "{{ planned | map(attribute='id') | list }}"
          - {if: not planned and repeat, say: "Sorry, that would never ring."}
          - {if: not planned and not repeat, say: "Sorry, that time has passed."}
          - set: {one: "{{ planned[0] }}"}
          - if: >-
              one and not (one.recurrence or date) and one.due[:10] > now.date and one.due[11:] >= '05'
              and (said_tonight or (said_today and now.hour < 21))
            say: That time has passed today.
          - &put
            if: one
            start_timer: alarm
            id: "{{ one.id }}"
            at: "{{ one.due }}"
            recurrence: "{{ one.recurrence }}"
            room: "{{ one.room }}"
            with: {message: "{{ message }}", label: "{{ label }}"}
          - &confirm
            if: one
            say: >-
              {{ 'Reminder' if message else 'Alarm' }} set for {{ one | when(now) }}{{ ': ' ~ (message or label) if message or label }}.
          - {if: one.moving, say: "That day moves from year to year, so it is set for this once."}
          - if: one.recurrence.except_holidays and not holiday_country(now)
            say: I will know the holidays once a country is named in my settings. Until then it rings on them.
          - set: {one: "{{ planned[1] }}"}
          - *put
          - *confirm
          - set: {one: "{{ planned[2] }}"}
          - *put
          - *confirm

  set_in:
    comment: Sets an alarm for some time from now
    function_name: set an alarm
    events: [set_in]
    priority: high  # "in two days" is also a date, which would need a time
    beliefs:
      duration: {need: required, prompts: ["In how long?"]}
      message: {class: text}
    output_contexts: *just_set
    tasks:
      - set: {moment: null, session.last_alarm: ["{{ now.timestamp + duration }} {{ this_room.id }} {{ message }}"]}
      - {start_timer: alarm, seconds: "{{ duration }}", id: "{{ session.last_alarm[0] }}", with: {message: "{{ message }}"}}
      - say: "{{ 'Reminder' if message else 'Alarm' }} set for {{ duration | duration }} from now{{ ': ' ~ message if message }}."

  remind:
    comment: Sets a reminder, once or repeating, and reads it back
    function_name: set a reminder
    events: [remind]
    beliefs:
      message: {class: text, dictated: true, need: required, prompts: ["What shall I remind you of?"]}
      time: {class: time}
      <<: *when
      link: {class: link}
      rest: {class: text}
    actions:
      - condition: rest
        tasks:
          - set: {message: "{{ message }} {{ said.link }} {{ rest }}"}
          - run: complete
      # In "buy flowers for Mother's Day" the day belongs to the words.
      - condition: (date or span) and message.split() | last | lower in prepositions
        tasks:
          - set: {message: "{{ message }} {{ said.date or said.span }}", date: null, span: null}
          - run: complete
      # So do both days in "move the meeting from Monday to Friday".
      - condition: repeat.weekdays and said_from_and_to
        tasks:
          - set: {message: "{{ message }} {{ said.repeat }}", repeat: null}
          - run: complete
      - *which_day
      - &what_time
        condition: >-
          not (time or repeat.every in ['minute', 'hour']) or (repeat.count or 1) > [time, second, third] | select | list | length > 0
        tasks:
          - run: ask_when
      - *start

  complete:
    comment: Asks for what a reminder still lacks, and sets it
    actions: [*which_day, *what_time, *start]

  ask_day:
    comment: Asks which day of a week, a weekend or a month is meant
    beliefs:
      # It is here so that "no, I said ..." can still correct it.
      message: &kept {class: text, remember: true}
      day:
        class: day
        need: required
        prompts:
          - "{{ 'Saturday or Sunday' if days_between(span.first, span.last) == 1 and weekday_of(span.first) == 5 else 'On which day' }}?"
    actions:
      - condition: not time
        tasks:
          - {call: day_within, with: {span: "{{ span }}", day: "{{ day }}"}, into: date}
          - set: {span: null, day: null}
          - run: ask_when
      - *start

  ask_when:
    comment: Asks when a reminder is for
    beliefs:
      message: *kept
      moment:
        class: moment
        need: required
        prompts:
          - >-
            {{ 'At what times?' if repeat.count else 'At what time?' if date or repeat or part
               else message[:1] | upper ~ message[1:] ~ '. When?' }}
    actions:
      - condition: moment.duration
        tasks:
          - {run: set_in, with: {duration: "{{ moment.duration }}", message: "{{ message }}"}}
      - condition: not moment.times
        tasks:
          - set:
              date: "{{ moment.date or date }}"
              part: "{{ moment.part or part }}"
              span: "{{ moment.span }}"
              message: "{{ moment.wording or message }}"
              repeat: "{{ moment.repeat or repeat }}"
              moment: null
          - run: complete
      - *start

  reword:
    comment: Gives the reminder that was just set other words
    function_name: change the reminder's words
    input_contexts: [just_set]
    events: [reword]
    output_contexts: *just_set
    tasks:
      - set: {found: "{{ timers | selectattr('id', 'in', session.last_alarm) | selectattr('with.message') | list }}"}
      - {if: not found, say: There is nothing to change.}
      - {if: found, run: reword_each}

  reword_each:
    tasks:
      - set: {one: "{{ found[0] }}", found: "{{ found[1:] }}", message: "{{ wording }}", label: null}
      - *put
      - *confirm
      - {if: found, run: reword_each}

  list:
    comment: Tells the alarms or the reminders, soonest first
    function_name: list the alarms
    events: [list]
    beliefs:
      kind: {class: kind, default: alarm}
      date: {class: date}
      span: {class: span}
      part: {class: part}
      time: {class: time}
      about: {class: text}
    output_contexts: [*spoken_of]
    tasks:
      - call: find
        with:
          alarms: "{{ timers }}"
          kind: "{{ kind }}"
          date: "{{ date }}"
          span: "{{ span }}"
          part: "{{ part }}"
          time: "{{ time }}"
          exact: "{{ said.time | has_am_pm }}"
          about: "{{ about }}"
        into: found
      - set: {session.last_alarm: "{{ found | map(attribute='id') | list }}"}
      - if: not found
        say: You have no {{ 'such ' ~ kind if about or time or part else kind ~ 's' }}{{ ' ' ~ date | day(now) if date }}{{ ' then' if span }}.
      - {if: found | length > 1, say: "You have {{ found | length }} {{ kind }}s."}
      - {if: found, run: tell, with: {untold: "{{ found[:8] }}"}}

  tell:
    comment: Speaks the first of some alarms, then the rest
    tasks:
      - set: {one: "{{ untold[0] }}"}
      - &whose {if: one.room.name and one.room.id != this_room.id, say: "{{ one.room.name }}:"}
      - say: >-
          {% set words = one | when(now) %}{{ words[:1] | upper ~ words[1:] }}{{ ': ' ~ (one.with.message or one.with.label) if one.with.message or one.with.label }}.
      - {if: untold | length > 1, run: tell, with: {untold: "{{ untold[1:] }}"}}

  cancel:
    comment: Cancels one alarm or reminder, or one day's ring of it, and asks which if that is not clear
    function_name: cancel an alarm
    events: [cancel]
    beliefs: &reference
      kind: {class: kind, default: alarm}
      time: {class: time}
      date: {class: date}
      span: {class: span}
      part: {class: part}
      repeat: {class: repeat}
      about: {class: text}
      position: {class: rank}
      among: {class: text}
      each: {class: each}
    tasks:
      - &find
        call: find
        with:
          alarms: "{{ timers | selectattr('id', 'in', among) | list if among else timers }}"
          position: "{{ position }}"
          kind: "{{ kind }}"
          time: "{{ time }}"
          exact: "{{ said.time | has_am_pm }}"
          date: "{{ date or (now.date if said.part and (said_today or said_tonight) else none) }}"
          span: "{{ span }}"
          part: "{{ part }}"
          repeat: "{{ repeat }}"
          about: "{{ about }}"
          near: "{{ this_room.id if not (among or position) else none }}"
        into: found
      - &none
        if: not found
        say: "You have no {{ 'such ' ~ kind if time or date or span or part or repeat or about or position or among else kind ~ 's' }}."
      - {if: found | length > 1 and not each, run: choose, with: {purpose: cancel}}
      - {if: found | length == 1 or (found and each), run: remove, with: {them: "{{ found }}", purpose: cancel}}

  cancel_those:
    comment: Cancels one or all of those that were just set or read out
    function_name: cancel those alarms
    input_contexts: [spoken_of]
    events: [cancel_those]
    tasks:
      - &those
        set:
          those: "{{ timers | selectattr('id', 'in', session.last_alarm) | list }}"
          kind: "{{ 'reminder' if those[0].with.message else 'alarm' }}"
          # After a single one was spoken of, "the early one" is one of them all.
          among: "{{ session.last_alarm if those | length > 1 or not (position or time or about or both) }}"
      - {if: both and among, run: remove, with: {them: "{{ those }}", purpose: cancel}}
      - {if: both and not among, run: cancel_all, with: {kind: "{{ kind }}"}}
      - if: not both
        run: cancel
        with: {kind: "{{ kind }}", among: "{{ among }}", position: "{{ position }}", time: "{{ time }}", about: "{{ about }}"}

  list_those:
    function_name: say when that alarm is
    input_contexts: [spoken_of]
    events: [list_those]
    output_contexts: [*spoken_of]
    tasks:
      - set: {found: "{{ timers | selectattr('id', 'in', session.last_alarm) | list }}"}
      - {if: found, run: tell, with: {untold: "{{ found[:8] }}"}}
      - {if: not found, run: list}

  shift:
    comment: Makes an alarm or a reminder earlier or later
    function_name: move an alarm
    events: [shift]
    beliefs: {<<: *reference, shift: {class: shift, need: required, prompts: ["How much earlier or later?"]}}
    tasks:
      - *find
      - *none
      - set: {by: "{{ shift }}"}
      - {if: found | length > 1, run: choose, with: {purpose: move}}
      - {if: found | length == 1, run: move_one, with: {old: "{{ found[0] }}"}}

  shift_those:
    function_name: move that alarm
    input_contexts: [spoken_of]
    events: [shift_those]
    tasks:
      - set: {time: null, about: null, both: null}
      - *those
      - {run: shift, with: {kind: "{{ kind }}", among: "{{ among }}", position: "{{ position }}", shift: "{{ shift }}"}}

  skip:
    comment: Leaves out one ring of a repeating alarm
    function_name: skip an alarm once
    events: [skip]
    beliefs: *reference
    tasks:
      - *find
      - *none
      - {if: found | length > 1, run: choose, with: {purpose: skip}}
      - {if: found | length == 1, run: remove, with: {them: "{{ found }}", purpose: skip}}

  move:
    comment: Gives an alarm or a reminder another time
    function_name: change an alarm
    events: [move]
    beliefs: {<<: *reference, new: {class: time, need: required, prompts: ["To what time?"]}}
    tasks:
      - set: {by: null}
      - *find
      - *none
      - {if: found | length > 1, run: choose, with: {purpose: move}}
      - {if: found | length == 1, run: move_one, with: {old: "{{ found[0] }}"}}

  move_those:
    function_name: move that alarm
    input_contexts: [spoken_of]
    events: [move_those]
    tasks:
      - set: {time: null, about: null, both: null, by: null}
      - *those
      - *find
      - *none
      - {if: found, run: move_one, with: {old: "{{ found[0] }}"}}

  move_one:
    comment: Keeps the days, and the half of the day unless that is said
    output_contexts: [*spoken_of]
    tasks:
      - set: {message: "{{ old.with.message }}", label: "{{ old.with.label }}"}
      - call: moved
        with:
          alarm: "{{ old }}"
          time: "{{ new }}"
          by: "{{ by }}"
          exact: "{{ said.new | has_am_pm }}"
          alarms: "{{ timers }}"
        into: one
        on_error:
          - say: Sorry, I cannot move a repeating {{ kind }} into another day.
      - {if: not one, say: "Sorry, that time has passed."}
      - {if: one, cancel_timer: alarm, id: "{{ old.id }}"}
      - {if: one, set: {session.last_alarm: ["{{ one.id }}"]}}
      - *put
      - *confirm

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
        into: chosen
      - {if: not chosen, say: "You have no such {{ kind }}."}
      - set: {settled: "{{ chosen | length == 1 or (choice.all and purpose != 'move') }}"}
      - {if: settled and purpose != 'move', run: remove, with: {them: "{{ chosen }}"}}
      - {if: settled and purpose == 'move', run: move_one, with: {old: "{{ chosen[0] }}"}}
      - {if: chosen and not settled, set: {found: "{{ chosen }}"}}
      - {if: chosen and not settled, run: choose}

  remove:
    comment: Takes the first of some alarms, then the rest
    tasks:
      - set: {one: "{{ them[0] }}", later: "{{ them[1:] }}"}
      - set: {once: "{{ one.recurrence and (one.days or purpose == 'skip') }}"}
      - *whose
      - {if: once, run: skip_one}
      - {if: one.recurrence and not once, run: remove_repeating}
      - &cancel {if: not one.recurrence, cancel_timer: alarm, id: "{{ one.id }}"}
      - &cancelled
        if: not one.recurrence
        say: "{{ kind | capitalize }} cancelled for {{ one | when(now, true) }}{{ ': ' ~ one.with.message if one.with.message }}."
      - {if: later, run: remove, with: {them: "{{ later }}"}}

  remove_repeating:
    confirm: It repeats {{ one.recurrence | often }}. Cancel it for good?
    tasks:
      - {<<: *cancel, if: one}
      - {<<: *cancelled, if: one}

  skip_one:
    tasks:
      - set:
          skipped: "{{ one.days or [one.due[:16]] }}"
          # What is past is dropped, so that the list cannot grow for ever.
          fewer: "{{ dict(one.recurrence, skip=(one.recurrence.skip or []) | select('ge', now.date) | list + skipped) }}"
          again: "{{ next_recurrence(fewer, now) }}"
      - {if: not again, cancel_timer: alarm, id: "{{ one.id }}"}
      - if: again
        start_timer: alarm
        id: "{{ one.id }}"
        recurrence: "{{ fewer }}"
        room: "{{ one.room }}"
        with: {message: "{{ one.with.message }}", label: "{{ one.with.label }}"}
      - {if: not again, say: Skipped. That was its last time.}
      - if: again and again > skipped[0]
        say: >-
          Skipped. It rings next
          {% if now.hour < 3 and again[:10] == add_days(now.date, 1) %}on {{ again | weekday }}.
          {% elif one.recurrence.times | length == 1 %}{{ again | day(now) }}.
          {% else %}at {{ again | time }} {{ again | day(now) }}.{% endif %}
      - if: again and again <= skipped[0]
        say: It will not ring {{ skipped | days_left_out(now) }}. The other days stay.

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
