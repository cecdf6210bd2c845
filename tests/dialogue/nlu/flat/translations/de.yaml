name: Wohnung
classes:
  device: {lamp: Lampe, fan: Ventilator, kitchen light: Küche Licht}
rules:
  the: "[der|die|das|den]"
intents:
  timer: ["stell einen [{text:label}] Timer (auf|für) {duration}"]
  "on": ["mach <the> {device} an"]
  "off": ["mach <the> {device} aus"]
  dim: ["mach <the> {device} dunkler"]
  add: ["setz {text:item} auf die Liste"]
  clear: [leere die Liste]
  weather: ["wie wird das Wetter [am] {date}"]
