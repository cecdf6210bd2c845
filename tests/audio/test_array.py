"""Several microphones in a simulated room: which channels are used, and what the beamformer makes of them."""

from functools import cache

import numpy as np
import pytest

from assistant.audio.beamforming import beamformed
from assistant.audio.channels import MainMicrophone, microphones
from assistant.audio.samples import decibels
from benchmarks.rooms import living_room, through
from tests.room import RATE, speech

START, LENGTH = 3 * RATE, 6 * RATE
GUIDE = slice(START, START + RATE)
UNPLAYED = np.zeros(LENGTH, np.float32)


def placed(*parts):
    sound = speech(*parts)[:LENGTH]
    return np.pad(sound, (0, LENGTH - len(sound)))


def hiss(seed, *columns):
    return np.random.default_rng(seed).normal(0, 2e-4, (LENGTH, *columns)).astype(np.float32)


@cache
def programme():
    return placed("The committee met again on Thursday, and after a long debate nothing was agreed. " * 2)


@cache
def request():
    return placed(3, "Good evening to you.", "Please turn on all the lights in the kitchen.")


@cache
def person():
    return through(request(), living_room(0).person) * 0.2 + hiss(0, 4)


@cache
def television():
    return through(programme(), living_room(0).television) * 0.05


def trace_of(source, sound, start=START):
    """The share of `sound` that a filter can make from `source`, in decibels."""
    size = 8192
    a, b = (np.fft.rfft(x[start:][: 5 * size].reshape(-1, size) * np.hanning(size)) for x in (source, sound))
    explained = np.abs((a.conj() * b).sum(axis=0)) ** 2 / ((np.abs(a) ** 2).sum(axis=0) + 1e-12)
    return 10 * np.log10(explained.sum() / (np.abs(b) ** 2).sum())


def contrast(sound):
    return decibels(sound[START:]) - decibels(sound[RATE:START])


@pytest.mark.parametrize(("channels", "gain"), [([0, 2], 2.5), ([0, 1, 2, 3], 7)])
def test_a_television_is_turned_down(channels, gain):
    sound = (person() + television())[:, channels]
    assert contrast(beamformed(sound, UNPLAYED, START)[0]) > contrast(sound[:, 0]) + gain


def test_the_beam_stays_on_whoever_called_when_another_joins_in():
    joins = np.arange(LENGTH) > GUIDE.stop
    sound = person() + through(programme() * joins, living_room(0).television) * 0.25
    guided, unguided = (beamformed(sound, UNPLAYED, START, guide)[0] for guide in (GUIDE, None))
    assert trace_of(request(), guided) > trace_of(request(), unguided) + 1


def test_music_from_the_speaker_is_taken_out():
    music = hiss(1) * 300
    sound = person() + through(np.pad(music, (2000, 0))[:LENGTH], living_room(1).television[:4000])
    assert contrast(sound[:, 0]) < 3 and contrast(beamformed(sound, music, START)[0]) > 10


def test_a_close_voice_is_left_nearly_as_it_is():
    voice = request() + hiss(0)
    cleaned = beamformed(voice[:, None], UNPLAYED, START)[0]
    assert decibels(cleaned - voice) < decibels(voice) - 8


@pytest.mark.parametrize("length", [512, 5120, RATE])
@pytest.mark.parametrize("count", [1, 2, 8])
@pytest.mark.parametrize("gain", [0, 1])
def test_short_silent_or_copied_sound_gives_numbers(length, count, gain):
    sound = programme()[:length, None].repeat(count, axis=1) * gain
    cleaned = beamformed(sound, UNPLAYED[:length], 0, slice(0, length))[0]
    assert len(cleaned) == length and np.abs(cleaned).max() <= 2 * np.abs(sound).max()


def channel(name):
    others = {
        "silent": lambda: UNPLAYED,
        "hiss": lambda: hiss(5),
        "copy": lambda: channel(0) * 0.5,
        "inverted": lambda: -channel(1),
        "loopback": programme,
    }
    return others[name]() if name in others else (person() + television())[:, name]


@pytest.mark.parametrize(
    ("layout", "useful"),
    [
        ([0, 1, 2, 3], [0, 1, 2, 3]),
        (["silent", 0], [1]),
        (["hiss", 0], [1]),
        ([0, "copy"], [0]),
        ([0, "inverted"], [0, 1]),
        ([0, "loopback"], [0]),
        (["loopback", 0], [1]),
        (["loopback", "loopback", 0], [2]),
        (["loopback", 0, 1, "silent", 2, "copy", "hiss"], [1, 2, 4]),
    ],
)
def test_only_the_microphones_are_used(layout, useful):
    sound = np.stack([channel(name) for name in layout], axis=1)
    assert sorted(microphones(sound)) == useful
    main = MainMicrophone()
    heard = np.concatenate([main(block) for block in np.split(sound, LENGTH // 320)])
    assert any(np.array_equal(heard[2 * RATE :], sound[2 * RATE :, column]) for column in useful)


def test_a_loopback_is_not_followed_while_the_speaker_plays():
    sound, main = np.stack([hiss(0), programme()], axis=1), MainMicrophone()
    heard = np.concatenate([main(block, playing=True) for block in np.split(sound, LENGTH // 320)])
    assert np.array_equal(heard, sound[:, 0])
