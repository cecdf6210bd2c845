# What happens when an alarm or a reminder is due.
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
          - &rang {set: {store.rang: {at: "{{ now.timestamp }}", message: "{{ message }}", label: "{{ label }}"}}}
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
            with: {message: "{{ store.rang.message }}", label: "{{ store.rang.label }}"}
          - {call: ringing.stop, with: {owner: alarms}}
          - say: Snoozing for {{ duration | duration }}.
      - tasks:
          - say: There is nothing to snooze.

  silenced:
    comment: The bell was stopped through another app
    events: [{signal: ringing_ended}]
    tasks:
      - close: ringing
