"""Spells out what picks among the things that were spoken of: "the other one", "both of them", "in there"."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from assistant.dialogue.nlu import answers, qualifiers
from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.nlu.follow_ups import cues, reference
from assistant.dialogue.nlu.follow_ups.fragments import inner_classes
from assistant.dialogue.state.questions import PlanFrame
from assistant.language.definitions import Member
from assistant.language.grammar.compiler import ClassEntry
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import split, words


class _Thing(NamedTuple):
    belief: str
    names: tuple[str, ...]
    """As it was said, and then with the noun that it describes: "tea", "a tea timer"."""


class Allusions:
    """Each way gives the utterance with names in the place of the allusion, the likeliest first."""

    def __init__(
        self, parser: UtteranceParser, grammar: LanguageGrammar, frames: Sequence[PlanFrame]
    ) -> None:
        """`frames` are the recent requests, the latest first."""
        self._parser, self._grammar, self._last = parser, grammar, frames[0]
        self._recent = frames
        self._frames = [frame for frame in frames if frame.app is self._last.app]
        self._phrases = grammar.pack.phrases

    def to_one(self) -> Iterator[str]:
        yield from self._other()
        yield from self._by_position()
        yield from self._place()

    def to_two(self) -> Iterator[tuple[str, str]]:
        """ "Both" after two things were named. So is "them", if they asked for the same."""
        thesaurus, said = self._grammar.pack.thesaurus, self._parser.lattice.words
        spans = both = self._parser.locate_phrases("both")
        if not spans and len({frame.plan for frame in self._frames[:2]}) == 1:
            spans = [range(at, at + 1) for at, word in enumerate(said) if word.text in thesaurus.plurals]
        if not spans or len(things := self._things()) != 2:
            return
        if len(self._things_of(self._last)) > 1 and self._last.plan.beliefs[things[0].belief].multivalue:
            return  # one request takes them both
        if both or not any(word.endswith(thesaurus.plural_endings) for word in words(things[-1].names[-1])):
            for one, other in zip(things[0].names, things[1].names, strict=False):
                yield self._with(max(spans, key=len), one), self._with(max(spans, key=len), other)

    def pointing(self) -> Iterator[tuple[str, PlanFrame]]:
        """ "That light" is the last that was named, with the request that named it."""
        said, concept = self._parser.lattice.words, self._grammar.pack.thesaurus.concept
        spans = [span for span in self._parser.locate_phrases("demonstratives") if span.stop < len(said)]
        for span, frame in product(spans[:1], self._recent):
            things = self._things_of(frame)
            for name in things[0].names if len(things) == 1 else ():
                if concept(said[span.stop].text) in map(concept, self._key(name)[1:]):
                    yield self._with(range(span.start, span.stop + 1), name), frame

    def named_beside(self) -> Iterator[tuple[str, PlanFrame]]:
        """In "the tea is done, cancel it", the clause before says which thing "it" is."""
        parser, said = self._parser, self._parser.lattice.words
        if len(clauses := cues.clauses(parser)) < 2:
            return
        last = clauses[-1]
        spans = [span for span in reference.pronouns(parser, self._grammar) if span.start in last]
        if len(spans) != 1 or qualifiers.find(parser, range(last.start), qualifiers.CHANGING):
            return
        mentioned = {word.text.partition("'")[0] for word in said[: last.start]}
        for frame in self._recent:
            for thing in self._things_of(frame):
                for name in thing.names if mentioned.issuperset(self._key(thing.names[0])) else ():
                    yield self._with(spans[0], name)[said[last.start].start :], frame

    def _with(self, span: range, name: str) -> str:
        text, said = self._parser.lattice.text, self._parser.lattice.words
        return text[: said[span.start].start] + name + text[said[span[-1]].end :]

    def _things_of(self, frame: PlanFrame) -> list[_Thing]:
        """Those of the first belief that it gave a name for. A nameless one is "the timer for 5 minutes"."""
        slots = answers.plan_answers(self._grammar, frame.app, frame.plan).slots
        for belief, said in frame.said.items():
            parser = UtteranceParser(self._grammar, said)
            named = any(slot.word_class.kind in ("listed", "text") for slot in slots.get(belief, ()))
            if named and not cues.number_places(parser, self._grammar):
                parts = said.replace(f" {self._phrases['and'][0]} ", ", ").split(", ")
                longer = [name for name in reference.referents(frame, self._grammar) if f" {said} " in name]
                return [_Thing(belief, (part, *longer[-1:])) for part in parts]
        articles = self._phrases["articles"]
        nouns = [word.end for word in split(frame.request) if word.text in articles]
        pairs = product(frame.said, nouns)
        return [_Thing(belief, (articles[0] + frame.request[at:],)) for belief, at in pairs][:1]

    def _things(self) -> list[_Thing]:
        """Those of the last request and the like ones of earlier requests, in the order first spoken of."""
        last, found = self._things_of(self._last), dict[tuple[str, ...], _Thing]()
        for frame in reversed(self._frames if last else ()):
            for thing in self._things_of(frame):
                if thing.belief == last[0].belief:
                    found.setdefault(self._key(thing.names[0]), thing)
        return list(found.values())

    def _key(self, name: str) -> tuple[str, ...]:
        return tuple(word for word in words(name) if word not in self._phrases["articles"])

    def _other(self) -> Iterator[str]:
        """The only other whose name ends as the last one's does, or else the only other spoken of."""
        spans, said = self._parser.locate_phrases("others"), self._parser.lattice.words
        if len(spans) != 1 or len(last := self._things_of(self._last)) != 1:
            return
        span, key = spans[0], self._key(last[0].names[0])
        noun = said[span.stop].text if span.stop < len(said) else ""
        if noun in self._phrases["stand_ins"] or noun in words(last[0].names[-1]):
            span = range(span.start, span.stop + 1)
        elif noun:
            return
        others = [thing.names for thing in self._things() if self._key(thing.names[0]) != key]
        if len(namesakes := self._namesakes(last[0].belief, key)) == 1:
            others = [(f"{self._phrases['articles'][0]} {namesakes[0]}",)]
        if len(others) == 1:
            yield from (self._with(span, name) for name in others[0])

    def _namesakes(self, belief: str, key: tuple[str, ...]) -> list[str]:
        slots = answers.plan_answers(self._grammar, self._last.app, self._last.plan).slots[belief]
        for word_class in sorted(
            {*(s.word_class for s in slots), *inner_classes(slots)}, key=lambda c: c.name
        ):
            labels = word_class.network.labels if word_class.kind == "listed" and word_class.network else ()
            entries = (each for each in dict.fromkeys(labels) if isinstance(each, ClassEntry))
            names = {words(e.spoken): e.meaning for e in entries if isinstance(e.meaning, Member)}
            if len(key) > 1 and key in names:
                alike = (name for name, meant in names.items() if meant != names[key] and name[-1] == key[-1])
                return [" ".join(name) for name in alike]
        return []

    def _by_position(self) -> Iterator[str]:
        said = self._parser.lattice.words
        for span in self._parser.locate(self._grammar.positions):
            whole = said[span.start].text in self._phrases["articles"]
            alone = span.stop == len(said) or said[span[-1]].text in self._phrases["stand_ins"]
            if whole and alone and len(things := self._things()) > 1:
                offered = answers.choices(self._grammar, things, (), counted=len(things))
                part = UtteranceParser(self._grammar, self._parser.lattice.said(span))
                if (index := answers.chosen(offered, part, self._grammar)) is not None:
                    yield from (self._with(span, name) for name in things[index].names)

    def _place(self) -> Iterator[str]:
        """Only at the end, as "is there" names no place."""
        parser, opener = self._parser, self._phrases["place_openers"][:1]
        idle = [*cues.harmless(parser), *parser.locate_phrases("as_well")] if opener else []
        spans = [
            s
            for s in parser.locate_phrases("there")
            if len(parser.lattice.words) in cues.reached(idle, s.stop)
        ]
        if not spans:
            return
        request = UtteranceParser(self._grammar, self._last.request)
        places = [said for said in self._last.said.values() if f" {opener[0]} {said}" in self._last.request]
        places += map(request.lattice.said, request.locate_phrases("room_qualifiers"))
        start = parser.lattice.words[min(span.start for span in spans)].start
        yield from (f"{parser.lattice.text[:start]}{opener[0]} {place}" for place in places[:1])
