"""The prior: how likely is it that somebody says these words now?

A word that the grammar allows gets a mixture of two probabilities. One follows from the grammar's structure
(`prefix_parser.py`), so every sentence and name of a new app has a fair share with no work by its author.
The other is from a trigram model of real requests (`ngrams.py`), which knows that "set a timer for five
minutes" is said more often than "shut the timer for 36 seconds off".

A word of free text is likely if it is common after the words before it, common anywhere, listed in the
language's `dictation.yaml`, or one that the household has stored. Any other pays for its letters.

The dialogue's state counts three times: answers to an open question take most of the structure's
probability, the trigram then counts for less, and sentences that a context has just made live are raised.
"""

from bisect import bisect_left
from functools import cache
from math import exp, log

import numpy as np
from numpy.typing import NDArray

from assistant.language.grammar.active import ActiveGrammar
from assistant.language.ngrams import BOUNDARY, ngram_model, spoken
from assistant.language.packs.shipped import read_shipped
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.tokeniser import words

NGRAM_SHARE, NGRAM_SHARE_IN_ANSWERS = 0.7, 0.3
_EXPECTED = log(5)
_IN_CONTEXT, _COMMON, _LISTED, _FAMILIAR = 0.3, 0.2, 0.25, 0.15
"""The shares of free text. The rest is for unknown words."""
_SHORTEST_LIST = 10
_UNKNOWN, _LETTER, _RAREST = 9.0, 0.6, 30.0
"""An unknown word costs the first and the second for each letter, in nats, but no more than the third."""


@cache
def listed_words(language: str) -> frozenset[str]:
    return frozenset(words(" ".join(read_shipped(language, "dictation.yaml").values())))


class SentencePrior:
    """For the states of one parser, each of which is worked out once."""

    def __init__(self, active_grammar: ActiveGrammar) -> None:
        self._active_grammar, self._pack = active_grammar, active_grammar.grammar.pack
        self.ngrams = ngram_model(self._pack.codes[-1])
        self.ngram_share = NGRAM_SHARE_IN_ANSWERS if active_grammar.question else NGRAM_SHARE
        listed, familiar = listed_words(self._pack.codes[-1]), active_grammar.familiar_words
        self.favoured = listed, familiar
        """The words that free text is offered, even if the speech model would not think of them."""
        self._lists = [(sorted(listed), _LISTED), (sorted(familiar), _FAMILIAR)]
        self._known: dict[PrefixState, tuple[float, tuple[str, ...]]] = {}

    def of_start(self, prefix: PrefixState) -> float:
        """The log-probability that an utterance starts with these words."""
        return self._scored(prefix)[0]

    def of_whole(self, prefix: PrefixState) -> float:
        """The log-probability that it is these words and no more. The parser charges for breaking off."""
        expected = any(
            self._active_grammar.expected(label) for labels in prefix.ending.sentences for label in labels
        )
        return self.of_start(prefix) + log(self._end(prefix) or 1) + _EXPECTED * expected

    def continuation(self, prefix: PrefixState) -> float:
        """The probability that the sentence goes on, politeness and second commands aside."""
        structure, following = 0.0, set[str]()
        for node, weight in prefix.extensions():
            structure += weight * (sum(node.branching.words.values()) if node else 1)
            following.update(node.words if node else ())
        next_words = self.next_words(prefix)
        ngram = sum(float(next_words[self.ngrams.index(word)]) for word in following)
        by_structure = structure and structure / (structure + prefix.end_probability)
        # Where the trigram knows no way on, as before a name, only the structure can tell.
        end = float(next_words[self.ngrams.index(BOUNDARY)])
        return self._mixed(ngram / (ngram + end) if ngram else by_structure, by_structure)

    def next_words(self, prefix: PrefixState) -> NDArray[np.float32]:
        """The trigram's probability for each of its words."""
        return self.ngrams.after(*self._scored(prefix)[1])

    def of_text(self, prefix: PrefixState, letters: str, *, whole: bool = False) -> float:
        """The probability that the next word is free text, and is these letters or starts with them."""
        if not prefix.takes_text:
            return 0
        last = letters + ("\0" if whole else "\uffff")
        known = slice(bisect_left(self.ngrams.words, letters), bisect_left(self.ngrams.words, last))
        favoured = sum(
            share * (bisect_left(each, last) - bisect_left(each, letters)) / max(len(each), _SHORTEST_LIST)
            for each, share in self._lists
        )
        return min(prefix.text_probability, 1) * (
            _IN_CONTEXT * float(self.next_words(prefix)[known].sum())
            + _COMMON * float(self.ngrams.after()[known].sum())
            + favoured
            + exp(-min(_UNKNOWN + _LETTER * len(letters), _RAREST))
        )

    def _mixed(self, ngram: float, structure: float) -> float:
        return self.ngram_share * ngram + (1 - self.ngram_share) * structure

    def _end(self, prefix: PrefixState) -> float:
        if not prefix.end_probability:
            return 0
        return self._mixed(
            float(self.next_words(prefix)[self.ngrams.index(BOUNDARY)]), prefix.end_probability
        )

    def _scored(self, prefix: PrefixState) -> tuple[float, tuple[str, ...]]:
        """With the trigram's history after these words."""
        if prefix.parent is None:
            return 0, (BOUNDARY,)
        if prefix not in self._known:
            log_prob, history = self._scored(prefix.parent)
            said = spoken(prefix.words[-1], self._pack)
            probability = self.of_text(prefix.parent, prefix.words[-1], whole=True)
            if prefix.probability:
                probability += self._mixed(self.ngrams.probability(history, said), prefix.probability)
            self._known[prefix] = log_prob + log(probability), (*history, *said)[-2:]
        return self._known[prefix]
