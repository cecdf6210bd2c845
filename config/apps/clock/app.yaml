name: Clock

snippets:
  # For tools.py. `names` maps this language's names of places to those in places.txt.
  place_wording:
    here: [here, home, at home]
    articles: [the]
    suffixes: [time, zone, timezone, standard, daylight, saving, savings, summer, state, city]
    names: {}
  weeks_and_days(weeks, days): >-
    {{ [weeks ~ ' week' ~ ('s' if weeks != 1 else '') if weeks, days ~ ' day' ~ ('s' if days != 1 else '') if days] | select | list | all_of }}

plans:
  time:
    comment: The time here
    function_name: tell the time
    events: [time]
    tasks:
      - say: It's {{ now.time | time }}.

  time_later:
    comment: The time after a while
    function_name: tell the time after a while
    events: [time_later]
    tasks:
      - set: {then: "{{ moment_at(now.timestamp + duration, now.zone) }}"}
      - say: It will be {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.

  time_earlier:
    comment: The time a while ago
    function_name: tell the time a while ago
    events: [time_earlier]
    tasks:
      - set: {then: "{{ moment_at(now.timestamp - duration, now.zone) }}"}
      - say: It was {{ then | time }}{{ ' ' ~ then | day(now) if then.date != now.date }}.

  time_elsewhere:
    comment: The time in a city, a country or a time zone
    function_name: tell the time somewhere else
    events: [time_elsewhere]
    beliefs: &place
      place:
        class: text
        need: required
        prompts: "Where?"
    tasks:
      - &look_up
        call: clock_in
        with: {place: "{{ place }}", wording: "{{ place_wording }}"}
        into: there
        on_error:
          - say: Sorry, I don't know the time in {{ place }}.
      - say: >-
          {{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.

  date:
    comment: Today's date, or another day's
    function_name: tell the date
    events: [date, when_is]
    beliefs: {date: {class: date}}
    actions:
      - condition: not date or date == now.date
        tasks:
          - say: It's {{ now.date | date(weekday=true, year=true) }}.
      - output_contexts: &dated [{name: dated, turns: 1, seconds: 120}]
        tasks:
          - set: {session.day: "{{ date }}"}
          - say: That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.

  date_elsewhere:
    comment: The date in a city, a country or a time zone
    function_name: tell the date somewhere else
    events: [date_elsewhere]
    beliefs: *place
    tasks:
      - *look_up
      - say: "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.date | date(weekday=true) }}."

  days_until:
    comment: How many days are left until a date
    function_name: count the days until a date
    events: [days_until]
    beliefs:
      date: {need: required, prompts: ["Until when?"]}
    output_contexts: *dated
    tasks:
      - set:
          # Both are the next such dates, so the second may have come out a year before the first.
          end: "{{ add_months(date, 12) if start and now.date <= date < start else date }}"
          days: "{{ days_between(start or now.date, end) }}"
          whole: "{{ (days | abs) // 7 if in_weeks else 0 }}"
          rest: "{{ (days | abs) - 7 * whole }}"
          session.day: "{{ end }}"
      - {if: days == 0, say: "That's {{ 'the same day' if start else 'today' }}."}
      - {if: days != 0 and start, say: "{{ whole | weeks_and_days(rest) }}."}
      - {if: days != 0 and not start, say: "{{ whole | weeks_and_days(rest) }} {{ 'until' if days > 0 else 'since' }} {{ date | date }}."}

  that_day:
    comment: The weekday of the date that was just spoken of
    function_name: tell the day of the week
    input_contexts: [dated]
    events: [that_day]
    tasks:
      - {run: date, with: {date: "{{ session.day }}"}}

  is_weekend:
    function_name: say whether a day is at the weekend
    events: [is_weekend]
    tasks:
      - say: "{{ date | date }} is a {{ date | weekday }}."

  month_length:
    function_name: count the days in a month
    events: [month_length]
    tasks:
      - say: "{{ days_between(month, add_months(month, 1)) }} days."

  leap_year:
    function_name: say whether a year is a leap year
    events: [leap_year]
    tasks:
      - {call: leap_year_from, with: {year: "{{ year or now.year }}"}, into: leap}
      - if: leap == (year or now.year)
        say: "{{ leap }} is a leap year."
      - if: leap != (year or now.year)
        say: "{{ year or now.year }} is not a leap year. The next is {{ leap }}."

  week_number:
    function_name: tell the number of the week
    events: [week_number]
    tasks:
      - {call: week_number, into: week}
      - say: It's week {{ week }}.

  next_holiday:
    function_name: tell the next public holiday
    events: [next_holiday]
    tasks:
      - &holiday
        call: holiday_from
        with: {day: "{{ add_days(now.date, 1) }}", country: "{{ holiday_country(now) }}"}
        into: holiday
        on_error:
          - say: I will know the holidays once a country is named in my settings.
      - say: The next public holiday is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.

  is_holiday:
    function_name: say whether a day is a public holiday
    events: [is_holiday]
    tasks:
      - {<<: *holiday, with: {day: "{{ date or now.date }}", country: "{{ holiday_country(now) }}"}}
      - if: holiday.date == (date or now.date)
        say: Yes, {{ holiday.name }}.
      - if: holiday.date != (date or now.date)
        say: No. The next after that is {{ holiday.name }}, on {{ holiday.date | date(weekday=true) }}.
