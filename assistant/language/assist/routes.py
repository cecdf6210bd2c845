"""Which plan a sentence is for, and the beliefs that its slots make."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from minijinja import Environment

from assistant.language.assist.documents import SentenceBlock
from assistant.language.grammar.automaton import WordClass
from assistant.language.parsing.lattice import POLITE
from assistant.language.parsing.matcher import Match, Option, SlotValue, UtteranceParser
from assistant.language.tokeniser import words

NAMES = ("name", "area", "floor")
"""The lists that the home fills."""

_JINJA = Environment(fuel=10_000, pycompat=False, debug=False)
_COMPUTED = WordClass("computed", "listed")


@dataclass(frozen=True, eq=False)
class Route:
    """Of an intent's routes, a sentence takes the first that fits."""

    intent: str
    app: str
    plan: str
    beliefs: Mapping[str, str] | None = None
    """Expressions over the slots. Without any, each slot is the belief of its name."""
    slots: Collection[str] = ()
    """One of these must be filled."""
    domains: Collection[str] = ()
    """The sentence must be for these domains alone."""
    condition: str | None = None
    also: bool = False
    """The routes after it are tried too."""
    command: str | None = None
    """The slot that holds another command. The beliefs are added to that one's, whatever its plan."""
    custom: bool = False
    """It is only for the sentences that a user wrote."""

    def may_fit(self, block: SentenceBlock, slots: Collection[str]) -> bool:
        if self.custom and not block.is_custom:
            return False
        has_slot = not self.slots or any(name in slots for name in self.slots)
        return has_slot and (not self.domains or set() < block.domains <= set(self.domains))


def routes_for(block: SentenceBlock, slots: Collection[str], routes: Iterable[Route]) -> Iterator[Route]:
    """Those that a sentence with these slots may take."""
    for route in routes:
        if route.may_fit(block, slots):
            yield route
            if not (route.also or route.condition) and (block.uniform or not route.slots):
                return


class IntentMatch(NamedTuple):
    """A match as Home Assistant sees it, which is what its response is worded from."""

    intent: str
    response: str
    said: Mapping[str, Any]
    """Each slot's words; for a fixed slot, its value."""
    names_something: bool = False
    """Whether a slot is a device or a place of the home."""
    here: bool = False
    outdated: bool = False
    """A follow-up has changed some of its values since."""
    custom: bool = False
    """A user wrote the sentence."""


@dataclass(frozen=True, eq=False)
class RouteReading:
    """Turns the slots of a block's match into the beliefs of one of its routes."""

    block: SentenceBlock
    route: Route
    rivals: Sequence[Route]
    """All that the block may take, in order."""
    functions: Mapping[str, Callable[..., Any]]
    commands: Callable[[str, UtteranceParser, Collection[str]], Iterable[Match]]
    """The matches of some words, for plans that have all these beliefs."""
    identify: Callable[[SentenceBlock, str, Any], Any]
    """Gives the ID of what a user's value for `name`, `area` or `floor` calls by its name."""

    def __call__(self, match: Match, parser: UtteranceParser) -> Iterator[Match]:
        block, fills = self.block, {fill.name: fill for fill in match.fills}
        slots = {**block.slots, **{name: fill.options[0].value for name, fill in fills.items()}}
        said = {**block.slots, **{name: fill.said for name, fill in fills.items()}}
        if block.is_custom and not self.route.custom:
            slots |= {name: self.identify(block, name, slots[name]) for name in NAMES if name in slots}
        known = {"said": said, **slots}
        heard = {word.text for word in parser.lattice.words}
        if block.keywords and not any(heard.issuperset(words(each)) for each in block.keywords):
            return
        fitting = (each for each in self.rivals if self._fits(each, known))
        if self.route is not next((each for each in fitting if each is self.route or not each.also), None):
            return
        beliefs = self.route.beliefs
        expressions = {name: name for name in slots} if beliefs is None else beliefs
        made = (self._belief(name, code, known, fills, parser) for name, code in expressions.items())
        found = tuple(filter(None, made))
        named = any(fill.name in NAMES and fill.word_class.kind == "listed" for fill in match.fills)
        origin = IntentMatch(block.intent, block.response, said, named, block.here, custom=block.is_custom)
        # An app's own sentence wins a tie, and then a device's name wins over a room and kind.
        cost = match.cost + POLITE * (1 if "name" in fills else 2)
        if self.route.command is None:
            yield Match(match.label, found, cost, match.bare, origin)
        elif command := fills.get(self.route.command):
            for inner in self.commands(command.said, parser, expressions):
                if {fill.name for fill in inner.fills}.isdisjoint(expressions):
                    moved = (f._replace(span=_shifted(f.span, command.span.start)) for f in inner.fills)
                    total = cost - match.text_cost + inner.cost
                    yield Match(inner.label, (*moved, *found), total, origin=origin)

    def _fits(self, route: Route, slots: Mapping[str, Any]) -> bool:
        return route.may_fit(self.block, slots) and bool(self._value(route.condition or "true", slots))

    def _value(self, code: str, slots: Mapping[str, Any]) -> Any:
        if code in slots:
            return slots[code]
        known = {**self.functions, "here": self.block.here, "response": self.block.response, **slots}
        return _JINJA.eval_expr(code, **{name: known[name] for name in _names(code) if name in known})

    def _belief(
        self,
        name: str,
        code: str,
        slots: Mapping[str, Any],
        fills: Mapping[str, SlotValue],
        parser: UtteranceParser,
    ) -> SlotValue | None:
        """Names that sound alike each give a value, so that the dialogue asks which was meant."""
        used = [fills[code]] if code in fills else [fills[each] for each in _names(code) if each in fills]
        alike = next((fill for fill in used if fill.name in NAMES and len(fill.options) > 1), None)
        if alike:
            options = [
                o._replace(value=self._value(code, {**slots, alike.name: o.value})) for o in alike.options
            ]
        else:
            options = [Option(self._value(code, slots))]
        if options[0].value is None:
            return None
        if len(used) == 1 and used[0].options[0].value == options[0].value:
            return used[0]._replace(name=name, options=tuple(options))
        places = [index for fill in used for index in fill.span]
        span = range(min(places), max(places) + 1) if places else range(0)
        return SlotValue(name, tuple(options), parser.lattice.said(span) if span else "", span, _COMPUTED)


@cache
def _names(code: str) -> list[str]:
    return sorted(_JINJA.undeclared_variables_in_str(f"{{{{ {code} }}}}"))


def _shifted(span: range, by: int) -> range:
    return range(span.start + by, span.stop + by)
