rules:
  turn: (turn|switch|shut)
  set: (set|change|put|turn)
  it: (it|them|that|those|both|them all)
  bit: (a [little] bit|a little|slightly|even)
  switchables: "{switchables:targets}"
  adjustables: "{adjustables:targets}"
  lights: "{lights:targets}"
  openings: "{openings:targets}"
  thermostats: "{thermostats:targets}"
  players: "{players:targets}"
  entities: "{entities:targets}"
  there: "(<here>|[in|for] {place:targets})"
  degrees: "{number:value} [degrees [celsius|fahrenheit]]"
  quantity: (brightness|speed|position|volume)
  level: "({percentage:value}|{0..100:value})"
  by: "[by] {number:value} degree[s]"
  what: (what is|tell me|check)
  when: "[[on|for] {date}]"

intents:
  turn_on:
    - "(turn|switch|put) [back] on <switchables>"
    - "[turn|switch|put] <switchables> [back] on"
    - "I (want|would like|need) <switchables> [to be] [turned|switched] on"
    - "(turn|switch|put) {on_in_a_place:targets}"
  turn_off:
    - "(<turn> off|kill) <switchables>"
    - "[<turn>] <switchables> [back] off"
    - "[turn|put] {lights:targets} out"
    - "I (want|would like|need) <switchables> [to be] [turned|switched] off"
    - "<turn> {off_in_a_place:targets}"
  toggle: ["toggle <switchables>"]
  level:
    - "(<set>|dim|brighten|open|raise|lower) <adjustables> [<quantity>] [up|down] to {percentage:value}"
    - "<set> the <quantity> (of|on|for) <adjustables> to <level>"
    - "<set> [the] brightness [<there>] to <level>"
    - "open <openings> {percentage:value}"
  number:
    - "(<set>|dim|brighten|open|raise|lower) <adjustables> [<quantity>] [up|down] to {0..100:value}"
  colour:
    - "(<set>|make) <lights> [color] [to] {colour:value}"
    - "<set> the color (of|on) <lights> to {colour:value}"
  up:
    sentences:
      - "(turn up|raise|speed up) <adjustables> [<bit>]"
      - "(turn|put) <adjustables> [volume] up [<bit>]"
      - "(turn up|raise|increase) the (brightness|speed|volume) (of|on) <adjustables>"
      - "(increase|turn up) <adjustables> (brightness|speed|volume)"
      - "make <adjustables> [<bit>] (brighter|faster|louder)"
      - "brighten <lights> [<bit>]"
    examples: [it is too dark in here]
  down:
    sentences:
      - "dim <lights> [<bit>]"
      - "(turn down|lower|slow down) <adjustables> [<bit>]"
      - "(turn|put) <adjustables> [volume] down [<bit>]"
      - "(turn down|lower|decrease|reduce) the (brightness|speed|volume) (of|on) <adjustables>"
      - "(decrease|reduce|turn down) <adjustables> (brightness|speed|volume)"
      - "make <adjustables> [<bit>] (dimmer|darker|slower|quieter)"
    examples: [it is too bright in here]

  open: ["open [up] <openings>"]
  close: ["(close|shut) <openings>"]
  stop: ["stop (<openings>|<players>)"]
  halt: ["stop [it|them|that|there]"]
  lock: ["lock {locks:targets}"]
  lock_up: ["lock (up [the house]|the house|everything)"]
  unlock: ["unlock {locks:targets}"]

  temperature:
    - "<set> [the] temperature [<there>] [up|down] to <degrees>"
    - "<set> [the] temperature to <degrees> <there>"
    - "(<set>|raise|lower) <thermostats> [up|down] to {number:value} degrees [celsius|fahrenheit]"
    - "<set> (<thermostats> temperature|the temperature (of|on) <thermostats>) to <degrees>"
  warmer:
    sentences:
      - "make it [<bit>] warmer [<there>]"
      - "((turn up|raise|increase) the temperature|turn the temperature up) [<there>] [<by>]"
      - "((turn up|raise) <thermostats>|turn <thermostats> up) <by>"
    examples: [it is too cold in here]
  cooler:
    sentences:
      - "make it [<bit>] (cooler|colder) [<there>]"
      - "((turn down|lower|decrease|reduce) the temperature|turn the temperature down) [<there>] [<by>]"
      - "((turn down|lower) <thermostats>|turn <thermostats> down) <by>"
    examples: [it is too hot in here]
  mode: ["(set|switch|change|put) <thermostats> [mode] (to|on|in) {mode:value} [mode]"]

  activate:
    - "(activate|run|start|launch|execute) [the] [scene|script] {scene:targets} [scene|script]"
    - "set the scene [to] {scene:targets}"

  pause: ["pause <players>"]
  play: ["(resume|unpause|continue) <players>"]
  next: ["[play the|skip to the] next (song|track|episode) on <players>", "skip [this] [song|track] on <players>"]
  previous: ["[play the|go back to the] previous (song|track|episode) on <players>"]
  mute: ["mute <players>"]
  unmute: ["unmute <players>"]

  sequel: ["{sequel}"]

  status:
    - "<what> [the (state|status|value|level|reading|position|brightness) of] <entities> [set to|at|doing]"
    - "(where is|what is playing on) <entities>"
  is_it:
    - "(is|are) <entities> [still] [turned|switched|at] {state}"
    - "did (I|we) leave <entities> {state}"
  is_it_still: ["(is|are) (it|they|that) [still] {state}"]
  which:
    - "(which|what|how many) {kind} [<in> {area}] (is|are) [still] {state} [<in> {area}]"
    - "(is|are) [there] any [of the] {kind} [<in> {area}] [still] {state} [<in> {area}]"
    - "(is|are) the {kind} [still] {state} <in> {area}"
  measure:
    - "<what> the {measure} [like] [<there>|(of|on|at) <entities>]"
    - "<what> {place:targets} {measure}"
  how_warm: ["how (warm|hot|cold) is it [<there>]"]
  weather:
    sentences:
      - "(what is|how is|tell me) the (weather [forecast]|forecast) [going to be] [like] [outside] <when>"
      - "what will the weather be [like] <when>"
      - "[the] weather [forecast|report] <when>"
      - "(what is the temperature|how (warm|hot|cold) is it|what is it like) (outside|outdoors)"
      - "(what will the temperature|how (warm|hot|cold) will it) be [outside] <when>"
      - "(is it [going to] [be]|will it [be]|(do|will) I need) {outlook} [outside] <when>"
