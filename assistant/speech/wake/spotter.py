"""Finds any phrase in a second or two of sound, with the recogniser's own model and no training.

A score above 0 means that the phrase was said, if it stood alone.
Nothing that is transcribed here is kept or passed on.
"""

import logging
import math
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple, Protocol

import numpy as np

from assistant.errors import AssistantError
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.recogniser import MoonshineRecogniser
from assistant.speech.asr.moonshine.model import Decoding, Moonshine, Tokens
from assistant.speech.asr.moonshine.tokenizer import END
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.asr.vosk.model import TimedWord, VoskModel
from assistant.speech.asr.vosk.recogniser import VoskRecogniser
from assistant.speech.registry import Recognisers

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Keyword:
    text: str
    openers: tuple[str, ...] = ()
    """One of these may come first."""

    @property
    def ways(self) -> tuple[str, ...]:
        return (self.text, *(f"{opener} {self.text}" for opener in self.openers))

    @property
    def seconds(self) -> float:
        """How long a slow speaker takes. UTF-8 happens to spend more bytes on a script's longer sounds."""
        return min(0.5 + 0.075 * len(self.text.encode()), 3)


class KeywordScore(NamedTuple):
    score: float
    start: int = 0
    """Cutting the sound at this sample leaves out the other speech before it."""
    alone: bool = False
    """No other words follow it."""


ABSENT = KeywordScore(-math.inf)


class Spotter(Protocol):
    def spot(self, audio: Samples, phrases: Sequence[Keyword], least: float) -> list[KeywordScore]:
        """One for each phrase. Little effort is spent on those that cannot score `least`."""


def spotter_for(recognisers: Recognisers, language: str, wake: Keyword | None) -> Spotter:
    if wake and not any(word.isalpha() for word in words(wake.text)):
        raise AssistantError(f"The wake phrase '{wake.text}' has no word to listen for; write it in letters.")
    recogniser = recognisers[language]
    if isinstance(recogniser, VoskRecogniser):
        spotter = VoskSpotter(recogniser.model)
        if not wake or spotter.spelt(wake.text):
            return spotter
        # Most models of other languages lack the default name, which Moonshine can spell.
        lacks = f"The Vosk model for '{language}' lacks a word of the wake phrase '{wake.text}'"
        if not wake.text.isascii() or recognisers.choice("en")[0] != "moonshine":
            raise AssistantError(f"{lacks}. Choose common words for wake.phrase in the settings.")
        log.warning("%s, so Moonshine listens for it, and for no other word.", lacks)
        recogniser = recognisers["en"]
    assert isinstance(recogniser, MoonshineRecogniser)
    return MoonshineSpotter(recogniser.model)


class _View(NamedTuple):
    """One way of presenting a sound to the model: its peak, and the seconds of silence round it."""

    peak: float
    before: float
    after: float


# The model's guess at a lone word swings by several nats with the framing. A mean of views is far steadier.
_FIRST_VIEW = _View(0.15, 0.2, 0.5)
_OTHER_VIEWS = (_View(0.5, 0, 0.2), _View(0.5, 0.3, 0.3), _View(1, 0.1, 0.1))
_DOUBT = 2.0
"""How far the first view may fall short of the mean."""
_UNLIKELY_START = -12
_CUT = RATE // 4
_PRIOR_WEIGHT = 0.6
_PRIORS = (-17.0, -12.0)
_EVIDENCE = 2.0


class MoonshineSpotter:
    """The score is the phrase's log-probability, with an allowance for how rarely the model guesses it."""

    def __init__(self, model: Moonshine) -> None:
        self._model = model
        self._spellings = lru_cache(16)(self._spell)
        self._bar = lru_cache(16)(self._measure_bar)

    def spot(self, audio: Samples, phrases: Sequence[Keyword], least: float) -> list[KeywordScore]:
        decoding = self._view(audio, _FIRST_VIEW)
        decoding.max_tokens = 3 + 5 * len(audio) // RATE
        transcript = decoding.greedy()
        return [self._find(audio, decoding, transcript, phrase, least) for phrase in phrases]

    def _find(
        self, audio: Samples, first: Decoding, transcript: Tokens, phrase: Keyword, least: float
    ) -> KeywordScore:
        bar = self._bar(phrase)
        score, before = max(
            (
                (self._chance(first, phrase, before), before)
                for before in self._places(first, transcript, phrase)
            ),
            default=(-math.inf, ()),
        )
        if score - bar < least - _DOUBT:
            return ABSENT
        start = 0
        if words(self._model.pieces.decode(before)) not in map(words, ("", *phrase.openers)):
            # The model gives no times, so look for the cut after which the phrase comes first.
            cuts = range(0, max(len(audio) - 2 * _CUT, 1), _CUT)
            tries = ((cut, self._view(audio[cut:], _FIRST_VIEW) if cut else first) for cut in cuts)
            start, first = max(tries, key=lambda tried: self._chance(tried[1], phrase, ()))
            before = ()
        views = [first, *(self._view(audio[start:], view) for view in _OTHER_VIEWS)]
        chances = [self._chance(view, phrase, before) for view in views]
        clearest = views[int(np.argmax(chances))]
        after = self._after(clearest, phrase, before)
        if after[:1].isalpha():  # it is the beginning of a longer word
            return ABSENT
        alone = set(words(after)) <= set(words(phrase.text))
        return KeywordScore(fmean(chances) - bar, start, alone)

    def _places(self, decoding: Decoding, transcript: Tokens, phrase: Keyword) -> list[Tokens]:
        """The two beginnings of the transcript after which the phrase is likeliest to start."""
        places = [transcript[:size] for size in range(len(transcript) + 1)]
        starts = [spelling[0] for spelling in self._spellings(phrase)]
        chances = [following[starts].max() for following in decoding.following(places)]
        chances[0] -= _chance_of_speech(decoding)
        return [places[at] for at in np.argsort(chances)[-2:] if chances[at] > _UNLIKELY_START]

    def _chances(self, decoding: Decoding, phrase: Keyword, before: Tokens) -> list[float]:
        scores = decoding.score([before + spelling for spelling in self._spellings(phrase)])
        return [float(score[len(before) :].sum()) for score in scores]

    def _chance(self, decoding: Decoding, phrase: Keyword, before: Tokens) -> float:
        chance = float(np.logaddexp.reduce(self._chances(decoding, phrase, before)))
        return chance if before else chance - _chance_of_speech(decoding)

    def _after(self, decoding: Decoding, phrase: Keyword, before: Tokens) -> str:
        said = before + self._spellings(phrase)[int(np.argmax(self._chances(decoding, phrase, before)))]
        decoding.max_tokens = 2 * len(said) + 2
        after = decoding.greedy(said)[len(said) :]
        return self._model.pieces.decode(after)

    def _view(self, audio: Samples, view: _View) -> Decoding:
        scaled = audio * (view.peak / max(float(np.abs(audio).max()), 1e-3))
        return self._model.encode(np.pad(scaled, (int(view.before * RATE), int(view.after * RATE))))

    def _spell(self, phrase: Keyword) -> list[Tokens]:
        plain = " ".join(words(phrase.text))
        spacings = {plain, plain.replace(" ", ", ", 1), plain.replace(" ", "")}
        cases = {case(text) for text in spacings for case in (str.title, str.capitalize)}
        return sorted({self._model.pieces.encode(text) for text in (*cases, plain, phrase.text.strip())})

    def _measure_bar(self, phrase: Keyword) -> float:
        """The chance that the phrase must reach: a rare name is judged more kindly than a common word."""
        noise = np.random.default_rng(0).standard_normal(RATE, np.float32)
        prior = self._chance(self._view(noise, _View(0.04, 0, 0)), phrase, ())
        return _PRIOR_WEIGHT * float(np.clip(prior, *_PRIORS)) + _EVIDENCE


def _chance_of_speech(decoding: Decoding) -> float:
    """The model often writes nothing for a short clip. Voice activity has already ruled that out."""
    return math.log1p(-min(math.exp(decoding.following([()])[0][END]), 0.999))


_ALIKE = 0.75
_UNRIVALLED = 2.0
"""The least score when the tiny grammar has no reading without the phrase."""
_NATS_PER_LIKENESS = 20
_LEAD_SECONDS = 0.2


class VoskSpotter:
    """A tiny grammar proposes, cheaply. Unless the phrase stands out alone, the whole vocabulary confirms."""

    def __init__(self, model: VoskModel) -> None:
        self._model = model

    def spelt(self, text: str) -> str | None:
        """As the model's words. It may hold a Chinese or Japanese phrase as one word, or as characters."""
        ways = (text.lower().split(), words(text))
        return next((" ".join(way) for way in ways if all(map(self._model.knows, way))), None)

    def spot(self, audio: Samples, phrases: Sequence[Keyword], least: float) -> list[KeywordScore]:
        ways = [spelt for phrase in phrases for way in phrase.ways if (spelt := self.spelt(way))]
        heard = self._hear(audio, ways + self._model.decoys(ways)) if ways else [()]
        return [self._find(audio, heard, phrase) for phrase in phrases]

    def _find(self, audio: Samples, readings: Sequence[Sequence[TimedWord]], phrase: Keyword) -> KeywordScore:
        heard, *rivals = readings
        wanted, texts = (self.spelt(phrase.text) or "").split(), [word.text for word in heard]
        at = next((at for at in range(len(texts)) if texts[at : at + len(wanted)] == wanted), None)
        if at is None or not wanted:
            return ABSENT
        begins, ends = heard[at].start, heard[at + len(wanted) - 1].end
        start = max(int((begins - _LEAD_SECONDS) * RATE), 0)
        first = all(text in phrase.openers for text in texts[:at])
        alone = set(texts[at:]) <= set(wanted) or heard[-1].end - ends < _LEAD_SECONDS
        unrivalled = all(wanted[0] in (word.text for word in rival) for rival in rivals)
        score = _UNRIVALLED if unrivalled else -math.inf
        if not (unrivalled and first and alone):
            alternatives = self._hear(audio[start : int((ends + _LEAD_SECONDS) * RATE)], None)
            others = (_letters(word.text for word in alternative) for alternative in alternatives)
            likeness = max(SequenceMatcher(None, _letters(wanted), other).ratio() for other in others)
            score = max(score, (likeness - _ALIKE) * _NATS_PER_LIKENESS)
        return KeywordScore(score, 0 if first else start, alone)

    def _hear(self, audio: Samples, grammar: list[str] | None) -> list[tuple[TimedWord, ...]]:
        stream = self._model.stream(grammar)
        stream.feed(audio)
        return [alternative.words for alternative in stream.finish()]


def _letters(said: Iterable[str]) -> str:
    """Hangul is taken apart, so that syllables which differ in one sound still count as alike."""
    return unicodedata.normalize("NFD", "".join(said))
