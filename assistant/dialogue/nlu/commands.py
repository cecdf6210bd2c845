"""Reads words as commands: by their sentence or by their meaning, and one or several in a breath."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from assistant.dialogue.model.app import App
from assistant.dialogue.nlu import gapping, qualifiers
from assistant.dialogue.nlu.acts import Command, Unserved
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.fallback import Fallback
from assistant.dialogue.nlu.ranking import PlanMatch, missing_keys, winners
from assistant.dialogue.state.activation import ActiveContexts
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import Match, UtteranceParser

MAX_COMMANDS = 4
MAX_PARAPHRASE_WORDS = 60
"""The embedding model reads about this many, so the meaning of a longer text would leave words out."""


class CommandReader:
    """For one utterance, in one language."""

    def __init__(
        self,
        grammar: LanguageGrammar,
        active: ActiveContexts,
        session: Mapping[str, Any],
        fallback: Fallback | None,
    ) -> None:
        self._grammar, self._active, self._session, self._fallback = grammar, active, session, fallback
        self._parts: dict[str, tuple[UtteranceParser, list[Match]]] = {}
        self._meanings: dict[str, Command | Unserved | None] = {}
        """Of the parts of an utterance. The ways to split it lead to the same few parts again and again."""

    @property
    def has_fallback(self) -> bool:
        return self._fallback is not None

    def is_live(self, label: Hashable) -> bool:
        return not isinstance(label, IntentLabel) or any(map(self._active.live, label.plans))

    def matches(self, parser: UtteranceParser) -> list[Match]:
        """The household's custom sentences come before any app's."""
        assist = self._grammar.assist
        custom = [each for each in assist.match_custom(parser) if self.is_live(each.label)] if assist else []
        if any(each.cost < SOUND and not each.bare for each in custom):
            return custom
        return custom + self._apps_matches(parser)

    def _apps_matches(self, parser: UtteranceParser) -> list[Match]:
        """Home Assistant's sentences are tried unless one of the apps' own fits as it is spelled."""
        own, assist = parser.match(self._grammar.sentences), self._grammar.assist
        if assist is None or any(
            m.cost < SOUND and self.is_live(m.label) and not _runs_together(m) for m in own
        ):
            return own
        borrowed = [match for match in assist.match(parser) if self.is_live(match.label)]
        if any(match.origin.names_something and match.cost < SOUND for match in borrowed):
            # "The kitchen reading lights" is one device, sooner than a room and a device with no "and".
            own = [match for match in own if not _runs_together(match)]
        if borrowed and parser.match(self._grammar.repairs):
            # "Stop" pauses music for Home Assistant. Here it cancels, unless something has just begun.
            return own + [match for match in borrowed if _needs_context(match.label)]
        worded = {
            m.label.app
            for m in own
            if isinstance(m.label, IntentLabel) and not m.bare and self.is_live(m.label)
        }
        # An app knows best where its free text ends, though a translation may learn that from the community.
        translated = {app for app in worded if app.language != self._grammar.language}
        return own + [
            match
            for match in borrowed
            if not (worded and match.text_words)
            or match.origin.names_something
            or _app_of(match) in translated
        ]

    def by_sentence(self, text: str, now: Mapping[str, Any]) -> Command | None:
        """If the words fit a live sentence that is more than free text."""
        parser = UtteranceParser(self._grammar, text, now)
        matches = [match for match in self.matches(parser) if not match.bare]
        worded = self.candidates(matches, [])
        return self.best(parser, worded, []) if worded else None

    def by_meaning(
        self, parser: UtteranceParser, now: Mapping[str, Any], why: list[str]
    ) -> Command | Unserved | None:
        whole = self._paraphrase(parser, why)
        if self._fallback and not (isinstance(whole, Command) and whole.guess is None):
            whole = self.split(parser, now, by_meaning=True) or whole
        return replace(whole, paraphrased=True) if isinstance(whole, Command) else whole

    def best(self, parser: UtteranceParser, candidates: list[PlanMatch], why: list[str]) -> Command:
        best = winners(candidates, self._active, why)
        return Command(
            best,
            absorbed=qualifiers.absorbed(parser, best[0]),
            request=parser.core,
        )

    def candidates(self, matches: list[Match], why: list[str]) -> list[PlanMatch]:
        """The live plans of these matches, each with its best."""
        best: dict[Hashable, PlanMatch] = {}
        for match in sorted(matches, key=lambda match: match.cost):
            assert isinstance(match.label, IntentLabel)
            said = [fill.name for fill in match.fills]
            if not match.label.plans:
                why.append(
                    f"the intent {match.label.app.id}.{match.label.intent.name} fits, but no plan has it"
                )
            for plan in match.label.plans:
                missing = missing_keys(plan, said, self._session)
                several = [n for n in said if said.count(n) > 1 and not plan.beliefs[n].multivalue]
                if reason := self._active.closed(plan):
                    why.append(f"{plan.title} fits, but {reason}")
                elif several:
                    why.append(f"{plan.title} fits, but takes only one {several[0]}")
                elif missing is not None:
                    best.setdefault(plan, PlanMatch(plan, match, missing))
        return list(best.values())

    def levelled(
        self, rivals: list[PlanMatch], parser: UtteranceParser, now: Mapping[str, Any]
    ) -> list[PlanMatch]:
        """A sentence fits better for taking in some politeness only if it cannot do without it."""
        if len({rival.match.distance for rival in rivals}) == 1:
            return rivals
        core = UtteranceParser(self._grammar, parser.core, now).match(self._grammar.sentences)
        plain = {(match.label, match.text_words): match for match in core}
        looser = {
            rival.plan: plain[key]
            for rival in rivals
            if (key := (rival.match.label, rival.match.text_words)) in plain
        }
        skipped = max((r.match.cost - looser[r.plan].cost for r in rivals if r.plan in looser), default=0)
        return [
            rival._replace(match=rival.match._replace(cost=looser[rival.plan].cost + skipped))
            if rival.plan in looser
            else rival
            for rival in rivals
        ]

    def split(
        self,
        parser: UtteranceParser,
        now: Mapping[str, Any],
        *,
        fits_whole: bool = False,
        by_meaning: bool = False,
        depth: int = 1,
    ) -> Command | None:
        """The first of several commands said in one breath, if all the rest are commands too."""
        grammar, lattice, count = self._grammar, parser.lattice, len(parser.lattice.words)
        joints = [span for span in parser.locate(grammar.joiners) if span.start and span.stop < count]

        def parsed(words: range) -> tuple[UtteranceParser, list[Match]]:
            if (text := lattice.said(words)) not in self._parts:
                part = UtteranceParser(grammar, text, now)
                self._parts[text] = part, self.matches(part)
            return self._parts[text]

        def meant(part: UtteranceParser) -> Command | None:
            if by_meaning and part.lattice.text not in self._meanings:
                self._meanings[part.lattice.text] = self._paraphrase(part, [])
            command = self._meanings[part.lattice.text] if by_meaning else None
            return command if isinstance(command, Command) and command.guess is None else None

        for joint in joints[:MAX_COMMANDS] if depth < MAX_COMMANDS else ():
            # Free text may well end in "and" and a word that is a command: "play rock and roll".
            if fits_whole and count - joint.stop < 2:
                continue
            first, matches = parsed(range(joint.start))
            worded = self.candidates([match for match in matches if not match.bare], [])
            command = self.best(first, worded, []) if worded else meant(first)
            if command is None:
                continue
            if _ends_in_quotation(command.candidates[0], joint.start):
                return None
            rest, matches = parsed(range(joint.stop, count))
            if (
                any(map(_starts_with_words, matches))
                or self.split(rest, now, fits_whole=fits_whole, by_meaning=by_meaning, depth=depth + 1)
                or meant(rest)
            ):
                second, read = self.by_sentence(rest.lattice.text, now), partial(self.by_sentence, now=now)
                whole = second and gapping.with_verb_of(
                    command.request, command.candidates[0].plan, second, read
                )
                return replace(command, rest=whole.request if whole else rest.lattice.text)
        return None

    def _paraphrase(self, parser: UtteranceParser, why: list[str]) -> Command | Unserved | None:
        if self._fallback is None or len(parser.lattice.words) > MAX_PARAPHRASE_WORDS:
            return None
        found = self._fallback(self._grammar.language, parser, self.is_live, why)
        if found is None or isinstance(found, Unserved):
            return found
        candidates = self.candidates([found.match], why)
        if not candidates:
            return None
        command = self.best(parser, candidates, why)
        return replace(
            command, guess=found.guess, missing=found.missing, unused=found.unused, unknown=found.unknown
        )


def _runs_together(match: Match) -> bool:
    return any(a.name == b.name and a.span.stop == b.span.start for a, b in pairwise(match.fills))


def _app_of(match: Match) -> App | None:
    return match.label.app if isinstance(match.label, IntentLabel) else None


def _needs_context(label: Hashable) -> bool:
    return isinstance(label, IntentLabel) and all(plan.input_contexts for plan in label.plans)


def _ends_in_quotation(candidate: PlanMatch, end: int) -> bool:
    """Text that is both dictated and verbatim goes on to the end of the breath, whatever it says."""
    last = [candidate.plan.beliefs.get(fill.name) for fill in candidate.match.fills if fill.span.stop == end]
    return any(belief and belief.dictated and belief.verbatim for belief in last)


def _starts_with_words(match: Match) -> bool:
    return not match.bare and not any(f.word_class.kind == "text" and f.span.start == 0 for f in match.fills)
