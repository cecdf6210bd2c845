"""What the words of a time say beyond its value."""

from assistant.language import calendar
from assistant.language.grammar.compiler import Grammar
from assistant.language.parsing.matcher import UtteranceParser

_MIDNIGHT_AND_NOON = [calendar.moment_of("2024-01-01", time) for time in ("00:00", "12:00")]


def has_am_pm(grammar: Grammar, said: str | None) -> bool:
    """Whether the words of a time settle the half of the day: they mean the same whenever said."""
    times = grammar.built_ins.word_class("time")
    early, late = (
        [
            slot.options[0].value
            for slot, _ in parser.find(times)
            if len(slot.span) == len(parser.lattice.words)
        ]
        for parser in (UtteranceParser(grammar, said or "", now) for now in _MIDNIGHT_AND_NOON)
    )
    return bool(early) and early == late
