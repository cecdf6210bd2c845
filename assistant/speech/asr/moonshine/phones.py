"""The encoder's second output: which speech sound each frame holds, by CTC (Graves and others, 2006).

It knows no words, and must account for every frame. So it does not share the decoder's faults, which are to
prefer what is often written, and to skip or invent a few words.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from assistant.language.phonemiser import phonemes
from assistant.speech.asr.constrained.acoustic_model import LogProbs

BLANK = 0
_VOICE = "en-us"
_NO_ROOM = 1e-30
"""The probability of more phones than there are frames."""


class PhoneSet:
    """`listed` has a word for each column, of the signs of eSpeak NG's IPA that count as that phone."""

    def __init__(self, listed: str) -> None:
        self._columns = {sign: column for column, signs in enumerate(listed.split()) for sign in signs}

    def of(self, text: str) -> list[int]:
        signs = "".join(clause for clause, *_ in phonemes(_VOICE, text))
        return [column for sign in signs if (column := self._columns.get(sign))]


def mismatches(log_probs: LogProbs, sequences: Sequence[Sequence[int]]) -> NDArray[np.float64]:
    """How much less likely each sequence is than the likeliest frames, in nats, by the forward algorithm."""
    lengths = np.array([2 * len(sequence) + 1 for sequence in sequences])
    states = np.full((len(sequences), lengths.max()), BLANK)
    for row, sequence in zip(states, sequences, strict=True):
        row[1 : 2 * len(sequence) : 2] = sequence
    # A blank may be skipped only between different phones.
    skips = states != np.pad(states, ((0, 0), (2, 0)))[:, :-2]
    shares = np.exp(log_probs - log_probs.max(axis=1, keepdims=True), dtype=np.float64)
    reached, total = np.zeros((len(states), states.shape[1] + 2)), np.zeros(len(states))
    reached[:, 2] = 1
    for frame in shares[:, states] * (np.arange(states.shape[1]) < lengths[:, None]):
        following = (reached[:, 2:] + reached[:, 1:-1] + reached[:, :-2] * skips) * frame
        scale = following.sum(axis=1)
        reached[:, 2:], total = following / scale[:, None], total + np.log(scale)
    rows = np.arange(len(states))
    return np.asarray(-total - np.log(reached[rows, lengths] + reached[rows, lengths + 1] + _NO_ROOM))
