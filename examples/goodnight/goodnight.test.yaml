nothing is asked when all is locked:
  - user: good night
    tools: {night_mode: {unlocked: []}}
    say: The lights are off. Good night.
    states: []

it asks about the answer, and acts on the reply:
  - user: I am going to bed
    tools: {night_mode: {unlocked: [back door]}}
    say: The lights are off. The back door is unlocked. Shall I lock it?
    question: stage
  - {user: yes please, tools: {lock: null}, say: Locked. Good night., states: []}

the doors may be left:
  - user: good night
    tools: {night_mode: {unlocked: [back door, shed]}}
    mentions: ["The back door and the shed are unlocked. Shall I lock them?"]
  - {user: no thanks, say: Good night.}

# In a test, an HTTP tool with no stand-in fails.
the hub is down:
  - {user: good night, outcome: failed, mentions: [did not answer], states: []}

a lock that fails can be tried again:
  - {user: good night, tools: {night_mode: {unlocked: [back door]}}}
  - {user: lock it, outcome: failed, mentions: [The lock did not answer.], states: [goodnight.doors]}
  - {user: lock it, tools: {lock: null}, say: Locked. Good night.}
