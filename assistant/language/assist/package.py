"""The sentences and responses that Home Assistant's community keeps, from `home-assistant-intents`."""

from functools import cache

from home_assistant_intents import get_intents, get_languages

from assistant.language.assist.documents import SentenceSet
from assistant.language.codes import base_language, codes

_OTHER_CODES = {"no": "nb", "zh_Hant": "zh_TW"}


@cache
def package_language(language: str) -> str | None:
    """The package's code for it: that of the same region, else of no region, else of the first."""
    known = {codes(code)[0]: code for code in get_languages()}
    exact = (known.get(_OTHER_CODES.get(code, code)) for code in codes(language))
    regional = (code for code in known.values() if base_language(code) == base_language(language))
    return next(filter(None, exact), None) or next(regional, None)


def community_sentences(language: str) -> SentenceSet:
    """A new set, which is empty if the package lacks the language."""
    code = package_language(language)
    return SentenceSet().add((code and get_intents(code)) or {})
