"""Sentence vectors from the letters of words, for a language that has no embedding model.

Each word is its character n-grams and its concept, hashed. So "Wecker" is near "Weckruf", and synonyms are
near if the thesaurus has them. What else belongs together is left to the learnt kinds of request.
"""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np

from assistant.language.embeddings import Embedding, Vectors
from assistant.language.packs.pack import Pack
from assistant.language.tokeniser import is_digits, unaccented, words

SIZE = 512
_LENGTHS = (3, 4, 5)
_LONGEST_WORD = 30
_CONCEPT = 0.7
"""Its weight beside the letters'."""
_SMALL_WORD = 0.4
_SHARED = 0.15
"""The similarity of texts with nothing in common, so that the limits set for embeddings serve."""


def _hashed(features: Sequence[str]) -> Vectors:
    vector = np.zeros(SIZE, np.float32)
    for code in (crc32(feature.encode()) for feature in features):
        vector[1 + code % (SIZE - 1)] += 1 if code >> 31 else -1
    return _unit(vector)


def _unit(vector: Vectors) -> Vectors:
    return vector / np.float32(np.linalg.norm(vector) or 1)


class SubwordEncoder:
    """Any thread may call it."""

    def __init__(self, pack: Pack) -> None:
        small = ("function_words", "fillers", "question_words", "answer_links")
        self._pack, self._small = pack, {word for name in small for word in pack.phrases[name]}
        self._word = lru_cache(maxsize=2048)(self._spell)

    def _spell(self, word: str) -> Vectors:
        word = "0" if is_digits(word) else word[:_LONGEST_WORD]
        marked = f"<{unaccented(word)}>"
        letters = _hashed(
            [marked[at : at + size] for size in _LENGTHS for at in range(len(marked) - size + 1)]
        )
        vector = _unit(letters + _CONCEPT * _hashed([f"={self._pack.thesaurus.concept(word)}"]))
        return vector * np.float32(_SMALL_WORD if word in self._small else 1)

    def read(self, said: Sequence[str]) -> Embedding:
        """A word's row holds the word before it too, as "in" tells of a place."""
        rows = np.array([sum(map(self._word, word.split("'"))) for word in said], np.float32).reshape(
            -1, SIZE
        )
        sentence = _unit(rows.sum(axis=0)) * np.float32(np.sqrt(1 - _SHARED))
        sentence[0] = np.sqrt(_SHARED)
        before = np.array([_hashed([f"after {word}"]) for word in ("", *said)], np.float32)
        return Embedding(sentence, rows + before[:-1])

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array([self.read(words(text)).sentence for text in texts], np.float32)

    embed_written = embed
