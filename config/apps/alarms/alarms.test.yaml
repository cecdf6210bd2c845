an alarm rings, snoozes and stops:
  - {now: "2027-01-02T22:00"}
  - {user: set an alarm for 7 am, beliefs: {time: "07:00"}, say: "Alarm set for 7 AM tomorrow."}
  - {wait: 32399, say: ""}
  - {wait: 1, say: Your alarm. It's 7 AM., contexts: [ringing]}
  - {user: snooze, say: "Snoozing for 9 minutes.", contexts: []}
  - {wait: 540, mentions: ["7:09 AM"]}
  - {user: turn it off, plan: silence}
  - {user: what alarms do I have, say: You have no alarms.}

the half of the day is what people mean:
  - {now: "2027-01-02T08:00"}
  - {user: set an alarm for 9 o'clock tonight, beliefs: {time: "21:00"}, mentions: [today]}
  - {user: set an alarm for ten thirty, mentions: ["10:30 AM today"]}
  - {user: wake me at seven, mentions: [7 AM tomorrow]}
  - {user: set my alarm for six tomorrow, beliefs: {time: "06:00"}, mentions: [6 AM tomorrow]}
  - {user: set an alarm for five tomorrow afternoon, mentions: [5 PM tomorrow]}
  - {user: remind me on Monday at five to water the plants, mentions: [5 PM on Monday]}
  - {user: set alarms for one and two in the morning, mentions: [1 AM tomorrow, 2 AM tomorrow]}
  - {user: set an alarm for 8 am Monday and one for 9 am Tuesday, mentions: [8 AM on Monday, 9 AM on Tuesday]}
  - {user: set an alarm for 6 am today, say: "Sorry, that time has passed."}

after midnight, tomorrow morning is the coming one:
  - {now: "2027-01-03T00:30"}
  - {user: wake me tomorrow at seven, mentions: [7 AM today]}

the time is asked for:
  - {now: "2027-01-02T08:00"}
  - {user: set an alarm for tomorrow, outcome: asked, say: "For what time?"}
  - {user: quarter past six, mentions: ["6:15 AM tomorrow"]}
  - {user: wake me in 20 minutes, mentions: [20 minutes from now]}
  - {user: when is my next alarm, mentions: ["8:20 AM today."]}

an alarm is corrected and moved:
  - {now: "2027-01-02T08:00"}
  - {user: set an alarm for 7 pm on Monday, say: "Alarm set for 7 PM on Monday."}
  - {user: wake me at 6 on weekdays}
  - {user: change my alarm to six thirty, outcome: asked}
  - {user: the 6 am one, say: "Alarm set for 6:30 AM on weekdays."}
  - {user: list my alarms, say: "You have 2 alarms. 6:30 AM on weekdays. 7 PM on Monday."}

a repeating alarm keeps to its days:
  - {now: "2027-01-07T12:00"}
  - {user: wake me at 6:30 on weekdays, say: "Alarm set for 6:30 AM on weekdays."}
  - {now: "2027-01-08T06:30", mentions: [Your alarm]}
  - {user: stop the alarm, plan: silence}
  - {user: stop the alarm, say: No alarm is ringing.}
  - {wait: 259199, say: ""}
  - {wait: 1, mentions: [Your alarm]}
  - {user: stop}
  - {user: skip tomorrow's alarm, say: Skipped. It rings next on Wednesday.}
  - {user: cancel my alarm, outcome: asked, question: confirm}
  - {user: "yes", say: "Alarm cancelled for 6:30 AM on weekdays."}
  - {wait: 604800, say: ""}

days are named in many ways:
  - {now: "2027-01-02T08:00"}
  - {user: set an alarm for 7 every Monday and Thursday, mentions: [7 AM every Monday and Thursday]}
  - {user: set an alarm for 7 on Monday, mentions: [7 AM on Monday]}
  - {user: set an alarm for 8 on Sundays, mentions: [8 AM every Sunday]}
  - {user: remind me every evening at 9 to lock up, mentions: [9 PM every day]}
  - {user: wake me at 5 Monday to Friday, mentions: [5 AM on weekdays]}

what fell due while off is announced once, and still repeats:
  - {now: "2027-01-02T22:00"}
  - {user: set an alarm for 7 am every day}
  - {user: remind me at 11 pm to lock up}
  - restart: 216000
    say: "You missed a reminder at 11 PM on January 2nd, 2027: lock up. You missed an alarm at 7 AM on January 3rd, 2027."
    contexts: []
  - {wait: 75600, say: Your alarm. It's 7 AM.}

an alarm that is a little late still rings:
  - {now: "2027-01-02T06:58"}
  - {user: set an alarm for 7 am}
  - {restart: 300, mentions: [missed], contexts: [ringing]}

an alarm follows a clock that jumps:
  - {now: "2027-01-02T03:00"}
  - {user: set an alarm for 7 am}
  - {now: "2027-01-02T06:59", say: ""}
  - {wait: 60, mentions: [Your alarm]}

reminders:
  - {now: "2027-01-02T08:00"}
  - {user: remind me to call Sam at the office at 3 pm, beliefs: {message: call Sam at the office, time: "15:00"}}
  - {user: remind me in ten minutes to stir the soup, mentions: [10 minutes from now]}
  - {user: set a reminder, say: "What shall I remind you of?"}
  - {user: pay the rent, say: "Pay the rent. When?"}
  - {user: tomorrow, say: "At what time?"}
  - {user: nine, say: "Reminder set for 9 AM tomorrow: pay the rent."}
  - {user: list my reminders, mentions: [3 reminders, "3 PM today: call Sam at the office."]}
  - {user: what alarms do I have, say: You have no alarms.}
  - {wait: 600, say: "Reminder: stir the soup."}
  - {user: remind me again in 5 minutes}
  - {wait: 300, say: "Reminder: stir the soup."}
  - {user: cancel the reminder about the rent, say: "Reminder cancelled for 9 AM tomorrow: pay the rent."}

it asks which of several is meant, and before cancelling all:
  - {now: "2027-01-02T08:00"}
  - {user: set an alarm for 6 am and another for 7 am}
  - {user: set an alarm for 8 pm}
  - {user: set an alarm for 5 pm}
  - {user: remind me at 9 pm to lock up}
  - {user: cancel my alarm, say: "Which alarm, 5 PM, 8 PM, 6 AM, or 7 AM?"}
  - {user: the seven o'clock one, say: "Alarm cancelled for 7 AM tomorrow."}
  - {user: cancel the 8 am alarm, say: You have no such alarm.}
  - {user: cancel the 8 pm alarm, mentions: [cancelled]}
  - {user: cancel all alarms, say: "Cancel all 2 alarms?"}
  - {user: "no", outcome: cancelled}
  - {user: cancel all alarms}
  - {user: "yes", say: All alarms cancelled.}
  - {user: list my reminders, mentions: [lock up]}

a misheard reminder is read back and corrected:
  - {now: "2027-01-04T18:00"}
  - {user: remind me to give Lee his antibiotics, say: "Give Lee his antibiotics. When?"}
  - {user: no I said give Leo his antibiotics, say: "Give Leo his antibiotics. When?"}
  - {user: at eight, say: "Reminder set for 8 PM today: give Leo his antibiotics."}
  - {user: no I said give Leo his drops, say: "Reminder set for 8 PM today: give Leo his drops."}
  - {user: it should say give Cleo her drops}
  - {user: list my reminders, say: "8 PM today: give Cleo her drops."}

a day that is left open is asked for:
  - {now: "2027-01-04T18:00"}
  - {user: remind me to call Sam next week at three, say: "On which day?"}
  - {user: Tuesday, say: "Reminder set for 3 PM on January 12th: call Sam."}
  - {user: set an alarm this weekend at ten, say: "Saturday or Sunday?"}
  - {user: Sunday, say: "Alarm set for 10 AM on Sunday."}
  - {user: remind me next month to renew my passport}
  - {user: the tenth, say: "At what time?"}
  - {user: nine, say: "Reminder set for 9 AM on February 10th: renew my passport."}

cancelling one day of a repeating alarm leaves the others:
  - {now: "2027-01-04T18:00"}
  - {user: wake me at 6:30 on weekdays}
  - {user: cancel tomorrow's alarm, say: Skipped. It rings next on Wednesday.}
  - {user: delete the alarm on Thursday, say: It will not ring on Thursday. The other days stay.}
  - {user: no alarm next week, say: It will not ring from January 11th to January 15th. The other days stay.}
  - {user: cancel my alarm, question: confirm}
  - {user: "no", say: "Okay, I won't."}
  - {wait: 1123200, say: Your alarm. It's 6:30 AM. Your alarm. It's 6:30 AM.}
  - {wait: 86400, say: Your alarm. It's 6:30 AM.}

after an outage the first is missed and today's rings:
  - {now: "2027-01-03T12:00"}
  - {user: wake me at 6:30 every day}
  - restart: 153300
    say: You missed an alarm at 6:30 AM yesterday. Your alarm. It's 6:35 AM, so you missed it by 5 minutes.
    contexts: [ringing]

a clock that is stepped to June and back loses nothing:
  - {now: "2027-01-04T18:00"}
  - {user: wake me at seven every day}
  - {user: remind me on Friday at noon to call Sam}
  - {now: "2027-06-03T18:00", mentions: [missed an alarm, missed a reminder]}
  - {now: "2027-01-04T18:05", say: ""}
  - {user: list my reminders, say: "12 PM on Friday: call Sam."}
  - {wait: 46500, say: Your alarm. It's 7 AM.}

a named alarm says its name:
  - {now: "2027-01-04T18:00"}
  - {user: set an alarm for 7am called go to work, say: "Alarm set for 7 AM tomorrow: go to work."}
  - {wait: 46800, say: "Your alarm: go to work. It's 7 AM."}

an alarm is moved by a duration:
  - {now: "2027-01-02T08:00"}
  - {user: set an alarm for 6:30 am on weekdays}
  - {user: push it back fifteen minutes, say: Alarm set for 6:45 AM on weekdays.}
  - {user: bring my alarm forward by an hour, say: Alarm set for 5:45 AM on weekdays.}
  - {user: undo that}
  - {user: what alarms do I have, say: 6:45 AM on weekdays.}
  - {user: remind me to post the parcel on Wednesday at 11 pm}
  - {user: make it two hours later, say: "Reminder set for 1 AM on Thursday: post the parcel."}
  - {user: when is my reminder to post the parcels, say: "1 AM on Thursday: post the parcel."}

those that were just spoken of need no name:
  - {now: "2027-01-02T08:00"}
  - {user: set an alarm for 9 am}
  - {user: set an alarm for 6 am}
  - {user: set an alarm for 7 am}
  - {user: get rid of the early one, say: Alarm cancelled for 6 AM tomorrow.}
  - {user: what alarms do I have}
  - {user: delete them both, say: Alarm cancelled for 9 AM today. Alarm cancelled for 7 AM tomorrow.}

the days of a move are no rule:
  - {now: "2027-01-02T08:00"}
  - user: remind me to move the meeting from Monday to Friday at 5
    say: "Reminder set for 5 PM today: move the meeting from Monday to Friday."
  - {user: remind me to take my pills from Monday to Friday at 5, mentions: [on weekdays]}

a question about an alarm sets none:
  - {user: is my wake up alarm set for six am, say: You have no such alarm.}
  - {user: set an alarm for six am for work, mentions: [work]}
  - {user: is there an alarm tomorrow morning, mentions: [6 AM]}

all of one day's alarms are cancelled, and no others:
  - {now: "2027-01-04T18:00"}
  - {user: set an alarm for 6 am on Friday}
  - {user: set an alarm for 7 am on Friday}
  - {user: set an alarm for 8 am on Thursday}
  - {user: cancel all alarms for Friday, outcome: done, mentions: [6 AM, 7 AM]}
  - {user: what alarms do I have, say: 8 AM on Thursday.}
