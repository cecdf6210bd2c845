"""Decides what becomes of words that follow a short pause: are they the rest of the last request?

They are if the whole is a sentence, or if they hold a word that would change the request, such as a time or a
"not". The last turn is then taken back, and the whole is served in its place. A further command, a "please"
and other talk leave it as it is.
"""

from dataclasses import replace
from typing import NamedTuple

from assistant.dialogue.events import Event, UserUtterance
from assistant.dialogue.nlu import acts, qualifiers
from assistant.dialogue.nlu.interpreter import Interpreter
from assistant.dialogue.policy.repair import take_back
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import Conversation, PastTurn
from assistant.language import calendar
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import split, words


class _Reading(NamedTuple):
    act: acts.DialogueAct
    parser: UtteranceParser


def settle(turn: TurnContext, utterance: UserUtterance) -> Steps[UserUtterance | None]:
    """Returns what is to be served: the utterance, the whole, or the command that the whole ends with."""
    if utterance.resumed is None:
        return utterance
    earlier, first, whole = utterance.resumed
    past = _turn_of(turn.conversation, earlier)
    if past is None and not turn.overtakes:  # the first words came to nothing
        return utterance if utterance.text else whole
    added = _after(first, whole.text) or utterance.text
    if past and words(past.heard) != words(first):
        whole = replace(whole, text=f"{past.heard} {added}")

    # A correction is corrected in turn, so it is read with the conversation as it now is.
    corrects = past is not None and past.kind == "correction"
    act, parser = _read(turn, past.before if past and not corrects else turn.conversation, whole.text)
    heard = past.heard if past else first
    if words(parser.core) == words(_read(turn, turn.conversation, heard).parser.core):
        return None
    if (
        isinstance(act, acts.Command)
        and act.rest
        and words(heard)[-len(words(act.request)) :] == words(act.request)
    ):
        return replace(whole, text=act.rest)
    if whole.certainty == "rejected" and not utterance.text:
        # Over a reply, a correction may have been heard only as part of the whole.
        alone = _read(turn, turn.conversation, added).act
        if isinstance(alone, acts.Undo) or (
            isinstance(alone, acts.Command | acts.FollowUp) and alone.corrects
        ):
            return replace(whole, text=added, addressed=True)
    if not _is_one_request(turn, past, utterance, whole, act, added):
        return utterance
    if corrects:
        return _replacing(turn, whole)
    if past is None or not past.can_be_taken_back(turn.shared):
        turn.say_built_in("cannot_take_back")
        return replace(whole, certainty="doubtful", addressed=True)
    _replacing(turn, whole)
    return (
        replace(whole, addressed=True) if (yield from take_back.take_back(turn, past)) is not None else None
    )


def _replacing(turn: TurnContext, whole: UserUtterance) -> UserUtterance:
    turn.result.replaces = True
    return whole


def _turn_of(conversation: Conversation, earlier: UserUtterance) -> PastTurn | None:
    """The last turn, if it was that utterance's or that of the one which it only added a "please" to."""
    last = conversation.history[-1] if conversation.history else None
    causes: list[Event] = [earlier]
    while earlier.resumed:
        causes.append(earlier := earlier.resumed.earlier)
    return last if last and last.cause in causes else None


def _after(first: str, whole: str) -> str:
    """Empty if the recogniser now hears the first words otherwise."""
    said, count = split(whole), len(words(first))
    return whole[said[count].start :] if len(said) > count and words(whole)[:count] == words(first) else ""


def _read(turn: TurnContext, conversation: Conversation, text: str) -> _Reading:
    active = ActiveContexts.of(conversation, turn.shared)
    interpreter, now = (
        Interpreter(turn.compiled, conversation, active, turn.fallback),
        calendar.moment(turn.now),
    )
    act = interpreter.understand(text, now, [])
    return _Reading(
        None if isinstance(act, acts.Unserved) else act, UtteranceParser(interpreter.grammar, text, now)
    )


def _is_one_request(
    turn: TurnContext,
    past: PastTurn | None,
    utterance: UserUtterance,
    whole: UserUtterance,
    act: acts.DialogueAct,
    added: str,
) -> bool:
    if whole.certainty != "rejected":
        return act is not None or not utterance.text or _changes_the_meaning(turn, added)
    alone = _read(turn, turn.conversation, utterance.text).act if utterance.addressed else None
    if alone and getattr(alone, "guess", None) is None:
        return False
    unserved = past is not None and (past.outcome == "not_understood" or past.kind == "general_question")
    return unserved or _changes_the_meaning(turn, added)


def _changes_the_meaning(turn: TurnContext, added: str) -> bool:
    grammar = turn.compiled.grammar(turn.language)
    parser = UtteranceParser(grammar, added, calendar.moment(turn.now))
    return bool(qualifiers.find(parser) or parser.match(grammar.declines))
