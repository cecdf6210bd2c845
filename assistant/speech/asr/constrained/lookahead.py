"""Language model look-ahead: the prior of a word that is only partly written.

The prior is of whole words, but a hypothesis must be kept or dropped at each token. So a partial word is
given the probability of all the words that it may become. "W" is seldom the start of "What", which has a
token of its own. If it counted as that, single letters would fill the beam wherever a first word is unclear.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import log

import numpy as np
from numpy.typing import NDArray

from assistant.language.grammar.automaton import Node
from assistant.language.ngrams import NGramModel
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.parsing.prior import SentencePrior
from assistant.speech.asr.constrained.spelling import NodeVocabulary
from assistant.speech.asr.constrained.token_constraints import (
    TokenConstraint,
    TokenIds,
    TokenState,
    is_number,
)

Probabilities = NDArray[np.float64]

_NUMBER = 0.1
"""The most that the trigram is taken to give a number, whose words are not known until its last digit."""
_STRAY = 1e-4
"""For a filler or a misspelling."""
_UNUSUAL = 1e-4
"""That a word is written in other tokens than its usual ones."""
_LARGE_CLASS = 1000


@lru_cache(2048)
def _columns(node: Node, vocabulary: NodeVocabulary, ngrams: NGramModel) -> tuple[Probabilities, TokenIds]:
    """For the node's words in order, after a blank: the structure's probability and the trigram's index."""
    written = vocabulary.written
    structure = np.array([0, *map(node.branching.words.__getitem__, written)])
    return structure, np.array([len(ngrams.words), *map(ngrams.index, written)], np.int32)


class Lookahead:
    """For one utterance."""

    def __init__(self, constraint: TokenConstraint, start: PrefixState) -> None:
        self.constraint, self.start = constraint, start
        self.prior = SentencePrior(start.active_grammar)
        self._cumulative: dict[tuple[PrefixState, Node], Probabilities] = {}
        self._known: dict[TokenState, float] = {}
        self._next: dict[TokenState, tuple[TokenIds, Probabilities]] = {}

    def prepare(self) -> None:
        """Index the first words of every sentence, and of every class that is large enough to be felt."""
        self.next_tokens(TokenState(self.start))
        networks = self.start.active_grammar.networks
        slots = (slot for network in networks for own in network.slots.values() for slot in own)
        for inner in {slot.word_class.network for slot in slots}:
            if inner is not None and len(inner.edges) > _LARGE_CLASS:
                self.constraint.continuations(inner.root, "")
                _columns(inner.root, self.constraint.vocabulary(inner.root), self.prior.ngrams)

    def log_prob(self, state: TokenState) -> float:
        """That an utterance starts with these words and letters."""
        if state not in self._known:
            self._known[state] = self.prior.of_start(state.prefix) + log(self._of_partial(*state))
        return self._known[state]

    def next_tokens(self, state: TokenState) -> tuple[TokenIds, Probabilities]:
        """The tokens that spell the grammar's words or the household's, with about their `log_prob`.

        A token may come twice, and a few are ones that the constraint will refuse.
        """
        constraint, (prefix, partial) = self.constraint, state
        parts = [self._within(prefix, partial)] if partial else []
        if (following := constraint.end_word(state)) is not None:
            ended = np.full(len(constraint.punctuation), self.prior.of_start(following))
            parts += [(constraint.punctuation, ended), self._within(following, "")]
        return np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])

    def _within(self, prefix: PrefixState, partial: str) -> tuple[TokenIds, Probabilities]:
        if (state := TokenState(prefix, partial)) not in self._next:
            none = self.constraint.digits[:0], ()
            tokens, chances = map(np.concatenate, zip(none, *self._spellings(prefix, partial), strict=True))
            self._next[state] = tokens, self.prior.of_start(prefix) + np.log(chances + 1e-30)
        return self._next[state]

    def _spellings(self, prefix: PrefixState, partial: str) -> Iterator[tuple[TokenIds, Probabilities]]:
        constraint = self.constraint
        for node in prefix.nodes:
            if partial and not constraint.vocabulary(node).has_start(partial):
                continue
            tokens, starts, stops = constraint.continuations(node, partial)
            if len(tokens):
                cumulative = self._running_sum(prefix, node)
                yield tokens, cumulative[stops] - cumulative[starts]
        if prefix.takes_digits and is_number(partial):
            yield constraint.digits, np.full(len(constraint.digits), self._of_digits(prefix))
        for favoured in self.prior.favoured if prefix.takes_text else ():
            tokens, starts, stops = constraint.continuations(favoured, partial)
            yield tokens, (stops - starts) * (min(prefix.text_probability, 1) / 4 / max(len(favoured), 1))

    def is_known(self, state: TokenState) -> bool:
        """Whether the partial word can be one of the grammar's or the household's."""
        familiar = self.constraint.vocabulary(self.start.active_grammar.familiar_words)
        return self.constraint.in_grammar(state) or familiar.has_start(state.partial)

    def _of_partial(self, prefix: PrefixState, partial: str) -> float:
        if not partial:
            return 1
        best = self._of_digits(prefix) if prefix.takes_digits and is_number(partial) else 0
        letters = partial.rstrip(".,")
        for node in prefix.nodes:
            if span := self.constraint.vocabulary(node).span(letters):
                cumulative = self._running_sum(prefix, node)[span.start : span.stop + 1]
                if (every := cumulative[-1] - cumulative[0]) > best:
                    usual = (cumulative[1:] - cumulative[:-1]) @ self.constraint.usual(node, letters)
                    best = max(best, usual + _UNUSUAL * every)
        return best + self.prior.of_text(prefix, letters) or _STRAY

    def _of_digits(self, prefix: PrefixState) -> float:
        return _NUMBER * min(prefix.digits_probability + self.prior.ngram_share, 1)

    def _running_sum(self, prefix: PrefixState, node: Node) -> Probabilities:
        """Of the prior, over the node's words in order."""
        if (prefix, node) not in self._cumulative:
            structure, indices = _columns(node, self.constraint.vocabulary(node), self.prior.ngrams)
            share = self.prior.ngram_share
            mixed = (
                share * self.prior.next_words(prefix)[indices] + (1 - share) * prefix.nodes[node] * structure
            )
            self._cumulative[prefix, node] = mixed.cumsum()
        return self._cumulative[prefix, node]
