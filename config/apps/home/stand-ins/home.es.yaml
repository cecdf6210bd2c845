# The home that the Spanish conversation tests speak to.
area: Salón
areas:
  Salón: {aliases: [sala], floor: Planta baja}
  Cocina: {floor: Planta baja}
  Entrada: {floor: Planta baja}
  Cuarto: {aliases: [dormitorio], floor: Arriba}
  Baño: {floor: Arriba}
  Despacho: {floor: Arriba}
entities:
  light.pie: {name: Lámpara de pie, area: Salón, state: "on", attributes: {brightness: 153}}
  light.techo: {name: Plafón, area: Salón}
  light.cocina: {name: Focos, area: Cocina}
  light.despacho: {name: Flexo, area: Despacho, state: "on"}
  light.cuarto: {name: Lamparita, area: Cuarto}
  light.bano: {name: Espejo, area: Baño}
  switch.cafetera: {name: Cafetera, area: Cocina, device_class: outlet}
  switch.bomba: {name: Bomba del estanque, fails: true}
  switch.porton: {name: Portón del jardín}
  fan.cuarto: {name: Ventilador de torre, area: Cuarto}
  cover.salon: {name: Ventanal, area: Salón, device_class: shutter, state: open, attributes: {current_position: 40}}
  cover.cuarto: {name: Veneciana, area: Cuarto, device_class: blind, state: closed}
  cover.garaje: {name: Puerta del garaje, device_class: garage, state: closed}
  lock.principal: {name: Puerta principal, area: Entrada, state: locked}
  lock.trasera: {name: Puerta trasera, area: Cocina, state: unlocked}
  binary_sensor.ventana: {name: Claraboya, area: Despacho, device_class: window, state: "on"}
  climate.salon:
    name: Radiador
    area: Salón
    state: heat
    attributes: {temperature: 20, current_temperature: 19.5, min_temp: 7, max_temp: 30, hvac_modes: ["off", heat, heat_cool]}
  sensor.despacho: {name: Termómetro, area: Despacho, device_class: temperature, state: "21.54", attributes: {unit_of_measurement: °C}}
  media_player.tele: {name: Tele, area: Salón, device_class: tv, state: playing, attributes: {media_title: Noticias}}
  scene.cine: {name: Noche de cine, state: unknown}
  person.ana: {name: Ana, state: not_home}
  weather.casa:
    name: Tiempo en casa
    state: partlycloudy
    attributes: {temperature: 11.6}
    response:
      forecast:
        - {datetime: "2027-01-05T12:00:00", condition: rainy, temperature: 9, templow: -1}
