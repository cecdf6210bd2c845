# What happens when an alarm or a reminder is due.
snippets:
  lately_rang: "{{ (store.rang or []) | selectattr('at') | selectattr('at', 'gt', now.timestamp - 900) | list }}"

plans:
  due:
    comment: Rings. One that is late is announced as missed, and still rings if that may be of use
    events: [{timer: alarm}]
    beliefs: {message: {class: text}, label: {class: text}}
    actions:
      - condition: timer.late > 900
        tasks:
          - &missed
            if: timer.late > 60
            say: >-
              You missed {{ 'a reminder' if message else 'an alarm' }}
              at {{ timer.due | time }} {{ timer.due | day(now) }}{{ ': ' ~ (message or label) if message or label }}.
      - condition: message
        output_contexts: [{name: ringing, turns: 100, seconds: 20}]
        tasks:
          # The belief follows the ring to the speaker. The store serves other rooms, and after a restart.
          - &rang
            set:
              rang: {at: "{{ now.timestamp }}", message: "{{ message }}", label: "{{ label }}", room: "{{ timer.room }}"}
              store.rang: "{{ [rang] + lately_rang[:9] }}"
          - {call: ringing.start, with: {owner: alarms, seconds: 20}}
          - *missed
          - {if: timer.late <= 60, say: "Reminder: {{ message }}."}
      - output_contexts: [{name: ringing, turns: 100, seconds: 300}]
        tasks:
          - *rang
          - {call: ringing.start, with: {owner: alarms, seconds: 300}}
          - say: >-
              Your alarm{{ ': ' ~ label if label }}. It's
              {{ now.time | time }}{{ ', so you missed it by ' ~ (timer.late // 60 * 60) | duration if timer.late > 60 }}.

  silence:
    comment: Stops the ringing, and leaves the alarms as they are
    function_name: stop the ringing
    priority: high
    input_contexts: [ringing]
    events: [silence, stop_alarm]
    tasks:
      - close: ringing
      - {call: ringing.stop, with: {owner: alarms, room: "{{ this_room.id }}"}}

  silence_anywhere:
    comment: The timers app has more wordings for this, and comes first
    function_name: stop the ringing
    priority: low
    input_contexts: [ringing_anywhere]
    events: [silence_anywhere]
    tasks:
      - {call: ringing.stop, with: {owner: alarms}}
      - say: Stopped.

  not_ringing:
    comment: Said a moment too late, "stop the alarm" must not cancel tomorrow's
    function_name: stop the ringing
    events: [stop_alarm]
    tasks:
      - {call: ringing.stop, with: {owner: alarms}, into: stopped}
      - {if: not stopped, say: No alarm is ringing.}

  snooze: &snooze
    comment: Rings again later. It takes what last rang here, or else what last rang anywhere, which keeps its room
    function_name: snooze
    events: [snooze]
    beliefs: {duration: {default: 540}}
    actions:
      - condition: lately_rang
        tasks:
          - set: {own: "{{ rang if rang in lately_rang else lately_rang | selectattr('room.id', 'eq', this_room.id) | first }}"}
          - set: {again: "{{ own or lately_rang[0] }}", where: "{{ this_room.id if own else lately_rang[0].room.id }}"}
          - close: ringing
          - start_timer: alarm
            id: snoozed {{ where }} {{ again.message }}
            seconds: "{{ duration }}"
            room: "{{ again.room if not own }}"
            with: {message: "{{ again.message }}", label: "{{ again.label }}"}
          - {call: ringing.stop, with: {owner: alarms, room: "{{ where }}"}}
          - say: Snoozing for {{ duration | duration }}.
      - tasks:
          - say: There is nothing to snooze.

  sleep_on:
    <<: *snooze
    comment: While it rings, more time is a snooze, and not for a timer
    input_contexts: [ringing]
    events: [sleep_on]

  silenced:
    comment: The bell was stopped through another app, or from another room
    events: [{signal: ringing_ended}]
    tasks:
      - close: ringing
