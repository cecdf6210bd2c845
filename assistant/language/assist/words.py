"""The words that the community's package lacks, and the wordings of its own."""

import re
from functools import cache
from itertools import islice
from typing import Any

import yaml
from hassil.parse_expression import parse_sentence
from hassil.sample import sample_expression

from assistant.language.assist.documents import SentenceSet
from assistant.language.codes import codes
from assistant.language.tokeniser import words
from assistant.resources import CONFIG

FOLDER = CONFIG / "assist"

_MOST_WORDINGS = 200


@cache
def table() -> dict[str, Any]:
    table: dict[str, Any] = yaml.load((FOLDER / "words.yaml").read_bytes(), yaml.CBaseLoader)
    return table


def own_words(language: str) -> dict[str, str]:
    """The language's entry in words.yaml."""
    entries = (table()["languages"].get(code, {}) for code in reversed(codes(language)))
    return {key: value for entry in entries for key, value in entry.items()}


def mentions(language: str, key: str, text: Any) -> bool:
    """Whether the text holds the language's pattern of that name, if it has one."""
    pattern = own_words(language).get(key)
    return bool(pattern and isinstance(text, str) and re.search(pattern, text.lower()))


def wordings(template: str, sentences: SentenceSet) -> list[str]:
    """The ways to say a template that has no slot."""
    rules = (
        {name: parse_sentence(rule.text) for name, rule in sentences.rules.items()} if "<" in template else {}
    )
    ways = islice(sample_expression(parse_sentence(template).expression, None, rules), _MOST_WORDINGS)
    return [" ".join(way.split()) for way in ways if words(way)]
