"""Reference: puts what was last spoken of in the place of "it", or after a bare verb such as "resume"."""

from collections.abc import Iterator
from itertools import product

from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.state.questions import PlanFrame
from assistant.language.parsing.matcher import Match, UtteranceParser
from assistant.language.tokeniser import split, unaccented, words

_LONGEST_NAME = 4
_LONGEST_VERB = 2


def pronouns(parser: UtteranceParser, grammar: LanguageGrammar) -> list[range]:
    """One that is an article too, such as French "la", is a pronoun where no noun follows it."""
    phrases, said = grammar.pack.phrases, parser.lattice.words
    ends = {len(said), *parser.polite_words}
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
    links = {
        at + 1 for at, word in enumerate(lattice.words) if word.text in grammar.pack.phrases["value_links"]
    }
    places = (span for span in parser.locate_phrases("there") if span.start in links)  # "what is on there"
    if found := [*pronouns(parser, grammar), *parser.locate_phrases("both"), *places]:
        span = min(found, key=lambda span: (span.start, -len(span)))
        start, end = lattice.words[span.start].start, lattice.words[span[-1]].end
        return lattice.text[:start], lattice.text[start:end], lattice.text[end:]
    for word in lattice.words:
        for *_, (subject, *verb) in grammar.pack.respellings((word.text,)):  # "it's" is "it is"
            if verb and pronouns(UtteranceParser(grammar, subject), grammar):
                return lattice.text[: word.start], subject, f" {' '.join(verb)}{lattice.text[word.end :]}"
        for pronoun in filter(word.text.endswith, grammar.pack.enclitics):
            # The verb's accent is written only while the pronoun is on it.
            stem = unaccented(word.text.removesuffix(pronoun))
            if stem in grammar.lexicon.words and len(stem) > 2:
                return f"{lattice.text[: word.start]}{stem} ", pronoun, lattice.text[word.end :]
    core = len(words(parser.core))
    is_verb = any(len(span) == core for span in parser.locate_phrases("bare_verbs"))
    return (f"{parser.core} ", "", "") if is_verb or (not fits and 0 < core <= _LONGEST_VERB) else None


def referents(frame: PlanFrame, grammar: LanguageGrammar) -> Iterator[str]:
    """What a request spoke of: the words of its values, and names such as "a timer" among its other words."""
    values = [said for said in frame.said.values() if said not in grammar.pack.phrases["value_links"]]
    said, openers = split(frame.request), set(grammar.pack.phrases["articles"])
    for thing, place, link in product(values, values, grammar.pack.phrases["place_openers"][:1]):
        if (
            placed := f"{thing} {link} {place}"
        ) in frame.request:  # "it" is the temperature, and not its room
            yield from (f"{article} {placed}" for article in grammar.pack.phrases["articles"][:1])
            yield placed
            return
    names = [
        frame.request[first.start : last.end]
        for index, first in enumerate(said)
        if first.text in openers
        for last in reversed(said[index + 1 : index + _LONGEST_NAME])
    ]
    # What was "a timer" is "the timer" from then on.
    names += [f"{grammar.pack.phrases['articles'][0]} {name.partition(' ')[2]}" for name in names]
    # A part of a value would name something else: "the light", of "the light in the hall".
    valued = [set(words(value)) - openers for value in values]
    whole = (
        name
        for name in names
        if all(own <= set(words(name)) or own.isdisjoint(words(name)) for own in valued)
    )
    # "Make my alarm eight" moves it, where "make alarm eight" sets another.
    fuller = {" ".join(words(name)[1:]): name for name in reversed(names)}
    yield from dict.fromkeys([*(each for v in values for each in (fuller.get(v, v), v)), *whole])


def plurals(frame: PlanFrame, grammar: LanguageGrammar, pronoun: str) -> list[str]:
    """What "them" may be besides: the timers, after "which timers are running"."""
    thesaurus, phrases = grammar.pack.thesaurus, grammar.pack.phrases
    if not thesaurus.plurals.intersection(words(pronoun)) and not UtteranceParser(
        grammar, pronoun
    ).locate_phrases("both"):
        return []
    passed = {*phrases["function_words"], *(word for said in frame.said.values() for word in words(said))}
    nouns = (word for word in words(frame.request) if word.endswith(thesaurus.plural_endings))
    return [f"{phrases['articles'][0]} {noun}" for noun in nouns if noun not in passed]


def is_whole(referent: str, match: Match) -> bool:
    """Whether free text has taken no more than it, and has not run it together with other words."""
    own, texts = (
        set(words(referent)),
        (set(words(f.said)) for f in match.fills if f.word_class.kind == "text"),
    )
    return match.text_words <= len(words(referent)) and all(text <= own or not text & own for text in texts)


def nouns(frame: PlanFrame, grammar: LanguageGrammar) -> list[str]:
    """The words that end a request's names, the last first."""
    return list(dict.fromkeys(words(name)[-1] for name in referents(frame, grammar) if words(name)))
