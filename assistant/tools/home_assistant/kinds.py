"""What sort of thing an entity is. Many have no device class, so their names are read too."""

from functools import cache
from typing import Any

from assistant.language.packs.pack import FALLBACK
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import words

_DOOR_CLASSES = {"door", "garage", "garage_door", "gate"}
_FABRIC = {"awning", "blind", "curtain", "shade"}
_HARMLESS_COVERS = {*_FABRIC, "damper", "shutter", "window"}
_RELAYS = {"switch", "input_boolean", "script", "scene", "button", "input_button"}
_APPLIANCES = {"light", "fan", "switch", "media_player"}


@cache
def _vocabulary() -> dict[str, Any]:
    return read_shipped(FALLBACK, "devices.yaml")


def _singulars(text: str) -> set[str]:
    return {word.removesuffix(_vocabulary()["plural_ending"]) for word in words(text)}


def _names(text: str, group: str) -> bool:
    return not _singulars(text).isdisjoint(_vocabulary()[group])


def _named_classes(text: str) -> set[str]:
    said = _singulars(text)
    return {name for name, written in _vocabulary()["classes"].items() if said.intersection(written)}


def is_door(domain: str, device_class: str | None, names: str) -> bool:
    """Whether acting on it may let somebody in. In doubt it may: that costs only a question."""
    said = _named_classes(names)
    if domain == "cover":
        if device_class in _DOOR_CLASSES:
            return True
        if device_class in _FABRIC or (said & _FABRIC and not device_class):
            return False
        return _names(names, "doors") or not (device_class or said & _HARMLESS_COVERS)
    if domain in _RELAYS:
        return _names(names, "doors") and (not _names(names, "beside_a_door") or _names(names, "opening"))
    return domain in ("lock", "alarm_control_panel")


def noun_fits(kind: str, domain: str, *, door: bool) -> bool:
    """Whether its name may be followed by this noun: the Shed's lock is "the shed door", but no blind.

    A plug may work anything but a door, and a sensor may watch anything.
    """
    if kind == domain or domain in ("sensor", "binary_sensor") or kind in ("switch", "outlet"):
        return True
    if door:
        return kind in _DOOR_CLASSES or (domain == "cover" and kind in ("shutter", "window"))
    covers = domain == "cover" and kind in _HARMLESS_COVERS
    return covers or domain in _RELAYS or (domain, kind) == ("media_player", "tv")


def kinds_of(domain: str, device_class: str | None, name: str, *, door: bool) -> set[str]:
    """Its domain, its device class, and the words for several of those: "door", "blind", "everything"."""
    kinds = {domain, device_class or domain}
    if domain in _APPLIANCES and not door:
        kinds.add("everything")
    if domain == "cover" and not device_class:
        kinds |= _named_classes(name) & (_DOOR_CLASSES if door else _HARMLESS_COVERS)
    if domain == "cover" and door and "garage" in _named_classes(name):
        kinds.add("garage")
    if domain == "cover" and not door and kinds & {"shade", "shutter", "curtain"}:
        kinds.add("blind")
    if domain == "media_player" and "tv" in _named_classes(name):
        kinds.add("tv")
    if "garage_door" in kinds:
        kinds.add("garage")
    if kinds & {"lock", "garage"}:
        kinds.add("door")
    if domain == "climate":
        kinds |= {"temperature", "humidity"}
    if domain in ("sensor", "binary_sensor"):
        # A sensor of light is no light.
        kinds -= {"light", "switch"}
    return kinds
