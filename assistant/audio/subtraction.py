"""Takes the echo out of a few recorded seconds by subtraction alone.

A running canceller also mutes whatever overlaps the echo, which mangles a word said over a reply. With
hindsight the room can be fitted by least squares, band by band, and the word comes out whole.

A microphone and a speaker with clocks of their own drift apart, by up to two samples a second. That turns
the phase of each band at a steady rate, which is estimated along with the room and turned back.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.audio.echo import echo_delay
from assistant.audio.samples import Samples
from assistant.audio.spectra import SIZE, Spectra, spectra, waveform

_HOP = 256
_TAPS = 14
"""Of 16 ms each: one before the direct sound, and the strongest part of the reverberation."""
_LEAD = 1
MOST_DRIFT = 300e-6
_DRIFTS = np.linspace(-MOST_DRIFT, MOST_DRIFT, 121)
_BANDS = np.arange(SIZE // 2 + 1, dtype=np.float32)


class Subtracted(NamedTuple):
    rest: Samples
    drift: float
    """How much faster the speaker's clock runs than the microphone's, as a fraction."""


def subtracted(heard: Samples, played: Samples) -> Subtracted | None:
    """Both cover the same time, at 16 kHz. None if no echo can be found."""
    if (delay := echo_delay(heard, played)) is None:
        return None
    target = spectra(heard, _HOP)
    source = spectra(np.pad(played, (delay, 0))[: len(heard)], _HOP)
    padded = np.pad(source, ((0, 0), (_TAPS - 1 - _LEAD, _LEAD)))
    past = np.ascontiguousarray(sliding_window_view(padded, _TAPS, axis=1))
    times = np.arange(target.shape[1], dtype=np.float32) - target.shape[1] / 2
    phases = np.outer(_BANDS, times) * np.float32(2 * np.pi * _HOP / SIZE)
    drift, rest = _rough_drift(target, source), target
    for _ in range(2):
        # Moments with much left over are the user's, and say little about the room.
        power = np.abs(rest) ** 2
        weights = 1 / (power + 0.01 * power.mean(axis=1, keepdims=True) + 1e-9)
        steady = target * _turned(-drift * phases)
        weighted = (past.conj() * weights[..., None]).mT
        square = weighted @ past
        ridge = 1e-4 * np.abs(square).max(axis=(1, 2), keepdims=True) + 1e-9
        # The second column is how the sound would change with more drift: a Gauss-Newton step.
        both = np.stack([steady, 1j * phases * steady], axis=-1)
        room = np.linalg.solve(square + ridge * np.eye(_TAPS, dtype=np.float32), weighted @ both)
        fitted = past @ room
        left, slope = np.moveaxis(both - fitted, -1, 0)
        step = float(np.vdot(slope, weights * left).real / (np.vdot(slope, weights * slope).real + 1e-9))
        drift += step
        echo: Spectra = fitted[..., 0] - step * fitted[..., 1]
        rest = target - echo * _turned(drift * phases)
    return Subtracted(waveform(rest, _HOP)[: len(heard)], drift)


def without_echo(heard: Samples, played: Samples) -> Samples | None:
    found = subtracted(heard, played)
    return found.rest if found else None


def _turned(angles: Samples) -> Spectra:
    return np.asarray(np.cos(angles) + 1j * np.sin(angles), np.complex64)


def _rough_drift(target: Spectra, source: Spectra) -> float:
    """The drift at which the two are most coherent. In each band, their product turns at its rate."""
    cross = target * source.conj()
    cross /= np.sqrt(np.abs(cross)) + 1e-9
    cross /= np.linalg.norm(cross, axis=1, keepdims=True) + 1e-9
    size = 8 * 2 ** (cross.shape[1] - 1).bit_length()
    bands = np.arange(8, len(cross), 4)
    coherence = np.abs(np.fft.fft(cross[bands], size)) ** 2
    bins = np.rint(np.outer(bands, _DRIFTS) * _HOP / SIZE * size).astype(int)
    return float(_DRIFTS[np.take_along_axis(coherence, bins, axis=1).sum(axis=0).argmax()])
