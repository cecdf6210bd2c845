name: Drinks
language: en

classes:
  drink: [tea, coffee]

intents:
  order: [make me a drink]
  choose: ["{drink} [please]"]
  agree: ["yes [please]"]
  refuse: ["no [thanks]"]
  change: [something else]
