"""How far an utterance that fits none of an intent's sentences departs from that intent's wording.

An embedding finds the topic but cannot tell "on" from "off", or notice "in Tokyo". So each word said must be
covered: as a value, as one of the intent's own words, or as a word that asks for nothing.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from assistant.dialogue.nlu import qualifiers
from assistant.dialogue.nlu.semantic import slots
from assistant.dialogue.nlu.semantic.profile import IntentProfile
from assistant.language.grammar import sampling
from assistant.language.parsing.matcher import SlotValue, UtteranceParser
from assistant.language.tokeniser import is_digits, join


@dataclass
class Coverage(slots.FoundSlots):
    """How far one intent accounts for the words of an utterance."""

    uncovered: list[str] = field(default_factory=list)
    """The words that nothing accounts for."""
    left_over: list[int] = field(default_factory=list)
    """Their places."""
    usual: Collection[int] = ()
    """The places of the words that such a request often has, and that give no value."""
    unused: str = ""
    """The first qualifier that the intent has no place for, as it was said."""
    concepts: frozenset[str] = frozenset()
    """Of the words that are neither values nor politeness."""
    negated: bool = False
    on_topic: bool = False
    """A word of the intent's was said that tells more than "turn" or "off", or an order: "a tea, please"."""
    penalty: float = 0
    """How much speaks against the intent, in words."""
    missing: frozenset[str] = frozenset()
    """Beliefs that were not said, though no sentence of the intent goes without them."""
    whole: bool = False
    """All the words that matter in some sentence or example were said, in any order."""
    plain: str = ""
    """The utterance with its values replaced by those that the intent's samples have."""


class IntentCoverage:
    """Measures utterances against one intent."""

    def __init__(self, profile: IntentProfile) -> None:
        self.profile = profile

    @cached_property
    def _example_words(self) -> list[frozenset[str]]:
        """Without their values, which would otherwise pass for wording and be dropped."""
        result = []
        for example in self.profile.examples:
            parser = UtteranceParser(self.profile.grammar, example, sampling.SOME_DAY)
            valued = {
                index for fill in slots.listed_values(self.profile, parser).fills for index in fill.span
            }
            said = (word.text for index, word in enumerate(parser.lattice.words) if index not in valued)
            result.append(self.profile.thesaurus.concepts(word for word in said if not is_digits(word)))
        return result

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.profile.thesaurus.concepts(self.profile.neighbours.words).union(*self._example_words)

    def of(self, parser: UtteranceParser, rival_cues: Collection[str], usual: Collection[int]) -> Coverage:
        said, coverage = (
            [word.text for word in parser.lattice.words],
            Coverage(**vars(slots.listed_values(self.profile, parser)), usual=usual),
        )
        concept = self.profile.thesaurus.concept
        taken = self._links(said, coverage.fills) | parser.polite_words
        taken.update(index for fill in coverage.fills for index in fill.span)
        # A refused number is not dropped if its belief is going to be asked for.
        given = {fill.name for fill in coverage.fills}
        again = [
            fill for fill in coverage.refused if fill.name not in given and self.profile.needs(fill.name)
        ]
        taken.update(index for fill in again for index in fill.span)
        uncovered = [
            index
            for index, word in enumerate(said)
            if index not in taken
            and word not in self.profile.stop_words
            and concept(word) not in self.vocabulary
        ]
        times = {index for each in qualifiers.find(parser, kinds=["time"]) for index in each.span}
        text = slots.free_text(self.profile, parser, uncovered, taken, coverage)
        if text and not times.issuperset(text.span):
            coverage.fills.append(text)
            taken.update(text.span)
            coverage.penalty = len(text.span) / 2
        coverage.left_over = [index for index in uncovered if index not in taken]
        coverage.uncovered = [said[index] for index in coverage.left_over]
        rest = {word for index, word in enumerate(said) if index not in taken}
        coverage.concepts = self.profile.thesaurus.concepts(rest)
        if unused := self._unused(parser, coverage, set(uncovered) - taken):
            coverage.unused = parser.lattice.said(unused[0])
        coverage.negated = not rest.isdisjoint(self.profile.phrases["negations"])
        # A word such as "in" only leads up to a value, and says nothing of what is wanted with it.
        meaningful = rest - self.profile.stop_words - set(self.profile.phrases["answer_links"])
        telling = self.profile.thesaurus.concepts(meaningful) - self.profile.thesaurus.general
        if (
            coverage.uncovered
            and coverage.fills
            and all(times.issuperset(fill.span) for fill in coverage.fills)
        ):
            # Anything can be asked about a day: "what events are there today".
            telling -= self.profile.thesaurus.concepts(self.profile.phrases["question_words"])
        coverage.on_topic = bool(telling & self.vocabulary) or (
            any(
                fill.word_class.kind == "listed" and not times.issuperset(fill.span)
                for fill in coverage.fills
            )
            and self.profile.sayable(
                self.profile.thesaurus.concepts([*said, *self.profile.stop_words])
                | self.profile.thesaurus.implied
            )
        )
        coverage.penalty += sum(
            not self.profile.thesaurus.allied(concept(w), self.vocabulary) for w in coverage.uncovered
        )
        for fill in coverage.fills:
            # "Raise it to four" is not "raise it by four".
            before = said[fill.span.start - 1] if fill.span.start else ""
            if (
                before in rival_cues
                and before in self.profile.stop_words
                and before not in self.profile.neighbours.before[fill.name]
            ):
                coverage.unsure = True

        given, stems = (
            {fill.name for fill in coverage.fills},
            self.profile.thesaurus.concepts([*said, *self.profile.stop_words]),
        )
        like_example = any(example <= stems for example in self._example_words)
        # A value alone is not a sentence whose verb or noun is a slot too, such as "{waking} at {time}".
        coverage.whole = like_example or self.profile.sayable(stems, None if meaningful else given)
        if (again or not like_example) and self.profile.network.final:
            coverage.missing = frozenset(
                name for name in self.profile.neighbours.slots.keys() - given if self.profile.needs(name)
            )
        for fill in sorted(coverage.fills, key=lambda fill: -fill.span.start):
            said[fill.span.start : fill.span.stop] = [
                sampling.say((self.profile.neighbours.slots[fill.name][0],))
            ]
        coverage.plain = join(said)
        return coverage

    def _unused(self, parser: UtteranceParser, coverage: Coverage, uncovered: set[int]) -> list[range]:
        """In spoken order, each with the words that it governs: "except the desk lamp"."""
        said, stop_words = [word.text for word in parser.lattice.words], self.profile.stop_words
        spans = []
        for kind, span, _ in qualifiers.find(parser, kinds=set(qualifiers.KINDS) - {"negation"}):
            stop = max([span.stop, *(fill.span.stop for fill in coverage.fills if fill.span.start in span)])
            governed = range(span.start, len(said) if kind in ("exception", "condition") else stop)
            if uncovered.intersection(governed) or self._misread(kind, span, said[span.start], coverage):
                spans.append(governed)
        for opener in parser.locate_phrases("place_openers"):
            noun = next((i for i in range(opener.stop, len(said)) if said[i] not in stop_words), None)
            spans += [opener] if noun in uncovered and noun not in coverage.usual else []

        def extended(span: range) -> range:
            after = takewhile(lambda i: i in uncovered or said[i] in stop_words, range(span.stop, len(said)))
            return range(span.start, max(uncovered.intersection(after), default=span[-1]) + 1)

        return sorted(map(extended, spans), key=lambda span: (span.start, -span.stop))

    def _misread(self, kind: str, span: range, marker: str, coverage: Coverage) -> bool:
        """Whether a value would go to a belief that never follows its marker: "down by ten" as "to ten"."""
        relative = marker not in self.profile.stop_words or coverage.concepts & self.profile.thesaurus.polar
        if kind == "exception":
            fills = [fill for fill in coverage.fills if fill.span.start >= span.stop][:1]
        else:
            fills = [fill for fill in coverage.fills if fill.span.start == span.start + 1]
            fills = fills if kind == "direction" and relative else []
        return any(marker not in self.profile.neighbours.before[fill.name] for fill in fills)

    def _links(self, said: list[str], fills: list[SlotValue]) -> set[int]:
        """Words that only lead up to a listed value, as in "in the kitchen"."""
        links = set()
        for fill in (fill for fill in fills if fill.word_class.kind == "listed"):
            index = fill.span.start - 1
            while index >= 0 and said[index] in self.profile.stop_words:
                index -= 1
            word = said[index] if index >= 0 else ""
            if (
                word in self.profile.phrases["answer_links"]
                and self.profile.thesaurus.concept(word) not in self.profile.thesaurus.general
            ):
                links.add(index)
        return links
