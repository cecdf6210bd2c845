# They change nothing, so a turn that calls them can be taken back.
tools:
  clock_in: {reads: true}
  leap_year_from: {reads: true}
  week_number: {reads: true}
  holiday_from: {reads: true}
