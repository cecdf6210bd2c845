it runs, stops and is put back:
  - {user: lance le chrono, say: Chronomètre lancé.}
  - {wait: 61}
  - {user: arrêtez le chronomètre, say: Chronomètre arrêté à une minute et une seconde.}
  - {user: remets le chrono à zéro}
  - {user: annule ça}
  - {user: où en est le chrono, say: Le chronomètre est arrêté à une minute et une seconde.}
