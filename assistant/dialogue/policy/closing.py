"""Reply: end the turn with the open question, and remember what was said.

Open questions form a stack. A turn takes the top one off to answer it, and whatever is on top when the turn
ends is asked then, last of all. That one rule asks new questions, repeats unanswered ones and returns from
interruptions.
"""

from assistant.dialogue.events import UserUtterance
from assistant.dialogue.expressions import ExpressionError
from assistant.dialogue.nlu import answers
from assistant.dialogue.policy import flows, slot_filling
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.state.conversation import IDLE_SECONDS
from assistant.dialogue.state.questions import Offer, Question


def close(turn: TurnContext) -> None:
    conversation = turn.conversation
    if (question := conversation.question) and _is_due(turn, question):
        try:
            _ask(turn, question)
        except ExpressionError as error:
            turn.fail(f"{turn.result.app}.{turn.result.plan}: {error}")
    for buried in conversation.questions[:-1]:
        buried.interrupted |= buried.asked_at is not None and conversation.questions[-1].doubted is None
    reply = turn.reply
    if reply.speech:
        conversation.last_active = turn.time
    if reply.speech and turn.result.outcome != "not_understood" and not turn.repeated:
        conversation.last_reply = reply
    if reply.cards or reply.quick_replies:
        conversation.offer, turn.result.offer = _offer(turn), turn.seed


def _is_due(turn: TurnContext, question: Question) -> bool:
    result, spoken_to = turn.result, isinstance(turn.result.cause, UserUtterance)
    if turn.conversation.is_busy(question.flow):
        return False
    if question.asked_at is None:
        return True
    if question.flow:
        # A stage may wait for hours. Once its goal is old, a timer in between does not bring it up.
        interrupted = bool(turn.reply.speech) and turn.time - question.asked_at < IDLE_SECONDS
        return (spoken_to or interrupted) and question.attended and result.outcome != "failed"
    if not spoken_to:
        return question.attended and (result.outcome != "silent" or result.plan is not None)
    return question.attended or not result.ran


def _ask(turn: TurnContext, question: Question) -> None:
    result = turn.result
    question.interrupted |= question.asked_at is not None and bool(result.ran)
    question.attended, question.asked_at = True, turn.time
    question.prompt = (
        flows.goal(turn, question.flow) if question.flow else slot_filling.reworded(turn, question)
    )
    if result.plan is None:
        # A doubted answer has no frame of its own: the plan that waits is the one that asked.
        asking = turn.conversation.questions[-2:] if question.doubted is not None else [question]
        turn.note(question.frame or asking[0].frame)
    if question.kind == "belief" and question.frame:
        result.why.append(f"{question.frame.plan.title} has no value for {question.belief}, so it asks")
    speech = question.prompt.speech
    if not speech or turn.reply.speech[-len(speech) :] != speech:
        turn.say(question.prompt)
    if result.outcome != "failed":
        result.outcome, result.question = "asked", question.kind
        result.guessed = question.guessed or question.doubted is not None


def _offer(turn: TurnContext) -> Offer:
    """No two turns have the same seed, so it can number the offer."""
    reply, app = turn.reply, turn.result.app
    buttons = [button for card in reply.cards for button in card.get("buttons", ())]
    things = [*reply.cards, *reply.quick_replies, *buttons]
    titles, counted = [thing["title"] for thing in things], len(reply.cards or reply.quick_replies)
    choices = answers.choices(turn.compiled.grammar(turn.language), things, titles, counted=counted)
    return Offer(turn.seed, choices, app, turn.conversation.situation(app, turn.active.states))
