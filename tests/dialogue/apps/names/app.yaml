name: Names
classes:
  person: [Jon, John, Joan]
  treat: [ice cream, I scream, cake]
  lamp:
    - {value: light.hall, synonyms: [lamp], label: the lamp in the hall}
    - {value: light.study, synonyms: [lamp], label: the lamp in the study}
intents:
  call: ["call {person}", "ring {person}'s phone"]
  invite: ["invite {person:guests}"]
  want: ["I fancy {treat}"]
  lamp_on: ["turn on the {lamp}"]
  buy: [buy flour]
  wake: ["wake me [at|for] {time}"]
plans:
  call: {events: [call], tasks: [say: "Calling {{ person }}."]}
  invite:
    events: [invite]
    beliefs: {guests: {class: person, multivalue: true}}
    tasks: [say: Invited.]
  want:
    events: [want]
    beliefs: {treat: {class: treat, homonym: true}}
    tasks: [say: Fine.]
  lamp_on: {events: [lamp_on], tasks: [say: "{{ lamp }}"]}
  buy: {events: [buy], tasks: [say: Bought.]}
  wake: {events: [wake], tasks: [say: "{{ time }}"]}
