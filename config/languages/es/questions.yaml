# Which words are a general question. ../en/questions.yaml explains each list.

instructions: >-
  Respondes preguntas para un asistente de voz, y tus palabras se leen en voz alta. Responde en español, en una a tres frases
  cortas y sin formato. No puedes hacer nada, buscar nada ni ver la casa, así que nunca digas que lo has hecho. Si no sabes
  algo, dilo. Hoy es {date}.
example: ¿Cuál es la capital de Francia?

words:
  # Without its accent, "que" may also open a wish or an order.
  asking: [qué, "que (es|son|significa)", "qui[eé]n(es)?", "cu[aá]l(es)?", "d[oó]nde", cuándo, "c[oó]mo", "cu[aá]nt[oa]s?", "por qu[eé]"]
  commands: [enciende, apaga, abre, cierra, bloquea, desbloquea, pon, inicia, reproduce, "env[ií]a", manda, escribe, llama, pide,
    compra, reserva, borra, elimina, añade, "recu[eé]rda", "despi[eé]rta", sube, baja, publica]
  belongings: [horno, nevera, congelador, lavadora, lavavajillas, calefacción, termostato, aire, ventilador, luces, lámpara, enchufe,
    puerta, ventana, cerradura, persiana, aspiradora, tele, radio, batería, coche, llave, perro, gato, bebé, niño, casa, piso,
    habitación, dormitorio, cocina, salón, baño, pasillo, sótano, garaje, jardín, volumen, canción, música, café, cena, comida,
    basura, temperatura, fiesta]

leads:
  - y|pues|pero|vale|oye|hola|eh|por favor
  - (puedes decirme|me puedes decir|dime|sabes)(?= <asking>\b)
asking:
  - <asking> \S+
  - (a|de|en|con|para) <asking> \S+
  - define|describe|explica|explícame|(háblame|cuéntame) (de|del|sobre)
going_on:
  - qué hay del?
  - <asking>$
impersonal:
  - (velocidad|color) de la luz
never:
  - yo|me|mi|mí|mis|nos|nuestr\S+|t[uú]|te|tus|usted|alguien|mamá|papá|tengo|tenemos|tienes|puedo|puedes|podrías|debo|necesito|voy|llego|escucho|he|has|estoy|estás|eres|(?!últimos|mismos)\S+[aei]mos
  - (el|la|los|las|del|al|en) (<belongings>s?|luz)
  - (encendid|apagad|abiert|cerrad|list|terminad|programad|puest|configurad|planead)[oa]s?|fuera|afuera|sonando|cantando
  - ^(d[oó]nde|cuándo) (está|están|es) (el|la|los|las) \S+$
  - ^d[oó]nde está (?!<places>$)\S+$
  - ahora|hoy|mañana|ayer|actual\S*|recient\S+|[uú]ltim\S+|pr[oó]xim\S+|siguiente|ya|todavía|est[aeo]|est[ao]s|aquí|cerca\S*|horas?
  - lunes|martes|miércoles|jueves|viernes|sábado|domingo|fin de semana|pasa|pasando|hay|fecha|qu[eé] d[ií]a|(el|qu[eé]) tiempo
  - (noticia|titular|clima|llov|llue|tráfico|tren|acci[oó]n|bolsa|cambio|precio|correo|e?mail|mensaje|contacto|direcci[oó]n|teléfono|playlist)\S*
  - (tuit|tweet|facebook|twitter|calendario|agenda|cita|reuni|evento|recordatorio|alarma|temporizador|lista|p[oó]dcast|pedido|restaurante|billete)\S*
  - (y|luego|después|favor|,) <commands>\S*|^por qu[eé] no|^qu[eé] tal|^que (no|se|l[oa]s?|suene)
referring:
  - ^((?!y |, )\S+ )*(eso|él|ella)
