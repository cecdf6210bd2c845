# The devices are those of stand-ins/home.yaml, where the speaker stands in the living room.
by name, alias, room and floor:
  - {user: turn on the desk lamp, say: Turned on the Desk Lamp., services: [{service: light.turn_on, entity_id: light.office}]}
  - {user: switch the reading light off, services: [{service: light.turn_off, entity_id: light.sofa}]}
  - {user: turn off all of the lights in the office, services: [{entity_id: light.office}]}
  - {user: turn the lights on in the bedroom, services: [{service: light.turn_on, entity_id: light.bedroom}]}
  - {user: turn on the counter in the kitchen, services: [{entity_id: light.counter}]}
  - {user: turn off the lights upstairs, services: [{entity_id: light.office}, {entity_id: light.bedroom}]}
  - {user: turn on the desk lamp in the kitchen, outcome: failed, services: []}

this room is the default:
  - {user: turn on the lights, services: [{entity_id: light.living_ceiling}, {entity_id: light.sofa}]}
  - {user: turn off the ceiling light, services: [{entity_id: light.living_ceiling}]}
  - {user: turn off the kitchen ceiling light, services: [{entity_id: light.kitchen_ceiling}]}
  - user: turn off everything
    services: [{entity_id: light.living_ceiling}, {entity_id: light.sofa}, {entity_id: media_player.tv}]

several at once:
  - user: turn on the kettle and the office lights and the tower fan
    say: Turned on the Kettle, the Desk Lamp and the Tower Fan.
  - {user: turn off the office and bedroom lights, services: [{entity_id: light.office}, {entity_id: light.bedroom}]}
  - user: close the blinds and turn on the kettle
    services: [{service: cover.close_cover}, {service: switch.turn_on}]
  - user: turn off the kettle and lock the front door
    services: [{service: switch.turn_off}, {service: lock.lock}]

two devices with one name get a question:
  - user: turn on the night light
    question: homonym
    say: Do you mean Night Light in the Bedroom or Night Light in the Hall?
    services: []
  - {user: the one in the hall, services: [{entity_id: light.hall}]}
  - {user: turn off the night light in the bedroom, services: [{entity_id: light.bedroom}]}

a kind that is not in this room gets a question:
  - {user: turn on the fan, say: "Which one: Tower Fan or Desk Fan?", services: []}
  - {user: in the office, services: [{service: fan.turn_on, entity_id: fan.office}]}
  - {user: turn off the fan}
  - {user: the first one, services: [{service: fan.turn_off, entity_id: fan.bedroom}]}
  - {user: turn off the fans}
  - {user: both of them, services: [{entity_id: fan.bedroom}, {entity_id: fan.office}]}

a comparison is neither a target nor an exception:
  - {user: make it brighter than the desk lamp, outcome: not_understood, services: []}

asking whether it was done does not do it:
  - {user: did I lock the back door, say: "No, the Back Door is unlocked.", services: []}
  - {user: did we turn off the kettle, say: "Yes, the Kettle is off.", services: []}

it is the last device spoken of:
  - {user: turn it off, outcome: not_understood}
  - {user: turn on the desk lamp}
  - {user: make it red, services: [{entity_id: light.office, color_name: red}]}
  - {user: is the kettle on, say: "No, the Kettle is off."}
  - {user: turn it on, services: [{service: switch.turn_on, entity_id: switch.kettle}]}
  - {user: which lights are on}
  - {user: turn them off, services: [{entity_id: light.office}, {entity_id: light.sofa}]}
  - {user: turn on the office blinds, outcome: failed}
  - {user: turn it off, outcome: failed, services: []}

lights:
  - {user: set the desk lamp to 40 percent, services: [{brightness_pct: 40}]}
  - {user: set the desk lamp to 0, services: [{brightness_pct: 0}]}
  - {user: set the desk lamp to warm white, services: [{color_temp_kelvin: 2700}]}
  - {user: brighten the desk lamp, services: [{brightness_step_pct: 20}]}
  - {user: dim the lights, services: [{entity_id: light.sofa, brightness_pct: 40}]}
  - {user: make the kitchen lights blue, services: [{entity_id: light.kitchen_ceiling, color_name: blue}]}

fans and covers:
  - {user: set the tower fan to half, services: [{service: fan.set_percentage, percentage: 50}]}
  - {user: faster, services: [{service: fan.increase_speed}]}
  - {user: open the bedroom curtains, say: Opening the Bedroom Curtains.}
  - {user: stop, services: [{service: cover.stop_cover, entity_id: cover.bedroom}]}
  - {user: set the blinds to 0, services: [{service: cover.set_cover_position, position: 0}]}

climate:
  - {user: set the temperature to 21, services: [{entity_id: climate.ecobee, temperature: 21}]}
  - {user: set the thermostat to 22, services: [{temperature: 22}]}
  - {user: make it warmer, say: Set the EcoBee to 21 degrees.}
  - {user: set the bedroom to 19 degrees, services: [{target_temp_low: 17, target_temp_high: 21}]}
  - {user: set the thermostat to auto, services: [{hvac_mode: heat_cool}]}
  - {user: set the thermostat to 90 degrees, outcome: failed, services: []}

scenes, scripts and players:
  - {user: activate mood lighting, services: [{service: scene.turn_on}], contexts: []}
  - {user: run party time, say: Started Party Time.}
  - {user: pause the TV, services: [{service: media_player.media_pause, entity_id: media_player.tv}]}
  - {user: set the radio volume to 30 percent, services: [{volume_level: 0.3}]}
  - {user: mute the radio, services: [{is_volume_muted: true}]}
  - {user: unmute the radio, services: [{is_volume_muted: false}]}

unlocking asks first:
  - {user: unlock the front door, question: confirm, say: "Unlock the Front Door?", services: []}
  - {user: "no", outcome: cancelled, services: []}
  - {user: unlock it, question: confirm, services: []}
  - {user: "yes", services: [{service: lock.unlock, entity_id: lock.front}]}
  - {user: unlock it again, question: confirm, services: []}

a yes is for the door that was asked about:
  - {user: open the garage, say: "Open the Roller?"}
  - {user: turn on the kettle, question: confirm, services: [{entity_id: switch.kettle}]}
  - {user: "yes", services: [{service: cover.open_cover, entity_id: cover.garage}]}
  - {user: unlock the door, question: belief}
  - {user: the back door, question: confirm, services: []}
  - {user: "yes", services: [{service: lock.unlock, entity_id: lock.back}]}

every other way of opening a door asks too:
  - {user: turn off the front door, <<: &asks {question: confirm, services: []}}
  - &no {user: "no", services: []}
  - {user: turn on the roller, <<: *asks}
  - *no
  - {user: toggle the roller, <<: *asks}
  - *no
  - {user: raise the garage door, <<: *asks}
  - *no
  - {user: set the garage door to 10 percent, <<: *asks}
  - *no
  - {user: open the covers in the kitchen, <<: *asks}
  - *no
  - {user: open the blinds and the patio door, <<: *asks}
  - *no
  - {user: open the whole front, <<: *asks}
  - *no
  - {user: turn on the side gate, <<: *asks}
  - *no
  - {user: activate welcome, <<: *asks}
  - *no
  - {user: is the garage closed}
  - {user: open it, <<: *asks}

securing does not ask:
  - {user: lock the front door, services: [{service: lock.lock}]}
  - {user: close the garage door, services: [{service: cover.close_cover}]}
  - {user: turn on the garage, services: [{entity_id: light.garage}]}
  - {user: lock the doors, services: [{entity_id: lock.back}, {entity_id: lock.front}, {entity_id: lock.shed}]}

failures are spoken:
  - {user: turn on the stair lights, outcome: failed, say: "Sorry, the Stair Lights are unavailable.", services: []}
  - {user: turn on the kettle and the pond pump, outcome: failed, say: "Turned on the Kettle, but the Pond Pump reported an error."}
  - {user: turn off all the lights, outcome: failed, say: "Turned off 8 lights, but the Stair Lights are unavailable."}
  - {user: dim the kitchen counter, outcome: failed, services: []}
  - {user: lock the shed, outcome: failed, mentions: [jammed]}

questions:
  - {user: is the front door locked, say: "Yes, the Front Door is locked."}
  - {user: is the front door open, say: "No, the Front Door is closed."}
  - {user: are the doors locked, say: "No, the Back Door is unlocked and the Shed is jammed."}
  - {user: are the stair lights on, say: "I cannot tell: the Stair Lights are unavailable."}
  - {user: are any windows open, say: The Office Window is open.}
  - {user: what is the temperature, say: The EcoBee reads 19.5 degrees.}
  - {user: how warm is it in the office, say: The Office Temperature is 21.5 degrees.}
  - {user: what is the humidity, say: The Hygrometer is 54 percent.}
  - {user: what is the thermostat set to, say: The EcoBee is set to heat at 20 degrees.}
  - {user: what is playing on the TV, mentions: [The News]}
  - {user: where is Ann, say: Ann is away.}

the weather:
  - {now: "2027-01-02T08:00"}
  - {user: what is the weather, say: It is partly cloudy and 12 degrees.}
  - {user: will it rain tomorrow, say: "Yes. Tomorrow it will be rainy, minus 1 to 9 degrees."}
  - {user: what is the forecast for Friday, outcome: failed}
  - {user: what is tomorrow's weather, mentions: [Tomorrow it will be rainy]}

exceptions:
  - {user: turn off the lights except the sofa lamp, services: [{entity_id: light.living_ceiling}]}
  - {user: turn on all the fans but the one in the office, services: [{entity_id: fan.bedroom}]}
  - {user: turn on the lights, services: [{entity_id: light.living_ceiling}, {entity_id: light.sofa}]}

a noun after a name is not another device:
  - {user: turn off kitchen counter lights, services: [{entity_id: light.counter}]}

quantities, units and steps:
  - {user: turn down the volume in the living room, services: [{service: media_player.volume_down}]}
  - {user: set the desk lamp volume to 30, outcome: failed, services: []}
  - {user: set the temperature to 32 degrees Fahrenheit, outcome: failed, services: []}
  - {user: set the temperature to 68 degrees Fahrenheit, services: [{temperature: 20}]}
  - {user: turn the sofa lamp down by 10 percent, services: [{brightness_pct: 50}]}
  - {user: raise the blinds by 10 percent, services: [{position: 50}]}
  - {user: set the living room to 21, say: "The lights or the temperature?", services: []}
  - {user: the temperature, services: [{entity_id: climate.ecobee, temperature: 21}]}

a command for later is listed, survives a restart and is carried out:
  - {now: "2027-01-04T18:00"}
  - {user: turn off the desk lamp in half an hour, say: I will turn off the Desk Lamp in 30 minutes., services: []}
  - {user: turn on the kettle, services: [{entity_id: switch.kettle}]}
  - {user: what is scheduled, say: At 6:30 PM I will turn off the Desk Lamp.}
  - {restart: 60, services: []}
  - {wait: 1740, say: "", services: [{service: light.turn_off, entity_id: light.office}]}

a command for later is cancelled:
  - {user: turn on the kettle in ten minutes}
  - {user: turn on the desk lamp in ten minutes}
  - {user: cancel the kettle timer, say: I will not turn on the Kettle.}
  - {wait: 600, services: [{entity_id: light.office}]}

a command for a while is ended:
  - {user: turn on the kettle for ten minutes, services: [{service: switch.turn_on}]}
  - {user: set the sofa lamp to 10 percent for an hour, services: [{brightness_pct: 10}]}
  - {wait: 600, services: [{service: switch.turn_off}]}
  - {wait: 3000, services: [{brightness_pct: 60}]}
  - {user: make the desk lamp red for an hour, outcome: failed, services: []}

after an outage a late on is reported, and a late off is carried out:
  - {user: turn on the kettle in ten minutes}
  - {user: turn off the desk lamp in ten minutes}
  - {restart: 7200, mentions: [could not turn on the Kettle], services: [{service: light.turn_off}]}

a door is asked about when the command is set:
  - {user: lock the back door for ten minutes, question: confirm, services: []}
  - {user: "no"}
  - {user: unlock the front door in ten minutes, say: "Unlock the Front Door in 10 minutes?"}
  - {user: "yes", services: []}
  - {wait: 600, services: [{service: lock.unlock, entity_id: lock.front}]}
  - {user: turn off the front door in ten minutes}
  - {user: "yes"}
  - {restart: 7200, services: []}

a guess never reverses the request:
  - {user: flick the kettle off, say: "Did you mean: turn off the kettle?"}
  - {user: robot turn off the lamp in the office, say: "Did you mean: turn off the lamp in the office?"}
  - {user: turn off the lights but leave the sofa lamp on, services: [{service: light.turn_off, entity_id: light.living_ceiling}]}

a place that the home lacks is named, and nothing is done:
  - {user: turn off the porch light, plan: unknown_name, mentions: [porch], services: []}
  - {user: again, services: []}
  - {user: what is the weather like in Chicago, plan: weather_elsewhere, mentions: [no weather for Chicago]}
  - {user: turn off the porch light when I leave, outcome: not_understood, app: null, services: []}

a question in other words is answered with no guess:
  - {user: give me the weather details for tomorrow, plan: weather, guessed: false}

another time replaces the days that were asked about:
  - {user: what is the weather this weekend}
  - {user: and tomorrow, plan: weather, beliefs: {days: null}}

a level has many wordings:
  - {user: set the tower fan to half speed, services: [{service: fan.set_percentage, percentage: 50}]}
  - {user: put the desk lamp on full, say: Set the Desk Lamp to 100 percent.}
  - {user: radio to 20, say: Set the Radio to 20 percent.}
  - {user: set the living room thermostat to 25, say: Set the EcoBee to 25 degrees.}
  - {user: close the bay blinds halfway, services: [{service: cover.set_cover_position, position: 50}]}
  - {user: bedroom blinds down, guessed: false, services: [{service: cover.close_cover}]}

a name is not taken with a noun that it cannot have:
  - {user: open the shed blinds, outcome: failed, mentions: [no Shed blind], services: []}
  - {user: turn on the shed light, outcome: failed, services: []}
  - {user: unlock the shed door, say: "Unlock the Shed?"}

a cancelled opening comes back only after a yes:
  - {user: unlock the front door in ten minutes}
  - {user: "yes"}
  - {user: cancel all scheduled commands}
  - {user: undo that, question: confirm}
  - {user: "no"}
  - {wait: 700, services: []}

vacuums, mowers and buttons:
  - {user: start Rover, services: [{service: vacuum.start, entity_id: vacuum.rover}]}
  - {user: undo that, services: [{service: vacuum.return_to_base}]}
  - {user: vacuum in here, services: [{service: vacuum.clean_area, cleaning_area_id: [Living Room]}]}
  - {user: clean the kitchen, say: Sent the Rover to the Kitchen.}
  - {user: start mowing, services: [{service: lawn_mower.start_mowing}]}
  - {user: send the mower home, services: [{service: lawn_mower.dock}]}
  - {user: press the dinner gong, services: [{service: button.press}]}

a media player searches, and a thermostat has a fan:
  - user: play the album Blue in the kitchen
    services:
      - {service: media_player.search_media, search_query: Blue, media_filter_classes: [album]}
      - {service: media_player.play_media, entity_id: media_player.kitchen, media_content_id: Blue}
  - {user: set the EcoBee fan to low, services: [{service: climate.set_fan_mode, fan_mode: low}]}

a room before a name is one device, and "who is" needs a place:
  - {user: turn off the kitchen kettle, services: [{entity_id: switch.kettle}]}
  - {user: who is the president, outcome: not_understood}
