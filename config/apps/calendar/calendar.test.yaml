the events of a day or a week are read:
  - {now: "2027-01-02T08:00"}
  - {user: what's on my calendar today, say: 1 event today. Lunch with Ann at 12:30 PM.}
  - {user: what about tomorrow, say: "1 event tomorrow. Ann's birthday, all day."}
  - {user: am I free on Monday, say: Nothing is on the calendar on Monday.}
  - {user: what do I have on Tuesday morning, say: Nothing is on the calendar on Tuesday in the morning.}
  - {user: what's on next week, say: "2 events next week. Dentist on Tuesday at 3 PM. Recycling collection on Thursday, all day."}
  - {user: what's on the bins calendar next week, mentions: [1 event]}

an event is found:
  - {now: "2027-01-02T08:00"}
  - {user: what's my next appointment, say: Lunch with Ann is today at 12:30 PM.}
  - {user: when is my dentist appointment, say: Dentist is on Tuesday at 3 PM.}
  - {user: when is Ann's birthday, say: Ann's birthday is tomorrow.}
  - {user: when is my haircut, say: I can't find haircut on the calendar for the next year.}

an event is added, corrected and taken back:
  - {now: "2027-01-02T08:00"}
  - {user: add piano tuner to my calendar on Monday at 3, say: "Added to Family: Piano tuner, on Monday at 3 PM."}
  - {user: "no, at four", say: "Added to Family: Piano tuner, on Monday at 4 PM."}
  - {user: what's on Monday, say: 1 event on Monday. Piano tuner at 4 PM.}
  - {user: undo that}
  - {user: what's on Monday, say: Nothing is on the calendar on Monday.}

what is missing is asked for:
  - {now: "2027-01-02T08:00"}
  - {user: create an event, say: "What is the event called?"}
  - {user: school fair, say: "On which day?"}
  - {user: March 3rd, say: "Added to Family: School fair, on March 3rd."}
  - {user: put school fair on the calendar for March 3rd, mentions: [already has it]}
  - {user: add paper to the bins calendar tomorrow, say: "Sorry, that calendar takes no new events."}

an occasion is named by all that was said of it, and a repetition is not dropped:
  - {user: add a team lunch with Ann tomorrow at 8 pm, mentions: [Team lunch with Ann, 8 PM]}
  - {user: add a meeting with Bob every Friday at 5, outcome: asked, mentions: [every Friday], services: []}
