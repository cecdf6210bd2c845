"""Labelled sounds to fit Whisper's confidence on.

The features know no language, so one confidence serves them all. Few recordings are in French, Spanish or
German, and eSpeak NG says the rest. The English examples add real voices, near misses and other talk.
"""

from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.accuracy.commands import recorded
from fitting.acoustics import espeak, heard
from fitting.examples import Example, Examples, Utterance, pick, speech_of, varied
from fitting.requests import LANGUAGES, TypedRequest, requests

_ENGLISH = 0.3
_RECORDED_IN = {"close": 0.3, "kitchen": 0.3, "far": 0.3, "television": 0.1}
_SYNTHETIC_IN = {"close": 0.6, "kitchen": 0.3, "far": 0.1}
"""Whisper hears eSpeak NG in quiet about as well as a person across a room."""
_LONGEST_REQUEST = 9
_YES_AND_NO = {
    "fr": ("oui", "non", "d'accord", "non merci", "bien sûr", "pas du tout"),
    "es": ("sí", "no", "vale", "no gracias", "claro", "de acuerdo"),
    "de": ("ja", "nein", "ja bitte", "nein danke", "genau", "lieber nicht"),
}


class WhisperExamples:
    def __init__(self, data: Path) -> None:
        self._data, self._english = data, Examples(data)
        self._requests = cache(self._read_requests)
        self._kinds = {
            "command": (self._command, 0.3, _RECORDED_IN),
            "other home": (self._other_home, 0.08, _RECORDED_IN),
            "spoken request": (self._request, 0.36, _SYNTHETIC_IN),
            "spoken in part": (self._broken_off, 0.05, _SYNTHETIC_IN),
            "spoken answer": (self._answer, 0.09, _SYNTHETIC_IN),
            "spoken talk": (self._talk, 0.12, _SYNTHETIC_IN),
        }

    def __getitem__(self, number: int) -> Example:
        rng = np.random.default_rng([3, number])
        if rng.random() < _ENGLISH:
            example = self._english[number]
            return example._replace(kind="English")
        kind = str(rng.choice(list(self._kinds), p=[share for _, share, _ in self._kinds.values()]))
        make, _, conditions = self._kinds[kind]
        language = str(rng.choice(LANGUAGES, p=(0.5, 0.3, 0.2)))
        condition = str(rng.choice(list(conditions), p=list(conditions.values())))
        listener, said, speech = make(language, rng)
        return Example(kind, condition, listener, said, heard(self._data, speech, condition, rng), language)

    def _command(self, language: str, rng: np.random.Generator) -> Utterance:
        file, said = pick(recorded(self._data, language, "fit"), rng)
        speech = speech_of(file)
        return Utterance("home", said, varied(speech, rng) if rng.random() < 0.5 else speech)

    def _other_home(self, language: str, rng: np.random.Generator) -> Utterance:
        """The rooms and devices that a command names are not there."""
        return self._command(language, rng)._replace(listener="other home")

    def _request(self, language: str, rng: np.random.Generator) -> Utterance:
        text = self._text(language, rng)
        return Utterance("home", text, espeak(text, language, rng))

    def _broken_off(self, language: str, rng: np.random.Generator) -> Utterance:
        said = self._text(language, rng).split()
        text = " ".join(said[: rng.integers(1, max(len(said), 2))])
        return Utterance("home", text, espeak(f"{text},", language, rng))

    def _answer(self, language: str, rng: np.random.Generator) -> Utterance:
        if rng.random() < 0.5:
            text = str(rng.integers(1, 40))
            return Utterance("number", text, espeak(text, language, rng))
        text = pick(_YES_AND_NO[language], rng)
        return Utterance("confirmation", text, espeak(text, language, rng))

    def _talk(self, language: str, rng: np.random.Generator) -> Utterance:
        """A request of a kind that no app serves, or a piece of one."""
        said = pick([each for each in self._requests(language) if not each.at_home], rng).text.split()
        text = " ".join(said[rng.integers(len(said)) :] if rng.random() < 0.5 else said)
        return Utterance(
            pick(("home", "home", "home", "confirmation"), rng), text, espeak(text, language, rng)
        )

    def _text(self, language: str, rng: np.random.Generator) -> str:
        at_home = [each for each in self._requests(language) if each.at_home]
        weights = np.array([each.weight for each in at_home])
        return at_home[rng.choice(len(at_home), p=weights / weights.sum())].text

    def _read_requests(self, language: str) -> list[TypedRequest]:
        unseen = requests(self._data, "confidence", language)
        return [each for each in unseen if 0 < len(each.text.split()) <= _LONGEST_REQUEST]
