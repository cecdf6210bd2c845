"""An incremental parser of the active grammar: which words may come next? Both recognisers ask it.

The grammar's networks hold bare sentences. People add politeness and fillers, and join two commands, as
`Grammar` defines. So a `PrefixState` holds every parse of the words so far, each with a penalty for what it
added. Penalties are in nats, the unit of the recognisers' own scores.

Each parse also has a weight: its probability by the grammar's structure, among the parses of the same words.
From those follow the probabilities of the next word and of the end, which `prior.py` builds on.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cached_property
from sys import float_info
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from assistant.language.grammar.active import ActiveGrammar
from assistant.language.grammar.automaton import Descent, Node
from assistant.language.tokeniser import is_digits

POLITENESS = 4.0
FILLER = 4.0
SECOND_COMMAND = 5.0
TEXT_WORD = 2.0
INACTIVE = 2.0
UNFINISHED = 4.0
"""Doubled for a word or two after a question, where "a" is far more often "eight" than a false start."""

# The probabilities of what the networks do not hold.
_POLITE, _JOINED, _FILLED = 0.03, 0.01, 0.001
_ANSWERED = 0.7
"""That what is said to a question is an answer, and not a new request."""
_TEXT_GOES_ON = 0.5
_ANY_WORD = 1e-4
"""That of one word of free text, for weighing parses against each other."""
_MOST_DIGITS = 12
_STAYING = (Descent((), 1),)


class Role(IntEnum):
    """What a word is in its reading."""

    OPENER = auto()
    SENTENCE = auto()
    VALUE = auto()
    TEXT = auto()
    CLOSER = auto()
    JOINER = auto()
    FILLER = auto()


class _Place(NamedTuple):
    """Where a parse stands. A class with a network is entered only by its first word, as in an LR parser."""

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
    weight: float = 1

    def charged(self, penalty: float, probability: float = 1) -> "Parse":
        return Parse(self.penalty + penalty, self.roles, self.sentences, self.weight * probability)

    def said(self, role: Role, probability: float, penalty: float = 0) -> "Parse":
        return Parse(self.penalty + penalty, (*self.roles, role), self.sentences, self.weight * probability)


class PrefixState:
    """The parser's state after some words. `PrefixState(active_grammar)` is the start."""

    def __init__(
        self,
        active_grammar: ActiveGrammar,
        words: tuple[str, ...] = (),
        arrivals: Sequence[tuple[_Place, Parse]] = (),
        parent: "PrefixState | None" = None,
    ) -> None:
        self.active_grammar = active_grammar
        self.words = words
        self.parent = parent
        self._paths: dict[_Place, Parse] = {}
        self._ends: list[Parse] = []
        self._children: WeakValueDictionary[str, PrefixState] = WeakValueDictionary()
        if parent is None:
            self._begin(0, Parse())
            closers = active_grammar.grammar.closers.root
            self._reach(_Place(Role.CLOSER, closers), Parse().charged(POLITENESS, _POLITE))
        total = sum(path.weight for _, path in arrivals)
        for place, path in arrivals:
            self._reach(place, Parse(*path[:3], max(path.weight / total, float_info.epsilon)))
        self.probability = sum(path.weight for _, path in arrivals if path.roles[-1] is not Role.TEXT)
        """That of the last word, as one of the grammar's own. It is 0 for a word that is only free text."""
        self.penalty = min((path.penalty for path in self._paths.values()), default=0)
        """The least that any sentence with this start will pay."""
        self.nodes: dict[Node, float] = {}
        """Those whose words may come next, with their weights."""
        self.text_probability = self.digits_probability = 0.0
        for place, path in self._paths.items():
            if place.awaits == "text":
                self.text_probability += path.weight
            elif place.awaits == "digits":
                self.digits_probability += path.weight
            else:
                for node, weight in place.node.word_nodes.items():
                    self.nodes[node] = self.nodes.get(node, 0) + path.weight * weight
        self.takes_text, self.takes_digits = self.text_probability > 0, self.digits_probability > 0

    def after(self, word: str) -> "PrefixState | None":
        child = self._children.get(word)
        if child is None and (arrivals := list(self._arrivals(word))):
            child = PrefixState(self.active_grammar, (*self.words, word), arrivals, self)
            self._children[word] = child
        return child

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

    @property
    def end_probability(self) -> float:
        """That nothing more is said, if these words are a sentence or only polite."""
        return min(sum(path.weight for path in self._ends), 1)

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
        return any(self.extensions())

    def extensions(self) -> Iterator[tuple[Node | None, float]]:
        """The nodes at which such a sentence goes on, or None for free text and digits, with weights."""
        for place, path in self._paths.items():
            begun = path.roles and path.roles[-1] not in (Role.OPENER, Role.JOINER)
            if place.part is not Role.SENTENCE or not begun:
                continue
            node = place.node
            if place.callers or place.awaits:
                ahead = [(*place.callers, node)[0]] if place.awaits or node.word_nodes else []
            else:
                ahead = [*filter(None, map(node.after, node.words)), *node.slots.values()]
            if not any(self._live(each.labels) for each in ahead):
                continue
            if place.awaits:
                yield None, path.weight
            else:
                yield from ((source, path.weight * weight) for source, weight in node.word_nodes.items())

    def _live(self, labels: Iterable[Hashable]) -> bool:
        return any(map(self.active_grammar.live, labels))

    def _arrivals(self, word: str) -> Iterator[tuple[_Place, Parse]]:
        filler = word in self.active_grammar.grammar.fillers
        for place, path in self._paths.items():
            part, node, callers, awaits, commands = place
            if filler:
                yield place, path.said(Role.FILLER, _FILLED, FILLER)
            if awaits == "text":
                yield place, path.said(Role.TEXT, _ANY_WORD * _TEXT_GOES_ON, TEXT_WORD)
                last = path.said(Role.TEXT, _ANY_WORD * (1 - _TEXT_GOES_ON), TEXT_WORD)
                yield _Place(part, node, callers, None, commands), last
            elif awaits == "digits":
                if is_digits(word):
                    probability = 0.5 * 0.1 ** min(len(word), _MOST_DIGITS)
                    yield _Place(part, node, callers, None, commands), path.said(Role.VALUE, probability)
            else:
                for source in node.word_nodes:
                    if (child := source.after(word)) is None:
                        continue
                    for entered, probability in node.descents.get(source, _STAYING):
                        role = Role.VALUE if callers or entered else part
                        longer = path.said(role, probability * source.branching.words[word])
                        yield _Place(part, child, callers + entered, None, commands), longer

    def _begin(self, commands: int, path: Parse) -> None:
        active = self.active_grammar
        sizes = {each: each.size * each.share for each in active.networks if each not in active.answers}
        for network in active.networks:
            if network in sizes:
                share = (1 - _ANSWERED * bool(active.answers)) * sizes[network] / max(sum(sizes.values()), 1)
            else:
                share = _ANSWERED / len(active.answers)
            self._reach(_Place(Role.SENTENCE, network.root, commands=commands), path.charged(0, share))
        openers = active.grammar.openers.root
        self._reach(_Place(Role.OPENER, openers, commands=commands), path.charged(POLITENESS, _POLITE))

    def _reach(self, place: _Place, path: Parse) -> None:
        """Record a place, and all that follows from it without another word."""
        known = self._paths.get(place)
        if known is not None and _penalty(known) <= _penalty(path):
            return
        self._paths[place] = path
        part, node, callers, awaits, commands = place
        if awaits:
            return
        for word_class, (entered, probability) in node.open_classes:
            *outer, following = callers + entered
            if word_class.kind == "digits":
                awaiting = _Place(part, following, tuple(outer), "digits", commands)
            elif self._may_dictate(commands, (callers + entered)[0], path):
                awaiting = _Place(part, following, tuple(outer), "text", commands)
            else:
                continue
            self._reach(awaiting, path.charged(0, probability))
        end = node.branching.end
        if end and callers:
            self._reach(_Place(part, callers[-1], callers[:-1], None, commands), path.charged(0, end))
        elif end and path.roles:
            self._finish(place, path.charged(0, end))

    def _may_dictate(self, commands: int, following: Node, path: Parse) -> bool:
        """Text that opens a sentence fits anything, so it is no decoy and no second command."""
        if path.roles and path.roles[-1] in (Role.SENTENCE, Role.VALUE, Role.TEXT):
            return True
        return not commands and self._live(following.labels)

    def _finish(self, place: _Place, path: Parse) -> None:
        grammar, commands = self.active_grammar.grammar, place.commands
        if place.part in (Role.OPENER, Role.JOINER):
            self._begin(commands, path)
            return
        if place.part is Role.SENTENCE:
            labels = place.node.accepts
            path = path.charged(0 if self._live(labels) else INACTIVE)
            path, commands = path._replace(sentences=(*path.sentences, labels)), commands + 1
        self._ends.append(path)
        closers, joiners = grammar.closers.root, grammar.joiners.root
        self._reach(_Place(Role.CLOSER, closers, commands=commands), path.charged(POLITENESS, _POLITE))
        if commands == 1:
            self._reach(_Place(Role.JOINER, joiners, commands=1), path.charged(SECOND_COMMAND, _JOINED))


def _penalty(path: Parse) -> tuple[float, float]:
    """Of two parses that add as much to the grammar, the likelier is the better."""
    return path.penalty, -path.weight
