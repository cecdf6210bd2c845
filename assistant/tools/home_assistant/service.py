"""The built-in tools home.*.

A tool that can do nothing at all fails with a word that apps may test for: unreachable, no_token,
token_refused, not_admin, and for one call also not_exposed, unavailable, unconfirmed, refused or no_answer.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple, Protocol

from assistant.dialogue.events import Reversal
from assistant.language.packs.pack import FALLBACK
from assistant.language.tokeniser import words
from assistant.tools import receipts
from assistant.tools.answers import ToolFailure, plain
from assistant.tools.home_assistant import actions
from assistant.tools.home_assistant.actions import ServiceCall
from assistant.tools.home_assistant.house import Entity, EntityState, House
from assistant.tools.home_assistant.reversals import reversals
from assistant.tools.home_assistant.targets import TargetSearch, Unresolved

Answer = dict[str, Any]

_KIND_OF_A_PLACE = {
    **dict.fromkeys(("open", "close"), "cover"),
    **dict.fromkeys(("lock", "unlock"), "lock"),
    **dict.fromkeys(("temperature", "warmer", "cooler", "mode", "fan_mode"), "climate"),
    **dict.fromkeys(("pause", "play", "stop", "next", "previous", "mute", "search"), "media_player"),
    **dict.fromkeys(("start", "dock", "clean"), "vacuum"),
}
_READINGS = (
    *("unit_of_measurement", "brightness", "percentage", "current_position", "volume_level", "media_title"),
    *("temperature", "target_temp_low", "target_temp_high", "current_temperature", "current_humidity"),
    *("humidity", "media_artist", "temperature_unit"),
)
_FORECASTS = {"daily": 1, "twice_daily": 4, "hourly": 2}
_NAMES_ENTITIES = re.compile(r"(^|_)(entity_ids?|entities|group_members)$")
_WIDE_TARGETS = {"area_id", "device_id", "floor_id", "label_id"}


class Outcome(NamedTuple):
    """How one service call went."""

    failure: str | None = None
    response: Any = None


class Home(Protocol):
    """The real one, or a stand-in."""

    @property
    def house(self) -> House: ...

    def reach(self) -> None:
        """Wait a little for a connection. Raises ToolFailure."""

    def state(self, entity: str) -> EntityState: ...

    def hidden(self, entities: Collection[str]) -> set[str]:
        """Those that are not exposed."""

    def call(self, calls: Sequence[ServiceCall], patience: float | None = None) -> list[Outcome]:
        """`patience` is in seconds, for a call that takes longer than a tool may."""

    def calendar_events(self, calendar: str, start: datetime, end: datetime) -> list[Answer]:
        """With each one's `uid`, which no service gives. Raises ToolFailure."""

    def delete_event(self, calendar: str, uid: str) -> None:
        """Raises ToolFailure."""

    def handle_intent(self, intent: str, slots: Answer, language: str) -> str:
        """Gives what its handler says. Raises ToolFailure."""


class HomeTools:
    def __init__(self, home: Home, area: str | None = None, language: str = FALLBACK) -> None:
        """`language` is the household's."""
        self._home, self._area, self._language = home, area, language
        self.tools: dict[str, Callable[..., Any]] = {
            "home.control": self.control,
            "home.read": self.read,
            "home.weather": self.weather,
            "home.call": self.call,
            "home.intent": self.intent,
        }

    def control(
        self,
        action: str,
        targets: Any,
        value: Any = None,
        within: Sequence[Any] = (),
        confirmed: bool = False,
        satellite: str | None = None,
        exceptions: Sequence[Any] | None = None,
        kind: str | None = None,
        unit: str | None = None,
        dry_run: bool = False,
        this_room: Mapping[str, Any] | None = None,
        language: str = FALLBACK,
    ) -> Answer:
        """Gives `entities`, and either a `problem`, with which nothing was done, or `done` and `failed`.

        `kind` is what a bare place means. A dry run calls nothing, and `done` is what would be.
        """
        if action not in actions.ACTIONS:
            raise ToolFailure("there is no such action")
        self._home.reach()
        if action == "clean" and targets == [{}] and self._home.house.rooms(str(value)) != (str(value),):
            # A vacuum climbs no stairs, so a floor is the whole job of the one that is kept there.
            action, targets, value = "start", [{"areas": [value]}], None
        search = TargetSearch(
            self._house(language),
            self._room(satellite, this_room),
            kind or _KIND_OF_A_PLACE.get(action, "light"),
            partial(actions.applies, action),
            _flat(within),
            everywhere=action == "lock",
        )
        targets = targets if isinstance(targets, list) else [targets]
        value = actions.in_own_unit(action, value, unit, fahrenheit=self._home.house.fahrenheit)
        try:
            if action == "clean":
                search, value = self._for_cleaning(search, value)
            if action == "set" and not kind:
                search = self._for_a_number(search, targets, value)
            found = self._except(search, targets, exceptions) if exceptions else search.resolve(targets)
        except Unresolved as unresolved:
            away = _is_away(satellite, this_room)
            return {"entities": [], **unresolved.answer, **({"own_room": False} if away else {})}
        hidden = self._home.hidden([entity.id for entity in found])
        calls: dict[Entity, ServiceCall] = {}
        failed: dict[Entity, str] = {}
        for entity in found:
            try:
                if entity.id in hidden:
                    raise actions.Unable("not_exposed")
                if kind == "media_player" != entity.domain:
                    raise actions.Unable("unsupported")
                calls[entity] = actions.call_for(action, value, entity, self._home.state(entity.id), unit)
            except actions.Unable as unable:
                failed[entity] = str(unable)
        if calls:
            # "Dim the lights" does not mean those that are off or cannot be dimmed.
            failed = {e: why for e, why in failed.items() if found[e] or why not in ("unsupported", "off")}
        answer = {"entities": [entity.id for entity in found if entity in calls or entity in failed]}
        doors = [self._describe(e, call) for e, call in calls.items() if e.door and not call.secures]
        if doors and confirmed is not True:
            return {**answer, "problem": "confirm", "doors": doors}
        if action == "search" and not dry_run:
            found_media = {entity: self._playing(call) for entity, call in calls.items()}
            failed |= {entity: why for entity, why in found_media.items() if isinstance(why, str)}
            calls = {entity: call for entity, call in found_media.items() if not isinstance(call, str)}
        made = {} if dry_run else calls
        for entity, outcome in zip(made, self.perform(list(made.values()), language), strict=True):
            if reason := outcome.failure or (
                "jammed" if self._home.state(entity.id).state == "jammed" else ""
            ):
                failed[entity] = reason
        return {
            **answer,
            "done": [self._describe(e, call) for e, call in calls.items() if e not in failed],
            "failed": [self._describe(entity) | {"reason": reason} for entity, reason in failed.items()],
        }

    def _for_cleaning(self, search: TargetSearch, place: Any) -> tuple[TargetSearch, list[str]]:
        """The rooms to clean, by default the asker's. A vacuum that is kept in the first is preferred."""
        places = _flat([place or search.room or []])
        if not (rooms := [room for each in places for room in search.house.rooms(each)]):
            raise Unresolved("unknown")

        def has_a_map(entity: Entity) -> bool:
            return actions.supports("clean", entity, self._home.state(entity.id))

        return replace(search, room=rooms[0], fits=has_a_map), rooms

    def _playing(self, search: ServiceCall) -> ServiceCall | str:
        """The call that plays the first thing which a player finds, or why there is none."""
        (outcome,), player = self.perform([search._replace(response=True)]), search.data["entity_id"]
        results = [] if outcome.failure else (outcome.response.get(player) or {}).get("result")
        if not results:
            return outcome.failure or "not_found"
        media = {key: results[0][key] for key in ("media_content_id", "media_content_type")}
        return ServiceCall(search.domain, "play_media", {"entity_id": player, **media})

    def _for_a_number(self, search: TargetSearch, targets: Sequence[Any], value: Any) -> TargetSearch:
        """A bare number for a place is for its lights or its thermostat. If both take it, that is asked."""
        places = [each for each in targets if isinstance(each, Mapping) and each.keys() == {"areas"}]
        areas, house = [area for place in places for area in place["areas"]], self._home.house
        thermostats = [entity for area in areas for entity in house.find("climate", area)]
        if thermostats and not any(house.find("light", area) for area in areas):
            return replace(search, kind="climate")
        for entity in thermostats:
            with suppress(actions.Unable):
                actions.call_for("set", value, entity, self._home.state(entity.id))
                raise Unresolved("unit")
        return search

    def _except(
        self, search: TargetSearch, targets: Sequence[Any], exceptions: Sequence[Any]
    ) -> dict[Entity, bool]:
        """A group that holds an exception is left out too, and so are the members of one that is excepted."""
        spared = search.spared(exceptions)
        if all(entity.area != search.room for entity in spared):
            search = replace(search, everywhere=True)  # an exception in another room speaks of the whole home

        def members(entity: Entity) -> set[str]:
            return {entity.id, *(self._home.state(entity.id).attributes.get("entity_id") or ())}

        ids = set().union(*map(members, spared))
        found = {e: named for e, named in search.resolve(targets).items() if ids.isdisjoint(members(e))}
        if not found:
            raise Unresolved("unknown")
        return found

    def read(
        self,
        targets: Any,
        kind: str = "temperature",
        satellite: str | None = None,
        this_room: Mapping[str, Any] | None = None,
        language: str = FALLBACK,
    ) -> Answer:
        """Gives `entities`, and either a `problem` or their `readings`. `kind` is for a bare place."""
        self._home.reach()

        def measures(entity: Entity) -> bool:
            dry = (
                entity.domain == "climate"
                and "current_humidity" not in self._home.state(entity.id).attributes
            )
            return not (dry and kind == "humidity")

        search = TargetSearch(
            self._house(language), self._room(satellite, this_room), kind, measures, asks=False
        )
        try:
            found = search.resolve(targets if isinstance(targets, list) else [targets])
        except Unresolved as unresolved:
            return {"entities": [], **unresolved.answer}
        return {"entities": [entity.id for entity in found], "readings": list(map(self._describe, found))}

    def weather(
        self, now: datetime, date: str | None = None, station: Any = None, place: str | None = None
    ) -> Answer:
        """The weather now, from an entity with `place` in its name; with a date, that day's `forecast`."""
        self._home.reach()
        stations = [
            each for each in self._home.house.find("weather") if not station or each.id in _flat([station])
        ]
        if not stations:
            return {"problem": "absent", "kind": "weather"}
        wanted = set(words(place or ""))
        if not (stations := [each for each in stations if wanted.issubset(words(each.name))]):
            return {"problem": "elsewhere"}
        chosen = min(stations, key=lambda entity: self._home.state(entity.id).state == "unavailable")
        features = self._home.state(chosen.id).attributes.get("supported_features") or 0
        kind = next((name for name, bit in _FORECASTS.items() if features & bit), None)
        periods = []
        if date and kind:
            answer = self.call("weather.get_forecasts", chosen.id, {"type": kind}, response=True)
            periods = [
                period
                for period in (answer[chosen.id] or {}).get("forecast") or ()
                if datetime.fromisoformat(period["datetime"]).astimezone(now.tzinfo).date().isoformat()
                == date
            ]
        return self._describe(chosen) | {"forecast": periods}

    def intent(self, intent: str, slots: Answer | None = None, language: str = FALLBACK) -> Answer:
        """Has Home Assistant handle an intent, as by its `intent_script`. Gives the `speech` of that."""
        self._home.reach()
        given, receipt = {k: v for k, v in (slots or {}).items() if v is not None}, receipts.current()
        receipt.lasting = True
        receipt.services.append({"service": "intent.handle", "intent": intent, "slots": given})
        return {"speech": self._home.handle_intent(intent, given, language)}

    def call(
        self,
        service: str,
        entity_id: str | list[str] | None = None,
        data: Mapping[str, Any] | None = None,
        response: bool = False,
        confirmed: bool = False,
        language: str = FALLBACK,
    ) -> Any:
        """Any service, so long as every entity that it names is exposed and available."""
        if not re.fullmatch(r"\w+\.\w+", service):
            raise ToolFailure("a service is written like light.turn_on")
        domain, name = service.lower().split(".")
        call = ServiceCall(
            domain, name, {**(data or {}), **({} if entity_id is None else {"entity_id": entity_id})}
        )
        ids = set(_entities_in(call.data))
        if domain == "script" and name not in ("turn_on", "turn_off", "toggle", "reload"):
            ids.add(f"script.{name}")
        self._home.reach()
        known = self._house(language).entities
        if ids - known.keys() or self._home.hidden(ids):
            raise ToolFailure("not_exposed")
        if any(self._home.state(each).state == "unavailable" for each in ids):
            raise ToolFailure("unavailable")
        if any(known[each].door for each in ids) and not call.secures and confirmed is not True:
            raise ToolFailure("unconfirmed")
        (outcome,) = self.perform([call._replace(response=response)], language)
        if outcome.failure:
            raise ToolFailure(outcome.failure)
        return outcome.response

    def perform(self, calls: Sequence[ServiceCall], language: str = FALLBACK) -> list[Outcome]:
        """With no checks, and noted on the receipt."""
        # The data of `home.call` is the author's, and may hold a secret such as an alarm's code.
        receipts.current().services += plain(
            [{"service": f"{c.domain}.{c.service}", **c.data} for c in calls]
        )
        ways_back = [self._way_back(call, self._house(language)) for call in calls]
        outcomes = self._home.call(calls)
        for way, outcome in zip(ways_back, outcomes, strict=True):
            # A call that got no answer may have been carried out.
            if outcome.failure in (None, "no_answer"):
                receipts.current().lasting |= way is None
                receipts.current().reversals += way or ()
        return outcomes

    def _way_back(self, call: ServiceCall, house: House) -> list[Reversal] | None:
        """A group's members are put back one by one, if they are exposed, as they may have differed."""
        if call.service.startswith(("get_", "search_")):
            return []
        known, found = house.entities, []
        for name in _entities_in(call.data):
            members = self._home.state(name).attributes.get("entity_id") or ()
            for each in members if members and known.keys() >= set(members) else [name]:
                if (way := reversals(call, known[each], self._home.state(each))) is None:
                    return None
                found += way
        return found or None

    def _house(self, language: str) -> House:
        return self._home.house.named_in((self._language, language))

    def _room(self, satellite: str | None, room: Mapping[str, Any] | None) -> str | None:
        """The asker's area. A conversation that is no room, and has none of its own, is in the speaker's."""
        house = self._home.house
        if area := (room or {}).get("area"):
            return str(area)
        if _is_away(satellite, room):
            return house.device_areas.get(satellite or "")
        return house.area_called(self._area)

    def _describe(self, entity: Entity, call: ServiceCall | None = None) -> Answer:
        areas, rooms = self._home.house.areas, call.data.get("cleaning_area_id") if call else None
        state, area = self._home.state(entity.id), areas.get(entity.area or "")
        return {
            "id": entity.id,
            "name": entity.name,
            "area": area and area.name,
            "domain": entity.domain,
            "device_class": entity.device_class,
            "door": entity.door,
            "state": state.state,
            "level": actions.level_of(entity, state),
            **{key: state.attributes[key] for key in _READINGS if state.attributes.get(key) is not None},
            **({"service": call.service, "data": call.data} if call else {}),
            **({"rooms": [areas[each].name for each in rooms if each in areas]} if rooms else {}),
        }


def _is_away(satellite: str | None, room: Mapping[str, Any] | None) -> bool:
    return bool(satellite) or (room or {}).get("kind") in ("browser", "satellite")


def _flat(values: Sequence[Any]) -> list[str]:
    """Namesakes come as a list."""
    return [each for value in values for each in (value if isinstance(value, list) else [value])]


def _entities_in(data: Any, *, named: bool = False) -> Iterator[str]:
    """Raises ToolFailure for an area or the like, which holds entities that are not exposed too."""
    if isinstance(data, Mapping):
        if _WIDE_TARGETS & data.keys():
            raise ToolFailure("not_exposed")
        for key, value in data.items():
            yield from [key] if named else _entities_in(value, named=bool(_NAMES_ENTITIES.search(key)))
    elif isinstance(data, list):
        for each in data:
            yield from _entities_in(each, named=named)
    elif named:
        yield from (part.strip() for part in str(data).split(","))
