arithmetic:
  - {user: what's seven times eight, say: That is 56.}
  - {user: what is 2 + 3 x 4, say: That is 14.}
  - {user: subtract 12 from 5, say: That is minus 7.}
  - {user: what is 0.1 plus 0.2, say: That is 0.3.}
  - {user: divide ten by three, say: About 3.3333.}
  - {user: what is the square root of 144 plus 1, say: That is 13.}
  - {user: what is two to the tenth power, say: That is 1024.}
  - {user: what is minus 3 squared, mentions: ["9."]}
  - {user: what is 5 factorial, say: That is 120.}
  - {user: "what is the sum of 1, 2, 3 and 4", say: That is 10.}
  - {user: what is the average of 2 and 5, say: That is 3.5.}
  - {user: what is 123456789 times 987654321, say: That is 121932631112635269.}
  - {user: is 91 divisible by 7, say: "Yes, it goes 13 times."}

shares:
  - {user: what is 15% of 80, say: That is 12.}
  - {user: what is 25 percent off $60, say: That is 45.}
  - {user: what is 80 plus 10 percent, say: That is 88.}
  - {user: what is two thirds of 90, say: That is 60.}
  - {user: what is 1/2 divided by 1/4, say: That is 2.}
  - {user: what percent of 40 is 10, say: That is 25.}

what has no answer:
  - {user: what is 1 divided by 0, outcome: failed}
  - {user: what is the square root of minus 4, outcome: failed}
  - {user: what is 9 to the power of 999999999, outcome: failed}

the sum is asked for:
  - {user: help me with some maths, say: "What shall I work out?"}
  - {user: six times six, say: That is 36.}

measures:
  - {user: how many teaspoons are in a tablespoon, say: That is 3 teaspoons.}
  - {user: how many ounces in a cup, say: That is 8 ounces.}
  - {user: convert 350 Fahrenheit to Celsius, say: About 177 degrees Celsius.}
  - {user: how many grams is half a cup of flour, outcome: done, mentions: [62.5 grams]}
  - {user: what is 2 pounds in kilos, say: About 0.91 kilograms.}
  - {user: how many grams in a cup, outcome: failed, mentions: [depends]}
  - {user: convert 3 miles to litres, outcome: failed, mentions: [different things]}

brackets and fractions:
  - {user: what is (3+3)÷2, say: That is 3.}
  - {user: what is 2 × (3 + (4 + 1)), say: That is 16.}
  - {user: what is (3+1)/2, say: That is 2.}
  - {user: what is open bracket one plus two close bracket times three, say: That is 9.}
  - {user: "what is (1 + 2) factorial", outcome: failed, mentions: [brackets]}
  - {user: what is two and three tenths plus one, say: That is 3.3.}

a sum goes on from the last answer:
  - {user: what's 70 times 3, say: That is 210.}
  - {user: knock 35 off that, say: That is 175.}
  - {user: times two, say: That is 350.}
  - {user: halve it, say: That is 175.}
  - {user: minus 200, say: That is minus 25.}
  - {user: square it, say: That is 625.}
  - {user: divide that by 3, say: About 208.3333.}
  - {user: times 3, say: That is 625.}
  - {user: "no, times 6", say: That is 1250.}

a measure goes on from the last answer:
  - {user: convert 3 feet to inches, say: That is 36 inches.}
  - {user: what's that in centimetres, say: About 91.4 centimetres.}
  - {user: what is 5 feet 10 inches in centimetres, say: About 178 centimetres.}
  - {user: what is 11 stone 4 in pounds, say: That is 158 pounds.}

a dash subtracts, and words may stand around a bracket:
  - {user: what is 10-3, say: That is 7.}
  - {user: what is 2*10-3, say: That is 17.}
  - {user: square root of (9+16), say: That is 5.}
  - {user: what is (1+2) squared, say: That is 9.}
  - {user: what is 10 percent of (20+30), say: That is 5.}
