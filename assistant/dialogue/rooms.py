"""A room, and the way in which one that is not this speaker is heard."""

from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from typing import Any, Literal, Protocol, get_args

from assistant.dialogue.events import LOCAL, Speak

RoomKind = Literal["speaker", "browser", "satellite"]


@dataclass(frozen=True)
class Room:
    id: str
    """The name of its conversation."""
    kind: RoomKind | None = None
    """None for a conversation that has no way to be heard."""
    name: str | None = None
    language: str | None = None
    """The one that its conversations begin in, if not the household's."""
    area: str | None = None
    """In the home. The registry turns a name or an alias into the ID."""

    def data(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Room":
        """An app may have kept the data, so whatever is not as `data` gave it is left out."""
        text: dict[str, Any] = {key: value for key, value in data.items() if isinstance(value, str)}
        kind = text["kind"] if text.get("kind") in get_args(RoomKind) else None
        return cls(text.get("id", LOCAL), kind, *map(text.get, ("name", "language", "area")))


SPEAKER = Room(LOCAL, "speaker")


@dataclass(frozen=True)
class Sound:
    """What a room is to hear although nobody there has just spoken."""

    speech: tuple[Speak, ...]
    bell: float = 0
    """For how many seconds it rings."""
    asks: bool = False
    """It ends in a question."""

    @property
    def text(self) -> str:
        return " ".join(each.text for each in self.speech)

    @property
    def speaking(self) -> float:
        """Seconds within which even a slow voice, on a slow machine, has said the words."""
        return 15 + len(self.text) / 8

    @property
    def longest(self) -> float:
        """Seconds within which its room will have said how it went, though other sounds were waiting."""
        return self.bell + 3 * self.speaking


class Outlet(Protocol):
    """A room's way to be heard. Any thread may call it, and no method may block."""

    def play(self, sound: Sound) -> "Future[bool]":
        """True once the speech has been played and the bell has run out, or somebody has stopped them.

        False as soon as it is known that nobody hears it, which must be within seconds: the speaker rings
        only then. Several sounds may be under way at once.
        """

    def hush(self) -> None:
        """Somebody has stopped the bell. End every sound that has one."""

    def cut_speech(self) -> None:
        """Stop the reply that is being spoken, where that can be done."""
