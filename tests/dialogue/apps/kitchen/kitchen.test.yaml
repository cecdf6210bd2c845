a timer raises its event, once:
  - {user: boil an egg}
  - {wait: 179, say: ""}
  - {wait: 1, say: The soft egg is ready., plan: ready}
  - {wait: 1000, say: ""}

a cancelled timer does not:
  - {user: boil an egg}
  - {user: forget the egg}
  - {wait: 200, say: ""}

a timer outlives a restart:
  - {user: boil an egg}
  - {restart: 60, say: ""}
  - {restart: 200, say: "The soft egg is ready, 80 late."}

a timer keeps its length when the clock is stepped:
  - {now: "2027-01-02T08:00"}
  - {user: boil an egg}
  - {now: "2027-03-01T08:00", say: ""}
  - {wait: 180, say: The soft egg is ready.}

a timer rings through an open question, which returns:
  - {user: boil an egg}
  - {user: choose a size}
  - {wait: 180, say: "The soft egg is ready. How many cups?"}
  - {user: two, say: "2 cups."}

a signal interrupts a question:
  - {user: choose a size}
  - {signal: bell, say: "Ding. How many cups?"}

session ends with the conversation, store and profile do not:
  - {user: count one, say: One., session: {seen: {count: true}}}
  - {restart: 1, session: {seen: null}, profile: {counts: true}}
  - {user: count one, say: "2."}

run goes on with another plan:
  - {user: make tea, say: "Tea. How many cups?", plan: size}
  - {user: a dozen, say: 12 cups.}

a cycle of plans is cut off:
  - {user: go round, outcome: failed}

with no condition that holds, it says that it failed:
  - {user: do the impossible, outcome: failed, mentions: [Sorry]}

what has no value is none, and only double braces are special:
  - {user: say the unknown, say: "[] true {% raw %}"}

a failed action produces no context:
  - {user: divide by zero, outcome: failed, contexts: []}
  - {user: divide by four, say: "2.5", contexts: [divided]}

multivalue text is split at commas and at and:
  - {user: "add milk, brown eggs and bread", beliefs: {items: [milk, brown eggs, bread]}}

zero is a value:
  - {user: set the blind to 0, outcome: done, beliefs: {level: 0}}

a class beats free text, whatever the priority:
  - {user: cancel 5 minute timer, plan: by_number}
  - {user: cancel pasta timer, plan: by_name}

free text splits only between words, and drops the full stop:
  - {user: Play ruby by toby., beliefs: {album: ruby, artist: toby}}

unquoted on, off and no are words:
  - {user: off, say: no}
