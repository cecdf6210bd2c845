the volume is set, raised and muted:
  - {user: mets le volume à quatre, say: "Volume à 40 pour cent."}
  - {user: monte un peu le son, say: "Volume à 50 pour cent."}
  - {user: coupe le son, say: "Son coupé."}
