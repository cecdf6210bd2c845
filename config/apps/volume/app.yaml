name: Volume

plans:
  set:
    comment: Sets the volume. A bare number up to ten is out of ten; any other is a percentage
    function_name: set the volume
    events: [set]
    beliefs:
      level:
        class: level
        need: required
        prompts: To what level, out of ten?
    actions:
      - condition: level < 0 or level > 100
        tasks:
          - say: Sorry, the volume goes up to ten, or a hundred percent.
      - tasks:
          - {call: volume.set, with: {percent: "{{ level }}"}, into: volume}
          - &report
            if: not volume.muted
            say: Volume {{ volume.percent }} percent.
          - &muted
            if: volume.muted
            say: Muted.
          - &quiet_hours
            if: volume.until and not volume.muted
            say: Quiet hours hold it at {{ volume.limit }} until {{ volume.until | time }}.

  louder:
    function_name: turn the volume up
    events: [louder]
    beliefs: &step {step: {class: step, default: 10}}
    tasks:
      - {call: volume.change, with: {by: "{{ step }}"}, into: volume}
      - *report
      - *quiet_hours

  quieter:
    function_name: turn the volume down
    events: [quieter]
    beliefs: *step
    tasks:
      - {call: volume.change, with: {by: "{{ -step }}"}, into: volume}
      - *report
      - *muted

  mute:
    comment: Silences replies and music, for good or for a while. Timers and alarms still ring
    function_name: mute the sound
    events: [mute]
    tasks:
      - {call: volume.mute, into: volume}
      - {cancel_timer: unmute}
      - {if: duration, start_timer: unmute, seconds: "{{ duration }}"}
      - {if: time, start_timer: unmute, at: "{{ next_moment(time, now).date }}T{{ time }}"}
      - *muted

  unmute_in_time:
    events: [{timer: unmute}]
    tasks:
      - {call: volume.mute, with: {muted: false}}

  unmute:
    function_name: unmute the sound
    events: [unmute]
    tasks:
      - {call: volume.mute, with: {muted: false}, into: volume}
      - {cancel_timer: unmute}
      - *report

  status:
    function_name: tell the volume
    events: [status]
    tasks:
      - {call: volume.status, into: volume}
      - *report
      - *muted
      - *quiet_hours
