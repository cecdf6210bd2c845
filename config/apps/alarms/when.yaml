# The words for days and repetitions.
# A repetition's value is what was said of it, which tools.py makes a rule of.
classes:
  part:
    - {value: morning, synonyms: [mornings]}
    - {value: afternoon, synonyms: [afternoons]}
    - {value: evening, synonyms: [evenings]}
    - {value: night, synonyms: [nights]}
  # A part of the day that needs no day beside it.
  own_part:
    phrases:
      - "(this|in the) {part}"
      - {say: "tonight|at night", value: "'night'"}
  weekday:
    phrases:
      - {say: "Monday[s]", value: "0"}
      - {say: "Tuesday[s]", value: "1"}
      - {say: "Wednesday[s]", value: "2"}
      - {say: "Thursday[s]", value: "3"}
      - {say: "Friday[s]", value: "4"}
      - {say: "Saturday[s]", value: "5"}
      - {say: "Sunday[s]", value: "6"}
  some_days:
    phrases:
      - {say: "{weekday}", value: "[weekday]"}
      - say: "{weekday:first} (to|through|until) {weekday:last}"
        value: "range(first, last + 1) | list if first < last else range(last + 1) | list + range(first, 7) | list"
      - {say: "(weekday[s]|week day[s]|work day[s]|workday[s]|working day[s]|school day[s])", value: "[0, 1, 2, 3, 4]"}
      - {say: "weekend[s]", value: "[5, 6]"}
  weekdays:
    phrases:
      - say: "{some_days:a} [[and|or] {some_days:b} [[and|or] {some_days:c} [[and|or] {some_days:d} [[and|or] {some_days:e}]]]]"
        value: "(a + (b or []) + (c or []) + (d or []) + (e or [])) | unique | sort | list"
  month_day:
    phrases:
      - {say: "{ordinal} [day]", value: "ordinal if ordinal <= 31 else none"}
      - {say: "(last [day]|end)", value: "-1"}
      - {say: "(start|beginning)", value: "1"}
  in_month:
    phrases:
      - {say: "{month_day:a} [and [on] [the] {month_day:b}]", value: "{'days': [a, b] | select | list}"}
      - {say: "{month_day:n} {weekday}", value: "{'nth': n, 'weekdays': [weekday]} if n < 5 else none"}
  interval:
    phrases:
      - {say: "(every|each|once (a|an|every|per))", value: "1"}
      - {say: "(every (other|second)|alternate)", value: "2"}
      - {say: "[once] every {2..52:n}", value: n}
      - {say: "every {ordinal:n}", value: "n if 2 < n <= 52 else none"}
  weekly:
    phrases:
      - {say: "{interval} week[s]", value: interval}
      - {say: weekly, value: "1"}
      - {say: "(fortnightly|(every|once a) fortnight)", value: "2"}
  monthly:
    phrases:
      - {say: "{interval} month[s]", value: interval}
      - {say: monthly, value: "1"}
      - {say: "(quarterly|every quarter)", value: "3"}
  rhythm:
    phrases:
      - {say: "{interval} [single] day[s]", value: "{'every': 'day', 'interval': interval}"}
      - {say: "(everyday|daily)", value: "{'every': 'day'}"}
      - {say: "(twice|{2..3:n} times) (a day|daily|every day)", value: "{'every': 'day', 'count': n or 2}"}
      - {say: "{interval} {weekdays}", value: "{'every': 'week', 'interval': interval, 'weekdays': weekdays}"}
      # "On Monday" is a date; "on Mondays" and several days repeat.
      - say: "[on|at|from] [the] {weekdays}"
        value: >-
          {'every': 'week', 'weekdays': weekdays}
          if said.weekdays[-1] in 'sS' or (weekdays | length > 1 and ' ' in said.weekdays) else none
      - {say: "{weekly} [on [a] {weekdays}]", value: "{'every': 'week', 'interval': weekly, 'weekdays': weekdays}"}
      - {say: "[on] {weekdays} [of] {weekly}", value: "{'every': 'week', 'interval': weekly, 'weekdays': weekdays}"}
      - {say: "{monthly} [(on|at) the {in_month}]", value: "dict(in_month or {}, every='month', interval=monthly)"}
      - say: "[on|at] (the|every|each) {in_month} [of|in] {monthly}"
        value: "dict(in_month, every='month', interval=monthly)"
      - {say: "[on] (every|each) {in_month} of the month", value: "dict(in_month, every='month')"}
      - {say: "{interval} year[s]", value: "{'every': 'year', 'interval': interval}"}
      - say: "(every|each) {date}"
        value: >-
          {'every': 'year', 'on': date, 'words': said.date}
          if said.date | lower | split | first not in ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] else none
      - {say: "(yearly|annually)", value: "{'every': 'year'}"}
      - say: "{span_of_time:every} [(from|between) {time:first} (to|until|and) {time:last}]"
        value: "dict(every, window=[said.first, first, said.last, last]) if first else every"
  span_of_time:
    phrases:
      - say: "[once] every {duration:s}"
        value: >-
          none if s % 60 or s < 60 or s >= 172800 else {'every': 'hour', 'interval': s // 3600} if s % 3600 == 0
          else {'every': 'minute', 'interval': s // 60} if s < 60000 else none
      - {say: "({interval} hour|hourly)", value: "{'every': 'hour', 'interval': interval or 1}"}
      - {say: "every minute", value: "{'every': 'minute'}"}
  exception:
    phrases:
      - {say: "[on|at] [the] {weekdays}", value: "{'not': weekdays}"}
      - {say: "[on] [public|bank|national|federal] holidays", value: "{'except_holidays': true}"}
      - {say: "[on] {date}", value: "{'skip': [date]} if said.date | lower not in ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] else none"}
  bound:
    phrases:
      - say: "<except> {exception:a} [(and|or) {exception:b}]"
        value: >-
          {'not': (a['not'] or []) + ((b or {})['not'] or []), 'skip': (a.skip or []) + ((b or {}).skip or []),
           'except_holidays': a.except_holidays or (b or {}).except_holidays}
      - {say: "(starting|beginning|from|starting from) [on] {date}", value: "{'from': date}"}
      - {say: "(starting|beginning|from) {span}", value: "{'from': span.first}"}
      - {say: "(until|through|ending [on]) {date}", value: "{'until': date}"}
      - {say: "for [the next] {duration}", value: "{'for': duration // 86400} if duration % 86400 == 0 else none"}
  # Exceptions, a start and an end.
  limit:
    phrases:
      - {say: "{bound:a} [[and] {bound:b}]", value: "dict(a, **(b or {}))"}
  repeat:
    phrases:
      - {say: "{rhythm} [{limit}]", value: "dict(rhythm, **(limit or {}))"}
      - say: "{span_of_time:every} (on|every|at) ({weekdays}|day)"
        value: "dict(every, weekdays=weekdays)"
  # As in "every morning".
  every:
    phrases:
      - {say: "{interval}", value: "{'every': 'day', 'interval': interval}"}
  # As in "a weekday alarm".
  regular:
    phrases:
      - {say: "{weekdays}", value: "{'every': 'week', 'weekdays': weekdays} if weekdays | length > 1 else none"}
      - {say: daily, value: "{'every': 'day'}"}
      - {say: "{weekly}", value: "{'every': 'week', 'interval': weekly}"}
      - {say: "{monthly}", value: "{'every': 'month', 'interval': monthly}"}
      - {say: "(yearly|annual)", value: "{'every': 'year'}"}
  # Several days, of which one is meant.
  span:
    phrases:
      - say: "[sometime|some time] {coming:n} week"
        value: "{'first': add_days(now.date, 7 * n - now.weekday if n else 0), 'last': add_days(now.date, 7 * n + 6 - now.weekday)}"
      - say: "[the] week after next"
        value: "{'first': add_days(now.date, 14 - now.weekday), 'last': add_days(now.date, 20 - now.weekday)}"
      - say: "[sometime|some time] ({coming:n}|(at|on|over|for|during) the) weekend"
        value: >-
          {'first': [add_days(now.date, 7 * (n or 0) + 5 - now.weekday), now.date] | max,
           'last': add_days(now.date, 7 * (n or 0) + 6 - now.weekday)}
      - say: "[sometime|some time] {coming:n} month"
        value: >-
          {'first': add_months(now.date[:8] ~ '01', 1) if n else now.date,
           'last': add_days(add_months(now.date[:8] ~ '01', n + 1), -1)}
      - say: "in {month_name:m}"
        value: >-
          {'first': now.date if m == now.month else next_date(now.date, 1, m),
           'last': add_days(add_months(now.date[:8] ~ '01' if m == now.month else next_date(now.date, 1, m), 1), -1)}
      - {say: next year, value: "{'first': make_date(now.year + 1, 1, 1), 'last': make_date(now.year + 1, 12, 31)}"}
  coming:
    phrases:
      - {say: "[later] this [coming]", value: "0"}
      - {say: next, value: "1"}
  month_name:
    phrases:
      - {say: January, value: "1"}
      - {say: February, value: "2"}
      - {say: March, value: "3"}
      - {say: April, value: "4"}
      - {say: May, value: "5"}
      - {say: June, value: "6"}
      - {say: July, value: "7"}
      - {say: August, value: "8"}
      - {say: September, value: "9"}
      - {say: October, value: "10"}
      - {say: November, value: "11"}
      - {say: December, value: "12"}
  # The answer to "which day?".
  day:
    phrases:
      - {say: "[on] [the] {weekday}", value: "{'weekday': weekday}"}
      - {say: "[on] [the] {month_day}", value: "{'day': month_day}"}
      - {say: "[on] {date}", value: "{'date': date}"}
  whose:
    phrases:
      - {say: "(today's|tonight's|this (morning's|evening's))", value: now.date}
      - {say: "(tomorrow's|tomorrow (morning's|night's))", value: "add_days(now.date, 1)"}
      - {say: "Monday's", value: "next_weekday(now.date, 0)"}
      - {say: "Tuesday's", value: "next_weekday(now.date, 1)"}
      - {say: "Wednesday's", value: "next_weekday(now.date, 2)"}
      - {say: "Thursday's", value: "next_weekday(now.date, 3)"}
      - {say: "Friday's", value: "next_weekday(now.date, 4)"}
      - {say: "Saturday's", value: "next_weekday(now.date, 5)"}
      - {say: "Sunday's", value: "next_weekday(now.date, 6)"}
  # The answer to "when?".
  moment:
    phrases:
      - say: "([[on] {date} [{part}]|{own_part:part}];[{repeat}|{every:repeat} {part}];[at] {time} [and [at] {time:second} [and [at] {time:third}]]) [{limit}]"
        value: >-
          {'times': [time, second, third], 'words': [said.time, said.second, said.third],
           'date': date, 'part': part, 'repeat': repeat, 'limit': limit}
      - {say: "[on] {date} [{part}]|{own_part:part}|{span}|{repeat}", value: "{'date': date, 'part': part, 'span': span, 'repeat': repeat}"}
      - {say: "[no] (I (said|meant)|it should say) {text}", value: "{'wording': text}"}
      - {say: "[in] {duration} [from now]", value: "{'duration': duration} if duration < 86400 else none"}

rules:
  except: "(except [for]|but [not]|apart from|other than|excluding|[and] not|unless it is)"
