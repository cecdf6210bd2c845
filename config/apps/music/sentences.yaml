classes:
  title: {source: music.titles}
  artist: {source: music.artists}
  album: {source: music.albums}
  playlist: {source: music.playlists}
  station: {source: music.stations}
  frequency:
    phrases:
      - {say: "{number} (FM|f m)", value: "said.number ~ ' FM'"}
      - {say: "{number}", value: "said.number ~ ' FM' if 87 < number < 108 and number != number | int else none"}
  shuffled:
    phrases:
      - {say: "(shuffle|shuffled|on shuffle|at random)", value: "true"}

rules:
  play: "(play [me|us]|start playing|put on|(I want|I would like|I would love) to (hear|listen [to])|listen to|(let me|can I) hear)"
  music: "[the|my|this] (music|song|track|playback)"
  artist: "({artist}|{text:artist})"
  playlist: "({playlist}|{text:playlist})"
  station: "({station}|{text:station})"

intents:
  play:
    sentences:
      - "play some music"
      - "(<play>|shuffle|start|turn on) [some|my|the|all my|any] [random] (music|songs|tunes) [at random|on shuffle]"
      - "<play> (something|anything|a [random] song) [at random]"
      - "(put some music on|turn the music on|shuffle [everything])"
      - "(<play>|shuffle) ([some] (music|songs)|something|anything|a song) (by|from|with|of) <artist>"
      - "(<play>|shuffle) [some] {artist}"
      - "<play> ({title} [by {artist}]|{album} [by {artist}])"
      - "<play> [the] (song|track) ({title}|{text:title}) [by <artist>]"
      - "<play> [the] (album|record) ({album}|{text:album}) [by <artist>]"
      - "<play> the {album} album"
      - "<play> [the] artist <artist>"
      - "(<play>|start|open|turn on|(switch|go) to|(pull|bring) up|{shuffled}) [my|the|our] ({playlist}|<playlist> (playlist|play list)|{playlist} mix|(playlist|play list) [called] <playlist>) [{shuffled}]"
      - "(play|start playing|(I want|I would like) to (hear|listen to)|[let us] listen to) {text:name} [by <artist>]"
      - "<play> {text:name} by <artist>"
      - "(<play>|find [me]|turn on|start|I am in the mood for) [some] {text:name} (music|songs)"
      - "(find [me]|turn on|open) [some] (music|songs) by <artist>"
    examples: [I feel like some music]

  tune:
    sentences:
      - "(<play>|turn on|switch to|tune [in] to) [the] [station|radio [station]] {station} [radio|on the radio]"
      - "(tune [in] to <station>|<play> <station> on the radio|<play> [the] [radio] station <station>)"
      - "(<play>|start|open) [the|some|my] radio [station|channel]"
      - "(<play>|turn on|switch to|start|open) [the|a] ((radio [station|channel]|channel|station) <station>|<station> (radio [station]|station|channel))"
      - "(<play>|turn on|switch to|tune [in] to) {frequency:station}"
      - "(turn|switch|change|tune|set) [the|my] (radio|[radio] (station|channel)) to <station>"
      - "(find|give|get) [me] [the|a] <station> ([radio] station|radio channel)"
    examples: [I feel like listening to the radio, find me a radio station]
  # A home may have a device called Radio, which then comes first.
  radio_on: ["((turn|switch|put) on the radio|(turn|switch|put) the radio on)"]
  radio_off: ["(stop|turn off|switch off) the radio", "[turn|switch] [the] radio off"]
  playlists: ["((what|which) playlists (do (I|we) have|are there)|(list|what are) (my|the) playlists)"]
  stations: ["((what|which) [radio] stations (do (I|we|you) have|are there)|(list|what are) (my|the) [radio] stations)"]

  next:
    sentences: ["[play|skip to|go to] [the] next [song|track|one|station]", "skip [it|this [one]|<music>]", "change [the] [radio] station"]
    examples: [move on to the next song]
  previous: ["[play|go [back] to] [the] (previous [song|track|one|station]|last (song|track))", "go back a (song|track)"]
  again: ["(restart|replay) [the|this] (song|track)", "(play|start) [the|this] (song|track) (again|over|from the (start|beginning))"]
  identify:
    sentences:
      - "what is (playing|(this|that) (song|track|music) [called|playing]) [on the radio]"
      - "what is on the radio"
      - "(what|which) (song|track|music|album|station) is (this|that|playing)"
      - "who ((sings|sang|is singing|plays) (this|that) [song]|is the (artist|singer|band))"
    examples: [tell me about this song, identify the song, what am I listening to]
  pause: ["pause [it|that|<music>]"]
  resume: ["(resume|unpause) [it|<music>|playing]", "continue (<music>|playing)", "(keep playing|play)"]
  stop_music:
    sentences:
      - "(stop|turn off|switch off|shut off|kill|end) <music>"
      - "[turn|switch|shut] <music> off"
      - "(stop playing [music]|no more music)"
    examples: [stop the music]
  stop_it: ["stop [it|that]", "(turn|switch|shut) (it|that|this) off", "(be quiet|silence|that is enough)"]
  rescan: ["(update|rescan|refresh|scan) (my|the) music [library|folder]", look for new music]
