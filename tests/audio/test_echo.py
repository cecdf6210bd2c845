import numpy as np
import pytest

from assistant.audio.echo import Echo
from assistant.audio.samples import decibels
from assistant.audio.tones import ring

RATE = 16000


def noise(seconds, seed=0):
    return np.random.default_rng(seed).normal(0, 0.1, seconds * RATE).astype(np.float32)


def through(echo, heard, played, size=333):
    starts = range(0, len(heard), size)
    return np.concatenate([echo.cancel(heard[at : at + size], played[at : at + size]) for at in starts])


SOUNDS = {"noise": noise(4), "ring": np.concatenate(list(ring(RATE, 4))) / 2}


@pytest.mark.parametrize("sound", SOUNDS)
def test_with_no_echo_the_user_is_heard_untouched(sound):
    heard = noise(4, seed=1)
    cleaned = through(Echo(), heard, SOUNDS[sound])
    assert len(cleaned) > len(heard) - 160
    assert np.array_equal(cleaned, heard[: len(cleaned)])


@pytest.mark.parametrize(("sound", "removed"), [("noise", 25), ("ring", 10)])
def test_an_echo_is_removed_and_no_sample_is_lost(sound, removed):
    played = np.pad(SOUNDS[sound], (0, RATE))
    heard = 0.5 * np.roll(played, 1500)
    cleaned = through(Echo(), heard, played)
    assert len(cleaned) == len(heard)
    assert decibels(cleaned[RATE:]) < decibels(heard[RATE:]) - removed


def test_the_microphone_is_untouched_before_and_after_a_sound():
    played = np.pad(noise(1), (RATE, 2 * RATE))
    heard = noise(4, seed=1) + np.roll(played, 1500)
    cleaned = through(Echo(), heard, played)
    assert np.array_equal(cleaned[: RATE - 400], heard[: RATE - 400])
    assert not np.array_equal(cleaned[RATE : 2 * RATE], heard[RATE : 2 * RATE])
    assert np.array_equal(cleaned[3 * RATE :], heard[3 * RATE :])
