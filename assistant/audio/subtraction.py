"""Takes the echo out of a few recorded seconds by subtraction alone.

A running canceller also mutes whatever overlaps the echo, which mangles a word said over a reply. With
hindsight the room can be fitted by least squares, band by band, and the word comes out whole.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.audio.echo import echo_delay
from assistant.audio.samples import Samples
from assistant.audio.spectra import spectra, waveform

_HOP = 256
_TAPS = 14
"""Of 16 ms each: one before the direct sound, and the strongest part of the reverberation."""


def without_echo(heard: Samples, played: Samples) -> Samples | None:
    """Both cover the same time, at 16 kHz. None if no echo can be found."""
    if (delay := echo_delay(heard, played)) is None:
        return None
    target = spectra(heard, _HOP)[..., None]
    source = np.pad(spectra(np.pad(played, (delay, 0))[: len(heard)], _HOP), ((0, 0), (_TAPS - 2, 1)))
    past = np.ascontiguousarray(sliding_window_view(source, _TAPS, axis=1))
    rest = target
    for _ in range(2):
        # Moments with much left over are the user's, and say little about the room.
        power = np.abs(rest) ** 2
        weighted = (past.conj() / (power + 0.01 * power.mean(axis=1, keepdims=True) + 1e-9)).mT
        square = weighted @ past
        ridge = 1e-4 * np.abs(square).max(axis=(1, 2), keepdims=True) + 1e-9
        room = np.linalg.solve(square + ridge * np.eye(_TAPS, dtype=np.float32), weighted @ target)
        rest = target - past @ room
    return waveform(rest[..., 0], _HOP)[: len(heard)]
