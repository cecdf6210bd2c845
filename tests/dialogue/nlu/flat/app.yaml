# A small household, for trying the language packs' follow-ups and repair phrases.
classes:
  device: [lamp, fan, kitchen light]
intents:
  timer: ["set a [{text:label}] timer for {duration}"]
  "on": ["turn on the {device}"]
  "off": ["turn off the {device}"]
  dim: ["dim the {device}"]
  add: ["add {text:item} to the list"]
  clear: [clear the list]
  weather: ["what is the weather {date}"]
plans:
  timer:
    events: [timer]
    tasks:
      - {start_timer: bell, seconds: "{{ duration }}", id: "{{ timers | length }}"}
      - set: {session.timers: "{{ timers | map(attribute='remaining') | list }}"}
      - say: "{{ duration | duration }}."
  rung: {events: [{timer: bell}]}
  "on":
    events: ["on"]
    tasks: [{set: {"profile.{{ device }}": 3}}, {say: "+"}]
  "off":
    events: ["off"]
    tasks: [{set: {"profile.{{ device }}": 0}}, {say: "-"}]
  dim:
    events: [dim]
    tasks: [{set: {"profile.{{ device }}": "{{ (profile[device] or 3) - 1 }}"}}, {say: "-"}]
  add:
    events: [add]
    tasks: [{set: {profile.list: "{{ (profile.list or []) + [item] }}"}}, {say: "{{ item }}."}]
  clear:
    events: [clear]
    confirm: true
    tasks: [{set: {profile.list: []}}]
  weather:
    events: [weather]
    tasks: [{say: "{{ days_between(now.date, date) }}."}]
