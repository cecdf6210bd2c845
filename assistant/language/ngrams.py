"""A word trigram model of real requests, which `python -m fitting.language_model` writes.

It is interpolated: a context keeps some probability for the words that were seen after it, and passes the
rest on to the next shorter context.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.language.packs.pack import Pack
from assistant.language.packs.shipped import shipped_file
from assistant.language.tokeniser import words

FILE = "requests.npz"
BOUNDARY = ""
"""The word before a sentence, and the one after it."""


def spoken(word: str, pack: Pack) -> tuple[str, ...]:
    """The model counts numbers as words, so that "25" is as likely as "twenty five"."""
    spelt = pack.say("cardinal", int(word)) if word.isdecimal() and len(word) < 10 else ()
    return words(spelt[0]) if spelt else (word,)


class NGramModel:
    """The arrays are `words` (sorted, with a line end between them) and `unigrams`, and for each context a
    row of `contexts` (-1 pads a single word) and of `starts`, into `successors` and `probabilities`."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.words = arrays["words"].tobytes().decode().split("\n")
        self._index = {word: at for at, word in enumerate(self.words)}
        self._unigrams = np.pad(arrays["unigrams"], (0, 1)).astype(np.float32)
        self._contexts = arrays["contexts"].astype(np.int64) @ (len(self._unigrams), 1)
        self._starts, self._successors = arrays["starts"], arrays["successors"]
        self._probabilities = arrays["probabilities"].astype(np.float32)
        self.after = lru_cache(64)(self._after)

    def index(self, word: str) -> int:
        """An unknown word has the last place, whose probability is always 0."""
        return self._index.get(word, len(self.words))

    def probability(self, history: Sequence[str], said: Sequence[str]) -> float:
        """That these words come next."""
        probability = 1.0
        for word in said:
            probability *= float(self.after(*history[-2:])[self.index(word)])
            history = (*history[-2:], word)
        return probability

    def _after(self, *history: str) -> NDArray[np.float32]:
        """The probability of every word, after at most two."""
        if not history:
            return self._unigrams
        shorter = self.after(*history[1:])
        key = (self.index(history[0]) if len(history) > 1 else -1) * len(shorter) + self.index(history[-1])
        row = int(self._contexts.searchsorted(key))
        if row == len(self._contexts) or self._contexts[row] != key:
            return shorter
        seen = slice(self._starts[row], self._starts[row + 1])
        probabilities: NDArray[np.float32] = shorter * (1 - self._probabilities[seen].sum())
        probabilities[self._successors[seen]] += self._probabilities[seen]
        return probabilities


@cache
def ngram_model(language: str) -> NGramModel:
    """For a language that has none, one that knows no word."""
    if file := shipped_file(language, FILE):
        with np.load(file) as arrays:
            return NGramModel(arrays)
    nothing = np.zeros(0, np.uint8)
    empty = dict.fromkeys(("words", "starts", "successors", "probabilities"), nothing)
    return NGramModel({**empty, "unigrams": np.zeros(1), "contexts": nothing.reshape(0, 2)})
