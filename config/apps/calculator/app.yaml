name: Calculator

plans:
  calculate:
    comment: Works out a sum
    function_name: work out a sum
    events: [calculate]
    beliefs:
      sum: {class: sum, need: required, prompts: ["What shall I work out?"]}
    tasks:
      - call: calculate
        with: {sum: "{{ sum }}", said: "{{ said.sum }}"}
        into: result
        on_error:
          - if: error == 'brackets'
            say: Sorry, I cannot follow those brackets.
          - if: error != 'brackets'
            say: Sorry, that has no answer that I can say.
      - say: "{{ 'That is' if result.exact else 'About' }} {{ result.number }}."

  divisible:
    comment: Says whether one number divides another
    function_name: check a division
    events: [divisible]
    actions:
      - condition: divisor == 0
        tasks:
          - say: No, nothing can be divided by zero.
      - condition: dividend % divisor == 0
        tasks:
          - say: Yes, it goes {{ (dividend / divisor) | int }} times.
      - tasks:
          - say: No, {{ (dividend % divisor) | number }} is left over.

  convert:
    comment: Converts a kitchen or household measure
    function_name: convert a measure
    events: [convert]
    beliefs: {amount: {class: amount, default: 1}}
    tasks:
      - call: convert
        with: {amount: "{{ amount }}", unit: "{{ unit }}", target: "{{ target }}", food: "{{ food }}"}
        into: result
        on_error:
          - if: error == 'needs_food'
            say: That depends on what it is. Name it, as in a cup of flour.
          - if: error != 'needs_food'
            say: Sorry, those units measure different things.
      - say: "{{ 'That is' if result.exact else 'About' }} {{ result.number }} {{ result.unit }}."
