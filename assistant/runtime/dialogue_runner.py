"""Every interface enters here: the runner queues the events, keeps the time and reloads the apps.

One thread owns the dialogue: the runner's own after `start`, else whichever calls `settle`. Other threads
post events and read snapshots.
"""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, Self, TypeVar

from assistant.dialogue.events import (
    LOCAL,
    Event,
    Speak,
    Tick,
    TurnResult,
    UserUtterance,
)
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import AssistantError
from assistant.language.grammar.active import ActiveGrammar
from assistant.runtime import assembly
from assistant.runtime.assembly import Assembly, LoadedApps, Surroundings
from assistant.runtime.clock import Clock, ManualClock
from assistant.runtime.effects import EffectRunner, Subscriber
from assistant.runtime.rooms.registry import Rooms
from assistant.runtime.rooms.sounding import Sounding
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer
    from assistant.tools.home_assistant.stand_in import StandInHome

T = TypeVar("T")

_TICK_SECONDS = 1.0
_STUCK_SECONDS = 20
_BROWSER_SECONDS = 5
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
        apps: LoadedApps | None = None,
        home: "StandInHome | None" = None,
    ) -> None:
        self.clock, self.mixer = clock, mixer
        self.stand_ins: Mapping[str, Any] = {}
        self._inbox: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._loading = threading.Lock()
        self._stale = False
        self._turned = time.monotonic()
        self.rooms = Rooms(self.post)
        self._around = Surroundings(
            clock, self.post, self._sources_changed, mixer, home, offline, lambda: self.stand_ins, self.rooms
        )
        self.sounding = Sounding(settings.state)
        parts = Assembly(settings, self._around, storage or Storage(settings.state), apps)
        self.effects = EffectRunner(parts, self._around, self.sounding)

    @property
    def _parts(self) -> Assembly:
        return self.effects.parts

    @property
    def settings(self) -> Settings:
        return self._parts.settings

    @property
    def apps(self) -> LoadedApps:
        return self._parts.apps

    @property
    def compiled(self) -> CompiledApps:
        return self.apps.compiled

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # From any thread

    def post(self, event: Event) -> None:
        self._inbox.put(partial(self.effects.handle, event))

    def ask(self, event: Event) -> "Future[TurnResult]":
        future = self.effects.asked[event] = Future[TurnResult]()
        self.post(event)
        return future

    def subscribe(self, subscriber: Subscriber) -> Callable[[], None]:
        """It is called on the dialogue's thread. Returns the way to unsubscribe."""
        self.effects.subscribers += (subscriber,)

        def unsubscribe() -> None:
            self.effects.subscribers = tuple(
                other for other in self.effects.subscribers if other is not subscriber
            )

        return unsubscribe

    def active_grammar(self, conversation: str = LOCAL, language: str | None = None) -> ActiveGrammar:
        known = self.effects.active_grammars.get(conversation)
        if known and (
            language is None or known.language == self.compiled.language_for(language, known.language)
        ):
            return known
        return self._parts.engine.opening_grammar(language or self.rooms[conversation].language)

    def is_answering(self, conversation: str = LOCAL) -> bool:
        """Whether the answer to a general question is still arriving."""
        return self._parts.engine.is_answering(conversation)

    def preview(self, heard: UserUtterance) -> "Future[list[Speak]]":
        return self._submit(lambda: self._parts.engine.preview(heard, self.clock.now()))

    def describe(self, conversation: str = LOCAL) -> "Future[dict[str, Any]]":
        return self._submit(lambda: self.effects.describe(conversation))

    @property
    def erased_at(self) -> float | None:
        return self._parts.sync.erased_at

    def reload(self, settings: Settings) -> None:
        """Load in the caller's thread while the dialogue goes on. A fault raises and changes nothing."""
        with self._loading:
            apps = assembly.load(settings, self._parts.built_ins)
            if self._thread and self.mixer:
                apps.warm(settings.language)

            def adopt() -> None:
                self._parts.adopt(settings, apps)
                self.effects.publish()

            adopted = self._submit(adopt)
            if self._thread is None:
                self._drain()
            adopted.result(_STUCK_SECONDS)

    @property
    def turning(self) -> bool:
        """Whether the dialogue's thread is getting on with its work."""
        return time.monotonic() - self._turned < _STUCK_SECONDS

    def expect_browsers(self) -> None:
        """Call it before `start`. The pages that were open get a moment to come back for their rings."""
        self._parts.engine.schedule.browsers_back_by = self.clock.time() + _BROWSER_SECONDS

    def warm(self) -> None:
        self.apps.warm(self.active_grammar().language)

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
        self._parts.close()
        self.sounding.close()
        self._parts.storage.close()
        while self.effects.asked:
            self.effects.asked.popitem()[1].cancel()

    # Without a thread

    def settle(self, event: Event | None = None) -> list[TurnResult]:
        """Handle what is posted and due, then this event, and wait for the tools that they call."""
        turns: list[TurnResult] = []
        unsubscribe = self.subscribe(
            lambda effect: turns.append(effect) if isinstance(effect, TurnResult) else None
        )
        try:
            self.effects.catch_up()
            self._drain()
            if event:
                self.effects.handle(event)
                self._drain()
        finally:
            unsubscribe()
        return turns

    def next_due(self) -> float | None:
        return self._parts.engine.next_due()

    def reset(self, *, keep_stored: bool = False) -> None:
        """Start afresh with the same apps, as after a restart; with nothing stored, unless it is kept."""
        old = self._parts
        old.close()
        if not keep_stored:
            old.storage.close()
            if self._around.home:
                self._around.home.reset()
        self._inbox = SimpleQueue()
        self.effects.parts = Assembly(
            old.settings, self._around, old.storage if keep_stored else Storage(None), old.apps
        )
        self.effects.publish()

    def _drain(self) -> None:
        for _ in range(_MOST_AT_ONCE):
            while self._parts.engine.busy or not self._inbox.empty():
                if work := self._inbox.get():
                    work()
            if not self._keep_time():
                break
        if isinstance(self.clock, ManualClock):
            # Where time is counted and not felt, a turn must not depend on how fast the disk is.
            self._parts.built_ins.await_sources()
        if self._stale and not self._loading.locked():
            self._reload_sources()

    # On the dialogue's thread

    def _serve(self) -> None:
        while True:
            self._turned = time.monotonic()
            due = self._parts.engine.next_due()
            wait = _TICK_SECONDS if due is None else min(_TICK_SECONDS, max(0.01, due - self.clock.time()))
            try:
                work = self._inbox.get(timeout=wait)
            except Empty:
                work = self.effects.publish
            if work is None:
                return
            for step in (self._keep_time, work):
                try:
                    step()
                except Exception:  # one turn's fault must not leave the speaker deaf
                    log.exception("A turn could not be finished.")

    def _keep_time(self) -> bool:
        """Whether anything was due."""
        if time.monotonic() - self.effects.caught_up >= _TICK_SECONDS / 2:
            self.effects.catch_up()
        schedule = self._parts.engine.schedule
        self.clock.follow_machine()
        self.sounding.watch(schedule)
        schedule.attended = self.rooms.attended
        self.effects.delivery.watch(self.clock.time())
        jump, due, now = self.clock.take_jump(), self._parts.engine.next_due(), self.clock.time()
        if jump or (due is not None and due <= now) or schedule.is_behind(self.clock.now()):
            self.effects.handle(Tick(jump))
            return True
        if now - self.effects.published >= _TICK_SECONDS:
            self.effects.publish()  # contexts and conversations run out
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
