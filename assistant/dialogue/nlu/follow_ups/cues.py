"""Finds the fragment in an utterance, and what the words around it say is to be done with it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import is_digits, words

_BREAK = re.compile(r"[,;.!?…—–，。！？]|\s-\s")
_CORRECTING = ("correction", "restatements", "instead", "undo", "regrets")
_HARMLESS = ("please", "openers", "closers", "fillers", "padding")


class Fragment(NamedTuple):
    """The part of an utterance that may be a new value or request."""

    text: str
    corrects: bool
    """It comes with a word such as "no" or "instead"."""
    adds: bool
    """It comes with a word such as "and" or "too"."""
    restated: bool
    """It follows words such as "I meant", so even free text is surely the new value."""
    denied: str
    """The old words that it is said to replace, as in "not Dave, Steve"."""
    chatter: bool
    """Other clauses hold words that are not understood."""
    idle: bool
    """It is itself made of such words as "oops" and "again"."""
    negated: bool
    """The "no" before it may be its verb's, as in Spanish "no necesitamos huevos"."""

    @property
    def led(self) -> bool:
        return self.corrects or self.adds


def clauses(parser: UtteranceParser) -> list[range]:
    """Speech has no commas, so a subject such as "we" opens one too, unless it is part of a known phrase."""
    text, said = parser.lattice.text, parser.lattice.words
    breaks = {i for i, (a, b) in enumerate(pairwise(said), 1) if _BREAK.search(text, a.end, b.start)}
    phrases = [span for name in (*_CORRECTING, *_HARMLESS) for span in parser.locate_phrases(name)]
    subjects = {span.start for span in parser.locate_phrases("subjects")}
    subjects -= {span.stop for span in parser.locate_phrases("negations")} - {
        span.stop for span in phrases if span in parser.locate_phrases("correction")
    }
    breaks |= {place for place in subjects if not any(span.start < place < span.stop for span in phrases)}
    return [range(start, stop) for start, stop in pairwise(sorted({0, *breaks, len(said)}))]


def prohibits(parser: UtteranceParser) -> bool:
    """Spanish "no apagues la luz" forbids the very words that "no, apaga la luz" asks for."""
    spans = parser.locate_phrases("prohibitions")
    return any(span.start in part and span[-1] in part for span in spans for part in clauses(parser))


def harmless(parser: UtteranceParser) -> list[range]:
    return [span for name in _HARMLESS for span in parser.locate_phrases(name)]


def number_places(parser: UtteranceParser, grammar: LanguageGrammar) -> set[int]:
    """The "minus" of "forty minus two" is no part of a number here."""
    found = [
        each for name in ("number", "ordinal") for each in parser.find(grammar.built_ins.word_class(name))
    ]
    digits = {index for index, word in enumerate(parser.lattice.words) if is_digits(word.text)}
    return digits.union(*(fill.span for fill, cost in found if cost < SOUND and fill.options[0].value >= 0))


def reached(spans: list[range], start: int) -> set[int]:
    """Where a chain of these spans can lead."""
    places = {start}
    for span in sorted(spans, key=lambda span: span.start):
        if span.start in places:
            places.add(span.stop)
    return places


def reached_backwards(spans: list[range], stop: int) -> set[int]:
    return {-place for place in reached([range(-span.stop, -span.start) for span in spans], -stop)}


def fragments(parser: UtteranceParser, grammar: LanguageGrammar, request: str) -> Iterator[Fragment]:
    """Of the whole utterance, then of each clause from the last: each way to strip it, barest first."""
    correcting = [span for name in _CORRECTING for span in parser.locate_phrases(name)]
    undoing = [span for name in ("undo", "regrets") for span in parser.locate_phrases(name) if len(span) > 1]
    # Where the negation comes last, it denies the words before it: "das Bad doch nicht", "el baño no".
    negated = {span.stop for span in parser.locate_phrases("negations")}
    denying = {span.start for span in undoing if span.stop in negated}
    ends = {part.stop for part in clauses(parser)}
    denying |= {
        span.start for span in parser.locate_phrases("denials") if ends & reached(harmless(parser), span.stop)
    }
    after_negation = negated - ends if grammar.pack.phrases["prohibitions"] else set()
    # What follows a negated verb is its object: "no hace falta café".
    objects = {span.stop for span in undoing if span.start + 1 in after_negation} - ends
    restating = parser.locate_phrases("restatements")
    leading, trailing = parser.locate_phrases("ellipsis"), parser.locate_phrases("as_well")
    trailing = [cue for cue in trailing if not any(set(cue) < set(span) for span in harmless(parser))]
    # "Do not forget" holds a regret, and "too loud" a "too".
    correcting = [cue for cue in correcting if not any(set(cue) < set(span) for span in leading)]
    trailing = [cue for cue in trailing if not any(set(cue) < set(span) for span in correcting)]
    denials = _denials(parser, grammar, request)
    around = [*correcting, *leading, *trailing, *denials, *harmless(parser)]
    whole, parts = range(len(parser.lattice.words)), clauses(parser)
    unknown = [part for part in parts if part.stop not in reached(around, part.start)]
    seen: set[range] = set()
    opening = next(iter(words(request)), "")
    for part in (whole, *reversed(unknown)):
        starts, stops = reached(around, part.start), reached_backwards(around, part.stop)
        spans = {range(start, stop) for start in starts for stop in stops if start < stop} - seen
        seen |= spans
        spans = {span for span in spans if not any(set(span) & set(undo) for undo in undoing)}
        spans = {span for span in spans if denying.isdisjoint(reached(harmless(parser), span.stop))}
        spans = {span for span in spans if span.start not in objects}
        for span in sorted(spans, key=lambda span: (len(span), -span.start)):

            def outside(cues: list[range], span: range = span) -> list[range]:
                # In a clause that is not understood, a cue counts only at the start: "no, my son is here".
                apart = (cue for cue in cues if cue.stop <= span.start or cue.start >= span.stop)
                others = [other for other in unknown if span.start not in other and span[-1] not in other]
                return [
                    c
                    for c in apart
                    if all(c.start not in o or c.start in reached(around, o.start) for o in others)
                ]

            denied = max(outside(list(denials)), key=len, default=None)
            if (
                denied
                and span == range(denied.start - 1, denied.start)
                and parser.lattice.words[span.start].text == opening
            ):
                continue  # the request's own verb, which "lösch keinen Wecker" denies along with its object
            corrects = bool(denied or outside(correcting)) and not outside(trailing)
            yield Fragment(
                parser.lattice.said(span),
                corrects,
                bool(outside([*leading, *trailing])),
                bool(denied or outside(restating)),
                parser.lattice.said(denials[denied]) if denied else "",
                part is not whole and len(unknown) > 1,
                span.stop in reached(around, span.start),
                span.start in after_negation,
            )


def _denials(parser: UtteranceParser, grammar: LanguageGrammar, request: str) -> dict[range, range]:
    """Where the old words, or a number, are denied: with the denied words alone."""
    said, small = [word.text for word in parser.lattice.words], set(grammar.pack.phrases["function_words"])
    found: dict[range, range] = {}
    known = {*small, *(word.text for word in UtteranceParser(grammar, request).lattice.words)}
    denials = parser.locate_phrases("denials")
    # "But not the bread" leaves something out of a new request.
    excepting = {span.stop for span in parser.locate_phrases("exception_qualifiers")} - {
        span.stop for span in denials if len(span) > 1
    }
    for denial in (span for span in denials if span.stop not in excepting):
        clause = next(part for part in clauses(parser) if denial.start in part)
        numbers = number_places(parser, grammar).intersection(clause)
        before = range(clause.start, denial.start)
        if denial.stop == clause.stop < len(said) and known.issuperset(said[at] for at in before):
            # Some languages deny what came before: "la lámpara no, el ventilador".
            found |= {clause: before} if any(said[at] not in small for at in before) else {}
        for place in range(denial.stop, clause.stop):
            if said[place] not in known and place not in numbers:
                break
            if said[place] not in small and not {place, place + 1} <= numbers:
                found[range(denial.start, place + 1)] = range(denial.stop, place + 1)
    return found
