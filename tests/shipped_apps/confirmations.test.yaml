a yes acts on what the question named, whatever came between:
  - {user: add milk to the shopping list}
  - {user: add call the bank to my to do list}
  - {user: clear the shopping list, question: confirm}
  - {user: what's on my to-do list, mentions: [call the bank, Clear your shopping list]}
  - {user: "yes", mentions: [shopping list]}
  - {user: what's on my to-do list, mentions: [call the bank]}
  - {user: what's on my shopping list, mentions: [empty]}

all alarms are cancelled, and not the reminders that were listed meanwhile:
  - {user: set an alarm for 7 am}
  - {user: remind me at 9 pm to lock up}
  - {user: cancel all alarms, question: confirm}
  - {user: list my reminders, question: confirm}
  - {user: "yes"}
  - {user: list my reminders, mentions: [lock up]}
  - {user: list my alarms, mentions: [no alarms]}

a choice is among the things that were offered:
  - {user: set an alarm for 7 am}
  - {user: set an alarm for 8 am}
  - {user: remind me at 9 pm to lock up}
  - {user: cancel my alarm, question: belief}
  - {user: list my reminders, question: belief}
  - {user: the first one}
  - {user: list my reminders, mentions: [lock up]}

any kind of no closes the question:
  - {user: add milk to the shopping list}
  - &ask {user: clear the shopping list, question: confirm}
  - {user: no wait, outcome: cancelled}
  - *ask
  - {user: "no, leave it", outcome: cancelled}
  - *ask
  - {user: "hang on, keep them", outcome: cancelled}
  - *ask
  - {user: yes no don't, outcome: cancelled}
  - *ask
  - {user: "no, what time is it", app: clock, outcome: done}
  - {user: okay, ran: []}
  - {user: what's on my shopping list, mentions: [milk]}

what a reminder is of may read like a command:
  - {user: set a reminder, question: belief}
  - {user: what time is it, app: clock, question: belief}
  - {user: buy milk, app: alarms, mentions: ["When?"]}
  - {user: at 9 pm, mentions: [buy milk]}
  - {user: "no, 8", mentions: [8 PM, buy milk]}
  - {user: "no", guessed: true}
  - {user: "yes", mentions: [undone]}
  - {user: list my reminders, mentions: [no reminders]}
  - {user: what's on my shopping list, mentions: [empty]}

a question returns after the bell that interrupted it:
  - {user: add milk to the shopping list}
  - {user: set a timer for 20 seconds}
  - {user: clear the shopping list}
  - {wait: 20, mentions: [Time's up, Clear your shopping list]}
  - {user: okay, plan: silence, question: confirm}
  - {user: "yes", mentions: [Cleared]}
