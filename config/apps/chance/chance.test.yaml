a coin:
  - {user: flip a coin, plan: flip, mentions: [It's]}
  - {user: "toss a coin, I call tails", tools: {draw: [1]}, say: It's tails. You win.}
  - {user: "flip a coin, I pick heads", tools: {draw: [1]}, say: It's tails. You lose.}
  - {user: heads or tails, tools: {draw: [0]}, say: It's heads.}

dice:
  - {user: roll the dice, beliefs: {count: 1, sides: 6}, mentions: [I rolled]}
  - {user: roll a d20, beliefs: {sides: 20}}
  - {user: roll a pair of eight-sided dice, tools: {draw: [3, 8]}, beliefs: {count: 2, sides: 8}, say: "I rolled 3 and 8, which makes 11."}
  - {user: roll a one sided die, mentions: [Sorry]}

a number:
  - {user: pick a number between 7 and 7, say: "7."}
  - {user: give me a random number, beliefs: {low: 1, high: 100}}
