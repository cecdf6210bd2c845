"""Synthetic household noise, for the kinds that the recordings lack."""

import numpy as np
from scipy import fft

from training.audio import RATE, Samples, at_snr


def steady(size: int, random: np.random.Generator) -> Samples:
    """A fan, a tap or a microphone's own hiss: from white to brown, with broad resonances."""
    padded = fft.next_fast_len(size, real=True)
    octaves = np.log2(np.maximum(fft.rfftfreq(padded, 1 / RATE), 62.5) / 62.5)
    decibels = -random.uniform(0, 6) * octaves + np.interp(octaves, np.arange(8), random.normal(0, 3, 8))
    spectrum = fft.rfft(random.standard_normal(padded)) * 10 ** (decibels / 20)
    return fft.irfft(spectrum, padded)[:size].astype(np.float32)


def clatter(size: int, random: np.random.Generator) -> Samples:
    """Dishes and cutlery, struck at random moments, over steady noise."""
    objects = [_strike(random) for _ in range(3)]
    strikes = np.zeros(size, np.float32)
    for start in random.integers(size, size=1 + int(random.uniform(1, 8) * size / RATE)):
        strike = objects[random.integers(len(objects))][: size - start]
        strikes[start : start + len(strike)] += strike * 10 ** random.uniform(-1, 0)
    return strikes + at_snr(steady(size, random), strikes, random.uniform(0, 20))


def _strike(random: np.random.Generator) -> Samples:
    """A click, and the few modes that ring after it."""
    seconds = np.arange(RATE // 4, dtype=np.float32) / RATE
    frequencies = np.exp(random.uniform(np.log(random.choice((150, 1200))), np.log(7500), (6, 1)))
    damping = random.uniform(15, 120) * random.uniform(1, 2, (6, 1))
    modes = random.random((6, 1)) * np.sin(2 * np.pi * frequencies * seconds) * np.exp(-damping * seconds)
    click = random.standard_normal(len(seconds)) * np.exp(-random.uniform(60, 500) * seconds)
    return (modes.sum(axis=0) + click).astype(np.float32)
