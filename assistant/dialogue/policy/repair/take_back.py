"""Reverses a turn.

The conversation is put back from a copy. Stored values and timers are put back from the turn's `Changes`,
and each call of a tool by the call that the tool named for it. Only an undo may unlock or open anything.
"""

from dataclasses import replace

from assistant.dialogue.events import Reversal
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.changes import Changes, ToolRequest
from assistant.dialogue.state.conversation import PastTurn


def take_back(turn: TurnContext, past: PastTurn) -> Steps[Changes | None]:
    """Returns what that has changed. None means that a tool failed, and the user has been told."""
    taking_back = Changes()
    if not (yield from turn.recording(reverse(turn, past.changes, may_open=False), taking_back)):
        give_up(turn, past)
        return None
    turn.conversation.rewind(past)
    if any(reversal.opens for reversal in past.changes.reversals):
        turn.say_built_in("left_shut")
    return taking_back


def give_up(turn: TurnContext, past: PastTurn) -> None:
    """Part of it may have been reversed, so it is not tried again."""
    turn.conversation.remember(replace(past, changes=Changes(lasting=True)), in_place_of=past)
    turn.result.outcome = "failed"
    turn.say_built_in("not_taken_back")


def reverse(turn: TurnContext, changes: Changes, *, may_open: bool) -> Steps[bool]:
    """The tools go first, so that stored data stays true if one of them fails."""
    for call in reversed(changes.calls):
        for reversal in (each for each in call.reversals if may_open or not each.opens):
            request = ToolRequest(call.request.app, reversal.tool, dict(reversal.arguments))
            result = yield request
            turn.result.services += result.services
            if result.error is not None:
                turn.result.why.append(f"the tool {reversal.tool} failed: {result.error}")
                return False
            # An app's own tool does not say how its undo is reversed, but the first call does just that.
            again = Reversal(call.request.tool, call.request.arguments)
            turn.changes.note_call(request, (again,) if result.reversals is None else result.reversals)
    changes.reverse_stored(turn.shared)
    return True
