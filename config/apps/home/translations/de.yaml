name: Zuhause

intents:
  turn_on:
    sentences:
      - "schalte <switchables> ein"
      - "<switch> <switchables> <then> (an|ein|anmachen|einschalten|anschalten|anstellen|anknipsen|(an|eingeschaltet) haben) <after>"
      - "(einschalten|anschalten|anmachen|(schalte|mach) (an|ein)) [von|vom] <switchables> <after>"
    examples: [mach das Licht an, schalte den Ventilator ein, Licht an]
  turn_off:
    sentences:
      - "schalte <switchables> aus"
      - "<switch> <switchables> <then> (aus|ausmachen|ausschalten|abschalten|ausstellen|ausknipsen|(aus|ausgeschaltet) haben) <after>"
      - "(schalte|stell) <timing> <switchables> <then> ab <after>"
      - "(deaktiviere|ausschalten|abschalten|ausmachen|(schalte|mach) aus) [von|vom] <switchables> <after>"
    examples: [mach das Licht aus, schalte den Ventilator aus, Licht aus]
  toggle: ["<switchables> umschalten", "schalte <timing> <switchables> <then> um"]
  level:
    sentences:
      - "stell <adjustables> auf {percentage:value}"
      - "(<set>|<change> <timing>) <adjustables> [<quantity>] <then> [<way>] [bis] auf {percentage:value} [<setting>|<way>] <after>"
      - "(<set>|<change> <timing>) [die] <quantity> [<of>] <adjustables> <then> [bis] auf <level> [<setting>] <after>"
      - "(<set>|<change> <timing>) [die] Helligkeit [<there>] auf <level> [<setting>] <after>"
      - "dimm[e] <adjustables> auf {0..100:value} <after>"
      - "((mach|fahr[e]|öffne|schließe) <openings> {halfway:value} [auf|zu|<way>]|<openings> {halfway:value} (auf|zu|<way>|öffnen|schließen))"
      - "<adjustables> {percentage:value}"
    examples: [stell das Licht auf 50 Prozent]
  number: ["<set> <adjustables> [<quantity>] <timing> [<way>] auf {0..100:value} [<setting>|<way>] <timing>"]
  colour:
    sentences:
      - "mach <lights> {colour:value}"
      - "<set> [die Farbe [<of>]] <lights> [Farbe] <then> [auf|in|zu] {colour:value} [<setting>|leuchten] <after>"
      - "(färb[e]|wechsle|wechsel) [die Farbe [<of>]] <lights> [Farbe] [auf|in|zu] {colour:value}"
      - "[mach] {colour:value} <lights> [an]"
    examples: [mach das Licht rot, ändere die Farbe der Lampen auf blau]
  up:
    sentences:
      - "mach <adjustables> {more:quantity}"
      - "<set> <adjustables> <then> <step> {more:quantity} [<setting>] <after>"
      - "<set> [[die] <quantity> [<of>]] <adjustables> <then> <step> (<up>|höher [<setting>]|hochdrehen|aufdrehen|hochfahren|hochziehen|hochmachen|erhöhen) <after>"
      - "dreh <adjustables> <step> auf"
      - "erhöh[e] [[die] <quantity> [<of>]] <adjustables> <step> <after>"
      - "[mach [es|die Musik]] (<in> {place:targets} <step> {more:quantity} [machen]|<step> {more:quantity} <in> {place:targets})"
      - "([mach|ich brauche] [etwas|ein (bisschen|wenig)] mehr <lights>|erhell[e] <lights>|<lights> (aufhellen|erhellen))"
      - "(erhöh[e] die {brightness:quantity} <step>|[die] {brightness:quantity} <step> (erhöhen|<up>)|mach (den Raum|das Zimmer|es hier) <step> {more:quantity})"
    examples: [hier ist es zu dunkel, mach das Licht heller, erhöhe die Helligkeit]
  down:
    sentences:
      - "dimme <lights>"
      - "<set> <adjustables> <then> <step> {less:quantity} [<setting>] <after>"
      - "<set> [[die] <quantity> [<of>]] <adjustables> <then> <step> (<down>|niedriger [<setting>]|runterdrehen|herunterdrehen|runterfahren|herunterfahren|runterlassen|herunterlassen|runtermachen|reduzieren|verringern) <after>"
      - "lass <timing> <openings> <then> <step> <down>"
      - "(verringere|reduzier[e]|senk[e]) [[die] <quantity> [<of>]] <adjustables> <step> <after>"
      - "(dimm[e] <timing> <lights> <then> <step> [<down>]|<timing> <lights> <then> <step> dimmen) <after>"
      - "[mach [es|die Musik]] (<in> {place:targets} <step> {less:quantity} [machen]|<step> {less:quantity} <in> {place:targets})"
      - "[mach] [etwas|ein (bisschen|wenig)] weniger <lights>"
      - "((verringere|reduzier[e]|senk[e]) die {brightness:quantity} <step>|[die] {brightness:quantity} <step> (verringern|reduzieren|<down>)|mach (den Raum|das Zimmer|es hier) <step> {less:quantity})"
    examples: [hier ist es zu hell, mach das Licht dunkler, verringere die Helligkeit]

  open:
    sentences:
      - "öffne <openings>"
      - "öffne <timing> <openings> [ganz] <after>"
      - "[{timing}|(mach|zieh[e]) <timing>] <openings> <then> [ganz] (auf|öffnen|aufmachen|aufziehen) <after>"
    examples: [öffne die Jalousien]
  close:
    sentences:
      - "schließe <openings>"
      - "schließe <timing> <openings> [ganz] <after>"
      - "[{timing}|(mach|zieh[e]) <timing>] <openings> <then> [ganz] (zu|schließen|zumachen|zuziehen) <after>"
    examples: [schließe die Jalousien]
  stop: ["stopp[e] (<openings>|<robots>) <timing>", "halt[e] <openings> an", "<openings> (stopp|stoppen|anhalten)", "<robots> stoppen"]
  halt: ["(stopp|halt|anhalten|das reicht)"]
  lock:
    sentences:
      - "schließ <locks> ab"
      - "((schließ|sperr[e]) <timing> <locks> <then> (ab|zu)|(verriegle|verriegele|verschließe) <timing> <locks>) <after>"
      - "<timing> <locks> <then> (abschließen|zuschließen|absperren|zusperren|verriegeln|verschließen) <after>"
    examples: [schließ die Tür ab]
  lock_up: ["(schließ|sperr[e]) <timing> [alles|überall|das Haus|die Wohnung] <then> ab <after>", "(alles|überall|das Haus|die Wohnung) <then> (abschließen|absperren|verriegeln)"]
  unlock:
    sentences:
      - "schließ <locks> auf"
      - "((schließ|sperr[e]) <timing> <locks> <then> auf|(entriegle|entriegele|entsperr[e]) <timing> <locks>) <after>"
      - "<timing> <locks> <then> (aufschließen|aufsperren|entriegeln|entsperren) <after>"
    examples: [schließ die Tür auf]

  temperature:
    sentences:
      - "stell die Temperatur auf {number:value} Grad"
      - "(<set>|<change> <timing>) ([die] Temperatur [<there>|[<of>] <thermostats>]|<there> die Temperatur|[die] {place:targets} Temperatur) <timing> [<way>] auf <degrees> [<setting>|<way>] <timing>"
      - "(<set>|<change> <timing>|heiz[e] <timing>) <thermostats> <timing> [<way>] auf {number:value} Grad [{scale:unit}] [<setting>|<way>|heizen] <timing>"
    examples: [stell die Temperatur auf 20 Grad]
  warmer:
    sentences:
      - "mach es wärmer"
      - "mach <timing> [es] [<there>] [<bit>|<by>] wärmer [<there>]"
      - "([<there>] [<bit>|<by>] wärmer machen|<in> {place:targets} [<bit>|<by>] wärmer)"
      - "<set> ([die] Temperatur [<there>] [<bit>|<by>]|<thermostats> <by>) (<up>|höher [<setting>]|hochdrehen|erhöhen) <timing>"
      - "(erhöh[e] ([die] Temperatur [<there>] [<bit>|<by>]|<thermostats> <by>)|<set> <thermostats> [<bit>|<by>] wärmer [<setting>]) <timing>"
    examples: [hier ist es zu kalt, mir ist kalt]
  cooler:
    sentences:
      - "mach es kühler"
      - "mach <timing> [es] [<there>] [<bit>|<by>] (kühler|kälter) [<there>]"
      - "([<there>] [<bit>|<by>] (kühler|kälter) machen|<in> {place:targets} [<bit>|<by>] (kühler|kälter))"
      - "<set> ([die] Temperatur [<there>] [<bit>|<by>]|<thermostats> <by>) (<down>|niedriger [<setting>]|runterdrehen|senken|verringern) <timing>"
      - "((senk[e]|verringere|reduzier[e]) ([die] Temperatur [<there>] [<bit>|<by>]|<thermostats> <by>)|<set> <thermostats> [<bit>|<by>] (kühler|kälter) [<setting>]) <timing>"
    examples: [hier ist es zu warm, mir ist zu warm]
  mode: ["stell <thermostats> auf {mode:value}", "<set> <thermostats> <timing> (auf|in den) [Modus] {mode:value} [Modus] [<setting>|um]"]

  activate:
    - "(aktiviere|starte) <timing> [die Szene|das Skript|Szene|Skript] {scene:targets} <timing>"
    - "(führ[e] [das Skript] {scene:targets} <timing> aus|[[die] Szene|[das] Skript] {scene:targets} <timing> (aktivieren|starten|ausführen))"
    - "Szene {scene:targets}"

  pause: ["pausiere (<players>|<robots>) <timing>", "stopp[e] <players> <timing>", "(<players> <timing> (pausieren|anhalten|Pause|stopp|stoppen)|halt[e] <players> <timing> an)"]
  play: ["setz <players> <timing> fort", "(<players> (fortsetzen|weiter [spielen])|(spiel|mach) (auf|mit) <players> weiter)"]
  next: ["[spiel] [das|den] nächste[s|n|r] <track> <on> <players>"]
  previous: ["[spiel] [das|den] vorherige[s|n|r] <track> <on> <players>"]
  mute: ["schalte <players> stumm", "<set> <players> <timing> [auf] (stumm|lautlos|stummschalten) [<setting>]"]
  unmute: ["<players> wieder laut [<setting>]", "(heb[e] die Stummschaltung [<of>] <players> auf|[die] Stummschaltung [<of>] <players> aufheben|[mach den] Ton <on> <players> [wieder] an)"]

  fan_mode: ["stell (den Lüfter|das Gebläse) [<of>] <thermostats> auf {fan_mode:value}"]
  search: ["spiel {text:query} (auf|am|im) <the> {player:targets} [ab]"]

  start: ["starte <timing> <robots>", "(<robots> <timing> starten|lass <robots> <timing> (laufen|saugen|mähen)|{robot_work:quantity})"]
  dock: ["schick[e] <robots> <timing> (nach Hause|zurück|[zurück] (zur|in die|in seine) (Station|Ladestation|Basis))"]
  clean: ["saug[e] <timing> ((<the>|<in>) {area:value}|<here>) [mit <robots>]", "[<the>|<in>] {area:value} <timing> (saugen|staubsaugen)"]

  sequel: ["{sequel} <timing>"]

  status:
    - "(wie ist|sag mir) (der|den|die) (Status|Zustand|Wert|Stand|Position|Helligkeit) [<of>] <entities>"
    - "(was macht|wo ist|was (läuft|spielt) [gerade] <on>|was zeigt|wie (steht|hoch ist|weit ist)|Status [<of>]) <entities> [an]"
    - "(worauf|auf (was|wie viel Grad)|wie) (steht <entities>|ist <entities> eingestellt)"
  is_it:
    - "(ist|sind|steht|stehen) <entities> [<still>] {state}"
    - "(habe ich|haben wir|hast du) <entities> {state} [gelassen|gemacht]"
    - "(schau [nach]|prüf[e]|sag mir|weißt du) ob <entities> [<still>] {state} (ist|sind)"
  is_it_still: ["(ist (es|er|sie|das)|sind (sie|die)) [<still>] {state}"]
  which:
    - "(welche|wie viele) {kind} [<in> {area}] (ist|sind|stehen) [<still>] [<in> {area}] {state}"
    - "(ist|sind|steht|stehen) [<still>] [<in> {area}] [<still>] (irgendwo [ein|eine]|irgendein[e]|irgendwelche|ein[e]|noch) [<still>] {kind} [<in> {area}] {state}"
    - "wo (ist|sind) [<still>] [ein|eine] {kind} {state}"
  measure:
    - "(wie [hoch] ist|was ist|sag mir) (die|der|den) [aktuelle] {measure} [<there>|[<of>] <entities>]"
    - "(wie [hoch] ist|was ist|sag mir) die {place:targets} {measure}"
    - "{measure} <in> {place:targets}"
  how_warm: ["(wie (warm|kalt|heiß) ist es|wie viel Grad (hat es|sind es|ist es|haben wir|sind)) [gerade] [<there>]"]
  weather:
    sentences:
      - "wie ist das Wetter [<when>]"
      - "(wie|was) (ist|wird|sagt|macht|lautet|soll) [denn] [<when>] <weather> [<when>] [draußen] [so] [sein|werden]"
      - "wie sieht [<when>] <weather> [<when>] aus"
      - "[(sag|gib|zeig|nenn[e]) mir] (<weather> [<when>]|{whose:date} <weather>|(die|das|der|den) {whose:date} (Wetter|Wetterbericht|Wettervorhersage|Vorhersage)) [sagen|geben]"
      - "(wie ist|was ist|wie wird) (die|das|der) {whose:date} (Wetter|Wetterbericht|Wettervorhersage|Vorhersage|Temperatur)"
      - "(was für [ein]|welches) Wetter (ist|haben wir|gibt es|wird [es]|bekommen wir) [<when>]"
      - "(wie (warm|kalt|heiß) ist es|wie viel Grad (hat es|sind es|ist es|haben wir|sind)|wie [hoch] ist die Temperatur) [gerade|heute] draußen"
      - "(wie ist es draußen|ist es [heute] (draußen (warm|kalt|heiß)|(warm|kalt|heiß) draußen)|welche Temperatur (ist|haben wir) draußen|wie wird es <when> [werden])"
      - "(wie (warm|kalt|heiß) wird es|wie viel Grad (werden es|wird es|bekommen wir)|wie [hoch] wird die Temperatur) [<when>] [draußen] [sein|werden]"
      - "((wird|soll|ist|gibt|bleibt) es|brauche ich|brauchen wir|(soll|sollte|muss|werde) ich|kommt) [<when>] [noch|draußen|gerade] {outlook} [<when>|draußen] [geben|sein|werden|bleiben|mitnehmen|brauchen]"
      - "wie (ist|wird) die Temperatur <when>"
      - "({outlook} es|scheint [<when>] die {outlook}|wird [<when>] die {outlook} scheinen) [<when>] [gerade|noch|draußen]"
      - "wird es [<when>] (kalt|warm|heiß|schön|windig|bewölkt|neblig) [<when>] [sein|werden]"
      - "(brauche|soll|sollte|muss|werde) ich [<when>] (eine (Jacke|Mütze)|einen (Mantel|Regenmantel|Pullover|Schal)|Handschuhe|warme Sachen) [<when>] [anziehen|tragen|mitnehmen|brauchen]"
      - "((wie|was) (ist|wird|sagt) (<weather> {days}|{days} <weather>) [sein|werden]|<weather> {days})"
      - "((wird es|soll es|gibt es) {days} {outlook} [geben|sein|werden]|{outlook} es {days}|wird es {days} (schön|warm|kalt) [werden|sein])"
    examples: [wie ist das Wetter gerade, Wetterbericht, regnet es]

  scheduled:
    - "(welche (Befehle|Aktionen|Schaltungen) sind geplant|was hast du [noch] geplant|was ist für (die|meine) Geräte geplant)"
    - "(zeig|nenn[e]|lies) [mir] [die|alle|meine] (geplanten (Befehle|Aktionen)|Zeitpläne) [vor]"
    - "wann (geht|gehen) <switchables> [wieder] (an|aus)"
  unschedule:
    - "(lösch|entferne) (<schedule>|den Zeitplan [<of>] <switchables>)"
    - "((<schedule>|[den] Zeitplan [<of>] <switchables>) (löschen|abbrechen)|brich <schedule> ab)"
  unschedule_timer:
    - "(lösch|stopp[e]) den (Timer <of> <switchables>|<switchables> Timer)"
    - "([den] Timer <of> <switchables>|<switchables> Timer) (löschen|abbrechen|stoppen)"

rules:
  the: "[der|die|das|den|dem|des|mein[e|en|em|er]|unser[e|en|em|er]]"
  all: "(alle[n|r] [meine|unsere]|sämtliche|beide[n]|jede[s|n]|das ganze|die ganze)"
  in: "(im|am|vom|(in|auf|von|an) [der|dem|meine[m|r]|unsere[m|r]]|für (die|das|den))"
  of: "(von|vom|für|bei|beim|im|in|am)"
  on: "(auf|am|im|beim)"
  here: "(hier [drin|drinnen]|in diesem (Raum|Zimmer)|(im|in dem) (Raum|Zimmer))"
  everywhere: "(überall|im [ganzen] Haus|in der [ganzen] Wohnung|in (meinem|unserem) (Haus|Zuhause)|in allen (Räumen|Zimmern))"
  areas: "{area:a} [und [<in>] {area:b} [und [<in>] {area:c}]]"
  there: "(<here>|<in> {place:targets})"
  locks: "{locks:targets}"
  it: "(es|ihn|sie|das|die|den|beide|alle)"
  bit: "(etwas|ein (bisschen|wenig|Stück)|noch [etwas])"
  # The verb of an order comes first, or last as an infinitive. A time may stand after the first or before the last.
  switch: "[(schalte|mach|stell|knips[e]) [mir]] <timing>"
  set: "[(stell|setz|mach|dreh|schalte|ändere|regle|regel|fahr[e]|zieh[e]) [mir]] <timing>"
  change: "(dimm[e]|erhöh[e]|verringere|reduzier[e]|senk[e]|öffne)"
  setting: "(ein|stellen|einstellen|setzen|machen|drehen|schalten|ändern|dimmen|fahren)"
  then: "<except> <timing> [wieder]"
  after: "<except> <timing>"
  except: "[(außer|bis auf|ausgenommen|mit Ausnahme [von]|(aber|nur) nicht) {exceptions}|aber {left_alone:exceptions}]"
  up: "(hoch|rauf|herauf|nach oben)"
  down: "(runter|nach unten)"
  way: "(<up>|<down>)"
  step: "[<bit>|um {0..100:value} [{percent:unit}]|{0..100:value} {percent:unit}]"
  degrees: "{number:value} [Grad] [{scale:unit}]"
  # "Um zwei runter" is a step, and "um sechs runter" a time.
  by: "([um] {number:value} Grad [{scale:unit}]|um {1..3:value})"
  still: "(noch|schon|gerade|jetzt|wieder)"
  track: "(Lied|Titel|Song|Folge)"
  weather: "([das] [aktuelle] Wetter|[der|den] Wetterbericht|[die] (Wettervorhersage|Vorhersage|Wetterlage))"
  when: "([für|am] {date} [früh|Vormittag|Mittag|Nachmittag|Abend|Nacht]|{later_today:date})"
  schedule: "([alle|die|meine] geplanten (Befehle|Aktionen)|[den] Zeitplan|[alle] Zeitpläne)"

classes:
  kind:
    "kind:light": [Licht, Lichter, Lichts, Lampen, Leuchten, Beleuchtung]
    "one:light": [Lampe, Leuchte]
    "kind:fan": ["Ventilator[en]", Lüfter]
    "kind:switch": [Schalter]
    "kind:outlet": [Steckdosen]
    "one:outlet": [Steckdose]
    "kind:blind": ["Jalousie[n]", "Rollo[s]", "Raffstore[s]"]
    "kind:shade": ["Plissee[s]"]
    "one:vacuum": [Staubsauger, Saugroboter]
    "one:lawn_mower": [Rasenmäher, Mähroboter]
    "one:valve": [Ventil]
    "kind:curtain": [Vorhang, Vorhänge, "Gardine[n]"]
    "kind:shutter": [Rollladen, Rollläden, Rolladen, Rolläden]
    "kind:awning": ["Markise[n]"]
    "kind:window": [Fenstern]
    "one:window": [Fenster]
    "kind:cover": [Abdeckungen]
    "kind:door": [Türen]
    "one:door": [Tür, Türe]
    "kind:garage": [Garagentore]
    "one:garage": [Garagentor]
    "one:gate": [Tor]
    "kind:lock": [Schlösser]
    "one:lock": [Schloss]
    "kind:climate": ["Heizung[en]", "Thermostat[e]", Klimaanlage]
    "one:tv": [Fernseher, "Fernsehers", TV]
    "kind:media_player": [Mediaplayer, Media Player]
  group:
    phrases:
      # "Fenster" is its own plural, which only the article tells.
      - say: "(<the> ([<areas>] {kind}|{kind} (<here>|[<in>] <areas>))|(<here>|<in> <areas>) <the> {kind})"
        value: "{'kind': kind | split(':') | last, 'one': kind is startingwith 'one', 'areas': [a, b, c] | select | list}"
      - say: "die Fenster [<in> <areas>]"
        value: "{'kind': 'window', 'areas': [a, b, c] | select | list}"
      - say: "(<all> (<areas> {kind}|{kind} (<here>|[<in>] <areas>))|(<here>|<in> <areas>) <all> {kind})"
        value: "{'kind': kind | split(':') | last, 'areas': [a, b, c] | select | list}"
      - say: "(<all> {kind} [<everywhere>]|<the> {kind} <everywhere>|<everywhere> (<the>|<all>) {kind})"
        value: "{'kind': kind | split(':') | last, 'all': true}"
  everything:
    phrases:
      - {say: "(alles [<here>|<in> <areas>]|(<here>|<in> <areas>) alles)", value: "{'kind': 'everything', 'areas': [a, b, c] | select | list}"}
      - {say: "(alles <everywhere>|<everywhere> alles)", value: "{'kind': 'everything', 'all': true}"}
  switchables:
    phrases:
      - "<the> ({switchable}|(Szene|Skript) {scene})"
      - say: "(<the> ({area} {switchable:it}|{switchable:it} <in> {area})|<in> {area} <the> {switchable:it})"
        value: &placed "{'entity': it, 'areas': [area]}"
      - &with_noun
        say: "<the> {switchable:it} {kind}"
        value: "{'entity': it, 'called': said.it, 'kind': kind | split(':') | last}"
      - "({group}|{place}|{everything})"
  adjustables:
    phrases:
      - "<the> {adjustable}"
      - &music {say: "([die] Musik <in> {area}|<in> {area} die Musik)", value: "{'kind': 'media_player', 'areas': [area]}"}
      - {<<: *with_noun, say: "<the> {adjustable:it} {kind}"}
      - {say: "(<the> ({area} {adjustable:it}|{adjustable:it} <in> {area})|<in> {area} <the> {adjustable:it})", value: *placed}
      - "({group}|{place})"
  openings:
    phrases:
      - "<the> {opening}"
      - {<<: *with_noun, say: "<the> {opening:it} {kind}"}
      - {say: "(<the> ({area} {opening:it}|{opening:it} <in> {area})|<in> {area} <the> {opening:it})", value: *placed}
      # "Anhalten" stops a blind and pauses a player, so each takes only its own kinds.
      - {say: "{group}", value: "group if group.kind not in ['tv', 'media_player'] else none"}
      - &garage {say: "<the> Garage", value: "{'kind': 'garage', 'one': true}"}
  players:
    phrases:
      - "<the> {player}"
      - {<<: *with_noun, say: "<the> {player:it} {kind}"}
      - {say: "<the> ({area} {player:it}|{player:it} <in> {area})", value: *placed}
      - {say: "{group}", value: "group if group.kind in ['tv', 'media_player'] else none"}
      - *music
  entities:
    phrases:
      - "<the> {entity}"
      - {<<: *with_noun, say: "<the> {entity:it} {kind}"}
      - {say: "(<the> ({area} {entity:it}|{entity:it} <in> {area})|<in> {area} <the> {entity:it})", value: *placed}
      - "{group}"
      - *garage
  exceptions:
    phrases:
      - "<the> {switchable}"
      - *with_noun
      - {say: "<the> ({area} {switchable:it}|{switchable:it} <in> {area})", value: *placed}
      - "{group}"
      - {say: "([der|die|das|den|dem|denen] <in>|<the>) {area}", value: "{'areas': [area]}"}
  robots:
    phrases:
      - "<the> {robot}"
      - {say: "<the> (Staubsauger|Saugroboter|Sauger)", value: "{'kind': 'vacuum', 'one': true}"}
      - {say: "<the> (Rasenmäher|Mähroboter|Mäher)", value: "{'kind': 'lawn_mower', 'one': true}"}
  robot_work:
    phrases:
      - {say: (staubsaugen|fang an zu saugen), value: "'vacuum'"}
      - {say: "mäh[e] den Rasen", value: "'lawn_mower'"}
  fan_mode: {auto: [Automatik, automatisch], low: [niedrig, schwach], medium: [mittel], high: [hoch, stark], "on": [an], "off": [aus]}
  left_alone:
    phrases: ["lass {exceptions} (an|aus|auf|offen|zu|brennen|laufen)"]
  answer:
    values: {all: [alle, beide, alle beide, überall]}
    phrases: ["<the> {entity}", "[der|die|das|den] [<in>] {area}", "[der|die|das|den] {ordinal}"]
  timing:
    phrases:
      - {say: "(in|nach) {duration}", value: "{'after': duration}"}
      - {say: "(für [die nächste[n]] {duration}|{duration} lang)", value: "{'after': duration, 'lasts': true}"}
      - say: "([[am] {date}] (um {time}|{time_of_day:time})|um {time} [am] {date})"
        value: "{'time': time, 'date': date or none, 'said': said.time}"
      - {say: "bis [um] {time}", value: "{'time': time, 'lasts': true}"}
  # As in "heute Abend um acht", which has its "um" inside.
  time_of_day:
    phrases:
      - {say: "{time}", value: "time if ' um ' in said.time | lower else none"}
  quantity:
    phrases:
      - {say: Helligkeit, value: "'light'"}
      - {say: (Geschwindigkeit|Drehzahl), value: "'fan'"}
      - {say: Position, value: "'cover'"}
      - {say: Lautstärke, value: "'media_player'"}
  brightness:
    phrases: [{say: Helligkeit, value: "'light'"}]
  more:
    phrases:
      - {say: heller, value: "'light'"}
      - {say: schneller, value: "'fan'"}
      - {say: lauter, value: "'media_player'"}
  less:
    phrases:
      - {say: (dunkler|weniger hell), value: "'light'"}
      - {say: langsamer, value: "'fan'"}
      - {say: leiser, value: "'media_player'"}
  scale:
    phrases:
      - {say: (Celsius|C), value: "'celsius'"}
      - {say: Fahrenheit, value: "'fahrenheit'"}
  percent: {percent: [Prozent]}
  level_or_temperature:
    level: [Prozent, "[das] Licht", "[die] (Lichter|Helligkeit|Lampen)"]
    temperature: [Grad, "[die] (Temperatur|Heizung)"]
  half_day:
    am: [morgens, früh, vormittags, "am (Morgen|Vormittag)"]
    pm: [abends, nachmittags, nachts, "[am] (Abend|Nachmittag)"]
  later_today:
    phrases:
      - {say: "(heute Morgen|nachher|später|gleich|(am|diesen) (Nachmittag|Abend))", value: now.date}
  days:
    phrases:
      - say: "(am|übers|fürs|[für] (das|dieses)) Wochenende"
        value: "[add_days(now.date, 5 - now.weekday), add_days(now.date, 6 - now.weekday)] | select('ge', now.date) | list"
      - say: "([für|in] diese[r] Woche|für die Woche|[für|in] (die|den) nächsten [{2..5:n}] Tage[n])"
        value: "[now.date, add_days(now.date, 1), add_days(now.date, 2), add_days(now.date, 3), add_days(now.date, 4)][:n or 4]"
  whose:
    phrases:
      - {say: "heutige[n|r|s]", value: now.date}
      - {say: "morgige[n|r|s]", value: "add_days(now.date, 1)"}
  percentage:
    phrases:
      - "{0..100:n} Prozent [Helligkeit]"
      - {say: "([das] Maximum|maximal|voll|(volle|maximale|[die] höchste) (Helligkeit|Stufe|Leistung|Kraft))", value: "100"}
      - {say: "(die Hälfte|(halbe|mittlere) (Helligkeit|Stufe|Leistung|Kraft))", value: "50"}
      - {say: "ein Viertel", value: "25"}
      - {say: "(drei Viertel|dreiviertel)", value: "75"}
      - {say: "([das] Minimum|minimal|[die] (niedrigste|kleinste) (Helligkeit|Stufe))", value: "1"}
  halfway:
    phrases:
      - {say: "(halb|zur Hälfte)", value: "50"}
  colour:
    values:
      red: ["rot[e|es]"]
      orange: ["orange[s]"]
      yellow: ["gelb[e|es]"]
      green: ["grün[e|es]"]
      blue: ["blau[e|es]"]
      purple: [lila]
      pink: ["pink[e|es]", rosa]
      white: ["weiß[e|es]"]
      cyan: [cyan]
      magenta: [magenta]
      turquoise: [türkis]
      violet: [violett]
      indigo: [indigo]
      gold: ["gold[en]"]
      lavender: [lavendel]
      crimson: [karminrot]
      teal: [petrol]
      lime: [hellgrün]
      brown: [braun]
    phrases:
      - {say: (warmweiß|warm weiß|warmes Weiß), value: "2700"}
      - {say: (neutralweiß|kaltweiß|kalt weiß|kaltes Weiß), value: "4000"}
      - {say: Tageslicht, value: "6500"}
  mode: {heat: [Heizen], cool: [Kühlen], auto: [Automatik, automatisch], dry: [Entfeuchten], fan_only: [Lüften]}
  state:
    "on": [an, eingeschaltet, angeschaltet, angelassen]
    "off": [aus, ausgeschaltet, ausgemacht]
    open: [offen, auf, geöffnet]
    closed: [zu, geschlossen, zugemacht]
    locked: [abgeschlossen, zugesperrt, abgesperrt, verriegelt, verschlossen]
    unlocked: [aufgeschlossen, aufgesperrt, entriegelt]
    home: [zu Hause, zuhause, daheim]
    away: [weg, unterwegs]
    playing: [am Spielen]
  measure:
    temperature: [Temperatur]
    humidity: [Luftfeuchtigkeit, Luftfeuchte, Feuchtigkeit]
    carbon_dioxide: ["CO2 [Wert|Gehalt]"]
    aqi: [Luftqualität]
    illuminance: [Beleuchtungsstärke]
    power: [Stromverbrauch, Leistung]
  outlook:
    rain: [Regen, regnen, regnet, regnerisch, "[einen] (Regenschirm|Schirm)"]
    snow: [Schnee, schneien, schneit]
    sunny: [sonnig, Sonne]
  sequel:
    phrases:
      - {say: "((mach|schalte) <it> [wieder] (an|ein)|[beide|alle] wieder an|[<it>] [wieder] (anmachen|einschalten))", value: "{'action': 'on'}"}
      - {say: "((mach|schalte) <it> [wieder] aus|[beide|alle] wieder aus|[<it>] [wieder] (ausmachen|ausschalten))", value: "{'action': 'off'}"}
      - {say: "(öffne <it> [wieder]|mach <it> [wieder] auf|[<it>] [wieder] (öffnen|aufmachen))", value: "{'action': 'open'}"}
      - {say: "(schließ <it> [wieder]|mach <it> [wieder] zu|[<it>] [wieder] (schließen|zumachen))", value: "{'action': 'close'}"}
      - {say: "((schließ|sperr[e]) <it> [wieder] (ab|zu)|[<it>] [wieder] abschließen)", value: "{'action': 'lock'}"}
      - {say: "((schließ|sperr[e]) <it> [wieder] auf|[<it>] [wieder] aufschließen)", value: "{'action': 'unlock'}"}
      - {say: "[mach [<it>]] [<bit>] (heller|schneller)", value: "{'action': 'up'}"}
      - {say: "(dimm[e] <it> [<bit>]|[mach [<it>]] [<bit>] (dunkler|langsamer))", value: "{'action': 'down'}"}
      - {say: "(stell|setz|mach|dimm[e]) <it> auf {percentage:n}", value: "{'action': 'level', 'value': n}"}
      - {say: "(stell|setz|mach) <it> auf {number} Grad", value: "{'action': 'temperature', 'value': number}"}
      - {say: "(mach <it>|(stell|setz) <it> auf) {colour}", value: "{'action': 'colour', 'value': colour}"}

texts:
  turn something on: etwas einschalten
  turn something off: etwas ausschalten
  toggle something: etwas umschalten
  set a level: einen Wert einstellen
  change the colour: die Farbe ändern
  turn something up: etwas höher stellen
  turn something down: etwas niedriger stellen
  open something: etwas öffnen
  close something: etwas schließen
  stop a device: ein Gerät stoppen
  lock a door: eine Tür abschließen
  lock all the doors: alle Türen abschließen
  unlock a door: eine Tür aufschließen
  set the temperature: die Temperatur einstellen
  make it warmer: es wärmer machen
  make it cooler: es kühler machen
  change the thermostat's mode: den Modus der Heizung ändern
  activate a scene or a script: eine Szene oder ein Skript starten
  pause a media player: ein Gerät pausieren
  resume a media player: ein Gerät weiterspielen lassen
  skip ahead on a media player: zum nächsten Titel springen
  go back on a media player: zum vorherigen Titel springen
  mute a media player: ein Gerät stummschalten
  unmute a media player: den Ton eines Geräts einschalten
  set the thermostat's fan: den Lüfter der Klimaanlage einstellen
  play something on a media player: etwas auf einem Gerät spielen
  start a vacuum or a mower: einen Staubsauger oder Rasenmäher starten
  send a vacuum or a mower back: einen Staubsauger oder Rasenmäher zurückschicken
  vacuum a room: einen Raum saugen
  What shall I play?: Was soll ich spielen?
  change that device: dieses Gerät steuern
  stop the cover: den Rollladen anhalten
  say how a device is: den Zustand eines Geräts sagen
  check a device: ein Gerät prüfen
  check that device: dieses Gerät prüfen
  say which devices are on or open: sagen, was an oder offen ist
  read a sensor: einen Sensor ablesen
  check the weather: das Wetter ansagen
  I have no weather for {{ unknown }}. It needs a forecast of that name in Home Assistant.:
    Für {{ unknown }} habe ich kein Wetter. Dazu braucht Home Assistant eine Vorhersage mit diesem Namen.
  Sorry, I know of nothing called {{ unknown }}. It may need exposing to Assist in Home Assistant.:
    Ich kenne nichts namens {{ unknown }}. Vielleicht ist es in Home Assistant nicht für Assist freigegeben.
  list the scheduled commands: die geplanten Befehle nennen
  cancel scheduled commands: geplante Befehle löschen
  I am not connected to a home. Give Home Assistant's address in my settings.:
    Ich bin mit keinem Zuhause verbunden. Trag die Adresse von Home Assistant in meinen Einstellungen ein.
  I have no access token for Home Assistant.: Mir fehlt der Zugangstoken für Home Assistant.
  Home Assistant refused my access token.: Home Assistant hat meinen Zugangstoken abgelehnt.
  My access token for Home Assistant must be an administrator's.:
    Mein Zugangstoken für Home Assistant muss einem Administrator gehören.
  Sorry, I cannot reach Home Assistant.: Ich erreiche Home Assistant leider nicht.
  Sorry, I do not know which device you mean.: Ich weiß leider nicht, welches Gerät du meinst.
  Sorry, no {{ result.kind | noun }}{{ ' in the ' ~ result.area if result.area }} can do that.:
    Das kann {{ result.area | in_area }} leider {{ result.kind | none_of }}.
  Which device?: Welches Gerät?
  To what?: Auf welchen Wert?
  "{% if volume.muted %}Muted.{% else %}Volume {{ volume.percent }} percent.{% endif %}":
    "{% if volume.muted %}Ton aus.{% else %}Lautstärke {{ volume.percent }} Prozent.{% endif %}"
  "{% if choices %}Which one: {{ choices | joined('or') }}?{% elif rooms > 1 %}In which room?{% else %}Which one?{% endif %}":
    "{% if choices %}Meinst du {{ choices | any_of }}?{% elif rooms > 1 %}In welchem Raum?{% else %}Welches Gerät?{% endif %}"
  The lights or the temperature?: Das Licht oder die Temperatur?
  Sorry, I have no forecast for {{ date | day(now) | replace('on ', '') }}.:
    Ich weiß leider nicht, wie das Wetter {{ date | day(now) }} wird.
  Sorry, the weather is unavailable.: Ich habe gerade leider keine Wetterdaten.
  Sorry, I cannot do that for only a while, as I could not change it back.:
    Das geht leider nicht auf Zeit, weil ich es nicht zurückstellen könnte.
  Sorry, that time has passed.: Diese Zeit ist leider schon vorbei.
  In the morning or in the evening?: Morgens oder abends?
  "{{ booking.what | all_to_do | sentence }} {{ booking | when(now) }}{{ ', and then change that back' if booking.steps.now }}?":
    Soll ich {{ booking | when(now) }} {{ booking.what | all_to_do }}{{ ' und das danach zurücknehmen' if booking.steps.now }}?
  I will {{ booking.what | all_to_do }} {{ booking | when(now) }}.:
    Ich werde {{ booking | when(now) }} {{ booking.what | all_to_do }}.
  That leaves out {{ booking.failed | all_of }}.: "Nicht dabei: {{ booking.failed | all_of }}."
  I could not {{ job.what | all_to_do }} on time, so I have left it.:
    Ich konnte nicht rechtzeitig {{ job.what | all_to_do }} und habe es deshalb gelassen.
  I cannot reach Home Assistant to {{ job.what | all_to_do }}. I will keep trying.:
    Ich sollte {{ job.what | all_to_do }}, erreiche aber Home Assistant nicht. Ich versuche es weiter.
  I could not {{ job.what | all_to_do }}, and have given up.:
    Ich sollte {{ job.what | all_to_do }}. Es hat nicht geklappt, und ich gebe auf.
  I could not {{ job.what | all_to_do }}{{ ', or not all of them' if carried.done }}.:
    Ich sollte {{ job.what | all_to_do }}. Das hat {{ 'nur zum Teil' if carried.done else 'nicht' }} geklappt.
  Nothing is scheduled for your devices.: Für deine Geräte ist nichts geplant.
  "{% if targets %}Nothing is scheduled for that.{% else %}Nothing is scheduled for your devices.{% endif %}":
    "{% if targets %}Dafür{% else %}Für deine Geräte{% endif %} ist nichts geplant."
  I will not {{ jobs | map(attribute='with.job.what') | map('all_to_do') | list | any_of }}.:
    "Nicht mehr geplant: {{ jobs | map(attribute='with.job.what') | map('all_to_do') | list | all_of }}."

snippets:
  figure(value): "{{ value | number(1) | replace('-', 'minus ') }}"
  degrees(values): "{{ values | map('figure') | join(' bis ') }} Grad"
  in_area(area): >-
    {% set name = (area or '') | lower %}
    {% if name in ['', 'oben', 'unten', 'draußen', 'drinnen'] %}{{ name }}
    {% elif name.endswith('terrasse') or name.endswith('veranda') %}auf der {{ area }}
    {% elif name.endswith('balkon') or name.endswith('boden') %}auf dem {{ area }}
    {% elif name[-1] == 'e' or name[-3:] in ['ung', 'rei', 'hrt'] or name[-5:] in ['ammer', 'statt', 'sauna'] %}in der {{ area }}
    {% else %}im {{ area }}{% endif %}
  # The ending of "kein" in the nominative and the accusative, the singular and the plural.
  nouns(kind): >-
    {{ {'light': ['', '', 'Licht', 'Lichter'], 'fan': ['', 'en', 'Ventilator', 'Ventilatoren'], 'switch': ['', 'en', 'Schalter', 'Schalter'],
        'outlet': ['e', 'e', 'Steckdose', 'Steckdosen'], 'blind': ['e', 'e', 'Jalousie', 'Jalousien'], 'curtain': ['', 'en', 'Vorhang', 'Vorhänge'],
        'shutter': ['', 'en', 'Rollladen', 'Rollläden'], 'awning': ['e', 'e', 'Markise', 'Markisen'], 'window': ['', '', 'Fenster', 'Fenster'],
        'door': ['e', 'e', 'Tür', 'Türen'], 'garage': ['', '', 'Garagentor', 'Garagentore'], 'gate': ['', '', 'Tor', 'Tore'],
        'lock': ['', '', 'Schloss', 'Schlösser'], 'climate': ['e', 'e', 'Heizung', 'Heizungen'], 'tv': ['', 'en', 'Fernseher', 'Fernseher'],
        'shade': ['', '', 'Plissee', 'Plissees'], 'media_player': ['', 'en', 'Mediaplayer', 'Mediaplayer'], 'valve': ['', '', 'Ventil', 'Ventile'],
        'vacuum': ['', 'en', 'Staubsauger', 'Staubsauger'], 'lawn_mower': ['', 'en', 'Rasenmäher', 'Rasenmäher'],
        'weather': ['e', 'e', 'Wettervorhersage', 'Wettervorhersagen'], 'temperature': ['', '', 'Thermometer', 'Thermometer'],
        'humidity': ['', 'en', 'Feuchtigkeitssensor', 'Sensoren'], 'carbon_dioxide': ['', 'en', 'CO2-Sensor', 'Sensoren'],
        'aqi': ['', 'en', 'Luftsensor', 'Sensoren'], 'illuminance': ['', 'en', 'Lichtsensor', 'Sensoren'],
        'power': ['', 'en', 'Strommesser', 'Strommesser']}[kind] or ['', '', 'passendes Gerät', 'Geräte'] }}
  none_of(kind, accusative): "kein{{ (kind | nouns)[1 if accusative else 0] }} {{ (kind | nouns)[2] }}"
  # A name's last part tells its gender. Where that is not known, and with no `case`, it takes no article.
  device(one, case): >-
    {% set name = one.name | lower if case and not one.proper and ' ' not in one.name else '' %}
    {% if name[-1:] == 'e' or name[-3:] in ['tür', 'ung'] %}die
    {% elif name[-4:] in ['ator', 'aden', 'rper', 'eher', 'uger', 'lter', 'hang', 'fter', 'cher', 'äher', 'nsor'] %}{{ 'den' if case == 'accusative' else 'der' }}
    {% elif name[-3:] == 'tor' and name[-5:] not in ['nitor', 'motor'] or name[-5:] in ['licht', 'nster', 'hloss', 'radio', 'rollo', 'gerät', 'meter'] %}das
    {% endif %} {{ one.name }} {{ one.area | in_area }}
  names(things, case): >-
    {% if things.named %}{{ things.named | map('device', case) | list | all_of }}
    {% else %}{{ things.count }} {{ (things.kind | nouns)[3] }} {{ things.area | in_area }}{% endif %}
  subject(things): "{{ things | names('nominative') }}"
  is_or_are(things): "{{ 'sind' if things.count > 1 else 'ist' }}"
  value_of(code): >-
    {{ {'red': 'Rot', 'orange': 'Orange', 'yellow': 'Gelb', 'green': 'Grün', 'blue': 'Blau', 'purple': 'Lila', 'pink': 'Pink', 'white': 'Weiß',
        'turquoise': 'Türkis', 'violet': 'Violett', 'lavender': 'Lavendel', 'crimson': 'Karminrot', 'teal': 'Petrol', 'lime': 'Hellgrün',
        'brown': 'Braun', 'black': 'Schwarz', 'warm_white': 'Warmweiß', 'cool_white': 'Kaltweiß', 'daylight': 'Tageslicht', 'heat': 'Heizen',
        'cool': 'Kühlen', 'auto': 'Automatik', 'heat_cool': 'Automatik', 'dry': 'Entfeuchten', 'fan_only': 'Lüften', 'off': 'Aus',
        'on': 'An', 'low': 'Niedrig', 'medium': 'Mittel', 'high': 'Hoch'}[code]
       or code | replace('_', ' ') | capitalize }}
  # The infinitive and the participle.
  verbs(deed): >-
    {{ {'turn_on': ['einschalten', 'eingeschaltet'], 'turn_off': ['ausschalten', 'ausgeschaltet'], 'toggle': ['umschalten', 'umgeschaltet'],
        'open': ['öffnen', 'geöffnet'], 'close': ['schließen', 'geschlossen'], 'stop': ['stoppen', 'gestoppt'],
        'lock': ['abschließen', 'abgeschlossen'], 'locked': ['abschließen', 'abgeschlossen'],
        'unlock': ['aufschließen', 'aufgeschlossen'], 'unlocked': ['aufschließen', 'aufgeschlossen'],
        'pause': ['pausieren', 'pausiert'], 'resume': ['fortsetzen', 'fortgesetzt'],
        'next': ['einen Titel weiterschalten', 'einen Titel weitergeschaltet'], 'previous': ['einen Titel zurückschalten', 'einen Titel zurückgeschaltet'],
        'activate': ['aktivieren', 'aktiviert'], 'run': ['starten', 'gestartet'], 'start': ['starten', 'gestartet'],
        'press': ['drücken', 'gedrückt'], 'dock': ['zurückschicken', 'zurückgeschickt'], 'clean': ['losschicken', 'losgeschickt'],
        'play': ['starten', 'gestartet'], 'mute': ['stummschalten', 'stummgeschaltet'],
        'unmute': ['wieder laut schalten', 'wieder laut geschaltet'],
        'up': [deed | towards ~ ' stellen', deed | towards ~ ' gestellt'],
        'down': [deed | towards ~ ' stellen', deed | towards ~ ' gestellt']}[deed.verb] or ['stellen', 'gestellt'] }}
  towards(deed): >-
    {{ ({'light': ['heller', 'dunkler'], 'fan': ['schneller', 'langsamer'], 'media_player': ['lauter', 'leiser']}
        [deed.things.kind or deed.things.named[0].domain] or ['höher', 'niedriger'])[0 if deed.verb == 'up' else 1] }}
  setting(deed): >-
    {% if deed.verb == 'temperature' %}auf {{ deed.degrees | degrees }}
    {% elif deed.verb == 'clean' %}zum Saugen {{ deed.value | map('in_area') | list | all_of }}
    {% elif deed.verb == 'play' %}mit {{ deed.value }}
    {% elif deed.verb == 'fan_mode' %}auf Lüfterstufe {{ deed.value | value_of }}
    {% elif deed.value is number %}{{ 'auf' if deed.verb == 'level' else 'um' }} {{ deed.value | figure }} Prozent
    {% elif deed.value %}auf {{ deed.value | value_of }}{% endif %}
  to_do(deed): "{{ deed.things | names('accusative') }} {{ deed | setting }} {{ (deed | verbs)[0] }}"
  done(deed): >-
    {% if deed.verb in ['open', 'close', 'lock', 'unlock'] %}{{ deed.things | subject }} {{ 'werden' if deed.things.count > 1 else 'wird' }}
    {% else %}{{ deed.things | names }} {{ deed | setting }}{% endif %}
    {{ (deed | verbs)[1] }}
  all_to_do(deeds): "{{ deeds | map('to_do') | list | all_of }}"
  all_done(deeds): "{{ deeds | map('done') | list | all_of }}"
  failure(failed): >-
    {% set many = failed.things.count > 1 %}{% set be = failed.things | is_or_are %}
    {{ failed.things | subject }}
    {{ {'unavailable': be ~ ' nicht erreichbar', 'unsupported': 'können das nicht' if many else 'kann das nicht', 'off': be ~ ' aus',
        'out_of_range': ('lassen' if many else 'lässt') ~ ' sich nicht so einstellen', 'not_exposed': be ~ ' nicht mehr für mich freigegeben',
        'refused': ('melden' if many else 'meldet') ~ ' einen Fehler', 'no_answer': 'antworten nicht' if many else 'antwortet nicht',
        'jammed': 'klemmen' if many else 'klemmt', 'not_found': ('finden' if many else 'findet') ~ ' dazu nichts'}[failed.reason] }}
  when(booking, now): >-
    {% set length = booking.after | duration %}
    {% if booking.after is none %}
    {{ 'bis' if booking.steps.now }} {{ booking.due | day(now) if booking.due[:10] != now.date }} {{ 'um' if not booking.steps.now }} {{ booking.due | time }}
    {% elif booking.steps.now %}für {{ length | replace('ein Tag', 'einen Tag') }}
    {% else %}in {{ length | replace('eine ', 'einer ') | replace('ein Tag', 'einem Tag') | replace('Tage', 'Tagen') }}{% endif %}
  state_of(code): >-
    {{ {'on': 'an', 'off': 'aus', 'open': 'offen', 'closed': 'geschlossen', 'opening': 'beim Öffnen', 'closing': 'beim Schließen',
        'locked': 'abgeschlossen', 'unlocked': 'aufgeschlossen', 'locking': 'beim Abschließen', 'unlocking': 'beim Aufschließen',
        'jammed': 'blockiert', 'home': 'zu Hause', 'away': 'nicht zu Hause', 'playing': 'beim Abspielen', 'paused': 'pausiert',
        'idle': 'bereit', 'standby': 'im Standby', 'buffering': 'beim Laden', 'unavailable': 'nicht erreichbar', 'unknown': 'unbekannt',
        'clear': 'ruhig', 'triggered': 'ausgelöst', 'dry': 'trocken', 'wet': 'nass', 'fine': 'in Ordnung', 'low': 'schwach',
        'connected': 'verbunden', 'disconnected': 'getrennt', 'cleaning': 'beim Saugen', 'mowing': 'beim Mähen', 'docked': 'in der Station',
        'returning': 'auf dem Rückweg', 'error': 'gestört'}[code] or code | sky | replace('_', ' ') }}
  in_state(group): "{{ group.things | subject }} {{ group.things | is_or_are }} {{ group.state | state_of }}"
  unit(symbol): >-
    {{ {'°C': 'Grad', '°F': 'Grad', '%': 'Prozent', 'W': 'Watt', 'kW': 'Kilowatt', 'Wh': 'Wattstunden', 'kWh': 'Kilowattstunden',
        'V': 'Volt', 'A': 'Ampere', 'lx': 'Lux', 'ppm': 'ppm', 'hPa': 'Hektopascal', 'μg/m³': 'Mikrogramm pro Kubikmeter',
        'm³': 'Kubikmeter', 'L': 'Liter', 'mm': 'Millimeter', 'km/h': 'Kilometer pro Stunde', 'mph': 'Meilen pro Stunde',
        'min': 'Minuten', 'h': 'Stunden', 's': 'Sekunden'}[symbol] or symbol }}
  reading(one): >-
    {% set it = one.things | subject %}
    {% if one.form == 'unknown' %}{{ it }} hat keinen Wert
    {% elif one.form == 'figure' %}{{ it }} liegt bei {{ one.value | figure }} {{ one.unit | unit }}
    {% elif one.form == 'measured' %}{{ it }} misst {{ one.value | figure }} {{ one.unit | unit }}
    {% elif one.form == 'unmeasured' %}{{ it }} misst das nicht
    {% elif one.form == 'thermostat' %}{{ it }} steht auf {{ one.state | value_of }}{{ ' bei ' ~ one.degrees | degrees if one.degrees }}
    {% elif one.form == 'playing' %}{{ it }} spielt {{ one.title }}{{ ' von ' ~ one.artist if one.artist }}
    {% else %}{{ one | in_state }}{{ ', auf ' ~ one.level ~ ' Prozent' if one.level }}
    {% endif %}
  sky(condition): >-
    {{ {'sunny': 'sonnig', 'clear-night': 'klar', 'cloudy': 'bewölkt', 'partlycloudy': 'teils bewölkt', 'rainy': 'regnerisch',
        'pouring': 'sehr regnerisch', 'lightning': 'gewittrig', 'lightning-rainy': 'gewittrig mit Regen', 'snowy': 'winterlich mit Schnee',
        'snowy-rainy': 'nasskalt mit Schneeregen', 'windy': 'windig', 'windy-variant': 'windig und bewölkt', 'fog': 'neblig',
        'hail': 'ungemütlich mit Hagel', 'exceptional': 'extrem', 'unsettled': 'wechselhaft'}[condition] or condition }}

  failures_in_words: "{{ told.done | all_done | sentence ~ ', aber' if told.done else 'Tut mir leid,' }} {{ told.failed | map('failure') | list | all_of }}."
  none_known: >-
    {% if result.name %}{{ result.name }} gibt es {{ result.area | in_area }} leider nicht.
    {% else %}Ich kenne {{ result.area | in_area }} leider {{ result.kind | none_of(true) }}{{ ' namens ' ~ result.called if result.called }}.{% endif %}
    {{ 'Vielleicht fehlt in Home Assistant die Freigabe für Assist.' if not result.area }}
  readings_in_words: >-
    {% set states = (told.groups or []) | map('in_state') | list %}
    {% if told.each %}{{ told.each | map('reading') | list | all_of | sentence }}.{{ ' Und noch ' ~ told.more ~ ' weitere.' if told.more }}
    {% elif told.verdict == 'some' %}{{ states | all_of | sentence }}.
    {% elif told.verdict == 'none' %}{{ (['Nichts davon ist ' ~ asked.state | state_of] + states) | all_of }}.
    {% elif told.verdict == 'yes' %}Ja, {{ states | all_of }}.
    {% elif told.verdict == 'no' %}Nein, {{ states | all_of }}.
    {% else %}Das kann ich nicht sagen: {{ states | all_of }}.{% endif %}
  weather_in_words: >-
    {% if told.verdict == 'for_now' %}Gerade ist es {{ result.state | sky }}.{% else %}{{ {'yes': 'Ja.', 'no': 'Nein.'}[told.verdict] }}{% endif %}
    {% if told.forecast %}{{ (date or now.date) | day(now) | sentence }} wird es{% else %}Es ist{% endif %}
    {{ told.sky | sky }}{{ ' bei ' ~ told.degrees | degrees if told.degrees }}.
  schedule_in_words: >-
    {% for each in timers[:5] %}{% set due = moment_at(now.timestamp + each.remaining, now.zone) %}
    {{ due | day(now) | sentence ~ ' um' if due.date != now.date else 'Um' }} {{ due | time }} werde ich {{ each.with.job.what | all_to_do }}.
    {% endfor %}{% if timers | length > 5 %}Und noch {{ timers | length - 5 }} weitere.{% endif %}
