classes:
  # The recogniser is steered to these. Any other place is free text, which tools.py looks up just the same.
  city: [Amsterdam, Athens, Auckland, Bangkok, Beijing, Berlin, Boston, Buenos Aires, Cairo, Cape Town,
       Chicago, Delhi, Denver, Dubai, Dublin, Hong Kong, Honolulu, Istanbul, Jakarta, Lagos, Lisbon, London,
       Los Angeles, Madrid, Melbourne, Mexico City, Moscow, Mumbai, Nairobi, New York, Paris, Rome,
       San Francisco, São Paulo, Seattle, Seoul, Shanghai, Singapore, Stockholm, Sydney, Tokyo, Toronto,
       Vancouver, Australia, Brazil, California, Canada, China, England, France, Germany, India, Italy,
       Japan, Spain,
       Abu Dhabi, Accra, Adelaide, Anchorage, Atlanta, Baghdad, Bangalore, Barcelona, Bogotá, Brisbane, Brussels,
       Budapest, Calgary, Caracas, Casablanca, Copenhagen, Dallas, Detroit, Dhaka, Doha, Edinburgh, Hanoi, Havana,
       Helsinki, Houston, Jerusalem, Johannesburg, Karachi, Kathmandu, Kuala Lumpur, Kyiv, Las Vegas, Lima, Manila,
       Miami, Montreal, New Delhi, Osaka, Oslo, Perth, Phoenix, Prague, Reykjavik, Rio de Janeiro, Riyadh, San Diego,
       Santiago, Taipei, Tehran, Tel Aviv, Vienna, Warsaw, Washington, Wellington, Zurich,
       Argentina, Chile, Colombia, Egypt, Florida, Greece, Hawaii, Indonesia, Ireland, Israel, Jamaica, Kenya, Mexico,
       New Zealand, Nigeria, Norway, Pakistan, Peru, Philippines, Poland, Portugal, Russia, Scotland, South Africa,
       South Korea, Sweden, Texas, Thailand, Turkey, Ukraine, Vietnam]
  zone: [Eastern, Central, Mountain, Pacific, Atlantic, Alaska, Hawaii, Central European, Greenwich Mean,
         UTC, GMT, EST, CST, MST, PST]
  whose:
    phrases:
      - {say: "(today's|todays)", value: now.date}
      - {say: "(tomorrow's|tomorrows)", value: "add_days(now.date, 1)"}
      - {say: "(yesterday's|yesterdays)", value: "add_days(now.date, -1)"}
  # Ways to a date that only make sense in a question about it.
  later:
    phrases:
      - {say: "after [another] {1..9999:days} [more] day[s]", value: "add_days(now.date, days)"}
      - {say: after today, value: "add_days(now.date, 1)"}
      - {say: "{date} plus {1..9999:days} day[s]", value: "add_days(date, days)"}
      - {say: "{date} minus {1..9999:days} day[s]", value: "add_days(date, -days)"}
  end:
    phrases:
      - {say: (this|the) year, value: "make_date(now.year, 12, 31)"}
      - {say: (this|the) month, value: "add_days(add_months(now.date[:8] ~ '01', 1), -1)"}
  in_weeks: [weeks]
  month:
    phrases:
      - {say: "this month", value: "now.date[:8] ~ '01'"}
      - {say: "next month", value: "add_months(now.date[:8] ~ '01', 1)"}
      - {say: "{month_number:m} [{1000..2999:year}]", value: "make_date(year or now.year, m, 1)"}
  month_number:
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
  near:
    phrases:
      - {say: today, value: now.date}
      - {say: tomorrow, value: "add_days(now.date, 1)"}
  weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

rules:
  place: "({city:place}|{text:place})"
  tell: >-
    (tell (me|us)|let me know|give me|show me|read me|remind me [of]|say|share|check|look up|find out
    |do you (know|have)|have you [got]|(can|could|may) I (get|have)|any idea|I wonder
    |(I want|I need|I would like) [to (know|get|hear)])
  now: "([right] now|currently|at the moment|at present|exactly)"
  the_time: "[the] [current|exact|local|correct|right|present] time [of day]"
  what_time: >-
    (what is <the_time>|[<tell>] what (time [of day]|hour) (is it|it is|would it be)|<tell> what <the_time> is
    |[<tell>] <the_time>|how late is it)
  the_date: "[the] [current|full|exact] (date|day [of the (week|month)]|day and date|month and day)"
  which_day: "(what|which) (date|day [of the (week|month)]|weekday|day and (date|month)|month and (day|year))"
  will_it_be: "(is it|it is|will it be|it will be|would it be|(is it|it is) (going to|gonna) be|was it|it was)"

intents:
  time:
    sentences:
      - "what time is it"
      - "<what_time> [<now>] [here|today]"
      - "what time (do you (have|make it)|have you got|are we at)"
      - "(what does|what is) the clock (say|saying|read|show)"
      - "time check"
      - "what time does (it say on the clock|(the|your) (clock|watch) (say|show))"
    examples:
      - what is the time of day
      - how late has it got
      - what hour are we at
      - read the clock for me
      - what does your watch say
      - I have lost track of the time
      - give me the hour and the minutes

  time_elsewhere:
    - "what time is it in <place>"
    - "<what_time> [<now>] [over|out|down|up] [there] in <place> [<now>]"
    - "[over] in <place> (what is <the_time>|what time is it) [<now>]"
    - "<what_time> [<now>] {zone:place} [standard|daylight] [time]"
    - "(what is|<tell>) [the] [current] ({city:place}|{zone:place}) [standard|current|local] time [<now>]"

  date:
    sentences:
      - "what is the date [{date}]"
      - "(what is|what was|<tell>) <the_date> [[for|of|on] {date}|<now>]"
      - "[<tell>] <which_day> <will_it_be> [[on] {date}|<now>]"
      - "[<tell>] <which_day> (is|was|will be|does) {date} [is|fall on]"
      - "(what will|<tell> what) <the_date> (be|is|will be) [[for|on] {date}]"
      - "<tell> <the_date> <will_it_be> [{date}]"
      - "{date} (<which_day> <will_it_be>|what will <the_date> be|what is <the_date>|is <which_day>)"
      - "[what is|what was|<tell> [what]] {whose:date} (date|day) [is|will be|was]"
      - "[<tell>] (what|which) (year|month) (is it|it is|is this|are we in)"
      - "<which_day> (are we on|do we have|is this) [today]"
      - "(what is|<tell> what) {near:date} [is]"
      - "({later:date} <which_day> <will_it_be>|(<which_day> (<will_it_be>|is)|what is [<the_date>]) {later:date})"
      - "is (it|today) {weekday} [today]"
      - "is {date} [on] [a] {weekday} [or [on] [a] {weekday}]"
      - "is (today|the date|today's date) the {ordinal}"
      - "[the] [current] date [{date}]"
    examples:
      - what is the date
      - which day of the week are we in
      - what day of the month have we reached
      - I have forgotten what day it is
      - tell me the day, the month and the year
      - what will the date be
      - I need some information about the date

  when_is:
    - "[<tell>] (when (is|was|will be) {date}|when {date} (is|was)|when does {date} fall)"

  time_later:
    - "(what time (will it be|is it [going to be]|would it be)|what will the time be) ((in|after) {duration} [time]|{duration} (from now|later))"
    - "(in {duration}|{duration} from now) what time will it be"
  time_earlier:
    - "[<tell>] (what time (was it|it was)|what was the time|what the time was|the time) {duration} (ago|earlier|back|before [now])"
    - "{duration} ago (what time was it|what was the time)"

  date_elsewhere:
    - "(what is <the_date>|<which_day> is it) [<now>|today] in <place>"

  days_until:
    sentences:
      - "how (many days|long) [is it|are there|are left|to go] (until|till|to|before|since) {date}"
      - "how many ({in_weeks}|sleeps) [is it|are there|are left|to go] (until|till|to|before|since) {date}"
      - "how (long|many days|many {in_weeks}) ago was {date}"
      - "how (many days|many {in_weeks}|long) [is it|are there] (between {date:start} and|from {date:start} (to|until)) {date}"
      - "how (many days|long|many {in_weeks}) [is|are] [there] (left|remaining|to go) (in|of) {end:date}"
    examples: [how many days are left until then]

  that_day: ["<which_day> (is|was|will) that [be|on|fall on]"]
  month_length: ["how many days (are [there] in {month}|in {month}|does {month} have)"]
  leap_year: ["is (this|it|this year|{1000..2999:year}) a leap year", "when is the next leap year"]
  week_number: ["((what|which) week [number|of the year] (is it|is this|are we in)|what is the week number)"]
  is_weekend: ["(is {date} [a|on a|at the|on the] (weekend|weekday)|does {date} fall (on a|at the) (weekend|weekday))"]
  next_holiday:
    sentences: ["(when|what) is the next [public|bank|national|federal] holiday"]
    examples: [which public holiday is coming up]
  is_holiday: ["is ({date} a [public|bank|national|federal] holiday|it a [public|bank|national|federal] holiday [[on] {date}])"]
