"""Recordings through the voice loop, on one thread. Time is counted in samples, so results repeat.

The recording is held while a reply is spoken, as a person would wait for it.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from assistant.audio.files import WavWriter
from assistant.audio.mixer import CHANNELS, Mixer
from assistant.audio.samples import Samples
from assistant.audio.streams import Captured
from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.voice.addressee import Activation
from assistant.runtime.voice.endpointing import SILENCE_CLOSED
from assistant.runtime.voice.pipeline import VoicePipeline
from assistant.runtime.voice.speech_output import SpeechOutput
from assistant.runtime.voice.turn_taking import TurnTaker
from assistant.speech.registry import Recognisers
from assistant.speech.tts.voices import Voices
from assistant.speech.vad import FRAME, FRAME_SECONDS

_SILENCE = np.zeros(FRAME, np.float32)
_GAP_SECONDS = 0.4


class Replay:
    """`loop` has a ManualClock and no thread. With `out`, its mixer is written there, less the silences.

    Unless `timed`, the clock stands still during a recording, as it does for a typed turn.
    """

    def __init__(
        self,
        runner: DialogueRunner,
        recognisers: Recognisers,
        *,
        wake: bool = False,
        timed: bool = True,
        out: tuple[Voices, WavWriter] | None = None,
    ) -> None:
        assert isinstance(runner.clock, ManualClock)
        self._runner, self._clock, self._mixer = runner, runner.clock, runner.mixer or Mixer()
        self._mouth = SpeechOutput(out[0], self._mixer) if out else None
        self._out = out[1] if out else None
        otherwise = None if wake else Activation.INVITED
        self._listener = TurnTaker(runner, runner.settings, recognisers, self._mixer, otherwise=otherwise)
        self._voice = VoicePipeline(runner, self._listener, self._mouth)
        self._began, self._timed = self._clock.time(), timed
        self.close = self._voice.close

    def start_afresh(self, *, keep_stored: bool = False) -> None:
        """A new conversation, with the same models and grammar."""
        self._mixer.stop()
        if not keep_stored:
            self._clock.advance(self._began - self._clock.time())
        self._runner.reset(keep_stored=keep_stored)
        self._listener.reset()

    def hear(self, blocks: Iterable[Samples], **notes: object) -> list[TurnResult]:
        """The turns of one recording at 16 kHz: at least one, each with these notes in its record."""
        turns: list[TurnResult] = []
        for block in blocks:
            for start in range(0, len(block), FRAME):
                turns += self._play(block[start : start + FRAME])
        # The last frames are still waiting, and the recording may end on its last word.
        for _ in range(SILENCE_CLOSED + 1):
            turns += self._play(_SILENCE)
        while self._listener.busy:
            turns += self._play(_SILENCE)
        self._voice.break_off()
        while self._voice.backlog:
            turns += self._step()
        last = self._listener.take_notes()
        if not turns or last.get("woke"):
            turns += self._runner.settle(UserUtterance("", notes=last))
        return [_noted(turn, {**dict.fromkeys(last, False), **notes}) for turn in turns]

    def _play(self, samples: Samples) -> list[TurnResult]:
        if self._timed:
            self._clock.advance(len(samples) / FRAME * FRAME_SECONDS)
        sounding = frozenset(channel for channel in CHANNELS if self._mixer.busy(channel))
        self._voice.hear(Captured(samples, samples, _SILENCE[: len(samples)], sounding, self._clock.time()))
        # Seeing this far ahead spares only the drafts that could not have ended the turn.
        return self._step() if self._voice.backlog >= SILENCE_CLOSED else []

    def _step(self) -> list[TurnResult]:
        self._voice.step()
        turns = self._runner.settle()
        if self._mouth:
            self._mouth.catch_up()
        if self._mixer.busy("speech", "chime"):
            while self._mixer.busy("speech", "chime"):
                self._write(FRAME_SECONDS)
            self._write(_GAP_SECONDS)
        elif self._mixer.busy():
            self._write(FRAME_SECONDS)
        return turns

    def _write(self, seconds: float) -> None:
        mixed = self._mixer.read(round(seconds * self._mixer.rate))
        if self._out:
            self._out.write(mixed.samples)


def _noted(turn: TurnResult, notes: dict[str, object]) -> TurnResult:
    """A timer's turn has no notes of its own, but belongs to the recording too."""
    cause = turn.cause if isinstance(turn.cause, UserUtterance) else UserUtterance("")
    return replace(turn, cause=replace(cause, notes={**notes, **cause.notes}))
