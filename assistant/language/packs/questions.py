"""Tells a question about the world from a command, and from a question about the household or the moment."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Any

import regex
from babel import Locale
from babel.core import get_global

from assistant.language.codes import base_language
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import split, words

MAX_WORDS = 40
_CLAUSE_MARK = regex.compile(r"[,;:?!]|\.\s")


class QuestionForms:
    """A language's `questions.yaml`, which explains each list of patterns."""

    def __init__(self, data: dict[str, Any], places: Iterable[str]) -> None:
        lists = {**data["words"], "places": [regex.escape(" ".join(words(place))) for place in places]}

        def compiled(name: str, around: str) -> regex.Pattern[str]:
            either = "|".join(data[name])
            either = regex.sub(r"<(\w+)>", lambda found: f"(?:{'|'.join(lists[found[1]])})", either)
            return regex.compile(around.format(either))

        whole_words = r"(?<!\S)(?:{})(?!\S)"
        self.instructions: str = data["instructions"]
        self.example: str = data["example"]
        self._leads = compiled("leads", r"^(?:(?:{}|,) )*")
        self._asking = compiled("asking", r"^(?:{})(?!\S)")
        self._going_on = compiled("going_on", r"^(?:{})(?!\S)")
        self._impersonal = compiled("impersonal", whole_words)
        self._never = compiled("never", whole_words)
        self._referring = compiled("referring", whole_words)

    def is_general(self, text: str, *, after_answer: bool) -> bool:
        """Only just after an answer do "it" and "what about" have something in the world to lean on."""
        said = split(text)
        if not 0 < len(said) <= MAX_WORDS:
            return False
        gaps = ["", *(text[one.end : other.start] for one, other in pairwise(said))]
        marked = " ".join(
            f", {word.text}" if _CLAUSE_MARK.search(gap) else word.text
            for gap, word in zip(gaps, said, strict=True)
        )
        question = self._leads.sub("", marked)
        if self._going_on.match(question):
            if not after_answer:
                return False
        elif not self._asking.match(question):
            return False
        rest = self._impersonal.sub("_", question)
        return not (self._never.search(rest) or (not after_answer and self._referring.search(rest)))


@cache
def question_forms(language: str) -> QuestionForms | None:
    """None for a language in which nothing is known to be a general question."""
    if not (data := read_shipped(language, "questions.yaml")):
        return None
    cities = (zone.rpartition("/")[2] for zone in get_global("zone_territories"))
    return QuestionForms(data, [*Locale(base_language(language)).territories.values(), *cities])
