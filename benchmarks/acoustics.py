"""Mixes noise into clean recordings, repeatably."""

import numpy as np

from assistant.speech.asr.recogniser import Samples

FRAME = 2048


def level(audio: Samples) -> float:
    """The energy of the loudest frame, which is how the published benchmark measures a signal."""
    frames = np.pad(audio, (0, -len(audio) % FRAME)).reshape(-1, FRAME)
    return float(np.square(frames, dtype=np.float64).sum(axis=1).max())


def with_noise(speech: Samples, noise: Samples, snr_db: float, rng: np.random.Generator) -> Samples:
    """Adds a random stretch of `noise`, `snr_db` below the speech, and scales the sum to a peak of 0.5."""
    start = rng.integers(len(noise) - len(speech) + 1)
    stretch = noise[start : start + len(speech)]
    mixed = speech + stretch * (level(speech) / level(stretch) / 10 ** (snr_db / 10)) ** 0.5
    return (mixed * (0.5 / np.abs(mixed).max())).astype(np.float32)
