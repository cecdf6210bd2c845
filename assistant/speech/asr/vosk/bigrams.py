"""A network as the pairs of words that can be neighbours in it, which is all that Vosk can be told."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

from assistant.language.grammar.automaton import Network

MOST_PAIRS = 400
"""Across the edge of a class. Beyond it the words are left to meet by the model's back-off."""


class WordPairs(NamedTuple):
    """The bigrams of a network, which are all that Vosk can be told of it."""

    words: frozenset[str]
    authored: frozenset[str]
    """The words that an author wrote, as opposed to those of the built-in classes."""
    pairs: frozenset[tuple[str, str]]
    first: frozenset[str]
    last: frozenset[str]


_known: WeakKeyDictionary[Network, WordPairs] = WeakKeyDictionary()


def word_pairs(network: Network) -> WordPairs:
    if network not in _known:
        _known[network] = _gather(network)
    return _known[network]


def _gather(network: Network) -> WordPairs:
    words: set[str] = set()
    authored: set[str] = set()
    pairs: set[tuple[str, str]] = set()
    last: set[str] = set()
    classes = set()
    for edges in network.edges:
        for edge, target in edges:
            if isinstance(edge, str):
                authored.add(edge)
                before = frozenset([edge])
            elif edge is not None and edge.word_class.network is not None:
                classes.add(edge.word_class)
                before = word_pairs(edge.word_class.network).last
            else:
                continue
            reached = set(_without_words(network, target))
            for after in _openings(network, reached):
                if len(before) * len(after) <= MOST_PAIRS:
                    pairs.update(product(before, after))
            if not reached.isdisjoint(network.final) and not before <= last:
                last |= before
    for word_class in classes:
        assert word_class.network is not None
        inner = word_pairs(word_class.network)
        words |= inner.words
        pairs |= inner.pairs
        authored |= inner.authored if word_class.kind == "listed" else set()
    first = frozenset().union(*set(_openings(network, set(_without_words(network, 0)))))
    return WordPairs(
        frozenset(words | authored), frozenset(authored), frozenset(pairs), first, frozenset(last)
    )


def _without_words(network: Network, state: int) -> Iterator[int]:
    seen, waiting = {state}, [state]
    while waiting:
        yield (state := waiting.pop())
        for edge, target in network.edges[state]:
            if edge is None and target not in seen:
                seen.add(target)
                waiting.append(target)


def _openings(network: Network, states: set[int]) -> Iterator[frozenset[str]]:
    for state in states:
        for edge, _ in network.edges[state]:
            if isinstance(edge, str):
                yield frozenset([edge])
            elif edge is not None and edge.word_class.network is not None:
                yield word_pairs(edge.word_class.network).first
