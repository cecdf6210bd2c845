help, and the way back to English:
  - {user: wie funktionieren Timer, mentions: [Nudeltimer]}
  - {user: wie bitte, mentions: [Nudeltimer]}
  - {user: sprich Englisch, langs: [en]}
