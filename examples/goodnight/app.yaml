# A routine that calls a hub over HTTP, copes with its failure and asks about its answer, with no Python.
# HUB_URL (such as http://hub.local:8080) and HUB_TOKEN are environment variables or systemd credentials.
name: Goodnight
language: en

intents:
  goodnight: [good night, goodnight, "(I'm|I am) going to bed"]
  agree: ["yes [please]", "lock (it|them)"]
  refuse: ["no [thanks]", "leave (it|them)"]

tools:
  night_mode: # answers {"unlocked": ["back door"]}
    http:
      method: POST
      url: "{{ secret.HUB_URL }}/scenes/night"
      headers: {Authorization: "Bearer {{ secret.HUB_TOKEN }}"}
    timeout: 5
  lock:
    http:
      url: "{{ secret.HUB_URL }}/locks"
      headers: {Authorization: "Bearer {{ secret.HUB_TOKEN }}"}
      json: {lock: "{{ doors }}"}
    timeout: 5

flows:
  goodnight:
    events: [goodnight]
    tasks:
      - call: night_mode
        into: house
        on_error:
          - say: The house did not answer, so please check the lights and doors yourself. Good night.
      - say: The lights are off.
    stages:
      doors:
        goal: >-
          The {{ house.unlocked | join(' and the ') }}
          {{ 'is unlocked. Shall I lock it' if house.unlocked | length == 1 else 'are unlocked. Shall I lock them' }}?
        tools: [lock]
        outcomes:
          all locked: {condition: not house.unlocked, to: sleep}
          lock up:
            events: [agree]
            tasks:
              - call: lock
                with: {doors: "{{ house.unlocked }}"}
                on_error:
                  - say: The lock did not answer.
              - say: Locked.
            to: sleep
          leave it: {events: [refuse], to: sleep}
      sleep:
        goal: Good night.
