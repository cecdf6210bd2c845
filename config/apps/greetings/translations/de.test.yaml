greetings are returned:
  - {user: guten Abend, say: Guten Abend.}
  - {user: vielen Dank, say: Gern geschehen.}
