"""The house and its states as one connection shows them, kept up to date by subscription."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from assistant.tools.home_assistant.house import SATELLITE, UNAVAILABLE, EntityState, House
from assistant.tools.home_assistant.registries import build_house
from assistant.tools.home_assistant.websocket.connection import Connection

SETTLE_SECONDS = 1.0
"""Changes come in bursts, as when an integration loads; one relearning follows each."""
MAX_SETTLE_SECONDS = 10.0
POLL_SECONDS = 60.0
"""Exposing an entity that has no unique ID raises no event."""

_EVENTS = (
    *(f"{name}_registry_updated" for name in ("entity", "device", "area", "floor")),
    "homeassistant_started",
)
_NAMING = ("friendly_name", "device_class", "entity_id", "group_entities")


class Mirror:
    """A local copy of Home Assistant's registries and states."""

    def __init__(self, connection: Connection, known: House, learnt: Callable[[House], None]) -> None:
        self.connection = connection
        self.states: dict[str, EntityState] = {}
        self._house, self._learnt = known, learnt
        self._entries: Mapping[str, Any] = {}
        self._subscription: int | None = None
        self._stirred = asyncio.Event()
        self._settled = False

    async def follow(self) -> None:
        for event in _EVENTS:
            await self.connection.subscribe(self._stir, "subscribe_events", event_type=event)
        while True:
            self._stirred.clear()
            await self._learn()
            self._settled = not self._stirred.is_set()
            while not await self._is_stirred(POLL_SECONDS) and await self._exposed() == self._entries.keys():
                pass
            with suppress(TimeoutError):
                async with asyncio.timeout(MAX_SETTLE_SECONDS):
                    self._stirred.clear()
                    while await self._is_stirred(SETTLE_SECONDS):
                        self._stirred.clear()

    async def hidden(self, entities: Collection[str]) -> set[str]:
        """Those that are not exposed at this moment. It asks only where the mirror may lag."""
        if self._settled and all(map(self._entries.get, entities)):
            return set()
        return set(entities) - await self._exposed()

    def _stir(self, _: object = None) -> None:
        self._settled = False
        self._stirred.set()

    async def _is_stirred(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stirred.wait(), seconds)
        return self._stirred.is_set()

    async def _exposed(self) -> set[str]:
        listed = (await self.connection.ask("homeassistant/expose_entity/list"))["exposed_entities"]
        return {entity for entity, assistants in listed.items() if assistants.get("conversation")}

    async def _learn(self) -> None:
        ask = self.connection.ask
        config = await ask("get_config")
        exposed = await self._exposed()
        if self._subscription is None or exposed != self._entries.keys():
            await self._watch(exposed)
        satellites = {name for name in self.states if name.startswith(f"{SATELLITE}.")}
        entries = await ask("config/entity_registry/get_entries", entity_ids=sorted(exposed | satellites))
        entries |= {name: (entries[name] or {}) | {"exposed": True} for name in satellites & exposed}
        areas, floors, devices = [await ask(f"config/{n}_registry/list") for n in ("area", "floor", "device")]
        house = build_house(entries, self.states, areas=areas, floors=floors, devices=devices)
        house = replace(house, fahrenheit=config.get("unit_system", {}).get("temperature") == "°F")
        if config["state"] != "RUNNING":
            # While Home Assistant starts, its entities appear one integration at a time.
            known = {name: entity for name, entity in self._house.entities.items() if name in exposed}
            house = replace(house, entities=dict(sorted((known | house.entities).items())))
            house = replace(house, voice_satellites=self._house.voice_satellites | house.voice_satellites)
        self._house, self._entries = house, {name: bool(entries.get(name)) for name in exposed}
        self._learnt(house)

    async def _watch(self, exposed: set[str]) -> None:
        if self._subscription is not None:
            await self.connection.unsubscribe(self._subscription)
        first = asyncio.Event()

        def take(event: Mapping[str, Any]) -> None:
            if first.is_set():
                self._update(event)
            else:
                self.states = {name: EntityState(each["s"], each["a"]) for name, each in event["a"].items()}
                first.set()

        # Every cover, since an exposed group may hold a garage door that is not.
        include = {"entities": sorted(exposed), "domains": ["cover", SATELLITE]}
        self._subscription = await self.connection.subscribe(take, "subscribe_entities", include=include)
        await first.wait()

    def _update(self, event: Mapping[str, Any]) -> None:
        """The event holds what was added, changed and removed, under their initials."""
        for name, added in event.get("a", {}).items():
            self.states[name] = EntityState(added["s"], added["a"])
            self._stir()
        for name in event.get("r", ()):
            self.states.pop(name, None)
            self._stir()
        for name, change in event.get("c", {}).items():
            old, more = self.states.get(name, UNAVAILABLE), change.get("+", {})
            gone = change.get("-", {}).get("a", ())
            attributes = {k: v for k, v in old.attributes.items() if k not in gone} | more.get("a", {})
            self.states[name] = EntityState(more.get("s", old.state), attributes)
            if any(old.attributes.get(key) != attributes.get(key) for key in _NAMING):
                self._stir()
