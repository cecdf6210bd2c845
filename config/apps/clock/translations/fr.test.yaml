the time, places and days:
  - {now: "2027-01-02T13:05:00+00:00"}
  - {user: il est quelle heure en Californie, say: "Californie : il est 5 heures 5."}
  - {user: et au Japon, say: "Japon : il est 22 heures 5."}
  - {user: quel jour tombe le trois mars, say: Ce sera le mercredi 3 mars 2027.}
  - {user: combien de semaines avant Pâques, say: 12 semaines et un jour jusqu'au 28 mars.}
