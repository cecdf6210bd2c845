"""A chart at work: its data, its executable content and its delayed sends. The caller brings the time."""

from collections import ChainMap, deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue import expressions
from assistant.dialogue.events import LogLine
from assistant.dialogue.model.statechart import (
    ACTIVE,
    ROOT,
    Assign,
    Block,
    Cancel,
    Chart,
    ChartError,
    ChartEvent,
    ChartSignal,
    DoneData,
    Expression,
    If,
    Log,
    Payload,
    Raise,
    Send,
    Transition,
    delay_seconds,
)
from assistant.errors import Fault, Source

MAX_STEPS = 500
"""Transitions tried for one event, with all that it raises."""
MAX_PENDING = 200
MAX_VALUE_LENGTH = 100_000
"""A cycle that doubles a value would use up the memory long before its steps."""
MAX_CATCH_UP = 1000
"""Overdue sends handled at their own times. Beyond that, a chart that ticks skips to the present."""


@dataclass(frozen=True)
class _Pending:
    due: float
    send: Send
    data: Any


class _Failed(Exception):
    """An expression failed; `error.execution` has been raised."""


class RunningChart:
    """`fire` and `advance` give the signals that the chart has sent. A runaway raises ChartError."""

    def __init__(self, chart: Chart, now: float, variables: Mapping[str, Any]) -> None:
        # python-statemachine takes a tenth of a second to import, which apps without charts are spared.
        from assistant.dialogue.statecharts.library_adapter import ChartMachine

        self.chart = chart
        self._log: deque[LogLine] = deque(maxlen=MAX_STEPS)
        self._data: dict[str, Any] = {}
        self._pending: list[_Pending] = []
        self._signals: list[ChartSignal] = []
        self._event = ChartEvent("")
        self._done: dict[str, Any] = {}
        self._now, self._variables = now, variables
        self._steps = 0
        self._frozen = False
        self._failed: set[int] = set()
        self._machine = ChartMachine(chart, self._allows, self._execute)
        self.runaway: ChartError | None = None
        """Set if the chart ran away while starting. It then rests in its initial states."""
        try:
            self._take("start")
        except ChartError as error:
            self.runaway, self._frozen = error, True
            self._take("start")
            self._frozen = False

    def active(self) -> frozenset[str]:
        return self._machine.active()

    def innermost(self) -> frozenset[str]:
        return frozenset(name for name in self.active() if not self.chart.states[name].children)

    def fire(
        self, event: str, now: float, variables: Mapping[str, Any], data: Any = None
    ) -> list[ChartSignal]:
        self._now, self._variables = now, variables
        self._take(event, data)
        return self._collect()

    def next_due(self) -> float | None:
        return self._now if self._signals else min((each.due for each in self._pending), default=None)

    def advance(self, now: float, variables: Mapping[str, Any]) -> list[ChartSignal]:
        self._variables = variables
        handled = 0
        while self._pending and (first := min(self._pending, key=lambda each: each.due)).due <= now:
            self._pending.remove(first)
            handled += 1
            self._now = first.due if handled < MAX_CATCH_UP else now
            self._signal(first.send.event, first.data)
            if first.send.to_chart:
                self._take(first.send.event, first.data)
        self._now = now
        return self._collect()

    def shift(self, seconds: float) -> None:
        """The clock was stepped: delays keep their length."""
        self._now += seconds
        self._pending = [replace(each, due=each.due + seconds) for each in self._pending]

    def take_log(self) -> list[LogLine]:
        lines = list(self._log)
        self._log.clear()
        return lines

    def _signal(self, event: str, data: Any) -> None:
        named = data if isinstance(data, dict) else {"data": data}
        beliefs = {
            name: value
            for name, value in named.items()
            if value is not None and name.isidentifier() and name not in expressions.RESERVED
        }
        self._signals.append(ChartSignal(event, beliefs))

    def _collect(self) -> list[ChartSignal]:
        signals, self._signals = self._signals, []
        return signals

    def _take(self, event: str, data: Any = None) -> None:
        memento = self._machine.memento()
        before = dict(self._data), list(self._pending), list(self._signals)
        self._steps, self._failed, self._done = 0, set(), {}
        self._event = ChartEvent(event, data)
        try:
            self._machine.send(event, data)
        except ChartError:
            self._machine.restore(memento)
            self._data, self._pending, self._signals = before
            raise
        states = self.chart.states
        if any(states[name].kind == "final" and states[name].parent == ROOT for name in self.active()):
            self._pending.clear()

    def _bind(self, event: ChartEvent) -> None:
        """A transition without an event still sees the last one."""
        if event.name:
            self._event = ChartEvent(event.name, self._done.get(event.name, event.data))

    def _allows(self, transition: Transition, event: ChartEvent) -> bool:
        self._bind(event)
        self._steps += 1
        if self._frozen:
            return False
        if self._steps > MAX_STEPS:
            raise self._runaway(transition.source, "its transitions go round without coming to rest")
        try:
            return transition.guard is None or bool(self._value(transition.guard))
        except _Failed:
            return False

    def _execute(self, block: Block, event: ChartEvent) -> None:
        self._bind(event)
        with suppress(_Failed):
            self._run(block)

    def _run(self, block: Block) -> None:
        for instruction in block:
            match instruction:
                case Raise(name, data=data):
                    self._machine.raise_(name, self._payload(data))
                case DoneData(state, data):
                    self._done[f"done.state.{state}"] = self._payload(data)
                case Send():
                    self._send(instruction)
                case Cancel(send_id):
                    self._pending = [each for each in self._pending if each.send.id != send_id]
                case Assign(name, value):
                    self._data[name] = self._value(value)
                case Log(text):
                    self._log.append(LogLine(f"{self.chart.name}: {text}"))
                case If(branches):
                    holding = (then for test, then in branches if test is None or self._value(test))
                    self._run(next(holding, ()))

    def _send(self, send: Send) -> None:
        delay, data = send.delay, self._payload(send.data)
        if isinstance(delay, Expression):
            seconds = delay_seconds(str(self._value(delay)))
            if seconds is None:
                raise self._failure(delay, "it is not a delay such as '5s'")
            delay = seconds
        if delay:
            if len(self._pending) >= MAX_PENDING and not self._frozen:
                raise self._runaway(send.source, f"more than {MAX_PENDING} delayed sends are waiting")
            self._pending.append(_Pending(self._now + delay, send, data))
            return
        self._signal(send.event, data)
        if send.to_chart:
            self._machine.send(send.event, data)

    def _payload(self, payload: Payload) -> Any:
        if payload.content:
            return self._value(payload.content)
        return {name: self._value(value) for name, value in payload.params} or None

    def _value(self, expression: Expression) -> Any:
        own = {ACTIVE: sorted(self.active()), "_event": self._event._asdict(), "_name": self.chart.name}
        try:
            value = expressions.evaluate(expression.code, ChainMap(own, self._data, self._variables))  # type: ignore[arg-type]
        except expressions.ExpressionError:
            raise self._failure(expression, "it has no result for these values") from None
        if len(str(value)) > MAX_VALUE_LENGTH:
            raise self._failure(expression, f"its value is longer than {MAX_VALUE_LENGTH:,} characters")
        return value

    def _failure(self, expression: Expression, reason: str) -> _Failed:
        # Once for each event: a guard without an event is tried again after the error that it raises.
        if id(expression) not in self._failed:
            self._failed.add(id(expression))
            text = f"{expression.source}: '{expression.written}' failed: {reason}"
            self._log.append(LogLine(text, warning=True))
            self._machine.raise_("error.execution")
        return _Failed()

    def _runaway(self, source: Source, reason: str) -> ChartError:
        return ChartError([Fault(source, f"the chart '{self.chart.name}' ran away: {reason}")])
