"""Why speech is being listened to, and what it must then be to count as said to the assistant."""

from collections.abc import Sequence
from enum import Enum, auto

from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words
from assistant.runtime.voice.endpointing import Endpointer
from assistant.speech.asr.recogniser import Hypothesis
from assistant.speech.vad import frames
from assistant.speech.wake.spotter import Keyword

_A_WORD = frames(0.25)


class Activation(Enum):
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


ADDRESSED = (Activation.WOKEN, Activation.INVITED)


def is_addressed(
    reason: Activation,
    request: Endpointer,
    hypothesis: Hypothesis,
    wake: Keyword | None,
    replies: Sequence[Sequence[str]],
) -> bool:
    """`replies` are the words of those that were being spoken meanwhile."""
    said, grammar = words(hypothesis.text), request.active_grammar.grammar
    # A one-word answer may be too brief or faint for the detector to be sure of.
    answer = request.active_grammar.question and hypothesis.certainty == "sure"
    if not said or not (request.clear or answer or reason is Activation.WOKEN):
        return False
    if reason is Activation.PERHAPS_WOKEN:
        return (
            hypothesis.certainty == "sure" and not UtteranceParser(grammar, hypothesis.text).only_politeness
        )
    if reason is Activation.AFTERTHOUGHT:
        echoed = any(said[0] in reply or set(said[1:]) <= set(reply) for reply in replies)
        return hypothesis.certainty == "sure" and said[0] in grammar.joiners.root.words and not echoed
    # Asked about a clatter, or the wake phrase alone, a recogniser makes some words up.
    little = frames(wake.seconds) if wake and reason is Activation.WOKEN else _A_WORD
    return hypothesis.complete or request.voiced >= little
