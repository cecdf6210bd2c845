events are read, found and added:
  - {now: "2027-01-02T08:00"}
  - {user: qué tengo hoy, say: Tienes un evento hoy. Lunch with Ann a las 12 y media de la tarde.}
  - {user: y el lunes, say: No hay nada en el calendario pasado mañana.}
  - {user: tengo citas la semana que viene, mentions: [Tienes 2 eventos la próxima semana]}
  - {user: apunta peluquería el viernes a las dos y media en el calendario, mentions: [Peluquería, el viernes a las 2 y media de la tarde]}
