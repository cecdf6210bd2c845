"""Finds qualifiers: the words that change what a request asks for, and so must never be dropped.

Their wordings are the pack's `..._qualifiers` phrases, and its `negations`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.language.packs.pack import Pack
from assistant.language.parsing.matcher import SlotValue, UtteranceParser
from assistant.language.tokeniser import words

KINDS = (
    *("time", "repetition", "exception", "condition", "place"),
    *("room", "negation", "unit", "direction", "number"),
)
_OF_THE_REQUEST = ("time", "repetition", "exception")
"""Those that may be meant for the request even where free text is a clause with a verb of its own."""
CHANGING = ("time", "repetition", "exception", "condition", "place", "negation", "direction")
"""Those that may change a command even from another clause."""


class Qualifier(NamedTuple):
    kind: str
    span: range
    """Of the utterance's words."""
    said: str


class AbsorbedQualifier(NamedTuple):
    """A qualifier that free text took in, though it may have been meant for the request."""

    words: str
    text: str


def find(parser: UtteranceParser, span: range | None = None, kinds: Iterable[str] = KINDS) -> list[Qualifier]:
    """Those that lie wholly among these words, in spoken order. Of one kind, only the longest are given."""
    found: list[Qualifier] = []
    for kind in kinds:
        name, reached = "negations" if kind == "negation" else f"{kind}_qualifiers", 0
        for place in sorted(parser.locate_phrases(name), key=lambda place: (place.start, -place.stop)):
            if place.stop > reached and (span is None or (place[0] in span and place[-1] in span)):
                found.append(Qualifier(kind, place, parser.lattice.said(place)))
                reached = place.stop
    return sorted(found, key=lambda each: (each.span.start, -each.span.stop))


def absorbed(parser: UtteranceParser, candidate: PlanMatch) -> AbsorbedQualifier | None:
    """The first that the match's free text holds. What a stage is told, and bare text, are taken as said."""
    if candidate.match.bare or candidate.plan.flow:
        return None
    for fill in candidate.match.fills:
        belief = candidate.plan.beliefs.get(fill.name)
        if (
            fill.word_class.kind == "text"
            and belief
            and not belief.verbatim
            and (stray := _strays(parser, fill))
        ):
            return AbsorbedQualifier(stray[0].said, fill.said)
    return None


def names_a_subject(parser: UtteranceParser, candidate: PlanMatch, pack: Pack) -> bool:
    """Whether its free text has a word such as "email", other than in a clause or a name of its own."""
    return not (candidate.match.bare or candidate.plan.flow) and any(
        fill.word_class.kind == "text"
        and not pack.thesaurus.subject_words.keys().isdisjoint(words(fill.said))
        and not any(_follows(parser, fill, name) for name in ("name_openers", "clause_openers"))
        for fill in candidate.match.fills
    )


def _follows(parser: UtteranceParser, fill: SlotValue, name: str) -> bool:
    return any(place.stop == fill.span.start for place in parser.locate_phrases(name))


def _strays(parser: UtteranceParser, fill: SlotValue) -> list[Qualifier]:
    def stands_out(qualifier: Qualifier) -> bool:
        if qualifier.kind == "negation":
            return qualifier.span.start == fill.span.start
        # One word before others describes them, as in "Sunday roast".
        describes = len(qualifier.span) == 1 and qualifier.span.stop < fill.span.stop
        return qualifier.kind == "exception" or not describes

    if _follows(parser, fill, "name_openers"):
        return []
    kinds = (
        _OF_THE_REQUEST
        if _follows(parser, fill, "clause_openers")
        else (*_OF_THE_REQUEST, "place", "negation")
    )
    # The text may end in the "every" of "every Friday", and leave the day to a slot.
    cut = [each for each in find(parser, kinds=["repetition"]) if each.span[0] in fill.span]
    cut = [each for each in cut if each.span[-1] not in fill.span]
    return [*filter(stands_out, find(parser, fill.span, kinds)), *cut]
