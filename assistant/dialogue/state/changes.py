"""What a turn has changed outside its conversation, kept so that it can be reversed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.dialogue.events import Reversal
from assistant.dialogue.state.shared import Data, SharedState
from assistant.dialogue.state.timer import Timer


class ToolRequest(NamedTuple):
    app: str
    tool: str
    arguments: Data


class ReversibleCall(NamedTuple):
    request: ToolRequest
    reversals: tuple[Reversal, ...]


class _Write(NamedTuple):
    app: str | None
    """None for the profile."""
    path: tuple[str, ...]
    before: Any
    after: Any


@dataclass
class Changes:
    """Stored values and timers are found by comparing states, so no task has to report them."""

    calls: list[ReversibleCall] = field(default_factory=list)
    lasting: bool = False
    """Something was done that nobody knows how to reverse."""
    irreversible: bool = False
    """A plan ran whose author has called it so."""
    _writes: list[_Write] = field(default_factory=list)
    _started: list[Timer] = field(default_factory=list)
    _cancelled: list[Timer] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def note_call(self, request: ToolRequest, reversals: tuple[Reversal, ...] | None) -> None:
        if reversals is None:
            self.lasting = True
        elif reversals:
            self.calls.append(ReversibleCall(request, reversals))

    def note_stored(self, before: SharedState, after: SharedState) -> None:
        self._writes += _differences(None, (), before.profile, after.profile)
        for app, store in after.stores.items():
            self._writes += _differences(app, (), before.stores.get(app, {}), store)
        for app, timers in after.timers.items():
            if timers is not (earlier := before.timers.get(app, ())):
                # A timer that this turn both started and cancelled was never there.
                gone, new = set(earlier).difference(timers), set(timers).difference(earlier)
                self._cancelled += [t for t in earlier if t in gone and t not in self._started]
                self._started = [
                    t for t in (*self._started, *timers) if t in new or (t in self._started and t not in gone)
                ]

    @property
    def reversals(self) -> list[Reversal]:
        return [reversal for call in self.calls for reversal in call.reversals]

    def can_reverse(self, shared: SharedState) -> bool:
        """Not if another turn has changed the same things since."""
        return not self.lasting and self._reverse(shared.copy())

    def reverse_stored(self, shared: SharedState) -> None:
        """What another turn has changed since is left as it is."""
        self._reverse(shared)

    def _reverse(self, shared: SharedState) -> bool:
        whole = True
        for app, path, before, after in reversed(self._writes):
            found: Any = shared.profile if app is None else shared.stores.get(app, {})
            for name in path:
                found = found.get(name) if isinstance(found, dict) else None
            if found != after:
                whole = False
            elif app is None:
                shared.write_profile(list(path), before)
            else:
                shared.write_store(app, list(path), before)
        for timer in self._started:
            whole &= any((t.name, t.id) == (timer.name, timer.id) for t in shared.running(timer.app))
            shared.cancel(timer.app, timer.name, [timer.id])
        for timer in self._cancelled:
            shared.start(timer)
        return whole


def _differences(app: str | None, path: tuple[str, ...], before: Any, after: Any) -> Iterator[_Write]:
    if before is after:
        return
    if isinstance(before, Mapping) and isinstance(after, Mapping):
        for name in {**before, **after}:
            yield from _differences(app, (*path, name), before.get(name), after.get(name))
    elif before != after:
        yield _Write(app, path, before, after)
