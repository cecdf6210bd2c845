"""What can be said in answer to a question, and which beliefs an answer gives."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from assistant.dialogue.model.app import App, Plan
from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.state.questions import Choices, PlanFrame
from assistant.language.definitions import BUILT_IN_CLASSES, Phrase
from assistant.language.grammar.automaton import Network, Slot
from assistant.language.grammar.compiler import ClassEntry, Grammar
from assistant.language.grammar.sampling import neighbours
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import SlotValue, UtteranceParser, within
from assistant.language.tokeniser import is_digits, words

ANSWER = "answer"
CORRECTION = "correction"
_MOST_VALUES = 4


def either(ways: Iterable[str]) -> str:
    """A template part."""
    return f"({'|'.join(ways)}) "


def optional(ways: Iterable[str]) -> str:
    """An optional template part."""
    ways = list(ways)
    return f"[{'|'.join(f'({way})' for way in ways)}] " if ways else ""


@dataclass(frozen=True)
class PlanAnswers:
    """What can be said to a plan's questions: its beliefs, alone or among words of its own sentences."""

    compile: Callable[[], Network]
    bare: dict[str, Network]
    """Each belief alone. They are kept apart from the rest so that "for" can be four in them."""
    slots: dict[str, list[Slot]]
    before: dict[str, set[str]]
    after: dict[str, set[str]]
    """By belief: the words that come just before and after it, such as "from" and "people"."""
    links: set[str]
    plain_links: frozenset[str]
    """The language's own, even those that could be a number."""
    spoken: frozenset[str]
    """The beliefs that the plan's sentences can give."""

    @cached_property
    def network(self) -> Network:
        """Any of the beliefs, each slot named for its class. It is large, and most requests never need it."""
        return self.compile()


def plan_answers(grammar: LanguageGrammar, app: App, plan: Plan) -> PlanAnswers:
    return grammar.derived(_compile, plan, app)


def _compile(grammar: LanguageGrammar, plan: Plan, app: App) -> PlanAnswers:
    namespace, pack = grammar.namespace(app), grammar.pack
    intents = [app.intents[trigger.name] for trigger in plan.events if trigger.kind == "intent"]
    found = neighbours(grammar.network_of(app, intents))
    spoken = frozenset(name for name, slots in found.slots.items() if slots)
    slots = {name: found.slots.get(name, []) for name in plan.beliefs}
    opener, bare = optional(pack.phrases["answer_openers"]), {name: Network() for name in plan.beliefs}
    for name, belief in plan.beliefs.items():
        if all(slot.word_class.name != belief.class_name for slot in slots[name]):
            slots[name].append(Slot(namespace.word_class(belief.class_name), name))
        slots[name] = list(dict.fromkeys([*slots[name], *_inner_slots(slots[name])]))
        found.after[name].update(words(name.replace("_", " ")))
        for slot in slots[name]:
            limits = slot.bounds
            kind = f"{limits.start}..{limits.stop - 1},{limits.step}" if limits else slot.word_class.name
            lead = "" if slot.word_class.kind == "text" else opener
            many = [name] if belief.multivalue else []
            namespace.add_own(bare[name], ANSWER, lead, f"{{{kind}:{name}}}", many=many)

    links = found.words.union(pack.phrases["answer_links"], *found.after.values()) - set(
        pack.phrases["negations"]
    )
    classes = dict.fromkeys(
        s.word_class.name for ss in slots.values() for s in ss if s.word_class.kind != "text"
    )
    if any(name in BUILT_IN_CLASSES and name != "yes_no" for name in classes):
        # Else "twenty one" could be twenty and a link.
        links -= {word for n in range(101) for said in pack.say("cardinal", n) for word in words(said)}
        links = {link for link in links if not is_digits(link)}
    return PlanAnswers(
        partial(_values_among_links, grammar, app, list(classes), sorted(links)),
        bare,
        slots,
        found.before,
        found.after,
        links,
        frozenset(pack.phrases["answer_links"]),
        spoken,
    )


def _values_among_links(grammar: LanguageGrammar, app: App, classes: list[str], links: list[str]) -> Network:
    network, namespace, phrases = Network(), grammar.namespace(app), grammar.pack.phrases
    if classes:
        link, value, more = optional(links), either(f"{{{name}}}" for name in classes), ""
        for _ in range(_MOST_VALUES - 1):
            more = f"[{link * 2}{value}{more}] "
        body = optional(phrases["answer_openers"]), link, link, link, value, more, link, link
        namespace.add_own(network, ANSWER, *body)
        if phrases["correction"]:
            namespace.add_own(network, CORRECTION, either(phrases["correction"]), *body)
    return network


def _inner_slots(slots: Iterable[Slot]) -> Iterator[Slot]:
    """Where a phrase only passes on the value of its one slot, that value answers as well as the phrase."""
    for slot in slots:
        if slot.word_class.kind == "listed" and (network := slot.word_class.network):
            for way, (first, *others) in network.slots.items():
                meaning = way.meaning if isinstance(way, ClassEntry) else None
                passes_on = isinstance(meaning, Phrase) and meaning.value is None
                if passes_on and not others and first.word_class.kind == "listed":
                    yield replace(first, name=slot.name)


def assign(
    said: Sequence[SlotValue],
    parser: UtteranceParser,
    answers: PlanAnswers,
    frame: PlanFrame,
    asked: str | None,
    *,
    correcting: bool,
) -> list[SlotValue]:
    """Give each value in an answer to a belief; nothing if any has no place."""
    heard = ["", *(word.text for word in parser.lattice.words), ""]
    fills: list[SlotValue] = []
    values = {
        (name, fill.span): fill for name, slots in answers.slots.items() for fill, _ in _values(parser, slots)
    }
    for span in (fill.span for fill in said):
        fitting = {
            name: values[name, span]
            for name in answers.slots
            if (name, span) in values
            and (frame.plan.beliefs[name].multivalue or all(name != other.name for other in fills))
        }
        # In "the large one", the last word is no number.
        trailing = len(said) > 1 and span == said[-1].span and span.start == said[-2].span.stop
        if trailing and asked not in fitting and parser.lattice.said(span).lower() in answers.plain_links:
            continue
        before, after = heard[span.start], heard[span.stop + 1]
        support = {
            name: 2 * (before in answers.before[name]) + (after in answers.after[name]) for name in fitting
        }
        names = [name for name in fitting if support[name] == max(support.values())]
        given = [name for name in reversed(frame.values) if name in names]
        wanted = [name for name in (asked, *names) if name in names and name not in frame.values]
        if len(said) > 1 and asked not in wanted:
            # The German "morgen" is also the morning, but beside another value it is the day.
            wanted = [name for name in wanted if fitting[name].word_class.name == "date"] or wanted
        order = [*given, *wanted] if correcting else [*wanted, *given]
        if not order:
            return []
        # "Tomorrow at seven" gives a time or a number. Rather than guess, each is left to its own question.
        unclear = (
            not correcting and order[0] != asked and len({fitting[name].word_class for name in wanted}) > 1
        )
        if unclear and any(frame.plan.beliefs[name].need == "optional" for name in wanted):
            return []
        if not unclear:
            fills.append(fitting[order[0]])
    return fills


def _values(parser: UtteranceParser, slots: Iterable[Slot]) -> Iterator[tuple[SlotValue, int]]:
    for slot in slots:
        if slot.word_class.kind != "text":
            found = parser.find(slot.word_class, slot.name)
            # "Twenty one" is out of range; it does not hold a "one" that is in range.
            outside = [set(fill.span) for fill, _ in found if not within(fill.options[0].value, slot.bounds)]
            yield from (each for each in found if not any(set(each[0].span) <= span for span in outside))


def mentioned(
    parser: UtteranceParser, answers: PlanAnswers, grammar: Grammar, prompt: str
) -> tuple[list[SlotValue], bool]:
    """The values in a sentence of the user's own, and whether its other words ask for nothing more."""
    phrases, heard = grammar.pack.phrases, [word.text for word in parser.lattice.words]
    small = {word for phrase in phrases["function_words"] for word in words(phrase)}
    slots = [slot for each in answers.slots.values() for slot in each if slot.word_class.name != "yes_no"]
    found = [
        fill
        for fill, cost in _values(parser, slots)
        if cost < SOUND and not small >= {heard[i] for i in fill.span}
    ]
    fills: list[SlotValue] = []
    for fill in sorted(found, key=lambda fill: -len(fill.span)):
        if not any(set(fill.span) & set(other.span) for other in fills):
            fills.append(fill)
    taken = parser.polite_words.union(*(fill.span for fill in fills))
    # The word after a number names what is counted: "four guests", but not "one moment".
    taken |= {
        fill.span.stop for fill in fills if fill.word_class.name == "number" and fill.options[0].value != 1
    }
    echoes = set(words(prompt)).difference(phrases["negations"], phrases["question_words"])
    harmless = {*small, *answers.links, *answers.plain_links, *grammar.fillers, *echoes}
    rest = {word for index, word in enumerate(heard) if index not in taken} - harmless
    # "Not the tea, the latte": a value just after a negation is the one that is not wanted.
    negated = {index + n for index, word in enumerate(heard) if word in phrases["negations"] for n in (1, 2)}
    refused = min((fill.span.start for fill in fills if fill.span.start in negated), default=None)
    return sorted(
        (fill for fill in fills if fill.span.start != refused), key=lambda fill: fill.span.start
    ), not rest


def only_unsure(parser: UtteranceParser, grammar: LanguageGrammar) -> bool:
    """Whether the words hold a way of saying "I don't know", and nothing else that could be an answer."""
    spans, phrases = parser.locate(grammar.unsure), grammar.pack.phrases
    taken = parser.polite_words.union(*spans)
    padding = (*phrases["unsure"], *phrases["asides"], *phrases["function_words"], *phrases["fillers"])
    harmless = {word for text in padding for word in words(text)}
    rest = (word.text for index, word in enumerate(parser.lattice.words) if index not in taken)
    return any(len(span) > 1 for span in spans) and harmless.issuperset(rest)


def choices(
    grammar: LanguageGrammar,
    things: Sequence[Any],
    names: Sequence[str],
    *,
    counted: int,
    spelled: bool = False,
) -> Choices:
    """A thing is chosen by its whole name or, unless it is `spelled`, by words that only its name has."""
    network, namespace, phrases = Network(), grammar.built_ins, grammar.pack.phrases
    name_words = [set(words(name)) for name in names]
    small = {*phrases["function_words"], *phrases["answer_links"], *phrases["negations"]}
    for index, (name, own) in enumerate(zip(names, name_words, strict=True)):
        namespace.add_literal(network, index, name)
        others = set().union(*(them for other, them in enumerate(name_words) if other != index))
        if not spelled and (telling := own - others - small):
            around = optional(sorted({*own, *phrases["answer_links"]}))
            namespace.add_own(network, index, *[around] * 4, either(sorted(telling)), around, around)
    return Choices(tuple(things), network, counted, tuple(names))


def chosen(offered: Choices, parser: UtteranceParser, grammar: LanguageGrammar) -> int | None:
    """The index of the one thing that the words pick."""
    by_name = parser.match(offered.network)
    best = [match.label for match in by_name if match.distance == min(other.distance for other in by_name)]
    if len(best) == 1 and isinstance(best[0], int):
        return best[0]
    for match in parser.match(grammar.positions):
        position = match.fills[0].options[0].value if match.fills else offered.counted
        if within(position, range(1, offered.counted + 1)):
            return int(position) - 1
    return None
