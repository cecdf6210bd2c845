"""Each conversation's recent turns, kept in memory so that a page which opens later can show them."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.events import LOCAL, Speak, TurnResult, UserUtterance
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.server import limits
from assistant.server.http.bodies import MemoryState
from assistant.server.limits import StaleButton

Json = dict[str, Any]
_ERASURE_SECONDS = 1


@dataclass
class _Kept:
    turns: deque[Json] = field(default_factory=lambda: deque(maxlen=limits.KEPT_TURNS))
    cleared: int | None = None


class History:
    """Belongs to the servers' thread. A busy conversation never pushes out the turns of another."""

    def __init__(self, runner: DialogueRunner) -> None:
        self._runner, self._events = runner, asyncio.get_running_loop()
        self._run = secrets.token_hex(8)
        self._count, self._erased_at = 0, runner.erased_at
        self._kept: dict[str, _Kept] = {}
        """The one longest idle first."""
        self._unsubscribe = runner.subscribe(self._happened)
        self._watch_erasures()

    def close(self) -> None:
        self._unsubscribe()
        self._watching.cancel()

    def record(self, turn: TurnResult) -> Json:
        """The turn record, with what only the HTTP API adds."""
        record, heard = turn.record() | {"offer": self.offer_name(turn.offer)}, turn.cause
        if isinstance(heard, UserUtterance) and "recognition" in heard.notes.get("timings", ()):
            record |= {"certainty": heard.certainty, "transcript": heard.transcript}
        return record

    def offer_name(self, number: int | None) -> str | None:
        """The engine's numbers may repeat after a restart, so the name has the run too."""
        return None if number is None else f"{self._run}-{number}"

    def offer_number(self, name: str) -> int:
        run, _, number = name.partition("-")
        if run != self._run or not number.isdecimal():
            raise StaleButton
        return int(number)

    def recent(self, conversation: str, run: str | None, after: int) -> Json:
        self._follow_erasure()
        kept = self._kept.get(conversation, _Kept())
        return {
            "run": self._run,
            "turns": [turn for turn in kept.turns if run != self._run or turn["number"] > after],
            "cleared": kept.cleared,
            "erased_at": self._erased_at,
            "conversations": [name for name, each in reversed(self._kept.items()) if each.turns],
        }

    def clear(self, conversation: str) -> None:
        kept = self._renew(conversation)
        kept.turns.clear()
        kept.cleared = self._count

    def _happened(self, turn: Speak | TurnResult) -> None:
        """Runs on the dialogue's thread, where the memory is still as the turn left it."""
        if not isinstance(turn, TurnResult) or is_stale(turn) or _is_overheard(turn):
            return
        state = self._runner.effects.describe(turn.cause.conversation)
        memory = {name: state[name] for name in MemoryState.model_fields}
        memory["apps"] = {app: held for app, held in state["apps"].items() if any(held.values())}
        with suppress(RuntimeError):  # the servers stopped during this very turn
            self._events.call_soon_threadsafe(self._keep, self.record(turn), memory, self._runner.erased_at)

    def _keep(self, record: Json, memory: Json, erased_at: float | None) -> None:
        self._follow_erasure()
        if erased_at == self._erased_at:
            self._count += 1
            turn = {"number": self._count, "record": record, "memory": memory}
            self._renew(record["conversation"]).turns.append(turn)

    def _renew(self, conversation: str) -> _Kept:
        kept = self._kept[conversation] = self._kept.pop(conversation, _Kept())
        for name in [each for each in self._kept if each != LOCAL][: -limits.CONVERSATIONS]:
            del self._kept[name]
        return kept

    def _watch_erasures(self) -> None:
        """Erased words must leave the memory even if no page is open."""
        self._follow_erasure()
        self._watching = self._events.call_later(_ERASURE_SECONDS, self._watch_erasures)

    def _follow_erasure(self) -> None:
        if (erased_at := self._runner.erased_at) != self._erased_at:
            self._kept, self._erased_at = {}, erased_at


def is_stale(turn: TurnResult) -> bool:
    """Whether the engine has turned down the press of a button."""
    pressed = isinstance(turn.cause, UserUtterance) and turn.cause.offer is not None
    return pressed and turn.outcome == "silent" and not turn.heard


def _is_overheard(turn: TurnResult) -> bool:
    """Talk in the room that was not for the assistant leaves no trace."""
    return isinstance(turn.cause, UserUtterance) and not turn.cause.addressed and not turn.heard
