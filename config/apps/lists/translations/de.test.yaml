things are added, corrected, removed and put back:
  - {user: setz Milch und ein paar Eier auf die Einkaufsliste, say: Ich habe Milch und ein paar Eier auf die Einkaufsliste gesetzt.}
  - {user: und Butter, mentions: [Butter]}
  - {user: "nein, Margarine", mentions: [Margarine]}
  - {user: streich die Milch von der Liste, say: Ich habe Milch von der Einkaufsliste gestrichen.}
  - {user: rückgängig}
  - {user: was steht auf dem Einkaufszettel, say: "Auf der Einkaufsliste stehen 3 Einträge: Milch, ein paar Eier und Margarine."}
  - {user: setz keine Butter auf die Liste, outcome: asked}

the case after "auf" tells adding from removing:
  - {user: Milch auf die Liste nehmen, say: Ich habe Milch auf die Einkaufsliste gesetzt.}
  - {user: Milch auf der Liste abhaken, say: Ich habe Milch von der Einkaufsliste gestrichen.}

a task ends in its verb, and clearing asks:
  - {user: schreib Auto waschen auf, say: Ich habe Auto waschen auf die To-do-Liste gesetzt.}
  - {user: leere die Liste, say: "Die To-do-Liste leeren? Sie hat einen Eintrag."}
  - {user: nein, outcome: cancelled}
  - {user: was muss ich noch erledigen, mentions: [Auto waschen]}

a list's name may be a compound:
  - {user: setz Socken auf die Urlaubsliste, say: Ich habe die Urlaubsliste angelegt. Ich habe Socken auf die Urlaubsliste gesetzt.}
  - {user: lies die Liste Urlaub vor, say: Auf der Urlaubsliste steht nur Socken.}
  - {user: lösch die Urlaubsliste, question: confirm}
  - {user: ja, say: Ich habe die Urlaubsliste gelöscht.}

the words before a list's name are no part of the item:
  - {user: füge Socken auf die Liste Urlaub hinzu, beliefs: {item: Socken}}
