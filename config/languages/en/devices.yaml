# Words in a device's name that tell what it is, where Home Assistant gives it no device class.

plural_ending: s

# A device with its room. The first is how a question tells namesakes apart.
placed: ["{name} in the {area}", "{name} in {area}", "{area} {name}"]

# Acting on such a device may let somebody in.
doors: [door, garage, gate, entrance, barrier, lock, unlock, deadbolt, opener, buzzer]
# With one of these, a door's name only says where the device is: "garage light".
beside_a_door: [light, lamp, lighting, fan, heater, camera, chime, plug, socket, outlet, freezer, fridge, charger]
# Unless the name also has one of these: "open the gate and light the drive".
opening: [open, unlock]

# Home Assistant's device classes, and the words for each.
classes:
  awning: [awning]
  blind: [blind]
  curtain: [curtain]
  damper: [damper]
  door: [door]
  garage: [garage]
  gate: [gate]
  shade: [shade]
  shutter: [shutter]
  tv: [tv, television]
  window: [window]
