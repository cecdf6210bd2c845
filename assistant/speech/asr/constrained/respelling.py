"""A second look at free text: is a rare word a likely one, misheard?

The search follows only a few ways through free text, so it can settle on "bendles" without ever trying
"bagels". Here each rare word is set against the listed and stored words that sound most like it.
"""

import re
from collections.abc import Iterable, Iterator
from heapq import nsmallest
from itertools import islice

import numpy as np

from assistant.language.parsing.prefix_parser import PrefixState, Role
from assistant.language.parsing.prior import SentencePrior
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.passes import Passes
from assistant.speech.asr.constrained.phonetic_distance import Phonetics

_COMMON = 1e-4
"""A word with this share of the requests' words is set only against those that sound the same."""
_MOST_WORDS, _MOST_NEIGHBOURS = 2, 4
_NEAR = 0.5
"""The share of a word's phonemes that may differ."""
_PRIOR, _MISMATCH = 0.9, 0.25
"""What each counts for, beside the decoder's log-probability."""
_FOLLOWING = re.compile(r"(\W*\w+){0,2}")
"""The words that are scored after the one in doubt. Later ones hardly depend on it."""


def respelt(
    start: PrefixState, text: str, passes: Passes, prior: SentencePrior, phonetics: Phonetics
) -> tuple[PrefixState, str]:
    """`text` is a sentence from `start`. Gives it with the likeliest words, and its parse."""
    prefix = start.along(words(text))
    assert prefix
    free = (word for word, role in zip(prefix.words, prefix.ending.roles, strict=True) if role is Role.TEXT)
    favoured = frozenset().union(*prior.favoured)
    doubts = (
        (word, neighbours)
        for word in free
        if word.isalpha() and word not in favoured
        if (neighbours := nsmallest(_MOST_NEIGHBOURS, _near(word, favoured, prior, phonetics)))
    )
    for word, neighbours in islice(doubts, _MOST_WORDS):
        if not (found := re.search(rf"(?i)(?<![\w']){re.escape(word)}(?![\w'])", text)):
            continue
        before, after = text[: found.start()], text[found.end() :]
        parses = {
            each: parse
            for each in (word, *(other for _, other in neighbours))
            if (parse := start.along(words(before + each + after))) and parse.ending.sentences
        }
        following = head[0] if (head := _FOLLOWING.match(after)) else ""
        spellings = [spelt for each in parses for spelt in (each, each.capitalize())]
        scores = np.reshape(passes.scores([before + spelt + following for spelt in spellings]), (-1, 2))
        merits = (
            np.logaddexp.reduce(scores, axis=1)
            + _PRIOR * np.array([*map(prior.of_whole, parses.values())])
            - _MISMATCH * np.array(passes.mismatches([before + each + after for each in parses]))
        )
        if (best := int(merits.argmax())) > 0:
            spelt = spellings[2 * best + int(scores[best].argmax())]
            prefix, text = [*parses.values()][best], before + spelt + after
    return prefix, text


def _near(
    word: str, favoured: Iterable[str], prior: SentencePrior, phonetics: Phonetics
) -> Iterator[tuple[float, str]]:
    sounds = phonetics.phonemes(word)
    most, own = _NEAR * len(sounds) * (prior.ngrams.probability((), (word,)) < _COMMON), set(sounds)
    for other in favoured:
        others = phonetics.phonemes(other)
        # The distance is slow to work out, and each phoneme that the word lacks adds at least a half to it.
        hopeful = abs(len(others) - len(sounds)) <= most and len(set(others) - own) <= min(2 * most, 3)
        if hopeful and (distance := phonetics.distance(sounds, others)) <= most:
            yield distance, other
