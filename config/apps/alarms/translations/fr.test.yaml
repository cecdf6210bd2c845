an alarm is corrected, rings and snoozes:
  - {now: "2027-01-04T18:00"}
  - {user: réveille-moi à sept heures et demie, say: L'alarme sonnera demain à 7 heures 30.}
  - {user: "non, à 6h", say: L'alarme sonnera demain à 6 heures.}
  - {user: "non, huit", say: L'alarme sonnera demain à 8 heures.}
  - {wait: 50400, say: Votre alarme. Il est 8 heures.}
  - {user: encore cinq minutes, say: Je sonne à nouveau dans 5 minutes.}

a repeating alarm is skipped, and deleted only after a yes:
  - {now: "2027-01-04T18:00"}
  - {user: réveillez-moi tous les jours à sept heures sauf le dimanche, say: L'alarme sonnera tous les jours sauf le dimanche à 7 heures.}
  - {user: ne me réveille pas demain, say: D'accord. La prochaine sonnerie sera après-demain à 7 heures.}
  - {user: supprime mon réveil, question: confirm}
  - {user: non, outcome: cancelled}
  - {user: n'annule pas mon réveil, outcome: not_understood}
  - {user: supprime pas le réveil, outcome: not_understood}
  - {user: ne mets pas de réveil à huit heures, outcome: not_understood}
  - {user: quelles sont mes alarmes, say: "Tous les jours sauf le dimanche à 7 heures, mais pas demain."}

hours are a time of day only after their preposition:
  - {now: "2027-01-04T18:00"}
  - {user: sept heures dix, outcome: not_understood}
  - {user: rappelle-moi de courir une heure, say: "Courir une heure. Quand ?"}
  - {user: vendredi à trois heures, say: "Rappel prévu vendredi à 15 heures : courir une heure."}
  - {user: annule ça}
  - {user: fais-moi penser à appeler mamie ce soir à huit heures, say: "Rappel prévu aujourd'hui à 20 heures : appeler mamie."}
  - {wait: 7200, say: "Rappel : appeler mamie."}
