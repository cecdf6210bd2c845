# They change nothing, so a turn that calls them can be taken back.
tools:
  steps: {reads: true}
  deeds: {reads: true}
  jobs_for: {reads: true}
  report: {reads: true}
  readings: {reads: true}
  weather: {reads: true}
  fail: {reads: true}
  withdraw: {undo: {call: withdraw, opens: true}}
