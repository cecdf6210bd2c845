name: Cronómetro

intents:
  start:
    sentences: ["inicia el cronómetro", "((inicia|empieza|pon [en marcha]|arranca|activa|enciende|prende) <it>|pon <it> en marcha|cronometra [esto]|empieza a cronometrar)"]
    examples: [que corra el cronómetro]
  restart: ["(reinicia|vuelve a (iniciar|empezar)) <it>", "(inicia|empieza) <it> (de nuevo|otra vez|desde cero)"]
  resume: ["(reanuda|continúa [con]|sigue con|que siga) <it>"]
  stop:
    sentences: ["(para|parar|detén|pausa|apaga|termina) <it>", "pon (<it> en pausa|en pausa <it>)"]
    examples: [detén el cronómetro]
  reset: ["pon <it> (a|en) cero", "(pon (a|en) cero|borra|resetea|restablece) <it>"]
  read:
    sentences:
      - "(cuánto [tiempo] (lleva|marca|va en)|qué (marca|dice)|cómo va|por dónde va|lee) <it>"
      - "((sigue|está) (en marcha|corriendo) <it>|cronómetro)"
    examples: [cuánto tiempo ha pasado en el cronómetro]

rules:
  it: "[el|mi|un] (cronómetro|crono)"

texts:
  start the stopwatch: iniciar el cronómetro
  restart the stopwatch: reiniciar el cronómetro
  resume the stopwatch: reanudar el cronómetro
  stop the stopwatch: parar el cronómetro
  reset the stopwatch: poner el cronómetro a cero
  read the stopwatch: leer el cronómetro
  The stopwatch is already running, at {{ elapsed | duration }}.:
    El cronómetro ya está en marcha y lleva {{ elapsed | duration }}.
  Stopwatch started.: Cronómetro en marcha.
  Stopwatch running from {{ (store.counted or 0) | duration }}.:
    El cronómetro sigue desde {{ (store.counted or 0) | duration }}.
  The stopwatch is not running.: El cronómetro no está en marcha.
  Stopwatch stopped at {{ elapsed | duration }}.: Cronómetro parado en {{ elapsed | duration }}.
  Stopwatch reset.: Cronómetro a cero.
  The stopwatch is {{ 'at' if store.since else 'stopped at' }} {{ elapsed | duration }}.:
    El cronómetro {{ 'lleva' if store.since else 'está parado en' }} {{ elapsed | duration }}.
