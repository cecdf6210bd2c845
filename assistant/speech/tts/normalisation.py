"""Written text as a person would read it out: no markup, and times, dates, money and symbols in words."""

import html
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, Any

import regex

from assistant.language.codes import base_language
from assistant.language.packs.shipped import shipped_file

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

    from assistant.speech.tts.figures import FigureReader

LONGEST = 4000
"""Characters, about four minutes of speech. The rest of a longer text is not read."""

_TAG = regex.compile(r"</?[a-zA-Z][^<>]{0,500}>")
_LINK = regex.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_ADDRESS = regex.compile(r"https?://(?:www\.)?([^/\s?#]+)(?:\S*[^\s.,;:!?])?")
_LINE_END = regex.compile(r"(?<=[\p{L}\d])[ \t\r]*\n\s*(?=\S)")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}\u20e3]")
_UNSPOKEN = regex.compile(r"[\p{C}\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\s]+")
_MARKS = regex.compile(r"[\s*_#`~|\\^<>\[\]{}•]+")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def readable(text: str, language: str) -> str:
    """Empty if there is nothing to say."""
    text = _without_markup(text[:LONGEST])
    if any(map(str.isnumeric, text)):
        text = _figures(language).read(text)
    for pattern, replacement in _rules(base_language(language)):
        text = pattern.sub(partial(_replaced, replacement=replacement, language=language), text)
    text = _MARKS.sub(" ", text).strip()
    return text if any(map(str.isalnum, text)) else ""


def espeak_voice(language: str) -> str:
    return str(_conventions(base_language(language)).get("espeak", language.replace("_", "-").lower()))


@cache
def _conventions(language: str) -> Mapping[str, Any]:
    file = shipped_file(language, "reading.toml")
    return tomllib.loads(file.read_text(encoding="utf-8")) if file else {}


@cache
def _rules(language: str) -> list[tuple[regex.Pattern[str], str]]:
    conventions = _conventions(language)
    lists: dict[str, Any] = {name: list(words) for name, words in conventions.get("lists", {}).items()}
    return [
        (regex.compile(pattern, ignore_unused=True, **lists), to)
        for pattern, to in conventions.get("rules", ())
    ]


def _without_markup(text: str) -> str:
    text = _ADDRESS.sub(r"\1", _LINK.sub(r"\1", _TAG.sub(" ", text)))
    text = _LINE_END.sub(". ", unicodedata.normalize("NFC", html.unescape(text)))
    return _UNSPOKEN.sub(" ", _INVISIBLE.sub("", text))


@cache
def _figures(language: str) -> "FigureReader":
    from assistant.speech.tts.figures import FigureReader  # Babel is slow to import

    return FigureReader(language, _conventions(base_language(language)))


@cache
def _number_rules(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)


class _Group:
    """What a rule's pattern caught. A format specification names a list to look it up in, or the rule set
    that spells it."""

    def __init__(self, text: str | None, language: str) -> None:
        self._text, self._language = text or "", base_language(language)

    def __format__(self, rule_set: str) -> str:
        if not rule_set:
            return self._text
        if words := _conventions(self._language).get("lists", {}).get(rule_set):
            return str(words[self._text])
        spelled = _number_rules(self._language).format_number(_value(self._text), ruleset_names=[rule_set])
        return _INVISIBLE.sub("", spelled.text)


def _value(numeral: str) -> int:
    if numeral.isdecimal():
        return int(numeral)
    values = [_ROMAN[letter] for letter in numeral]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )


def _replaced(found: regex.Match[str], replacement: str, language: str) -> str:
    return replacement.format(*(_Group(group, language) for group in (found[0], *found.groups())))
