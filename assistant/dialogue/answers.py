"""What can be said in answer to a question, and which beliefs an answer gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from assistant.dialogue.conversation import Choices, Request
from assistant.dialogue.model import App, Plan
from assistant.dialogue.repertoire import Phrasebook
from assistant.language.automaton import Network, Slot
from assistant.language.definitions import BUILT_IN_CLASSES, Template
from assistant.language.matcher import Fill, Match, Reading, within
from assistant.language.samples import neighbours
from assistant.language.words import is_digits, words

ANSWER = "answer"
CORRECTION = "correction"
_MOST_VALUES = 4


def _any(ways: Iterable[str]) -> str:
    """An optional template part."""
    ways = list(ways)
    return f"[{'|'.join(f'({way})' for way in ways)}] " if ways else ""


@dataclass(frozen=True)
class PlanAnswers:
    """Answers that give any of a plan's beliefs, among words of the plan's own sentences."""

    network: Network
    slots: dict[str, list[Slot]]
    cues: dict[str, set[str]]
    """By belief: the words that come just before it in a sentence, such as "from"."""


@lru_cache(maxsize=256)
def plan_answers(book: Phrasebook, app: App, plan: Plan) -> PlanAnswers:
    scope, phrases = book.scope(app), book.grammar.pack.phrases
    intents = [app.intents[trigger.name] for trigger in plan.events if trigger.kind == "intent"]
    links, found, cues, _ = neighbours(book.network_of(app, intents))
    slots = {name: found.get(name, []) for name in plan.beliefs}
    for name, belief in plan.beliefs.items():
        if all(slot.word_class.name != belief.class_name for slot in slots[name]):
            slots[name].append(Slot(scope.word_class(belief.class_name), name))

    network = Network()
    classes = dict.fromkeys(
        s.word_class.name for ss in slots.values() for s in ss if s.word_class.kind != "text"
    )
    if classes:
        links = {*links, *phrases["answer_links"]} - set(phrases["negations"])
        if any(name in BUILT_IN_CLASSES for name in classes):
            # Else "twenty one" could be twenty and a link.
            numerals = {
                word
                for n in range(101)
                for said in book.grammar.pack.say("cardinal", n)
                for word in words(said)
            }
            links = {link for link in links - numerals if not is_digits(link)}
        link, value = _any(sorted(links)), "(" + "|".join(f"{{{name}}}" for name in classes) + ") "
        values = ""
        for _ in range(_MOST_VALUES - 1):
            values = f"[{link * 2}{value}{values}] "
        body = f"{_any(phrases['answer_openers'])}{link * 3}{value}{values}{link * 2}"
        scope.add_own(network, ANSWER, body)
        if phrases["correction"]:
            scope.add_own(network, CORRECTION, f"({'|'.join(phrases['correction'])}) {body}")
    return PlanAnswers(network, slots, cues)


@lru_cache(maxsize=256)
def bare_answers(book: Phrasebook, app: App, plan: Plan, name: str) -> Network:
    """The asked belief alone. It is kept apart from the rest so that "for" can be four here."""
    network, many = Network(), [name] if plan.beliefs[name].multivalue else []
    for slot in plan_answers(book, app, plan).slots[name]:
        opener = "" if slot.word_class.kind == "text" else _any(book.grammar.pack.phrases["answer_openers"])
        limits = slot.bounds
        kind = f"{limits.start}..{limits.stop - 1},{limits.step}" if limits else slot.word_class.name
        book.scope(app).add_own(network, ANSWER, f"{opener}{{{kind}:{name}}}", many)
    return network


@lru_cache(maxsize=16)
def yes_or_no(book: Phrasebook) -> Network:
    network = Network()
    book.grammar.built_ins.add(network, ANSWER, Template("{yes_no}"))
    return network


def assign(
    match: Match, reading: Reading, answers: PlanAnswers, request: Request, asked: str | None
) -> list[Fill]:
    """Give each value in an answer to a belief; nothing if any has no place."""
    fills: list[Fill] = []
    for fill in match.fills:
        fitting = [
            name
            for name, slots in answers.slots.items()
            if any(s.word_class is fill.word_class and within(fill.options[0].value, s.bounds) for s in slots)
            and (request.plan.beliefs[name].multivalue or all(name != other.name for other in fills))
        ]
        before = reading.lattice.words[fill.span.start - 1].text if fill.span.start else ""
        cued = [name for name in fitting if before in answers.cues[name]]
        fitting = cued or fitting
        given = [name for name in reversed(request.values) if name in fitting]
        wanted = [name for name in (asked, *fitting) if name in fitting and name not in request.values]
        order = [*given, *wanted] if match.label == CORRECTION else [*wanted, *given]
        if not order:
            return []
        fills.append(fill._replace(name=order[0]))
    return fills


def choices(
    book: Phrasebook, things: Sequence[Any], names: Sequence[str], *, counted: int, spelled: bool = False
) -> Choices:
    """A thing is chosen by its whole name or, unless it is `spelled`, by words that only its name has."""
    network, scope, phrases = Network(), book.grammar.built_ins, book.grammar.pack.phrases
    name_words = [set(words(name)) for name in names]
    small = {*phrases["function_words"], *phrases["answer_links"], *phrases["negations"]}
    for index, (name, own) in enumerate(zip(names, name_words, strict=True)):
        scope.add_literal(network, index, name)
        others = set().union(*(them for other, them in enumerate(name_words) if other != index))
        if not spelled and (telling := own - others - small):
            around = _any(sorted({*own, *phrases["answer_links"]}))
            scope.add_own(network, index, f"{around * 4}({'|'.join(sorted(telling))}) {around * 2}")
    return Choices(tuple(things), network, counted)


def chosen(offered: Choices, reading: Reading, book: Phrasebook) -> int | None:
    """The index of the one thing that the words pick."""
    by_name = reading.match(offered.network)
    best = [match.label for match in by_name if match.distance == min(other.distance for other in by_name)]
    if len(best) == 1 and isinstance(best[0], int):
        return best[0]
    for match in reading.match(book.positions):
        position = match.fills[0].options[0].value if match.fills else offered.counted
        if within(position, range(1, offered.counted + 1)):
            return int(position) - 1
    return None
