"""Decides which utterances go to the server for general questions."""

from assistant.dialogue.events import GENERAL_QUESTION, UserUtterance
from assistant.dialogue.nlu import acts
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.state.conversation import Conversation
from assistant.language import calendar
from assistant.language.packs.questions import question_forms
from assistant.language.parsing.matcher import UtteranceParser


def admits(turn: TurnContext, utterance: UserUtterance, act: acts.DialogueAct) -> bool:
    """Whether these words may leave the device. What is said while a question is open is its answer."""
    conversation, question = turn.conversation, turn.conversation.question
    if GENERAL_QUESTION not in turn.available or not _is_unserved(act) or (question and question.attended):
        return False
    forms = question_forms(turn.language)
    if not forms or not forms.is_general(utterance.text, after_answer=_follows_an_answer(conversation)):
        return False
    if not (utterance.addressed and utterance.called):
        turn.result.why.append("a general question needs the wake phrase")
    elif not utterance.clear:
        turn.result.why.append("a general question must be heard clearly")
    else:
        return not _concerns_an_app(turn, utterance.text)
    return False


def _is_unserved(act: acts.DialogueAct) -> bool:
    return act is None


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


def accept(turn: TurnContext) -> acts.GeneralQuestion:
    """Like a command, it closes the questions that nobody was answering."""
    conversation, act = turn.conversation, acts.GeneralQuestion()
    conversation.drop(*(each for each in conversation.questions if not (each.attended or each.flow)))
    turn.result.outcome = "done"
    turn.result.why.append(act.reason)
    return act
