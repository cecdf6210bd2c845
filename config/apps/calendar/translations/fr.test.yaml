events are read and added:
  - {now: "2027-01-02T08:00"}
  - {user: qu'est-ce que j'ai aujourd'hui, say: Vous avez un événement aujourd'hui. Lunch with Ann à 12 heures 30.}
  - {user: et lundi, say: Il n'y a rien à l'agenda après-demain.}
  - {user: est-ce que j'ai des rendez-vous la semaine prochaine, mentions: [Vous avez 2 événements la semaine prochaine]}
  - {user: ajoute coiffeur à mon agenda vendredi à 14h30, mentions: [Coiffeur, vendredi à 14 heures 30]}
