a timer is set, corrected and rings:
  - {user: Erstelle einen Timer für 5 Minuten, say: "Timer gestellt: 5 Minuten."}
  - {user: "nein, zehn", say: "Timer gestellt: 10 Minuten."}
  - {user: stell den Timer doch nicht, outcome: not_understood}
  - {user: lösch den Timer nicht, outcome: not_understood}
  - {wait: 600, say: Der Timer für 10 Minuten ist abgelaufen.}
  - {user: Timer aus, plan: silence}

named timers are told apart:
  - {user: Stell einen Eiertimer auf 5 Minuten, beliefs: {label: Eier, duration: 300}}
  - {user: Stell einen Timer für 10 Minuten für Pizza, say: "Timer für Pizza gestellt: 10 Minuten."}
  - {user: Timer abbrechen, say: "Welcher Timer: Eier oder Pizza?"}
  - {user: den für die Pizza, say: "Timer gelöscht: Pizza."}
  - {user: mach das rückgängig}
  - {user: wie lange braucht die Pizza noch, say: Der Timer für Pizza hat noch 10 Minuten.}
