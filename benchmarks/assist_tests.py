"""Home Assistant's test sentences as cases: the home that each is said in, and what it should lead to."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

OWN_ROOM, OTHER_ROOM = "Snug", "Annexe"
PARTS = ("read", "unread")

_DOMAINS = {
    "light": ["LightSet"],
    "fan": ["FanSetSpeed"],
    "climate": ["ClimateSetTemperature", "ClimateGetTemperature", "ClimateSetFanMode"],
    "vacuum": ["VacuumStart", "VacuumReturnToBase", "VacuumCleanArea"],
    "lawn_mower": ["LawnMowerStartMowing", "LawnMowerDock"],
    "weather": ["GetWeather"],
    "media_player": [
        *("MediaPause", "MediaUnpause", "MediaNext", "MediaPrevious", "MediaSearchAndPlay"),
        *("MediaPlayerMute", "MediaPlayerUnmute", "SetVolume", "SetVolumeRelative"),
    ],
}
_ATTRIBUTES = {"climate": {"temperature": 20, "current_temperature": 20, "min_temp": 0, "max_temp": 100}}
_ONE_FOR_THE_HOME = ("vacuum", "lawn_mower", "weather")


@dataclass(frozen=True)
class Case:
    intent: str
    combination: str
    sentence: str
    slots: dict[str, Any]
    home: dict[str, Any]
    """In the format of a stand-in home."""

    @property
    def domain(self) -> str | None:
        return _domain(self.intent, self.slots)

    def meant(self) -> set[str]:
        """The entities that Home Assistant would act on."""
        areas, slots = self.home["areas"], self.slots
        rooms = {slots.get("area")} | {
            name for name in areas if areas[name].get("floor", "") == slots.get("floor")
        }
        rooms = rooms - {None} or ({None, *areas} if "all" in self.combination else {self.home["area"]})
        entities = self.home["entities"].items()
        if "name" in slots:
            named = {name: each for name, each in entities if each["name"] in listed(slots["name"])}
            return {name for name, each in named.items() if each.get("area") in rooms} or set(named)
        kind = {
            name: each
            for name, each in entities
            if name.partition(".")[0] == self.domain
            and each.get("device_class") in listed(slots.get("device_class", each.get("device_class")))
        }
        there = {name for name, each in kind.items() if each.get("area") in rooms}
        return there or (set(kind) if self.domain in _ONE_FOR_THE_HOME else set())


def listed(value: Any) -> list:
    return value if isinstance(value, list) else [value]


def _domain(intent: str, slots: dict[str, Any]) -> str | None:
    implied = (domain for domain, intents in _DOMAINS.items() if intent in intents)
    return listed(slots.get("domain"))[0] or ("cover" if "device_class" in slots else next(implied, None))


def part(name: str) -> str:
    """By the intent and its slots, so that what is unread in one language is unread in all."""
    return PARTS[sha256(name.encode()).digest()[0] % 2]


def cases(data: Path, language: str, parts: list[str]) -> Iterator[Case]:
    for name, file in json.loads((data / "phrasings" / f"assist-{language}.json").read_bytes()).items():
        if part(name) in parts:
            intent, _, combination = name.removeprefix("Hass").removesuffix(".yaml").partition("/")
            home = _home(intent, file)
            for test in file["tests"]:
                for sentence in test["sentences"]:
                    yield Case(intent, combination, sentence, test.get("slots") or {}, home)


def _home(intent: str, file: dict[str, Any]) -> dict[str, Any]:
    """The file's own, with the kinds that it speaks of in every room, so that a wrong room shows."""
    areas = {
        each["name"]: {"floor": each["floor"]} if "floor" in each else {} for each in file.get("areas", ())
    }
    for number, floor in enumerate(file.get("floors", ())):
        if {"floor": floor["name"]} not in areas.values():
            areas[f"Zone {number}"] = {"floor": floor["name"]}
    own = next((each["name"] for each in file.get("areas", ()) if each.get("context_area")), OWN_ROOM)
    areas |= {name: {} for name in (own, OTHER_ROOM) if name not in areas}
    entities = {}
    for number, each in enumerate(file.get("entities", ())):
        attributes, state = dict(each.get("attributes", {})), each.get("state", "off")
        entities[f"{each['domain']}.e{number}"] = {
            "name": each["name"],
            "area": each.get("area"),
            "device_class": attributes.pop("device_class", None),
            "state": str(state["out"] if isinstance(state, dict) else state),
            "attributes": _ATTRIBUTES.get(each["domain"], {}) | attributes,
        }
    slots = [test.get("slots") or {} for test in file["tests"] if "name" not in (test.get("slots") or {})]
    kinds = [(_domain(intent, each), kind) for each in slots for kind in listed(each.get("device_class"))]
    if (None, None) in kinds and intent in ("TurnOn", "TurnOff"):
        kinds += [("light", None), ("fan", None)]
    for domain, kind in dict.fromkeys(kinds):
        has_one = any(name.startswith(f"{domain}.") for name in entities)
        rooms = ([] if has_one else [None]) if domain in _ONE_FOR_THE_HOME else areas
        for room in rooms if domain and intent != "GetState" else ():
            entities[f"{domain}.e{len(entities)}"] = {
                "name": f"Unit {len(entities)}",
                "area": room,
                "device_class": kind,
                "state": "on",
                "attributes": _ATTRIBUTES.get(domain, {}),
            }
    return {"area": own, "areas": areas, "entities": entities}
