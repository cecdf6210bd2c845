# A running timer is one of the engine's, with its `label` and its original `length` in seconds.
# A paused one waits in store.paused, in the same shape. Of several that fit a request, the asking room's come first.
name: Timers

plans:
  start:
    comment: Starts a timer, with or without a name
    function_name: set a timer
    events: [start, tell_me]
    beliefs:
      duration:
        class: duration
        need: required
        prompts: For how long?
      label: {class: label}
      second: {class: duration}
    actions:
      - condition: duration < 1 or duration > 7 * 86400
        tasks:
          - say: Sorry, a timer runs from one second to one week.
      - condition: (timers + (store.paused or [])) | length >= 12
        tasks:
          - say: Sorry, twelve timers is my limit. Cancel one first.
      - condition: label and label.split() | length > 2 and label != session.long_name
        tasks:
          - run: start_doubtful
      - tasks:
          # The count may have been erased while timers still carry its numbers.
          - set: {numbers: "{{ (timers + (store.paused or [])) | map(attribute='id') | select('number') | list }}"}
          - set: {store.last: "{{ (numbers + [store.last or 0]) | max + 1 }}"}
          - start_timer: countdown
            id: "{{ store.last }}"
            seconds: "{{ duration }}"
            with: {label: "{{ label | lower if label else none }}", length: "{{ duration }}"}
          - say: "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}."
          - {if: second, run: start, with: {duration: "{{ second }}"}}

  start_doubtful:
    comment: So long a name may be a second request
    confirm: A timer called {{ label }}, for {{ duration | duration }}?
    tasks:
      - set: {session.long_name: "{{ label }}"}
      - {run: start, with: {duration: "{{ duration }}", label: "{{ label }}"}}

  cancel:
    comment: Cancels one timer, and asks which if that is not clear
    function_name: cancel a timer
    events: [cancel]
    beliefs: &reference
      label: {class: label}
      length: {class: duration}
      position: {class: ordinal}
      size: {class: size}
      area: &area {class: text, verbatim: true}
    tasks:
      - &among_all {set: {among: "{{ timers + (store.paused or []) }}"}}
      - &find
        set:
          # A room's timers are those that were set there, or else those that are called after it.
          there: &there >-
            {{ among if not area
            else among | selectattr('room.area', 'eq', area) | list or among | named(said.area or area, 'with.label') }}
          found: >-
            {{ ((there | named(label, 'with.label') if label
            else there | selectattr('with.length', 'eq', length) if length
            else [(there | sort(attribute='with.length') | list)[size]] if there and size is not none
            else there) | sort(attribute='id') | list)[(position or 1) - 1:position or 99] }}
      - &nearest
        if: found | selectattr('room.id', 'eq', this_room.id) | list
        set: {found: "{{ found | selectattr('room.id', 'eq', this_room.id) | list }}"}
      - &no_timers
        if: not timers and not store.paused
        say: There are no timers.
      - &no_such_timer
        if: among and not found
        say: There is no such timer.
      - &take
        set:
          one: "{{ found[0] if found | length == 1 }}"
          title: "{{ (found[0].with.label or found[0].with.length | duration) if found }}"
          titles: >-
            {{ found | map(attribute='with.label') | select | list
            + found | rejectattr('with.label') | map(attribute='with.length') | map('duration') | list }}
      - {if: one and label and not label | same_name(one.with.label), run: cancel_loose}
      - {if: one and label and not label | same_name(one.with.label), set: {one: false}}
      - &remove_running {if: one, cancel_timer: countdown, id: "{{ one.id }}"}
      - &remove_paused
        if: one
        set: {store.paused: "{{ (store.paused or []) | rejectattr('id', 'eq', one.id) | list }}"}
      - &whose {if: one.room.name and one.room.id != this_room.id, say: "{{ one.room.name }}:"}
      - if: one
        say: "Timer cancelled: {{ title }}."
      - {if: found | length > 1, run: choose, with: {purpose: cancel}}

  cancel_loose:
    comment: Only a part of its name was said
    confirm: Cancel the {{ title }} timer?
    tasks:
      - {run: cancel, with: {label: "{{ title }}"}}

  cancel_all:
    comment: Cancels every timer
    function_name: cancel all timers
    events: [cancel_all]
    beliefs: {area: *area}
    tasks:
      - *no_timers
      - *among_all
      - set: {found: *there}
      - *no_such_timer
      - {if: found, cancel_timer: countdown, id: "{{ found | map(attribute='id') | list }}"}
      - set: {store.paused: "{{ (store.paused or []) | reject('in', found) | list }}"}
      - if: found
        say: All timers cancelled.

  pause:
    comment: Holds one timer
    function_name: pause a timer
    events: [pause]
    beliefs: *reference
    tasks:
      - set: {among: "{{ timers }}"}
      - *find
      - *nearest
      - *no_timers
      - *no_such_timer
      - &none_running
        if: store.paused and not timers
        say: It's already paused.
      - *take
      - *remove_running
      - {if: one, set: {store.paused: "{{ (store.paused or []) + [one] }}"}}
      - if: one
        say: Timer paused with {{ one.remaining | duration }} left.
      - {if: found | length > 1, run: choose, with: {purpose: pause}}

  pause_all:
    comment: Holds every timer
    function_name: pause all timers
    events: [pause_all]
    tasks:
      - *no_timers
      - *none_running
      - set: {among: "{{ timers }}", store.paused: "{{ (store.paused or []) + timers }}"}
      - cancel_timer: countdown
      - if: among
        say: All timers paused.

  resume:
    comment: Lets one paused timer go on, or all of them
    function_name: resume a timer
    events: [resume]
    beliefs: {<<: *reference, every: {class: every}}
    tasks:
      - set: {among: "{{ store.paused or [] }}"}
      - *find
      - {<<: *nearest, if: "not every and found | selectattr('room.id', 'eq', this_room.id) | list"}
      - *no_such_timer
      - if: not among
        say: No timer is paused.
      - {if: every, set: {found: "{{ found[:1] }}"}}
      - *take
      - *remove_paused
      - {if: one, set: {left: "{{ one.remaining }}"}}
      - &restart
        if: one
        start_timer: countdown
        id: "{{ one.id }}"
        seconds: "{{ left }}"
        room: "{{ one.room or 'local' }}"
        with: {label: "{{ one.with.label }}", length: "{{ one.with.length }}"}
      - if: one
        say: Timer resumed with {{ left | duration }} left.
      - {if: every and one and store.paused, run: resume, with: {every: true}}
      - {if: found | length > 1, run: choose, with: {purpose: resume}}

  add_time:
    comment: Makes a timer longer
    function_name: add time to a timer
    events: [add_time]
    beliefs: &amount
      <<: *reference
      duration:
        class: duration
        need: required
        prompts: "By how much?"
    tasks:
      - {run: adjust, with: {change: "{{ duration }}"}}

  take_time:
    comment: Makes a timer shorter
    function_name: shorten a timer
    events: [take_time]
    beliefs: *amount
    tasks:
      - {run: adjust, with: {change: "{{ -duration }}"}}

  restart:
    comment: Puts a timer back to its full length
    function_name: restart a timer
    events: [restart]
    beliefs: *reference
    tasks:
      - {run: adjust, with: {change: full}}

  adjust:
    comment: Changes the time left by some seconds, or back to the full length
    tasks:
      - *among_all
      - *find
      - *nearest
      - *no_timers
      - *no_such_timer
      - *take
      - {if: one, set: {left: "{{ one.with.length if change == 'full' else one.remaining + change }}"}}
      - if: one and left < 1
        say: Sorry, it has only {{ one.remaining | duration }} left.
      - {if: one and left < 1, set: {one: false}}
      - set: {paused: "{{ one and one not in timers }}"}
      - *remove_paused
      - {if: paused, set: {store.paused: "{{ store.paused + [dict(one, remaining=left)] }}"}}
      - {<<: *restart, if: one and not paused}
      - if: one
        say: Done, {{ left | duration }} left.
      - {if: found | length > 1, run: choose, with: {purpose: adjust}}

  choose:
    comment: Asks which of several timers was meant
    beliefs:
      choice:
        class: choice
        need: required
        prompts: Which timer, {{ titles | any_of }}?
    tasks:
      - set:
          label: "{{ choice.label or (label if not choice.length) }}"
          length: "{{ choice.length or length }}"
          position: "{{ choice.position }}"
      - {if: choice.every and purpose == 'cancel', run: cancel_all, with: {area: "{{ area }}"}}
      - {if: choice.every and purpose == 'pause', run: pause_all}
      - if: not choice.every and purpose == 'cancel'
        run: cancel
        with: &chosen {label: "{{ label }}", length: "{{ length }}", position: "{{ position }}", area: "{{ area }}"}
      - {if: not choice.every and purpose == 'pause', run: pause, with: *chosen}
      - {if: purpose == 'resume', run: resume, with: {<<: *chosen, every: "{{ choice.every }}"}}
      - {if: purpose == 'adjust', run: adjust}

  status:
    comment: The time left on a timer, or on each
    function_name: tell the time left on a timer
    events: [status]
    beliefs: {<<: *reference, told: {class: number, default: 0}}
    tasks:
      - *among_all
      - *find
      - *no_timers
      - *no_such_timer
      - set: {many: "{{ found | length }}", found: "{{ found[told:told + 1] }}"}
      - *take
      - *whose
      - if: one
        say: "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}."
      - {if: told + 1 < many, run: status, with: {<<: *chosen, told: "{{ told + 1 }}"}}

  due:
    comment: Rings. One that is late is announced as missed, and still rings if that may be of use
    events: [{timer: countdown}]
    beliefs: {label: {class: label}}
    actions:
      - condition: timer.late > 900
        tasks:
          - &title {set: {title: "{{ label or length | duration }}"}}
          - &missed
            if: timer.late > 60
            say: You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.
      - output_contexts: [{name: ringing, turns: 100, seconds: 180}]
        tasks:
          - *title
          - set: {rang: "{{ label }}"}
          - {call: ringing.start, with: {owner: timers, seconds: 180}}
          - *missed
          - if: timer.late <= 60
            say: Time's up. The timer for {{ title }} is done.

  silence:
    comment: Stops the ringing
    function_name: stop the ringing
    priority: high
    input_contexts: [ringing]
    events: [silence]
    tasks:
      - close: ringing
      - &stop_here {call: ringing.stop, with: {owner: timers, room: "{{ this_room.id }}"}}

  silence_anywhere:
    comment: From another room it takes plainer words, so that a "thanks" there ends nobody's alarm
    function_name: stop the ringing
    input_contexts: [ringing_anywhere]
    events: [silence_anywhere]
    tasks:
      - {call: ringing.stop, with: {owner: timers}}
      - say: Stopped.

  snooze:
    comment: Stops the ringing and gives the same thing more time
    function_name: give it more time
    priority: high
    input_contexts: [ringing]
    events: [snooze]
    beliefs: {duration: {default: 300}}
    tasks:
      - close: ringing
      - *stop_here
      - {run: start, with: {duration: "{{ duration }}", label: "{{ rang }}"}}

  silenced:
    comment: The bell was stopped through another app, or from another room
    events: [{signal: ringing_ended}]
    tasks:
      - close: ringing
