# A sum's value is the sum written out, such as "7 * (15 / 100)", which tools.py works out. A chain of terms
# is a list of its parts, each as said and as written out, because brackets lie between the words.
classes:
  figure:
    phrases:
      - "{number}"
      - "($|£|€) {number}"
      - "{number} (dollar[s]|pound[s]|euro[s]|bucks)"
  denominator:
    phrases:
      - {say: "(half|halves)", value: "2"}
      - {say: "quarter[s]", value: "4"}
      - {say: "{ordinal}", value: "ordinal if ordinal > 2 else none"}
      - {say: thirds, value: "3"}
      - {say: fourths, value: "4"}
      - {say: fifths, value: "5"}
      - {say: sixths, value: "6"}
      - {say: sevenths, value: "7"}
      - {say: eighths, value: "8"}
      - {say: ninths, value: "9"}
      - {say: tenths, value: "10"}
      - {say: twelfths, value: "12"}
      - {say: sixteenths, value: "16"}
      - {say: hundredths, value: "100"}
      - {say: thousandths, value: "1000"}
  share:
    phrases:
      - {say: "{number} percent", value: "'(' ~ number ~ ' / 100)'"}
      - {say: "(a|{1..99:count}) {denominator}", value: "'(' ~ (count or 1) ~ ' / ' ~ denominator ~ ')'"}
      - {say: "{1..99:count} / {1..99:parts}", value: "'(' ~ count ~ ' / ' ~ parts ~ ')'"}
      - {say: half, value: "'(1 / 2)'"}
  mixed:
    phrases:
      - say: "{0..9999:whole} (and (a|an|{1..99:count}) {denominator}|[and] {1..99:count} / {2..99:denominator})"
        value: "'(' ~ whole ~ ' + ' ~ (count or 1) ~ ' / ' ~ denominator ~ ')' if (count or 1) < denominator else none"
  constant: [pi]
  plain:
    phrases:
      - {say: "{figure}", value: "'(' ~ figure ~ ')' if figure < 0 else figure | string"}
      - {say: "(a|{1..99:count}) {denominator}", value: "'(' ~ (count or 1) ~ ' / ' ~ denominator ~ ')'"}
      - "{mixed}"
      - "{constant}"
  # One operation that needs no second term, or that binds more tightly than any.
  operation:
    phrases:
      - {say: "[the] [square] root of {plain}", value: "'sqrt(' ~ plain ~ ')'"}
      - {say: "[the] cube root of {plain}", value: "'cbrt(' ~ plain ~ ')'"}
      - {say: "[the] (log|logarithm) of {plain}", value: "'log10(' ~ plain ~ ')'"}
      - {say: "({plain} squared|the square of {plain})", value: "plain ~ ' ** 2'"}
      - {say: "({plain} cubed|the cube of {plain})", value: "plain ~ ' ** 3'"}
      - {say: "({plain} factorial|[the] factorial of {plain})", value: "'factorial(' ~ plain ~ ')'"}
      - say: "{plain} ([raised] to the (power [of] {number:power}|{ordinal:power} [power])|^ {number:power})"
        value: "plain ~ ' ** ' ~ power"
      - {say: "{share} of ({plain}|{share:plain})", value: "'(' ~ share ~ ' * ' ~ plain ~ ')'"}
      - {say: "(twice|double) {plain}", value: "'(2 * ' ~ plain ~ ')'"}
  # In "10-3" the dash is no word, so it is looked for in what was typed.
  figures:
    phrases:
      - {say: "{number:a} {number:b} [{number:c}]", value: "[a, b] + ([c] if c is defined else [])"}
  dashed:
    phrases:
      - {say: "{figures}", value: "figures | join(' - ') if said.figures | replace(' ', '') == figures | join('-') else none"}
  term:
    phrases:
      - "{dashed}"
      - "{plain}"
      - "{operation}"
      - say: "open <bracket> {plain:a} {sign:s} {plain:b} [{sign:t} {plain:c}] close[d] <bracket>"
        value: "'(' ~ [a, s, b, t, c] | select | join(' ') ~ ')'"
  sign:
    phrases:
      - {say: "(plus|+|added to)", value: "'+'"}
      - {say: "(minus|−|less|take away|subtract)", value: "'-'"}
      - {say: "(times|x|*|×|multiplied by)", value: "'*'"}
      - {say: "(divided by|over|/|÷)", value: "'/'"}
  step:
    phrases:
      - {say: "{sign} {term}", value: "[[said.sign, sign], [said.term, term]]"}
  addend:
    phrases:
      - {say: "[and|plus] {plain}", value: "'+ ' ~ plain"}
  # A sum that goes on from the last answer, which is "ans".
  onward:
    phrases:
      - {say: "[<that>] {step:a} [{step:b} [{step:c}]]", value: "[['', 'ans']] + a + (b or []) + (c or [])"}
      - {say: "add [on|another] {plain} [to <that>|more]", value: "'ans + ' ~ plain"}
      - {say: "((knock|take) {plain} (off|away) [[of|from] <that>]|(knock off|take off|take|subtract|deduct) {plain} [from <that>])", value: "'ans - ' ~ plain"}
      - {say: "(add|plus) {number} percent [to <that>]", value: "'ans * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "((knock|take) {number} percent off [<that>]|(minus|less) {number} percent)", value: "'ans * (1 - ' ~ number ~ ' / 100)'"}
      - {say: "(multiply [<that>]|times <that>) by {plain}", value: "'ans * ' ~ plain"}
      - {say: "(divide|split|share) [<that>] (by|between|among) {plain} [people]", value: "'ans / ' ~ plain"}
      - {say: "(divide|split|share) <that> {plain} ways", value: "'ans / ' ~ plain"}
      - {say: "{share} of <that>", value: "share ~ ' * ans'"}
      - {say: "(halve|half) <that>", value: "'ans / 2'"}
      - {say: "(double|twice) <that>", value: "'ans * 2'"}
      - {say: "(triple|treble) <that>", value: "'ans * 3'"}
      - {say: "(square <that>|[<that>] squared)", value: "'ans ** 2'"}
      - {say: "[the] square root of <that>", value: "'sqrt(ans)'"}
  sum:
    phrases:
      - "{dashed}"
      - "{operation}"
      - say: "{term} {step:a} [{step:b} [{step:c} [{step:d} [{step:e} [{step:f} [{step:g}]]]]]]"
        value: "[[said.term, term]] + a + (b or []) + (c or []) + (d or []) + (e or []) + (f or []) + (g or [])"
      - say: "(add [up|together]|the (sum|total) of) {plain} [{addend:a} [{addend:b} [{addend:c}]]] (and|plus|to) {plain:last} [together]"
        value: "[plain, a, b, c, '+', last] | select | join(' ')"
      - {say: "(subtract|take [away]|deduct) {plain:b} [away] from {plain:a}", value: "a ~ ' - ' ~ b"}
      - {say: "the difference between {figure:a} and {figure:b}", value: "[a, b] | max ~ ' - ' ~ [a, b] | min"}
      - {say: "(multiply|the product of) {plain:a} (by|and|with|times) {plain:b}", value: "a ~ ' * ' ~ b"}
      - {say: "the area of (a|an) {plain:a} (by|x) {plain:b} (room|rectangle|floor)", value: "a ~ ' * ' ~ b"}
      - {say: "(divide {plain:a} by|take {plain:a} and divide it by|split {plain:a} (between|among|by)) {plain:b} [people]", value: "a ~ ' / ' ~ b"}
      - {say: "(divide|split|share) {plain:a} {plain:b} ways", value: "a ~ ' / ' ~ b"}
      - {say: "how many times (does|can|will) {plain:b} (go|fit) into {plain:a}", value: "a ~ ' / ' ~ b"}
      - {say: "({share} off [of] {plain}|{plain} (minus|less|with) {share} [off])", value: "plain ~ ' * (1 - ' ~ share ~ ')' if '/ 100' in share else none"}
      - {say: "{plain} plus {number} percent", value: "plain ~ ' * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "[a|an] {share} (tip|tax) (on|for|of) {plain}", value: "share ~ ' * ' ~ plain"}
      - say: "(what percent[age] of {plain:b} is {plain:a}|what percent[age] [is] {plain:a} [is] of {plain:b}|{plain:a} (as a|is what) percent[age] of {plain:b})"
        value: "'100 * ' ~ a ~ ' / ' ~ b"
      - say: "the (average|mean) of {plain} [{addend:a} [{addend:b} [{addend:c}]]] and {plain:last}"
        value: "'(' ~ [plain, a, b, c, '+', last] | select | join(' ') ~ ') / ' ~ ([a, b, c] | select | list | length + 2)"

  amount:
    phrases:
      - "{number} [of a|of an]"
      - say: "{0..9999:whole} and (a|an|{1..99:count}) {denominator} [of a|of an]"
        value: whole + (count or 1) / denominator
      - {say: "(a|an)", value: "1"}
      - {say: "half [a|an]", value: "0.5"}
      - {say: "a third of (a|an)", value: 1 / 3}
  unit:
    - {value: teaspoon, synonyms: [teaspoons, tsp]}
    - {value: tablespoon, synonyms: [tablespoons, tbsp]}
    - {value: fluid ounce, synonyms: [fluid ounces, fl oz]}
    - {value: cup, synonyms: [cups]}
    - {value: pint, synonyms: [pints]}
    - {value: imperial pint, synonyms: [imperial pints, UK pint, UK pints]}
    - {value: quart, synonyms: [quarts]}
    - {value: gallon, synonyms: [gallons]}
    - {value: millilitre, synonyms: [millilitres, milliliter, milliliters, ml]}
    - {value: litre, synonyms: [litres]}
    - {value: gram, synonyms: [grams, g]}
    - {value: kilogram, synonyms: [kilograms, kilo, kilos, kg]}
    - {value: ounce, synonyms: [ounces, oz]}
    - {value: pound, synonyms: [pounds, lb, lbs]}
    - {value: stone, synonyms: [stones]}
    - {value: millimetre, synonyms: [millimetres, millimeter, millimeters, mm]}
    - {value: centimetre, synonyms: [centimetres, centimeter, centimeters, cm]}
    - {value: metre, synonyms: [metres]}
    - {value: kilometre, synonyms: [kilometres, kilometer, km]}
    - {value: inch, synonyms: [inches]}
    - {value: foot, synonyms: [feet]}
    - {value: yard, synonyms: [yards]}
    - {value: mile, synonyms: [miles]}
    - {value: Celsius, synonyms: [degrees Celsius, centigrade, degrees centigrade, degrees C]}
    - {value: Fahrenheit, synonyms: [degrees Fahrenheit, degrees F]}
  food: [water, milk, cream, oil, butter, honey, flour, sugar, brown sugar, icing sugar, powdered sugar, rice, oats,
         salt, cocoa]

rules:
  ask: >-
    (what is|how much is|what (does|do you get (for|from|when you|if you))|calculate|compute|work out|solve|figure out|find|provide|evaluate
    |(tell me|give me|do you know|(I need|I would like) to know) [what [is]])
  that: (that|it|the (answer|result|total))
  bracket: (bracket[s]|parenthesis|parentheses|paren)
  measure: "([{amount}] {unit} [of {food}]|{amount} {unit} [and] {number:rest} [{unit:smaller}])"

intents:
  calculate:
    sentences:
      - "what is {sum}"
      - "[<ask>] [the (answer|result|solution|value) (to|of|for)] {sum} [is|equal[s] [what]|make[s]|come to|=|is what]"
      - "[I need [some|your] help|help [me]] (with|do|solve|solving) [a|some|my|this] (math[s]|arithmetic|sum[s]|calculation) [problem|question]"
      - "(do|solve) (a|some) (math[s]|arithmetic|sum[s]|calculation) [problem]"
    examples:
      - help me work out a math problem
      - how do I solve this math question
      - I have a sum to calculate
      - what is the answer to this calculation

  go_on: ["[what is|what about] {onward:sum}"]
  convert_again: ["([what is|how much is|convert] <that> (in|to|into) {unit:target}|how many {unit:target} is <that>)"]

  divisible: ["is {number:dividend} (divisible by|a multiple of) {number:divisor}"]

  convert:
    - "[convert|change|what is|how much is] <measure> (to|in|into) {unit:target}"
    - "how many {unit:target} [of {food}] ((are|is) [there] [in]|in|to|per|make [up]|equal) <measure>"
    - "<measure> is how many {unit:target}"
