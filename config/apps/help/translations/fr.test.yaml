help, and the way back to English:
  - {user: comment marchent les minuteurs, mentions: [pour les pâtes]}
  - {user: pardon, mentions: [pour les pâtes]}
  - {user: parlez anglais, langs: [en]}
