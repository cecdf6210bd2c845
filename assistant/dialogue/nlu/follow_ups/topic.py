"""Finds the earlier request that an utterance leans on."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

from assistant.dialogue.nlu import gapping, qualifiers
from assistant.dialogue.nlu.acts import Command, FollowUp, Undo
from assistant.dialogue.nlu.commands import CommandReader
from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.nlu.follow_ups import cues, reference, undoing
from assistant.dialogue.nlu.follow_ups.ellipsis import LONGEST, EllipsisReader
from assistant.dialogue.nlu.follow_ups.fragments import fragments
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import TOPIC_SECONDS, Conversation, PastTurn
from assistant.language.grammar.automaton import Network
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words

Moment = Mapping[str, Any]
_REGRET_SECONDS = 20
_CHANGING = ("time", "repetition", "exception", "condition", "place", "negation", "direction")


class Topic:
    """What one conversation was last about."""

    def __init__(
        self,
        grammar: LanguageGrammar,
        conversation: Conversation,
        active: ActiveContexts,
        commands: CommandReader,
    ) -> None:
        self._grammar, self._conversation, self._active = grammar, conversation, active
        self._commands = commands

    @cached_property
    def _requests(self) -> list[PastTurn]:
        """The last request and, if that only asked its app something, the action before it.

        An open question comes first, unless it only confirms the last request.
        """
        last, question = self._conversation.topic, self._conversation.question
        if last is None or last.frame is None:
            return []
        if question:
            newer = [each.kind for each in self._conversation.questions if each.stamp > last.before.stamp]
            return [last] if newer == ["confirm"] else []
        served = [past for past in self._recent if past.frame or past.kind == "undo"]
        action = served[1] if len(served) > 1 and not last.changes else None
        same_app = action and action.frame and action.frame.app is last.frame.app
        return [last, action] if action and same_app and action.changes else [last]

    @cached_property
    def _recent(self) -> list[PastTurn]:
        """Latest first."""
        history = self._conversation.history if self._conversation.topical else ()
        return [past for past in reversed(history) if past.at > history[-1].at - TOPIC_SECONDS]

    @cached_property
    def networks(self) -> list[Network]:
        frames = [past.frame for past in self._requests if past.frame]
        return list(dict.fromkeys(fragments(self._grammar, frame.app, frame.plan) for frame in frames))

    @property
    def irreversible(self) -> bool:
        return any(past.frame and past.frame.plan.irreversible for past in self._requests)

    def follow_up(
        self, parser: UtteranceParser, now: Moment, *, loosely: bool = False
    ) -> Command | FollowUp | None:
        for past in () if undoing.named_after(parser) and len(cues.clauses(parser)) == 1 else self._requests:
            reader = EllipsisReader(self._grammar, past, now, partial(self._command, now))
            act = reader.read(parser, loosely=loosely)
            if isinstance(act, FollowUp) and past.frame:
                needs_context = not act.corrects and not self._active.live(past.frame.plan)
                act = None if needs_context or (act.guess and past is not self._requests[0]) else act
            if act:
                return replace(act, paraphrased=not any(map(parser.match, self.networks)))
        return None

    def without_verb(
        self, command: Command, parser: UtteranceParser, now: Moment
    ) -> Command | FollowUp | None:
        """A sentence that only names something is sooner a follow-up."""
        past = self._requests[0] if self._requests and gapping.may_lack_a_verb(command) else None
        if past is None or past.frame is None or past.frame.app.id != command.candidates[0].plan.app:
            return None
        act = self.follow_up(parser, now)
        if isinstance(act, FollowUp):
            return act
        read = partial(self._commands.by_sentence, now=now)
        found = gapping.with_verb_of(past.frame.request, past.frame.plan, command, read)
        return found and replace(found, guess=found.request)

    def _command(self, now: Moment, text: str) -> Command | None:
        command, parser = self._commands.by_sentence(text, now), UtteranceParser(self._grammar, text, now)
        return self.referring(parser, command.candidates if command else [], now) or command

    def undoing(self, parser: UtteranceParser, now: Moment) -> Undo | None:
        """Words such as "never mind" count only just after the action. Later they drop a new request."""
        last = self._conversation.topic
        if self._conversation.question:
            return None
        if undoing.asks_to(parser, "undo"):
            return Undo(may_be_cancel=not parser.locate_phrases("undo_verbs"))
        small = {word for phrase in self._grammar.pack.phrases["function_words"] for word in words(phrase)}
        if named := set(undoing.named_after(parser)) - small:
            return Undo(may_be_cancel=True, guessed=not (last and self._is_about(last, named)))
        if last and last.changes and now["timestamp"] < last.at + _REGRET_SECONDS:
            found = parser.match(self._grammar.yes_or_no)
            if undoing.asks_to(parser, "regrets"):
                return Undo(may_be_cancel=True)
            if any(not each.distance and not each.fills[0].options[0].value for each in found):
                return Undo(guessed=True)
        return None

    def _is_about(self, past: PastTurn, named: set[str]) -> bool:
        said = words(past.frame.request if past.frame else past.heard)
        concepts = self._grammar.pack.thesaurus.concepts
        return not concepts(named).isdisjoint(concepts(said))

    def referring(
        self, parser: UtteranceParser, worded: list[PlanMatch], now: Moment, *, by_meaning: bool = False
    ) -> Command | None:
        """The command with "it" spelled out, unless the app that takes the words as they are spoke since."""
        if not self._recent or not (gap := reference.gap(parser, self._grammar, fits=bool(worded))):
            return None
        before, pronoun, after = gap
        as_text = {
            each.plan
            for each in worded
            if any(fill.said == pronoun for fill in each.match.fills if fill.word_class.kind == "text")
        }
        rivals = [each.plan for each in worded if each.plan not in as_text]
        # "That" is as often what was said or answered, so it needs free text, or a request about a date.
        frames = [(past, past.frame) for past in self._recent if past.frame]
        said = [f.plan.beliefs[name].class_name for _, f in frames[:1] if not worded for name in f.said]
        if (
            not as_text
            and said != ["date"]
            and any(len(s) == len(words(pronoun)) for s in parser.locate_phrases("demonstratives"))
        ):
            return None
        # A sentence with a pronoun that needs a context has its referent: whatever produced the context.
        if pronoun and any(plan.input_contexts for plan in rivals):
            return None
        for past, frame in frames[:1] if by_meaning or not pronoun else frames:
            if any(plan.app == frame.app.id or self._active.recency(plan) > past.stamp for plan in rivals):
                break
            for referent in islice(reference.referents(frame, self._grammar), 1 if by_meaning else None):
                command = self._read(before + referent + after, now, by_meaning=by_meaning)
                if (
                    command is None and len(words(after)) == 1 and not worded
                ):  # "speed it up", "speed up the fan"
                    command = self._read(f"{before}{words(after)[0]} {referent}", now, by_meaning=False)
                if command is None and not pronoun:  # the verb may come last
                    command = self._read(f"{referent} {before}", now, by_meaning=False)
                best = command.candidates[0] if command else None
                fits = best is not None and (best.plan.app == frame.app.id or best.plan in as_text)
                if best and fits and best.match.text_words <= len(words(referent)):
                    return command
        return None

    def standing_in(self, parser: UtteranceParser, now: Moment) -> Command | None:
        """In "the pasta one", the last word stands for one of the last request's."""
        frame = next((past.frame for past in self._recent if past.frame), None)
        places = [span for span in parser.locate_phrases("stand_ins") if span.start > 1]
        if frame is None or len(places) != 1:
            return None
        text, word = parser.lattice.text, parser.lattice.words[places[0].start]
        for noun in reference.nouns(frame, self._grammar):
            command = self._commands.by_sentence(text[: word.start] + noun + text[word.end :], now)
            fills = command.candidates[0].match.fills if command else ()
            swallowed = any(fill.word_class.kind == "text" and noun in fill.said for fill in fills)
            if command and command.candidates[0].plan.app == frame.app.id and not swallowed:
                return replace(command, paraphrased=True)
        return None

    def among_talk(self, parser: UtteranceParser, now: Moment) -> Command | None:
        """A command with a pronoun, beside words that change nothing: "the ads are over, unmute it"."""
        frame = next((past.frame for past in self._recent if past.frame), None)
        if frame is None or len(parser.lattice.words) > LONGEST:
            return None
        for fragment in cues.fragments(parser, self._grammar, frame.request):
            part = UtteranceParser(self._grammar, fragment.text, now)
            rest = UtteranceParser(self._grammar, parser.lattice.text.replace(fragment.text, ",", 1), now)
            if (
                fragment.idle
                or not reference.pronouns(part, self._grammar)
                or qualifiers.find(rest, kinds=_CHANGING)
            ):
                continue
            if command := self._command(now, fragment.text):
                return replace(command, paraphrased=True)
        return None

    def _read(self, text: str, now: Moment, *, by_meaning: bool) -> Command | None:
        if not by_meaning:
            return self._commands.by_sentence(text, now)
        command = self._commands.by_meaning(UtteranceParser(self._grammar, text, now), now, [])
        return command if isinstance(command, Command) and command.guess is None else None
