# Which words are a general question, and so may go to the server that the settings name.
#
# The patterns are regular expressions over words in lower case, with one space between them and a "," for any
# punctuation that ends a clause. <name> stands for any entry of that list under `words`, and <places> for
# the countries and cities that CLDR knows.

instructions: >-
  You answer questions for a voice assistant, and your words are read aloud. Answer in English, in one to three short
  sentences of plain text. You cannot do anything, look anything up, or see the user's home, so never say that you have.
  If you do not know, say so. Today is {date}.
example: What is the capital of France?    # what `assistant doctor` asks

words:
  be: [is, are, was, were, "isn't", "aren't"]
  auxiliary: [is, are, was, were, do, does, did, has, have, had, can, could, will, would, should, "don't", "doesn't", "can't"]
  commands: [turn, switch, put, set, open, close, shut, lock, unlock, start, stop, pause, resume, play, skip, dim, brighten, mute,
    raise, lower, arm, disarm, activate, deactivate, enable, disable, run, add, remove, delete, erase, clear, cancel, send,
    e ?mail, text, message, call, phone, ring, dial, post, tweet, share, forward, reply, order, buy, book, reserve, pay,
    transfer, schedule, remind, wake, save, note, write, print, record, make, get, bring, change, water, feed, heat,
    preheat, clean, vacuum, charge, download, install, notify, alert, let, tell, ask, take, give]
  wanting: ["i('d| would) like to know", i (want|need) to know]
  facts: [definition, meaning, description, capital, population, history, difference, origin, height, length, size, age]
  # With "the" before it, one of these is the household's own.
  belongings: [oven, stove, hob, cooker, grill, fridge, refrigerator, freezer, kettle, toaster, microwave, dishwasher, washer,
    washing, dryer, laundry, dishes, machine, maker, iron, boiler, furnace, heater, heating, radiator, thermostat, conditioner,
    conditioning, a ?c, fan, light, lamp, bulb, plug, socket, switch, door, doorbell, window, gate, lock, blind, curtain, shutter,
    sensor, camera, detector, vacuum, roomba, robot, sprinkler, pool, tub, bath, shower, toilet, sink, tap, bin, trash, rubbish,
    garbage, recycling, t ?v, telly, remote, speaker, radio, router, wi ?fi, printer, battery, charger, car, bike, key, wallet,
    mailbox, post, plant, lawn, dog, cat, puppy, baby, kid, children, boys, girls, neighbou?r, cleaner, plumber, guest, house,
    home, flat, apartment, room, kitchen, bedroom, bathroom, hall, hallway, lounge, study, office, nursery, pantry, cupboard,
    garage, shed, attic, loft, basement, cellar, garden, yard, porch, patio, driveway, volume, list, timer, alarm, song, track,
    coffee, pizza, food, dinner, milk, bill, rent, password, code, party, event, function, show, game, match, score, area, shop,
    store, restaurant, bus, flight, taxi, cab, road, street, price, rate, time, date, day, temperature, humidity]
  states: ["on", "off", open, opened, closed, shut, locked, unlocked, armed, running, working, playing, plugged in, charged,
    charging, connected, online, offline, empty, full, ready, done, finished, left, set, due, home, in, out, back, there, up,
    asleep, awake, fed, arrived?, come, coming, going, doing, leaving, free, busy, available, cancell?ed, ok, okay, call(ed)?, ring]
  # There is only one of each, so "the" does not make it the household's.
  world: [earth, sun, moon, sky, sea, ocean, world, universe, galaxy, milky way, equator, atmosphere, human, brain, heart, liver,
    internet, bible, pope, dinosaurs, romans, vikings, pyramids, titanic, nile, amazon, sahara, alps, atlantic, pacific, arctic,
    antarctic, renaissance, president, queen, king, u ?k, u ?s ?a?]

# Passed over at the start.
leads:
  - and|so|but|well|ok|okay|hey|hi|oh|um|uh|please|just|also|then|sorry|excuse me|quick question
  - (can|could|would|will) you( please)?(?= (tell me|explain|describe|define|name the))
  - (do you( happen to)? know|tell me|i (wonder|was wondering)|<wanting>)(?= (wh(o|at|ich|ere|y)|how|when <auxiliary>|when .* (was|were))\b)

# What is left must start with one of these.
asking:
  - (who|what|which|why|how|whose)('s|s)? \S+
  - (when|where)('s| <auxiliary>) \S+
  - (when|where) .* (<be>|born|died|invented|built|founded|from)$
  - (in|on|at|from|to|for|of) (what|which|how) \S+|where in the world
  # A name alone may be anybody's, so a yes-or-no question must show in its other words that it is general.
  - (<be>|does|did) (an?|the <world>|<places>) \S+
  - (are|were) \S+s \S+|<be> .* an? \S+$|is there .* (on|in) (mars|space|the <world>)$
  - (<be>|does|did) .* (than|married|dead|alive|real|true|extinct|poisonous|toxic|edible|healthy|(safe|good|bad) for|contain|cause|exist|invent)
  - (do|can) (\S+s|people|fish|sheep|an?(?<=can an?) \S+) \S+
  - define|describe|explain|(the )?(definition|meaning|history) of
  - (tell me|do you know|<wanting>)( something| more| anything)? about
  - (tell me|give me|do you know|let me know|look up|name|<wanting>) (the|a) (<facts>|\S+est)

# Or, just after an answer, with one of these.
going_on:
  - (what|how) about
  - (why|why not|how|how so|how come|when|where|who|tell me more)$

# These say nothing of the speaker, the listener or the moment, and are hidden from the patterns below.
impersonal:
  - ^(tell|give) me|^let me know|^<wanting>|^(what )?do you know|^(explain|describe)( to)? me
  - ^(how|what)( (long|much|many|often)( \S+)?| temperature)? (do|should|would) (you|i)(?! (have|need to|think|like|feel|want|owe|get to|set|about)\b)
  - (does|did|would) it take|do they speak|^how do you (say|spell) \S+( \S+){0,4}$|war i|^is there life
  - (?<=^(which|what) \S+ <be> (it|he|she|they) )(on|in)$|(?<=^how many .*)are there
  - the us|the average \S+|time zone
  - (invented|discovered|wrote|painted|of the word|word) (the )?\S+

# One of these anywhere keeps the words on the device.
never:
  # The household, or the assistant itself.
  - (i|we|you)('\S+)?|me|my|mine|myself|us|our|ours|your|yours|yourself|let's
  - (some|any|every|no)(one|body)|everything$|mum|mom|dad|grandma|grandpa|granny
  - (the|that|those)( (?!of |in )\S+){0,2} <belongings>(e?s|'s)?(?! of)
  - ^(what|which|how many|is|are)( \S+)? <belongings>e?s? (<be>|<states>)
  - ^(<be>|does|did) (there|the(?! <world>\b)|that|anything|everything|all|any)
  - ^(<be>|do|does|did|who|who's|what|what's|which|when|when's|how) (.* )?(?<!(based|live|feed|made|born|believe|located) )<states>( please)?$
  - ^(where|when|how( \S+)?)('s| <be>) the (?!<world>$)\S+$
  - ^how (full|empty|warm|hot|cold|cool|damp|humid|dry|bright|dark|loud|charged) <be> the (?!<world>\b)\S+
  - ^where('s| <be>) (?!<places>$)\S+$
  - ^(what|where|when|why) (did|does|has) \S+ (say|said|go|gone|want|get|come|leave|need|finish|arrive|put|have)
  - (is|until|till|before) (dinner|lunch|breakfast|tea|bedtime|\S+ day)$|(is|was|what's|who's) that|what's cooking|(was|been) (used|spent)$
  - (at|from) (home|work|school)|to work$|for (dinner|lunch|breakfast|tea)|upstairs|downstairs|outside|inside$|indoors|in stock
  # The present moment and place, of which a model knows nothing.
  - now|today('s)?|tonight('s)?|tomorrow('s)?|yesterday('s)?|currently|current|latest|lately|recent(ly)?|upcoming|yet|already|next|soon|later
  - this|these|here|near|nearby|nearest|close by|closest(?! (planet|star|to))|local|in town|last (night|week|weekend)|[ap] ?m|o'clock
  - (mon|tues|wednes|thurs|fri|satur|sun)day('?s)?|weekend|happening|going on|trending|playing|showing|new$|new on|what time
  - what (date|day) (is|it|will|of the week is)|day of( the)? week is|todays|noon|overnight|(is|the) \S+ time$|downtown|late in|best place|good place
  - news|headlines?|weather|forecast|rain$|raining|snowing|(going to|gonna) (rain|snow|freeze|be)|traffic|route|trains?|tickets?|stocks?|shares?|exchange|prices?|dollars?|euros?|u s d
  # What the household keeps, or has asked for.
  - e ?mails?|mails?|inbox|messages?|voicemails?|contacts?|address|(tele)?phone number|\S+'s number|tweets?|posted|facebook|twitter|social media
  - calendar|schedule[ds]?|appointments?|meetings?|events|reminders?|alarms?|timers?|lists?|playlists?|podcasts?|notifications?
  - orders?(?! of)|deliver(s|y|ed)?|take ?(out|away)|packages?|parcels?|restaurants?
  - (is|are) \S+'s (birthday|party|wedding|anniversary)|birthdays|(any|the) birthday|who('s| is) (singing|speaking|calling)
  # A command, in a question's form or behind one.
  - (and|then|also|but|so|please|,) (then |also |please )?<commands>
  - (possible|ok|okay|alright|able|way|time|chance|trouble) (to|of|if)|^(is|was) it .* to <commands>|^why not \S+
  - ^(what|how) about (\S+ing|<commands>|(a|an|some|more) )\S*
  - ^(describe|explain) .* to \S+$|^what is (needed|wanted) is
  - ^(what if|how to <commands>)

# Except just after an answer, one of these points at something in the room or in an app.
referring:
  - ^((?!and |, )\S+ )*(it|it's|they|them|he|she|him|her|that$|those)
