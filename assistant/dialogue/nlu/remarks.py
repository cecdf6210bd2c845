"""Finds a request among remarks that ask for nothing: "quieter still, the baby's asleep"."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from unicodedata import category

from assistant.dialogue.model.app import Call, Close, Plan, Say, Set, StartTimer
from assistant.dialogue.nlu import mood, qualifiers
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import UtteranceParser

SUBJECT_WITHIN = 4
"""How many words into a clause its subject or its verb may stand."""


class Remarked(NamedTuple):
    """One way to part an utterance into what is meant for the assistant, and the rest."""

    kept: str
    rest: range
    harmless: bool
    """The rest has no wish and no qualifier, so it can be dropped even from a command."""
    clauses: bool
    """The rest is whole clauses, and not a phrase that belongs to what is kept."""


def partings(parser: UtteranceParser, grammar: LanguageGrammar) -> Iterator[Remarked]:
    """Those that keep the most come first."""
    lattice, thesaurus = parser.lattice, grammar.pack.thesaurus
    said, count = [word.text for word in lattice.words], len(lattice.words)
    gaps = (lattice.text[one.end : other.start] for one, other in pairwise(lattice.words))
    pauses = {at for at, gap in enumerate(gaps, 1) if len(gap) > 1 and category(gap[0]) == "Po"}
    cuts = sorted(
        pauses
        | {
            at
            for at in range(1, count)
            if said[at] in thesaurus.remark_openers or " ".join(said[at : at + 2]) in thesaurus.remark_openers
        }
    )
    # "Because it is dark" is one clause.
    cuts = [at for at in cuts if at in pauses or at - 1 not in cuts]
    found = qualifiers.find(parser, kinds=set(qualifiers.KINDS) - {"negation"})
    polite, denials = parser.polite_words, set(grammar.pack.phrases["negations"]) - thesaurus.inabilities

    def is_remark(span: range) -> bool:
        start = [said[at] for at in span][:SUBJECT_WITHIN]
        if polite.issuperset(span):
            return True
        if mood.of_words(start, grammar.pack) == mood.QUESTION or thesaurus.reservations & thesaurus.concepts(
            said[at] for at in span
        ):
            return False
        if any(said[at] in denials for at in span):
            return False
        states = mood.of_words(start, grammar.pack) or thesaurus.subjects.intersection(start)
        return (
            start[0] in thesaurus.remark_starts
            and len(span) > 1
            and (bool(states) or any(word.endswith(thesaurus.clitics) for word in start))
        )

    ways = [(range(at), range(at, count)) for at in cuts] + [(range(at, count), range(at)) for at in pauses]
    for kept, rest in sorted(ways, key=lambda way: -len(way[0])):
        edges = [rest.start, *(at for at in sorted(pauses) if rest.start < at < rest.stop), rest.stop]
        if all(is_remark(range(*ends)) for ends in pairwise(edges)):
            wish = thesaurus.concepts(said[at] for at in rest) & thesaurus.wishes
            qualified = any(each.span.start in rest for each in found)
            yield Remarked(lattice.said(kept), rest, not (wish or qualified), clauses=True)
    for kind, span, _ in found:
        if kind in ("time", "repetition") and span.start and span.stop == count:
            yield Remarked(lattice.said(range(span.start)), span, harmless=False, clauses=False)


def can_drop(parting: Remarked, parser: UtteranceParser, grammar: LanguageGrammar, found: PlanMatch) -> bool:
    """Whether the plan would do just the same if it could understand the rest."""
    rest = UtteranceParser(grammar, parser.lattice.said(parting.rest))
    label = found.match.label
    assert isinstance(label, IntentLabel)
    if any(not match.bare and match.label is not label for match in rest.match(grammar.sentences)):
        return False
    classes = (
        grammar.namespace(label.app).word_class(belief.class_name) for belief in found.plan.beliefs.values()
    )
    values = (each for word_class in classes if word_class.kind != "text" for each in parser.find(word_class))
    if any(cost < SOUND and fill.span.start in parting.rest for fill, cost in values):
        return False
    return parting.harmless or (
        _tells(parting, grammar) and _only_talks(found.plan, strictly=not parting.clauses)
    )


def _tells(parting: Remarked, grammar: LanguageGrammar) -> bool:
    """A statement or a yes stays true whatever is added to it, as a command does not."""
    kept = UtteranceParser(grammar, parting.kept)
    answers = any(not fill.span.start for fill, _ in kept.find(grammar.built_ins.word_class("yes_no")))
    own = mood.mood(kept, grammar.pack)
    if parting.clauses:
        return answers or own not in (frozenset(), mood.QUESTION)
    return bool(own & grammar.pack.thesaurus.subjects)


def _only_talks(plan: Plan, *, strictly: bool) -> bool:
    tasks = [task for action in plan.actions for task in action.tasks]
    if strictly:
        return all(isinstance(task, Say | Set | Close) for task in tasks)
    return not plan.irreversible and not any(isinstance(task, Call | StartTimer) for task in tasks)
