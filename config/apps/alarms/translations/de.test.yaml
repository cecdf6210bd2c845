half past is counted to the next hour, and an alarm is corrected, rings and snoozes:
  - {now: "2027-01-04T18:00"}
  - {user: stell den Wecker auf halb acht, say: Der Wecker klingelt morgen um 7 Uhr 30.}
  - {user: "nein, um Viertel vor acht", say: Der Wecker klingelt morgen um 7 Uhr 45.}
  - {wait: 49500, say: Dein Wecker. Es ist 7 Uhr 45.}
  - {user: noch fünf Minuten, say: Ich melde mich in 5 Minuten wieder.}

a repeating alarm is skipped, and deleted only after a yes:
  - {now: "2027-01-04T18:00"}
  - {user: weck mich täglich um sieben außer sonntags, say: Der Wecker klingelt jeden Tag außer Sonntag um 7 Uhr.}
  - {user: weck mich morgen nicht, say: Ausgelassen. Das nächste Mal klingelt es übermorgen um 7 Uhr.}
  - {user: lösch den Wecker, question: confirm}
  - {user: nein, outcome: cancelled}
  - {user: lösch den Wecker nicht, outcome: not_understood}
  - {user: vergiss den Wecker nicht, outcome: not_understood}
  - {user: lösch keinen Wecker, outcome: not_understood}
  - {user: stell keinen Wecker, outcome: not_understood}
  - {user: welche Wecker habe ich, say: "Jeden Tag außer Sonntag um 7 Uhr, aber nicht morgen."}

in an answer, morgen is the day:
  - {now: "2027-01-04T03:30"}
  - {user: stell einen Wecker, say: "Für wie viel Uhr?"}
  - {user: morgen früh um sieben, say: Der Wecker klingelt morgen um 7 Uhr.}

a reminder keeps its grammar:
  - {now: "2027-01-04T18:00"}
  - {user: erinnere mich an den Zahnarzt, say: "Wann soll ich dich an den Zahnarzt erinnern?"}
  - {user: am Freitag um drei, say: Ich erinnere dich am Freitag um 15 Uhr an den Zahnarzt.}
  - {user: mach das rückgängig}
  - {user: erinnere mich daran Oma heute Abend um acht anzurufen, say: "Ich erinnere dich heute um 20 Uhr daran, Oma anzurufen."}
  - {user: welche Erinnerungen habe ich, say: "Heute um 20 Uhr: Oma anzurufen."}
  - {wait: 7200, say: "Denk daran, Oma anzurufen."}
