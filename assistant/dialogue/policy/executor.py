"""Running a plan's action.

Tasks run in generators that yield at each tool call and are sent its result, so the engine can take other
turns meanwhile.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from assistant.dialogue.events import ToolResult
from assistant.dialogue.expressions import ExpressionError
from assistant.dialogue.model import app as model
from assistant.dialogue.model.statechart import ChartError
from assistant.dialogue.nlg import suggestions
from assistant.dialogue.policy.turn_context import TurnContext, Variables
from assistant.dialogue.state.activation import title
from assistant.dialogue.state.conversation import Context, Continuation, FlowState, Name, PlanFrame
from assistant.dialogue.state.shared import MAX_TIMERS, Data, Timer

MAX_STEPS = 50
"""Plans and stages in one turn: the bound on cycles that wait for nothing."""
MAX_TRAIL = 20
MAX_TIMER_SECONDS = 10 * 366 * 86_400


class ToolWanted(NamedTuple):
    app: str
    tool: str
    arguments: Data


Steps = Generator[ToolWanted, ToolResult, None]


class Failed(Exception):
    """The action stops here, and the user has been told."""


class Waiting(Exception):
    """The action has run a plan that asks a question. What is left of it goes to that request's sequels."""

    def __init__(self, request: PlanFrame) -> None:
        self.request = request


@dataclass(frozen=True)
class _Arrive(model.Task):
    """The second half of a Goto, after the stage's entry tasks."""

    flow: str
    stage: str
    trail: tuple[str, ...]
    returning: bool = False


class ActionExecutor:
    """`pursue` takes a request for another plan, which may have questions to ask first."""

    def __init__(self, scene: TurnContext, pursue: Callable[[PlanFrame], Steps]) -> None:
        self._scene, self._pursue = scene, pursue
        self._steps = 0
        self._cancelled: set[Name] = set()
        self.signals: list[tuple[str, str]] = []
        """(app, name) of what charts have sent out."""
        self.goal_spoken = False
        self.repeated = False

    def act(self, request: PlanFrame) -> Steps:
        """Raises Failed or Waiting."""
        left = list(request.sequels)
        try:
            yield from self._act(request)
            while left:
                sequel = left.pop(0)
                variables = Variables(self._scene, request.app, in_flow=sequel.plan.flow is not None)
                variables.own = sequel.beliefs
                variables.catch_up()
                yield from self._tasks(sequel.tasks, variables, sequel.plan)
        except Waiting as waiting:
            waiting.request.sequels += tuple(left)
            raise

    def _act(self, request: PlanFrame) -> Steps:
        scene, plan, conversation = self._scene, request.plan, self._scene.conversation
        variables = Variables(scene, request.app, in_flow=plan.flow is not None)
        for name in (*plan.beliefs, *request.values):
            variables.write(name, request.values.get(name))
            variables.said.pop(name, None)
        variables.said |= request.said
        conversation.said[plan.app] = variables.said
        scene.turn.ran.append(title(plan))
        self._count_step(plan.source)
        try:
            action = next((each for each in plan.actions if variables.holds(each.condition)), None)
        except ExpressionError as error:
            raise self.fail(f"{plan.source}: {error}") from None
        if action is None and plan.actions:
            scene.turn.why.append(f"no action of {title(plan)} has a condition that holds")
            raise self.fail()
        action = action or model.Action()
        before, stamp = dict(conversation.contexts), conversation.next_stamp()
        for context in action.output_contexts:
            expires = None if context.seconds is None else scene.time + context.seconds
            conversation.contexts[plan.app, context.name] = Context(stamp, context.turns, expires)
        try:
            yield from self._tasks(action.tasks, variables, plan)
        except Failed:
            for key in ((plan.app, context.name) for context in action.output_contexts):
                conversation.contexts.pop(key, None)
                conversation.contexts |= {key: before[key]} if key in before else {}
            raise
        finally:
            if (scene.turn.app, scene.turn.plan) == (plan.app, plan.id):
                scene.turn.beliefs = {n: variables.beliefs[n] for n in plan.beliefs if n in variables.beliefs}

    def fail(self, problem: str | None = None) -> Failed:
        if problem:
            self._scene.turn.problems.append(problem)
        self._scene.say(self._scene.stock("failed"))
        return Failed()

    def _count_step(self, source: object) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise self.fail(
                f"{source}: stopped after {MAX_STEPS} plans and stages in one turn; they form a cycle"
            )

    def _tasks(self, tasks: Sequence[model.Task], variables: Variables, plan: model.Plan) -> Steps:
        for done, task in enumerate(tasks, 1):
            try:
                if variables.holds(task.when):
                    yield from self._task(task, variables, plan)
            except ExpressionError as error:
                raise self.fail(f"{task.source}: {error}") from None
            except Waiting as waiting:
                waiting.request.sequels += (Continuation(plan, tuple(tasks[done:]), variables.own),)
                raise
            except ChartError as error:
                raise self.fail(str(error)) from None

    def _task(self, task: model.Task, variables: Variables, plan: model.Plan) -> Steps:
        scene, app = self._scene, variables.app
        match task:
            case model.Say():
                scene.say(scene.word([task], variables))
            case model.Set(values):
                for path, value in values.items():
                    variables.write(path, variables.fill(value))
            case model.Close(context):
                scene.conversation.contexts.pop((app.id, variables.text(context)), None)
            case model.Fire(event) if not scene.dry_run:
                for name in app.charts:
                    sent = scene.shared.charts[app.id, name].fire(
                        variables.text(event), scene.time, variables
                    )
                    self.signals += [(app.id, signal) for signal in sent]
            case model.Run(target, beliefs):
                yield from self._run(begin(scene, app, app.plans[target], variables.fill(beliefs)))
                variables.catch_up()
            case model.StartTimer():
                self._start_timer(task, variables)
            case model.CancelTimer(name, None):
                scene.shared.cancel(app.id, variables.text(name))
            case model.CancelTimer(name, timer_id):
                wanted = variables.fill(timer_id)
                # An ID that turns out to have no value names no timer; it must not cancel them all.
                ids = [
                    each for each in (wanted if isinstance(wanted, list) else [wanted]) if each is not None
                ]
                scene.shared.cancel(app.id, variables.text(name), ids)
            case model.Call():
                yield from self._call(task, variables, plan)
            case model.SwitchLanguage(language):
                if (wanted := variables.fill(language)) not in scene.compiled.languages:
                    raise ExpressionError(f"no app can be spoken to in the language '{wanted}'")
                scene.conversation.language = wanted
            case model.Repeat():
                self.repeat()
            case model.Suggest():
                scene.say(suggestions.suggest(scene))
            case model.Goto(flow) | _Arrive(flow) if (app.id, flow) in self._cancelled:
                pass
            case model.Goto():
                yield from self._goto(task, variables, plan)
            case _Arrive():
                yield from self._arrive(task, variables)

    def _run(self, request: PlanFrame) -> Steps:
        yield from self._pursue(request)
        if (question := self._scene.conversation.question) and question.request is request:
            raise Waiting(request)

    def repeat(self) -> None:
        last = self._scene.conversation.last_reply
        self._scene.say(last if last.speech else self._scene.stock("nothing_to_repeat"))
        self.repeated = True

    def _call(self, task: model.Call, variables: Variables, plan: model.Plan) -> Steps:
        declared = variables.app.tools.get(task.tool)
        seen = {name: variables.get(name) for name in (declared.variables if declared else ())}
        with self._occupying((plan.app, plan.flow or "")):
            result = yield ToolWanted(variables.app.id, task.tool, seen | variables.fill(task.arguments))
        if result.error is None:
            if task.into:
                variables.write(task.into, result.value)
            return
        self._scene.turn.why.append(f"the tool {task.tool} failed: {result.error}")
        spoken = self._scene.reply
        variables.beliefs["error"] = result.error
        with suppress(Waiting):
            yield from self._tasks(task.on_error, variables, plan)
        raise self.fail() if self._scene.reply is spoken else Failed()

    @contextmanager
    def _occupying(self, flow: Name) -> Iterator[None]:
        """While a tool works, its flow takes no other outcome. It can be cancelled, and then stays so."""
        conversation = self._scene.conversation
        if was_running := flow in conversation.flows:
            conversation.flows[flow] = replace(conversation.flows[flow], busy=True)
        try:
            yield
        finally:
            if flow in conversation.flows:
                conversation.flows[flow] = replace(conversation.flows[flow], busy=False)
            elif was_running:
                self._cancelled.add(flow)

    def _start_timer(self, task: model.StartTimer, variables: Variables) -> None:
        scene, app = self._scene, variables.app.id
        try:
            due = (
                self._at(variables.fill(task.at))
                if task.at
                else round(scene.time + float(variables.fill(task.seconds)), 6)
            )
        except (TypeError, ValueError):
            raise ExpressionError(
                "a timer needs a number of `seconds`, or an ISO date and time `at`"
            ) from None
        if not abs(due - scene.time) <= MAX_TIMER_SECONDS or (not task.at and due < scene.time):
            raise ExpressionError("a timer runs for between no time and ten years")
        if len(scene.shared.running(app)) >= MAX_TIMERS:
            raise ExpressionError(f"an app may have at most {MAX_TIMERS} timers")
        name, timer_id = variables.text(task.name), variables.fill(task.id)
        if any((t.app, t.name, t.id) == (app, name, timer_id) for t in scene.shared.firing):
            due = max(due, scene.time + 1)  # else it could spin, with a write to the disk each time round
        scene.shared.start(
            Timer(app, name, timer_id, due, variables.fill(task.beliefs), relative=not task.at)
        )

    def _at(self, written: Any) -> float:
        moment = datetime.fromisoformat(written)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=self._scene.now.tzinfo)
        # When the clocks go back an hour comes twice: take its second pass if the first is over.
        first, second = moment.timestamp(), moment.replace(fold=1).timestamp()
        return second if first < self._scene.time <= second else first

    def _goto(self, task: model.Goto, variables: Variables, plan: model.Plan) -> Steps:
        app, flows = variables.app, self._scene.conversation.flows
        name, flow = (app.id, task.flow), app.flows[task.flow]
        here = flows.get(name)
        trail = here.trail if here and plan.depth else ()
        if task.stage == model.END or (task.stage == model.BACKTRACK and not trail):
            flows.pop(name, None)
            return
        variables.in_flow = True
        if task.stage == model.BACKTRACK:
            yield from self._arrive(_Arrive(task.flow, trail[-1], trail[:-1], returning=True), variables)
            return
        stage = flow.stages[task.stage]
        if stage.external and here and here.stage != stage.name:
            trail = (*trail, here.stage)[-MAX_TRAIL:]
        self._count_step(stage.source)
        # If the entry tasks fail, the flow stays where it was.
        arrival = _Arrive(task.flow, stage.name, trail, source=stage.source)
        yield from self._tasks((*stage.tasks, arrival), variables, plan)

    def _arrive(self, task: _Arrive, variables: Variables) -> Steps:
        scene, app, flows = self._scene, variables.app, self._scene.conversation.flows
        name, stage = (app.id, task.flow), app.flows[task.flow].stages[task.stage]
        variables.in_flow = True
        taken = flows[name].taken if name in flows else frozenset()
        if not task.returning:
            taken -= {shortcut for _, shortcut in stage.shortcuts}
        stamp = scene.conversation.next_stamp()
        flows[name] = FlowState(stage.name, stamp, task.trail, taken, asked_at=scene.time)
        yield from self.take_shortcut(name)
        if name not in flows or flows[name].stamp != stamp:
            return
        scene.say(scene.word(stage.goal, variables))
        if stage.final:
            del flows[name]
        else:
            self.goal_spoken = True

    def take_shortcut(self, name: Name) -> Steps:
        """Reach the first outcome of the flow's stage whose condition holds. Returning repeats no action."""
        scene, flows = self._scene, self._scene.conversation.flows
        app, place = scene.compiled.apps[name[0]], flows[name]
        variables = Variables(scene, app, in_flow=True)
        for condition, shortcut in app.flows[name[1]].stages[place.stage].shortcuts:
            if shortcut not in place.taken and variables.holds(condition):
                flows[name] = replace(place, taken=place.taken | {shortcut})
                yield from self._run(begin(scene, app, app.plans[shortcut]))
                return


def begin(scene: TurnContext, app: model.App, plan: model.Plan, given: Data | None = None) -> PlanFrame:
    """A request with the beliefs that the plan does not collect anew."""
    known, said = scene.conversation.beliefs.get(app.id, {}), scene.conversation.said.get(app.id, {})
    if plan.flow:
        known = {**scene.conversation.session, **known}
    kept = [name for name, belief in plan.beliefs.items() if (plan.flow or belief.remember) and name in known]
    values = {name: known[name] for name in kept} | {n: v for n, v in (given or {}).items() if v is not None}
    return PlanFrame(app, plan, values, {name: said[name] for name in kept if name in said})
