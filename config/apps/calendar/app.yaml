# An event has a `summary`, a local `start` and `end`, and `all_day`.
name: Calendar

snippets:
  period(days, now): "{{ days.name | replace('_', ' ') if days.name else days.first | day(now) }}{{ ' in the ' ~ days.part if days.part }}"
  when(start, now): "{{ start | day(now) }}{{ ' at ' ~ start | time if 'T' in start }}"
  events_in_words: >-
    {{ found | length }} event{{ 's' if found | length > 1 }} {{ asked | period(now) }}.
    {% for one in found[:8] %}{{ one.summary or 'An event' }}
    {%- if asked.name and one.start >= asked.first %} {{ one.start | day(now) }}{% endif %}
    {%- if one.all_day %}, all day{% elif one.start >= asked.first %} at {{ one.start | time }}
    {%- else %}, until {{ one.end | time }} {{ one.end | day(now) }}{% endif %}. {% endfor %}
    {% if found | length > 8 %}And {{ found | length - 8 }} more.{% endif %}
  # Occasions that an event's name may leave out.
  unwritten: [appointment, meeting, visit]

plans:
  agenda:
    comment: Reads the events of a day or of some days. Those that are over are left out, unless the day is
    function_name: read the calendar
    events: [agenda]
    beliefs:
      calendar: &calendar {class: calendar}
      days: {class: days}
      # With these the whole day is still read out, as each event is told with its name and its time.
      times: {class: time, multivalue: true}
      about: {class: text, verbatim: true}
    actions:
      - condition: about and not (days or times)
        tasks:
          - {run: when_is, with: {title: "{{ about }}", calendar: "{{ calendar }}"}}
      - tasks:
          - set: {asked: "{{ days or {'first': now.date, 'last': now.date} }}"}
          - &read
            call: calendar.events
            with: {first: "{{ asked.first }}", last: "{{ asked.last }}", calendar: "{{ calendar }}"}
            into: result
            on_error: &trouble
              - if: error == 'no_calendar'
                say: I know of no calendar. It may need exposing to Assist in Home Assistant.
              - if: "'calendar.events' not in available"
                say: I have no calendar. I read Home Assistant's, once its address is in my settings.
              - if: error != 'no_calendar' and 'calendar.events' in available
                say: Sorry, I cannot reach the calendar.
          - set:
              hours: "{{ {'morning': ['00', '12'], 'afternoon': ['12', '18'], 'evening': ['17', '24']}[asked.part] or ['00', '24'] }}"
              within: >-
                {{ result.events | selectattr('start', 'lt', asked.last ~ 'T' ~ hours[1])
                   | selectattr('end', 'gt', asked.first ~ 'T' ~ hours[0] ~ (':00' if asked.part else '')) | list }}
              found: "{{ within if asked.last < now.date else within | selectattr('end', 'ge', now.iso[:16]) | list }}"
          - if: not found
            say: Nothing {{ 'more ' if within }}is on the calendar {{ asked | period(now) }}.
          - if: found
            say: "{{ events_in_words }}"
          - &unread
            if: result.unread
            say: I could not read {{ result.unread | all_of }}.

  next:
    function_name: tell the next event in the calendar
    events: [next]
    beliefs: {calendar: *calendar}
    tasks:
      - &a_year {set: {asked: {first: "{{ now.date }}", last: "{{ add_months(now.date, 12) }}"}}}
      - *read
      - set: {one: "{{ (result.events | selectattr('start', 'ge', now.iso[:16]) | list)[0] }}"}
      - {if: not one, say: Nothing is on the calendar for the next year.}
      - &tell
        if: one
        say: "{{ one.summary or 'An event' }} {{ 'is' if one.start >= now.date else 'began' }} {{ one.start | day(now) }}{{ ' at ' ~ one.start | time if not one.all_day }}."
      - *unread

  when_is:
    comment: Finds the next event of a name
    function_name: find an event in the calendar
    priority: low
    events: [when_is]
    beliefs:
      title: {class: text, need: required, prompts: ["Which event?"]}
      calendar: *calendar
    tasks:
      - *a_year
      - *read
      - set:
          coming: "{{ result.events | selectattr('end', 'ge', now.iso[:16]) | list }}"
          name: "{{ [title, occasion] | select | join(' ') }}"
          # "The dentist appointment" may be written as just "Dentist", but Ann's birthday is not lunch with Ann.
          one: >-
            {{ (coming | named(name, 'summary') or coming | named(title, 'summary')
                if occasion in unwritten else coming | named(name, 'summary'))[0] }}
      - {if: not one, say: "I can't find {{ name }} on the calendar for the next year."}
      - *tell
      - *unread

  add:
    comment: Adds an event of an hour, or with no time one for the whole day
    function_name: add an event to the calendar
    events: [add]
    beliefs:
      title: {class: text, dictated: true, need: required, prompts: ["What is the event called?"]}
      <<: &timing
        date: {class: date, need: required, prompts: ["On which day?"]}
        time: {class: time}
        duration: {class: duration}
        calendar: *calendar
      occasion: {class: occasion}
    tasks: &adding
      - set:
          called: "{{ title or [kind, said.occasion, link, detail] | select | join(' ') }}"
          # With no half of the day said, it is from seven in the morning to seven in the evening.
          clock: >-
            {{ time if not time or said.time | has_am_pm or date == now.date
               else as_am(time) if as_am(time) >= '07' else as_pm(time) }}
          event: {summary: "{{ called[:1] | upper ~ called[1:] }}", start: "{{ date ~ ('T' ~ clock if clock else '') }}", seconds: "{{ duration }}"}
      - {call: calendar.calendars, into: calendars, on_error: *trouble}
      - set: {open: "{{ calendars | selectattr('adds') | selectattr('id', 'in', [calendar] if calendar else calendars | map(attribute='id') | list) | list }}"}
      - {if: not open, say: "Sorry, {{ 'that calendar takes no' if calendar else 'none of your calendars takes' }} new events."}
      - {if: open | length == 1, run: put, with: {event: "{{ event }}", chosen: "{{ open[0] }}"}}
      - {if: open | length > 1, run: choose, with: {event: "{{ event }}", open: "{{ open }}"}}

  add_occasion:
    comment: Names the event by all that was said of it, as in "team lunch with Ann"
    function_name: add an event to the calendar
    priority: low
    events: [add_occasion]
    beliefs: {<<: *timing, title: {class: text}}
    tasks: *adding

  choose:
    beliefs:
      answer: {class: calendar, need: required, prompts: ["Which calendar, {{ open | map(attribute='name') | list | any_of }}?"]}
    tasks:
      - set: {chosen: "{{ (open | selectattr('id', 'eq', answer) | list)[0] }}"}
      - {if: not chosen, say: "Sorry, that calendar takes no new events."}
      - {if: chosen, run: put, with: {event: "{{ event }}", chosen: "{{ chosen }}"}}

  put:
    tasks:
      - {if: not chosen.removes, run: put_for_good, with: {event: "{{ event }}", chosen: "{{ chosen }}"}}
      - &add
        if: chosen.removes
        call: calendar.add
        with: {calendar: "{{ chosen.id }}", summary: "{{ event.summary }}", start: "{{ event.start }}", seconds: "{{ event.seconds }}"}
        into: added
        on_error:
          - say: Sorry, the calendar did not take that event.
      - &added
        if: chosen.removes
        say: "{{ 'Added to ' ~ chosen.name if added else chosen.name ~ ' already has it' }}: {{ event.summary }}, {{ event.start | when(now) }}."

  put_for_good:
    comment: This calendar cannot remove an event, so there would be no undoing it
    confirm: "Add {{ event.summary }} to {{ chosen.name }}, {{ event.start | when(now) }}?"
    irreversible: true
    tasks:
      - {<<: *add, if: chosen}
      - {<<: *added, if: chosen}
