name: Lautstärke

intents:
  set:
    sentences:
      - "Lautstärke auf {level}"
      - "[<put>] <volume> [(hoch|runter)] [auf] {level} [stellen|setzen|ein|einstellen|ändern|hoch|runter|erhöhen|reduzieren|senken]"
      - "(<raise>|<lower>) <volume> auf {level}"
      - "[mach [<it>]] (lauter|leiser) auf {level}"
      - "(<volume> (ändern|einstellen|anpassen)|ändere <volume>|stell[e] <volume> ein|pass[e] <volume> an)"
      - "{level} Lautstärke"
    examples: [stell die Lautstärke ein, ich möchte eine andere Lautstärke]
  louder:
    sentences:
      - "[(<put>|sprich|rede|spiel[e]|sei) [<it>]] [noch] [{step}] lauter [machen|stellen|drehen|sprechen|reden]"
      - "<it> [{step}] lauter [machen|stellen|drehen]"
      - "<raise> <it> [{step}]"
      - "<put> <it> [{step}] (hoch|rauf|auf|höher)"
      - "<volume> [{step}] (erhöhen|anheben|aufdrehen|hochdrehen|hoch|rauf|höher)"
      - "[(es|das|<volume>|die Musik) ist|du bist] [viel|etwas] zu leise"
      - "ich (höre (dich|nichts) [nicht|kaum]|kann dich (nicht|kaum) hören)"
    examples: [erhöhe die Lautstärke, mach den Lautsprecher lauter, es ist nicht laut genug]
  quieter:
    sentences:
      - "[(<put>|sprich|rede|spiel[e]|sei) [<it>]] [noch] [{step}] leiser [machen|stellen|drehen|sprechen|reden]"
      - "<it> [{step}] leiser [machen|stellen|drehen]"
      - "<lower> <it> [{step}]"
      - "<put> <it> [{step}] (runter|herunter|niedriger)"
      - "<volume> [{step}] (verringern|reduzieren|senken|runterdrehen|runter|niedriger)"
      - "[(es|das|<volume>|die Musik) ist|du bist] [viel|etwas] zu laut"
      - nicht so laut
    examples: [verringere die Lautstärke, mach den Lautsprecher leiser, schrei nicht so]
  mute:
    sentences:
      - "[<it>] (stumm [schalten|stellen]|stummschalten|lautlos)"
      - "(schalt[e]|stell[e]|mach) [<it>] [auf] (stumm|lautlos)"
      - "[<it>] auf (stumm|lautlos) [schalten|stellen]"
      - "[mach|schalt[e]|stell[e]] [den] Ton (aus|ab|ausschalten|ausmachen)"
    examples: [schalte den Ton stumm]
  unmute:
    - "[mach|schalt[e]|stell[e]] [den] Ton [wieder] (an|ein|einschalten|anmachen)"
    - "([die] Stummschaltung (aufheben|aus|beenden)|heb[e] die Stummschaltung auf)"
  status:
    sentences: ["wie (laut (ist es|bist du)|[hoch] ist die [aktuelle] Lautstärke)"]
    examples: [auf welcher Stufe steht die Lautstärke]

rules:
  volume: "([die|deine] [Musik|Lautsprecher] Lautstärke [(des|der|meiner|meines) Lautsprecher[s]|der Musik]|[den] Ton)"
  it: "(<volume>|es|das|dich|[die] Musik|[den|die] Lautsprecher)"
  put: "(stell[e]|setz[e]|mach[e]|dreh[e]|ändere)"
  raise: "(erhöh[e]|steigere)"
  lower: "(verringere|reduzier[e]|senk[e])"

classes:
  amount:
    phrases:
      - {say: "[Stufe] {number}", value: "number * 10 if number <= 10 else number"}
      - "{number} (Prozent|%)"
  level:
    100: ["[das] Maximum", "maximal[e]", "voll[e]"]
    50: [die Hälfte, halbe]
    10.0: [Minimum]
  step:
    phrases:
      - "um {amount}"
      - {say: "(etwas|ein (bisschen|wenig))", value: "10"}
      - {say: viel, value: "30"}

texts:
  set the volume: die Lautstärke einstellen
  To what level, out of ten?: Auf welche Stufe, bis zehn?
  Sorry, the volume goes up to ten, or a hundred percent.:
    Tut mir leid, die Lautstärke reicht bis hundert Prozent.
  Volume {{ volume.percent }} percent.: Lautstärke {{ volume.percent }} Prozent.
  Muted.: Ton aus.
  Quiet hours hold it at {{ volume.limit }} until {{ volume.until | time }}.:
    Die Ruhezeit begrenzt sie bis {{ volume.until | time }} auf {{ volume.limit }}.
  turn the volume up: lauter stellen
  turn the volume down: leiser stellen
  mute the sound: stummschalten
  unmute the sound: den Ton einschalten
  tell the volume: die Lautstärke sagen
