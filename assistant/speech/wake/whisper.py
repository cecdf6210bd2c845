"""Keyword spotting with Whisper, in the household's own language.

The sound is transcribed, which proposes a place for the keyword. The decoder is then asked how likely it is
to write the keyword there. A logistic model, written by `fitting/whisper/wake.py`, weighs the answers.
"""

import tomllib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.language.tokeniser import unspaced, words
from assistant.speech.asr.constrained.acoustic_model import LogProbs, Tokens, greedy
from assistant.speech.asr.constrained.augmentation import hiss
from assistant.speech.asr.constrained.conventions import writing_conventions
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.asr.whisper.model import Whisper, WhisperDecoder
from assistant.speech.asr.whisper.tokenizer import END
from assistant.speech.wake.spotter import ABSENT, Keyword, KeywordScore

WEIGHTS = Path(__file__).with_suffix(".toml")
_TOKENS_A_SECOND = 6
_UNLIKELY_START, _FARTHEST = -14.0, 1.55
"""A place's first token counts as a share of the first. With its distance, it must stay below the second."""
_RAREST = -22.0
"""A rarer name gets no further allowance, or anything vaguely like it would do."""
_UNLIKE = -5.0
"""Most speech scores a little below this somewhere, and must not pass for an echo of the keyword."""
_LEAD = RATE // 4
"""The decoder looks at about the middle of a token."""
_FURTHER = 3


class TranscriptEvidence(NamedTuple):
    """What speaks for a keyword at one place in a transcript."""

    log_prob: float
    prompted: float
    """The same once the model has been given the keyword, as if it had just been said."""
    habit: float
    """Unprompted, for mere hiss: a common word is guessed far more readily than a rare name."""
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
        first = int(decoder.next_log_probs([()])[0][:END].argmax())
        transcript = greedy(decoder, END, (first,), 2 + _TOKENS_A_SECOND * len(audio) // RATE)
        return [self._examine(decoder, transcript, keyword) for keyword in keywords]

    def _scored(self, start: int, evidence: TranscriptEvidence) -> KeywordScore:
        terms = (self._weights[name] * value for name, value in evidence._asdict().items())
        score = self._weights["intercept"] + sum(terms)
        return (
            KeywordScore(score, start, None, evidence.preceded, evidence.followed)
            if score > _UNLIKE
            else ABSENT
        )

    def _examine(
        self, decoder: WhisperDecoder, transcript: Tokens, keyword: Keyword
    ) -> tuple[int, TranscriptEvidence] | None:
        if (before := self._place(decoder, transcript, keyword)) is None:
            return None
        spellings = self._spellings(keyword)
        prompted = decoder.prompted(self._model.tokenizer.encode(f"{keyword.text}."))
        log_prob, expected = (self._log_probs(each, before, spellings) for each in (decoder, prompted))
        said = before + spellings[int(expected.argmax())]
        after = self._text(greedy(prompted, END, said, len(said) + _FURTHER)[len(said) :])
        if after[:1].isalpha() and not unspaced(after):  # it is the beginning of a longer word
            return None
        evidence = TranscriptEvidence(
            _total(log_prob),
            _total(expected),
            self._habit(keyword),
            self._distance(keyword, transcript[len(before) :]),
            words(self._text(before)) not in map(words, ("", *keyword.openers)),
            not set(words(after)) <= set(words(keyword.text)),
        )
        return max(decoder.moment(before) - _LEAD, 0), evidence

    def _place(self, decoder: WhisperDecoder, transcript: Tokens, keyword: Keyword) -> Tokens | None:
        """The words before the keyword, if the transcript sounds like it or the model thinks of it."""
        starts = (self._text([token])[:1] for token in transcript)
        places = [
            transcript[:size]
            for size, start in enumerate(starts)
            if not size or start == " " or unspaced(start)
        ]
        firsts = [spelling[0] for spelling in self._spellings(keyword)]
        rows = zip(places, decoder.next_log_probs(places), strict=True)
        merit, place = min(
            (row[firsts].max() / _UNLIKELY_START + self._distance(keyword, transcript[len(before) :]), before)
            for before, row in rows
        )
        return place if merit < _FARTHEST else None

    @staticmethod
    def _log_probs(decoder: WhisperDecoder, before: Tokens, spellings: list[Tokens]) -> LogProbs:
        """Given that something was said, as the voice detector has found."""
        rows = decoder.score([before + spelling for spelling in spellings])
        speech = 0 if before else np.logaddexp.reduce(decoder.next_log_probs([()])[0][:END])
        return np.array([row[len(before) :].sum() - speech for row in rows], np.float32)

    def _distance(self, keyword: Keyword, tokens: Tokens) -> float:
        """A name that the model does not know comes out as any number of words that sound like it."""
        phonetics, wanted, heard = self._phonetics, words(keyword.text), words(self._text(tokens))
        sounds = "".join(map(phonetics.phonemes, wanted))
        starts = ("".join(map(phonetics.phonemes, heard[: size + 1])) for size in range(len(wanted) + 2))
        return min(1, *(phonetics.distance(sounds, start) / len(sounds) for start in starts))

    def _spell(self, keyword: Keyword) -> list[Tokens]:
        return sorted(set(map(self._model.tokenizer.encode, keyword.spellings)))

    def _measure_habit(self, keyword: Keyword) -> float:
        return _total(self._log_probs(self._model.encode(hiss()), (), self._spellings(keyword)))


def _total(log_probs: LogProbs) -> float:
    return max(float(np.logaddexp.reduce(log_probs)), _RAREST)
