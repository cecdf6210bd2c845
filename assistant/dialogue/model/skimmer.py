"""A Skimmer rule, as loaded."""

import unicodedata
from dataclasses import dataclass, field
from typing import Any

import regex

from assistant.errors import Source

GROUP = regex.compile(r"\?<(\w+)>")


def normalised(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("’", "'")


def compile_pattern(pattern: str) -> regex.Pattern[str]:
    """Raises regex.error."""
    return regex.compile(normalised(pattern), regex.IGNORECASE)


@dataclass(frozen=True)
class SkimmerRule:
    pattern: regex.Pattern[str]
    path: str
    """Dotted, under profile, session or store."""
    value: Any
    """Text in it, at any depth, may name the pattern's groups as ``?<name>``."""
    source: Source = field(default=Source(), compare=False)
