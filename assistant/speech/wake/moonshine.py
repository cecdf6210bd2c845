"""Keyword spotting with Moonshine, in two steps.

The encoder's phones propose a place for the keyword, which is cheap. The decoder is then asked how likely it
is to write the keyword for that piece of sound. A logistic model, written by `fitting/wake.py`, weighs both.
"""

import math
import tomllib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.acoustic_model import LogProbs, Tokens
from assistant.speech.asr.moonshine.model import PHONE_STEP, Moonshine, MoonshineDecoder
from assistant.speech.asr.moonshine.tokenizer import END
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.wake.alignment import Alignment, align
from assistant.speech.wake.spotter import ABSENT, Keyword, KeywordScore

WEIGHTS = Path(__file__).with_suffix(".toml")
_PEAK = 0.5
_DEFICIT, _DEFICIT_PER_PHONE = 9, 2
"""In nats: the most by which the phones may fall short, for the decoder to be asked."""
_LAST_PHONE = 0.08
"""Seconds that the phrase surely goes on after its last phone is marked."""
_TIGHT, _LOOSE = (0.15, 0.3), (0.55, 0.65)
"""Seconds before and after. The first piece holds the phrase alone, and the second shows its neighbours."""
_LEAST_LOG_PROB = -25.0
_HOPELESS = -15.0
_RAREST = -17.0
"""A rarer name gets no further allowance, or anything vaguely like it would do."""


class KeywordEvidence(NamedTuple):
    """What speaks for a keyword at one place."""

    deficit: float
    tight: float
    loose: float
    """The decoder's log-probability of the phrase, for each piece."""
    habit: float
    """The same for mere hiss: a common word is guessed far more readily than a rare name."""
    preceded: bool
    followed: bool
    """By other words."""


class MoonshineSpotter:
    """The score is the logistic model's log-odds."""

    def __init__(self, model: Moonshine) -> None:
        self._model = model
        self._spellings = lru_cache(32)(self._spell)
        self._phones = lru_cache(32)(self._sound_out)
        self._habit = lru_cache(32)(self._measure_habit)
        self._weights = tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))

    def can_spot(self, keyword: Keyword) -> bool:
        return bool(self._phones(keyword))

    def spot(self, audio: Samples, keywords: Sequence[Keyword]) -> list[KeywordScore]:
        return [self._scored(*found) if found else ABSENT for found in self.examine(audio, keywords)]

    def examine(
        self, audio: Samples, keywords: Sequence[Keyword]
    ) -> list[tuple[slice, KeywordEvidence] | None]:
        """For each keyword that may be there, its samples and the evidence."""
        heard = self._model.phones(_levelled(audio))
        return [self._examine(audio, heard, keyword) for keyword in keywords]

    def _scored(self, span: slice, evidence: KeywordEvidence) -> KeywordScore:
        weights = self._weights
        score = weights["intercept"] + sum(
            weights[name] * value for name, value in evidence._asdict().items()
        )
        return KeywordScore(score, span.start, span.stop, evidence.preceded, evidence.followed)

    def _examine(
        self, audio: Samples, heard: LogProbs, keyword: Keyword
    ) -> tuple[slice, KeywordEvidence] | None:
        phones = self._phones(keyword)
        if not (place := align(heard, phones, _DEFICIT + _DEFICIT_PER_PHONE * len(phones))):
            return None
        tight = self._log_prob(self._piece(audio, place, _TIGHT), keyword, ())
        if tight < _HOPELESS:
            return None
        decoder = self._piece(audio, place, _LOOSE)
        loose, before = max(
            (self._log_prob(decoder, keyword, b), b) for b in self._prefixes(decoder, keyword)
        )
        after = self._after(decoder, keyword, before)
        if after[:1].isalpha():  # it is the beginning of a longer word
            return None
        preceded = words(self._model.tokenizer.decode(before)) not in map(words, ("", *keyword.openers))
        followed = not set(words(after)) <= set(words(keyword.text))
        span = slice(place.first * PHONE_STEP, place.last * PHONE_STEP + int(_LAST_PHONE * RATE))
        return span, KeywordEvidence(place.deficit, tight, loose, self._habit(keyword), preceded, followed)

    def _piece(self, audio: Samples, place: Alignment, margins: tuple[float, float]) -> MoonshineDecoder:
        before, after = (int(seconds * RATE) for seconds in margins)
        piece = audio[max(place.first * PHONE_STEP - before, 0) : place.last * PHONE_STEP + after]
        return self._model.encode(_levelled(piece))

    def _prefixes(self, decoder: MoonshineDecoder, keyword: Keyword) -> set[Tokens]:
        """Nothing, and the beginning of the transcript after which the phrase is likeliest to start."""
        decoder.max_tokens = 5
        transcript = decoder.greedy()
        prefixes = [transcript[:size] for size in range(len(transcript) + 1)]
        starts = [spelling[0] for spelling in self._spellings(keyword)]
        return {(), prefixes[int(np.argmax([row[starts].max() for row in decoder.next_log_probs(prefixes)]))]}

    def _log_probs(self, decoder: MoonshineDecoder, keyword: Keyword, before: Tokens) -> list[float]:
        scores = decoder.score([before + spelling for spelling in self._spellings(keyword)])
        return [float(score[len(before) :].sum()) for score in scores]

    def _log_prob(self, decoder: MoonshineDecoder, keyword: Keyword, before: Tokens) -> float:
        log_prob = float(np.logaddexp.reduce(self._log_probs(decoder, keyword, before)))
        return max(log_prob if before else log_prob - _log_prob_of_speech(decoder), _LEAST_LOG_PROB)

    def _after(self, decoder: MoonshineDecoder, keyword: Keyword, before: Tokens) -> str:
        said = before + self._spellings(keyword)[int(np.argmax(self._log_probs(decoder, keyword, before)))]
        decoder.max_tokens = len(said) + 2
        return self._model.tokenizer.decode(decoder.greedy(said)[len(said) :])

    def _spell(self, keyword: Keyword) -> list[Tokens]:
        return sorted(set(map(self._model.tokenizer.encode, keyword.spellings)))

    def _sound_out(self, keyword: Keyword) -> list[int]:
        return self._model.phone_set.of(" ".join(words(keyword.text)))

    def _measure_habit(self, keyword: Keyword) -> float:
        hiss = np.random.default_rng(0).standard_normal(RATE, np.float32)
        return max(self._log_prob(self._model.encode(_levelled(hiss)), keyword, ()), _RAREST)


def _levelled(audio: Samples) -> Samples:
    centred = audio - audio.mean()
    return np.asarray(centred * (_PEAK / max(float(np.abs(centred).max()), 1e-3)))


def _log_prob_of_speech(decoder: MoonshineDecoder) -> float:
    """The model often writes nothing for a short clip. Voice activity has already ruled that out."""
    return math.log1p(-min(math.exp(decoder.next_log_probs([()])[0][END]), 0.999))
