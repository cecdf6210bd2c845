"""The few intents that are worth comparing closely with an utterance, out of however many there are.

They are those that share its rarest words and, unless there are very many, those with a close example
of the same kind.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.semantic.descriptions import is_described
from assistant.dialogue.nlu.semantic.embedding import SentenceEncoder, Vectors
from assistant.dialogue.nlu.semantic.hearing import EmbeddedUtterance
from assistant.dialogue.nlu.semantic.learnt import LearntWording
from assistant.language.tokeniser import words

BY_WORDS = 6
BY_EXAMPLES = 6
SAME_KIND = 0.25
"""What it adds to a similarity to be of the same kind of request."""
MANY = 300
SHARED_AMONG_MANY = 0.4
"""The part of the words said that an intent must have, where its examples are not compared."""


class IntentRetriever:
    def __init__(
        self,
        grammar: LanguageGrammar,
        intents: list[IntentLabel],
        encoder: SentenceEncoder,
        learnt: LearntWording,
    ) -> None:
        language, self._thesaurus = grammar.language, grammar.pack.thesaurus
        self._stop_words = self._thesaurus.concepts(grammar.pack.phrases["function_words"])
        self.labels = [
            label
            for label in intents
            if label.plans and (language in label.intent.sentences or language in label.intent.examples)
        ]
        self._described = list(filter(is_described, self.labels))
        self._users = self._index(grammar)
        self._vectors: Vectors | None = None
        if BY_WORDS + BY_EXAMPLES < len(self.labels) <= MANY:
            examples = [
                [
                    *(label.intent.examples.get(language) or [grammar.sample(label)]),
                    *filter(None, [label.plans[0].function_name.get(language)]),
                ]
                for label in self.labels
            ]
            texts = [text for some in examples for text in some]
            self._starts = np.cumsum([0, *map(len, examples[:-1])])
            self._vectors = encoder.embed_written(texts)
            self._kinds = learnt.classify(list(map(words, texts)), self._vectors)

    def knows(self, word: str) -> bool:
        return self._thesaurus.concept(word) in self._users

    def _index(self, grammar: LanguageGrammar) -> dict[str, NDArray[np.intp]]:
        """By concept, the places of the intents that have it."""
        places: dict[object, int] = {label: place for place, label in enumerate(self.labels)}
        by_word = defaultdict[str, set[int]](set)
        for edge, target in (step for steps in grammar.sentences.edges for step in steps):
            if isinstance(edge, str) and (place := places.get(grammar.sentences.labels[target])) is not None:
                by_word[edge].add(place)
        for place, label in enumerate(self.labels):
            for word in words(" ".join(label.intent.examples.get(grammar.language, ()))):
                by_word[word].add(place)
        by_concept = defaultdict[str, set[int]](set)
        for word, users in by_word.items():
            by_concept[self._thesaurus.concept(word)] |= users
        return {concept: np.fromiter(users, np.intp) for concept, users in by_concept.items()}

    def choose(self, heard: EmbeddedUtterance, live: Callable[[IntentLabel], bool]) -> list[IntentLabel]:
        """Live ones, and the best whether live or not."""
        if len(self.labels) <= BY_WORDS + BY_EXAMPLES:
            return self.labels
        concepts = self._thesaurus.concepts(heard.said) - self._stop_words
        scores, shared = np.zeros(len(self.labels)), np.zeros(len(self.labels))
        for users in (self._users[concept] for concept in sorted(concepts) if concept in self._users):
            scores[users] += math.log(1 + len(self.labels) / len(users))
            shared[users] += 1
        chosen = list(filter(live, self._described))
        if self._vectors is None:
            scores[shared < SHARED_AMONG_MANY * len(concepts)] = 0
        else:
            similarities = np.maximum.reduceat(
                self._vectors @ heard.vector + SAME_KIND * self._kinds @ heard.kinds, self._starts
            )
            chosen += self._best(similarities, BY_EXAMPLES, live)
            scores[scores > 0] += similarities[scores > 0]
        return list(dict.fromkeys(chosen + self._best(scores, BY_WORDS, live)))

    def _best(
        self, scores: NDArray[np.floating], count: int, live: Callable[[IntentLabel], bool]
    ) -> list[IntentLabel]:
        places = np.flatnonzero(scores > 0)
        ranked = places[np.argsort(-scores[places], kind="stable")]
        alive = filter(live, (self.labels[place] for place in ranked))
        return [*(self.labels[place] for place in ranked[:1]), *islice(alive, count)]
