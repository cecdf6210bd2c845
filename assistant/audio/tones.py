"""The assistant's own sounds, computed so that no audio file has to be shipped."""

from collections.abc import Iterator, Sequence
from itertools import repeat

import numpy as np

from assistant.audio.samples import Samples


def chime(rate: int) -> Samples:
    """Two rising notes that mean "I am listening". Short, because the command follows at once."""
    return 0.35 * _bells(rate, [(0, 784), (0.07, 1175)], seconds=0.22, decay=0.035)


def ring(rate: int, seconds: float = 300) -> Iterator[Samples]:
    """A timer or an alarm, for this long. Half of each round is silent, so that "stop" gets through."""
    notes = [(0, 1047), (0.18, 1319), (0.36, 1568), (0.54, 2093)]
    return repeat(0.8 * _bells(rate, notes, seconds=2, decay=0.11), max(1, round(seconds / 2)))


def _bells(rate: int, notes: Sequence[tuple[float, float]], *, seconds: float, decay: float) -> Samples:
    """Each note is a start in seconds and a pitch in hertz."""
    time = np.arange(round(rate * seconds)) / rate
    sound = np.zeros_like(time)
    for start, pitch in notes:
        age = np.maximum(time - start, 0)
        sound += np.sin(2 * np.pi * pitch * age) * np.minimum(age / 0.005, 1) * np.exp(-age / decay)
    sound *= np.minimum((seconds - time) / 0.01, 1)
    return np.asarray(sound / np.abs(sound).max(), np.float32)
