"""Which of a device's channels are microphones worth listening to.

Boards also give silent channels, copies, and a loopback of what is played. Nothing says which is which, so
it is told from the sound: the microphones of one device hear low notes nearly alike.
"""

from collections import deque
from collections.abc import Sequence

import numpy as np

from assistant.audio.echo import phase_correlation
from assistant.audio.samples import LISTENING_RATE, Samples

MOST_CHANNELS = 8
"""Of a recording or a device. Any further ones are ignored."""
_SILENT = 1e-12
_COPY, _ALIKE = 0.9995, 0.5
"""Correlations: of the treble for a copy, and of the bass for two microphones."""
_BASS_STEP, _LEVEL_STEP = 16, 512
_LIVELY_DB = 6
"""A channel whose level moves less than this holds only hiss or hum."""
_LEAST_LEAD = LISTENING_RATE // 500
"""Sound takes less time than this to cross a device."""
_LONGEST_LEAD, _ONE_SIDED = LISTENING_RATE // 4, 1.5
_JUDGED = LISTENING_RATE * 3 // 2
_JUDGE_EVERY = LISTENING_RATE // 3
_STIRS, _FLOOR_RISE = 4, 1.1


def joined(blocks: Sequence[Samples]) -> Samples:
    """Blocks with a column for each channel. Among wider ones, a block's first channel stands for all."""
    width = max(block.shape[1] for block in blocks)
    return np.concatenate([b if b.shape[1] == width else b[:, :1].repeat(width, axis=1) for b in blocks])


def differ(block: Samples) -> bool:
    """Whether there is more than one channel and its copies."""
    return block.shape[1] > 1 and block[:, 1:].tobytes() != block[:, :-1].tobytes()


def microphones(sound: Samples) -> list[int]:
    """The useful columns of `sound`, at least one, and the best first."""
    if sound.shape[1] == 1 or len(sound) < _LEVEL_STEP:
        return [int(np.argmax(sound.any(axis=0)))]
    rows = np.ascontiguousarray(sound.T)
    powers = _powers(rows)
    spread = _spread(powers)
    heard = [channel for channel, power in enumerate(powers) if power.max() > _SILENT] or [0]
    heard = [c for c in heard if spread[c] >= min(_LIVELY_DB, spread[heard].max() - _LIVELY_DB)]
    # A loopback falls wholly silent between sounds, as a microphone never does.
    gaps = (powers <= _SILENT).sum(axis=1)
    heard = [channel for channel in heard if gaps[channel] <= gaps[heard].min() + 1]
    best = _best_group(_groups(rows, heard), rows)
    return sorted(best, key=lambda channel: spread[channel] < spread[best].max() - _LIVELY_DB)


def _powers(rows: Samples) -> Samples:
    steps = rows[:, : rows.shape[1] // _LEVEL_STEP * _LEVEL_STEP].reshape(len(rows), -1, _LEVEL_STEP)
    return np.asarray(steps.var(axis=2))


def _spread(powers: Samples) -> Samples:
    """In decibels, from the faint moments to the loudest. Those when every channel is silent do not count."""
    sounding = powers.max(axis=0) > _SILENT
    levels = 10 * np.log10(np.sort(powers[:, sounding] if sounding.any() else powers) + _SILENT)
    return np.asarray(levels[:, -1] - levels[:, levels.shape[1] // 5])


def _groups(rows: Samples, channels: list[int]) -> list[list[int]]:
    """Those that hear the same room, less the copies."""
    bass = rows[:, : rows.shape[1] // _BASS_STEP * _BASS_STEP].reshape(len(rows), -1, _BASS_STEP).sum(axis=2)
    copies, alike = _likeness(np.diff(rows)) > _COPY, _likeness(bass[:, 2:] - bass[:, :-2]) > _ALIKE
    groups: list[list[int]] = []
    for channel in channels:
        if not (group := next((group for group in groups if alike[channel, group].any()), None)):
            groups.append([channel])
        elif not copies[channel, group].any():
            group.append(channel)
    return groups


def _likeness(rows: Samples) -> Samples:
    products = (rows @ rows.T).astype(np.float64)
    sizes = np.sqrt(products.diagonal()) + _SILENT
    return np.asarray(np.abs(products) / np.outer(sizes, sizes))


def _best_group(groups: list[list[int]], rows: Samples) -> list[int]:
    """The largest, unless it is a loopback: one or two channels, whose sound comes back in another."""

    first, *others = sorted(groups, key=len, reverse=True)
    return others[0] if others and len(first) <= 2 and _leads(rows[first[0]], rows[others[0][0]]) else first


def _leads(source: Samples, other: Samples) -> bool:
    """By the energy of their correlation on each side, since a room smears the peak."""
    energy = np.square(phase_correlation(other, source))
    return bool(energy[_LEAST_LEAD:_LONGEST_LEAD].sum() > _ONE_SIDED * energy[-_LONGEST_LEAD:].sum())


class MainMicrophone:
    """Follows which channel of a stream is best, for all that listens to only one."""

    def __init__(self) -> None:
        self._channel = 0
        self._recent: deque[Samples] = deque()
        self._kept = self._wait = 0
        self._floor = _SILENT

    def __call__(self, block: Samples, *, playing: bool = False) -> Samples:
        """That channel of the block. While the speaker is `playing`, a loopback would be the liveliest."""
        if differ(block):
            self._watch(block, playing)
        return np.ascontiguousarray(block[:, min(self._channel, block.shape[1] - 1)])

    def _watch(self, block: Samples, playing: bool) -> None:
        self._recent.append(block)
        self._kept, self._wait = self._kept + len(block), _JUDGED if playing else self._wait - len(block)
        while self._kept - len(self._recent[0]) >= _JUDGED:
            self._kept -= len(self._recent.popleft())
        power = float(np.vdot(block, block)) / len(block)
        # A steady room tells nothing about the channels, so waiting in one costs next to nothing.
        if self._wait <= 0 and power > _STIRS * self._floor:
            self._channel, self._wait = microphones(joined(self._recent))[0], _JUDGE_EVERY
        self._floor = max(min(power, self._floor * _FLOOR_RISE), power / 100, _SILENT)
