"""A wake phrase and a command from three metres away, beside a television or the speaker's own music."""

import numpy as np
import pytest

from assistant.audio.channels import MainMicrophone
from assistant.audio.echo import Echo
from assistant.audio.streams import Captured
from assistant.runtime.settings import Settings
from benchmarks.rooms import living_room, through
from tests.room import APP, BLOCK, RATE, Room, speech

PROGRAMME = "The committee met again on Thursday, and after a long debate nothing at all was agreed."


def talk(length):
    return np.resize(speech(PROGRAMME), length)


def scene(gap, *, television=True):
    said = speech(3.5, "Jarvis.", gap, "Open the garden door.", 2.5)
    return living_room(0).heard(said, np.random.default_rng(0), talk(len(said)) if television else None)


def plans(tmp_path, sound, music=None):
    """As a sound card would deliver it. With `music`, the card has a loopback channel too."""
    main, echo = MainMicrophone(), Echo()
    # The speaker is a hand's breadth from the microphones, so its direct sound outweighs the room's.
    responses = np.pad(living_room(1).television[:4000] * 0.2, ((RATE // 10, 0), (0, 0)))
    responses[RATE // 10 + np.arange(4), range(4)] += 1
    air = np.pad(sound, ((0, len(responses)), (0, 0))) / 2
    with Room(Settings(apps=[APP], state=tmp_path, meaning=False, volume={"initial": 100})) as room:
        if music is not None:
            room.mixer.play("music", [music], RATE)
        for at in range(0, len(sound) - BLOCK, BLOCK):
            played, block = room.mixer.read(BLOCK), air[at : at + BLOCK]
            if music is not None:
                ringing = np.pad(played.samples, (0, len(responses)))
                air[at : at + len(ringing)] += through(ringing, responses) / 2
                block = np.column_stack([block, played.samples])
            raw = main(block, playing=bool(played.channels))
            cancelled = echo.cancel(raw, played.samples)
            room.pipeline.hear(Captured(cancelled, raw, played.samples, played.channels, 0, block))
            while room.pipeline.backlog:
                room.pipeline.step()
            room.turns += room.runner.settle()
        return room.plans


@pytest.mark.parametrize(("channels", "gap"), [([0], 0.1), ([0], 1.5), ([0, 1, 2, 3], 0.3)])
def test_the_turn_ends_while_the_television_talks_on(tmp_path, channels, gap):
    assert plans(tmp_path, scene(gap)[:, channels]) == ["door"]


def test_a_board_with_dead_copied_and_loopback_channels_hears_as_its_microphones_do(tmp_path):
    sound = scene(0.3)
    board = np.column_stack([sound[:, 0] * 0, talk(len(sound)), sound[:, [0, 0, 2]]])
    assert plans(tmp_path, board) == ["door"]


def test_an_array_hears_through_music_that_is_louder_than_the_voice(tmp_path):
    sound, rng = scene(0.3, television=False), np.random.default_rng(1)
    times = np.arange(RATE // 4) / RATE
    notes = [np.sin(2 * np.pi * np.outer(times, rng.integers(2, 30, 6) * 55)).sum(axis=1) for _ in range(50)]
    music = np.concatenate([(note + rng.normal(0, 1, len(note))) * np.exp(-6 * times) for note in notes])
    music = (0.1 * music).astype(np.float32)
    assert np.abs(music).max() > np.abs(sound).max()
    assert plans(tmp_path, sound, music) == ["door"]
