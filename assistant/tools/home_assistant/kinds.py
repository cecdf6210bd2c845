"""What sort of thing an entity is. Many have no device class, so their names are read too."""

from assistant.language.tokeniser import words

_DOOR_CLASSES = {"door", "garage", "garage_door", "gate"}
_FABRIC = {"awning", "blind", "curtain", "shade"}
_HARMLESS_COVERS = {*_FABRIC, "damper", "shutter", "window"}
_DOOR_WORDS = {
    "door",
    "garage",
    "gate",
    "entrance",
    "barrier",
    "lock",
    "unlock",
    "deadbolt",
    "opener",
    "buzzer",
}
_BESIDE_A_DOOR = {
    "light",
    "lamp",
    "lighting",
    "fan",
    "heater",
    "camera",
    "chime",
    "plug",
    "socket",
    "outlet",
    "freezer",
    "fridge",
    "charger",
}
_RELAYS = {"switch", "input_boolean", "script", "scene", "button", "input_button"}
_APPLIANCES = {"light", "fan", "switch", "media_player"}


def _singulars(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words(text)}


def is_door(domain: str, device_class: str | None, names: str) -> bool:
    """Whether acting on it may let somebody in. In doubt it may: that costs only a question."""
    said = _singulars(names)
    if domain == "cover":
        if device_class in _DOOR_CLASSES:
            return True
        if device_class in _FABRIC or (said & _FABRIC and not device_class):
            return False
        return bool(said & _DOOR_WORDS) or not (device_class or said & _HARMLESS_COVERS)
    if domain in _RELAYS:
        return bool(said & _DOOR_WORDS) and (not said & _BESIDE_A_DOOR or bool(said & {"open", "unlock"}))
    return domain in ("lock", "alarm_control_panel")


def kinds_of(domain: str, device_class: str | None, name: str, *, door: bool) -> set[str]:
    """Its domain, its device class, and the words for several of those: "door", "blind", "everything"."""
    kinds = {domain, device_class or domain}
    if domain in _APPLIANCES and not door:
        kinds.add("everything")
    if domain == "cover" and not device_class:
        kinds |= _singulars(name) & (_DOOR_CLASSES if door else _HARMLESS_COVERS)
    if domain == "cover" and door and "garage" in _singulars(name):
        kinds.add("garage")
    if domain == "cover" and not door and kinds & {"shade", "shutter", "curtain"}:
        kinds.add("blind")
    if domain == "media_player" and _singulars(name) & {"tv", "television"}:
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
