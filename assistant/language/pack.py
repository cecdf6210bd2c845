"""A language pack: all that the runtime knows of a language, as data."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from assistant.language import numbers
from assistant.language.definitions import ClassDefinition, Member, Phrase, Template
from assistant.language.filters import Filters
from assistant.language.words import is_digits, words
from assistant.resources import CONFIG

Words = tuple[str, ...]
FALLBACK = "en"
DIGIT_FORMS = {"digits": "d", "two_digits": "02d"}
RULE_SETS = {"cardinal": ("spellout-numbering",), "ordinal": ("spellout-ordinal",)}
_PLAIN_RANGES = {"number_words": {"cardinal": "0..1000"}}


def _codes(language: str) -> tuple[str, ...]:
    """The code and each wider one: "en-GB" gives en_GB and en."""
    parts = re.split("[-_]", language)
    parts = [parts[0].lower(), *(part.upper() if len(part) == 2 else part.title() for part in parts[1:])]
    return tuple("_".join(parts[:count]) for count in range(len(parts), 0, -1))


class Pack:
    def __init__(self, language: str, data: Mapping[str, Any]) -> None:
        self.language = language
        self.codes = _codes(language)
        self.voice: str | None = data.get("espeak")
        """The espeak-ng voice that tells which words sound alike; without one, only spelling does."""
        self.decimal_mark: str = data.get("decimal_mark", ".")
        self.phrases: dict[str, tuple[str, ...]] = {
            name: tuple(data.get("phrases", {}).get(name, ())) for name in PHRASES
        }
        self.replies: Mapping[str, str] = data.get("replies", {})
        self.rules = {name: Template(text) for name, text in data.get("rules", {}).items()}
        self.filters: Mapping[str, Callable[..., Any]] = Filters(self, data.get("formats", {})).by_name()
        """For replies in this language."""
        self._data = data

    @cached_property
    def classes(self) -> dict[str, ClassDefinition]:
        """The built-in classes and their parts. `{digits}` and `{text}` need no definition."""
        own = "number" in self._data.get("classes", {})
        ranges = {**({} if own else _PLAIN_RANGES), **self._data.get("ranges", {})}
        classes = {name: ClassDefinition(tuple(self._members(forms))) for name, forms in ranges.items()}
        classes["number"] = ClassDefinition(phrases=(Phrase(Template("{number_words}|{digits}")),))
        for name, ways in self._data.get("classes", {}).items():
            classes[name] = ClassDefinition(
                phrases=tuple(Phrase(Template(t), v or None) for t, v in ways.items())
            )
        return classes

    def say(self, form: str, number: int) -> tuple[str, ...]:
        """The ways of writing a whole number in one of the forms under `numbers`, or in digits."""
        if form in DIGIT_FORMS:
            return (format(number, DIGIT_FORMS[form]),)
        rule_sets = self._data.get("numbers", {}).get(form, RULE_SETS.get(form, ()))
        return numbers.spell(number, self.codes[-1], tuple(rule_sets))

    def _members(self, forms: Mapping[str, str]) -> Iterator[Member]:
        for form, written in forms.items():
            first, last, *step = map(int, re.findall(r"\d+", written))
            yield from (Member(n, self.say(form, n)) for n in range(first, last + 1, *step))

    @cached_property
    def _spellings(self) -> dict[str, list[tuple[Words, Words]]]:
        """By first word: some words, and another way of writing them."""
        table: dict[str, list[tuple[Words, Words]]] = {}
        for group in self._data.get("spellings", ()):
            for one in map(words, group):
                table.setdefault(one[0], []).extend(
                    (one, other) for other in map(words, group) if other != one
                )
        for number in range(101):
            for said in map(words, self.say("cardinal", number)):
                table.setdefault(said[0], []).append((said, (str(number),)))
        return table

    def respellings(self, said: Words) -> Iterator[tuple[int, int, Words]]:
        """Other ways to write `said[first:last]`: digits for number words and back, and the pack's own."""
        for first, word in enumerate(said):
            for one, other in self._spellings.get(word, ()):
                if said[first : first + len(one)] == one:
                    yield first, first + len(one), other
            if is_digits(word) and word.isdigit() and len(word) < 10:
                for other in map(words, self.say("cardinal", int(word))):
                    yield first, first + 1, other

    def number_parts(self, word: str) -> list[str]:
        """The number words that a long number written as one word is made of; else nothing."""
        for scale in self._data.get("numbers", {}).get("scales", ()):
            head, found, tail = word.partition(scale)
            if found and (head or tail):
                return [part for part in (head, scale, *(self.number_parts(tail) or [tail])) if part]
        return []


PHRASES = (
    *("and", "joiners", "fillers", "please", "openers", "closers", "wake_openers", "stop"),
    *("cancel", "repeat", "help", "correction", "answer_openers", "answer_links", "choose", "last"),
    *("negations", "function_words"),
)


class Packs:
    """The shipped packs and the user's. A language without one has numbers, and no phrases or replies."""

    def __init__(self, extra_folder: Path | None = None) -> None:
        self._folders = [*([extra_folder] if extra_folder else []), CONFIG / "languages"]
        self._loaded: dict[str, Pack] = {}

    def __getitem__(self, language: str) -> Pack:
        if language not in self._loaded:
            files = [
                file
                for code in _codes(language)
                for folder in self._folders
                if (file := folder / f"{code}.yaml").exists()
            ]
            data = yaml.load(files[0].read_bytes(), yaml.CBaseLoader) if files else {}
            self._loaded[language] = Pack(language, data)
        return self._loaded[language]
