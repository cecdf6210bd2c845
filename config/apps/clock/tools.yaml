# They change nothing, so a turn that calls them can be taken back.
tools:
  clock_in: {reads: true}
