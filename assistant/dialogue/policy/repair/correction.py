"""A correction takes the last turn back and runs its plan again. If that fails, all is as it was."""

from dataclasses import replace

from assistant.dialogue.policy import agenda
from assistant.dialogue.policy.repair import take_back
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.changes import Changes
from assistant.dialogue.state.conversation import PastTurn, TakenBack
from assistant.dialogue.state.questions import PlanFrame


def correct(turn: TurnContext, new: PastTurn, past: PastTurn, frame: PlanFrame) -> Steps[PastTurn | None]:
    """`new` is the record of the correcting turn. Returns it as it is to be kept, if it came to something."""
    conversation = turn.conversation
    before, still_open = conversation.copy(), {question.stamp for question in conversation.questions}
    if (taking_back := (yield from take_back.take_back(turn, past))) is None:
        return None
    # The frame has the answers that the turn gave, so their questions do not come back.
    conversation.drop(*(question for question in conversation.questions if question.stamp not in still_open))
    new, stamp = replace(new, before=conversation.snapshot()), conversation.stamp
    yield from turn.recording(agenda.fill_or_run(turn, frame), new.changes)

    taken = TakenBack(past, taking_back) if past.changes else past.taken_back
    if conversation.question and conversation.question.stamp > stamp:
        return replace(new, taken_back=taken)
    # A plan may refuse by merely saying so, which shows only in that it changed nothing.
    if taken is None or (turn.result.outcome == "done" and new.changes):
        return new
    if new.changes.can_reverse(turn.shared):
        yield from turn.recording(take_back.reverse(turn, new.changes, may_open=False), Changes())
    conversation.become(replace(before, history=conversation.history, questions=conversation.questions))
    yield from put_back(turn, taken)
    turn.result.outcome = "failed"
    return None


def put_back(turn: TurnContext, taken: TakenBack) -> Steps[None]:
    """Do again what a correction took back."""
    again = Changes()
    restored = yield from turn.recording(take_back.reverse(turn, taken.by, may_open=True), again)
    # An app's own tool may have answered otherwise this time, such as with a new ID, which its undo lacks.
    apps = turn.compiled.apps
    again.lasting |= any(app in apps and tool in apps[app].tools for (app, tool, _), _ in again.calls)
    turn.conversation.remember(replace(taken.turn, changes=again, stamp=turn.conversation.stamp))
    turn.say_built_in("left_as_it_was" if restored else "not_taken_back")
