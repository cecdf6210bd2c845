"""What the voice pipeline asks of a recogniser, whichever engine is behind it.

An utterance is fed as it is spoken. At any pause the caller asks what has been said so far, and goes on
feeding if the speaker resumes. One utterance belongs to one thread at a time; a recogniser may be shared.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from assistant.language.grammar.active import ActiveGrammar

RATE = 16_000
MAX_SECONDS = 30
"""An utterance ignores audio beyond this length."""

Samples = NDArray[np.float32]
Certainty = Literal["sure", "doubtful", "rejected"]


class Cancelled(Exception):
    """The caller no longer wants this result. The utterance can still be fed and asked again."""


def never() -> bool:
    return False


@dataclass(frozen=True)
class Hypothesis:
    """What a recogniser makes of the audio so far."""

    text: str = ""
    """Words of the grammar; if rejected, the transcript. Empty when nothing was said."""
    certainty: Certainty = "rejected"
    complete: bool = False
    """The words are a whole sentence of the grammar."""
    extendable: bool = True
    """A longer sentence starts with these words, politeness and second commands aside."""
    irreversible: bool = False
    """The sentence cannot be undone, so its end should be waited for."""
    clear: bool = False
    """The transcript can be relied on word for word, even where no sentence bears it out."""
    transcript: str | None = None
    """The unconstrained transcript, if recognition needed one anyway."""
    continuation: float | None = None
    """For a whole sentence, the probability that a longer one is being said, judged by its words alone."""
    reversible: bool = False
    """If the speaker goes on after all, the sentence's turn can be taken back."""


class AudioBuffer:
    """The audio of one utterance, up to `MAX_SECONDS`."""

    def __init__(self) -> None:
        self._parts = [np.zeros(0, np.float32)]
        self._size = 0

    def __len__(self) -> int:
        return self._size

    def add(self, audio: Samples) -> Samples:
        """Gives the part that there was room for."""
        kept = np.nan_to_num(audio[: MAX_SECONDS * RATE - self._size], posinf=1, neginf=-1)
        if len(kept):
            self._parts.append(kept)
            self._size += len(kept)
        return kept

    def samples(self) -> Samples:
        self._parts = [np.concatenate(self._parts, dtype=np.float32)]
        return self._parts[0]


class RecognitionStream(Protocol):
    """One utterance, which is fed as it is spoken."""

    def feed(self, audio: Samples) -> None:
        """Add mono audio at `RATE`. A streaming engine decodes here, so never call it from a device."""

    def hear(self, cancelled: Callable[[], bool] = never) -> Hypothesis:
        """All that was fed, less the wake phrase. Free if nothing was fed since the last call."""

    def transcript(self, cancelled: Callable[[], bool] = never) -> str:
        """The same, decoded without the grammar."""


class Recogniser(Protocol):
    """Turns speech into sentences of an active grammar."""

    incremental: bool
    """Whether it decodes as it is fed. Otherwise a new stream with the same audio costs nothing more."""

    def prepare(self, active_grammar: "ActiveGrammar") -> Sequence[str]:
        """Do ahead of time what a first utterance would wait for. Gives the words that it can never hear."""

    def begin(self, active_grammar: "ActiveGrammar", wake: Sequence[str] = ()) -> RecognitionStream:
        """`wake` holds the ways of saying a wake phrase that the audio may start with."""
