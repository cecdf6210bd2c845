name: Temporizadores

intents:
  start:
    sentences:
      - "pon un temporizador de {duration}"
      - "[pon[me|er]|inicia[r]|crea[r]|programa[r]] [un|una|el] <timer> [[de|para|en|por] {duration}]"
      - "(pon[me]|inicia|crea) (un|una) <timer> (de|para) [la|el|los] <label> de {duration}"
      - "(pon[me]|inicia|crea) (un|una) <timer> de {duration} para [la|el|los] <label>"
      - "avísame (en|dentro de) {duration}"
  cancel:
    sentences:
      - "<cancel> <it>"
  cancel_all:
    sentences:
      - "<cancel> <all>"
  pause:
    sentences:
      - "(pausa[r]|pon en pausa) <it>"
  pause_all:
    sentences:
      - "pausa[r] <all>"
  resume:
    sentences:
      - "(reanuda[r]|continúa|continuar) (<it>|<all>)"
  add_time:
    sentences:
      - "(añade|añadir|agrega|suma) {duration} [<it>]"
      - "alarga <it> [{duration}]"
  take_time:
    sentences:
      - "(quita|resta) {duration} <it>"
      - "acorta <it> [{duration}]"
  status:
    sentences:
      - "cuánto [tiempo] [le] (queda|falta) [[en|para] <it>]"
      - "qué temporizadores (hay|tengo)"
  silence:
    sentences:
      - "(para|basta|stop|silencio|gracias|apágalo)"
      - "(para|apaga|detén) (el temporizador|la alarma)"
  silence_anywhere:
    - "(para|basta|stop|silencio)"
    - "(para|apaga|detén) (el temporizador|el despertador|la alarma)"
  snooze:
    sentences:
      - "{duration} más"

rules:
  timer: "(temporizador|cuenta atrás)"
  it:
    "[el|la|mi|al|del] [{ordinal:position}] <timer> [(de|del|para) [la|el|los] <label>|de {duration:length}]"
  all: "{every} (los|mis) temporizadores"
  cancel: "(cancela[r]|borra[r]|quita[r]|elimina[r]|para[r]|detén)"

classes:
  label: [pasta, arroz, huevos, té, pizza, pan, pastel, pollo, horno, lavadora]
  every:
    true: [todos]
  choice:
    phrases:
      - {say: "[el (de|del)] [la|los] {label}", value: "{'label': label}"}
      - {say: "el de {text:label}", value: "{'label': label}"}
      - {say: "[el de] {duration}", value: "{'length': duration}"}
      - {say: "[el] {ordinal}", value: "{'position': ordinal}"}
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
  Sorry, it has only {{ one.remaining | duration }} left.:
    Lo siento, solo tiene {{ one.remaining | duration }}.
  Done, {{ left | duration }} left.: Hecho, ahora tiene {{ left | duration }}.
  Which timer, {{ titles | any_of }}?: "¿Qué temporizador: {{ titles | any_of }}?"
  tell the time left on a timer: decir cuánto queda
  "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}.":
    "Al temporizador de {{ title }}{{ ', en pausa,' if one not in timers }} le falta: {{ one.remaining | duration }}."
  You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.:
    "Temporizador perdido: {{ title }}. Hora de fin: {{ timer.due | time }}."
  Time's up. The timer for {{ title }} is done.: "Se acabó el tiempo: {{ title }}."
