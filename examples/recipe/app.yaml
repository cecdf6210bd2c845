# A recipe read step by step, with no Python. Its own timer does not lose the place.
name: Pancakes
language: en
idle_seconds: 3600 # cooks are silent for longer than the usual five minutes

intents:
  cook: ["(let's|let us|help me) make pancakes", "read [me] the pancake recipe"]
  next: ["next [step]", "what's next", "what is next", done]
  back: ["[go] back", "previous step"]
  repeat: ["repeat [that|the step]", "where was I", "where were we"]
  time_left: ["how long (is left|to go)"]
  stop: ["stop (cooking|the recipe)"]

flows:
  pancakes:
    events: [cook]
    clarification_times: 20 # kitchen noise must not close the recipe
    tasks:
      - cancel_timer: batter
      - set: {session.timed: null}
    outcomes:
      stop: {events: [stop], tasks: [cancel_timer: batter], to: stopped}
    stages:
      whisk:
        goal: Step one. Whisk 100 grams of flour, two eggs and 300 millilitres of milk.
        outcomes:
          next: {events: [next], to: rest}
          back: {events: [back], tasks: [say: This is the first step.], to: whisk}
          repeat: {events: [repeat], to: whisk}
      rest:
        goal: Step two. Let the batter rest for ten minutes.
        tasks:
          # Repeating the step, or coming back to it, must not start the time again.
          - {if: not session.timed, start_timer: batter, seconds: 600}
          - {if: not session.timed, say: I have started a timer.}
          - set: {session.timed: true}
        outcomes:
          next: {events: [next], to: heat}
          back: {events: [back], to: whisk}
          repeat: {events: [repeat], to: rest}
      heat:
        goal: Step three. Heat a pan and wipe it with butter.
        outcomes:
          next: {events: [next], to: fry}
          back: {events: [back], to: rest}
          repeat: {events: [repeat], to: heat}
      fry:
        goal: Step four. Fry a ladle of batter for a minute on each side.
        outcomes:
          next: {events: [next], to: served}
          back: {events: [back], to: heat}
          repeat: {events: [repeat], to: fry}
      served:
        goal: That was the last step. Enjoy your pancakes.
      stopped:
        goal: I have closed the recipe.

plans:
  batter_ready:
    events: [{timer: batter}]
    tasks:
      - say: The batter has rested.
  time_left:
    states: [pancakes]
    events: [time_left]
    actions:
      - condition: timers and timers[0].remaining > 60
        tasks: [say: "{{ (timers[0].remaining + 59) // 60 }} minutes to go."]
      - condition: timers
        tasks: [say: Less than a minute to go.]
      - tasks: [say: No timer is running.]
