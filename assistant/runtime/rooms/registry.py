"""Which rooms there are, what each is called, and how it is heard."""

import re
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from assistant.dialogue.events import LOCAL, Announce, Event, Speak, Tick
from assistant.dialogue.rooms import SPEAKER, Outlet, Room, Sound
from assistant.runtime.settings import RoomSettings
from assistant.tools.home_assistant.house import SATELLITE, House, tidy

_PLAIN_NAME = re.compile(r"[^\W\d_]{1,20}([ _'-][^\W\d_]{1,20}){0,3}( ?\d{1,2})?")
"""A conversation with such a name is called by it."""


class HomeRooms(NamedTuple):
    """What a home adds."""

    house: House = House()
    area: str | None = None
    """This speaker's."""
    satellites: Mapping[str, tuple[Room, Outlet]] = {}


def settled(*, heard: bool) -> "Future[bool]":
    future = Future[bool]()
    future.set_result(heard)
    return future


class Rooms:
    """Any thread may use it."""

    def __init__(self, post: Callable[[Event], None] = lambda event: None) -> None:
        self.attended = True
        """Whether somebody hears or reads what the speaker's own conversation says unasked."""
        self.told: dict[Event, Future[bool]] = {}
        """The announcements whose turn is still to come."""
        self.settings: Mapping[str, RoomSettings] = {}
        self.described: dict[str, RoomSettings] = {}
        """What clients have said of their own rooms. The settings go before it."""
        self.home: Callable[[], HomeRooms] = HomeRooms
        self._post = post
        self._attached: dict[str, tuple[Room, Outlet]] = {}

    def attach(self, room: Room, outlet: Outlet) -> Callable[[], None]:
        """It takes the place of any room with its ID. Returns the way to detach it."""
        if room.id == LOCAL:
            raise ValueError("the speaker's own conversation is a room already")
        self._attached[room.id] = entry = room, outlet
        self._post(Tick())  # a ring may be waiting for it

        def detach() -> None:
            if self._attached.get(room.id) is entry:
                del self._attached[room.id]

        return detach

    def __getitem__(self, conversation: str) -> Room:
        """Every conversation has an answer. One that is no room, or no longer, has no `kind`."""
        home = self.home()
        if conversation == LOCAL:
            room = replace(SPEAKER, area=home.area)
        elif entry := self._entry(conversation):
            room = entry[0]
        else:
            own = conversation.removeprefix(f"{SATELLITE}.")
            room = Room(conversation, name=own if _PLAIN_NAME.fullmatch(own) else None)
        given = self.settings.get(conversation) or self.described.get(conversation) or RoomSettings()
        name = tidy(given.name or room.name) or None
        area = home.house.area_called(given.area or room.area or name)
        if area and not given.name and (room.kind == "satellite" or not name):
            name = home.house.areas[area].name
        name = name or tidy(given.area or room.area) or None
        return replace(room, name=name, language=given.language or room.language, area=area)

    def satellite_on(self, device: str | None) -> str | None:
        """The conversation of the satellite that is part of this Home Assistant device."""
        known = self.home().house.voice_satellites.items()
        return next((entity for entity, each in known if device and device in (each.device, entity)), None)

    def all(self) -> list[Room]:
        names = {LOCAL: None, **self.home().satellites, **self._attached}
        return [self[name] for name in names if name != LOCAL or self.attended]

    def absent(self) -> list[Room]:
        """Those that are known, and have no way to be heard just now."""
        return [room for room in map(self.__getitem__, {**self.settings, **self.described}) if not room.kind]

    def tell(self, conversation: str, text: str, language: str) -> "Future[bool]":
        """Whether it was heard. It is a turn of that conversation, except on a satellite."""
        if conversation in self.home().satellites:
            return self.play(conversation, Sound((Speak(text, language, conversation),)))
        event = Announce(text, language, conversation=conversation)
        heard = self.told[event] = Future[bool]()
        self._post(event)
        return heard

    def play(self, conversation: str, sound: Sound) -> "Future[bool]":
        """As `Outlet.play`, for any conversation but the speaker's."""
        entry = self._entry(conversation)
        return entry[1].play(sound) if entry else settled(heard=False)

    def hush(self, conversation: str) -> None:
        if entry := self._entry(conversation):
            entry[1].hush()

    def cut_speech(self, conversation: str) -> None:
        if entry := self._entry(conversation):
            entry[1].cut_speech()

    def _entry(self, conversation: str) -> tuple[Room, Outlet] | None:
        return self.home().satellites.get(conversation) or self._attached.get(conversation)
