"""The two searches of one stretch of audio.

The quick one settles most speech. The careful one costs several times as much: it has a wider beam, hears
several versions of the audio, and takes the internal language model out of the scores.
"""

from collections.abc import Callable, Sequence
from itertools import chain, repeat, takewhile
from typing import Any, NamedTuple

import numpy as np

from assistant.language.tokeniser import join
from assistant.speech.asr.constrained import augmentation
from assistant.speech.asr.constrained.acoustic_model import AcousticModel, Decoder, Tokens
from assistant.speech.asr.constrained.beam_search import (
    BeamConfig,
    BeamSearch,
    SearchResult,
    SearchWeights,
    ranked,
)
from assistant.speech.asr.constrained.lookahead import Lookahead
from assistant.speech.asr.policy import ConfidenceModel
from assistant.speech.asr.recogniser import Samples, never

QUICK = BeamConfig(width=5, open_width=2, threshold=9, transcript_threshold=18)
CAREFUL = BeamConfig(width=12, open_width=4, threshold=12, transcript_threshold=40, opening=12)
_RESCORED = 12
UNSURE, HEARD = -0.4, 1.8
"""Nats a token. A transcript that scores below the first must beat the internal LM by the second."""
DERAILED = 0.6
"""Now and then the second version sends the transcript off into nonsense, this much less clear."""


class FittedPass(NamedTuple):
    """One search's table in a model's `confidence.toml`."""

    weights: SearchWeights
    confidence: ConfidenceModel

    @classmethod
    def of(cls, table: dict[str, Any]) -> "FittedPass":
        return cls(SearchWeights(**table["weights"]), ConfidenceModel(table["intercept"], table["curves"]))


class Passes:
    """`wake` holds the ways of saying a wake phrase that the audio may start with."""

    def __init__(
        self,
        model: AcousticModel,
        internal_lm: Decoder,
        lookahead: Lookahead,
        audio: Samples,
        wake: Sequence[str] = (),
        cancelled: Callable[[], bool] = never,
    ) -> None:
        self._model, self._internal_lm = model, internal_lm
        self._lookahead, self._cancelled = lookahead, cancelled
        audio = augmentation.levelled(audio)
        self.quietness = augmentation.quietness(audio)
        self._audio, *self._reframed = augmentation.framings(audio)
        self._first = model.encode(self._audio)
        self._wake = self._wake_tokens(wake)

    def quick(self, weights: SearchWeights) -> SearchResult:
        search = BeamSearch(self._lookahead, QUICK, weights, [self._first], None, self._wake)
        return self._rescored(search.run(self._cancelled), weights)

    def careful(self, weights: SearchWeights, quick: SearchResult) -> SearchResult:
        others = augmentation.second_version(self._audio), *self._reframed
        views = [self._first.fresh(), *map(self._model.encode, others)]
        search = BeamSearch(self._lookahead, CAREFUL, weights, views, self._internal_lm.fresh(), self._wake)
        result = self._rescored(search.run(self._cancelled), weights)
        return quick._replace(n_best=result.n_best) if result.clarity < quick.clarity - DERAILED else result

    def is_hallucinated(self, result: SearchResult) -> bool:
        """Whether the internal language model alone explains the transcript, as it does for a clatter."""
        size = len(result.transcript) + 1 - len(self._wake)
        if result.transcript_score > UNSURE * size:
            return False
        whole = (*result.transcript, self._model.tokenizer.end)
        lm_log_probs = self._internal_lm.fresh().score([whole])[0][len(self._wake) :]
        return result.transcript_score - float(lm_log_probs.sum()) < HEARD * size

    def scores(self, texts: Sequence[str]) -> list[float]:
        """The log-probability that what follows the wake phrase starts with each text."""
        decoder, sequences = (
            self._first.fresh(),
            [self._wake + self._model.tokenizer.encode(t) for t in texts],
        )
        shared = takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False))
        decoder.next_log_probs([tuple(column[0] for column in shared)])  # once, and not in every row
        return [float(log_probs.sum()) for log_probs in decoder.score(sequences)]

    def mismatches(self, texts: Sequence[str]) -> list[float]:
        """`Decoder.mismatches`, for what may follow the wake phrase."""
        called = self._model.tokenizer.decode(self._wake)
        return self._first.mismatches([f"{called} {text}" for text in texts])

    def written(self, tokens: Tokens) -> str:
        """Less the wake phrase."""
        return self._model.tokenizer.decode(tokens[len(self._wake) :]).lstrip(" ,.!?").removeprefix("- ")

    def _rescored(self, result: SearchResult, weights: SearchWeights) -> SearchResult:
        """With the model's second opinion of the best few. The rest count as the worst of those."""
        if not result.n_best:
            return result
        found = self.mismatches([join(entry.prefix.words) for entry in result.n_best[:_RESCORED]])
        pairs = zip(result.n_best, chain(found, repeat(max(found))), strict=False)
        n_best = (entry._replace(mismatch=mismatch) for entry, mismatch in pairs)
        return result._replace(n_best=ranked(n_best, weights))

    def _wake_tokens(self, phrases: Sequence[str]) -> Tokens:
        """The likeliest way that the model would write the wake phrase."""
        spellings = {spelt for phrase in phrases for spelt in (phrase.title(), phrase.capitalize())}
        encodings = [self._model.tokenizer.encode(spelt) for spelt in sorted(spellings)]
        scores = [float(log_probs.sum()) for log_probs in self._first.score(encodings)]
        return encodings[int(np.argmax(scores))] if encodings else ()
