"""The bells that are ringing. They are stored, so that any process on the state folder can stop them."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

START, STOP = "ringing.start", "ringing.stop"
"""The built-in tools."""
RINGING_ANYWHERE = "ringing_anywhere"
"""The context that every app has in every conversation while a bell rings."""
ENDED = "ringing_ended"
"""The signal for a conversation whose bell was stopped from elsewhere, or by another owner."""
LONGEST = 3600
_MOST = 100
_SKEW = 60


@dataclass(frozen=True)
class Bell:
    rooms: tuple[str, ...]
    """The conversation that it rings in, and after it the speaker's, if that rings for it."""
    owner: str
    began: float
    seconds: float
    ring: str | None = None
    """The key of the timer's ring, which is over if the bell is stopped."""
    shifted: float = 0
    """How far the clock has been stepped since it began."""

    @property
    def until(self) -> float:
        return self.began + self.shifted + self.seconds

    @property
    def key(self) -> tuple[object, ...]:
        return self.rooms, self.owner, self.ring, self.began


@dataclass
class Bells:
    """Its fields are replaced rather than changed, so a shallow copy is apart from it."""

    stored: tuple[Bell, ...] = ()
    time: float = 0
    changed: bool = False
    ended: frozenset[str] = frozenset()
    """The conversations that are yet to get the signal ENDED."""
    _own: frozenset[tuple[object, ...]] = frozenset()

    @property
    def ringing(self) -> list[Bell]:
        """One that has a long way to go was left by a process whose clock was ahead."""
        return [
            b
            for b in self.stored
            if self.time < b.until and (b.key in self._own or b.until - self.time <= b.seconds + _SKEW)
        ]

    @property
    def own(self) -> list[Bell]:
        """Those that this process has started, and so sounds."""
        return [bell for bell in self.ringing if bell.key in self._own]

    def move_on(self, time: float) -> None:
        self.time = time
        self._keep(bell for bell in self.stored if time < bell.until or bell.key not in self._own)

    def start(self, bell: Bell) -> None:
        """In place of the same ring's earlier bell, or else the same owner's."""
        same = bell.ring or (bell.owner, bell.rooms)
        others = [each for each in self.ringing if (each.ring or (each.owner, each.rooms)) != same]
        self._own |= {bell.key}
        self._keep([*others, bell][-_MOST:])

    def stop(self, conversation: str, owner: str | None, room: str | None = None) -> list[Bell]:
        """Those of the room. With none named: this conversation's, or every one if it has none."""
        stopped = [bell for bell in self.ringing if (room or conversation) in bell.rooms]
        stopped = stopped if stopped or room else self.ringing
        for bell in stopped:
            self.ended |= {each for each in bell.rooms if (each, bell.owner) != (conversation, owner)}
        self._keep(bell for bell in self.stored if bell not in stopped)
        return stopped

    def shift(self, seconds: float) -> None:
        self._keep(replace(b, shifted=b.shifted + seconds) if b.key in self._own else b for b in self.stored)

    def documents(self) -> list[dict[str, Any]]:
        return [asdict(bell) | {"rooms": list(bell.rooms)} for bell in self.stored]

    def restore(self, documents: Iterable[Mapping[str, Any]]) -> None:
        own = self.own
        self.stored = tuple(Bell(**{**each, "rooms": tuple(each["rooms"])}) for each in documents)
        self._own &= {bell.key for bell in self.stored}
        self.ended |= {room for bell in own if bell.key not in self._own for room in bell.rooms}

    def _keep(self, bells: Iterable[Bell]) -> None:
        if (kept := tuple(bells)) != self.stored:
            self.stored, self.changed = kept, True
            self._own &= {bell.key for bell in kept}
