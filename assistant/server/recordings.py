"""Hears audio that a client sends and ends itself.

Home Assistant streams an utterance and then most of a second of silence before it says that this was all.
The speaker's endpointer decodes the words during that silence, so the transcript is ready when asked for.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.dialogue.events import UserUtterance
from assistant.errors import AssistantError
from assistant.language.grammar.active import ActiveGrammar
from assistant.runtime.voice.endpointing import SHORTEST, Endpointer
from assistant.runtime.voice.frontend import PRE_ROLL, AudioFrontEnd, Frame
from assistant.runtime.voice.shared_speech import SharedSpeech
from assistant.server import limits
from assistant.server.limits import Unavailable
from assistant.speech.asr.recogniser import RATE
from assistant.speech.models.catalogue import MissingModel, Models
from assistant.speech.registry import Recognisers
from assistant.speech.vad import FRAME, frames

_PADDING = frames(0.2)
"""The voice detector lags, and a clip may be cut close to its last word."""


class Recording:
    """One client's utterance. `add` and `finish` are for the servers' thread; the rest runs on the worker."""

    def __init__(
        self,
        active_grammar: ActiveGrammar,
        recognisers: Recognisers,
        front_end: AudioFrontEnd,
        worker: ThreadPoolExecutor,
    ) -> None:
        self.active_grammar = active_grammar
        self.blocks: list[Samples] = []
        self.abandoned = False
        self._recognisers, self._front_end, self._worker = recognisers, front_end, worker
        self._endpointer = worker.submit(self._begin)
        """Asking for it raises, each time, if the model could not be loaded."""
        self._scheduled = False
        self._length = 0
        self._unread: deque[Samples] = deque()
        self._frames: list[Frame] = []
        """Read, but not yet given to the endpointer."""

    def add(self, samples: Samples) -> None:
        self._length += len(samples)
        limits.check_length(self._length / RATE)
        if len(samples):
            self.blocks.append(samples)
            self._unread.append(samples)
            if not self._scheduled:
                self._scheduled = True
                self._worker.submit(self._catch_up)

    async def finish(self) -> UserUtterance:
        ended = time.perf_counter()
        self._unread.append(np.zeros(_PADDING * FRAME, np.float32))
        try:
            heard = await asyncio.wrap_future(self._worker.submit(self._final))
        except AssistantError as error:
            raise Unavailable(str(error)) from None
        waited = round(1000 * (time.perf_counter() - ended), 1)
        return replace(heard, at=None, notes={"timings": {"recognition": waited}})

    def _begin(self) -> Endpointer:
        self._front_end.reset()
        recogniser = self._recognisers[self.active_grammar.language]
        return Endpointer(recogniser, self.active_grammar, open_ended=True)

    def _catch_up(self) -> Endpointer:
        self._scheduled = False
        endpointer = self._endpointer.result()
        speech_is_waiting = self._speech_is_waiting()
        if not endpointer.segment.voiced:
            if not speech_is_waiting:
                return endpointer
            onset = next(place for place, frame in enumerate(self._frames) if frame.voiced)
            del self._frames[: max(onset - PRE_ROLL, 0)]
        while self._frames and not self.abandoned:
            endpointer.add(self._frames.pop(0))
            # No pause ends this utterance, so speech however far ahead makes a partial useless.
            endpointer.decode(lambda _: self.abandoned or self._speech_is_waiting())
        return endpointer

    def _final(self) -> UserUtterance:
        endpointer = self._catch_up()
        if endpointer.segment.voiced < SHORTEST:
            return UserUtterance("")
        hypothesis = endpointer.partial or endpointer.decode_now(lambda: self.abandoned)
        # A Wyoming client gets the transcript in place of a doubtful hypothesis.
        return endpointer.utterance(hypothesis, transcribe=hypothesis.certainty == "doubtful")

    def _speech_is_waiting(self) -> bool:
        while self._unread and not self.abandoned:
            self._frames += self._front_end.frames(self._unread.popleft(), at=0)
        return any(frame.voiced for frame in self._frames)


class Recordings:
    """Opens recordings. One worker decodes them all, which leaves the other cores to the speaker itself."""

    def __init__(self, speech: SharedSpeech) -> None:
        self._worker = ThreadPoolExecutor(1, "remote decoding")
        self._open = 0
        self._front_ends: list[AudioFrontEnd] = []
        """Kept for the next recording, since making one takes 3 MB that is not given back."""
        self.reload(speech)

    def reload(self, speech: SharedSpeech) -> None:
        self._models, self._recognisers = Models(speech.settings.models), speech.recognisers

    def can_hear(self, language: str) -> bool:
        """Whether a model is installed, which is not loaded to find out."""
        engine, model = self._recognisers.choice(language)
        try:
            self._models.find(engine, language, model)
        except MissingModel:
            return False
        return True

    @contextmanager
    def open(self, active_grammar: ActiveGrammar) -> Iterator[Recording]:
        if self._open >= limits.RECORDINGS:
            raise Unavailable(
                f"{limits.RECORDINGS} recordings are being heard already; try again in a moment"
            )
        front_end = self._front_ends.pop() if self._front_ends else AudioFrontEnd()
        recording = Recording(active_grammar, self._recognisers, front_end, self._worker)
        self._open += 1
        try:
            yield recording
        finally:
            self._open -= 1
            recording.abandoned = True
            self._front_ends.append(front_end)

    async def hear(self, samples: Samples, active_grammar: ActiveGrammar) -> UserUtterance:
        with self.open(active_grammar) as recording:
            recording.add(samples)
            return await recording.finish()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
