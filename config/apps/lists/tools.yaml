# They change nothing, so a turn that calls them can be taken back.
tools:
  change: {reads: true}
  look_up: {reads: true}
