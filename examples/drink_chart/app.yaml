# One dialogue as a statechart. drink_stages and drink_contextflow hold the same one.
plans:
  order:
    events: [order]
    tasks: [say: "Tea or coffee?", fire: ask]
  choose:
    states: [drinks.choosing]
    events: [choose]
    tasks: [say: "Milk in your {{ drink }}?", fire: chosen]
  white:
    states: [drinks.milk]
    events: [agree]
    tasks: [say: "One {{ drink }} with milk.", fire: served]
  black:
    states: [drinks.milk]
    events: [refuse]
    tasks: [say: "One black {{ drink }}.", fire: served]
  change:
    states: [drinks.milk]
    events: [change]
    tasks: [say: "Tea or coffee?", fire: ask]
