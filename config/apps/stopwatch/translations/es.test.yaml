it runs, stops and is put back:
  - {user: inicia el cronómetro, say: Cronómetro en marcha.}
  - {wait: 61}
  - {user: páralo, say: Cronómetro parado en un minuto y un segundo.}
  - {user: pon el cronómetro a cero}
  - {user: deshazlo}
  - {user: cuánto marca el cronómetro, say: El cronómetro está parado en un minuto y un segundo.}
