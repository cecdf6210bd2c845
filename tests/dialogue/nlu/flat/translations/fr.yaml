name: Appartement
classes:
  device: {lamp: lampe, fan: ventilateur, kitchen light: éclairage de la cuisine}
rules:
  the: "[le|la]"
intents:
  timer: ["[mets un] minuteur [de] {duration}"]
  "on": ["allume <the> {device}"]
  "off": ["éteins <the> {device}"]
  dim: ["baisse <the> {device}"]
  add: ["ajoute [du|des|de la] {text:item} à la liste"]
  clear: [vide la liste]
  weather: ["quel temps fera-t-il {date}"]
