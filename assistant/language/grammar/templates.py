"""Sentence templates, parsed by hassil and laid into a network."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from assistant.errors import did_you_mean
from assistant.language.definitions import Template
from assistant.language.grammar.automaton import Network, Slot, WordClass
from assistant.language.packs.pack import Pack
from assistant.language.phonemiser import Lexicon
from assistant.language.tokeniser import unfinished, words

MAX_LENGTH = 10_000
MAX_DEPTH = 30
MAX_STEPS = 100_000
MAX_PERMUTED = 8
MAX_RULE_DEPTH = 8

_NAMED = re.compile(r"(?<!\\)(?:\{([^{}]*)\}|<([^<>]+)>)")
_RANGE = re.compile(r"(-?\d{1,12})\.\.(-?\d{1,12})(?:,([1-9]\d{0,11}))?")


class BadTemplate(Exception):
    """The author's fault; the caller knows the file and line."""


class Reference(NamedTuple):
    """A slot as written. A range is of the class `number`."""

    class_name: str
    name: str
    bounds: range | None = None


@lru_cache(maxsize=32_768)
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise BadTemplate(f"a template may have at most {MAX_LENGTH} characters")
    depth = 0
    for bracket in re.findall(r"(?<!\\)[][()]", text):
        depth += 1 if bracket in "[(" else -1
        if depth > MAX_DEPTH:
            raise BadTemplate(f"brackets may nest at most {MAX_DEPTH} deep")
    try:
        return parse_sentence(text).expression
    except (ParseError, AssertionError, IndexError):
        raise BadTemplate(
            f"the brackets in '{text}' do not pair up: check each ( ), [ ], {{ }} and < >"
        ) from None


def _reference(written: ListReference) -> Reference:
    class_name, name = written.list_name.strip(), written.slot_name.strip()
    limits = _RANGE.fullmatch(class_name)
    if not limits:
        return Reference(class_name, name)
    if name == class_name:
        raise BadTemplate(f"a range needs a belief's name, as in {{{class_name}:level}}")
    low, high = int(limits[1]), int(limits[2])
    if low > high:
        raise BadTemplate(f"the range {class_name} is empty: write the lower number first")
    return Reference("number", name, range(low, high + 1, int(limits[3] or 1)))


def _rule(name: str, rules: Mapping[str, Template], inside: tuple[str, ...]) -> str:
    if name not in rules:
        raise BadTemplate(f"unknown rule <{name}>{did_you_mean(name, rules)}")
    if name in inside:
        raise BadTemplate(f"the rule <{name}> contains itself")
    if len(inside) >= MAX_RULE_DEPTH:
        raise BadTemplate(f"rules may nest at most {MAX_RULE_DEPTH} deep")
    return rules[name].text


def references(text: str, rules: Mapping[str, Template]) -> list[Reference]:
    """A template's slots, in written order. Raises BadTemplate.

    They are found without parsing, which a language that nobody listens to is thus spared.
    """
    seen: set[str] = set()

    def walk(text: str, inside: tuple[str, ...]) -> Iterator[Reference]:
        found = _NAMED.findall(text)
        if len(found) != text.count("{") + text.count("<"):
            parse(text)  # for its word on the brackets
        for slot, rule in found:
            if not rule:
                yield _reference(ListReference(slot))
                continue
            body = _rule(rule, rules, inside)
            if rule not in seen:
                seen.add(rule)
                yield from walk(body, (*inside, rule))

    return list(dict.fromkeys(walk(text, ())))


# The same few pieces of text come again and again, above all from rules.
_unfinished, _words = lru_cache(maxsize=1024)(unfinished), lru_cache(maxsize=1024)(words)

Frontier = list[tuple[int, str]]
"""The ways of having come this far: a state, and the text since it that is not laid yet. Text waits
because a template may split a word ("light[s]"), and because other spellings span several words."""


class TemplateCompiler:
    """Lays one labelled sentence into a network."""

    def __init__(self, network: Network, label: Hashable, pack: Pack, lexicon: Lexicon) -> None:
        self._network, self._label, self._pack, self._lexicon = network, label, pack, lexicon

    def literal(self, said: tuple[str, ...], respell: bool) -> None:
        end = self._state()
        self._path(0, said, end, respell)
        self._network.final.add(end)

    def expression(
        self,
        template: Expression,
        classes: Callable[[Reference], WordClass],
        rules: Mapping[str, Template],
        many: Collection[str] = (),
    ) -> int:
        """Gives the final state. `many` names the beliefs that may be repeated. Raises BadTemplate."""
        self._classes, self._rules, self._many = classes, rules, many
        self._steps = 0
        end = self._close(self._lay(template, [(0, "")], ()))
        self._network.final.add(end)
        return end

    def _state(self) -> int:
        return self._network.add_state(self._label)

    def _lay(self, part: Expression, frontier: Frontier, inside: tuple[str, ...]) -> Frontier:
        self._steps += len(frontier)
        if self._steps > MAX_STEPS:
            raise BadTemplate("this template is too large: split it into several, or use a class")
        if isinstance(part, TextChunk):
            text = part.original_text
            if len(frontier) > 1 and text[:1].isspace():
                frontier = [(self._close(frontier), "")]
            return [(state, waiting + text) for state, waiting in frontier]
        if isinstance(part, ListReference):
            return [(self._slot(_reference(part), self._close(frontier)), "")]
        if isinstance(part, RuleReference):
            return self._lay(
                parse(_rule(part.rule_name, self._rules, inside)), frontier, (*inside, part.rule_name)
            )
        if isinstance(part, Permutation):
            return [(self._permute(part.items, self._close(frontier), inside), "")]
        assert isinstance(part, Group)
        if isinstance(part, Alternative):
            frontier = self._settle(frontier)
            return list(
                dict.fromkeys(way for item in part.items for way in self._lay(item, frontier, inside))
            )
        for item in part.items:
            frontier = self._lay(item, frontier, inside)
        return frontier

    def _permute(self, items: list[Expression], start: int, inside: tuple[str, ...]) -> int:
        """One state for each set of items said so far, rather than a path for each order."""
        if len(items) > MAX_PERMUTED:
            raise BadTemplate(f"at most {MAX_PERMUTED} parts may be permuted with ';'")
        states = [start, *(self._state() for _ in range(2 ** len(items) - 1))]
        for said, state in enumerate(states):
            for index, item in enumerate(items):
                if not said & 1 << index:
                    self._join(self._lay(item, [(state, "")], inside), states[said | 1 << index])
        return states[-1]

    def _slot(self, reference: Reference, start: int) -> int:
        slot = Slot(self._classes(reference), reference.name, reference.bounds)
        edges, end = self._network.edges, self._state()
        edges[start].append((slot, end))
        if slot.name in self._many:
            again = self._state()
            edges[again].append((slot, end))
            for joiner in self._pack.phrases["and"]:
                self._path(end, words(joiner), again)
            if slot.word_class.kind != "text":
                edges[end].append((None, again))
        return end

    def _settle(self, frontier: Frontier) -> Frontier:
        """Lay the finished words, so that the ways that differ only in those become one."""
        by_tail: dict[str, Frontier] = {}
        for state, waiting in frontier:
            tail = _unfinished(waiting)
            by_tail.setdefault(tail, []).append((state, waiting.removesuffix(tail)))
        return [(self._close(ways), tail) for tail, ways in by_tail.items()]

    def _close(self, frontier: Frontier) -> int:
        if len(frontier) == 1 and frontier[0][0] and not frontier[0][1].strip():
            return frontier[0][0]
        end = self._state()
        self._join(frontier, end)
        return end

    def _join(self, frontier: Frontier, end: int) -> None:
        for state, waiting in frontier:
            self._path(state, _words(waiting), end)

    def _path(self, start: int, said: tuple[str, ...], end: int, respell: bool = True) -> None:
        edges = self._network.edges
        if not said:
            edges[start].append((None, end))
            return
        states = [start, *(self._state() for _ in said[1:]), end]
        for index, word in enumerate(said):
            self._lexicon.add(word)
            edges[states[index]].append((word, states[index + 1]))
        others: Iterable[tuple[int, int, tuple[str, ...]]] = self._pack.respellings(said) if respell else ()
        for first, last, other in others:
            self._path(states[first], other, states[last], respell=False)
            self._network.respelled.add((states[first], len(edges[states[first]]) - 1))
