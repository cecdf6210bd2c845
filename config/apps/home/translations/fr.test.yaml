# The devices are those of stand-ins/home.fr.yaml.
an order has several forms, and is followed up, undone and corrected:
  - {user: allume la lumière, say: J'ai allumé le Lampadaire et le Plafonnier.}
  - {user: pouvez-vous éteindre le lampadaire, services: [{service: light.turn_off, entity_id: light.lampadaire}]}
  - {user: allumez la lumière de l'entrée, say: J'ai allumé l'Applique.}
  - {user: et dans la salle de bain, say: J'ai allumé les Spots.}
  - {user: annule ça, services: [{service: light.turn_off, entity_id: light.bain}]}
  - {user: mets le chauffage à 21 degrés, say: J'ai réglé le Radiateur sur 21 degrés.}
  - {user: "non, 22", say: J'ai réglé le Radiateur sur 22 degrés.}

what a verb does depends on the device:
  - {user: arrête le volet gauche, services: [{service: cover.stop_cover}]}
  - {user: arrête la télé, services: [{service: media_player.turn_off}]}
  - {user: ferme la lumière du bureau, services: [{service: light.turn_off, entity_id: light.bureau}]}

a negation or an exception is never dropped:
  - {user: n'éteins pas la lumière, services: []}
  - {user: éteins pas la lumière, services: []}
  - {user: je ne veux plus de lumière, services: []}
  - {user: éteins la lumière sauf le lampadaire, services: [{entity_id: light.salon}]}

only opening a door asks:
  - {user: déverrouille la porte d'entrée, say: "Dois-je déverrouiller la Porte d'entrée ?", services: []}
  - {user: non, outcome: cancelled, services: []}
  - {user: ferme la porte du jardin à clé, services: [{service: lock.lock}]}
  - {user: ouvre le garage, question: confirm, services: []}
  - {user: oui, say: J'ouvre la Porte du garage.}

answers agree with what they speak of:
  - {now: "2027-01-02T08:00"}
  - {user: est-ce que les fenêtres sont fermées, say: "Non, la Lucarne est ouverte."}
  - {user: les spots sont-ils allumés, say: "Non, les Spots sont éteints."}
  - {user: est-ce que la porte d'entrée est fermée, say: "Oui, la Porte d'entrée est verrouillée."}
  - {user: est-ce qu'il va pleuvoir demain, say: "Oui. Demain, le temps sera pluvieux, avec moins 1 à 9 degrés."}
  - {user: allume le ventilateur de la cuisine, say: "Désolé, je ne connais aucun ventilateur dans la Cuisine."}

a command for later:
  - {now: "2027-01-02T18:00"}
  - {user: éteins le lampadaire à sept heures moins le quart, say: Je vais éteindre le Lampadaire à 18 heures 45., services: []}
  - {wait: 2700, services: [{service: light.turn_off, entity_id: light.lampadaire}]}
