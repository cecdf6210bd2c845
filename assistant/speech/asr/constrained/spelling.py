"""Comparing what a model writes with the grammar's words, whatever their case and accents.

A rare character is written a byte or two at a time. Until it is whole, its bytes are surrogate escapes.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import lru_cache

from assistant.language.tokeniser import unspaced

_ACCENT = re.compile("[\u0300-\u036f]")
_SIGN = re.compile(" ?%[.,]")
_BYTE = re.compile("[\udc80-\udcff]")


def is_broken(text: str) -> bool:
    """Whether it holds a part of a character."""
    return not text.isascii() and bool(_BYTE.search(text))


def whole_characters(text: str) -> str:
    return _BYTE.sub("", text)


def lowered(text: str) -> str:
    """Bytes that now make a character are joined, too."""
    if not text.isascii():
        text = text.encode(errors="surrogateescape").decode(errors="surrogateescape").replace("’", "'")
    return text.lower()


@lru_cache(1024)
def plain(text: str) -> str:
    """What words are sorted and found by: their bytes, with no accents."""
    if text.isascii():
        return text.lower()
    letters = _ACCENT.sub("", unicodedata.normalize("NFD", lowered(text).casefold().replace("œ", "oe")))
    return (
        unicodedata.normalize("NFC", letters)
        .encode(errors="surrogateescape")
        .decode("ascii", "surrogateescape")
    )


def pieces(token: str) -> tuple[str, ...]:
    """A token's text, cut wherever a word may end in it: after a sign, or in a script with no spaces."""
    if _SIGN.match(token) or (not token.isascii() and (is_broken(token) or any(map(unspaced, token)))):
        return tuple(re.findall(r" ?\S", token))
    return (token,)


class NodeVocabulary:
    """The words that leave one node, which are found with or without their accents."""

    def __init__(self, written: Iterable[str]) -> None:
        self.written = sorted(written, key=lambda word: (plain(word), word))
        self.ordered = list(map(plain, self.written))

    def alike(self, word: str) -> list[str]:
        """Those that differ from it at most in their accents."""
        key = plain(word)
        at = bisect_left(self.ordered, key)
        return self.written[at : bisect_right(self.ordered, key, at)]

    def span(self, start: str) -> range:
        """Where the words with this start are, in order."""
        start = plain(start)
        return range(bisect_left(self.ordered, start), bisect_left(self.ordered, start + "\uffff"))

    def starting(self, start: str) -> list[str]:
        span = self.span(start)
        return self.written[span.start : span.stop]

    def has_start(self, start: str) -> bool:
        at = bisect_left(self.ordered, start := plain(start))
        return at < len(self.ordered) and self.ordered[at].startswith(start)
