"""Takes the echo out of a few recorded seconds by subtraction alone.

A running canceller also mutes whatever overlaps the echo, which mangles a word said over a reply. With
hindsight the room can be fitted by least squares, band by band, and the word comes out whole.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.audio.echo import echo_delay
from assistant.audio.samples import Samples

_SIZE, _HOP = 1024, 256
_OVERLAP = _SIZE // _HOP
_WINDOW = np.sqrt(np.hanning(_SIZE + 1)[:-1] / 2).astype(np.float32)
_TAPS = 14
"""Of 16 ms each: one before the direct sound, and the strongest part of the reverberation."""


def without_echo(heard: Samples, played: Samples) -> Samples | None:
    """Both cover the same time, at 16 kHz. None if no echo can be found."""
    if (delay := echo_delay(heard, played)) is None:
        return None
    target = _spectra(heard)[..., None]
    source = np.pad(_spectra(np.pad(played, (delay, 0))[: len(heard)]), ((0, 0), (_TAPS - 2, 1)))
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
    return _sound(rest[..., 0])[: len(heard)]


def _spectra(sound: Samples) -> NDArray[np.complex64]:
    """By band, then by time."""
    pieces = sliding_window_view(np.pad(sound, _SIZE), _SIZE)[::_HOP]
    return np.asarray(np.fft.rfft(pieces * _WINDOW).T, np.complex64)


def _sound(spectra: NDArray[np.complex64]) -> Samples:
    pieces = (np.fft.irfft(spectra.T) * _WINDOW).reshape(-1, _OVERLAP, _HOP)
    sound = np.zeros((len(pieces) + _OVERLAP, _HOP), np.float32)
    for part in range(_OVERLAP):
        sound[part : part + len(pieces)] += pieces[:, part]
    return sound.ravel()[_SIZE:]
