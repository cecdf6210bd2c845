"""Reference: puts what was last spoken of in the place of "it", or after a bare verb such as "resume"."""

from collections.abc import Iterator

from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.state.questions import PlanFrame
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import split, unaccented, words

_LONGEST_NAME = 4
_LONGEST_VERB = 2


def pronouns(parser: UtteranceParser, grammar: LanguageGrammar) -> list[range]:
    """One that is an article too, such as French "la", is a pronoun where no noun follows it."""
    phrases, said = grammar.pack.phrases, parser.lattice.words
    ends = {len(said), *parser.polite_words()}
    ends.update(
        at for at, word in enumerate(said) if word.text in (*phrases["value_links"], *phrases["fillers"])
    )
    ends.update(at for at, word in enumerate(said) if word.text in phrases["gradual"])
    # What ends the sentence after it may be the verb's particle: "mach die aus".
    ends.update(at for at, word in enumerate(said) if word.text in grammar.pack.thesaurus.particles)
    return [
        span
        for span in parser.locate_phrases("pronouns")
        if said[span[-1]].text not in phrases["articles"] or span.stop in ends
    ]


def gap(parser: UtteranceParser, grammar: LanguageGrammar, *, fits: bool) -> tuple[str, str, str] | None:
    """The words before, at and after the place that leans on an earlier turn, if there is one.

    One or two words may be a verb with no object. If they fit a sentence as they are, only a listed verb is.
    """
    lattice = parser.lattice
    if found := pronouns(parser, grammar):
        span = min(found, key=lambda span: (span.start, -len(span)))
        start, end = lattice.words[span.start].start, lattice.words[span[-1]].end
        return lattice.text[:start], lattice.text[start:end], lattice.text[end:]
    for word in lattice.words:
        for pronoun in filter(word.text.endswith, grammar.pack.enclitics):
            # The verb's accent is written only while the pronoun is on it.
            if (verb := unaccented(word.text.removesuffix(pronoun))) in grammar.lexicon.words and len(
                verb
            ) > 2:
                return f"{lattice.text[: word.start]}{verb} ", pronoun, lattice.text[word.end :]
    core = len(words(parser.core))
    is_verb = any(len(span) == core for span in parser.locate_phrases("bare_verbs"))
    return (f"{parser.core} ", "", "") if is_verb or (not fits and 0 < core <= _LONGEST_VERB) else None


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
