"""Sound as it travels inside the program: mono float32 between -1 and 1, in blocks of any length."""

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

    def __init__(self, source: int, target: int) -> None:
        self._stream = soxr.ResampleStream(source, target, 1) if source != target else None

    def __call__(self, block: Samples, *, last: bool = False) -> Samples:
        converted: Samples = self._stream.resample_chunk(block, last) if self._stream else block
        return converted


def resampled(blocks: Iterable[Samples], source: int, target: int) -> Iterator[Samples]:
    """The blocks at another rate, none of them empty."""
    convert = Resampler(source, target)
    yield from filter(len, map(convert, blocks))
    yield from filter(len, [convert(NOTHING, last=True)])


def decibels(samples: Samples) -> float:
    """The mean level, relative to full scale. Digital silence is -100."""
    return 10 * float(np.log10(max(float(samples @ samples) / max(len(samples), 1), 1e-10)))
