# They change nothing, so a turn that calls them can be taken back.
tools:
  steps: {reads: true}
  deeds: {reads: true}
  jobs_for: {reads: true}
  word_control: {reads: true}
  word_readings: {reads: true}
  word_weather: {reads: true}
  withdraw: {undo: {call: withdraw, opens: true}}
