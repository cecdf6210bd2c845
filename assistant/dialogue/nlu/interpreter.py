"""What an utterance is taken for, given what is live and what was asked. Nothing here changes anything.

In order: an answer or a live sentence, a choice among what was offered, a repair phrase, a fragment that
follows up the last request, bare free text, and a sentence's meaning.
"""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from assistant.dialogue.model.side_effects import can_be_taken_back
from assistant.dialogue.nlu import answers, qualifiers, refusals, remarks
from assistant.dialogue.nlu.acts import (
    Answer,
    CardChoice,
    Command,
    DialogueAct,
    FollowUp,
    Politeness,
    Repair,
    Undo,
    Unserved,
    YesNo,
)
from assistant.dialogue.nlu.commands import CommandReader
from assistant.dialogue.nlu.compiled_apps import CompiledApps, IntentLabel
from assistant.dialogue.nlu.fallback import Fallback
from assistant.dialogue.nlu.follow_ups.cues import prohibits
from assistant.dialogue.nlu.follow_ups.fragments import FRAGMENT
from assistant.dialogue.nlu.follow_ups.topic import Topic
from assistant.dialogue.nlu.open_question import AnswerReader
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import Conversation
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.parsing.matcher import UtteranceParser

MOST_PARTINGS = 3


class Interpreter:
    """One conversation's expectations at one moment."""

    def __init__(
        self,
        compiled: CompiledApps,
        conversation: Conversation,
        active: ActiveContexts,
        fallback: Fallback | None = None,
    ) -> None:
        self.active, self._compiled, self._conversation = active, compiled, conversation
        question = conversation.question
        self.grammar = grammar = compiled.grammar((question and question.language) or conversation.language)
        # A stage's answers are sentences like any other, which its state makes live.
        self._question = question = None if question and question.flow else question
        self._confirming = bool(question and question.kind == "confirm")
        self._answers = AnswerReader(grammar, question) if question else None
        self._commands = CommandReader(grammar, active, conversation.session, fallback)
        self._parting = False
        self._topic = Topic(grammar, conversation, active, self._commands)

    @cached_property
    def active_grammar(self) -> ActiveGrammar:
        grammar, question, offer = self.grammar, self._question, self._conversation.offer
        answering = [*(self._answers.networks if self._answers else ())]
        answering += (offer.choices.network, grammar.positions) if offer else ()
        plan = question.frame.plan if question and question.frame else None
        final_answer = bool(question and question.undoing) or bool(
            plan and (plan.irreversible or plan.confirm)
        )

        def irreversible(label: Hashable) -> bool:
            if label == FRAGMENT:
                return self._topic.irreversible
            return (
                any(plan.irreversible for plan in label.plans)
                if isinstance(label, IntentLabel)
                else final_answer
            )

        def reversible(label: Hashable) -> bool:
            apps = self._compiled.apps
            return isinstance(label, IntentLabel) and all(
                can_be_taken_back(apps[p.app], p) for p in label.plans
            )

        def expected(label: Hashable) -> bool:
            plans = label.plans if isinstance(label, IntentLabel) else ()
            return any(self.active.live(plan) and (plan.input_contexts or plan.states) for plan in plans)

        asked = self._conversation.question
        return ActiveGrammar(
            grammar,
            tuple(dict.fromkeys((*grammar.commands, grammar.repairs, *answering, *self._topic.networks))),
            self._commands.is_live,
            irreversible,
            question=bool(asked and asked.attended),
            wants_transcript=self._compiled.skims,
            answers=tuple(dict.fromkeys(answering)),
            expected=expected,
            reversible=reversible,
            stored=self.active.stored,
        )

    def understand(self, text: str, now: Mapping[str, Any], why: list[str]) -> DialogueAct:
        parser, commands, offer = (
            UtteranceParser(self.grammar, text, now),
            self._commands,
            self._conversation.offer,
        )
        matches = commands.matches(parser)
        candidates = commands.candidates(matches, why)
        repairs = {match.label for match in parser.match(self.grammar.repairs)}
        worded = [candidate for candidate in candidates if not candidate.match.bare]
        if answer := self._answer(parser, worded):
            return answer
        interrupts = repairs or any(self._is_newer(each) or self._waits(each) for each in worded)
        if worded and not interrupts and self._answers and (dictated := self._answers.dictation(parser)):
            return dictated
        if not worded and not repairs and prohibits(parser):
            if self._confirming:
                return YesNo(False)
            return self._answers.free_text(parser) if self._answers else None
        if self._confirming and not worded and not repairs and (refusal := self._refusal(parser, now)):
            return refusal
        # "Cancel it" is about the thing last spoken of, if its app has a way to cancel that.
        cancels_it = "cancel" in repairs and not self._conversation.question
        may_refer = not repairs or (cancels_it and bool(parser.locate_phrases("cancel_it")))
        if may_refer and (referring := self._topic.leaning(parser, worded, now)):
            return (
                referring if isinstance(referring, FollowUp) else replace(referring, paraphrased=not matches)
            )
        only_by_free_text = all(candidate.match.text_words for candidate in worded)
        if only_by_free_text and (several := commands.split(parser, now, fits_whole=bool(worded))):
            return several
        if other_matter := self._beyond_the_apps(parser, worded, now):
            return other_matter
        if worded and not ("undo" in repairs and all(self._takes_pronoun(each, parser) for each in worded)):
            refuses = self._confirming and any(not s.start for s in refusals.refusals(parser, self.grammar))
            command = commands.best(parser, commands.levelled(worded, parser, now), why)
            if leaning_on_verb := self._topic.without_verb(command, parser, now):
                return leaning_on_verb
            return replace(command, cancels=refuses or "cancel" in repairs)
        if offer and (index := answers.chosen(offer.choices, parser, self.grammar)) is not None:
            return CardChoice(index)
        if repairs:
            return (repairs == {"cancel"} and self._topic.undoing(parser, now)) or self._repair(repairs)
        if usual := self._in_usual_language(text, now):
            return usual
        if parser.only_please:
            return Politeness()
        follow_up = None if parser.only_politeness else self._topic.follow_up(parser, now)
        if follow_up and follow_up.guess is None:
            return follow_up
        if leaning := self._topic.undoing(parser, now) or self._topic.standing_in(parser, now) or follow_up:
            return leaning
        if not self._conversation.question and (completed := self._topic.without_subject(parser, now)):
            return completed
        if self._answers and (free := self._answers.free_text(parser)):
            return free
        if candidates:
            return self._described(parser, candidates, now, why) or commands.best(parser, candidates, why)
        if inactive := [match for match in matches if not match.bare]:
            return self._declined(parser, now) if all(match.text_words for match in inactive) else None
        return Politeness() if parser.only_politeness else self._by_meaning(parser, now, why)

    def _beyond_the_apps(
        self, parser: UtteranceParser, worded: list[PlanMatch], now: Mapping[str, Any]
    ) -> Unserved | None:
        """Free text takes anything, but "how long is the drive" is about no timer."""
        origins = [each.match.origin if each.match.text_words else None for each in worded]
        borrowed = all(each and not (each.custom or each.names_something) for each in origins)
        if not worded or not (
            borrowed or all(qualifiers.names_a_subject(parser, each, self.grammar.pack) for each in worded)
        ):
            return None
        found = self._commands.by_meaning(parser, now, [])
        return found if isinstance(found, Unserved) and found.subject else None

    def _takes_pronoun(self, candidate: PlanMatch, parser: UtteranceParser) -> bool:
        """Then "strike that" undoes, and looks for no entry called "that"."""
        texts = [fill.span for fill in candidate.match.fills if fill.word_class.kind == "text"]
        return any(span in texts for span in parser.locate_phrases("demonstratives"))

    def _answer(self, parser: UtteranceParser, worded: list[PlanMatch]) -> DialogueAct:
        if not (self._answers and self._question):
            return None
        if self._answers.is_unsure(parser, worded):
            return Repair("unsure")
        answer = self._answers.answer(parser, rivalled=any(not each.match.text_words for each in worded))
        # "Okay" is for the timer that has begun to ring, and not for the question behind it.
        newer = any(map(self._is_newer, worded))
        return None if isinstance(answer, YesNo) and self._question.interrupted and newer else answer

    def _is_newer(self, candidate: PlanMatch) -> bool:
        """Whether it needs a context that was produced after the open question was asked."""
        return self._question is not None and self.active.recency(candidate.plan) > self._question.stamp

    def _waits(self, candidate: PlanMatch) -> bool:
        return bool(self._question and self._question.frame and self._question.frame.plan is candidate.plan)

    def _refusal(self, parser: UtteranceParser, now: Mapping[str, Any]) -> DialogueAct:
        """A no to a confirmation, in any words. A corrected value or a command may follow it."""
        if (follow_up := self._topic.follow_up(parser, now)) and follow_up.corrects:
            return follow_up
        for rest in refusals.after_refusal(parser, self.grammar):
            if command := self._commands.by_sentence(rest, now):
                return replace(command, cancels=True)
        return YesNo(False) if refusals.refusals(parser, self.grammar) else None

    def _repair(self, kinds: set[Hashable]) -> Repair | Undo:
        """With a question open, "undo that" is about the request that has not been carried out yet."""
        if "undo" not in kinds:
            return Repair(min(kinds, key=str))
        return Repair("cancel") if self._conversation.question else Undo(may_be_cancel="cancel" in kinds)

    def _in_usual_language(self, text: str, now: Mapping[str, Any]) -> DialogueAct:
        """An answer that is awaited in another language does not shut out commands and "never mind"."""
        grammar = self._compiled.grammar(self._conversation.language)
        if grammar is self.grammar:
            return None
        command = CommandReader(grammar, self.active, self._conversation.session, None).by_sentence(text, now)
        kinds = {match.label for match in UtteranceParser(grammar, text, now).match(grammar.repairs)}
        return command or (self._repair(kinds) if kinds else None)

    def _described(
        self, parser: UtteranceParser, bare: list[PlanMatch], now: Mapping[str, Any], why: list[str]
    ) -> Command | None:
        """Where a stage takes any words as a name, "I refuse" is still the outcome that describes it."""
        command = self._commands.by_meaning(parser, now, why) if bare[0].plan.flow else None
        if not isinstance(command, Command) or command.guess is not None:
            return None
        plan = command.candidates[0].plan
        return command if plan.flow == bare[0].plan.flow and plan.depth and not plan.beliefs else None

    def _declined(self, parser: UtteranceParser, now: Mapping[str, Any]) -> DialogueAct:
        """Words that fit a sentence which is not live run nothing, but the reply may say why not."""
        found = None if self._conversation.question else self._commands.by_meaning(parser, now, [])
        if isinstance(found, Command):
            return found if found.unused else Unserved(nearest=found.candidates[0].plan)
        return found

    def _among_remarks(self, parser: UtteranceParser, now: Mapping[str, Any], why: list[str]) -> DialogueAct:
        if self._parting or not self._commands.has_fallback:
            return None
        for parting in islice(remarks.partings(parser, self.grammar), MOST_PARTINGS):
            self._parting = True
            act = self.understand(parting.kept, now, [])
            self._parting = False
            match act:
                case Command(guess=None, rest="", absorbed=None) if not act.candidates[0].match.bare:
                    drops = all(
                        remarks.can_drop(parting, parser, self.grammar, each) for each in act.candidates
                    )
                case FollowUp(guess=None):
                    drops = parting.harmless
                case Answer(guess=None):
                    drops = parting.harmless or (
                        parting.clauses and isinstance(act.fills[0].options[0].value, bool)
                    )
                case _:
                    continue
            if drops:
                why.append(f"'{parser.lattice.said(parting.rest)}' is only a remark")
                return replace(act, paraphrased=True)
        return None

    def _by_meaning(self, parser: UtteranceParser, now: Mapping[str, Any], why: list[str]) -> DialogueAct:
        mention = self._answers.mention(parser) if self._answers else None
        if mention and mention.guess is None:
            return mention
        command = self._commands.by_meaning(parser, now, why)
        if not isinstance(command, Command) or command.guess is not None:
            loose = self._among_remarks(parser, now, why) or self._topic.among_talk(parser, now)
            loose = loose or self._topic.follow_up(parser, now, loosely=True)
            if loose := loose or self._topic.referring(parser, [], now, by_meaning=True):
                return loose
        if isinstance(command, Unserved):
            return mention if self._conversation.question else command
        # What is said to an open question is far more likely a poor answer than a request to guess at.
        asking = self._question and not self._question.tentative
        return mention if command is None or (command.guess is not None and asking) else command
