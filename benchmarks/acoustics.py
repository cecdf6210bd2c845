"""Makes clean recordings harder, repeatably: kitchen noise, or the far side of a living room."""

import numpy as np

from assistant.speech.asr.recogniser import RATE, Samples

FRAME = 2048
REVERBERATION_SECONDS = 0.5
ROOM_CUBIC_METRES = 60
DISTANCE_METRES = 3
TALKER_DB = 10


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


def in_living_room(speech: Samples, talker: Samples, rng: np.random.Generator) -> Samples:
    """The speech from three metres away, with a stretch of `talker` from elsewhere in the room."""
    return with_noise(_reverberated(speech, rng), _reverberated(talker, rng), TALKER_DB, rng)


def _reverberated(audio: Samples, rng: np.random.Generator) -> Samples:
    """Polack's model of a room: the direct sound, then noise that decays exponentially.

    The two carry equal energy at the critical distance, which Sabine's formula gives for a voice that is
    twice as strong ahead as on average.
    """
    times = np.arange(int(REVERBERATION_SECONDS * RATE)) / RATE
    response = rng.standard_normal(len(times)) * 10 ** (-3 * times / REVERBERATION_SECONDS) * (times > 0.004)
    critical_distance = 0.057 * (2 * ROOM_CUBIC_METRES / REVERBERATION_SECONDS) ** 0.5
    response *= DISTANCE_METRES / critical_distance / np.linalg.norm(response)
    response[0] = 1
    size = len(audio) + len(response)
    padded = 1 << size.bit_length()
    return np.fft.irfft(np.fft.rfft(audio, padded) * np.fft.rfft(response, padded))[:size].astype(np.float32)
