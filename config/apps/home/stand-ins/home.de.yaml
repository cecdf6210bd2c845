# The home that the German conversation tests speak to.
area: Wohnzimmer
areas:
  Wohnzimmer: {floor: Erdgeschoss}
  Küche: {floor: Erdgeschoss}
  Flur: {floor: Erdgeschoss}
  Schlafzimmer: {floor: Obergeschoss}
  Bad: {aliases: [Badezimmer], floor: Obergeschoss}
  Büro: {floor: Obergeschoss}
entities:
  light.sofa: {name: Stehlampe, area: Wohnzimmer, state: "on", attributes: {brightness: 153}}
  light.decke: {name: Deckenlampe, area: Wohnzimmer}
  light.kueche: {name: Deckenlampe, area: Küche}
  light.buero: {name: Schreibtischlampe, area: Büro, state: "on"}
  light.schlaf: {name: Nachtlicht, area: Schlafzimmer}
  light.flur: {name: Nachtlicht, area: Flur}
  light.bad: {name: Spiegelleuchte, area: Bad}
  switch.kaffee: {name: Kaffeemaschine, area: Küche, device_class: outlet}
  switch.pumpe: {name: Teichpumpe, fails: true}
  switch.tor: {name: Gartentor}
  fan.schlaf: {name: Turmventilator, area: Schlafzimmer}
  cover.wohn: {name: Rollladen links, area: Wohnzimmer, device_class: shutter, state: open, attributes: {current_position: 40}}
  cover.schlaf: {name: Verdunklung, area: Schlafzimmer, device_class: blind, state: closed}
  cover.garage: {name: Garagentor, device_class: garage, state: closed}
  lock.front: {name: Haustür, area: Flur, state: locked}
  lock.back: {name: Hintertür, area: Küche, state: unlocked}
  binary_sensor.window: {name: Dachfenster, area: Büro, device_class: window, state: "on"}
  climate.wohn:
    name: Heizkörper
    area: Wohnzimmer
    state: heat
    attributes: {temperature: 20, current_temperature: 19.5, min_temp: 7, max_temp: 30, hvac_modes: ["off", heat, heat_cool]}
  sensor.buero: {name: Thermometer, area: Büro, device_class: temperature, state: "21.54", attributes: {unit_of_measurement: °C}}
  media_player.tv: {name: Fernseher, area: Wohnzimmer, device_class: tv, state: playing, attributes: {media_title: Tagesschau}}
  scene.kino: {name: Kinoabend, state: unknown}
  person.anna: {name: Anna, state: not_home}
  weather.home:
    name: Wetter Zuhause
    state: partlycloudy
    attributes: {temperature: 11.6}
    response:
      forecast:
        - {datetime: "2027-01-03T12:00:00", condition: rainy, temperature: 9, templow: -1}
