"""Calls a tool for a plan, and notes how that call is reversed."""

from typing import Any

from assistant.dialogue.events import Reversal, ToolResult
from assistant.dialogue.model import app as model
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.state.changes import ToolRequest
from assistant.dialogue.state.shared import Data


def call(turn: TurnContext, task: model.Call, variables: Variables) -> Steps[ToolResult]:
    request = ToolRequest(variables.app.id, task.tool, _arguments(task.tool, task.arguments, variables))
    result = yield request
    turn.result.services += result.services
    # Until it is known to be otherwise, in case the undo's templates fail.
    lasting, turn.changes.lasting = turn.changes.lasting, True
    reversals = _reversals(request, result, variables)
    turn.changes.lasting = lasting
    turn.changes.note_call(request, reversals)
    return result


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
