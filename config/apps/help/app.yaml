name: Help

snippets:
  # The apps are listed only in a language whose translation gives its own code here.
  written_in: en

plans:
  repeat:
    comment: Says the last reply, or the open question, again
    function_name: say that again
    events: [repeat]
    tasks:
      - repeat: true

  suggest:
    comment: Offers some sentences that are live, or the answers to the open question
    function_name: say what I can do
    events: [suggest]
    actions:
      - condition: not asking and language | split('-') | first == written_in
        tasks:
          - say: I can help with {{ apps | reject('in', ['Help', 'Greetings', 'Calendar' if 'calendar.events' not in available]) | map('lower') | list | all_of }}.
            if: apps | length > 1
          - suggest: true
      - tasks:
          - suggest: true

  explain:
    comment: Gives sentences for one of the shipped apps
    function_name: explain a feature
    events: [explain]
    tasks:
      - if: topic == 'timers'
        say: "Say: set a pasta timer for ten minutes. Then: how long is left, add two minutes, pause the timer, or cancel the timer."
      - if: topic == 'alarms'
        say: "Say: wake me at seven on weekdays, or remind me to call home at six. Then: what alarms do I have, snooze, or cancel my alarm."
      - if: topic == 'lists'
        say: "Say: add milk to the shopping list, what's on my to-do list, or take milk off the list."
      - if: topic == 'music'
        say: "Say: play some music, or name a song, an album or an artist. Then: next, pause, resume, or stop."
      - if: topic == 'volume'
        say: "Say: louder, quieter, volume five, or mute."

  switch_language:
    comment: Listens and answers in another language until the conversation ends
    function_name: change the language
    events: [switch_language]
    beliefs:
      tongue:
        class: tongue
        need: required
        prompts: "Which language?"
    tasks:
      - switch_language: "{{ tongue }}"
      - say: Okay, I'll speak English.
