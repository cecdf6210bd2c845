# What matching by meaning and recognition must know of English words, because their models do not.

# Taken off a word, so that "lights" is "light". Not "ed": "I locked the door" asks for nothing.
endings: ["'s", s, e, es, ing]

# An intent that has one word of a line accounts for them all.
synonyms:
  - [turn, switch, put]
  - [start, begin, launch, initiate]
  - [stop, halt]
  - [enable, activate]
  - [disable, deactivate]
  - [close, shut]
  - [increase, raise, boost]
  - [decrease, reduce, lessen]
  - [remove, delete, erase, eliminate]
  - [make, create, prepare]
  - [change, adjust, alter, modify]
  - [choose, pick, select]
  - [buy, purchase]
  - [book, reserve]
  - [arrange, organize, organise]
  - [show, display]
  - [tell, inform]
  - [give, provide, bring, fetch, get, getting]
  - [set, setting]
  - [go, goes, going]
  - [want, wish, like, love, need, require, fancy]
  - [help, assist, assistance]
  - [calculate, compute]
  - [current, currently, present]
  - [kind, sort, type, category, categories, variety, range]
  - [thing, stuff]
  - [answer, response, reply, replies]
  - [do, perform, execute, conduct]
  - [random, randomly]
  - [after, following]
  - [cold, chilly, freezing]
  - [hot, boiling]
  - [is, are, am, was, were, "it's", "that's", "there's", "i'm", "we're", "they're", "you're"]
  - [have, has, had, got, "i've", "we've"]
  - [will, "i'll", "we'll"]

# The same, for things. These also tell one request from another, which the words above do not.
names:
  - [television, tv, telly]
  - [light, lamp]
  - [film, movie]
  - [reminder, notification]
  - [song, track, tune]
  - [photo, picture, photograph]
  - [fridge, refrigerator]

# A request on one side of a line is never taken for an intent on the other.
opposites:
  - - ["on", start, enable, resume, play, set, make, add, book, order, join]
    - ["off", stop, disable, pause, cancel, remove, end, kill, clear, leave, quit]
  - - [up, increase, louder, higher, more, brighter, brighten, warmer, hotter, faster, longer, bigger]
    - [down, decrease, lower, quieter, softer, less, darker, dim, dimmer, colder, cooler, slower, shorter, smaller]
  - [[open], [close]]
  - [[lock], [unlock]]
  - [[arm], [disarm]]
  - [[mute], [unmute]]
  - [[connect], [disconnect]]
  - [[buy], [sell]]
  - [[next, forward], [previous, backward]]
  - [[bright], [dark]]
  - [[hot], [cold]]
  - [[loud, high], [quiet, low]]

# The exact pairs among those, and two more. Speech is rejected if its transcript has one word of a pair and the
# sentence has the other. The lines above are too wide for that: "add" is easily misheard as "end".
antonyms: [["on", "off"], [up, down], [open, close], [open, shut], [start, stop], [more, less], [add, remove],
  [enable, disable], [arm, disarm], [increase, decrease], [raise, lower], [higher, lower], [activate, deactivate],
  [connect, disconnect], [louder, quieter], [warmer, cooler], [next, previous], ["yes", "no"], [left, right],
  [dim, brighten], [brighter, dimmer], [faster, slower]]
# These make an antonym of any word.
negative_prefixes: [un]

# Verbs that go without saying: "a tea, please".
implied: [make, give, want, set, turn, tell, show, order]

# They make a sentence a statement: "the light is on" does not ask for the light.
statements: [is, have, did, will]
# So do these, at its start.
subjects: [i, we]
# These open a question only before a person.
imperatives: [have, do]
persons: [i, we, you, they]
# So do these, and before a pronoun too.
modals: [should, shall, must, might, am, will]

# They pick among things or leave something open, so no command is run without them.
selectors: [all, every, each, both, only, other, another, first, last, next, previous, earliest, latest, recent, old,
  half, or, if, maybe, again, earlier, same, rest]

# They stand for something, which must be known before anything is done.
pronouns: [it, them, one, ones, those, these, they]
# These stand for several, which a name with none of those endings is not.
plurals: [them, those, these]
plural_endings: [s]
# A clause that follows one is no statement: "the alarms that are set". At the end, it is a pronoun.
relatives: [that, this, which]

# A remark may be added to a request. After a pause it starts with one of these,
remark_starts: [i, "i'm", "i've", "i'd", we, "we're", "we've", it, "it's", he, "he's", she, "she's", they, "they're", that,
  "that's", there, "there's", this, the, my, our, everyone, "everyone's", somebody, "somebody's", someone, "someone's",
  because, since, as, so]
# and without a pause, with one of these.
remark_openers: [because, "it's", it is, "i'm", i am, "we're", we are, "i can't", i cannot, so i, so we]
# Verbs that hang on to their subject: "the baby's asleep".
clitics: ["'s"]
# With one of these it may change what a command asks for,
wishes: [want, prefer, keep, leave, should, must, make, "on", "off"]
# and with one of these, whatever was said.
reservations: [but, mean, meant, say, said, joking, kidding, rather, only, instead, wrong, changed, wait, unsure, wonder]
# The only negations that it may have: "I can't see".
inabilities: [cannot, can't, cant]

# For "I cannot help with ...", by the start of the name of a learnt kind of request.
subjects_of_requests:
  email: email
  news: the news
  transport_taxi: taxis
  transport: travel
  social: social media
  takeaway: ordering food
  cooking: recipes
  recommendation: finding places or things to do
  qa_stock: share prices
  qa_currency: exchange rates
  qa: general knowledge
  play_game: games
  play_podcasts: podcasts
  play_audiobook: audiobooks
  general_joke: jokes
  calendar: the calendar
  weather: the weather
  iot: that device

# Words that name one of those. If the kind agrees and no app has the word, it is refused even as free text.
subject_words:
  email: [email, emails, mail, gmail, inbox, contact, contacts]
  social: [facebook, twitter, tweet, instagram]
  takeaway: [order, takeaway, takeout]
  news: [news, headlines]

# Templates for how a description may open, before its gist.
narrators:
  - "[when|if] [the] (user|customer|caller|guest|person|speaker|client|they)"
  - "(ask[s]|say[s]|want[s] to know|would like to know) [about|for|that|if|whether]"
# And for a description of the user giving a value: "... clearly stated their name".
givings:
  - "[has] [clearly] (state[s]|stated|say[s]|said|give[s]|gave|given|provide[s]|provided|(tell[s]|told) [us|the bot]|share[s]|shared) (their|a|an|the)"
# Ways of giving a value of such a name.
values:
  name: [my name is Alex, I am Sam, it is Chris, call me Jo]
  age: [I am thirty years old, I am 45, twenty seven]
  address: [I live at 12 High Street, it is 5 Park Road]
# A description tells of the user and the assistant; the user says "I" and "you". Longest first.
voices: {the assistant: you, the bot: you, itself: yourself, its: your, their: my, themselves: myself, they: I, them: me}
addressees: [you, your, yourself]
# Ways of saying what a description with such a word reports.
reports:
  itself: [who are you, what are you, tell me about yourself, are you a robot, who made you, what is your name,
    why do you ask, why are you asking me this, why do you need to know that, what will you do with my information]
  mistakes: [that is wrong, you got it wrong]
  confirms: [that is all correct, looks good]
  refuses: [I refuse, I would rather not say, I do not want to tell you, that is none of your business]
  no more: [that is all, nothing else]
# A description with one of these is what a plain yes, or no, means.
agreements: ["yes", agree, accept, confirm, approve, consent, want, correct, right, interested, happy]
refusals: [refuse, decline, reject, disagree, deny, denies, cancel, wrong, incorrect, mistake]
