"""Moonshine, steered by the grammar.

Most speech is settled by one quick search. In doubt, a careful one follows, which costs several times as
much: a wider beam, two versions of the audio, and the model's habits taken out of its scores.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from assistant.language.grammar.active import ActiveGrammar
from assistant.language.parsing.prefix_parser import PrefixState, Role
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained import augmentation
from assistant.speech.asr.constrained.beam_search import BeamConfig, BeamSearch, SearchResult
from assistant.speech.asr.constrained.confidence import LEAST_SUPPORT, Confidence, broken_off, judge
from assistant.speech.asr.constrained.token_constraints import TokenConstraint, TokenState
from assistant.speech.asr.equivalence import semantic_key, understood
from assistant.speech.asr.moonshine.model import Decoding, Moonshine, Tokens
from assistant.speech.asr.moonshine.tokenizer import END
from assistant.speech.asr.recogniser import RATE, AudioBuffer, Hypothesis, Samples, never

QUICK = BeamConfig(width=4, depth=8, hopeless=15)
CAREFUL = BeamConfig(width=10, depth=11, hopeless=40)
LONGEST_CAREFUL = 10 * RATE
"""Longer speech that does not plainly fit is talk, and not worth the time."""
UNSURE, HEARD = -0.4, 1.8
"""Nats a token. A transcript that scores below the first must beat the model's habit by the second."""
FLUENT = -0.35
"""Nats a token, above which a transcript is seldom far wrong."""
LONG_TEXT = 4
DERAILED = 0.6
"""Now and then the second version sends the transcript off into nonsense, this much less clear."""

_NOTHING = Hypothesis(extendable=False, transcript="")


class MoonshineRecogniser:
    def __init__(self, model: Moonshine) -> None:
        self.model = model
        self.speller = TokenConstraint(model.pieces)

    @cached_property
    def habit(self) -> Decoding:
        """What the model writes when it hears no speech."""
        return self.model.encode(augmentation.hiss())

    def prepare(self, active_grammar: ActiveGrammar) -> Sequence[str]:
        self.speller.prepare(TokenState(PrefixState(active_grammar)))
        active_grammar.grammar.lexicon.by_sound()  # rivals are compared by the matcher
        return ()

    def begin(self, active_grammar: ActiveGrammar, wake: Sequence[str] = ()) -> "MoonshineUtterance":
        return MoonshineUtterance(self, active_grammar, wake)


class MoonshineUtterance:
    def __init__(
        self, recogniser: MoonshineRecogniser, active_grammar: ActiveGrammar, wake: Sequence[str]
    ) -> None:
        self._recogniser, self._model, self._wake = recogniser, recogniser.model, wake
        self._speller = recogniser.speller
        self._start = PrefixState(active_grammar)
        self._recording = AudioBuffer()
        self._hypothesis: Hypothesis | None = _NOTHING

    def feed(self, audio: Samples) -> None:
        if len(self._recording.add(audio)):
            self._hypothesis = None

    def hear(self, cancelled: Callable[[], bool] = never) -> Hypothesis:
        if self._hypothesis is None:
            self._hypothesis = self._hear(self._recording.samples(), cancelled)
        return self._hypothesis

    def transcript(self, cancelled: Callable[[], bool] = never) -> str:
        return self.hear(cancelled).transcript or ""

    def _hear(self, audio: Samples, cancelled: Callable[[], bool]) -> Hypothesis:
        if np.ptp(audio) < augmentation.QUIETEST:
            return _NOTHING
        audio = augmentation.levelled(audio)
        quietness = augmentation.quietness(audio)
        audio, *reframed = augmentation.framings(audio)
        first = self._model.encode(audio)
        prefix = self._wake_tokens(first)
        result = BeamSearch(self._speller, self._start, QUICK, [first], None, prefix).run(cancelled)
        transcript = self._written(result.transcript, prefix)
        verdict = judge(result, transcript, quietness)
        if verdict and verdict.plain:
            return self._conclude(result, verdict, prefix)
        if result.clarity > FLUENT and (dictation := self._dictation(transcript, verdict)):
            return understood(dictation, "sure", {}, text=transcript, transcript=transcript)
        if not (verdict and verdict.evidence.support > LEAST_SUPPORT) and self._is_invented(result, prefix):
            return _NOTHING
        if len(audio) <= LONGEST_CAREFUL and not (result.clarity > FLUENT and self._is_talk(transcript)):
            careful = self._search_carefully(audio, reframed, first, prefix, cancelled)
            derailed = careful.clarity < result.clarity - DERAILED
            result = result._replace(candidates=careful.candidates) if derailed else careful
            verdict = judge(result, self._written(result.transcript, prefix), quietness)
        return self._conclude(result, verdict, prefix)

    def _dictation(self, transcript: str, verdict: Confidence | None) -> PrefixState | None:
        """The transcript, if it is a sentence with free text and the search found nothing to set against it.

        In a long text the search strays from the transcript by commas and small words, to no purpose.
        """
        literal = self._start.along(words(transcript))
        if not literal or not literal.ending.sentences or literal.ending.roles.count(Role.TEXT) < LONG_TEXT:
            return None
        return (
            literal if not verdict or semantic_key(verdict.best.position) == semantic_key(literal) else None
        )

    def _is_talk(self, transcript: str) -> bool:
        said, known = words(transcript), self._start.active_grammar.grammar.lexicon.words
        return sum(word not in known for word in said) >= max(6, len(said) / 3)

    def _search_carefully(
        self,
        audio: Samples,
        reframed: list[Samples],
        first: Decoding,
        prefix: Tokens,
        cancelled: Callable[[], bool],
    ) -> SearchResult:
        # A wake phrase may well be softer than the command after it.
        cleared = audio if prefix else augmentation.without_lead_in(audio)
        views = [
            first.fresh() if cleared is audio else self._model.encode(cleared),
            *map(self._model.encode, (augmentation.second_version(cleared), *reframed)),
        ]
        habit = self._recogniser.habit.fresh()
        return BeamSearch(self._speller, self._start, CAREFUL, views, habit, prefix).run(cancelled)

    def _is_invented(self, result: SearchResult, prefix: Tokens) -> bool:
        """Whether the transcript is only the model's habit, as it is for a clatter."""
        size = len(result.transcript) + 1 - len(prefix)
        if result.transcript_score > UNSURE * size:
            return False
        habit = self._recogniser.habit.fresh().score([(*result.transcript, END)])[0][len(prefix) :]
        return result.transcript_score - float(habit.sum()) < HEARD * size

    def _conclude(self, result: SearchResult, verdict: Confidence | None, prefix: Tokens) -> Hypothesis:
        transcript = self._written(result.transcript, prefix)
        if not words(transcript) and not (verdict and verdict.certainty == "sure"):
            return _NOTHING
        evidence = {**verdict.evidence._asdict(), "odds": verdict.evidence.odds} if verdict else {}
        if verdict and verdict.certainty != "rejected":
            position = verdict.best.position
            written = self._written(verdict.best.tokens, prefix)
            dictated = Role.TEXT in position.ending.roles and words(written) == position.words
            text = written if dictated else None
            return understood(position, verdict.certainty, evidence, text=text, transcript=transcript)
        # A rejected transcript is still matched, so one that is a sentence would be acted on unasked.
        literal = self._start.along(words(transcript))
        if literal and literal.ending.sentences:
            return understood(literal, "doubtful", evidence, text=transcript, transcript=transcript)
        begun = broken_off(result) or (verdict is not None and not verdict.best.position.ending.sentences)
        return Hypothesis(transcript, extendable=begun, transcript=transcript, evidence=evidence)

    def _written(self, tokens: Tokens, prefix: Tokens) -> str:
        return self._model.pieces.decode(tokens[len(prefix) :]).lstrip(" ,.!?").removeprefix("- ")

    def _wake_tokens(self, decoding: Decoding) -> Tokens:
        """The likeliest way that the model would write the wake phrase."""
        spellings = {spelt for phrase in self._wake for spelt in (phrase.title(), phrase.capitalize())}
        ways = [self._model.pieces.encode(spelt) for spelt in sorted(spellings)]
        scores = [float(chances.sum()) for chances in decoding.score(ways)]
        return ways[int(np.argmax(scores))] if ways else ()
