name: Piso
classes:
  device: {lamp: lámpara, fan: ventilador, kitchen light: luz de la cocina}
rules:
  the: "[el|la]"
intents:
  timer: ["pon un temporizador de {duration}"]
  "on": ["enciende <the> {device}"]
  "off": ["apaga <the> {device}"]
  dim: ["baja <the> {device}"]
  add: ["añade {text:item} a la lista"]
  clear: [vacía la lista]
  weather: ["qué tiempo hará {date}"]
