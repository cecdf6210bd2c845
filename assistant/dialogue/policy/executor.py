"""Act: run the tasks of a filled frame's action.

A `run` task does not call the other plan. It ends the execution, which hands back that plan's frame with
what is left of this action as its continuation. So it is all the same whether the other plan acts at once or
asks a question first.
"""

from collections import deque
from dataclasses import dataclass, replace

from assistant.dialogue.expressions import ExpressionError
from assistant.dialogue.model import app as model
from assistant.dialogue.model.statechart import ChartError
from assistant.dialogue.nlg.assist_replies import AssistReplies
from assistant.dialogue.policy import flows, slot_filling, timers, tool_calls
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.state.questions import Context, Continuation, Name, PlanFrame, Reply

MAX_STEPS = 50
"""Plans and stages in one turn: the bound on cycles that wait for nothing."""


@dataclass(frozen=True)
class _Apologise(model.Task):
    """Ends an `on_error`, in case it has said nothing."""

    reply_before: Reply


class ActionExecutor:
    def __init__(self, turn: TurnContext, frame: PlanFrame) -> None:
        self._turn, self._frame, self._plan = turn, frame, frame.plan
        self._variables = self._recorded = Variables(turn, frame.app, in_flow=frame.plan.flow is not None)
        self._tasks: deque[model.Task] = deque()
        self._replaced: dict[Name, Context | None] = {}
        self._outer = list(frame.continuations)

    def run(self) -> Steps[PlanFrame | None]:
        """Returns the frame to go on with, if a task names another plan."""
        source = self._plan.source
        try:
            self._begin()
            while self._tasks or self._outer:
                if not self._tasks:
                    self._resume(self._outer.pop(0))
                    continue
                task = self._tasks.popleft()
                source = task.source
                if not self._variables.holds(task.when):
                    continue
                if isinstance(task, model.Run):
                    return self._hand_over(task)
                if isinstance(task, model.Call):
                    yield from self._call(task)
                else:
                    self._perform(task)
        except (ExpressionError, ChartError) as error:
            self._abandon()
            self._turn.fail(str(error) if isinstance(error, ChartError) else f"{source}: {error}")
        finally:
            self._note_beliefs()
        return None

    def _begin(self) -> None:
        turn, frame, plan, variables = self._turn, self._frame, self._plan, self._variables
        for name in (*plan.beliefs, *frame.values):
            variables.write(name, frame.values.get(name))
            variables.said.pop(name, None)
        variables.said |= frame.said
        turn.conversation.said[plan.app] = variables.said
        turn.result.ran.append(plan.title)
        turn.changes.irreversible |= plan.irreversible
        self._count_step()
        action = next((each for each in plan.actions if variables.holds(each.condition)), None)
        if action is None and plan.actions:
            turn.result.why.append(f"no action of {plan.title} has a condition that holds")
            self._abandon()
            turn.fail()
            return
        action, stamp = action or model.Action(), turn.conversation.next_stamp()
        for context in action.output_contexts:
            key = (plan.app, context.name)
            expires = None if context.seconds is None else turn.time + context.seconds
            self._replaced.setdefault(key, turn.conversation.contexts.get(key))
            turn.conversation.contexts[key] = Context(stamp, context.turns, expires)
        self._tasks.extend(action.tasks)

    def _count_step(self) -> None:
        self._turn.steps += 1
        if self._turn.steps > MAX_STEPS:
            raise ExpressionError(
                f"stopped after {MAX_STEPS} plans and stages in one turn; they form a cycle"
            )

    def _note_beliefs(self) -> None:
        """With what the frame's own action has set."""
        result, plan, beliefs = self._turn.result, self._frame.plan, self._recorded.beliefs
        result.beliefs = {name: beliefs[name] for name in plan.beliefs if name in beliefs}

    def _hand_over(self, task: model.Run) -> PlanFrame:
        variables, app = self._variables, self._frame.app
        frame = slot_filling.new_frame(self._turn, app, app.plans[task.plan], variables.fill(task.beliefs))
        said = {name: variables.said[name] for name in variables.own if name in variables.said}
        rest = Continuation(
            self._plan, tuple(self._tasks), variables.own, said, variables.in_flow, self._replaced
        )
        return replace(
            frame, continuations=(rest, *self._outer), request=self._frame.request, origin=self._frame.origin
        )

    def _resume(self, rest: Continuation) -> None:
        """The action sees what the other plan has collected, apart from beliefs that it has a value for."""
        self._plan, self._tasks, self._replaced = rest.plan, deque(rest.tasks), dict(rest.replaced)
        self._variables = variables = Variables(self._turn, self._frame.app, in_flow=rest.in_flow)
        variables.own = rest.beliefs
        variables.beliefs |= rest.beliefs
        variables.said |= rest.said
        if rest.plan is self._frame.plan and not self._frame.asked:
            self._recorded = variables  # a plan that ran itself is recorded with what the user said

    def _abandon(self) -> None:
        """Drop what is left of this action and of those that ran it, and the contexts that they produced."""
        contexts = self._turn.conversation.contexts
        for replaced in (self._replaced, *(rest.replaced for rest in self._outer)):
            for name, before in replaced.items():
                contexts.pop(name, None)
                contexts |= {name: before} if before else {}
        self._tasks, self._outer, self._replaced = deque(), [], {}
        self._turn.result.outcome = "failed"

    def _perform(self, task: model.Task) -> None:
        turn, variables, app = self._turn, self._variables, self._frame.app
        match task:
            case model.Say():
                borrowed = AssistReplies(turn.replies, self._frame, variables).reply(
                    self._plan, task, turn.now, turn.reply
                )
                turn.say(borrowed or turn.replies.say(app, task, variables))
            case model.Set(values):
                for path, value in values.items():
                    variables.write(variables.keys_of(path), variables.fill(value))
            case model.Close(context):
                turn.conversation.contexts.pop((app.id, variables.text(context)), None)
            case model.Fire(event, data) if not turn.dry_run:
                turn.changes.lasting = True  # a chart cannot be wound back
                for name in app.charts:
                    chart = turn.shared.charts[app.id, name]
                    sent = chart.fire(variables.text(event), turn.time, variables, variables.fill(data))
                    turn.signals += [(app.id, signal) for signal in sent]
            case model.StartTimer():
                timers.start(turn, task, variables)
            case model.CancelTimer():
                timers.cancel(turn, task, variables)
            case model.SwitchLanguage(language):
                if (wanted := variables.fill(language)) not in turn.compiled.languages:
                    raise ExpressionError(f"no app can be spoken to in the language '{wanted}'")
                turn.conversation.language = wanted
            case model.Requests():
                turn.requests.append(task)
            case model.Repeat():
                turn.say_again()
            case model.Respond():
                turn.say(AssistReplies(turn.replies, self._frame, variables).custom_response(turn.now))
            case model.Suggest():
                turn.say_suggestions()
            case model.Goto(flow) | flows.Arrive(flow) if (app.id, flow) in turn.cancelled_flows:
                pass
            case model.Goto():
                self._tasks.extendleft(reversed(flows.goto(turn, task, variables, self._plan)))
            case flows.Arrive():
                if not task.returning:
                    self._count_step()
                self._tasks.extendleft(reversed(flows.arrive(turn, task, variables)))
            case _Apologise(reply_before) if turn.reply is reply_before:
                turn.fail()

    def _call(self, task: model.Call) -> Steps[None]:
        turn, variables, app = self._turn, self._variables, self._frame.app
        with flows.occupying(turn, (app.id, self._plan.flow or "")):
            result = yield from tool_calls.call(turn, task, variables)
        if result.error is None:
            if task.into:
                variables.write(variables.keys_of(task.into), result.value)
            return
        turn.result.why.append(f"the tool {task.tool} failed: {result.error}")
        self._abandon()
        variables.beliefs["error"] = result.error
        self._tasks.extend((*task.on_error, _Apologise(turn.reply)))
