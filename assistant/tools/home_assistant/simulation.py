"""What a service does to the state of a stand-in device, after Home Assistant's own behaviour."""

from collections.abc import Mapping
from typing import Any

from assistant.tools.home_assistant.house import EntityState

_STATES = {
    "turn_on": "on",
    "turn_off": "off",
    "lock": "locked",
    "unlock": "unlocked",
    "open": "open",
    **dict.fromkeys(("open_cover", "open_valve"), "open"),
    **dict.fromkeys(("close_cover", "close_valve"), "closed"),
    "media_play": "playing",
    "media_pause": "paused",
    "media_stop": "idle",
    "play_media": "playing",
    **dict.fromkeys(("start", "clean_area"), "cleaning"),
    "start_mowing": "mowing",
    **dict.fromkeys(("return_to_base", "dock"), "returning"),
    "pause": "paused",
    "stop": "idle",
}
_ATTRIBUTES = (
    *("temperature", "target_temp_low", "target_temp_high", "humidity", "percentage"),
    *("volume_level", "is_volume_muted", "color_name", "color_temp_kelvin", "fan_mode"),
)
"""Keys of a call's data that become attributes as they are."""
_MOMENTARY = ("scene", "script", "button", "input_button")
USUAL_VOLUME = 0.5
_FAN_STEP, _VOLUME_STEP = 25, 0.1


def after(domain: str, service: str, data: Mapping[str, Any], before: EntityState) -> EntityState:
    """`domain` is the entity's. A service that is not known here changes nothing."""
    if domain in _MOMENTARY or before.state == "jammed":
        return before
    if service == "toggle":
        service = _toggled(domain, before.state)
    state = data.get("hvac_mode") or _STATES.get(service, before.state)
    attributes = {**before.attributes, **{key: data[key] for key in _ATTRIBUTES if key in data}}
    match domain, service:
        case "light", "turn_on":
            attributes["brightness"] = _brightness(data, before)
            state = "on" if attributes["brightness"] else "off"
        case "fan", "set_percentage" | "increase_speed" | "decrease_speed":
            step = {"increase_speed": _FAN_STEP, "decrease_speed": -_FAN_STEP}.get(service, 0)
            speed = (attributes.get("percentage") or 0) if before.state == "on" or not step else 0
            attributes["percentage"] = min(max(speed + step, 0), 100)
            state = "on" if attributes["percentage"] else "off"
        case "cover" | "valve", _ if "position" in data or service in _STATES:
            attributes["current_position"] = data.get("position", 100 if state == "open" else 0)
            state = "open" if attributes["current_position"] else "closed"
        case "climate", "turn_on":
            modes = [mode for mode in (before.state, *attributes.get("hvac_modes", ())) if mode != "off"]
            state = next(iter(modes), "heat")
        case "media_player", "turn_on" if before.state != "off":
            state = before.state
        case "media_player", "volume_up" | "volume_down":
            level = attributes.get("volume_level", USUAL_VOLUME) + _VOLUME_STEP * (
                1 if service == "volume_up" else -1
            )
            attributes["volume_level"] = round(min(max(level, 0), 1), 2)
    return EntityState(state, attributes)


def _toggled(domain: str, state: str) -> str:
    if domain in ("cover", "valve"):
        return f"{'open' if state == 'closed' else 'close'}_{domain}"
    return "turn_on" if state == "off" else "turn_off"


def _brightness(data: Mapping[str, Any], before: EntityState) -> int:
    """From 0 to 255. A light comes on as bright as it last was."""
    last = before.attributes.get("brightness") or 255
    if "brightness_step_pct" in data:
        level = (last if before.state == "on" else 0) + data["brightness_step_pct"] * 255 / 100
    else:
        level = (
            data["brightness_pct"] * 255 / 100 if "brightness_pct" in data else data.get("brightness", last)
        )
    return int(min(max(round(level), 0), 255))
