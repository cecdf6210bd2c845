"""The intents that come closest to an utterance, each with how far it accounts for the words."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assistant.dialogue.nlu import mood
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.semantic.coverage import Coverage, IntentCoverage
from assistant.dialogue.nlu.semantic.descriptions import (
    NOT_DESCRIBED,
    DescribedReferences,
    Descriptions,
    is_described,
)
from assistant.dialogue.nlu.semantic.embedding import SentenceEncoder, Vectors
from assistant.dialogue.nlu.semantic.hearing import EmbeddedUtterance
from assistant.dialogue.nlu.semantic.learnt import LearntWording
from assistant.dialogue.nlu.semantic.profile import IntentProfile
from assistant.dialogue.nlu.semantic.retrieval import MANY, SAME_KIND, IntentRetriever
from assistant.language.tokeniser import words

CANDIDATES = 6
WORTH_A_LOOK = 0.25
"""Of the cosine similarity to an intent's nearest sentence or example, with `SAME_KIND` added."""
DECOY_LEAD = 0.1
NEARLY_AS_NEAR = 0.12
UNCOVERED_WORD = 0.06
"""What each word that is not accounted for takes off."""
WHOLE = 0.06
"""What it adds to have said all that matters of some sentence."""
QUESTIONS = 0.25
"""An intent asks for information if this part of its references are questions.

The references are a sample, so one that changes nothing also asks if any of them is a question.
"""


class KnownIntent(NamedTuple):
    profile: IntentProfile
    measure: IntentCoverage
    vectors: Vectors
    """Of its references."""
    kinds: Vectors
    """The part of its references that is of each kind of request."""
    described: DescribedReferences
    asks: bool


class ScoredIntent(NamedTuple):
    known: KnownIntent
    coverage: Coverage
    similarity: float
    near: list[str]
    """The references that are about as near as any, nearest first."""

    @property
    def label(self) -> IntentLabel:
        return self.known.profile.label

    @property
    def vocabulary(self) -> frozenset[str]:
        return self.known.measure.vocabulary

    @property
    def score(self) -> float:
        if is_described(self.label):
            return self.similarity
        coverage = self.coverage
        return (
            self.similarity + WHOLE * coverage.whole - UNCOVERED_WORD * (coverage.penalty + coverage.unsure)
        )


class Shortlist:
    def __init__(
        self,
        grammar: LanguageGrammar,
        intents: list[IntentLabel],
        encoder: SentenceEncoder,
        learnt: LearntWording,
    ) -> None:
        self._grammar, self._encoder, self._learnt = grammar, encoder, learnt
        self.descriptions = Descriptions(grammar)
        self._retriever = IntentRetriever(grammar, intents, encoder, learnt)
        self._known: dict[IntentLabel, KnownIntent] = {}

    def warm(self) -> None:
        if len(self._retriever.labels) <= MANY:
            self._learn(self._retriever.labels)

    def knows(self, word: str) -> bool:
        """Whether some intent's wording has it."""
        return self._retriever.knows(word)

    def _learn(self, labels: list[IntentLabel]) -> list[KnownIntent]:
        profiles = [IntentProfile(self._grammar, label) for label in labels if label not in self._known]
        described = {p: self.descriptions.references(p.examples) for p in profiles if is_described(p.label)}
        for profile, more in described.items():
            profile.references += [*more.gists, *more.sayings]
        vectors = self._encoder.embed_written([text for profile in profiles for text in profile.references])
        for profile in (profile for profile in profiles if profile.references):
            own, vectors = np.split(vectors, [len(profile.references)])
            more, said = described.get(profile, NOT_DESCRIBED), list(map(words, profile.references))
            kinds = self._learnt.classify(said, own)
            questions = [mood.of_words(each, self._grammar.pack) == mood.QUESTION for each in said]
            self._known[profile.label] = KnownIntent(
                profile,
                IntentCoverage(profile),
                more.scaled(own),
                (kinds[: profile.plainest].mean(axis=0) * 2 + kinds.mean(axis=0)) / 3,
                more,
                sum(questions) >= QUESTIONS * len(said) or (any(questions) and profile.label.only_reads),
            )
        return [self._known[label] for label in labels if label in self._known]

    def rivals(self, heard: EmbeddedUtterance, live: Callable[[IntentLabel], bool]) -> list[ScoredIntent]:
        """Best first. One that is not live is a decoy if it is clearly closest."""
        close: list[tuple[float, float, KnownIntent]] = []
        for known in self._learn(self._retriever.choose(heard, live)):
            label = known.profile.label
            bias = self.descriptions.bias(label, known.described, heard) if live(label) else 0
            nearness = float((known.vectors @ heard.vector).max()) + bias
            if (
                nearness := nearness + SAME_KIND * self._learnt.agreement(heard.kinds, known.kinds)
            ) >= WORTH_A_LOOK:
                close.append((nearness, bias, known))
        close.sort(key=lambda each: -each[0])
        alive = [each for each in close if live(each[2].profile.label)][:CANDIDATES]
        if not alive:
            return []
        close = [*alive, *(each for each in close[:1] if each[0] > alive[0][0] + DECOY_LEAD)]
        cues = set().union(*(known.profile.cues() for *_, known in close))
        coverages = [known.measure.of(heard.parser, cues, self._plain(heard, known)) for *_, known in close]
        # Values sway an embedding, so each intent that found some is measured again with its own samples'.
        plains = list(dict.fromkeys(a.plain for a in coverages if a.fills and len(a.uncovered) < 2))[:3]
        again = dict(zip(plains, self._encoder.embed(plains), strict=True))
        rivals = [
            _measure(known, coverage, np.array([heard.vector, again.get(coverage.plain, heard.vector)]), bias)
            for (_, bias, known), coverage in zip(close, coverages, strict=True)
        ]
        return sorted(rivals, key=lambda rival: -rival.score)

    def _plain(self, heard: EmbeddedUtterance, known: KnownIntent) -> set[int]:
        """The places of the words that people put into such a request without asking for more by them."""
        most = 0.5 if known.asks else 0.25
        return {
            at
            for at, word in enumerate(heard.said)
            if heard.valued[at] < most and self._learnt.usual(word, known.kinds)
        }


def _measure(known: KnownIntent, coverage: Coverage, heard: Vectors, bias: float) -> ScoredIntent:
    similarities = (known.vectors @ heard.T).max(axis=1)
    best = float(similarities.max())
    near = [int(i) for i in np.argsort(-similarities) if similarities[i] >= best - NEARLY_AS_NEAR]
    return ScoredIntent(known, coverage, best + bias, [known.profile.references[i] for i in near])
