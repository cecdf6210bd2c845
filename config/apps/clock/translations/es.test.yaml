the time, places and days:
  - {now: "2027-01-02T13:05:00+00:00"}
  - {user: qué horas son, say: Es la una y 5 de la tarde.}
  - {user: qué hora es en Nueva York, say: En Nueva York son las 8 y 5 de la mañana.}
  - {user: y en Suiza, say: En Suiza son las 2 y 5 de la tarde.}
  - {user: en qué día cae el tres de marzo, say: "Será el miércoles, 3 de marzo de 2027."}
  - {user: cuántas semanas faltan para Pascua, say: "Hasta el 28 de marzo: 12 semanas y un día."}
