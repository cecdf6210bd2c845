# What matching by meaning must know of German words. The English file explains each key.
endings: [ern, est, en, er, em, es, st, e, "n", s]
# "Zu leise" asks for the opposite of "leiser", so these keep their endings.
unstemmed: [lauter, leiser, heller, dunkler, wärmer, kälter, kühler, höher, niedriger, schneller, langsamer, länger, kürzer,
  früher, später, lautet, lauten, wecker]

synonyms:
  - [schalte, mache, stelle, setze, drehe, schalt, mach]
  - [starte, beginne, anfangen]
  - [stoppe, stop, beende, anhalten]
  - [an, aktiviere, einschalten, anschalten, anmachen, einzuschalten, anzuschalten, anzumachen, eingeschaltet]
  - [aus, deaktiviere, ausschalten, abschalten, ausmachen, abstellen, auszuschalten, auszumachen, ausgeschaltet]
  - [schließe, schliesse, zumachen]
  - [öffne, aufmachen]
  - [erhöhe, erhöht, steigere, anheben, aufdrehen, hochdrehen, raufdrehen, hochstellen]
  - [verringere, verringern, reduziere, senke, vermindere, runterdrehen, herunterdrehen, runterstellen, reduziert]
  - [lauter, lauterstellen, lautermachen]
  - [leiser, leiserstellen, leisermachen]
  - [dunkler, dunkleres, abdunkeln, verdunkeln, verdunkle, verdunkel]
  - [heller, helleres, aufhellen, erhelle]
  - [lösche, entferne, streiche]
  - [erstelle, erzeuge, anlegen, einrichten, richte]
  - [ändere, ändern, verändere, verändern, wechsle, wechseln, anpassen]
  - [füge, hinzufügen, ergänze, hinzu]
  - [wähle, aussuchen]
  - [kaufe, besorge, einkaufen]
  - [zeige, anzeigen]
  - [sage, nenne, verrate, erzähle]
  - [gib, gebe, geben, hole, bringe]
  - [spiele, abspielen]
  - [möchte, will, wollen, brauche, benötige, hätte, wünsche]
  - [berechne, rechne, ausrechnen]
  - [aktuell, derzeitig, momentan, jetzig]
  - [welche, welcher, welches]
  - [kalt, kühl, eiskalt, friere]
  - [heiß, heiss, schwitze]
  - [ist, sind, bin, war, waren, lautet, lauten]
  - [habe, hab, hat, hast, hatte]
  - [wird, werde, werden]
  - [runter, herunter, hinunter]
  - [hoch, rauf, herauf, hinauf]

names:
  - [fernseher, tv, fernsehen]
  - [lied, lieder, song, titel, track, stück]
  - [licht, lichter, beleuchtung, lampe, leuchte]
  - [uhrzeit, zeit]
  - [wetter, wetterbericht, wetterlage, wettervorhersage, vorhersage]
  - [foto, bild]

opposites:
  - - [an, einschalten, starte, fortsetzen, spiele, füge, erstelle, buche, bestelle]
    - [aus, ausschalten, stoppe, pausiere, pause, abbrechen, brich, lösche, leere, storniere, absagen]
  - - [hoch, erhöhe, lauter, höher, heller, aufhellen, erhelle, wärmer, schneller, länger, größer]
    - [runter, verringere, leiser, niedriger, dunkler, dimme, abdunkeln, kälter, langsamer, kürzer, kleiner]
  - [[mehr], [weniger]]
  - [[öffne], [schließe]]
  - [[abschließen, verriegle, verriegeln, sperre], [aufschließen, entriegle, entriegeln, entsperre]]
  - [[verbinde], [trenne]]
  - [[kaufe], [verkaufe]]
  - [[nächste, nächsten, vorwärts], [vorherige, vorige, rückwärts]]
  - [[heiß], [kalt]]

antonyms: [[an, aus], [ein, aus], [auf, zu], [hoch, runter], [rauf, runter], [öffne, schließe], [öffnen, schließen], [starte, stoppe],
  [einschalten, ausschalten], [anschalten, ausschalten], [anmachen, ausmachen], [aktiviere, deaktiviere], [aktivieren, deaktivieren],
  [abschließen, aufschließen], [verriegeln, entriegeln], [mehr, weniger], [erhöhe, verringere], [erhöhen, verringern],
  [höher, niedriger], [lauter, leiser], [wärmer, kälter], [heller, dunkler], [schneller, langsamer], [früher, später],
  [nächstes, vorheriges], [nächster, vorheriger], [ja, nein], [links, rechts]]
negative_prefixes: [un]
# A verb's particle, which may follow a pronoun: "mach die aus".
particles: [an, aus, ein, ab, auf, zu, wieder, weg, stumm]
# A complaint with one of these asks for the opposite of a command with it.
degrees: [laut, leise, hell, dunkel, warm, kalt, heiß, hoch, niedrig]
# These say which way a degree is meant.
comparisons: [mehr, weniger, zu, genug]

implied: [mache, gib, möchte, sage, zeige, bestelle]
statements: [ist, habe, wird]
subjects: [ich, wir]
persons: [ich, wir, du, man]
modals: [soll, sollte, muss, kann, darf, brauche, bin]
selectors: [alle, alles, jede, jeden, beide, nur, andere, erste, ersten, letzte, letzten, nächste, nächsten, vorherige, früheste,
  alte, halb, hälfte, oder, vielleicht, wieder, früher, selbe, gleiche, rest]
pronouns: [ihn, sie, ihm, davon, damit]
relatives: [das, dies]

remark_starts: [ich, wir, es, er, sie, das, der, die, mein, meine, unser, unsere, mir, uns, alle, jemand, weil, da, denn, damit]
remark_openers: [weil, es ist, ich bin, wir sind, mir ist, damit ich, damit wir]
wishes: [möchte, lieber, lass, behalte, soll, sollte, muss, mache, an, aus]
reservations: [aber, meine, meinte, sagte, scherz, spaß, lieber, nur, stattdessen, falsch, warte, unsicher, doch]

subjects_of_requests:
  email: E-Mails
  news: Nachrichten
  transport_taxi: Taxis
  transport: Reisen
  social: soziale Medien
  takeaway: Essen bestellen
  cooking: Rezepte
  recommendation: Tipps für Orte und Veranstaltungen
  qa_stock: Aktienkurse
  qa_currency: Wechselkurse
  qa: Allgemeinwissen
  play_game: Spiele
  play_podcasts: Podcasts
  play_audiobook: Hörbücher
  general_joke: Witze
  calendar: der Kalender
  weather: das Wetter
  iot: dieses Gerät

narrators:
  - "[wenn|falls] [der|die] (Nutzer[in]|Benutzer[in]|Kunde|Kundin|Anrufer[in]|Gast|Person)"
  - "(fragt|sagt|(will|möchte) wissen) [nach|dass|ob]"
givings:
  - "(nennt|sagt|gibt|verrät|hat) [deutlich|klar] (seine[n]|ihre[n]|ihr|sein|eine[n]|den|die|das)"
values:
  namen: [ich heiße Alex, ich bin Sam, mein Name ist Chris]
  alter: [ich bin dreißig Jahre alt, ich bin 45]
  adresse: [ich wohne in der Hauptstraße 12]
voices: {der assistent: du, den assistenten: dich, dem assistenten: dir, seinen: meinen, seine: meine, ihren: meinen, ihre: meine, er: ich}
addressees: [du, dich, dir, dein, deine]
reports:
  assistenten: [wer bist du, was bist du, bist du ein Roboter, wie heißt du, warum fragst du, wozu brauchst du das]
  fehler: [das ist falsch, das stimmt nicht]
  bestätigt: [das stimmt alles, sieht gut aus]
  weigert: [das sage ich nicht, das möchte ich nicht sagen, das geht dich nichts an]
  keine weiteren: [das ist alles, sonst nichts]
agreements: [ja, einverstanden, stimmt, akzeptiert, bestätigt, möchte, richtig, interessiert, zufrieden]
refusals: [weigert, lehnt, verneint, widerspricht, abbrechen, falsch, fehler]
