"""The built-in tool `rooms.announce`, and the names by which rooms are asked for."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import wait
from typing import Any

from assistant.dialogue.events import Speak
from assistant.dialogue.rooms import Room, Sound
from assistant.language.definitions import Member
from assistant.language.tokeniser import words
from assistant.runtime.rooms.registry import Rooms
from assistant.tools import receipts
from assistant.tools.answers import ToolFailure
from assistant.tools.home_assistant.house import House

TOOL, SOURCE = "rooms.announce", "rooms.names"
LONGEST_TEXT = 1000


class Announcer:
    timeout = Sound((Speak(" " * LONGEST_TEXT, ""),)).longest + 1
    """A call lasts until the words have been played."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms

    def __call__(
        self, text: str, this_room: Mapping[str, Any], language: str, to: str | Sequence[Any] = ()
    ) -> dict[str, Any]:
        """To the rooms that these names stand for, or with none to all. A name may be a list of alternatives.

        The asker's own room is never called, as it hears the plan's reply.
        """
        text = str(text).strip()
        if not 0 < len(text) <= LONGEST_TEXT:
            raise ToolFailure(f"an announcement has from 1 to {LONGEST_TEXT} characters")
        chosen, unknown = self._choose([to] if isinstance(to, str) else to)
        others = [room for room in chosen if room.id != this_room["id"]]
        heard = {room: self._rooms.tell(room.id, text, language) for room in others}
        receipts.current().lasting = bool(heard)
        done = wait(heard.values(), Sound((Speak(text, language),)).longest).done
        reached = [room for room, future in heard.items() if future in done and future.result()]
        return {
            "reached": [room.data() for room in reached],
            "unreached": [room.data() for room in others if room not in reached],
            "unknown": unknown,
            "here": len(others) < len(chosen),
        }

    def _choose(self, names: Sequence[Any]) -> tuple[list[Room], list[str]]:
        rooms, house = self._rooms.all(), self._rooms.home().house
        if not names:
            settings = self._rooms.settings
            return [room for room in rooms if room.id not in settings or settings[room.id].announcements], []
        chosen, unknown = [], []
        # A room that is known but cannot be heard just now is unreached, and not unknown.
        rooms += self._rooms.absent()
        for name in names:
            wordings = [str(each) for each in (name if isinstance(name, list) else [name]) if each]
            fitting = ([room for room in rooms if _is_called(room, each, house)] for each in wordings)
            found = next(filter(None, fitting), [])
            # An old phone that is away does not count against a room that has another way to be heard.
            chosen += [room for room in found if room.kind] or found
            unknown += [] if found else wordings[:1]
        return list(dict.fromkeys(chosen)), unknown


def _is_called(room: Room, name: str, house: House) -> bool:
    area, satellite = house.area_called(name), house.voice_satellites.get(room.id)
    own = (room.id, room.name or "", satellite.name if satellite else "")
    said = words(name)
    return bool(said and said in map(words, own)) or (area is not None and room.area in house.rooms(area))


def names_in(house: House) -> list[Member]:
    areas = (name for area in house.areas.values() for name in (area.name, *area.aliases))
    return members([*areas, *(each.name for each in house.voice_satellites.values())])


def members(names: Iterable[str | None]) -> list[Member]:
    spoken = {name.casefold(): name for name in names if name and words(name)}
    return [Member(value, (name,)) for value, name in spoken.items()]
