"""Finds the no in an answer to a confirmation, however it is worded.

A yes must be one of the language's own phrases. A no need not be: taking other words for one costs only a
repeated request, while a question that stays open may be answered by accident.
"""

from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import UtteranceParser


def refusals(parser: UtteranceParser, grammar: LanguageGrammar) -> list[range]:
    """Wherever the words say no, put something off or cancel it."""
    found = parser.find(grammar.built_ins.word_class("yes_no"))
    negations = grammar.pack.phrases["negations"]
    return [
        *(fill.span for fill, cost in found if cost < SOUND and not fill.options[0].value),
        *parser.locate(grammar.declines),
        *(range(i, i + 1) for i, word in enumerate(parser.lattice.words) if word.text in negations),
    ]


def after_refusal(parser: UtteranceParser, grammar: LanguageGrammar) -> list[str]:
    """What follows an opening such as "no" or "no wait", for each way of reading that opening."""
    count = len(parser.lattice.words)
    # Not every refusal will do: in front of a command, "do not" denies that command.
    spans, ends = [*parser.locate(grammar.corrections), *parser.locate(grammar.declines)], set[int]()
    for span in sorted(spans, key=lambda span: span.start):
        if span.start == 0 or span.start in ends:
            ends.add(span.stop)
    return [parser.lattice.said(range(end, count)) for end in sorted(ends, reverse=True) if end < count]
