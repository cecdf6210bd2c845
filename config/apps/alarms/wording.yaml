snippets:
  # What the words for a time imply beyond its value.
  time_words: "{{ ([said.time, said.part] | select | join(' ') | lower).split() }}"
  said_today: "{{ 'this' in time_words }}"
  said_tonight: "{{ 'tonight' in time_words }}"
  said_night: "{{ 'night' in time_words or ('midnight' in time_words and dated == now.date) }}"
  # After one of these, a day is part of a reminder's words.
  prepositions: [for, about, of, from, until, to]
  said_from_and_to: >-
    {{ (said.repeat | lower).startswith('from ') and message | lower | split | select('in', [
       'move', 'change', 'reschedule', 'rearrange', 'switch', 'shift', 'swap', 'postpone', 'push', 'rebook']) | list }}

  # `alarm` is shaped like a member of `timers`. A `brief` one leaves out its exceptions and its end.
  when(alarm, now, brief): >-
    {% set rule = alarm.recurrence %}{% set next = alarm.due | day(now) %}
    {% set bounds = rule | bounds(now) if rule and not brief else '' %}
    {% if not rule %}{{ alarm.due | time }} {{ next }}
    {% elif not rule.times %}{{ rule | often }} from {{ alarm.due | time }} {{ next }}{{ bounds }}
    {% else %}
    {% if rule.times | length < 5 %}{{ rule.times | map('time') | list | all_of }}
    {% else %}{{ rule.times[0] | time }}, {{ rule.times[1] | time }} and so on to {{ rule.times[-1] | time }}{% endif %}
    {{ rule | often }}{{ bounds }}
    {%- if rule.interval or rule.every == 'month' or (rule.every == 'week' and rule.start[:10] > add_days(now.date, 6)) %}, next due {{ next }}{% endif %}
    {% endif %}
  often(rule): >-
    {% set named = (rule.weekdays or []) | map('weekday') | list | all_of %}
    {% set other = rule.interval == 2 and rule.every not in ['hour', 'minute'] %}
    {% set every = 'every ' ~ ('other ' ~ rule.every if other else rule.interval ~ ' ' ~ rule.every ~ 's' if rule.interval else rule.every) %}
    {% if rule.every == 'week' and not rule.interval %}{{ rule.weekdays | weekly }}
    {% elif rule.every == 'week' and other %}every other {{ named }}
    {% elif rule.every == 'week' %}{{ every }} on {{ named }}
    {% elif rule.every == 'month' and not rule.interval %}on the {{ rule | monthly }} of every month
    {% elif rule.every == 'month' %}{{ every }} on the {{ rule | monthly }}
    {% elif rule.every == 'year' %}{{ every }} on {{ make_date(2028, rule.months[0], rule.days[0]) | date }}
    {% else %}{{ every }}{{ ', ' ~ rule.weekdays | weekly if 0 < rule.weekdays | length < 7 }}
    {% endif %}
  weekly(days): >-
    {% set others = range(7) | reject('in', days or range(7)) | map('weekday') | list %}
    {% if not others %}every day
    {% elif days == [0, 1, 2, 3, 4] %}on weekdays
    {% elif days == [5, 6] %}at weekends
    {% elif others | length < 3 %}every day except {{ others | all_of }}
    {% else %}every {{ days | map('weekday') | list | all_of }}
    {% endif %}
  monthly(rule): >-
    {% if rule.nth %}{{ 'last' if rule.nth == -1 else rule.nth | ordinal }} {{ rule.weekdays | map('weekday') | list | all_of }}
    {% else %}{{ ((rule.days or []) | select('gt', 0) | map('ordinal') | list + (['last day'] if -1 in (rule.days or []) else [])) | all_of }}
    {% endif %}
  bounds(rule, now): >-
    {% set skips = (rule.skip or []) | select('ge', now.date) | unique | sort | list %}
    {%- if rule.except_holidays %}, except on holidays{% endif %}
    {%- if skips %}, but not {{ skips | days_left_out(now) }}{% endif %}
    {%- if rule.until %}, until {{ rule.until | date }}{% endif %}
  days_left_out(days, now): >-
    {% if days | length > 2 and days_between(days[0][:10], days[-1][:10]) == days | length - 1 %}from {{ days[0] | date }} to {{ days[-1] | date }}
    {% else %}{{ days | map('day', now) | unique | list | any_of }}
    {% endif %}
