classes:
  # Both are percentages.
  amount:
    en:
      phrases:
        - {say: "[level|[the] number|setting] {number} [setting]", value: &scaled "number * 10 if number <= 10 else number"}
        - {say: "{number} out of ten", value: "number * 10"}
        - "{number} percent"
    de: {phrases: [{say: "[Stufe] {number}", value: *scaled}, "{number} (Prozent|%)"]}
    fr: {phrases: [{say: "[niveau] {number}", value: *scaled}, "{number} (pour cent|%)"]}
    es: {phrases: [{say: "[nivel] {number}", value: *scaled}, "{number} (por ciento|%)"]}
    zh: {phrases: [{say: "{number}[级|格]", value: *scaled}, "百分之{number}", "{number}%"]}
  level:
    phrases: ["{amount}"]
    values:
      - value: 100
        synonyms:
          en: [max, maximum, the max, the maximum, full, full blast, highest, the highest]
          de: [Maximum, maximal]
          fr: [maximum, fond]
          es: [máximo, tope]
          zh: [最大, 最高]
      - value: 50
        synonyms: {en: [half, halfway, medium, normal], de: [die Hälfte], fr: [la moitié], es: [la mitad], zh: [一半]}
      - value: 10.0
        synonyms: {en: [minimum, the minimum, lowest, the lowest], de: [Minimum], fr: [minimum], es: [mínimo], zh: [最小, 最低]}
  step:
    en:
      phrases:
        - "[by] {amount} [steps|levels|notches]"
        - {say: "(a [little|tiny] bit|a little|a notch|a touch|a tad|slightly|some)", value: "10"}
        - {say: "(a lot|much|way)", value: "30"}
    de: {phrases: ["um {amount}", {say: "(etwas|ein bisschen)", value: "10"}, {say: viel, value: "30"}]}
    fr: {phrases: ["de {amount}", {say: un peu, value: "10"}, {say: beaucoup, value: "30"}]}
    es: {phrases: ["en {amount}", {say: un poco, value: "10"}, {say: mucho, value: "30"}]}
    zh: {phrases: ["{amount}", {say: "[一](点|点儿|些)", value: "10"}]}

rules:
  volume:
    en: "[the|your|my] [speaker|speaker's|speakers|music|overall|voice|speaking] (volume|sound|audio|loudness) [level|setting]"
    de: "[die] Lautstärke"
    fr: "[le] (volume|son)"
    es: "[el] (volumen|sonido)"
    zh: "(音量|声音)"
  it: "(<volume>|it|that|this|(the|your|my) (music|speaker[s]|voice)|yourself)"
  want: "(I want|I need|I would like)"
  wish: "(<want> [to have]|(can|could|may) I (have|get)|have|get)"
  ought: "(should|must|needs to|has to|ought to) be"
  raise: "[(can|could|may) I] (increase|raise|boost|amplify|up|turn up|crank up|pump up|bump up|bring up|put up)"
  lower: "[(can|could|may) I] (decrease|lower|reduce|lessen|drop|soften|turn down|bring down|tone down|put down)"
  turn: "(turn|bring|put|crank|bump|take)"

intents:
  set:
    en:
      sentences:
        - "set the volume to {level}"
        - "[<want> to] (set|change|adjust|put|make|switch|move|turn|keep) <volume> [[to|at|on] {level}]"
        - "[<want> to] (<raise>|<lower>) <it> to {level}"
        - "[<want> to] <turn> <it> (up|down) to {level}"
        - "[<want>] <volume> [set|up|down|(should|needs to|must|to) (go|be [set|changed|raised|increased|lowered|decreased])] [to|at|on] {level}"
        - "{level} volume"
      examples: [set the volume, change the sound level, I want the volume at a different level]
    de: ["Lautstärke auf {level}", "[stell[e]|setz[e]|mach] <volume> [auf] {level} [stellen|setzen|ein]", "<volume> (ändern|einstellen)"]
    fr: ["mets le volume à {level}", "[mets|mettre|règle[r|z]|monte|baisse] <volume> [à|au|sur] {level}", "(règle|change) <volume>"]
    es: ["pon el volumen a {level}", "[pon[er]|ajusta[r]|sube|baja] <volume> [a|al|en] {level}", "(ajusta|cambia) <volume>"]
    zh: ["音量调到{level}", "[把|将]<volume>[调到|调至|调成|设为|设置为|开到]{level}", "(调整|设置)<volume>"]

  louder:
    en:
      sentences:
        - "turn the volume up [{step}]"
        - "[<want> to] <raise> <it> [{step}] [more]"
        - "[<want> to] <turn> <it> ([back] up [{step}] [more]|{step} up)"
        - "<volume> up [{step}]"
        - "[(make|set|turn|play|<want>) <it>|speak|talk|be|get|go] [even|{step}] (louder|more loudly) [in here]"
        - "(make|set|turn|<want>) <volume> [{step}] (higher|up)"
        - "(speak up|more volume|turn up)"
        - "(<wish> <it>|<it> <ought>|(can|could) <it> be) (increased|raised|boosted|turned up|louder|higher)"
        - "[it is|that is|you are|<volume> is|the music is] [much|way|a bit] too (quiet|soft)"
        - "<volume> is too low"
        - "I (can not|cannot|can't|can barely|can hardly) hear (you|it|the music)"
      examples: [increase the volume, make the speaker louder, the sound needs to be higher, it is not loud enough]
    de: ["[mach [es|das|die Musik]|sprich] [{step}] lauter", "erhöhe <volume> [{step}]", "<volume> [{step}] (erhöhen|hoch)"]
    fr: ["(monte[r|z]|augmente[r|z]) ([{step}] <volume>|<volume> {step})", "[parle] [{step}] plus fort"]
    es: ["(sube|subir|aumenta[r]) ([{step}] <volume>|<volume> {step})", "[habla] [{step}] más (alto|fuerte)"]
    zh: ["[把]<volume>[调|开](大|高)[{step}]", "(调大|调高|增大|提高)<volume>", "大声[{step}]", "大点声"]

  quieter:
    en:
      sentences:
        - "turn the volume down [{step}]"
        - "[<want> to] <lower> <it> [{step}] [more]"
        - "[<want> to] (<turn>|tone|keep) <it> ([back] down [{step}] [more]|{step} down)"
        - "<volume> down [{step}]"
        - "[(make|set|turn|play|<want>) <it>|speak|talk|be|get|go] [even|{step}] (quieter|softer|more (quietly|softly)|less loud[ly]) [in here]"
        - "(make|set|turn|<want>) <volume> [{step}] (lower|down)"
        - "(<wish> <it>|<it> <ought>|(can|could) <it> be) (decreased|lowered|reduced|turned down|quieter|softer|lower)"
        - "(quiet down|less volume|not so loud|turn down)"
        - "[it is|that is|you are|<volume> is|the music is] [much|way|a bit] too loud"
        - "<volume> is too high"
      examples: [decrease the volume, make the speaker quieter, the sound needs to be lower, stop shouting]
    de: ["[mach [es|das|die Musik]|sprich] [{step}] leiser", "verringere <volume> [{step}]", "<volume> [{step}] (verringern|runter)"]
    fr: ["(baisse[r|z]|diminue[r|z]) ([{step}] <volume>|<volume> {step})", "[parle] [{step}] moins fort"]
    es: ["(baja[r]|reduce) ([{step}] <volume>|<volume> {step})", "[habla] [{step}] más bajo"]
    zh: ["[把]<volume>[调|开](小|低)[{step}]", "(调小|调低|减小|降低)<volume>", "小声[{step}]", "小点声"]

  mute:
    en: ["mute [<it>]", "(turn|switch) (off <volume>|<volume> off)", "(sound|volume) off"]
    de: ["stumm [schalten]", stummschalten, "[mach den] Ton aus"]
    fr: ["coupe[r|z] le son", "[mets en] sourdine"]
    es: ["silencia[r] [<volume>]", "(quita|apaga) el sonido"]
    zh: [静音, "(关闭|关掉)声音"]

  unmute:
    en: ["unmute [<it>]", "(turn|switch) ([back] on <volume>|<volume> [back] on)", "sound [back] on"]
    de: ["[mach den] Ton [wieder] (an|ein)", Stummschaltung aufheben]
    fr: ["(remets|rétablis|remettre) le son"]
    es: ["(activa|pon|restablece) el sonido"]
    zh: [取消静音, "(打开|恢复)声音"]

  status:
    en:
      sentences:
        - "(what is|tell me|check) (<volume>|the current volume) [at|set to]"
        - "(how loud (is <it>|are you)|what volume (is (it|this)|are you) [at|on])"
      examples: [what is the volume level now]
    de: ["wie (laut ist es|ist die Lautstärke)"]
    fr: ["quel est le volume"]
    es: ["(cuál es|a cuánto está) el volumen"]
    zh: ["[现在]音量[是]多少"]
