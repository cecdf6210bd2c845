"""From the things that were named to entities.

A target is an entity's ID, a list of namesakes' IDs, or a map: `entity` (either of those) or `kind`, with
`areas`, or with `all` for the whole home. Both together are a name and a noun: "Play Corner lights".
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from assistant.tools.home_assistant.house import Entity, House
from assistant.tools.home_assistant.kinds import FABRIC, noun_fits
from assistant.tools.home_assistant.names import labels

MAX_CHOICES, MAX_PLACES = 4, 6
ALL = "all"
_ROAMING = ("vacuum", "lawn_mower")


class Unresolved(Exception):
    """Nothing is done. `answer` tells the app why, or what to ask."""

    def __init__(self, problem: str, **details: Any) -> None:
        self.answer = {"problem": problem, **details}


@dataclass(frozen=True)
class TargetSearch:
    """Finds the entities that a command means."""

    house: House
    room: str | None
    """Where the words were spoken."""
    kind: str
    """Of a target that names only a place."""
    fits: Callable[[Entity], bool] = lambda entity: True
    within: Collection[str] = ()
    """Entities, areas or ALL: the answers to an earlier "which"."""
    asks: bool = True
    """Whether to ask, rather than take them all, when several fit and none is in the room."""
    everywhere: bool = False
    """Whether a plural with no place means the whole home."""

    def resolve(self, targets: Sequence[Any]) -> dict[Entity, bool]:
        """Each entity, and whether it was named rather than one of a kind. Raises Unresolved."""
        found: dict[Entity, bool] = {}
        for target in map(self._as_map, targets):
            named = bool(target.get("entity"))
            for entity in self._named(target) if named else self._of_a_kind(target):
                found[entity] = found.get(entity, False) or named
        if not found:
            raise Unresolved("unknown")
        return found

    def spared(self, exceptions: Sequence[Any]) -> set[Entity]:
        """All that these targets may mean, in any room. Raises Unresolved."""
        return {entity for each in exceptions for entity in self._spared(self._as_map(each))}

    def _spared(self, target: Mapping[str, Any]) -> Iterable[Entity]:
        if target.get("entity") or target.get("kind"):
            return replace(self, fits=lambda entity: True, asks=False, room=None).resolve([target])
        rooms = {room for area in target.get("areas", ()) for room in self.house.rooms(area)}
        return [entity for entity in self.house.entities.values() if entity.area in rooms]

    def _as_map(self, target: Any) -> Mapping[str, Any]:
        """The kitchen lights are the room's, even if some device is called Kitchen."""
        if not isinstance(target, Mapping):
            return {"entity": target}
        area = self.house.area_called(target.get("called"))
        if area and self._find(target["kind"], area):
            return {"kind": target["kind"], "areas": [area]}
        return target

    def _named(self, target: Mapping[str, Any]) -> list[Entity]:
        ids = [target["entity"]] if isinstance(target["entity"], str) else target["entity"]
        namesakes = [self.house.entities[each] for each in ids if each in self.house.entities]
        if not namesakes:
            raise Unresolved("unknown")
        if kind := target.get("kind"):
            called = namesakes[0].name
            namesakes = [e for e in namesakes if noun_fits(kind, e.domain, door=e.door)]
            if not namesakes:
                raise Unresolved("absent", called=called, kind=kind)
        if not target.get("areas"):
            return self._choose(namesakes, one=True)
        found = []
        for area in target["areas"]:
            there = [entity for entity in namesakes if entity.area in self.house.rooms(area)]
            # Home Assistant does not know where it is, so the user may well be right.
            there = there or [entity for entity in namesakes if not entity.area and len(namesakes) == 1]
            if not there:
                raise Unresolved("absent", name=namesakes[0].name, area=self._name(area))
            found += self._choose(there, one=True)
        return found

    def _of_a_kind(self, target: Mapping[str, Any]) -> list[Entity]:
        if kinds := target.get("kinds"):
            return self._of_any_kind(kinds, {**target, "kinds": None})
        kind, found = target.get("kind") or self.kind, []
        for area in target.get("areas") or ():
            roaming = [e for e in self._find(kind, None) if not e.area] if kind in _ROAMING else []
            if not (there := self._find(kind, area) or (roaming and self._choose(roaming, one=True))):
                problem = "unsupported" if self.house.find(kind, area) else "absent"
                raise Unresolved(problem, kind=kind, area=self._name(area), own_room=area == self.room)
            found += there
        everywhere = target.get("all") or (self.everywhere and not target.get("one"))
        if not found and not everywhere and self.room:
            found = self._find(kind, self.room)
        if found:
            return self._choose(found, one=True) if target.get("one") else found
        if not (found := self._find(kind, None)):
            raise Unresolved("unsupported" if self.house.find(kind) else "absent", kind=kind)
        return found if everywhere else self._choose(found, one=bool(target.get("one")))

    def _of_any_kind(self, kinds: Sequence[str], target: Mapping[str, Any]) -> list[Entity]:
        """One word may stand for several, as French "store" does for a blind and a shade."""
        found: list[Entity] = []
        for kind in kinds:
            with suppress(Unresolved):
                found += self._of_a_kind({**target, "kind": kind})
        return found or self._of_a_kind(target)

    def _find(self, kind: str, area: str | None) -> list[Entity]:
        found = list(filter(self.fits, self.house.find(kind, area)))
        if kind in FABRIC:
            # "The blinds" are the curtains only where there are no blinds.
            found = [entity for entity in found if entity.device_class in (kind, None)] or found
        chosen = self.house.areas[area].sensors if area in self.house.areas else ()
        return [entity for entity in found if entity.id in chosen] or found

    def _choose(self, entities: list[Entity], *, one: bool) -> list[Entity]:
        if len(entities) == 1:
            return entities
        rooms = {room for area in self.within for room in self.house.rooms(area)}
        picked = [e for e in entities if e.id in self.within] or [e for e in entities if e.area in rooms]
        picked = picked or [entity for entity in entities if self.room and entity.area == self.room]
        if picked and (len(picked) == 1 or not one):
            return picked
        if not self.asks or ALL in self.within:
            return picked or entities
        left = picked or entities
        offered = left if len(left) <= MAX_CHOICES else []
        raise Unresolved(
            "which",
            choices=labels(offered, self.house),
            ids=[entity.id for entity in offered],
            places=sorted({self._name(entity.area) for entity in left if entity.area})[:MAX_PLACES],
            rooms=len({entity.area for entity in left} - {None}),
        )

    def _name(self, area: str) -> str:
        return self.house.areas[area].name if area in self.house.areas else area
