"""How alike two words sound: a weighted edit distance between their phonemes."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from assistant.language import phonemiser


class Phonetics:
    """One language's pronunciations, and which of its phonemes are easily confused."""

    def __init__(self, voice: str | None, confusable: Iterable[str]) -> None:
        self._voice = voice
        self._confusable = {pair for group in confusable for pair in permutations(group, 2)}
        self.distance = lru_cache(4096)(self._distance)

    def phonemes(self, word: str) -> str:
        return phonemiser.key(self._voice, word).strip("<>").replace("ː", "")

    def _distance(self, one: str, other: str) -> float:
        """The phonemes that must be added, dropped or changed. A change to a confusable one counts half."""
        row = [float(at) for at in range(len(other) + 1)]
        for phoneme in one:
            above, row = row, [row[0] + 1]
            for at, rival in enumerate(other):
                change = 0 if phoneme == rival else 0.5 if (phoneme, rival) in self._confusable else 1
                row.append(min(row[at] + 1, above[at + 1] + 1, above[at] + change))
        return row[-1]
