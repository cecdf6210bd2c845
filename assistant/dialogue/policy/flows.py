"""Moving a flow from stage to stage.

A `Goto` unfolds into the stage's entry tasks and an `Arrive`, which the executor runs like any others. So if
an entry task fails, the flow stays where it was.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from assistant.dialogue.model.app import BACKTRACK, END, Goto, Plan, Run, Say, Stage, Task
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.state.conversation import FlowState
from assistant.dialogue.state.questions import Name, Question, Reply

MAX_TRAIL = 20


@dataclass(frozen=True)
class Arrive(Task):
    """Make a stage the flow's present one."""

    flow: str
    stage: str
    trail: tuple[str, ...]
    returning: bool = False


def goto(turn: TurnContext, task: Goto, variables: Variables, plan: Plan) -> tuple[Task, ...]:
    """The tasks that take the flow there."""
    conversation, app = turn.conversation, variables.app
    name = (app.id, task.flow)
    here = conversation.flows.get(name)
    trail = here.trail if here and plan.depth else ()
    if task.stage == END or (task.stage == BACKTRACK and not trail):
        conversation.leave_stage(name)
        return ()
    variables.in_flow = True
    if task.stage == BACKTRACK:
        return (Arrive(task.flow, trail[-1], trail[:-1], returning=True),)
    stage = app.flows[task.flow].stages[task.stage]
    if stage.external and here and here.stage != stage.name:
        trail = (*trail, here.stage)[-MAX_TRAIL:]
    return (*stage.tasks, Arrive(task.flow, stage.name, trail, source=stage.source))


def arrive(turn: TurnContext, task: Arrive, variables: Variables) -> tuple[Run | Say, ...]:
    """Open the stage's question. Returns what must happen first: a shortcut, or a final stage's goal."""
    conversation, app = turn.conversation, variables.app
    name, stage = (app.id, task.flow), app.flows[task.flow].stages[task.stage]
    taken = conversation.flows[name].taken if name in conversation.flows else frozenset()
    if not task.returning:
        taken -= {shortcut for _, shortcut in stage.shortcuts}
    conversation.leave_stage(name)
    if stage.final:
        conversation.ended = conversation.ended | {name: stage.name}
        return stage.goal
    conversation.flows[name] = FlowState(stage.name, conversation.next_stamp(), task.trail, taken)
    most_times = stage.clarification_times + 1
    conversation.ask(Question("stage", Reply(), flow=name, language=stage.listen, most_times=most_times))
    plan = take_shortcut(turn, name)
    return (Run(plan),) if plan else ()


def take_shortcut(turn: TurnContext, name: Name) -> str | None:
    """The stage's first outcome whose condition holds. Each is taken once, so a return repeats no action."""
    state = turn.conversation.flows[name]
    variables = Variables(turn, turn.compiled.apps[name[0]], in_flow=True)
    for condition, plan in _stage(turn, name).shortcuts:
        if plan not in state.taken and variables.holds(condition):
            turn.conversation.flows[name] = replace(state, taken=state.taken | {plan})
            return plan
    return None


def goal(turn: TurnContext, name: Name) -> Reply:
    variables = Variables(turn, turn.compiled.apps[name[0]], in_flow=True)
    return turn.replies.render(variables.app, _stage(turn, name).goal, variables)


def _stage(turn: TurnContext, name: Name) -> Stage:
    return turn.compiled.apps[name[0]].flows[name[1]].stages[turn.conversation.flows[name].stage]


@contextmanager
def occupying(turn: TurnContext, flow: Name) -> Iterator[None]:
    """While a tool works, its flow takes no other outcome. It can be cancelled, and then stays so."""
    conversation = turn.conversation
    if was_running := flow in conversation.flows:
        conversation.flows[flow] = replace(conversation.flows[flow], busy=True)
    try:
        yield
    finally:
        if flow in conversation.flows:
            conversation.flows[flow] = replace(conversation.flows[flow], busy=False)
        elif was_running:
            turn.cancelled_flows.add(flow)
