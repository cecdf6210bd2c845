"""What was learnt from real requests in one language. `fitting.meaning` writes the weights.

Nothing in them names an app. An intent is of whatever kinds its own sentences and examples are taken for.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from assistant.dialogue.nlu.semantic.embedding import Vectors
from assistant.language.tokeniser import is_digits, unaccented

FILE = "meaning.npz"
NOISE = "noise"
"""The kind of words that make no request."""
VAGUE = (NOISE, "general_quirky", "qa_factoid")
"""The kinds that take in whatever is like nothing else."""
KIND_FEATURES = 3


def terms(said: Sequence[str], letters: int = 0) -> list[str]:
    """Words and pairs of words, with all numbers alike; and each run of that many letters, if any."""
    plain = ["0" if is_digits(word) else word for word in said]
    runs = []
    if letters:
        plain = [part for word in plain for part in word.split("'")]
        marked = (f"<{unaccented(word)}>" for word in plain)
        runs = [f"# {word[at : at + letters]}" for word in marked for at in range(len(word) - letters + 1)]
    return [*plain, *map(" ".join, pairwise(["^", *plain])), *runs]


class LearntWording:
    """Linear models of kinds, of values and of the choice, and the usual words of each kind."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._arrays = dict(arrays)
        self.kinds: list[str] = arrays["kinds"].tolist()
        self.letters = int(arrays.get("letters", 0))
        """The length of the runs of letters that stand in for an embedding model, if there is none."""
        self._definite = np.isin(self.kinds, VAGUE, invert=True)
        self._places = {term: at for at, term in enumerate(arrays["terms"].tobytes().decode().split("\n"))}

    def _known(self, some: Iterable[str]) -> list[int]:
        return [self._places[term] for term in dict.fromkeys(some) if term in self._places]

    def classify(self, texts: Sequence[Sequence[str]], vectors: Vectors) -> Vectors:
        """For each text, the probability of each kind."""
        arrays = self._arrays
        by_words = [
            arrays["kind_by_term"][self._known(terms(said, self.letters))].sum(axis=0) for said in texts
        ]
        scores = (
            vectors @ arrays["kind_by_vector"] + np.array(by_words) * arrays["step"] + arrays["kind_bias"]
        )
        odds: Vectors = np.exp(scores - scores.max(axis=1, keepdims=True)).astype(np.float32)
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    def agreement(self, heard: Vectors, kinds: Vectors) -> float:
        """The probability that a request is of an intent's kinds. Those of a third of it count fully."""
        return float(heard @ (np.minimum(3 * kinds, 1) * self._definite))

    def is_familiar(self, kinds: Vectors) -> bool:
        """Whether these are mostly a few definite kinds."""
        return bool(np.sort(kinds * self._definite)[-3:].sum() >= 0.7)

    def tag(self, said: Sequence[str], vectors: Vectors, tag: Literal["value", "name"]) -> Vectors:
        """For each word, the probability that it gives a value of any kind, or names a place or a device."""
        arrays = self._arrays
        own = [arrays[f"{tag}_by_term"][self._known(terms([word])[:1])].sum() for word in said]
        chances: Vectors = 1 / (
            1 + np.exp(-(vectors @ arrays[f"{tag}_by_vector"] + own + arrays[f"{tag}_bias"]))
        )
        return chances

    def usual(self, word: str, kinds: Vectors) -> bool:
        """Whether people put this word in requests of these kinds, other than as a value."""
        return bool(self._arrays["usual"][self._known([word])].sum(axis=0) @ kinds >= 0.25)

    def odds(self, evidence: Sequence[float], familiar: bool) -> float:
        """That an intent is meant, as against none. The kinds count only for an intent that is of some."""
        return float(np.exp(self._arrays["choice"][int(familiar)] @ evidence))
