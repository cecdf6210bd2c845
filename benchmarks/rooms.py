"""Simulated living rooms, by the image-source method, with a ring of four microphones in each."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pyroomacoustics
from scipy.signal import fftconvolve

from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks.acoustics import level

DISTANCE_METRES = 3
REVERBERATION_SECONDS = (0.4, 0.7)
RING_METRES = 0.032
MICROPHONES = {1: [0], 2: [0, 2], 4: [0, 1, 2, 3]}
"""Which of the ring a device has. A pair is 64 mm apart."""
TELEVISION_DB, HISS_DB = 10, 45
"""Below the person, at the first microphone."""
_WALL_GAP = 0.4
_LEAST_ANGLE = np.radians(40)


@dataclass(frozen=True)
class LivingRoom:
    """Impulse responses, with a column for each microphone."""

    person: Samples
    television: Samples

    def heard(
        self,
        speech: Samples,
        rng: np.random.Generator,
        television: Samples | None = None,
        below: float = TELEVISION_DB,
    ) -> Samples:
        """A column for each microphone, as long as `speech`, with a peak of 0.5."""
        voice = through(speech, self.person)
        mixed = voice + _scaled(rng.standard_normal(voice.shape), voice, HISS_DB)
        if television is not None:
            mixed += _scaled(through(television[: len(speech)], self.television), voice, below)
        return (mixed * (0.5 / np.abs(mixed).max())).astype(np.float32)


@cache
def living_room(number: int) -> LivingRoom:
    rng = np.random.default_rng([7, number])
    size = rng.uniform((4.5, 3.5, 2.4), (7, 5.5, 3))
    while True:
        device, television = rng.uniform(_WALL_GAP, size[:2] - _WALL_GAP, (2, 2))
        bearing = np.exp(2j * np.pi * rng.random())
        person = device + DISTANCE_METRES * np.array([bearing.real, bearing.imag])
        towards = complex(*(television - device))
        inside = (person > _WALL_GAP).all() and (person < size[:2] - _WALL_GAP).all()
        if inside and abs(towards) > 1.5 and abs(np.angle(towards / bearing)) > _LEAST_ANGLE:
            break
    absorption, order = pyroomacoustics.inverse_sabine(rng.uniform(*REVERBERATION_SECONDS), size)
    room = pyroomacoustics.ShoeBox(
        size, RATE, materials=pyroomacoustics.Material(absorption), max_order=order
    )
    room.add_source([*person, rng.uniform(1.1, 1.7)])
    room.add_source([*television, 1.1])
    ring = pyroomacoustics.circular_2D_array(device, 4, 2 * np.pi * rng.random(), RING_METRES)
    room.add_microphone_array(np.vstack([ring, np.full(4, 0.9)]))
    room.compute_rir()
    length = min(RATE, *(len(response) for microphone in room.rir for response in microphone))
    responses = np.array(
        [[response[:length] for response in microphone] for microphone in room.rir], np.float32
    )
    return LivingRoom(responses[:, 0].T, responses[:, 1].T)


def through(sound: Samples, responses: Samples) -> Samples:
    return fftconvolve(sound[:, None], responses, axes=0)[: len(sound)]


def _scaled(noise: np.ndarray, voice: Samples, below: float) -> np.ndarray:
    return noise * (level(voice[:, 0]) / level(noise[:, 0]) / 10 ** (below / 10)) ** 0.5
