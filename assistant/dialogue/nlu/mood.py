"""Tells a command from a question or a statement, which may have nearly the same words."""

from collections.abc import Sequence
from itertools import pairwise

from assistant.language.packs.pack import Pack
from assistant.language.parsing.matcher import UtteranceParser

QUESTION = frozenset("?")


def mood(parser: UtteranceParser, pack: Pack) -> frozenset[str]:
    """Nothing for a command, `QUESTION`, or the concepts that make it a statement."""
    skipped = parser.polite_words
    return of_words([word.text for at, word in enumerate(parser.lattice.words) if at not in skipped], pack)


def of_words(said: Sequence[str], pack: Pack) -> frozenset[str]:
    thesaurus = pack.thesaurus
    before_person = not thesaurus.persons.isdisjoint(said[1:2])
    # "Have you the time" asks; "have it ring" does not.
    if said and said[0] in thesaurus.imperatives and not before_person:
        said = said[1:]
    if said and (
        said[0] in pack.phrases["question_words"]
        or (said[0] in thesaurus.modals and (before_person or thesaurus.pronouns.intersection(said[1:2])))
    ):
        return QUESTION
    if (
        len(said) > 1
        and said[0] in pack.phrases["answer_links"]
        and said[1] in pack.phrases["question_words"]
        and thesaurus.concept(said[1]) not in thesaurus.statements
    ):
        return QUESTION  # "at what time"
    main = [word for before, word in pairwise(["", *said[1:]]) if before not in thesaurus.relatives]
    return thesaurus.concepts([*said[:1], *main]) & thesaurus.statements | thesaurus.subjects.intersection(
        said[:1]
    )
