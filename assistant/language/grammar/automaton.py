"""Networks of words.

A `Network` holds many labelled sentences as one nondeterministic automaton whose edges are words, or slots
that call a class's own network. Readers walk its `Node`s: the sets of states that some words lead to, made
when first asked for and then kept. So sentences that begin alike are walked once, a class's values form a
trie that all its users share, and nothing is ever expanded into sentences.

Each node has probabilities that follow from the structure alone: the sentences that pass through it are
equally likely, and each divides its share equally among its ways of going on.

Nodes may be read from several threads: whichever builds one first, the result is the same.
"""

import gc
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, KeysView
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple


@dataclass(frozen=True, eq=False)
class WordClass:
    """`text` takes any one or more words and `digits` one word of digits; the rest have a network."""

    name: str
    kind: Literal["listed", "built_in", "text", "digits"]
    network: "Network | None" = None
    example: str | None = None
    """Of a built-in class, for suggestions."""


@dataclass(frozen=True)
class Slot:
    """An edge that any value of a class may fill, for the belief of this name."""

    word_class: WordClass
    name: str
    bounds: range | None = None
    """Checked on the value afterwards, so that a number outside it is heard as itself and refused."""


Edge = str | Slot | None


class Branching(NamedTuple):
    """The probabilities of what follows a node, which add up to one."""

    words: dict[str, float]
    slots: dict[Slot, float]
    end: float


class Descent(NamedTuple):
    """A way from a node into a class, perhaps through others, with no word said."""

    callers: "tuple[Node, ...]"
    """Where to go on once each class is said, outermost first."""
    probability: float


class Network:
    """Labelled sentences, as one nondeterministic automaton."""

    def __init__(self) -> None:
        self.edges: list[list[tuple[Edge, int]]] = [[]]
        """By state; None is an empty step. State 0 is the start."""
        self.labels: list[Hashable] = [None]
        """By state: the sentence that it belongs to."""
        self.final: set[int] = set()
        self.respelled: set[tuple[int, int]] = set()
        """The first steps of other spellings ("I've" for "I have"), which are heard but never suggested.

        Each is a state and a place among its edges, as a sentence may have the same step as written too.
        """
        self.weights: dict[Hashable, float] = {}
        """By label, for sentences that are not as likely as the usual 1."""
        self.share: float = 1
        """How likely each of its sentences is, beside another network's."""
        self.readings: dict[int, Callable[..., Iterable[Any]]] = {}
        """By final state, for sentences whose slots are not yet beliefs: what turns a match into theirs."""
        self._nodes: dict[frozenset[int], Node] = {}

    def add_state(self, label: Hashable) -> int:
        self.edges.append([])
        self.labels.append(label)
        return len(self.edges) - 1

    def as_written(self, state: int) -> list[tuple[Edge, int]]:
        return [step for place, step in enumerate(self.edges[state]) if (state, place) not in self.respelled]

    @cached_property
    def root(self) -> "Node":
        """To be read only once every sentence is added."""
        return self.node([0])

    @cached_property
    def first_words(self) -> frozenset[str]:
        """What a sentence can start with, through its classes. `<digits>` and `<text>` stand for any."""
        classes = {slot.word_class for slot in self.root.slots}
        inner = (each.network.first_words if each.network else [f"<{each.kind}>"] for each in classes)
        return frozenset(self.root.words).union(*inner)

    @cached_property
    def slots(self) -> dict[Hashable, set[Slot]]:
        """By label, for the sentences that have any."""
        found: dict[Hashable, set[Slot]] = {}
        for steps in self.edges:
            for edge, target in steps:
                if isinstance(edge, Slot):
                    found.setdefault(self.labels[target], set()).add(edge)
        return found

    @cached_property
    def size(self) -> int:
        """How many labels it has."""
        return len({self.labels[state] for state in self.final})

    def node(self, states: Iterable[int]) -> "Node":
        reached = set(states)
        waiting = list(reached)
        while waiting:
            for edge, target in self.edges[waiting.pop()]:
                if edge is None and target not in reached:
                    reached.add(target)
                    waiting.append(target)
        closure = frozenset(reached)
        return self._nodes.get(closure) or self._nodes.setdefault(closure, Node(self, closure))


class DeferredNetwork(Network):
    """One that is built by the first thread to read it."""

    def __init__(self, build: Callable[[], Network]) -> None:
        self._build, self._building = build, threading.Lock()

    def __getattr__(self, name: str) -> Any:
        with self._building:
            if "edges" not in vars(self):
                # Building makes many objects and no garbage, so a search for some would only slow it.
                gc.disable()
                try:
                    vars(self).update(vars(self._build()))
                finally:
                    gc.enable()
        return object.__getattribute__(self, name)


class Node:
    """The states of a network that some words lead to: one state of the determinised automaton."""

    def __init__(self, network: Network, states: frozenset[int]) -> None:
        self._network = network
        self._states = states
        self._children: dict[str, Node] = {}
        self._words: dict[str, list[int]] = {}
        self._slots: dict[Slot, list[int]] = {}
        ordered = sorted(states)
        for state in ordered:
            for edge, target in network.edges[state]:
                if isinstance(edge, str):
                    self._words.setdefault(edge, []).append(target)
                elif edge is not None:
                    self._slots.setdefault(edge, []).append(target)
        self.accepts = tuple(dict.fromkeys(network.labels[s] for s in ordered if s in network.final))
        """The labels of the sentences that may end here."""

    @property
    def words(self) -> KeysView[str]:
        return self._words.keys()

    @cached_property
    def endings(self) -> list[tuple[Hashable, Callable[..., Iterable[Any]] | None]]:
        """Those of `accepts`, each with its reading if it has one."""
        network = self._network
        ends = sorted(self._states & network.final)
        return list(dict.fromkeys((network.labels[end], network.readings.get(end)) for end in ends))

    def after(self, word: str) -> "Node | None":
        child = self._children.get(word)
        if child is None and word in self._words:
            child = self._children[word] = self._network.node(self._words[word])
        return child

    @cached_property
    def slots(self) -> "dict[Slot, Node]":
        """Each slot that may come next, and the node to go on from once its class is said."""
        return {slot: self._network.node(targets) for slot, targets in self._slots.items()}

    @cached_property
    def branching(self) -> Branching:
        network = self._network
        ways: defaultdict[Hashable, dict[Edge, None]] = defaultdict(dict)
        for state in sorted(self._states):
            for edge, target in network.edges[state]:
                if edge is not None:
                    ways[network.labels[target]][edge] = None
        for label in self.accepts:
            ways[label][None] = None
        total = sum(network.weights.get(label, 1) for label in ways)
        shares: defaultdict[Edge, float] = defaultdict(float)
        for label, edges in ways.items():
            for edge in edges:
                shares[edge] += network.weights.get(label, 1) / total / len(edges)
        words, slots = (
            {word: shares[word] for word in self._words},
            {slot: shares[slot] for slot in self._slots},
        )
        return Branching(words, slots, shares[None])

    @cached_property
    def descents(self) -> "dict[Node | WordClass, list[Descent]]":
        """By where they lead: the root of a class, or a class that has no network."""
        found: defaultdict[Node | WordClass, list[Descent]] = defaultdict(list)
        for slot, child in self.slots.items():
            probability, inner = self.branching.slots[slot], slot.word_class.network
            found[inner.root if inner else slot.word_class].append(Descent((child,), probability))
            for target, deeper in inner.root.descents.items() if inner else ():
                found[target] += [
                    Descent((child, *way.callers), probability * way.probability) for way in deeper
                ]
        return dict(found)

    @cached_property
    def word_nodes(self) -> "dict[Node, float]":
        """This node and the roots of the classes that may start here, if they have words, with weights."""
        inner = {
            target: sum(way.probability for way in ways)
            for target, ways in self.descents.items()
            if isinstance(target, Node)
        }
        return {node: weight for node, weight in {self: 1.0, **inner}.items() if node.words}

    @cached_property
    def open_classes(self) -> list[tuple[WordClass, Descent]]:
        """The descents into free text and digits."""
        targets = self.descents.items()
        return [(target, way) for target, ways in targets if isinstance(target, WordClass) for way in ways]

    @cached_property
    def labels(self) -> frozenset[Hashable]:
        """Of the sentences that pass through or end here."""
        return frozenset(self._network.labels[state] for state in self._states if state)
