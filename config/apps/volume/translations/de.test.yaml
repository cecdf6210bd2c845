the volume is set, raised and muted:
  - {user: stell die Lautstärke auf vier, say: "Lautstärke 40 Prozent."}
  - {user: mach die Musik etwas lauter, say: "Lautstärke 50 Prozent."}
  - {user: Lautstärke ändern, say: "Auf welche Stufe, bis zehn?"}
  - {user: Maximum, say: "Lautstärke 100 Prozent."}
  - {user: Ton aus, say: "Ton aus."}
