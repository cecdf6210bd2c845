the time and the date:
  - {now: "2027-01-02T08:05"}
  - {user: what time is it, plan: time, say: "It's 8:05 AM."}
  - {user: "Could you tell me the time, please?", plan: time}
  - {user: what time will it be in 17 hours, say: "It will be 1:05 AM tomorrow."}
  - {user: what's the date, plan: date, say: "It's Saturday, January 2nd, 2027."}
  - {user: what day is it today, mentions: [Saturday]}

other days:
  - {now: "2027-01-02T08:05"}
  - {user: what's tomorrow's date, beliefs: {date: "2027-01-03"}, mentions: [will be Sunday]}
  - {user: what day will it be in 400 days, mentions: ["February 6th, 2028"]}
  - {user: what day was it yesterday, mentions: [was Friday]}
  - {user: what's the date, mentions: [January 2nd]}
  - {user: how many days until Christmas, say: 357 days until December 25th.}

other places:
  - {now: "2027-01-02T12:00:00+00:00"}
  - {user: what time is it in Tokyo, plan: time_elsewhere, mentions: ["In Tokyo, it's 9 PM"]}
  - {user: what's the time in Nepal right now, mentions: [Nepal, "5:45 PM"]}
  - {user: what time is it in Reykjavík, mentions: [12 PM]}
  - {user: what time is it in the Pacific time zone, mentions: [Pacific time, 4 AM]}
  - {user: what time is it in Russia, mentions: [Moscow, 3 PM]}
  - {user: what's the date in Auckland, mentions: ["Sunday, January 3rd"]}

a region outweighs a town of the same name:
  - {now: "2027-01-02T12:00:00+00:00"}
  - {user: "what time is it in Paris, Texas", mentions: [most of Texas, 6 AM]}
  - {user: "what time is it in El Paso, Texas", mentions: [El Paso, 5 AM]}
  - {user: "what time is it in Paris, France", mentions: [Paris, 1 PM]}

a place that is not known never gets the time here:
  - {user: what time is it in Narnia, outcome: failed, say: "Sorry, I don't know the time in Narnia."}
  - {user: what time is it in New South Narnia, outcome: failed}

a while ago:
  - {now: "2027-01-04T18:00"}
  - {user: what time was it 3 hours ago, say: It was 3 PM.}
  - {user: what was the time twenty hours ago, say: It was 10 PM yesterday.}

days are counted:
  - {now: "2027-01-02T08:00"}
  - {user: how many weeks until Easter, say: 12 weeks and 1 day until March 28th.}
  - {user: what day of the week is that, say: "That will be Sunday, March 28th, 2027."}
  - {user: how many days between March 3rd and April 10th, say: 38 days.}
  - {user: how many days from December 20th to January 5th, say: 16 days.}
  - {user: what is March 3rd plus 10 days, say: "That will be Saturday, March 13th, 2027."}
  - {user: how many days are in February, say: 28 days.}
  - {user: is this a leap year, say: 2027 is not a leap year. The next is 2028.}
  - {user: what week is it, say: It's week 53.}
  - {user: is April 15th a weekend, say: April 15th is a Thursday.}

here is a place:
  - {now: "2027-01-02T08:00"}
  - {user: what time is it in Lima}
  - {user: and here, mentions: [8 AM]}

the rest of the year, and whether a date is on a weekday:
  - {now: "2027-01-02T08:00"}
  - {user: how many days are left in this month, mentions: [29 days]}
  - {user: is the eighteenth a Sunday, mentions: [Monday]}
