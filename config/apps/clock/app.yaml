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
          en: In {{ there.name }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.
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
      - tasks:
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
      - say: In {{ there.name }}, it's {{ there.date | date(weekday=true) }}.

  days_until:
    comment: How many days are left until a date
    function_name: count the days until a date
    events: [days_until]
    beliefs:
      date: {need: required, prompts: ["Until when?"]}
    tasks:
      - set: {days: "{{ days_between(now.date, date) }}"}
      - if: days == 0
        say: That's today.
      - if: days != 0
        say: "{{ days | abs }} day{{ 's' if days | abs != 1 }} {{ 'until' if days > 0 else 'since' }} {{ date | date }}."
