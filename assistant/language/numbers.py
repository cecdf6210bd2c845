"""Numbers in digits, and the words for them that CLDR's rules give."""

import re
from collections.abc import Collection
from contextlib import suppress
from functools import cache, lru_cache

from unicode_rbnf import RbnfEngine
from unicode_rbnf.engine import RbnfError

from assistant.language.tokeniser import words

MAX_DIGITS = 18
_SOFT_HYPHEN = "\xad"


def read_digits(word: str, decimal_mark: str) -> int | float | None:
    """The other mark groups thousands where it can ("1,000"), and is a decimal mark too where it cannot."""
    group = "," if decimal_mark == "." else "."
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}(\{group}\d{{3}})+(\{decimal_mark}\d+)?", word):
        word = word.replace(group, "")
    if len(word) > MAX_DIGITS or not re.fullmatch(r"-?\d+([.,]\d+)?", word):
        return None
    return int(word) if word.lstrip("-").isdigit() else float(word.replace(",", "."))


def read_range(text: str) -> range:
    """Both ends count: "5..25,5" is 5, 10, 15, 20 and 25."""
    found = re.fullmatch(r"(\d{1,9})\.\.(\d{1,9})(?:, ?([1-9]\d{0,8}))?", text)
    if not found or int(found[1]) > int(found[2]):
        raise ValueError(f"'{text}' is not a range such as 1..12, or \"5..25,5\" with a step")
    return range(int(found[1]), int(found[2]) + 1, int(found[3] or 1))


@cache
def _engine(codes: tuple[str, ...]) -> RbnfEngine | None:
    supported = RbnfEngine.get_supported_languages()
    return next((RbnfEngine.for_language(code) for code in reversed(codes) if code in supported), None)


def rule_sets(codes: tuple[str, ...]) -> Collection[str]:
    engine = _engine(codes)
    return engine.rulesets.keys() if engine else ()


def decimal_word(codes: tuple[str, ...]) -> str:
    """The "point" of "two point five", where it is a word of its own."""
    whole, tenths, both = (spell(each, codes, ("spellout-numbering",)) for each in (2, 5, 2.5))
    said = words(both[0]) if whole and tenths and both else ()
    fits = len(said) == 3 and (said[:1], said[2:]) == (words(whole[0]), words(tenths[0]))
    return said[1] if fits else ""


@lru_cache(maxsize=4096)
def spell(number: float, codes: tuple[str, ...], names: tuple[str, ...]) -> tuple[str, ...]:
    """The ways of saying a number, by those of the named rule sets that the language has."""
    engine = _engine(codes)
    if engine is None:
        return ()
    texts = []
    for name in names:
        with suppress(RbnfError):
            texts.append("".join(engine.iter_format_number(number, name)).replace(_SOFT_HYPHEN, ""))
    return tuple(dict.fromkeys(filter(words, texts)))
