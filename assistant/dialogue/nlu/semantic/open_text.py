"""Words left over are no reason to refuse an intent that has a place for any words.

They may be what a reminder is to say. Where they begin and end is not known, so the plan asks for them. In a
question they only narrow the answer, so they are taken at a guess.
"""

from itertools import takewhile

from assistant.dialogue.model.app import Belief
from assistant.dialogue.nlu import mood, qualifiers
from assistant.dialogue.nlu.fallback import FallbackMatch
from assistant.dialogue.nlu.semantic.evidence import IntentEvidence
from assistant.dialogue.nlu.semantic.hearing import EmbeddedUtterance
from assistant.language.grammar.compiler import TEXT
from assistant.language.parsing.matcher import Match, Option, SlotValue

LIKELY = 0.5
"""The probability of the intents that do the same thing."""
OF_THE_KIND = 0.7
_OF_THE_REQUEST = ("time", "repetition", "exception", "condition", "unit")


def with_open_text(heard: EmbeddedUtterance, rivals: list[IntentEvidence]) -> FallbackMatch | None:
    """`rivals` come likeliest first."""
    best, total = rivals[0], 1 + sum(each.odds for each in rivals)
    alike = [each for each in rivals if _does_the_same(each, best)]
    if sum(each.odds for each in alike) < LIKELY * total or best.denied or best.coverage.negated:
        return None
    for each in alike:
        fills = [fill for fill in each.coverage.fills if fill.word_class.kind != "text"]
        if not each.familiar or each.agreement < OF_THE_KIND or not _loses_nothing(each, fills, heard):
            continue
        for belief in _texts(each):
            if each.only_tells and belief.verbatim and belief.need == "optional":
                return FallbackMatch(
                    Match(each.label, (*fills, *_name(each, belief, heard)), 0), frozenset(), None
                )
            if belief.dictated and belief.need == "required" and heard.mood != mood.QUESTION:
                return FallbackMatch(Match(each.label, tuple(fills), 0), frozenset(), None)
    return None


def first_value(evidence: IntentEvidence, heard: EmbeddedUtterance) -> range | None:
    """The first that the intent has no place for, such as the town in "the weather of Mumbai"."""
    if not evidence.values:
        return None
    run = list(takewhile(evidence.telling.__contains__, range(evidence.values[0], len(heard.said))))
    return range(run[0], run[-1] + 1)


def _does_the_same(one: IntentEvidence, other: IntentEvidence) -> bool:
    names = [each.label.plans[0].function_name for each in (one, other)]
    same = (one.only_tells and other.only_tells) or (bool(names[0]) and names[0] == names[1])
    return one is other or (one.label.app is other.label.app and same)


def _texts(evidence: IntentEvidence) -> list[Belief]:
    spoken = evidence.rival.known.profile.neighbours.slots
    beliefs = evidence.label.plans[0].beliefs.values()
    return [belief for belief in beliefs if belief.class_name == "text" and belief.name in spoken]


def _loses_nothing(evidence: IntentEvidence, fills: list[SlotValue], heard: EmbeddedUtterance) -> bool:
    """Of two times, one may be the text's. So may one that the intent has no place for, but it may not."""
    coverage, beliefs = evidence.coverage, evidence.label.plans[0].beliefs
    single = [
        fill.word_class for fill in fills if not (fill.name in beliefs and beliefs[fill.name].multivalue)
    ]
    if coverage.spare or len(set(single)) < len(single) or evidence.denied:
        return False
    texts = (fill.span for fill in coverage.fills if fill not in fills)
    left = set(coverage.left_over).union(*texts)
    found = qualifiers.find(heard.parser, kinds=_OF_THE_REQUEST)
    return not any(
        max(left, default=-1) >= span.start if kind in ("exception", "condition") else left.intersection(span)
        for kind, span, _ in found
    )


def _name(evidence: IntentEvidence, belief: Belief, heard: EmbeddedUtterance) -> list[SlotValue]:
    texts = [fill.span for fill in evidence.coverage.fills if fill.word_class.kind == "text"]
    span = first_value(evidence, heard) or next((s for s in texts if heard.valued[s.start] >= LIKELY), None)
    said = heard.parser.lattice.said(span) if span else ""
    return [SlotValue(belief.name, (Option(said),), said, span, TEXT)] if span else []
