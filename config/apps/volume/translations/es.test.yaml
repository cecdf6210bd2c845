the volume is set, raised and muted:
  - {user: pon el volumen a cuatro, say: "Volumen al 40 por ciento."}
  - {user: súbelo un poco, say: "Volumen al 50 por ciento."}
  - {user: silencia el altavoz, say: "Silenciado."}
