"""What the voice pipeline asks of a keyword spotter, whichever engine is behind it.

A spotter finds any phrase in a second or two of sound, with the recogniser's own model and no training.
Nothing that it transcribes is kept or passed on.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from assistant.language.tokeniser import words
from assistant.speech.asr.recogniser import Samples


@dataclass(frozen=True)
class Keyword:
    """A wake phrase, or a word such as "stop" that is listened for without one."""

    text: str
    openers: tuple[str, ...] = ()
    """One of these may come first."""

    @property
    def ways(self) -> tuple[str, ...]:
        return (self.text, *(f"{opener} {self.text}" for opener in self.openers))

    @property
    def spellings(self) -> set[str]:
        """How a model that writes capitals and commas may write it."""
        plain = " ".join(words(self.text))
        spacings = {plain, plain.replace(" ", ", ", 1), plain.replace(" ", "")}
        return {
            plain,
            self.text.strip(),
            *(case(text) for text in spacings for case in (str.title, str.capitalize)),
        }

    @property
    def seconds(self) -> float:
        """How long a slow speaker takes. UTF-8 happens to spend more bytes on a script's longer sounds."""
        return min(0.5 + 0.075 * len(self.text.encode()), 3)


class KeywordScore(NamedTuple):
    """How well one keyword fits some sound."""

    score: float
    """Above 0 if the keyword was said. Running speech has more chances to resemble it, and scores less."""
    start: int = 0
    end: int | None = None
    """In samples. The end is given only if it is exact enough to cut the sound at."""
    preceded: bool = False
    followed: bool = False
    """By other words."""


ABSENT = KeywordScore(-math.inf)


class Spotter(Protocol):
    """Scores keywords against a short stretch of sound."""

    def can_spot(self, keyword: Keyword) -> bool:
        """False if the model's vocabulary lacks one of its words."""

    def spot(self, audio: Samples, keywords: Sequence[Keyword]) -> list[KeywordScore]:
        """One score for each keyword."""
