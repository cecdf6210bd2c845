"""A page's microphone and speaker, as a sound card.

The page works in blocks of one size, and says with each whether it played one of ours meanwhile. That pairs
the microphone's sound with what was played, whatever the network's delay, as echo cancellation needs. It
also paces the mixer, which is read only a few blocks ahead of what has been played.
"""

import math
import struct
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from assistant.audio.echo import Echo
from assistant.audio.mixer import Mixed, Mixer
from assistant.audio.samples import LISTENING_RATE, Resampler, Samples
from assistant.audio.streams import Captured
from assistant.server.limits import Refused

HEADER = struct.Struct("<dH")
"""The page's clock in seconds, and the flags."""
PLAYED, HELD = 1, 2
BLOCKS_AHEAD = 8
"""A quarter of a second rides out Wi-Fi's jitter, and is how long a reply goes on once it is cut."""
_FULL_SCALE = 32767


def block_size(rate: int) -> int:
    """About 32 ms, in whole rendering quanta of the Web Audio API."""
    return 128 * math.ceil(rate / 4000)


@dataclass(frozen=True)
class PageBlock:
    """One message from the page."""

    stamp: float
    played: bool
    held: bool
    """The button to talk is down. The page then drops what it would have played."""
    microphone: Samples | None

    @classmethod
    def read(cls, data: bytes, size: int) -> Self:
        if len(data) not in (HEADER.size, HEADER.size + 2 * size):
            raise Refused(f"a block has {HEADER.size} bytes, and then {size} samples of 16 bits or none")
        stamp, flags = HEADER.unpack_from(data)
        if not math.isfinite(stamp):
            raise Refused("a block's time must be a number")
        samples = np.frombuffer(data, "<i2", offset=HEADER.size).astype(np.float32) / np.float32(_FULL_SCALE)
        return cls(stamp, bool(flags & PLAYED), bool(flags & HELD), samples if len(samples) else None)


class PageCard:
    """One thread calls `feed`, and another the rest."""

    def __init__(self, rate: int, send: Callable[[bytes], object], *, echo_cancellation: bool) -> None:
        self.mixer, self.size = Mixer(rate), block_size(rate)
        self._send = send
        self._silence = Mixed(np.zeros(self.size, np.float32), frozenset())
        self._ahead: deque[Mixed] = deque()
        self._echo = Echo() if echo_cancellation else None
        self._convert: Resampler | None = None
        self._closed = False

    @property
    def unplayed(self) -> bool:
        return bool(self._ahead)

    def feed(self) -> None:
        """From the mixer to the page, until `close`."""
        mixer = self.mixer
        while mixer.changed.wait():
            mixer.changed.clear()
            if self._closed:
                return
            while (
                len(self._ahead) < BLOCKS_AHEAD and mixer.busy() and (mixed := mixer.read(self.size)).channels
            ):
                self._ahead.append(mixed)
                self._send((mixed.samples * _FULL_SCALE).astype("<i2").tobytes())

    def take(self, block: PageBlock) -> Captured | None:
        """What the microphone heard, if it is on."""
        played = self._silence
        if block.played:
            if not self._ahead:
                raise Refused("more blocks were played than were sent")
            sent = self._ahead.popleft()
            played = self._silence if block.held else sent
            self.mixer.changed.set()
        if block.microphone is None:
            self._convert = None
            return None
        self._convert = self._convert or Resampler(self.mixer.rate, LISTENING_RATE, 2)
        raw, reference = self._convert(np.stack([block.microphone, played.samples], axis=1)).T.copy()
        samples = self._echo.cancel(raw, reference) if self._echo and len(raw) else raw
        return Captured(samples, raw, reference, played.channels, time.monotonic(), held=block.held)

    def close(self) -> None:
        self._closed = True
        self.mixer.changed.set()
