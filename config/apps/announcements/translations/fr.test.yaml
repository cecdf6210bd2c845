one room, then all:
  - {user: "dis à la cuisine qu'on arrive", services: [{entity_id: assist_satellite.kitchen, message: on arrive}]}
  - {user: annonce que le dîner est prêt, mentions: "Annonce pour Bedroom et Kitchen : le dîner est prêt."}
