name: Ayuda

intents:
  repeat:
    sentences:
      - "(repite [eso|la (pregunta|respuesta)]|repítelo|repítemelo|repetir [eso]|repetirlo|repita)"
      - "dilo (otra vez|de nuevo)"
      - "(qué (has dicho|dijiste|dijo)|cómo [dices]|mande|no te (he (oído|entendido)|oí|entendí|escuché))"
    examples: [repite tu última respuesta, no he entendido lo que has dicho]
  suggest:
    sentences:
      - "qué (sabes|puedes) hacer"
      - "(qué [más|cosas] (sabes|puedes|sabe|puede) hacer|qué [te] puedo (decir|preguntar|pedir)[te])"
      - "(ayuda|ayúdame|necesito ayuda|(en qué|con qué|cómo) (me puedes ayudar|puedes ayudarme)|cómo funcionas)"
      - "qué (órdenes|comandos|funciones) (hay|tienes|conoces|entiendes)"
    examples: [qué cosas te puedo preguntar, de qué eres capaz, para qué sirves, dame ejemplos de tus comandos]
  explain:
    - "(ayuda|ayúdame) (con|sobre) [el|la|los|las] {topic}"
    - "cómo (funciona[n]|uso|se usa[n]) [el|la|los|las] {topic}"
  switch_language:
    - "(habla[r]|háblame|hable|responde|contesta) [en] {tongue}"
    - "(cambia [el idioma] (a|al)|pon el idioma en) {tongue}"
    - "cambia (de|el) idioma"
    - "{way_back:tongue}"

classes:
  tongue:
    phrases:
      - {say: "(inglés|English)", value: "'en'"}
      - {say: alemán, value: "'de'"}
      - {say: francés, value: "'fr'"}
      - {say: "(español|castellano)", value: "'es'"}
      - {say: "(chino|mandarín)", value: "'zh'"}
  way_back:
    phrases:
      - {say: "[please|(can|could|would) you [please]] ((speak|talk|answer) [to me] [in]|(switch|change|go) [back] to|back to) English [again|please]|English please", value: "'en'"}
      - {say: "(sprich|spreche|rede) [wieder] Deutsch [bitte]|Deutsch bitte", value: "'de'"}
      - {say: "(parle|parlez) [en] français", value: "'fr'"}
      - {say: "(habla|hablar) [en] español", value: "'es'"}
      - {say: "(说|讲)(中文|汉语|普通话)", value: "'zh'"}
  topic:
    timers: ["temporizador[es]"]
    alarms: ["alarma[s]", "recordatorio[s]", despertador]
    lists: ["lista[s] [de la compra]"]
    music: [música]
    volume: [volumen]

texts:
  say that again: repetirlo
  say what I can do: ayudar
  explain a feature: explicar una función
  I can help with {{ apps | reject('in', ['Help', 'Greetings', 'Calendar' if 'calendar.events' not in available]) | map('lower') | list | all_of }}.:
    Puedo ayudarte con {{ apps | reject('in', ['Ayuda', 'Saludos', 'Calendario' if 'calendar.events' not in available]) | map('lower') | list | all_of }}.
  "Say: set a pasta timer for ten minutes. Then: how long is left, add two minutes, pause the timer, or cancel the timer.":
    "Di: pon un temporizador de diez minutos para la pasta. Después: cuánto queda, añade dos minutos, pausa el temporizador o cancela el temporizador."
  "Say: wake me at seven on weekdays, or remind me to call home at six. Then: what alarms do I have, snooze, or cancel my alarm.":
    "Di: despiértame a las siete entre semana, o recuérdame llamar a casa a las seis. Después: qué alarmas tengo, pospón la alarma o cancela la alarma."
  "Say: add milk to the shopping list, what's on my to-do list, or take milk off the list.":
    "Di: añade leche a la lista de la compra, qué hay en la lista de tareas, o quita la leche de la lista."
  "Say: play some music, or name a song, an album or an artist. Then: next, pause, resume, or stop.":
    "Di: pon música, o nombra una canción, un disco o un artista. Después: siguiente, pausa, continúa o para."
  "Say: louder, quieter, volume five, or mute.": "Di: más alto, más bajo, volumen cinco o quita el sonido."
  change the language: cambiar de idioma
  Which language?: ¿Qué idioma?
  Okay, I'll speak English.: De acuerdo, hablo español.

snippets:
  written_in: es
