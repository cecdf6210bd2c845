area: Living Room
areas:
  Living Room: {floor: Downstairs}
  Kitchen: {aliases: [galley], floor: Downstairs}
  Bedroom: {floor: Upstairs}
  Garage: {}
entities:
  assist_satellite.kitchen: {name: Voice One, area: Kitchen}
  assist_satellite.bedroom: {name: Bedside Speaker, area: Bedroom}
  assist_satellite.shed: {name: Shed, state: unavailable}
