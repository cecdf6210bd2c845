"""What sort of thing an entity is. Many have no device class, so their names are read too."""

from collections.abc import Collection
from functools import cache
from typing import Any

from assistant.language.assist.package import community_sentences, package_language
from assistant.language.assist.words import mentions, own_words, wordings
from assistant.language.codes import base_language
from assistant.language.packs.pack import FALLBACK
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import join, words

_DOOR_CLASSES = {"door", "garage", "garage_door", "gate"}
FABRIC = {"awning", "blind", "curtain", "shade"}
_HARMLESS_COVERS = {*FABRIC, "damper", "shutter", "window"}
_RELAYS = {"switch", "input_boolean", "script", "scene", "button", "input_button"}
_APPLIANCES = {"light", "fan", "switch", "media_player"}


@cache
def _vocabulary() -> dict[str, Any]:
    return read_shipped(FALLBACK, "devices.yaml")


def _singulars(text: str) -> set[str]:
    return {word.removesuffix(_vocabulary()["plural_ending"]) for word in words(text)}


def _names(text: str, group: str) -> bool:
    return not _singulars(text).isdisjoint(_vocabulary()[group])


@cache
def _cover_words(language: str) -> list[tuple[str, str]]:
    """What Home Assistant's sentences call each class of cover."""
    sentences = community_sentences(language)
    values = sentences.lists["cover_classes"].values if "cover_classes" in sentences.lists else ()
    return [
        (kind, f" {' '.join(words(way))} ")
        for value in values
        if (kind := (value.phrase.value or "").strip('"')) in _DOOR_CLASSES | _HARMLESS_COVERS
        for way in wordings(value.phrase.template.text, sentences)
    ]


def _named_classes(text: str, languages: Collection[str] = ()) -> set[str]:
    said, spaced = _singulars(text), f" {' '.join(words(text))} "
    found = {name for name, written in _vocabulary()["classes"].items() if said.intersection(written)}
    return found | {kind for each in languages for kind, way in _cover_words(each) if way in spaced}


def _is_named_a_door(text: str, languages: Collection[str]) -> bool:
    """In another language than English. No word excuses it there: Italian "camera" is a room."""
    foreign = join(word for word in words(text) if not _names(word, "doors"))
    if any("doors" not in own_words(each) and package_language(each) for each in languages):
        return True
    by_class = _named_classes(foreign, languages) & _DOOR_CLASSES
    return bool(by_class) or any(mentions(each, "doors", foreign) for each in languages)


def is_door(domain: str, device_class: str | None, names: str, languages: Collection[str] = ()) -> bool:
    """Whether acting on it may let somebody in. In doubt it may: that costs only a question.

    Its names are read as English, and as each of `languages`.
    """
    if domain != "cover" and domain not in _RELAYS:
        return domain in ("lock", "alarm_control_panel")
    if languages and device_class not in FABRIC and _is_named_a_door(names, languages):
        return True
    if domain == "cover":
        said = _named_classes(names, languages)
        if device_class in _DOOR_CLASSES:
            return True
        if device_class in FABRIC or (said & FABRIC and not device_class):
            return False
        return _names(names, "doors") or not (device_class or said & _HARMLESS_COVERS)
    return _names(names, "doors") and (not _names(names, "beside_a_door") or _names(names, "opening"))


def names_a_door(text: str, language: str) -> bool:
    """Of words that run a script."""
    return is_door("script", None, text, [language] if base_language(language) != FALLBACK else ())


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


def kinds_of(
    domain: str, device_class: str | None, name: str, languages: Collection[str], *, door: bool
) -> set[str]:
    """Its domain, its device class, and the words for several of those: "door", "blind", "everything"."""
    kinds = {domain, device_class or domain}
    if domain in _APPLIANCES and not door:
        kinds.add("everything")
    if domain == "cover" and not device_class:
        kinds |= _named_classes(name, languages) & (_DOOR_CLASSES if door else _HARMLESS_COVERS)
    if domain == "cover" and door and "garage" in _named_classes(name, languages):
        kinds.add("garage")
    if domain == "cover" and not door and kinds & {"blind", "shade", "shutter", "curtain"}:
        kinds |= {"blind", "shade"}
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
