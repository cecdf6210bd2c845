with nothing playing:
  - {user: nächstes Lied, plan: next, say: Es läuft nichts.}
  - {user: spiel etwas von Nena, outcome: failed, beliefs: {artist: Nena}, mentions: [Musikordner]}
  - {user: welche Sender gibt es, say: Du hast keine Radiosender.}
  - {user: mach die Musik aus, plan: stop}
