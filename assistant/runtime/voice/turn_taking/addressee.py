"""Addressee detection: why speech is being listened to, and what it must be to count as said to us."""

from collections.abc import Sequence
from enum import Enum, auto

from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words
from assistant.runtime.voice.endpointing import SpeechSegment
from assistant.runtime.voice.turn_taking.messages import FinalHypothesis
from assistant.speech.vad import frames
from assistant.speech.wake.spotter import Keyword

_A_WORD = frames(0.25)


class Activation(Enum):
    """What made an utterance start."""

    WOKEN = auto()
    """It starts with the wake phrase."""
    PERHAPS_WOKEN = auto()
    """It starts with something like the wake phrase, and counts only if a sentence follows."""
    PROMPTED = auto()
    """It follows the chime or a question, or all speech is taken as addressed."""
    OPEN_MIC = auto()
    """Listening is continuous, so it counts only if it fits an active sentence."""
    FOLLOW_UP = auto()
    """It comes just after a turn, and counts only if it leans on that: "and tomorrow", "undo that"."""


ADDRESSED = (Activation.WOKEN, Activation.PROMPTED)


class ListeningMode(Enum):
    """What becomes of speech that has no wake phrase and falls in no window."""

    WAKE_PHRASE = auto()
    """It is ignored."""
    OPEN_MIC = auto()
    """It is decoded, and counts if it is an active sentence."""
    ALWAYS_PROMPTED = auto()
    """It is taken as addressed, as in a replay."""

    @property
    def activation(self) -> Activation | None:
        return {
            ListeningMode.OPEN_MIC: Activation.OPEN_MIC,
            ListeningMode.ALWAYS_PROMPTED: Activation.PROMPTED,
        }.get(self)


def is_echo(said: Sequence[str], replies: Sequence[Sequence[str]]) -> bool:
    """Whether these words, heard over a reply, may be that reply's own."""
    return any(sum(word in reply for word in said) > len(said) / 2 for reply in replies)


def is_addressed(
    activation: Activation,
    segment: SpeechSegment,
    final: FinalHypothesis,
    wake: Keyword | None,
    replies: Sequence[Sequence[str]],
) -> bool:
    """`replies` are the words of those that were being spoken meanwhile."""
    hypothesis, grammar = final.hypothesis, final.active_grammar.grammar
    said, sure = words(hypothesis.text), hypothesis.certainty == "sure"
    # A one-word answer may be too brief or faint for the detector to be sure of.
    answer = final.active_grammar.question and sure
    if not said or final.was_played or not (segment.clear or answer or activation is Activation.WOKEN):
        return False
    if activation is Activation.PERHAPS_WOKEN:
        return sure and not UtteranceParser(grammar, hypothesis.text).only_politeness
    if activation is Activation.FOLLOW_UP:
        return sure and hypothesis.complete and not is_echo(said, replies)
    # Asked about a clatter, or the wake phrase alone, a recogniser makes some words up.
    little = frames(wake.seconds) if wake and activation is Activation.WOKEN else _A_WORD
    return hypothesis.complete or segment.voiced >= little
