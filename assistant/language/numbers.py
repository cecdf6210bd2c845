"""Numbers in digits, and the words for them that CLDR's rules give."""

import re
from functools import cache, lru_cache

from unicode_rbnf import RbnfEngine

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


@cache
def _engine(language: str) -> RbnfEngine | None:
    return RbnfEngine.for_language(language) if language in RbnfEngine.get_supported_languages() else None


@lru_cache(maxsize=4096)
def spell(number: int, language: str, rule_sets: tuple[str, ...]) -> tuple[str, ...]:
    """The ways of saying a whole number, by those of the rule sets that the language has."""
    engine = _engine(language)
    known = [name for name in rule_sets if engine and name in engine.rulesets]
    if engine is None or not known:
        return ()
    texts = engine.format_number(number, ruleset_names=known).text_by_ruleset
    return tuple(dict.fromkeys(texts[name].replace(_SOFT_HYPHEN, "") for name in known if name in texts))
