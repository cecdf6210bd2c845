"""Undo: reverses the last turn that changed anything, and says which that was."""

from dataclasses import replace

from assistant.dialogue.nlu.acts import Undo
from assistant.dialogue.policy.repair import take_back
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.changes import Changes
from assistant.dialogue.state.questions import Question


def undo(turn: TurnContext, act: Undo) -> Steps[None]:
    conversation = turn.conversation
    turns = [past for past in conversation.history if past.kind != "undo" and (past.frame or past.changes)]
    past = next((each for each in reversed(turns) if each.changes), None)
    if turn.overtakes:
        turn.result.outcome = "failed"
        turn.say_built_in("still_working")
        return
    if past is None:
        turn.result.outcome = "cancelled"
        turn.say_built_in("nothing_to_undo")
        return
    changes, request = past.changes, (past.frame and past.frame.request) or past.heard
    turn.note(past.frame)
    # What a plan calls irreversible can be undone only by tools that say how.
    if not changes.can_reverse(turn.shared) or (changes.irreversible and not changes.calls):
        turn.result.outcome = "failed"
        turn.say_built_in("cannot_undo", request=request)
        return
    needs_yes = any(reversal.needs_yes for reversal in changes.reversals)
    unclear = act.guessed or (act.may_be_cancel and past is not conversation.topic)
    if not act.confirmed and (needs_yes or unclear):
        prompt = turn.replies.built_in("confirm_opening" if needs_yes else "confirm_undo", request=request)
        conversation.ask(Question("confirm", prompt, guessed=act.guessed, undoing=True))
    elif (yield from take_back.reverse(turn, changes, may_open=True)):
        conversation.remember(replace(past, changes=Changes(), frame=None), in_place_of=past)
        turn.result.outcome = "done"
        turn.say_built_in("undone", request=request)
    else:
        take_back.give_up(turn, past)
