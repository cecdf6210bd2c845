"""Calls a tool for a plan, and notes how that call is reversed."""

from collections.abc import Callable
from typing import Any

from assistant.dialogue.events import LOCAL, Reversal, ToolResult
from assistant.dialogue.model import app as model
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.state import bells
from assistant.dialogue.state.changes import ToolRequest
from assistant.dialogue.state.shared import Data


def call(turn: TurnContext, task: model.Call, variables: Variables) -> Steps[ToolResult]:
    request = ToolRequest(variables.app.id, task.tool, _arguments(task.tool, task.arguments, variables))
    if request.tool in (bells.START, bells.STOP) and request.tool not in variables.app.tools:
        return _ring(turn, request)
    result = yield request
    turn.result.services += result.services
    # Until it is known to be otherwise, in case the undo's templates fail.
    lasting, turn.changes.lasting = turn.changes.lasting, True
    reversals = _reversals(request, result, variables)
    turn.changes.lasting = lasting
    turn.changes.note_call(request, reversals)
    return result


def start_bell(turn: TurnContext, owner: str, seconds: float = 120) -> None:
    """A timer's rings in its room. Any other is the speaker's, as music is."""
    ring, here = turn.ring, turn.conversation.id
    rooms = tuple(dict.fromkeys((ring.timer.room.id, here) if ring else (here, LOCAL)))
    seconds = max(1, min(float(seconds), bells.LONGEST))
    turn.bell = bells.Bell(rooms, str(owner), turn.time, seconds, ring.key if ring else None)
    turn.shared.bells.start(turn.bell)


def _stop_bells(turn: TurnContext, owner: str, room: str | None = None) -> bool:
    return turn.shared.stop_bells(turn.conversation.id, str(owner), room)


def _ring(turn: TurnContext, request: ToolRequest) -> ToolResult:
    """Which bells ring is the dialogue's own state, so these two tools need no thread."""
    tool: Callable[..., bool | None] = start_bell if request.tool == bells.START else _stop_bells
    try:
        return ToolResult(0, tool(turn, **{k: v for k, v in request.arguments.items() if v is not None}))
    except (TypeError, ValueError):
        return ToolResult(0, error=f"{request.tool} takes an `owner`, and a start a number of `seconds`")


def _arguments(tool: str, written: Any, variables: Variables) -> Data:
    declared = variables.app.tools.get(tool)
    seen: Data = {name: variables.get(name) for name in (declared.variables if declared else ())}
    return {**seen, **variables.fill(written)}


def _reversals(request: ToolRequest, result: ToolResult, variables: Variables) -> tuple[Reversal, ...] | None:
    declared = variables.app.tools.get(request.tool)
    if declared is None:
        return result.reversals
    if declared.reads:
        return ()
    if declared.undo is None or result.error is not None:
        return None  # a call that failed may have done part of its work
    undo, known = declared.undo, variables.beliefs
    variables.beliefs = {**known, **request.arguments, "result": result.value}
    try:
        arguments = _arguments(undo.tool, undo.arguments, variables)
    finally:
        variables.beliefs = known
    guarded = _is_guarded(variables.app, undo.tool)
    return (Reversal(undo.tool, arguments, opens=undo.opens or guarded, needs_yes=undo.opens or guarded),)


def _is_guarded(app: model.App, tool: str) -> bool:
    """Whether some plan asks before it calls the tool, or calls that irreversible."""
    return any(
        isinstance(task, model.Call) and task.tool == tool
        for plan in app.plans.values()
        if plan.confirm or plan.irreversible
        for action in plan.actions
        for task in action.tasks
    )
