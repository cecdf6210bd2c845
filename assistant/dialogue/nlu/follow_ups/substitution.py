"""Makes a new value for one of a request's beliefs, from its old words and a fragment.

The fragment takes the place of as few of the old words as will still make a value. So "twelve" after "ten
minutes" is twelve minutes, and "the bedroom" after "the kitchen fan" is the bedroom's fan.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from assistant.dialogue.nlu import answers
from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.nlu.follow_ups.cues import number_places
from assistant.dialogue.nlu.follow_ups.fragments import inner_classes
from assistant.dialogue.state.questions import PlanFrame
from assistant.language.grammar.automaton import WordClass
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import Option, SlotValue, UtteranceParser, within
from assistant.language.tokeniser import split, words

_LONGEST = 16
"""Words in a value of which a fragment may replace a part."""
_LONGEST_PAIR = 6


class _Ranked(NamedTuple):
    rank: tuple[bool, float]
    """Lowest is best: whether the word before the fragment suits the belief, then the words replaced."""
    fill: SlotValue


class Substitution:
    def __init__(
        self, grammar: LanguageGrammar, frame: PlanFrame, parse: Callable[[str], UtteranceParser]
    ) -> None:
        self._grammar, self._frame, self._parse = grammar, frame, parse
        self._answers = answers.plan_answers(grammar, frame.app, frame.plan)

    def values(self, text: str) -> list[SlotValue]:
        """For beliefs that the request gave: those that fit best, in the request's order."""
        found = sorted(self._ranked(text), key=lambda each: each.rank)
        best = [each.fill for each in found if each.rank == found[0].rank]
        if not number_places(self._parse(text), self._grammar):
            return [*{fill.name: fill for fill in reversed(best)}.values()][
                ::-1
            ]  # one name, read in two ways
        return [*{(fill.name, repr(fill.options)): fill for fill in best}.values()]

    def two_values(self, text: str) -> list[SlotValue]:
        """As in "the radio to 20"."""
        for word in split(text)[1:_LONGEST_PAIR] if len(self._frame.said) > 1 else ():
            first = self.values(text[: word.start])
            second = self.values(text[word.start :]) if len(first) == 1 else []
            # The "miles" of "26 miles" is the miles of "5 miles", and not what they were converted to.
            second = [fill for fill in second if fill.said == self._frame.said[fill.name]] or second
            if len(second) == 1 and first[0].name != second[0].name:
                return [*first, *second]
        return []

    def value_and_text(self, text: str) -> Iterator[tuple[SlotValue, str]]:
        """Each way to read it as a value and other words, the longest value first: "20 for the salmon"."""
        said = split(text)[:_LONGEST] if len(self._frame.said) > 1 else []
        ways = [(text[: word.start], text[word.start :]) for word in said[1:]]
        for value, rest in sorted([*ways, *(way[::-1] for way in ways)], key=lambda way: len(words(way[1]))):
            found = self.values(value)
            # The "up" of "to lock up at ten" is the text's, though a sentence has it too.
            if len(found) == 1 and self._answers.plain_links.union(words(found[0].said)).issuperset(
                words(value)
            ):
                yield found[0], rest.strip(" ,")

    def other_values(self, text: str) -> list[SlotValue]:
        """Several at once, or one for a belief that the request left out."""
        parser, place = self._parse(text), (self._answers, self._frame, None)
        for match in parser.match(self._answers.network):
            fills = answers.assign(match.fills, parser, *place, correcting=True) if match.cost < SOUND else []
            if fills and {fill.name for fill in fills} <= {*self._answers.spoken, *self._frame.said}:
                return fills
        return []

    def in_place_of(self, denied: str, text: str) -> SlotValue | None:
        for name, old in self._frame.said.items():
            said, length = split(old), len(words(denied))
            for start in (i for i in range(len(said)) if words(old)[i : i + length] == words(denied)):
                new = old[: said[start].start] + text + old[said[start + length - 1].end :]
                if fill := self._value(name, new) or self._text(name, new):
                    return fill
        return None

    def free_text(self, text: str) -> SlotValue | None:
        """If the request had one belief that takes it, or one that takes nothing else."""
        found = list(filter(None, (self._text(name, self._merged(name, text)) for name in self._frame.said)))
        if len(found) > 1:
            found = [fill for fill in found if self._frame.plan.beliefs[fill.name].class_name == "text"]
        return found[0] if len(found) == 1 else None

    def _merged(self, name: str, text: str) -> str:
        """After "call the plumber", "the electrician" replaces only the end of the text."""
        old, said = self._frame.said[name], split(text)
        small = {*self._grammar.pack.phrases["articles"], *self._grammar.pack.phrases["value_links"]}
        if len(said) < 2 or said[0].text not in small:
            return text
        if said[0].text in self._answers.before.get(name, ()) and words(old)[:1] != (said[0].text,):
            # The "to" of "remind me to", or the "for the" of "a timer for the rice".
            named = len(said) > 2 and said[1].text in self._answers.before[name] & small
            return text[said[1 + named].start :]
        again = [word for word in split(old) if word.text == said[0].text]
        return old[: again[-1].start] + text if again else text

    def _ranked(self, text: str) -> Iterator[_Ranked]:
        said, links = split(text), {*self._grammar.pack.phrases["answer_links"], *self._answers.links}
        articles = set(self._grammar.pack.phrases["articles"])
        endings = links.union(self._grammar.pack.phrases["stand_ins"])
        slots = (slot for name in self._frame.said for slot in self._answers.slots.get(name, []))
        amounts = {slot.word_class for slot in slots if slot.word_class.kind == "built_in"}
        for skipped in range(len(said)):
            cues = {word.text for word in said[:skipped]} - articles
            cued = {name for name, before in self._answers.before.items() if not cues.isdisjoint(before)}
            # "The toast one" ends in a word that stands for the rest of the old name.
            for last in said[-2:] if len(said) > skipped + 1 and said[-1].text in endings else said[-1:]:
                new = text[said[skipped].start : last.end]
                for name, old in self._frame.said.items():
                    for replaced, candidate in (
                        self._replacements(name, old, new) if name in cued or not cued else ()
                    ):
                        # "An hour" after "half an hour" is a new value, and not the old one's end.
                        fill = self._value(name, candidate) if candidate != old or old == new else None
                        if fill and not self._keeps_old_minutes(fill, new):
                            # "Of ninety" replaces what came after "of".
                            follows = bool(cues) and f" {said[skipped - 1].text} {new}" in candidate
                            yield _Ranked(
                                (name not in cued and not follows, replaced - _LONGEST * follows), fill
                            )
            # The "an" of "an hour" is no link.
            if said[skipped].text not in links or any(
                self._is_one(each, text[said[skipped].start :]) for each in amounts
            ):
                break

    def _keeps_old_minutes(self, fill: SlotValue, new: str) -> bool:
        """With its unit, "two hours" is all of a value: it leaves nothing of "an hour and a half"."""
        if fill.word_class.name not in ("time", "duration") or fill.said.endswith(new):
            return False
        alone = next(self._whole(fill.word_class, new), None)
        if alone is None or len(words(new)) - 1 in number_places(self._parse(new), self._grammar):
            return False
        one, other = (str(each.options[0].value).rpartition(":")[2] for each in (fill, alone))
        return one != other

    def _replacements(self, name: str, old: str, new: str) -> Iterator[tuple[float, str]]:
        """With how many words each replaces. A number or a name is replaced only by another of its kind."""
        said, numbers = split(old), number_places(self._parse(old), self._grammar)
        has_number = bool(number_places(self._parse(new), self._grammar))
        slots = self._answers.slots.get(name, [])
        kinds = [each for each in inner_classes(slots) if self._is_one(each, new)]
        articles = set(self._grammar.pack.phrases["articles"])
        yield len(said), new
        if not kinds and any(
            slot.word_class.kind == "listed" and self._is_one(slot.word_class, new) for slot in slots
        ):
            return  # it is a whole name
        cuts = [i for i in range(len(said) + 1) if not {i - 1, i} <= numbers] if len(said) <= _LONGEST else []
        for start in cuts:
            for stop in (stop for stop in cuts if start < stop and stop - start < len(said)):
                part = old[said[start].start : said[stop - 1].end]
                alike = not kinds or any(self._is_one(each, part) for each in kinds)
                # Only an article would not be replaced but added to, and "sofa lamp lamp" repeats a word.
                kept = {word.text for word in (*said[:start], *said[stop:])} - articles
                alike = (
                    alike and (has_number or not set(words(part)) <= articles) and kept.isdisjoint(words(new))
                )
                if alike and has_number != numbers.isdisjoint(range(start, stop)):
                    rest = old[said[stop - 1].end :]
                    # The unit of "7h" is joined only to a figure.
                    gap = " " * (rest[:1].isalpha() and not new[-1].isdigit() and part[-1].isdigit())
                    yield stop - start, old[: said[start].start] + new + gap + rest
        if not has_number and kinds and len(said) > 1 and len(words(new)) == 1:
            yield 1.5, f"{new} {said[-1].text}"  # "the office", said after "the tower fan"
        if not has_number:
            yield len(said) + 1, f"{new} {old}"  # "the day after", said after "tomorrow"

    def _is_one(self, word_class: WordClass, text: str) -> bool:
        return any(self._whole(word_class, text))

    def _whole(self, word_class: WordClass, text: str, name: str = "") -> Iterator[SlotValue]:
        parser = self._parse(text)
        found = parser.find(word_class, name)
        return (fill for fill, cost in found if cost < SOUND and len(fill.span) == len(parser.lattice.words))

    def _value(self, name: str, text: str) -> SlotValue | None:
        slots = (slot for slot in self._answers.slots.get(name, []) if slot.word_class.kind != "text")
        found = ((fill, slot) for slot in slots for fill in self._whole(slot.word_class, text, name))
        return next((fill for fill, slot in found if within(fill.options[0].value, slot.bounds)), None)

    def _text(self, name: str, text: str) -> SlotValue | None:
        slot = next((s for s in self._answers.slots.get(name, []) if s.word_class.kind == "text"), None)
        span = range(len(words(text)))
        return SlotValue(name, (Option(text),), text, span, slot.word_class) if slot else None
