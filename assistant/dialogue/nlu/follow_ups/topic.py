"""Finds the earlier request that an utterance leans on."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, islice
from typing import Any

from assistant.dialogue.nlu import gapping, mood, qualifiers
from assistant.dialogue.nlu.acts import Command, FollowUp, Undo
from assistant.dialogue.nlu.commands import CommandReader
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.follow_ups import cues, reference, undoing
from assistant.dialogue.nlu.follow_ups.allusions import Allusions
from assistant.dialogue.nlu.follow_ups.ellipsis import LONGEST, EllipsisReader
from assistant.dialogue.nlu.follow_ups.fragments import fragments
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import TOPIC_SECONDS, Conversation, PastTurn
from assistant.dialogue.state.questions import PlanFrame
from assistant.language.grammar.automaton import Network
from assistant.language.parsing.lattice import SOUND, TEXT_WORD
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words

Moment = Mapping[str, Any]
_REGRET_SECONDS = 20
_LONGEST_PREDICATE = 5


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
    def _frames(self) -> list[PlanFrame]:
        """Of the recent requests, latest first."""
        return [past.frame for past in self._recent if past.frame]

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
        # A correction takes back the turn that made a context, so "it" cannot be left to that.
        rivals = [each for each in (command.candidates if command else []) if not each.plan.input_contexts]
        return self.referring(parser, rivals, now) or command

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

    def leaning(
        self, parser: UtteranceParser, worded: list[PlanMatch], now: Moment
    ) -> Command | FollowUp | None:
        """What the words ask for, if some of them stand for what was spoken of."""
        if not self._frames or len(parser.lattice.words) > LONGEST:
            return self.referring(parser, worded, now)
        if alluding := self._alluding(parser, worded, now):
            return alluding
        # "Make it eight" sets no second alarm, and "in metres" is no verb. Nor is "too" the number two.
        exact = [each for each in worded if each.match.cost % TEXT_WORD < SOUND]
        if not exact and (worded or reference.gap(parser, self._grammar, fits=False)):
            act = self.follow_up(parser, now)
            thesaurus = self._grammar.pack.thesaurus
            verb = (
                reference.pronouns(parser, self._grammar)
                or thesaurus.concept(parser.core.lower()) in thesaurus.polar
            )
            if (
                isinstance(act, FollowUp)
                and act.guess is None
                and act.fills
                and (not verb or (act.past.changes and parser.locate_phrases("restatements")))
            ):
                return act
        return self.referring(parser, worded, now)

    def _alluding(
        self, parser: UtteranceParser, worded: list[PlanMatch], now: Moment
    ) -> Command | FollowUp | None:
        allusions, frame = Allusions(parser, self._grammar, self._frames), self._frames[0]

        def read(text: str, frame: PlanFrame = frame) -> Command | None:
            command = self._commands.by_sentence(text, now)
            fits = command and command.candidates[0].plan.app == frame.app.id
            return (
                command
                if command and fits and not command.absorbed and not gapping.may_lack_a_verb(command)
                else None
            )

        # The app knows best what it has read out, and which is the first of its own.
        own = [each for each in worded if each.plan.app == frame.app.id and not each.match.text_words]
        for text in () if own else allusions.to_one():
            act = read(text) or self.follow_up(UtteranceParser(self._grammar, text, now), now)
            if act and act.guess is None:
                return act
        for text, about in chain(allusions.pointing(), allusions.named_beside()):
            if command := read(text, about):
                return command
        for one, other in allusions.to_two():
            if (command := read(one)) and read(other):
                return replace(command, rest=other)
        return None

    def referring(
        self, parser: UtteranceParser, worded: list[PlanMatch], now: Moment, *, by_meaning: bool = False
    ) -> Command | None:
        """The command with "it" spelled out, unless the app that takes the words as they are spoke since."""
        if not self._recent or not (gap := reference.gap(parser, self._grammar, fits=bool(worded))):
            return None
        pronoun = gap[1]
        as_text = {
            each.plan: fill.name
            for each in worded
            for fill in each.match.fills
            if fill.word_class.kind == "text" and fill.said == pronoun
        }
        rivals = [each.plan for each in worded if each.plan not in as_text]
        frames = [(past, past.frame) for past in self._recent if past.frame]
        # A sentence with a pronoun that needs a context has its referent: whatever produced the context.
        if pronoun and any(plan.input_contexts for plan in rivals):
            return None
        # The "it" of "what time is it" stands for nothing.
        labels = (each.match.label for each in worded if not each.match.text_words)
        asks = mood.mood(parser, self._grammar.pack) == mood.QUESTION
        if asks and any(isinstance(label, IntentLabel) and label.only_reads for label in labels):
            return None
        pointing = any(len(s) == len(words(pronoun)) for s in parser.locate_phrases("demonstratives"))
        acted = any(past.changes for past, _ in frames[:1])
        if pointing and not as_text and not acted and mood.mood(parser, self._grammar.pack):
            # Outside a command, "that" is as often the last answer, unless that was about a date.
            said = [f.plan.beliefs[name].class_name for _, f in frames[:1] if not worded for name in f.said]
            if said != ["date"]:
                return None
        # An entry that was named is sooner "it" than the list that was read out since.
        frames = [each for each in frames if each[1].said.keys() & as_text.values()][:1] + frames
        for past, frame in frames[:1] if by_meaning or not pronoun or (pointing and not as_text) else frames:
            if any(plan.app == frame.app.id or self._active.recency(plan) > past.stamp for plan in rivals):
                break
            referents = [
                *reference.referents(frame, self._grammar),
                *reference.plurals(frame, self._grammar, pronoun),
            ]
            for referent in referents[: 1 if by_meaning else None]:
                command = self._filled(gap, referent, now, fits=bool(worded), by_meaning=by_meaning)
                best = command.candidates[0] if command else None
                fits = best is not None and (best.plan.app == frame.app.id or best.plan in as_text)
                if (
                    command
                    and best
                    and fits
                    and reference.is_whole(referent, best.match)
                    and not gapping.may_lack_a_verb(command)
                ):
                    return command
        return None

    def _filled(
        self, gap: tuple[str, str, str], referent: str, now: Moment, *, fits: bool, by_meaning: bool
    ) -> Command | None:
        before, pronoun, after = gap
        if by_meaning:
            parser = UtteranceParser(self._grammar, before + referent + after, now)
            meant = self._commands.by_meaning(parser, now, [])
            return meant if isinstance(meant, Command) and meant.guess is None else None
        texts, read = [before + referent + after], partial(self._commands.by_sentence, now=now)
        rest = UtteranceParser(self._grammar, after, now)
        idle = cues.reached_backwards(
            [*cues.harmless(rest), *rest.locate_phrases("as_well")], len(words(after))
        )
        if min(idle) < len(words(after)):  # "play it again"
            texts.append(before + referent + after[: rest.lattice.words[min(idle)].start])
        if len(words(after)) == 1 and not fits:  # "speed it up", "speed up the fan"
            texts.append(f"{before}{words(after)[0]} {referent}")
        # The verb may come last. What cannot be resumed has no sound either, to be made "louder".
        resuming = (f"{verb} {referent}" for verb in self._grammar.pack.phrases["bare_verbs"][:1])
        graded = before.strip().lower() in self._grammar.pack.phrases["gradual"]
        if not pronoun and not (fits and graded and not any(map(read, resuming))):
            texts.append(f"{referent} {before}")
        found = (command for command in map(read, texts) if command)
        return min(found, key=lambda command: command.candidates[0].match.text_words, default=None)

    def without_subject(self, parser: UtteranceParser, now: Moment) -> Command | None:
        """A few words that make a sentence after the last thing's name: "all the way up"."""
        frame = next(iter(self._frames), None)
        if frame is None or not 0 < len(words(parser.core)) <= _LONGEST_PREDICATE:
            return None
        for referent in islice(reference.referents(frame, self._grammar), 1):
            command = self._commands.by_sentence(f"{referent} {parser.core}", now)
            best = command.candidates[0] if command and not gapping.may_lack_a_verb(command) else None
            exact = best and best.match.cost < SOUND and any(f.said == referent for f in best.match.fills)
            if (
                command
                and best
                and exact
                and best.plan.app == frame.app.id
                and len({f.name for f in best.match.fills}) == len(best.match.fills)
            ):
                return replace(command, paraphrased=True)
        return None

    def standing_in(self, parser: UtteranceParser, now: Moment) -> Command | None:
        """In "the pasta one", the last word stands for one of the last request's."""
        frame = next(iter(self._frames), None)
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
        frame = next(iter(self._frames), None)
        if frame is None or len(parser.lattice.words) > LONGEST:
            return None
        for fragment in cues.fragments(parser, self._grammar, frame.request):
            part = UtteranceParser(self._grammar, fragment.text, now)
            rest = UtteranceParser(self._grammar, parser.lattice.text.replace(fragment.text, ",", 1), now)
            if (
                fragment.idle
                or not reference.pronouns(part, self._grammar)
                or qualifiers.find(rest, kinds=qualifiers.CHANGING)
            ):
                continue
            if command := self._command(now, fragment.text):
                return replace(command, paraphrased=True)
        return None
