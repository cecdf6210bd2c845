every other room is told, and one that is away is named:
  - user: announce that dinner is ready
    say: "Announced to Bedroom and Kitchen: dinner is ready. I could not reach Shed."
    outcome: failed
    services:
      - {service: assist_satellite.announce, entity_id: assist_satellite.bedroom, message: dinner is ready}
      - {service: assist_satellite.announce, entity_id: assist_satellite.kitchen, message: dinner is ready}

a room is named by its area, an alias, its floor or its satellite:
  - {user: tell the kitchen that I am on my way, say: "Announced to Kitchen: I am on my way.", outcome: done}
  - {user: let the galley know the post has come, services: &kitchen [{entity_id: assist_satellite.kitchen}]}
  - {user: tell upstairs it is bedtime, services: &bedroom [{entity_id: assist_satellite.bedroom}]}
  - {user: say wake up on the bedside speaker, services: *bedroom}
  - {user: tell the kitchen and the bedroom that we are leaving, say: "Announced to Kitchen and Bedroom: we are leaving."}

a room that cannot be told is reported:
  - {user: tell the garage to come in, say: I know of no room called garage that has a speaker., services: []}
  - {user: tell the dungeon that tea is ready, mentions: no room called dungeon, outcome: failed}
  - {user: tell the shed to come in, say: I could not reach Shed., outcome: failed, services: []}

the asker's own room hears the words as the reply:
  - {user: tell the living room that tea is ready, say: Tea is ready., services: []}

the words stay text:
  - user: tell the kitchen that tea is ready and make an announcement
    services: [{message: tea is ready and make an announcement}]
    outcome: done
  - {user: "tell the kitchen that it is {{ 7 * 7 }} now", typed: true, services: [{message: "it is {{ 7 * 7 }} now"}]}
  - {user: tell the kitchen, say: What shall I announce?}
  - {user: set a timer for five minutes, services: [{entity_id: assist_satellite.kitchen, message: set a timer for five minutes}]}

a room at the end may be part of the words:
  - {user: announce that tea is ready in the kitchen, say: Shall I announce it only in the kitchen?, services: []}
  - {user: "yes", services: [{entity_id: assist_satellite.kitchen, message: tea is ready}]}
  - {user: announce that tea is ready in the kitchen}
  - {user: "no", mentions: "Bedroom and Kitchen: tea is ready in the kitchen."}
