"""Keyword spotting with Vosk, by a grammar of the keywords and some decoy words."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from assistant.language.tokeniser import words
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.asr.vosk.model import TimedWord, VoskModel
from assistant.speech.vad import loudness
from assistant.speech.wake.spotter import ABSENT, Keyword, KeywordScore

_LEAST_SIMILARITY = 0.75
_UNRIVALLED = 2.0
"""The least score when the tiny grammar has no hypothesis without the phrase."""
_NATS_PER_SIMILARITY = 20
_AMID_WORDS = 2.5
"""Asked for each side with other words on it."""
_LEAD_SECONDS = 0.2
_FADE_SECONDS = 0.06
_FAINTER_DB = 6


class VoskSpotter:
    """A tiny grammar proposes, cheaply. Unless the phrase stands out alone, the whole vocabulary confirms."""

    def __init__(self, model: VoskModel) -> None:
        self._model = model

    def can_spot(self, keyword: Keyword) -> bool:
        return bool(self._spelt(keyword.text))

    def _spelt(self, text: str) -> str | None:
        """As the model's words. It may hold a Chinese or Japanese phrase as one word, or as characters."""
        forms = (text.lower().split(), words(text))
        return next((" ".join(form) for form in forms if all(map(self._model.knows, form))), None)

    def spot(self, audio: Samples, keywords: Sequence[Keyword]) -> list[KeywordScore]:
        forms = [spelt for keyword in keywords for form in keyword.ways if (spelt := self._spelt(form))]
        heard = self._hear(audio, forms + self._model.decoys(forms)) if forms else [()]
        return [self._find(audio, heard, keyword) for keyword in keywords]

    def _find(self, audio: Samples, n_best: Sequence[Sequence[TimedWord]], keyword: Keyword) -> KeywordScore:
        heard, *rivals = n_best
        wanted, texts = (self._spelt(keyword.text) or "").split(), [word.text for word in heard]
        at = next((at for at in range(len(texts)) if texts[at : at + len(wanted)] == wanted), None)
        if at is None or not wanted:
            return ABSENT
        begins, ends = heard[at].start, heard[at + len(wanted) - 1].end
        start = max(int((begins - _LEAD_SECONDS) * RATE), 0)
        first = all(text in keyword.openers for text in texts[:at])
        alone = set(texts[at:]) <= set(wanted) or heard[-1].end - ends < _LEAD_SECONDS
        alone = alone and not _sounds_on(audio, begins, ends)
        unrivalled = all(wanted[0] in (word.text for word in rival) for rival in rivals)
        score = _UNRIVALLED if unrivalled else -math.inf
        if not (unrivalled and first and alone):
            alternatives = self._hear(audio[start : int((ends + _LEAD_SECONDS) * RATE)], None)
            others = (_letters(word.text for word in alternative) for alternative in alternatives)
            similarity = max(SequenceMatcher(None, _letters(wanted), other).ratio() for other in others)
            score = max(score, (similarity - _LEAST_SIMILARITY) * _NATS_PER_SIMILARITY)
        score -= _AMID_WORDS * ((not first) + (not alone))
        return KeywordScore(score, int(begins * RATE), None, not first, not alone)

    def _hear(self, audio: Samples, grammar: list[str] | None) -> list[tuple[TimedWord, ...]]:
        stream = self._model.stream(grammar)
        stream.feed(audio)
        return [alternative.words for alternative in stream.finish()]


def _sounds_on(audio: Samples, begins: float, ends: float) -> bool:
    """The tiny grammar may pass a short word off as silence, which its loudness gives away."""
    after = audio[int((ends + _FADE_SECONDS) * RATE) :][: int(_LEAD_SECONDS * RATE)]
    phrase = audio[int(begins * RATE) : int(ends * RATE)]
    return len(after) > _FADE_SECONDS * RATE and loudness(after) > loudness(phrase) - _FAINTER_DB


def _letters(said: Iterable[str]) -> str:
    """Hangul is taken apart, so that syllables which differ in one sound still count as alike."""
    return unicodedata.normalize("NFD", "".join(said))
