"""The settings and the states of turn-taking."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.language.tokeniser import words
from assistant.runtime.voice.endpointing import SpeechSegment
from assistant.runtime.voice.foreground import FAINTER_DB
from assistant.runtime.voice.turn_taking.addressee import Activation, ListeningMode, is_echo
from assistant.runtime.voice.turn_taking.messages import FinalHypothesis
from assistant.speech.asr.recogniser import Hypothesis
from assistant.speech.vad import frames
from assistant.speech.wake.spotter import Keyword

_TRAILING_DB = 15
"""How much fainter than its loudest part the end of a request may be."""
_A_SYLLABLE = frames(0.12)


@dataclass(frozen=True)
class TurnRules:
    """The settings that turn-taking goes by."""

    mode: ListeningMode
    wake: Keyword | None
    timeout: int
    """The length of the prompt window, in frames."""
    chime: bool
    echo_cancellation: bool
    follow_up: int = 0
    """How long the follow-up window stays open after a reply, in frames."""


@dataclass(frozen=True)
class Idle:
    """No utterance is being decoded."""


@dataclass(frozen=True)
class Submitted:
    """The last utterance that went to the dialogue. Moments are in frames."""

    at: int
    resumable_until: int
    level: float
    crowded: bool
    length: int
    """In words."""


@dataclass(frozen=True)
class Capturing:
    """An utterance is being decoded."""

    activation: Activation
    segment: SpeechSegment
    overlapped: bool = False
    """A reply was audible during some of it."""
    resumes: Submitted | None = None
    """The utterance that it may be the rest of."""
    spoken_over: bool = False
    """It is known to be the user's voice over the reply, which has been paused for it."""

    @property
    def resuming(self) -> bool:
        """Whether it is enough like the last utterance to be decoded together with it."""
        if (last := self.resumes) is None:
            return False
        segment, margin = self.segment, FAINTER_DB if last.crowded else _TRAILING_DB
        alike = segment.clear and segment.voiced >= _A_SYLLABLE and segment.loudest > last.level - margin
        return self.spoken_over or alike

    @property
    def may_resume(self) -> bool:
        """The same, or it is too soon to tell."""
        return self.resuming or (self.resumes is not None and self.segment.voiced < 2 * _A_SYLLABLE)

    def whole(self, final: FinalHypothesis, replies: Sequence[Sequence[str]]) -> Hypothesis | None:
        """Beside other talk or a reply, only a clear sentence shows that it was the user who went on."""
        whole, last = final.whole, self.resumes
        if whole is None or last is None or final.was_played:
            return None
        if self.overlapped and is_echo(words(whole.text)[last.length :], replies):
            return None
        disturbed = last.crowded or (self.overlapped and not self.spoken_over)
        return whole if (whole.complete and whole.certainty == "sure") or not disturbed else None


@dataclass(frozen=True)
class Overrun:
    """An utterance was cut off, and the rest of that breath must not be taken for a new one."""


@dataclass(frozen=True)
class Muted:
    """The microphone is off. Windows still time out."""
