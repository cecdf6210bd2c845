"""The voice pipeline in a simulated room, where the speaker's sound reaches the microphone.

It is the real pipeline, with the real models and echo canceller, on one thread and a manual clock.
"""

import math
import time
from functools import cache
from pathlib import Path

import numpy as np

from assistant.audio.echo import Echo
from assistant.audio.mixer import Mixer
from assistant.audio.streams import Captured
from assistant.dialogue.events import TurnResult
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.runtime.voice.pipeline import VoicePipeline, load_setup
from assistant.runtime.voice.speech_output import SpeechOutput
from assistant.speech.asr.recogniser import RATE
from assistant.speech.registry import Recognisers

APP = Path(__file__).parent / "runtime" / "apps" / "parlour"
BLOCK = RATE // 50


@cache
def recognisers():
    return Recognisers(Settings().models, {})


@cache
def voices():
    return load_voices(Settings(), repeatable=True)


@cache
def spoken(text):
    """The words, by Piper, with no silence round them."""
    return trimmed(voices().whole(text, "en", RATE) * 0.5)


def trimmed(audio):
    loud = np.flatnonzero(np.abs(audio) > np.abs(audio).max() / 50)
    return audio[loud[0] : loud[-1]]


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def speech(*parts):
    """Texts, samples, and pauses in seconds, one after another."""
    kinds = {str: spoken, float: silence, int: silence, np.ndarray: np.asarray}
    return np.concatenate([kinds[type(part)](part) for part in parts])


class Room:
    """`echo` is the gain from speaker to microphone. A tenth of the echo's energy is reverberation.

    The speaker's clock runs faster than the microphone's by the fraction `drift`.
    """

    def __init__(self, settings, *, echo=0.0, delay=0.1, drift=0.0):
        self.mixer = Mixer(RATE)
        self.runner = DialogueRunner(settings, ManualClock(), mixer=self.mixer)
        self.output = SpeechOutput(voices(), self.mixer)
        self.pipeline = VoicePipeline(
            self.runner, self.mixer, load_setup(settings, recognisers()), self.output
        )
        self.turns = []
        self.held = False
        self.sounded = []
        """The mixer's channels, block by block."""
        self._canceller = Echo() if settings.audio.echo_cancellation else None
        self._rng = np.random.default_rng(0)
        times = np.arange(int(0.3 * RATE)) / RATE
        tail = self._rng.standard_normal(len(times)) * 10 ** (-3 * times / 0.4)
        response = np.concatenate([silence(delay), [0.9**0.5], tail * 0.1**0.5 / np.linalg.norm(tail)])
        self._size = 1 << (len(response) + BLOCK).bit_length()
        self._response = np.fft.rfft(response * echo, self._size)
        self._air = np.zeros(self._size)
        self._drift, self._early = drift, 0.0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.runner.close()

    @property
    def plans(self):
        return [turn.plan for turn in self.turns if turn.outcome != "silent"]

    def seconds_of(self, channel):
        return sum(channel in channels for channels in self.sounded) * BLOCK / RATE

    def say(self, *parts):
        audio = speech(*parts)
        for block in np.pad(audio, (0, -len(audio) % BLOCK)).reshape(-1, BLOCK):
            self._pass(block)

    def hold_and_say(self, *parts):
        self.held = True
        self.say(*parts)
        self.held = False
        self.say(0.1)

    def wait_until(self, condition, seconds=30):
        for _ in range(round(seconds * RATE / BLOCK)):
            if condition():
                return
            self.say(BLOCK / RATE)
        raise AssertionError("it never happened")

    def hear_out(self):
        """Wait for a reply, and until the mixer has given the last of it."""
        self.wait_until(lambda: self.mixer.busy("speech"))
        self.wait_until(lambda: not self.mixer.busy("speech"))

    def _pass(self, said):
        played = self.mixer.read(BLOCK)
        self.sounded.append(played.channels)
        # As on a sound card, the reference slips by a block when it is that far out.
        self._early = math.fmod(self._early + self._drift * BLOCK, BLOCK)
        if played.channels:
            shift = np.exp(2j * np.pi * np.fft.rfftfreq(self._size) * self._early) if self._drift else 1
            self._air += np.fft.irfft(np.fft.rfft(played.samples, self._size) * self._response * shift)
        heard = (said + self._air[:BLOCK] + self._rng.normal(0, 3e-4, BLOCK)).astype(np.float32)
        self._air = np.pad(self._air[BLOCK:], (0, BLOCK))
        self.runner.clock.advance(BLOCK / RATE)
        cleaned = self._canceller.cancel(heard, played.samples) if self._canceller else heard
        now = self.runner.clock.time()
        self.pipeline.hear(Captured(cleaned, heard, played.samples, played.channels, now, held=self.held))
        while self.pipeline.backlog:
            self.pipeline.step()
        self._settle()
        self.output.catch_up()

    def _settle(self):
        self.turns += self.runner.settle()


class RunningRoom(Room):
    """The dialogue has its own thread, so time goes on while a turn waits for a server."""

    def __init__(self, settings, **acoustics):
        super().__init__(settings, **acoustics)
        self.runner.subscribe(lambda effect: isinstance(effect, TurnResult) and self.turns.append(effect))
        self.runner.start()

    def await_reply(self):
        """The room's time stands still until the reply begins, however slow the server is."""
        self.wait_until(lambda: self.runner.is_answering() or self.mixer.busy("speech"))
        while self.runner.is_answering() and not self.mixer.busy("speech"):
            time.sleep(0.01)

    def _settle(self):
        self.runner.describe().result()
