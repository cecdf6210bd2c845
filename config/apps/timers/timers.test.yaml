a timer rings on time, until it is stopped:
  - {user: set a timer for ten minutes, beliefs: {duration: 600}, say: "Timer set for 10 minutes."}
  - {wait: 599, say: ""}
  - {wait: 1, say: Time's up. The timer for 10 minutes is done., contexts: [ringing]}
  - {user: stop, plan: silence, say: "", contexts: []}

the length is asked for:
  - {user: start a timer, outcome: asked, say: "For how long?"}
  - {user: half an hour, beliefs: {duration: 1800}, outcome: done}
  - {user: timer for 3 hours and a half, beliefs: {duration: 12600}}
  - {user: set a timer for zero seconds, mentions: [from one second]}

named timers run side by side:
  - {user: set a pasta timer for 9 minutes, say: "Pasta timer set for 9 minutes."}
  - {user: set a 20 minute timer called gnocchi, beliefs: {label: gnocchi, duration: 1200}}
  - {wait: 60}
  - {user: how long is left on the pasta timer, say: "8 minutes left on the timer for pasta."}
  - {user: what timers do I have, mentions: [8 minutes left, 19 minutes left, gnocchi]}
  - {user: cancel the Gnocchi timer, say: "Timer cancelled: gnocchi."}
  - {user: cancel the rice timer, say: There is no such timer.}
  - {wait: 480, mentions: [pasta]}
  - {wait: 3600, say: ""}

two timers in one breath, and a name that is in doubt:
  - {user: set a timer for 5 minutes and another for 10 minutes, say: "Timer set for 5 minutes. Timer set for 10 minutes."}
  - {user: set a timer for the big roast turkey for 3 hours, outcome: asked, question: confirm}
  - {user: "yes", say: "Big roast turkey timer set for 3 hours."}

it asks which of several is meant:
  - {user: set a timer for 5 minutes}
  - {user: set a tea timer for 3 minutes}
  - {user: cancel timer, outcome: asked, say: "Which timer, tea or 5 minutes?"}
  - {user: the five minute one, say: "Timer cancelled: 5 minutes."}
  - {user: cancel timer, say: "Timer cancelled: tea."}
  - {user: cancel timer, say: There are no timers.}

two timers of one length are told apart by order:
  - {user: set a timer for 5 minutes}
  - {wait: 60}
  - {user: set a timer for 5 minutes}
  - {user: cancel 5 minute timer, outcome: asked}
  - {user: the second one, outcome: done}
  - {user: how long is left, say: "4 minutes left on the timer for 5 minutes."}

cancelling all includes the paused:
  - {user: set a timer for 5 minutes}
  - {user: pause timer}
  - {user: set a timer for 6 minutes}
  - {user: cancel all timers, say: All timers cancelled.}
  - {user: resume the timer, say: No timer is paused.}
  - {wait: 600, say: ""}

a paused timer waits, even through a restart:
  - {user: set a timer for 5 minutes}
  - {wait: 60}
  - {user: pause timer, say: "Timer paused with 4 minutes left."}
  - {user: pause timer, say: It's already paused.}
  - {restart: 3600, say: ""}
  - {user: add a minute to the timer, say: "Done, 5 minutes left."}
  - {user: how long is left, mentions: [paused]}
  - {user: resume the timer, say: "Timer resumed with 5 minutes left."}
  - {wait: 299, say: ""}
  - {wait: 1, mentions: [Time's up]}

all can be paused and resumed:
  - {user: set a timer for 5 minutes}
  - {user: set an egg timer for 6 minutes}
  - {user: pause all timers, say: All timers paused.}
  - {wait: 600, say: ""}
  - {user: resume all timers, mentions: [5 minutes left, 6 minutes left]}
  - {wait: 360, mentions: [5 minutes, egg]}

time is added and taken:
  - {user: set a timer for 5 minutes}
  - {user: set a tea timer for 3 minutes}
  - {user: add two minutes, outcome: asked}
  - {user: tea, say: "Done, 5 minutes left."}
  - {user: take 4 minutes off the tea timer, say: "Done, 1 minute left."}
  - {user: take 4 minutes off the tea timer, say: "Sorry, it has only 1 minute left."}
  - {user: restart the tea timer, say: "Done, 3 minutes left."}

a slip is corrected:
  - {user: set a timer for 50 minutes}
  - {user: "no, 15 minutes", say: "Timer set for 15 minutes."}
  - {user: cancel that, say: "I have undone: set a timer for 15 minutes."}
  - {user: how long is left, say: There are no timers.}

stopping the bell leaves the other timers alone:
  - {user: set a rice timer for 1 minute}
  - {user: set a timer for 10 minutes}
  - {wait: 60, contexts: [ringing]}
  - {user: stop the timer, plan: silence}
  - {user: how long is left, mentions: [9 minutes left]}

a ringing timer is given more time:
  - {user: set a rice timer for 1 minute}
  - {wait: 60}
  - {user: add two minutes, say: "Rice timer set for 2 minutes."}

after a restart it rings on time, or is announced as missed:
  - {now: "2027-01-02T08:00"}
  - {user: set a timer for 10 minutes}
  - {user: set a cake timer for 30 minutes}
  - {restart: 1200, say: "You missed a timer. The one for 10 minutes ended today at 8:10 AM.", contexts: [ringing]}
  - {wait: 600, mentions: [Time's up, cake]}
  - {user: stop}
  - {user: set a timer for 10 minutes}
  - {restart: 3600, mentions: [You missed a timer], contexts: []}

a jump of the clock does not end a timer:
  - {now: "2027-01-02T08:00"}
  - {user: set a timer for 10 minutes}
  - {now: "2027-01-05T19:00", say: ""}
  - {wait: 600, mentions: [Time's up]}

switching something off later is no timer:
  - {user: turn off the lights in half an hour}
  - {user: how long is left, say: There are no timers.}
  - {user: tell me in ten minutes, say: Timer set for 10 minutes.}
  - {user: turn off the oven in ten minutes, outcome: asked}

a name is matched loosely:
  - {user: set a carrots timer for ten minutes}
  - {user: set a roast potatoes timer for fifty minutes}
  - {user: how long have the potatoes got, say: 50 minutes left on the timer for roast potatoes.}
  - {user: add five minutes to the carrots, say: "Done, 15 minutes left."}
  - {user: take a minute off the potatoes, say: "Done, 49 minutes left."}
  - {user: cancel the carrot timer, say: "Timer cancelled: carrots."}
  - {user: cancel the potato timer, say: "Cancel the roast potatoes timer?"}
  - {user: "yes", say: "Timer cancelled: roast potatoes."}

a part of a name that fits several is asked about:
  - {user: set a roast potatoes timer for fifty minutes}
  - {user: set a roast beef timer for an hour}
  - {user: pause the roast timer, say: "Which timer, roast potatoes or roast beef?"}
  - {user: the beef one, say: Timer paused with 1 hour left.}

a timer is told by its size:
  - {user: set a timer for ten minutes}
  - {user: set a timer for five minutes}
  - {user: pause the longer one, say: Timer paused with 10 minutes left.}
  - {user: cancel the shorter one, say: "Timer cancelled: 5 minutes."}
  - {user: start the timer up again, say: Timer resumed with 10 minutes left.}
