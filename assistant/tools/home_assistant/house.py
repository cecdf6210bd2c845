"""What is known of a home between connections: its exposed entities and its areas, but not their states."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from assistant.language.codes import base_language
from assistant.language.packs.pack import FALLBACK
from assistant.language.tokeniser import words
from assistant.tools.home_assistant.kinds import is_door, kinds_of

MAX_NAME = 100
SATELLITE = "assist_satellite"
"""The domain of voice satellites."""


class EntityState(NamedTuple):
    state: str
    attributes: Mapping[str, Any]


UNAVAILABLE = EntityState("unavailable", {})


@dataclass(frozen=True)
class Entity:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    area: str | None = None
    device_class: str | None = None
    door: bool = False
    """Whether it may let somebody in."""
    parts: tuple[tuple[str, str | None, str], ...] = ()
    """What that was judged from: the domain, device class and names of it and of each of its members."""

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]


@dataclass(frozen=True)
class Area:
    """A room, or a floor if it has `rooms`."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    rooms: tuple[str, ...] = ()
    sensors: tuple[str, ...] = ()
    """Those chosen in Home Assistant to stand for the room's temperature and humidity."""


@dataclass(frozen=True)
class Satellite:
    name: str
    area: str | None = None
    device: str | None = None


@dataclass(frozen=True)
class House:
    """A home's exposed entities and its areas."""

    entities: dict[str, Entity] = field(default_factory=dict)
    areas: dict[str, Area] = field(default_factory=dict)
    device_areas: dict[str, str] = field(default_factory=dict)
    """The area of each of Home Assistant's devices, any of which may have a microphone."""
    voice_satellites: dict[str, Satellite] = field(default_factory=dict)
    """By entity ID, exposed or not."""
    fahrenheit: bool = False
    """Home Assistant gives and takes every temperature in the one unit that it is set to."""
    languages: tuple[str, ...] = ()
    """Those beside English that its names are read in."""

    def named_in(self, languages: Iterable[str]) -> "House":
        """The same home, with its doors and kinds told from their names in these languages too."""
        others = tuple(sorted({each for each in languages if base_language(each) != FALLBACK}))
        if others and others not in self._readings:
            entities = {
                name: replace(entity, door=any(is_door(*part, others) for part in entity.parts))
                if entity.parts
                else entity
                for name, entity in self.entities.items()
            }
            self._readings[others] = replace(self, entities=entities, languages=others)
        return self._readings.get(others, self)

    @cached_property
    def _readings(self) -> "dict[tuple[str, ...], House]":
        return {}

    def area_called(self, name: str | None) -> str | None:
        said = words(name or "")
        found = (a.id for a in self.areas.values() if said in map(words, (a.id, a.name, *a.aliases)))
        return next(found, None) if said else None

    def rooms(self, area: str) -> tuple[str, ...]:
        return (area in self.areas and self.areas[area].rooms) or (area,)

    def find(self, kind: str, area: str | None = None) -> list[Entity]:
        """In the whole home, unless an area is given."""
        rooms = self.rooms(area) if area else (None,)
        return [entity for room in rooms for entity in self._index.get((kind, room), ())]

    @cached_property
    def _index(self) -> dict[tuple[str, str | None], list[Entity]]:
        index = defaultdict(list)
        for entity in self.entities.values():
            for kind in kinds_of(
                entity.domain, entity.device_class, entity.name, self.languages, door=entity.door
            ):
                for room in {None, entity.area}:
                    index[kind, room].append(entity)
        return index


def tidy(name: object) -> str:
    """A name fit to be spoken and shown."""
    text = str(name or "")[:MAX_NAME].replace("_", " ")
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
