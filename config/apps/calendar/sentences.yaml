classes:
  calendar: {source: home.calendars}
  # The recogniser is steered to these. With one of them, "when is the ..." is about the household's own days.
  occasion: [appointment, meeting, party, birthday, anniversary, dentist, doctor, vet, haircut, lesson, class, practice,
             interview, checkup, event, call, breakfast, dinner, lunch, wedding, trip, visit, delivery, bin day, parents evening]
  days:
    phrases:
      - {say: "[on|for] {date}", value: "{'first': date, 'last': date}"}
      - say: "[on|for] {date} {part}"
        value: "{'first': date, 'last': date, 'part': part}"
      - {say: "[for] (this {part}|tonight)", value: "{'first': now.date, 'last': now.date, 'part': part or 'evening'}"}
      - say: "[for] (this|the [rest of the]) week"
        value: "{'first': now.date, 'last': add_days(now.date, 6 - now.weekday), 'name': 'this_week'}"
      - say: "[for] next week"
        value: "{'first': add_days(now.date, 7 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_week'}"
      - say: "[for|at|on|over] (this|the) weekend"
        value: >-
          {'first': [now.date, add_days(now.date, 5 - now.weekday)] | max, 'last': add_days(now.date, 6 - now.weekday),
           'name': 'this_weekend'}
      - say: "[for] next weekend"
        value: "{'first': add_days(now.date, 12 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_weekend'}"
      - say: "[for] this month"
        value: "{'first': now.date, 'last': add_days(add_months(now.date[:8] ~ '01', 1), -1), 'name': 'this_month'}"
  sort: [team, staff, work, business, board, family, school, doctor's, medical, conference, phone, video]
  # Goes on with an event's name, as in "lunch with Ann".
  link: [with, at, in, for, about, to]
  part: [morning, afternoon, {value: evening, synonyms: [night]}]

rules:
  calendar: "[my|the|our] ([{calendar}] (calendar|diary|agenda|schedule)|{calendar})"
  when_is: "((when|what time|what day) is|what time's)"
  events: "(events|appointments|meetings|plans|engagements)"
  onto: "(to|on|in|into) <calendar>"
  book: "[(I need|I want|I would like) to] (add|book|schedule|arrange|enter|create|make|set [up])"
  occasion: "[a|an|my] [new] [{occasion:kind}|{sort:kind}] {occasion}"
  title: "({occasion:title}|{text:title})"
  when: "([on|for] {date} [(at|for) {time}]|(at|for) {time} [[on] {date}]) [for {duration}]"

intents:
  agenda:
    sentences:
      - "(what is|is there anything|what (do (I|we) have|have (I|we) got)) (on|in) <calendar> [{days}]"
      - "(what is|read|check|show [me]|tell me [about]|give me|bring up|open|how is) <calendar> [look[ing] [like]] [{days}]"
      - "(what are|list|show [me]|tell me [about]|read) [all] (my|our) <events> [{days}]"
      - "(do (I|we) have|have (I|we) got) (a|an|any) [{text:kind}] {occasion} {days}"
      - "(what is (on|happening|planned|coming up)|what is my schedule|(am I|are we) (free|busy)|what (am I|are we) doing) {days}"
      - "(what [<events>] (do (I|we) have|have (I|we) got)|do (I|we) have (anything|any <events>)) [[going] on|planned|scheduled] {days}"
    examples: [what does my day look like, list the events in my calendar, which appointments are booked for tomorrow]

  next:
    sentences:
      - "(what|when) is (my|the|our) next (event|appointment|meeting) [(on|in) <calendar>]"
      - "what is (next|coming up) (on|in) <calendar>"
    examples: [what is my upcoming event, what is coming up in my diary]

  when_is:
    sentences:
      - "<when_is> (my|our) [next] <title> [appointment]"
      - "<when_is> [the] [next] {occasion:title} [appointment]"
      - "<when_is> [the] {text:title} {occasion}"
      - "(do (I|we) have|have (I|we) got) (a|an) ({occasion:title}|{text:title} {occasion})"
      - "<when_is> [the] <title> (on|in) <calendar>"
    examples: [when do I have the dentist]

  add:
    sentences:
      - "(add|put|book) [a|an] <title> (<when> (to|on|in) <calendar>|(to|on|in) <calendar> [<when>])"
      - "(add|create|schedule|make) [a|an] [new] (event|calendar (event|entry)) [(to|on|in) <calendar>] [(called|named) <title>] [<when>]"
      - "schedule [a|an] <title> <when>"
      - "(add|put|enter|mark|write|save) <onto> [<when>] [a|an|that] <title> [<when>]"
      - "(add|put) <onto> [<when>]"
    examples: [put an event in my calendar, I want to add something to my diary]

  add_occasion:
    - "<book> <occasion> ([{link} {text:detail}];<when>) [<onto>]"
    - "(<book>|put) <occasion> [{link} {text:detail}] <onto> [<when>]"
    - "(schedule|arrange|set up|add) (a|an) [new] {occasion} [{link} {text:detail}]"
