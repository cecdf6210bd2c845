"""Speaks the server's answer as it arrives.

The answer is only ever speech. It is not rendered, skimmed or understood, so it can set nothing off.
"""

from assistant.dialogue.events import GENERAL_QUESTION, Speak
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.changes import ToolRequest
from assistant.dialogue.state.questions import Reply

EXCHANGES_KEPT = 3


def answer(turn: TurnContext, question: str) -> Steps[None]:
    """The conversation is brought up to date at each sentence, because an interruption ends this at once."""
    conversation, language, earlier = turn.conversation, turn.language, turn.conversation.exchanges
    request = ToolRequest(
        "", GENERAL_QUESTION, {"question": question, "date": turn.now.date().isoformat(), "earlier": earlier}
    )
    turn.answering, sentences = True, []
    while (result := (yield request)).partial:
        sentences.append(result.value)
        turn.say(Reply((Speak(result.value, language, conversation.id),)))
        conversation.exchanges = (*earlier, (question, " ".join(sentences)))[-EXCHANGES_KEPT:]
        conversation.last_reply, conversation.last_active = turn.reply, turn.time
    if result.error:
        turn.apology = "broken_answer" if sentences else result.error
        turn.fail()
        conversation.last_reply = turn.reply
