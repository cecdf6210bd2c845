name: Aide

intents:
  repeat:
    sentences:
      - "(répète|répétez|répéter) [ça]"
      - "(pardon|comment|encore une fois)"
      - "qu'est-ce que tu as dit"
  suggest:
    sentences:
      - "(aide|aide-moi)"
      - "que (sais-tu|peux-tu) faire"
      - "qu'est-ce que (tu (sais|peux) faire|je peux (dire|demander))"
      - "que puis-je (dire|demander)"
  switch_language:
    sentences:
      - "(parle|parlez|parler) [en] {tongue}"
      - "passe (en|à l'|au) {tongue}"
      - change de langue
      - "{way_back:tongue}"

classes:
  tongue:
    phrases:
      - {say: "(anglais|English)", value: "'en'"}
      - {say: allemand, value: "'de'"}
      - {say: français, value: "'fr'"}
      - {say: espagnol, value: "'es'"}
      - {say: "(chinois|mandarin)", value: "'zh'"}

texts:
  say that again: répéter
  say what I can do: vous aider
  change the language: changer de langue
  Which language?: Quelle langue ?
  Okay, I'll speak English.: D'accord, je parle français.
