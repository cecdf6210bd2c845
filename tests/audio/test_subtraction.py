import numpy as np
import pytest
import soxr

from assistant.audio.samples import decibels
from assistant.audio.subtraction import subtracted, without_echo

RNG = np.random.default_rng(0)
PLAYED, VOICE = RNG.normal(0, 0.1, (2, 64_000)).astype(np.float32)
VOICE[:48_000] = 0


def test_a_voice_as_loud_as_the_echo_comes_out_whole():
    echo = 0.8 * np.pad(PLAYED, (2000, 0))[:64_000] + 0.4 * np.pad(PLAYED, (2700, 0))[:64_000]
    left = (without_echo(echo + VOICE, PLAYED) - VOICE)[48_000:]
    assert decibels(left) < decibels(echo) - 15


@pytest.mark.parametrize("ppm", [-100, 20, 100])
def test_two_clocks_are_measured_and_followed(ppm):
    played = soxr.resample(PLAYED[:32_000], 8000, 16000)
    echo = np.pad(soxr.resample(played, 16000 * (1 + ppm / 1e6), 16000), (2000, 0))[:64_000]
    found = subtracted(echo + VOICE, played)
    assert found.drift * 1e6 == pytest.approx(ppm, abs=2)
    assert decibels((found.rest - VOICE)[48_000:]) < decibels(echo) - 15


def test_with_no_echo_there_is_nothing_to_subtract():
    assert without_echo(VOICE, PLAYED) is None
