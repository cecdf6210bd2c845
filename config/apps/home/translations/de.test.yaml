# The devices are those of stand-ins/home.de.yaml.
the verb stands first, last or nowhere, and a request is followed up and corrected:
  - {user: Licht an, say: Deckenlampe und Stehlampe eingeschaltet.}
  - {user: kannst du bitte die Stehlampe ausmachen, services: [{service: light.turn_off, entity_id: light.sofa}]}
  - {user: mach in der Küche das Licht an, services: [{service: light.turn_on, entity_id: light.kueche}]}
  - {user: und im Bad, services: [{service: light.turn_on, entity_id: light.bad}]}
  - {user: mach das rückgängig, services: [{service: light.turn_off, entity_id: light.bad}]}
  - {user: Heizung auf 21 Grad, say: Heizkörper auf 21 Grad gestellt.}
  - {user: "nein, 22", say: Heizkörper auf 22 Grad gestellt.}
  - {user: Heizung um zwei runter, services: [{temperature: 18}]}
  - {user: Rollladen anhalten, services: [{service: cover.stop_cover}]}
  - {user: Fernseher anhalten, services: [{service: media_player.media_pause}]}
  - {user: aktiviere Kinoabend, services: [{service: scene.turn_on}]}
  - {user: Bürolicht dunkler, say: Schreibtischlampe dunkler gestellt.}

a negation or an exception is never dropped:
  - {user: lass das Licht an, services: []}
  - {user: mach das Licht nicht aus, services: []}
  - {user: Licht in der Küche an}
  - {user: im Bad lieber nicht, services: []}
  - {user: schließ die Haustür nicht ab, services: []}
  - {user: mach das Licht außer der Stehlampe aus, services: [{entity_id: light.decke}]}

the particle decides between locking and unlocking, and only unlocking asks:
  - {user: schließ die Haustür auf, say: "Die Haustür aufschließen?", services: []}
  - {user: nein, outcome: cancelled, services: []}
  - {user: schließ die Hintertür ab, services: [{service: lock.lock}]}
  - {user: Garagentor auf, question: confirm, services: []}
  - {user: ja, say: Das Garagentor wird geöffnet.}
  - {user: mach das Gartentor an, question: confirm, services: []}

answers and failures:
  - {now: "2027-01-02T08:00"}
  - {user: sind alle Fenster zu, say: "Nein, das Dachfenster ist offen."}
  - {user: wie warm ist es im Büro, say: "Das Thermometer liegt bei 21,5 Grad."}
  - {user: regnet es morgen, say: Ja. Morgen wird es regnerisch bei minus 1 bis 9 Grad.}
  - {user: Teichpumpe an, outcome: failed, say: "Tut mir leid, die Teichpumpe meldet einen Fehler."}
  - {user: mach den Ventilator in der Küche an, say: Ich kenne in der Küche leider keinen Ventilator.}

a command for later:
  - {now: "2027-01-02T18:00"}
  - {user: mach in einer Stunde die Stehlampe aus, say: Ich werde in einer Stunde die Stehlampe ausschalten., services: []}
  - {user: welche Befehle sind geplant, say: Um 19 Uhr werde ich die Stehlampe ausschalten.}
  - {wait: 3600, services: [{service: light.turn_off, entity_id: light.sofa}]}
