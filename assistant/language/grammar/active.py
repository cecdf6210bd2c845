"""The part of a grammar that is listened for at one moment."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar


@dataclass(frozen=True, eq=False)
class ActiveGrammar:
    """What can be said now. It never changes, so any thread may read it.

    The networks last from turn to turn, so whatever is cached by `Node` stays good; only those of an open
    question come and go. Sentences that are not live are decoys: heard as themselves, then refused.
    """

    grammar: Grammar
    networks: tuple[Network, ...]
    live: Callable[[Hashable], bool] = field(default=lambda label: True)
    irreversible: Callable[[Hashable], bool] = field(default=lambda label: False)
    """Whether what the sentence does cannot be undone, so that it must not be ended early."""
    question: bool = False
    wants_transcript: bool = False
    """Whether the unconstrained transcript is needed even for words that fit a sentence."""

    @property
    def language(self) -> str:
        return self.grammar.pack.language
