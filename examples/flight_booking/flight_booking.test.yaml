search, narrow, choose a card and get a ticket:
  - {user: book a flight to Toronto for tomorrow, say: "Which city do you leave from?"}
  - user: Boston
    mentions: [From Boston to Toronto tomorrow I found 3., "Flight 318 at 17:30 in economy for 140 dollars"]
    states: [booking.search]
  - {user: only economy, mentions: [in economy I found 2.]}
  - user: under 150 dollars
    mentions: [for at most 150 dollars I found 1.]
    cards:
      - title: Flight 318 at 17:30 in economy for 140 dollars
        buttons: [{title: Choose, postback: take flight 318 in economy}]
  - {user: any price, mentions: [I found 2.]}
  - {user: the second one, mentions: ["Flight 204 tomorrow at 8", "in economy costs 180 dollars. Shall I book it?"]}
  - {user: yes book it, mentions: [Flight 204 is booked.], states: []}
  - {user: show my tickets, mentions: [You have 1 ticket., Flight 204 to Toronto]}

everything is asked for in turn:
  - {user: book me a flight, say: "From where to where?"}
  - {user: from Toronto to New York, say: "On which day?"}
  - {user: tomorrow, mentions: [I found 3.]}
  - {user: take flight seventy nine, states: [booking.offer]}
  - {user: no thanks, states: [booking.search]}
  - {user: show my tickets, mentions: [You have no tickets.]}

declining an offer returns to all the flights that were found:
  - {user: find a flight from Boston to Toronto tomorrow}
  - {user: the first one, quick_replies: [{title: Book it}, {title: No thanks}]}
  - {user: no thanks, mentions: [I found 3.]}
  - {user: the third one, mentions: [Flight 204 tomorrow, in business costs 420 dollars]}
  - {user: take flight 318, mentions: [Flight 318 tomorrow, in economy costs 140 dollars]}

a flight that was not found cannot be chosen:
  - {user: find a flight from Boston to Toronto tomorrow}
  - user: take flight seventy seven
    outcome: failed
    say: Flight 77 is not one of those I found.
    states: [booking.search]

the last seat is sold once:
  - {user: book a business flight from Boston to Toronto tomorrow, mentions: [I found 1.]}
  - {user: the first one}
  - {user: yes book it, mentions: [is booked]}
  - {user: book me a flight, mentions: [in business I found nothing.]}
  - {user: any class, mentions: [I found 2.]}
