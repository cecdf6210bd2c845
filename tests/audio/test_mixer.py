import threading

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.audio.files import read_blocks
from assistant.audio.mixer import DUCKED_GAIN, Mixer
from assistant.audio.tones import chime, ring

RATE = 16000


def steady(level=0.5, frames=RATE):
    return [np.full(frames, level, np.float32)]


def level(mixer):
    """Once any change of gain has run its course."""
    mixer.read(10)
    return float(mixer.read(10).samples[-1])


@pytest.fixture
def mixer():
    return Mixer(RATE)


@given(st.lists(st.lists(st.integers(0, 30), max_size=4), max_size=4), st.integers(1, 40))
def test_queued_sounds_come_out_whole_and_in_order(sounds, frames):
    mixer, ended, expected = Mixer(RATE), [], []
    for number, sizes in enumerate(sounds):
        blocks = [np.linspace(-1, 1, size, dtype=np.float32) for size in sizes]
        expected += [sample for block in blocks for sample in block]
        mixer.play("speech", blocks, RATE, lambda whole, number=number: ended.append((number, whole)))
    heard = []
    while mixer.busy():
        heard += list(mixer.read(frames).samples)
    assert heard[: len(expected)] == expected
    assert len(heard) <= len(expected) + frames
    assert ended == [(number, True) for number in range(len(sounds))]


def test_another_rate_keeps_its_length(mixer):
    mixer.play("music", steady(frames=44100), 44100)
    assert np.count_nonzero(mixer.read(2 * RATE).samples) == RATE


def test_a_feed_holds_its_channel_until_closed(mixer):
    ended = []
    feed = mixer.feed("speech", RATE, ended.append)
    assert mixer.read(10).channels == set()
    feed.write(steady(frames=5)[0])
    assert mixer.read(10).samples.tolist() == [0.5] * 5 + [0] * 5
    assert mixer.busy("speech") and not ended
    feed.close()
    mixer.read(10)
    assert not mixer.busy() and ended == [True]


def test_stopping_one_channel_tells_its_producer_and_spares_the_rest(mixer):
    ended = []
    feed = mixer.feed("speech", RATE, ended.append)
    feed.write(steady()[0])
    mixer.play("music", steady(), RATE)
    mixer.stop("speech")
    assert feed.stopped and ended == [False]
    assert mixer.read(10).channels == {"music"}


def test_a_pause_keeps_the_place(mixer):
    mixer.play("music", [np.arange(8, dtype=np.float32) / 8], RATE)
    mixer.read(4)
    mixer.pause("music")
    assert mixer.paused("music") and not mixer.busy() and not mixer.read(4).samples.any()
    mixer.resume("music")
    assert mixer.read(1).samples[0] == 0.5


def test_a_callback_may_start_the_next_track(mixer):
    mixer.play("music", steady(frames=10), RATE, lambda _: mixer.play("music", steady(0.25), RATE))
    assert level(mixer) == 0.25


def test_a_bad_track_is_skipped(mixer, tmp_path, caplog):
    mixer.play("music", read_blocks(tmp_path / "gone.mp3"), RATE)
    mixer.play("music", steady(), RATE)
    assert level(mixer) == 0.5
    assert "gone.mp3" in caplog.text


@pytest.mark.parametrize(
    ("channel", "volume", "ceiling", "gain"),
    [
        ("music", 50, 100, 0.25),
        ("speech", 100, 20, 0.04),
        ("chime", 0, 100, 0),
        ("alarm", 0, 0, 0.25),
        ("alarm", 100, 20, 1),
    ],
)
def test_volume_and_quiet_hours_never_silence_an_alarm(mixer, channel, volume, ceiling, gain):
    mixer.volume, mixer.ceiling = volume, lambda: ceiling
    mixer.play(channel, steady(1), RATE)
    assert level(mixer) == pytest.approx(gain)


def test_what_an_alarm_is_for_is_heard_at_volume_zero(mixer):
    mixer.volume = 0
    mixer.play("alarm", steady(0), RATE)
    mixer.play("speech", steady(1), RATE)
    assert level(mixer) == 0.25


def test_music_ducks_smoothly_while_listening_and_speaking(mixer):
    mixer.play("music", steady(1), RATE)
    assert level(mixer) == 1
    mixer.ducked = True
    assert np.abs(np.diff(mixer.read(320).samples, prepend=1)).max() < 0.01
    assert level(mixer) == pytest.approx(DUCKED_GAIN)
    mixer.ducked = False
    mixer.play("speech", steady(0), RATE)
    assert level(mixer) == pytest.approx(DUCKED_GAIN)
    mixer.stop("speech")
    assert level(mixer) == 1


def test_each_sound_is_reported_once_when_threads_race(mixer):
    ended = []

    def play_and_stop():
        for number in range(2000):
            mixer.play("speech", steady(frames=3), RATE, lambda _, number=number: ended.append(number))
            if number % 7 == 0:
                mixer.stop()

    thread = threading.Thread(target=play_and_stop)
    thread.start()
    while thread.is_alive() or mixer.busy():
        mixer.read(4)
    assert sorted(ended) == list(range(2000))


def test_the_tones_end_and_do_not_click():
    for sound, seconds in (chime(RATE), 0.22), (np.concatenate(list(ring(RATE, 6))), 6):
        assert len(sound) == round(seconds * RATE)
        assert 0.3 < np.abs(sound).max() < 1
        assert np.abs(sound[[0, -1]]).max() < 0.01
