name: Chance

classes:
  side: [heads, tails]
  how_many:
    phrases:
      - "{1..100:number}"
      - {say: "a pair of", value: "2"}

rules:
  want: "(I want|I need|I would like|we need)"
  flip: "(flip|toss|throw|spin)"
  coin: "[a|the|this|that|one] [fair|normal|regular|virtual|imaginary|digital|random|two sided] (coin|quarter|penny|nickel|dime)"
  toss: "[a|the|one] [fair|quick|virtual|random] (coin (flip|toss)|(flip|toss) of a coin)"
  call: >-
    ([and] (I|I will) (call|pick|choose|take|say|want|bet [on]|select|go with) {side:call}
    |I am (calling|picking|choosing|taking|going with) {side:call}|I win (if it is|with|on) {side:call}|{side:call} (I win|for me)
    |(I (hope|think|bet|guess|predict) it (is|will be|lands on)|it (will|must|should) be|my (call|pick|guess|choice) is) {side:call})
  result: >-
    [and] [(tell me|let me know|see|give me|get) [if|whether] [it is|it lands on]]
    (heads or tails|the (result|outcome|number|total)|(what|which) [side|number] (it is|you get|it lands on|it landed on|comes up))
  roll: "(roll|throw|toss|cast|shoot|shake)"
  dice: "[a|an|the|some|this|that|those|{how_many:count}] [fair|normal|regular|virtual]"
  die: >-
    ([{number:sides} (sided|side|faced)] (die|dice)|d {number:sides}|(die|dice) (with|that has) {number:sides} (sides|faces))

intents:
  flip:
    sentences:
      - "flip a coin"
      - "[<call> [now] [please]] [<want> to|help me] <flip> [me] <coin> [once|one time] [over|in the air] [for me] [<call> [here]|<result>]"
      - "[<call>] [do|perform|make|run|simulate|<want> [to do]|give me|how about|(decide|settle (it|this)) (with|by)|time for] <toss> [<call>|<result>]"
      - "[do|play|pick|choose|give me|<want>|go with|(can|could) I (get|have)] [between] [a] [random] heads or tails [<call>]"
      - "(flip|toss) for it"
      - "<want> [to have] <coin> (flipped|tossed)"
      - "(take|get|grab|find) <coin> and <flip> it [<call>]"
      - "<flip> <coin> [and] (tell me|let me know|see) (if|whether) (I win (as|with|on)|it (is|lands on|comes up)) {side:call}"
    examples:
      - flip a coin
      - toss a coin so that we can decide
      - I need a coin flipped to make a choice
      - see whether the coin lands on heads or tails
      - tell me the result of a coin toss
      - tell me which side a flipped coin comes down on
      - we will settle this by flipping a coin
      - I cannot make up my mind, so choose at random with a coin
      - flip a coin to see who goes first
      - use a coin toss to determine the winner
      - help me make a decision with the flip of a coin

  roll:
    sentences:
      - "roll (the|{how_many:count}) [{number:sides} sided] dice"
      - "[<want> to|help me] <roll> [me] <dice> <die> [once] [for me] [<result>]"
      - "[do|<want>|give me|how about] [a|the] ([{number:sides} sided] (dice|die) (roll|throw)|roll of <dice> <die>)"
      - "<want> <dice> <die> [to be] rolled"
      - "(take|get|grab|find) <dice> <die> and <roll> (it|them)"
      - "(what|how much|what number) (do you|you|do I) get (if|when) (you|I) <roll> <dice> <die>"
      - "(do|make|complete|perform|simulate|<want>) a (roll|throw) (of|on|with) <dice> <die>"
      - "<roll> <dice> <die> and (give|tell) me a number (from|between) one (to|and) {number:sides}"
    examples:
      - roll the dice
      - give the dice a throw
      - what number comes up when you roll a die
      - I need the result of a dice roll
      - roll some dice so that we can make a decision
      - we are playing a game and need a die rolled

  pick:
    sentences:
      - "(pick|choose|give me|think of|generate|say|tell me) a [random] number (between {number:low} and|from {number:low} to) {number:high}"
      - "[pick|choose|give me|generate|say|tell me] [a] random number [(between {number:low} and|from {number:low} to) {number:high}]"
      - "(pick|choose|think of) a number"

plans:
  flip:
    comment: Flips a coin, and says whether the caller won
    function_name: flip a coin
    events: [flip]
    tasks:
      - {call: draw, with: {low: 0, high: 1}, into: drawn}
      - set: {side: "{{ ['heads', 'tails'][drawn[0]] }}"}
      - say: "It's {{ side }}.{{ (' You win.' if call == side else ' You lose.') if call }}"

  roll:
    comment: Rolls dice
    function_name: roll the dice
    events: [roll]
    beliefs: {count: {default: 1}, sides: {default: 6}}
    actions:
      - condition: sides < 2 or sides != sides | int
        tasks:
          - say: Sorry, no die has {{ sides }} side{{ 's' if sides != 1 }}.
      - tasks:
          - {call: draw, with: {low: 1, high: "{{ sides }}", count: "{{ count }}"}, into: drawn}
          - if: count <= 10
            say: I rolled {{ drawn | all_of }}{{ ', which makes ' ~ drawn | sum if count > 1 }}.
          - {if: count > 10, say: "I rolled {{ drawn | sum }} in all."}

  pick:
    comment: Picks a whole number
    function_name: pick a number
    events: [pick]
    beliefs: {low: {default: 1}, high: {default: 100}}
    tasks:
      - {call: draw, with: {low: "{{ low }}", high: "{{ high }}"}, into: drawn}
      - say: "{{ drawn[0] }}."
