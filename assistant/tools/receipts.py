"""What a built-in tool reports beside its answer. Each call of a tool has a receipt of its own."""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.events import Reversal


@dataclass
class Receipt:
    services: list[Mapping[str, Any]] = field(default_factory=list)
    """The calls made on the home, for the turn record."""
    reversals: list[Reversal] = field(default_factory=list)
    """The calls that put back what it has changed. With none, it has only read."""
    lasting: bool = False
    """It has done something that cannot be reversed."""


_current: ContextVar[Receipt] = ContextVar("receipt")


def begin(receipt: Receipt) -> None:
    _current.set(receipt)


def reversed_by(tool: str, **arguments: Any) -> None:
    current().reversals.append(Reversal(tool, arguments))


def current() -> Receipt:
    """Outside a call, one that nobody reads."""
    return _current.get(Receipt())
