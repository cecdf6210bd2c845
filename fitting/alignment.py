"""Carries the slots of English requests over to their translations, which have none marked."""

from collections.abc import Sequence

import numpy as np

from benchmarks.accuracy.massive import LabelledRequest

ROUNDS = 6
DIAGONAL = 1.5
"""How strongly a word is expected at the same part of the sentence as its English one."""
UNALIGNED = 0.5


def with_slots(requests: Sequence[LabelledRequest]) -> list[LabelledRequest]:
    """Each word takes the slot of the English words that it most probably translates, by IBM Model 1."""
    pairs: dict[tuple[str, str], int] = {}
    links: list[tuple[int, int, float, str]] = []
    places = iter(range(sum(len(each.said) for each in requests)))
    for each in requests:
        assert each.english
        source = list(zip(each.english.said, each.english.slots, strict=True))
        for at, (word, place) in enumerate(zip(each.said, places, strict=False)):
            links.append((place, pairs.setdefault(("", word), len(pairs)), UNALIGNED, ""))
            for other, (english, slot) in enumerate(source):
                distance = abs((at + 0.5) / len(each.said) - (other + 0.5) / len(source))
                pair = pairs.setdefault((english, word), len(pairs))
                links.append((place, pair, np.exp(-DIAGONAL * distance), slot))
    word_of, pair_of, prior, slots = map(np.array, zip(*links, strict=True))
    english_of = np.unique([english for english, _ in pairs], return_inverse=True)[1]
    chances = np.ones(len(pairs))
    for _ in range(ROUNDS):
        shares = chances[pair_of] * prior
        shares /= np.bincount(word_of, shares)[word_of]
        counts = np.bincount(pair_of, shares)
        # The added count keeps a rare English word from taking all the small words around it.
        chances = counts / (np.bincount(english_of, counts)[english_of] + 1)
    names, slot_of = np.unique(slots, return_inverse=True)
    votes = np.zeros((word_of[-1] + 1, len(names)))
    np.add.at(votes, (word_of, slot_of), shares)
    found = iter(names[votes.argmax(axis=1)].tolist())
    return [each._replace(slots=tuple(next(found) for _ in each.said)) for each in requests]
