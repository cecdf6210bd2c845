a clause is made a sentence, and a German name finds an English room:
  - user: sag der Küche Bescheid, dass ich komme
    services: [{entity_id: assist_satellite.kitchen, message: "ich soll ausrichten, dass ich komme"}]
  - {user: "Durchsage: Essen ist fertig", say: "Durchsage an Bedroom und Kitchen: Essen ist fertig. Nicht erreicht: Shed."}
