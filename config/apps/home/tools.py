"""Sorts the home's answers into what a reply tells. wording.yaml has the words.

Some `things` are their `count`, and either each of them `named`, or their `kind` and their `area`.
A deed is a `verb`, its `things`, and for some verbs a `value` or `degrees`.
"""

from collections import Counter

MOST_NAMES = 3

# By service, where the verb is not the service's own name.
VERBS = {
    **dict.fromkeys(("open_cover", "open_valve"), "open"),
    **dict.fromkeys(("close_cover", "close_valve"), "close"),
    **dict.fromkeys(("stop_cover", "stop_valve", "media_stop"), "stop"),
    "media_pause": "pause",
    "media_play": "resume",
    "media_next_track": "next",
    "media_previous_track": "previous",
    "start_mowing": "start",
    "return_to_base": "dock",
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
    "start": "dock",
    "clean": "dock",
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
OUTLOOKS = {
    "rain": {"rainy", "pouring", "lightning-rainy", "snowy-rainy"},
    "snow": {"snowy", "snowy-rainy"},
    "sunny": {"sunny", "partlycloudy"},
}


def report(request, result):
    """The deeds that were `done`, those on `doors` that wait for a yes, and what `failed` by its `reason`."""
    failed = _grouped(result.get("failed", ()), lambda device: device["reason"])
    return {
        "done": _deeds(request, result.get("done", ()), done=True),
        "doors": deeds(request, result.get("doors", ())),
        "failed": [{"reason": reason, "things": _things(devices)} for reason, devices in failed.items()],
    }


def fail():
    """Makes the turn fail, for a problem that a built-in tool has only reported."""
    raise LookupError("problem")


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
    if device["domain"] not in ("scene", "button", "input_button") and action in ENDS:
        return ENDS[action], None
    if action == "mute":
        return action, not asked["value"]
    if action == "mode":
        return action, device["state"]
    if device["service"] == "set_temperature":
        heats = [device[key] for key in device["data"] if key != "entity_id" and key in device]
        if heats:
            return "temperature", sum(heats) / len(heats)
    elif action in ("level", "set", "up", "down") and device.get("level") is not None:
        return "level", device["level"]
    raise LookupError("no_end")


def jobs_for(timers, entities=None):
    """The timers that act on any of these entities, or all."""
    return [t for t in timers if entities is None or set(entities) & set(t["with"]["job"]["targets"])]


def deeds(request, devices):
    return _deeds(request, devices, done=False)


def withdraw():
    """Does nothing. Its `undo` opens, so a cancelled opening comes back only after a yes."""


def readings(asked, devices):
    """With no state asked about, `each` one's reading and how many `more` there are.

    Otherwise a `verdict`, and the `groups` of things in a state that bear it out. The verdict is yes, no or
    unsure, for a listing some or none, and some where the states do not answer the question.
    """
    if not (wanted := asked.get("state")):
        each = [
            {"things": {"count": 1, "named": [named]}, **_reading(device, asked.get("measure"))}
            for device, named in zip(devices, _named(devices), strict=True)
        ]
        return {"each": each[:MOST_NAMES], "more": max(len(each) - MOST_NAMES, 0)}
    if all(device["domain"] == "lock" for device in devices):
        wanted = {"closed": "locked", "open": "unlocked"}.get(wanted, wanted)
    # Of a door's lock and its contact, only one can be open.
    if pair := next((pair for pair in OPPOSITES if wanted in pair), None):
        devices = [d for d in devices if _state(d, wanted) in pair | {"unavailable", "jammed"}] or devices
    groups = _grouped(devices, lambda device: _state(device, wanted))
    others = [state for state in groups if state != wanted]
    if asked.get("listing") and len(devices) == 1:
        verdict, told = "some", list(groups)
    elif asked.get("listing"):
        verdict = "some" if wanted in groups else "none"
        told = [state for state in (wanted, "unavailable") if state in groups]
    elif wanted in ("open", "closed") and set(groups) <= {"locked", "unlocked"}:
        # A lock does not know whether its door is shut, so its state is neither a yes nor a no.
        verdict, told = "some", others
    elif others:
        verdict, told = "unsure" if set(others) <= {"unavailable", "unknown"} else "no", others
    else:
        verdict, told = "yes", [wanted]
    return {"verdict": verdict, "groups": [{"state": each, "things": _things(groups[each])} for each in told]}


def weather(result, today, outlook=None):
    """The `sky` and the `degrees`, from a `forecast` or as now. Fails with unavailable or no_forecast.

    The `verdict` on an outlook is yes, no, or for_now if the forecast differs from the present.
    """
    if result["state"] in ("unavailable", "unknown"):
        raise LookupError("unavailable")
    periods = result["forecast"]
    if not periods and not today:
        raise LookupError("no_forecast")
    conditions = [period["condition"] for period in periods if period.get("condition")]
    expected = [condition for condition in conditions if condition in OUTLOOKS.get(outlook, ())]
    heats = [
        p[key] for p in periods or [result] for key in ("temperature", "templow") if p.get(key) is not None
    ]
    likeliest = Counter(expected or conditions or ["unsettled"]).most_common(1)[0][0]
    already = outlook and today and result["state"] in OUTLOOKS[outlook]
    verdict = "yes" if expected or (already and not periods) else "for_now" if already else "no"
    return {
        "forecast": bool(periods),
        "sky": likeliest if periods else result["state"],
        "degrees": list(dict.fromkeys(round(pick(heats)) for pick in (min, max) if heats)),
        "verdict": verdict if outlook else None,
    }


def _deeds(request, devices, *, done):
    groups = _grouped(devices, lambda device: _verb(request, device, done=done))
    return [
        {"verb": verb, "degrees" if verb == "temperature" else "value": value, "things": _things(alike)}
        for (verb, value), alike in groups.items()
    ]


def _verb(request, device, *, done):
    action, value, data, service = request["action"], request.get("value"), device["data"], device["service"]
    if device["domain"] == "scene":
        return "activate", None
    if device["domain"] == "script" and service == "turn_on":
        return "run", None
    if service == "set_temperature":
        return "temperature", tuple(heat for key, heat in data.items() if key != "entity_id")
    if action in ("level", "set"):
        return "level", value
    if action in ("colour", "mode"):
        if not isinstance(value, str):
            value = "warm_white" if value < 3500 else "cool_white" if value < 5500 else "daylight"
        return action, value
    if action == "fan_mode":
        return action, value
    if action == "search":
        return "play", value["query"]
    if service == "clean_area":
        return "clean", tuple(device["rooms"])
    if action == "mute":
        return "mute" if value else "unmute", None
    if action in ("up", "down") and (value is not None or device["domain"] not in ("cover", "valve")):
        return action, value
    # A door takes a while, so it is said to have moved only once it has.
    if done and service in ("lock", "unlock") and device["state"] == f"{service}ed":
        return device["state"], None
    return VERBS.get(service, service), None


def _state(device, wanted=None):
    state, domain = device["state"], device["domain"]
    if domain == "binary_sensor" and state in ("on", "off") and wanted not in ("on", "off"):
        return BINARY.get(device.get("device_class"), ("off", "on"))[state == "on"]
    if domain == "person" and state.lower() == (wanted or "").lower():
        return wanted
    if (
        domain in ("vacuum", "lawn_mower")
        and wanted in ("on", "off")
        and state not in ("unavailable", "unknown")
    ):
        return "on" if state in ("cleaning", "mowing") else "off"
    running = domain in ("climate", "media_player", "water_heater")
    if running and wanted in ("on", "off") and state not in ("unavailable", "unknown"):
        return "off" if state in ("off", "standby") else "on"
    return "away" if state == "not_home" else state


def _reading(device, measure):
    """Its `form`, and what that form tells."""
    state, domain = _state(device), device["domain"]
    if state in ("unavailable", "unknown"):
        return {"form": "state" if state == "unavailable" else "unknown", "state": state}
    if domain == "sensor":
        try:
            return {"form": "figure", "value": float(state), "unit": device.get("unit_of_measurement")}
        except ValueError:
            return {"form": "state", "state": state}
    if measure:
        value = device.get(measure if domain == "weather" else f"current_{measure}")
        unit = "°C" if measure == "temperature" else "%"
        return {
            "form": "unmeasured" if value is None else "measured",
            "measure": measure,
            "value": value,
            "unit": unit,
        }
    if domain == "climate" and state != "off":
        keys = ("temperature", "target_temp_low", "target_temp_high")
        return {"form": "thermostat", "state": state, "degrees": [device[k] for k in keys if k in device]}
    if state == "playing" and "media_title" in device:
        return {"form": "playing", "title": device["media_title"], "artist": device.get("media_artist")}
    level = device["brightness"] / 2.55 if "brightness" in device else device.get("percentage")
    level = device.get("current_position", level)
    partly = state in ("on", "open") and level and round(level) < 100
    return {"form": "state", "state": state, "level": round(level) if partly else None}


def _named(devices):
    """Namesakes have their `area`. A `proper` name takes no article."""
    counts = Counter(device["name"] for device in devices)
    return [
        {
            "name": device["name"],
            "domain": device["domain"],
            "proper": device["domain"] in ("scene", "script", "person"),
            "area": device.get("area") if counts[device["name"]] > 1 else None,
        }
        for device in devices
    ]


def _things(devices):
    if len(devices) <= MOST_NAMES:
        return {"count": len(devices), "named": _named(devices)}
    domains, areas = ({device.get(key) for device in devices} for key in ("domain", "area"))
    return {
        "count": len(devices),
        "kind": domains.pop() if len(domains) == 1 else "everything",
        "area": areas.pop() if len(areas) == 1 else None,
    }


def _grouped(devices, key):
    groups = {}
    for device in devices:
        groups.setdefault(key(device), []).append(device)
    return groups
