from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.speech.wake.alignment import BLANK, align


def by_trying_every_path(costs, phones):
    spans = [(first, last) for first in range(len(costs)) for last in range(first, len(costs))]
    totals = (
        costs[range(first, last + 1), path].sum()
        for first, last in spans
        for path in product(range(3), repeat=last + 1 - first)
        if [phone for phone, _ in groupby(path) if phone != BLANK] == phones
    )
    return min(totals, default=None)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(1, 2), min_size=1, max_size=3), st.integers(0, 5), st.integers(0, 99))
def test_it_finds_the_best_of_all_paths(phones, frames, seed):
    log_probs = np.random.default_rng(seed).normal(0, 3, (frames, 3)).astype(np.float32)
    best = by_trying_every_path(log_probs.max(axis=1, keepdims=True) - log_probs, phones)
    found = align(log_probs, phones, most=1000)
    assert (found and found.deficit) == (best and pytest.approx(best, abs=1e-4))


def test_it_says_where_the_phones_are_and_refuses_a_poor_fit():
    log_probs = np.eye(4, dtype=np.float32)[[0, 3, 0, 1, 0, 0, 2, 0, 3]] * 5
    assert align(log_probs, [1, 2], most=4) == (0, 3, 6)
    assert align(log_probs, [2, 1], most=4) is None


def test_a_faint_last_phone_is_not_looked_for_in_a_later_word():
    log_probs = np.eye(3, dtype=np.float32)[[1, *[0] * 15, 2]] * 5
    log_probs[3, 2] = 1
    assert align(log_probs, [1, 2], most=10) == (4, 0, 3)
