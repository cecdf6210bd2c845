"""Written text as a person would read it out: no markup, and times, dates, money and symbols in words."""

import html
import tomllib
import unicodedata
from collections.abc import Mapping
from datetime import date
from functools import cache, partial
from typing import TYPE_CHECKING, Any

import regex

from assistant.language.codes import base_language
from assistant.language.packs.shipped import shipped_file

if TYPE_CHECKING:
    from babel import Locale
    from unicode_rbnf import RbnfEngine

LONGEST = 4000
"""Characters, about four minutes of speech. The rest of a longer text is not read."""

_NUMBER = r"(?<![\d.,])\d{1,15}(?:[.,]\d{1,15}){0,5}"
_NO_LETTER = r"(?![\p{Latin}\d])"
_UNITS = {
    "°C": "celsius",
    "℃": "celsius",
    "°F": "fahrenheit",
    "km/h": "kilometer-per-hour",
    "mph": "mile-per-hour",
    "km": "kilometer",
    "cm": "centimeter",
    "mm": "millimeter",
    "kg": "kilogram",
    "g": "gram",
    "ml": "milliliter",
    "lb": "pound",
    "oz": "ounce",
    "kWh": "kilowatt-hour",
    "kW": "kilowatt",
    "W": "watt",
    "min": "minute",
}

_TAG = regex.compile(r"</?[a-zA-Z][^<>]{0,500}>")
_LINK = regex.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_ADDRESS = regex.compile(r"https?://(?:www\.)?([^/\s?#]+)(?:\S*[^\s.,;:!?])?")
_LINE_END = regex.compile(r"(?<=[\p{L}\d])[ \t\r]*\n\s*(?=\S)")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}\u20e3]")
_UNSPOKEN = regex.compile(r"[\p{C}\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\s]+")
_MARKS = regex.compile(r"[\s*_#`~|\\^<>\[\]{}•]+")
_DATE = regex.compile(r"(?<![\d-])([0-9]{4}-[0-9]{2}-[0-9]{2})(?![\d-])(T(?=\d))?")
_TIME = regex.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?::00)?(?!:?\d)(?=( ?[aApP]\.?[mM]\b)?)")
_POINT = regex.compile(r"(?<![\d.,])(?![1-9]\d{0,2}\.\d{3}(?!\d))(\d+)\.(\d+)(?![.,]?\d)")
_MONEY = regex.compile(rf"(?P<sign>[$€£¥]) ?(?P<amount>{_NUMBER})|(?P<amount>{_NUMBER}) ?(?P<sign>[$€£¥])")
_CENTS = regex.compile(r"(.+)[.,](\d\d?)")
_MEASURE = regex.compile(rf"({_NUMBER}) ?(\L<units>){_NO_LETTER}", units=_UNITS)


def readable(text: str, language: str) -> str:
    """Empty if there is nothing to say."""
    text = _without_markup(text[:LONGEST])
    if any(map(str.isdigit, text)):
        text = _with_figures_read(text, language)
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
    return [(regex.compile(pattern), to) for pattern, to in _conventions(language).get("rules", ())]


def _without_markup(text: str) -> str:
    text = _ADDRESS.sub(r"\1", _LINK.sub(r"\1", _TAG.sub(" ", text)))
    text = _LINE_END.sub(". ", unicodedata.normalize("NFC", html.unescape(text)))
    return _UNSPOKEN.sub(" ", _INVISIBLE.sub("", text))


def _with_figures_read(text: str, language: str) -> str:
    conventions = _conventions(base_language(language))
    text = _DATE.sub(lambda found: _date(found, language), text)
    if "times" in conventions:
        text = _TIME.sub(lambda found: _time(found, conventions), text)
    if "money" in conventions:
        text = _MONEY.sub(lambda found: _money(found, conventions), text)
    text = _POINT.sub(lambda found: _decimal(found, language), text)
    return _MEASURE.sub(lambda found: _measure(found, language), text)


@cache
def _locale(language: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None


def _date(found: regex.Match[str], language: str) -> str:
    from babel.dates import format_date

    try:
        day = date.fromisoformat(found[1])
    except ValueError:
        return found[0]
    locale = _locale(language)
    return format_date(day, "long", locale) + (", " if found[2] else "") if locale else found[0]


def _time(found: regex.Match[str], conventions: Mapping[str, Any]) -> str:
    hour, minute, half = int(found[1]), int(found[2]), ""
    if "halves" in conventions and not 1 <= hour <= 12:
        hour, half = hour % 12 or 12, "" if found[3] else " " + conventions["halves"][hour >= 12]
    template: str = conventions["times"][0 if minute == 0 else 1 if minute < 10 else 2]
    return template.format(hour=hour, minute=minute) + half


def _money(found: regex.Match[str], conventions: Mapping[str, Any]) -> str:
    parts = _CENTS.fullmatch(found["amount"])
    whole, cents = (parts[1], int(parts[2].ljust(2, "0"))) if parts else (found["amount"], 0)
    name = conventions["currencies"][found["sign"]][whole != "1"]
    return str(conventions["money"][cents > 0]).format(whole=whole, name=name, cents=cents)


def _decimal(found: regex.Match[str], language: str) -> str:
    """A template prints 3.5 in every language, and a German voice needs 3,5."""
    from babel.numbers import get_decimal_symbol

    locale = _locale(language)
    return found[1] + get_decimal_symbol(locale) + found[2] if locale else found[0]


def _measure(found: regex.Match[str], language: str) -> str:
    from babel.units import format_unit

    if not (locale := _locale(language)):
        return found[0]
    # The figure stays as it was written; a stand-in picks the singular or the plural.
    count = 1 if found[1] == "1" else 5
    words = format_unit(count, _UNITS[found[2]], locale=locale).replace(str(count), found[1])
    return " ".join(words.split())


@cache
def _number_rules(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)


class _Group:
    """What a rule's pattern caught. A format specification names the rule set that spells it."""

    def __init__(self, text: str | None, language: str) -> None:
        self._text, self._language = text or "", base_language(language)

    def __format__(self, rule_set: str) -> str:
        if not rule_set:
            return self._text
        spelled = _number_rules(self._language).format_number(int(self._text), ruleset_names=[rule_set])
        return _INVISIBLE.sub("", spelled.text)


def _replaced(found: regex.Match[str], replacement: str, language: str) -> str:
    return replacement.format(*(_Group(group, language) for group in (found[0], *found.groups())))
