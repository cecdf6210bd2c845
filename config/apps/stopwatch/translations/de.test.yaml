it runs, stops and is put back:
  - {user: Stoppuhr starten, say: Die Stoppuhr läuft.}
  - {wait: 61}
  - {user: halt die Stoppuhr an, say: "Stoppuhr angehalten: eine Minute und eine Sekunde."}
  - {user: setz die Stoppuhr zurück}
  - {user: mach das rückgängig}
  - {user: was zeigt die Stoppuhr, say: Die angehaltene Stoppuhr zeigt eine Minute und eine Sekunde.}
