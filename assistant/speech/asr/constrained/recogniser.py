"""Recognition by constrained decoding, in one or two passes.

Most speech is settled by one quick search. In doubt, a careful one follows, which costs several times as
much: a wider beam, several versions of the audio, and the internal language model taken out of the scores.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from assistant.language.grammar.active import ActiveGrammar
from assistant.language.parsing.prefix_parser import PrefixState, Role
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained import augmentation
from assistant.speech.asr.constrained.acoustic_model import AcousticModel, Decoder, Tokens
from assistant.speech.asr.constrained.beam_search import BeamConfig, BeamSearch, SearchResult
from assistant.speech.asr.constrained.confidence import (
    LEAST_SUPPORT,
    Confidence,
    ConfidenceModel,
    estimate_confidence,
    is_unfinished,
)
from assistant.speech.asr.constrained.conventions import writing_conventions
from assistant.speech.asr.constrained.token_constraints import TokenConstraint, TokenState
from assistant.speech.asr.equivalence import semantic_key, sentence_hypothesis
from assistant.speech.asr.recogniser import RATE, AudioBuffer, Hypothesis, Samples, never

QUICK = BeamConfig(width=4, threshold=8, transcript_threshold=15)
CAREFUL = BeamConfig(width=10, threshold=11, transcript_threshold=40)
LONGEST_CAREFUL = 10 * RATE
"""Longer speech that does not plainly fit is talk, and not worth the time."""
UNSURE, HEARD = -0.4, 1.8
"""Nats a token. A transcript that scores below the first must beat the internal LM by the second."""
FLUENT = -0.35
"""Nats a token, above which a transcript is seldom far wrong."""
LONG_TEXT = 4
DERAILED = 0.6
"""Now and then the second version sends the transcript off into nonsense, this much less clear."""

_NOTHING = Hypothesis(extendable=False, transcript="")


class ConstrainedRecogniser:
    """A `Recogniser` for any `AcousticModel`."""

    incremental = False

    def __init__(self, model: AcousticModel, language: str) -> None:
        self.model = model
        self.conventions = writing_conventions(language)
        self.constraint = TokenConstraint(model.tokenizer, self.conventions)
        self.confidence_model = ConfidenceModel.read(model.confidence_file)

    @cached_property
    def internal_lm(self) -> Decoder:
        """An estimate of the model's internal language model: what it writes when it hears no speech."""
        return self.model.encode(augmentation.hiss())

    def prepare(self, active_grammar: ActiveGrammar) -> Sequence[str]:
        self.constraint.prepare(TokenState(PrefixState(active_grammar)))
        active_grammar.grammar.lexicon.by_sound()  # rivals are compared by the matcher
        return ()

    def begin(self, active_grammar: ActiveGrammar, wake: Sequence[str] = ()) -> "ConstrainedStream":
        return ConstrainedStream(self, active_grammar, wake)


class ConstrainedStream:
    """Gathers audio, and decodes all of it again whenever it is asked after more has come."""

    def __init__(
        self, recogniser: ConstrainedRecogniser, active_grammar: ActiveGrammar, wake: Sequence[str]
    ) -> None:
        self._recogniser, self._model, self._wake_phrases = recogniser, recogniser.model, wake
        self._constraint = recogniser.constraint
        self._start = PrefixState(active_grammar)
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
        audio = augmentation.levelled(audio)
        quietness = augmentation.quietness(audio)
        audio, *reframed = augmentation.framings(audio)
        first = self._model.encode(audio)
        wake = self._wake_tokens(first)
        result = BeamSearch(self._constraint, self._start, QUICK, [first], None, wake).run(cancelled)
        transcript = self._written(result.transcript, wake)
        confidence = self._confidence(result, wake, quietness)
        if confidence and confidence.decisive:
            return self._conclude(result, confidence, wake)
        if result.clarity > FLUENT and (dictation := self._dictation(transcript, confidence)):
            return sentence_hypothesis(dictation, "sure", text=transcript, transcript=transcript)
        if not (confidence and confidence.features.support > LEAST_SUPPORT) and self._is_hallucinated(
            result, wake
        ):
            return _NOTHING
        if len(audio) <= LONGEST_CAREFUL and not (result.clarity > FLUENT and self._is_talk(transcript)):
            careful = self._search_carefully(audio, reframed, first, wake, cancelled)
            derailed = careful.clarity < result.clarity - DERAILED
            result = result._replace(n_best=careful.n_best) if derailed else careful
            confidence = self._confidence(result, wake, quietness)
        return self._conclude(result, confidence, wake)

    def _confidence(self, result: SearchResult, wake: Tokens, quietness: float) -> Confidence | None:
        model, phonetics = self._recogniser.confidence_model, self._recogniser.conventions.phonetics
        return estimate_confidence(
            result, self._written(result.transcript, wake), quietness, model, phonetics
        )

    def _dictation(self, transcript: str, confidence: Confidence | None) -> PrefixState | None:
        """The transcript, if it is a sentence with free text and the search found nothing to set against it.

        In a long text the search strays from the transcript by commas and small words, to no purpose.
        """
        literal = self._start.along(words(transcript))
        if not literal or not literal.ending.sentences or literal.ending.roles.count(Role.TEXT) < LONG_TEXT:
            return None
        return (
            literal
            if not confidence or semantic_key(confidence.best.prefix) == semantic_key(literal)
            else None
        )

    def _is_talk(self, transcript: str) -> bool:
        said, known = words(transcript), self._start.active_grammar.grammar.lexicon.words
        return sum(word not in known for word in said) >= max(6, len(said) / 3)

    def _search_carefully(
        self,
        audio: Samples,
        reframed: list[Samples],
        first: Decoder,
        wake: Tokens,
        cancelled: Callable[[], bool],
    ) -> SearchResult:
        # A wake phrase may well be softer than the command after it.
        cleared = audio if wake else augmentation.without_lead_in(audio)
        views = [
            first.fresh() if cleared is audio else self._model.encode(cleared),
            *map(self._model.encode, (augmentation.second_version(cleared), *reframed)),
        ]
        internal_lm = self._recogniser.internal_lm.fresh()
        return BeamSearch(self._constraint, self._start, CAREFUL, views, internal_lm, wake).run(cancelled)

    def _is_hallucinated(self, result: SearchResult, wake: Tokens) -> bool:
        """Whether the internal language model alone explains the transcript, as it does for a clatter."""
        size = len(result.transcript) + 1 - len(wake)
        if result.transcript_score > UNSURE * size:
            return False
        whole = (*result.transcript, self._model.tokenizer.end)
        lm_log_probs = self._recogniser.internal_lm.fresh().score([whole])[0][len(wake) :]
        return result.transcript_score - float(lm_log_probs.sum()) < HEARD * size

    def _conclude(self, result: SearchResult, confidence: Confidence | None, wake: Tokens) -> Hypothesis:
        transcript = self._written(result.transcript, wake)
        if not words(transcript) and not (confidence and confidence.certainty == "sure"):
            return _NOTHING
        if confidence and confidence.certainty != "rejected":
            prefix = confidence.best.prefix
            written = self._written(confidence.best.tokens, wake)
            dictated = Role.TEXT in prefix.ending.roles and words(written) == prefix.words
            text = written if dictated else None
            return sentence_hypothesis(prefix, confidence.certainty, text=text, transcript=transcript)
        # A rejected transcript is still matched, so one that is a sentence would be acted on unasked.
        literal = self._start.along(words(transcript))
        if literal and literal.ending.sentences:
            return sentence_hypothesis(literal, "doubtful", text=transcript, transcript=transcript)
        unfinished = is_unfinished(result) or (
            confidence is not None and not confidence.best.prefix.ending.sentences
        )
        return Hypothesis(transcript, extendable=unfinished, transcript=transcript)

    def _written(self, tokens: Tokens, wake: Tokens) -> str:
        return self._model.tokenizer.decode(tokens[len(wake) :]).lstrip(" ,.!?").removeprefix("- ")

    def _wake_tokens(self, decoder: Decoder) -> Tokens:
        """The likeliest way that the model would write the wake phrase."""
        spellings = {
            spelt for phrase in self._wake_phrases for spelt in (phrase.title(), phrase.capitalize())
        }
        encodings = [self._model.tokenizer.encode(spelt) for spelt in sorted(spellings)]
        scores = [float(log_probs.sum()) for log_probs in decoder.score(encodings)]
        return encodings[int(np.argmax(scores))] if encodings else ()
