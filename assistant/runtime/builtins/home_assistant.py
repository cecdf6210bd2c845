"""The service behind the Home Assistant tools and sources. Without a home it has no tools and no members."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from assistant.dialogue.rooms import Room
from assistant.language.definitions import Member
from assistant.runtime.rooms import announcing
from assistant.runtime.rooms.registry import HomeRooms
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant import names
from assistant.tools.home_assistant.house import House

if TYPE_CHECKING:
    from assistant.tools.home_assistant.remote import RemoteHome
    from assistant.tools.home_assistant.satellites import SatelliteOutlet
    from assistant.tools.home_assistant.service import Home
    from assistant.tools.home_assistant.stand_in import StandInHome

log = logging.getLogger(__name__)

TOOL_NAMES = (
    *("home.control", "home.read", "home.weather", "home.call", "home.intent"),
    *("shopping.items", "shopping.add", "shopping.remove"),
    *("todo.lists", "todo.items", "todo.add", "todo.remove"),
    *("calendar.calendars", "calendar.events", "calendar.add", "calendar.remove"),
)


class HomeService:
    """The real or stand-in home, as tools and as names for the apps' classes."""

    def __init__(
        self, settings: Settings, changed: Callable[[], None], stand_in: "StandInHome | None" = None
    ) -> None:
        self._settings, self._changed = settings, changed
        self._remote: RemoteHome | None = None
        self._home: Home | None = stand_in
        self._area = stand_in.area if stand_in else None
        self._handed_out: Mapping[str, Sequence[Member]] | None = None
        self._naming = threading.Lock()
        self._rooms = HomeRooms()
        self._outlets: dict[str, SatelliteOutlet] = {}
        self.tools: Mapping[str, Callable[..., Any]] = {}
        given = None if stand_in else settings.home_assistant
        if given:
            from assistant.tools.home_assistant import remote

            self._home = self._remote = remote.RemoteHome(
                given.url, given.token_secret, settings.cache, self._learnt
            )
            self._area = given.area
        if self._home:
            from assistant.tools.home_assistant.calendars import CalendarTools
            from assistant.tools.home_assistant.service import HomeTools
            from assistant.tools.home_assistant.to_do_lists import ToDoTools

            tools = HomeTools(self._home, self._area, settings.language)
            self.tools = (
                tools.tools
                | CalendarTools(self._home, tools).tools
                | ToDoTools(self._home, tools, given.shopping_list if given else None).tools
            )

    def suits(self, settings: Settings) -> bool:
        own = self._settings
        return all(
            getattr(settings, key) == getattr(own, key) for key in ("home_assistant", "cache", "language")
        )

    def start(self) -> None:
        if self._remote:
            self._remote.start()

    def sources(self) -> Mapping[str, Sequence[Member]]:
        house = self._home.house if self._home else House()
        if self._area and house.entities and not house.area_called(self._area):
            log.warning("Home Assistant has no area '%s', so the speaker has no room of its own.", self._area)
        with self._naming:
            self._handed_out = self._names()
            return self._handed_out

    def rooms(self) -> HomeRooms:
        if self._home and (house := self._home.house) is not self._rooms.house:
            from assistant.tools.home_assistant.satellites import SatelliteOutlet

            satellites = {
                entity: (
                    Room(entity, "satellite", satellite.name, area=satellite.area),
                    self._outlets.setdefault(entity, SatelliteOutlet(self._home, entity)),
                )
                for entity, satellite in house.voice_satellites.items()
            }
            self._rooms = HomeRooms(house, self._area, satellites)
        return self._rooms

    def close(self) -> None:
        for outlet in list(self._outlets.values()):
            outlet.close()
        if self._remote:
            self._remote.close()

    def _names(self) -> Mapping[str, Sequence[Member]]:
        house = self._home.house if self._home else House()
        return {
            **names.sources(house, house.area_called(self._area), self._settings.language),
            announcing.SOURCE: announcing.names_in(house),
        }

    def _learnt(self) -> None:
        """Reloading the apps takes a while, so it is asked for only if something is said differently."""
        with self._naming:
            stale = self._handed_out is not None and self._handed_out != self._names()
        if stale:
            self._changed()
