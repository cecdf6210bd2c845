"""The engine: an event and the time go in, effects come out. It does no I/O and reads no clock.

Each event that needs a turn gets a `TurnContext` and a generator of steps. A turn that calls a tool is
parked until the result returns as an event, and other turns are taken meanwhile. A step's effects come in a
fixed order: what must be saved, then speech, then the tool call or the end of the turn.
"""

import traceback
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from typing import Any

from assistant.dialogue import description, events
from assistant.dialogue.events import (
    LOCAL,
    CallTool,
    Effect,
    Event,
    Save,
    Speak,
    ToolResult,
    TurnResult,
    UserUtterance,
)
from assistant.dialogue.expressions import is_belief_name
from assistant.dialogue.model.app import App, Trigger
from assistant.dialogue.model.statechart import ChartError
from assistant.dialogue.nlg.replies import ReplyRenderer
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.dialogue.nlu.fallback import Fallback
from assistant.dialogue.nlu.interpreter import Interpreter
from assistant.dialogue.policy import announcements, event_turn, user_turn
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.rooms import Room
from assistant.dialogue.schedule import Schedule
from assistant.dialogue.state import bells
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.shared import Data, SharedState
from assistant.dialogue.statecharts.interpreter import RunningChart
from assistant.language.grammar.active import ActiveGrammar


@dataclass
class _Running:
    turn: TurnContext
    steps: Steps[None]
    spoken: int = 0
    cut: bool = False


@dataclass(frozen=True)
class EngineSetup:
    """What the engine is given to work with, and is given anew by a reload."""

    compiled: CompiledApps
    language: str = "en"
    fallback: Fallback | None = None
    max_age: float = 5
    """Seconds that an utterance may have waited."""


class Engine:
    """`available` gives the names of the built-in tools on offer, and `rooms` a conversation's room."""

    def __init__(
        self,
        setup: EngineSetup,
        now: datetime,
        available: Callable[[], Collection[str]] = tuple,
        seed: int = 0,
        rooms: Callable[[str], Room] = Room,
    ) -> None:
        self.shared = SharedState()
        self.schedule = Schedule(self.shared, rooms)
        self._setup, self._available, self._seed = setup, available, seed
        self._language, self._rooms = setup.language, rooms
        self._conversations: dict[str, Conversation] = {}
        self._unbidden: set[str] = set()
        """The conversations that only a timer has opened, and that no client will hang up."""
        self._parked: dict[int, _Running] = {}
        self._calls = count(1)
        self.replace(setup, now)

    @property
    def compiled(self) -> CompiledApps:
        return self._setup.compiled

    def replace(self, setup: EngineSetup, now: datetime) -> None:
        """Go on with other apps. Charts, flows and questions are kept where they still make sense."""
        old, compiled, self._setup = self.compiled, setup.compiled, setup
        was, self._language = self._language, compiled.language_for(setup.language)
        running, self.shared.charts = self.shared.charts, {}
        for app in compiled.apps.values():
            for name, chart in app.charts.items():
                kept = running.get((app.id, name))
                if kept is None or kept.chart != chart:
                    kept = RunningChart(chart, now.timestamp(), self._variables(app, now))
                self.shared.charts[app.id, name] = kept
        for conversation in self._conversations.values():
            if conversation.language == was or conversation.language not in compiled.languages:
                conversation.language = self._language
            conversation.carry_over(old.apps, compiled.apps)

    @property
    def busy(self) -> bool:
        """Whether some turn is waiting for a tool."""
        return bool(self._parked)

    def is_answering(self, conversation_id: str) -> bool:
        """Whether the answer to a general question is still arriving. Any thread may ask."""
        return bool(self._answers(conversation_id))

    def handle(self, event: Event, now: datetime) -> list[Effect]:
        """All but a tick, a tool's result, a lapse, a barge-in and a stop end in a TurnResult by it."""
        effects = self._handle(event, now)
        return [*(line for chart in self.shared.charts.values() for line in chart.take_log()), *effects]

    def _handle(self, event: Event, now: datetime) -> list[Effect]:
        match event:
            case ToolResult():
                running = self._parked.pop(event.call, None)
                if running:
                    running.turn.now = now
                return self._advance(running, event) if running else []
            case events.Tick(jump):
                self._step_clock(jump)
                return self._tick(event, now)
            case events.NoInput():
                self._conversation(event.conversation, now).lapse()
                return []
            case events.BargeIn():
                ended = self._interrupt(self._answers(event.conversation))
                return [events.CutSpeech(event.conversation), *ended] if ended else []
            case events.StopRinging():
                self.shared.bells.move_on(now.timestamp())
                self.shared.stop_bells(event.conversation, None, event.conversation)
                return self._tick(events.Tick(), now)
            case events.Hangup():
                self._conversations.pop(event.conversation, None)
                return [*self._interrupt(self._answers(event.conversation)), TurnResult(event)]
        turn = self._begin(event, now)
        conversation = turn.conversation
        waiting = (each.turn.result.cause for each in self._parked.values() if not each.turn.answering)
        turn.overtakes = any(
            isinstance(c, UserUtterance) and c.conversation == conversation.id for c in waiting
        )
        answers = self._answers(conversation.id)
        effects = self._advance(_Running(turn, self._steps(turn, event)), None)
        return [*self._interrupt(answers), *effects] if turn.result.heard else effects

    def _answers(self, conversation_id: str) -> list[int]:
        parked = self._parked.copy().items()
        return [
            c for c, each in parked if each.turn.answering and each.turn.conversation.id == conversation_id
        ]

    def _interrupt(self, answers: list[int]) -> list[Effect]:
        """End the turns that wait for these calls, with what they have said so far."""
        effects: list[Effect] = []
        for call in answers:
            running = self._parked.pop(call)
            running.steps.close()
            running.turn.result.outcome = "cancelled"
            effects += [events.DropAnswer(call), self._conclude(running.turn)]
        return effects

    def _steps(self, turn: TurnContext, event: Event) -> Steps[None]:
        match event:
            case UserUtterance() if event.at is not None and turn.time - event.at > self._setup.max_age:
                turn.result.why.append("the utterance had waited too long")
            case UserUtterance():
                if event.language:
                    turn.conversation.prefer(self.compiled.language_for(event.language, self._language))
                yield from user_turn.take(turn, event)
            case events.Signal(name, beliefs, app):
                beliefs = {key: value for key, value in beliefs.items() if is_belief_name(key)}
                targets = [each for each in self.compiled.apps.values() if app in (None, each.id)]
                yield from event_turn.trigger(turn, targets, Trigger("signal", name), dict(beliefs))
            case events.Announce():
                yield from event_turn.announce(turn, event)
            case events.Withdraw():
                announcements.withdraw(turn.conversation)

    def preview(self, utterance: UserUtterance, now: datetime) -> list[Speak]:
        """What would be said, up to the first tool call. Nothing changes."""
        turn = self._turn(utterance, self._conversation(utterance.conversation, now).copy(), now)
        turn = replace(turn, shared=self.shared.copy(), seed=self._seed + 1, dry_run=True)
        next(self._steps(turn, utterance), None)
        return list(turn.reply.speech)

    def active_grammars(self, now: datetime) -> dict[str, ActiveGrammar]:
        """What can be said next in each conversation."""
        conversations = [self._conversation(name, now) for name in {LOCAL, *self._conversations}]
        self._resting = ActiveContexts.of(Conversation("", self._language), self.shared)
        return {
            c.id: Interpreter(self.compiled, c, ActiveContexts.of(c, self.shared)).active_grammar
            for c in conversations
        }

    def opening_grammar(self, language: str | None) -> ActiveGrammar:
        """What can open a conversation, as of the last `active_grammars`. Any thread may ask."""
        fresh = Conversation("", self.compiled.language_for(language or self._language, self._language))
        return Interpreter(self.compiled, fresh, self._resting).active_grammar

    def not_saved(self, effects: list[Effect], now: datetime, apology: str) -> list[Effect]:
        """In place of a step whose changes could not be stored: its turn ends with an apology."""
        last = effects[-1]
        result = self._conclude(self._parked.pop(last.call).turn) if isinstance(last, CallTool) else last
        assert isinstance(result, TurnResult)
        conversation = self._conversation(result.cause.conversation, now)
        conversation.last_reply = reply = ReplyRenderer(self.compiled, conversation).built_in(apology)
        result = replace(
            result, outcome="failed", question=None, say=list(reply.speech), profile=self.shared.profile
        )
        interrupted = (each for each in effects[:-1] if isinstance(each, events.DropAnswer | TurnResult))
        return [*interrupted, *reply.speech, result]

    def built_in(self, reply: str, conversation_id: str, now: datetime) -> list[Speak]:
        """One of the language pack's replies, in this conversation's language."""
        return list(
            ReplyRenderer(self.compiled, self._conversation(conversation_id, now)).built_in(reply).speech
        )

    def forget(self, now: datetime, *, charts: bool) -> None:
        """After an erasing: end every conversation, and every turn that could write the words back."""
        self._conversations.clear()
        for running in self._parked.values():
            running.steps.close()
            running.turn.result.heard, running.turn.result.beliefs = "", {}
            running.turn.fail()
        if charts:
            self.shared.charts = {}
            self.replace(self._setup, now)

    def next_due(self) -> float | None:
        """When a tick will next have something to do."""
        times = [chart.next_due() for chart in self.shared.charts.values()]
        times.append(self.schedule.next_due(self.compiled.apps))
        return min((time for time in times if time is not None), default=None)

    def describe(self, conversation_id: str, now: datetime) -> Data:
        return description.describe(self.compiled, self.shared, self._conversation(conversation_id, now))

    def _conversation(self, conversation_id: str, now: datetime) -> Conversation:
        usual = self._room(conversation_id).language or self._language
        conversation = self._conversations.get(conversation_id) or Conversation(conversation_id, usual)
        conversation.expire(now.timestamp(), usual)
        self.shared.bells.move_on(now.timestamp())
        return conversation

    def _begin(self, cause: Event, now: datetime) -> TurnContext:
        name = cause.conversation
        if isinstance(cause, UserUtterance):
            self._unbidden.discard(name)
        elif name not in self._conversations and name != LOCAL:
            self._unbidden.add(name)
        conversation = self._conversations[name] = self._conversation(name, now)
        self._seed += 1
        return self._turn(cause, conversation, now)

    def _room(self, conversation_id: str) -> Room:
        """With the language that its conversations begin in."""
        room = self._rooms(conversation_id)
        return replace(room, language=self.compiled.language_for(room.language or "", self._language))

    def _turn(self, cause: Event, conversation: Conversation, now: datetime) -> TurnContext:
        result, fallback = TurnResult(cause), self._setup.fallback
        turn = TurnContext(
            self.compiled, self.shared, conversation, result, now, self._seed, self._available(), fallback
        )
        turn.room = self._room(conversation.id)
        return turn

    def _variables(self, app: App, now: datetime) -> Mapping[str, Any]:
        return Variables(self._turn(events.Tick(), self._conversation(LOCAL, now), now), app)

    def _step_clock(self, jump: float) -> None:
        if jump:
            self.shared.shift(jump)
            for conversation in self._conversations.values():
                conversation.shift(jump)

    def _tick(self, tick: Event, now: datetime) -> list[Effect]:
        """Raise what is due: the charts' delayed events, and the first timer."""
        effects: list[Effect] = []
        time, apps = now.timestamp(), self.compiled.apps
        for (app, _), chart in self.shared.charts.items():
            if (due := chart.next_due()) is not None and due <= time:
                try:
                    for name, beliefs in chart.advance(time, self._variables(apps[app], now)):
                        effects += self._handle(events.Signal(name, beliefs=beliefs, app=app), now)
                except ChartError as error:
                    effects.append(TurnResult(tick, problems=[str(error)]))
        ended, self.shared.bells.ended = self.shared.bells.ended, frozenset()
        still = (bell.rooms for bell in self.shared.bells.ringing)
        for name in sorted(ended.intersection(self._conversations).difference(*still)):
            effects += self._handle(events.Signal(bells.ENDED, conversation=name), now)
        for name in self._unbidden.copy():
            if (over := self._conversation(name, now)).last_active is None and not over.contexts:
                self._unbidden.remove(name)
                self._conversations.pop(name, None)
        if ring := self.schedule.take_due(
            apps, now, lambda room: self._begin(replace(tick, conversation=room), now)
        ):
            effects += self._advance(_Running(*ring), None)
        changes = self.shared.take_changes()
        return [*effects, Save(changes)] if changes else effects

    def _advance(self, running: _Running, result: ToolResult | None) -> list[Effect]:
        turn = running.turn
        last: list[Effect]
        try:
            wanted = running.steps.send(result) if result else next(running.steps)
        except StopIteration:
            last = [self._conclude(turn)]
        except Exception:  # whatever goes wrong in one turn, the assistant must go on listening
            turn.fail(traceback.format_exc())
            last = [self._conclude(turn)]
        else:
            satellite = turn.result.cause.satellite if isinstance(turn.result.cause, UserUtterance) else None
            goes_on = result.call if result and result.partial else None
            self._parked[call := goes_on or next(self._calls)] = running
            last = [] if goes_on else [CallTool(call, *wanted, turn.language, satellite, turn.room.data())]
        speech, running.spoken = turn.reply.speech[running.spoken :], len(turn.reply.speech)
        cuts = turn.result.replaces or turn.cuts_in
        cut = [events.CutSpeech(turn.conversation.id)] if cuts and not running.cut else []
        running.cut, changes = cuts, self.shared.take_changes()
        return [*([Save(changes, turn.result)] if changes else []), *cut, *speech, *last]

    def _conclude(self, turn: TurnContext) -> TurnResult:
        result, reply, conversation = turn.result, turn.reply, turn.conversation
        result.say, result.layout = list(reply.speech), reply.layout
        result.cards, result.quick_replies = list(reply.cards), list(reply.quick_replies)
        result.contexts = sorted({name for _, name in conversation.active_contexts()})
        result.states = sorted({name for _, name in description.innermost_states(self.shared, conversation)})
        result.profile, result.session = self.shared.profile, conversation.session
        result.waiting = [q.frame.app.id for q in conversation.questions if q.frame and q.doubted is None]
        result.waiting += [app for app, _ in conversation.flows]
        return result
