one room, then all:
  - {user: dile a la cocina que ya voy, services: [{entity_id: assist_satellite.kitchen, message: ya voy}]}
  - {user: anuncia que la cena está lista, mentions: "Anunciado en Bedroom y Kitchen: la cena está lista."}
