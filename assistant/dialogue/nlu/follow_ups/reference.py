"""Reference: puts what was last spoken of in the place of "it", or after a bare verb such as "resume"."""

from collections.abc import Iterator

from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.state.questions import PlanFrame
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import split, words

_LONGEST_NAME = 4
_LONGEST_VERB = 2


def gap(parser: UtteranceParser, *, fits: bool) -> tuple[str, str, str] | None:
    """The words before, at and after the place that leans on an earlier turn, if there is one.

    One or two words may be a verb with no object. If they fit a sentence as they are, only a listed verb is.
    """
    lattice = parser.lattice
    if pronouns := parser.locate_phrases("pronouns"):
        span = min(pronouns, key=lambda span: (span.start, -len(span)))
        start, end = lattice.words[span.start].start, lattice.words[span[-1]].end
        return lattice.text[:start], lattice.text[start:end], lattice.text[end:]
    core = len(words(parser.core))
    verb = any(len(span) == core for span in parser.locate_phrases("bare_verbs"))
    return (f"{parser.core} ", "", "") if verb or (not fits and 0 < core <= _LONGEST_VERB) else None


def referents(frame: PlanFrame, grammar: LanguageGrammar) -> Iterator[str]:
    """What a request spoke of: the words of its values, and names such as "a timer" among its other words."""
    values = list(frame.said.values())
    said, openers = split(frame.request), set(grammar.pack.phrases["articles"])
    names = [
        frame.request[first.start : last.end]
        for index, first in enumerate(said)
        if first.text in openers
        for last in reversed(said[index + 1 : index + _LONGEST_NAME])
    ]
    # A part of a value would name something else: "the light", of "the light in the hall".
    valued = [set(words(value)) - openers for value in values]
    whole = (
        name
        for name in names
        if all(own <= set(words(name)) or own.isdisjoint(words(name)) for own in valued)
    )
    yield from dict.fromkeys([*values, *whole])


def nouns(frame: PlanFrame, grammar: LanguageGrammar) -> list[str]:
    """The words that end a request's names, the last first."""
    return list(dict.fromkeys(words(name)[-1] for name in referents(frame, grammar) if words(name)))
