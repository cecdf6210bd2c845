"""The descriptions of outcomes and stages, which are about what is said rather than ways of saying it."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from assistant.dialogue.nlu import mood
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.semantic.embedding import Vectors
from assistant.dialogue.nlu.semantic.hearing import VALUED, EmbeddedUtterance
from assistant.language.definitions import Template
from assistant.language.grammar.automaton import Network
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import is_digits, words

DESCRIBED_WORTH_ASKING = 0.35
DESCRIBED_SURE = 0.5
"""A description is about what is said rather than a way of saying it, so it is never as close."""
SAYING = 0.7
"""Scales the similarity of a way of saying what is described, so that the same limits serve."""
MOST_FOR_A_COMMON_OUTCOME = 0.7
GIVEN = 0.2
"""What it adds, where a value is awaited, that one is said, and again that it is called by its name.

So does a question to "you", for a description that is about the assistant.
"""


class DescribedReferences(NamedTuple):
    """What an utterance is compared with, besides the descriptions themselves."""

    gists: list[str]
    sayings: list[str]
    yes: bool | None
    """Whether the description is of an agreement or a refusal."""
    awaited: frozenset[str] = frozenset()
    """What the value is called, if the description is of one being given."""
    about_assistant: bool = False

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

    def __init__(self, grammar: LanguageGrammar) -> None:
        self._grammar, self._thesaurus = grammar, grammar.pack.thesaurus
        self._narrators, self._givings = Network(), Network()
        for network, texts in (
            (self._narrators, self._thesaurus.narrators),
            (self._givings, self._thesaurus.givings),
        ):
            for text in texts:
                grammar.built_ins.add(network, text, Template(text))

    def references(self, descriptions: Sequence[str]) -> DescribedReferences:
        gists = list(map(self.gist, descriptions))
        sayings = [way for gist in gists for way in self.sayings(gist)]
        awaited = self._awaited(descriptions[0])
        sayings += [way for word in awaited for way in self._thesaurus.values.get(word, ())]
        about_assistant = not self._thesaurus.addressees.isdisjoint(words(self._voiced(gists[0])))
        gists += [" ".join(awaited)] if awaited else []
        yes = self.polarity(UtteranceParser(self._grammar, gists[0])).yes
        return DescribedReferences(gists, sayings, yes, self._thesaurus.concepts(awaited), about_assistant)

    def _awaited(self, description: str) -> tuple[str, ...]:
        giving = UtteranceParser(self._grammar, description).locate(self._givings)
        return words(description)[max(span.stop for span in giving) :] if giving else ()

    def bias(self, label: IntentLabel, references: DescribedReferences, heard: EmbeddedUtterance) -> float:
        """What is added to the similarity of an intent with these references, if it is described."""
        if not is_described(label):
            return 0
        # A yes or a no answers the stage's own question before the whole flow's, and starts no flow.
        most = (0, MOST_FOR_A_COMMON_OUTCOME, 1)[max((plan.depth for plan in label.plans), default=0)]
        bias = min(self.polarity(heard.parser).bias(references.yes), most)
        if not references.awaited:
            asked = heard.mood == mood.QUESTION and not self._thesaurus.addressees.isdisjoint(heard.said)
            return bias + GIVEN * (asked and references.about_assistant)
        if heard.mood == mood.QUESTION:
            return bias - 2 * GIVEN
        named = references.awaited & self._thesaurus.concepts(heard.said)
        valued = heard.valued.max() >= VALUED or any(map(is_digits, heard.said))
        return bias + GIVEN * ((valued or bool(heard.mood)) + bool(heard.mood) * (1 if named else valued / 2))

    def gist(self, description: str) -> str:
        """Of "The user asks how much it costs": "how much it costs"."""
        parser, start = UtteranceParser(self._grammar, description), 0
        count = len(parser.lattice.words)
        for span in sorted(parser.locate(self._narrators), key=lambda span: (span.start, -span.stop)):
            start = span.stop if span.start == start and span.stop < count else start
        return parser.lattice.said(range(start, count)) if count else description

    def as_said(self, label: IntentLabel, reference: str) -> str | None:
        """The reference as a user would put it. A report such as "The user refuses" is not."""
        gist, written = self.gist(reference), label.intent.examples[self._grammar.language]
        if self._awaited(written[0]):
            return None
        if gist == reference.rstrip(".?!") and (
            reference in written or reference not in map(self.gist, written)
        ):
            return gist
        return gist if words(gist)[0] in self._grammar.pack.phrases["question_words"] else None

    def sayings(self, gist: str) -> list[str]:
        """The gist as the user would put it, and the usual ways of saying what it reports."""
        text, own = " ".join(words(gist)), self._voiced(gist)
        usual = (ways for cue, ways in self._thesaurus.reports.items() if f" {cue} " in f" {text} ")
        return list(chain([own] if own != text else [], *usual))

    def _voiced(self, gist: str) -> str:
        voices = self._thesaurus.voices
        return re.sub(rf"\b({'|'.join(voices)})\b", lambda found: voices[found[0]], " ".join(words(gist)))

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
