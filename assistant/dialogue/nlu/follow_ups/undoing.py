"""Finds a wish to undo among other words: "oops, undo that", "forget it, she has just rung"."""

from assistant.dialogue.nlu.follow_ups import cues
from assistant.language.parsing.matcher import UtteranceParser

_LONGEST = 20


def asks_to(parser: UtteranceParser, name: str) -> bool:
    """Whether one of these phrases is a whole clause, politeness and words such as "oops" aside.

    So "delete that email" and "do not undo that" are not.
    """
    if len(parser.lattice.words) > _LONGEST:
        return False
    kinds = ("correction", "undo", "joiners")
    denying = {span.stop for span in parser.locate_phrases("negations")}
    # "Do not" is a regret by itself, and denies one that follows it.
    regrets = [span for span in parser.locate_phrases("regrets") if span.stop not in denying]
    plain = cues.harmless(parser)
    around = [*plain, *regrets, *(span for kind in kinds for span in parser.locate_phrases(kind))]
    return any(
        span.start in cues.reached(around, clause.start)
        and clause.stop in cues.reached(plain if span.stop in denying else around, span.stop)
        for clause in cues.clauses(parser)
        for span in parser.locate_phrases(name)
    )


def named_after(parser: UtteranceParser) -> list[str]:
    """The words after a bare "undo", which say what is to be undone."""
    spans = [
        s for s in parser.locate_phrases("undo_verbs") if s.start in cues.reached(cues.harmless(parser), 0)
    ]
    return [word.text for word in parser.lattice.words[spans[0].stop :]] if spans else []
