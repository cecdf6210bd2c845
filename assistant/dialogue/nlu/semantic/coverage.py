"""How an intent is worded, and how far an utterance that fits none of its sentences departs from that.

An embedding finds the topic but cannot tell "on" from "off", or notice "in Tokyo". So each word said must be
accounted for: as a value, as one of the intent's own words, or as a word that asks for nothing.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.language.grammar import sampling
from assistant.language.grammar.automaton import Slot
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import Option, SlotValue, UtteranceParser, within
from assistant.language.tokeniser import is_digits, join, words

SAMPLES = 16


@dataclass
class Coverage:
    fills: list[SlotValue] = field(default_factory=list)
    refused: list[SlotValue] = field(default_factory=list)
    """Numbers outside a slot's range."""
    strange: list[str] = field(default_factory=list)
    """The words that nothing accounts for."""
    senses: frozenset[str] = frozenset()
    """Of the words that are neither values nor politeness."""
    negated: bool = False
    on_topic: bool = False
    """A word of the intent's was said that tells more than "turn" or "off", or an order: "a tea, please"."""
    strangeness: float = 0
    """How much speaks against the intent, in words."""
    unsure: bool = False
    """A value might belong to another belief, or be more or less than was taken."""
    missing: frozenset[str] = frozenset()
    """Beliefs that were not said, though no sentence of the intent goes without them."""
    whole: bool = False
    """All the words that matter in some sentence or example were said, in any order."""
    plain: str = ""
    """The utterance with its values replaced by those that the intent's samples have."""


class IntentProfile:
    def __init__(self, grammar: LanguageGrammar, label: IntentLabel) -> None:
        self.label, self._grammar = label, grammar
        self._phrases = phrases = grammar.pack.phrases
        self._small = {
            w for phrase in (*phrases["function_words"], *phrases["fillers"]) for w in words(phrase)
        }
        self._thesaurus = grammar.pack.thesaurus
        self._network = grammar.network_of(label.app, [label.intent])
        self.examples = label.intent.examples.get(grammar.language, ())
        self.references = [*self.examples, *map(sampling.say, sampling.varied(self._network, SAMPLES))]

    @cached_property
    def _neighbours(self) -> sampling.Neighbours:
        found = sampling.neighbours(self._network)
        for plan in self.label.plans:
            for name, belief in plan.beliefs.items():
                if name not in found.slots and belief.class_name != "text":
                    found.slots[name] = [
                        Slot(self._grammar.scope(self.label.app).word_class(belief.class_name), name)
                    ]
        return found

    @cached_property
    def _around_text(self) -> tuple[set[str], set[str]]:
        return sampling.around_text(self._network)

    @cached_property
    def _example_words(self) -> list[frozenset[str]]:
        """Without their values, which would otherwise pass for wording and be dropped."""
        result = []
        for example in self.examples:
            parser = UtteranceParser(self._grammar, example, sampling.SOME_DAY)
            valued = {index for fill in self._spot(parser, Coverage()) for index in fill.span}
            said = (word.text for index, word in enumerate(parser.lattice.words) if index not in valued)
            result.append(self._thesaurus.senses(word for word in said if not is_digits(word)))
        return result

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self._thesaurus.senses(self._neighbours.words).union(*self._example_words)

    def cues(self) -> set[str]:
        return set().union(*self._neighbours.before.values())

    def account(self, parser: UtteranceParser, rival_cues: Collection[str] = ()) -> Coverage:
        said, account = [word.text for word in parser.lattice.words], Coverage()
        account.fills = self._spot(parser, account)
        sense = self._thesaurus.sense
        taken = parser.polite_words() | self._links(said, account.fills)
        taken.update(index for fill in account.fills for index in fill.span)
        # A refused number is not dropped if its belief is going to be asked for.
        given = {fill.name for fill in account.fills}
        again = [fill for fill in account.refused if fill.name not in given and self._needs(fill.name)]
        taken.update(index for fill in again for index in fill.span)
        strange = [
            index
            for index, word in enumerate(said)
            if index not in taken and word not in self._small and sense(word) not in self.vocabulary
        ]
        if text := self._free_text(parser, strange, taken, account):
            account.fills.append(text)
            taken.update(text.span)
            account.strangeness = len(text.span) / 2
        account.strange = [said[index] for index in strange if index not in taken]
        rest = {word for index, word in enumerate(said) if index not in taken}
        account.senses = self._thesaurus.senses(rest)
        account.negated = not rest.isdisjoint(self._phrases["negations"])
        telling = self._thesaurus.senses(rest - self._small) - self._thesaurus.general
        account.on_topic = bool(telling & self.vocabulary) or (
            any(fill.word_class.kind == "listed" for fill in account.fills)
            and self._sayable(self._thesaurus.senses([*said, *self._small]) | self._thesaurus.implied)
        )
        account.strangeness += sum(
            not self._thesaurus.allied(sense(w), self.vocabulary) for w in account.strange
        )
        for fill in account.fills:
            # "Raise it to four" is not "raise it by four".
            before = said[fill.span.start - 1] if fill.span.start else ""
            if (
                before in rival_cues
                and before in self._small
                and before not in self._neighbours.before[fill.name]
            ):
                account.unsure = True

        given, stems = {fill.name for fill in account.fills}, self._thesaurus.senses([*said, *self._small])
        like_example = any(example <= stems for example in self._example_words)
        account.whole = like_example or self._sayable(stems)
        if (again or not like_example) and self._network.final:
            account.missing = frozenset(
                name for name in self._neighbours.slots.keys() - given if self._needs(name)
            )
        for fill in sorted(account.fills, key=lambda fill: -fill.span.start):
            said[fill.span.start : fill.span.stop] = [sampling.say((self._neighbours.slots[fill.name][0],))]
        account.plain = join(said)
        return account

    def restate(self, parser: UtteranceParser, fills: Sequence[SlotValue], nearest: str) -> str:
        """The request in the intent's own words, with these values. `nearest` is one of its references."""
        given = {f.name: ", ".join(other.said for other in fills if other.name == f.name) for f in fills}
        liked = {word.text for word in parser.lattice.words}
        # An author's first sentence is the plainest.
        first = self._grammar.network_of(self.label.app, [self.label.intent], 1)
        path = sampling.closest(first, given.keys(), liked)
        if path and {step.name for step in path if isinstance(step, Slot)} == given.keys():
            return sampling.say(path, given)
        names = {plan.function_name.get(self._grammar.language) for plan in self.label.plans if not plan.flow}
        name = names.pop() if len(names) == 1 else None
        path = sampling.closest(self._network, given.keys(), liked)
        if name or path is None or (nearest in self.examples and not given):
            return ", ".join([name or nearest.rstrip(".?!"), *given.values()])
        # A value that is still to be asked for is best left off: "dim the lights", not "to level".
        last = max((i for i, step in enumerate(path) if isinstance(step, Slot)), default=0)
        if (
            isinstance(slot := path[last], Slot)
            and slot.word_class.kind == "built_in"
            and slot.name not in given
        ):
            path = path[: last - (path[last - 1] in self._small)] or path
        unsaid = {step.name: step.name.replace("_", " ") for step in path if isinstance(step, Slot)}
        return sampling.say(path, unsaid | given)

    def _links(self, said: list[str], fills: list[SlotValue]) -> set[int]:
        """Words that only lead up to a listed value, as in "in the kitchen"."""
        links = set()
        for fill in (fill for fill in fills if fill.word_class.kind == "listed"):
            index = fill.span.start - 1
            while index >= 0 and said[index] in self._small:
                index -= 1
            word = said[index] if index >= 0 else ""
            if (
                word in self._phrases["answer_links"]
                and self._thesaurus.sense(word) not in self._thesaurus.general
            ):
                links.add(index)
        return links

    def _sayable(self, senses: frozenset[str]) -> bool:
        """Whether some sentence has no other words."""
        sense = self._thesaurus.sense
        return sampling.passable(self._network, lambda step: isinstance(step, Slot) or sense(step) in senses)

    def _needs(self, name: str) -> bool:
        return not sampling.passable(self._network, lambda step: isinstance(step, str) or step.name != name)

    def _spot(self, parser: UtteranceParser, account: Coverage) -> list[SlotValue]:
        """The values of the intent's classes, each given to the belief that its place suggests."""
        said, neighbours = [word.text for word in parser.lattice.words], self._neighbours
        found: dict[range, dict[str, SlotValue]] = {}
        for name, slots in neighbours.slots.items():
            for slot in (slot for slot in slots if slot.word_class.kind != "text"):
                for fill, cost in parser.find(slot.word_class, name):
                    own = {said[index] for index in fill.span}
                    if cost >= SOUND or own <= self._small:
                        continue
                    if within(fill.options[0].value, slot.bounds):
                        found.setdefault(fill.span, {}).setdefault(name, fill)
                    else:
                        account.refused.append(fill)
        spans: list[range] = []
        for span in sorted(found, key=lambda span: (-len(span), span.start)):
            if all(span.stop <= other.start or other.stop <= span.start for other in spans):
                spans.append(span)

        beliefs = [belief for plan in self.label.plans for belief in plan.beliefs.values()]
        many = {belief.name for belief in beliefs if belief.multivalue}
        required = {belief.name for belief in beliefs if belief.need == "required"}

        def support(name: str, span: range) -> int:
            """The words beside it; where those leave it open, a value is for what cannot be done without."""
            before, after = said[span.start - 1 : span.start], said[span.stop : span.stop + 1]
            beside = len(neighbours.before[name] & {*before}) + len(neighbours.after[name] & {*after})
            return 2 * beside + (name in required)

        fills: list[SlotValue] = []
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
                fills.append(found[span][free[span][0][1]])
                # A bare number could be of anything: "three coins" are not three sides.
                stray = fills[-1].word_class.name == "number" and free[span][0][0] < 2
                account.unsure |= stray or _lead(free[span]) == 0
            else:
                account.unsure = True
        return sorted(fills, key=lambda fill: fill.span.start)

    def _free_text(
        self, parser: UtteranceParser, strange: list[int], taken: set[int], account: Coverage
    ) -> SlotValue | None:
        """The last run of strange words as a text belief, if it follows a word that such a belief follows."""
        said, neighbours = [word.text for word in parser.lattice.words], self._neighbours
        texts = [s for slots in neighbours.slots.values() for s in slots if s.word_class.kind == "text"]
        if not strange or len({slot.name for slot in texts}) != 1:
            return None
        if any(fill.name == texts[0].name for fill in account.fills):
            return None
        before, after = self._around_text
        runs = [range(strange[0], strange[0] + 1)]
        for index in strange[1:]:
            between = range(runs[-1].stop, index)
            joined = all(said[i] in self._small - before and i not in taken for i in between)
            runs.append(range(runs.pop().start if joined else index, index + 1))
        barred = {*self._phrases["negations"], *self._phrases["question_words"]}
        barred.update(word for word in said if is_digits(word))
        for span in reversed(runs):
            start = span.start
            while start and said[start - 1] in self._small - before:
                start -= 1
            if start and said[start - 1] in before and barred.isdisjoint(said[start : span.stop]):
                rest = [said[index] for index in range(span.stop, len(said)) if index not in taken]
                account.unsure |= start != span.start or [*rest, ""][0] not in after
                # Text that the intent can do without is as likely a sign that it is the wrong intent.
                account.unsure |= not self._needs(texts[0].name)
                value = parser.lattice.said(span)
                return SlotValue(texts[0].name, (Option(value),), value, span, texts[0].word_class)
        return None


def _lead(options: list[tuple[int, str]]) -> int:
    """How clearly the first is the best; one that has no rival is clear."""
    return options[0][0] - options[1][0] if len(options) > 1 else 6
