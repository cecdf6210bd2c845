help, and the way back to English:
  - {user: cómo funcionan los temporizadores, mentions: [para la pasta]}
  - {user: qué has dicho, mentions: [para la pasta]}
  - {user: habla en inglés, langs: [en]}
