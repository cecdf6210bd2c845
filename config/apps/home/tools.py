"""The replies. What went wrong is raised, so that its turn fails."""

import re
from collections import Counter

MOST_NAMES = 3


class Trouble(LookupError):
    """An ordinary miss: the user is told, and no error is logged."""


# By service: how it is asked, and how it is reported. A door takes a while, so it is not said to have moved.
VERBS = {
    "turn_on": ("turn on {}", "turned on {}"),
    "turn_off": ("turn off {}", "turned off {}"),
    "toggle": ("toggle {}", "toggled {}"),
    "open_cover": ("open {}", "opening {}"),
    "open_valve": ("open {}", "opening {}"),
    "open": ("open {}", "opening {}"),
    "close_cover": ("close {}", "closing {}"),
    "close_valve": ("close {}", "closing {}"),
    "stop_cover": ("stop {}", "stopped {}"),
    "stop_valve": ("stop {}", "stopped {}"),
    "lock": ("lock {}", "locking {}"),
    "unlock": ("unlock {}", "unlocking {}"),
    "media_pause": ("pause {}", "paused {}"),
    "media_play": ("resume {}", "resumed {}"),
    "media_stop": ("stop {}", "stopped {}"),
    "media_next_track": ("skip ahead on {}", "skipped ahead on {}"),
    "media_previous_track": ("go back on {}", "went back on {}"),
}
ENDS = {
    "on": "off",
    "open": "close",
    "lock": "unlock",
    "play": "pause",
    "toggle": "toggle",
    "off": "on",
    "close": "open",
    "unlock": "lock",
    "pause": "play",
}
REASONS = {
    "unavailable": ("is unavailable", "are unavailable"),
    "unsupported": ("cannot do that",) * 2,
    "off": ("is off", "are off"),
    "out_of_range": ("cannot be set to that",) * 2,
    "not_exposed": ("is no longer exposed to me", "are no longer exposed to me"),
    "refused": ("reported an error",) * 2,
    "no_answer": ("did not answer",) * 2,
    "jammed": ("is jammed", "are jammed"),
}
NOUNS = {
    "climate": "thermostat",
    "garage": "garage door",
    "everything": "device",
    "tv": "TV",
    "outlet": "plug",
    "weather": "weather forecast",
    "temperature": "temperature sensor",
    "humidity": "humidity sensor",
    "carbon_dioxide": "carbon dioxide sensor",
    "aqi": "air quality sensor",
    "illuminance": "light sensor",
    "power": "power sensor",
}
UNITS = {
    **dict.fromkeys(("°C", "°F"), "degrees"),
    "%": "percent",
    "W": "watts",
    "kW": "kilowatts",
    "Wh": "watt hours",
    "kWh": "kilowatt hours",
    "V": "volts",
    "A": "amps",
    "lx": "lux",
    "ppm": "parts per million",
    "hPa": "hectopascals",
    "μg/m³": "micrograms per cubic metre",
    "m³": "cubic metres",
    "L": "litres",
    "mm": "millimetres",
    "km/h": "kilometres an hour",
    "mph": "miles an hour",
    "min": "minutes",
    "h": "hours",
    "s": "seconds",
}
# What a binary sensor's off and on mean, by device class.
BINARY = {
    **dict.fromkeys(("door", "garage_door", "window", "opening"), ("closed", "open")),
    **dict.fromkeys(("motion", "occupancy", "smoke", "gas", "carbon_monoxide"), ("clear", "triggered")),
    "lock": ("locked", "unlocked"),
    "moisture": ("dry", "wet"),
    "presence": ("away", "home"),
    "battery": ("fine", "low"),
    "connectivity": ("disconnected", "connected"),
}
OPPOSITES = [
    {"on", "off"},
    {"open", "closed"},
    {"locked", "unlocked"},
    {"home", "away"},
    {"playing", "paused"},
]
CONDITIONS = {
    "clear-night": "clear",
    "partlycloudy": "partly cloudy",
    "lightning": "stormy",
    "lightning-rainy": "stormy with rain",
    "snowy-rainy": "sleety",
    "windy-variant": "windy and cloudy",
    "fog": "foggy",
    "hail": "hailing",
    "exceptional": "severe",
}
OUTLOOKS = {
    "rain": {"rainy", "pouring", "lightning-rainy", "snowy-rainy"},
    "snow": {"snowy", "snowy-rainy"},
    "sunny": {"sunny", "partlycloudy"},
}


def word_control(request, result):
    if result.get("problem") == "unit" or (request.get("timing") and result.get("done")):
        return None
    if result.get("problem") == "confirm":
        return _sentence(_deeds(request, result["doors"], asking=True), "?")
    if result.get("problem") == "which":
        if result["choices"]:
            return f"Which one: {_joined(result['choices'], 'or')}?"
        return "In which room?" if result["rooms"] > 1 else "Which one?"
    _check(result)
    done = _deeds(request, result["done"], asking=False)
    failures = _joined(
        f"{_names(devices)} {REASONS[reason][_plural(devices)]}"
        for reason, devices in _grouped(result["failed"], lambda device: device["reason"]).items()
    )
    if failures:
        raise Trouble(_sentence(f"{done}, but {failures}" if done else f"sorry, {failures}"))
    return _sentence(done)


def steps(order, devices):
    """What a timed command does: `now` and `then`, each a list of requests. Fails if it cannot be ended."""
    asked = {key: order.get(key) for key in ("action", "value", "unit")}
    start = [{**asked, "targets": [device["id"] for device in devices]}]
    if not order["timing"].get("lasts"):
        return {"now": [], "then": start}
    ends = _grouped(devices, lambda device: _end(asked, device))
    then = [{"action": a, "value": v, "targets": [d["id"] for d in alike]} for (a, v), alike in ends.items()]
    return {"now": start, "then": then}


def _end(asked, device):
    """The action and the value that end a command: its opposite, or the setting that it replaces."""
    action = asked["action"]
    if device["domain"] != "scene" and action in ENDS:
        return ENDS[action], None
    if action == "mute":
        return action, not asked["value"]
    if action == "mode":
        return action, device["state"]
    if device["service"] == "set_temperature":
        heats = [device[key] for key in device["data"] if key != "entity_id" and key in device]
        if heats:
            return "temperature", sum(heats) / len(heats)
    elif action in ("level", "set", "up", "down") and device["level"] is not None:
        return "level", device["level"]
    raise LookupError("no end")


def jobs_for(timers, entities=None):
    """The timers that act on any of these entities, or all."""
    return [t for t in timers if entities is None or set(entities) & set(t["with"]["job"]["targets"])]


def deeds(request, devices):
    return _deeds(request, devices, asking=True)


def withdraw():
    """Does nothing. Its `undo` opens, so a cancelled opening comes back only after a yes."""


def word_readings(asked, result):
    _check(result)
    readings, wanted = result["readings"], asked.get("state")
    if not wanted:
        told = [_reading(device, asked.get("measure")) for device in readings]
        parts = [
            f"{name} {re.sub('^is ', 'are ', text) if _plural([device]) else text}"
            for device, name, text in zip(readings, _labels(readings), told, strict=True)
        ]
        more = [f"there are {len(parts) - MOST_NAMES} more"] if len(parts) > MOST_NAMES else []
        return _sentence(_joined(parts[:MOST_NAMES] + more))
    # Of a door's lock and its contact, only one can be open.
    pair = next(pair for pair in OPPOSITES if wanted in pair)
    readings = [d for d in readings if _state(d, wanted) in pair | {"unavailable", "jammed"}] or readings
    groups = _grouped(readings, lambda device: _state(device, wanted))
    if asked.get("listing"):
        if len(readings) == 1:
            return _sentence(_are(readings, *groups))
        shown = [_are(groups[state], state) for state in (wanted, "unavailable") if state in groups]
        return _sentence(_joined(shown if wanted in groups else [f"none of them is {wanted}", *shown]))
    others = [_are(devices, state) for state, devices in groups.items() if state != wanted]
    if not others:
        return _sentence(f"yes, {_are(readings, wanted)}")
    unsure = groups.keys() - {wanted} <= {"unavailable", "unknown"}
    return _sentence(f"{'I cannot tell: ' if unsure else 'no, '}{_joined(others)}")


def word_weather(result, today, day=None, outlook=None):
    _check(result)
    if result["state"] in ("unavailable", "unknown"):
        raise Trouble("Sorry, the weather is unavailable.")
    periods = result["forecast"]
    if not periods and not today:
        raise Trouble(f"Sorry, I have no forecast for {day.removeprefix('on ')}.")
    conditions = [period["condition"] for period in periods if period.get("condition")]
    expected = [condition for condition in conditions if condition in OUTLOOKS.get(outlook, ())]
    if periods:
        heats = [p[key] for p in periods for key in ("temperature", "templow") if p.get(key) is not None]
        span = " to ".join(dict.fromkeys(_number(round(pick(heats))) for pick in (min, max) if heats))
        sky = Counter(expected or conditions).most_common(1)[0][0] if conditions else "unsettled"
        told = (
            f"{day or 'today'} it will be {CONDITIONS.get(sky, sky)}{f', {_degrees(span)}' if span else ''}"
        )
    else:
        heat = f" and {_degrees(_number(round(result['temperature'])))}" if "temperature" in result else ""
        told = f"it is {CONDITIONS.get(result['state'], result['state'])}{heat}"
    if not outlook:
        return _sentence(told)
    already = today and result["state"] in OUTLOOKS[outlook]
    if already and periods and not expected:
        return (
            f"It is {CONDITIONS.get(result['state'], result['state'])} now, but the forecast is that {told}."
        )
    return f"{'Yes' if expected or already else 'No'}. {_sentence(told)}"


def _check(result):
    where = f" in the {result['area']}" if "area" in result else ""
    if result.get("problem") == "unknown":
        raise Trouble("Sorry, I do not know which device you mean.")
    if result.get("problem") == "unsupported":
        raise Trouble(f"Sorry, no {_noun(result['kind'])}{where} can do that.")
    if result.get("problem") == "absent":
        thing = result.get("name") or f"{result.get('called', '')} {_noun(result['kind'])}".strip()
        hint = "" if where else " It may need exposing to Assist in Home Assistant."
        raise Trouble(f"Sorry, I know of no {thing}{where}.{hint}")


def _deeds(request, devices, *, asking):
    groups = _grouped(devices, lambda device: _verb(request, device)[not asking])
    return _joined(verb.format(_names(devices)) for verb, devices in groups.items())


def _verb(request, device):
    action, value, data, service = request["action"], request.get("value"), device["data"], device["service"]
    if device["domain"] == "scene":
        return "activate {}", "activated {}"
    if device["domain"] == "script" and service == "turn_on":
        return "run {}", "started {}"
    if service == "set_temperature":
        heats = " to ".join(_number(heat) for key, heat in data.items() if key != "entity_id")
        return (f"set {{}} to {heats} degrees",) * 2
    if action in ("level", "set"):
        return (f"set {{}} to {_number(value)} percent",) * 2
    if action in ("colour", "mode"):
        if not isinstance(value, str):
            value = "warm white" if value < 3500 else "cool white" if value < 5500 else "daylight"
        return (f"set {{}} to {value.replace('_', ' ')}",) * 2
    if action == "mute":
        return ("mute {}", "muted {}") if value else ("unmute {}", "unmuted {}")
    if action in ("up", "down") and value is not None:
        return (
            f"turn {action} {{}} by {_number(value)} percent",
            f"turned {action} {{}} by {_number(value)} percent",
        )
    if action in ("up", "down") and device["domain"] not in ("cover", "valve"):
        return f"turn {action} {{}}", f"turned {action} {{}}"
    if service in ("lock", "unlock") and device["state"] == f"{service}ed":
        return VERBS[service][0], f"{service}ed {{}}"
    return VERBS[service]


def _state(device, wanted=None):
    state, domain = device["state"], device["domain"]
    if domain == "binary_sensor" and state in ("on", "off") and wanted not in ("on", "off"):
        return BINARY.get(device["device_class"], ("off", "on"))[state == "on"]
    running = domain in ("climate", "media_player", "water_heater")
    if running and wanted in ("on", "off") and state not in ("unavailable", "unknown"):
        return "off" if state in ("off", "standby") else "on"
    return "away" if state == "not_home" else state.replace("_", " ")


def _reading(device, measure):
    state, domain = _state(device), device["domain"]
    if state in ("unavailable", "unknown"):
        return "is unavailable" if state == "unavailable" else "has no reading"
    if domain == "sensor":
        unit = device.get("unit_of_measurement", "")
        return f"is {_number(state)} {UNITS.get(unit, unit)}".strip()
    if measure:
        prefix = "" if domain == "weather" else "current_"
        if (value := device.get(prefix + measure)) is None:
            return f"does not measure the {measure.replace('_', ' ')}"
        return f"reads {_number(value)} {'degrees' if measure == 'temperature' else 'percent'}"
    if domain == "climate" and state != "off":
        keys = ("temperature", "target_temp_low", "target_temp_high")
        aim = " to ".join(_number(device[key]) for key in keys if key in device)
        return f"is set to {state}{f' at {aim} degrees' if aim else ''}"
    if state == "playing" and "media_title" in device:
        return "is playing " + " by ".join(
            device[key] for key in ("media_title", "media_artist") if key in device
        )
    level = device["brightness"] / 2.55 if "brightness" in device else device.get("percentage")
    level = device.get("current_position", level)
    partly = state in ("on", "open") and level and round(level) < 100
    return f"is {state}{f' at {round(level)} percent' if partly else ''}"


def _are(devices, state):
    return f"{_names(devices)} {'are' if _plural(devices) else 'is'} {state}"


def _plural(devices):
    first = devices[0]
    plural = first["name"].endswith("s") and not first["name"].endswith(("ss", "us", "is"))
    return len(devices) > 1 or (plural and first["domain"] != "person")


def _labels(devices):
    counts = Counter(device["name"] for device in devices)
    for device in devices:
        name, first = device["name"], device["name"].split(" ")[0].lower()
        owned = first in ("the", "my", "our") or first.endswith(("'s", "’s"))
        proper = owned or device["domain"] in ("scene", "script", "person")
        where = f" in the {device['area']}" if counts[name] > 1 and device["area"] else ""
        yield f"{'' if proper else 'the '}{name}{where}"


def _names(devices):
    if len(devices) <= MOST_NAMES:
        return _joined(_labels(devices))
    domains, areas = ({device[key] for device in devices} for key in ("domain", "area"))
    noun = _noun(domains.pop()) if len(domains) == 1 else "device"
    where = f" in the {areas.pop()}" if len(areas) == 1 and None not in areas else ""
    return f"{len(devices)} {noun}{'es' if noun.endswith('ch') else 's'}{where}"


def _noun(kind):
    return NOUNS.get(kind, kind.replace("_", " "))


def _degrees(figure):
    return f"{figure} degree" if figure in ("1", "-1") else f"{figure} degrees"


def _number(value):
    try:
        return f"{float(value):.1f}".removesuffix(".0").replace("-", "minus ")
    except ValueError:
        return value


def _grouped(devices, key):
    groups = {}
    for device in devices:
        groups.setdefault(key(device), []).append(device)
    return groups


def _joined(parts, word="and"):
    *first, last = list(parts) or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def _sentence(text, mark="."):
    return f"{text[0].upper()}{text[1:]}{mark}"
