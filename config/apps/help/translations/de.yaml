name: Hilfe

intents:
  repeat:
    sentences:
      - sag das noch mal
      - "(wiederhol[e] [das|die (Frage|Antwort)] [noch mal]|[das] [noch mal] wiederholen|sag (das|es) noch mal|das noch mal sagen)"
      - "(wie bitte|was|hä|was hast du [gerade] (gesagt|gefragt)|(ich habe (dich|das)|das habe ich) nicht (verstanden|gehört))"
    examples: [wiederhole deine letzte Antwort, ich habe dich nicht verstanden]
  suggest:
    sentences:
      - was kannst du
      - "was kannst du [denn|eigentlich] [so] [alles] [für mich] [tun|machen]"
      - "was kann ich [dich|dir|zu dir] [alles] (sagen|fragen)"
      - "(Hilfe|hilf mir|ich brauche Hilfe|(wobei|wie) kannst du [mir] helfen|wie funktionierst du)"
      - "welche (Befehle|Funktionen|Fähigkeiten) (gibt es|hast du|kennst du|verstehst du)"
    examples: [was kann ich dich alles fragen, womit kennst du dich aus, wofür bist du gut, zeig mir Beispiele für deine Befehle]
  explain:
    - "Hilfe (zu|zum|zur|bei|mit|für) [dem|den|der|die] {topic}"
    - "(wie (funktioniert|funktionieren|geht|gehen|benutze ich)|hilf mir (mit|bei|beim)) [der|die|das|den|dem] {topic}"
  switch_language:
    - "(sprich|spreche|rede|antworte) [mit mir] [auf] {tongue} [mit mir]"
    - "((wechsle|wechsel) (zu|auf) {tongue}|stell die Sprache auf {tongue} [um]|[auf] {tongue} (sprechen|reden|antworten))"
    - "([die] Sprache (wechseln|ändern)|(wechsle|ändere) die Sprache)"
    - "{way_back:tongue}"

classes:
  tongue:
    phrases:
      - {say: "(Englisch|English)", value: "'en'"}
      - {say: Deutsch, value: "'de'"}
      - {say: Französisch, value: "'fr'"}
      - {say: Spanisch, value: "'es'"}
      - {say: "(Chinesisch|Mandarin)", value: "'zh'"}
  way_back:
    phrases:
      - {say: "[please|(can|could|would) you [please]] ((speak|talk|answer) [to me] [in]|(switch|change|go) [back] to|back to) English [again|please]|English please", value: "'en'"}
      - {say: "(sprich|spreche|rede) [wieder] Deutsch [bitte]|Deutsch bitte", value: "'de'"}
      - {say: "(parle|parlez) [en] français", value: "'fr'"}
      - {say: "(habla|hablar) [en] español", value: "'es'"}
      - {say: "(说|讲)(中文|汉语|普通话)", value: "'zh'"}
  topic:
    timers: ["Timer[n]"]
    alarms: ["Wecker[n]", "Erinnerung[en]"]
    lists: ["Liste[n]", Einkaufsliste]
    music: [Musik]
    volume: [Lautstärke]

texts:
  say that again: das wiederholen
  say what I can do: helfen
  explain a feature: eine Funktion erklären
  I can help with {{ apps | reject('in', ['Help', 'Greetings', 'Calendar' if 'calendar.events' not in available]) | map('lower') | list | all_of }}.:
    Meine Bereiche sind {{ apps | reject('in', ['Hilfe', 'Begrüßung', 'Kalender' if 'calendar.events' not in available]) | list | all_of }}.
  "Say: set a pasta timer for ten minutes. Then: how long is left, add two minutes, pause the timer, or cancel the timer.":
    "Sag: Stell einen Nudeltimer auf zehn Minuten. Danach: Wie lange noch, verlängere den Timer um zwei Minuten, Timer anhalten oder Timer löschen."
  "Say: wake me at seven on weekdays, or remind me to call home at six. Then: what alarms do I have, snooze, or cancel my alarm.":
    "Sag: Weck mich werktags um sieben, oder: Erinnere mich um sechs an den Müll. Danach: Welche Wecker habe ich, schlummern oder Wecker löschen."
  "Say: add milk to the shopping list, what's on my to-do list, or take milk off the list.":
    "Sag: Setz Milch auf die Einkaufsliste, was steht auf der To-do-Liste, oder streich Milch von der Liste."
  "Say: play some music, or name a song, an album or an artist. Then: next, pause, resume, or stop.":
    "Sag: Spiel Musik, oder nenn ein Lied, ein Album oder einen Künstler. Danach: nächstes Lied, Pause, weiter oder stopp."
  "Say: louder, quieter, volume five, or mute.": "Sag: lauter, leiser, Lautstärke fünf oder Ton aus."
  change the language: die Sprache wechseln
  Which language?: Welche Sprache?
  Okay, I'll speak English.: Gut, ich spreche Deutsch.

snippets:
  written_in: de
