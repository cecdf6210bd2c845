"""Which calls put a device back as it was before a service was called on it."""

from collections.abc import Iterator, Mapping
from typing import Any

from assistant.dialogue.events import Reversal
from assistant.tools.home_assistant import simulation
from assistant.tools.home_assistant.actions import ServiceCall
from assistant.tools.home_assistant.house import Entity, EntityState

_Step = tuple[str, dict[str, Any]]
"""A service of the entity's domain, and its data."""

_POWER = ("turn_on", "turn_off", "toggle")
_LEVELS = {
    **dict.fromkeys(("set_percentage", "increase_speed", "decrease_speed"), ("set_percentage", "percentage")),
    **dict.fromkeys(("volume_set", "volume_up", "volume_down"), ("volume_set", "volume_level")),
    "volume_mute": ("volume_mute", "is_volume_muted"),
    "set_fan_mode": ("set_fan_mode", "fan_mode"),
    "set_humidity": ("set_humidity", "humidity"),
}
"""By service: the one that sets the same level outright, and the attribute that is also its key."""
_OPPOSITE_STEPS = {"volume_up": "volume_down", "volume_down": "volume_up"}
"""For a player that does not report its volume."""
_PLAYING = {"playing": "media_play", "paused": "media_pause", "idle": "media_stop"}
_ROBOTS = {
    "vacuum": {
        "cleaning": "start",
        "paused": "pause",
        "idle": "stop",
        "docked": "return_to_base",
        "returning": "return_to_base",
    },
    "lawn_mower": {"mowing": "start_mowing", "paused": "pause", "docked": "dock", "returning": "dock"},
}
"""By domain and state: the service that leads there."""
_TEMPERATURES = ("temperature", "target_temp_low", "target_temp_high")
_COLOURS = ("color_temp_kelvin", "hs_color", "color_name")
_SWITCHED = ("switch", "input_boolean", "fan", "humidifier", "media_player", "water_heater")


def reversals(call: ServiceCall, entity: Entity, before: EntityState) -> list[Reversal] | None:
    """None if there is no way back, as from a scene, a script or a relay that works a door."""
    is_relay = entity.door and entity.domain not in ("lock", "cover")
    steps = (
        []
        if is_relay or before.state in ("unknown", "unavailable")
        else list(_steps(call, entity.domain, before))
    )
    found = []
    for service, data in steps:
        after = simulation.after(entity.domain, call.service, call.data, before)
        opens = service == "unlock" or (
            entity.domain in ("cover", "valve") and _position(before) > _position(after)
        )
        needs_yes = entity.door and not ServiceCall(entity.domain, service, data).secures
        arguments = {"service": f"{entity.domain}.{service}", "entity_id": entity.id, "data": data}
        found.append(
            Reversal("home.call", arguments | {"confirmed": needs_yes}, opens or needs_yes, needs_yes)
        )
    return found or None


def _position(state: EntityState) -> float:
    position = state.attributes.get("current_position")
    return position if position is not None else 0 if state.state in ("closed", "closing") else 100


def _steps(call: ServiceCall, domain: str, before: EntityState) -> Iterator[_Step]:
    service, state, attributes = call.service, before.state, before.attributes
    if domain == "lock":
        yield ("lock" if state in ("locked", "locking", "jammed") else "unlock"), {}
    elif domain in ("cover", "valve") and not service.startswith("stop") and "tilt" not in service:
        ends = {0: f"close_{domain}", 100: f"open_{domain}"}
        position = int(_position(before))
        yield (ends[position], {}) if position in ends else (f"set_{domain}_position", {"position": position})
    elif domain in _ROBOTS:
        # Sent to another room in the middle of a job, it cannot be given that job back.
        moves = service in _ROBOTS[domain].values() or (service == "clean_area" and state != "cleaning")
        if moves and (back := _ROBOTS[domain].get(state, None if domain == "vacuum" else "dock")):
            yield back, {}
    elif domain == "light" and service in _POWER:
        yield ("turn_on", _light(call.data, attributes)) if state == "on" else ("turn_off", {})
    elif domain == "climate" and service in (*_POWER, "set_hvac_mode"):
        yield "set_hvac_mode", {"hvac_mode": state}
    elif service == "set_temperature" and "hvac_mode" not in call.data:
        if data := {key: attributes.get(key) for key in _TEMPERATURES if attributes.get(key) is not None}:
            yield service, {"temperature": data["temperature"]} if "temperature" in data else data
    elif domain in _SWITCHED and (service in _POWER or (domain == "fan" and state == "off")):
        yield ("turn_off" if state == "off" else "turn_on"), {}
    elif service in _LEVELS:
        setter, key = _LEVELS[service]
        if (level := attributes.get(key, False if service == "volume_mute" else None)) is not None:
            yield setter, {key: level}
        elif service in _OPPOSITE_STEPS:
            yield _OPPOSITE_STEPS[service], {}
    elif service in (*_PLAYING.values(), "media_play_pause") and state in _PLAYING:
        yield _PLAYING[state], {}


def _light(data: Mapping[str, Any], attributes: Mapping[str, Any]) -> dict[str, Any]:
    """A light that is turned on again has its last colour, so only one that was changed is set."""
    back = {"brightness": attributes["brightness"]} if attributes.get("brightness") else {}
    if not back and any(key.startswith("brightness") for key in data):
        back = {"brightness": 255}
    if any("color" in key for key in data):
        back |= next(({key: attributes[key]} for key in _COLOURS if attributes.get(key) is not None), {})
    return back
