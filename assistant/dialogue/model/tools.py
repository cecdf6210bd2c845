"""An app's own tools, as loaded. `assistant.tools` runs them.

Templates here see the call's arguments, then the caller's variables, and ``secret.NAME``.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue import expressions
from assistant.errors import Source

DEFAULT_TIMEOUT = 10.0

SECRET = re.compile(r"\bsecret\.([A-Za-z_]\w*)")
"""Secrets are named literally, so that spoken words can never choose one."""

SUPPLIED = ("data_folder", "now", "language", "this_room")
"""Parameters that a function of tools.py gets from the runtime, unless the call gives them."""


@dataclass(frozen=True)
class HttpRequest:
    url: str
    method: str = "GET"
    query: Mapping[str, Any] = field(default_factory=dict)
    headers: Mapping[str, Any] = field(default_factory=dict)
    json: Any = None
    form: Mapping[str, Any] | None = None
    body: str | None = None


@dataclass(frozen=True)
class CommandTool:
    arguments: tuple[str, ...]
    input: str = ""
    env: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class UndoCall:
    """The call that reverses a tool's. Its templates also see that call's arguments, and its `result`."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    opens: bool = False
    source: Source = field(default=Source(), compare=False)


@dataclass(frozen=True)
class DeclaredTool:
    name: str
    work: HttpRequest | CommandTool | Callable[..., Any]
    timeout: float = DEFAULT_TIMEOUT
    source: Source = field(default=Source(), compare=False)
    reads: bool = False
    """It changes nothing, so there is nothing to reverse."""
    undo: UndoCall | None = None

    @property
    def variables(self) -> set[str]:
        """The names that its templates read."""
        if not isinstance(self.work, HttpRequest | CommandTool):
            return set()
        return {name for code in holes(self.work) for name in expressions.names(code)} - {"secret"}


def holes(work: HttpRequest | CommandTool) -> Iterator[str]:
    """The expression of every ``{{ }}`` in a declaration. Raises ExpressionError."""
    unread = list(vars(work).values())
    while unread:
        match unread.pop():
            case str(text):
                yield from expressions.pieces(text)[1::2]
            case Mapping() as mapping:
                unread += mapping.values()
            case list(items) | tuple(items):
                unread += items


def is_secret(expression: str) -> bool:
    return bool(SECRET.fullmatch(expression.strip()))
