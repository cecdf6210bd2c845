name: Casa

# The pack's spellings give each verb its other forms: "apaga" also takes "apagar" and "apague".
intents:
  turn_on:
    sentences:
      - "enciende <switchables>"
      - "<timing> (enciende|prende|conecta[r]|vuelve a (encender|prender)) <timing> <switchables> <after>"
      - "<timing> (pon [en marcha]|activa) {appliances:targets} <after>"
      - "[quiero] <switchables> (encendid|prendid)(o|a)[s] <after>"
      - "[haz que] (<switchables> se (encienda[n]|prenda[n])|se (encienda[n]|prenda[n]) <switchables>) <after>"
      - "(deja[r]|mantén) (<switchables> (encendid|prendid)(o|a)[s]|(encendid|prendid)(o|a)[s] <switchables>) {timing}"
    examples: [enciende la luz, prende el ventilador, luces encendidas]
  turn_off:
    sentences:
      - "apaga <switchables>"
      - "<timing> (apaga|desactiva|desconecta[r]|vuelve a apagar) <timing> <switchables> <after>"
      - "<timing> (quita|corta[r]) {appliances:targets} <after>"
      - "[quiero] <switchables> apagad(o|a)[s] <after>"
      - "[haz que] (<switchables> se apague[n]|se apague[n] <switchables>) <after>"
    examples: [apaga la luz, apaga el ventilador, luces apagadas]
  toggle: ["<timing> (alterna[r]|conmuta[r]) <switchables> <after>"]
  level:
    sentences:
      - "pon <adjustables> al {percentage:value}"
      - "<timing> [<set>|<change>] <adjustables> <to> {percentage:value} <after>"
      - "<timing> [<set>|<change>] <quantity> <of> <adjustables> <to> <level> <after>"
      - "<timing> (<set>|<change>) <to> <level> <quantity> <of> <adjustables> <after>"
      - "<timing> (<set>|<change>) <to> {percentage:value} <adjustables> <after>"
      - "<timing> [<set>|<change>] [el|la] {brightness:quantity} <to> <level> [<there>] <after>"
      - "(cierra|abre) <openings> {halfway:value}"
    examples: [pon la luz al 50 por ciento]
  number: ["<timing> (<set>|<change>) <adjustables> <to> {0..100:value} <timing>"]
  colour:
    sentences:
      - "pon <lights> en {colour:value}"
      - "<timing> (<set>|haz|convierte) [el color <of>] <lights> [de {colour:old}] [a|al|en|de] [[un] (color|tono)] {colour:value} <after>"
      - "<timing> <set> [de|en|a] [color] {colour:value} <lights> <after>"
      - "[haz que|quiero] <lights> [sea[n]|fuera[n]|esté[n]|se ponga[n]] [en|de] [color] {colour:value}"
      - "cambia [el|de] color (<of> <lights>|(a|al) {colour:value} [<there>])"
    examples: [pon la luz roja, cambia el color de las luces a azul]
  up:
    sentences:
      - "sube <adjustables>"
      - "<timing> <raise> (<step> [<quantity> <of>] <adjustables>|[<quantity> <of>] <adjustables> <step>) <after>"
      - "<timing> <raise> <step> [el|la] {brightness:quantity} <step> [<there>] <after>"
      - "<timing> (ilumina[r]|aclara[r]) [<bit>] [más] (<lights>|<room>) [<bit>] [más] <after>"
      - "[pon|haz [que]|quiero] (<adjustables>|<room>) [sea[n]|esté[n]] [<bit>] {more:quantity} <after>"
      - "[pon|dame|necesito|quiero] [<bit>] {more_light:quantity} [<there>]"
    examples: [aquí está muy oscuro, no veo nada, sube la luz, aumenta el brillo de las luces]
  down:
    sentences:
      - "baja <adjustables>"
      - "<timing> <lower> (<step> [<quantity> <of>] <adjustables>|[<quantity> <of>] <adjustables> <step>) <after>"
      - "<timing> (<lower>|atenúa) <step> [el|la] {brightness:quantity} <step> [<there>] <after>"
      - "<timing> (atenúa|oscurece[r]|suaviza[r]) <step> (<lights>|<room>) <step> <after>"
      - "[pon|haz [que]|quiero] (<adjustables>|<room>) [sea[n]|esté[n]] [<bit>] {less:quantity} <after>"
      - "[pon|dame|necesito|quiero] [<bit>] {less_light:quantity} [<there>]"
    examples: [aquí hay demasiada luz, está demasiado brillante, baja la luz, reduce el brillo de las luces]

  open:
    sentences: ["abre <openings>", "<timing> (abre|descorre[r]|vuelve a abrir) <timing> [<fully>] <openings> [<fully>] <after>"]
    examples: [abre las persianas]
  close:
    sentences: ["cierra <openings>", "<timing> (cierra|vuelve a cerrar) <timing> [<fully>] <openings> [<fully>] <after>"]
    examples: [cierra las persianas]
  stop: ["<timing> (detén|para[r]|pare) (<openings>|<robots>) <timing>"]
  halt: ["(para [ahí]|párala[s]|páralo[s]|detenla[s]|alto|stop|basta|así está bien)"]
  lock:
    sentences:
      - "cierra <locks> con llave"
      - "<timing> (bloquea <locks>|cierra (<key> <locks>|<locks> <key>)|(echa[r]|pon) <bolt> <locks>) <after>"
    examples: [cierra la puerta con llave]
  lock_up: ["<timing> (cierra ((todo|[toda] la casa) <key>|<key> (todo|[toda] la casa))|bloquea (todo|[toda] la casa)) <after>"]
  unlock:
    sentences:
      - "desbloquea <locks>"
      - "<timing> (desbloquea <locks>|(quita|abre) <bolt> <locks>) <after>"
    examples: [desbloquea la puerta]

  temperature:
    sentences:
      - "pon la temperatura a {number:value} grados"
      - "<timing> [<set>|<change>] [la] temperatura [<here>|<of> <thermostats>] (a|en|hasta) <degrees> <timing>"
      - "<timing> (<set>|<change>) [la] temperatura (a|en|hasta) <degrees> <there> <timing>"
      - "<timing> [<set>|<change>|calienta|enfría] <thermostats> (a|en|hasta) {number:value} grados [{scale:unit}] <timing>"
    examples: [pon la temperatura a 20 grados]
  warmer:
    sentences:
      - "sube la temperatura"
      - "<timing> <raise> ([<bit>|<by>] [la] temperatura [<there>]|[la] temperatura [<there>] (<bit>|<by>)|<by> <thermostats>|<thermostats> <by>) <timing>"
      - "[pon|quiero] [<bit>] más calor [<there>]"
    examples: [aquí hace demasiado frío, tengo frío]
  cooler:
    sentences:
      - "baja la temperatura"
      - "<timing> <lower> ([<bit>|<by>] [la] temperatura [<there>]|[la] temperatura [<there>] (<bit>|<by>)|<by> <thermostats>|<thermostats> <by>) <timing>"
      - "[pon|quiero] [<bit>] (menos calor|más fresco) [<there>]"
    examples: [aquí hace demasiado calor, tengo calor]
  mode: ["<timing> <set> <thermostats> (en|a|al) [modo] {mode:value} <timing>"]

  activate:
    - "<timing> (activa|ejecuta[r]|inicia|lanza[r]) [la escena|el script|el modo] {scene:targets} <timing>"
    - "[pon] ([la] escena|[el] modo) {scene:targets} <timing>"

  pause: ["<timing> ((pausa|pon en pausa) (<players>|<robots>)|pon <players> en pausa|(para[r]|detén) <players>) <timing>"]
  play: ["<timing> (reanuda|continúa|quita la pausa (a|de|en)) <players> <timing>"]
  next: ["[pon|pasa a] [la|el] (siguiente <track>|<track> siguiente) en <players>"]
  previous: ["[pon|vuelve a] [la|el] <track> anterior en <players>"]
  mute: ["<timing> (silencia <players>|pon <players> en [modo] (silencio|silencioso)|quita el (sonido|volumen) (a|al|de|del) <players>) <timing>"]
  unmute: ["(quita el silencio|(activa|pon|devuelve) el sonido) (a|al|<of>) <players>"]

  fan_mode: ["<set> el ventilador <of> <thermostats> (en|a|al) [modo] {fan_mode:value}"]
  search: ["reproduce {text:query} en <the> {player:targets}"]

  start: ["<timing> ((inicia|arranca[r]|pon [en marcha]|pasa[r]) <robots>|{robot_work:quantity}) <timing>"]
  dock: ["<timing> (manda[r]|envía|enviar|lleva[r]|devuelve) [a] <robots> (a (casa|cargar)|[de vuelta] a (la|su) (base|estación)) <timing>"]
  clean: ["<timing> (aspira[r] (<the> {area:value}|<here>) [con <robots>]|pasa[r] <robots> (por|en) <the> {area:value}) <timing>"]

  sequel: ["{sequel} <timing>"]

  status:
    - "(cuál es|dime) (el (estado|valor|nivel|brillo)|la posición) <of> <entities>"
    - "[dime] ((cómo|dónde) (está|están)|a (cuánto|qué temperatura) está [puesto|puesta]|qué (marca|(suena|ponen|está sonando) en)|estado <of>) <entities>"
  is_it:
    - "<is> (<entities> [<still>] {state}|[<still>] {state} <entities>)"
    - "(dime|comprueba|mira|revisa|sabes) si (<entities> <is> {state}|<is> {state} <entities>)"
    - "<entities> <is> [<still>] {state}"
    - "[me] (he dejado|hemos dejado|dejé) (<entities> {state}|{state} <entities>)"
  is_it_still: ["[<still>] <is> [<still>] {state}"]
  which:
    - "(qué|cuántas|cuántos) {kind} [<in> {area}] (<is>|hay|quedan) {state} [<in> {area}]"
    - "(hay|queda[n]) [algún|alguna|algunas|algunos] {kind} [<in> {area}] {state} [<in> {area}]"
  measure:
    - "(cuál es|dime|dame|cómo está) (la|el) {measure} [actual] [<there>|<of> <entities>]"
    - "(qué|cuánta|cuánto) {measure} (hay|tenemos|tiene) [<there>]"
    - "(qué {measure} hace|[la|el] {measure}) <there>"
  how_warm: ["(cuántos grados (hay|tenemos) [<there>]|a (cuántos grados|qué temperatura) (estamos [<there>]|está {place:targets})|cuánto (calor|frío) hace <there>)"]
  weather:
    sentences:
      - "qué tiempo hace [<when>]"
      - "[<when>] [<tell>] (qué [tal] (tiempo|clima) (hace|hará|va a hacer|hay|habrá|tenemos|tendremos)|qué tal (día hace|el tiempo|el clima)) <where_when>"
      - "[<when>] [<tell>] (cómo|cuál|qué tal) (es|está|estará|será|va a (estar|ser)|va|viene) [<when>] <weather> <where_when>"
      - "[<tell>] <weather> [que (hace|hará|va a hacer)] <where_when>"
      - "[<tell>|cuál es] [el|la] (pronóstico|previsión) [del (tiempo|clima)] {which_days:days}"
      - "[<tell>] ((qué temperatura|cuántos grados|(qué|cuánto) (calor|frío)) (hace|hará|va a hacer)|(qué temperatura|cuántos grados) habrá) <where_when>"
      - "([<tell>|cuál (es|será|va a ser)|cómo estará] [la] temperatura [actual|máxima|mínima]|(qué temperatura|cuántos grados) hay) (<outside> [<when>]|<when> [<outside>])"
      - "[<when>] [<if>] {falling:outlook} <where_when>"
      - "[<when>] [<if>] (va a [haber|hacer|estar|caer|ser un día]|está|estará|hace|hará|habrá|será un día|se espera|dan|hay [alguna] (probabilidad|posibilidad)[es] de) {outlook} <where_when>"
      - "[<when>] [<if>] ((va a hacer|hará) <feel>|(va a estar|estará|está) (nublado|despejado|ventoso)|va a (helar|granizar)|(habrá|va a haber) (tormenta|niebla|viento)) <where_when>"
      - "[<if>] hace <feel> (<outside> [<when>]|<when> [<outside>])"
      - "[<when>] [<if>] <need> [un|una|el|la|mi|unas|unos] ({umbrella:outlook}|{gear} [de invierno|(grueso|gruesa|ligera)]) [<when>]"
    examples: [qué tiempo hace, cómo está el clima, dame el pronóstico del tiempo, va a llover]

  scheduled:
    - "qué ((órdenes|acciones) (hay|tengo|tienes) programadas|(hay|tienes) programado [en casa|para los dispositivos])"
    - "(dime|muestra|lee) [las|mis] (órdenes|acciones) programadas"
    - "(cuándo|a qué hora) se (apaga[n]|enciende[n]|va[n] a (apagar|encender)) <switchables>"
  unschedule:
    - "<cancel> ([todas] [la|las|mis] (orden|órdenes|acción|acciones) programada[s]|[todo] lo programado|la programación [<of> <switchables>])"
    - "<cancel> el (apagado|encendido) <of> <switchables>"
  unschedule_timer: ["(<cancel>|para|detén) el temporizador <of> <switchables>"]

rules:
  the: "[el|la|los|las|mi|mis|nuestr(o|a)[s]|est(e|a|os|as)]"
  all: "((todos|todas) [los|las|mis]|ambos|ambas|cada)"
  in: "(del|(en|de) [el|la|los|las|mi|nuestr(o|a)])"
  of: "(de|del|en)"
  to: "(a|al|en [el]|hasta [el]|a un)"
  room: "(esta (habitación|sala)|este cuarto)"
  here: "([de] aquí [dentro]|acá|(en|de) <room>)"
  everywhere: "((en|de) [toda] [la|mi|nuestra] casa|(en|de) (todas partes|todas las habitaciones|todo el (piso|departamento)))"
  areas: "{area:a} [y [<in>|el|la] {area:b} [y [<in>|el|la] {area:c}]]"
  there: "(<here>|<of> {place:targets})"
  locks: "{locks:targets}"
  key: "con (llave|seguro|cerrojo|pestillo)"
  bolt: "(la (llave|cerradura)|el (cerrojo|pestillo|seguro)) (a|al|de|del|en)"
  it: "(lo|la|los|las)"
  again: "(otra vez|de nuevo)"
  bit: "(un (poco|poquito|pelín) [más]|algo)"
  fully: "(del todo|por completo|completamente)"
  set: "(pon|ajusta|cambia|establece|configura|deja[r]|fija[r]|regula[r])"
  raise: "(sube|aumenta|incrementa|levanta[r])"
  lower: "(baja|reduce|disminuye)"
  change: "(<raise>|<lower>|atenúa|abre|enciende|prende)"
  cancel: "(cancela|anula|borra|elimina|quita)"
  quantity: "[el|la] {quantity}"
  after: "<except> <timing>"
  except: "[(menos|excepto|salvo|pero no|aparte de|a excepción de) {exceptions}|pero {left_alone:exceptions}]"
  step: "[<bit>|<fully>|[en] [un] {0..100:value} {percent:unit}]"
  degrees: "{number:value} [grados] [{scale:unit}]"
  by: "[en] {number:value} grado[s] [{scale:unit}]"
  is: "(está|están|sigue|siguen)"
  still: "(todavía|aún|ya)"
  track: "(canción|pista|tema|episodio)"
  tell: "(dime|dame|muestra|enséñame|mira[r]|comprueba|consulta[r]|busca|me dices|[quiero|quisiera|necesito] saber)"
  if: "((dime|mira|sabes|comprueba) si|crees que|se supone que)"
  weather: "([el] (tiempo|clima) [actual]|[el|la] (pronóstico|previsión|predicción|parte|informe) (del (tiempo|clima)|meteorológic(o|a))|[el|la] (pronóstico|previsión)|[las] (condiciones|predicciones|previsiones) (meteorológicas|del tiempo))"
  when: "([para|de|del|durante] ({date} [(por|en) la (mañana|tarde|noche)]|{later_today:date}|{days}))"
  outside: "(fuera|afuera|en la calle|en el exterior|exterior)"
  local: "(<outside>|aquí|en (mi|esta|la) (zona|ciudad)|cerca de mí)"
  where_when: "[<when> [<local>]|<local> [<when>]]"
  feel: "[mucho] (frío|calor|viento|buen (tiempo|día)|mal (tiempo|día)|bueno)"
  need: "((necesito|necesitaré|voy a necesitar|hace falta|hará falta) [<wear>]|(debo|debería|tengo que|puedo) <wear>|me tengo que poner|me (llevo|pongo)|cojo|llevo)"
  wear: "(llevar[me]|coger|usar|ponerme|traer|sacar)"

classes:
  kind:
    "kind:light": [luz, luces, lámparas, iluminación, focos, bombillas]
    "one:light": [lámpara, foco, bombilla]
    "kind:fan": ["ventilador[es]"]
    "kind:switch": ["interruptor[es]"]
    "kind:outlet": [enchufes]
    "one:outlet": ["enchufe [inteligente]"]
    "kind:blind": ["persiana[s]", "estor[es]"]
    "kind:shade": ["visillo[s]"]
    "kind:curtain": ["cortina[s]"]
    "kind:shutter": ["contraventana[s]"]
    "kind:awning": ["toldo[s]"]
    "kind:window": [ventanas]
    "one:window": [ventana]
    "kind:cover": [cubiertas]
    "kind:door": [puertas]
    "one:door": [puerta]
    "kind:garage": [puertas del garaje]
    "one:garage": ["puerta (del garaje|de la cochera)"]
    "one:gate": [portón, verja, cancela]
    "kind:lock": [cerraduras]
    "one:lock": [cerradura]
    "kind:climate": [calefacción, "termostato[s]", "aire [acondicionado]", climatizador]
    "one:tv": [tele, televisión, televisor, TV]
    "kind:media_player": ["reproductor[es] [multimedia]"]
    "one:vacuum": [aspiradora, aspirador]
    "one:lawn_mower": [cortacésped]
    "one:valve": [válvula]
  group:
    phrases:
      - say: "<the> {kind} [<here>|<in> <areas>]"
        value: "{'kind': kind | split(':') | last, 'one': kind is startingwith 'one', 'areas': [a, b, c] | select | list}"
      - say: "<all> {kind} (<here>|<in> <areas>)"
        value: "{'kind': kind | split(':') | last, 'areas': [a, b, c] | select | list}"
      - say: "(<all> {kind} [<everywhere>]|<the> {kind} <everywhere>)"
        value: "{'kind': kind | split(':') | last, 'all': true}"
  everything:
    phrases:
      - {say: "todo [<here>|[lo] <in> <areas>]", value: "{'kind': 'everything', 'areas': [a, b, c] | select | list}"}
      - {say: "(todo <everywhere>|toda la casa)", value: "{'kind': 'everything', 'all': true}"}
  switchables:
    phrases:
      - "<the> ({switchable}|(escena|script) {scene})"
      - say: "<the> {switchable:it} <in> {area}"
        value: &placed "{'entity': it, 'areas': [area]}"
      - &with_noun
        say: "<the> {kind} [<in>] {switchable:it}"
        value: "{'entity': it, 'called': said.it, 'kind': kind | split(':') | last}"
      - "({group}|{place}|{everything})"
  # What "pon" turns on and "quita" turns off. Of a door, a room or everything they would mean something else.
  appliances:
    phrases:
      - {say: "{group}", value: "group if group.kind in ['light', 'fan', 'climate', 'tv'] else none"}
      - "<the> {thermostat}"
  adjustables:
    phrases:
      - "<the> {adjustable}"
      - &music {say: "[la] música <in> {area}", value: "{'kind': 'media_player', 'areas': [area]}"}
      - {<<: *with_noun, say: "<the> {kind} [<in>] {adjustable:it}"}
      - {say: "<the> {adjustable:it} <in> {area}", value: *placed}
      - "({group}|{place})"
  lights:
    phrases:
      - "<the> {light}"
      - {<<: *with_noun, say: "<the> {kind} [<in>] {light:it}"}
      - {say: "<the> {light:it} <in> {area}", value: *placed}
      - "({group}|{place})"
  openings:
    phrases:
      - "<the> {opening}"
      - {<<: *with_noun, say: "<the> {kind} [<in>] {opening:it}"}
      - {say: "<the> {opening:it} <in> {area}", value: *placed}
      # "Para" stops a blind and pauses a player, so each takes only its own kinds.
      - {say: "{group}", value: "group if group.kind not in ['tv', 'media_player'] else none"}
      - &garage {say: "<the> (garaje|cochera)", value: "{'kind': 'garage', 'one': true}"}
  locks:
    phrases:
      - "<the> {lock}"
      - {<<: *with_noun, say: "<the> {kind} [<in>] {lock:it}"}
      - {say: "<the> {lock:it} <in> {area}", value: *placed}
      - "({group}|{place})"
  thermostats:
    phrases:
      - "<the> {thermostat}"
      - {<<: *with_noun, say: "<the> {kind} [<in>] {thermostat:it}"}
      - {say: "<the> {thermostat:it} <in> {area}", value: *placed}
      - "({group}|{place})"
  players:
    phrases:
      - "<the> {player}"
      - {<<: *with_noun, say: "<the> {kind} [<in>] {player:it}"}
      - {say: "<the> {player:it} <in> {area}", value: *placed}
      - {say: "{group}", value: "group if group.kind in ['tv', 'media_player'] else none"}
      - *music
  entities:
    phrases:
      - "<the> {entity}"
      - {<<: *with_noun, say: "<the> {kind} [<in>] {entity:it}"}
      - {say: "<the> {entity:it} <in> {area}", value: *placed}
      - "{group}"
      - *garage
  exceptions:
    phrases:
      - "<the> {switchable}"
      - *with_noun
      - {say: "<the> {switchable:it} <in> {area}", value: *placed}
      - "{group}"
      # With no article, the "menos cuarto" of a time would leave out a room called Cuarto.
      - {say: "([el|la|los|las] <in>|el|la|mi) {area}", value: "{'areas': [area]}"}
  robots:
    phrases:
      - "<the> {robot}"
      - {say: "<the> ([robot] (aspirador|aspiradora))", value: "{'kind': 'vacuum', 'one': true}"}
      - {say: "<the> [robot] (cortacésped|podadora)", value: "{'kind': 'lawn_mower', 'one': true}"}
  robot_work:
    phrases:
      - {say: "(empieza a|ponte a) aspirar", value: "'vacuum'"}
      - {say: "corta[r] el (césped|pasto)", value: "'lawn_mower'"}
  fan_mode: {auto: [automático], low: [bajo, mínimo], medium: [medio], high: [alto, máximo], "on": [encendido], "off": [apagado]}
  left_alone:
    phrases: ["deja ({exceptions} [{state}|como está]|{state} {exceptions})"]
  answer:
    values: {all: [todos, todas, ambos, ambas, los dos, las dos, en todas partes]}
    phrases: ["<the> {entity}", "[el|la|los|las] [<in>] {area}", "[el|la] {ordinal}"]
  timing:
    phrases:
      - {say: "(en|dentro de|después de) {duration}", value: "{'after': duration}"}
      - {say: "[durante|por] {duration}", value: "{'after': duration, 'lasts': true}"}
      - say: "([{date}] {at_time:time}|{at_time:time} [de|del] {date})"
        value: "{'time': time, 'date': date or none, 'said': said.time}"
      - {say: "hasta {clock_time:time}", value: "{'time': time, 'lasts': true}"}
  # A number with no article is a level: "sube la persiana a veinte".
  clock_time:
    phrases:
      - {say: "{time}", value: "time if 'la' in said.time | lower or 'medi' in (said.time | lower)[:7] else none"}
  at_time:
    phrases:
      - "(a|al|para|sobre) {clock_time}"
      - {say: "{time}", value: "time if ' a la' in said.time | lower else none"}
  quantity:
    phrases:
      - {say: (brillo|intensidad|luminosidad), value: "'light'"}
      - {say: velocidad, value: "'fan'"}
      - {say: posición, value: "'cover'"}
      - {say: (volumen|sonido), value: "'media_player'"}
  brightness:
    phrases: [{say: (brillo|luminosidad), value: "'light'"}]
  more:
    phrases:
      - {say: "más (brillante|clara|intensa|luminosa|iluminad(o|a))[s]", value: "'light'"}
      - {say: "más (rápido|deprisa)", value: "'fan'"}
  less:
    phrases:
      - {say: "(más (tenue|oscur(o|a))|menos (brillante|intensa))[s]", value: "'light'"}
      - {say: "más (lento|despacio)", value: "'fan'"}
  more_light:
    phrases: [{say: "más (luz|brillo)", value: "'light'"}]
  less_light:
    phrases: [{say: "menos (luz|brillo)", value: "'light'"}]
  scale:
    phrases:
      - {say: (Celsius|centígrados|C), value: "'celsius'"}
      - {say: Fahrenheit, value: "'fahrenheit'"}
  percent: {percent: [por ciento]}
  level_or_temperature:
    level: [por ciento, "[la] luz", "[las] luces", "[el] brillo"]
    temperature: [grados, "[la] (temperatura|calefacción)", "[el] termostato"]
  half_day:
    am: ["[de|por|en] [la] (mañana|madrugada)"]
    pm: ["[de|por|en] [la] (tarde|noche)"]
  later_today:
    phrases:
      - {say: "((esta|por la|la) (mañana|tarde|noche)|luego|más tarde|ahora [mismo])", value: now.date}
  days:
    phrases:
      - say: "(el|este) fin de semana"
        value: "[add_days(now.date, 5 - now.weekday), add_days(now.date, 6 - now.weekday)] | select('ge', now.date) | list"
      - say: "(esta semana|[toda] la semana|[en] (los|estos) próximos [{2..7:n}] días)"
        value: &coming dates_from(now.date, n or 4)
      - {say: "la (próxima semana|semana (que viene|próxima))", value: "dates_from(next_weekday(now.date, 0), 7)"}
  which_days:
    phrases:
      - {say: "(semanal|(de|a|para) {2..7:n} días)", value: *coming}
  gear: [abrigo, chaqueta, chamarra, campera, cazadora, jersey, suéter, sudadera, gorro, sombrero, manga corta, bufanda, guantes, botas, sandalias, pantalones cortos,
    gafas de sol, lentes de sol, "(crema|protector) solar", "ropa de abrigo"]
  umbrella:
    phrases: [{say: (paraguas|chubasquero|impermeable), value: "'rain'"}]
  # The verbs, which ask with no other word.
  falling:
    phrases:
      - {say: (llueve|lloverá), value: "'rain'"}
      - {say: (nieva|nevará), value: "'snow'"}
  outlook:
    rain: [llover, lloviendo, "lluvia[s]", lluvioso]
    snow: [nevar, nevando, nieve]
    sunny: [sol, soleado]
  percentage:
    phrases:
      - "{0..100:n} por ciento [de (brillo|intensidad|velocidad)]"
      - {say: "(máximo|tope|[la] máxima (potencia|intensidad|velocidad))", value: "100"}
      - {say: "([la] mitad|media (potencia|intensidad|velocidad|altura))", value: "50"}
      - {say: "tres cuartos", value: "75"}
      - {say: "(mínimo|[la] mínima (potencia|intensidad|velocidad))", value: "1"}
  halfway:
    phrases:
      - {say: "((a|hasta|por) la mitad|a medias)", value: "50"}
  colour:
    values:
      red: ["roj(o|a)[s]"]
      orange: ["naranja[s]"]
      yellow: ["amarill(o|a)[s]"]
      green: ["verde[s]"]
      blue: ["azul[es]"]
      purple: ["morad(o|a)[s]", púrpura]
      pink: ["rosa[s]", "rosad(o|a)[s]"]
      white: ["blanc(o|a)[s]"]
      cyan: [cian, celeste]
      magenta: [magenta, fucsia]
      turquoise: [turquesa]
      violet: [violeta]
      indigo: [índigo, añil]
      gold: ["dorad(o|a)[s]"]
      lavender: [lavanda, lila]
      crimson: [carmesí]
      teal: [verde azulado]
      lime: ["[verde] lima"]
      brown: [marrón]
    phrases:
      - {say: "(blanco cálido|cálida[s])", value: "2700"}
      - {say: "blanco (frío|neutro)", value: "4000"}
      - {say: "luz de[l] día", value: "6500"}
  mode: {heat: [calor, calefacción], cool: [frío, refrigeración], auto: [automático], dry: [seco, deshumidificar], fan_only: [ventilación]}
  state:
    "on": ["(encendid|prendid|puest)(o|a)[s]"]
    "off": ["apagad(o|a)[s]"]
    open: ["abiert(o|a)[s]", "subid(o|a)[s]"]
    closed: ["cerrad(o|a)[s]", "bajad(o|a)[s]"]
    locked: ["cerrad(o|a)[s] con (llave|seguro)", "bloquead(o|a)[s]"]
    unlocked: ["desbloquead(o|a)[s]", sin llave]
    home: [en casa]
    away: ["fuera [de casa]"]
    playing: [sonando, reproduciendo]
  measure:
    temperature: [temperatura]
    humidity: [humedad]
    carbon_dioxide: ["[nivel de] CO2", dióxido de carbono]
    aqi: [calidad del aire]
    illuminance: [nivel de luz]
    power: ["consumo [eléctrico]"]
  sequel:
    phrases:
      - {say: "((enciénde|encender|encénde|enciénda|prénde|prender)<it> [<again>]|vuelve a (encender|prender)<it>)", value: "{'action': 'on'}"}
      - {say: "((apága|apagar|apágue)<it> [<again>]|vuelve a apagar<it>)", value: "{'action': 'off'}"}
      - {say: "((ábre|abrir|ábra)<it> [<again>]|vuelve a abrir<it>)", value: "{'action': 'open'}"}
      - {say: "((ciérra|cerrar|ciérre)<it> [<again>]|vuelve a cerrar<it>)", value: "{'action': 'close'}"}
      - {say: "((ciérra|cerrar)<it> <key>|(bloquéa|bloquear)<it>|échale la llave)", value: "{'action': 'lock'}"}
      - {say: "(desbloquéa|desbloquear)<it>", value: "{'action': 'unlock'}"}
      - {say: "((súbe|subir)<it> [<bit>]|[pon<it>] [<bit>] {more})", value: "{'action': 'up'}"}
      - {say: "((bája|bajar|atenúa)<it> [<bit>]|[pon<it>] [<bit>] {less})", value: "{'action': 'down'}"}
      - {say: "(pon|poner|déja|súbe|bája)<it> <to> {percentage:n}", value: "{'action': 'level', 'value': n}"}
      - {say: "(pon|poner|déja|súbe|bája)<it> (a|en) {number} grados", value: "{'action': 'temperature', 'value': number}"}
      - {say: "(pon|poner|cámbia)<it> [en|a|de] [color] {colour}", value: "{'action': 'colour', 'value': colour}"}

texts:
  turn something on: encender algo
  turn something off: apagar algo
  toggle something: alternar algo
  set a level: ajustar un nivel
  change the colour: cambiar el color
  turn something up: subir algo
  turn something down: bajar algo
  open something: abrir algo
  close something: cerrar algo
  stop a device: parar un dispositivo
  lock a door: cerrar una puerta con llave
  lock all the doors: cerrar todas las puertas con llave
  unlock a door: desbloquear una puerta
  set the temperature: ajustar la temperatura
  make it warmer: subir la temperatura
  make it cooler: bajar la temperatura
  change the thermostat's mode: cambiar el modo del termostato
  activate a scene or a script: activar una escena o un script
  pause a media player: pausar un reproductor
  resume a media player: reanudar un reproductor
  skip ahead on a media player: pasar a la pista siguiente en un reproductor
  go back on a media player: volver a la pista anterior en un reproductor
  mute a media player: silenciar un reproductor
  unmute a media player: activar el sonido de un reproductor
  set the thermostat's fan: ajustar el ventilador del termostato
  play something on a media player: poner algo en un reproductor
  start a vacuum or a mower: poner en marcha la aspiradora o el cortacésped
  send a vacuum or a mower back: mandar la aspiradora o el cortacésped a su base
  vacuum a room: aspirar una habitación
  What shall I play?: ¿Qué pongo?
  change that device: controlar ese dispositivo
  stop the cover: parar la persiana
  say how a device is: decir cómo está un dispositivo
  check a device: comprobar un dispositivo
  check that device: comprobar ese dispositivo
  say which devices are on or open: decir qué hay encendido o abierto
  read a sensor: leer un sensor
  check the weather: consultar el tiempo
  list the scheduled commands: repasar las órdenes programadas
  cancel scheduled commands: cancelar órdenes programadas
  I am not connected to a home. Give Home Assistant's address in my settings.:
    No tengo conexión con ninguna casa. Pon la dirección de Home Assistant en mis ajustes.
  I have no access token for Home Assistant.: No tengo un token de acceso para Home Assistant.
  Home Assistant refused my access token.: Home Assistant ha rechazado mi token de acceso.
  My access token for Home Assistant must be an administrator's.: Mi token de acceso para Home Assistant tiene que ser de un administrador.
  Sorry, I cannot reach Home Assistant.: Lo siento, no consigo conectar con Home Assistant.
  Sorry, I do not know which device you mean.: Lo siento, no sé a qué dispositivo te refieres.
  Sorry, no {{ result.kind | noun }}{{ ' in the ' ~ result.area if result.area }} can do that.:
    Lo siento, {{ result.kind | none_of }} {{ result.area | in_area }} puede hacer eso.
  Which device?: ¿Qué dispositivo?
  To what?: ¿Cómo lo pongo?
  "{% if volume.muted %}Muted.{% else %}Volume {{ volume.percent }} percent.{% endif %}":
    "{% if volume.muted %}Silenciado.{% else %}Volumen al {{ volume.percent }} por ciento.{% endif %}"
  "{% if choices %}Which one: {{ choices | joined('or') }}?{% elif rooms > 1 %}In which room?{% else %}Which one?{% endif %}":
    "{% if choices %}¿Cuál: {{ choices | any_of }}?{% elif rooms > 1 %}¿En qué habitación?{% else %}¿Cuál?{% endif %}"
  The lights or the temperature?: ¿La luz o la temperatura?
  Sorry, I have no forecast for {{ date | day(now) | replace('on ', '') }}.: Lo siento, no tengo el pronóstico para {{ date | day(now) }}.
  Sorry, the weather is unavailable.: Lo siento, ahora no tengo datos del tiempo.
  I have no weather for {{ unknown }}. It needs a forecast of that name in Home Assistant.:
    No tengo el tiempo de {{ unknown }}. Hace falta un pronóstico con ese nombre en Home Assistant.
  Sorry, I know of nothing called {{ unknown }}. It may need exposing to Assist in Home Assistant.:
    Lo siento, no conozco nada que se llame {{ unknown }}. Quizá haya que exponerlo a Assist en Home Assistant.
  Sorry, I cannot do that for only a while, as I could not change it back.:
    Lo siento, no puedo hacerlo solo por un rato, porque no podría dejarlo como estaba.
  Sorry, that time has passed.: Lo siento, esa hora ya ha pasado.
  In the morning or in the evening?: ¿De la mañana o de la tarde?
  "{{ booking.what | all_to_do | sentence }} {{ booking | when(now) }}{{ ', and then change that back' if booking.steps.now }}?":
    ¿Quieres {{ booking.what | all_to_do }} {{ booking | when(now) }}{{ ' y luego deshacerlo' if booking.steps.now }}?
  "{{ doors | all_to_do | sentence }}?": "¿Quieres {{ doors | all_to_do }}?"
  I will {{ booking.what | all_to_do }} {{ booking | when(now) }}.: Voy a {{ booking.what | all_to_do }} {{ booking | when(now) }}.
  That leaves out {{ booking.failed | all_of }}.: "No incluyo: {{ booking.failed | all_of }}."
  I could not {{ job.what | all_to_do }} on time, so I have left it.: No he podido {{ job.what | all_to_do }} a tiempo, así que lo he dejado.
  I cannot reach Home Assistant to {{ job.what | all_to_do }}. I will keep trying.:
    No consigo conectar con Home Assistant para {{ job.what | all_to_do }}. Seguiré intentándolo.
  I could not {{ job.what | all_to_do }}, and have given up.: No he podido {{ job.what | all_to_do }}, y ya no lo intento más.
  I could not {{ job.what | all_to_do }}{{ ', or not all of them' if carried.done }}.:
    "{{ 'Solo en parte he podido' if carried.done else 'No he podido' }} {{ job.what | all_to_do }}."
  Nothing is scheduled for your devices.: No hay nada programado para tus dispositivos.
  "{% if targets %}Nothing is scheduled for that.{% else %}Nothing is scheduled for your devices.{% endif %}":
    "No hay nada programado para {% if targets %}eso{% else %}tus dispositivos{% endif %}."
  I will not {{ jobs | map(attribute='with.job.what') | map('all_to_do') | list | any_of }}.:
    Ya no voy a {{ jobs | map(attribute='with.job.what') | map('all_to_do') | join(' ni a ') }}.

snippets:
  figure(value): "{{ value | number(1) | replace('-', 'menos ') }}"
  degrees(values): "{{ 'entre ' if values | length > 1 }}{{ values | map('figure') | join(' y ') }} grado{{ 's' if values not in [[1], [-1]] }}"
  # The gender and number of a name, from its first word, as an adjective's ending. Nothing where that does not tell.
  ending(name): >-
    {% set word = name | lower | split | first %}
    {% if word in ['luz', 'tele', 'tv', 'radio', 'pared', 'llave', 'fuente', 'torre', 'suite'] or word[-3:] in ['dad', 'ión'] %}a
    {% elif word == 'luces' or word[-5:] == 'iones' or word[-2:] == 'as' and word not in ['gas', 'lavavajillas', 'microondas'] %}as
    {% elif word[-1:] == 'a' and word not in ['clima', 'sistema', 'programa', 'agua', 'aula', 'área'] %}a
    {% elif word[-2:] == 'os' or word[-4:] == 'ores' %}os
    {% elif word[-1:] in ['o', 'á'] or word[-2:] in ['or', 'ón', 'ín', 'je', 'el', 'al'] or word in ['aire', 'enchufe', 'desván', 'taller', 'hall',
      'cortacésped', 'altavoz', 'robot', 'clima', 'sistema', 'programa', 'lavavajillas', 'microondas'] %}o
    {% endif %}
  with_article(name): "{{ {'o': 'el', 'a': 'la', 'os': 'los', 'as': 'las'}[name | ending] if name | lower | split | first not in ['la', 'los', 'las'] }} {{ name }}"
  in_area(area): "{% if area and area | lower in ['arriba', 'abajo', 'fuera', 'afuera'] %}{{ area | lower }}{% elif area %}en {{ area | with_article }}{% endif %}"
  nouns(kind): >-
    {{ {'light': ['luz', 'luces'], 'fan': ['ventilador', 'ventiladores'], 'switch': ['interruptor', 'interruptores'],
        'outlet': ['enchufe', 'enchufes'], 'blind': ['persiana', 'persianas'], 'curtain': ['cortina', 'cortinas'],
        'shutter': ['persiana', 'persianas'], 'awning': ['toldo', 'toldos'], 'window': ['ventana', 'ventanas'], 'cover': ['persiana', 'persianas'],
        'door': ['puerta', 'puertas'], 'garage': ['puerta de garaje', 'puertas de garaje'], 'gate': ['portón', 'portones'],
        'lock': ['cerradura', 'cerraduras'], 'climate': ['termostato', 'termostatos'], 'tv': ['televisor', 'televisores'],
        'shade': ['estor', 'estores'], 'media_player': ['reproductor', 'reproductores'], 'valve': ['válvula', 'válvulas'],
        'vacuum': ['aspiradora', 'aspiradoras'], 'lawn_mower': ['cortacésped', 'cortacéspedes'], 'weather': ['pronóstico del tiempo', 'pronósticos'],
        'temperature': ['termómetro', 'termómetros'], 'humidity': ['sensor de humedad', 'sensores'], 'carbon_dioxide': ['sensor de CO2', 'sensores'],
        'aqi': ['sensor de calidad del aire', 'sensores'], 'illuminance': ['sensor de luz', 'sensores'],
        'power': ['medidor de consumo', 'medidores']}[kind] or ['dispositivo', 'dispositivos'] }}
  none_of(kind): "{{ 'ninguna' if (kind | nouns)[0] | ending == 'a' else 'ningún' }} {{ (kind | nouns)[0] }}"
  device(one): "{{ one.name if one.proper or one.domain in ['person', 'scene', 'script'] else one.name | with_article }} {{ one.area | in_area }}"
  names(things): >-
    {% if things.named %}{{ things.named | map('device') | list | all_of }}
    {% else %}{{ things.count }} {{ (things.kind | nouns)[1] }} {{ things.area | in_area }}{% endif %}
  # The ending of an adjective that is said of them all.
  agreeing(things): >-
    {% set endings = (things.named | map(attribute='name') if things.named else [(things.kind | nouns)[1]]) | map('ending') | list %}
    {{ 'o' if endings | reject('in', ['a', 'as']) | list else 'a' }}{{ 's' if things.count > 1 or endings[0] in ['os', 'as'] }}
  plural(things): "{{ (things | agreeing)[1:] | replace('s', 'n') }}"
  value_of(code): >-
    {{ {'red': 'rojo', 'orange': 'naranja', 'yellow': 'amarillo', 'green': 'verde', 'blue': 'azul', 'purple': 'morado', 'pink': 'rosa',
        'white': 'blanco', 'cyan': 'cian', 'turquoise': 'turquesa', 'violet': 'violeta', 'indigo': 'índigo', 'gold': 'dorado',
        'lavender': 'lavanda', 'crimson': 'carmesí', 'teal': 'verde azulado', 'lime': 'verde lima', 'brown': 'marrón', 'black': 'negro',
        'warm_white': 'blanco cálido', 'cool_white': 'blanco frío', 'daylight': 'luz de día', 'heat': 'modo calor', 'cool': 'modo frío',
        'auto': 'automático', 'heat_cool': 'automático', 'dry': 'modo seco', 'fan_only': 'ventilación', 'off': 'apagado', 'on': 'encendido',
        'low': 'bajo', 'medium': 'medio', 'high': 'alto'}[code] or code | replace('_', ' ') }}
  # The infinitive, and how the deed is reported.
  verbs(deed): >-
    {{ {'turn_on': ['encender', 'he encendido'], 'turn_off': ['apagar', 'he apagado'], 'toggle': ['alternar', 'he alternado'],
        'open': ['abrir', 'abriendo'], 'close': ['cerrar', 'cerrando'], 'stop': ['parar', 'he parado'],
        'lock': ['cerrar con llave', 'cerrando con llave'], 'locked': ['cerrar con llave', 'he cerrado con llave'],
        'unlock': ['desbloquear', 'desbloqueando'], 'unlocked': ['desbloquear', 'he desbloqueado'],
        'pause': ['pausar', 'he pausado'], 'resume': ['reanudar', 'he reanudado'],
        'next': ['pasar a la pista siguiente en', 'pista siguiente en'], 'previous': ['volver a la pista anterior en', 'pista anterior en'],
        'activate': ['activar', 'he activado'], 'run': ['iniciar', 'he iniciado'], 'start': ['poner en marcha', 'he puesto en marcha'],
        'press': ['pulsar', 'he pulsado'], 'dock': ['mandar a su base', 'he mandado a su base'], 'clean': ['mandar', 'he mandado'],
        'play': ['poner ' ~ deed.value ~ ' en', 'poniendo ' ~ deed.value ~ ' en'], 'mute': ['silenciar', 'he silenciado'],
        'unmute': ['activar el sonido en', 'he activado el sonido en'], 'up': ['subir', 'he subido'], 'down': ['bajar', 'he bajado']}[deed.verb]
       or ['poner', 'he puesto'] }}
  setting(deed): >-
    {% if deed.verb == 'temperature' %}{{ 'a' if deed.degrees | length == 1 }} {{ deed.degrees | degrees }}
    {% elif deed.verb == 'clean' %}a limpiar {{ deed.value | map('with_article') | list | all_of }}
    {% elif deed.verb == 'fan_mode' %}con el ventilador en {{ deed.value | value_of }}
    {% elif deed.value is number %}{{ 'al' if deed.verb == 'level' else 'un' }} {{ deed.value | figure }} por ciento
    {% elif deed.value and deed.verb != 'play' %}en {{ deed.value | value_of }}{% endif %}
  to_do(deed): "{{ (deed | verbs)[0] }} {{ deed.things | names }} {{ deed | setting }}"
  done(deed): "{{ (deed | verbs)[1] }} {{ deed.things | names }} {{ deed | setting }}"
  all_to_do(deeds): "{{ deeds | map('to_do') | list | all_of }}"
  all_done(deeds): "{{ deeds | map('done') | list | all_of }}"
  failure(failed): >-
    {% set n = failed.things | plural %}{% set o = failed.things | agreeing %}
    {{ failed.things | names }}
    {{ {'unavailable': 'no está' ~ n ~ ' disponible' ~ o[1:], 'unsupported': 'no puede' ~ n ~ ' hacer eso', 'off': 'está' ~ n ~ ' apagad' ~ o,
        'out_of_range': 'no admite' ~ n ~ ' ese valor', 'not_exposed': 'ya no está' ~ n ~ ' a mi alcance', 'refused': 'ha' ~ n ~ ' dado un error',
        'no_answer': 'no responde' ~ n, 'jammed': 'está' ~ n ~ ' atascad' ~ o, 'not_found': 'no ha' ~ n ~ ' encontrado nada'}[failed.reason] }}
  hour(moment): "{{ 'la' if (moment | time)[:3] == 'una' else 'las' }} {{ moment | time }}"
  when(booking, now): >-
    {% if booking.after is not none %}{{ 'durante' if booking.steps.now else 'dentro de' }} {{ booking.after | duration }}
    {% elif booking.due[:10] == now.date %}{{ 'hasta' if booking.steps.now else 'a' }} {{ booking.due | hour }}
    {% else %}{{ 'hasta' if booking.steps.now }} {{ booking.due | day(now) }} a {{ booking.due | hour }}{% endif %}
  state_of(code, o): >-
    {{ {'on': 'encendid' ~ o, 'off': 'apagad' ~ o, 'open': 'abiert' ~ o, 'closed': 'cerrad' ~ o, 'opening': 'abriéndose', 'closing': 'cerrándose',
        'locked': 'cerrad' ~ o ~ ' con llave', 'unlocked': 'sin llave', 'locking': 'cerrándose', 'unlocking': 'abriéndose',
        'jammed': 'atascad' ~ o, 'home': 'en casa', 'away': 'fuera de casa', 'playing': 'sonando', 'paused': 'en pausa',
        'idle': 'en reposo', 'standby': 'en espera', 'buffering': 'cargando', 'unavailable': 'sin conexión', 'unknown': 'sin datos',
        'clear': 'en calma', 'triggered': 'activad' ~ o, 'dry': 'sec' ~ o, 'wet': 'mojad' ~ o, 'fine': 'bien', 'low': 'baj' ~ o,
        'connected': 'conectad' ~ o, 'disconnected': 'desconectad' ~ o, 'cleaning': 'limpiando', 'mowing': 'cortando el césped',
        'docked': 'en su base', 'returning': 'volviendo a su base', 'error': 'averiad' ~ o}[code] or code | sky | replace('_', ' ') }}
  in_state(group): "{{ group.things | names }} está{{ group.things | plural }} {{ group.state | state_of(group.things | agreeing) }}"
  unit(symbol): >-
    {{ {'°C': 'grados', '°F': 'grados', '%': 'por ciento', 'W': 'vatios', 'kW': 'kilovatios', 'Wh': 'vatios hora', 'kWh': 'kilovatios hora',
        'V': 'voltios', 'A': 'amperios', 'lx': 'lux', 'ppm': 'partes por millón', 'hPa': 'hectopascales', 'μg/m³': 'microgramos por metro cúbico',
        'm³': 'metros cúbicos', 'L': 'litros', 'mm': 'milímetros', 'km/h': 'kilómetros por hora', 'mph': 'millas por hora',
        'min': 'minutos', 'h': 'horas', 's': 'segundos'}[symbol] or symbol }}
  reading(one): >-
    {% set it = one.things | names %}{% set n = one.things | plural %}
    {% if one.form == 'unknown' %}{{ it }} no tiene{{ n }} datos
    {% elif one.form in ['figure', 'measured'] %}{{ it }} marca{{ n }} {{ one.value | figure }} {{ one.unit | unit }}
    {% elif one.form == 'unmeasured' %}{{ it }} no mide{{ n }} eso
    {% elif one.form == 'thermostat' and one.state != 'off' %}{{ it }} está{{ n }} en {{ one.state | value_of }}
    {%- if one.degrees %}, {{ 'a' if one.degrees | length == 1 }} {{ one.degrees | degrees }}{% endif %}
    {% elif one.form == 'playing' %}en {{ it }} suena {{ one.title }}{{ ', de ' ~ one.artist if one.artist }}
    {% else %}{{ one | in_state }}{{ ' al ' ~ one.level ~ ' por ciento' if one.level }}
    {% endif %}
  sky(condition): >-
    {{ {'sunny': 'soleado', 'clear-night': 'despejado', 'cloudy': 'nublado', 'partlycloudy': 'parcialmente nublado', 'rainy': 'lluvioso',
        'pouring': 'muy lluvioso', 'lightning': 'tormentoso', 'lightning-rainy': 'tormentoso y con lluvia', 'snowy': 'nevando',
        'snowy-rainy': 'cayendo aguanieve', 'windy': 'ventoso', 'windy-variant': 'ventoso y nublado', 'fog': 'con niebla',
        'hail': 'granizando', 'exceptional': 'muy revuelto', 'unsettled': 'inestable'}[condition] or condition }}

  failures_in_words: "{{ told.done | all_done | sentence ~ ', pero' if told.done else 'Lo siento,' }} {{ told.failed | map('failure') | list | all_of }}."
  none_known: >-
    Lo siento, {% if result.name %}no encuentro {{ result.name | with_article }}
    {% else %}no conozco {{ result.kind | none_of }}{{ ' que se llame ' ~ result.called if result.called }}{% endif %}
    {%- if result.area %} {{ result.area | in_area }}.{% else %}. Quizá haya que exponerlo a Assist en Home Assistant.{% endif %}
  readings_in_words: >-
    {% set states = (told.groups or []) | map('in_state') | list %}
    {% if told.each %}{{ told.each | map('reading') | list | all_of | sentence }}.{{ ' Hay ' ~ told.more ~ ' más.' if told.more }}
    {% elif told.verdict == 'some' %}{{ states | all_of | sentence }}.
    {% elif told.verdict == 'none' %}{{ (['No hay nada ' ~ asked.state | state_of('o')] + states) | all_of }}.
    {% elif told.verdict == 'yes' %}Sí, {{ states | all_of }}.
    {% elif told.verdict == 'no' %}No, {{ states | all_of }}.
    {% else %}No lo puedo saber: {{ states | all_of }}.{% endif %}
  weather_in_words: >-
    {% if told.verdict == 'for_now' %}Ahora está {{ result.state | sky }}.{% else %}{{ {'yes': 'Sí.', 'no': 'No.'}[told.verdict] }}{% endif %}
    {% if told.forecast %}{{ (date or now.date) | day(now) | sentence }} estará{% else %}Está{% endif %}
    {{ told.sky | sky }}{{ ', con ' ~ told.degrees | degrees if told.degrees }}.
  schedule_in_words: >-
    {% for each in timers[:5] %}{% set due = moment_at(now.timestamp + each.remaining, now.zone) %}
    {{ due | day(now) | sentence ~ ' a' if due.date != now.date else 'A' }} {{ due | hour }} voy a {{ each.with.job.what | all_to_do }}.
    {% endfor %}{% if timers | length > 5 %}Hay {{ timers | length - 5 }} más.{% endif %}
