"""Matching by meaning, for an utterance that fits no sentence.

The embedding ranks the intents that `retrieval` finds, and `coverage` checks them word by word. An intent
runs unasked only if it accounts for every word, is put in the same mood, and no rival does as well. If it is
merely close, the user is asked. If the words deny it or ask for its opposite, it is not offered at all,
and if it has no place for a qualifier, it is refused.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.fallback import FallbackMatch
from assistant.dialogue.nlu.semantic.coverage import Coverage, IntentCoverage
from assistant.dialogue.nlu.semantic.descriptions import (
    DESCRIBED_SURE,
    DESCRIBED_WORTH_ASKING,
    NOT_DESCRIBED,
    Descriptions,
    is_described,
)
from assistant.dialogue.nlu.semantic.embedding import SentenceEncoder, Vectors
from assistant.dialogue.nlu.semantic.profile import IntentProfile
from assistant.dialogue.nlu.semantic.restatement import restate
from assistant.dialogue.nlu.semantic.retrieval import MANY, IntentRetriever
from assistant.language.grammar.sampling import SOME_DAY
from assistant.language.parsing.lattice import POLITE
from assistant.language.parsing.matcher import Match, UtteranceParser
from assistant.language.tokeniser import words

CANDIDATES = 5
# Cosine similarities to an intent's nearest sentence or example.
WORTH_A_LOOK = 0.25
WORTH_ASKING = 0.5
WORTH_ASKING_IF_PARTLY_SHARED = 0.6
SURE_IF_WHOLE = 0.55
SURE = 0.72
LEAD = 0.05
"""Over any rival that accounts for the words too."""
UNCOVERED_WORD = 0.06
"""What each word that is not accounted for takes off."""
WHOLE = 0.06
"""What it adds to have said all that matters of some sentence."""
NEARLY_AS_NEAR = 0.12

_QUESTION = frozenset("?")


class _KnownIntent(NamedTuple):
    profile: IntentProfile
    measure: IntentCoverage
    vectors: Vectors
    """Of its references."""
    polarity: bool | None


class _ScoredIntent(NamedTuple):
    profile: IntentProfile
    vocabulary: frozenset[str]
    coverage: Coverage
    similarity: float
    near: list[str]
    """The references that are about as near as any, nearest first."""

    @property
    def score(self) -> float:
        if is_described(self.profile.label):
            return self.similarity
        coverage = self.coverage
        return (
            self.similarity + WHOLE * coverage.whole - UNCOVERED_WORD * (coverage.penalty + coverage.unsure)
        )


class SemanticMatcher:
    def __init__(
        self, grammar: LanguageGrammar, intents: list[IntentLabel], encoder: SentenceEncoder
    ) -> None:
        self._grammar, self._encoder = grammar, encoder
        self._phrases, self._thesaurus = grammar.pack.phrases, grammar.pack.thesaurus
        self._stop_words = self._thesaurus.concepts(self._phrases["function_words"])
        self._descriptions = Descriptions(grammar)
        self._grammar, self._retriever = grammar, IntentRetriever(grammar, intents, encoder)
        self._known: dict[IntentLabel, _KnownIntent] = {}

    def warm(self) -> None:
        """Do now what the first utterances would wait for, unless the intents are too many."""
        if len(self._retriever.labels) <= MANY:
            self._learn(self._retriever.labels)

    def _learn(self, labels: list[IntentLabel]) -> list[_KnownIntent]:
        profiles = [IntentProfile(self._grammar, label) for label in labels if label not in self._known]
        described = {p: self._descriptions.references(p.examples) for p in profiles if is_described(p.label)}
        for profile, more in described.items():
            profile.references += [*more.gists, *more.sayings]
        vectors = self._encoder.embed_written([text for profile in profiles for text in profile.references])
        for profile in profiles:
            own, vectors = np.split(vectors, [len(profile.references)])
            more = described.get(profile, NOT_DESCRIBED)
            self._known[profile.label] = _KnownIntent(
                profile, IntentCoverage(profile), more.scaled(own), more.yes
            )
        return [self._known[label] for label in labels if self._known[label].profile.references]

    def nearest(
        self, parser: UtteranceParser, live: Callable[[IntentLabel], bool], why: list[str]
    ) -> FallbackMatch | None:
        rivals = self._rivals(parser, live)
        while rivals and self._denied(rivals[0]):
            label = rivals.pop(0).profile.label
            why.append(f"{label.app.id}.{label.intent.name} is near in meaning, but the words say otherwise")
            # What is left was further off than the opposite, so it must at least have all its words.
            rivals = [rival for rival in rivals if rival.coverage.whole or is_described(rival.profile.label)]
        if not rivals:
            return None
        best, *others = self._by_qualifiers(rivals)
        label, coverage = best.profile.label, best.coverage
        uncovered = (
            f"; it does not account for '{' '.join(coverage.uncovered)}'" if coverage.uncovered else ""
        )
        why.append(
            f"nearest in meaning is {label.app.id}.{label.intent.name}, at {best.similarity:.2f}{uncovered}"
        )
        if is_described(label):
            worth_asking, nearest = DESCRIBED_WORTH_ASKING, self._descriptions.gist(best.near[0])
            sure = best.similarity >= DESCRIBED_SURE and all(best.score - o.score >= LEAD for o in others)
        else:
            worth_asking, nearest = self._worth_asking(best), best.near[0]
            sure = self._sure(best, parser) and all(self._clear(best, other) for other in others)
        unused = "" if is_described(label) else coverage.unused or _named_elsewhere(best, rivals)
        # A refusal does nothing, so it may be given for less.
        if best.similarity < min(worth_asking, WORTH_ASKING_IF_PARTLY_SHARED if unused else 1) or not live(
            label
        ):
            return None
        guess = None if sure and not unused else restate(best.profile, parser, coverage.fills, nearest)
        return FallbackMatch(Match(label, tuple(coverage.fills), 0), coverage.missing, guess, unused)

    def _by_qualifiers(self, rivals: list[_ScoredIntent]) -> list[_ScoredIntent]:
        """A qualifier sways the embedding: "the weather in Paris" is nearest to "the date in Paris"."""
        first = rivals[0]
        if is_described(first.profile.label):
            return rivals
        if first.coverage.unused and (able := list(filter(self._has_place_for_all, rivals))):
            return able
        loose = first.coverage.uncovered or first.coverage.unsure
        meant = [
            r for r in rivals if r.coverage.otherwise_covered and r.coverage.whole and r.coverage.on_topic
        ]
        return meant if loose and meant else rivals

    def _has_place_for_all(self, rival: _ScoredIntent) -> bool:
        """Free text would take in anything, so it is no place for a qualifier."""
        coverage = rival.coverage
        free = any(fill.word_class.kind == "text" for fill in coverage.fills)
        fits = coverage.whole and not (coverage.unused or coverage.uncovered or free or self._denied(rival))
        return fits and rival.similarity >= self._worth_asking(rival)

    def _worth_asking(self, best: _ScoredIntent) -> float:
        """Words in common raise a similarity whatever is meant, and most of all such as "turn off"."""
        coverage = best.coverage
        common = coverage.concepts & best.vocabulary - self._stop_words
        texts = [fill.name for fill in coverage.fills if fill.word_class.kind == "text"]
        if texts and not best.profile.needs(texts[0]) and not coverage.whole:
            return math.inf  # the words that do not fit would only become a name: a timer called "lights"
        if coverage.fills and not coverage.on_topic:
            # A value alone, and above all free text, could be meant for anything.
            directed = coverage.whole or common & self._thesaurus.polar
            return SURE if directed and not coverage.uncovered else math.inf
        if coverage.whole or not coverage.uncovered or not (common or coverage.fills):
            return WORTH_ASKING
        return WORTH_ASKING_IF_PARTLY_SHARED if coverage.on_topic else SURE

    def _denied(self, rival: _ScoredIntent) -> bool:
        coverage = rival.coverage
        if self._thesaurus.opposed(coverage.concepts, rival.vocabulary):
            return not is_described(rival.profile.label) or not self._negated(words(rival.near[0]))
        negated = coverage.negated and not is_described(rival.profile.label)
        return negated and not self._negated(words(rival.near[0]))

    def _negated(self, said: Sequence[str]) -> bool:
        return any(word in self._phrases["negations"] for word in said)

    def _sure(self, best: _ScoredIntent, parser: UtteranceParser) -> bool:
        coverage, thesaurus = best.coverage, self._thesaurus
        if (
            coverage.uncovered
            or coverage.unsure
            or best.similarity < (SURE_IF_WHOLE if coverage.whole else SURE)
        ):
            return False
        nearest = words(best.near[0])
        if coverage.negated != self._negated(nearest):
            return False
        if coverage.negated and coverage.concepts & thesaurus.polar:
            return False  # "not too loud" and "not loud enough"
        if not coverage.whole and not any(self._has_verb_of(coverage, text) for text in best.near):
            return False
        if thesaurus.opposed(coverage.concepts, thesaurus.concepts(nearest)):
            return False
        # A number that some sentence happens to have, as in "two timers", may be a value here.
        numbers = parser.find(self._grammar.built_ins.word_class("number"))
        counted = thesaurus.concepts(
            word for fill, cost in numbers if cost < POLITE for word in words(fill.said)
        )
        if counted & coverage.concepts - self._stop_words - thesaurus.concepts(nearest):
            return False
        mood, near = self._mood(parser), best.near[: 1 if coverage.negated else None]
        return not mood or any(
            mood <= self._mood(UtteranceParser(self._grammar, text, SOME_DAY)) for text in near
        )

    def _has_verb_of(self, coverage: Coverage, reference: str) -> bool:
        """Whether it was said what to do: "the kitchen lights" does not ask for them to be on."""
        thesaurus = self._thesaurus
        wanted = [
            concept for concept in map(thesaurus.concept, words(reference)) if concept not in self._stop_words
        ]
        needed = {*wanted[:1], *thesaurus.polar.intersection(wanted)} - thesaurus.implied
        return coverage.on_topic and needed <= coverage.concepts

    def _mood(self, parser: UtteranceParser) -> frozenset[str]:
        """Nothing for a command; else what makes it a question or a statement, with nearly the same words."""
        skipped = parser.polite_words()
        said = [word.text for index, word in enumerate(parser.lattice.words) if index not in skipped]
        # "Have you the time" asks; "have it ring" does not.
        if said and said[0] in self._thesaurus.imperatives and self._thesaurus.persons.isdisjoint(said[1:2]):
            said.pop(0)
        if said and said[0] in self._phrases["question_words"]:
            return _QUESTION
        subject = self._thesaurus.subjects.intersection(said[:1])
        return self._thesaurus.concepts(said) & self._thesaurus.statements | subject

    @staticmethod
    def _clear(best: _ScoredIntent, other: _ScoredIntent) -> bool:
        if other.coverage.uncovered or set(other.profile.label.plans) == set(best.profile.label.plans):
            return True
        return best.score - other.score >= LEAD or (best.coverage.whole and not other.coverage.whole)

    def _rivals(self, parser: UtteranceParser, live: Callable[[IntentLabel], bool]) -> list[_ScoredIntent]:
        """The closest intents, best first. One that is not live is a decoy if it is clearly closest."""
        heard = cache(lambda: self._encoder.embed([parser.lattice.text])[0])
        close: list[tuple[float, float, _KnownIntent]] = []
        for known in self._learn(self._retriever.choose(words(parser.lattice.text), heard, live)):
            label = known.profile.label
            bias = self._descriptions.bias(label, known.polarity, parser) if live(label) else 0
            if (similarity := float((known.vectors @ heard()).max()) + bias) >= WORTH_A_LOOK:
                close.append((similarity, bias, known))
        close.sort(key=lambda each: -each[0])
        alive = [each for each in close if live(each[2].profile.label)][:CANDIDATES]
        if not alive:
            return []
        close = [*alive, *(each for each in close[:1] if each[0] > alive[0][0] + 2 * LEAD)]
        cues = set().union(*(known.profile.cues() for *_, known in close))
        coverages = [known.measure.of(parser, cues) for *_, known in close]
        # Values sway an embedding, so each intent that found some is measured again with its own samples'.
        plains = list(dict.fromkeys(a.plain for a in coverages if a.fills and len(a.uncovered) < 2))[:3]
        again = dict(zip(plains, self._encoder.embed(plains), strict=True))
        rivals = [
            _measure(known, coverage, np.array([heard(), again.get(coverage.plain, heard())]), bias)
            for (_, bias, known), coverage in zip(close, coverages, strict=True)
        ]
        return sorted(rivals, key=lambda rival: -rival.score)


def _named_elsewhere(best: _ScoredIntent, rivals: list[_ScoredIntent]) -> str:
    """A name that another app knows, and that the guess would leave out: "the radio volume" is not ours."""
    fills = (
        fill
        for rival in rivals
        if rival.profile.label.app is not best.profile.label.app
        for fill in rival.coverage.fills
        if fill.word_class.kind == "listed"
    )
    return next((fill.said for fill in fills if words(fill.said)[-1] in best.coverage.uncovered), "")


def _measure(known: _KnownIntent, coverage: Coverage, heard: Vectors, bias: float) -> _ScoredIntent:
    similarities = (known.vectors @ heard.T).max(axis=1)
    best = float(similarities.max())
    near = [int(i) for i in np.argsort(-similarities) if similarities[i] >= best - NEARLY_AS_NEAR]
    return _ScoredIntent(
        known.profile,
        known.measure.vocabulary,
        coverage,
        best + bias,
        [known.profile.references[i] for i in near],
    )
