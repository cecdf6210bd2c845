"""Keeps each request of the user's with what came of it, for a later turn to follow up or take back."""

from dataclasses import replace

from assistant.dialogue.nlu import acts
from assistant.dialogue.policy.repair import correction
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.changes import Changes
from assistant.dialogue.state.conversation import PastTurn
from assistant.dialogue.state.questions import PlanFrame
from assistant.language.parsing.matcher import UtteranceParser


def begin(turn: TurnContext, text: str) -> PastTurn:
    return PastTurn(turn.result.cause, text, turn.time, turn.conversation.snapshot(), Changes())


def with_choice(
    turn: TurnContext, past: PastTurn, act: acts.DialogueAct, frame: PlanFrame | None
) -> PastTurn:
    """With the frame that is about to be filled, or else the one that the turn has only guessed at."""
    question, request = turn.conversation.question, past.before.topic
    if frame is None and question and question.stamp > past.before.stamp:
        frame = question.frame
    if isinstance(act, acts.YesNo) and request and frame and frame.continuations:
        frame = request.frame  # not the plan that it ran only to ask for the yes
    if isinstance(act, acts.Command) and act.unknown:
        frame = None  # no fragment can go on from a name that nothing knows
    heard = act.request if isinstance(act, acts.Command) and act.rest else past.heard
    return replace(past, heard=heard, frame=frame and frame.copy())


def end(turn: TurnContext, past: PastTurn) -> Steps[None]:
    """If a correction's question has now come to nothing, what it took back is put back."""
    conversation, question = turn.conversation, turn.conversation.question
    asks = bool(question and question.stamp > past.before.stamp)
    outcome = "asked" if asks and turn.result.outcome != "failed" else turn.result.outcome
    if turn.repeated or _only_courtesy(turn, past):
        past, outcome = replace(past, frame=None), "silent"
    still_open = {each.stamp for each in conversation.questions}
    settled = not asks and any(each.stamp not in still_open for each in past.before.questions)
    waiting = conversation.history[-1].taken_back if conversation.history and past.kind == "request" else None
    waiting = None if past.changes else waiting
    taken_back = past.taken_back or (None if settled else waiting)
    conversation.remember(replace(past, outcome=outcome, stamp=conversation.stamp, taken_back=taken_back))
    if waiting and settled:
        yield from correction.put_back(turn, waiting)


def _only_courtesy(turn: TurnContext, past: PastTurn) -> bool:
    """A "thank you" that an app answers does not change the subject."""
    plan = past.frame and past.frame.plan
    if not plan or plan.beliefs or plan.flow or plan.input_contexts or past.changes:
        return False
    return UtteranceParser(turn.compiled.grammar(turn.language), past.heard).only_politeness
