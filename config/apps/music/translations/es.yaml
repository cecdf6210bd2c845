name: Música

intents:
  play:
    sentences:
      - pon música
      - "(<play>|inicia|enciende) <some> (música|canciones) [{shuffled}]"
      - "(<play> (algo|cualquier cosa|(una|alguna|cualquier) canción) [{shuffled}]|[algo de|un poco de] música)"
      - "(<play>|inicia|abre|busca) <songs> de <artist> [{shuffled}]"
      - "<play> <work> [{shuffled}]"
      - "(<play>|inicia|abre|enciende|(ve|ir) a) <a_playlist> [{shuffled}]"
      # "Pon" also sets alarms and lights, so it takes no unknown name by itself.
      - "([empieza a|(busca|encuentra) y] (reproduce|toca)|<listen>|escucha) {text:name} [de <artist>]"
      - "(busca|encuentra) (<some> (música|canciones) [de] {text:name} [y (ponla|ponlas|reprodúcela)]|{text:name} y (ponla|ponlo|reprodúcela))"
      - "<play> <some> (música|canciones) {text:name}"
    examples: [me apetece escuchar música, tengo ganas de música]
  tune:
    sentences:
      - reproduce la radio
      - "(<play>|<tune>|cambia a) [[la] <emitter>] {station} [en la radio]"
      - "(<play>|<tune>|inicia|abre|enciende|busca|encuentra|cambia a) ([la|una|alguna|mi|el|un|este] <emitter> [en|llamada] <station>|<station> en la radio|{frequency:station})"
      - "(cambia (la|de) emisora a <station>|<play> {network:station})"
      - "((<listen>|reproduce|<tune>|inicia|abre) [la|mi] radio|(<play>|<tune>) ((la|una|alguna) (emisora|estación) [de radio]|(el|un|este) canal de radio)|<tune> <station>)"
    examples: [me apetece oír la radio, búscame una emisora de radio]
  radio_on: ["(pon|enciende|prende|activa) [la|el] radio"]
  radio_off: ["(apaga|quita|para|parar|detén) [la|el] radio"]
  playlists: ["((qué|cuáles) <playlists> (tengo|tenemos|hay)|(dime|muestra|cuáles son) (mis|las) <playlists>|muestra (mi|la) lista de reproducción)"]
  stations: ["((qué|cuáles) <emitters> (tengo|tenemos|tienes|hay)|(dime|muestra|cuáles son) (mis|las) <emitters>)"]
  next:
    sentences:
      - siguiente canción
      - "[pon|reproduce|pasa a|salta a|ve a|busca|(continúa|sigue) con] [la|el] (siguiente [<song>|emisora]|(<song>|emisora) siguiente|próxima canción)"
      - "((salta[r]|sáltate|pasa[r]|cambia [de]) [<this>] <song>|sáltala|[pon] otra (canción|emisora)|cambia (de|la) emisora)"
    examples: [pasa a la canción que sigue]
  previous: ["[pon|reproduce|vuelve a|regresa a] [la|el] ((<song>|emisora) (anterior|de antes)|anterior [<song>])", "retrocede una (canción|pista)"]
  again: ["((repite|reinicia|vuelve a (poner|empezar|reproducir)) <this> <song>|(pon|reproduce) <this> <song> (otra vez|de nuevo|desde el principio))"]
  identify:
    sentences:
      - "qué está sonando"
      - "[dime] qué [<song>|música|emisora] (suena|está sonando|se está reproduciendo|estoy (escuchando|oyendo)|estamos escuchando) [en la radio]"
      - "[dime] ((qué|cuál) (<song>|música|emisora|disco|álbum) es [esta|este|esa]|(cómo se llama|cuál es [el (nombre|título) de]) <this> (<song>|música|disco|álbum) [que (suena|está sonando)|actual])"
      - "[dime] (quién (canta|toca|está cantando) [esto|<this> <song>]|de quién es (esto|<this> <song>)|(quién es|cómo se llama|cuál es el nombre (de|del)) [el|la|este|esta] (cantante|artista|grupo|banda) [de <this> <song>])"
      - "(qué (hay|ponen) en la radio|(identifica|reconoces|(háblame|cuéntame) (de|sobre)) <this> <song>)"
    examples: [cómo se titula esta canción, háblame de esta canción]
  pause: ["(pausa [<music>]|pon [<music>] en pausa|pon en pausa <music>|pon pausa|páusala)"]
  resume: ["((reanuda|continúa|retoma) [[con] <music>]|sigue (con <music>|reproduciendo|tocando)|quita la pausa|vuelve a poner la música|dale al play)"]
  stop_music:
    sentences: ["(para|parar|detén|apaga|quita|corta) <music>", "(deja de (reproducir|tocar) [música]|basta de música|no más música)"]
    examples: [apaga la música]
  stop_it: ["(para|stop|basta|silencio|cállate|detente|ya basta)", "(apágala|apágalo|párala|páralo|quítala|(apaga|quita|para) eso)"]
  rescan: ["(actualiza[r] (mi|la) (música|biblioteca [de música|musical])|busca música nueva)"]

rules:
  listen: "[quiero|quería|déjame|me apetece|me encantaría] (escuchar|oír)"
  play: "(pon|ponnos|me (pones|pongas)|[empieza a|(busca|encuentra) y] (reproduce|toca)|empieza a poner|<listen>)"
  tune: "sintoniza[r]"
  some: "[algo de|un poco de|mi|mis|la|toda mi|alguna|unas|algunas]"
  songs: "(<some> (música|canciones)|(todas las|las) canciones|algo|todo|una canción|un tema)"
  song: "(canción|tema|pista|rola)"
  this: "(la|el|esta|este|esa|ese)"
  music: "([la|mi] (música|reproducción)|[<this>] <song>)"
  emitter: "(radio|(emisora|estación) [de radio]|canal [de radio])"
  emitters: "(radios|(emisoras|estaciones) [de radio])"
  playlists: "(playlists|listas de (reproducción|música))"
  work: >-
    ([a] {artist}|({title}|{album}) [de {artist}]|[la|el] <song> ({title}|{text:title}) [de <artist>]
    |[el] (álbum|disco) ({album}|{text:album}) [de <artist>]|[al|el|a la|la] (artista|grupo|cantante|banda) <artist>)
  a_playlist: "[mi|la|nuestra] ([lista [de]] {playlist}|(playlist|lista de (reproducción|música|canciones)) [de|llamada] <playlist>)"

classes:
  frequency:
    phrases:
      - {say: "[la|el] {number} (FM|f m)", value: "said.number ~ ' FM'"}
  # A name that can only be a station's.
  network:
    phrases:
      - {say: "[la] cadena {text}", value: "'Cadena ' ~ text"}
      - {say: "{text} (FM|f m)", value: "text ~ ' FM'"}
  shuffled:
    phrases:
      - {say: "(al azar|aleatoria[s]|aleatoriamente|en [modo|orden] aleatorio)", value: "true"}

texts:
  play music: poner música
  play the radio: poner la radio
  name the playlists: decir las listas de reproducción
  name the radio stations: decir las emisoras
  play the next song: poner la siguiente canción
  play the previous song: poner la canción anterior
  start the song again: repetir la canción
  say what is playing: decir qué suena
  pause the music: pausar la música
  resume the music: reanudar la música
  stop the music: parar la música
  stop the radio: apagar la radio
  look for new music: buscar música nueva
  Sorry, I can't find {{ [said.title or said.album or said.playlist or name, said.artist] | select | join(' by ') }} in your music.:
    Lo siento, no encuentro {{ [said.title or said.album or said.playlist or name, said.artist] | select | join(' de ') }} en tu música.
  I have no music. Name a music folder in the settings.: No tengo música. Indica una carpeta de música en los ajustes.
  I'm still reading your music folder. Ask again in a moment.:
    Todavía estoy leyendo tu carpeta de música. Pídelo otra vez en un momento.
  Sorry, none of that playlist's songs is in your music folder.:
    Lo siento, ninguna canción de esa lista está en tu carpeta de música.
  Sorry, I found no music in your music folder.: Lo siento, no he encontrado nada en tu carpeta de música.
  Playing {{ playing[playing.by] | trim('.') }}.: Pongo {{ playing[playing.by] | trim('.') }}.
  Playing {{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.:
    Pongo {{ playing.title }}{{ ', de ' ~ playing.artist if playing.artist }}.
  Playing {{ playing.title }}.: Pongo {{ playing.title }}.
  "Which station{{ ': ' ~ names.stations | any_of if names.stations | length < 6 }}?":
    "¿Qué emisora{{ ': ' ~ names.stations | any_of if names.stations | length < 6 }}?"
  I have no radio stations. Name some in the settings.: No tengo emisoras de radio. Añade alguna en los ajustes.
  Sorry, I have no station called {{ wanted }}.: Lo siento, no tengo ninguna emisora llamada {{ wanted }}.
  Sorry, I cannot reach {{ station }}.: Lo siento, no puedo conectar con {{ station }}.
  Sorry, {{ station }} sends nothing that I can play.: Lo siento, {{ station }} no emite nada que pueda reproducir.
  I have lost the connection to {{ station }}.: He perdido la conexión con {{ station }}.
  "{{ station }} has stopped broadcasting.": "{{ station }} ha dejado de emitir."
  You have no playlists.: No tienes listas de reproducción.
  "{% set all = names.playlists %} You have {{ all | length }} playlist{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.":
    "{{ names.playlists | some_of('una lista de reproducción', 'listas de reproducción') }}"
  You have no radio stations.: No tienes emisoras de radio.
  "{% set all = names.stations %} You have {{ all | length }} radio station{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.":
    "{{ names.stations | some_of('una emisora', 'emisoras') }}"
  Nothing is playing.: No está sonando nada.
  "{{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.":
    "{{ playing.title }}{{ ', de ' ~ playing.artist if playing.artist }}."
  There is nothing to resume.: No hay nada que reanudar.
  Looking for new music.: Buscando música nueva.

snippets:
  some_of(all, one, several): >-
    Tienes {{ one if all | length == 1 else all | length ~ ' ' ~ several }}{{ ', como' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.
