# For tests of the voice loop: a sentence for each way that a turn can end.
name: Parlour
language: en

classes:
  room: [kitchen, bedroom]
  colour: [yellow, purple, orange]

intents:
  door: [open the garden door]
  lights: ["turn on the lights [in the {room}]"]
  bell: ["ring the bell [in the {room}]"]
  fan: [start the fan]
  paint: [paint the wall]
  erase: [erase all my notes]
  parrot: [tell me what to say]
  story: [tell me a story]
  name: [what is your name]
  goodbye: [goodbye for today]

tools:
  bell: {command: ["true"]}  # it says neither `reads` nor `undo`

plans:
  door:
    events: [door]
    tasks:
      - say: The door is open.
  lights:
    events: [lights]
    tasks:
      - say: The lights are on now, all of them.
  bell:
    events: [bell]
    tasks:
      - call: bell
      - say: Ding.
  fan:
    events: [fan]
    tasks:
      - say: The fan is on.
  paint:
    events: [paint]
    beliefs:
      colour: {class: colour, need: required, prompts: ["Yellow, purple or orange?"]}
    tasks:
      - say: It is {{ colour }} now.
  erase:
    events: [erase]
    irreversible: true
    tasks:
      - say: Erased.
  parrot:
    events: [parrot]
    tasks:
      - say: And start the fan. Open the garden door.
  story:
    events: [story]
    output_contexts: [story]
    tasks:
      - say: >-
          Once there was a miller who lived beside a slow brown river. Every morning he opened the sluice,
          and every evening he counted his sacks. One year the river ran dry, and he walked upstream.
  name:
    events: [name]
    tasks:
      - say: Jarvis. Say Jarvis to wake me. Stop. That makes me quiet.
  goodbye:
    input_contexts: [story]
    events: [goodbye]
    tasks:
      - say: Goodbye.
