name: Maison

intents:
  turn_on:
    sentences:
      - "allume <switchables>"
      - "<timing> (allume[r|z]|rallume[r|z]) [moi] <switchables> <after>"
      - "<timing> (<put> (<switchables> en (marche|route)|en (marche|route) <switchables>)|(fais|faire|faites) (tourner|marcher) <appliances>) <after>"
      - "<timing> (<put>|remets|démarre[r|z]|lance[r|z]|active[r|z]|réactive[r|z]) <appliances> <after>"
      - "<timing> (<put>|<open>|active[r|z]) {lighting:targets} <after>"
      - "laisse[r|z] <switchables> allumé[e][s] {timing}"
    examples: [allume la lumière, allume le ventilateur, allumer les lampes]
  turn_off:
    sentences:
      - "éteins <switchables>"
      - "<timing> (éteins|éteindre|éteignez|éteignes|désactive[r|z]) [moi] <switchables> <after>"
      - "<timing> (coupe[r|z]|arrête[r|z]) <appliances> <after>"
      - "<timing> (coupe[r|z]|arrête[r|z]|ferme[r|z]) {lighting:targets} <after>"
    examples: [éteins la lumière, éteins le ventilateur, éteindre les lampes]
  toggle: ["<timing> (bascule[r|z]|inverse[r|z]) <switchables> <after>"]
  level:
    sentences:
      - "mets <adjustables> à {percentage:value}"
      - "<timing> (<set>|<raise>|<lower>|<open>|allume[r|z]|tamise[r|z]) <adjustables> <to> {percentage:value} <after>"
      - "<timing> (<set>|<raise>|<lower>) <quantity> ([<of>] <adjustables> <to> <level>|<to> <level> <of> <adjustables>) <after>"
      - "<timing> (<set>|<raise>|<lower>) (la luminosité|l'intensité lumineuse) [<there>] <to> <level> <after>"
      - "[luminosité [<of>]] <adjustables> <to> {percentage:value}"
      - "ferme[r|z] (<openings> {halfway:value}|{halfway:value} <openings>)"
      - "<open> {halfway:value} <openings>"
    examples: [mets la lumière à 50 pour cent]
  number: ["<timing> (<set>|<raise>|<lower>|<open>) <adjustables> (à|sur) {0..100:value} <timing>", "<adjustables> à {0..100:value}"]
  colour:
    sentences:
      - "mets <lights> en {colour:value}"
      - "<timing> (<set>|<make>|allume[r|z]|colore[r|z]) [la couleur [<of>]] <lights> [en|au|sur|à|pour|vers] [le|du|[la] couleur] {colour:value} <after>"
      - "<lights> en {colour:value}"
      - "[<put>|donne moi] [un|une|des|de] {lighting:targets} [soi(t|ent)] {colour:value}"
      - "(<set>|modifie[r|z]) la couleur (en|au) {colour:value}"
    examples: [mets la lumière en rouge, change la couleur des lampes en bleu]
  up:
    sentences:
      - "monte <adjustables>"
      - "<timing> <raise> [<bit>] [<quantity> [<of>]] <adjustables> <step> <after>"
      - "<timing> <raise> [encore] un peu plus <adjustables> <after>"
      - "<timing> <raise> <quantity> <step> <of> <adjustables> <after>"
      - "<timing> (lève[r]|levez|relève[r]|relevez) [<bit>] <openings> <step> <after>"
      - "<timing> <raise> [<bit>] {brightness:quantity} <step> [<here>] <after>"
      - "<timing> (<put>|<make>) (<adjustables>|<room>) [<bit>] {more:quantity} <after>"
      - "[des|une] {lighting:targets} [<bit>] {more:quantity}"
      - "<timing> <put> <adjustables> [<bit>] plus fort[e][s] <after>"
      - "<timing> (éclaircis|éclaircir|éclaircissez|éclaire[r|z]) [<bit>|plus|davantage] (<lights>|<room>) <step> <after>"
      - "[<put>|<make>|donne moi|j'ai besoin de] [<bit>] {more_light:quantity} [<there>]"
      - "[<put> la musique] [<bit>] {more:quantity} <in> {place:targets}"
    examples: [il fait trop sombre ici, augmente la lumière, augmente la luminosité]
  down:
    sentences:
      - "baisse <adjustables>"
      - "<timing> <lower> [<bit>] [<quantity> [<of>]] <adjustables> <step> <after>"
      - "<timing> <lower> [encore] un peu plus <adjustables> <after>"
      - "<timing> <lower> <quantity> <step> <of> <adjustables> <after>"
      - "<timing> (descends|descendre|descendez) [<bit>] <openings> <step> <after>"
      - "<timing> (<lower>|atténue[r|z]) [<bit>] {brightness:quantity} <step> [<here>] <after>"
      - "<timing> (<put>|<make>) (<adjustables>|<room>) [<bit>] {less:quantity} <after>"
      - "[des|une] {lighting:targets} [<bit>] {less:quantity}"
      - "<timing> <put> <adjustables> [<bit>] moins fort[e][s] <after>"
      - "<timing> (tamise[r|z]|atténue[r|z]|adoucis|adoucir|assombris|assombrir|assombrissez) [<bit>] (<lights>|<room>) <step> <after>"
      - "[<put>|<make>|donne moi|j'ai besoin de] [<bit>] {less_light:quantity} [<there>]"
      - "[<put> la musique] [<bit>] {less:quantity} <in> {place:targets}"
    examples: [il y a trop de lumière ici, baisse la lumière, diminue la luminosité]

  open:
    sentences: ["ouvre <openings>", "<timing> (<open>|rouvre|rouvrir|rouvrez) [moi] [<fully>] <openings> [<fully>] <after>"]
    examples: [ouvre les volets]
  close:
    sentences: ["ferme <openings>", "<timing> (ferme[r|z]|referme[r|z]) [moi] [<fully>] <openings> [<fully>] <after>"]
    examples: [ferme les volets]
  stop: ["<timing> ((arrête[r|z]|stoppe[r|z]) <openings>|stoppe[r|z] <robots>) <timing>"]
  halt: ["(stop|arrête[z]|stoppe) [le|la|les|ça|là]", ça suffit]
  lock:
    sentences:
      - "verrouille <locks>"
      - "<timing> (verrouille[r|z] <locks>|ferme[r|z] (<locks> <key>|<key> <locks>)) <after>"
    examples: [verrouille la porte, ferme la porte à clé]
  lock_up: ["<timing> (verrouille[r|z] <house>|ferme[r|z] [<house>] <key>) <after>"]
  unlock:
    sentences: ["déverrouille <locks>", "<timing> déverrouille[r|z] <locks> <after>"]
    examples: [déverrouille la porte]

  temperature:
    sentences:
      - "règle la température à {number:value} degrés"
      - "<timing> (<set>|<raise>|<lower>) la température ([<there>|[<of>] <thermostats>] <to> <degrees>|<to> <degrees> <there>) <timing>"
      - "<timing> [<set>|<raise>|<lower>|chauffe[r|z]] <thermostats> <to> {number:value} degré[s] [{scale:unit}] <timing>"
      - "<timing> <put> {number:value} degré[s] [{scale:unit}] <there> <timing>"
    examples: [règle la température à 20 degrés]
  warmer:
    sentences:
      - "monte la température"
      - "<timing> <raise> [<bit>] la température ([<there>] [<bit>|<by>]|<by> <there>) <timing>"
      - "<timing> <raise> (<thermostats> <by>|<by> <thermostats>) <timing>"
      - "<timing> (chauffe[r|z] [<bit>] (plus|davantage)|<put> [<bit>] plus chaud) [<there>] <timing>"
    examples: [il fait trop froid ici]
  cooler:
    sentences:
      - "baisse la température"
      - "<timing> <lower> [<bit>] la température ([<there>] [<bit>|<by>]|<by> <there>) <timing>"
      - "<timing> <lower> (<thermostats> <by>|<by> <thermostats>) <timing>"
      - "<timing> (chauffe[r|z] [<bit>] moins|<put> [<bit>] (moins chaud|plus frais)) [<there>] <timing>"
    examples: [il fait trop chaud ici]
  mode: ["<timing> <set> <thermostats> (en|sur) [[le] mode] {mode:value} <timing>"]

  activate:
    - "<timing> (active[r|z]|lance[r|z]|démarre[r|z]|exécute[r|z]) [le|la|mon|ma] [scène|script|ambiance|mode] {scene:targets} <timing>"
    - "[<put>] [le|la] (scène|ambiance) {scene:targets}"

  pause:
    - "<timing> <put> ((<players>|<robots>) (en|sur) pause|(en|sur) pause (<players>|<robots>)) <timing>"
    - "(pause [sur] <players>|<players> (en|sur) pause|(arrête[r|z]|coupe[r|z]) {music_there:targets})"
  play: ["<timing> (reprends|reprendre|reprenez|relance[r|z]|continue[r|z]) [la lecture (sur|de|du)] <players> <timing>"]
  next: ["[<put>|passe[r|z] (à|au)] [le|la] <track> suivant[e] sur <players>"]
  previous: ["[<put>|(reviens|revenir|revenez) (à|au)] [le|la] <track> précédent[e] sur <players>"]
  mute: ["<timing> ((coupe[r|z]|enlève[r]) le son <of> <players>|<put> <players> en (sourdine|muet)) <timing>"]
  unmute: ["<timing> (remets|remettre|remettez|rétablis|rétablir|réactive[r|z]) le son <of> <players> <timing>"]

  fan_mode: ["<set> la ventilation <of> <thermostats> (en|sur|à|au) [mode|vitesse] {fan_mode:value}"]
  search: ["joue[r|z] {text:query} sur <the> {player:targets}"]

  start: ["<timing> ((démarre[r|z]|lance[r|z]|relance[r|z]) <robots>|{robot_work:quantity}) <timing>"]
  # Home Assistant's French sends a robot home on "arrête" too.
  dock: ["<timing> ((renvoie|renvoyer|renvoyez|envoie|ramène) <robots> (à|sur) (sa|la) (base|station)|(arrête[r|z]|range[r|z]|rentre[r|z]|fais rentrer) <robots>) <timing>"]
  clean: ["<timing> (aspire[r|z] <the> {area:value}|passe[r|z] l'aspirateur (<in> {area:value}|<here>)) [avec <robots>] <timing>"]

  sequel: ["{sequel} <timing>"]

  status:
    - "(quel est|quelle est|donne moi|dis moi) (l'état|le statut|la valeur|le niveau|la position|la luminosité) <of> <entities>"
    - "(où est|où en est|que fait|qu'indique|qu'est ce qui (passe|joue) (sur|à)|(à|sur) combien est [réglé[e]]|état <of>) <entities>"
    - "<entities> est [réglé[e]] (à|sur) combien"
  is_it:
    - "[est ce que|(dis moi|vérifie[r|z]|regarde[r|z]|sais tu) (si|que)] <entities> <is> [<still>] {state}"
    - "(est ce que j'ai|ai je|est ce qu'on a) [bien] (laissé <entities> {state}|{state} <entities>)"
  is_it_still: ["([est ce que] (il|elle|ils|elles|ce) (est|sont)|est (il|elle|ce)|sont (ils|elles)) [<still>] {state}"]
  which:
    - "(quel[le][s]|combien de) {kind} [<in> {area}] <is> [<still>] {state} [<in> {area}]"
    - "quel[le]s sont les {kind} [<in> {area}] [qui sont] [<still>] {state} [<in> {area}]"
    - "(y a t il|[est ce que] il (y a|reste)|reste t il) [<still>] (un|une|des|de la) {kind} [de] [<still>] {state} [<in> {area}]"
  measure:
    - "(quel[le] est|c'est quoi|donne moi|dis moi) (le|la) {measure} [actuel[le]] [<there>|[<of>] <entities>]"
    - "{measure} <in> {place:targets}"
  how_warm:
    - "((combien [de degrés]|quelle température) (fait il|il fait)|il fait (combien [de degrés]|quelle température)) [<there>]"
    - "(fait il|est ce qu'il fait) (chaud|froid) <there>"
  weather:
    sentences:
      - "quel temps fait il [<when>]"
      - "[<when>] quel temps [<it_is>|est prévu|annonce t on] <where_when>"
      - "[<when>] <it_is> quel temps <where_when>"
      - "[quel[le][s] (est|sont|sera|seront)|c'est quoi|comment (est|sera|s'annonce)|que (dit|prévoit|annonce)|<tell>] <weather> <where_when>"
      - "((quel|comment) (est|sera)|comment s'annonce) le temps [actuel] <where_when>"
      - "<tell> (le|quel) temps (qu'il|il) (fait|fera|va faire) <where_when>"
      - "((quelle température|combien [de degrés]) <it_is>|<it_is> (combien [de degrés]|quelle température)) (<outside> [<when>]|<when> [<outside>])"
      - "[quelle (est|sera)|<tell>] [la] température (extérieure [<when>]|<outside> [<when>]|[maximale|minimale|prévue] <when>)"
      - "[<when>] [est ce que|(dis moi|sais tu) (si|s)] (il (va|doit|risque de|est censé) {outlook}|(va|doit) t il {outlook}|il {outlook}|{outlook} [t] il) [encore|bientôt] <where_when>"
      - "[<when>] [est ce que] (y (a|aura) t il|il y (a|aura)|va t il y avoir|il va y avoir|annonce t on) (du|de la|un risque de|des risques de) {outlook} <where_when>"
      - "[<when>] ([est ce que] il (va faire|fera)|est ce qu'il fait|fait il|fera t il|va t il faire) ({outlook}|chaud|froid|bon|mauvais|gris) <where_when>"
      - "[est ce que] (y (a|aura) t il|il y aura|va t il y avoir|il va y avoir) (du (vent|brouillard|verglas|gel)|de l'orage|des (orages|nuages)) <where_when>"
      - "<need> (un|une|des|mon|ma|mes|de la) ({outlook}|{gear}) <where_when>"
    examples: [quel temps fait-il, donne-moi la météo, quelles sont les prévisions météo, est-ce qu'il pleut]

  scheduled:
    - "(qu'est ce qui est programmé|qu'as tu programmé|quelles (commandes|actions) sont programmées)"
    - "(liste|lis|montre|donne|quelles sont) [moi] (les|mes) ((commandes|actions) programmées|programmations)"
    - "(quand|à quelle heure) [est ce que] <switchables> (s'allume|s'éteint|(va|vont) (s'allumer|s'éteindre))"
  unschedule:
    - "<cancel> [toutes] (la|les|mes) ((commande[s]|action[s]) programmée[s]|programmation[s])"
    - "<cancel> (la programmation|l'extinction|l'allumage|l'ouverture|la fermeture) <of> <switchables>"
  unschedule_timer: ["(<cancel>|arrête[r|z]) (le minuteur|la minuterie) <of> <switchables>"]

rules:
  the: "[le|la|les|mon|ma|mes|notre|nos]"
  all: "((tous|toutes|tout) (les|mes|nos|le)|chaque|les deux)"
  # A place or a device brings its own article, except where that is part of "du" or "au".
  in: "(dans|de|du|des|à|au|aux|sur|en|pour)"
  of: "(de|du|des|sur|dans|pour)"
  to: "(à|au|aux|sur|en|jusqu'à|jusqu'au)"
  room: "(la|cette) (pièce|salle)"
  here: "(ici|(dans|de) <room>|à l'intérieur)"
  everywhere: "(partout|(dans|de) [toute|tout] (la maison|ma maison|l'appartement)|dans toutes les pièces|à la maison)"
  areas: "<the> {area:a} [et [<in>] <the> {area:b} [et [<in>] <the> {area:c}]]"
  in_area: "[<in>] <the> {area}"
  there: "(<here>|<in> {place:targets})"
  house: "(tout|[toute] la maison|l'appartement|partout)"
  locks: "{locks:targets}"
  appliances: "{appliances:targets}"
  it: "(le|la|les|ça|les deux|les tous|les toutes)"
  bit: "([encore] un [petit|tout petit] peu|légèrement|encore|d'un cran)"
  put: "(mets|mettre|mettez|mettes) [moi]"
  set: "(<put>|règle|régler|réglez|remets|passe[r|z]|change[r|z]|ajuste[r|z])"
  make: "(rends|rendre|rendez|fais|faire|faites)"
  open: "(ouvre|ouvrir|ouvrez)"
  raise: "(monte[r|z]|remonte[r|z]|augmente[r|z])"
  lower: "(baisse[r|z]|abaisse[r|z]|diminue[r|z]|réduis|réduire|réduisez)"
  cancel: "(annule[r|z]|supprime[r|z])"
  fully: "(complètement|entièrement|en grand)"
  key: "à (clé|clef|double tour)"
  after: "<except> <timing>"
  except: "[(sauf|à part|excepté|hormis|mais pas|à l'exception (de|du|des)) {exceptions}|mais {left_alone:exceptions}]"
  step: "[<bit>|de {0..100:value} [{percent:unit}]]"
  degrees: "{number:value} [degré[s]] [{scale:unit}]"
  by: "de {number:value} degré[s] [{scale:unit}]"
  is: "(est [il|elle]|sont [ils|elles])"
  still: "(encore|toujours|bien|déjà|resté[e][s]|tous|toutes)"
  track: "(morceau|chanson|titre|piste|épisode)"
  tell: "(donne[r|z]|dis|dites|dire|montre[r|z]|indique[r|z]|affiche[r|z]|vérifie[r|z]|consulte[r|z]|connaître|savoir|avoir) [moi]"
  weather: "([la] météo [actuelle|locale|prévue]|[les] prévisions [météo|météorologiques|du temps]|[le] bulletin (météo|météorologique)|[les] conditions (météo|météorologiques))"
  it_is: "(fait il|il fait|fera t il|il fera|va t il faire|il va faire)"
  outside: "(dehors|à l'extérieur)"
  local: "(<outside>|ici|chez (moi|nous)|dans ma (ville|région)|en ce moment|actuellement)"
  when: "[pour|de|du] ({date} [matin|midi|après midi|soir|dans la (matinée|journée|soirée|nuit)]|{later_today:date}|{days})"
  where_when: "([<local>] [<when>]|<when> <local>)"
  need: "(([est ce que] (j'ai|j'aurai|je vais avoir)|ai je|aurai je|vais je avoir) besoin de|(dois je|devrais je|[est ce que] je (dois|devrais)|faut il|est ce qu'il faut) (prendre|mettre|porter|emporter|apporter|prévoir))"

classes:
  # A noun's plural sounds like its singular, so it is the article that tells whether one thing is meant.
  kind:
    - {value: "kind:light", synonyms: ["lumière[s]", "éclairage[s]"]}
    - {value: "one:light", synonyms: ["lampe[s]"]}
    - {value: "kind:fan", synonyms: ["ventilateur[s]", "ventilo[s]"]}
    - {value: "kind:switch", synonyms: ["interrupteur[s]"]}
    - {value: "one:outlet", synonyms: ["prise[s] [de courant] [connectée[s]|intelligente[s]]"]}
    - {value: "kind:blind", synonyms: ["store[s]"]}
    - {value: "kind:shade", synonyms: ["store[s] (plissé[s]|enrouleur[s])"]}
    - {value: "kind:curtain", synonyms: ["rideau[x]"]}
    - {value: "kind:shutter", synonyms: ["volet[s] [roulant[s]]", "persienne[s]"]}
    - {value: "kind:awning", synonyms: ["auvent[s]", "store[s] banne[s]"]}
    - {value: "one:window", synonyms: ["fenêtre[s]"]}
    - {value: "kind:cover", synonyms: [ouvrants]}
    - {value: "one:door", synonyms: ["porte[s]"]}
    - {value: "one:garage", synonyms: ["porte[s] (de|du) garage"]}
    - {value: "one:gate", synonyms: [portail]}
    - {value: "one:lock", synonyms: ["serrure[s]", "verrou[s]"]}
    - {value: "kind:climate", synonyms: [chauffage, "thermostat[s]", radiateurs, clim, climatisation]}
    - {value: "one:tv", synonyms: [télé, télévision, téléviseur, TV]}
    - {value: "kind:media_player", synonyms: ["lecteur[s] multimédia"]}
    - {value: "one:vacuum", synonyms: [aspirateur]}
    - {value: "one:lawn_mower", synonyms: [tondeuse]}
    - {value: "one:valve", synonyms: ["vanne[s]"]}
  group:
    phrases:
      - say: "[le|la|mon|ma|notre] {kind} [<here>|[<in>] <areas>]"
        value: "{'kind': kind | split(':') | last, 'one': kind is startingwith 'one', 'areas': [a, b, c] | select | list}"
      - say: "((les|mes|nos) {kind} [<here>|[<in>] <areas>]|<all> {kind} (<here>|[<in>] <areas>))"
        value: "{'kind': kind | split(':') | last, 'areas': [a, b, c] | select | list}"
      - say: "(<all> {kind} [<everywhere>]|<the> {kind} <everywhere>)"
        value: "{'kind': kind | split(':') | last, 'all': true}"
  place:
    phrases:
      - {say: "<the> {area}", value: "{'areas': [area]}"}
  everything:
    phrases:
      - {say: "tout [<here>|[<in>] <areas>]", value: "{'kind': 'everything', 'areas': [a, b, c] | select | list}"}
      - {say: "(tout <everywhere>|toute la maison)", value: "{'kind': 'everything', 'all': true}"}
  switchables:
    phrases:
      - "<the> ({switchable}|(scène|script) {scene})"
      - {say: "<the> {switchable:it} <in_area>", value: &placed "{'entity': it, 'areas': [area]}"}
      - &with_noun
        say: "<the> {kind} [de [la]|du] {switchable:it}"
        value: "{'entity': it, 'called': said.it, 'kind': kind | split(':') | last}"
      - "({group}|{place}|{everything})"
  # What "arrête" turns off and "mets" turns on. A cover, a lock or a robot would be closed, opened or sent home.
  appliances:
    phrases:
      - say: "<the> {switchable:it} [<in_area>]"
        value: >-
          none if (it if it is string else it[0]) | split('.') | first in ['cover', 'valve', 'lock', 'vacuum', 'lawn_mower', 'scene', 'script']
          else {'entity': it, 'areas': [area]} if area else it
      - {say: "{group}", value: "group if group.kind in ['fan', 'switch', 'outlet', 'climate', 'tv'] else none"}
  lighting:
    phrases:
      - {say: "[de] {group}", value: "group if group.kind == 'light' else none"}
  adjustables:
    phrases:
      - "<the> {adjustable}"
      - "{music_there}"
      - {<<: *with_noun, say: "<the> {kind} [de [la]|du] {adjustable:it}"}
      - {say: "<the> {adjustable:it} <in_area>", value: *placed}
      - "({group}|{place})"
  music_there:
    phrases:
      - {say: "la musique <in> <the> {area}", value: "{'kind': 'media_player', 'areas': [area]}"}
  lights:
    phrases:
      - "<the> {light}"
      - {<<: *with_noun, say: "<the> {kind} [de [la]|du] {light:it}"}
      - {say: "<the> {light:it} <in_area>", value: *placed}
      - "({group}|{place})"
  openings:
    phrases:
      - "<the> {opening}"
      - {<<: *with_noun, say: "<the> {kind} [de [la]|du] {opening:it}"}
      - {say: "<the> {opening:it} <in_area>", value: *placed}
      - say: "{group}"
        value: "group if group.kind not in ['light', 'fan', 'switch', 'outlet', 'climate', 'tv', 'media_player', 'vacuum', 'lawn_mower'] else none"
      - &garage {say: "<the> garage", value: "{'kind': 'garage', 'one': true}"}
  locks:
    phrases:
      - "<the> {lock}"
      - {<<: *with_noun, say: "<the> {kind} [de [la]|du] {lock:it}"}
      - {say: "<the> {lock:it} <in_area>", value: *placed}
      - "({group}|{place})"
  thermostats:
    phrases:
      - "<the> {thermostat}"
      - {<<: *with_noun, say: "<the> {kind} [de [la]|du] {thermostat:it}"}
      - {say: "<the> {thermostat:it} <in_area>", value: *placed}
      - "({group}|{place})"
  players:
    phrases:
      - "<the> {player}"
      - {say: "<the> {player:it} <in_area>", value: *placed}
      - {say: "{group}", value: "group if group.kind in ['tv', 'media_player'] else none"}
      - "{music_there}"
  robots:
    phrases:
      - "<the> {robot}"
      - {say: "<the> ([robot] aspirateur|aspirateur robot)", value: "{'kind': 'vacuum', 'one': true}"}
      - {say: "<the> [robot] tondeuse", value: "{'kind': 'lawn_mower', 'one': true}"}
  entities:
    phrases:
      - "<the> {entity}"
      - {<<: *with_noun, say: "<the> {kind} [de [la]|du] {entity:it}"}
      - {say: "<the> {entity:it} <in_area>", value: *placed}
      - "{group}"
      - *garage
  exceptions:
    phrases:
      - "<the> {switchable}"
      - *with_noun
      - {say: "<the> {switchable:it} <in_area>", value: *placed}
      - "{group}"
      - {say: "[celui|celle[s]|ceux] <in_area>", value: "{'areas': [area]}"}
  left_alone:
    phrases: ["(laisse[r|z]|garde[r|z]) {exceptions} [allumé[e][s]|éteint[e][s]|ouvert[e][s]|fermé[e][s]]"]
  answer:
    values: {all: [tous, toutes, "[tous|toutes] les deux", partout]}
    phrases: ["<the> {entity}", "[celui|celle[s]|ceux] <in_area>", "[le|la] {ordinal}"]
  timing:
    phrases:
      - {say: "(dans|d'ici|après|au bout de) {duration}", value: "{'after': duration}"}
      - {say: "(pendant|pour|durant) {duration}", value: "{'after': duration, 'lasts': true}"}
      - say: "([{date}] ((à|vers) {time}|{time_of_day:time})|(à|vers) {time} {date})"
        value: "{'time': time, 'date': date or none, 'said': said.time}"
      - {say: "jusqu'à {time}", value: "{'time': time, 'lasts': true}"}
  # As in "ce soir à huit heures", which has its "à" inside.
  time_of_day:
    phrases:
      - {say: "{time}", value: "time if ' à ' in said.time | lower or ' vers ' in said.time | lower else none"}
  quantity:
    phrases:
      - {say: "[la] (luminosité|intensité)", value: "'light'"}
      - {say: "[la] vitesse", value: "'fan'"}
      - {say: "[la] position", value: "'cover'"}
      - {say: "[le] (volume|son)", value: "'media_player'"}
  brightness:
    phrases: [{say: "(la luminosité|l'intensité lumineuse)", value: "'light'"}]
  robot_work:
    phrases:
      - {say: "(passe[r|z] l'aspirateur|lance[r|z] le (ménage|nettoyage))", value: "'vacuum'"}
      - {say: "((tonds|tondre|tondez) (la pelouse|le gazon)|passe[r|z] la tondeuse)", value: "'lawn_mower'"}
  more:
    phrases:
      - {say: "plus (clair[e][s]|lumineux|lumineuse[s]|vif|vive[s])", value: "'light'"}
      - {say: plus (vite|rapide), value: "'fan'"}
      - {say: plus fort, value: "'media_player'"}
  less:
    phrases:
      - {say: "(plus (sombre[s]|douce[s]|tamisée[s])|moins (clair[e][s]|lumineux|lumineuse[s]|vif|vive[s]))", value: "'light'"}
      - {say: (moins (vite|rapide)|plus lent), value: "'fan'"}
      - {say: moins fort, value: "'media_player'"}
  more_light:
    phrases: [{say: plus de (lumière|luminosité), value: "'light'"}]
  less_light:
    phrases: [{say: moins de (lumière|luminosité), value: "'light'"}]
  scale:
    phrases:
      - {say: (Celsius|C), value: "'celsius'"}
      - {say: Fahrenheit, value: "'fahrenheit'"}
  percent: {percent: [pour cent]}
  level_or_temperature:
    level: [pour cent, "[la|les] (lumière[s]|luminosité|lampes)"]
    temperature: [degrés, "[la] température", "[le] (chauffage|thermostat)"]
  half_day:
    am: ["[le|du] matin", dans la matinée]
    pm: ["[le|du] soir", "[de] [l']après-midi", dans la soirée]
  later_today:
    phrases:
      - {say: "(ce (matin|midi|soir)|cet après midi|cette nuit|tout à l'heure|plus tard|dans la (journée|soirée)|jour)", value: now.date}
  days:
    phrases:
      - say: "[ce|le] week-end"
        value: "[add_days(now.date, 5 - now.weekday), add_days(now.date, 6 - now.weekday)] | select('ge', now.date) | list"
      - say: "((cette|la) semaine|(les|ces|des|dans les) [{2..7:n}] prochains jours|(à|sur) {2..7:n} jours)"
        value: dates_from(now.date, n or 4)
      - {say: la semaine prochaine, value: "dates_from(next_weekday(now.date, 0), 7)"}
  gear: [manteau, veste, blouson, pull, bonnet, chapeau, écharpe, gants, bottes, short, sandales, lunettes de soleil, crème solaire, imperméable]
  percentage:
    phrases:
      - "{0..100:n} pour cent [de luminosité]"
      - {say: "([le] (maximum|max)|fond|pleine (puissance|vitesse|intensité))", value: "100"}
      - {say: "([la] moitié|mi (hauteur|puissance|chemin))", value: "50"}
      - {say: "[un] quart", value: "25"}
      - {say: trois quarts, value: "75"}
      - {say: "[le] minimum", value: "1"}
  halfway:
    phrases:
      - {say: "à (moitié|demi|mi hauteur)", value: "50"}
  colour:
    values:
      red: ["rouge[s]"]
      orange: [orange]
      yellow: ["jaune[s]"]
      green: ["vert[e][s]"]
      blue: ["bleu[e][s]"]
      purple: [mauve, pourpre]
      pink: ["rose[s]"]
      white: [blanc, "blanche[s]"]
      cyan: [cyan]
      magenta: [magenta]
      turquoise: [turquoise]
      violet: [violet, "violette[s]"]
      indigo: [indigo]
      gold: ["doré[e][s]"]
      lavender: [lavande]
      crimson: [carmin]
      teal: [bleu canard]
      lime: [vert clair]
      brown: [marron, brun]
    phrases:
      - {say: blanc chaud, value: "2700"}
      - {say: blanc (froid|neutre), value: "4000"}
      - {say: lumière du jour, value: "6500"}
  mode:
    heat: [chauffage, chaud]
    cool: [climatisation, froid, refroidissement]
    auto: [auto, automatique]
    dry: [déshumidification]
    fan_only: [ventilation]
  fan_mode: {auto: [auto, automatique], low: [faible, basse], medium: ["moyen[ne]"], high: ["fort[e]", haute], "on": [marche], "off": [arrêt]}
  state:
    "on": ["allumé[e][s]", en marche, en route, "activé[e][s]"]
    "off": ["éteint[e][s]", "arrêté[e][s]", "coupé[e][s]", "désactivé[e][s]"]
    open: ["ouvert[e][s]"]
    closed: ["fermé[e][s]", "baissé[e][s]"]
    locked: ["verrouillé[e][s]", "fermé[e][s] à (clé|clef)"]
    unlocked: ["déverrouillé[e][s]"]
    home: [à la maison, là, "rentré[e][s]"]
    away: ["absent[e][s]", "sorti[e][s]"]
    playing: [en lecture]
  measure:
    temperature: [température]
    humidity: ["[taux d']humidité"]
    carbon_dioxide: ["[taux de|niveau de] CO2"]
    aqi: [qualité de l'air]
    illuminance: [éclairement, niveau de lumière]
    power: ["consommation [électrique]", puissance]
  outlook:
    rain: [pluie, pleuvoir, pleut, pleuvra, parapluie, averses]
    snow: [neige, neiger, neigera]
    sunny: [soleil, beau, beau temps]
  sequel:
    phrases:
      - {say: "((allume[z]|rallume[z]) [<it>]|<it> (allumer|rallumer))", value: "{'action': 'on'}"}
      - {say: "((éteins|éteignez) [<it>]|<it> éteindre)", value: "{'action': 'off'}"}
      - {say: "((ouvre[z]|rouvre[z]) [<it>]|<it> (ouvrir|rouvrir))", value: "{'action': 'open'}"}
      - {say: "((ferme[z]|referme[z]) [<it>]|<it> (fermer|refermer))", value: "{'action': 'close'}"}
      - {say: "(verrouille[z] <it>|<it> verrouiller|(ferme[z] <it>|<it> fermer) <key>)", value: "{'action': 'lock'}"}
      - {say: "(déverrouille[z] <it>|<it> déverrouiller)", value: "{'action': 'unlock'}"}
      - {say: "[<put> <it>] [<bit>] plus (clair|lumineux|vite)", value: "{'action': 'up'}"}
      - {say: "(tamise[z] <it> [<bit>]|[<put> <it>] [<bit>] (plus sombre|moins (clair|lumineux|vite)))", value: "{'action': 'down'}"}
      - {say: "(<set>|<raise>|<lower>|<open>) <it> <to> {percentage:n}", value: "{'action': 'level', 'value': n}"}
      - {say: "(<set>|<raise>|<lower>) <it> (à|sur) {number} degrés", value: "{'action': 'temperature', 'value': number}"}
      - {say: "<set> <it> en {colour}", value: "{'action': 'colour', 'value': colour}"}

texts:
  turn something on: allumer un appareil
  turn something off: éteindre un appareil
  toggle something: inverser l'état d'un appareil
  set a level: régler un niveau
  change the colour: changer la couleur
  turn something up: monter un réglage
  turn something down: baisser un réglage
  open something: ouvrir quelque chose
  close something: fermer quelque chose
  stop a device: arrêter un appareil
  lock a door: verrouiller une porte
  lock all the doors: verrouiller toutes les portes
  unlock a door: déverrouiller une porte
  set the temperature: régler la température
  make it warmer: monter la température
  make it cooler: baisser la température
  change the thermostat's mode: changer le mode du thermostat
  activate a scene or a script: lancer une scène ou un script
  pause a media player: mettre un lecteur en pause
  resume a media player: relancer un lecteur
  skip ahead on a media player: passer au titre suivant sur un lecteur
  go back on a media player: revenir au titre précédent sur un lecteur
  mute a media player: couper le son d'un lecteur
  unmute a media player: remettre le son d'un lecteur
  set the thermostat's fan: régler la ventilation du thermostat
  play something on a media player: jouer quelque chose sur un lecteur
  start a vacuum or a mower: lancer l'aspirateur ou la tondeuse
  send a vacuum or a mower back: renvoyer l'aspirateur ou la tondeuse à sa base
  vacuum a room: passer l'aspirateur dans une pièce
  What shall I play?: Que dois-je jouer ?
  change that device: commander cet appareil
  stop the cover: arrêter le volet
  say how a device is: donner l'état d'un appareil
  check a device: vérifier un appareil
  check that device: vérifier cet appareil
  say which devices are on or open: dire ce qui est allumé ou ouvert
  read a sensor: lire un capteur
  check the weather: donner la météo
  list the scheduled commands: donner les commandes programmées
  cancel scheduled commands: annuler des commandes programmées
  I am not connected to a home. Give Home Assistant's address in my settings.:
    Je ne suis relié à aucune maison. Indiquez l'adresse de Home Assistant dans mes réglages.
  I have no access token for Home Assistant.: Je n'ai pas de jeton d'accès pour Home Assistant.
  Home Assistant refused my access token.: Home Assistant a refusé mon jeton d'accès.
  My access token for Home Assistant must be an administrator's.:
    Mon jeton d'accès à Home Assistant doit être celui d'un administrateur.
  Sorry, I cannot reach Home Assistant.: Désolé, je n'arrive pas à joindre Home Assistant.
  Sorry, I do not know which device you mean.: Désolé, je ne sais pas de quel appareil vous parlez.
  Sorry, no {{ result.kind | noun }}{{ ' in the ' ~ result.area if result.area }} can do that.:
    Désolé, {{ result.kind | none_of }} {{ result.area | in_area }} ne peut faire cela.
  Sorry, I know of nothing called {{ unknown }}. It may need exposing to Assist in Home Assistant.:
    Désolé, je ne connais pas « {{ unknown }} ». Il faut peut-être l'exposer à Assist dans Home Assistant.
  I have no weather for {{ unknown }}. It needs a forecast of that name in Home Assistant.:
    Je n'ai pas la météo pour {{ unknown }}. Il faut des prévisions à ce nom dans Home Assistant.
  Which device?: Quel appareil ?
  To what?: Sur quelle valeur ?
  "{% if volume.muted %}Muted.{% else %}Volume {{ volume.percent }} percent.{% endif %}":
    "{% if volume.muted %}Son coupé.{% else %}Volume à {{ volume.percent }} pour cent.{% endif %}"
  "{% if choices %}Which one: {{ choices | joined('or') }}?{% elif rooms > 1 %}In which room?{% else %}Which one?{% endif %}":
    "{% if choices %}{{ choices | any_of }} ?{% elif rooms > 1 %}Dans quelle pièce ?{% else %}Quel appareil ?{% endif %}"
  The lights or the temperature?: La lumière ou la température ?
  "{{ doors | all_to_do | sentence }}?": Dois-je {{ doors | all_to_do }} ?
  Sorry, I have no forecast for {{ date | day(now) | replace('on ', '') }}.:
    Désolé, je n'ai pas de prévisions pour {{ date | day(now) }}.
  Sorry, the weather is unavailable.: Désolé, la météo n'est pas disponible.
  Sorry, I cannot do that for only a while, as I could not change it back.:
    Désolé, je ne peux pas le faire pour un temps seulement, car je ne saurais pas revenir en arrière.
  Sorry, that time has passed.: Désolé, cette heure est déjà passée.
  In the morning or in the evening?: Le matin ou le soir ?
  "{{ booking.what | all_to_do | sentence }} {{ booking | when(now) }}{{ ', and then change that back' if booking.steps.now }}?":
    Dois-je {{ booking.what | all_to_do }} {{ booking | when(now) }}{{ ', puis revenir en arrière' if booking.steps.now }} ?
  I will {{ booking.what | all_to_do }} {{ booking | when(now) }}.: Je vais {{ booking.what | all_to_do }} {{ booking | when(now) }}.
  That leaves out {{ booking.failed | all_of }}.: Cela ne vaut pas pour {{ booking.failed | all_of }}.
  I could not {{ job.what | all_to_do }} on time, so I have left it.:
    Je n'ai pas pu {{ job.what | all_to_do }} à temps, j'y ai donc renoncé.
  I cannot reach Home Assistant to {{ job.what | all_to_do }}. I will keep trying.:
    Je n'arrive pas à joindre Home Assistant pour {{ job.what | all_to_do }}. Je vais réessayer.
  I could not {{ job.what | all_to_do }}, and have given up.: Je n'ai pas pu {{ job.what | all_to_do }}, et j'abandonne.
  I could not {{ job.what | all_to_do }}{{ ', or not all of them' if carried.done }}.:
    Je n'ai pas pu {{ job.what | all_to_do }}{{ ', ou seulement en partie' if carried.done }}.
  Nothing is scheduled for your devices.: Rien n'est programmé pour vos appareils.
  "{% if targets %}Nothing is scheduled for that.{% else %}Nothing is scheduled for your devices.{% endif %}":
    Rien n'est programmé pour {{ 'cela' if targets else 'vos appareils' }}.
  I will not {{ jobs | map(attribute='with.job.what') | map('all_to_do') | list | any_of }}.:
    Je ne vais pas {{ jobs | map(attribute='with.job.what') | map('all_to_do') | join(', ni ') }}.

snippets:
  figure(value): "{{ value | number(1) | replace('-', 'moins ') }}"
  degrees(values): "{{ values | map('figure') | join(' à ') }} degré{{ 's' if values[-1] | abs >= 2 }}"
  # A name's first word tells its gender and its number, as the ending that an adjective takes: nothing, e, s or es.
  ending(name): >-
    {% set first = name | lower | replace('-', ' ') | split | first %}
    {% set many = first[-3:] == 'aux' or first[-1] == 's' and first[-2:] not in ['is', 'ss', 'us', 'as'] and first not in ['sous', 'temps'] %}
    {% set word = first[:-1] if many else first %}
    {% set feminine = word in ['télé', 'tv', 'clim', 'vmc', 'radio', 'sono', 'led', 'box', 'maison', 'cour', 'véranda', 'caméra', 'pergola', 'météo', 'humidité', 'luminosité', 'qualité', 'image']
       or word[-3:] == 'ion' or word[-1] == 'e' and word[-3:] != 'age' and word[-4:] not in ['aire', 'oire', 'hone'] and word[-5:] != 'mètre'
       and word not in ['lustre', 'store', 'lave', 'sèche', 'chauffe', 'grille', 'poêle', 'groupe', 'module', 'globe', 'système', 'portable', 'cadre', 'meuble', 'vestibule'] -%}
    {{ 'e' if feminine }}{{ 's' if many }}
  with_article(name): >-
    {% if name | lower | replace("'", ' ') | split | first in ['le', 'la', 'les', 'l', 'mon', 'ma', 'mes'] %}{{ name }}
    {% elif 's' in (name | ending or '') %}les {{ name }}
    {% elif name[0] | lower in 'aeéèêiîouœ' or name[:3] | lower in ['hum', 'hor', 'hyg', 'hal'] and name[:4] | lower != 'hall' %}l'{{ name }}
    {% else %}{{ 'la' if name | ending else 'le' }} {{ name }}{% endif %}
  in_area(area): >-
    {% set first = (area or '') | lower | replace('-', ' ') | split | first %}
    {% if not area %}{% elif first in ['dehors', 'en'] %}{{ area }}
    {% elif first in ['rez', 'sous', 'premier', 'deuxième', 'grenier'] %}au {{ area }}
    {% else %}{{ {'étage': 'à', 'extérieur': 'à', 'cave': 'à', 'terrasse': 'sur', 'balcon': 'sur', 'palier': 'sur'}[first] or 'dans' }} {{ area | with_article }}{% endif %}
  noun(kind): >-
    {{ {'light': 'lumière', 'fan': 'ventilateur', 'switch': 'interrupteur', 'outlet': 'prise', 'blind': 'store', 'shade': 'store',
        'curtain': 'rideau', 'shutter': 'volet', 'cover': 'volet', 'awning': 'auvent', 'window': 'fenêtre', 'door': 'porte',
        'garage': 'porte de garage', 'gate': 'portail', 'lock': 'serrure', 'climate': 'thermostat', 'tv': 'télé', 'media_player': 'lecteur',
        'valve': 'vanne', 'vacuum': 'aspirateur', 'lawn_mower': 'tondeuse', 'weather': 'station météo', 'temperature': 'thermomètre',
        'humidity': "capteur d'humidité", 'carbon_dioxide': 'capteur de CO2', 'aqi': "capteur de qualité de l'air",
        'illuminance': 'capteur de lumière', 'power': 'compteur', 'sensor': 'capteur', 'binary_sensor': 'capteur'}[kind] or 'appareil' }}
  none_of(kind): "aucun{{ kind | noun | ending }} {{ kind | noun }}"
  device(one): >-
    {% set pet = one.domain in ['vacuum', 'lawn_mower'] and one.name | lower | split | first not in ['aspirateur', 'robot', 'tondeuse'] %}
    {{ one.name if one.proper or pet else one.name | with_article }} {{ one.area | in_area }}
  names(things): >-
    {% if things.named %}{{ things.named | map('device') | list | all_of }}
    {% else %}{{ things.count }} {{ things.kind | noun }}s {{ things.area | in_area }}{% endif %}
  of(words): "{{ 'du ' ~ words[3:] if words[:3] == 'le ' else 'des ' ~ words[4:] if words[:4] == 'les ' else 'de ' ~ words }}"
  # Several things are feminine only if each is. A person's name tells nothing.
  agreement(things): >-
    {% set names = things.named | rejectattr('proper') | map(attribute='name') | list if things.named else [things.kind | noun] %}
    {% set endings = names | map('ending') | list -%}
    {{ 'e' if endings and endings | select('in', ['e', 'es']) | list == endings }}{{ 's' if things.count > 1 or endings[0] in ['s', 'es'] }}
  is_or_are(things): "{{ 'sont' if 's' in (things | agreement or '') else 'est' }}"
  value_of(code): >-
    {{ {'red': 'rouge', 'yellow': 'jaune', 'green': 'vert', 'blue': 'bleu', 'purple': 'mauve', 'pink': 'rose', 'white': 'blanc', 'gold': 'doré',
        'lavender': 'lavande', 'crimson': 'carmin', 'teal': 'bleu canard', 'lime': 'vert clair', 'brown': 'marron', 'black': 'noir',
        'warm_white': 'blanc chaud', 'cool_white': 'blanc froid', 'daylight': 'lumière du jour', 'heat': 'chauffage', 'cool': 'climatisation',
        'auto': 'automatique', 'heat_cool': 'automatique', 'dry': 'déshumidification', 'fan_only': 'ventilation', 'off': 'arrêt',
        'on': 'marche', 'low': 'faible', 'medium': 'moyen', 'high': 'fort'}[code] or code | replace('_', ' ') }}
  # The infinitive, and what is said once it is done. A cover or a lock is still moving by then.
  verbs(deed): >-
    {{ {'turn_on': ['allumer', "j'ai allumé"], 'turn_off': ['éteindre', "j'ai éteint"], 'toggle': ['basculer', "j'ai basculé"],
        'open': ['ouvrir', "j'ouvre"], 'close': ['fermer', 'je ferme'], 'stop': ['arrêter', "j'ai arrêté"],
        'lock': ['verrouiller', 'je verrouille'], 'locked': ['verrouiller', "j'ai verrouillé"],
        'unlock': ['déverrouiller', 'je déverrouille'], 'unlocked': ['déverrouiller', "j'ai déverrouillé"],
        'resume': ['relancer', "j'ai relancé"], 'next': ['passer au titre suivant sur', 'titre suivant sur'],
        'previous': ['revenir au titre précédent sur', 'titre précédent sur'], 'activate': ['activer', "j'ai activé"],
        'run': ['lancer', "j'ai lancé"], 'start': ['lancer', "j'ai lancé"], 'press': ['appuyer sur', "j'ai appuyé sur"],
        'dock': ['faire rentrer', 'je fais rentrer'], 'clean': ['envoyer', "j'envoie"], 'play': ['jouer', 'je joue'],
        'mute': ['couper le son', "j'ai coupé le son"], 'unmute': ['remettre le son', "j'ai remis le son"],
        'up': ['monter', "j'ai monté"], 'down': ['baisser', "j'ai baissé"], 'level': ['régler', "j'ai réglé"],
        'temperature': ['régler', "j'ai réglé"], 'fan_mode': ['régler la ventilation', "j'ai réglé la ventilation"]}[deed.verb]
       or ['mettre', "j'ai mis"] }}
  setting(deed): >-
    {% set it = deed.things | names %}
    {% if deed.verb == 'play' %}{{ deed.value }} sur {{ it }}
    {% elif deed.verb in ['mute', 'unmute', 'fan_mode'] %}{{ it | of }}{{ ' sur ' ~ deed.value | value_of if deed.value }}
    {% elif deed.verb == 'pause' %}{{ it }} en pause
    {% elif deed.verb == 'temperature' %}{{ it }} sur {{ deed.degrees | degrees }}
    {% elif deed.verb == 'clean' %}{{ it }} {{ deed.value | map('in_area') | list | all_of }}
    {% elif deed.value is number %}{{ it }} {{ 'à' if deed.verb == 'level' else 'de' }} {{ deed.value | figure }} pour cent
    {% elif deed.value %}{{ it }} en {{ 'mode' if deed.verb == 'mode' }} {{ deed.value | value_of }}
    {% else %}{{ it }}{% endif %}
  to_do(deed): "{{ (deed | verbs)[0] }} {{ deed | setting }}"
  done(deed): "{{ (deed | verbs)[1] }} {{ deed | setting }}"
  all_to_do(deeds): "{{ deeds | map('to_do') | list | all_of }}"
  all_done(deeds): "{{ deeds | map('done') | list | all_of }}"
  failure(failed): >-
    {% set e = failed.things | agreement or '' %}{% set many = 's' in e %}{% set be = failed.things | is_or_are %}
    {{ failed.things | names }}
    {{ {'unavailable': be ~ (' injoignables' if many else ' injoignable'), 'off': be ~ ' éteint' ~ e, 'jammed': be ~ ' bloqué' ~ e,
        'unsupported': ('ne peuvent' if many else 'ne peut') ~ ' pas faire cela',
        'out_of_range': ("n'acceptent" if many else "n'accepte") ~ ' pas ce réglage',
        'not_exposed': ('ne me sont plus accessibles' if many else "ne m'est plus accessible"),
        'refused': ('signalent' if many else 'signale') ~ ' une erreur', 'no_answer': 'ne répondent pas' if many else 'ne répond pas',
        'not_found': ("n'ont" if many else "n'a") ~ ' rien trouvé'}[failed.reason] }}
  when(booking, now): >-
    {% if booking.after is not none %}{{ 'pour' if booking.steps.now else 'dans' }} {{ booking.after | duration }}
    {% elif booking.steps.now %}jusqu'à {{ booking.due | time }} {{ booking.due | day(now) if booking.due[:10] != now.date }}
    {% else %}{{ booking.due | day(now) if booking.due[:10] != now.date }} à {{ booking.due | time }}{% endif %}
  # A star stands for the adjective's ending.
  state_of(code, ending): >-
    {{ ({'on': 'allumé*', 'off': 'éteint*', 'open': 'ouvert*', 'closed': 'fermé*', 'opening': "en train de s'ouvrir",
         'closing': 'en train de se fermer', 'locked': 'verrouillé*', 'unlocked': 'déverrouillé*', 'locking': 'en train de se verrouiller',
         'unlocking': 'en train de se déverrouiller', 'jammed': 'bloqué*', 'home': 'à la maison', 'away': 'hors de la maison',
         'playing': 'en lecture', 'paused': 'en pause', 'idle': 'au repos', 'standby': 'en veille', 'buffering': 'en chargement',
         'unavailable': 'hors ligne', 'unknown': 'dans un état inconnu', 'clear': 'au repos', 'triggered': 'déclenché*', 'dry': 'au sec',
         'wet': 'mouillé*', 'fine': 'en bon état', 'low': 'presque à plat', 'connected': 'connecté*', 'disconnected': 'déconnecté*',
         'cleaning': "en train d'aspirer", 'mowing': 'en train de tondre', 'docked': 'à la base', 'returning': 'en train de rentrer',
         'error': 'en panne'}[code] or code | sky | replace('_', ' ')) | replace('*', ending or '') }}
  in_state(group): "{{ group.things | names }} {{ group.things | is_or_are }} {{ group.state | state_of(group.things | agreement) }}"
  unit(symbol): >-
    {{ {'°C': 'degrés', '°F': 'degrés', '%': 'pour cent', 'W': 'watts', 'kW': 'kilowatts', 'Wh': 'wattheures', 'kWh': 'kilowattheures',
        'V': 'volts', 'A': 'ampères', 'lx': 'lux', 'hPa': 'hectopascals', 'μg/m³': 'microgrammes par mètre cube', 'm³': 'mètres cubes',
        'L': 'litres', 'mm': 'millimètres', 'km/h': 'kilomètres-heure', 'mph': "miles à l'heure", 'min': 'minutes', 'h': 'heures',
        's': 'secondes'}[symbol] or symbol }}
  reading(one): >-
    {% set it = one.things | names %}
    {% if one.form == 'unknown' %}{{ it }} n'indique rien
    {% elif one.form in ['figure', 'measured'] %}{{ it }} indique {{ one.value | figure }} {{ one.unit | unit }}
    {% elif one.form == 'unmeasured' %}{{ it }} ne mesure pas cela
    {% elif one.form == 'thermostat' %}{{ it }} {{ one.things | is_or_are }} en mode {{ one.state | value_of }}{{ ', sur ' ~ one.degrees | degrees if one.degrees }}
    {% elif one.form == 'playing' %}{{ it }} joue {{ one.title }}{{ ', de ' ~ one.artist if one.artist }}
    {% else %}{{ one | in_state }}{{ ' à ' ~ one.level ~ ' pour cent' if one.level }}
    {% endif %}
  sky(condition): >-
    {{ {'sunny': 'ensoleillé', 'clear-night': 'dégagé', 'cloudy': 'nuageux', 'partlycloudy': 'partiellement nuageux', 'rainy': 'pluvieux',
        'pouring': 'très pluvieux', 'lightning': 'orageux', 'lightning-rainy': 'orageux et pluvieux', 'snowy': 'neigeux',
        'snowy-rainy': 'entre pluie et neige', 'windy': 'venteux', 'windy-variant': 'venteux et nuageux', 'fog': 'brumeux',
        'hail': 'à la grêle', 'exceptional': 'extrême', 'unsettled': 'variable'}[condition] or condition }}

  failures_in_words: "{{ told.done | all_done | sentence ~ ', mais' if told.done else 'Désolé,' }} {{ told.failed | map('failure') | list | all_of }}."
  none_known: >-
    {% set what = 'pas ' ~ result.name if result.name else result.kind | none_of ~ (' du nom de ' ~ result.called if result.called else '') %}
    Désolé, je ne connais {{ what }}{{ ' ' ~ result.area | in_area if result.area }}.
    {{ "Il faut peut-être l'exposer à Assist dans Home Assistant." if not result.area }}
  readings_in_words: >-
    {% set states = (told.groups or []) | map('in_state') | list %}
    {% if told.each %}{{ told.each | map('reading') | list | all_of | sentence }}.{{ ' Il y en a ' ~ told.more ~ ' de plus.' if told.more }}
    {% elif told.verdict == 'some' %}{{ states | all_of | sentence }}.
    {% elif told.verdict == 'none' %}{{ (["Rien n'est " ~ asked.state | state_of('')] + states) | all_of }}.
    {% elif told.verdict == 'yes' %}Oui, {{ states | all_of }}.
    {% elif told.verdict == 'no' %}Non, {{ states | all_of }}.
    {% else %}Je ne peux pas le dire : {{ states | all_of }}.{% endif %}
  weather_in_words: >-
    {% if told.verdict == 'for_now' %}En ce moment, le temps est {{ result.state | sky }}.{% else %}{{ {'yes': 'Oui.', 'no': 'Non.'}[told.verdict] }}{% endif %}
    {% if told.forecast %}{{ (date or now.date) | day(now) | sentence }}, le temps sera{% else %}Le temps est{% endif %}
    {{ told.sky | sky }}{{ ', avec ' ~ told.degrees | degrees if told.degrees }}.
  schedule_in_words: >-
    {% for each in timers[:5] %}{% set due = moment_at(now.timestamp + each.remaining, now.zone) %}
    {{ due | day(now) | sentence ~ ' à' if due.date != now.date else 'À' }} {{ due | time }}, je vais {{ each.with.job.what | all_to_do }}.
    {% endfor %}{% if timers | length > 5 %}Il y en a {{ timers | length - 5 }} de plus.{% endif %}
