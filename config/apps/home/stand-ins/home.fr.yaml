# The home that the French conversation tests speak to.
area: Salon
areas:
  Salon: {floor: Rez-de-chaussée}
  Cuisine: {floor: Rez-de-chaussée}
  Entrée: {floor: Rez-de-chaussée}
  Chambre: {floor: Étage}
  Salle de bain: {floor: Étage}
  Bureau: {floor: Étage}
entities:
  light.lampadaire: {name: Lampadaire, area: Salon, state: "on", attributes: {brightness: 153}}
  light.salon: {name: Plafonnier, area: Salon}
  light.cuisine: {name: Plafonnier, area: Cuisine}
  light.bureau: {name: Lampe d'architecte, area: Bureau, state: "on"}
  light.chambre: {name: Veilleuse, area: Chambre}
  light.entree: {name: Applique, area: Entrée}
  light.bain: {name: Spots, area: Salle de bain}
  switch.cafe: {name: Cafetière, area: Cuisine, device_class: outlet}
  switch.pompe: {name: Pompe du bassin, fails: true}
  switch.portail: {name: Portail}
  fan.chambre: {name: Ventilateur colonne, area: Chambre}
  cover.salon: {name: Volet gauche, area: Salon, device_class: shutter, state: open, attributes: {current_position: 40}}
  cover.chambre: {name: Store occultant, area: Chambre, device_class: blind, state: closed}
  cover.garage: {name: Porte du garage, device_class: garage, state: closed}
  lock.entree: {name: Porte d'entrée, area: Entrée, state: locked}
  lock.jardin: {name: Porte du jardin, area: Cuisine, state: unlocked}
  binary_sensor.lucarne: {name: Lucarne, area: Bureau, device_class: window, state: "on"}
  climate.salon:
    name: Radiateur
    area: Salon
    state: heat
    attributes: {temperature: 20, current_temperature: 19.5, min_temp: 7, max_temp: 30, hvac_modes: ["off", heat, heat_cool]}
  sensor.bureau: {name: Thermomètre, area: Bureau, device_class: temperature, state: "21.54", attributes: {unit_of_measurement: °C}}
  media_player.tele: {name: Télé, area: Salon, device_class: tv, state: playing, attributes: {media_title: Le journal}}
  vacuum.robot: {name: Aspirateur, state: docked}
  scene.cinema: {name: Soirée cinéma, state: unknown}
  person.anne: {name: Anne, state: not_home}
  weather.maison:
    name: Météo maison
    state: partlycloudy
    attributes: {temperature: 11.6}
    response:
      forecast:
        - {datetime: "2027-01-03T12:00:00", condition: rainy, temperature: 9, templow: -1}
