name: Musik

intents:
  play:
    sentences:
      - spiel Musik
      - "(<play>|starte|leg[e]|mach|schalte) <some> (Musik|Lieder|Songs) [{shuffled}] [ab|an|auf|ein]"
      - "(<play> (etwas|was|irgendwas|irgendetwas|ein Lied) [ab]|<some> Musik [an|<playing>])"
      - "(<play> <songs> von <artist> [{shuffled}] [ab]|<songs> von <artist> <playing>)"
      - "(<play> <work> [ab]|<work> <playing>|(mach|leg[e]) <work> (an|auf))"
      - "((<play>|starte) <a_playlist> [{shuffled}] [ab]|<a_playlist> [{shuffled}] <playing>|mach <a_playlist> an)"
      - "spiel [mir] {text:name} [von <artist>] [ab]"
      - "{text:name} von <artist> (hören|abspielen)"
    examples: [ich habe Lust auf Musik]
  tune:
    sentences:
      - spiel Radio
      - "(<play>|starte|(schalte|wechsle) (auf|zu)) [[den] <sender>|Radio] {station} [im Radio] [ab|um]"
      - "((mach|schalte) [[den] <sender>] {station} (an|ein)|[[den] <sender>] {station} [im Radio] (<playing>|einschalten))"
      - "((<play>|starte) ([den] <sender> <station>|<station> im Radio)|(<play>|starte) [das|etwas] Radio [ab]|[das|etwas] Radio (<playing>|starten))"
      - "(<play>|starte) ((einen|den|irgendeinen) [letzten] <sender>|Radio {text:station}) [ab]"
    examples: [ich habe Lust auf Radio, such mir einen Radiosender]
  radio_on: ["((mach|schalte) [das] Radio (an|ein)|[das] Radio (an|anmachen|einschalten))"]
  radio_off: ["((mach|schalte) [das] Radio aus|[das] Radio (aus|ausmachen|ausschalten|stoppen)|stopp[e] das Radio)"]
  playlists: ["((welche|was für) (Playlists|Playlisten|Wiedergabelisten) (habe ich|haben wir|gibt es)|(zeig|nenn[e]) [mir] meine (Playlists|Playlisten|Wiedergabelisten))"]
  stations: ["((welche|was für) <sender> (habe ich|haben wir|hast du|gibt es)|(zeig|nenn[e]) [mir] (meine|die) <sender>)"]
  next:
    sentences:
      - nächstes Lied
      - "[spiel] [das|den|der] nächste[s|n|r] [<song>|Sender] [ab|<playing>]"
      - "(überspring[e] (das|[<this>] <song>)|[[<this>] <song>] überspringen|ein (Lied|Titel) weiter|[einen] andere[r|n] Sender|[ein] anderes Lied)"
    examples: [spring zum nächsten Lied]
  previous: ["[spiel] [das|den|der] (vorherige|vorige|letzte)[s|n|r] (<song>|Sender) [noch mal] [ab|<playing>]", "[geh] (ein Lied|einen Titel) zurück"]
  again: ["((spiel|starte) <this> <song> (noch mal [von vorn[e]]|von vorn[e]|neu)|[<this>] <song> (noch mal|von vorn[e]|wiederholen)|wiederhol[e] <this> <song>)"]
  identify:
    sentences:
      - "was (läuft|spielt|ist das für (ein <song>|Musik)|höre ich) [da] [gerade]"
      - "(welche[s|r] (<song>|Sender|Musik) (ist das|läuft|spielt)|wie heißt <this> [aktuelle] <song>|was wird [gerade] gespielt) [da] [gerade]"
      - "(wer (singt|spielt) [das|da|<this> <song>] [gerade]|von wem ist (das|<this> <song>))"
    examples: [wie heißt dieses Lied, erzähl mir etwas über diesen Song]
  pause: ["(Pause|pausieren|pausier[e] [<music>]|<music> (pausieren|anhalten|Pause)|halt[e] <music> an|mach [eine] Pause)"]
  resume: ["([<music>] (weiter|weiterspielen|weiter spielen|fortsetzen)|spiel [<music>] weiter|setz <music> fort|mach <music> wieder an)"]
  stop_music:
    sentences: ["((stopp[e]|beende) <music>|(mach|schalte|stell) <music> (aus|ab)|<music> (aus|stopp|stoppen|beenden|ausmachen|ausschalten)|keine Musik mehr)"]
    examples: [mach die Musik aus]
  stop_it: ["(stopp|aus|ausmachen|Ruhe|hör auf|sei (still|ruhig)|das reicht)", "(mach|schalte) [das|es|sie] aus"]
  rescan: ["(aktualisiere (meine|die) (Musik|Musiksammlung|Bibliothek)|[meine|die] (Musik|Musiksammlung) aktualisieren|such[e] nach neuer Musik)"]

rules:
  play: "spiel [mir|uns]"
  playing: "(spielen|abspielen|hören|anhören|anmachen)"
  some: "[etwas|ein bisschen|meine|die|irgendwelche]"
  songs: "(<some> (Musik|Lieder|Songs)|alle (Lieder|Songs)|etwas|was|irgendwas|alles|ein Lied|einen Song)"
  song: "(Lied|Song|Titel|Stück|Track)"
  this: "(das|den|der|diese[s|n|r])"
  music: "([die|meine] (Musik|Wiedergabe)|[<this>] <song>)"
  sender: "(Sender|Radiosender|Radio Sender)"
  work: >-
    ({artist}|({title}|{album}) [von {artist}]|[das|den] <song> ({title}|{text:title}) [von <artist>]
    |[das] Album ({album}|{text:album}) [von <artist>]|[den|die] (Künstler|Künstlerin|Band) <artist>)
  a_playlist: "[meine|die|unsere] ({playlist}|<playlist> (Playlist|Playliste|Wiedergabeliste)|(Playlist|Playliste|Wiedergabeliste) <playlist>)"

classes:
  shuffled:
    phrases:
      - {say: "(zufällig|gemischt|in zufälliger Reihenfolge|im Shuffle)", value: "true"}

texts:
  play music: Musik spielen
  play the radio: Radio spielen
  name the playlists: die Playlists nennen
  name the radio stations: die Radiosender nennen
  play the next song: das nächste Lied spielen
  play the previous song: das vorherige Lied spielen
  start the song again: das Lied von vorn spielen
  say what is playing: sagen, was läuft
  pause the music: die Musik anhalten
  resume the music: die Musik fortsetzen
  stop the music: die Musik ausmachen
  stop the radio: das Radio ausmachen
  look for new music: nach neuer Musik suchen
  Sorry, I can't find {{ [said.title or said.album or said.playlist or name, said.artist] | select | join(' by ') }} in your music.:
    Ich finde {{ [said.title or said.album or said.playlist or name, said.artist] | select | join(' von ') }} leider nicht in deiner Musik.
  I have no music. Name a music folder in the settings.:
    Ich habe keine Musik. Gib in den Einstellungen einen Musikordner an.
  I'm still reading your music folder. Ask again in a moment.:
    Ich lese deinen Musikordner noch ein. Frag gleich noch mal.
  Sorry, none of that playlist's songs is in your music folder.:
    Leider ist kein Lied dieser Playlist in deinem Musikordner.
  Sorry, I found no music in your music folder.: In deinem Musikordner habe ich leider keine Musik gefunden.
  Playing {{ playing[playing.by] | trim('.') }}.: Ich spiele {{ playing[playing.by] | trim('.') }}.
  Playing {{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.:
    Ich spiele {{ playing.title }}{{ ' von ' ~ playing.artist if playing.artist }}.
  Playing {{ playing.title }}.: Ich spiele {{ playing.title }}.
  "Which station{{ ': ' ~ names.stations | any_of if names.stations | length < 6 }}?":
    "Welcher Sender{{ ': ' ~ names.stations | any_of if names.stations | length < 6 }}?"
  I have no radio stations. Name some in the settings.:
    Ich habe keine Radiosender. Trag welche in den Einstellungen ein.
  Sorry, I have no station called {{ wanted }}.: Einen Sender namens {{ wanted }} habe ich leider nicht.
  Sorry, I cannot reach {{ station }}.: Ich erreiche {{ station }} leider nicht.
  Sorry, {{ station }} sends nothing that I can play.: "{{ station }} sendet leider nichts, was ich abspielen kann."
  I have lost the connection to {{ station }}.: Die Verbindung zu {{ station }} ist abgebrochen.
  "{{ station }} has stopped broadcasting.": "{{ station }} sendet nicht mehr."
  You have no playlists.: Du hast keine Playlists.
  "{% set all = names.playlists %} You have {{ all | length }} playlist{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.":
    "{{ names.playlists | some_of('eine Playlist', 'Playlists') }}"
  You have no radio stations.: Du hast keine Radiosender.
  "{% set all = names.stations %} You have {{ all | length }} radio station{{ 's' if all | length > 1 }}{{ ', such as' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.":
    "{{ names.stations | some_of('einen Radiosender', 'Radiosender') }}"
  Nothing is playing.: Es läuft nichts.
  "{{ playing.title }}{{ ' by ' ~ playing.artist if playing.artist }}.":
    "{{ playing.title }}{{ ' von ' ~ playing.artist if playing.artist }}."
  There is nothing to resume.: Es gibt nichts fortzusetzen.
  Looking for new music.: Ich suche nach neuer Musik.

snippets:
  some_of(all, one, several): >-
    Du hast {{ one if all | length == 1 else all | length ~ ' ' ~ several }}{{ ', zum Beispiel' if all | length > 10 else ':' }} {{ all[:10] | all_of }}.
