"""The one voice loop. `run` and `replay` differ only in where its sound comes from and who turns it."""

import logging
from collections import deque
from dataclasses import replace
from itertools import islice

from assistant.audio.streams import Captured
from assistant.dialogue.events import LOCAL, Speak, TurnResult, UserUtterance
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.voice.frontend import AudioFrontEnd, Frame
from assistant.runtime.voice.speech_output import SpeechOutput
from assistant.runtime.voice.turn_taking import TurnTaker
from assistant.speech.vad import FRAME_SECONDS, frames

log = logging.getLogger(__name__)

LONGEST_BACKLOG = frames(20)


class VoicePipeline:
    """One thread may call `hear`, which is quick, while another calls `step`, which decodes."""

    def __init__(self, runner: DialogueRunner, listener: TurnTaker, mouth: SpeechOutput | None) -> None:
        self.listener = listener
        self.muted = False
        self.quiet = 0
        """Frames since anybody spoke, or anything was played."""
        self._runner, self._mouth = runner, mouth
        self._ear = AudioFrontEnd()
        self._waiting: deque[Frame | None] = deque()
        self.close = runner.subscribe(self._dialogue)

    @property
    def backlog(self) -> int:
        """How many frames are waiting for `step`."""
        return len(self._waiting)

    def hear(self, captured: Captured) -> None:
        if self.muted:
            captured = replace(captured, samples=captured.samples * 0, raw=captured.raw * 0)
        for frame in self._ear.frames(captured.samples, self._runner.clock.time(), captured):
            self.quiet = 0 if frame.speech or frame.sounding else self.quiet + 1
            self._waiting.append(frame)

    def break_off(self) -> None:
        """Some sound was lost here, or a recording ended."""
        self._ear.reset()
        self._waiting.append(None)

    def step(self) -> None:
        """Deal with the oldest waiting frame."""
        if self.backlog > LONGEST_BACKLOG:
            seconds = self.backlog * FRAME_SECONDS
            log.warning("This machine has fallen %.0f seconds behind the microphone; skipping them.", seconds)
            self._waiting.clear()
            self.listener.interrupt()
        elif frame := self._waiting.popleft():
            self.listener.step(frame, self._resumes, muted=self.muted)
        else:
            self.listener.interrupt()

    def _resumes(self, within: int) -> bool:
        # The copy is atomic; iterating would fail if the other thread added a frame.
        return any(frame and frame.voiced for frame in islice(self._waiting.copy(), max(within, 0)))

    def _dialogue(self, effect: Speak | TurnResult) -> None:
        if isinstance(effect, Speak):
            if effect.conversation == LOCAL:
                self.listener.said(effect.text)
                if self._mouth:
                    self._mouth.say(effect)
        elif effect.cause.conversation == LOCAL:
            self.listener.turn_ended(asked=self._awaits_answer(effect))

    def _awaits_answer(self, turn: TurnResult) -> bool:
        """An interruption that returns to a question, or a stray "um", leaves that question open."""
        spoken_to = isinstance(turn.cause, UserUtterance) and turn.cause.addressed and bool(turn.cause.text)
        return turn.outcome == "asked" or (spoken_to and self._runner.active_grammar().question)
