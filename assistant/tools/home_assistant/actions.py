"""What a spoken action means for one entity: which of Home Assistant's services, with which data."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from assistant.tools.home_assistant.house import Entity, EntityState

BRIGHTNESS_STEP = 20
_SECURING = {("lock", "lock"), ("cover", "close_cover"), ("cover", "stop_cover")}


class ServiceCall(NamedTuple):
    domain: str
    service: str
    data: Mapping[str, Any]
    response: bool = False

    @property
    def secures(self) -> bool:
        """Whether it may act on a door unasked."""
        shut = (self.domain, self.service, self.data.get("position")) == ("cover", "set_cover_position", 0)
        return shut or (self.domain, self.service) in _SECURING


class Unable(Exception):
    """Its argument is the reason, as `home.control` reports it."""


class _Way(NamedTuple):
    service: str
    feature: int = 0
    """A bit of the entity's `supported_features`, if the service needs one."""
    key: str | None = None
    """Where the action's value goes."""


def _power(on: int = 0, off: int = 0) -> dict[str, _Way]:
    return {"on": _Way("turn_on", on), "off": _Way("turn_off", off), "toggle": _Way("toggle", on | off)}


def _opening(domain: str) -> dict[str, _Way]:
    return {
        **dict.fromkeys(("open", "on", "up"), _Way(f"open_{domain}", 1)),
        **dict.fromkeys(("close", "off", "down"), _Way(f"close_{domain}", 2)),
        "toggle": _Way("toggle", 3),
        "level": _Way(f"set_{domain}_position", 4, "position"),
        "stop": _Way(f"stop_{domain}", 8),
    }


_WAYS: dict[str, dict[str, _Way]] = {
    "light": {
        **_power(),
        "level": _Way("turn_on", key="brightness_pct"),
        "colour": _Way("turn_on", key="color_name"),
        **dict.fromkeys(("up", "down"), _Way("turn_on")),
    },
    "switch": _power(),
    "input_boolean": _power(),
    "humidifier": {**_power(), "level": _Way("set_humidity", key="humidity")},
    "fan": {
        **_power(32, 16),
        "level": _Way("set_percentage", 1, "percentage"),
        "up": _Way("increase_speed", 1),
        "down": _Way("decrease_speed", 1),
        "stop": _Way("turn_off", 16),
    },
    "cover": _opening("cover"),
    "valve": _opening("valve"),
    "lock": {
        **dict.fromkeys(("lock", "on", "close"), _Way("lock")),
        **dict.fromkeys(("unlock", "off", "open"), _Way("unlock")),
    },
    "climate": {
        **_power(256, 128),
        **dict.fromkeys(("temperature", "up", "down", "warmer", "cooler"), _Way("set_temperature")),
        "mode": _Way("set_hvac_mode", key="hvac_mode"),
        "fan_mode": _Way("set_fan_mode", 8),
    },
    "water_heater": {
        "on": _Way("turn_on", 8),
        "off": _Way("turn_off", 8),
        "temperature": _Way("set_temperature"),
    },
    "media_player": {
        **_power(128, 256),
        "pause": _Way("media_pause", 1),
        "play": _Way("media_play", 16384),
        "stop": _Way("media_stop", 4096),
        "next": _Way("media_next_track", 32),
        "previous": _Way("media_previous_track", 16),
        "level": _Way("volume_set", 4),
        "up": _Way("volume_up"),
        "down": _Way("volume_down"),
        "mute": _Way("volume_mute", 8, "is_volume_muted"),
        "search": _Way("search_media", 4194304 | 512),
    },
    "vacuum": {
        **dict.fromkeys(("start", "on", "play"), _Way("start", 8192)),
        **dict.fromkeys(("dock", "off"), _Way("return_to_base", 16)),
        "pause": _Way("pause", 4),
        "stop": _Way("stop", 8),
        "clean": _Way("clean_area", 16384, "cleaning_area_id"),
    },
    "lawn_mower": {
        **dict.fromkeys(("start", "on", "play"), _Way("start_mowing", 1)),
        **dict.fromkeys(("dock", "off", "stop"), _Way("dock", 4)),
        "pause": _Way("pause", 2),
    },
    "button": {"on": _Way("press")},
    "input_button": {"on": _Way("press")},
    "scene": {"on": _Way("turn_on")},
    "script": {"on": _Way("turn_on"), "off": _Way("turn_off")},
}
ACTIONS = {"set", *(action for ways in _WAYS.values() for action in ways)}
_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_RANGE = ("target_temp_low", "target_temp_high")
_LOCK_OPENS = 1
_LEVELS = {
    "light": ("brightness", 100 / 255),
    "fan": ("percentage", 1),
    "cover": ("current_position", 1),
    "valve": ("current_position", 1),
    "media_player": ("volume_level", 100),
}
"""By domain: the attribute that holds its level, and what makes a percentage of it."""


def applies(action: str, entity: Entity) -> bool:
    return _meant(action, entity) in _WAYS.get(entity.domain, ())


def supports(action: str, entity: Entity, state: EntityState) -> bool:
    way = _WAYS.get(entity.domain, {}).get(action)
    return (
        way is not None
        and state.attributes.get("supported_features", way.feature) & way.feature == way.feature
    )


def _meant(action: str, entity: Entity) -> str:
    """A bare number is in degrees for a thermostat, and otherwise a percentage."""
    if action != "set":
        return action
    return "temperature" if "temperature" in _WAYS.get(entity.domain, ()) else "level"


def level_of(entity: Entity, state: EntityState) -> int | None:
    """As a percentage, if it has one."""
    key, scale = _LEVELS.get(entity.domain, ("", 0))
    if entity.domain in ("light", "fan") and state.state == "off":
        return 0
    level = state.attributes.get(key)
    return None if level is None else round(level * scale)


def in_own_unit(action: str, value: Any, unit: str | None, *, fahrenheit: bool) -> Any:
    """A temperature, or a change of one, in the home's unit: to half a degree Celsius or a whole one."""
    if value is None or unit != ("celsius" if fahrenheit else "fahrenheit"):
        return value
    freezing = 32 if action in ("temperature", "set") else 0
    return round(value * 1.8 + freezing) if fahrenheit else round((value - freezing) / 1.8 * 2) / 2


def call_for(
    action: str, value: Any, entity: Entity, state: EntityState, unit: str | None = None
) -> ServiceCall:
    """Raises Unable. Home Assistant itself reports success for an unavailable entity, and for a colour or
    a brightness that a light cannot show."""
    if not applies(action, entity):
        raise Unable("unsupported")
    if state.state == "unavailable":
        raise Unable("unavailable")
    action = _meant(action, entity)
    if unit and (unit == "percent") == (_WAYS[entity.domain][action].service == "set_temperature"):
        raise Unable("unsupported")
    if action in ("up", "down") and value is not None and entity.domain in _LEVELS:
        if (level := level_of(entity, state)) is None:
            raise Unable("unsupported")
        if action == "down" and state.state == "off":
            raise Unable("off")
        action, value = "level", min(100, level + value) if action == "up" else max(0, level - value)
    way, attributes = _WAYS[entity.domain][action], state.attributes
    features = attributes.get("supported_features", way.feature)
    if not supports(action, entity, state):
        raise Unable("unsupported")
    service, data = way.service, {way.key: value} if way.key else {}
    match entity.domain, action:
        case "light", "level" | "colour" | "up" | "down":
            data = _light(action, value, state)
        case _, _ if service == "set_temperature":
            data = _temperature(action, value, attributes)
        case "climate", "mode":
            modes = [value, *{"auto": ["heat_cool"]}.get(value, ())]
            data = {"hvac_mode": next((m for m in modes if m in attributes.get("hvac_modes", ())), None)}
            if not data["hvac_mode"]:
                raise Unable("unsupported")
        case "climate", "fan_mode":
            modes = [mode for mode in attributes.get("fan_modes") or [value] if mode.lower() == value]
            if not modes:
                raise Unable("unsupported")
            data = {"fan_mode": modes[0]}
        case "media_player", "search":
            classes = {"media_filter_classes": [value["media"]]} if value.get("media") else {}
            data = {"search_query": value["query"], **classes}
        case "media_player", "level":
            data = {"volume_level": value / 100}
        case "lock", "open" if features & _LOCK_OPENS:
            service = "open"
    return ServiceCall(entity.domain, service, {"entity_id": entity.id, **data})


def _light(action: str, value: Any, state: EntityState) -> dict[str, Any]:
    modes = set(state.attributes.get("supported_color_modes") or ())
    if action == "colour":
        white = not isinstance(value, str)
        if not modes & ({"color_temp", *_COLOUR_MODES} if white else _COLOUR_MODES):
            raise Unable("unsupported")
        return {"color_temp_kelvin" if white else "color_name": value}
    if not modes - {"onoff", "unknown"}:
        raise Unable("unsupported")
    if action == "level":
        return {"brightness_pct": value}
    if action == "up":
        return {"brightness_step_pct": BRIGHTNESS_STEP}
    if state.state != "on":
        raise Unable("off")
    # A step down to nothing would turn it off.
    now = (state.attributes.get("brightness") or 255) * 100 / 255
    return {"brightness_pct": max(1, round(max(now - BRIGHTNESS_STEP, now / 3)))}


def _temperature(action: str, value: Any, attributes: Mapping[str, Any]) -> dict[str, Any]:
    """A thermostat that keeps a range keeps its width."""
    keys = ("temperature",) if attributes.get("temperature") is not None else _RANGE
    targets = {key: attributes[key] for key in keys if attributes.get(key) is not None}
    if action != "temperature":
        if not targets:
            raise Unable("off")
        data = {
            key: now + (value or 1) * (1 if action in ("up", "warmer") else -1)
            for key, now in targets.items()
        }
    elif len(targets) == len(_RANGE):
        data = {key: now + value - sum(targets.values()) / 2 for key, now in targets.items()}
    else:
        data = {"temperature": value}
    if not all(attributes.get("min_temp", t) <= t <= attributes.get("max_temp", t) for t in data.values()):
        raise Unable("out_of_range")
    return data
