"""An incremental parser of the active grammar: which words may come next? Both recognisers ask it.

The grammar's networks hold bare sentences. People add politeness and fillers, and join two commands, as
`Grammar` defines. So a `PrefixState` holds every parse of the words so far, each with a penalty for what it
added. Penalties are in nats, the unit of the recognisers' own scores.
"""

from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, auto
from functools import cached_property
from math import log
from typing import Literal, NamedTuple

from assistant.language.grammar.active import ActiveGrammar
from assistant.language.grammar.automaton import Node
from assistant.language.tokeniser import is_digits

POLITENESS = 4.0
FILLER = 4.0
SECOND_COMMAND = 5.0
TEXT_WORD = 2.0
INACTIVE = 2.0
UNFINISHED = 4.0
"""Doubled for a word or two after a question, where "a" is far more often "eight" than a false start."""
CHOICE = 0.3
"""A value pays this share of the information in choosing it: among many, one fits by luck."""


class Role(Enum):
    """What a word is in its reading."""

    OPENER = auto()
    SENTENCE = auto()
    VALUE = auto()
    TEXT = auto()
    CLOSER = auto()
    JOINER = auto()
    FILLER = auto()


class _Place(NamedTuple):
    part: Role
    node: Node
    callers: tuple[Node, ...] = ()
    """Where to go on once each enclosing class is said, outermost first."""
    awaits: Literal["text", "digits"] | None = None
    """A class without a network, which must be said before `node`."""
    commands: int = 0
    """How many sentences were finished before this place."""


class Parse(NamedTuple):
    """One way of reading the words so far."""

    penalty: float = 0
    roles: tuple[Role, ...] = ()
    sentences: tuple[tuple[Hashable, ...], ...] = ()
    """For each finished command, the labels of the sentences that it fits."""

    def charged(self, penalty: float) -> "Parse":
        return Parse(self.penalty + penalty, self.roles, self.sentences)

    def said(self, role: Role, penalty: float = 0) -> "Parse":
        return Parse(self.penalty + penalty, (*self.roles, role), self.sentences)


class PrefixState:
    """The parser's state after some words. `PrefixState(active_grammar)` is the start."""

    def __init__(
        self,
        active_grammar: ActiveGrammar,
        words: tuple[str, ...] = (),
        arrivals: Iterable[tuple[_Place, Parse]] | None = None,
    ) -> None:
        self.active_grammar = active_grammar
        self.words = words
        self._paths: dict[_Place, Parse] = {}
        self._ends: list[Parse] = []
        self._children: dict[str, PrefixState | None] = {}
        if arrivals is None:
            self._begin(0, Parse())
            self._reach(_Place(Role.CLOSER, active_grammar.grammar.closers.root), Parse(POLITENESS))
        for place, path in arrivals or ():
            self._reach(place, path)
        self.penalty = min((path.penalty for path in self._paths.values()), default=0)
        """The least that any sentence with this start will pay."""
        self.takes_text = any(place.awaits == "text" for place in self._paths)
        self.takes_digits = any(place.awaits == "digits" for place in self._paths)

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """Those whose words may come next."""
        return tuple(dict.fromkeys(p.node for p in self._paths if not p.awaits and p.node.words))

    def after(self, word: str) -> "PrefixState | None":
        if word not in self._children:
            arrivals = list(self._arrivals(word))
            self._children[word] = (
                PrefixState(self.active_grammar, (*self.words, word), arrivals) if arrivals else None
            )
        return self._children[word]

    def along(self, words: Iterable[str]) -> "PrefixState | None":
        position: PrefixState | None = self
        for word in words:
            position = position and position.after(word)
        return position

    @cached_property
    def ending(self) -> Parse:
        """The best reading if no more is said. It has no sentences if it is unfinished or only polite."""
        price = UNFINISHED * (2 if self.active_grammar.question and len(self.words) <= 2 else 1)
        unfinished = min(self._paths.values(), key=_penalty).charged(price)._replace(sentences=())
        return min(self._ends, key=_penalty, default=unfinished)

    @cached_property
    def state(self) -> Hashable:
        """Equal for positions that hold the same values and can go on in the same ways."""
        path = min(self._paths.values(), key=_penalty)
        values = (
            w for w, role in zip(self.words, path.roles, strict=True) if role in (Role.VALUE, Role.TEXT)
        )
        return frozenset(self._paths), path.sentences, tuple(values)

    @cached_property
    def in_text(self) -> bool:
        """Whether the best reading so far needs free text."""
        return Role.TEXT in min(self._paths.values(), key=_penalty).roles

    @property
    def extendable(self) -> bool:
        """Whether a live sentence that has been begun can go on."""
        for place, path in self._paths.items():
            begun = path.roles and path.roles[-1] not in (Role.OPENER, Role.JOINER)
            if place.part is not Role.SENTENCE or not begun:
                continue
            if place.callers or place.awaits:
                ahead = [(*place.callers, place.node)[0]] if place.awaits or place.node.words else []
            else:
                ahead = [child for word in place.node.words if (child := place.node.after(word))]
            if any(self._live(node.labels) for node in ahead):
                return True
        return False

    def _live(self, labels: Iterable[Hashable]) -> bool:
        return any(map(self.active_grammar.live, labels))

    def _arrivals(self, word: str) -> Iterator[tuple[_Place, Parse]]:
        filler = word in self.active_grammar.grammar.fillers
        for place, path in self._paths.items():
            part, node, callers, awaits, commands = place
            if filler:
                yield place, path.said(Role.FILLER, FILLER)
            if awaits == "text":
                longer = path.said(Role.TEXT, TEXT_WORD)
                yield place, longer
                yield _Place(part, node, callers, None, commands), longer
            elif awaits == "digits":
                if is_digits(word):
                    yield (
                        _Place(part, node, callers, None, commands),
                        path.said(Role.VALUE, CHOICE * log(100)),
                    )
            elif (child := node.after(word)) is not None:
                longer = path.said(Role.VALUE, CHOICE * log(len(node.words))) if callers else path.said(part)
                yield _Place(part, child, callers, None, commands), longer

    def _begin(self, commands: int, path: Parse) -> None:
        for network in self.active_grammar.networks:
            self._reach(_Place(Role.SENTENCE, network.root, commands=commands), path)
        openers = self.active_grammar.grammar.openers.root
        self._reach(_Place(Role.OPENER, openers, commands=commands), path.charged(POLITENESS))

    def _reach(self, place: _Place, path: Parse) -> None:
        """Record a place, and all that follows from it without another word."""
        known = self._paths.get(place)
        if known is not None and known.penalty <= path.penalty:
            return
        self._paths[place] = path
        part, node, callers, awaits, commands = place
        if awaits:
            return
        for slot, child in node.slots.items():
            word_class = slot.word_class
            if word_class.network is not None:
                self._reach(_Place(part, word_class.network.root, (*callers, child), None, commands), path)
            elif word_class.kind == "digits":
                self._reach(_Place(part, child, callers, "digits", commands), path)
            elif self._may_dictate(place, child, path):
                self._reach(_Place(part, child, callers, "text", commands), path)
        if node.accepts and callers:
            self._reach(_Place(part, callers[-1], callers[:-1], None, commands), path)
        elif node.accepts and path.roles:
            self._finish(place, path)

    def _may_dictate(self, place: _Place, child: Node, path: Parse) -> bool:
        """Text that opens a sentence fits anything, so it is no decoy and no second command."""
        if path.roles and path.roles[-1] in (Role.SENTENCE, Role.VALUE, Role.TEXT):
            return True
        return not place.commands and self._live((*place.callers, child)[0].labels)

    def _finish(self, place: _Place, path: Parse) -> None:
        grammar, commands = self.active_grammar.grammar, place.commands
        if place.part in (Role.OPENER, Role.JOINER):
            self._begin(commands, path)
            return
        if place.part is Role.SENTENCE:
            labels = place.node.accepts
            penalty = path.penalty + (0 if self._live(labels) else INACTIVE)
            path, commands = Parse(penalty, path.roles, (*path.sentences, labels)), commands + 1
        self._ends.append(path)
        self._reach(_Place(Role.CLOSER, grammar.closers.root, commands=commands), path.charged(POLITENESS))
        if commands == 1:
            self._reach(_Place(Role.JOINER, grammar.joiners.root, commands=1), path.charged(SECOND_COMMAND))


def _penalty(path: Parse) -> float:
    return path.penalty
