"""Compiles a set of hassil's sentences into networks of a language's grammar."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple

from assistant.errors import Fault, did_you_mean
from assistant.language.assist.documents import SentenceBlock, SentenceSet
from assistant.language.assist.lattice import AssistLattice
from assistant.language.assist.routes import NAMES, Route, RouteReading, routes_for
from assistant.language.definitions import ClassDefinition, Member, Template
from assistant.language.grammar.automaton import DeferredNetwork, Network, WordClass
from assistant.language.grammar.compiler import TEXT, Grammar, Namespace
from assistant.language.grammar.sampling import paths, say
from assistant.language.grammar.templates import BadTemplate, Reference, TemplateCompiler, parse, references
from assistant.language.parsing.matcher import Match, UtteranceParser
from assistant.language.tokeniser import words

SHARE_BESIDE_OWN = 0.05
"""How likely these sentences are to be spoken, where the apps have their own in the language."""


class HomeName(NamedTuple):
    """What fills one of the lists `name`, `area` and `floor`."""

    id: str
    spoken: tuple[str, ...]
    context: Mapping[str, Any]


@dataclass(frozen=True)
class AssistSource:
    """What one language's networks are made from."""

    sentences: Callable[[], SentenceSet]
    routes: Sequence[Route]
    names: Mapping[str, Sequence[HomeName]] = field(default_factory=dict)
    functions: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    """For the routes' expressions."""
    custom: bool = False
    """Some of the sentences are a user's."""


class AssistNetworks:
    """Nothing is read or compiled until a network is. Faults then gather in the grammar's."""

    def __init__(
        self,
        grammar: Grammar,
        source: AssistSource,
        own: Network,
        label_of: Callable[[Route], Hashable | None],
        has_beliefs: Callable[[Hashable, Collection[str]], bool],
    ) -> None:
        """`own` holds the apps' own sentences. A route with no label is for a plan that is not loaded."""
        self._grammar, self._source, self._own = grammar, source, own
        self._label_of, self._has_beliefs = label_of, has_beliefs
        self._classes: dict[Hashable, WordClass] = {}
        self._number = grammar.built_ins.word_class("number")
        self.commands = DeferredNetwork(partial(self._compile, nested=False))
        self.nested = DeferredNetwork(partial(self._compile, nested=True))
        """The sentences that hold another command. It is free text to them, so they steer no recogniser."""
        self.custom = (
            DeferredNetwork(partial(self._compile, nested=False, custom=True)) if source.custom else None
        )
        """The sentences that the user wrote."""

    @cached_property
    def sentences(self) -> SentenceSet:
        return self._source.sentences()

    def match(self, parser: UtteranceParser) -> list[Match]:
        if not self.commands.size + self.nested.size:
            return []
        parser = self._parser(parser.lattice.text, parser)
        return parser.match(self.commands) + parser.match(self.nested)

    def match_custom(self, parser: UtteranceParser) -> list[Match]:
        if not (self.custom and self.custom.size):
            return []
        return self._parser(parser.lattice.text, parser).match(self.custom)

    def custom_faults(self) -> list[Fault]:
        """They are kept apart from the grammar's own, as the other sentences work all the same."""
        faults = self._grammar.faults
        before = len(faults)
        self._compile(nested=False, custom=True)
        found, faults[before:] = faults[before:], []
        return found

    def _identify(self, block: SentenceBlock, name: str, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        known, said = self._source.names.get(name, ()), words(value)
        if name == "name" and block.domains:
            known = [each for each in known if each.context.get("domain") in block.domains]
        found = [each.id for each in known if each.id == value or said in map(words, each.spoken)]
        return found if name == "name" and found[1:] else next(iter(found), value)

    def sample(self, label: Hashable) -> str:
        """The shortest way of saying the first of these sentences that has the label."""
        alone = self._compile(nested=False, first_of=label)
        return next((say(path) for _, path in paths(alone)), "")

    def _parser(self, text: str, like: UtteranceParser) -> UtteranceParser:
        text = unicodedata.normalize("NFC", text)
        lattice = AssistLattice(self._grammar, text, self._skipped, self._value_words)
        return UtteranceParser(self._grammar, lattice, like.now)

    @cached_property
    def _skipped(self) -> set[tuple[str, ...]]:
        return set(filter(None, map(words, self.sentences.skip_words)))

    @cached_property
    def _value_words(self) -> set[str]:
        """Those of the names and lists, once all are compiled."""
        networks = (each.network for each in list(self._classes.values()) if each.network)
        return {
            edge
            for network in networks
            for steps in network.edges
            for edge, _ in steps
            if isinstance(edge, str)
        }

    def _commands_in(self, text: str, outer: UtteranceParser, beliefs: Collection[str]) -> Iterator[Match]:
        parser = self._parser(text, outer)
        matches = parser.match(self._own) + parser.match(self.commands)
        return (match for match in matches if self._has_beliefs(match.label, beliefs))

    def _compile(self, *, nested: bool, custom: bool = False, first_of: Hashable = None) -> Network:
        network, by_intent = Network(), defaultdict(list)
        network.share = SHARE_BESIDE_OWN if self._own.final and not custom else 1
        for route in self._source.routes:
            by_intent[route.intent].append(route)
        for block in (each for each in self.sentences.blocks if nested or each.is_custom == custom):
            routes = by_intent[block.intent]
            if first_of and (network.final or first_of not in map(self._label_of, routes)):
                continue
            if any(bool(route.command) == nested and self._label_of(route) for route in routes):
                rules = {**self.sentences.rules, **block.rules} if block.rules else self.sentences.rules
                for template in block.templates[: 1 if first_of else None]:
                    try:
                        self._add(network, block, template, rules, routes, nested)
                    except BadTemplate as error:
                        self._grammar.faults.append(Fault(template.source, str(error)))
        return network

    def _add(
        self,
        network: Network,
        block: SentenceBlock,
        template: Template,
        rules: Mapping[str, Template],
        routes: Sequence[Route],
        nested: bool,
    ) -> None:
        slots, grammar = references(template.text, rules), self._grammar
        rivals = list(routes_for(block, {*block.slots, *(slot.name for slot in slots)}, routes))
        wanted = [(r, label) for r in rivals if bool(r.command) == nested and (label := self._label_of(r))]
        classes = {slot: self._class_of(block, rules, slot) for slot in slots} if wanted else {}
        if block.uniform and any(each.network and not each.network.final for each in classes.values()):
            return  # nothing in this home could be meant
        for route, label in wanted:
            # A rule is used again and again, but to keep each sentence's parse would only cost memory.
            end = TemplateCompiler(network, label, grammar.pack, grammar.lexicon).expression(
                parse.__wrapped__(template.text), classes.__getitem__, rules
            )
            network.readings[end] = RouteReading(
                block, route, rivals, self._source.functions, self._commands_in, self._identify
            )

    def _class_of(self, block: SentenceBlock, rules: Mapping[str, Template], slot: Reference) -> WordClass:
        name = slot.class_name
        if slot.bounds:
            return self._number
        written = block.lists.get(name) or self.sentences.lists.get(name)
        if written is None and name not in NAMES:
            known = [*block.lists, *self.sentences.lists, *NAMES]
            raise BadTemplate(f"unknown list '{name}'{did_you_mean(name, known)}")
        if written and written.wildcard:
            return TEXT
        narrowed = any(value.context for value in written.values) if written else name == "name"
        key = (written or name, repr((block.requires, block.excludes)) if narrowed else "")
        if key not in self._classes:
            definition = written.for_block(block) if written else self._names(block, name)
            # The space keeps a list from hiding the built-in class that its range is made of.
            self._classes[key] = Namespace(self._grammar, {f" {name}": definition}, rules).word_class(
                f" {name}"
            )
        return self._classes[key]

    def _names(self, block: SentenceBlock, name: str) -> ClassDefinition:
        """Devices of one name make one value, a list, which the home's tools choose from."""
        admitted = [each for each in self._source.names.get(name, ()) if block.admits(each.context)]
        if name != "name":
            return ClassDefinition(tuple(Member(each.id, each.spoken, each.spoken[0]) for each in admitted))
        namesakes: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        for each in admitted:
            for text in each.spoken:
                namesakes[words(text)][each.id] = text
        named = (([*found], next(iter(found.values()))) for found in namesakes.values())
        return ClassDefinition(
            tuple(Member(ids if ids[1:] else ids[0], (text,), text) for ids, text in named)
        )
