name: Ayuda

intents:
  repeat:
    sentences:
      - "(repite [eso]|repítelo|repetir)"
      - "[dilo] otra vez"
      - "qué (has dicho|dijiste)"
  suggest:
    sentences:
      - "(ayuda|ayúdame)"
      - "qué (sabes|puedes) hacer"
      - "qué puedo (decir|preguntar[te])"
  switch_language:
    sentences:
      - "habla[r] [en] {tongue}"
      - "cambia (a|al) {tongue}"
      - cambia de idioma
      - "{way_back:tongue}"

classes:
  tongue:
    phrases:
      - {say: "(inglés|English)", value: "'en'"}
      - {say: alemán, value: "'de'"}
      - {say: francés, value: "'fr'"}
      - {say: "(español|castellano)", value: "'es'"}
      - {say: "(chino|mandarín)", value: "'zh'"}

texts:
  say that again: repetirlo
  say what I can do: ayudar
  change the language: cambiar de idioma
  Which language?: "¿Qué idioma?"
  Okay, I'll speak English.: Vale, hablo español.
