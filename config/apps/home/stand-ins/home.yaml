# The home that this app's conversation tests speak to.
area: Living Room
areas:
  Living Room: {aliases: [lounge], floor: Downstairs}
  Kitchen: {floor: Downstairs}
  Bedroom: {floor: Upstairs}
  Office: {floor: Upstairs}
entities:
  light.sofa: {name: Sofa Lamp, aliases: [reading light], area: Living Room, state: "on", attributes: {brightness: 153}}
  light.living_ceiling: {name: Ceiling Light, area: Living Room}
  light.kitchen_ceiling: {name: Ceiling Light, area: Kitchen}
  light.counter: {name: Kitchen Counter, area: Kitchen, attributes: {supported_color_modes: [onoff]}}
  light.office: {name: Desk Lamp, area: Office, state: "on"}
  light.bedroom: {name: Night Light, area: Bedroom}
  light.hall: {name: Night Light, area: Hall}
  light.stairs: {name: Stair Lights, area: Hall, state: unavailable}
  light.garage: {name: Garage Light, area: Garage}
  switch.kettle: {name: Kettle, area: Kitchen}
  switch.pump: {name: Pond Pump, fails: true}
  switch.gate: {name: Side Gate}
  fan.bedroom: {name: Tower Fan, area: Bedroom}
  fan.office: {name: Desk Fan, area: Office}
  cover.living: {name: Bay Blinds, area: Living Room, device_class: blind, state: open, attributes: {current_position: 40}}
  cover.bedroom: {name: Bedroom Curtains, area: Bedroom, state: closed}
  cover.garage: {name: Roller, area: Garage, device_class: garage, state: closed}
  cover.patio: {name: Patio Door, area: Kitchen, state: closed}
  cover.all: {name: Whole Front, state: closed, attributes: {entity_id: [cover.living, cover.garage]}}
  lock.front: {name: Front Door, area: Hall, state: locked}
  lock.back: {name: Back Door, area: Kitchen, state: unlocked, attributes: {supported_features: 0}}
  lock.shed: {name: Shed, state: jammed}
  binary_sensor.front: {name: Front Door, area: Hall, device_class: door}
  binary_sensor.window: {name: Office Window, area: Office, device_class: window, state: "on"}
  climate.ecobee:
    name: EcoBee
    area: Living Room
    state: heat
    attributes: {temperature: 20, current_temperature: 19.5, min_temp: 7, max_temp: 30, hvac_modes: ["off", heat, heat_cool]}
  climate.bedroom:
    name: Heat Pump
    area: Bedroom
    state: heat_cool
    attributes: {target_temp_low: 18, target_temp_high: 22, current_temperature: 17}
  sensor.office: {name: Office Temperature, area: Office, device_class: temperature, state: "21.54", attributes: {unit_of_measurement: °C}}
  sensor.humidity: {name: Hygrometer, area: Kitchen, device_class: humidity, state: "54", attributes: {unit_of_measurement: "%"}}
  media_player.tv: {name: Big Screen, area: Living Room, device_class: tv, state: playing, attributes: {media_title: The News}}
  media_player.kitchen: {name: Radio, area: Kitchen, state: idle}
  vacuum.rover: {name: Rover, area: Hall, state: docked}
  lawn_mower.clippy: {name: Clippy, state: docked}
  valve.garden: {name: Sprinkler, state: closed}
  button.bell: {name: Dinner Gong, state: unknown}
  scene.mood: {name: Mood Lighting, state: unknown}
  scene.welcome: {name: Welcome, state: unknown, attributes: {entity_id: [light.hall, lock.hidden]}}
  script.party: {name: Party Time}
  person.ann: {name: Ann, state: not_home}
  weather.home:
    name: Forecast Home
    state: partlycloudy
    attributes: {temperature: 11.6}
    response:
      forecast:
        - {datetime: "2027-01-03T12:00:00", condition: rainy, temperature: 9, templow: -1}
