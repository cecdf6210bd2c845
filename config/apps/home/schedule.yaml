# Commands for later, or for a while. Each step to come is a timer, whose `job` holds the devices that were named.
intents:
  scheduled:
    - "(what is|what do I have|what have I [got]|is [there] anything) scheduled"
    - "(list|read|tell me|show [me]|what are) [all] [the|my] (scheduled (commands|actions|devices)|(device|home|light) (timers|schedule[s]))"
    - "(when|what time) (will|does|do|is|are) <switchables> [going to] (go|turn|switch|be turned|going|turning|come) (on|off)"
  unschedule:
    - "(cancel|clear|delete|remove) [all] [the|my] (scheduled (command[s]|action[s])|(device|home) (timers|schedule[s])|schedule)"
    - "(cancel|clear|delete|remove) (the schedule for <switchables>|<switchables> schedule)"
    - "cancel ((turning|switching) ((on|off) <switchables>|<switchables> (on|off))|(opening|closing|locking|unlocking) <switchables>)"
  unschedule_timer:
    - "(cancel|stop|delete|remove) (<switchables> timer|the timer (for|on) <switchables>)"

plans:
  schedule:
    comment: Works out when, and asks now for whatever will need a yes
    actions:
      - condition: order.timing.date and order.timing.date != now.date and not (order.timing.settled or order.timing.said | has_am_pm)
        tasks:
          - {run: choose_half_day, with: {order: "{{ order }}"}}
      - tasks:
          - set:
              due: >-
                {{ moment_at(now.timestamp + order.timing.after, now.zone) if order.timing.time is none
                else moment_of(order.timing.date, order.timing.time, now.zone) if order.timing.date
                else next_moment(order.timing.time, now) }}
          - call: home.control
            with:
              action: "{{ order.action }}"
              targets: "{{ order.targets }}"
              value: "{{ order.value }}"
              unit: "{{ order.unit }}"
              kind: "{{ order.kind }}"
              confirmed: true
              dry_run: true
            into: trial
          - call: steps
            with: {order: "{{ order }}", devices: "{{ trial.done }}"}
            into: steps
            on_error:
              - say: Sorry, I cannot do that for only a while, as I could not change it back.
          - {call: deeds, with: {request: "{{ order }}", devices: "{{ trial.done }}"}, into: what}
          - set:
              guarded: "{{ trial.done | selectattr('door') | list | length > 0 and (order.timing.lasts or order.guarded) }}"
          - set:
              booking:
                steps: "{{ steps }}"
                due: "{{ due.iso }}"
                after: "{{ order.timing.after }}"
                what: "{{ what }}"
                confirmed: "{{ guarded == true }}"
                failed: "{{ trial.failed | map(attribute='name') | list }}"
              past: "{{ due.timestamp < now.timestamp }}"
          - {if: past, say: "Sorry, that time has passed."}
          - {if: not past and booking.confirmed, run: confirm_booking, with: {booking: "{{ booking }}"}}
          - {if: not past and not booking.confirmed, run: book, with: {booking: "{{ booking }}"}}

  choose_half_day:
    beliefs:
      half: {class: half_day, need: required, prompts: ["In the morning or in the evening?"]}
    tasks:
      - set: {hour: "{{ as_am(order.timing.time) if half == 'am' else as_pm(order.timing.time) }}"}
      - run: schedule
        with: {order: "{{ dict(order, timing=dict(order.timing, time=hour, settled=true)) }}"}

  confirm_booking:
    comment: Whatever may let somebody in is booked only after a yes
    confirm: >-
      {{ booking.what | all_to_do | sentence }} {{ booking | when(now) }}{{ ', and then change that back' if booking.steps.now }}?
    irreversible: true
    tasks:
      - {run: book, with: {booking: "{{ booking }}"}}

  book:
    output_contexts: [{name: scheduled, until: closed}]
    tasks:
      - if: booking.steps.now
        call: home.control
        with:
          action: "{{ booking.steps.now[0].action }}"
          targets: "{{ booking.steps.now[0].targets }}"
          value: "{{ booking.steps.now[0].value }}"
          unit: "{{ booking.steps.now[0].unit }}"
          confirmed: "{{ booking.confirmed }}"
        into: begun
      - {run: book_steps, with: {booking: "{{ booking }}", left: "{{ booking.steps.then }}"}}
      - {if: booking.steps.now, call: report, with: {request: "{{ booking.steps.now[0] }}", result: "{{ begun }}"}, into: told}
      - if: booking.steps.now and (begun.problem or begun.failed)
        call: fail
        on_error:
          - if: begun.problem
            say: Sorry, I do not know which device you mean.
          - if: begun.failed
            say: "{{ failures_in_words }}"
      - {if: booking.steps.now, say: "{{ told.done | all_done | sentence }} {{ booking | when(now) }}."}
      - {if: not booking.steps.now, say: "I will {{ booking.what | all_to_do }} {{ booking | when(now) }}."}
      - {if: booking.failed, say: "That leaves out {{ booking.failed | all_of }}."}

  book_steps:
    tasks:
      - call: home.control
        with: {action: "{{ left[0].action }}", targets: "{{ left[0].targets }}", value: "{{ left[0].value }}",
               unit: "{{ left[0].unit }}", confirmed: true, dry_run: true}
        into: trial
      - {call: deeds, with: {request: "{{ left[0] }}", devices: "{{ trial.done }}"}, into: what}
      - set:
          store.last: "{{ (store.last or 0) + 1 }}"
          job: "{{ dict(left[0], what=what or booking.what, confirmed=booking.confirmed) }}"
      - if: booking.after is none
        start_timer: command
        id: "{{ store.last }}"
        at: "{{ booking.due }}"
        with: {job: "{{ job }}"}
      - if: booking.after is not none
        start_timer: command
        id: "{{ store.last }}"
        seconds: "{{ booking.after }}"
        with: {job: "{{ job }}"}
      - {if: "left[1:]", run: book_steps, with: {booking: "{{ booking }}", left: "{{ left[1:] }}"}}

  carry_out:
    comment: After an outage, only what turns something off or shuts it is still done
    events: [{timer: command}]
    actions:
      - condition: >-
          timer.late + 60 * (job.tries or 0) > 300
          and (job.confirmed and job.action not in ['close', 'lock'] or job.action not in ['off', 'close', 'lock', 'stop', 'pause'])
        tasks:
          - say: I could not {{ job.what | all_to_do }} on time, so I have left it.
          - &none_left {if: "not timers | rejectattr('id', 'eq', timer.id) | list", close: scheduled}
      - tasks:
          - call: home.control
            with: {action: "{{ job.action }}", targets: "{{ job.targets }}", value: "{{ job.value }}",
                   unit: "{{ job.unit }}", confirmed: "{{ job.confirmed }}"}
            into: carried
            # After a power cut, Home Assistant takes longer to start than the speaker does.
            on_error:
              - if: (job.tries or 0) < 30
                start_timer: command
                id: "{{ timer.id }}"
                seconds: 60
                with: {job: "{{ dict(job, tries=(job.tries or 0) + 1) }}"}
              - {if: not job.tries, say: "I cannot reach Home Assistant to {{ job.what | all_to_do }}. I will keep trying."}
              - {if: job.tries == 30, say: "I could not {{ job.what | all_to_do }}, and have given up."}
          - *none_left
          - if: carried.problem or carried.failed
            say: I could not {{ job.what | all_to_do }}{{ ', or not all of them' if carried.done }}.

  scheduled:
    function_name: list the scheduled commands
    events: [scheduled]
    tasks:
      - {if: not timers, say: Nothing is scheduled for your devices.}
      - if: timers
        say: "{{ schedule_in_words }}"

  unschedule: &unschedule
    function_name: cancel scheduled commands
    events: [unschedule]
    tasks:
      - {if: targets, call: home.read, with: {targets: "{{ targets }}", kind: everything}, into: named}
      - call: jobs_for
        with: {timers: "{{ timers }}", entities: "{{ named.entities if targets else none }}"}
        into: jobs
      - {if: not jobs, say: "{% if targets %}Nothing is scheduled for that.{% else %}Nothing is scheduled for your devices.{% endif %}"}
      - if: jobs | selectattr('with.job.confirmed') | rejectattr('with.job.action', 'in', ['close', 'lock']) | list
        call: withdraw
      - {cancel_timer: command, id: "{{ jobs | map(attribute='id') | list }}"}
      - {if: jobs, say: "I will not {{ jobs | map(attribute='with.job.what') | map('all_to_do') | list | any_of }}."}
      - {if: not timers, close: scheduled}

  unschedule_timer:
    <<: *unschedule
    comment: While something is scheduled, "the lights timer" is that, and not a kitchen timer
    input_contexts: [scheduled]
    events: [unschedule_timer]
