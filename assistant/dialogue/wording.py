"""How an intent is worded, and how far an utterance that fits none of its sentences departs from that.

An embedding finds the topic but cannot tell "on" from "off", or notice "in Tokyo". So each word said must be
accounted for: as a value, as one of the intent's own words, or as a word that asks for nothing.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from assistant.dialogue.repertoire import Phrasebook, Sentences
from assistant.language import samples
from assistant.language.automaton import Slot
from assistant.language.lattice import SOUND
from assistant.language.matcher import Fill, Option, Reading, within
from assistant.language.words import is_digits, join, words

SAMPLES = 16
_ENDING = re.compile(r"(?<=...)('s|s|e|es|ing)$")


def _stem(word: str) -> str:
    """Enough to make "lights" and "light", or "listening" and "listen", the same word."""
    return _ENDING.sub("", word)


@dataclass
class Account:
    fills: list[Fill] = field(default_factory=list)
    strange: list[str] = field(default_factory=list)
    """The words that nothing accounts for."""
    unsure: bool = False
    """A value might belong to another belief."""
    missing: frozenset[str] = frozenset()
    """Beliefs that were not said, though no sentence of the intent goes without them."""
    whole: bool = False
    """All the words that matter in some sentence or example were said, in any order."""
    plain: str = ""
    """The utterance with its values replaced by those that the intent's samples have."""


class Wording:
    def __init__(self, book: Phrasebook, label: Sentences) -> None:
        self.label, self._book = label, book
        self._phrases = phrases = book.grammar.pack.phrases
        self._small = {
            w for phrase in (*phrases["function_words"], *phrases["fillers"]) for w in words(phrase)
        }
        self._network = book.network_of(label.app, [label.intent])
        self.examples = label.intent.examples.get(book.language, ())
        self.references = [*self.examples, *map(samples.say, samples.varied(self._network, SAMPLES))]

    @cached_property
    def _neighbours(self) -> samples.Neighbours:
        found = samples.neighbours(self._network)
        for plan in self.label.plans:
            for name, belief in plan.beliefs.items():
                if name not in found.slots and belief.class_name != "text":
                    found.slots[name] = [
                        Slot(self._book.scope(self.label.app).word_class(belief.class_name), name)
                    ]
        return found

    @cached_property
    def _example_words(self) -> list[set[str]]:
        """Without their values, which would otherwise pass for wording and be dropped."""
        result = []
        for example in self.examples:
            reading = Reading(self._book.grammar, example, samples.SOME_DAY)
            valued = {index for fill in self._spot(reading, Account()) for index in fill.span}
            said = (word.text for index, word in enumerate(reading.lattice.words) if index not in valued)
            result.append({_stem(word) for word in said if not is_digits(word)})
        return result

    @cached_property
    def _vocabulary(self) -> set[str]:
        return set(map(_stem, self._neighbours.words)).union(*self._example_words)

    def cues(self) -> set[str]:
        return set().union(*self._neighbours.before.values())

    def account(self, reading: Reading, rival_cues: Collection[str] = ()) -> Account:
        said, account = [word.text for word in reading.lattice.words], Account()
        account.fills = self._spot(reading, account)
        grammar = self._book.grammar
        polite = [
            *reading.locate(grammar.openers),
            *reading.locate(grammar.closers),
            *reading.locate(grammar.asides),
        ]
        taken = {index for span in (*polite, *(fill.span for fill in account.fills)) for index in span}
        strange = [
            index
            for index, word in enumerate(said)
            if index not in taken and word not in self._small and _stem(word) not in self._vocabulary
        ]
        if text := self._free_text(reading, strange, account.fills):
            account.fills.append(text)
            strange = [index for index in strange if index not in text.span]
        account.strange = [said[index] for index in strange]
        for fill in account.fills:
            # "Raise it to four" is not "raise it by four".
            before = said[fill.span.start - 1] if fill.span.start else ""
            if (
                before in rival_cues
                and before in self._small
                and before not in self._neighbours.before[fill.name]
            ):
                account.unsure = True

        given, stems = {fill.name for fill in account.fills}, {*map(_stem, said), *map(_stem, self._small)}
        like_example = any(example <= stems for example in self._example_words)
        account.whole = like_example or samples.passable(
            self._network, lambda step: isinstance(step, Slot) or _stem(step) in stems
        )
        if not like_example and self._network.final:
            account.missing = frozenset(
                name for name in self._neighbours.slots.keys() - given if self._needs(name)
            )
        for fill in sorted(account.fills, key=lambda fill: -fill.span.start):
            said[fill.span.start : fill.span.stop] = [samples.say((self._neighbours.slots[fill.name][0],))]
        account.plain = join(said)
        return account

    def restate(self, fills: Sequence[Fill]) -> str:
        """The request in the intent's own words, with these values."""
        given = {name: ", ".join(f.said for f in fills if f.name == name) for name in {f.name for f in fills}}
        path = samples.closest(self._network, given.keys())
        if path is None:
            return join([self.examples[0].rstrip("."), *given.values()])
        unsaid = {
            step.name: self._book.grammar.pack.examples.get("text", "")
            for step in path
            if isinstance(step, Slot)
        }
        return samples.say(path, unsaid | given)

    def _needs(self, name: str) -> bool:
        return not samples.passable(self._network, lambda step: isinstance(step, str) or step.name != name)

    def _spot(self, reading: Reading, account: Account) -> list[Fill]:
        """The values of the intent's classes, each given to the belief that its place suggests."""
        said, neighbours = [word.text for word in reading.lattice.words], self._neighbours
        found: dict[range, dict[str, Fill]] = {}
        for name, slots in neighbours.slots.items():
            for slot in (slot for slot in slots if slot.word_class.kind != "text"):
                for fill, cost in reading.find(slot.word_class, name):
                    own = {said[index] for index in fill.span}
                    if cost < SOUND and not own <= self._small and within(fill.options[0].value, slot.bounds):
                        found.setdefault(fill.span, {}).setdefault(name, fill)
        spans: list[range] = []
        for span in sorted(found, key=lambda span: (-len(span), span.start)):
            if all(span.stop <= other.start or other.stop <= span.start for other in spans):
                spans.append(span)

        def support(name: str, span: range) -> int:
            before, after = said[span.start - 1 : span.start], said[span.stop : span.stop + 1]
            return len(neighbours.before[name].intersection(before)) + len(
                neighbours.after[name].intersection(after)
            )

        many = {
            name for plan in self.label.plans for name, belief in plan.beliefs.items() if belief.multivalue
        }
        fills: list[Fill] = []
        while spans:
            free = {
                span: sorted(
                    (
                        (support(name, span), name)
                        for name in found[span]
                        if name in many or all(name != f.name for f in fills)
                    ),
                    key=lambda option: -option[0],
                )
                for span in spans
            }
            span = max(spans, key=lambda span: (_lead(free[span]), -span.start))
            spans.remove(span)
            if free[span]:
                account.unsure |= _lead(free[span]) == 0
                fills.append(found[span][free[span][0][1]])
            else:
                account.unsure = True
        return sorted(fills, key=lambda fill: fill.span.start)

    def _free_text(self, reading: Reading, strange: list[int], fills: list[Fill]) -> Fill | None:
        """The strange words as the value of a text belief, if they stand together where that belief does."""
        said, neighbours = [word.text for word in reading.lattice.words], self._neighbours
        texts = [
            slot for slots in neighbours.slots.values() for slot in slots if slot.word_class.kind == "text"
        ]
        if (
            not strange
            or len({slot.name for slot in texts}) != 1
            or any(f.name == texts[0].name for f in fills)
        ):
            return None
        span, name = range(strange[0], strange[-1] + 1), texts[0].name
        if any(index not in strange and said[index] not in self._small for index in span):
            return None
        if any(said[index] in self._phrases["negations"] for index in span):
            return None
        start = span.start
        while start and said[start - 1] in self._small and said[start - 1] not in neighbours.before[name]:
            start -= 1
        after = said[span.stop] if span.stop < len(said) else ""
        if not (
            (start and said[start - 1] in neighbours.before[name])
            or after in neighbours.after[name] - self._small
        ):
            return None
        value = reading.lattice.said(span)
        return Fill(name, (Option(value),), value, span, texts[0].word_class)


def _lead(options: list[tuple[int, str]]) -> int:
    """How clearly the first is the best; one that has no rival is clear."""
    return options[0][0] - options[1][0] if len(options) > 1 else 3
