things are added, corrected, removed and put back:
  - {user: ajoute du lait des pommes et de l'huile d'olive à la liste de courses, say: "J'ai ajouté lait, pommes et huile d'olive à la liste de courses."}
  - {user: et du beurre, mentions: [beurre]}
  - {user: "non, de la margarine", say: J'ai ajouté margarine à la liste de courses.}
  - {user: enlevez le lait de la liste, say: J'ai retiré lait de la liste de courses.}
  - {user: annule ça}
  - {user: qu'est-ce qu'il y a sur ma liste de courses, say: "La liste de courses contient 4 éléments : lait, pommes, huile d'olive et margarine."}
  - {user: ajoute pas de sel à la liste, outcome: asked}
  - {user: laisse tomber, outcome: cancelled}

a task starts with its verb, and clearing asks:
  - {user: note de laver la voiture, say: J'ai ajouté laver la voiture à la liste de tâches.}
  - {user: vide la liste, say: "Dois-je vider la liste de tâches ? Elle contient un élément."}
  - {user: non, outcome: cancelled}
  - {user: qu'est-ce que je dois faire, mentions: [laver la voiture]}

a list's name ends the sentence, and takes in nothing more:
  - {user: mets un pull sur la liste de voyage, say: J'ai créé la liste voyage. J'ai ajouté pull à la liste voyage.}
  - {user: et des gants, say: J'ai ajouté gants à la liste voyage.}
  - {user: ajoute du thé à la liste mais pas de café, outcome: failed}
  - {user: vide la liste de voyage sauf le pull, outcome: failed}
  - {user: supprime la liste de voyage, question: confirm}
  - {user: oui, say: J'ai supprimé la liste voyage.}
