# Each command names its `action` and shares the tasks of the first. wording.yaml has the parts of the replies.
name: Home

plans:
  turn_on:
    <<: &act
      # Where a device is called "music" or "alarm", the speaker's own comes first.
      priority: low
      on_unknown: unknown_name
      output_contexts: &contexts [device, {name: moving, turns: 1, seconds: 45}]
      tasks:
        - set:
            request:
              action: "{{ action }}"
              targets: "{{ targets or [{}] }}"
              value: "{{ value }}"
              within: []
              exceptions: "{{ exceptions }}"
              kind: "{{ quantity }}"
              unit: "{{ unit }}"
              timing: "{{ timing }}"
            # The next command may have no place for these, and must not inherit them.
            exceptions: null
            quantity: null
            unit: null
            timing: null
            session.it: null
        - &control
          call: home.control
          with: &request
            action: "{{ request.action }}"
            targets: "{{ request.targets }}"
            value: "{{ request.value }}"
            within: "{{ request.within }}"
            exceptions: "{{ request.exceptions }}"
            kind: "{{ request.kind }}"
            unit: "{{ request.unit }}"
            dry_run: "{{ request.timing is not none }}"
          into: result
          on_error: &trouble
            - if: "'home.control' not in available"
              say: I am not connected to a home. Give Home Assistant's address in my settings.
            - if: error == 'no_token'
              say: I have no access token for Home Assistant.
            - if: error == 'token_refused'
              say: Home Assistant refused my access token.
            - if: error == 'not_admin'
              say: My access token for Home Assistant must be an administrator's.
            - if: error == 'unreachable'
              say: Sorry, I cannot reach Home Assistant.
        - &remember
          set: {session.it: "{{ result.entities }}"}
        - &still
          if: request.timing or not (result.done or []) | selectattr('domain', 'eq', 'cover') | list
          close: moving
        - if: (result.done or []) | selectattr('domain', 'eq', 'scene') | list
          close: device
        - if: >-
            result.own_room and result.problem == 'absent' and request.kind == 'media_player' and not request.timing
            and request.action in ['level', 'set', 'up', 'down']
          set: {result: {problem: own_volume}}
        - {if: result.problem == 'own_volume', run: own_volume, with: {request: "{{ request }}"}}
        - &report {call: report, with: {request: "{{ request }}", result: "{{ result }}"}, into: told}
        - &check
          if: result.problem in ['unknown', 'unsupported', 'absent'] or (result.failed and not (request.timing and result.done))
          call: fail
          on_error:
            - if: result.problem == 'unknown'
              say: Sorry, I do not know which device you mean.
            - if: result.problem == 'unsupported'
              say: Sorry, no {{ result.kind | noun }}{{ ' in the ' ~ result.area if result.area }} can do that.
            - if: result.problem == 'absent'
              say: "{{ none_known }}"
            - if: result.failed
              say: "{{ failures_in_words }}"
        - &say
          if: not result.problem and not request.timing
          say: "{{ told.done | all_done | sentence }}."
        - &confirm
          if: result.problem == 'confirm' and not request.timing
          run: confirm
          with: {request: "{{ dict(request, targets=result.entities, exceptions=none) }}", doors: "{{ told.doors }}"}
        - &schedule
          if: request.timing and (result.done or result.problem == 'confirm')
          run: schedule
          with: {order: "{{ dict(request, targets=result.entities, guarded=result.problem == 'confirm') }}"}
        - &choose_unit
          if: result.problem == 'unit'
          run: choose_unit
          with: {request: "{{ request }}"}
        - &choose
          if: result.problem == 'which'
          run: choose
          with: {request: "{{ request }}", offered: "{{ result.ids }}", choices: "{{ result.choices }}", rooms: "{{ result.rooms }}"}
    comment: Turns on devices by name, by kind or by room. A cover opens, and a lock locks.
    function_name: turn something on
    events: [turn_on]
    beliefs: {action: {class: text, default: "on"}, targets: &which {prompts: ["Which device?"]}}

  turn_off:
    <<: *act
    function_name: turn something off
    events: [turn_off]
    beliefs: {action: {class: text, default: "off"}, targets: *which}

  toggle:
    <<: *act
    function_name: toggle something
    events: [toggle]
    beliefs: {action: {class: text, default: toggle}, targets: *which}

  level:
    <<: *act
    function_name: set a level
    events: [level]
    beliefs: {action: {class: text, default: level}, targets: *which, value: &what {need: required, prompts: ["To what?"]}}

  number:
    <<: *act
    function_name: set a level
    events: [number]
    beliefs: {action: {class: text, default: set}, targets: *which, value: *what}

  colour:
    <<: *act
    function_name: change the colour
    events: [colour]
    beliefs: {action: {class: text, default: colour}, targets: *which, value: *what}

  up:
    <<: *act
    function_name: turn something up
    events: [up]
    beliefs: {action: {class: text, default: up}, value: {class: number}, targets: *which}

  down:
    <<: *act
    function_name: turn something down
    events: [down]
    beliefs: {action: {class: text, default: down}, value: {class: number}, targets: *which}

  open:
    <<: *act
    function_name: open something
    events: [open]
    beliefs: {action: {class: text, default: open}, targets: *which}

  close:
    <<: *act
    function_name: close something
    events: [close]
    beliefs: {action: {class: text, default: close}, targets: *which}

  stop:
    <<: *act
    function_name: stop a device
    events: [stop]
    beliefs: {action: {class: text, default: stop}, targets: *which}

  lock:
    <<: *act
    function_name: lock a door
    events: [lock]
    beliefs: {action: {class: text, default: lock}, targets: *which}

  lock_up:
    <<: *act
    function_name: lock all the doors
    events: [lock_up]
    beliefs: {action: {class: text, default: lock}, targets: {class: locks, default: {kind: lock, all: true}}}

  unlock:
    <<: *act
    function_name: unlock a door
    events: [unlock]
    beliefs: {action: {class: text, default: unlock}, targets: *which}

  temperature:
    <<: *act
    function_name: set the temperature
    events: [temperature]
    beliefs: {action: {class: text, default: temperature}, targets: *which, value: *what}

  warmer:
    <<: *act
    function_name: make it warmer
    priority: medium  # in German, "up by two" is also "up at two"
    events: [warmer]
    beliefs: {action: {class: text, default: warmer}, targets: *which}

  cooler:
    <<: *act
    function_name: make it cooler
    priority: medium
    events: [cooler]
    beliefs: {action: {class: text, default: cooler}, targets: *which}

  mode:
    <<: *act
    function_name: change the thermostat's mode
    events: [mode]
    beliefs: {action: {class: text, default: mode}, targets: *which, value: *what}

  activate:
    <<: *act
    function_name: activate a scene or a script
    events: [activate]
    beliefs: {action: {class: text, default: "on"}, targets: *which}

  pause:
    <<: *act
    function_name: pause a media player
    events: [pause]
    beliefs: {action: {class: text, default: pause}, targets: *which}

  play:
    <<: *act
    function_name: resume a media player
    events: [play]
    beliefs: {action: {class: text, default: play}, targets: *which}

  next:
    <<: *act
    function_name: skip ahead on a media player
    events: [next]
    beliefs: {action: {class: text, default: next}, targets: *which}

  previous:
    <<: *act
    function_name: go back on a media player
    events: [previous]
    beliefs: {action: {class: text, default: previous}, targets: *which}

  mute:
    <<: *act
    function_name: mute a media player
    events: [mute]
    beliefs: {action: {class: text, default: mute}, value: {class: yes_no, default: true}, targets: *which}

  unmute:
    <<: *act
    function_name: unmute a media player
    events: [unmute]
    beliefs: {action: {class: text, default: mute}, value: {class: yes_no, default: false}, targets: *which}

  fan_mode:
    <<: *act
    function_name: set the thermostat's fan
    priority: medium
    events: [fan_mode]
    beliefs: {action: {class: text, default: fan_mode}, targets: *which, value: *what}

  search:
    <<: *act
    comment: Plays the first thing that a media player finds
    function_name: play something on a media player
    events: [search]
    beliefs:
      action: {class: text, default: search}
      targets: *which
      media: {class: text}
      query: {class: text, need: required, verbatim: true, prompts: ["What shall I play?"]}
      value: {class: text, default: {query: "{{ query }}", media: "{{ media }}"}}

  start:
    <<: *act
    function_name: start a vacuum or a mower
    events: [start]
    beliefs: {action: {class: text, default: start}, targets: *which, quantity: &robot {class: robot_work}}

  dock:
    <<: *act
    function_name: send a vacuum or a mower back
    events: [dock]
    beliefs: {action: {class: text, default: dock}, targets: *which, quantity: *robot}

  clean:
    <<: *act
    function_name: vacuum a room
    events: [clean]
    beliefs: {action: {class: text, default: clean}, targets: *which, value: {class: area}}

  own_volume:
    comment: The speaker's own room has no media player, so its volume is the speaker's
    tasks:
      - if: request.action in ['up', 'down']
        call: volume.change
        with: {by: "{{ (request.value or 10) * (1 if request.action == 'up' else -1) }}"}
        into: volume
      - if: request.action in ['level', 'set']
        call: volume.set
        with: {percent: "{{ request.value }}"}
        into: volume
      - close: device
      - say: "{% if volume.muted %}Muted.{% else %}Volume {{ volume.percent }} percent.{% endif %}"

  sequel:
    comment: Of the things that "it" may be, the one that was spoken of last wins
    function_name: change that device
    input_contexts: [device]
    events: [sequel]
    output_contexts: *contexts
    tasks:
      - set: {request: "{{ dict(sequel, targets=session.it or [], within=[], timing=timing) }}", timing: null}
      - *control
      - *still
      - *report
      - *check
      - *say
      - *confirm
      - *schedule

  halt:
    comment: A bare "stop" stops the cover that was just set moving
    function_name: stop the cover
    input_contexts: [moving]
    events: [halt]
    tasks:
      - close: moving
      - set: {request: {action: stop, targets: "{{ session.it or [] }}", within: []}}
      - *control
      - *report
      - *check
      - *say

  choose:
    comment: Several devices fit, and none is in this room
    beliefs:
      answer:
        class: answer
        need: required
        homonym: true
        prompts: ["{% if choices %}Which one: {{ choices | joined('or') }}?{% elif rooms > 1 %}In which room?{% else %}Which one?{% endif %}"]
    output_contexts: *contexts
    tasks:
      - set:
          answer: "{{ [offered[answer[0] - 1] or ''] if answer[0] is number else answer }}"
          request: "{{ dict(request, within=request.within + answer) }}"
      - *control
      - *remember
      - *still
      - *report
      - *check
      - *say
      - *confirm
      - *schedule
      - *choose

  choose_unit:
    comment: A bare number would suit both the lights and the thermostat of a place
    beliefs:
      meant: {class: level_or_temperature, need: required, prompts: ["The lights or the temperature?"]}
    output_contexts: *contexts
    tasks:
      - set: {request: "{{ dict(request, action=meant) }}"}
      - *control
      - *remember
      - *report
      - *check
      - *say
      - *schedule

  confirm:
    comment: Whatever may let somebody in is done here, and only after a yes
    confirm: "{{ doors | all_to_do | sentence }}?"
    irreversible: true
    output_contexts: *contexts
    tasks:
      - <<: *control
        with: {<<: *request, confirmed: true}
      - *remember
      - *still
      - *report
      - *check
      - *say

  status:
    function_name: say how a device is
    events: [status]
    <<: &question
      priority: low
      output_contexts: [device]
      tasks:
        - set: {asked: {targets: "{{ targets }}", state: "{{ state }}"}}
        - &read
          call: home.read
          with: {targets: "{{ asked.targets }}"}
          into: result
          on_error: *trouble
        - *remember
        - if: not (result.readings or []) | rejectattr('domain', 'in', ['sensor', 'person', 'weather']) | list
          close: device
        - *check
        - &readings {call: readings, with: {asked: "{{ asked }}", devices: "{{ result.readings }}"}, into: told}
        - &answer
          say: "{{ readings_in_words }}"
    beliefs: {state: {class: state}, targets: *which}

  is_it:
    <<: *question
    function_name: check a device
    events: [is_it]

  is_it_still:
    <<: *question
    function_name: check that device
    priority: medium
    input_contexts: [device]
    events: [is_it_still]
    beliefs: {targets: {class: entities, default: "{{ session.it or [] }}"}}

  which:
    function_name: say which devices are on or open
    events: [which]
    output_contexts: [device]
    tasks:
      - set:
          asked:
            targets: [{kind: "{{ kind | split(':') | last }}", areas: "{{ [area] if area else [] }}", all: true}]
            state: "{{ state }}"
            listing: true
      - *read
      - set: {session.it: "{{ (result.readings or []) | selectattr('state', 'eq', state) | map(attribute='id') | list }}"}
      - *check
      - *readings
      - *answer

  measure:
    function_name: read a sensor
    events: [measure, how_warm]
    beliefs: {measure: {default: temperature}}
    tasks:
      - set: {asked: {targets: "{{ targets or [{}] }}", measure: "{{ measure }}"}}
      - <<: *read
        with: {targets: "{{ asked.targets }}", kind: "{{ measure }}"}
      - *check
      - *readings
      - *answer

  weather:
    function_name: check the weather
    events: [weather]
    on_unknown: weather_elsewhere
    beliefs: {station: {class: entity}, town: {class: text}, time: {class: time}}
    actions:
      - condition: days
        tasks:
          - {run: weather_ahead, with: {ahead: "{{ days }}", outlook: "{{ outlook }}", town: "{{ town }}"}}
      - tasks:
          - call: home.weather
            with: {date: "{{ date or (now.date if outlook or time else none) }}", station: "{{ station }}", place: "{{ town }}"}
            into: result
            on_error: *trouble
          - *check
          - call: weather
            with: {result: "{{ result }}", today: "{{ not date or date == now.date }}", outlook: "{{ outlook }}"}
            into: told
            on_error:
              - {if: error == 'no_forecast', say: "Sorry, I have no forecast for {{ date | day(now) | replace('on ', '') }}."}
              - {if: error != 'no_forecast', say: "Sorry, the weather is unavailable."}
          - say: "{{ weather_in_words }}"

  weather_ahead:
    comment: The forecast for each of some days
    tasks:
      - {run: weather, with: {date: "{{ ahead[0] }}", outlook: "{{ outlook }}", town: "{{ town }}"}}
      - {if: "ahead[1:]", run: weather_ahead, with: {ahead: "{{ ahead[1:] }}", outlook: "{{ outlook }}", town: "{{ town }}"}}

  weather_elsewhere:
    comment: From the weather entity that has the place in its name
    beliefs: {date: {class: date}, days: {class: days}, outlook: {class: outlook}, unknown: &unknown {class: text}}
    tasks:
      - {call: home.weather, with: {place: "{{ unknown }}"}, into: result, on_error: *trouble}
      - if: result.problem
        say: I have no weather for {{ unknown }}. It needs a forecast of that name in Home Assistant.
      - if: not result.problem
        run: weather_ahead
        with: {ahead: "{{ days or [date] }}", outlook: "{{ outlook }}", town: "{{ unknown }}"}

  unknown_name:
    beliefs: {unknown: *unknown}
    tasks:
      - say: Sorry, I know of nothing called {{ unknown }}. It may need exposing to Assist in Home Assistant.
