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
