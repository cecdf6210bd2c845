classes:
  calendar: {source: home.calendars}
  # The recogniser is steered to these. With one of them, "when is the ..." is about the household's own days.
  occasion: [appointment, meeting, party, birthday, anniversary, dentist, doctor, vet, haircut, lesson, class, practice,
             interview, checkup, event, call, breakfast, dinner, lunch, wedding, trip, visit, delivery, bin day, parents evening]
  days:
    phrases:
      - {say: "([on|for] {date} [s]|{whose:date})", value: "{'first': date, 'last': date}"}
      - say: "[on|for] {date} {part}"
        value: "{'first': date, 'last': date, 'part': part}"
      - {say: "[for] (this {part}|tonight)", value: "{'first': now.date, 'last': now.date, 'part': part or 'evening'}"}
      - say: "[for] ((this [coming]|the [rest of the]) week|this (week's|weeks))"
        value: "{'first': now.date, 'last': add_days(now.date, 6 - now.weekday), 'name': 'this_week'}"
      - say: "[for] last week"
        value: "{'first': add_days(now.date, -7 - now.weekday), 'last': add_days(now.date, -1 - now.weekday), 'name': 'last_week'}"
      - say: "[for|in|over] the next ({2..31:n} days|{2..4:weeks} weeks)"
        value: "{'first': now.date, 'last': add_days(now.date, (n or 7 * weeks) - 1), 'name': 'in_the_next_' ~ (n or 7 * weeks) ~ '_days'}"
      - say: "[for] [the] next (week|week's)"
        value: "{'first': add_days(now.date, 7 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_week'}"
      - say: "[for|at|on|over] (this|the) weekend"
        value: >-
          {'first': [now.date, add_days(now.date, 5 - now.weekday)] | max, 'last': add_days(now.date, 6 - now.weekday),
           'name': 'this_weekend'}
      - say: "[for] next weekend"
        value: "{'first': add_days(now.date, 12 - now.weekday), 'last': add_days(now.date, 13 - now.weekday), 'name': 'next_weekend'}"
      - say: "[for] [the] next month"
        value: >-
          {'first': add_months(now.date[:8] ~ '01', 1), 'last': add_days(add_months(now.date[:8] ~ '01', 2), -1),
           'name': 'next_month'}
      - say: "(in|for|during) [the month of] {month}"
        value: "{'first': month, 'last': add_days(add_months(month, 1), -1), 'name': 'in_' ~ said.month | capitalize}"
      - say: "[for] ((this|the) month|this month's)"
        value: "{'first': now.date, 'last': add_days(add_months(now.date[:8] ~ '01', 1), -1), 'name': 'this_month'}"
  whose:
    phrases:
      - {say: "(today's|todays)", value: now.date}
      - {say: "(tomorrow's|tomorrows)", value: "add_days(now.date, 1)"}
  # The first day of the next one of that name, or of this one.
  month:
    phrases:
      - {say: "{month_name}", value: "make_date(now.year + (1 if month_name < now.month else 0), month_name, 1)"}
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
  sort: [team, staff, work, business, board, family, school, doctor's, medical, conference, phone, video]
  # Goes on with an event's name, as in "lunch with Ann".
  link: [with, at, in, for, about, to]
  part: [morning, afternoon, {value: evening, synonyms: [night]}]

rules:
  calendar: "[my|the|our] ([{calendar}] (calendar|diary|agenda|schedule)|{calendar})"
  when_is: "((when|what time|what day) is|what time's)"
  events: "(events|appointments|meetings|plans|engagements)"
  onto: "(to|on|in|into) <calendar>"
  book: "[(I need|I want|I would like) to] (add|book|schedule|arrange|organize|enter|create|make|set [up])"
  occasion: "[a|an|my] [new] [{occasion:kind}|{sort:kind}] {occasion}"
  title: "({occasion:title}|{text:title})"
  when: "([on|for] {date} [(at|for) {time}]|(at|for) {time} [[on] {date}]) [for {duration}]"

intents:
  agenda:
    sentences:
      - "(what is|is there anything|what (do (I|we) have|have (I|we) got)) (on|in) <calendar> [{days}]"
      - "(what is|read|check|show [me]|tell me [about]|give me|bring up|open|how is) <calendar> [look[ing] [like]] [{days}]"
      - "(what are|list|show [me]|tell me [about]|read) [all] (my|our) <events> [{days}]"
      - "(do (I|we) have|have (I|we) got) (a|an|any) [{text:about}] {occasion} {days}"
      - "(when|what time|where) is (my|the|our) [{text:about}] {occasion} {days}"
      - "[what are] {days} (<events>|schedule|agenda)"
      - "(what is (on|happening|planned|coming up)|what is my schedule|(am I|are we) (free|busy)|what (am I|are we) doing) {days}"
      - "(what [<events>] (do (I|we) have|have (I|we) got)|do (I|we) have (anything|any <events>)) [[going] on|planned|scheduled] {days}"
    examples:
      - what does my day look like
      - list the events in my calendar
      - which appointments are booked for tomorrow
      - am I available between two pm and four pm
      - is anything going on from ten am until noon
      - who am I meeting before or after three pm

  next:
    sentences:
      - "(what|when) is (my|the|our) next (event|appointment|meeting) [(on|in) <calendar>]"
      - "what is (next|coming up) (on|in) <calendar>"
    examples: [what is my upcoming event, what is coming up in my diary, give me the details of my next appointment]

  when_is:
    sentences:
      - "<when_is> (my|our) [next] <title> [appointment]"
      - "<when_is> [the] [next] {occasion:title} [appointment]"
      - "<when_is> [the] {text:title} {occasion}"
      - "(do (I|we) have|have (I|we) got) (a|an) ({occasion:title}|{text:title} {occasion})"
      - "<when_is> [the] <title> (on|in) <calendar>"
      - "(when|what time) (does|will) (my|our|the) ({occasion:title}|{text:title} {occasion}) (start|begin)"
    examples: [when do I have the dentist, what time does the party start]

  add:
    sentences:
      - "(add|put|book) [a|an] <title> (<when> (to|on|in) <calendar>|(to|on|in) <calendar> [<when>])"
      - "(add|create|schedule|make|set [up]) [a|an] [new] (event|calendar (event|entry)) [(to|on|in) <calendar>] ([(called|named) <title>];[<when>])"
      - "schedule [a|an] <title> <when>"
      - "(add|put|enter|mark|write|save) <onto> [<when>] [a|an|that] <title> [<when>]"
      - "(add|put) <onto> [<when>]"
    examples: [put an event in my calendar, I want to add something to my diary, mark the date in my calendar, update my calendar with a new meeting]

  add_occasion:
    - "<book> <occasion> ([{link} {text:detail}];<when>) [<onto>]"
    - "(<book>|put) <occasion> [{link} {text:detail}] <onto> [<when>]"
    - "(schedule|arrange|organize|set up|add) (a|an|the|my) [new] {occasion} [{link} {text:detail}]"
    - "(schedule|arrange|organize) {occasion} {link} {text:detail}"
    - "(add|put|mark) [a|an] {text:kind} {occasion} <when> [<onto>]"
