# English. docs/languages.md describes each key.
espeak: en-us
decimal_mark: "."

numbers:
  cardinal: [spellout-numbering, spellout-cardinal-verbose]
  ordinal: [spellout-ordinal]

formats:
  time: h:mm a
  full_hour: h a
  date: MMMM d~
  date_with_year: MMMM d~, y
  day_suffixes: {one: st, two: nd, few: rd, other: th}
  near_days: {"-1": yesterday, "0": today, "1": tomorrow}
  on_weekday: on {weekday}
  on_date: on {date}

# Ways of writing the same words.
spellings:
  - [percent, per cent, "%"]
  - [degrees, "°"]
  - [and, "&"]
  - [okay, ok, o k]
  - [alright, all right]
  - [am, a m]
  - [pm, p m]
  - [o'clock, o clock, oclock]
  - [never mind, nevermind]
  - [what is, what's, whats]
  - [what are, what're]
  - [where is, where's]
  - [when is, when's]
  - [who is, who's]
  - [how is, how's]
  - [it is, it's]
  - [that is, that's, thats]
  - [there is, there's]
  - [I am, I'm, im]
  - [I would, I'd]
  - [I will, I'll]
  - [I have, I've]
  - [we are, we're]
  - [we would, we'd]
  - [we will, we'll]
  - [we have, we've]
  - [you are, you're]
  - [they are, they're]
  - [let us, let's, lets]
  - [going to, gonna]
  - [want to, wanna]
  - [do not, don't, dont]
  - [does not, doesn't]
  - [did not, didn't]
  - [is not, isn't]
  - [are not, aren't]
  - [will not, won't]
  - [cannot, can not, can't]
  - [want to, wanna]
  - [give me, gimme]
  - [until, till]
  - [color, colour]
  - [colors, colours]
  - [favorite, favourite]
  - [favorites, favourites]
  - [favor, favour]
  - [flavor, flavour]
  - [gray, grey]
  - [center, centre]
  - [theater, theatre]
  - [meter, metre]
  - [meters, metres]
  - [kilometers, kilometres]
  - [liter, litre]
  - [liters, litres]
  - [program, programme]
  - [canceled, cancelled]
  - [donut, doughnut]
  - [yogurt, yoghurt]
  - [TV, t v]
  - [wifi, wi fi]
  - [email, e mail]

# Classes whose members are numbers, in the forms above or in digits.
ranges:
  digit_words: {cardinal: 1..9}
  small_words: {cardinal: 1..99}
  ordinal_words: {ordinal: 1..100}
  hour: {cardinal: 1..23, digits: 0..23}
  face_hour: {cardinal: 1..12, digits: 1..12}
  padded_hour: {two_digits: 0..9}
  plain_minute: {cardinal: 10..59, two_digits: 0..59}
  below_sixty: {cardinal: 1..59, digits: 1..59}
  round_minute: {cardinal: "5..25,5", digits: "5..25,5"}
  day_number: {cardinal: 1..31, digits: 1..31}
  day_words: {ordinal: 1..31}
  month_digits: {two_digits: 1..12}
  day_digits: {two_digits: 1..31}

rules:
  zero: (zero|oh|nought)
  weeks: week[s]
  days: day[s]
  hours: (hour[s]|hr[s]|h)
  minutes: (minute[s]|min[s])
  seconds: (second[s]|sec[s])
  th: (st|nd|rd|th)
  room: (kitchen|bedroom|bathroom|lounge|hall|hallway|office|study|garage|garden|basement|attic|nursery|porch|patio|car|(living|dining|sitting|family|other) room)

# A way of saying a value, and the expression that gives it; none means the first slot's value.
classes:
  hundreds:
    "{small_words}": ""
    "(a|{digit_words:h}) hundred [[and] {small_words:n}]": (h or 1) * 100 + (n or 0)
  thousands:
    "{hundreds}": ""
    "(a|{hundreds:t}) thousand [[and] {hundreds:n}]": (t or 1) * 1000 + (n or 0)
  millions:
    "{thousands}": ""
    "(a|{hundreds:m}) million [[and] {thousands:n}]": (m or 1) * 1000000 + (n or 0)
  whole:
    "{millions}": ""
    "(a|{hundreds:b}) billion [[and] {millions:n}]": (b or 1) * 1000000000 + (n or 0)
    "hundred [[and] {small_words:n}]": 100 + (n or 0)
    "{small_words:h} hundred [[and] {small_words:n}]": h * 100 + (n or 0) if h > 10 else none
    "{digits:n} {scale:s}": (n * s) | round | int if n > 0 else none
    "a couple [of]": "2"
    "(a|{digit_words:n}) dozen": (n or 1) * 12
    "half a dozen|a half dozen": "6"
    "(zero|nought)": "0"
  scale:
    hundred: "100"
    thousand: "1000"
    million: "1000000"
    billion: "1000000000"
  decimal_digit:
    "{digit_words:n}": n | string
    "<zero>": "'0'"
  decimals:
    "{decimal_digit:a} [{decimal_digit:b} [{decimal_digit:c} [{decimal_digit:d} [{decimal_digit:e}]]]]": a ~ b ~ c ~ d ~ e
    "{small_words:n}": n | string if n > 9 else none
  fraction:
    "(a|one) half|1/2": "0.5"
    "(a|one) quarter|1/4": "0.25"
    "three quarters|3/4": "0.75"
    "one third": 1 / 3
    "two thirds": 2 / 3
  # Never negative.
  amount:
    "{whole}": ""
    "{digits:n}": n if n >= 0 else none
    "[{whole:n}|oh] point {decimals:d}": ((n or 0) ~ '.' ~ d) | float
    "{hundreds:n} and {fraction:f}": n + f
    "{digits:n} (and {fraction:f}|1/2)": n + (f or 0.5) if n is integer and n > 0 else none
  number:
    "{amount}": ""
    "{digits}": ""
    "{fraction}": ""
    "(minus|negative) {amount:n}": -n
    "{digit_words:h} oh {digit_words:n}": h * 100 + n
    "{small_words:n} (point {decimals:d}|and a half) {scale:s}": ((n ~ '.' ~ (d or 5)) | float * s) | round | int
    "half a {scale:s}": s // 2

  ordinal:
    "{ordinal_words}": ""
    "{digits:n} <th>": n if n is integer and n > 0 else none
    "(a|{digit_words:h}) hundred [and] {ordinal_words:n}": (h or 1) * 100 + n if n < 100 else none

  long_days:
    "(a|{amount:n}) <weeks>": (n if n is defined else 1) * 604800
    "(a|{amount:n}) <days>": (n if n is defined else 1) * 86400
    "(a|{below_sixty:n}) <days> and a half": (n or 1) * 86400 + 43200
    "half a day": "43200"
  long_hours:
    "{amount:n} <hours>": n * 3600
    "an hour": "3600"
    "(an hour|{below_sixty:n} <hours>) and {fraction:f}": ((n or 1) + f) * 3600
    "half [an] hour": "1800"
    "quarter [of an] hour": "900"
    "{fraction:f} [of an|an] hour": f * 3600
  long_minutes:
    "{amount:n} <minutes>": n * 60
    "a minute": "60"
    "(a minute|{below_sixty:n} <minutes>) and {fraction:f}": ((n or 1) + f) * 60
    "half [a] minute": "30"
    "{fraction:f} [of a] minute": f * 60
  # Not "a second", which in "set a second timer" is no duration.
  long_seconds:
    "{amount:n} <seconds>": n
    "half a second": "0.5"
  from_minutes:
    "{long_seconds}": ""
    "{long_minutes:m} [[and] {long_seconds:s}]": m + (s or 0)
    "(a minute|{below_sixty:m} <minutes>) {below_sixty:s}": (m or 1) * 60 + s if s >= 10 else none
  from_hours:
    "{from_minutes}": ""
    "{long_hours:h} [[and] {from_minutes:m}]": h + (m or 0)
    "(an hour|{below_sixty:h} <hours>) [and] {below_sixty:m}": (h or 1) * 3600 + m * 60 if m >= 5 else none
  duration:
    "{from_hours:h}": tidy(h)
    "{long_days:d} [[and] {from_hours:h}]": tidy(d + (h or 0))

  minute:
    "{plain_minute}": ""
    "(oh|o|zero) {digit_words}": ""
  # Minutes from the hour. Only round ones go without "minutes": "two to four" is no time.
  offset:
    "({round_minute:m}|{below_sixty:m} <minutes>) (past|after)": m
    "({round_minute:m}|{below_sixty:m} <minutes>) (to|till|before)": -m
    "[a] quarter (past|after)": "15"
    "[a] quarter (to|till|before)": "-15"
    "half past": "30"
  # An hour and minutes, in either half of the day.
  dial:
    "{hour:h} [{minute:m}]": "[h, m or 0]"
    "{face_hour:h} [00] o'clock": "[h, 0]"
    "{offset:m} {face_hour:h} [o'clock]": "[h, m]"
    "half {face_hour:h}": "[h, 30]"
    # "2030" is a time, and "2027" a year.
    "{digits:n}": dotted_time(said.n) or ([n // 100, n % 100] if n is integer and n >= 100 and (n < 1900 or n % 5 == 0) else none)
  # The hour at which its twelve hours start.
  day_part:
    "am|[am] (in the|this) morning": "0"
    "pm|[pm] (in the|this) afternoon": "12"
    "[pm] (in the|this) evening|pm tonight": "13"
    "tonight|at night": "17"
  early_day_part:
    "[in the|this] morning": "0"
    "[in the|this] afternoon": "12"
    "[in the|this] evening": "13"
    "tonight|night": "17"
  time:
    "{dial:t}": make_time(t[0], t[1]) if said.t[0] == '0' and t[0] < 10 else next_time(t[0], t[1], now)
    "{dial:t} {day_part:p}": make_time(t[0], t[1], p)
    "{early_day_part:p} at {dial:t}": make_time(t[0], t[1], p)
    "{early_day_part:q} at {dial:t} {day_part:p}": make_time(t[0], t[1], p) if make_time(t[0], t[1], p) == make_time(t[0], t[1], q) else none
    "{padded_hour:h} {plain_minute:m} [{day_part:p}]": make_time(h, m, p)
    "{digits:n} {day_part:p}": make_time(n // 100, n % 100, p) if n is integer and n >= 100 else none
    "(oh|zero) {digit_words:h} (hundred [hours]|{minute:m})": make_time(h, m or 0)
    "{hour:h} hundred hours": make_time(h)
    "{hour:h} hundred": make_time(h) if h > 12 else none
    "{hour:h} hundred [[and] {minute:m}] {day_part:p}": make_time(h, m or 0, p)
    "{hour:h} hundred and {minute:m}": next_time(h, m, now)
    "{digits:n} hours": make_time(n // 100, n % 100) if n is integer and said.n | length == 4 else none
    "[{offset:m}|twelve [o'clock]] (noon|midday)": make_time(12, m or 0)
    "[{offset:m}|twelve [o'clock]] midnight [tonight]": make_time(0, m or 0)

  weekday:
    Monday: "0"
    Tuesday: "1"
    Wednesday: "2"
    Thursday: "3"
    Friday: "4"
    Saturday: "5"
    Sunday: "6"
  month:
    January: "1"
    February: "2"
    March: "3"
    April: "4"
    May: "5"
    June: "6"
    July: "7"
    August: "8"
    September: "9"
    October: "10"
    November: "11"
    December: "12"
  nth_day:
    "{day_words}": ""
    "{day_number} <th>": ""
  year:
    "{digits:y}": y if y is integer and 1000 <= y <= 2999 else none
    "nineteen {minute:y}": 1900 + y
    "twenty {minute:y}": 2000 + y
    "nineteen {small_words:y}": 1900 + y if y > 59 else none
    "twenty {small_words:y}": 2000 + y if y > 59 else none
    "two thousand [[and] {small_words:y}]": 2000 + (y or 0)
  day_of_year:
    "([the] {nth_day:d} [of]|{day_number:d}) {month:m}": "[d, m]"
    "{month:m} ([the] {nth_day:d}|{day_number:d})": "[d, m]"
    "new year's [day]|new years [day]": "[1, 1]"
    "[saint|st] (valentine's|valentines) [day]": "[14, 2]"
    "(saint|st) (patrick's|patricks) day": "[17, 3]"
    "april (fool's|fools) [day]": "[1, 4]"
    "halloween": "[31, 10]"
    "(bonfire|guy fawkes) night": "[5, 11]"
    "christmas eve": "[24, 12]"
    "christmas [day]": "[25, 12]"
    "boxing day": "[26, 12]"
    "(new year's|new years) eve": "[31, 12]"
  # Days from Easter Sunday.
  easter_feast:
    "shrove Tuesday|pancake day|mardi gras": "-47"
    "ash Wednesday": "-46"
    "mothering Sunday": "-21"
    "palm Sunday": "-7"
    "good Friday": "-2"
    "easter [Sunday|day]": "0"
    "easter Monday": "1"
    "ascension day": "39"
    "pentecost|whit Sunday": "49"
  # Its name in the `holidays` library, and the country to go by where the household's does not keep it.
  holiday:
    "(mother's|mothers) day": >-
      ["Mother's Day", 'US']
    "(father's|fathers) day": >-
      ["Father's Day", 'US']
    "thanksgiving [day]": "['Thanksgiving Day', 'US']"
    "memorial day": "['Memorial Day', 'US']"
    "(labor|labour) day": "['Labor Day', 'US']"
    "independence day": "['Independence Day', 'US']"
    "veterans day": "['Veterans Day', 'US']"
    "martin luther king day": "['Martin Luther King Jr. Day', 'US']"
    "(president's|presidents) day": >-
      ["Washington's Birthday", 'US']
    "canada day": "['Canada Day', 'CA']"
    "remembrance day": "['Remembrance Day', 'CA']"
    "australia day": "['Australia Day', 'AU']"
    "anzac day": "['ANZAC Day', 'AU']"
    "(chinese|lunar) new year": "['Chinese New Year', 'SG']"
  # A day that moves from year to year, as `feast_date` takes it.
  feast:
    "{easter_feast}": ""
    # Britain and Ireland keep Mother's Day in Lent, which the library does not say.
    "{holiday:h}": -21 if h[0] == "Mother's Day" and (holiday_country(now) or '')[:2] in ['GB', 'IE', 'IM', 'JE', 'GG'] else h
  # The first day of a month.
  whole_month:
    "(the|this) month": make_date(now.year, now.month, 1)
    "next month": add_months(make_date(now.year, now.month, 1), 1)
    "{month:m}": make_date(now.year + (1 if m < now.month else 0), m, 1)
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{day_of_year:d} {year:y}": make_date(y, d[1], d[0])
    "{day_of_year:d} this year": make_date(now.year, d[1], d[0])
    "{day_of_year:d} next year": make_date(now.year + 1, d[1], d[0])
    "the {nth_day:d}": next_date(now.date, d)
    "{feast:f}": feast_date(f, now)
    "{feast:f} ({year:y}|this year)": feast_date(f, now, y or now.year)
    "{feast:f} next year": feast_date(f, now, now.year + 1)
    "the {nth_day:d} [day] of {whole_month:m}": make_date(m[:4] | int, m[5:7] | int, d) if 'month' in said.m | lower and 'the ' not in said.m | lower else none
    "the {nth_day:d} [day] of the month": next_date(now.date, d)
    "the (start|beginning) of {whole_month:m}": m if m >= now.date else add_months(m, 1 if 'month' in said.m | lower else 12)
    "the (last [day]|end) of {whole_month:m}": add_days(add_months(m, 1), -1)
    "the {day_words:n} {weekday:w} (of|in) {whole_month:m}": add_days(next_weekday(add_days(m, -1), w), 7 * n - 7) if n < 5 else none
    "the last {weekday:w} (of|in) {whole_month:m}": add_days(next_weekday(add_days(add_months(m, 1), -1), w), -7)
  count:
    "{hundreds}": ""
    "{digits:n}": n if n is integer and n > 0 else none
    "a": "1"
    "a couple of": "2"
  # Months and days.
  period:
    "{count:n} <days>": "[0, n]"
    "{count:n} <weeks>": "[0, n * 7]"
    "a fortnight": "[0, 14]"
    "{count:n} month[s]": "[n, 0]"
    "{count:n} year[s]": "[n * 12, 0]"
  # What another day is counted from.
  landmark:
    "{calendar_date}": ""
    "[next] {weekday:w}": next_weekday(now.date, w)
    tomorrow: add_days(now.date, 1)
  date:
    today: now.date
    tomorrow: add_days(now.date, 1)
    yesterday: add_days(now.date, -1)
    "[the] day after tomorrow": add_days(now.date, 2)
    "[the] day before yesterday": add_days(now.date, -2)
    "[next|this coming] {weekday:w}": next_weekday(now.date, w)
    "this {weekday:w}": next_weekday(add_days(now.date, -1), w)
    "last {weekday:w}": next_weekday(add_days(now.date, -8), w)
    "{weekday:w} [of] next week|next week [on] {weekday:w}": add_days(now.date, 7 - now.weekday + w)
    "a week on {weekday:w}": add_days(next_weekday(now.date, w), 7)
    "in {period:p} [time]|{period:p} from (now|today)": add_days(add_months(now.date, p[0]), p[1])
    "({period:p}|the day) before {landmark:d}": add_days(add_months(d, -p[0]), -p[1]) if p else add_days(d, -1)
    "({period:p} (after|from)|the day after) {landmark:d}": add_days(add_months(d, p[0]), p[1]) if p else add_days(d, 1)
    "the {weekday:w} before {calendar_date:d}": next_weekday(add_days(d, -8), w)
    "the {weekday:w} after {calendar_date:d}": next_weekday(d, w)
    "[the] {weekday:w} after next": add_days(next_weekday(now.date, w), 7)
    "{period:p} ago": add_days(add_months(now.date, -p[0]), -p[1])
    "{calendar_date}": ""
    "{weekday:w} {calendar_date:d}": d if weekday_of(d) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "yes|yeah|yep|yup|sure [thing]|okay|alright|affirmative": "true"
    "absolutely|certainly|definitely|of course|exactly|indeed|for sure": "true"
    "[that is] (right|correct)|fine|[that] sounds (good|right|great)": "true"
    "go ahead|go for it|do it|please do|confirmed|I confirm|I am sure|I think so": "true"
  refusal:
    "no|nope|nah|negative|no way|not (really|now|at all|today)": "false"
    "(absolutely|certainly|definitely|of course|better|I would rather) not": "false"
    "[that is] (wrong|incorrect|not (right|correct|it))": "false"
    "do not [do (it|that)]|I do not think so": "false"
    "not yet|wait|hold on|(keep|leave) (it|them)": "false"
  yes_no:
    "{agreement} [{agreement:again}]": ""
    "(yes|yeah) (I (do|am|did|would|have)|it is)": "true"
    "{refusal}": ""
    "(no|nope|nah) ({refusal}|I do not|I am not|I did not|I have not|it is not|I am (good|fine))": "false"

examples:
  number: five
  ordinal: second
  duration: ten minutes
  time: seven thirty
  date: tomorrow
  yes_no: "yes"
  text: something

phrases:
  # Plain words.
  and: [and]                       # between the values of a multivalue belief
  fillers: [um, umm, uh, uhh, uhm, er, erm, ah, hmm, hm]  # single words, anywhere
  wake_openers: [hey, okay, ok, hi]
  stop: [stop]
  negations: ["no", not, never, none, nothing, neither, nor, without, except, cannot, can't, cant, don't, dont,
    doesn't, doesnt, didn't, didnt, isn't, isnt, aren't, wasn't, weren't, haven't, hasn't, won't, wouldn't,
    shouldn't, couldn't, mustn't, needn't, ain't]
  # They carry no request of their own, unlike "on", "off", "up", "down", "in" and "out".
  function_words: [the, a, an, some, any, this, that, these, those, there, I, me, my, we, us, our, you, your,
    it, its, I'm, I'd, I'll, I've, it's, that's, there's, let's, am, is, are, be, been, do, does, have, has,
    can, could, will, would, shall, may, to, of, for, at, with, about, as, and, so, just, please]
  question_words: [is, are, was, were, did, does, do, has, have, what, what's, whats, which, when, when's, where,
    where's, who, who's, why, how, how's]    # open a question
  # Templates. An opener or a closer is dropped, so none may change what is asked: not "can I", "later" or "again".
  joiners: ["and [then|also]", then, "[and] after that"]   # between two commands
  please: [please]                           # around any sentence, free text included
  openers:
    - (can|could|would|will) you [possibly]
    - you (must|need to|have to)
    - do me a favor and
    - (I want|I need|I would like) for you to
    - I am going to need you to
    - (would you be (able|willing|so kind as)|are you able) to
    - let us
    - "[I am] sorry"
    - do you think you could
    - do you happen to (know|have)
    - (I want|I need|I would like) you to
    - (I want|I need|I would like) to
    - (can|could) we
    - go ahead and
    - be a (dear|love|pal) and
    - (okay|alright|well|so|just|hey|oh|now|kindly|excuse me|hold on|hang on|assistant|AI)
  closers:
    - (thanks [a lot]|thank you [very much|so much]|cheers)
    - for (me|us)
    - (assistant|AI)
    - no (problem|worries)
    - "[right] now"
    - ((right|straight) away|immediately)
    - if you (can|could|will|would|do not mind)
    - (will|would|could|can) you
    - (then|while you are at it)
  asides:                                    # ask for nothing anywhere; only matching by meaning skips them
    - (I need|I want|I would like|I wonder|I was wondering) [to know|if]
    - (tell me|let me know|do you know|(would|do) you mind [telling me]|make sure|I (wish|am wanting|must) [to know])
    - (I have to|I am going to need|is it possible to|I need help)
    - (at (the|this) moment|real quick|I (think|guess|suppose)|go on and|be so kind|while you are at it)
    - (be a (dear|love|darling|pal|star) and|do (me|us) a favor [and]|for (goodness|heaven's|god's) sake|hurry up [and]|come on)
    - (definitely|still|honestly|basically|simply|awfully|terribly|(hello|hi|hey) [there]|by any chance|by the way)
    - "[okay|hey] (google|siri|alexa)"
    - (or not|yes or no|if any|true or false)
    - (in (here|the room|this room)|this room|it is time to)
    - (kindly|really|very|quite|way|exactly|actually|quickly|possibly|currently)
    - (right now|a bit|a little [bit]|go ahead and|be able to|for me|if possible)
  # Qualifiers change what is asked for. One that a plan does not use is refused or asked about.
  time_qualifiers:
    - "[on|for|by|from|until|before|after|since] {date} [morning|afternoon|evening|night]"
    - (at|by|until|before|after|around) {time}
    - "{1..12:hour} [{0..59:minute}] (am|pm|o'clock)"
    - (in|for|after|within) [about|another|the next] ({duration}|a (while|bit|moment|second)|a few (seconds|minutes|hours|days))
    - "{duration} (ago|before|after|later|earlier|from now)"
    - (this|next|last|in the|during the|at the|over the|on the) (morning|afternoon|evening|night|week|weekend|month|year)
    - (at|before|after|until) (night|dawn|dusk|sunrise|sunset|dark|breakfast|lunch|lunchtime|dinner|bedtime)
    - (weekend|(this|next) week's|the next day|tonight|overnight|later [on]|all (day|night)|today's|tomorrow's|tonight's|yesterday's)
    - the (first|last|start|beginning|middle|end) [day] of [the|this|next] (week|month|year)
  repetition_qualifiers:
    - (every|each) [other|{number}|{ordinal}] (second|minute|hour|day|night|morning|afternoon|evening|week|weekday|weekend|fortnight|month|year)[s]
    - (every|each) [other|{ordinal}] ({date}|{duration}|time)
    - (hourly|daily|nightly|weekly|fortnightly|monthly|yearly|annually|repeatedly)
    - "[on|at] (weekdays|weekends|Mondays|Tuesdays|Wednesdays|Thursdays|Fridays|Saturdays|Sundays)"
    - (once|twice|{number} times) (a|an|per) (hour|day|week|month|year)
    - (twice|{2..99:count} times)
  exception_qualifiers:
    - (except [for]|excluding|besides|(apart|aside) from|other than|but (not|leave|keep)|instead of|rather than)
    - (all|everything|anything) but
  condition_qualifiers:
    - (unless|until|whenever|as soon as|as long as|only if|before|after|while|without)
    - (if|when|once) (I|we|it|he|she|they|the|my|someone|somebody|nobody|everyone|there)
  place_qualifiers:
    - (in|on|for) [the|my|our] [master|guest|spare] <room>
    - (upstairs|downstairs|outside|outdoors|everywhere|in (every room|all [the] rooms))
  room_qualifiers: ["<room>"]                # free text may hold these: "tidy the kitchen"
  unit_qualifiers:
    - (fahrenheit|celsius|centigrade|kelvin|degrees|percent|decibels|hour|week|month|year)
    - "{number} (second|minute|hour|day|week|month|year)[s]"
  direction_qualifiers: ["(by|to) {number}", ago, "than (the|my|our)"]
  number_qualifiers: ["{2..9999:count}", "{ordinal}"]
  place_openers: [in, "[on|from] (my|our)"]  # before a place or a thing that no list has: "in Paris", "on my calendar"
  owner_openers: [of (the|my|our)]  # before what a question is about: "the temperature of the pool"
  name_openers: [called, named, titled, labelled, labeled, saying, that says, song, track, album]  # what follows is a name
  clause_openers: [to, that, about]          # what follows keeps its own places and negations
  cancel:
    - cancel [that|it]
    - never mind [that]
    - forget (it|that|about it)
    - stop [it|that]
    - (abort|scratch that|leave it)
    - ([be] quiet|shut up|hush)
    - (I|I have) changed my mind
  declines:                                  # a no, wherever they stand in the answer to a confirmation
    - (wait|hold (on|it)|hang on|later|maybe|oops|whoops|skip it|scrap that|nope|nah|negative|wrong)
    - (keep|leave) (it|them|that|those|the|my)
    - (on second thought[s]|by mistake|my mistake)
  acknowledgements:                          # a yes that is also what people say to any piece of news
    - (okay|alright|right|fine|sure|of course|indeed|exactly|[that] sounds (good|great))
  repeat:
    - say (that|it) (again|one more time)
    - (say|come) again
    - repeat [that|it|the question]
    - what (did you [just] say|was that|was the question)
    - pardon [me]
    - I did not (hear|catch) (that|you)
  help:
    - what can I (say|ask [you])
    - what are (my|the) (options|choices)
    - help [me]
  unsure:                                    # in place of an answer
    - "[ooh|gosh|I am afraid|to be honest] [I] [really|honestly|actually|just|still] (do not|cannot|can not|could not|couldn't|wouldn't) [really|quite|actually] (know|care|mind|remember|recall|decide|say|tell [you]) [yet|which|really|actually|at all|to be honest|sorry]"
    - "[I am afraid] [I have|I have got] [really|honestly|absolutely] (no|not a) (idea|clue|preference) [really|actually|at all|to be honest|sorry]"
    - "[I] (have not|haven't) [got] (a clue|any idea|the faintest [idea]|the foggiest [idea]|decided [yet]|thought about it)"
    - "[I am] (not [really|quite|too] (sure|certain|bothered|fussed)|unsure) [yet|really|actually|at all|to be honest|sorry]"
    - "[it|that] (does not [really] matter|makes no difference) [to me]"
    - "[I] (dunno|forget|forgot)"
    - (who knows|beats me|surprise me|no matter|pass|skip (it|that|this) [one|question])
    - you (choose|decide|pick) [one]
    - "[it is|that is] (up to you|your (choice|call))"
    - (whatever|whichever|wherever|whenever|anything|anywhere|any [one|time]|either [one]) [you (like|want|think|prefer)|is fine|will do|works]
    - "[use|take] the (default|usual)"
  correction:                                # before a corrected value
    - no [wait|sorry] [I said|I meant|I mean|make (it|that)]
    - (actually|sorry|wait) [I said|I meant|I mean|make (it|that)]
    - I (said|meant|mean)
    - make (it|that)
    - change (it|that) to
    - (only|just) (the|in|on)
    - "[let us] (try|go with)"
    - I would (prefer|rather have)
    - (oops|whoops|woops|oh no|uh oh|nope|nah|no no|my (mistake|bad|fault)|[or] rather|hang on|hold on|correction|wrong [one|room|list|day|time|number|thing|item|device])
    - (on second thought[s]|come to think of it|(I|I have) changed my mind|better [make (it|that)]|that is (wrong|not right))
    - "[that is] too (much|long|short|loud|quiet|low|high|early|late|bright|dark|hot|cold)"
  restatements:                              # a correction after which even free text is the new value
    - I [only|really|actually] (said|meant|mean|wanted|asked for) [to say]
    - "[better] (make (it|that)|change (it|that) to|switch (it|that) to|(it|that) ((should|was (meant|supposed) to) (be|have been)|should've been))"
    - ((shift|move|put|set|swap|reschedule) (it|that) (to|at|on|for)|have it [repeat])
    - (that|it) (was (meant|supposed to be) for|(goes|belongs|should go) (on|in))
    - (call|name) (it|that)
    - (instead|in its place|is what I (meant|said|wanted))
  prohibitions: []    # a negation and its verb, where that negation also opens a correction: Spanish "no apagues"
  denials: [not, instead of, rather than]    # before the words that were wrong
  instead: [instead, actually, rather, sorry, "*", "(would be|is) better"]   # after a corrected value
  undo:
    - (undo|revert|reverse) [all [of]] [that|it|this|them|those|everything|(the|my|that) last (one|thing|command|action|change) [you did]|what (you|I) [just] (did|said) [before]]
    - (cancel|scratch|scrap|strike|delete|erase|nix|ignore|disregard|belay|rewind|roll back) [all] (that [one|last one]|(the|my) last (thing|command|action|request|change)|what I [just] said)
    - (cancel|scrap|scratch) it
    - (take|put|change|set|switch|turn|bring|roll) (that|it|them|those|everything|things) [all] back [[to] (how|as|the way|what|where|like) (it was|they were) [before]]
    - "[go] back to ((how|what|the way|where) (it was|they were|you were) [before]|the (previous|last|old|original) (setting|level|one))"
    - put (that|it|them) back on [the list]
    - (restore|reinstate) (that|it|them)
    - I take (that|it) back
    - I did not (mean|want) (that|it|to [do (that|it)|say that])
  undo_verbs: [undo, revert]                 # what follows names the action
  cancel_it: ["(cancel|scrap|scratch|stop) it"]   # an undo, unless the thing last spoken of can be cancelled
  regrets:                                   # an undo, if it comes just after an action
    - (never mind [that]|nvm|forget (it|that|about (it|that)|I (said|asked) [that|it|anything])|abort)
    - "[I|I have] changed my mind"
    - (do not|no need to) [bother|do (that|it)|worry about it]
    - (no need|not (that|anymore|any more|after all)|on second thought[s] [no]|leave (it|them) [(as|like|how) (it was|they were)]|false alarm)
    - (that|it) was (a mistake|an accident|by (mistake|accident)|wrong)
    - I (do not|no longer) (need|want) (that|it|one) [anymore|any more|after all]
    - "[I] did not (mean|want|ask for|ask you) (that|it|to)"
    - (I|we) (still (need|want|needed)|(was|were) (using|watching|listening to)) (that|it|those|them)
  ellipsis:                                  # before a value that is wanted as well
    - "and [also|then|now]"
    - "[and] (what|how) about"
    - (another [one]|one more [thing])
    - (also|or|now|then|plus|next|likewise|ditto [for]|do not forget)
    - "[and] [do] [the] same [thing|again] [goes] (for|with|in|on|but)"
    - "[and] (another [one]|one more|a second [one]|one|once more|again) (for|at|in)"
    - "[and] do (that|it) (for|to|with|in)"
    - "[and] [at] [the] same time"
    - (start|set|add|make|I need|we need) (another [one]|one [more]|a second one) (for|at|in)
  as_well: [too, as well, also, more, while you are at it, "[the] same [thing]", next, and all]   # after one
  padding:                                   # adds nothing to a fragment
    - (oh|ooh|eh|ugh|lol|haha|yikes|whoa|woah|wow|gosh|argh|shoot|darn|damn|blimey|crikey|right|great|good|cool|nice|perfect|lovely|yes|yeah)
    - (but|only|just|maybe|perhaps|still|then|again|after all|for good measure|to be safe|I (think|guess|suppose|reckon)|really|be a (dear|love|pal) and)
    - "[let us] (try|do [it]|say|go [with|for]|use|make it)"
    - (can|could) (I|we) (have|get)
    - (while you are there|[for] a (sec|second|moment)|you can|love|dear|mate|pal|goodness|thanks|for now|definitely)
    - than (that|before)
    - (will do|should do [it]|is (fine|enough|good|plenty)|would be (good|nice|great|fine))
  value_links: [to, by, for, in, at, "on"]   # between a request and a value that is added to it
  again:                                     # the last request, once more
    - "[and] [do (it|that)|[do] the same [thing]|go|try] again"
    - "[and] another [one|go]"
    - "[and] one more"
    - do (it|that) (once more|one more time)
  more:                                      # the same, if that request was for a step
    - "[and] [[just] [a] [little|tiny|wee] bit|[a] little|even|some|slightly|a (touch|tad|smidge|notch)|much|a lot] (more|further) [still|than that]"
    - (keep going|another (notch|step)|not enough|once more)
  gradual: [up, down, dim, brighten, brighter, dimmer, darker, louder, quieter, softer, warmer, cooler, colder,
    faster, slower, higher, lower, raise, increase, decrease, reduce, more, less, longer, shorter, too]
  pronouns: [it, them, "(that|this) [one|thing]", those, these, its, him, her, he, she]
  others: [the other]                        # before a noun, or a word that stands for one
  both: ["both [of (them|those|these)]", them both, (the two|all) of them, them all]
  there: ["[in|over] there", in (that|the same) room]               # the place that was last spoken of
  stand_ins: [one, ones]                     # for a noun of the last request: "the pasta one"
  subjects: [I, we, she, he, they, I'm, I've, I'd, I'll, we're, we've, we'll, she's, he's, they're, it's, that's, there's, because, forget, never mind]
  wrong_way: ["[that is] [the] (wrong|other) (way|direction) [round|around]", "[do] the opposite", the reverse]
  demonstratives: [that, this]
  bare_verbs: [resume, continue, unpause, pause, carry on, keep going, play, mute, unmute, louder, quieter]   # said of what was last spoken of
  articles: [the, a, an, my, our, some]
  answer_openers:                            # before an answer
    - (it is|that is|(it|that) would be)
    - (I would like|I want|I will (have|take))
    - make (it|that)
    - let us (say|do|go with)
    - (how about|I think|I said)
  answer_links: [a, an, the, and, in, with, for, at, "on", to, one]  # among an answer's values
  choose: ["[the] {ordinal:position} [one|option]", "[number|option] {number:position}"]
  last: ["[the] last [one|option]", the latter]

# A list is passed as a list: `any_of` and `all_of` join one.
replies:
  not_understood: Sorry, I did not catch that.
  cancelled: Cancelled.
  declined: Okay, I won't.
  step_not_understood: "I did not understand this step: {{ command }}."
  gave_up: Let's leave that for now.
  failed: Sorry, that did not work.
  cannot_hear: Sorry, I cannot listen in that language until its speech model is installed.
  store_damaged: I cannot read what I have stored, such as alarms and lists, because the file is damaged.
  store_newer: I cannot read what I have stored, such as alarms and lists, because a newer release wrote it.
  store_locked: I cannot read or save alarms and lists just now, because another program has locked them.
  store_unavailable: I cannot read what I have stored, such as alarms and lists. The disk may be full or faulty.
  store_recovered: My stored data was damaged, so I went back to the last good copy. The latest changes to alarms and lists may be missing.
  changed_meanwhile: That was changed from elsewhere just now, so I did not save it. Please ask again.
  not_saved: Sorry, I could not save that. The disk may be full or damaged.
  no_answer: Sorry, the server for general questions did not answer.
  late_answer: Sorry, the server for general questions is taking too long.
  broken_answer: Sorry, the rest of the answer did not arrive.
  from_room: "From {{ room }}:"
  from_elsewhere: "From another room:"
  nothing_to_repeat: I have not said anything yet.
  which_belief: "Which {{ belief }}?"
  which_plan: "Would you like to {{ choices | any_of }}?"
  which_app: "Do you mean {{ choices | any_of }}?"
  which_value: "Do you mean {{ choices | any_of }}?"
  confirm_heard: "Did you say: {{ heard }}?"
  confirm_meant: "Did you mean: {{ sentence }}?"
  confirm_text: I can only take "{{ words }}" as part of the words "{{ text }}". Is that what you mean?
  cannot_do: Sorry, I cannot do that.
  cannot_help: "Sorry, I cannot help with {{ subject }}."
  cannot_but: "Sorry, I cannot do that, but I can {{ name }}."
  cannot_qualify: Sorry, I cannot do that with "{{ words }}".
  confirm_plan: "Shall I {{ name }}?"
  confirm: Are you sure?
  yes_or_no: Please say yes or no.
  undone: "I have undone: {{ request }}."
  nothing_to_undo: There is nothing to undo.
  cannot_undo: "Sorry, I cannot undo: {{ request }}."
  confirm_undo: "Shall I undo: {{ request }}?"
  confirm_opening: "That would unlock or open something. Shall I undo: {{ request }}?"
  still_working: Sorry, I am still working on your last request.
  cannot_take_back: I cannot take back what I just did.
  not_taken_back: Sorry, I could not put things back as they were.
  left_as_it_was: I have left things as they were.
  left_shut: What I had shut stays shut.
  help: "You can say: {{ sentences | any_of }}."
  cards: "{{ titles | all_of }}."
  more_cards: "{{ titles | join(', ') }}, and {{ more }} more."
  quick_replies: "You can say {{ titles | any_of }}."
  link: That is a link, which I cannot open here.
