"""Impulse responses of random rooms, by the image-source method (Allen and Berkley, 1979)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from training.audio import RATE, Samples

Point = NDArray[np.float64]

_SPEED_OF_SOUND = 343.0
_WALL_GAP = 0.3
_EARLY = RATE // 200
_HIGH_PASS = signal.butter(2, 50, "highpass", fs=RATE, output="sos")
_CROSSOVER = signal.butter(1, 2000, "lowpass", fs=RATE, output="sos")


class Room(NamedTuple):
    """The responses at one microphone. Each starts with its direct sound."""

    speaker: Samples
    interferer: Samples


def random_room(
    random: np.random.Generator, distances: tuple[float, float], reverberation: tuple[float, float]
) -> Room:
    """With the speaker's distance in metres, and RT60 in seconds by Sabine's formula, from these ranges."""
    while True:
        size = random.uniform((3.5, 3, 2.3), (8, 6, 3.2))
        microphone, speaker, interferer = (
            random.uniform((_WALL_GAP, _WALL_GAP, low), (*(size[:2] - _WALL_GAP), high))
            for low, high in ((0.5, 1.5), (1.0, 1.8), (0.5, 1.6))
        )
        distance = np.linalg.norm(speaker - microphone)
        if distances[0] <= distance <= distances[1] and np.linalg.norm(interferer - microphone) > 1:
            break
    rt60 = random.uniform(*reverberation)
    responses = [_response(size, source, microphone, rt60) for source in (speaker, interferer)]
    if random.random() < 0.5:
        treble_loss = random.uniform(0, 6) / rt60
        responses = [_furnished(response, treble_loss, random) for response in responses]
    # Reflections that all have one sign add up to a large offset.
    return Room(*(signal.sosfilt(_HIGH_PASS, response).astype(np.float32) for response in responses))


def reverberated(audio: Samples, response: Samples) -> Samples:
    return signal.fftconvolve(audio, response)[: len(audio)]


def dereverberated(response: Samples, random: np.random.Generator) -> Samples:
    """With a fainter tail, and the uneven gain over frequency that a blind beamformer has."""
    fade = np.interp(np.arange(len(response)), (0.015 * RATE, 0.04 * RATE), (0, -random.uniform(3, 12)))
    spectrum = np.fft.rfft(np.pad(response * 10 ** (fade / 20), (_EARLY, 0)))
    ripple = np.interp(np.linspace(0, 127, len(spectrum)), range(128), random.normal(0, 3, 128))
    return np.fft.irfft(spectrum * 10 ** (ripple / 20)).astype(np.float32)


def _response(size: Point, source: Point, microphone: Point, rt60: float) -> NDArray[np.float64]:
    area = 2 * np.dot(size, np.roll(size, 1))
    reflection = np.sqrt(1 - min(0.9, 0.161 * size.prod() / (area * rt60)))
    reach = _SPEED_OF_SOUND * rt60
    squares, gains = [], []
    for length, start, end in zip(size, source, microphone, strict=True):
        orders = np.arange(-int(reach / length) - 1, int(reach / length) + 2)
        squares.append(np.square(orders * length + np.where(orders % 2, length - start, start) - end))
        gains.append(reflection ** np.abs(orders))
    paths = np.sqrt(sum(np.ix_(*squares))).ravel()
    amplitudes = np.einsum("i,j,k->ijk", *gains).ravel() / paths
    delays = np.rint((paths - paths.min()) * (RATE / _SPEED_OF_SOUND)).astype(np.int64)
    return np.bincount(delays, amplitudes)[: int(rt60 * RATE)]


def _furnished(
    response: NDArray[np.float64], treble_loss: float, random: np.random.Generator
) -> NDArray[np.float64]:
    """Furniture scatters the reflections and absorbs treble (in nepers a second), unlike bare walls."""
    scattered = signal.sosfilt(_HIGH_PASS, response)
    scattered[_EARLY:] *= random.choice((-1, 1), len(response) - _EARLY)
    bass = signal.sosfilt(_CROSSOVER, scattered)
    return bass + (scattered - bass) * np.exp(-treble_loss * np.arange(len(response)) / RATE)
