"""Steps a pipeline through sound that arrives in real time, so that capturing never waits for decoding."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from assistant.audio.streams import Captured
from assistant.runtime.voice.endpointing import SILENCE_UNFINISHED
from assistant.runtime.voice.pipeline import VoicePipeline

RESTING_FRAMES = 4
"""A quiet room is taken in batches: waking up costs more than the work, and only a turn's end is urgent."""


class ListeningThread:
    """One thread calls `hear` and another `serve`, which holds `share` during each step."""

    def __init__(
        self,
        pipeline: VoicePipeline,
        stepped: Callable[[], None],
        share: AbstractContextManager[object] | None = None,
    ) -> None:
        self.pipeline, self._stepped, self._share = pipeline, stepped, share or nullcontext()
        self._arrived = threading.Event()
        self._closed = False

    @property
    def resting(self) -> bool:
        return self.pipeline.quiet > SILENCE_UNFINISHED

    def hear(self, captured: Captured) -> None:
        self.pipeline.hear(captured)
        if self.pipeline.backlog > (RESTING_FRAMES if self.resting else 0):
            self._arrived.set()

    def break_off(self, *, switched_off: bool = False) -> None:
        self.pipeline.break_off(switched_off=switched_off)
        self._arrived.set()

    def serve(self) -> None:
        """Until `close`."""
        while not self._closed and self._arrived.wait():
            self._arrived.clear()
            while self.pipeline.backlog and not self._closed:
                with self._share:
                    self.pipeline.step()
                self._stepped()

    def close(self) -> None:
        self._closed = True
        self._arrived.set()
        self.pipeline.close()
