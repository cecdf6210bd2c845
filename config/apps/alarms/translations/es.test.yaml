an alarm is corrected, rings and snoozes:
  - {now: "2027-01-04T18:00"}
  - {user: pon el despertador a las siete y media, say: La alarma sonará mañana a las 7 y media de la mañana.}
  - {user: "no, a las ocho menos cuarto", say: La alarma sonará mañana a las 7 y 45 de la mañana.}
  - {wait: 49500, say: Tu alarma. Son las 7 y 45 de la mañana.}
  - {user: cinco minutos más, say: Vuelvo a avisarte en 5 minutos.}

a repeating alarm is skipped, and deleted only after a yes:
  - {now: "2027-01-04T18:00"}
  - {user: despiértame todos los días a las siete menos el domingo, mentions: [todos los días menos los domingos a las 7 de la mañana]}
  - {user: mañana no me despiertes, say: Esta vez no sonará. Volverá a sonar pasado mañana a las 7 de la mañana.}
  - {user: borra la alarma, question: confirm}
  - {user: "no", outcome: cancelled}
  - {user: no borres la alarma, outcome: not_understood}
  - {user: borra todas las alarmas menos la de las siete, outcome: not_understood}
  - {user: qué alarmas tengo, mentions: [pero no mañana]}

mañana is a day and a part of one, and one o'clock is singular:
  - {now: "2027-01-04T18:00"}
  - {user: recuérdame llamar a mamá mañana por la mañana, say: "¿A qué hora?"}
  - {user: a las nueve, say: "Te lo recordaré mañana a las 9 de la mañana: llamar a mamá."}
  - {user: deshazlo}
  - {user: recuérdeme que tengo que ir al banco el viernes a la una, say: "Te lo recordaré el viernes a la una de la tarde: ir al banco."}
  - {user: qué recordatorios tengo, say: "El viernes a la una de la tarde: ir al banco."}
