a timer is set, corrected and rings:
  - {user: crée un minuteur d'une heure et demie, beliefs: {duration: 5400}}
  - {user: "non, deux heures", say: "Minuteur lancé : 2 heures."}
  - {user: n'annule pas le minuteur, outcome: not_understood}
  - {user: annule pas le minuteur, outcome: not_understood}
  - {wait: 7200, say: Le minuteur de 2 heures est terminé.}
  - {user: arrête la sonnerie, plan: silence}
  - {user: lance un minuteur dans 5 minutes, beliefs: {duration: 300}}
  - {user: minuteur 02h16, beliefs: {duration: 8160}}

named timers are told apart:
  - {user: mets un minuteur de dix minutes pour les pâtes, say: "Minuteur pâtes lancé : 10 minutes."}
  - {user: et un de trois minutes pour les œufs, say: "Minuteur œufs lancé : 3 minutes."}
  - {user: annule tous les minuteurs sauf celui des pâtes, outcome: not_understood}
  - {user: annulez le minuteur, say: "Quel minuteur : pâtes ou œufs ?"}
  - {user: celui des pâtes, say: "Minuteur annulé : pâtes."}
  - {user: reviens en arrière}
  - {user: il reste combien de temps pour les pâtes, say: Il reste 10 minutes au minuteur pâtes.}
