"""Home Assistant's registries and states, as its WebSocket API gives them, into a `House`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from assistant.tools.home_assistant.house import (
    SATELLITE,
    UNAVAILABLE,
    Area,
    Entity,
    EntityState,
    House,
    Satellite,
    tidy,
)
from assistant.tools.home_assistant.kinds import is_door

Record = Mapping[str, Any]


def build_house(
    entries: Mapping[str, Record | None],
    states: Mapping[str, EntityState],
    *,
    areas: Sequence[Record],
    floors: Sequence[Record] = (),
    devices: Sequence[Record] = (),
) -> House:
    """`entries` has each exposed entity and each satellite: None for one that no registry holds."""
    by_id = {device["id"]: device for device in devices}
    device_areas = {
        name: area
        for name, device in by_id.items()
        if (area := device.get("area_id") or by_id.get(device.get("parent_device_id"), {}).get("area_id"))
    }
    entities, satellites = {}, {}
    for entity_id in sorted(entries.keys() & states.keys()):
        entry, attributes = entries[entity_id] or {}, states[entity_id].attributes
        friendly = tidy(attributes.get("friendly_name")) or tidy(entity_id.partition(".")[2])
        # The friendly name starts with the device's, which Assist leaves out if the entity has its own area.
        apart = entry.get("next_name_part") == "area" and tidy(
            entry.get("name") or entry.get("original_name")
        )
        name = apart or friendly
        area = entry.get("area_id") or device_areas.get(entry.get("device_id"))
        if entity_id.startswith(f"{SATELLITE}."):
            satellites[entity_id] = Satellite(name, area, entry.get("device_id"))
            if not entry.get("exposed"):
                continue
        aliases = tuple(sorted({friendly, tidy(entry.get("name")), *_aliases(entry)} - {name, ""}))
        parts = tuple(_parts(entity_id, (name, *aliases), states, set()))
        entities[entity_id] = Entity(
            entity_id,
            name,
            aliases,
            area,
            tidy(attributes.get("device_class")).replace(" ", "_") or None,
            any(is_door(*part) for part in parts),
            parts,
        )
    places = [
        Area(
            area["area_id"],
            tidy(area["name"]),
            _aliases(area),
            sensors=tuple(filter(None, map(area.get, ("temperature_entity_id", "humidity_entity_id")))),
        )
        for area in areas
    ]
    for floor in floors:
        if rooms := tuple(area["area_id"] for area in areas if area.get("floor_id") == floor["floor_id"]):
            places.append(Area(f"floor:{floor['floor_id']}", tidy(floor["name"]), _aliases(floor), rooms))
    return House(entities, {place.id: place for place in places}, device_areas, satellites)


def _aliases(record: Record) -> tuple[str, ...]:
    """Among an entity's, null stands for its own name."""
    return tuple(sorted(set(filter(None, map(tidy, record.get("aliases") or ())))))


def _parts(
    entity_id: str, aliases: Sequence[str], states: Mapping[str, EntityState], seen: set[str]
) -> Iterator[tuple[str, str | None, str]]:
    """A group or a scene lets somebody in if any of its members does, exposed or not."""
    seen.add(entity_id)
    attributes = states.get(entity_id, UNAVAILABLE).attributes
    domain, _, object_id = entity_id.partition(".")
    listed = attributes.get("entity_id") or attributes.get("group_entities")
    members = [each for each in listed if isinstance(each, str)] if isinstance(listed, list) else []
    names = " ".join([object_id, tidy(attributes.get("friendly_name")), *aliases])
    # A group of covers has no device class of its own, and is judged by its members and its name.
    device_class = tidy(attributes.get("device_class")) or ("window" if members else None)
    yield domain, device_class, names
    for member in members:
        if member not in seen:
            yield from _parts(member, (), states, seen)
