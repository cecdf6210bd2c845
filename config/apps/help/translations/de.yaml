name: Hilfe

intents:
  repeat:
    sentences:
      - "(wiederhole|wiederhol) [das]"
      - "[sag das] (noch mal|nochmal|noch einmal)"
      - wie bitte
      - was hast du gesagt
  suggest:
    sentences:
      - Hilfe
      - "was kannst du [alles] [tun|machen]"
      - "was kann ich [dich] (sagen|fragen)"
  switch_language:
    sentences:
      - "(sprich|spreche|rede) {tongue}"
      - "(wechsle|wechsel) (zu|auf) {tongue}"
      - Sprache wechseln
      - "{way_back:tongue}"

classes:
  tongue:
    phrases:
      - {say: "(Englisch|English)", value: "'en'"}
      - {say: Deutsch, value: "'de'"}
      - {say: Französisch, value: "'fr'"}
      - {say: Spanisch, value: "'es'"}
      - {say: "(Chinesisch|Mandarin)", value: "'zh'"}

texts:
  say that again: das wiederholen
  say what I can do: helfen
  change the language: die Sprache wechseln
  Which language?: Welche Sprache?
  Okay, I'll speak English.: Gut, ich spreche Deutsch.
