name: Temporizadores

intents:
  start:
    sentences:
      - "pon un temporizador de {duration}"
      - "[<set>] [<a>] <timer> [[de|para|en|por|a|durante] {duration}]"
      - "[<set>] [<a>] <timer> (<for> <label>|<named>) (de|para|en|por|a|durante) {duration}"
      - "[<set>] [<a>] <timer> (<for> {label}|<named>) [{duration}]"
      - "[<set>] [<a>] <timer> [de|para|en|por|a|durante] {duration} (para [<the>] <label>|<named>)"
      - "(pon {duration} (de|en el) <timer>|pon {duration} para [<the>] {label}|(cuenta|cronometra) {duration})"
      - "<set> <a> <timer> de {duration} y otro de {duration:second}"
    examples: [inicia un temporizador, pon un temporizador de diez minutos, me vendría bien un temporizador]
  tell_me:
    - "(avísame|avísanos|me avisas|recuérdame) (en|dentro de) {duration}"
    - "(avísame|avísanos) cuando (pase[n]|haya[n] pasado) {duration}"
  cancel:
    sentences: ["cancela el temporizador", "<cancel> <it>", "ya no (necesito|quiero) <it>"]
    examples: [borra el temporizador, el temporizador ya sobra]
  cancel_all: ["<cancel> <all>"]
  pause:
    sentences: ["(pausa|pon en pausa|suspende) <it>", "pon <it> en pausa"]
    examples: [deja el temporizador en pausa]
  pause_all: ["(pausa|pon en pausa) <all>"]
  resume:
    sentences: ["(reanuda|continúa [con]|sigue con|que siga) (<it>|<all>)"]
    examples: [que continúe el temporizador]
  add_time:
    sentences:
      - "(añade|agrega|suma[r]|súmale) [otros|otras] {duration} [más] [[a] <it>]"
      - "((añade|agrega|súmale|dale|pon) [otros|otras] {duration} [más] (a|al) <thing>|(dale|pon) {duration} más [[a] <it>])"
      - "(alarga[r]|amplía|extiende|aumenta) (<it> [[en|por] {duration} [más]]|{duration} <it>)"
    examples: [que el temporizador dure más]
  take_time:
    sentences:
      - "(quita|resta[r]|réstale) {duration} ([a|de] <it>|(a|al) <thing>)"
      - "(acorta[r]|reduce|disminuye) (<it> [[en] {duration}]|{duration} <it>)"
    examples: [que el temporizador dure menos]
  restart: ["(reinicia|vuelve a (empezar|iniciar)) <it>", "(empieza|inicia) <it> (de nuevo|desde el principio)"]
  status:
    sentences:
      - "cuánto queda"
      - "(cuánto [tiempo]|cuántos minutos) [le|les|me] (queda[n]|falta[n]) [[a|en|de|para [que (acabe|termine|suene)]] <it>|(a|al) <thing>|para [<the>] {label}]"
      - "((qué|cuántos) temporizadores (hay|tengo) [puestos|activos|en marcha]|(dime|muestra) (mis|los) temporizadores)"
      - "(cuándo (suena|acaba|termina) <it>|cómo va <it>|estado <it>|(hay|tengo) (un|algún) <timer> [puesto|activo|en marcha]|tiempo restante)"
    examples: [cuánto le queda al temporizador, va a terminar pronto el temporizador]
  silence:
    - "(para|basta|stop|silencio|cállate|ya [está|vale|voy|basta]|vale|okay|gracias|cancela|apaga|detente|apágalo|apágala|páralo|párala)"
    - "(para|parar|apaga|detén|silencia) [el|la] (temporizador|alarma)"
  silence_anywhere:
    - "(para|basta|stop|silencio)"
    - "(para|apaga|detén) (el temporizador|el despertador|la alarma)"
  snooze: ["[dame|dale] ({duration} más|(otros|otras) {duration})"]

rules:
  timer: "(temporizador|cuenta (atrás|regresiva)|timer)"
  set: "(pon|ponnos|me pones|inicia|crea|programa|configura|establece|activa|empieza|arranca|haz|necesito|quiero)"
  a: "(un|una|el|la|otro|otra|mi) [nuevo|nueva]"
  the: "(el|la|los|las|mi|mis)"
  for: "(de|del|para) [<the>]"
  named: "(llamado|que se llame|con [el] nombre [de]) <label>"
  it: >-
    ([el|la|mi|al|del|ese|este|un] [{ordinal:position}] <timer> [<for> <label>|de {duration:length}|<named>|[más] {size}|actual]
    |el [más] {size})
  thing: "[<the>] {label}"
  all: "({every} [los|mis]|los|mis) temporizadores"
  cancel: "(cancela|borra|quita|elimina|anula|para[r]|detén|apaga|desactiva)"

classes:
  label: [pasta, arroz, {value: huevos, synonyms: [huevo]}, té, café, pizza, pan, pastel, bizcocho, galletas, pollo, pescado, patatas, papas,
          verduras, sopa, horno, comida, cena, lavadora, secadora, siesta, deberes, ejercicio]
  every:
    true: [todos, ambos, los dos]
  size:
    phrases:
      - {say: corto, value: "0"}
      - {say: largo, value: "-1"}
  choice:
    phrases:
      - {say: "[(el|al) (de|del)] [<the>] {label}", value: "{'label': label}"}
      - {say: "(el|al) (de|del) [<the>] {text:label}", value: "{'label': label}"}
      - {say: "[(el|al) de] {duration}", value: "{'length': duration}"}
      - {say: "[el|al] {ordinal}", value: "{'position': ordinal}"}
      - {say: "{every}", value: "{'every': true}"}

texts:
  set a timer: poner un temporizador
  For how long?: "¿De cuánto tiempo?"
  Sorry, a timer runs from one second to one week.:
    Lo siento, un temporizador dura entre un segundo y una semana.
  Sorry, twelve timers is my limit. Cancel one first.: Lo siento, solo puedo llevar doce temporizadores.
  "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}.":
    "Temporizador{{ ' de ' ~ label if label }} en marcha: {{ duration | duration }}."
  A timer called {{ label }}, for {{ duration | duration }}?:
    "¿Un temporizador llamado {{ label }}, de {{ duration | duration }}?"
  cancel a timer: cancelar un temporizador
  There are no timers.: No hay ningún temporizador.
  There is no such timer.: Ese temporizador no existe.
  "Timer cancelled: {{ title }}.": "Temporizador cancelado: {{ title }}."
  Cancel the {{ title }} timer?: "¿Cancelar el temporizador de {{ title }}?"
  cancel all timers: cancelar todos los temporizadores
  All timers cancelled.: Todos los temporizadores cancelados.
  pause a timer: pausar un temporizador
  pause all timers: pausar todos los temporizadores
  It's already paused.: Ya está en pausa.
  Timer paused with {{ one.remaining | duration }} left.:
    Temporizador en pausa, a falta de {{ one.remaining | duration }}.
  Stopped.: Parado.
  All timers paused.: Todos los temporizadores en pausa.
  resume a timer: reanudar un temporizador
  No timer is paused.: No hay ningún temporizador en pausa.
  Timer resumed with {{ left | duration }} left.: Temporizador reanudado, a falta de {{ left | duration }}.
  add time to a timer: alargar un temporizador
  By how much?: "¿Cuánto?"
  shorten a timer: acortar un temporizador
  restart a timer: reiniciar un temporizador
  Sorry, it has only {{ one.remaining | duration }} left.:
    Lo siento, solo tiene {{ one.remaining | duration }}.
  Done, {{ left | duration }} left.: Hecho, ahora tiene {{ left | duration }}.
  Which timer, {{ titles | any_of }}?: "¿Qué temporizador: {{ titles | any_of }}?"
  tell the time left on a timer: decir cuánto queda
  "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}.":
    "Al temporizador de {{ title }}{{ ', en pausa,' if one not in timers }} le {{ 'queda' if one.remaining | round | int in [1, 60, 3600, 86400] else 'quedan' }} {{ one.remaining | duration }}."
  You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.:
    El temporizador de {{ title }} terminó {{ timer.due | day(now) }} a {{ 'la' if (timer.due | time).startswith('una') else 'las' }} {{ timer.due | time }}.
  Time's up. The timer for {{ title }} is done.: "Se acabó el tiempo: {{ title }}."
  stop the ringing: parar la alarma
  give it more time: dar más tiempo
