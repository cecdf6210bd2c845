it is whatever was turned on last:
  - {user: play something, tools: &playing {music.play: {state: playing, title: Blue Moon, by: title}}}
  - {user: turn on the desk lamp}
  - {user: turn it off, app: home, services: [{service: light.turn_off, entity_id: light.office}]}
  - {user: play something, tools: *playing}
  - {user: turn it off, app: music, services: []}

a ringing timer comes before a device:
  - {user: set a timer for ten seconds}
  - {user: open the blinds}
  - {wait: 10}
  - {user: stop, app: timers, services: []}
  - {user: set a timer for ten seconds}
  - {user: turn on the kettle}
  - {wait: 10}
  - {user: turn it off, app: timers, services: []}

a scene or a sensor does not take it from the music:
  - {user: play something, tools: *playing}
  - {user: activate mood lighting}
  - {user: what is the office temperature}
  - {user: turn it off, app: music}

the speaker keeps its own volume and music:
  - {user: pause the TV, app: home}
  - {user: turn it up, app: home}
  - {user: set the volume to 5, app: volume}
  - {user: turn it up, app: volume}
  - {user: pause, app: music}
  - {user: turn off the music, app: music}
  - {user: turn off the alarm, app: alarms}

one breath may serve two apps:
  - user: turn on the kettle and set a timer for three minutes
    mentions: [Kettle, 3 minutes]
    services: [{entity_id: switch.kettle}]

what is denied is not done:
  - {user: do not turn on the kettle, services: []}
  - {user: don't unlock the front door, outcome: not_understood}
