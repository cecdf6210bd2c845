"""Gives the engine one event at a time, and carries out the effects. It runs on the dialogue's thread."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from assistant.dialogue import events
from assistant.dialogue.events import LOCAL, CallTool, Effect, Event, Speak, Tick, ToolResult, TurnResult
from assistant.runtime.assembly import Assembly, Surroundings
from assistant.runtime.rooms.delivery import Delivery
from assistant.runtime.rooms.ringer import Ringer
from assistant.runtime.rooms.sounding import Sounding

Subscriber = Callable[[Speak | TurnResult], None]
Calls = list[tuple[CallTool, Future[ToolResult]]]

_QUICK_TOOL_SECONDS = 0.5
"""How long a turn that has read stored data keeps all other turns waiting for its tools. After that they go
ahead, and what it writes is merged with theirs."""

log = logging.getLogger(__name__)


class EffectRunner:
    """Other threads may read `active_grammars`, and add to `asked` and `subscribers`."""

    def __init__(self, parts: Assembly, around: Surroundings, sounding: Sounding) -> None:
        self.parts, self._around, self._sounding = parts, around, sounding
        self._ringer = Ringer(around.mixer, around.rooms)
        self.delivery = Delivery(around.rooms, around.mixer, around.post)
        self.subscribers: tuple[Subscriber, ...] = ()
        self.asked: dict[Event, Future[TurnResult]] = {}
        self.caught_up = float("-inf")
        self._overdue: dict[int, tuple[str, str]] = {}
        """The calls that were not quick, whose tools are not waited for again until they answer."""
        self.publish()

    def publish(self) -> None:
        now = self._around.clock.now()
        self.active_grammars, self.published = self.parts.engine.active_grammars(now), now.timestamp()
        self._ringer.follow(self.parts.engine.shared.bells)

    def describe(self, conversation: str) -> dict[str, Any]:
        return self.parts.engine.describe(conversation, self._around.clock.now())

    def catch_up(self) -> None:
        """Take up what other processes have stored, and say so if the stored data is in trouble."""
        parts, now = self.parts, self._around.clock.now()
        with parts.storage.exclusive():
            parts.sync.catch_up(now)
        self.caught_up = time.monotonic()
        if notice := parts.sync.take_notice():
            said = parts.engine.built_in(notice, LOCAL, now)
            self._carry_out([*said, TurnResult(Tick(), outcome="failed", say=said)])

    def handle(self, event: Event) -> None:
        """No other process stores anything between what a step reads and what it saves."""
        with self.parts.storage.exclusive():
            self.catch_up()
            self.parts.engine.shared.consulted = False
            pending, deadline = [event], time.monotonic() + _QUICK_TOOL_SECONDS
            while pending:
                for call, answer in self._step(pending.pop(0)):
                    if result := self._if_quick(call, answer, deadline):
                        pending.append(result)
                    else:
                        answer.add_done_callback(lambda answered: self._around.post(answered.result()))

    def _if_quick(self, call: CallTool, answer: "Future[ToolResult]", deadline: float) -> ToolResult | None:
        tool, left = (call.app, call.tool), deadline - time.monotonic()
        if not self.parts.engine.shared.consulted or tool in self._overdue.values() or left <= 0:
            return None
        try:
            return answer.result(left)
        except TimeoutError:
            self._overdue[call.call] = tool
            return None

    def _step(self, event: Event) -> Calls:
        started, sync, now = time.perf_counter(), self.parts.sync, self._around.clock.now()
        if isinstance(event, ToolResult):
            self._overdue.pop(event.call, None)
        try:
            effects = self.parts.engine.handle(event, now)
            if effects and isinstance(effects[-1], TurnResult):
                effects[-1].timings["dialogue"] = round((time.perf_counter() - started) * 1000, 2)
            effects = sync.save(effects, now, awaited=self.asked)
            return self._carry_out(sync.with_notice(effects, now, attended=self._around.rooms.attended))
        except Exception as error:
            if (future := self.asked.pop(event, None)) and future.set_running_or_notify_cancel():
                future.set_exception(error)
            raise

    def _carry_out(self, effects: list[Effect]) -> Calls:
        self.publish()
        calls: Calls = []
        for effect in effects:
            if isinstance(effect, CallTool) and not effect.app and self.parts.settings.general_questions:
                self.parts.answers.start(effect, self.parts.settings.general_questions)
            elif isinstance(effect, events.DropAnswer):
                self.parts.answers.drop(effect.call)
            elif isinstance(effect, CallTool):
                calls.append((effect, answer := Future[ToolResult]()))
                if effect.tool in (stand_ins := self._around.stand_in_tools()):
                    answer.set_result(ToolResult(effect.call, stand_ins[effect.tool]))
                else:
                    self.parts.toolbox.start(effect, answer.set_result)
            elif isinstance(effect, events.LogLine):
                log.log(logging.WARNING if effect.warning else logging.DEBUG, "%s", effect.text)
            elif isinstance(effect, events.CutSpeech):
                if self._around.mixer and effect.conversation == LOCAL:
                    self._around.mixer.stop("speech")
                self._around.rooms.cut_speech(effect.conversation)
            elif isinstance(effect, Speak):
                if effect.conversation == LOCAL:
                    self._sounding.insist(self.parts.engine.schedule)
                self._tell(effect)
            elif isinstance(effect, TurnResult):
                self._log(effect)
                self.delivery.send(effect, self.parts.engine.schedule, self._around.clock.time())
                # A timer or a signal that says nothing and leaves the home alone is no turn.
                if (
                    effect.say
                    or effect.services
                    or not isinstance(effect.cause, Tick | events.Signal | events.Hangup | events.Withdraw)
                ):
                    self._tell(effect)
                future = self.asked.pop(effect.cause, None)
                if future and future.set_running_or_notify_cancel():
                    future.set_result(effect)
        return calls

    def _tell(self, effect: Speak | TurnResult) -> None:
        for subscriber in self.subscribers:
            subscriber(effect)

    def _log(self, turn: TurnResult) -> None:
        for problem in turn.problems:
            log.error("%s", problem)
        if turn.outcome != "silent":
            plan = f" {turn.app}.{turn.plan}" if turn.app else ""
            speech = (
                f": {turn.heard!r} -> {' '.join(s.text for s in turn.say)!r}"
                if self.parts.settings.log_speech
                else ""
            )
            log.debug("%s%s%s", turn.outcome, plan, speech)
