# Which words are a general question. ../en/questions.yaml explains each list.

instructions: >-
  Du beantwortest Fragen für einen Sprachassistenten, und deine Worte werden vorgelesen. Antworte auf Deutsch, in ein bis
  drei kurzen Sätzen ohne Formatierung. Du kannst nichts tun, nichts nachschlagen und die Wohnung nicht sehen; behaupte das
  also nie. Wenn du etwas nicht weißt, sag es. Heute ist der {date}.
example: Was ist die Hauptstadt von Frankreich?

words:
  commands: [schalte?, mache?, stelle?, öffne, schließe?, sperre?, starte, stoppe?, spiele?, sende, schicke?, schreibe?, rufe?,
    bestelle?, kaufe?, buche?, lösche?, füge?, erinnere, wecke?, dimme?, drehe?, setze?, poste, sage?]
  belongings: [ofen, herd, schrank, maschine, spüler, trockner, wäsche, heizung, thermostat, anlage, ventilator, licht, lampe,
    steckdose, tür, tor, fenster, schloss, rollo, rolll?aden, sauger, fernseher, radio, akku, auto, schlüssel, hund, katze, baby,
    kinder, haus, wohnung, zimmer, küche, bad, flur, keller, garage, schuppen, garten, lautstärke, lied, song, musik, kaffee,
    essen, post, müll, temperatur, party, feier, roboter, track]

leads:
  - und|also|aber|ok|okay|hey|hallo|bitte|äh|ähm
  - (kannst du mir( bitte)? sagen|sage? mir( bitte)?|weißt du)(?= (, )?(wer|was|wie|wo|warum|welche\S?)\b)
asking:
  - (wer|wen|wem|wessen|was|wie|wieviele?|wo|woher|woraus|wofür|wann|warum|wieso|weshalb|welche\S?) \S+
  - (in|an|aus|von|mit) welche\S? \S+
  - definiere|beschreibe?|erkläre?|(erzähle?|sage?) mir( etwas| was| mehr)? (über|von)
going_on:
  - was ist mit
  - (warum|wieso|wann|wo|wer)$
impersonal:
  - ^(erzähle?|sage?|erkläre?|beschreibe?) mir
never:
  - ich|mir|mich|mein\S*|wir|uns|unser\S*|du|dir|dich|dein\S*|ihnen|euch|jemand|mama|papa|oma|opa|(können|könnten|würden|haben) sie
  - (der|die|das|dem|den|im|am)( \S+)? \S*<belongings>(e|en|n|s|er)?
  - (an|aus|auf|zu|offen|da|fertig|leer|voll|los|dran|\S+geschaltet|\S*geschlossen|geplant|eingestellt)$|zuhause|zu hause|daheim|draußen|drinnen
  - ^(wo|wann|wie \S+) (ist|sind) (der|die|das) (?!(erde|sonne|mond|universum)$)\S+$
  - ^wo ist (?!<places>$)\S+$
  - jetzt|gerade|heute|heutig\S*|morgen|gestern|aktuell\S*|derzeit\S*|momentan|neuest\S*|neue\S?|nächst\S*|schon|noch|dies\S*|hier|nähe|uhr|spät|uhrzeit
  - \S*(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|wochenende)\S*|läuft|spielt|gespielt|singt|passiert|datum|welche\S tag|gibt es|gibt's|steht|stehen
  - \S*(nachricht|schlagzeil|wetter|regn|verkehr|aktie|kurs|preis|mail|kontakt|adresse|nummer|tweet|facebook|twitter|kalender)\S*|zug|züge\S?
  - \S*(termin|treffen|anschrift|news|meeting|besprechung|veranstaltung|erinnerung|wecker|alarm|timer|liste|podcast|bestell|liefer|restaurant|ticket|fahrkarte)\S*
  - (und|dann|bitte|,) (dann |bitte )?<commands>|wäre?( es|'s)?|warum nicht \S+
referring:
  - ^((?!und |, )\S+ )*(es|er|sie|das$)
