name: Calculator

snippets:
  figure(digits): "{{ digits | number(20) | replace('-', 'minus ') }}"
  measure(digits, unit): >-
    {{ digits | figure }}
    {{ 'degrees ' ~ unit if unit in ['Celsius', 'Fahrenheit'] else unit if digits == '1'
       else {'foot': 'feet', 'inch': 'inches', 'stone': 'stone'}[unit] or unit ~ 's' }}

plans:
  calculate:
    comment: Works out a sum
    function_name: work out a sum
    events: [calculate]
    beliefs:
      sum: {class: sum, need: required, prompts: ["What shall I work out?"]}
    output_contexts: [&answered {name: answered, turns: 2, seconds: 120}]
    tasks:
      - close: measured
      - &calculate
        call: calculate
        with: {sum: "{{ sum }}", said: "{{ said.sum }}", last: "{{ session.answer }}"}
        into: result
        on_error:
          - if: error == 'brackets'
            say: Sorry, I cannot follow those brackets.
          - if: error != 'brackets'
            say: Sorry, that has no answer that I can say.
      - &keep {set: {session.answer: "{{ result.value }}"}}
      - &tell
        say: "{{ 'That is' if result.exact else 'About' }} {{ result.number | figure }}."

  go_on:
    comment: Works on from the last answer
    function_name: work on from that answer
    priority: low  # "minus five plus two" is a sum of its own
    input_contexts: [answered]
    events: [go_on]
    output_contexts: [*answered]
    tasks: [*calculate, *keep, *tell]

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
    output_contexts: [*answered, {name: measured, turns: 2, seconds: 120}]
    tasks:
      - call: convert
        with:
          amount: "{{ amount }}"
          unit: "{{ unit }}"
          target: "{{ target }}"
          food: "{{ food }}"
          rest: "{{ rest }}"
          smaller: "{{ smaller }}"
        into: result
        on_error:
          - if: error == 'needs_food'
            say: That depends on what it is. Name it, as in a cup of flour.
          - if: error != 'needs_food'
            say: Sorry, those units measure different things.
      - set: {session.answer: "{{ result.value }}", session.measure: {unit: "{{ target }}", food: "{{ food }}"}}
      - say: "{{ 'That is' if result.exact else 'About' }} {{ result.number | measure(target) }}."

  convert_again:
    comment: Gives the last answer in another unit
    function_name: convert that answer
    input_contexts: [measured]
    events: [convert_again]
    tasks:
      - run: convert
        with: {amount: "{{ session.answer }}", unit: "{{ session.measure.unit }}", target: "{{ target }}", food: "{{ session.measure.food }}"}
