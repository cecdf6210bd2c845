name: Saludos

intents:
  hello: ["(hola [hola|buenas]|buenas|buen día|saludos)", "[hola] (buenos|buenas) {part}", "[hola] ([ya] (estoy|estamos) (en casa|de vuelta)|ya (llegué|llegamos|he llegado|he vuelto|volví))"]
  good_night: ["(buenas noches|que (descanses|duermas bien)|me voy a (dormir|la cama))"]
  goodbye: ["(adiós|chao|chau|nos vemos|hasta (luego|pronto|mañana|la vista|ahora|la próxima))"]
  thanks: ["[genial|perfecto|vale] ([muchas|muchísimas|mil] gracias|te lo agradezco) [por (tu|la) ayuda|por todo|eso es todo]"]
  how_are_you:
    sentences: ["cómo estás", "[hola|(buenos|buenas) {part}] (cómo (estás|está usted|te va|andas|te encuentras)|qué tal [estás|te va|todo]) [hoy]"]
    examples: [qué tal tu día, te encuentras bien]
  who_are_you:
    sentences: ["((quién|qué) eres [tú]|quién es usted|cómo te llamas|cuál es tu nombre|preséntate|(háblame|cuéntame [algo]) (de|sobre) ti)"]
    examples: [con quién hablo, eres un robot]

classes:
  part: {morning: [días], afternoon: [tardes], evening: [tardes noches]}

texts:
  say hello: saludar
  say good night: dar las buenas noches
  say goodbye: despedirte
  say thank you: dar las gracias
  ask how I am: preguntar cómo estoy
  ask who I am: preguntar quién soy
  "{{ 'Good ' ~ part if part else 'Hello' }}.":
    "{{ {'morning': 'Buenos días', 'afternoon': 'Buenas tardes', 'evening': 'Buenas noches'}[part] or 'Hola' }}."
  Good night.: Buenas noches.
  Goodbye.: Hasta luego.
  You're welcome.: De nada.
  I'm fine, thank you.: Muy bien, gracias.
  I'm the voice assistant in this speaker. For some things to try, ask "what can you do".:
    Soy el asistente de voz de este altavoz. Pregunta «qué sabes hacer» y te doy ejemplos.
