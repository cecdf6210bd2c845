"""Decides which utterances go to the server for general questions."""

from assistant.dialogue.events import GENERAL_QUESTION, UserUtterance
from assistant.dialogue.nlu import acts
from assistant.dialogue.nlu.interpreter import Interpreter
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.state.conversation import Conversation
from assistant.language import calendar
from assistant.language.packs.questions import question_forms
from assistant.language.parsing.matcher import UtteranceParser


def admitted(turn: TurnContext, utterance: UserUtterance, act: acts.DialogueAct) -> str | None:
    """The words that may leave the device, if any. What is said while a question is open is its answer."""
    conversation, question, text = turn.conversation, turn.conversation.question, utterance.text
    if GENERAL_QUESTION not in turn.available or (question and question.attended):
        return None
    if utterance.certainty == "doubtful" and utterance.clear and utterance.transcript:
        # The grammar was only forced on these words, and a clear transcript is the better evidence.
        text, interpreter = (
            utterance.transcript,
            Interpreter(turn.compiled, conversation, turn.active, turn.fallback),
        )
        act = interpreter.understand(text, calendar.moment(turn.now), [])
    forms = question_forms(turn.language) if _is_unserved(act) else None
    if not forms or not forms.is_general(text, after_answer=_follows_an_answer(conversation)):
        return None
    if not (utterance.addressed and utterance.called):
        turn.result.why.append("a general question needs the wake phrase")
    elif not utterance.clear:
        turn.result.why.append("a general question must be heard clearly")
    elif not _concerns_an_app(turn, text):
        return text
    return None


def _is_unserved(act: acts.DialogueAct) -> bool:
    return act is None or (isinstance(act, acts.Unserved) and act.nearest is None)


def _follows_an_answer(conversation: Conversation) -> bool:
    """A "stop" or a "say that again" in between does not change the subject."""
    subjects = [past for past in conversation.history if past.frame or past.kind != "request"]
    last_was_general = bool(subjects) and subjects[-1].kind == "general_question"
    return last_was_general and conversation.topical and bool(conversation.exchanges)


def _concerns_an_app(turn: TurnContext, text: str) -> bool:
    """Whether it is a sentence that is not live just now, or names something in the home."""
    grammar = turn.compiled.grammar(turn.language)
    parser = UtteranceParser(grammar, text, calendar.moment(turn.now))
    return any(not match.bare for match in parser.match(grammar.sentences)) or any(
        parser.locate(network)
        for app in turn.compiled.apps.values()
        for name, versions in app.classes.items()
        if any(version.private for version in versions.values())
        and (network := grammar.namespace(app).word_class(name).network)
    )


def accept(turn: TurnContext, text: str) -> acts.GeneralQuestion:
    """Like a command, it closes the questions that nobody was answering."""
    conversation, act = turn.conversation, acts.GeneralQuestion(text)
    conversation.drop(*(each for each in conversation.questions if not (each.attended or each.flow)))
    turn.result.heard, turn.result.outcome = text, "done"
    turn.result.why.append(act.reason)
    return act
