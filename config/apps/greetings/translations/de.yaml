name: Begrüßung

intents:
  hello: ["(hallo|hi|moin [moin]|servus|grüß (dich|Gott)|grüezi|guten Tag)", "guten {part}", "(ich bin|wir sind) (wieder da|[wieder] (zu Hause|zuhause|daheim)|zurück)"]
  good_night: ["(gute Nacht|schlaf (gut|schön))"]
  goodbye: ["(tschüss|tschüs|ciao|auf Wiedersehen|bis (später|bald|dann|morgen|nachher)|mach's gut)"]
  thanks: ["[super|prima|perfekt] (danke [dir|sehr|schön]|(vielen|besten|herzlichen) Dank) [für deine Hilfe|das war's|das ist alles]"]
  how_are_you:
    sentences: ["[hallo|guten {part}] (wie geht es [dir]|wie läuft's|alles (gut|klar) bei dir) [heute]"]
    examples: [wie war dein Tag, geht es dir gut]
  who_are_you:
    sentences: ["((wer|was) bist du|wie heißt du|wie ist dein Name|stell dich vor|erzähl [mir] [etwas|was] (über dich|von dir))"]
    examples: [mit wem spreche ich, bist du ein Roboter]

classes:
  part: {morning: [Morgen], afternoon: [Nachmittag], evening: [Abend]}

texts:
  say hello: Hallo sagen
  say good night: Gute Nacht sagen
  say goodbye: Tschüss sagen
  say thank you: Danke sagen
  ask how I am: fragen, wie es mir geht
  ask who I am: fragen, wer ich bin
  "{{ 'Good ' ~ part if part else 'Hello' }}.":
    "{{ {'morning': 'Guten Morgen', 'afternoon': 'Guten Tag', 'evening': 'Guten Abend'}[part] or 'Hallo' }}."
  Good night.: Gute Nacht.
  Goodbye.: Tschüss.
  You're welcome.: Gern geschehen.
  I'm fine, thank you.: Mir geht es gut, danke.
  I'm the voice assistant in this speaker. For some things to try, ask "what can you do".:
    Ich bin der Sprachassistent in diesem Lautsprecher. Frag „Was kannst du?“, dann nenne ich dir Beispiele.
