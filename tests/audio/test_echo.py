import numpy as np

from assistant.audio.echo import Echo
from assistant.audio.samples import decibels

RATE = 16000


def noise(seconds, seed=0):
    return np.random.default_rng(seed).normal(0, 0.1, seconds * RATE).astype(np.float32)


def through(echo, heard, played, size=333):
    starts = range(0, len(heard), size)
    return np.concatenate([echo.cancel(heard[at : at + size], played[at : at + size]) for at in starts])


def test_an_echo_is_removed_and_no_sample_is_lost():
    played = np.pad(noise(3), (0, RATE))
    heard = 0.5 * np.roll(played, 1500)
    cleaned = through(Echo(), heard, played)
    assert len(cleaned) == len(heard)
    assert decibels(cleaned[RATE:]) < decibels(heard[RATE:]) - 25


def test_the_microphone_is_untouched_before_and_after_a_sound():
    played = np.pad(noise(1), (RATE, 2 * RATE))
    heard = noise(4, seed=1)
    cleaned = through(Echo(), heard, played)
    assert np.array_equal(cleaned[: RATE - 400], heard[: RATE - 400])
    assert not np.array_equal(cleaned[RATE : 2 * RATE], heard[RATE : 2 * RATE])
    assert np.array_equal(cleaned[3 * RATE :], heard[3 * RATE :])
