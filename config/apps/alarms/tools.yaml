# They change nothing, so a turn that calls them can be taken back.
tools:
  rings: {reads: true}
  day_within: {reads: true}
  moved: {reads: true}
  find: {reads: true}
