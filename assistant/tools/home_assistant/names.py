"""The sources that the home offers to apps' classes.

A door's lock, contact and lamp often share a name. Each source holds only what one kind of command can
mean, so that "unlock the front door" needs no question. Namesakes within a source stay apart, so that the
dialogue asks which; but if one is in the speaker's room they make one value, a list, for the tool to settle.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from assistant.language.codes import base_language
from assistant.language.definitions import Member
from assistant.language.packs.pack import FALLBACK
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import words
from assistant.tools.home_assistant.house import Entity, House

_ROBOTS = {"vacuum", "lawn_mower"}
_POWERED = {
    "light",
    "switch",
    "input_boolean",
    "fan",
    "climate",
    "humidifier",
    "media_player",
    "water_heater",
}
_MEASURED = {"sensor", "binary_sensor", "person", "weather", "vacuum"}

# Of namesakes, those of the first set of domains that has any.
_SOURCES: dict[str, Sequence[Collection[str]]] = {
    "switchables": [_POWERED | _ROBOTS, {"scene", "script"}, {"cover", "valve", "lock"}],
    "adjustables": [{"light", "fan", "cover", "valve", "humidifier", "media_player", "climate"}],
    "lights": [{"light"}],
    "openings": [{"cover", "valve"}, {"lock"}],
    "locks": [{"lock"}],
    "thermostats": [{"climate", "water_heater"}],
    "players": [{"media_player"}],
    "robots": [_ROBOTS],
    "scenes": [{"scene", "script"}],
    "entities": [{*_POWERED, *_ROBOTS, *_MEASURED, "cover", "valve", "lock"}],
}


def sources(house: House, own_area: str | None, language: str = FALLBACK) -> dict[str, list[Member]]:
    """`language` is the household's. Only English has words here that join a device's name to its room's."""
    english = base_language(language) == FALLBACK
    namesakes: dict[tuple[str, ...], dict[Entity, str]] = defaultdict(dict)
    for entity in house.entities.values():
        for name in (entity.name, *entity.aliases):
            if said := words(name):
                namesakes[said].setdefault(entity, name)
    found: dict[str, list[Member]] = {}
    for source, ranks in _SOURCES.items():
        members = found[f"home.{source}"] = []
        for named in namesakes.values():
            ranked = ({e: name for e, name in named.items() if e.domain in domains} for domains in ranks)
            meant = next(filter(None, ranked), {})
            # A question about the front door is put to both its lock and its contact.
            mixed = source == "entities" and len({entity.domain for entity in meant}) > 1
            if mixed or (
                len(meant) > 1 and (not english or (own_area and any(e.area == own_area for e in meant)))
            ):
                members.append(Member([entity.id for entity in meant], (next(iter(meant.values())),)))
            else:
                members += _apart(meant, house)
        if english:
            members += _shortened(house, {domain for domains in ranks for domain in domains}, namesakes)
    found["home.calendars"] = [Member(e.id, (e.name, *e.aliases), e.name) for e in house.find("calendar")]
    found["home.areas"] = [Member(a.id, (a.name, *a.aliases), a.name) for a in house.areas.values()]
    found["home.names"] = list(_with_contexts(house))
    return found


def _with_contexts(house: House) -> Iterator[Member]:
    """For the lists `name`, `area` and `floor` of Home Assistant's sentences."""
    for entity in house.entities.values():
        context = {"domain": entity.domain, "device_class": entity.device_class}
        yield Member({"list": "name", "id": entity.id, **context}, (entity.name, *entity.aliases))
    for area in house.areas.values():
        yield Member({"list": "floor" if area.rooms else "area", "id": area.id}, (area.name, *area.aliases))


@cache
def _placed() -> list[str]:
    ways: list[str] = read_shipped(FALLBACK, "devices.yaml")["placed"]
    return ways


def _apart(named: dict[Entity, str], house: House) -> Iterator[Member]:
    for (entity, name), label in zip(named.items(), labels(list(named), house), strict=True):
        area = house.areas.get(entity.area or "") if len(named) > 1 else None
        places = (area.name, *area.aliases) if area else ()
        placed = (way.format(name=name, area=place) for place in places for way in _placed())
        yield Member(entity.id, (name, *placed), label)


def _shortened(
    house: House, domains: Collection[str], taken: Collection[tuple[str, ...]]
) -> Iterator[Member]:
    """The kitchen's "Kitchen Ceiling" is also "the ceiling in the kitchen"."""
    for entity in house.entities.values():
        area = house.areas.get(entity.area or "")
        if area and entity.domain in domains and entity.name.lower().startswith(f"{area.name.lower()} "):
            rest = entity.name[len(area.name) + 1 :]
            if words(rest) not in taken:
                yield Member(
                    entity.id, (_placed()[0].format(name=rest, area=area.name),), labels([entity], house)[0]
                )


def labels(entities: Sequence[Entity], house: House) -> list[str]:
    """The least that tells each from the others: its name, then its room, its domain and a number."""
    told = [entity.name for entity in entities]
    if len(set(told)) == len(told):
        return told

    def extend(tails: list[str]) -> None:
        same, whole = Counter(told), Counter(zip(told, tails, strict=True))
        told[:] = [a + b if same[a] > whole[a, b] else a for a, b in zip(told, tails, strict=True)]

    way = "{name} {area}" if house.languages else _placed()[0]
    extend(
        [
            way.format(name="", area=house.areas[e.area].name) if e.area in house.areas else ""
            for e in entities
        ]
    )
    if not house.languages:
        extend([f" {entity.domain.replace('_', ' ')}" for entity in entities])
    extend([f" {number}" for number in range(1, len(entities) + 1)])
    return told
