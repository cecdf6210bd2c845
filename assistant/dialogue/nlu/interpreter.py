"""What an utterance is taken for, given what is live and what was asked. Nothing here changes anything.

In order: an answer or a live sentence, a choice among what was offered, a repair phrase, bare free text,
and a sentence's meaning.
"""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from assistant.dialogue.nlu import answers, qualifiers, refusals
from assistant.dialogue.nlu.acts import (
    Answer,
    CardChoice,
    Choice,
    Command,
    DialogueAct,
    Politeness,
    Repair,
    YesNo,
)
from assistant.dialogue.nlu.compiled_apps import CompiledApps, IntentLabel
from assistant.dialogue.nlu.fallback import Fallback
from assistant.dialogue.nlu.ranking import PlanMatch, missing_keys, winners
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import Conversation
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.grammar.automaton import Network
from assistant.language.parsing.matcher import Match, UtteranceParser

MAX_COMMANDS = 4
MAX_PARAPHRASE_WORDS = 60
"""The embedding model reads about this many, so the meaning of a longer text would leave words out."""


class Interpreter:
    """One conversation's expectations at one moment."""

    def __init__(
        self,
        compiled: CompiledApps,
        conversation: Conversation,
        active: ActiveContexts,
        fallback: Fallback | None = None,
    ) -> None:
        self.active, self._fallback = active, fallback
        self._compiled, self._conversation = compiled, conversation
        question = conversation.question
        # A stage's answers are sentences like any other, which its state makes live.
        self._question = question = None if question and question.flow else question
        self.grammar = grammar = compiled.grammar(self._language())
        self._parts: dict[str, tuple[UtteranceParser, list[Match]]] = {}
        self._meanings: dict[str, Command | None] = {}
        """Of the parts of an utterance. The ways to split it lead to the same few parts again and again."""
        self._asked: Network | None = None
        self._others: answers.PlanAnswers | None = None
        self._unsure = grammar.unsure if question and question.kind == "belief" else None
        if question is None:
            return
        frame = question.frame
        if frame and question.doubted is None and question.kind != "plan":
            self._others = answers.plan_answers(grammar, frame.app, frame.plan)
        asks_belief = self._others and question.kind == "belief"
        self._asked = (
            self._others.bare[question.belief or ""] if self._others and asks_belief else grammar.yes_or_no
        )

    def _language(self) -> str:
        conversation = self._conversation
        return (conversation.question and conversation.question.language) or conversation.language

    @cached_property
    def active_grammar(self) -> ActiveGrammar:
        grammar, question, active = self.grammar, self._question, self.active
        picks = [c.network for c in (question and question.choices, self._conversation.offers) if c]
        extra = [
            self._asked,
            self._unsure,
            self._others.network if self._others else None,
            *picks,
            grammar.positions if picks else None,
        ]
        plan = question.frame.plan if question and question.frame else None
        final_answer = bool(plan and (plan.irreversible or plan.confirm))

        def live(label: Hashable) -> bool:
            return not isinstance(label, IntentLabel) or any(map(active.live, label.plans))

        def irreversible(label: Hashable) -> bool:
            return (
                any(plan.irreversible for plan in label.plans)
                if isinstance(label, IntentLabel)
                else final_answer
            )

        asked = self._conversation.question
        return ActiveGrammar(
            grammar,
            (grammar.sentences, grammar.repairs, *filter(None, extra)),
            live,
            irreversible,
            question=bool(asked and asked.attended),
            wants_transcript=self._compiled.skims,
        )

    def understand(self, text: str, now: Mapping[str, Any], why: list[str]) -> DialogueAct:
        parser = UtteranceParser(self.grammar, text, now)
        matches = parser.match(self.grammar.sentences)
        candidates = self.candidates(matches, why)
        repair = min(parser.match(self.grammar.repairs), key=lambda match: match.cost, default=None)
        worded = [candidate for candidate in candidates if not candidate.match.bare]
        if self._unsure and self._is_unsure(parser, worded):
            return Repair("unsure")
        answer = self._answer(parser, rivalled=any(not c.match.text_words for c in worded))
        if isinstance(answer, YesNo) and worded and self._question and self._question.interrupted:
            # "Okay" is for the timer that has begun to ring, and not for the question behind it.
            stamp = self._question.stamp
            answer = None if any(self.active.recency(c.plan) > stamp for c in worded) else answer
        if answer:
            return answer
        confirming = bool(self._question and self._question.kind == "confirm")
        if confirming and not worded and (refusal := self._refusal(parser, now, why)):
            return refusal
        if not any(not candidate.match.text_words for candidate in worded) and (
            both := self._split(parser, now, fits_whole=bool(worded))
        ):
            return both
        if worded:
            cancels = bool(repair and repair.label == "cancel")
            cancels |= confirming and any(not s.start for s in refusals.refusals(parser, self.grammar))
            return replace(self._command(parser, self._levelled(worded, parser, now), why), cancels=cancels)
        offers = self._conversation.offers
        if offers and (index := answers.chosen(offers, parser, self.grammar)) is not None:
            return CardChoice(index)
        if repair:
            return Repair(repair.label)
        if usual := self._in_usual_language(text, now, why):
            return usual
        if parser.only_please:
            return Politeness()
        if self._asked and (free := [match for match in parser.match(self._asked) if match.text_words]):
            return Answer(list(free[0].fills))
        if candidates:
            return Command(winners(candidates, self.active, why))
        if any(not match.bare for match in matches):
            return None  # the words are those of a sentence that is not live
        if parser.only_politeness:
            return Politeness()
        mention = self._mention(parser)
        if not self._fallback or (mention and mention.guess is None):
            return mention
        return self._by_meaning(parser, now, why) or mention

    def _refusal(self, parser: UtteranceParser, now: Mapping[str, Any], why: list[str]) -> DialogueAct:
        """A no to a confirmation, in any words. A command may follow it."""
        if parser.match(self.grammar.repairs):
            return None
        for rest in refusals.after_refusal(parser, self.grammar):
            after = UtteranceParser(self.grammar, rest, now)
            matches = after.match(self.grammar.sentences)
            if worded := self.candidates([match for match in matches if not match.bare], why):
                return replace(self._command(after, worded, why), cancels=True)
        return YesNo(False) if refusals.refusals(parser, self.grammar) else None

    def _is_unsure(self, parser: UtteranceParser, worded: list[PlanMatch]) -> bool:
        """An app may have "whatever" as a value or as a sentence of its own, and that comes first."""
        assert self._unsure and self._asked
        own = (*parser.match(self._asked), *(candidate.match for candidate in worded))
        rival = min((match.distance for match in own if not match.text_words), default=None)
        if whole := parser.match(self._unsure):
            return rival is None or any(match.distance < rival for match in whole)
        return not own and answers.only_unsure(parser, self.grammar)

    def _in_usual_language(self, text: str, now: Mapping[str, Any], why: list[str]) -> DialogueAct:
        """An answer that is awaited in another language does not shut out commands and "never mind"."""
        grammar = self._compiled.grammar(self._conversation.language)
        if grammar is self.grammar:
            return None
        parser = UtteranceParser(grammar, text, now)
        if worded := self.candidates([m for m in parser.match(grammar.sentences) if not m.bare], why):
            return self._command(parser, worded, why)
        return next((Repair(match.label) for match in parser.match(grammar.repairs)), None)

    def _levelled(
        self, rivals: list[PlanMatch], parser: UtteranceParser, now: Mapping[str, Any]
    ) -> list[PlanMatch]:
        """A sentence fits better for taking in some politeness only if it cannot do without it."""
        if len({rival.match.distance for rival in rivals}) == 1:
            return rivals
        core = UtteranceParser(self.grammar, parser.core, now).match(self.grammar.sentences)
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

    def _mention(self, parser: UtteranceParser) -> Answer | None:
        """An answer in the user's own words. If they may mean more than its values, it is only a guess."""
        question, others = self._question, self._others
        if not (question and question.frame and others and question.kind == "belief"):
            return None
        prompt = " ".join(speech.text for speech in question.prompt.speech)
        said, plain = answers.mentioned(parser, others, self.grammar, prompt)
        fills = answers.assign(said, parser, others, question.frame, question.belief, correcting=False)
        if not fills or (not plain and question.times > 1):
            return None
        return Answer(fills, None if plain else ", ".join(fill.said for fill in fills), paraphrased=True)

    def _by_meaning(self, parser: UtteranceParser, now: Mapping[str, Any], why: list[str]) -> Command | None:
        whole = self._paraphrase(parser, why)
        if whole is None or whole.guess is not None:
            whole = self._split(parser, now, by_meaning=True) or whole
        # What is said to an open question is far more likely a poor answer than a request to guess at.
        asking = self._question and not self._question.tentative
        if whole is None or (whole.guess is not None and asking):
            return None
        return replace(whole, paraphrased=True)

    def _paraphrase(self, parser: UtteranceParser, why: list[str]) -> Command | None:
        if self._fallback is None or len(parser.lattice.words) > MAX_PARAPHRASE_WORDS:
            return None
        found = self._fallback(self.grammar.language, parser, self.active_grammar.live, why)
        if found is None:
            return None
        candidates = self.candidates([found.match], why)
        if not candidates:
            return None
        command = self._command(parser, candidates, why)
        return replace(command, guess=found.guess, missing=found.missing, unused=found.unused)

    def _command(self, parser: UtteranceParser, candidates: list[PlanMatch], why: list[str]) -> Command:
        best = winners(candidates, self.active, why)
        return Command(best, absorbed=qualifiers.absorbed(parser, best[0]))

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
                missing = missing_keys(plan, said, self._conversation.session)
                several = [n for n in said if said.count(n) > 1 and not plan.beliefs[n].multivalue]
                if reason := self.active.closed(plan):
                    why.append(f"{plan.title} fits, but {reason}")
                elif several:
                    why.append(f"{plan.title} fits, but takes only one {several[0]}")
                elif missing is not None:
                    best.setdefault(plan, PlanMatch(plan, match, missing))
        return list(best.values())

    def _answer(self, parser: UtteranceParser, *, rivalled: bool) -> DialogueAct:
        """An answer with no free text. Only the bare one beats a live sentence."""
        question = self._question
        if question is None:
            return None
        if question.choices and (index := answers.chosen(question.choices, parser, self.grammar)) is not None:
            return Choice(index)
        bare = [match for match in parser.match(self._asked) if not match.text_words] if self._asked else []
        mixed = parser.match(self._others.network) if self._others and not rivalled else []
        if bare and question.kind != "belief":
            yes = bool(bare[0].fills[0].options[0].value)
            # "This one or that one?" can be refused, but not agreed to.
            weak = bool(parser.match(self.grammar.acknowledgements))
            return YesNo(yes, weak) if question.kind == "confirm" or not yes else None
        # "Actually, Boston" is a correction, even though "actually" may also be mere politeness.
        corrections = [match for match in mixed if match.label == answers.CORRECTION]
        if bare and not corrections:
            return Answer(list(bare[0].fills))
        if self._others and question.frame:
            for match in corrections or mixed:
                place = (self._others, question.frame, question.belief)
                if fills := answers.assign(match.fills, parser, *place, correcting=bool(corrections)):
                    return Answer(fills, corrects=bool(corrections))
        return None

    def _split(
        self,
        parser: UtteranceParser,
        now: Mapping[str, Any],
        *,
        fits_whole: bool = False,
        by_meaning: bool = False,
        depth: int = 1,
    ) -> Command | None:
        """The first of several commands said in one breath, if all the rest are commands too."""
        grammar, lattice, count = self.grammar, parser.lattice, len(parser.lattice.words)
        joints = [span for span in parser.locate(grammar.joiners) if span.start and span.stop < count]

        def parsed(words: range) -> tuple[UtteranceParser, list[Match]]:
            if (text := lattice.said(words)) not in self._parts:
                part = UtteranceParser(grammar, text, now)
                self._parts[text] = part, part.match(grammar.sentences)
            return self._parts[text]

        def meant(part: UtteranceParser) -> Command | None:
            if by_meaning and part.lattice.text not in self._meanings:
                self._meanings[part.lattice.text] = self._paraphrase(part, [])
            command = self._meanings[part.lattice.text] if by_meaning else None
            return command if command and command.guess is None else None

        for joint in joints[:MAX_COMMANDS] if depth < MAX_COMMANDS else ():
            # Free text may well end in "and" and a word that is a command: "play rock and roll".
            if fits_whole and count - joint.stop < 2:
                continue
            first, matches = parsed(range(joint.start))
            worded = self.candidates([m for m in matches if not m.bare], [])
            command = self._command(first, worded, []) if worded else meant(first)
            if command is None:
                continue
            rest, matches = parsed(range(joint.stop, count))
            if (
                any(map(_starts_with_words, matches))
                or self._split(rest, now, fits_whole=fits_whole, by_meaning=by_meaning, depth=depth + 1)
                or meant(rest)
            ):
                return replace(command, rest=rest.lattice.text)
        return None


def _starts_with_words(match: Match) -> bool:
    return not match.bare and not any(f.word_class.kind == "text" and f.span.start == 0 for f in match.fills)
