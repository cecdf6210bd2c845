# They change nothing, so a turn that calls them can be taken back.
tools:
  list_called: {reads: true}
  list_for: {reads: true}
  change: {reads: true}
  look_up: {reads: true}
