from itertools import pairwise

import numpy as np
import pytest

from assistant.audio.reference import SILENCE, PlayedBlock, ReferenceQueue


@pytest.mark.parametrize("ppm", [-100, 100])
def test_through_ten_minutes_of_music_the_reference_slips_only_as_the_clocks_do(ppm):
    count, random, queue = 30_000, np.random.default_rng(0), ReferenceQueue()
    played = np.arange(count) / (1 + ppm / 1e6) + random.uniform(0, 0.2, count)
    heard = np.arange(count) + 0.5 + random.uniform(0, 0.2, count)
    lags, newest = [], 0
    for _, number in sorted([*zip(played, range(count), strict=True), *((at, -1) for at in heard)]):
        if number >= 0:
            queue.put(PlayedBlock(str(newest := number).encode(), SILENCE.reference, frozenset({"music"})))
        else:
            block = queue.take()
            lags.append((int(block.data), newest) if block.data else None)
    numbers = [each and each[0] for each in lags]
    skips = sum(a is not None and b is not None and b != a + 1 for a, b in pairwise(numbers))
    assert 2 <= skips + numbers.count(None) <= 4  # the clocks part by three blocks
    assert max(newest - number for number, newest in filter(None, lags)) <= 3
