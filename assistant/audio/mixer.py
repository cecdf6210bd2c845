"""Everything that the assistant plays, summed into one stream.

Nothing happens until someone reads: the sound card's feeder in real time, or a replay as fast as it likes.
One thread reads; any thread may do the rest. Sources and callbacks never run under the lock.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, Self, get_args

import numpy as np

from assistant.audio.samples import NOTHING, Resampler, Samples, resampled
from assistant.errors import AssistantError

log = logging.getLogger(__name__)

Channel = Literal["speech", "chime", "music", "alarm"]
CHANNELS: tuple[Channel, ...] = get_args(Channel)

Finished = Callable[[bool], None]
"""Called once: with True when the sound ran to its end, with False when it was stopped."""

QUIETEST_ALARM = 50
QUIETEST_AUDIBLE = 10
DUCKED_GAIN = 0.12


@dataclass(frozen=True)
class Mixed:
    """One block of the mixer's output."""

    samples: Samples
    channels: frozenset[Channel]
    """Those that gave sound to this block."""


class Feed:
    """A sound that is still being made. Its channel stays busy, in silence if need be, until `close`."""

    def __init__(self, source_rate: int, rate: int, written: Callable[[], None]) -> None:
        self.stopped = False
        """The channel was stopped, so the rest need not be made."""
        self._convert = Resampler(source_rate, rate)
        self._blocks: deque[Samples | None] = deque()
        self._written = written

    def write(self, samples: Samples) -> None:
        if not self.stopped and len(block := self._convert(samples)):
            self._blocks.append(block)
            self._written()

    def close(self) -> None:
        self._blocks.extend([*filter(len, [self._convert(NOTHING, last=True)]), None])
        self._written()

    @property
    def unplayed(self) -> int:
        """Samples, at the mixer's rate."""
        return 0 if self.stopped else sum(len(block) for block in self._blocks.copy() if block is not None)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Samples:
        block = self._blocks.popleft() if self._blocks else NOTHING
        if block is None:
            raise StopIteration
        return block


@dataclass(eq=False)
class _Sound:
    blocks: Iterator[Samples]
    finished: Finished | None
    rest: Samples = field(default_factory=lambda: NOTHING)
    ended: bool = False

    def fill(self, out: Samples) -> int:
        """Copy what there is. It looks one block ahead, so the end is known with the last sample."""
        filled = 0
        while True:
            if not len(self.rest):
                block = self._next()
                self.ended = block is None
                if block is None or not len(block):
                    return filled
                self.rest = block
            if filled == len(out):
                return filled
            part, self.rest = self.rest[: len(out) - filled], self.rest[len(out) - filled :]
            out[filled : filled + len(part)] = part
            filled += len(part)

    def _next(self) -> Samples | None:
        try:
            return next(self.blocks, None)
        except AssistantError as error:  # a damaged track must not take the speaker down
            log.warning("%s", error)
            return None


class Mixer:
    def __init__(self, rate: int = 48_000) -> None:
        self.rate = rate
        self.volume = 100
        """From 0 to 100. An alarm, and speech during one, is never under QUIETEST_ALARM."""
        self.ceiling: Callable[[], int] = lambda: 100
        """The highest volume allowed just now, for quiet hours. It does not bind alarms."""
        self.insistent = False
        """Set while a timer speaks, which is then audible whatever the volume."""
        self.announced = 0.0
        """Seconds of speech and alarms that have been read."""
        self.cut_off = False
        """Set when speech is stopped before its end."""
        self.ducked = False
        """Set while listening. Music and alarms also duck by themselves under speech and chimes."""
        self.changed = threading.Event()
        """Set when there may be something new to read; the reader clears it."""
        self._lock = threading.Lock()
        self._queues: dict[Channel, deque[_Sound]] = {channel: deque() for channel in CHANNELS}
        self._paused: set[Channel] = set()
        self._gains: dict[Channel, float] = {}

    def play(
        self, channel: Channel, blocks: Iterable[Samples], rate: int, finished: Finished | None = None
    ) -> None:
        """Queue a sound behind the channel's others. The reader pulls `blocks`, so each must come quickly."""
        self._queue(channel, _Sound(resampled(blocks, rate, self.rate), finished))

    def feed(self, channel: Channel, rate: int, finished: Finished | None = None) -> Feed:
        """Queue a sound that a slow producer, such as a voice, will write."""
        feed = Feed(rate, self.rate, self.changed.set)
        self._queue(channel, _Sound(feed, finished))
        return feed

    def stop(self, *channels: Channel) -> None:
        """Drop all that these channels hold, or every channel if none is named."""
        dropped: list[_Sound] = []
        with self._lock:
            for channel in channels or CHANNELS:
                self.cut_off |= channel == "speech" and bool(self._queues[channel])
                dropped += self._queues[channel]
                self._queues[channel].clear()
                self._paused.discard(channel)
        for sound in dropped:
            if isinstance(sound.blocks, Feed):
                sound.blocks.stopped = True
            if sound.finished:
                sound.finished(False)

    def pause(self, channel: Channel) -> None:
        with self._lock:
            if self._queues[channel]:
                self._paused.add(channel)

    def resume(self, channel: Channel) -> None:
        with self._lock:
            self._paused.discard(channel)
        self.changed.set()

    def queued(self, channel: Channel) -> int:
        """How many sounds it holds."""
        return len(self._queues[channel])

    def paused(self, channel: Channel) -> bool:
        return channel in self._paused

    def busy(self, *channels: Channel) -> bool:
        """Whether any of these channels, or any at all, has something to play and is not paused."""
        for channel in channels or CHANNELS:  # noqa: SIM110 - it is asked ten times a frame
            if self._queues[channel] and channel not in self._paused:
                return True
        return False

    def read(self, frames: int) -> Mixed:
        """The next frames, padded with silence. `finished` callbacks run here."""
        out = np.zeros(frames, np.float32)
        gains: dict[Channel, float] = {}
        ended: list[_Sound] = []
        for channel, gain in self._wanted_gains().items():
            part = np.zeros(frames, np.float32)
            if self._fill(channel, part, ended):
                # A gain that jumps is heard as a click.
                before = self._gains.get(channel, gain)
                out += part * (gain if before == gain else np.linspace(before, gain, frames))
                gains[channel] = gain
        self._gains = gains
        if "speech" in gains or "alarm" in gains:
            self.announced += frames / self.rate
        for sound in ended:
            if sound.finished:
                sound.finished(True)
        return Mixed(out.clip(-1, 1) if gains else out, frozenset(gains))

    def _queue(self, channel: Channel, sound: _Sound) -> None:
        with self._lock:
            self._queues[channel].append(sound)
        self.changed.set()

    def _wanted_gains(self) -> dict[Channel, float]:
        busy = [channel for channel in CHANNELS if self.busy(channel)]
        duck = self.ducked or "speech" in busy or "chime" in busy
        gains = {}
        for channel in busy:
            urgent = "alarm" in busy and channel != "music"
            volume = max(self.volume, QUIETEST_ALARM) if urgent else min(self.volume, self.ceiling())
            if self.insistent and channel == "speech" and volume < QUIETEST_AUDIBLE:
                volume = max(min(QUIETEST_ALARM, self.ceiling() or 100), QUIETEST_AUDIBLE)
            ducked = (channel == "music" and (duck or "alarm" in busy)) or (channel == "alarm" and duck)
            gains[channel] = (volume / 100) ** 2 * (DUCKED_GAIN if ducked else 1)  # loudness is not linear
        return gains

    def _fill(self, channel: Channel, out: Samples, ended: list[_Sound]) -> int:
        queue, filled = self._queues[channel], 0
        while filled < len(out):
            with self._lock:
                if not queue:
                    break
                sound = queue[0]
            filled += sound.fill(out[filled:])
            if not sound.ended:
                break
            with self._lock:
                if queue and queue[0] is sound:  # otherwise `stop` has reported it
                    ended.append(queue.popleft())
        return filled
