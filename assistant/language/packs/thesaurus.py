"""Which words mean the same, and which the opposite: what an embedding cannot be trusted with."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from itertools import chain
from typing import Any

import yaml

from assistant.resources import CONFIG


class Thesaurus:
    """Its sets hold senses: the one stem that stands for a word, its forms and its synonyms."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._ending = re.compile(f"(?<=...)({'|'.join(map(re.escape, data['endings']))})$")
        # A contraction is listed whole, or "it" would be a form of "it's".
        self._senses = {
            word if "'" in word else self._stem(word): self._stem(line[0])
            for line in (*data["synonyms"], *data["names"])
            for word in line
        }
        self._axes = [(self.senses(one), self.senses(other)) for one, other in data["opposites"]]
        self.statements = self.senses(data["statements"])
        self.subjects, self.persons = frozenset(data["subjects"]), frozenset(data["persons"])
        self.imperatives = frozenset(data["imperatives"])
        self.agreements, self.refusals = self.senses(data["agreements"]), self.senses(data["refusals"])
        self.narrators: list[str] = data["narrators"]
        self.voices: dict[str, str] = data["voices"]
        self.reports: dict[str, list[str]] = data["reports"]
        self.implied = self.senses(data["implied"])
        self.polar = frozenset(chain(*chain(*self._axes)))
        self.general = self.senses(line[0] for line in data["synonyms"]) | self.polar
        """Those that say nothing of what a request is about."""

    def _stem(self, word: str) -> str:
        return self._ending.sub("", word)

    def sense(self, word: str) -> str:
        stem = self._stem(word)
        return self._senses.get(word) or self._senses.get(stem, stem)

    def senses(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(map(self.sense, words))

    def opposed(self, said: Collection[str], meant: Collection[str]) -> bool:
        """Whether these senses lie on one side of some line, and those on the other."""
        return any(
            one.intersection(said)
            and other.intersection(meant)
            and not (one.intersection(meant) or other.intersection(said))
            for axis in self._axes
            for one, other in (axis, axis[::-1])
        )

    def allied(self, sense: str, meant: Collection[str]) -> bool:
        return any(sense in side and side.intersection(meant) for axis in self._axes for side in axis)


@cache
def thesaurus(language: str) -> Thesaurus:
    """Every language that has a model of meaning has one."""
    return Thesaurus(
        yaml.load((CONFIG / "languages" / language / "thesaurus.yaml").read_bytes(), yaml.CBaseLoader)
    )
