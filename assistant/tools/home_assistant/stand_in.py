"""A home read from a file, for conversation tests and for trying the assistant without Home Assistant."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Self
from uuid import uuid4

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from assistant import yamlfile
from assistant.tools.home_assistant import simulation
from assistant.tools.home_assistant.actions import ServiceCall
from assistant.tools.home_assistant.house import SATELLITE, UNAVAILABLE, EntityState
from assistant.tools.home_assistant.registries import build_house
from assistant.tools.home_assistant.service import Answer, Outcome

FILE = Path("stand-ins", "home.yaml")
"""In an app's folder."""

_ALL_FEATURES = 2**23 - 1
_LIMITS = {False: {"min_temp": 7, "max_temp": 35}, True: {"min_temp": 45, "max_temp": 95}}
"""Home Assistant's defaults for a thermostat, by whether it is in Fahrenheit."""
_TEMPERATURES = ("temperature", "current_temperature", "target_temp_high", "min_temp")
_WARMEST_CELSIUS = 40


class _Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _AreaSpec(_Spec):
    aliases: list[str] = []
    floor: str | None = None


class _Attributes(BaseModel):
    """Those that are computed with. Any other is kept as it is written."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    brightness: int | None = None
    current_position: int | None = None
    percentage: int | None = None
    supported_features: int | None = None
    supported_color_modes: list[str] | None = None
    entity_id: list[str] | str | None = None
    volume_level: float | None = None
    temperature: int | float | None = None
    current_temperature: int | float | None = None
    min_temp: int | float | None = None
    max_temp: int | float | None = None


def _state(written: str) -> str:
    return {"on": "on", "true": "on", "off": "off", "false": "off"}.get(written.lower(), written)


class _EntitySpec(_Spec):
    name: str | None = None
    aliases: list[str] = []
    area: str | None = None
    device_class: str | None = None
    state: Annotated[str, AfterValidator(_state)] = "off"
    attributes: _Attributes = Field(default_factory=_Attributes)
    fails: bool = False
    response: Any = None


class HomeSpec(_Spec):
    """The file, as it is written."""

    area: str | None = None
    areas: dict[str, _AreaSpec] = {}
    entities: dict[Annotated[str, StringConstraints(pattern=r"^[a-z_]+\.\w+$")], _EntitySpec] = {}


class StandInHome:
    """Unless it is `changing`, its devices keep the states that the file gives them."""

    def __init__(self, spec: HomeSpec, *, changing: bool = True) -> None:
        self.area, self._entities = spec.area, spec.entities
        self._changing = changing
        able = {"supported_features": _ALL_FEATURES, "supported_color_modes": ["hs"]}
        given = {name: e.attributes.model_dump(exclude_unset=True) for name, e in spec.entities.items()}
        thermostats = {name: each for name, each in given.items() if name.startswith("climate.")}
        heats = [each.get(key) for each in thermostats.values() for key in _TEMPERATURES]
        fahrenheit = any(isinstance(heat, int | float) and heat > _WARMEST_CELSIUS for heat in heats)
        limits = dict.fromkeys(thermostats, _LIMITS[fahrenheit] if any(heats) else {})
        self._initial = {
            name: EntityState(
                e.state,
                {"friendly_name": e.name, "device_class": e.device_class, **able}
                | ({"volume_level": simulation.USUAL_VOLUME} if name.startswith("media_player.") else {})
                | limits.get(name, {})
                | given[name],
            )
            for name, e in spec.entities.items()
        }
        self.reset()
        areas = {e.area: _AreaSpec() for e in spec.entities.values() if e.area} | spec.areas
        floors = dict.fromkeys(area.floor for area in areas.values() if area.floor)
        house = build_house(
            {name: {"aliases": e.aliases, "area_id": e.area} for name, e in spec.entities.items()},
            self._states,
            areas=[
                {"area_id": n, "name": n, "aliases": a.aliases, "floor_id": a.floor} for n, a in areas.items()
            ],
            floors=[{"floor_id": name, "name": name} for name in floors],
        )
        self.house = replace(house, fahrenheit=fahrenheit)

    @classmethod
    def read(cls, file: Path, *, changing: bool = True) -> Self:
        """Raises FaultyFiles."""
        return cls(yamlfile.read(file).validate(HomeSpec), changing=changing)

    def reset(self) -> None:
        self._states = dict(self._initial)
        self._added: dict[str, list[Answer]] = defaultdict(list)
        """By calendar. They are kept even if it is not `changing`, as a test could not otherwise undo one."""
        self._items: dict[str, list[Answer]] = {}
        """By to-do list, and likewise."""

    def reach(self) -> None:
        """It is never down."""

    def state(self, entity: str) -> EntityState:
        return self._states.get(entity, UNAVAILABLE)

    def hidden(self, entities: Collection[str]) -> set[str]:
        return {entity for entity in entities if entity not in self._states}

    def call(self, calls: Sequence[ServiceCall], patience: float | None = None) -> list[Outcome]:
        outcomes = []
        for call in calls:
            name = str(call.data.get("entity_id"))
            entity = self._entities.get(name, _EntitySpec())
            response = entity.response
            if call.domain == "calendar" and not entity.fails:
                response = self._calendar(name, call)
            elif call.service == "search_media" and response is None:
                found = {"media_content_id": call.data["search_query"], "media_content_type": "music"}
                response = {"result": [{"title": call.data["search_query"], **found}]}
            elif call.domain == "todo" and not entity.fails:
                response = self._to_do(name, call)
            outcomes.append(Outcome("refused") if entity.fails else Outcome(response={name: response}))
            if self._changing and call.domain != SATELLITE:
                self._change(call)
        return outcomes

    def calendar_events(self, calendar: str, start: datetime, end: datetime) -> list[Answer]:
        return self._added[calendar]

    def delete_event(self, calendar: str, uid: str) -> None:
        self._added[calendar] = [event for event in self._added[calendar] if event["uid"] != uid]

    def handle_intent(self, intent: str, slots: Answer, language: str) -> str:
        """It has no scripts, so the sentence's own response is spoken."""
        return ""

    def _calendar(self, name: str, call: ServiceCall) -> Answer:
        if call.service == "create_event":
            start, end = (
                call.data.get(f"{key}_date") or call.data[f"{key}_date_time"] for key in ("start", "end")
            )
            self._added[name].append(
                {"uid": uuid4().hex, "summary": call.data["summary"], "start": start, "end": end}
            )
        written = self._entities.get(name, _EntitySpec()).response or {}
        return {"events": [*written.get("events", ()), *self._added[name]]}

    def _to_do(self, name: str, call: ServiceCall) -> Answer:
        written = (self._entities.get(name, _EntitySpec()).response or {}).get("items", ())
        items = self._items.setdefault(name, [{"uid": uuid4().hex, **item} for item in written])
        if call.service == "add_item":
            items.append({"uid": uuid4().hex, "summary": call.data["item"]})
        elif call.service == "remove_item":
            named = set(_listed(call.data["item"]))
            items[:] = [item for item in items if named.isdisjoint((item["uid"], item["summary"]))]
        return {"items": [*items]}

    def _change(self, call: ServiceCall) -> None:
        """The members of a group follow it."""
        named = _listed(call.data.get("entity_id"))
        members = [each for name in named for each in _listed(self.state(name).attributes.get("entity_id"))]
        for name in dict.fromkeys(named + members):
            domain = name.partition(".")[0]
            if (
                name in self._states
                and not self._entities[name].fails
                and call.domain in (domain, "homeassistant")
            ):
                self._states[name] = simulation.after(domain, call.service, call.data, self._states[name])


def _listed(entities: Any) -> list[str]:
    return [entities] if isinstance(entities, str) else list(entities or ())
