"""An app's timer, the ring that it becomes when it is due, and their stored forms."""

import json
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal

from assistant.dialogue.rooms import SPEAKER, Room
from assistant.language.recurrence import Recurrence


@dataclass(frozen=True, eq=False)
class Timer:
    app: str
    name: str
    id: Any
    due: float
    beliefs: dict[str, Any]
    relative: bool = False
    """Started for some seconds by this process, so it moves with the clock. A stored one does not: after a
    boot without a battery clock, it is the clock that is wrong."""
    local: str | None = None
    """The local date and time that `due` stands for, if it is to follow the time zone."""
    recurrence: dict[str, Any] | None = None
    """A `Recurrence`, as data."""
    last: str | None = None
    """The local time at which it last came on time, which a clock that goes back must not bring again."""
    room: Room = SPEAKER
    """Where it rings, and in which language, as that room was when the timer was set."""

    @cached_property
    def rule(self) -> Recurrence:
        return Recurrence.read(self.recurrence)

    def at(self, local: datetime, zone: tzinfo | None) -> "Timer":
        return replace(self, local=local.isoformat(), due=local.replace(tzinfo=zone).timestamp())

    def document(self) -> dict[str, Any]:
        optional = {"local": self.local, "recurrence": self.recurrence, "last": self.last}
        optional["room"] = None if self.room == SPEAKER else self.room.data()
        given = {key: value for key, value in optional.items() if value}
        return {"name": self.name, "id": self.id, "due": self.due, "with": self.beliefs, **given}

    @classmethod
    def stored(cls, app: str, document: dict[str, Any]) -> "Timer":
        optional: dict[str, Any] = {key: document.get(key) for key in ("local", "recurrence", "last")}
        optional["room"] = Room.read(document["room"]) if "room" in document else SPEAKER
        return cls(app, document["name"], document["id"], document["due"], document["with"], **optional)


@dataclass(frozen=True, eq=False)
class Ring:
    """One coming of a timer. It stays stored until it has sounded."""

    timer: Timer
    raised: float
    state: Literal["owed", "shown", "passed"] = "owed"
    """Shown: by a process without a speaker, so the speaker still owes it. Passed: announced long after its
    time, and kept in case it was the clock that was wrong."""
    sound: dict[str, Any] | None = None
    """The `say` and `bell` of a plan that has done more than make them, and so must not run twice."""

    @cached_property
    def key(self) -> str:
        """The same in every process. An ID may hold a user's words, which an erasing must not miss."""
        timer = self.timer
        return sha256(json.dumps([timer.app, timer.name, timer.id, timer.due]).encode()).hexdigest()[:16]

    def document(self) -> dict[str, Any]:
        own = {"raised": self.raised, "state": self.state, "sound": self.sound}
        return {"app": self.timer.app, **self.timer.document(), **own}

    @classmethod
    def stored(cls, document: dict[str, Any]) -> "Ring":
        timer = Timer.stored(document["app"], document)
        return cls(timer, document["raised"], document["state"], document["sound"])
