"""Sound as it travels inside the program: float32 between -1 and 1, in blocks of any length.

It is mono, except on its way from several microphones, when it has a column for each.
"""

from collections.abc import Iterable, Iterator

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

LISTENING_RATE = 16_000
"""What the recognisers take."""

NOTHING: Samples = np.zeros(0, np.float32)


class Resampler:
    """Converts one unbroken stream. It holds a few milliseconds back until the `last` block."""

    def __init__(self, source: int, target: int, channels: int = 1) -> None:
        self._stream = soxr.ResampleStream(source, target, channels) if source != target else None

    def __call__(self, block: Samples, *, last: bool = False) -> Samples:
        converted: Samples = self._stream.resample_chunk(block, last) if self._stream else block
        return converted


def resampled(blocks: Iterable[Samples], source: int, target: int, channels: int = 0) -> Iterator[Samples]:
    """The blocks at another rate, none of them empty. With `channels`, they have that many columns."""
    convert = Resampler(source, target, channels or 1)
    yield from filter(len, map(convert, blocks))
    yield from filter(len, [convert(NOTHING.reshape(0, channels) if channels else NOTHING, last=True)])


def decibels(samples: Samples) -> float:
    """The mean level, relative to full scale. Digital silence is -100."""
    return 10 * float(np.log10(max(float(samples @ samples) / max(len(samples), 1), 1e-10)))
