with nothing playing:
  - {user: siguiente canción, plan: next, say: No está sonando nada.}
  - {user: ponme algo de Shakira, outcome: failed, beliefs: {artist: Shakira}, mentions: [carpeta de música]}
  - {user: qué emisoras hay, say: No tienes emisoras de radio.}
  - {user: quita la música, plan: stop}
