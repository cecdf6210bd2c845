"""The dialogue runner as the servers see it: awaitable, with bounded queues and conversations."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from assistant.audio.mixer import Mixer
from assistant.dialogue.events import LOCAL, Event, Hangup, NoInput, Speak, TurnResult, UserUtterance
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.server import limits
from assistant.server.limits import Unavailable
from assistant.tools.home_assistant.house import SATELLITE

SATELLITES = f"{SATELLITE}."
"""How the name of a satellite's conversation begins."""


class Turns:
    """One reader's share of the turns. It ends, and does not grow, if the reader falls behind."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[TurnResult | None] = asyncio.Queue()
        self._ended = False

    def add(self, turn: TurnResult) -> None:
        if not self._ended:
            self._ended = self._queue.qsize() >= limits.UNREAD_TURNS
            self._queue.put_nowait(None if self._ended else turn)

    async def next(self) -> TurnResult | None:
        return await self._queue.get()

    async def end_of(self, first: TurnResult) -> TurnResult:
        """The turn that ends the dialogue which this one began, whatever interrupts it meanwhile."""
        app, turn = first.app or "", first
        if first.outcome != "asked" or app not in first.waiting:
            return first
        while await self._following(first) is not first:
            pass
        while turn.waiting.count(app) >= first.waiting.count(app):
            turn = await self._following(first)
        return turn

    async def _following(self, first: TurnResult) -> TurnResult:
        while turn := await self.next():
            if turn.cause.conversation == first.cause.conversation:
                return turn
        raise Unavailable("too many turns came at once to follow this dialogue")


class Conversations:
    """The clients' open conversations, and the turns they wait for. Belongs to the servers' thread."""

    def __init__(self, runner: DialogueRunner) -> None:
        self.runner = runner
        self.mixers: dict[str, Mixer] = {}
        """Of the browsers that have their sound on."""
        self._events = asyncio.get_running_loop()
        self._expiries: dict[str, asyncio.TimerHandle] = {}
        """Of the open conversations other than the speaker's, the one longest idle first."""
        self._lapses: dict[str, asyncio.TimerHandle] = {}
        self._readers: set[Turns] = set()
        self._waiting: list[str] = []
        self._unsubscribe = runner.subscribe(self._happened)

    @property
    def names(self) -> list[str]:
        """The latest first."""
        return list(reversed(self._expiries))

    def mixer_of(self, name: str) -> Mixer | None:
        return self.runner.mixer if name == LOCAL else self.mixers.get(name)

    async def turn(self, event: Event) -> TurnResult:
        if len(self._waiting) >= limits.WAITING_TURNS:
            raise Unavailable(f"{limits.WAITING_TURNS} requests are waiting already; try again in a moment")
        if event.conversation != LOCAL:
            self._renew(event.conversation)
        if mixer := self.mixer_of(event.conversation):
            most = limits.WAITING_SPEECH if isinstance(event, UserUtterance) else limits.WAITING_ANNOUNCEMENTS
            if mixer.queued("speech") + self._waiting.count(event.conversation) >= most:
                raise Unavailable(f"{most} replies are waiting to be spoken already; try again in a moment")
        self._waiting.append(event.conversation)
        turn = asyncio.wrap_future(self.runner.ask(event))
        turn.add_done_callback(lambda _: self._waiting.remove(event.conversation))
        # The turn is taken, and counts as waiting, even if its client goes away.
        return await asyncio.shield(turn)

    async def describe(self, name: str) -> dict[str, Any]:
        return await asyncio.wrap_future(self.runner.describe(name))

    def await_answer(self, name: str) -> None:
        """A satellite does not report that nobody answered, and a late "yes" must not set anything off."""
        _cancel(self._lapses, name)
        if name in self._expiries:
            lapse = NoInput(conversation=name)
            self._lapses[name] = self._events.call_later(limits.ANSWER_SECONDS, self.runner.post, lapse)

    def hang_up(self, name: str) -> None:
        _cancel(self._expiries, name)
        _cancel(self._lapses, name)
        # The runner tells nobody of this turn, but whoever awaits an answer must learn that none will come.
        turn = self.runner.ask(Hangup(conversation=name))
        turn.add_done_callback(lambda _: None if turn.cancelled() else self._happened(turn.result()))

    @contextmanager
    def following(self) -> Iterator[Turns]:
        self._readers.add(turns := Turns())
        try:
            yield turns
        finally:
            self._readers.discard(turns)

    def close(self) -> None:
        self._unsubscribe()

    def _renew(self, name: str) -> None:
        _cancel(self._expiries, name)
        _cancel(self._lapses, name)
        if len(self._expiries) >= limits.CONVERSATIONS:
            idle = [each for each in self._expiries if each not in self._waiting]
            self.hang_up(min(idle, key=lambda each: self.runner.active_grammar(each).question))
        self._expiries[name] = self._events.call_later(limits.CONVERSATION_SECONDS, self.hang_up, name)

    def _happened(self, effect: Speak | TurnResult) -> None:
        """Runs on the dialogue's thread."""
        if isinstance(effect, TurnResult):
            with suppress(RuntimeError):  # the servers stopped during this very turn
                self._events.call_soon_threadsafe(self._share, effect)

    def _share(self, turn: TurnResult) -> None:
        name = turn.cause.conversation
        if turn.ring and name.startswith(SATELLITES):
            self._renew(name)  # so that "stop", or the answer to its question, is listened for
            if turn.outcome == "asked":
                self.await_answer(name)
        if name in self.mixers and isinstance(turn.cause, UserUtterance):
            self._renew(name)  # a browser's spoken turns do not come through `turn`
        for reader in self._readers:
            reader.add(turn)


def _cancel(timers: dict[str, asyncio.TimerHandle], name: str) -> None:
    if timer := timers.pop(name, None):
        timer.cancel()
