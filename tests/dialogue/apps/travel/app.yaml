name: Travel
classes:
  city: [Paris, Lyon, Boston]
  colour: {en: [red, green], fr: [{value: red, synonyms: [rouge]}, {value: green, synonyms: [vert]}]}
intents:
  book: ["book a train [from {city:origin}] [to {city:destination}] [for {1..9:seats} people]"]
  again: [the same again]
  time: [what time is it]
  note: ["take a note [saying {text:note}]"]
  cancel_trip: ["cancel my trip [to {city:destination}]"]
  paint: [pick a colour]
  offers: [show me offers]
  take: ["take offer {number:offer}"]
  stay: [hold the line]
  held: [are you holding]
plans:
  book:
    events: [book]
    beliefs:
      origin: {class: city, need: required, prompts: ["From where?"]}
      destination: {class: city, need: required, prompts: ["To where?"]}
      seats: {class: number, need: required, prompts: ["How many?"]}
    tasks:
      - say: "{{ seats }} from {{ origin }} to {{ destination }}."
  again:
    events: [again]
    beliefs:
      origin: {class: city, need: required, remember: true, prompts: ["From where?"]}
      destination: {class: city, need: required, prompts: ["To where?"]}
    tasks:
      - say: "{{ origin }} to {{ destination }}."
  time:
    events: [time]
    tasks: [say: Noon.]
  note:
    events: [note]
    beliefs: {note: {class: text, need: required, prompts: ["Saying what?"]}}
    tasks: [say: "Noted: {{ note }}"]
  cancel_trip:
    events: [cancel_trip]
    function_name: cancel your trip
    confirm: true
    tasks: [say: "No trip to {{ destination }}."]
  paint:
    events: [paint]
    beliefs:
      colour: {class: colour, need: required, listen: fr, prompts: [{say: "Quelle couleur ?", lang: fr}]}
    tasks: [say: "It is {{ colour }}."]
  offers:
    events: [offers]
    tasks:
      - say: Two offers.
        cards:
          - {title: Night train, buttons: [{title: Book, postback: take offer 1}]}
          - {title: Day bus, buttons: [{title: Book, postback: take offer 2}]}
        quick_replies: [{title: Timetable, url: "https://example.org/"}]
  take:
    events: [take]
    tasks: [say: "Offer {{ offer }} it is."]
  stay:
    events: [stay]
    output_contexts: [{name: brief, turns: 2}, {name: held, until: closed}]
    tasks: [say: Holding.]
  held:
    events: [held]
    input_contexts: [held]
    tasks: [close: held, say: Not any more.]
