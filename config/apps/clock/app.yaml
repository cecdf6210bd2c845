name: {en: Clock, de: Uhr, fr: Horloge, es: Reloj, zh: 时钟}

plans:
  time:
    comment: The time here
    function_name: {en: tell the time, de: die Uhrzeit sagen, fr: donner l'heure, es: decir la hora, zh: 报时}
    events: [time]
    tasks:
      - say:
          en: It's {{ now.time | time }}.
          de: Es ist {{ now.time | time }}.
          fr: Il est {{ now.time | time }}.
          es: "{{ 'Es la' if now.hour == 1 else 'Son las' }} {{ now.time | time }}."
          zh: 现在是{{ now.time | time }}。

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
    function_name:
      en: tell the time somewhere else
      de: die Uhrzeit an einem anderen Ort sagen
      fr: donner l'heure ailleurs
      es: decir la hora de otro lugar
      zh: 查询其他地方的时间
    events: [time_elsewhere]
    beliefs: &place
      place:
        class: text
        need: required
        prompts: {en: "Where?", de: "Wo?", fr: "Où ça ?", es: "¿Dónde?", zh: 哪个地方？}
    tasks:
      - &look_up
        call: clock_in
        with: {place: "{{ place }}"}
        into: there
        on_error:
          - say:
              en: Sorry, I don't know the time in {{ place }}.
              de: Tut mir leid, die Zeit in {{ place }} kenne ich nicht.
              fr: "Désolé, je ne connais pas ce lieu : {{ place }}."
              es: Lo siento, no sé la hora en {{ place }}.
              zh: 抱歉，我不知道{{ place }}的时间。
      - say:
          en: >-
            {{ 'In ' ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.
          de: In {{ there.name }} ist es {{ there.time | time }}{{ [' am Vortag', '', ' am Folgetag'][there.day + 1] }}.
          fr: "{{ there.name }} : il est {{ there.time | time }}{{ [', la veille', '', ', le lendemain'][there.day + 1] }}."
          es: >-
            En {{ there.name }}, {{ 'es la' if there.time[:2] == '01' else 'son las' }}
            {{ there.time | time }}{{ [' de ayer', '', ' de mañana'][there.day + 1] }}.
          zh: "{{ there.name }}现在是{{ ['昨天', '', '明天'][there.day + 1] }}{{ there.time | time }}。"

  date:
    comment: Today's date, or another day's
    function_name: {en: tell the date, de: das Datum sagen, fr: donner la date, es: decir la fecha, zh: 查询日期}
    events: [date, when_is]
    beliefs: {date: {class: date}}
    actions:
      - condition: not date or date == now.date
        tasks:
          - say:
              en: It's {{ now.date | date(weekday=true, year=true) }}.
              de: Heute ist {{ now.date | date(weekday=true, year=true) }}.
              fr: Nous sommes le {{ now.date | date(weekday=true, year=true) }}.
              es: Hoy es {{ now.date | date(weekday=true, year=true) }}.
              zh: 今天是{{ now.date | date(weekday=true, year=true) }}。
      - output_contexts: &dated [{name: dated, turns: 1, seconds: 120}]
        tasks:
          - set: {session.day: "{{ date }}"}
          - say:
              en: That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.
              de: Das {{ 'war' if date < now.date else 'ist' }} {{ date | date(weekday=true, year=true) }}.
              fr: "{{ 'C’était' if date < now.date else 'Ce sera' }} le {{ date | date(weekday=true, year=true) }}."
              es: "{{ 'Fue' if date < now.date else 'Será' }} el {{ date | date(weekday=true, year=true) }}."
              zh: 那天是{{ date | date(weekday=true, year=true) }}。

  date_elsewhere:
    comment: The date in a city, a country or a time zone
    function_name: tell the date somewhere else
    events: [date_elsewhere]
    beliefs: *place
    tasks:
      - *look_up
      - say: "{{ 'In ' ~ there.name if there.name else 'Here' }}, it's {{ there.date | date(weekday=true) }}."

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
          span: "{{ [whole ~ ' week' ~ ('s' if whole != 1 else '') if whole, rest ~ ' day' ~ ('s' if rest != 1 else '') if rest] | select | list | all_of }}"
          session.day: "{{ end }}"
      - {if: days == 0, say: "That's {{ 'the same day' if start else 'today' }}."}
      - {if: days != 0 and start, say: "{{ span }}."}
      - {if: days != 0 and not start, say: "{{ span }} {{ 'until' if days > 0 else 'since' }} {{ date | date }}."}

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
