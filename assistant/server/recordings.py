"""Hears audio that a client sends and ends itself.

Home Assistant streams an utterance and then most of a second of silence before it says that this was all.
The words are decoded during that silence, so that the transcript is ready when it is asked for.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.dialogue.events import UserUtterance
from assistant.errors import AssistantError
from assistant.language.grammar.active import ActiveGrammar
from assistant.runtime.settings import Settings
from assistant.runtime.voice.endpointing import SHORTEST, Endpointer
from assistant.runtime.voice.frontend import PRE_ROLL, AudioFrontEnd, Frame
from assistant.server import limits
from assistant.server.limits import Unavailable
from assistant.speech.asr.recogniser import RATE, Cancelled, Hypothesis
from assistant.speech.models.catalogue import MissingModel, Models
from assistant.speech.registry import Recognisers
from assistant.speech.vad import FRAME, frames

_PAUSE = frames(0.2)
"""A shorter one is likely to be between words, where a draft would be wasted."""


class Recording:
    """`add` and `finish` are for the servers' thread; the rest runs on the worker."""

    def __init__(
        self,
        active_grammar: ActiveGrammar,
        recognisers: Recognisers,
        ear: AudioFrontEnd,
        worker: ThreadPoolExecutor,
    ) -> None:
        self.active_grammar = active_grammar
        self.blocks: list[Samples] = []
        self.abandoned = False
        self._recognisers, self._ear, self._worker = recognisers, ear, worker
        self._request = worker.submit(self._begin)
        """Asking for it raises, each time, if the model could not be loaded."""
        self._scheduled = False
        self._length = 0
        self._unread: deque[Samples] = deque()
        self._frames: list[Frame] = []
        """Not given to the recogniser, which invents words for silence, unless speech follows."""
        self._draft: Hypothesis | None = None

    def add(self, samples: Samples) -> None:
        self._length += len(samples)
        limits.check_length(self._length / RATE)
        if len(samples):
            self.blocks.append(samples)
            self._unread.append(samples)
            if not self._scheduled:
                self._scheduled = True
                self._worker.submit(self._work_ahead)

    async def finish(self) -> UserUtterance:
        ended = time.perf_counter()
        # The detector lags, and a clip may be cut close to its last word.
        self._unread.append(np.zeros(_PAUSE * FRAME, np.float32))
        try:
            heard = await asyncio.wrap_future(self._worker.submit(self._hear))
        except AssistantError as error:
            raise Unavailable(str(error)) from None
        waited = round(1000 * (time.perf_counter() - ended), 1)
        return replace(heard, at=None, notes={"timings": {"recognition": waited}})

    def _begin(self) -> Endpointer:
        self._ear.reset()
        return Endpointer(self._recognisers[self.active_grammar.language], self.active_grammar, ())

    def _work_ahead(self) -> None:
        self._scheduled = False
        if not self.abandoned and self._caught_up().voiced >= SHORTEST and len(self._frames) >= _PAUSE:
            with suppress(Cancelled):
                self._decode(lambda: self.abandoned or self._speech_is_waiting())

    def _hear(self) -> UserUtterance:
        request = self._caught_up()
        if request.voiced < SHORTEST:
            return UserUtterance("")
        hypothesis = self._decode(lambda: self.abandoned)
        if hypothesis.certainty == "doubtful":  # a Wyoming client gets the transcript in its place
            request.active_grammar = replace(self.active_grammar, wants_transcript=True)
        return request.heard(hypothesis)

    def _decode(self, cancelled: Callable[[], bool]) -> Hypothesis:
        if self._draft is None:
            request = self._request.result()
            if self._frames and not request.quiet:
                request.add(self._frames.pop(0))
            self._draft = request.hear(cancelled)
        return self._draft

    def _caught_up(self) -> Endpointer:
        request = self._request.result()
        if self._speech_is_waiting():
            voiced = [place for place, frame in enumerate(self._frames) if frame.voiced]
            first = 0 if request.voiced else max(voiced[0] - PRE_ROLL, 0)
            for frame in self._frames[first : voiced[-1] + 1]:
                request.add(frame)
            self._frames, self._draft = self._frames[voiced[-1] + 1 :], None
        return request

    def _speech_is_waiting(self) -> bool:
        while self._unread and not self.abandoned:
            self._frames += self._ear.frames(self._unread.popleft(), at=0)
        return any(frame.voiced for frame in self._frames)


class Recordings:
    """One worker hears for all clients, which leaves the other cores to the speaker itself."""

    def __init__(self, settings: Settings, recognisers: Recognisers | None) -> None:
        self._worker = ThreadPoolExecutor(1, "remote hearing")
        self._open = 0
        self._ears: list[AudioFrontEnd] = []
        """Kept for the next recording, since making one takes 3 MB that is not given back."""
        self.reload(settings, recognisers)

    def reload(self, settings: Settings, recognisers: Recognisers | None) -> None:
        self._models = Models(settings.models)
        self._recognisers = recognisers or Recognisers(settings.models, settings.recognisers)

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
        ear = self._ears.pop() if self._ears else AudioFrontEnd()
        recording = Recording(active_grammar, self._recognisers, ear, self._worker)
        self._open += 1
        try:
            yield recording
        finally:
            self._open -= 1
            recording.abandoned = True
            self._ears.append(ear)

    async def hear(self, samples: Samples, active_grammar: ActiveGrammar) -> UserUtterance:
        with self.open(active_grammar) as recording:
            recording.add(samples)
            return await recording.finish()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
