"""The descriptions of outcomes and stages, which are about what is said rather than ways of saying it."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from assistant.dialogue.nlu.compiled_apps import IntentLabel
from assistant.dialogue.nlu.semantic.embedding import Vectors
from assistant.language.definitions import Template
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words

DESCRIBED_WORTH_ASKING = 0.35
DESCRIBED_SURE = 0.5
"""A description is about what is said rather than a way of saying it, so it is never as close."""
SAYING = 0.6
"""Scales the similarity of a way of saying what is described, so that the same limits serve."""
MOST_FOR_A_COMMON_OUTCOME = 0.7


class DescribedReferences(NamedTuple):
    """What an utterance is compared with, besides the descriptions themselves."""

    gists: list[str]
    sayings: list[str]
    yes: bool | None
    """Whether the description is of an agreement or a refusal."""

    def scaled(self, vectors: Vectors) -> Vectors:
        """The last of the vectors are the sayings'."""
        plain = len(vectors) - len(self.sayings)
        return np.concatenate([vectors[:plain], vectors[plain:] * SAYING])


NOT_DESCRIBED = DescribedReferences([], [], None)


class Polarity(NamedTuple):
    """Whether some words say yes or no. To an embedding, "I want it" and "I do not" are nearly the same."""

    yes: bool | None
    weight: float = 0

    def bias(self, described: bool | None) -> float:
        """What is added to the similarity of a description that leans that way."""
        if self.yes == described:
            return self.weight
        return -0.3 if False in (self.yes, described) else 0


def is_described(label: IntentLabel) -> bool:
    return not label.intent.sentences and all(plan.flow and not plan.beliefs for plan in label.plans)


class Descriptions:
    """Turns an outcome's description into things that a user might say."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._thesaurus = grammar, grammar.pack.thesaurus
        self._narrators = Network()
        for text in self._thesaurus.narrators:
            grammar.built_ins.add(self._narrators, text, Template(text))

    def references(self, descriptions: Sequence[str]) -> DescribedReferences:
        gists = list(map(self.gist, descriptions))
        sayings = [way for gist in gists for way in self.sayings(gist)]
        return DescribedReferences(
            gists, sayings, self.polarity(UtteranceParser(self._grammar, gists[0])).yes
        )

    def bias(self, label: IntentLabel, yes: bool | None, parser: UtteranceParser) -> float:
        """What is added to the similarity of an intent whose description has that polarity."""
        if not is_described(label):
            return 0
        # A yes or a no answers the stage's own question before the whole flow's, and starts no flow.
        most = (0, MOST_FOR_A_COMMON_OUTCOME, 1)[max((plan.depth for plan in label.plans), default=0)]
        return min(self.polarity(parser).bias(yes), most)

    def gist(self, description: str) -> str:
        """Of "The user asks how much it costs": "how much it costs"."""
        parser, start = UtteranceParser(self._grammar, description), 0
        count = len(parser.lattice.words)
        for span in sorted(parser.locate(self._narrators), key=lambda span: (span.start, -span.stop)):
            start = span.stop if span.start == start and span.stop < count else start
        return parser.lattice.said(range(start, count)) if count else description

    def sayings(self, gist: str) -> list[str]:
        """The gist as the user would put it, and the usual ways of saying what it reports."""
        voices, text = self._thesaurus.voices, " ".join(words(gist))
        own = re.sub(rf"\b({'|'.join(voices)})\b", lambda found: voices[found[0]], text)
        usual = (ways for cue, ways in self._thesaurus.reports.items() if f" {cue} " in f" {text} ")
        return list(chain([own] if own != text else [], *usual))

    def polarity(self, parser: UtteranceParser) -> Polarity:
        """A plain yes or no weighs most, then one that opens a sentence."""
        said = [word.text for word in parser.lattice.words]
        concepts = self._thesaurus.concepts(said)
        against = concepts & self._thesaurus.refusals or set(said) & {
            *self._grammar.pack.phrases["negations"]
        }
        found = parser.find(self._grammar.built_ins.word_class("yes_no"))
        if opening := max(
            (f for f, _ in found if f.span.start == 0), key=lambda f: len(f.span), default=None
        ):
            yes = bool(opening.options[0].value)
            rest = parser.lattice.text[parser.lattice.words[opening.span[-1]].end :]
            if UtteranceParser(self._grammar, rest).only_politeness:
                return Polarity(yes, 1)
            if not (yes and against):
                return Polarity(yes, 0.3)
        if against:
            return Polarity(False, 0.15)
        return Polarity(True, 0.15) if concepts & self._thesaurus.agreements else Polarity(None)
