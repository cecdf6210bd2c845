# The devices are those of stand-ins/home.es.yaml.
a verb has many forms, and a request is followed up, corrected and undone:
  - {user: enciende la luz, say: He encendido la Lámpara de pie y el Plafón.}
  - {user: apágala, services: [{service: light.turn_off}, {service: light.turn_off}]}
  - {user: quiero que enciendas la luz de la cocina, services: [{service: light.turn_on, entity_id: light.cocina}]}
  - {user: y la del baño, services: [{service: light.turn_on, entity_id: light.bano}]}
  - {user: deshazlo, services: [{service: light.turn_off, entity_id: light.bano}]}
  - {user: ponga la calefaccion a 21 grados, say: He puesto el Radiador a 21 grados.}
  - {user: "no, 22", say: He puesto el Radiador a 22 grados.}
  - {user: sube la persiana a veinte, services: [{position: 20}]}
  - {user: para la tele, services: [{service: media_player.media_pause}]}
  - {user: activa noche de cine, services: [{service: scene.turn_on}]}

a no before the verb forbids, and one before a comma corrects:
  - {user: enciende la cafetera}
  - {user: no enciendas el flexo, outcome: not_understood, services: []}
  - {user: no la apague, services: []}
  - {user: enciende la luz de la cocina}
  - {user: la del baño no, services: []}
  - {user: enciende la lamparita}
  - {user: "no, enciende el espejo", mentions: [He encendido el Espejo]}
  - {user: abre el garaje, question: confirm}
  - {user: no apagues la luz, outcome: cancelled, services: []}
  - {user: apaga las luces menos la lámpara de pie, services: [{entity_id: light.techo}]}

only opening a door asks:
  - {user: abre la puerta principal, say: "¿Quieres abrir la Puerta principal?", services: []}
  - {user: "no", outcome: cancelled, services: []}
  - {user: está cerrada la puerta principal, say: "Sí, la Puerta principal está cerrada con llave."}
  - {user: echa la llave a la puerta trasera, services: [{service: lock.lock}]}
  - {user: ábrela, question: confirm, services: []}
  - {user: sí, say: Abriendo la Puerta trasera.}
  - {user: enciende el portón del jardín, question: confirm, services: []}

answers and failures agree with the name:
  - {now: "2027-01-04T08:00"}
  - {user: están encendidos los focos, say: "No, los Focos están apagados."}
  - {user: cómo está el radiador, say: "El Radiador está en modo calor, a 20 grados."}
  - {user: va a llover mañana, say: "Sí. Mañana estará lluvioso, con entre menos 1 y 9 grados."}
  - {user: prende la bomba del estanque, outcome: failed, say: "Lo siento, la Bomba del estanque ha dado un error."}
  - {user: enciende el ventilador de la cocina, say: "Lo siento, no conozco ningún ventilador en la Cocina."}

menos cuarto is a time, though a room is called Cuarto:
  - {now: "2027-01-04T18:00"}
  - {user: apaga el flexo a las siete menos cuarto, say: Voy a apagar el Flexo a las 6 y 45 de la tarde., services: []}
  - {wait: 2700, services: [{service: light.turn_off, entity_id: light.despacho}]}
  - {user: enciende la cafetera mañana por la mañana a las siete, say: Voy a encender la Cafetera mañana a las 7 de la mañana.}
