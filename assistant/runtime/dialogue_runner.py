"""The one loop that every interface enters: it feeds the engine its events and carries out the effects.

One thread owns the dialogue: the loop's own after `start`, else whichever calls `settle`. Other threads
post events and read snapshots.
"""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from random import getrandbits
from typing import TYPE_CHECKING, Any, Self, TypeVar

from assistant.dialogue import events
from assistant.dialogue.engine import Engine
from assistant.dialogue.events import (
    LOCAL,
    CallTool,
    Effect,
    Event,
    Speak,
    Tick,
    ToolResult,
    TurnResult,
    UserUtterance,
)
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import AssistantError
from assistant.language.grammar.active import ActiveGrammar
from assistant.runtime.assembly import BuiltIns
from assistant.runtime.clock import Clock
from assistant.runtime.persistence import StateSync
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage
from assistant.tools.toolbox import Toolbox

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer
    from assistant.tools.home_assistant.stand_in import StandInHome

T = TypeVar("T")
Subscriber = Callable[[Speak | TurnResult], None]

_TICK_SECONDS = 1.0
_STUCK_SECONDS = 20
_MOST_AT_ONCE = 100
"""Timers that `settle` raises in a row, which bounds one that restarts itself for no time."""

log = logging.getLogger(__name__)


class DialogueRunner:
    """`offline` is for conversation tests: no tool reaches outside, and `stand_ins` give results by name."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        *,
        mixer: "Mixer | None" = None,
        storage: Storage | None = None,
        offline: bool = False,
        compiled: CompiledApps | None = None,
        home: "StandInHome | None" = None,
    ) -> None:
        self.settings, self.clock, self.mixer, self.home = settings, clock, mixer, home
        self.stand_ins: Mapping[str, Any] = {}
        self._offline = offline
        self._inbox: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._subscribers: tuple[Subscriber, ...] = ()
        self._asked: dict[Event, Future[TurnResult]] = {}
        self._thread: threading.Thread | None = None
        self._loading = threading.Lock()
        self._stale = False
        self._turned = time.monotonic()
        self._open(storage or Storage(settings.state), compiled)

    def _open(self, storage: Storage, compiled: CompiledApps | None) -> None:
        settings = self.settings
        self._storage = storage
        self._built_ins = BuiltIns(
            settings, storage, self.clock, self.mixer, self.post, self._sources_changed, self.home
        )
        try:
            self.compiled = compiled or self._built_ins.load(settings)
        except AssistantError:
            self._built_ins.close()
            storage.close()
            raise
        self._engine = Engine(
            self.compiled, self.clock.now(), language=settings.language, seed=getrandbits(32)
        )
        self._sync = StateSync(storage, self._engine)
        self._active_grammars: dict[str, ActiveGrammar] = {}
        self._adopt(settings, self.compiled)

    def _adopt(self, settings: Settings, compiled: CompiledApps) -> None:
        self.settings, self.compiled = settings, compiled
        self._engine.replace(compiled, settings.language, self.clock.now())
        for chart in self._engine.shared.charts.values():
            if chart.runaway:
                log.error("%s", chart.runaway)
        self._engine.max_age = settings.listening.max_age
        self._toolbox = Toolbox(
            compiled.apps.values(),
            self._built_ins.tools,
            data=settings.state,
            now=self.clock.now,
            offline=self._offline,
        )
        self._publish()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # From any thread

    def post(self, event: Event) -> None:
        self._inbox.put(partial(self._handle, event))

    def ask(self, event: Event) -> "Future[TurnResult]":
        future = self._asked[event] = Future[TurnResult]()
        self.post(event)
        return future

    def subscribe(self, subscriber: Subscriber) -> Callable[[], None]:
        """It is called on the dialogue's thread. Returns the way to unsubscribe."""
        self._subscribers += (subscriber,)

        def unsubscribe() -> None:
            self._subscribers = tuple(other for other in self._subscribers if other is not subscriber)

        return unsubscribe

    def active_grammar(self, conversation: str = LOCAL, language: str | None = None) -> ActiveGrammar:
        known = self._active_grammars.get(conversation)
        if known and (
            language is None or known.language == self.compiled.language_for(language, known.language)
        ):
            return known
        return self._engine.opening_grammar(language)

    def preview(self, heard: UserUtterance) -> "Future[list[Speak]]":
        return self._submit(lambda: self._engine.preview(heard, self.clock.now()))

    def describe(self, conversation: str = LOCAL) -> "Future[dict[str, Any]]":
        return self._submit(lambda: self._engine.describe(conversation, self.clock.now()))

    def reload(self, settings: Settings) -> None:
        """Load in the caller's thread while the dialogue goes on. A fault raises and changes nothing."""
        with self._loading:
            compiled = self._built_ins.load(settings)

            if self._thread and self.mixer:
                compiled.warm(compiled.language_for(settings.language))

            def adopt() -> None:
                self._built_ins.reload(settings)
                self._adopt(settings, compiled)

            adopted = self._submit(adopt)
            if self._thread is None:
                self._drain()
            adopted.result(_STUCK_SECONDS)

    @property
    def turning(self) -> bool:
        """Whether the dialogue's thread is getting on with its work."""
        return time.monotonic() - self._turned < _STUCK_SECONDS

    def warm(self) -> None:
        """Get matching by meaning ready, which would otherwise delay the first turn that needs it."""
        self.compiled.warm(self.active_grammar().language)

    def start(self) -> None:
        self._thread = threading.Thread(target=self._serve, name="dialogue", daemon=True)
        self._thread.start()
        if self._stale:
            self._sources_changed()

    def stop(self, patience: float | None = None) -> None:
        """End the dialogue's thread; `settle` can then finish what is under way."""
        if self._thread:
            self._inbox.put(None)
            self._thread.join(patience)
            self._thread = None

    def close(self) -> None:
        self.stop(1)
        self._toolbox.close()
        self._built_ins.close()
        self._storage.close()
        while self._asked:
            self._asked.popitem()[1].cancel()

    # Without a thread

    def settle(self, event: Event | None = None) -> list[TurnResult]:
        """Handle what is posted and due, then this event, and wait for the tools that they call."""
        turns: list[TurnResult] = []
        unsubscribe = self.subscribe(
            lambda effect: turns.append(effect) if isinstance(effect, TurnResult) else None
        )
        try:
            self._drain()
            if event:
                self._handle(event)
                self._drain()
        finally:
            unsubscribe()
        return turns

    def next_due(self) -> float | None:
        return self._engine.next_due()

    def reset(self, *, keep_stored: bool = False) -> None:
        """Start afresh with the same apps, as after a restart; with nothing stored, unless it is kept."""
        self._toolbox.close()
        self._built_ins.close()
        if not keep_stored:
            self._storage.close()
        self._inbox = SimpleQueue()
        self._open(self._storage if keep_stored else Storage(None), self.compiled)

    def _drain(self) -> None:
        for _ in range(_MOST_AT_ONCE):
            while self._engine.busy or not self._inbox.empty():
                if work := self._inbox.get():
                    work()
            if not self._keep_time():
                break
        if self._stale and not self._loading.locked():
            self._reload_sources()

    # On the dialogue's thread

    def _serve(self) -> None:
        while True:
            self._turned = time.monotonic()
            due = self._engine.next_due()
            wait = _TICK_SECONDS if due is None else min(_TICK_SECONDS, max(0.01, due - self.clock.time()))
            try:
                work = self._inbox.get(timeout=wait)
            except Empty:
                work = self._publish
            if work is None:
                return
            for step in (self._keep_time, work):
                try:
                    step()
                except Exception:  # one turn's fault must not leave the speaker deaf
                    log.exception("A turn could not be finished.")

    def _keep_time(self) -> bool:
        """Whether anything was due."""
        jump, due, now = self.clock.take_jump(), self._engine.next_due(), self.clock.time()
        if jump or (due is not None and due <= now):
            self._handle(Tick(jump))
            return True
        if now - self._published >= _TICK_SECONDS:
            self._publish()  # contexts and conversations run out
        return False

    def _submit(self, work: Callable[[], T]) -> "Future[T]":
        future = Future[T]()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)

        self._inbox.put(run)
        return future

    def _handle(self, event: Event) -> None:
        started = time.perf_counter()
        self._sync.catch_up()
        self._engine.available = {*self._built_ins.tools, *self.stand_ins}
        try:
            effects = self._engine.handle(event, self.clock.now())
            if effects and isinstance(effects[-1], TurnResult):
                effects[-1].timings["dialogue"] = round((time.perf_counter() - started) * 1000, 2)
            self._carry_out(self._sync.save(effects, self.clock.now()))
        except Exception as error:
            if (future := self._asked.pop(event, None)) and future.set_running_or_notify_cancel():
                future.set_exception(error)
            raise

    def _carry_out(self, effects: list[Effect]) -> None:
        self._publish()
        for effect in effects:
            if isinstance(effect, CallTool):
                if effect.tool in self.stand_ins:
                    self.post(ToolResult(effect.call, self.stand_ins[effect.tool]))
                else:
                    self._toolbox.start(effect, self.post)
            elif isinstance(effect, Speak):
                self._tell(effect)
            elif isinstance(effect, TurnResult):
                self._log(effect)
                # A timer or a signal that nobody hears of is no turn.
                if effect.say or not isinstance(
                    effect.cause, Tick | events.Signal | events.Hangup | events.Withdraw
                ):
                    self._tell(effect)
                future = self._asked.pop(effect.cause, None)
                if future and future.set_running_or_notify_cancel():
                    future.set_result(effect)

    def _tell(self, effect: Speak | TurnResult) -> None:
        for subscriber in self._subscribers:
            subscriber(effect)

    def _log(self, turn: TurnResult) -> None:
        for problem in turn.problems:
            log.error("%s", problem)
        if turn.outcome != "silent":
            plan = f" {turn.app}.{turn.plan}" if turn.app else ""
            speech = (
                f": {turn.heard!r} -> {' '.join(s.text for s in turn.say)!r}"
                if self.settings.log_speech
                else ""
            )
            log.debug("%s%s%s", turn.outcome, plan, speech)

    def _publish(self) -> None:
        now = self.clock.now()
        self._active_grammars, self._published = self._engine.active_grammars(now), now.timestamp()

    def _sources_changed(self) -> None:
        self._stale = True
        if self._thread:
            threading.Thread(target=self._reload_sources, name="reload", daemon=True).start()

    def _reload_sources(self) -> None:
        with self._loading:
            stale, self._stale = self._stale, False
        try:
            if stale:
                self.reload(self.settings)
        except AssistantError as error:
            log.error("%s\nThe apps were not reloaded for the changed music or devices.", error)
