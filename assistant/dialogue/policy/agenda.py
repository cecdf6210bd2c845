"""Takes each frame of a turn through fill and act, until it has acted or needs an answer."""

from collections.abc import Iterable
from contextlib import nullcontext

from assistant.dialogue.events import UserUtterance
from assistant.dialogue.expressions import ExpressionError
from assistant.dialogue.model.app import App, Trigger
from assistant.dialogue.nlu.ranking import foremost
from assistant.dialogue.policy import flows, slot_filling
from assistant.dialogue.policy.executor import MAX_STEPS, ActionExecutor
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.questions import PlanFrame
from assistant.dialogue.state.shared import Data


def fill_or_run(turn: TurnContext, frame: PlanFrame | None) -> Steps[None]:
    """Open the frame's next question, or act on it; and likewise for each plan that its action runs."""
    conversation, offer, acted = turn.conversation, turn.conversation.offer, False
    with slot_filling.as_when_asked(turn, frame) if frame else nullcontext():
        while frame and _is_filled(turn, frame):
            turn.result.outcome = "failed" if turn.result.outcome == "failed" else "done"
            frame = yield from ActionExecutor(turn, frame).run()
            acted = acted or frame is None
    moved_on = acted and turn.result.outcome != "failed" and isinstance(turn.result.cause, UserUtterance)
    if moved_on and conversation.offer is offer and not turn.repeated:
        conversation.offer = None


def _is_filled(turn: TurnContext, frame: PlanFrame) -> bool:
    turn.conversation.involve(frame.app, turn.time)
    try:
        if question := slot_filling.next_question(turn, frame):
            slot_filling.bind(turn, frame)
            turn.conversation.ask(question)
        return question is None
    except slot_filling.GaveUp:
        turn.result.outcome = "cancelled"
        turn.say_built_in("gave_up")
    except ExpressionError as error:
        turn.fail(f"{frame.plan.title}: {error}")
    finally:
        turn.note(frame)
    return False


def raise_event(turn: TurnContext, apps: Iterable[App], trigger: Trigger, beliefs: Data) -> Steps[None]:
    """Run the plans of a timer or a signal."""
    for app in apps:
        for plan in foremost(turn.compiled.triggered(app.id, trigger), turn.active):
            turn.result.why.append(f"{plan.title} takes the {trigger.kind} {trigger.name}")
            yield from fill_or_run(turn, slot_filling.new_frame(turn, app, plan, beliefs))


def run_consequences(turn: TurnContext) -> Steps[None]:
    """What the turn's actions have set off: the charts' signals, and an outcome whose condition now holds."""
    for _ in range(MAX_STEPS):
        if turn.signals:
            app_id, (name, beliefs) = turn.signals.pop(0)
            yield from raise_event(turn, [turn.compiled.apps[app_id]], Trigger("signal", name), beliefs)
    question = turn.conversation.question
    flow = question.flow if question and question.asked_at is not None else None
    if not flow or turn.result.outcome == "failed" or turn.conversation.is_busy(flow):
        return
    app = turn.compiled.apps[flow[0]]
    try:
        plan = flows.take_shortcut(turn, flow)
    except ExpressionError as error:
        turn.fail(f"{'.'.join(flow)}: {error}")
        return
    if plan:
        yield from fill_or_run(turn, slot_filling.new_frame(turn, app, app.plans[plan]))
