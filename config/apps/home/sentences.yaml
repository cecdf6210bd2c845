rules:
  turn: (turn|switch|shut)
  set: (set|change|put|turn)
  slide: (bring|take|knock|crank|bump|nudge|drop|push)
  move: (turn|put|bring|take|knock|crank|bump|nudge)
  it: (it|them|that|those|both|them all)
  bit: (a [little] bit|a little|a notch|slightly|even)
  rather: "[still] [much|way|far|<bit>]"
  switchables: "{switchables:targets}"
  adjustables: "{adjustables:targets}"
  lights: "{lights:targets}"
  openings: "{openings:targets}"
  thermostats: "{thermostats:targets}"
  players: "{players:targets}"
  robots: "{robots:targets}"
  entities: "{entities:targets}"
  there: "(<here>|[in|for] {place:targets})"
  degrees: "{number:value} [degree[s]] [{scale:unit}]"
  quantity: "{quantity}"
  of: "(of|on|for|in)"
  step: "[<bit>|by {0..100:value} [{percent:unit}]|{0..100:value} {percent:unit}]"
  timing: "[{timing}]"
  except: "[(except [for]|but [not]|apart from|other than|besides|excluding) {exceptions}|but {left_alone:exceptions}]"
  level: "({percentage:value}|{0..100:value})"
  by: "([by] {number:value} degree[s] [{scale:unit}]|by {number:value})"
  what: (what is|tell me|check)
  when: "[[on|for] ({date} [[in the] (morning|afternoon|evening)|night]|{later_today:date})]"
  local: "(outside|out|outdoors|here|at home|near me|in (my|this) (area|location)|where I am)"

# The examples are plain commands, because samples of these sentences mostly have a time or an exception.
intents:
  turn_on:
    sentences:
      - "<timing> (turn|switch|put) [back] on <switchables> <except> <timing>"
      - "<timing> [turn|switch|put|pop|stick] <switchables> [back] on <except> <timing>"
      - "<timing> I (want|would like|need) <switchables> [to be] [turned|switched|powered] on <except> <timing>"
      - "make sure [that] <switchables> (is|are) [turned|switched] on"
      - "<timing> [turn|switch|put] {on_in_a_place:targets} <except> <timing>"
      - "<timing> (turn|switch|put) <switchables> (except [for]|but|apart from) {exceptions} on <timing>"
      - "(keep <switchables> on|{left_on:targets}|(run|start) <switchables>) {timing} <except>"
    examples: [turn on the lights, switch the fan on, lights on]
  turn_off:
    sentences:
      - "<timing> <turn> off <switchables> <except> <timing>"
      - "<timing> (kill|cut [off]|shutoff|power (off|down)) <switchables> <except> <timing>"
      - "<timing> [<turn>|set|put] <switchables> [back] off <except> <timing>"
      - "<timing> ([turn|put] {lights:targets} out|(turn|put) out {lights:targets}) <except> <timing>"
      - "<timing> I (want|would like|need) <switchables> [to be] [turned|switched|powered] off <except> <timing>"
      - "make sure [that] <switchables> (is|are) [turned|switched] off"
      - "<timing> [<turn>|set|put] {off_in_a_place:targets} <except> <timing>"
      - "<timing> <turn> <switchables> (except [for]|but|apart from) {exceptions} off <timing>"
    examples: [turn off the lights, switch the fan off, lights off]
  toggle: ["<timing> toggle <switchables> <except> <timing>"]
  level:
    sentences:
      - "<timing> (<set>|dim|brighten|open|raise|lower) <adjustables> [<quantity>] [up|down] (to|at|on) {percentage:value} <except> <timing>"
      - "<adjustables> [<quantity>] (to|at) {percentage:value}"
      - "<slide> <adjustables> [up|down] to {percentage:value}"
      - "[<move>] <adjustables> {all_the_way:value}"
      - "(close|shut) <openings> {halfway:value}"
      - "<timing> <set> the <quantity> <of> <adjustables> to <level> <except> <timing>"
      - "<timing> <set> the <quantity> to <level> <of> <adjustables> <except> <timing>"
      - "<timing> (dim|brighten) <adjustables> [up|down] to {0..100:value} <except> <timing>"
      - "<timing> <set> [the] brightness [<there>] to <level> <except> <timing>"
      - "<timing> open <openings> {percentage:value} <except> <timing>"
    examples: [set the lights to 50 percent]
  number:
    - "<timing> (<set>|open|raise|lower) <adjustables> [<quantity>] [up|down] (to|at) {0..100:value} <timing>"
    - "<adjustables> [<quantity>] to {0..100:value}"
    - "(<slide> <adjustables> [up|down] to|make <adjustables>) {0..100:value}"
  colour:
    sentences:
      - "<timing> (<set>|make) <lights> [color] [to] {colour:value} <except> <timing>"
      - "<timing> <set> the color (of|on) <lights> [from {colour:old}] to {colour:value} <except> <timing>"
      - "<timing> <set> <lights> from {colour:old} to {colour:value} <timing>"
      - "(give me|I want|I would like) {colour:value} <lights>"
    examples: [make the lights red, change the color of the lights to blue]
  up:
    sentences:
      - "<timing> (turn up|raise|speed up|increase) <adjustables> <step> <except> <timing>"
      - "<timing> (<move> <adjustables> [<quantity>]|<adjustables> <quantity>) up <step> <except> <timing>"
      - "<timing> (turn up|raise|increase) the <quantity> (<of> <adjustables> <step>|<step> <of> <adjustables>) <except> <timing>"
      - "<timing> [turn] [the] <quantity> (up <step> <of> <adjustables>|up <of> <adjustables> <step>|<of> <adjustables> up <step>) <except> <timing>"
      - "<timing> (increase|turn up|raise) <adjustables> <quantity> <step> <except> <timing>"
      - "<timing> make <adjustables> <step> {more:quantity} <except> <timing>"
      - "<timing> [make (it|the music)] <step> {more:quantity} in {place:targets} <except> <timing>"
      - "<openings> up"
      - "{lights:targets} (is|are) <rather> too (dark|dim)"
      - "<players> is <rather> too (quiet|soft)"
      - "<move> {up_in_a_place:targets}"
      - "<timing> (brighten|lighten) [up] (<lights>|(the|this) room) <step> <except> <timing>"
      - "([turn] <adjustables>|make (the|this) room) <step> {more:quantity}"
      - "[I (need|want)|give me|make it] [<bit>] {more_light:quantity} [<there>]"
    examples: [it is too dark in here, it is dark, turn the lights up, brighten the lights]
  down:
    sentences:
      - "<openings> down"
      - "<move> {down_in_a_place:targets}"
      - "{lights:targets} (is|are) <rather> too bright"
      - "<players> is <rather> too loud"
      - "<timing> (dim|darken) (<lights>|(the|this) room) <step> <except> <timing>"
      - "([turn] <adjustables>|make (the|this) room) <step> {less:quantity}"
      - "[I (need|want)|give me|make it] [<bit>] {less_light:quantity} [<there>]"
      - "<timing> (turn down|lower|slow down|drop|reduce|decrease) <adjustables> <step> <except> <timing>"
      - "<timing> (<move> <adjustables> [<quantity>]|<adjustables> <quantity>) down <step> <except> <timing>"
      - "<timing> (turn down|lower|decrease|reduce) the <quantity> (<of> <adjustables> <step>|<step> <of> <adjustables>) <except> <timing>"
      - "<timing> [turn] [the] <quantity> (down <step> <of> <adjustables>|down <of> <adjustables> <step>|<of> <adjustables> down <step>) <except> <timing>"
      - "<timing> (decrease|reduce|turn down|lower) <adjustables> <quantity> <step> <except> <timing>"
      - "<timing> make <adjustables> <step> {less:quantity} <except> <timing>"
      - "<timing> [make (it|the music)] <step> {less:quantity} in {place:targets} <except> <timing>"
    examples: [it is too bright in here, turn the lights down, dim the lights]

  open:
    sentences: ["<timing> open [up] <openings> [[back] up] [all the way|fully] <except> <timing>", "(pull|slide) <openings> open"]
    examples: [open the blinds]
  close:
    sentences: ["<timing> (close|shut) <openings> [all the way|fully] <except> <timing>", "(pull|slide) <openings> (shut|closed)"]
    examples: [close the blinds]
  stop: ["<timing> stop (<openings>|<players>|<robots>) <timing>"]
  halt: ["stop [it|them|that|there]"]
  lock:
    sentences: ["<timing> lock {locks:targets} [up] <except> <timing>"]
    examples: [lock the door]
  lock_up: ["<timing> lock (up [the house]|the house|everything) <except> <timing>"]
  unlock:
    sentences: ["<timing> unlock {locks:targets} <except> <timing>"]
    examples: [unlock the door]

  temperature:
    sentences:
      - "<timing> <set> [the] temperature [<there>] [up|down] to <degrees> <timing>"
      - "<timing> (<set> [the] temperature to <degrees> <there>|make it <degrees> [in] {place:targets}) <timing>"
      - "<timing> (<set>|raise|lower) <thermostats> [up|down] to {number:value} (degrees [{scale:unit}]|{scale:unit}) <timing>"
      - "<timing> <set> (<thermostats> temperature|the temperature (of|on) <thermostats>) to <degrees> <timing>"
      - "(<slide> <thermostats> [up|down] to|make <thermostats>) {number:value} degrees"
      - "((<slide>|raise|lower) the temperature [<there>] [up|down] to|make the temperature <there>) <degrees>"
    examples: [set the temperature to 20 degrees]
  warmer:
    sentences:
      - "<timing> make it [<bit>] warmer [<there>] <timing>"
      - "<timing> ((turn up|raise|increase) the temperature|turn the temperature [<there>] up) [<there>] [<by>] <timing>"
      - "<timing> ((turn up|raise) <thermostats>|<move> <thermostats> up) [by] {number:value} degree[s] [{scale:unit}] <timing>"
      - "((turn up|raise) <thermostats>|<move> <thermostats> up) [by] a degree"
    examples: [it is too cold in here]
  cooler:
    sentences:
      - "<timing> make it [<bit>] (cooler|colder) [<there>] <timing>"
      - "<timing> ((turn down|lower|decrease|reduce) the temperature|turn the temperature [<there>] down) [<there>] [<by>] <timing>"
      - "<timing> ((turn down|lower) <thermostats>|<move> <thermostats> down) [by] {number:value} degree[s] [{scale:unit}] <timing>"
      - "((turn down|lower) <thermostats>|<move> <thermostats> down) [by] a degree"
      - "(knock|take) {number:value} degree[s] off <thermostats>"
    examples: [it is too hot in here]
  mode: ["<timing> (set|switch|change|put) <thermostats> [mode] (to|on|in) {mode:value} [mode] <timing>"]

  activate:
    - "<timing> (activate|run|start|launch|execute) [the] [scene|script] {scene:targets} [scene|script] <timing>"
    - "<timing> set the scene [to] {scene:targets} <timing>"

  pause: ["<timing> pause (<players>|<robots>) <timing>"]
  play: ["<timing> (resume|unpause|continue|(carry on|keep going) [with]|play) <players> <timing>", "start <players> [up] again"]
  next: ["[play the|skip to the] next (song|track|episode) on <players>", "skip [this] [song|track] on <players>"]
  previous: ["[play the|go back to the] previous (song|track|episode) on <players>"]
  mute: ["<timing> mute <players> <timing>"]
  unmute: ["<timing> unmute <players> <timing>"]

  fan_mode: ["<timing> <set> <thermostats> fan [mode|speed] to {fan_mode:value} <timing>"]
  search: ["play {text:query} on <the> {player:targets}"]

  start: ["<timing> (start (<robots>|{robot_work:quantity})|(resume|continue) <robots>) <timing>"]
  dock: ["<timing> (dock <robots>|(send|return) <robots> (home|back|[back] to [the|its] (dock|base))) <timing>"]
  clean: ["<timing> (vacuum|hoover) (<the> {area:value}|<here>) [with <robots>] <timing>"]

  sequel: ["{sequel} <timing>"]

  status:
    - "<what> [the (state|status|value|level|reading|position|brightness) of] <entities> [set to|at|doing]"
    - "(where is|what is [playing] on|how (bright|fast|loud) is) <entities> [going|running]"
  is_it:
    - "(is|are) <entities> [still] [turned|switched|at] {state}"
    - "did (I|we) leave <entities> {state}"
    - "did (I|we|you) ({deed:state} <entities>|<turn> (<entities> {state}|{state} <entities>))"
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
      - "(what is|how is|tell me) the (weather [forecast]|forecast) [going to be] [like] [<local>] <when>"
      - "[the] {whose:date} (high|low|temperature)"
      - "[what is|how is|tell me|give me|what about] {whose:date} (weather [forecast|report]|forecast) [going to be|looking] [like]"
      - "what will {whose:date} weather be [like]"
      - "what will the weather be [like] <when>"
      - "[the] weather [forecast|report] <when>"
      - "(what is the temperature|how (warm|hot|cold) is it|what is it like) (outside|outdoors)"
      - "(what will the temperature|how (warm|hot|cold) will it) be [outside] <when>"
      - "(is it [going to|supposed to] [be]|will (it|there) [be]|is there (a|any) chance of|(do|will) I need) {outlook} [<local>] <when>"
      - "((do|will) I need [to (wear|take|bring)]|should I (wear|take|bring)) [a|my] {gear} <when>"
      - "(is it going to|will it) (be (cold|hot|warm|nice|cloudy|windy|foggy|humid|stormy)|freeze) [<local>] <when>"
      - "((what is|how is|tell me) the (weather [forecast]|forecast) [going to be] [like]|what will the weather be [like]|weather [forecast]) {days}"
      - "(is it going to|will it|will there) [be] ({outlook}|cold|hot|warm|nice) [<local>] {days}"
      - "[what is|tell me|give me|show me] {which_days:days} (weather [forecast|report]|forecast)"
    examples: [what is the weather like, weather report, how is the weather right now, is it raining]
