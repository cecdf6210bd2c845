"""Ellipsis and correction: reads "and the pantry" or "no, twelve" against the last request."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from itertools import chain, combinations, product
from typing import Any

from assistant.dialogue.nlu import qualifiers
from assistant.dialogue.nlu.acts import Command, FollowUp
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.follow_ups import cues, undoing
from assistant.dialogue.nlu.follow_ups.cues import Fragment
from assistant.dialogue.nlu.follow_ups.substitution import Substitution
from assistant.dialogue.state.conversation import PastTurn
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import SlotValue, UtteranceParser
from assistant.language.tokeniser import split, words

LONGEST = 16
"""Words in an utterance that is read as a follow-up."""
_LONGEST_BARE_TEXT = 5
_MOST_FRAGMENTS = 8
_OF_A_REQUEST = ("time", "repetition", "exception", "condition")

ReadCommand = Callable[[str], Command | None]
"""The command that some words are, if they fit a live sentence."""


class EllipsisReader:
    def __init__(
        self, grammar: LanguageGrammar, past: PastTurn, now: Mapping[str, Any], read_command: ReadCommand
    ) -> None:
        assert past.frame
        self._grammar, self._past, self._frame, self._read_command = grammar, past, past.frame, read_command
        self._phrases = grammar.pack.phrases
        self._parse = cache(lambda text: UtteranceParser(grammar, text, now))
        self._substitution = Substitution(grammar, past.frame, self._parse)

    def read(self, parser: UtteranceParser, *, loosely: bool) -> FollowUp | Command | None:
        """Talk around a fragment is passed over only in a correction, or `loosely` if nothing else fits."""
        if len(parser.lattice.words) > LONGEST or parser.match(self._grammar.yes_or_no):
            return None
        found = cues.fragments(parser, self._grammar, self._frame.request)
        if not loosely and undoing.asks_to(parser, "wrong_way"):
            return self._reversed()
        fragments = [each for each in found if loosely == (each.chatter and not each.corrects)][
            :_MOST_FRAGMENTS
        ]
        ways = (
            self._as_values,
            self._as_command,
            self._as_value_and_text,
            self._as_sure_text,
            self._as_other_sentence,
            self._as_text,
        )
        for way in (self._as_repetition, self._as_other_time, self._as_directed, *ways):
            for fragment in fragments:
                act = way(fragment) if way == self._as_repetition or not fragment.idle else None
                if act and (not fragment.negated or (way == self._as_values and self._is_all(fragment, act))):
                    return act
        return None

    def _is_all(self, fragment: Fragment, act: FollowUp | Command) -> bool:
        """Whether the fragment holds nothing but the new values, and so no verb."""
        valued = (
            [word for fill in act.fills for word in words(fill.said)] if isinstance(act, FollowUp) else []
        )
        small = (*self._phrases["function_words"], *self._phrases["answer_links"])
        return {*valued, *small}.issuperset(words(fragment.text))

    def _reversed(self) -> Command | None:
        request, thesaurus = self._frame.request, self._grammar.pack.thesaurus
        texts = (
            request[: word.start] + opposite + request[word.end :]
            for word in split(request)[:LONGEST]
            for opposite in thesaurus.antonyms_of(word.text)
        )
        swapped = (_swapped(request, *pair) for pair in combinations(self._frame.said.values(), 2))
        commands = map(self._read_command, chain(texts, swapped))
        return next((replace(c, corrects=self._past) for c in commands if c and self._is_new(c)), None)

    def _as_repetition(self, fragment: Fragment) -> FollowUp | None:
        """An "again"; or "a bit more", if the request asked for a step, as "dim the lamp" does."""
        parser, request = self._parse(fragment.text), self._parse(self._frame.request)
        steps = {request.lattice.said(span).lower() for span in request.locate_phrases("gradual")}
        more = steps and (parser.match(self._grammar.kept_phrases("more")) or fragment.text.lower() in steps)
        again = parser.match(self._grammar.kept_phrases("again")) and not fragment.chatter
        return (
            FollowUp(self._past, [], self._frame.request)
            if (more or again) and not fragment.corrects
            else None
        )

    def _as_other_time(self, fragment: Fragment) -> Command | None:
        """In a question, "tomorrow" replaces "this weekend" though it is another belief's value."""
        request, said = self._frame.request, self._frame.said
        if self._past.changes or not fragment.led or self._read_command(f"{request} {fragment.text}"):
            return None
        times = [old for old in said.values() if qualifiers.find(self._parse(old), kinds=["time"])]
        if len(times) != 1 or not qualifiers.find(self._parse(fragment.text), kinds=["time"]):
            return None
        command = self._read_command(request.replace(times[0], fragment.text))
        best = command and command.candidates[0]
        is_other = best and any(fill.name not in said for fill in best.match.fills)
        return command if best and best.plan is self._frame.plan and is_other else None

    def _as_directed(self, fragment: Fragment) -> Command | None:
        """The "on" of "the fan on too" says what to do, and is no link to a value."""
        thesaurus = self._grammar.pack.thesaurus
        if (
            fragment.chatter
            or fragment.corrects
            or thesaurus.polar.isdisjoint(thesaurus.concepts(words(fragment.text)))
        ):
            return None
        command = self._read_command(fragment.text)
        match = command.candidates[0].match if command else None
        return command if match and match.cost < SOUND and match.fills and not match.origin else None

    def _as_values(self, fragment: Fragment) -> FollowUp | None:
        substitution = self._substitution
        if fragment.denied and (fill := substitution.in_place_of(fragment.denied, fragment.text)):
            return self._follow_up(fragment, [fill])
        fills = substitution.values("1" if self._is_unit_of_step(fragment) else fragment.text)
        if fills and not fragment.led and cues.number_places(self._parse(fills[-1].said), self._grammar):
            # Another amount with no "and" is in place of the first: "ten minutes", "twelve".
            fragment = fragment._replace(corrects=True)
        if fragment.chatter and not fragment.led:
            return None
        if fills:
            return self._follow_up(fragment, fills[-1:], sure=len(fills) == 1)
        if fills := substitution.two_values(fragment.text):
            return self._follow_up(
                fragment._replace(adds=True), fills, sure=not self._names_another(fragment, fills)
            )
        fills = substitution.other_values(fragment.text)
        return (
            self._follow_up(fragment, fills, sure=len(fills) == 1 or not fragment.corrects) if fills else None
        )

    def _is_unit_of_step(self, fragment: Fragment) -> bool:
        """ "Another degree" is one, whatever the last step was."""
        request, concept = self._parse(self._frame.request), self._grammar.pack.thesaurus.concept
        if not fragment.adds or not self._is_step:
            return False
        numbers = cues.number_places(request, self._grammar)
        units = (
            word.text
            for at, word in enumerate(request.lattice.words)
            if at - 1 in numbers and at not in numbers
        )
        return concept(fragment.text.lower()) in map(concept, units)

    def _names_another(self, fragment: Fragment, fills: list[SlotValue]) -> bool:
        """Whether it is about an earlier request, as "the potatoes should be an hour" may be."""
        earlier = [past.frame.values for past in self._past.before.history if past.frame]
        named = (fill for fill in fills if fill.word_class.kind == "listed" and fragment.corrects)
        return any(values.get(fill.name) == fill.options[0].value for fill in named for values in earlier)

    def _as_command(self, fragment: Fragment) -> Command | None:
        """With "I said" or "instead", any command replaces the last. With "no", one for the same plan,
        or for a step the other way.
        """
        command = self._read_command(fragment.text) if fragment.led or fragment.chatter else None
        same = command is not None and command.candidates[0].plan is self._frame.plan
        if (
            command is None
            or not (fragment.led or same)
            or (fragment.corrects and command.request == self._frame.request)
        ):
            return None
        thesaurus = self._grammar.pack.thesaurus
        opposite = thesaurus.opposed(
            *(thesaurus.concepts(words(each.request)) for each in (command, self._frame))
        )
        opposite = opposite and command.candidates[0].plan.app == self._frame.app.id
        replaces = fragment.corrects and (fragment.restated or same or (opposite and self._is_step))
        return replace(command, corrects=self._past if replaces else None)

    @property
    def _is_step(self) -> bool:
        return bool(self._parse(self._frame.request).locate_phrases("gradual"))

    def _as_other_sentence(self, fragment: Fragment) -> Command | None:
        """Put after the request, or in place of a word that is no value, it may ask for another plan."""
        request = self._frame.request
        valued = {word for said in self._frame.said.values() for word in words(said)}
        texts = [
            f"{request} {link} {fragment.text}"
            for link in ("", *self._phrases["value_links"])
            if fragment.led
        ]
        appended = len(texts)
        for old, link in product(
            self._frame.said.values(), self._phrases["value_links"] if fragment.led else ()
        ):
            if request.endswith(linked := f" {link} {old}"):  # "outside", for "in the bedroom"
                texts.append(f"{request.removesuffix(linked)} {fragment.text}")
        if len(said := words(fragment.text)) == 1:
            opposite = partial(self._grammar.pack.thesaurus.are_antonyms, said[0])
            own = (
                w
                for w in split(request)[:LONGEST]
                if w.text not in valued and (fragment.led or opposite(w.text))
            )
            texts += [request[: word.start] + fragment.text + request[word.end :] for word in own]
        for place, text in enumerate(texts):
            command = self._read_command(" ".join(text.split()))
            if (
                command
                and not command.rest
                and self._keeps_text(command, whole=place < appended)
                and self._is_new(command)
            ):
                return replace(command, corrects=self._past if fragment.corrects else None)
        return None

    def _is_new(self, command: Command) -> bool:
        best = command.candidates[0]
        values = {fill.name: fill.options[0].value for fill in best.match.fills}
        old = {name: self._frame.values.get(name) for name in self._frame.said}
        return best.plan is not self._frame.plan or any(old.get(n) not in (v, [v]) for n, v in values.items())

    def _keeps_text(self, command: Command, *, whole: bool) -> bool:
        """Whether no free text has swallowed the fragment.

        Another app's plan will do if it only answers, or if its sentence holds the `whole` request.
        """
        best, old = command.candidates[0], self._frame.said
        texts = [fill for fill in best.match.fills if fill.word_class.kind == "text"]
        label = best.match.label
        asks = isinstance(label, IntentLabel) and label.only_reads and not self._past.changes
        elsewhere = (asks or whole) and best.match.cost < SOUND
        return (best.plan.app == self._frame.app.id or elsewhere) and all(
            fill.said in old.values()
            or (fill.name not in old and not (self._past.changes or self._is_talk(fill.said)))
            for fill in texts
        )

    def _as_sure_text(self, fragment: Fragment) -> FollowUp | None:
        act = self._as_text(fragment)
        return act if act and act.guess is None and self._past.changes else None

    def _as_text(self, fragment: Fragment) -> FollowUp | None:
        if not fragment.led or (not fragment.restated and (fragment.chatter or self._is_talk(fragment.text))):
            return None
        text = self._name_in(fragment.text)
        if (fill := self._substitution.free_text(text)) is None:
            return None
        has_amount = any(
            self._frame.plan.beliefs[name].class_name in ("duration", "time", "number")
            for name in self._frame.said
        )
        plain = not qualifiers.find(self._parse(text), kinds=(*_OF_A_REQUEST, *["number"] * has_amount))
        related = not set(words(self._frame.said[fill.name])).isdisjoint(words(fill.said))
        return self._follow_up(
            fragment, [fill], sure=plain and (fragment.restated or related or not fragment.corrects)
        )

    def _name_in(self, text: str) -> str:
        """ "The toast one" names the toast."""
        said, phrases = split(text), self._phrases
        stands_in = (
            len(said) > 2 and said[0].text in phrases["articles"] and said[-1].text in phrases["answer_links"]
        )
        return text[said[1].start : said[-2].end] if stands_in else text

    def _as_value_and_text(self, fragment: Fragment) -> FollowUp | None:
        """As in "and to lock up at ten"."""
        if fragment.chatter or fragment.corrects or not self._past.changes:
            return None
        for value, rest in self._substitution.value_and_text(fragment.text):
            fill = self._substitution.free_text(self._name_in(rest))
            if fill is None or fill.name == value.name or self._is_talk(fill.said):
                continue
            if not qualifiers.find(self._parse(fill.said), kinds=(*_OF_A_REQUEST, "number")):
                return self._follow_up(
                    fragment._replace(adds=fragment.adds or len(fill.span) == 1), [fill, value]
                )
        return None

    def _is_talk(self, text: str) -> bool:
        """Words such as "that is all" or "I was asking Sam" are no name of a thing."""
        kinds = ("function_words", "question_words", "negations")
        small = {word for kind in kinds for phrase in self._phrases[kind] for word in words(phrase)}
        said = words(text)
        telling = set(said).difference(self._phrases["answer_links"], self._phrases["articles"])
        return len(said) > _LONGEST_BARE_TEXT or not telling or not small.isdisjoint(telling)

    def _follow_up(self, fragment: Fragment, fills: list[SlotValue], *, sure: bool = True) -> FollowUp:
        request = self._frame.request
        for name in dict.fromkeys(fill.name for fill in fills):
            old, new = self._frame.said.get(name), ", ".join(f.said for f in fills if f.name == name)
            request = new.join(request.rsplit(old, 1)) if old and old in request else f"{request}, {new}"
        # A name alone could be a correction or a further request. That matters only if something was changed.
        sure = (sure and fragment.led) or not self._past.changes
        return FollowUp(self._past, fills, request, fragment.corrects, None if sure else request)


def _swapped(text: str, one: str, other: str) -> str:
    return other.join(part.replace(other, one) for part in text.split(one))
