things are added, corrected, removed and put back:
  - {user: añade leche y un par de huevos a la lista de la compra, say: He añadido leche y un par de huevos a la lista de la compra.}
  - {user: y mantequilla, mentions: [mantequilla]}
  - {user: "no, pan", mentions: [pan]}
  - {user: quita la leche de la lista, say: He quitado leche de la lista de la compra.}
  - {user: deshazlo}
  - {user: no quites el pan de la lista, outcome: not_understood}
  - {user: añade café a la lista}
  - {user: no hace falta azúcar, outcome: not_understood}
  - {user: no necesitamos huevos, outcome: asked}
  - {user: "no"}
  - {user: quita el café de la lista}
  - {user: qué hay en la lista del súper, say: "En la lista de la compra hay 3 cosas: leche, un par de huevos y pan."}

a task starts with its verb, and clearing asks:
  - {user: apunta llamar al dentista, say: He añadido llamar al dentista a la lista de tareas.}
  - {user: vacía la lista, say: "¿Vacío la lista de tareas? Tiene una cosa."}
  - {user: "no", outcome: cancelled}
  - {user: qué tengo que hacer, mentions: [llamar al dentista]}

a list of one's own:
  - {user: agrega calcetines a la lista de viaje, say: He creado la lista de viaje. He añadido calcetines a la lista de viaje.}
  - {user: borra la lista de viaje, question: confirm}
  - {user: sí, say: He borrado la lista de viaje.}

an exception in a new request corrects no old one:
  - {user: añade leche y pan a la lista}
  - {user: quita la leche pero no el pan, outcome: not_understood}
  - {user: qué hay en la lista, mentions: [leche y pan]}
