"""An app's timer, and its stored form."""

from dataclasses import dataclass
from typing import Any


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

    def document(self) -> dict[str, Any]:
        return {"name": self.name, "id": self.id, "due": self.due, "with": self.beliefs}

    @classmethod
    def stored(cls, app: str, document: dict[str, Any]) -> "Timer":
        return cls(app, document["name"], document["id"], document["due"], document["with"])
