"""Which of some names a few words call for: "the potatoes" for "roast potatoes"."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, reduce
from typing import Any, TypeVar

from assistant.language.packs.pack import Pack
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import unaccented, words

T = TypeVar("T")
Key = tuple[str, ...]

_SHORTEST_STEM = 3
_LONGEST_NUMBER = 3
"""In words."""


class LooseNames:
    """With no `names.yaml`, it still passes over case, accents, articles and how numbers are written."""

    def __init__(self, pack: Pack) -> None:
        data = read_shipped(pack.codes[-1], "names.yaml")
        endings = "|".join(map(re.escape, data.get("endings", ())))
        self._ending = re.compile(f"(?<=.{{{_SHORTEST_STEM}}})({endings})$")
        self._possessive: str = data.get("possessive", "")
        self._vague, self._articles = set(data.get("vague", ())), set(pack.phrases["articles"])
        self._numbers = {
            words(said): str(number)
            for form in ("cardinal", "ordinal")
            for number in range(1, 100)
            for said in pack.say(form, number)
        } | {written: written[0] for written in pack.ordinals_in_digits}

    def key(self, name: Any) -> Key:
        """Equal for a singular and its plural, and for "second" and "2nd"."""
        return tuple(part for _, part in self._parts(name))

    def same_name(self, one: Any, other: Any) -> bool:
        return _same(self.key(one), self.key(other))

    def matching(
        self, said: Any, items: Iterable[T], name: Callable[[T], Any] = lambda item: item
    ) -> list[T]:
        """Those of that very name, or else those whose name has all of the words.

        Where a number was said, no name with another is taken.
        """
        wanted, keyed = self.key(said), [(item, self.key(name(item))) for item in items]
        if same := [item for item, key in keyed if _same(wanted, key)]:
            written = [item for item in same if words(str(name(item))) == words(str(said))]
            return written or same
        telling = {part for written, part in self._parts(said) if written not in self._vague}
        numbers = _numbers_in(wanted)
        return [
            item
            for item, key in keyed
            if telling and telling <= set(key) and (not numbers or _numbers_in(key) in ([], numbers))
        ]

    def named(self, items: Iterable[T] | None, said: Any, attribute: str = "") -> list[T]:
        """As a filter. `attribute` is the dotted path to each item's name."""

        def inner(item: Any, key: str) -> Any:
            return item.get(key) if isinstance(item, Mapping) else None

        path = list(filter(None, attribute.split(".")))
        return self.matching(said, items or (), lambda item: reduce(inner, path, item))

    def _parts(self, name: Any) -> Iterator[tuple[str, str]]:
        """Each word or number, as written and as it is compared."""
        said, at = words("" if name is None else str(name)), 0
        while at < len(said):
            spans = (said[at : at + size] for size in range(_LONGEST_NUMBER, 0, -1))
            number = next((span for span in spans if span in self._numbers), None)
            if number:
                yield " ".join(number), self._numbers[number]
            elif said[at] not in self._articles or at == len(said) - 1:  # there it is a letter: "plan A"
                yield said[at], self._stem(said[at])
            at += len(number) if number else 1

    def _stem(self, word: str) -> str:
        return self._ending.sub("", unaccented(word.removesuffix(self._possessive).replace("'", "")))


def _numbers_in(key: Key) -> list[str]:
    return [part for part in key if part[-1:].isdigit()]


def _same(one: Key, other: Key) -> bool:
    """A compound may be written apart."""
    return bool(one) and "".join(one) == "".join(other) and _numbers_in(one) == _numbers_in(other)


@cache
def loose_names(language: str) -> LooseNames:
    """For tools, in a shipped language."""
    return LooseNames(Pack(language, read_shipped(language)))
