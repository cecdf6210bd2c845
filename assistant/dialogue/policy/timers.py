"""The tasks `start_timer` and `cancel_timer`."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from assistant.dialogue.events import LOCAL
from assistant.dialogue.expressions import ExpressionError
from assistant.dialogue.model import app as model
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.rooms import SPEAKER, Room
from assistant.dialogue.state.shared import MAX_TIMERS
from assistant.dialogue.state.timer import Timer
from assistant.language import calendar
from assistant.language.recurrence import Recurrence

MAX_TIMER_SECONDS = 10 * 366 * 86_400


def start(turn: TurnContext, task: model.StartTimer, variables: Variables) -> None:
    app, name, timer_id = variables.app.id, variables.text(task.name), variables.fill(task.id)
    timer = Timer(
        app,
        name,
        timer_id,
        turn.time,
        variables.fill(task.beliefs),
        room=_room(turn, variables.fill(task.room)),
    )
    at, recurrence = variables.fill(task.at), variables.fill(task.recurrence)
    try:
        if task.at:
            timer = _at(turn, timer, datetime.fromisoformat(at))
        elif task.seconds is not None or not recurrence:
            timer = replace(
                timer, due=round(turn.time + float(variables.fill(task.seconds)), 6), relative=True
            )
    except (TypeError, ValueError):
        raise ExpressionError("a timer needs a number of `seconds`, or an ISO date and time `at`") from None
    if not abs(timer.due - turn.time) <= MAX_TIMER_SECONDS or (not task.at and timer.due < turn.time):
        raise ExpressionError("a timer runs for between no time and ten years")
    if len(turn.shared.running(app)) >= MAX_TIMERS:
        raise ExpressionError(f"an app may have at most {MAX_TIMERS} timers")
    raised = ((ring.timer.app, ring.timer.name, ring.timer.id) for ring in turn.shared.rings)
    if recurrence:
        timer = _repeating(turn, timer, recurrence)
    elif timer.due < turn.time + 1 and (app, name, timer_id) in raised:
        # Else it could spin, with a write to the disk each time round.
        timer = replace(timer, due=turn.time + 1, local=None)
    turn.shared.start(timer)


def _room(turn: TurnContext, named: Any) -> Room:
    if isinstance(named, dict):
        return Room.read(named)
    if named:
        return SPEAKER if named == LOCAL else Room(str(named))
    if turn.ring:
        return turn.ring.timer.room
    if turn.room.id != LOCAL:
        return replace(turn.room, language=turn.language)
    # In the household's language, it follows a later change of that setting.
    return replace(SPEAKER, language=None if turn.language == turn.room.language else turn.language)


def _at(turn: TurnContext, timer: Timer, moment: datetime) -> Timer:
    if moment.tzinfo:
        return replace(timer, due=moment.timestamp())
    timer = timer.at(moment, turn.now.tzinfo)
    # When the clocks go back an hour comes twice: take its second pass if the first is over.
    second = moment.replace(tzinfo=turn.now.tzinfo, fold=1).timestamp()
    return replace(timer, due=second) if timer.due < turn.time <= second else timer


def _repeating(turn: TurnContext, timer: Timer, recurrence: Any) -> Timer:
    """The rule starts when the timer would have been due, unless it has a start of its own."""
    zone = turn.now.tzinfo
    start = timer.local or datetime.fromtimestamp(int(timer.due), zone).replace(tzinfo=None)
    try:
        rule = Recurrence.read(
            {**recurrence, "start": recurrence.get("start") or start}
            if isinstance(recurrence, dict)
            else recurrence
        )
    except ValueError as error:
        raise ExpressionError(str(error)) from None
    country = calendar.holiday_country(calendar.moment(turn.now)) if rule.except_holidays else None
    first = rule.next(turn.time, zone, country)
    if first is None:
        raise ExpressionError("this `recurrence` never comes")
    return replace(timer, recurrence=rule.data(), relative=False).at(first, zone)


def cancel(turn: TurnContext, task: model.CancelTimer, variables: Variables) -> None:
    variables.consult()
    ids = None
    if task.id is not None:
        wanted = variables.fill(task.id)
        # An ID that turns out to have no value names no timer; it must not cancel them all.
        ids = [each for each in (wanted if isinstance(wanted, list) else [wanted]) if each is not None]
    turn.shared.cancel(variables.app.id, variables.text(task.name), ids)
