"""Matching by meaning, for an utterance that fits no sentence.

The embedding ranks a `shortlist` of intents and `wording` checks them word by word. An intent runs unasked
only if it accounts for every word, is put in the same mood, and no rival does as well. If it is merely close,
the user is asked. If the words deny it or ask for its opposite, it is not offered at all.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.semantic.coverage import Coverage, IntentProfile
from assistant.dialogue.nlu.semantic.descriptions import Descriptions, is_described
from assistant.dialogue.nlu.semantic.retrieval import MANY, IntentRetriever
from assistant.language.embeddings import Embedder, Vectors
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
STRANGE_WORD = 0.06
"""What each word that is not accounted for takes off."""
WHOLE = 0.06
"""What it adds to have said all that matters of some sentence."""
NEARLY_AS_NEAR = 0.12
DESCRIBED_WORTH_ASKING = 0.35
DESCRIBED_SURE = 0.5
"""A description is about what is said rather than a way of saying it, so it is never as close."""
SAYING = 0.6
"""Scales the similarity of a way of saying what is described, so that the same limits serve."""
MOST_FOR_A_COMMON_OUTCOME = 0.7

_QUESTION = frozenset("?")


class SemanticMatch(NamedTuple):
    match: Match
    missing: frozenset[str]
    guess: str | None
    """The sentence to have confirmed, unless it is sure."""


class _Known(NamedTuple):
    wording: IntentProfile
    vectors: Vectors
    """Of its references."""
    leaning: bool | None


class _ScoredIntent(NamedTuple):
    wording: IntentProfile
    account: Coverage
    similarity: float
    near: list[str]
    """The references that are about as near as any, nearest first."""

    @property
    def score(self) -> float:
        if is_described(self.wording.label):
            return self.similarity
        account = self.account
        return self.similarity + WHOLE * account.whole - STRANGE_WORD * (account.strangeness + account.unsure)


class SemanticMatcher:
    def __init__(self, grammar: LanguageGrammar, intents: list[IntentLabel], embedder: Embedder) -> None:
        self._grammar, self._embedder = grammar, embedder
        self._phrases, self._thesaurus = grammar.pack.phrases, grammar.pack.thesaurus
        self._small = self._thesaurus.senses(self._phrases["function_words"])
        self._descriptions = Descriptions(grammar)
        self._grammar, self._shortlist = grammar, IntentRetriever(grammar, intents, embedder)
        self._known: dict[IntentLabel, _Known] = {}

    def warm(self) -> None:
        """Do now what the first utterances would wait for, unless the intents are too many."""
        if len(self._shortlist.labels) <= MANY:
            self._learn(self._shortlist.labels)

    def _learn(self, labels: list[IntentLabel]) -> list[_Known]:
        wordings = [IntentProfile(self._grammar, label) for label in labels if label not in self._known]
        leanings, sayings = {}, {}
        for wording in (wording for wording in wordings if is_described(wording.label)):
            gists = list(map(self._descriptions.gist, wording.examples))
            sayings[wording] = [way for gist in gists for way in self._descriptions.sayings(gist)]
            wording.references += [*gists, *sayings[wording]]
            leanings[wording] = self._descriptions.leaning(UtteranceParser(self._grammar, gists[0])).yes
        vectors = self._embedder.embed_written([text for wording in wordings for text in wording.references])
        for wording in wordings:
            own, vectors = np.split(vectors, [len(wording.references)])
            if count := len(sayings.get(wording, ())):
                own = np.concatenate([own[:-count], own[-count:] * SAYING])
            self._known[wording.label] = _Known(wording, own, leanings.get(wording))
        return [self._known[label] for label in labels if self._known[label].wording.references]

    def nearest(
        self, parser: UtteranceParser, live: Callable[[IntentLabel], bool], why: list[str]
    ) -> SemanticMatch | None:
        rivals = self._rivals(parser, live)
        while rivals and self._denied(rivals[0]):
            label = rivals.pop(0).wording.label
            why.append(f"{label.app.id}.{label.intent.name} is near in meaning, but the words say otherwise")
            # What is left was further off than the opposite, so it must at least have all its words.
            rivals = [rival for rival in rivals if rival.account.whole or is_described(rival.wording.label)]
        if not rivals:
            return None
        best, *others = rivals
        label, account = best.wording.label, best.account
        strange = f"; it does not account for '{' '.join(account.strange)}'" if account.strange else ""
        why.append(
            f"nearest in meaning is {label.app.id}.{label.intent.name}, at {best.similarity:.2f}{strange}"
        )
        if is_described(label):
            worth_asking, nearest = DESCRIBED_WORTH_ASKING, self._descriptions.gist(best.near[0])
            sure = best.similarity >= DESCRIBED_SURE and all(best.score - o.score >= LEAD for o in others)
        else:
            worth_asking, nearest = self._worth_asking(best), best.near[0]
            sure = self._sure(best, parser) and all(self._clear(best, other) for other in others)
        if best.similarity < worth_asking or not live(label):
            return None
        guess = None if sure else best.wording.restate(parser, account.fills, nearest)
        return SemanticMatch(Match(label, tuple(account.fills), 0), account.missing, guess)

    def _worth_asking(self, best: _ScoredIntent) -> float:
        """Words in common raise a similarity whatever is meant, and most of all such as "turn off"."""
        account = best.account
        common = account.senses & best.wording.vocabulary - self._small
        if account.fills and not account.on_topic:
            # A value alone, and above all free text, could be meant for anything.
            directed = account.whole or common & self._thesaurus.polar
            return SURE if directed and not account.strange else math.inf
        if account.whole or not account.strange or not (common or account.fills):
            return WORTH_ASKING
        return WORTH_ASKING_IF_PARTLY_SHARED if account.on_topic else SURE

    def _denied(self, rival: _ScoredIntent) -> bool:
        account = rival.account
        if self._thesaurus.opposed(account.senses, rival.wording.vocabulary):
            return not is_described(rival.wording.label) or not self._negated(words(rival.near[0]))
        negated = account.negated and not is_described(rival.wording.label)
        return negated and not self._negated(words(rival.near[0]))

    def _negated(self, said: Sequence[str]) -> bool:
        return any(word in self._phrases["negations"] for word in said)

    def _sure(self, best: _ScoredIntent, parser: UtteranceParser) -> bool:
        account, thesaurus = best.account, self._thesaurus
        if account.strange or account.unsure or best.similarity < (SURE_IF_WHOLE if account.whole else SURE):
            return False
        nearest = words(best.near[0])
        if account.negated != self._negated(nearest):
            return False
        if account.negated and account.senses & thesaurus.polar:
            return False  # "not too loud" and "not loud enough"
        if not account.whole and not any(self._has_verb_of(account, text) for text in best.near):
            return False
        if thesaurus.opposed(account.senses, thesaurus.senses(nearest)):
            return False
        # A number that some sentence happens to have, as in "two timers", may be a value here.
        numbers = parser.find(self._grammar.built_ins.word_class("number"))
        counted = thesaurus.senses(
            word for fill, cost in numbers if cost < POLITE for word in words(fill.said)
        )
        if counted & account.senses - self._small - thesaurus.senses(nearest):
            return False
        mood, near = self._mood(parser), best.near[: 1 if account.negated else None]
        return not mood or any(
            mood <= self._mood(UtteranceParser(self._grammar, text, SOME_DAY)) for text in near
        )

    def _has_verb_of(self, account: Coverage, reference: str) -> bool:
        """Whether it was said what to do: "the kitchen lights" does not ask for them to be on."""
        thesaurus = self._thesaurus
        wanted = [sense for sense in map(thesaurus.sense, words(reference)) if sense not in self._small]
        needed = {*wanted[:1], *thesaurus.polar.intersection(wanted)} - thesaurus.implied
        return account.on_topic and needed <= account.senses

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
        return self._thesaurus.senses(said) & self._thesaurus.statements | subject

    @staticmethod
    def _clear(best: _ScoredIntent, other: _ScoredIntent) -> bool:
        if other.account.strange or set(other.wording.label.plans) == set(best.wording.label.plans):
            return True
        return best.score - other.score >= LEAD or (best.account.whole and not other.account.whole)

    def _rivals(self, parser: UtteranceParser, live: Callable[[IntentLabel], bool]) -> list[_ScoredIntent]:
        """The closest intents, best first. One that is not live is a decoy if it is clearly closest."""
        heard = cache(lambda: self._embedder.embed([parser.lattice.text])[0])
        close: list[tuple[float, float, _Known]] = []
        for known in self._learn(self._shortlist.choose(words(parser.lattice.text), heard, live)):
            bias = self._bias(known, parser) if live(known.wording.label) else 0
            if (similarity := float((known.vectors @ heard()).max()) + bias) >= WORTH_A_LOOK:
                close.append((similarity, bias, known))
        close.sort(key=lambda each: -each[0])
        alive = [each for each in close if live(each[2].wording.label)][:CANDIDATES]
        if not alive:
            return []
        close = [*alive, *(each for each in close[:1] if each[0] > alive[0][0] + 2 * LEAD)]
        cues = set().union(*(known.wording.cues() for *_, known in close))
        accounts = [known.wording.account(parser, cues) for *_, known in close]
        # Values sway an embedding, so each intent that found some is measured again with its own samples'.
        plains = list(dict.fromkeys(a.plain for a in accounts if a.fills and len(a.strange) < 2))[:3]
        again = dict(zip(plains, self._embedder.embed(plains), strict=True))
        rivals = [
            _measure(known, account, np.array([heard(), again.get(account.plain, heard())]), bias)
            for (_, bias, known), account in zip(close, accounts, strict=True)
        ]
        return sorted(rivals, key=lambda rival: -rival.score)

    def _bias(self, known: _Known, parser: UtteranceParser) -> float:
        label = known.wording.label
        if not is_described(label):
            return 0
        bias = self._descriptions.leaning(parser).bias(known.leaning)
        # A yes or a no answers the stage's own question before the whole flow's, and starts no flow.
        return min(
            bias, (0, MOST_FOR_A_COMMON_OUTCOME, 1)[max((plan.depth for plan in label.plans), default=0)]
        )


def _measure(known: _Known, account: Coverage, heard: Vectors, bias: float) -> _ScoredIntent:
    similarities = (known.vectors @ heard.T).max(axis=1)
    best = float(similarities.max())
    near = [int(i) for i in np.argsort(-similarities) if similarities[i] >= best - NEARLY_AS_NEAR]
    return _ScoredIntent(known.wording, account, best + bias, [known.wording.references[i] for i in near])
