"""Why speech is being listened to, and what it must then be to count as said to the assistant."""

from collections.abc import Sequence
from enum import Enum, auto

from assistant.language.parsing.matcher import Reading
from assistant.language.tokeniser import words
from assistant.runtime.voice.endpointing import Request
from assistant.speech.asr.recogniser import Hearing
from assistant.speech.vad import frames
from assistant.speech.wake.spotter import Phrase

_A_WORD = frames(0.25)


class Reason(Enum):
    WOKEN = auto()
    """It starts with the wake phrase."""
    PERHAPS_WOKEN = auto()
    """It starts with something like the wake phrase, and counts only if a sentence follows."""
    INVITED = auto()
    """It follows the chime or a question, or all speech is taken as addressed."""
    OVERHEARD = auto()
    """Listening is continuous, so it counts only if it fits a live sentence."""
    AFTERTHOUGHT = auto()
    """It comes just after a command, and counts only if it is a second one: "and ..."."""


ADDRESSED = (Reason.WOKEN, Reason.INVITED)


def counts(
    reason: Reason, request: Request, hearing: Hearing, wake: Phrase | None, replies: Sequence[Sequence[str]]
) -> bool:
    """`replies` are the words of those that were being spoken meanwhile."""
    said, grammar = words(hearing.text), request.listening.grammar
    # A one-word answer may be too brief or faint for the detector to be sure of.
    answer = request.listening.question and hearing.certainty == "sure"
    if not said or not (request.clear or answer or reason is Reason.WOKEN):
        return False
    if reason is Reason.PERHAPS_WOKEN:
        return hearing.certainty == "sure" and not Reading(grammar, hearing.text).only_politeness
    if reason is Reason.AFTERTHOUGHT:
        echoed = any(said[0] in reply or set(said[1:]) <= set(reply) for reply in replies)
        return hearing.certainty == "sure" and said[0] in grammar.joiners.root.words and not echoed
    # Asked about a clatter, or the wake phrase alone, a recogniser makes some words up.
    little = frames(wake.seconds) if wake and reason is Reason.WOKEN else _A_WORD
    return hearing.complete or request.voiced >= little
