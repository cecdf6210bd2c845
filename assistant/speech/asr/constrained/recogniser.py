"""Recognition by constrained decoding: a quick search, a careful one if in doubt, and then the policy."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from assistant.language.grammar.active import ActiveGrammar
from assistant.language.parsing.prefix_parser import PrefixState, Role
from assistant.language.tokeniser import words
from assistant.speech.asr import policy
from assistant.speech.asr.constrained import augmentation
from assistant.speech.asr.constrained.acoustic_model import AcousticModel, Decoder
from assistant.speech.asr.constrained.beam_search import SearchResult
from assistant.speech.asr.constrained.confidence import (
    UNFINISHED_MARGIN,
    Assessment,
    assess,
    is_unfinished,
    opposes,
    within_odds,
)
from assistant.speech.asr.constrained.conventions import writing_conventions
from assistant.speech.asr.constrained.lookahead import Lookahead
from assistant.speech.asr.constrained.passes import UNSURE, FittedPass, Passes
from assistant.speech.asr.constrained.respelling import respelt
from assistant.speech.asr.constrained.token_constraints import TokenConstraint
from assistant.speech.asr.equivalence import semantic_key, sentence_hypothesis
from assistant.speech.asr.recogniser import RATE, AudioBuffer, Certainty, Hypothesis, Samples, never

DECISIVE = 0.97
"""From this probability on, the careful search is skipped. At 0.9, wrong actions in noise double."""
LONGEST_CAREFUL = 10 * RATE
"""Longer speech that does not plainly fit is talk, and not worth the time."""
FLUENT = -0.35
"""Nats a token, above which a transcript is seldom far wrong."""
CLEAR = -0.25
"""Above this it is mostly right word for word, which a general question must be."""
LEAST_SUPPORT = -2.5
"""With less, the audio may hold no words at all."""
LONG_TEXT = 4
CLEAR_LEAD = 2.0
SILENT = 0.5

_NOTHING = Hypothesis(extendable=False, transcript="")


class ConstrainedRecogniser:
    """A `Recogniser` for any `AcousticModel`."""

    incremental = False

    def __init__(self, model: AcousticModel, language: str) -> None:
        self.model = model
        self.conventions = writing_conventions(language)
        self.constraint = TokenConstraint(model.tokenizer, self.conventions)
        fitted = policy.read_fitted(model.confidence_file)
        self.quick, self.careful = FittedPass.of(fitted["quick"]), FittedPass.of(fitted["careful"])

    @cached_property
    def internal_lm(self) -> Decoder:
        """An estimate of the model's internal language model: what it writes when it hears no speech."""
        return self.model.encode(augmentation.hiss())

    def prepare(self, active_grammar: ActiveGrammar) -> Sequence[str]:
        Lookahead(self.constraint, PrefixState(active_grammar)).prepare()
        active_grammar.grammar.lexicon.by_sound()  # rivals are compared by the matcher
        return ()

    def begin(self, active_grammar: ActiveGrammar, wake: Sequence[str] = ()) -> "ConstrainedStream":
        return ConstrainedStream(self, active_grammar, wake)


class ConstrainedStream:
    """Gathers audio, and decodes all of it again whenever it is asked after more has come."""

    def __init__(
        self, recogniser: ConstrainedRecogniser, active_grammar: ActiveGrammar, wake: Sequence[str]
    ) -> None:
        self._recogniser, self._wake = recogniser, wake
        self._start = PrefixState(active_grammar)
        self._lookahead = Lookahead(recogniser.constraint, self._start)
        self._audio = AudioBuffer()
        self._hypothesis: Hypothesis | None = _NOTHING

    def feed(self, audio: Samples) -> None:
        if len(self._audio.add(audio)):
            self._hypothesis = None

    def hear(self, cancelled: Callable[[], bool] = never) -> Hypothesis:
        if self._hypothesis is None:
            self._hypothesis = self._hear(self._audio.samples(), cancelled)
        return self._hypothesis

    def transcript(self, cancelled: Callable[[], bool] = never) -> str:
        return self.hear(cancelled).transcript or ""

    def _hear(self, audio: Samples, cancelled: Callable[[], bool]) -> Hypothesis:
        if np.ptp(audio) < augmentation.QUIETEST:
            return _NOTHING
        recogniser = self._recogniser
        passes = Passes(
            recogniser.model, recogniser.internal_lm, self._lookahead, audio, self._wake, cancelled
        )
        result = passes.quick(recogniser.quick.weights)
        found, probability = self._assess(passes, result, recogniser.quick)
        if probability >= DECISIVE or (found and _is_plainly_unfinished(found)):
            return self._conclude(passes, result, found, probability)
        transcript, fluent = (
            passes.written(result.transcript),
            result.clarity > FLUENT and result.silence < SILENT,
        )
        if fluent and (dictation := self._dictation(transcript, found)):
            return self._sentence(passes, dictation, "sure", transcript, transcript)
        if not (found and found.features.support > LEAST_SUPPORT) and passes.is_hallucinated(result):
            return _NOTHING
        if len(audio) <= LONGEST_CAREFUL and not (fluent and self._is_talk(transcript)):
            result = passes.careful(recogniser.careful.weights, result)
            found, probability = self._assess(passes, result, recogniser.careful)
            if found and opposes(set(words(transcript)), found.best.prefix):
                probability = min(probability, policy.ASK)  # the two searches heard opposites
        return self._conclude(passes, result, found, probability)

    def _assess(
        self, passes: Passes, result: SearchResult, fitted: FittedPass
    ) -> tuple[Assessment | None, float]:
        """With the probability that acting on it is right."""
        phonetics = self._recogniser.conventions.phonetics
        found = assess(passes, result, phonetics)
        if not found or found.contradicted or not found.best.prefix.ending.sentences:
            return found, 0
        probability = fitted.confidence.probability(found.features._asdict())
        # A low prior, as free text has, is no reason to doubt words that were plainly heard.
        features = found.features
        plain = not features.distance and features.clarity > FLUENT and features.gap > CLEAR_LEAD
        return found, within_odds(max(probability, policy.ACT) if plain else probability, features.gap)

    def _dictation(self, transcript: str, found: Assessment | None) -> PrefixState | None:
        """The transcript, if it is a sentence with free text and the search found nothing to set against it.

        In a long text the search strays from the transcript by commas and small words, to no purpose.
        """
        literal = self._start.along(words(transcript))
        if not literal or not literal.ending.sentences or literal.ending.roles.count(Role.TEXT) < LONG_TEXT:
            return None
        return literal if not found or semantic_key(found.best.prefix) == semantic_key(literal) else None

    def _is_talk(self, transcript: str) -> bool:
        said, known = words(transcript), self._start.active_grammar.grammar.lexicon.words
        return sum(word not in known for word in said) >= max(6, len(said) / 3)

    def _conclude(
        self, passes: Passes, result: SearchResult, found: Assessment | None, probability: float
    ) -> Hypothesis:
        transcript, certainty = passes.written(result.transcript), policy.certainty(probability)
        if (result.silence > SILENT or not words(transcript)) and certainty != "sure":
            return _NOTHING
        clear = result.clarity > CLEAR
        if found and certainty != "rejected":
            prefix, written = found.best.prefix, passes.written(found.best.tokens)
            dictated = Role.TEXT in prefix.ending.roles and words(written) == prefix.words
            sentence = self._sentence(passes, prefix, certainty, written if dictated else None, transcript)
            return replace(sentence, clear=clear)
        # A rejected transcript is still matched, so one that is a sentence would be acted on unasked.
        literal = self._start.along(words(transcript))
        if literal and literal.ending.sentences:
            return self._sentence(passes, literal, "doubtful", transcript, transcript)
        unfinished = is_unfinished(result) or (found is not None and not found.best.prefix.ending.sentences)
        unfinished |= bool(literal and literal.extendable and not literal.in_text)
        return Hypothesis(transcript, extendable=unfinished, clear=clear, transcript=transcript)

    def _sentence(
        self, passes: Passes, prefix: PrefixState, certainty: Certainty, text: str | None, transcript: str
    ) -> Hypothesis:
        if text and Role.TEXT in prefix.ending.roles:
            phonetics = self._recogniser.conventions.phonetics
            prefix, text = respelt(self._start, text, passes, self._lookahead.prior, phonetics)
        hypothesis = sentence_hypothesis(prefix, certainty, text=text, transcript=transcript)
        return replace(hypothesis, continuation=self._lookahead.prior.continuation(prefix))


def _is_plainly_unfinished(found: Assessment) -> bool:
    prefix = found.best.prefix
    fits = sum(found.best.log_prob_gaps) < UNFINISHED_MARGIN / 2
    fits = fits and found.features.clarity > UNSURE
    return fits and not prefix.ending.sentences and not prefix.active_grammar.question
