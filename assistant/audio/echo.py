"""Takes the assistant's own sound out of what the microphone hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from assistant.audio.samples import LISTENING_RATE, NOTHING, Samples

_FRAME = LISTENING_RATE // 100
"""WebRTC works in frames of 10 ms."""
_TAIL = LISTENING_RATE * 6 // 10
"""How long an echo may last: the delay of the devices, then the room's reverberation."""


class Echo:
    """Runs only while an echo is possible. What it learnt of the room is kept for the next sound."""

    def __init__(self) -> None:
        self._canceller = EchoCanceller(LISTENING_RATE)
        self._tail = 0
        self._heard = self._played = NOTHING

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        """Both cover the same stretch of time. Less than a frame may be held back until the next call."""
        self._tail = _TAIL if played.any() else self._tail - len(heard)
        if self._tail <= 0 and not len(self._heard):
            return heard
        heard, played = np.concatenate([self._heard, heard]), np.concatenate([self._played, played])
        whole = len(heard) - len(heard) % _FRAME if self._tail > 0 else len(heard)
        self._heard, self._played = heard[whole:], played[whole:]
        if self._tail <= 0 or not whole:
            return heard[:whole]
        return self._canceller.process(heard[:whole], played[:whole])
