"""Keyword spotting with Whisper, in the household's own language.

The sound is transcribed, and the decoder is asked how likely it is to write the keyword in place of each
word. A logistic model, written by `fitting/wake.py`, judges the likeliest place.
"""

import tomllib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.language.tokeniser import unspaced, words
from assistant.speech.asr.constrained.acoustic_model import Tokens, greedy
from assistant.speech.asr.constrained.augmentation import hiss
from assistant.speech.asr.constrained.conventions import writing_conventions
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.asr.whisper.model import Whisper, WhisperDecoder
from assistant.speech.wake.spotter import ABSENT, Keyword, KeywordScore

WEIGHTS = Path(__file__).with_suffix(".toml")
_TOKENS_A_SECOND = 6
_UNLIKELY_START = -11.0
"""A spelling whose first token has less is not followed up, which spares most passes."""
_HOPELESS, _RAREST = -20.0, -22.0
"""A rarer name than the second gets no further allowance, or anything vaguely like it would do."""
_LEAD = RATE // 4
"""The decoder looks at about the middle of a token."""
_FURTHER = 3


class TranscriptEvidence(NamedTuple):
    """What speaks for a keyword at one place in a transcript."""

    log_prob: float
    habit: float
    """The same for mere hiss: a common word is guessed far more readily than a rare name."""
    distance: float
    """From the transcript's own words there, as a share of the keyword's phonemes."""
    preceded: bool
    followed: bool
    """By other words."""


class WhisperSpotter:
    """The score is the logistic model's log-odds. It knows where a phrase starts, but not exactly its end."""

    def __init__(self, model: Whisper, language: str) -> None:
        self._model, self._text = model, model.tokenizer.decode
        self._phonetics = writing_conventions(language).phonetics
        self._spellings = lru_cache(32)(self._spell)
        self._habit = lru_cache(32)(self._measure_habit)
        self._weights = tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))

    def can_spot(self, keyword: Keyword) -> bool:
        return True

    def spot(self, audio: Samples, keywords: Sequence[Keyword]) -> list[KeywordScore]:
        return [self._scored(*found) if found else ABSENT for found in self.examine(audio, keywords)]

    def examine(
        self, audio: Samples, keywords: Sequence[Keyword]
    ) -> list[tuple[int, TranscriptEvidence] | None]:
        """For each keyword that may be there, its first sample and the evidence."""
        decoder = self._model.encode(audio)
        transcript = greedy(decoder, self._model.tokenizer.end, (), 2 + _TOKENS_A_SECOND * len(audio) // RATE)
        return [self._examine(decoder, transcript, keyword) for keyword in keywords]

    def _scored(self, start: int, evidence: TranscriptEvidence) -> KeywordScore:
        terms = (self._weights[name] * value for name, value in evidence._asdict().items())
        score = self._weights["intercept"] + sum(terms)
        return KeywordScore(score, start, None, evidence.preceded, evidence.followed)

    def _examine(
        self, decoder: WhisperDecoder, transcript: Tokens, keyword: Keyword
    ) -> tuple[int, TranscriptEvidence] | None:
        places = [transcript[:size] for size in range(len(transcript))]
        log_prob, before, spelling = self._likeliest(decoder, places, keyword, _UNLIKELY_START)
        if log_prob < _HOPELESS:
            return None
        said = before + spelling
        after = self._text(
            greedy(decoder, self._model.tokenizer.end, said, len(said) + _FURTHER)[len(said) :]
        )
        if after[:1].isalpha() and not unspaced(after):  # it is the beginning of a longer word
            return None
        evidence = TranscriptEvidence(
            log_prob,
            self._habit(keyword),
            self._distance(keyword, words(self._text(transcript[len(before) :]))),
            words(self._text(before)) not in map(words, ("", *keyword.openers)),
            not set(words(after)) <= set(words(keyword.text)),
        )
        return max(decoder.moment(before) - _LEAD, 0), evidence

    def _likeliest(
        self, decoder: WhisperDecoder, places: list[Tokens], keyword: Keyword, least: float
    ) -> tuple[float, Tokens, Tokens]:
        """The keyword's log-probability at its best place, that place, and its best spelling there."""
        tried = [
            (before, spelling)
            for before, row in zip(places, decoder.next_log_probs(places), strict=True)
            for spelling in self._spellings(keyword)
            if row[spelling[0]] > least
        ]
        if not tried:
            return -np.inf, (), ()
        rows = decoder.score([before + spelling for before, spelling in tried])
        scores = np.array([row[len(before) :].sum() for row, (before, _) in zip(rows, tried, strict=True)])
        place, spelling = tried[int(scores.argmax())]
        return float(np.logaddexp.reduce(scores[[before == place for before, _ in tried]])), place, spelling

    def _distance(self, keyword: Keyword, heard: Sequence[str]) -> float:
        """A name that the model does not know comes out as any number of words that sound like it."""
        phonetics, wanted = self._phonetics, words(keyword.text)
        sounds = "".join(map(phonetics.phonemes, wanted))
        starts = ("".join(map(phonetics.phonemes, heard[: size + 1])) for size in range(len(wanted) + 2))
        return min(1, *(phonetics.distance(sounds, start) / len(sounds) for start in starts))

    def _spell(self, keyword: Keyword) -> list[Tokens]:
        return sorted(set(map(self._model.tokenizer.encode, keyword.spellings)))

    def _measure_habit(self, keyword: Keyword) -> float:
        decoder = self._model.encode(hiss())
        speech = np.log1p(-np.exp(decoder.next_log_probs([()])[0][self._model.tokenizer.end]) + 1e-6)
        return max(self._likeliest(decoder, [()], keyword, -np.inf)[0] - float(speech), _RAREST)
