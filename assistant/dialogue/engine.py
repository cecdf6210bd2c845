"""The engine: an event and the time go in, effects come out. It does no I/O and reads no clock.

Each event that needs a turn gets an `Agenda`, run as a generator. One that calls a tool is parked until
the result returns as an event, and other turns are taken meanwhile. A step's effects come in a fixed order:
what must be saved, then speech, then the tool call or the end of the turn.
"""

import traceback
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from typing import Any

from assistant.dialogue import events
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
from assistant.dialogue.model.app import App, Trigger
from assistant.dialogue.model.statechart import ChartError
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.dialogue.nlu.interpreter import Interpreter
from assistant.dialogue.policy import announcements
from assistant.dialogue.policy.agenda import Agenda
from assistant.dialogue.policy.executor import Steps
from assistant.dialogue.policy.turn_context import TurnContext, Variables
from assistant.dialogue.policy.user_turn import UserTurn
from assistant.dialogue.state.activation import ActiveContexts, title
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.shared import Data, SharedState, Timer
from assistant.language.grammar.active import ActiveGrammar


@dataclass
class _Running:
    scene: TurnContext
    steps: Steps
    timer: Timer | None = None
    spoken: int = 0


class Engine:
    def __init__(
        self,
        compiled: CompiledApps,
        now: datetime,
        *,
        language: str = "en",
        max_age: float = 5,
        seed: int = 0,
    ) -> None:
        self.compiled = compiled
        self.shared = SharedState()
        self.max_age = max_age
        self.available: Collection[str] = ()
        """The built-in tools on offer."""
        self._language = language
        self._conversations: dict[str, Conversation] = {}
        self._parked: dict[int, _Running] = {}
        self._calls = count(1)
        self._seed = seed
        self.replace(compiled, language, now)

    def replace(self, compiled: CompiledApps, language: str, now: datetime) -> None:
        """Go on with other apps. Charts, flows and questions are kept where they still make sense."""
        old, self.compiled = self.compiled, compiled
        was, self._language = self._language, compiled.language_for(language)
        running, self.shared.charts = self.shared.charts, {}
        for app in compiled.apps.values():
            for name, chart in app.charts.items():
                kept = running.get((app.id, name))
                if kept is None or kept.chart != chart:
                    kept = chart.start(now.timestamp(), self._variables(app, now))
                self.shared.charts[app.id, name] = kept
        for conversation in self._conversations.values():
            if conversation.language == was or conversation.language not in compiled.languages:
                conversation.language = self._language
            conversation.carry_over(old.apps, compiled.apps)

    @property
    def busy(self) -> bool:
        """Whether some turn is waiting for a tool."""
        return bool(self._parked)

    def handle(self, event: Event, now: datetime) -> list[Effect]:
        """Every event but a tick, a tool's result and a lapse ends, now or later, in a Turn caused by it."""
        match event:
            case ToolResult():
                running = self._parked.pop(event.call, None)
                if running:
                    running.scene.now = now
                return self._advance(running, event) if running else []
            case events.Tick(jump):
                self._step_clock(jump)
                return self._tick(event, now)
            case events.NoInput():
                self._conversation(event.conversation, now).lapse()
                return []
            case events.Hangup():
                self._conversations.pop(event.conversation, None)
                return [TurnResult(event)]
        conversation = self._conversations[event.conversation] = self._conversation(event.conversation, now)
        self._seed += 1
        return self._start(self._scene(event, conversation, now), lambda agenda: self._steps(agenda, event))

    def _steps(self, agenda: Agenda, event: Event) -> Steps:
        scene, apps = agenda.scene, self.compiled.apps
        match event:
            case UserUtterance() if event.at is not None and scene.time - event.at > self.max_age:
                scene.turn.why.append("the utterance had waited too long")
            case UserUtterance():
                if event.language:
                    scene.conversation.prefer(self.compiled.language_for(event.language, self._language))
                yield from UserTurn(agenda).hear(event)
            case events.Signal(name, beliefs, app):
                targets = [each for each in apps.values() if app in (None, each.id)]
                yield from agenda.raise_event(targets, Trigger("signal", name), dict(beliefs))
            case events.Announce():
                yield from agenda.request(*announcements.as_plan(event, scene.language))
            case events.Withdraw():
                announcements.withdraw(scene.conversation)

    def preview(self, heard: UserUtterance, now: datetime) -> list[Speak]:
        """What would be said, up to the first tool call. Nothing changes."""
        conversation = self._conversation(heard.conversation, now).copy()
        scene = self._scene(heard, conversation, now)
        scene = replace(scene, shared=self.shared.copy(), seed=self._seed + 1, dry_run=True)
        next(self._steps(Agenda(scene), heard), None)
        return list(scene.reply.speech)

    def active_grammars(self, now: datetime) -> dict[str, ActiveGrammar]:
        """What can be said next in each conversation."""
        conversations = [self._conversation(name, now) for name in {LOCAL, *self._conversations}]
        self._resting = ActiveContexts.of(Conversation("", self._language), self.shared)
        return {
            c.id: Interpreter(self.compiled, c, ActiveContexts.of(c, self.shared)).active_grammar
            for c in conversations
        }

    def opening_grammar(self, language: str | None) -> ActiveGrammar:
        """What can open a conversation, as of the last `listenings`. Any thread may ask."""
        fresh = Conversation("", self.compiled.language_for(language or self._language, self._language))
        return Interpreter(self.compiled, fresh, self._resting).active_grammar

    def not_saved(self, effects: list[Effect], now: datetime) -> list[Effect]:
        """In place of a step whose changes could not be stored: its turn ends with an apology."""
        last = effects[-1]
        turn = self._conclude(self._parked.pop(last.call).scene) if isinstance(last, CallTool) else last
        assert isinstance(turn, TurnResult)
        conversation = self._conversation(turn.cause.conversation, now)
        conversation.last_reply = reply = self._scene(turn.cause, conversation, now).stock("not_saved")
        turn = replace(
            turn, outcome="failed", question=None, say=list(reply.speech), profile=self.shared.profile
        )
        return [*reply.speech, turn]

    def next_due(self) -> float | None:
        """When a tick will next have something to do."""
        times = [free for free, _ in self._waiting_timers()]
        times += [due for chart in self.shared.charts.values() if (due := chart.next_due()) is not None]
        return min(times, default=None)

    def describe(self, conversation_id: str, now: datetime) -> Data:
        conversation = self._conversation(conversation_id, now)
        active, question = ActiveContexts.of(conversation, self.shared), conversation.question
        plan = question.request.plan if question and question.request else None
        states = self._states(conversation)
        return {
            "language": conversation.language,
            "question": question
            and {
                "kind": question.kind,
                "app": plan and plan.app,
                "plan": plan and plan.id,
                "belief": question.belief,
            },
            "contexts": sorted({name for _, name in active.contexts}),
            "states": sorted({name for _, name in states}),
            "profile": self.shared.profile,
            "session": conversation.session,
            "live": [
                title(p) for app in self.compiled.apps.values() for p in app.plans.values() if active.live(p)
            ],
            "apps": {
                app: {
                    "beliefs": conversation.beliefs.get(app, {}),
                    "contexts": sorted(name for owner, name in active.contexts if owner == app),
                    "states": sorted(name for owner, name in states if owner == app),
                }
                for app in self.compiled.apps
            },
        }

    def _conversation(self, conversation_id: str, now: datetime) -> Conversation:
        conversation = self._conversations.get(conversation_id) or Conversation(
            conversation_id, self._language
        )
        conversation.expire(now.timestamp())
        return conversation

    def _scene(self, cause: Event, conversation: Conversation, now: datetime) -> TurnContext:
        return TurnContext(
            self.compiled, self.shared, conversation, TurnResult(cause), now, self._seed, self.available
        )

    def _variables(self, app: App, now: datetime) -> Mapping[str, Any]:
        return Variables(self._scene(events.Tick(), self._conversation(LOCAL, now), now), app)

    def _step_clock(self, jump: float) -> None:
        if jump:
            self.shared.shift(jump)
            for conversation in self._conversations.values():
                conversation.shift(jump)

    def _waiting_timers(self) -> Iterator[tuple[float, Timer]]:
        """The next ones, with when they may ring. Those of apps that are not loaded stay stored."""
        local = self._conversations.get(LOCAL)
        held = (local and local.held_until()) or 0
        for app in self.compiled.apps:
            yield from ((max(timer.due, held), timer) for timer in self.shared.running(app)[:1])
        if local and held and not local.question and (flow := local.flow) and not local.is_busy(flow):
            stage = (f"{flow[1]}.{local.flows[flow].stage}",)
            for timer in self.shared.running(flow[0]):
                plans = self.compiled.triggered(flow[0], Trigger("timer", timer.name))
                if any(plan.flow and plan.states == stage for plan in plans):
                    yield timer.due, timer  # it is one of the stage's answers

    def _tick(self, tick: Event, now: datetime) -> list[Effect]:
        """Raise what is due: the charts' delayed events, and the first timer that no question holds back."""
        effects: list[Effect] = []
        time, apps = now.timestamp(), self.compiled.apps
        for (app, _), chart in self.shared.charts.items():
            if (due := chart.next_due()) is not None and due <= time:
                try:
                    for name in chart.advance(time, self._variables(apps[app], now)):
                        effects += self.handle(events.Signal(name, app=app), now)
                except ChartError as error:
                    effects.append(TurnResult(tick, problems=[str(error)]))
        conversation = self._conversations[LOCAL] = self._conversation(LOCAL, now)
        ripe = (timer for free, timer in self._waiting_timers() if free <= time)
        if timer := min(ripe, key=lambda timer: timer.due, default=None):
            self.shared.firing.add(timer)
            self._seed += 1
            due_at = datetime.fromtimestamp(timer.due, now.tzinfo).isoformat(timespec="seconds")
            about = {"name": timer.name, "id": timer.id, "due": due_at, "late": int(time - timer.due)}
            event = ([apps[timer.app]], Trigger("timer", timer.name), {**timer.beliefs, "timer": about})
            effects += self._start(
                self._scene(tick, conversation, now), lambda e: e.raise_event(*event), timer
            )
        changes = self.shared.take_changes()
        return [*effects, Save(changes)] if changes else effects

    def _start(
        self, scene: TurnContext, steps: Callable[[Agenda], Steps], timer: Timer | None = None
    ) -> list[Effect]:
        return self._advance(_Running(scene, steps(Agenda(scene)), timer), None)

    def _advance(self, running: _Running, result: ToolResult | None) -> list[Effect]:
        scene = running.scene
        last: Effect
        try:
            wanted = running.steps.send(result) if result else next(running.steps)
        except StopIteration:
            if running.timer:
                self.shared.finish(running.timer)
            last = self._conclude(scene)
        except Exception:  # whatever goes wrong in one turn, the assistant must go on listening
            if running.timer:
                self.shared.finish(running.timer)
            scene.turn.problems.append(traceback.format_exc())
            scene.turn.outcome = "failed"
            scene.say(scene.stock("failed"))
            last = self._conclude(scene)
        else:
            satellite = scene.turn.cause.satellite if isinstance(scene.turn.cause, UserUtterance) else None
            last = CallTool(next(self._calls), *wanted, scene.language, satellite)
            self._parked[last.call] = running
        speech, running.spoken = scene.reply.speech[running.spoken :], len(scene.reply.speech)
        changes = self.shared.take_changes()
        return [*([Save(changes, scene.turn)] if changes else []), *speech, last]

    def _conclude(self, scene: TurnContext) -> TurnResult:
        turn, reply, conversation = scene.turn, scene.reply, scene.conversation
        turn.say, turn.layout = list(reply.speech), reply.layout
        turn.cards, turn.quick_replies = list(reply.cards), list(reply.quick_replies)
        turn.contexts = sorted({name for _, name in conversation.active_contexts()})
        turn.states = sorted({name for _, name in self._states(conversation)})
        turn.profile, turn.session = self.shared.profile, conversation.session
        turn.waiting = [q.request.app.id for q in conversation.questions if q.request and q.doubted is None]
        turn.waiting += [app for app, _ in conversation.flows]
        return turn

    def _states(self, conversation: Conversation) -> list[tuple[str, str]]:
        """The innermost ones, by app."""
        charts = self.shared.charts.items()
        return [
            *((app, f"{name}.{state}") for (app, name), chart in charts for state in chart.innermost()),
            *((app, f"{name}.{place.stage}") for (app, name), place in conversation.flows.items()),
        ]
