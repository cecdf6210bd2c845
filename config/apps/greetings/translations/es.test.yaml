greetings are returned:
  - {user: buenas tardes, say: Buenas tardes.}
  - {user: muchas gracias, say: De nada.}
