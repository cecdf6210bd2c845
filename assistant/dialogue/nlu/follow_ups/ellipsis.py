"""Ellipsis and correction: reads "and the pantry" or "no, twelve" against the last request.

The fragment takes the place of as few of the request's words as will still make a value. So "twelve" after
"ten minutes" is twelve minutes, and "the bedroom" after "the kitchen fan" is the bedroom's fan.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from assistant.dialogue.nlu import answers, qualifiers
from assistant.dialogue.nlu.acts import Command, FollowUp
from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.nlu.follow_ups.fragments import inner_classes
from assistant.dialogue.state.conversation import PastTurn
from assistant.language.grammar.automaton import WordClass
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import Option, SlotValue, UtteranceParser, within
from assistant.language.tokeniser import is_digits, split, words

LONGEST = 16
"""Words in a fragment, and in a value of which it may replace a part."""
_LONGEST_BARE_TEXT = 4

ReadCommand = Callable[[str], Command | None]
"""The command that some words are, if they fit a live sentence."""


class _Fragment(NamedTuple):
    text: str
    corrects: bool
    led: bool
    """A word such as "and" or "no" shows that it leans on the last request."""
    restated: bool
    """It follows words such as "I meant", so even free text is surely the new value."""


class _Substitution(NamedTuple):
    rank: tuple[int, int]
    """Lowest is best: whether the word before the fragment suits the belief, then the words replaced."""
    fill: SlotValue


class EllipsisReader:
    def __init__(
        self, grammar: LanguageGrammar, past: PastTurn, now: Mapping[str, Any], read_command: ReadCommand
    ) -> None:
        assert past.frame
        self._grammar, self._past, self._read_command = grammar, past, read_command
        self._frame = frame = past.frame
        self._phrases = grammar.pack.phrases
        self._parser = cache(lambda text: UtteranceParser(grammar, text, now))
        self._answers = answers.plan_answers(grammar, frame.app, frame.plan)

    def read(self, parser: UtteranceParser) -> FollowUp | Command | None:
        if len(parser.lattice.words) > LONGEST or parser.match(self._grammar.yes_or_no):
            return None
        if parser.match(self._grammar.again) or (parser.match(self._grammar.more) and self._is_gradual()):
            return FollowUp(self._past, [], self._frame.request)
        fragments = list(self._fragments(parser))
        for way in (self._as_command, self._as_values, self._as_other_sentence, self._as_text):
            for fragment in fragments:
                if act := way(fragment):
                    return act
        return None

    def _is_gradual(self) -> bool:
        """Whether the request asked for a step in some direction, as "dim the lamp" does."""
        return bool(self._parser(self._frame.request).locate(self._grammar.gradual))

    def _fragments(self, parser: UtteranceParser) -> Iterator[_Fragment]:
        """Each way of taking the words around the fragment off, the most first."""
        grammar, lattice, count = self._grammar, parser.lattice, len(parser.lattice.words)
        fillers = [range(i, i + 1) for i, word in enumerate(lattice.words) if word.text in grammar.fillers]
        corrections, restatements = parser.locate(grammar.corrections), parser.locate(grammar.restatements)
        ellipses, instead = parser.locate(grammar.ellipses), parser.locate(grammar.instead)
        as_well, denied = parser.locate(grammar.as_well), self._denials(parser)
        leads = [*corrections, *restatements, *ellipses, *denied, *parser.locate(grammar.openers), *fillers]
        starts = _reached(leads, 0)
        closers = [*instead, *as_well, *denied, *parser.locate(grammar.closers), *fillers]
        stop = count - max(_reached([range(count - s.stop, count - s.start) for s in closers], 0))
        for start in sorted((start for start in starts if start < stop), reverse=True):

            def around(spans: list[range], start: int = start) -> bool:
                return any(span.stop <= start or span.start >= stop for span in spans)

            corrects = around([*corrections, *restatements, *instead, *denied]) and not around(as_well)
            led = corrects or around([*ellipses, *as_well])
            yield _Fragment(lattice.said(range(start, stop)), corrects, led, around([*restatements, *denied]))

    def _denials(self, parser: UtteranceParser) -> list[range]:
        """Where the old words are denied, as in "not the desk lamp, the sofa lamp"."""
        said, old = [word.text for word in parser.lattice.words], set(words(self._frame.request))
        small = set(self._phrases["function_words"])
        return [
            range(span.start, stop)
            for span in parser.locate(self._grammar.denials)
            for stop in range(span.stop + 1, len(said) + 1)
            if set(said[span.stop : stop]) <= old and said[stop - 1] not in small
        ]

    def _as_command(self, fragment: _Fragment) -> Command | None:
        """After "I said", any command replaces the last. After a bare "no", only one for the same plan."""
        command = self._read_command(fragment.text) if fragment.led else None
        if command is None:
            return None
        same = command.candidates[0].plan is self._frame.plan
        corrects = fragment.corrects and (fragment.restated or same)
        return replace(command, corrects=self._past if corrects else None)

    def _as_values(self, fragment: _Fragment) -> FollowUp | None:
        found = sorted(self._substitutions(fragment.text), key=lambda each: each.rank)
        best = {
            (each.fill.name, repr(each.fill.options)): each.fill
            for each in found
            if each.rank == found[0].rank
        }
        if best:
            return self._follow_up(fragment, [*best.values()][-1:], sure=len(best) == 1)
        parser = self._parser(fragment.text)
        for match in parser.match(self._answers.network):
            place = (self._answers, self._frame, None)
            fills = answers.assign(match.fills, parser, *place, correcting=True) if match.cost < SOUND else []
            if fills and {fill.name for fill in fills} <= {*self._answers.spoken, *self._frame.said}:
                return self._follow_up(fragment, fills, sure=True)
        return None

    def _substitutions(self, text: str) -> Iterator[_Substitution]:
        """The values that come of putting the words in place of some that gave a belief."""
        said, links = split(text), {*self._phrases["answer_links"], *self._answers.links}
        for skipped in range(len(said)):
            new, cues = text[said[skipped].start :], {word.text for word in said[:skipped]}
            for name, old in self._frame.said.items():
                cued = not cues.isdisjoint(self._answers.before.get(name, ()))
                other = any(not cues.isdisjoint(before) for before in self._answers.before.values())
                for replaced, candidate in self._replacements(name, old, new) if cued or not other else ():
                    # "An hour" after "half an hour" is a new value, and not the old one's end.
                    if (candidate != old or old == new) and (fill := self._value(name, candidate)):
                        yield _Substitution((not cued, replaced), fill)
            if said[skipped].text not in links:
                break

    def _replacements(self, name: str, old: str, new: str) -> Iterator[tuple[int, str]]:
        """With how many words each replaces. A number or a name is replaced only by another of its kind."""
        said, numbers = split(old), self._numbers(old)
        yield len(said), new
        has_number, parts = bool(self._numbers(new)), inner_classes(self._answers.slots.get(name, []))
        kinds = [each for each in parts if self._is_one(each, new)]
        cuts = [i for i in range(len(said) + 1) if not {i - 1, i} <= numbers] if len(said) <= LONGEST else []
        for start in cuts:
            for stop in (stop for stop in cuts if start < stop and stop - start < len(said)):
                part = old[said[start].start : said[stop - 1].end]
                alike = not parts or any(self._is_one(each, part) for each in kinds)
                if alike and has_number != numbers.isdisjoint(range(start, stop)):
                    yield stop - start, old[: said[start].start] + new + old[said[stop - 1].end :]
        if not has_number:
            yield len(said) + 1, f"{new} {old}"  # "the day after", said after "tomorrow"

    def _is_one(self, word_class: WordClass, text: str) -> bool:
        parser = self._parser(text)
        found = parser.find(word_class)
        return any(cost < SOUND and len(fill.span) == len(parser.lattice.words) for fill, cost in found)

    def _numbers(self, text: str) -> set[int]:
        parser = self._parser(text)
        found = parser.find(self._grammar.built_ins.word_class("number"))
        digits = {index for index, word in enumerate(parser.lattice.words) if is_digits(word.text)}
        return digits.union(*(fill.span for fill, cost in found if cost < SOUND))

    def _value(self, name: str, text: str) -> SlotValue | None:
        parser, slots = self._parser(text), self._answers.slots.get(name, [])
        for slot in (slot for slot in slots if slot.word_class.kind != "text"):
            for fill, cost in parser.find(slot.word_class, name):
                whole = len(fill.span) == len(parser.lattice.words)
                if whole and cost < SOUND and within(fill.options[0].value, slot.bounds):
                    return fill
        return None

    def _as_other_sentence(self, fragment: _Fragment) -> Command | None:
        """Put after the request, or in place of a word that is no value, it may ask for another plan."""
        request = self._frame.request
        valued = {word for said in self._frame.said.values() for word in words(said)}
        texts = [f"{request} {fragment.text}"]
        if len(words(fragment.text)) == 1:
            own = (word for word in split(request)[:LONGEST] if word.text not in valued)
            texts += [request[: word.start] + fragment.text + request[word.end :] for word in own]
        for text in texts if fragment.led else ():
            command = self._read_command(text)
            if command and not command.rest and self._keeps_text(command) and words(text) != words(request):
                return replace(command, corrects=self._past if fragment.corrects else None)
        return None

    def _keeps_text(self, command: Command) -> bool:
        """Whether it is the same app's, and free text has not swallowed the fragment."""
        best = command.candidates[0]
        texts = (fill.said for fill in best.match.fills if fill.word_class.kind == "text")
        return best.plan.app == self._frame.app.id and all(
            text in self._frame.said.values() for text in texts
        )

    def _as_text(self, fragment: _Fragment) -> FollowUp | None:
        given = [self._answers.slots.get(name, []) for name in self._frame.said]
        slots = {slot.name: slot for each in given for slot in each if slot.word_class.kind == "text"}
        said, phrases = words(fragment.text), self._phrases
        if len(slots) != 1 or not fragment.led:
            return None
        # Talk such as "and that is all" or "no, I was asking Sam" is no name of a thing.
        talk = {
            word
            for name in ("function_words", "question_words", "negations")
            for text in phrases[name]
            for word in words(text)
        }
        links = set(phrases["answer_links"])
        if not fragment.restated and (
            len(said) > _LONGEST_BARE_TEXT or not talk.isdisjoint(set(said) - links) or set(said) <= links
        ):
            return None
        [(name, slot)] = slots.items()
        plain = not qualifiers.find(
            self._parser(fragment.text), kinds=("time", "repetition", "exception", "condition")
        )
        fill = SlotValue(name, (Option(fragment.text),), fragment.text, range(len(said)), slot.word_class)
        return self._follow_up(fragment, [fill], sure=(fragment.restated or not fragment.corrects) and plain)

    def _follow_up(self, fragment: _Fragment, fills: list[SlotValue], *, sure: bool) -> FollowUp:
        request = self._frame.request
        for name in dict.fromkeys(fill.name for fill in fills):
            old, new = self._frame.said.get(name), ", ".join(f.said for f in fills if f.name == name)
            request = new.join(request.rsplit(old, 1)) if old and old in request else f"{request}, {new}"
        # A value alone, after a turn that changed something, could be a correction or a further request.
        sure = sure and (fragment.led or not self._past.changes)
        return FollowUp(self._past, fills, request, fragment.corrects, None if sure else request)


def _reached(spans: list[range], start: int) -> set[int]:
    """Where a chain of these spans can lead."""
    reached = {start}
    for span in sorted(spans, key=lambda span: span.start):
        if span.start in reached:
            reached.add(span.stop)
    return reached
