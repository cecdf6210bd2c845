"""Pairs each block from the microphone with one that the speaker took, as an echo canceller needs.

The oldest waiting block is the partner, which keeps the reference a constant time ahead of its echo. With
two clocks the queue slowly runs dry or fills, by a block in 200 s at 100 ppm. Each slip makes the canceller
find the delay again, so slips are made in silence where they can wait for one.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from assistant.audio.devices.portaudio import BLOCK_SECONDS
from assistant.audio.mixer import Channel
from assistant.audio.samples import LISTENING_RATE, Samples

REFERENCE_FRAMES = round(LISTENING_RATE * BLOCK_SECONDS)
_WINDOW = 100
_SLACK = 1
"""So many blocks may wait during a sound. Their echo comes later still."""


@dataclass(frozen=True)
class PlayedBlock:
    """20 ms for the speaker."""

    data: bytes
    """In the device's format."""
    reference: Samples
    channels: frozenset[Channel]


SILENCE = PlayedBlock(b"", np.zeros(REFERENCE_FRAMES, np.float32), frozenset())


class ReferenceQueue:
    """The speaker's callback calls `put`, and the microphone's `take`."""

    def __init__(self) -> None:
        self._played: deque[PlayedBlock] = deque(maxlen=_WINDOW)
        self._surplus: list[int] = []
        self._sounded = False

    def put(self, block: PlayedBlock) -> None:
        self._played.append(block)

    def take(self) -> PlayedBlock:
        block = self._played.popleft() if self._played else SILENCE
        self._surplus.append(len(self._played))
        self._sounded |= block is not SILENCE
        if len(self._surplus) == _WINDOW:
            # A queue that never ran out means that the reference lags. It must not fall behind its echo.
            for _ in range(min(self._surplus) - _SLACK * self._sounded):
                self._played.popleft()
            self._surplus.clear()
            self._sounded = False
        return block
