"""The matcher: a best-first walk of a network over an utterance's lattice.

For each node and position only the cheapest way there is kept, and each class is read once from each
position, so the work grows with the utterance and not with the grammar.
"""

import unicodedata
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple

from minijinja import Environment, TemplateError

from assistant.language import calendar, numbers
from assistant.language.definitions import Member, Phrase
from assistant.language.grammar.automaton import Network, Node, Slot, WordClass
from assistant.language.grammar.compiler import ClassEntry, Grammar
from assistant.language.parsing.lattice import MINOR, POLITE, SOUND, TEXT_WORD, Lattice
from assistant.language.tokeniser import is_digits

_VALUES = Environment(globals=calendar.FUNCTIONS, fuel=10_000, pycompat=False, debug=False)


class Option(NamedTuple):
    """One value that some words may mean."""

    value: Any
    spelling: str = ""
    label: str | None = None


class SlotValue(NamedTuple):
    """A slot as it was said. It has several options where values sound alike."""

    name: str
    options: tuple[Option, ...]
    said: str
    span: range
    word_class: WordClass


class Match(NamedTuple):
    """A sentence that an utterance fits, with its slots' values. The cheapest is the closest."""

    label: Hashable
    fills: tuple[SlotValue, ...]
    cost: int
    bare: bool = False
    """Whether it is free text and nothing else."""
    origin: Any = None
    """Of a sentence whose slots were turned into these beliefs: what it was before."""

    @property
    def text_cost(self) -> int:
        return self.text_words * TEXT_WORD

    @property
    def text_words(self) -> int:
        """How many words free text took."""
        return self.cost // TEXT_WORD

    @property
    def distance(self) -> int:
        """How far the words are from the sentence as written, in sound-alikes and then politeness."""
        return self.cost % TEXT_WORD // POLITE


Path = tuple[int, tuple[SlotValue, ...]]
Found = dict[int, tuple[int, tuple[Option, ...]]]
"""By end position: the cost and the values."""


class UtteranceParser:
    """An utterance, to be matched against any of one grammar's networks. `now` is `calendar.moment`'s."""

    def __init__(self, grammar: Grammar, text: str | Lattice, now: Mapping[str, Any] | None = None) -> None:
        self._grammar = grammar
        self.now = now
        # Their words must be in the lexicon before the lattice is made.
        self._openers, self._closers = grammar.openers, grammar.closers
        self.lattice = Lattice(grammar, unicodedata.normalize("NFC", text)) if isinstance(text, str) else text
        self._found: dict[tuple[WordClass, int], Found] = {}
        self._located: dict[str, list[range]] = {}

    def match(self, network: Network) -> list[Match]:
        """The best match of each sentence that the words fit, politeness aside."""
        best: dict[Hashable, Match] = {}
        bounds = self.lattice.bounds
        for node, end, (cost, fills) in self._walk(network, self._starts):
            text = fills[-1].span if fills and fills[-1].word_class.kind == "text" else None
            ends_in_text = text is not None and bounds[text.stop] == end
            tail = self._politeness(self._closers, end, only_please=ends_in_text).get(self.lattice.end)
            if tail is None:
                continue
            bare = text is not None and ends_in_text and bounds[fills[0].span.start] in self._text_starts
            bare = bare and all(
                fill.word_class.kind == "text" and fill.name == fills[0].name for fill in fills
            )
            for label, reading in node.endings:
                plain = Match(label, fills, cost + tail, bare)
                for match in reading(plain, self) if reading else (plain,):
                    if match.label not in best or match.cost < best[match.label].cost:
                        best[match.label] = match
        return list(best.values())

    def find(self, word_class: WordClass, name: str = "") -> list[tuple[SlotValue, int]]:
        """Wherever whole words say a value of the class, with the cost."""
        bounds = set(self.lattice.bounds)
        return [
            (self._fill(Slot(word_class, name), options, start, end), cost)
            for start in self.lattice.word_at
            for end, (cost, options) in self._read(word_class, start).items()
            if end in bounds
        ]

    def locate(self, network: Network) -> list[range]:
        """Wherever words are spelled as a sentence of the network."""
        return [
            self.lattice.span(start, end)
            for start in self.lattice.word_at
            if self.lattice.may_start(network, start)
            for _, end, (cost, _) in self._walk(network, {start: 0})
            if end > start and cost < POLITE
        ]

    def locate_phrases(self, name: str) -> list[range]:
        """Wherever words are spelled as one of the pack's phrases of that name."""
        if name not in self._located:
            self._located[name] = self.locate(self._grammar.kept_phrases(name))
        return self._located[name]

    @cached_property
    def polite_words(self) -> frozenset[int]:
        """The places of the words that ask for nothing, wherever they stand."""
        networks = (self._openers, self._closers, self._grammar.asides)
        return frozenset(index for network in networks for span in self.locate(network) for index in span)

    @property
    def only_politeness(self) -> bool:
        """Whether nothing was said but fillers and such words as "please"."""
        end = self.lattice.end
        return any(end in self._politeness(self._closers, start) for start in self._starts)

    @property
    def only_please(self) -> bool:
        """Whether nothing was said but what may surround even free text."""
        return self.lattice.end in self._text_starts

    @property
    def core(self) -> str:
        """The words without the politeness before and after them."""
        lattice = self.lattice
        start = max(position for position in self._starts if position in lattice.bounds)
        stops = (stop for stop in lattice.bounds if stop > start)
        end = next((stop for stop in stops if lattice.end in self._politeness(self._closers, stop)), None)
        return lattice.said(lattice.span(start, end)) if end else ""

    @cached_property
    def _starts(self) -> dict[int, int]:
        return self._politeness(self._openers, 0)

    @cached_property
    def _text_starts(self) -> dict[int, int]:
        return self._politeness(self._openers, 0, only_please=True)

    def _politeness(self, network: Network, start: int, *, only_please: bool = False) -> dict[int, int]:
        """Where any number of the network's phrases, and fillers, lead from `start`, and at what cost."""
        reached, waiting = {start: 0}, [start]
        while waiting and (here := heappop(waiting)) < self.lattice.end:
            steps = [(end, cost) for word, end, cost in self.lattice.edges.get(here, ()) if word is None]
            steps += [
                (end, POLITE)
                for node, end, (cost, _) in self._walk(network, {here: 0})
                if end > here and cost < SOUND and (not only_please or "please" in node.accepts)
            ]
            for end, cost in steps:
                if end not in reached:
                    heappush(waiting, end)
                reached[end] = min(reached.get(end, TEXT_WORD), reached[here] + cost)
        return reached

    def _walk(self, network: Network, starts: Mapping[int, int]) -> Iterator[tuple[Node, int, Path]]:
        """Each node where a sentence may end, with the position and the cheapest path there."""
        lattice, root = self.lattice, network.root
        paths: dict[int, dict[Node, Path]] = {start: {root: (cost, ())} for start, cost in starts.items()}
        texts: dict[int, dict[tuple[Slot, Node], tuple[Path, int]]] = {}
        waiting = list(paths)
        heapify(waiting)

        def at(position: int) -> dict[Node, Path]:
            if position not in paths:
                paths[position] = {}
                heappush(waiting, position)
            return paths[position]

        def reach(position: int, node: Node, cost: int, fills: tuple[SlotValue, ...]) -> None:
            known = at(position)
            if node not in known or cost < known[node][0]:
                known[node] = (cost, fills)

        def take_word(position: int, slot: Slot, node: Node, path: Path, start: int) -> None:
            if position in lattice.word_at:
                end = lattice.word_at[position][1]
                at(end)
                known = texts.setdefault(end, {})
                if (slot, node) not in known or path[0] + TEXT_WORD <= known[slot, node][0][0]:
                    known[slot, node] = ((path[0] + TEXT_WORD, path[1]), start)

        while waiting:
            here = heappop(waiting)
            open_texts = texts.pop(here, {})
            for (slot, node), ((cost, fills), start) in open_texts.items():
                said = lattice.said(lattice.span(start, here))
                reach(here, node, cost, (*fills, self._fill(slot, (Option(said),), start, here)))
            edges = lattice.edges.get(here, ())
            for node, (cost, fills) in paths[here].items():
                if node.accepts:
                    yield node, here, (cost, fills)
                for word, end, extra in edges:
                    if (child := node if word is None else node.after(word)) is not None:
                        reach(end, child, cost + extra, fills)
                if not edges:
                    continue
                # Where "for" is a word of the sentence, it is not the number four.
                spelled = edges[0][0] in node.words and here in lattice.word_at
                for slot, child in node.slots.items():
                    if slot.word_class.kind == "text":
                        if node is not root or starts is not self._starts or here in self._text_starts:
                            take_word(here, slot, child, (cost + MINOR, fills), here)
                        continue
                    for end, (extra, options) in self._read(slot.word_class, here).items():
                        fits = within(options[0].value, slot.bounds)
                        if fits and not (spelled and extra % TEXT_WORD >= SOUND):
                            fill = self._fill(slot, options, here, end)
                            reach(end, child, cost + extra + MINOR, (*fills, fill))
            for (slot, node), (path, start) in open_texts.items():
                take_word(here, slot, node, path, start)

    def _fill(self, slot: Slot, options: tuple[Option, ...], start: int, end: int) -> SlotValue:
        span = self.lattice.span(start, end)
        return SlotValue(slot.name, options, self.lattice.said(span), span, slot.word_class)

    def _read(self, word_class: WordClass, start: int) -> Found:
        if (word_class, start) not in self._found:
            self._found[word_class, start] = self._read_afresh(word_class, start)
        return self._found[word_class, start]

    def _read_afresh(self, word_class: WordClass, start: int) -> Found:
        if word_class.network is None:
            word, end = self.lattice.word_at.get(start, ("-", 0))
            value = numbers.read_digits(word, self._grammar.pack.decimal_mark) if is_digits(word) else None
            return {} if value is None else {end: (0, (Option(value),))}
        found: Found = {}
        if not self.lattice.may_start(word_class.network, start):
            return found
        listed = word_class.kind == "listed"
        for node, end, (cost, fills) in self._walk(word_class.network, {start: 0}):
            if end == start:
                continue
            for way in node.accepts:
                assert isinstance(way, ClassEntry)
                if isinstance(way.meaning, Member):
                    options: tuple[Option, ...] = (Option(way.meaning.value, way.spoken, way.meaning.label),)
                    # Nobody can hear how a name is spelled, so members that sound alike are equally good.
                    price = MINOR if listed else cost
                else:
                    options, price = self._evaluate(way.meaning, fills, start, end), cost
                if not options or (end in found and price > found[end][0]):
                    continue
                if end not in found or price < found[end][0]:
                    found[end] = (price, options)
                elif listed:
                    known = [option.value for option in found[end][1]]
                    found[end] = (price, (*found[end][1], *(o for o in options if o.value not in known)))
        return found

    def _evaluate(
        self, phrase: Phrase, fills: tuple[SlotValue, ...], start: int, end: int
    ) -> tuple[Option, ...]:
        if phrase.value is None:
            return fills[0].options if fills else (Option(self.lattice.said(self.lattice.span(start, end))),)
        values = {fill.name: fill.options[0].value for fill in fills}
        said = {fill.name: fill.said for fill in fills}
        try:
            value = _VALUES.eval_expr(phrase.value, **{"now": self.now, "said": said, **values})
        except TemplateError:
            return ()
        return () if value is None else (Option(value),)


def within(value: Any, bounds: range | None) -> bool:
    if bounds is None:
        return True
    return isinstance(value, int | float) and value == int(value) and int(value) in bounds
