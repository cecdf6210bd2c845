classes:
  human: {values: [Father, Mother, my brother], multivalue: true}
intents:
  visit: ["I plan to see {human}"]
  chat: [let us talk about films]
  fan: ["yes [I (like|love) movies]"]
plans:
  visit: {events: [visit], tasks: [say: Enjoy it.]}
  chat: {events: [chat], output_contexts: [asked], tasks: [say: "Do you like movies?"]}
  fan: {events: [fan], input_contexts: [asked], tasks: [say: So do I.]}
