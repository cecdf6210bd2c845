"""Numbers in digits, and the words for them that CLDR's rules give."""

import re
from collections.abc import Sequence
from functools import cache

from unicode_rbnf import RbnfEngine

from assistant.language.words import words

MAX_DIGITS = 18


def read_digits(word: str, decimal_mark: str) -> int | float | None:
    """The other mark groups thousands where it can ("1,000"), and is a decimal mark too where it cannot."""
    group = "," if decimal_mark == "." else "."
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}(\{group}\d{{3}})+(\{decimal_mark}\d+)?", word):
        word = word.replace(group, "")
    if len(word) > MAX_DIGITS or not re.fullmatch(r"-?\d+([.,]\d+)?", word):
        return None
    return int(word) if word.lstrip("-").isdigit() else float(word.replace(",", "."))


@cache
def _engine(language: str) -> RbnfEngine | None:
    return RbnfEngine.for_language(language) if language in RbnfEngine.get_supported_languages() else None


def spell(number: int, language: str, rule_sets: Sequence[str]) -> list[tuple[str, ...]]:
    """The ways of saying a whole number, as words."""
    engine = _engine(language)
    if engine is None or not rule_sets:
        return []
    texts = engine.format_number(number, ruleset_names=list(rule_sets)).text_by_ruleset.values()
    return list(dict.fromkeys(map(words, texts)))
