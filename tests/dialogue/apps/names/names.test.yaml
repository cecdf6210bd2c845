names that sound alike are spelled in order, and may be answered by spelling:
  - {user: call Jon, question: homonym, say: "Do you mean J-O-H-N or J-O-N?"}
  - {user: j o n, say: Calling Jon.}

saying the name again does not tell them apart:
  - {user: ring John's phone, question: homonym}
  - {user: John, question: homonym}
  - {user: the last one, say: Calling Jon.}

names that differ in sound stay apart:
  - {user: call Joan, say: Calling Joan.}

only the unclear one of several values is asked about:
  - {user: invite Joan and Jon, question: homonym}
  - {user: the first, beliefs: {guests: [Joan, John]}}

homonyms cross word boundaries:
  - {user: I fancy ice cream, beliefs: {treat: [I scream, ice cream]}}

a sentence's own words match by sound too:
  - {user: by flower, plan: buy}

a word of the sentence is not taken for a number:
  - {user: wake me for, ran: []}

values with one name are told apart by their labels:
  - {user: turn on the lamp, say: "Do you mean the lamp in the hall or the lamp in the study?"}
  - {user: the one in the study, say: light.study}

neither is a possible answer:
  - {user: call Jon}
  - {user: "no", outcome: cancelled}
