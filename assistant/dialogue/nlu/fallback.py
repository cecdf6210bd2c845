"""What the interpreter turns to when no sentence fits. The runtime gives it one for each language."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from assistant.dialogue.nlu.acts import Unserved
from assistant.dialogue.nlu.compiled_apps import IntentLabel
from assistant.language.parsing.matcher import Match, UtteranceParser


class FallbackMatch(NamedTuple):
    match: Match
    missing: frozenset[str]
    """Beliefs that were left out, though the intent's sentences never do without them."""
    guess: str | None
    """The sentence to have confirmed, unless it is sure."""
    unused: str = ""
    """Words that change the meaning, and that the intent has no place for."""
    unknown: str = ""
    """The name of a place or a device among them, if it is all that the intent lacks."""


class Fallback(Protocol):
    """Finds the live intent that some words come closest to, and adds its reasons to `why`."""

    def __call__(
        self, language: str, parser: UtteranceParser, live: Callable[[IntentLabel], bool], why: list[str]
    ) -> FallbackMatch | Unserved | None: ...
