"""The tasks `start_timer` and `cancel_timer`."""

from datetime import datetime
from typing import Any

from assistant.dialogue.expressions import ExpressionError
from assistant.dialogue.model import app as model
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.state.shared import MAX_TIMERS
from assistant.dialogue.state.timer import Timer

MAX_TIMER_SECONDS = 10 * 366 * 86_400


def start(turn: TurnContext, task: model.StartTimer, variables: Variables) -> None:
    app = variables.app.id
    try:
        due = (
            _at(turn, variables.fill(task.at))
            if task.at
            else round(turn.time + float(variables.fill(task.seconds)), 6)
        )
    except (TypeError, ValueError):
        raise ExpressionError("a timer needs a number of `seconds`, or an ISO date and time `at`") from None
    if not abs(due - turn.time) <= MAX_TIMER_SECONDS or (not task.at and due < turn.time):
        raise ExpressionError("a timer runs for between no time and ten years")
    if len(turn.shared.running(app)) >= MAX_TIMERS:
        raise ExpressionError(f"an app may have at most {MAX_TIMERS} timers")
    name, timer_id = variables.text(task.name), variables.fill(task.id)
    if any((t.app, t.name, t.id) == (app, name, timer_id) for t in turn.shared.firing):
        due = max(due, turn.time + 1)  # else it could spin, with a write to the disk each time round
    turn.shared.start(Timer(app, name, timer_id, due, variables.fill(task.beliefs), relative=not task.at))


def _at(turn: TurnContext, written: Any) -> float:
    moment = datetime.fromisoformat(written)
    moment = moment if moment.tzinfo else moment.replace(tzinfo=turn.now.tzinfo)
    # When the clocks go back an hour comes twice: take its second pass if the first is over.
    first, second = moment.timestamp(), moment.replace(fold=1).timestamp()
    return second if first < turn.time <= second else first


def cancel(turn: TurnContext, task: model.CancelTimer, variables: Variables) -> None:
    variables.consult()
    ids = None
    if task.id is not None:
        wanted = variables.fill(task.id)
        # An ID that turns out to have no value names no timer; it must not cancel them all.
        ids = [each for each in (wanted if isinstance(wanted, list) else [wanted]) if each is not None]
    turn.shared.cancel(variables.app.id, variables.text(task.name), ids)
