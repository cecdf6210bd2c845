"""The part of a grammar that is listened for at one moment."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar
from assistant.language.tokeniser import is_digits, words

_MOST_STORED, _LONGEST_STORED = 1000, 100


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

    answers: tuple[Network, ...] = ()
    """Those of the networks that answer the open question."""
    expected: Callable[[Hashable], bool] = field(default=lambda label: False)
    """Whether the sentence is live only because of what has just happened, such as "snooze"."""
    reversible: Callable[[Hashable], bool] = field(default=lambda label: False)
    """Whether the sentence's turn is known to be reversible, so that it may be ended early."""
    stored: tuple[object, ...] = ()
    """What the household has stored, as plain data. Free text is likely to use its words again."""

    @cached_property
    def familiar_words(self) -> frozenset[str]:
        """Those of `stored`. Each app's shallowest come first, so that a large store crowds out no other."""
        found: set[str] = set()
        waiting = deque(self.stored)
        for _ in range(_MOST_STORED):
            if not waiting:
                break
            if isinstance(value := waiting.popleft(), str):
                found.update(word for word in words(value[:_LONGEST_STORED]) if not is_digits(word))
            elif isinstance(value, dict | list):
                inner = value.values() if isinstance(value, dict) else value
                waiting.extend(islice(inner, _MOST_STORED // 4))
        return frozenset(found)

    @property
    def language(self) -> str:
        return self.grammar.pack.language
