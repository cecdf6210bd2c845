"""A language pack: all that the runtime knows of a language, as data."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from assistant.errors import Source
from assistant.language import numbers
from assistant.language.codes import codes
from assistant.language.definitions import ClassDefinition, Member, Phrase, Template
from assistant.language.packs.formatting import Filters
from assistant.language.packs.thesaurus import Thesaurus, thesaurus
from assistant.language.tokeniser import words

Words = tuple[str, ...]
FALLBACK = "en"
PHRASES = (
    *("and", "joiners", "fillers", "please", "openers", "closers", "wake_openers", "stop"),
    *("cancel", "repeat", "help", "correction", "answer_openers", "answer_links", "choose", "last"),
    *("unsure", "declines", "acknowledgements", "undo", "restatements", "denials", "instead"),
    *("ellipsis", "as_well", "again", "more", "gradual", "pronouns", "bare_verbs", "articles"),
    *("regrets", "undo_verbs", "cancel_it", "padding", "value_links", "demonstratives"),
    *("subjects", "wrong_way", "stand_ins", "others", "both", "there"),
    *("negations", "prohibitions", "function_words", "question_words", "asides"),
    *("time_qualifiers", "repetition_qualifiers", "exception_qualifiers", "condition_qualifiers"),
    *("place_qualifiers", "unit_qualifiers", "direction_qualifiers", "number_qualifiers"),
    *("room_qualifiers", "place_openers", "owner_openers", "name_openers", "clause_openers"),
)
DIGIT_FORMS = {"digits": "d", "two_digits": "02d"}
RULE_SETS = {"cardinal": ("spellout-numbering",), "ordinal": ("spellout-ordinal",)}

# What CLDR alone gives, for a pack that does not define these classes.
_PLAIN = {
    "number": ({"cardinal": "0..1000"}, "{number_words}|{digits}"),
    "ordinal": ({"ordinal": "1..100"}, "{ordinal_words}"),
}


class Pack:
    """One language's phrases, built-in classes, replies and formats."""

    def __init__(
        self, language: str, data: Mapping[str, Any], source: Callable[..., Source] = lambda *keys: Source()
    ) -> None:
        """`source` gives the place in a user's file of the value under some keys."""
        self.language = language
        self.codes = codes(language)
        self.voice: str | None = data.get("espeak")
        """The espeak-ng voice that tells which words sound alike; without one, only spelling does."""
        self.decimal_mark: str = data.get("decimal_mark", ".")
        self.phrases: dict[str, tuple[str, ...]] = {
            name: tuple(data.get("phrases", {}).get(name, ())) for name in PHRASES
        }
        self.replies: Mapping[str, str] = data.get("replies", {})
        self.examples: Mapping[str, str] = data.get("examples", {})
        """By built-in class: a value as it is said, for "what can I say"."""
        self.rules = {name: Template(text) for name, text in data.get("rules", {}).items()}
        self.filters: Mapping[str, Callable[..., Any]] = Filters(
            (*self.codes, FALLBACK), data.get("formats", {}), self.decimal_mark, partial(self.say, "ordinal")
        ).by_name()
        """For replies in this language."""
        self.compound_heads = tuple(map(str.lower, data.get("compound_heads", ())))
        self.compound_links: tuple[str, ...] = tuple(data.get("compound_links", ()))
        self.enclitics: tuple[str, ...] = tuple(data.get("enclitics", ()))
        self.elided: tuple[str, ...] = tuple(data.get("elided", ()))
        self._data, self._source = data, source

    @cached_property
    def thesaurus(self) -> Thesaurus:
        return thesaurus(self.codes[-1])

    @cached_property
    def classes(self) -> dict[str, ClassDefinition]:
        """The built-in classes and their parts. `{digits}` and `{text}` need no definition."""
        ranges, ways = dict(self._data.get("ranges", {})), dict(self._data.get("classes", {}))
        for name, (forms, template) in _PLAIN.items():
            if name not in ways and name not in ranges:
                ranges.setdefault(f"{name}_words", forms)
                ways[name] = {template: ""}
        classes = {name: ClassDefinition(tuple(self._members(forms))) for name, forms in ranges.items()}
        for name, values in ways.items():
            classes[name] = ClassDefinition(
                phrases=tuple(
                    Phrase(Template(text, self._source("classes", name, text)), value or None)
                    for text, value in values.items()
                )
            )
        return classes

    def say(self, form: str, number: int) -> tuple[str, ...]:
        """The ways of writing a whole number in one of the forms under `numbers`, or in digits."""
        if form in DIGIT_FORMS:
            return (format(number, DIGIT_FORMS[form]),)
        rule_sets = self._data.get("numbers", {}).get(form, RULE_SETS.get(form, ()))
        return numbers.spell(number, self.codes, tuple(rule_sets))

    def _members(self, forms: Mapping[str, str]) -> Iterator[Member]:
        for form, written in forms.items():
            yield from (Member(number, self.say(form, number)) for number in numbers.read_range(written))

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
            if word.isdecimal() and len(word) < 10:
                for other in map(words, self.say("cardinal", int(word))):
                    yield first, first + 1, other
            # Vosk writes an elided word apart: "l' heure".
            if "'" in word and word.partition("'")[0] in self.elided:
                yield first, first + 1, tuple(word.split("'"))

    @cached_property
    def ordinals_in_digits(self) -> dict[Words, Words]:
        """The words of "2nd" and the like, where a suffix is the end of the word that is said."""
        suffixes = self._data.get("formats", {}).get("day_suffixes", {}).values()
        return {
            (str(number), suffix): said
            for number in range(1, 100 if suffixes else 0)
            for said in map(words, self.say("ordinal", number))
            for suffix in suffixes
            if suffix and said[-1].endswith(suffix)
        }

    @cached_property
    def _ordinal_spellings(self) -> dict[Words, Words]:
        return self.ordinals_in_digits | {said: written for written, said in self.ordinals_in_digits.items()}

    def with_other_ordinal(self, name: str) -> str | None:
        """A name with its ordinal written the other way, if it has one: "second floor" for "2nd Floor"."""
        said = words(name)
        for first in range(len(said)):
            for last in (first + 2, first + 1):
                if other := self._ordinal_spellings.get(said[first:last]):
                    return " ".join((*said[:first], *other, *said[last:]))
        return None

    @cached_property
    def _number_words(self) -> frozenset[str]:
        spoken = (text for known in self.classes.values() for one in known.members for text in one.spoken)
        return frozenset(spoken).union(self._data.get("compounds", ()))

    def parts(self, word: str) -> list[str]:
        """The words that one heard word may stand for.

        A template's own spellings do not reach across its choices, so "what's" is also read as "what is"
        for the sake of "what (is|was)". A slot may stand beside an apostrophe.
        """
        for one, other in self._spellings.get(word, ()):
            if len(one) == 1 < len(other):
                return list(other)
        return word.split("'") if "'" in word else self.number_parts(word)

    def number_parts(self, word: str) -> list[str]:
        """The number words that a long number written as one word is made of; else nothing."""
        joints = sorted(self._data.get("compounds", ()), key=len, reverse=True)
        if not joints:
            return []
        parts = [part for part in re.split(f"({'|'.join(map(re.escape, joints))})", word) if part]
        return parts if len(parts) > 1 and self._number_words.issuperset(parts) else []
