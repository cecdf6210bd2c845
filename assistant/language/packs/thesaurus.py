"""Which words mean the same, and which the opposite: what an embedding cannot be trusted with."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import unaccented

_REMEMBERED = 8192


class Thesaurus:
    """Its sets hold concepts: the one stem that stands for a word, its forms and its synonyms."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._ending = re.compile(f"(?<=...)({'|'.join(map(re.escape, data['endings']))})$")
        self._beginning = re.compile(f"^({'|'.join(map(re.escape, data['beginnings']))})")
        self._unstemmed = frozenset(data["unstemmed"])
        # A contraction is listed whole, or "it" would be a form of "it's".
        self._concepts = {
            word if "'" in word else self._stem(word): self._stem(line[0])
            for line in (*data["synonyms"], *data["names"])
            for word in line
        }
        self.concept = lru_cache(_REMEMBERED)(self._concept)
        self._axes = [(self.concepts(one), self.concepts(other)) for one, other in data["opposites"]]
        self._antonyms = set(map(frozenset, data["antonyms"]))
        self._negative_prefixes: list[str] = data["negative_prefixes"]
        self.statements = self.concepts(data["statements"])
        self.subjects, self.persons = frozenset(data["subjects"]), frozenset(data["persons"])
        self.imperatives = frozenset(data["imperatives"])
        self.modals, self.selectors = frozenset(data["modals"]), self.concepts(data["selectors"])
        self.subjects_of_requests: dict[str, str] = dict(data["subjects_of_requests"])
        self.subject_words: dict[str, str] = {
            word: kind for kind, line in dict(data["subject_words"]).items() for word in line
        }
        self.pronouns, self.relatives = frozenset(data["pronouns"]), frozenset(data["relatives"])
        self.remark_openers, self.remark_starts = (
            frozenset(data["remark_openers"]),
            frozenset(data["remark_starts"]),
        )
        self.wishes, self.reservations = self.concepts(data["wishes"]), self.concepts(data["reservations"])
        self.inabilities, self.clitics = frozenset(data["inabilities"]), tuple(data["clitics"])
        self.agreements, self.refusals = self.concepts(data["agreements"]), self.concepts(data["refusals"])
        self.narrators: list[str] = data["narrators"]
        self.givings: list[str] = data["givings"]
        self.values: dict[str, list[str]] = dict(data["values"])
        self.addressees = frozenset(data["addressees"])
        self.voices: dict[str, str] = dict(data["voices"])
        self.reports: dict[str, list[str]] = dict(data["reports"])
        self.degrees, self.comparisons = self.concepts(data["degrees"]), self.concepts(data["comparisons"])
        self.plurals, self.plural_endings = frozenset(data["plurals"]), tuple(data["plural_endings"])
        self.particles = frozenset(data["particles"])
        self.implied = self.concepts(data["implied"])
        self.polar = frozenset(chain(*chain(*self._axes)))
        self.general = self.concepts(line[0] for line in data["synonyms"]) | self.polar
        """Those that say nothing of what a request is about."""

    def _stem(self, word: str) -> str:
        if word in self._unstemmed:
            return word
        return self._ending.sub("", word if word.isascii() and "'" not in word else self._bare(word))

    def _bare(self, word: str) -> str:
        """People who type leave accents out."""
        return unaccented(self._beginning.sub("", word))

    def _concept(self, word: str) -> str:
        stem = self._stem(word)
        return self._concepts.get(word) or self._concepts.get(stem, stem)

    def concepts(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(map(self.concept, words))

    def opposed(self, said: Collection[str], meant: Collection[str]) -> bool:
        """Whether these concepts lie on one side of some line, and those on the other."""
        return any(
            one.intersection(said)
            and other.intersection(meant)
            and not (one.intersection(meant) or other.intersection(said))
            for axis in self._axes
            for one, other in (axis, axis[::-1])
        )

    def are_antonyms(self, one: str, other: str) -> bool:
        """Of two words as written. It is stricter than `opposed`."""
        return {one, other} in self._antonyms or any(
            one == prefix + other or other == prefix + one for prefix in self._negative_prefixes
        )

    def antonyms_of(self, word: str) -> list[str]:
        return sorted(other for pair in self._antonyms if word in pair for other in pair - {word})

    def allied(self, concept: str, meant: Collection[str]) -> bool:
        return any(concept in side and side.intersection(meant) for axis in self._axes for side in axis)


@cache
def thesaurus(language: str) -> Thesaurus:
    """Every language that has a model of meaning has one. For any other it is empty."""
    return Thesaurus(defaultdict(list, read_shipped(language, "thesaurus.yaml")))
