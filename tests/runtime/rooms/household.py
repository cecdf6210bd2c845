"""A speaker whose mixer the test reads, and rooms whose sounds the test lets be heard or not."""

from concurrent.futures import Future

import numpy as np

from assistant.dialogue.events import LOCAL, Speak, UserUtterance
from assistant.dialogue.rooms import Room
from tests.runners import spoken

RATE = 8000


def with_voice(runner, mixer):
    """Each of the speaker's replies is two seconds of a steady level."""

    def voice(effect):
        if isinstance(effect, Speak) and effect.conversation == LOCAL:
            mixer.play("speech", [np.ones(2 * RATE, np.float32)], RATE)

    runner.sounding.use(mixer)
    runner.subscribe(voice)
    return runner


def play(runner, seconds):
    """The loudest sample."""
    loudest = np.abs(runner.mixer.read(round(seconds * RATE)).samples).max()
    runner.mixer.read(1)  # or the next sound would be taken to follow without a gap
    runner.settle()
    return loudest


def said(runner, room, text, language=None):
    """The turn of these words, among any that follow from them."""
    turns = runner.settle(UserUtterance(text, conversation=room, language=language))
    return next(turn for turn in turns if isinstance(turn.cause, UserUtterance))


def heard(runner, seconds=0):
    """What each conversation says unasked, once this much time has passed."""
    runner.clock.advance(seconds)
    return [(turn.cause.conversation, spoken(turn)) for turn in runner.settle()]


class Page:
    """A browser's room. Its sounds go on until the test ends them."""

    def __init__(self, runner, name, **room):
        self.playing, self.finished = [], []
        self._detach = runner.rooms.attach(Room(name, "browser", name.title(), **room), self)

    def play(self, sound):
        self.playing.append((sound, future := Future()))
        return future

    def end(self, *, heard=True):
        playing, self.playing = self.playing, []
        for sound, future in playing:
            self.finished += [sound.text] if heard else []
            future.set_result(heard)

    def close(self):
        self._detach()
        self.end(heard=False)

    hush = end

    def cut_speech(self):
        pass
