"""Audio as Moonshine is given it.

The model is erratic: two versions of a recording that sound the same to us score words differently, and
the average of the two is better than either.
"""

import numpy as np
import soxr

from assistant.speech.recogniser import RATE, Samples

PEAK = 0.5
QUIETEST = 1e-3
"""Sound below this peak is not turned up to full."""
SLOWER = 0.93
_WINDOW, _HOP = 512, 128
_LEAST_GAIN = 0.25


def levelled(audio: Samples) -> Samples:
    centred = audio - audio.mean()
    return centred * np.float32(PEAK / max(np.abs(centred).max(), QUIETEST))


def second_version(audio: Samples) -> Samples:
    """With steady noise turned down, a little slower and deeper, and upside down."""
    return -levelled(soxr.resample(_denoised(audio), RATE * SLOWER, RATE))


def hiss() -> Samples:
    """Sound without speech, to learn what the model writes by habit alone."""
    return np.random.default_rng(0).normal(0, 0.1, 2 * RATE).astype(np.float32)


def _denoised(audio: Samples) -> Samples:
    """A Wiener filter. The noise at each frequency is judged by the quietest quarter of the time."""
    window = np.hanning(_WINDOW + 1)[:-1]
    padded = np.pad(audio, (_WINDOW, _WINDOW + _HOP))
    spectra = np.fft.rfft(np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP] * window)
    power = np.abs(spectra) ** 2
    noise = 4 * np.percentile(power, 25, axis=0)
    smoothed = (power + np.roll(power, 1, axis=0) + np.roll(power, -1, axis=0)) / 3
    frames = np.fft.irfft(spectra * np.maximum(_LEAST_GAIN, 1 - noise / (smoothed + 1e-12))) * window
    summed = np.zeros(len(frames) * _HOP + _WINDOW, np.float32)
    for start in range(0, _WINDOW, _HOP):
        summed[start : start + len(frames) * _HOP] += frames[:, start : start + _HOP].ravel()
    return summed[_WINDOW : _WINDOW + len(audio)]
