# As a newcomer writes an app: few sentences, an example or two, and no opposite for the door or the fan.
classes:
  room: [kitchen, living room, bedroom]
  drink: [tea, black coffee, cocoa]

intents:
  lights_on: ["(turn|switch) on the [{room}] light[s]"]
  lights_off: ["(turn|switch) off the [{room}] light[s]"]
  dim:
    sentences: ["dim the lights to {0..100:level} [percent]"]
    examples: [it is too bright in here]
  warmer:
    examples: [I am cold, make it warmer in here]
  lock: [lock the front door]
  fan: [start the fan]
  blinds: [open the blinds]
  brew: ["make me a {drink}"]
  weather:
    sentences: [what is the weather like]
    examples: [will it rain today]
  note: ["make a note about {text:subject}"]

plans:
  lights_on: {events: [lights_on], tasks: [say: On.]}
  lights_off: {events: [lights_off], tasks: [say: Off.]}
  dim: {events: [dim], tasks: [say: Dimmed.]}
  warmer: {events: [warmer], tasks: [say: Warmer.]}
  lock: {events: [lock], tasks: [say: Locked.]}
  fan: {events: [fan], tasks: [say: Started.]}
  blinds: {events: [blinds], tasks: [say: Opened.]}
  brew: {events: [brew], tasks: [say: Brewing.]}
  weather: {events: [weather], tasks: [say: Dry.]}
  note: {events: [note], tasks: [say: Noted.]}
