next, back and repeat:
  - {user: let's make pancakes, mentions: [Step one], states: [pancakes.whisk]}
  - {user: go back, mentions: [This is the first step, Step one]}
  - {user: next, say: I have started a timer. Step two. Let the batter rest for ten minutes.}
  - {user: next step, mentions: [Step three]}
  - {user: repeat that, mentions: [Step three]}
  - {user: go back, say: Step two. Let the batter rest for ten minutes.}
  - {user: next}
  - {user: next, mentions: [Step four]}
  - {user: next, mentions: [Enjoy], outcome: done, states: []}

it keeps its place through its own timer:
  - {user: help me make pancakes}
  - {user: next, states: [pancakes.rest]}
  - {wait: 420}
  - {user: repeat the step, say: Step two. Let the batter rest for ten minutes.}
  - {user: how long is left, mentions: [3 minutes to go]}
  - {wait: 180, mentions: [The batter has rested.], states: [pancakes.rest]}
  - {user: next, mentions: [Step three]}

ten silent minutes do not end it:
  - {user: help me make pancakes}
  - {user: next}
  - {wait: 600, mentions: [The batter has rested.]}
  - {user: where was I, mentions: [Step two]}

stopping cancels the timer:
  - {user: help me make pancakes}
  - {user: next}
  - {user: stop cooking, say: I have closed the recipe., states: []}
  - {wait: 700, say: ""}
