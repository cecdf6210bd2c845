name: Café
language: en

classes:
  drink: [coffee, lemonade, hot chocolate]
  size: [small, medium, large]

intents:
  hello: {en: [hello], de: [guten Tag]}
  menu: [what is on the menu]
  order: ["I would like a [{size}] {drink}"]
  again: [the same again]
  open: [open the cafe]
  close: [close the cafe]
  brew: [start the machine]
  empty: [empty the till]
  note: [take a note]
  show: ["show {text:thing}"]
  fail: [break something]
  book: [book a table]
  guests: ["[for] {1..12:guests} [people]"]
  when: ["[at] {time}"]
  agree: ["yes"]
  disagree: ["no"]

plans:
  hello:
    comment: Greets a guest
    events: [hello]
    tasks:
      - say: {en: Hello., de: Guten Tag.}
  menu:
    comment: Shows what there is to drink
    events: [menu]
    tasks:
      - say: Today we have
        layout: horizontal
        cards:
          - {title: Coffee, text: "Dark roast, ground to order", buttons: [{title: Order, postback: I would like a coffee}]}
          - {title: Lemonade, text: With fresh mint, buttons: [{title: Order, postback: I would like a lemonade}]}
  order:
    comment: Takes an order, asking for the size
    events: [order]
    beliefs:
      size:
        class: size
        need: required
        prompts:
          - say: Which size?
            quick_replies: [small, medium, large]
    output_contexts: [ordered]
    tasks:
      - set: {profile.favourite: "{{ drink }}"}
      - say: One {{ size }} {{ drink }}, coming up.
  again:
    comment: Repeats the last order
    input_contexts: [ordered]
    events: [again]
    tasks:
      - say: Another {{ drink }}.
  open:
    comment: Opens for the day
    states: [shop.Closed]
    events: [open]
    tasks:
      - fire: open
      - say: We are open.
  brew:
    comment: Heats the coffee machine
    states: [shop.Idle]
    events: [brew]
    tasks:
      - fire: brew
      - say: Brewing.
  close:
    comment: Closes for the night
    states: [shop.Open]
    events: [close]
    tasks:
      - fire: close
      - say: We are closed.
  empty:
    comment: Asks before it acts
    events: [empty]
    confirm: true
    tasks:
      - say: Emptied.
  note:
    events: [note]
    beliefs:
      note: {class: text, need: required, prompts: ["What shall I note?"]}
    tasks:
      - say: "Noted: {{ note }}"
  doorbell:
    comment: Asks whether to let a visitor in
    events: [{signal: doorbell}]
    beliefs:
      who: {class: text}
      let_in: {class: yes_no, need: required, prompts: ["Shall I let {{ who }} in?"]}
    tasks:
      - say: "{{ 'Come in.' if let_in else 'Not now.' }}"
  show:
    events: [show, {signal: show}]
    beliefs:
      thing: {class: text}
      address: {class: text, default: "https://example.org/"}
    tasks:
      - set: {session.shown: "{{ thing }}"}
      - say: "{{ thing }}"
        cards:
          - title: "{{ thing }}"
            text: "{{ thing }}"
            image: "{{ address }}"
            buttons: [{title: More, url: "{{ address }}"}]
        quick_replies: ["{{ thing }}"]
  fail:
    events: [fail]
    actions:
      - condition: 1 > 2
        tasks:
          - say: Never.

flows:
  booking:
    events: [book]
    start: guests
    stages:
      guests:
        goal: For how many?
        outcomes:
          number given: {events: [guests], to: time}
      time:
        goal: At what time?
        outcomes:
          time given: {events: [when], to: check}
      check:
        goal: "{{ guests }} at {{ time }}. Is that right?"
        outcomes:
          right: {events: [agree], to: booked}
          wrong: {events: [disagree], to: guests}
      booked:
        goal: Booked.
