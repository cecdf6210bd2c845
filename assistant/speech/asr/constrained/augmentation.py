"""Audio as the model is given it: levelled, and in several versions (test-time augmentation).

A small model is erratic: two versions of a recording that sound the same to us score words differently,
and the average of the two is better than either.
"""

import numpy as np
import soxr

from assistant.speech.asr.recogniser import RATE, Samples

PEAK = 0.5
QUIETEST = 1e-3
"""Sound below this peak is not turned up to full."""
SLOWER = 0.93
FOREGROUND = 10**-0.8
"""The main talker comes within 8 dB of the loudest moment."""
_QUIET = 0.6
_LEAD, _TAIL = int(0.17 * RATE), int(0.55 * RATE)
"""People start loudly and trail off."""
_LONE_WORD = RATE
_FRAMES = ((0.25, 0.25), (0.01, 0.15), (0.41, 0.5))
_SYLLABLE = 2048
_WINDOW, _HOP = 512, 128
_LEAST_GAIN = 0.25


def levelled(audio: Samples) -> Samples:
    centred: Samples = audio - audio.mean()
    return centred * np.float32(PEAK / max(float(np.abs(centred).max()), QUIETEST))


def framings(audio: Samples) -> list[Samples]:
    """A lone word with different silences round it, the best first; longer speech as it is.

    Given a very short sound the model writes it over and over, and its guess swings with the framing.
    """
    if len(audio) >= _LONE_WORD:
        return [audio]
    return [np.pad(audio, (int(before * RATE), int(after * RATE))) for before, after in _FRAMES]


def second_version(audio: Samples) -> Samples:
    """Only the main talker's stretch, with steady noise turned down, a little slower, and upside down.

    A soft first or last word may be lost from it, which is why the first version keeps everything.
    """
    loud, cleaned = np.flatnonzero(_energy(audio) > FOREGROUND), _denoised(audio)
    if quietness(audio) < _QUIET:
        cleaned = cleaned[max(loud[0] - _LEAD, 0) : loud[-1] + _TAIL]
    return -levelled(soxr.resample(cleaned, RATE * SLOWER, RATE))


def quietness(audio: Samples) -> float:
    """From 0, where the background comes within 15 dB of the loudest moment, to 1 at 35 dB."""
    contrast = -10 * np.log10(np.percentile(_energy(audio)[::_HOP], 15) + 1e-9)
    return float(np.clip((contrast - 15) / 20, 0, 1))


def hiss() -> Samples:
    """Sound without speech, for estimating the internal language model."""
    return np.random.default_rng(0).normal(0, 0.1, 2 * RATE).astype(np.float32)


def _energy(audio: Samples) -> Samples:
    """Around each sample, as a share of the most."""
    total = np.cumsum(np.square(np.pad(audio, _SYLLABLE // 2)), dtype=np.float64)
    energy: Samples = (total[_SYLLABLE:] - total[:-_SYLLABLE]).astype(np.float32)
    return energy / np.float32(energy.max())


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
