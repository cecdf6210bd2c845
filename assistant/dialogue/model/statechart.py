"""A statechart as loaded: its states, transitions and executable content, in SCXML's terms."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from assistant.errors import FaultyFiles, Source

ROOT = ""
"""The name of the `<scxml>` element itself, which is the parent of the top states."""

ACTIVE = "_active"
"""The variable that holds the active states' names, for `In()`."""

_UNITS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}


class ChartError(FaultyFiles):
    """The chart did not come to rest. It is back where it was before the event."""


def delay_seconds(text: str) -> float | None:
    """The length of `500ms`, `1.5s` or `10m`. A delay is nothing, or a millisecond at least."""
    found = re.fullmatch(r"\s*([0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+)\s*(ms|s|m|h|d)\s*", text)
    return found and round(float(found[1]) * _UNITS[found[2]], 3)


@dataclass(frozen=True)
class Expression:
    code: str
    """In the language of conditions."""
    written: str
    source: Source = field(default=Source(), compare=False)


@dataclass(frozen=True)
class Payload:
    """What an event carries: the values of `namelist` and `<param>` by name, or else a `<content>`."""

    params: tuple[tuple[str, Expression], ...] = ()
    content: Expression | None = None


class ChartEvent(NamedTuple):
    """What a chart reads as `_event`."""

    name: str
    data: Any = None


class ChartSignal(NamedTuple):
    """A `<send>` as the app's plans get it."""

    name: str
    beliefs: dict[str, Any]


@dataclass(frozen=True)
class Raise:
    """SCXML's `<raise>`: an event for the chart itself, at once."""

    event: str
    source: Source = field(default=Source(), compare=False)
    data: Payload = Payload()


@dataclass(frozen=True)
class Send:
    """Raises the app's signal of that name and, with `to_chart`, the chart's own event."""

    event: str
    delay: float | Expression = 0
    id: str | None = None
    to_chart: bool = True
    source: Source = field(default=Source(), compare=False)
    data: Payload = Payload()


@dataclass(frozen=True)
class DoneData:
    """SCXML's `<donedata>`: what the event `done.state.STATE` will carry."""

    state: str
    data: Payload


@dataclass(frozen=True)
class Cancel:
    """SCXML's `<cancel>`, of a delayed send."""

    id: str


@dataclass(frozen=True)
class Assign:
    name: str
    value: Expression


@dataclass(frozen=True)
class Log:
    """The label and the expression as written. Its value may be something that was said, so is left out."""

    text: str


@dataclass(frozen=True)
class If:
    branches: tuple[tuple[Expression | None, "Block"], ...]


Instruction = Raise | Send | DoneData | Cancel | Assign | Log | If
Block = tuple[Instruction, ...]


@dataclass(frozen=True)
class Transition:
    targets: tuple[str, ...]
    events: tuple[str, ...] = ()
    """Without any, it is taken as soon as its guard holds."""
    guard: Expression | None = None
    internal: bool = False
    block: Block = ()
    source: Source = field(default=Source(), compare=False)

    def takes(self, event: str) -> bool:
        """A descriptor matches whole dotted parts: `door` takes `door.open`, but not `doorbell`."""
        return any(name == "*" or f"{event}.".startswith(f"{name}.") for name in self.events)

    @property
    def label(self) -> str:
        return " ".join([*self.events, *([f"[{self.guard.written}]"] if self.guard else [])])


@dataclass(frozen=True)
class ChartState:
    name: str
    kind: Literal["state", "parallel", "final", "history", "deep history"] = "state"
    parent: str | None = None
    children: tuple[str, ...] = ()
    initial: Transition | None = None
    """Of a compound state, where it starts; of a history state, where it leads the first time."""
    transitions: tuple[Transition, ...] = ()
    on_entry: tuple[Block, ...] = ()
    on_exit: tuple[Block, ...] = ()
    source: Source = field(default=Source(), compare=False)

    @property
    def is_history(self) -> bool:
        return self.kind.endswith("history")


@dataclass(frozen=True)
class Chart:
    """Charts are equal if they behave alike, so a reload can leave one running."""

    name: str
    root: ChartState
    states: Mapping[str, ChartState]
    """By name, in document order, without the root."""
    data: tuple[str, ...] = ()
    """The datamodel's names. Entering the root gives them their first values."""
    expressions: tuple[Expression, ...] = ()
    source: Source = field(default=Source(), compare=False)

    def ancestors(self, name: str) -> Iterator[str]:
        """Nearest first, without the root."""
        while parent := self.states[name].parent:
            yield (name := parent)

    def takes(self, event: str) -> bool:
        return any(each.takes(event) for state in self.states.values() for each in state.transitions)

    def sent(self) -> Iterator[Raise | Send]:
        """Every `<raise>` and `<send>`, wherever it stands."""
        for state in (self.root, *self.states.values()):
            transitions = filter(None, (state.initial, *state.transitions))
            for block in (*state.on_entry, *state.on_exit, *(each.block for each in transitions)):
                yield from _sent(block)


def _sent(block: Block) -> Iterator[Raise | Send]:
    for instruction in block:
        if isinstance(instruction, Raise | Send):
            yield instruction
        elif isinstance(instruction, If):
            for _, branch in instruction.branches:
                yield from _sent(branch)
