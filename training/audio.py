"""Mono audio at 16 kHz, and the measures of level that the assistant and its benchmarks use."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
PEAK = 0.5
_LEVEL_FRAME = 2048


def read(path: Path) -> Samples:
    audio, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return resampled(audio[:, 0], rate)


def resampled(audio: Samples, rate: float) -> Samples:
    """From `rate` to 16 kHz. Overstating the rate raises speed and pitch together."""
    return audio if rate == RATE else soxr.resample(audio, rate, RATE)


def normalised(audio: Samples) -> Samples:
    """With no offset and a peak of 0.5, as the assistant feeds the model."""
    centred = audio - audio.mean()
    return (centred * (PEAK / max(float(np.abs(centred).max()), 1e-6))).astype(np.float32)


def level(audio: Samples) -> float:
    """The energy of the loudest frame, so that pauses do not count towards a signal-to-noise ratio."""
    frames = np.pad(audio, (0, -len(audio) % _LEVEL_FRAME)).reshape(-1, _LEVEL_FRAME)
    return float(np.square(frames).sum(axis=1).max())


def at_snr(noise: Samples, speech: Samples, decibels: float) -> Samples:
    """The noise, scaled to lie this far below the speech."""
    return noise * np.float32(np.sqrt(level(speech) / (level(noise) + 1e-12) / 10 ** (decibels / 10)))


def placed(audio: Samples, start: int, size: int) -> Samples:
    """In silence of `size` samples."""
    return np.pad(audio, (start, size - start - len(audio)))
