"""The descriptions of outcomes and stages, which are about what is said rather than ways of saying it."""

import re
from itertools import chain
from typing import NamedTuple

from assistant.dialogue.nlu.compiled_apps import IntentLabel
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar
from assistant.language.grammar.definitions import Template
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words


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
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._thesaurus = grammar, grammar.pack.thesaurus
        self._narrators = Network()
        for text in self._thesaurus.narrators:
            grammar.built_ins.add(self._narrators, text, Template(text))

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

    def leaning(self, parser: UtteranceParser) -> Polarity:
        """A plain yes or no weighs most, then one that opens a sentence."""
        said = [word.text for word in parser.lattice.words]
        senses = self._thesaurus.senses(said)
        against = senses & self._thesaurus.refusals or set(said) & {*self._grammar.pack.phrases["negations"]}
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
        return Polarity(True, 0.15) if senses & self._thesaurus.agreements else Polarity(None)
