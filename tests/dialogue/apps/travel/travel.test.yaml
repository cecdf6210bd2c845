an answer may carry other beliefs, placed by the words before them:
  - {user: book a train, say: "From where?"}
  - {user: to Paris from Lyon, say: "How many?", beliefs: {origin: Lyon, destination: Paris}}
  - {user: three people please, say: 3 from Lyon to Paris.}

a bare value goes to the belief that was asked:
  - {user: book a train to Boston}
  - {user: Paris, beliefs: {origin: Paris, destination: Boston}}
  - {user: for, beliefs: {seats: 4}, outcome: done}

an answer may be the plan's whole sentence:
  - {user: book a train to Boston}
  - {user: book a train from Lyon for two people, say: 2 from Lyon to Boston.}

a correction changes the last answer and costs no try:
  - {user: book a train}
  - {user: Paris, say: "To where?"}
  - {user: "no, Lyon", say: "To where?", beliefs: {origin: Lyon, destination: null}}
  - {user: "actually Boston", say: "To where?", beliefs: {origin: Boston}}
  - {user: banana, outcome: asked}
  - {user: Paris, say: "How many?"}

an answer outside the range is unusable:
  - {user: book a train from Paris to Lyon}
  - {user: twenty one, outcome: asked, beliefs: {seats: null}}
  - {user: zero, outcome: cancelled}

an interruption is served, and the question comes back:
  - {user: book a train}
  - {user: what time is it, say: "Noon. From where?", outcome: asked, question: belief}
  - {user: what can I say, mentions: [Paris, Boston, "From where?"]}
  - {user: take a note, say: "Saying what?"}
  - {user: "{{ 7 * 7 }} is [[it]]", say: "Noted: 7 * 7 }} is [[it From where?"}
  - {user: Lyon, say: "To where?"}

a repair phrase beats bare text:
  - {user: take a note}
  - {user: say that again, say: "Saying what?"}
  - {user: never mind, outcome: cancelled}

politeness around free text is kept, except for please:
  - {user: take a note saying tell her thanks please, beliefs: {note: tell her thanks}}
  - {user: "um, could you take a note saying hi", beliefs: {note: hi}}

politeness after a pause is absorbed:
  - {user: what time is it}
  - {user: please, outcome: silent, say: ""}
  - {user: and what time is it, say: Noon.}

two commands in one breath both run:
  - {user: what time is it and take offer two, say: Noon. Offer 2 it is., ran: [travel.time, travel.take]}
  - {user: take a note saying salt and pepper, beliefs: {note: salt and pepper}}
  - {user: take a note saying hi and then what time is it, say: "Noted: hi Noon."}

only a remembered belief is kept for the next plan:
  - {user: book a train from Paris to Lyon for two people}
  - {user: the same again, say: "To where?", beliefs: {origin: Paris}}
  - {user: Boston, say: Paris to Boston.}
  - {wait: 300}
  - {user: the same again, say: "From where?"}

a plan may always ask first:
  - {user: cancel my trip to Paris, question: confirm, say: "Shall I cancel your trip?"}
  - {user: "no, Lyon", question: confirm, beliefs: {destination: Lyon}}
  - {user: yes please, say: No trip to Lyon.}
  - {user: cancel my trip}
  - {user: "no", outcome: cancelled, ran: []}
  - {user: "yes", outcome: not_understood}

no yes-or-no question is endless:
  - {user: cancel my trip}
  - {user: banana, question: confirm}
  - {user: banana, outcome: cancelled, ran: []}

one answer may be heard in another language:
  - {user: pick a colour, langs: [fr]}
  - {user: verre, say: It is green., langs: [en]}

a card is chosen by position or by name:
  - {user: show me offers, say: Two offers. Night train and Day bus., cards: [{title: Night train}, {title: Day bus}]}
  - {user: the second one, say: Offer 2 it is.}
  - {user: the first one, outcome: not_understood}
  - {user: show me offers}
  - {user: timetable, mentions: [link]}
  - {user: the train, say: Offer 1 it is.}

a context lasts its turns, or until it is closed:
  - {user: hold the line, contexts: [brief, held]}
  - {user: what time is it, contexts: [brief, held]}
  - {user: what time is it, contexts: [held]}
  - {wait: 4000, contexts: [held]}
  - {user: are you holding, contexts: []}

an answer in the user's own words is taken, and confirmed if it says more:
  - {user: book a train}
  - {user: it would have to be from Lyon for us, say: "To where?"}
  - {user: "not Paris, Boston", question: confirm, mentions: [Boston]}
  - {user: "yes", beliefs: {origin: Lyon, destination: Boston}}

a value that is only refused is no answer:
  - {user: book a train}
  - {user: not Paris, question: belief, beliefs: {origin: null}}
