"""Finds the earlier request that an utterance leans on."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from assistant.dialogue.nlu.acts import Command, FollowUp
from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.nlu.follow_ups import reference
from assistant.dialogue.nlu.follow_ups.ellipsis import EllipsisReader
from assistant.dialogue.nlu.follow_ups.fragments import fragments
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import TOPIC_SECONDS, Conversation, PastTurn
from assistant.language.grammar.automaton import Network
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words

Moment = Mapping[str, Any]


class Topic:
    """What one conversation was last about. `read_command` gives the command that some words are, if any."""

    def __init__(
        self,
        grammar: LanguageGrammar,
        conversation: Conversation,
        active: ActiveContexts,
        read_command: Callable[[str, Moment], Command | None],
    ) -> None:
        self._grammar, self._conversation, self._active = grammar, conversation, active
        self._read_command = read_command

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

    def follow_up(self, parser: UtteranceParser, now: Moment) -> Command | FollowUp | None:
        for past in self._requests:
            act = EllipsisReader(self._grammar, past, now, partial(self._command, now)).read(parser)
            if isinstance(act, FollowUp) and past.frame:
                needs_context = not act.corrects and not self._active.live(past.frame.plan)
                act = None if needs_context or (act.guess and past is not self._requests[0]) else act
            if act:
                return replace(act, paraphrased=not any(map(parser.match, self.networks)))
        return None

    def _command(self, now: Moment, text: str) -> Command | None:
        return self._read_command(text, now)

    def referring(self, parser: UtteranceParser, worded: list[PlanMatch], now: Moment) -> Command | None:
        """The command with "it" spelled out, unless the app that takes the words as they are spoke since."""
        if not self._recent or not (gap := reference.gap(parser, self._grammar)):
            return None
        before, pronoun, after = gap
        rivals = [
            each.plan
            for each in worded
            if all(fill.said != pronoun for fill in each.match.fills if fill.word_class.kind == "text")
        ]
        # A sentence with a pronoun that needs a context has its referent: whatever produced the context.
        if pronoun and any(plan.input_contexts for plan in rivals):
            return None
        for past, frame in ((past, past.frame) for past in self._recent if past.frame):
            if any(plan.app == frame.app.id or self._active.recency(plan) > past.stamp for plan in rivals):
                break
            for referent in reference.referents(frame, self._grammar):
                command = self._read_command(before + referent + after, now)
                best = command.candidates[0] if command else None
                if best and best.plan.app == frame.app.id and best.match.text_words <= len(words(referent)):
                    return command
        return None
