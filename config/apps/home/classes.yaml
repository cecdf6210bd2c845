# A class in the plural is a target of the tools home.control and home.read: a device, a device in a place, or
# a group. A device's own name is the shortest way to a value, so it wins over a group said in the same words.
rules:
  the: "[the|my|our]"
  all: "(all [[of] (the|my|our)]|every [single]|both [[of] the])"
  in: "(in|on|of|at) [the|my|our]"
  here: "([in] here|(in|of) (this|the) room|inside|indoors)"
  everywhere: "(everywhere|(in|of|around|throughout) (the|my|our) [whole|entire] (house|home|flat|apartment))"
  extent: "(speed|brightness|power|volume|setting)"
  areas: "{area:a} [[and] [in] [the] {area:b} [and [in] [the] {area:c}]]"

classes:
  area: {source: home.areas}
  switchable: {source: home.switchables}
  adjustable: {source: home.adjustables}
  light: {source: home.lights}
  opening: {source: home.openings}
  lock: {source: home.locks}
  thermostat: {source: home.thermostats}
  player: {source: home.players}
  robot: {source: home.robots}
  scene: {source: home.scenes}
  entity: {source: home.entities}

  # After "kind:" comes a domain, a device class or one of the tools' own kinds; "one:" asks which, if several fit.
  kind:
    - {value: "kind:light", synonyms: [lights, light, lamps, lighting]}
    - {value: "one:light", synonyms: [lamp]}
    - {value: "kind:fan", synonyms: [fans, fan]}
    - {value: "kind:switch", synonyms: [switches]}
    - {value: "kind:outlet", synonyms: [plugs, sockets, outlets]}
    - {value: "kind:blind", synonyms: [blinds, blind]}
    - {value: "kind:shade", synonyms: [shades, shade]}
    - {value: "one:outlet", synonyms: [plug, socket, outlet, smart plug]}
    - {value: "kind:curtain", synonyms: [curtains, curtain, drapes]}
    - {value: "kind:shutter", synonyms: [shutters, shutter]}
    - {value: "kind:awning", synonyms: [awnings, awning]}
    - {value: "kind:window", synonyms: [windows]}
    - {value: "one:window", synonyms: [window]}
    - {value: "kind:cover", synonyms: [covers]}
    - {value: "kind:door", synonyms: [doors]}
    - {value: "one:door", synonyms: [door]}
    - {value: "kind:garage", synonyms: [garage doors]}
    - {value: "one:garage", synonyms: [garage door]}
    - {value: "one:gate", synonyms: [gate]}
    - {value: "kind:lock", synonyms: [locks]}
    - {value: "one:lock", synonyms: [the lock]} # a bare verb would swallow "... and lock the door"
    - {value: "kind:climate", synonyms: [thermostat, thermostats, heating, the heat, air conditioning, air conditioner]}
    - {value: "one:tv", synonyms: [TV, television]}
    - {value: "kind:media_player", synonyms: [media player, media players]}
    - {value: "one:vacuum", synonyms: [the vacuum, vacuum cleaner, robot vacuum]}
    - {value: "one:lawn_mower", synonyms: [mower, lawn mower]}
    - {value: "one:valve", synonyms: [valve]}

  group:
    phrases:
      - say: "<the> ([<areas>|room] {kind}|{kind} (<here>|[<in>] <areas>))"
        value: "{'kind': kind | split(':') | last, 'one': kind is startingwith 'one', 'areas': [a, b, c] | select | list}"
      - say: "<all> (<areas> {kind}|{kind} (<here>|[<in>] <areas>))"
        value: &in_places "{'kind': kind | split(':') | last, 'areas': [a, b, c] | select | list}"
      - say: "(<all> {kind} [<everywhere>]|<the> {kind} <everywhere>|[all] <the> house {kind})"
        value: "{'kind': kind | split(':') | last, 'all': true}"
  # Alone, a place means its lights, or whatever the command is for.
  place:
    phrases:
      - {say: "<the> {area}", value: "{'areas': [area]}"}
  everything:
    phrases:
      - {say: "everything [<here>|[<in>] <areas>]", value: "{'kind': 'everything', 'areas': [a, b, c] | select | list}"}
      - {say: "everything <everywhere>", value: "{'kind': 'everything', 'all': true}"}

  switchables:
    multivalue: true
    phrases:
      - "<the> ({switchable}|{scene} (scene|script))"
      - say: "<the> ({area} {switchable:it}|{switchable:it} <in> {area})"
        value: &placed "{'entity': it, 'areas': [area]}"
      - &with_noun
        say: "<the> {switchable:it} {kind}"
        value: "{'entity': it, 'called': said.it, 'kind': kind | split(':') | last}"
      - "({group}|{place}|{everything})"
  adjustables:
    multivalue: true
    phrases:
      - "<the> {adjustable} [s]" # the end of "the radio's"
      - &music {say: "[the] music <in> {area}", value: "{'kind': 'media_player', 'areas': [area]}"}
      - {<<: *with_noun, say: "<the> {adjustable:it} {kind}"}
      - {say: "<the> ({area} {adjustable:it}|{adjustable:it} <in> {area})", value: *placed}
      - "({group}|{place})"
  lights:
    multivalue: true
    phrases:
      - "<the> {light}"
      - {<<: *with_noun, say: "<the> {light:it} {kind}"}
      - {say: "<the> ({area} {light:it}|{light:it} <in> {area})", value: *placed}
      - "({group}|{place})"
  openings:
    multivalue: true
    phrases:
      - "<the> {opening}"
      - {<<: *with_noun, say: "<the> {opening:it} {kind}"}
      - {say: "<the> ({area} {opening:it}|{opening:it} <in> {area})", value: *placed}
      - {say: "{group}", value: "none if group.kind == 'light' else group"}
      - &garage {say: "<the> garage", value: "{'kind': 'garage', 'one': true}"}
  locks:
    multivalue: true
    phrases:
      - "<the> {lock}"
      - {<<: *with_noun, say: "<the> {lock:it} {kind}"}
      - {say: "<the> ({area} {lock:it}|{lock:it} <in> {area})", value: *placed}
      - "({group}|{place})"
  thermostats:
    multivalue: true
    phrases:
      - "<the> {thermostat}"
      - {<<: *with_noun, say: "<the> {thermostat:it} {kind}"}
      - {say: "<the> ({area} {thermostat:it}|{thermostat:it} <in> {area})", value: *placed}
      - "({group}|{place})"
  players:
    multivalue: true
    phrases:
      - "<the> {player}"
      - {<<: *with_noun, say: "<the> {player:it} {kind}"}
      - {say: "<the> ({area} {player:it}|{player:it} <in> {area})", value: *placed}
      - {say: "{group}", value: "group if group.kind in ['tv', 'media_player'] else none"}
      - *music
  robots:
    multivalue: true
    phrases:
      - "<the> {robot}"
      - {say: "<the> ([robot] vacuum [cleaner]|hoover)", value: "{'kind': 'vacuum', 'one': true}"}
      - {say: "<the> [lawn] mower", value: "{'kind': 'lawn_mower', 'one': true}"}
  entities:
    multivalue: true
    phrases:
      - "<the> {entity}"
      - {<<: *with_noun, say: "<the> {entity:it} {kind}"}
      - {say: "<the> ({area} {entity:it}|{entity:it} <in> {area})", value: *placed}
      - "{group}"
      - *garage
  exceptions:
    multivalue: true
    phrases:
      - "<the> {switchable}"
      - *with_noun
      - {say: "<the> ({area} {switchable:it}|{switchable:it} <in> {area})", value: *placed}
      - "{group}"
      - {say: "(([the] (one|ones)|those|that) <in>|in <the>|<the>) {area} [one|ones]", value: "{'areas': [area]}"}
  # Classes, so that matching by meaning does not count a word and its opposite among one intent's words.
  left_on:
    multivalue: true
    phrases: ["leave {switchables} on"]
  left_alone:
    multivalue: true
    phrases: ["(leave|keep) {exceptions} [on|off|open|closed|alone]"]
  on_in_a_place:
    multivalue: true
    phrases:
      - {say: "(<the>|<all>) {kind} on <in> <areas>", value: *in_places}
  up_in_a_place:
    multivalue: true
    phrases:
      - {say: "(<the>|<all>) {kind} up <in> <areas>", value: *in_places}
  down_in_a_place:
    multivalue: true
    phrases:
      - {say: "(<the>|<all>) {kind} down <in> <areas>", value: *in_places}
  off_in_a_place:
    multivalue: true
    phrases:
      - {say: "(<the>|<all>) {kind} off <in> <areas>", value: *in_places}

  answer:
    phrases: ["<the> {entity}", "[the one] [<in>|the] {area} [one]", "[the] {ordinal} [one]"]
    values: [{value: all, synonyms: [all of them, both, both of them, everywhere]}]

  # When a command is carried out, or for how long it holds.
  timing:
    phrases:
      - {say: "((in|after) {duration} [time]|{duration} from now)", value: "{'after': duration}"}
      - {say: "for [the next] {duration}", value: "{'after': duration, 'lasts': true}"}
      - say: "(at {time} [[on] {date}]|[on] {date} at {time})"
        value: "{'time': time, 'date': date or none, 'said': said.time}"
      - {say: "until {time}", value: "{'time': time, 'lasts': true}"}
  # The kind of device that has it.
  quantity:
    phrases:
      - {say: (brightness|intensity), value: "'light'"}
      - {say: speed, value: "'fan'"}
      - {say: position, value: "'cover'"}
      - {say: (volume|sound), value: "'media_player'"}
  robot_work:
    phrases:
      - {say: (vacuuming|hoovering), value: "'vacuum'"}
      - {say: "mowing [the (lawn|grass)]", value: "'lawn_mower'"}
  more:
    phrases:
      - {say: (brighter|more bright), value: "'light'"}
      - {say: faster, value: "'fan'"}
      - {say: louder, value: "'media_player'"}
  less:
    phrases:
      - {say: (dimmer|darker|less bright), value: "'light'"}
      - {say: slower, value: "'fan'"}
      - {say: (quieter|softer), value: "'media_player'"}
  more_light:
    phrases:
      - {say: "(more light|brighter [lights])", value: "'light'"}
  less_light:
    phrases:
      - {say: "(less light|(darker|dimmer) [lights])", value: "'light'"}
  scale:
    phrases:
      - {say: (celsius|centigrade|C), value: "'celsius'"}
      - {say: (fahrenheit|F), value: "'fahrenheit'"}
  percent: [percent]
  level_or_temperature:
    - {value: level, synonyms: [percent, lights, the lights, light, the light, brightness]}
    - {value: temperature, synonyms: [degrees, the temperature, thermostat, the thermostat, heating, the heating]}
  half_day:
    - {value: am, synonyms: [morning, the morning, in the morning]}
    - {value: pm, synonyms: [evening, the evening, in the evening, afternoon, in the afternoon, at night]}
  later_today:
    phrases:
      - {say: "(tonight|overnight|(this|in the) (morning|afternoon|evening)|later [today|tonight])", value: now.date}
  days:
    phrases:
      - say: "[for|at|over] (this|the) weekend"
        value: "[add_days(now.date, 5 - now.weekday), add_days(now.date, 6 - now.weekday)] | select('ge', now.date) | list"
      - say: "[for|over|in] (this week|the ([whole|entire|rest of the] week|week ahead|next (few|{2..7:n}) days)|next {2..7:n} days)"
        value: &coming dates_from(now.date, n or 4)
      - {say: "[for|over|during] [the] next week", value: "dates_from(next_weekday(now.date, 0), 7)"}
  which_days:
    phrases:
      - {say: "(this week's|this weeks|[the] (weekly|week's)|[the|a] {2..7:n} day[s])", value: *coming}
  # What people ask about when they want the weather.
  gear: [coat, jacket, sweater, jumper, hat, scarf, gloves, mittens, boots, shorts, sandals, sunglasses, sunscreen, sun cream, sunblock,
    raincoat, rain gear, galoshes]
  whose:
    phrases:
      - {say: "(today's|todays)", value: now.date}
      - {say: "(tomorrow's|tomorrows)", value: "add_days(now.date, 1)"}
      - "{date} s"

  percentage:
    phrases:
      - "{0..100:n} percent [<extent>]"
      - {say: "[the] (full|max|maximum|high|highest) [<extent>]", value: "100"}
      - {say: "(half|halfway|half way|medium) [<extent>]", value: "50"}
      - {say: "(low|a quarter) [<extent>]", value: "25"}
      - {say: "three quarters [<extent>]", value: "75"}
      - {say: "[the] (minimum|lowest) [<extent>]", value: "1"}
  all_the_way:
    phrases:
      - {say: "(all the way up|up all the way|right up)", value: "100"}
  halfway:
    phrases:
      - {say: "(halfway|half way)", value: "50"}
  # A name that Home Assistant knows, or a colour temperature in kelvins.
  colour:
    values:
      [red, orange, yellow, green, blue, purple, pink, white, cyan, magenta, turquoise, violet, indigo, gold,
       lavender, crimson, teal, lime, brown]
    phrases:
      - {say: (warm|soft) white, value: "2700"}
      - {say: (neutral|cool|cold) white, value: "4000"}
      - {say: daylight, value: "6500"}
  mode:
    - {value: heat, synonyms: [heating]}
    - {value: cool, synonyms: [cooling]}
    - {value: auto, synonyms: [automatic]}
    - dry
    - fan_only
  fan_mode: [auto, low, medium, high, "on", "off"]
  state: [{value: "on", synonyms: [running]}, "off", open, closed, locked, unlocked, home, away, playing, {value: closed, synonyms: [shut]}]
  # A deed, for the state that it leaves.
  deed:
    - {value: locked, synonyms: [lock]}
    - {value: closed, synonyms: [close, shut]}
  measure:
    - temperature
    - humidity
    - {value: carbon_dioxide, synonyms: [CO2, C O two]}
    - {value: aqi, synonyms: [air quality]}
    - {value: illuminance, synonyms: [light level]}
    - {value: power, synonyms: [power use, power usage, power consumption]}
  outlook: [rain, snow, {value: sunny, synonyms: [sun]}, {value: rain, synonyms: [raining, an umbrella]}, {value: snow, synonyms: [snowing]}]

  # What is said of the devices that were last spoken of.
  sequel:
    phrases:
      - {say: "<turn> <it> [back] (on|on again)", value: "{'action': 'on'}"}
      - {say: "<turn> <it> [back] off [again]", value: "{'action': 'off'}"}
      - {say: "open <it> [again]", value: "{'action': 'open'}"}
      - {say: "(close|shut) <it> [again]", value: "{'action': 'close'}"}
      - {say: "lock <it> [again]", value: "{'action': 'lock'}"}
      - {say: "unlock <it> [again]", value: "{'action': 'unlock'}"}
      - {say: "(brighten <it>|[make <it>] [<bit>] (brighter|faster))", value: "{'action': 'up'}"}
      - {say: "(dim <it> [<bit>]|[make <it>] [<bit>] (dimmer|darker|slower))", value: "{'action': 'down'}"}
      - {say: "(set|put|dim|brighten|open) <it> (to|at|on) {percentage:n}", value: "{'action': 'level', 'value': n}"}
      - {say: "(set <it> to|make <it>) {number} degrees", value: "{'action': 'temperature', 'value': number}"}
      - {say: "((set|change) <it> to|(make|turn) <it>) {colour}", value: "{'action': 'colour', 'value': colour}"}
