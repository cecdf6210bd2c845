"""Keyword spotting with Moonshine, by forced decoding: how likely is the model to write the keyword?"""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.acoustic_model import Tokens
from assistant.speech.asr.moonshine.model import Moonshine, MoonshineDecoder
from assistant.speech.asr.moonshine.tokenizer import END
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.wake.spotter import ABSENT, Keyword, KeywordScore


class _View(NamedTuple):
    """One way of presenting a sound to the model: its peak, and the seconds of silence round it."""

    peak: float
    before: float
    after: float


# The model's guess at a lone word swings by several nats with the framing. A mean of views is far steadier.
_FIRST_VIEW = _View(0.15, 0.2, 0.5)
_OTHER_VIEWS = (_View(0.5, 0, 0.2), _View(0.5, 0.3, 0.3), _View(1, 0.1, 0.1))
_FIRST_VIEW_SLACK = 2.0
"""How far the first view may fall short of the mean."""
_UNLIKELY_START = -12
_CUT = RATE // 4
_PRIOR_WEIGHT = 0.6
_PRIORS = (-17.0, -12.0)
_THRESHOLD_OFFSET = 2.0


class MoonshineSpotter:
    """The score is the phrase's log-probability, with an allowance for how rarely the model guesses it."""

    def __init__(self, model: Moonshine) -> None:
        self._model = model
        self._spellings = lru_cache(16)(self._spell)
        self._threshold = lru_cache(16)(self._measure_threshold)

    def can_spot(self, keyword: Keyword) -> bool:
        return True

    def spot(self, audio: Samples, keywords: Sequence[Keyword], least: float) -> list[KeywordScore]:
        decoder = self._view(audio, _FIRST_VIEW)
        decoder.max_tokens = 3 + 5 * len(audio) // RATE
        transcript = decoder.greedy()
        return [self._find(audio, decoder, transcript, keyword, least) for keyword in keywords]

    def _find(
        self, audio: Samples, first: MoonshineDecoder, transcript: Tokens, keyword: Keyword, least: float
    ) -> KeywordScore:
        threshold = self._threshold(keyword)
        score, before = max(
            (
                (self._log_prob(first, keyword, before), before)
                for before in self._likely_prefixes(first, transcript, keyword)
            ),
            default=(-math.inf, ()),
        )
        if score - threshold < least - _FIRST_VIEW_SLACK:
            return ABSENT
        start = 0
        if words(self._model.tokenizer.decode(before)) not in map(words, ("", *keyword.openers)):
            # The model gives no times, so look for the cut after which the phrase comes first.
            cuts = range(0, max(len(audio) - 2 * _CUT, 1), _CUT)
            tries = ((cut, self._view(audio[cut:], _FIRST_VIEW) if cut else first) for cut in cuts)
            start, first = max(tries, key=lambda tried: self._log_prob(tried[1], keyword, ()))
            before = ()
        views = [first, *(self._view(audio[start:], view) for view in _OTHER_VIEWS)]
        log_probs = [self._log_prob(view, keyword, before) for view in views]
        clearest = views[int(np.argmax(log_probs))]
        after = self._after(clearest, keyword, before)
        if after[:1].isalpha():  # it is the beginning of a longer word
            return ABSENT
        alone = set(words(after)) <= set(words(keyword.text))
        return KeywordScore(fmean(log_probs) - threshold, start, alone)

    def _likely_prefixes(
        self, decoder: MoonshineDecoder, transcript: Tokens, keyword: Keyword
    ) -> list[Tokens]:
        """The two beginnings of the transcript after which the phrase is likeliest to start."""
        prefixes = [transcript[:size] for size in range(len(transcript) + 1)]
        starts = [spelling[0] for spelling in self._spellings(keyword)]
        log_probs = [row[starts].max() for row in decoder.next_log_probs(prefixes)]
        log_probs[0] -= _log_prob_of_speech(decoder)
        return [prefixes[at] for at in np.argsort(log_probs)[-2:] if log_probs[at] > _UNLIKELY_START]

    def _log_probs(self, decoder: MoonshineDecoder, keyword: Keyword, before: Tokens) -> list[float]:
        scores = decoder.score([before + spelling for spelling in self._spellings(keyword)])
        return [float(score[len(before) :].sum()) for score in scores]

    def _log_prob(self, decoder: MoonshineDecoder, keyword: Keyword, before: Tokens) -> float:
        log_prob = float(np.logaddexp.reduce(self._log_probs(decoder, keyword, before)))
        return log_prob if before else log_prob - _log_prob_of_speech(decoder)

    def _after(self, decoder: MoonshineDecoder, keyword: Keyword, before: Tokens) -> str:
        said = before + self._spellings(keyword)[int(np.argmax(self._log_probs(decoder, keyword, before)))]
        decoder.max_tokens = 2 * len(said) + 2
        after = decoder.greedy(said)[len(said) :]
        return self._model.tokenizer.decode(after)

    def _view(self, audio: Samples, view: _View) -> MoonshineDecoder:
        scaled = audio * (view.peak / max(float(np.abs(audio).max()), 1e-3))
        return self._model.encode(np.pad(scaled, (int(view.before * RATE), int(view.after * RATE))))

    def _spell(self, keyword: Keyword) -> list[Tokens]:
        plain = " ".join(words(keyword.text))
        spacings = {plain, plain.replace(" ", ", ", 1), plain.replace(" ", "")}
        cases = {case(text) for text in spacings for case in (str.title, str.capitalize)}
        return sorted({self._model.tokenizer.encode(text) for text in (*cases, plain, keyword.text.strip())})

    def _measure_threshold(self, keyword: Keyword) -> float:
        """The log-probability to reach: a rare name is judged more kindly than a common word."""
        noise = np.random.default_rng(0).standard_normal(RATE, np.float32)
        prior = self._log_prob(self._view(noise, _View(0.04, 0, 0)), keyword, ())
        return _PRIOR_WEIGHT * float(np.clip(prior, *_PRIORS)) + _THRESHOLD_OFFSET


def _log_prob_of_speech(decoder: MoonshineDecoder) -> float:
    """The model often writes nothing for a short clip. Voice activity has already ruled that out."""
    return math.log1p(-min(math.exp(decoder.next_log_probs([()])[0][END]), 0.999))
