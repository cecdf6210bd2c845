"""Finds where a sequence of phones fits best among a CTC model's frames."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.speech.asr.moonshine.phones import BLANK

_LAST_GAPS, _LONGEST_GAP, _LATE = 2, 7, 2.0
"""A gap before one of the last phones costs this many nats for each frame over its length. Otherwise a faint
ending would be found in the next word, and that word taken for part of the phrase."""


class Alignment(NamedTuple):
    """The best place for the phones."""

    deficit: float
    """How much less likely they are there than whatever is likeliest, in nats."""
    first: int
    last: int
    """The frames of the first phone and of the last."""


def align(log_probs: NDArray[np.float32], phones: Sequence[int], most: float) -> Alignment | None:
    """By the Viterbi algorithm, with a free start and end. None if the deficit would be over `most`."""
    costs = log_probs.max(axis=1, keepdims=True) - log_probs
    # Most speech lacks some of the phones altogether, which is quicker to see.
    if not phones or not len(costs) or costs[:, phones].min(axis=0).sum() > most:
        return None
    states = np.full(2 * len(phones) - 1, BLANK)
    states[::2] = phones
    # Two ways into the first state stand before it: both are a fresh start.
    totals, firsts = np.full(len(states) + 2, np.inf), np.zeros(len(states) + 2, int)
    totals[:2] = 0
    sources = np.arange(len(states)) + np.array([[2], [1], [0]])
    # A blank may be skipped only between different phones.
    barred = np.zeros(sources.shape)
    barred[2, 1:] = np.where(states[1:] == np.append(BLANK, states[:-2])[: len(states) - 1], np.inf, 0)
    best, every = Alignment(np.inf, 0, 0), np.arange(len(states))
    entered = np.zeros(len(states), int)
    last_gaps = (states == BLANK) & (every >= len(states) - 2 * _LAST_GAPS)
    for frame, cost in enumerate(costs[:, states]):
        firsts[:2] = frame
        ways = totals[sources] + barred
        ways[0] += _LATE * (last_gaps & (frame - entered >= _LONGEST_GAP))
        chosen = ways.argmin(axis=0)
        entered[chosen > 0] = frame
        totals[2:], firsts[2:] = ways[chosen, every] + cost, firsts[sources[chosen, every]]
        if totals[-1] < best.deficit:
            best = Alignment(float(totals[-1]), int(firsts[-1]), frame)
    return best if best.deficit <= most else None
