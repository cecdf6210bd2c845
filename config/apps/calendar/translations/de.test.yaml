events are read, found and added:
  - {now: "2027-01-02T08:00"}
  - {user: was steht heute an, say: Du hast heute einen Termin. Lunch with Ann um 12 Uhr 30.}
  - {user: und am Montag, say: Im Kalender steht übermorgen nichts.}
  - {user: habe ich nächste Woche Termine, mentions: [Du hast nächste Woche 2 Termine]}
  - {user: trag am Freitag um halb drei Friseur in den Kalender ein, mentions: [Friseur, am Freitag um 14 Uhr 30]}
