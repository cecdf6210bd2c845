name: Listen

intents:
  add:
    sentences:
      - "setz <item> auf die {list} Liste"
      - "<add> [noch] [<item>|etwas|was|einen (Eintrag|Artikel)] [noch|mit] [<onto>] <list> [hinzu|dazu|drauf|auf|ein]"
      - "[ich muss] [noch] (<item>|etwas) [noch|mit] (<onto> <list> <adding>|<list> hinzufügen)"
      - "füge <item> <onto> [<the>] Liste <name> hinzu"
      # With no verb, only the accusative tells "Milch auf die Liste" from "was fehlt auf der Liste".
      - "<item> [noch|mit] auf (die|den|meine[n]|unsere[n]) (Liste|{known_list:list}|{own_list:list})"
      - "<onto> <named_list> <item> <adding>"
      - "<add> <onto> <named_list> [noch] <item> [hinzu|dazu]"
      - "füge <named_list> <item> hinzu"
      - "<onto> <named_list> (muss|müssen|kommt|kommen|gehört|gehören) [noch] <item>"
      - "(<item> (muss|müssen|kommt|kommen|soll|sollen) [noch]|(ich brauche|wir brauchen) [noch] <item>) auf <list>"
    examples: [ich habe noch etwas für die Einkaufsliste]
  add_more:
    - "(füge [noch] <item> hinzu|[noch] <item> (hinzufügen|dazu)|(schreib[e]|setz|pack[e]) [noch] <item> (dazu|[mit|da] drauf))"
    - "[und] (auch [noch]|noch|außerdem) {grocery:item}"
  add_bare: ["füge {goods:item} hinzu", "schreib[e] {goods:item} auf", "{grocery:item} (hinzufügen|aufschreiben)"]
  buy:
    - "wir brauchen {grocery:item}"
    - "(wir brauchen|ich brauche|kauf[e]) [noch|wieder|neue[s|n]|mehr] {groceries:item}"
    - "([ich muss|wir müssen] [noch] {groceries:item} (kaufen|einkaufen|besorgen)|füge {groceries:item} hinzu)"
    - "((wir haben|ich habe|es (ist|sind|gibt)) kein[e|en] {groceries:item} mehr [da]|[die|der|das] {groceries:item} (ist|sind) (alle|leer|aus))"
  add_it: ["[dann] (setz|schreib[e]|pack[e]) (es|das|sie|ihn) (drauf|dazu|auf [<list>])", "[dann] (füge (es|das|sie|ihn) hinzu|hinzufügen)"]
  remove:
    sentences:
      - "streich <item> von der {list} Liste"
      - "<remove> [<item>|etwas|[einen] Eintrag] [wieder] <from> <list> [runter|raus|weg|ab]"
      - "(<item>|etwas) [wieder] <from> <list> <removing>"
      - "<remove> <from> <named_list> <item>"
      - "((streich[e]|entferne) {grocery:item}|{grocery:item} (streichen|abhaken)|hak[e] <item> [auf <list>] ab)"
      - "((wir brauchen|ich brauche) [doch] kein[e|en] {grocery:item} [mehr]|(ich habe|wir haben) [die|das|den] {grocery:item} [schon] gekauft)"
      - "markiere <item> [auf <list>] als (erledigt|gekauft)"
    examples: [etwas muss von der Einkaufsliste runter]
  remove_more:
    - "((streich[e]|entferne) <item> [wieder]|lösch {goods:item} [wieder]|nimm <item> [wieder] (runter|raus))"
    - "({goods:item} [wieder] (streichen|entfernen|löschen|abhaken)|{goods:item} ist erledigt)"
  swap:
    - "(ersetz[e]|tausch[e]) ({text:old} (auf|in) <list>|(auf|in) <list> {text:old}) (durch|gegen|mit) <item> [aus]"
    - "(ersetz[e]|tausch[e]) {text:old} (durch|gegen|mit) <item> (auf|in) <list> [aus]"
  read:
    sentences:
      - "was steht auf der {list} Liste"
      - "was (steht|ist|habe ich|haben wir) [denn] [heute] [sonst|als Nächstes] [noch|so|alles|schon] [alles] (auf|in) <list> [drauf|stehen|für heute]"
      - "[(sag|zeig|lies) mir [vor]|wissen] was [noch|alles] (auf|in) <list> (steht|ist)"
      - "(lies|lese|zeig|öffne|nenn[e]|gib|sag) [mir] [den Inhalt|(die|alle) (Einträge|Sachen|Dinge) [auf|von]] <list> [vor|an]"
      - "(<list> (vorlesen|anzeigen|zeigen|öffnen|hören)|<named_list>|meine Liste)"
      - "((wie viele (Dinge|Sachen|Einträge|Artikel)|welche (Dinge|Sachen|Einträge|Artikel)) (stehen|sind)|(steht|ist|habe ich) [noch] (etwas|was|irgendwas)) auf <list>"
    examples: [was ist auf meiner Einkaufsliste, lass mich den Inhalt der Liste hören]
  what_to_buy:
    sentences:
      - "was (muss ich|müssen wir|soll ich) [noch|heute|alles] (kaufen|einkaufen|besorgen)"
      - "was (brauche ich|brauchen wir) [noch] ((vom|aus dem) (Supermarkt|Laden)|zum Einkaufen)"
    examples: [was muss ich beim Einkaufen mitbringen]
  what_to_do:
    - "was (muss ich [noch|heute] (tun|machen|erledigen)|(habe ich|ist|gibt es) [noch|heute] zu (tun|erledigen))"
    - "(was sind meine Aufgaben|welche Aufgaben (habe ich|sind [noch] offen))"
  check:
    - "steht <item> auf der {list} Liste"
    - "(steht|stehen|ist|sind|habe ich|haben wir) [schon|noch] <item> [schon|noch] (auf|in) <list> [drauf|stehen|gesetzt|geschrieben]"
    - "(schau [nach]|prüf[e]|sag mir|weißt du) ob <item> [schon] auf <list> (steht|stehen|ist|sind)"
    - "(brauchen wir|brauche ich) [noch] {grocery:item}"
  clear:
    sentences:
      - "(leere <list>|<list> (leeren|leer machen|zurücksetzen)|mach <list> leer)"
      - "(<remove> (alles|alle (Einträge|Sachen|Artikel)) <from> <list>|(alles|alle (Einträge|Sachen|Artikel)) <from> <list> <removing>)"
    examples: [leere die ganze Einkaufsliste]
  create:
    sentences:
      - "erstelle eine neue Liste"
      - "((erstelle|mach|starte|beginne|leg[e]|fang[e]) [mir]|ich brauche) [eine|einen] [neue|neuen] <new_list> [an]"
      - "([ich muss] [eine|einen] [neue|neuen] <new_list> (erstellen|anlegen|machen|anfangen|beginnen|starten)|[eine] neue <new_list>)"
    examples: [ich brauche eine neue Liste]
  delete:
    sentences: ["(lösch|entferne) <list> [ganz|komplett|vollständig]", "<list> [ganz|komplett] (löschen|entfernen)", "ich brauche <list> nicht mehr"]
    examples: [diese Liste kann weg]
  names:
    sentences:
      - "(welche|was für|wie viele) Listen (habe ich|haben wir|gibt es) [gespeichert|erstellt|angelegt|gemacht]"
      - "((habe ich|gibt es) [irgendwelche|schon] Listen|[meine|alle] Listen (anzeigen|vorlesen|auflisten)|liste [alle|meine|die] Listen auf)"
      - "((zeig|nenn[e]|sag|lies|gib) [mir]|was sind|wie heißen) [alle] [meine|die|unsere] Listen [vor|an]"
    examples: [sag mir die Namen meiner Listen, habe ich irgendwelche Listen]

rules:
  item: "({grocery:item}|{text:item})"
  the: "(die|der|den|dem|diese[r]|meine[r|n|m]|unsere[r|n|m])"
  name: "({list}|{usual:list}|{text:list})"
  list: "[<the>] [ganze] (Liste|{known_list:list}|{own_list:list}|Liste (für|namens) <name>|Liste {usual:list})"
  named_list: "[<the>] {known_list:list}"
  new_list: "(Liste [[für|namens|mit dem Namen] <name>]|{known_list:list}|{own_list:list})"
  add: "(setz|schreib[e]|füge|pack[e]|tu[e]|trag[e]|nimm|notier[e]|ergänze) [mir]"
  adding: "(setzen|schreiben|hinzufügen|packen|tun|eintragen|aufnehmen|nehmen|notieren)"
  onto: "(auf|zu|zur|zum|in)"
  remove: "(streich[e]|lösch|entferne|nimm)"
  removing: "(streichen|löschen|entfernen|nehmen|runter|runternehmen|abhaken)"
  from: "(von|vom|aus|auf (der|dem|dieser|meine(r|m)|unsere(r|m)))"  # with the accusative, "auf" adds

classes:
  grocery: &groceries
    [Äpfel, Apfelsaft, Avocados, Bananen, Batterien, Bier, Birnen, Bohnen, Brokkoli, Brot, Brötchen, Butter, Chips, Eier, Eis, Erbsen,
     Erdbeeren, Essig, Fisch, Fleisch, Frischkäse, Gemüse, Gurken, Hackfleisch, Haferflocken, Hafermilch, Hähnchen, Hefe, Honig,
     Hundefutter, Joghurt, Kaffee, Karotten, Kartoffeln, Käse, Katzenfutter, Kekse, Ketchup, Klopapier, Knoblauch, Küchenrolle,
     Margarine, Marmelade, Mehl, Milch, Möhren, Müllbeutel, Müsli, Nudeln, Nüsse, Obst, Öl, Olivenöl, Orangen, Orangensaft, Paprika,
     Pfeffer, Pilze, Pizza, Quark, Reis, Saft, Sahne, Salat, Salz, Schinken, Schokolade, Seife, Senf, Shampoo, Speck, Spinat,
     Spülmittel, Suppe, Taschentücher, Tee, Thunfisch, Toast, Toilettenpapier, Tomaten, Trauben, Waschmittel, Wasser, Wein, Windeln,
     Wurst, Würstchen, Zahnpasta, Zitronen, Zucker, Zwiebeln]
  list:
    shopping: &shopping [Einkaufs, Einkauf, Einkaufen, Einkäufe, Lebensmittel, Supermarkt]
    to-do: &to_do [To-do, Todo, Aufgaben, Erledigungen]
  usual: [Urlaub, Camping, Weihnachten, Geburtstag, Geschenke, Party, Gäste, Bücher, Filme, Arbeit, Schule, Garten, Baumarkt, Apotheke, Drogerie]
  # tools.py parts them.
  groceries:
    phrases: [{say: "{row}", value: said.row}]
  row:
    phrases: ["{grocery} [[{grocery:b} [{grocery:c}]] und {grocery:d}]"]
  known_list:
    phrases:
      - "{list} (Liste|Zettel)"
      - {say: "(Einkaufsliste|Einkaufszettel)", value: "'shopping'"}
      - {say: "(Aufgabenliste|Aufgaben|To-dos|Todos)", value: "'to-do'"}
  # "Packliste" is kept whole, as "Pack" is no word.
  own_list:
    phrases:
      - {say: "{compound_list}", value: "said.compound_list if said.compound_list | split | length < 4 else none"}
  compound_list:
    phrases:
      - say: "{text} Liste"
        value: >-
          none if text | lower | split | select('in', ['auf', 'von', 'zu', 'zur', 'aus', 'in', 'die', 'der', 'meine', 'meiner', 'nicht',
          'keine', 'play', 'wiedergabe', 'kontakt']) | list else text
  goods:
    phrases:
      - say: "{text}"
        value: >-
          text if text | split | length <= 4 and not text | lower | split | select('in', [
          'zu', 'zum', 'zur', 'auf', 'in', 'im', 'an', 'am', 'um', 'für', 'von', 'mit', 'liste', 'es', 'das', 'sie', 'ihn', 'dies', 'diesen',
          'dieses', 'mein', 'meine', 'meinen', 'meinem', 'meiner', 'dem', 'mir', 'nicht', 'kein', 'keine', 'etwas', 'alles', 'alle', 'heute', 'morgen', 'jeden',
          'zeit', 'minute', 'minuten', 'eintrag', 'artikel', 'termin', 'treffen', 'ereignis', 'kalender', 'erinnerung', 'wecker', 'alarm', 'timer',
          'termine', 'veranstaltung', 'veranstaltungen', 'kontakt', 'kontakte', 'mail', 'email', 'adresse', 'lied', 'song', 'musik', 'playlist', 'licht', 'plus']) | list else none
  which_list:
    phrases: ["[auf|zu|zur] [<the>] ({known_list}|{list})"]

texts:
  add to a list: etwas auf eine Liste setzen
  add to the shopping list: etwas auf die Einkaufsliste setzen
  take something off a list: etwas von einer Liste streichen
  change a list: eine Liste ändern
  read a list: eine Liste vorlesen
  read the shopping list: die Einkaufsliste vorlesen
  read the to-do list: die To-do-Liste vorlesen
  look for something on a list: etwas auf einer Liste suchen
  clear a list: eine Liste leeren
  start a list: eine Liste anlegen
  delete a list: eine Liste löschen
  say which lists there are: die Listen nennen
  You have no {{ list }} list.: Du hast keine {{ list | called }}.
  Which list? You have {{ store.named | list | named(list) | all_of }}.:
    Welche Liste? Du hast {{ store.named | list | named(list) | map('called') | list | all_of }}.
  Sorry, I cannot call a list that.: So kann ich eine Liste leider nicht nennen.
  Sorry, thirty lists is my limit. Delete one first.: Mehr als dreißig Listen gehen leider nicht. Lösch zuerst eine.
  Sorry, I cannot reach the shopping list.: Ich erreiche die Einkaufsliste leider nicht.
  I have started your {{ list }} list.: Ich habe die {{ list | called }} angelegt.
  What shall I add?: Was soll auf die Liste?
  To the shopping list or the to-do list?: Auf die Einkaufsliste oder die To-do-Liste?
  What shall I take off?: Was soll ich streichen?
  Your {{ list }} list is empty.: Die {{ list | called }} ist leer.
  "{{ entries | length }} thing{{ 's' if entries | length > 1 }} on your {{ list }} list: {{ entries | all_of }}.":
    Auf der {{ list | called }} {{ 'stehen ' ~ entries | length ~ ' Einträge:' if entries | length > 1 else 'steht nur' }} {{ entries | all_of }}.
  No, your {{ list }} list has no {{ answer.absent | any_of }}.:
    Nein, {{ answer.absent | all_of }} finde ich nicht auf der {{ list | called }}.
  Yes, your {{ list }} list has {{ answer.present | all_of }}.:
    Ja, du hast {{ answer.present | all_of }} auf der {{ list | called }}.
  "Partly: your {{ list }} list has {{ answer.present | all_of }}, but no {{ answer.absent | any_of }}.":
    "Zum Teil: Du hast {{ answer.present | all_of }} auf der {{ list | called }}, aber nicht {{ answer.absent | any_of }}."
  Cleared. Your {{ list }} list is empty.: Die {{ list | called }} ist jetzt leer.
  "Cleared, but for what was added since: {{ entries | all_of }}.":
    "Geleert, bis auf das, was seitdem dazukam: {{ entries | all_of }}."
  "Cleared, but for what was added since: {{ store.named[list] | all_of }}.":
    "Geleert, bis auf das, was seitdem dazukam: {{ store.named[list] | all_of }}."
  Clear your {{ list }} list? It has {{ edit.removed | length }} thing{{ 's' if edit.removed | length > 1 }} on it.:
    Die {{ list | called }} leeren? {{ edit.removed | holding }}
  Your {{ list }} list is already there.: Die {{ list | called }} gibt es schon.
  What shall I call it?: Wie soll sie heißen?
  Deleted your {{ list }} list.: Ich habe die {{ list | called }} gelöscht.
  Delete your {{ list }} list?{% set count = store.named[list] | length %} {{ 'It has ' ~ count ~ ' thing' ~ ('s' if count > 1 else '') ~ ' on it.' if count else 'It is empty.' }}:
    Die {{ list | called }} löschen? {{ store.named[list] | holding }}
  "You have {{ all | length }} lists: {{ all | all_of }}.":
    "Du hast {{ all | length }} Listen: {{ all | map('called') | list | all_of }}."

snippets:
  called(list): >-
    {{ {'shopping': 'Einkaufsliste', 'to-do': 'To-do-Liste'}[list] or ('' if (list | lower).endswith('liste') else 'Liste ') ~ list[:1] | upper ~ list[1:] }}
  holding(entries): >-
    {% if entries | length > 1 %}Sie hat {{ entries | length }} Einträge.{% elif entries %}Sie hat einen Eintrag.{% else %}Sie ist leer.{% endif %}
  edit_in_words: >-
    {% set name = list | called %}
    {% if edit.removed %}Ich habe {{ edit.removed | all_of }} von der {{ name }} gestrichen.{% endif %}
    {% for each in edit.several %}Meinst du {{ each.entries | any_of }}? {% endfor %}
    {% if edit.absent %}Ich finde {{ edit.absent | all_of }} nicht auf der {{ name }}.{% endif %}
    {% if edit.added %}Ich habe {{ edit.added | all_of }} auf die {{ name }} gesetzt.{% endif %}
    {% if edit.present %}Du hast {{ edit.present | all_of }} schon auf der {{ name }}.{% endif %}
    {% for each in edit.unfit %}{{ 'Für ' ~ each ~ ' ist die ' ~ name ~ ' zu voll' if each else 'Das ist zu lang für eine Liste' }}. {% endfor %}
    {% if not edit.values() | select | list %}Ich habe nichts für die Liste gehört.{% endif %}
  edit_as_question: >-
    Soll ich {% if edit.removed %}{{ edit.removed | all_of }} von der {{ list | called }} streichen{{ ' und ' if edit.added }}{% endif %}
    {%- if edit.added %}„{{ edit.added | join(', ') }}“ auf die {{ list | called }} setzen{% endif %}?
  wording:
    grocery: *groceries
    lists: {shopping: *shopping, to-do: *to_do}
    compound: [saure Sahne, süß und sauer, Ben und Jerry, Head und Shoulders, Fish und Chips]
    dish: [Suppe, Saft, Pizza, Salat, Eis, Joghurt, Marmelade, Kekse, Brot, Brötchen, Öl, Essig, Tee, Chips, Würstchen]
    task_ends: [abgeben, abholen, absagen, anrufen, aufräumen, ausfüllen, beantworten, besuchen, bezahlen, bringen, buchen, bügeln,
                erledigen, fragen, füttern, gießen, kündigen, lesen, machen, mähen, planen, prüfen, putzen, rausbringen, reparieren,
                saugen, schicken, schreiben, überweisen, vereinbaren, verlängern, waschen, wechseln, zurückbringen]
    no_name: [eine, die, der, meine, meiner, unsere, unserer, diese, neue, aktuelle, ganze, letzte, heutige, folgende]
    of_titles: [Lese, Bücher, Buch, Film, Lieder]
    separators: [und, sowie, plus]
    leading: [etwas, noch, auch, mal, bitte, mehr, der, die, das, den, ein, eine, einen]
    amounts: [ein paar, ein Dutzend, ein Kilo, ein Pfund, ein Glas, einen Liter, eine Packung, eine Flasche, eine Dose, eine Tüte, einen Kasten]
    request: [wenn, falls, nicht, kein, keine, keinen, nie, aber, außer, statt, weil, Liste, setz, setze, füge, streich, streiche,
              lösche, nimm, von, ich, wir, du, mir, mein, meine, ist, sind, steht, was, wie, warum, wer, ob]
    vague: [es, das, dies, diesen, dieses, sie, ihn, etwas, irgendwas, alles, nichts]
    patterns:
      list_word: "^liste (für )?| liste$"
      list_ending: "s?-?(liste|zettel)$|s$"
      initials: '\w und \w'
