# Which plan of the shipped apps each of Home Assistant's intents is for. A sentence takes the first row that fits.
#
#   with     one of these slots is filled
#   domain   the sentence is for these domains alone
#   if       an expression over the slots, `here` (it is about the room it is said in), its `response` key and `said`, each slot's words
#   set      the plan's beliefs, as such expressions
#   also     the rows after it are tried too
#   command  this slot holds another command, which is given these beliefs

HassTurnOn:
  - domain: [cover, valve]
    plan: home.open
    set: &named
      targets: &target >-
        name if name and not (area or floor)
        else {'entity': name, 'areas': [area or floor]} if name
        else {'kinds': device_class, 'kind': device_class[0], 'areas': [area or floor] if area or floor else [], 'all': not (here or area or floor)}
        if device_class and device_class is not string
        else {'kind': device_class or domain, 'areas': [area or floor] if area or floor else [], 'all': not (here or area or floor)}
  - {domain: [lock], plan: home.lock, set: *named}
  - {domain: [scene, script, button, input_button], plan: home.activate, set: *named}
  - {plan: home.turn_on, set: *named}
HassTurnOff:
  - {domain: [cover, valve], plan: home.close, set: *named}
  - {domain: [lock], plan: home.unlock, set: *named}
  - {plan: home.turn_off, set: *named}
HassSetPosition:
  - {plan: home.level, set: {targets: *target, value: position, quantity: "'cover'"}}
HassLightSet:
  - {with: [brightness], plan: home.level, set: {targets: *target, value: brightness, quantity: "'light'"}}
  - {with: [color, temperature], plan: home.colour, set: {targets: *target, value: color or temperature}}
HassFanSetSpeed:
  - plan: home.level
    set:
      # A place alone means the devices that the plan is for.
      targets: &place >-
        name if name and not (area or floor)
        else {'entity': name, 'areas': [area or floor]} if name
        else {'areas': [area or floor] if area or floor else []}
      value: percentage
      quantity: "'fan'"
HassClimateSetTemperature:
  - {plan: home.temperature, set: {targets: *place, value: temperature}}
HassClimateSetFanMode:
  - {plan: home.fan_mode, set: {targets: *place, value: fan_mode}}
HassClimateGetTemperature:
  - {plan: home.measure, set: &placed {targets: *place}}
HassGetState:
  - {with: [name], if: not state, plan: home.status, set: *named}
  - with: [name]
    plan: home.is_it
    set: &in_state {targets: *target, state: &state "'home' if is_home(state) else state"}
  # After "who is" or "is anyone", free text is far more often no place.
  - {if: "response == 'all' and (domain != 'person' or is_zone(state))", plan: home.is_it, set: *in_state}
  - if: domain != 'person' or is_zone(state)
    plan: home.which
    set: {kind: "'kind:' ~ (domain if not device_class else device_class if device_class is string else device_class[0])", area: area or floor, state: *state}
HassGetWeather:
  - {plan: home.weather, set: {station: name}}

HassVacuumStart:
  - {plan: home.start, set: {targets: *place, quantity: "'vacuum'"}}
HassVacuumReturnToBase:
  - {plan: home.dock, set: {targets: *place, quantity: "'vacuum'"}}
HassVacuumCleanArea:
  - {plan: home.clean, set: {targets: "name or {}", value: area}}
HassLawnMowerStartMowing:
  - {plan: home.start, set: &mower {targets: *place, quantity: "'lawn_mower'"}}
HassLawnMowerDock:
  - {plan: home.dock, set: *mower}

# With no player or place named, these are for the speaker's own music and volume.
HassMediaPause:
  - {with: &elsewhere [name, area, floor], plan: home.pause, set: *placed}
  - {plan: music.pause}
HassMediaUnpause:
  - {with: *elsewhere, plan: home.play, set: *placed}
  - {plan: music.resume}
HassMediaNext:
  - {with: *elsewhere, plan: home.next, set: *placed}
  - {plan: music.next}
HassMediaPrevious:
  - {with: *elsewhere, plan: home.previous, set: *placed}
  - {plan: music.previous}
HassMediaPlayerMute:
  - {with: *elsewhere, plan: home.mute, set: *placed}
  - {plan: volume.mute}
HassMediaPlayerUnmute:
  - {with: *elsewhere, plan: home.unmute, set: *placed}
  - {plan: volume.unmute}
HassSetVolume:
  - {with: *elsewhere, plan: home.level, set: {targets: *place, value: volume_level, quantity: &player "'media_player'"}}
  - {plan: volume.set, set: {level: volume_level}}
HassSetVolumeRelative:
  - with: *elsewhere
    if: &louder volume_step == 'up' or (volume_step is number and volume_step > 0)
    plan: home.up
    set: &stepped {targets: *place, value: &step "volume_step | abs if volume_step is number else none", quantity: *player}
  - {with: *elsewhere, plan: home.down, set: *stepped}
  - {if: *louder, plan: volume.louder, set: {step: *step}}
  - {plan: volume.quieter, set: {step: *step}}
HassMediaSearchAndPlay:
  - {with: *elsewhere, plan: home.search, set: {targets: *place, query: search_query, media: media_class}}
  - {if: "media_class == 'artist'", plan: music.play, set: {artist: search_query}}
  - {if: "media_class == 'album'", plan: music.play, set: {album: search_query}}
  - {if: "media_class == 'playlist'", plan: music.play, set: {playlist: search_query}}
  - {if: "media_class == 'track'", plan: music.play, set: {title: search_query}}
  - {plan: music.play, set: {name: search_query}}

HassStartTimer:
  - with: [conversation_command]
    command: conversation_command
    plan: home.schedule
    set: {timing: "{'after': (hours or 0) * 3600 + (minutes or 0) * 60 + (seconds or 0)}"}
  - plan: timers.start
    set: {label: name, duration: &duration (hours or 0) * 3600 + (minutes or 0) * 60 + (seconds or 0)}
HassCancelTimer:
  - {if: not (name or area or start_hours or start_minutes or start_seconds), plan: timers.silence, also: true}
  - plan: timers.cancel
    set: &timer
      label: name
      area: area
      length: (start_hours or 0) * 3600 + (start_minutes or 0) * 60 + (start_seconds or 0) or none
HassCancelAllTimers:
  - {plan: timers.cancel_all, set: {area: area}}
HassPauseTimer:
  - {plan: timers.pause, set: *timer}
HassUnpauseTimer:
  - {plan: timers.resume, set: *timer}
HassTimerStatus:
  - {plan: timers.status, set: *timer}
HassIncreaseTimer:
  - {plan: timers.add_time, set: &changed {<<: *timer, duration: *duration}}
HassDecreaseTimer:
  - {plan: timers.take_time, set: *changed}
# Otherwise these words cancel a question: see words.yaml.
HassNevermind:
  - {plan: timers.silence}

HassShoppingListAddItem:
  - {plan: lists.add, set: &shopping {item: item, list: "'shopping'"}}
HassShoppingListCompleteItem:
  - {plan: lists.remove, set: *shopping}
HassListAddItem:
  - {plan: lists.add, set: &to_do {item: item, list: said.name}}
HassListCompleteItem:
  - {plan: lists.remove, set: *to_do}
HassListRemoveItem:
  - {plan: lists.remove, set: *to_do}

HassBroadcast:
  - {plan: announcements.announce, set: {message: message}}
HassGetCurrentTime:
  - {plan: clock.time}
HassGetCurrentDate:
  - {plan: clock.date}
