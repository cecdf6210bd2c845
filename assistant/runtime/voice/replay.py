"""Recordings through the pipeline, on one thread. Time is counted in samples, so results repeat.

The recording is held while a reply is spoken, as a person would wait for it. The reply itself waits
for the second in which the speaker may go on.
"""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

import numpy as np

from assistant.audio.files import WavWriter
from assistant.audio.mixer import CHANNELS, Mixer
from assistant.audio.samples import Samples
from assistant.audio.streams import Captured
from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.voice.endpointing import SILENCE_CLOSED
from assistant.runtime.voice.pipeline import VoicePipeline, load_setup
from assistant.runtime.voice.speech_output import SpeechOutput
from assistant.runtime.voice.turn_taking.addressee import ListeningMode
from assistant.speech.registry import Recognisers
from assistant.speech.tts.voices import Voices
from assistant.speech.vad import FRAME, FRAME_SECONDS, frames

_SILENCE = np.zeros(FRAME, np.float32)
_GAP_SECONDS = 0.4
_SETTLED, _LONGEST_REST = frames(2), 1.0


class Replay:
    """`runner` has a ManualClock and no thread. With `out`, its mixer is written there, less the silences.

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
        self._output = SpeechOutput(out[0], self._mixer) if out else None
        self._writer = out[1] if out else None
        mode = ListeningMode.WAKE_PHRASE if wake else ListeningMode.ALWAYS_PROMPTED
        setup = load_setup(runner.settings, recognisers, mode)
        self._pipeline = VoicePipeline(runner, self._mixer, setup, self._output)
        self._began, self._timed = self._clock.time(), timed
        self._rests_until = -inf
        self.close = self._pipeline.close

    def start_afresh(self, *, keep_stored: bool = False) -> None:
        """A new conversation, with the same models and grammar."""
        self._mixer.stop()
        if not keep_stored:
            self._clock.advance(self._began - self._clock.time())
        self._runner.reset(keep_stored=keep_stored)
        self._pipeline.reset()
        self._rests_until = -inf

    def hear(self, blocks: Iterable[Samples], **notes: object) -> list[TurnResult]:
        """The turns of one recording at 16 kHz: at least one, each with these notes in its record."""
        turns: list[TurnResult] = []
        for block in blocks:
            for start in range(0, len(block), FRAME):
                turns += self._play(block[start : start + FRAME])
        # The last frames are still waiting, and the recording may end on its last word.
        for _ in range(SILENCE_CLOSED + 1):
            turns += self._play(_SILENCE)
        while self._pipeline.turn_pending:
            turns += self._play(_SILENCE)
        self._pipeline.break_off()
        while self._pipeline.backlog:
            turns += self._step()
        self._pipeline.end_recording()
        turns += self._runner.settle()
        turns = turns or self._runner.settle(UserUtterance(""))
        return [_noted(turn, {**self._pipeline.wake_notes(woke=False), **notes}) for turn in turns]

    def _play(self, samples: Samples) -> list[TurnResult]:
        if self._timed:
            self._clock.advance(len(samples) / FRAME * FRAME_SECONDS)
        sounding = frozenset(channel for channel in CHANNELS if self._mixer.busy(channel))
        self._pipeline.hear(
            Captured(samples, samples, _SILENCE[: len(samples)], sounding, self._clock.time())
        )
        # Seeing this far ahead spares only the partials that could not have ended the turn.
        return self._step() if self._pipeline.backlog >= SILENCE_CLOSED else []

    def _step(self) -> list[TurnResult]:
        self._pipeline.step()
        if self._is_waiting():
            return []
        turns = self._runner.settle()
        if self._output:
            self._output.catch_up()
        if self._pipeline.resumable:
            self._mixer.pause("speech")  # the user may go on, and the reply is then never spoken
        else:
            self._mixer.resume("speech")
        if self._mixer.busy("speech", "chime"):
            while self._mixer.busy("speech", "chime"):
                self._write(FRAME_SECONDS)
            self._write(_GAP_SECONDS)
        elif self._mixer.busy():
            self._write(FRAME_SECONDS)
        return turns

    def _is_waiting(self) -> bool:
        """Whether only the clock has moved. The dialogue then rests until something is due."""
        pipeline, now = self._pipeline, self._clock.time()
        if pipeline.quiet <= _SETTLED or pipeline.status != "idle" or self._mixer.busy():
            self._rests_until = now
        elif now < self._rests_until:
            return True
        else:
            self._rests_until = min(now + _LONGEST_REST, self._runner.next_due() or inf)
        return False

    def _write(self, seconds: float) -> None:
        mixed = self._mixer.read(round(seconds * self._mixer.rate))
        if self._writer:
            self._writer.write(mixed.samples)


def _noted(turn: TurnResult, notes: dict[str, object]) -> TurnResult:
    """A timer's turn has no notes of its own, but belongs to the recording too."""
    cause = turn.cause if isinstance(turn.cause, UserUtterance) else UserUtterance("")
    return replace(turn, cause=replace(cause, notes={**notes, **cause.notes}))
