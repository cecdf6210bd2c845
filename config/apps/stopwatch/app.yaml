# store.since is when it last began to run, and store.counted the seconds before that. So it runs on through a restart.
name: Stopwatch

rules:
  it: "[the|my|a] [new] (stopwatch|stop watch)"

intents:
  start:
    sentences: ["(start [up]|begin|set|run|turn on|fire up) <it> [going|running]", "<it> start", "start counting up"]
    examples: [get the stopwatch going]
  restart: ["restart <it>", "start <it> (over|from (zero|scratch))"]
  resume: ["(resume|continue|unpause) <it>", "start <it> again"]
  stop:
    sentences: ["(stop|pause|hold|freeze|end|turn off) <it>", "<it> (stop|off)"]
    examples: [halt the stopwatch]
  reset: ["(reset|clear|zero|cancel|delete) <it> [to zero]", "(put|set) <it> [back] to zero"]
  read:
    sentences:
      - "(what is [on]|check|read) <it> [at|time]"
      - "(what does <it> (say|read|show)|how long has <it> been (running|going|on) [for]|is <it> [still] (running|going))"
      - "(how (long|much time)|what time) [is] on <it>"
      - "(stopwatch|stop watch) [time|status]"
    examples: [how much time has passed on the stopwatch]

plans:
  start:
    comment: Starts from zero, unless it is running
    function_name: start the stopwatch
    events: [start]
    actions:
      - &running
        condition: store.since
        tasks:
          - &count
            set: {elapsed: "{{ ((store.counted or 0) + ([now.timestamp - store.since, 0] | max if store.since else 0)) | int }}"}
          - say: The stopwatch is already running, at {{ elapsed | duration }}.
      - tasks: &from_zero
          - set: {store.since: "{{ now.timestamp }}", store.counted: null}
          - say: Stopwatch started.

  restart:
    function_name: restart the stopwatch
    events: [restart]
    tasks: *from_zero

  resume:
    function_name: resume the stopwatch
    events: [resume]
    actions:
      - *running
      - tasks:
          - set: {store.since: "{{ now.timestamp }}"}
          - say: Stopwatch running from {{ (store.counted or 0) | duration }}.

  stop:
    comment: Holds the time, so that it can be read or resumed
    function_name: stop the stopwatch
    events: [stop]
    actions:
      - &unused
        condition: not store.since and store.counted is none
        tasks:
          - say: The stopwatch is not running.
      - tasks:
          - *count
          - set: {store.since: null, store.counted: "{{ elapsed }}"}
          - say: Stopwatch stopped at {{ elapsed | duration }}.

  reset:
    function_name: reset the stopwatch
    events: [reset]
    tasks:
      - set: {store.since: null, store.counted: null}
      - say: Stopwatch reset.

  read:
    function_name: read the stopwatch
    events: [read]
    actions:
      - *unused
      - tasks:
          - *count
          - say: The stopwatch is {{ 'at' if store.since else 'stopped at' }} {{ elapsed | duration }}.
