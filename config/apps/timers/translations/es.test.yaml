a timer is set, corrected and rings:
  - {user: ponme un temporizador de cinco minutos, say: "Temporizador en marcha: 5 minutos."}
  - {user: "no, de diez", say: "Temporizador en marcha: 10 minutos."}
  - {user: no canceles el temporizador, outcome: not_understood}
  - {wait: 600, say: "Se acabó el tiempo: 10 minutos."}
  - {user: apágalo, plan: silence}

named timers are told apart:
  - {user: pon un temporizador de diez minutos para la pasta, beliefs: {label: pasta, duration: 600}}
  - {user: y otro de cinco para los huevos, say: "Temporizador de huevos en marcha: 5 minutos."}
  - {user: cancela el temporizador, say: "¿Qué temporizador: pasta o huevos?"}
  - {user: el de la pasta, say: "Temporizador cancelado: pasta."}
  - {user: deshazlo}
  - {user: cuánto le queda a la pasta, say: Al temporizador de pasta le quedan 10 minutos.}
