"""Labelled sounds to fit a confidence on, cut as the endpointer would cut them.

They come from the `fit` part of the benchmarks' recordings, rooms and television, and from requests that the
language model has not seen. Each is made from its number alone, so a shorter run is the start of a longer.
"""

import calendar
import json
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import soxr
from scipy import signal

from assistant import yamlfile
from assistant.audio.files import read
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks import scenes
from benchmarks.accuracy.orders import REMOVED
from benchmarks.spans import speech_span
from fitting.acoustics import heard, recording, seconds
from fitting.requests import requests

Listener = Literal["barista", "barista lacking", "home", "other home", "number", "date", "confirmation"]
"""The apps, and the question if one is open."""
Said = dict[str, str] | str | None
"""An order's beliefs, or words, or None for a sound that must lead to nothing."""

CONDITIONS = {"close": 0.2, "kitchen": 0.25, "far": 0.25, "television": 0.3}
_LONGEST_REQUEST = 10
_SWITCHED = ("light.", "fan.", "switch.", "media_player.")
_LIGHTS = ("lights", "{} lights", "lights in the {}")
_SWITCHINGS = (
    "turn {state} the {thing}",
    "turn {state} {thing}",
    "switch {state} the {thing}",
    "turn the {thing} {state}",
    "{thing} {state}",
)


class Utterance(NamedTuple):
    listener: Listener
    said: Said
    audio: Samples


class Example(NamedTuple):
    kind: str
    condition: str
    listener: Listener
    said: Said
    audio: Samples
    language: str = "en"


class Examples:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._kinds: dict[str, tuple[Callable[[np.random.Generator], Utterance], float]] = {
            "order": (self._order, 0.22),
            "near miss": (self._near_miss, 0.1),
            "command": (self._command, 0.08),
            "switch": (self._switch, 0.08),
            "request": (self._request, 0.18),
            "answer": (self._answer, 0.12),
            "broken off": (self._broken_off, 0.06),
            "talk": (self._talk, 0.12),
            "noise": (self._noise, 0.04),
        }

    def __getitem__(self, number: int) -> Example:
        rng = np.random.default_rng([1, number])
        kind = str(rng.choice(list(self._kinds), p=[share for _, share in self._kinds.values()]))
        condition = str(rng.choice(list(CONDITIONS), p=list(CONDITIONS.values())))
        listener, said, speech = self._kinds[kind][0](rng)
        called = condition in ("far", "television") and listener.startswith(("barista", "home"))
        call = speech_of(pick(scenes.calls(self._data, scenes.WAKE, "fit"), rng)) if called else None
        return Example(kind, condition, listener, said, heard(self._data, speech, condition, rng, call))

    def _order(self, rng: np.random.Generator) -> Utterance:
        order = pick(self._orders, rng)
        return Utterance("barista", order.label, speech_of(order.recording))

    def _near_miss(self, rng: np.random.Generator) -> Utterance:
        order = pick([order for order in self._orders if REMOVED & set(order.label.values())], rng)
        return Utterance("barista lacking", None, speech_of(order.recording))

    def _command(self, rng: np.random.Generator) -> Utterance:
        command = pick(
            [each for each in scenes.scenes(self._data, "fit", "synthetic") if each.recording], rng
        )
        return Utterance("home", command.label, varied(speech_of(command.recording), rng))

    def _switch(self, rng: np.random.Generator) -> Utterance:
        """A short command whose opposite is as likely, and differs by a sound or two."""
        home = yamlfile.read(self._data / scenes.HOME).data
        names = [each["name"] for key, each in home["entities"].items() if key.startswith(_SWITCHED)]
        lights = [form.format(area) for area in home["areas"] for form in _LIGHTS]
        thing = pick(pick((names, lights), rng), rng)
        text = pick(_SWITCHINGS, rng).format(thing=thing, state=pick(("on", "off"), rng))
        return Utterance("home", text, varied(self._spoken(f"{text}."), rng))

    def _request(self, rng: np.random.Generator) -> Utterance:
        text = self._text(rng)
        return Utterance("home", text, varied(self._spoken(f"{text}."), rng))

    def _broken_off(self, rng: np.random.Generator) -> Utterance:
        said = self._text(rng).split()
        text = " ".join(said[: rng.integers(1, max(len(said), 2))])
        return Utterance("home", text, varied(self._spoken(f"{text},"), rng))

    def _answer(self, rng: np.random.Generator) -> Utterance:
        if rng.random() < 0.25:
            digit = pick(sorted((self._data / "digits").glob("*.flac"))[::2], rng)
            return Utterance("number", digit.name[0], recording(digit))
        name, text = pick(self._answers, rng)
        listener: Listener = (
            "confirmation" if text in ("yes", "no") else "home" if " " not in text else "date"
        )
        return Utterance(listener, text, speech_of(self._data / "answers" / name))

    def _talk(self, rng: np.random.Generator) -> Utterance:
        """A piece of a reading, or a word that no app knows."""
        listener = pick(("home", "home", "home", "barista", "number", "confirmation"), rng)
        if rng.random() < 0.2:
            call = pick(scenes.calls(self._data, pick(("alexa", "computer"), rng), "fit"), rng)
            return Utterance(listener, None, speech_of(call))
        reading = speech_of(pick(scenes.readings(self._data, "fit"), rng))
        return Utterance(listener, None, reading[: seconds(rng, 0.5, 2.5)])

    def _noise(self, rng: np.random.Generator) -> Utterance:
        noise = recording(pick(sorted((self._data / "noise" / "things").glob("5-*")), rng))
        start = max(int(np.abs(noise).argmax()) - RATE // 4, 0)
        listener = pick(("home", "number", "confirmation"), rng)
        return Utterance(listener, None, noise[start : start + seconds(rng, 0.5, 1.5)])

    def _text(self, rng: np.random.Generator) -> str:
        weights = np.array([request.weight for request in self._requests])
        return self._requests[rng.choice(len(weights), p=weights / weights.sum())].text

    def _spoken(self, text: str) -> Samples:
        return self._voices.whole(text, "en", RATE)

    @cached_property
    def _voices(self):
        return load_voices(Settings(), repeatable=True)

    @cached_property
    def _orders(self) -> list[scenes.Scene]:
        return scenes.scenes(self._data, "fit", "orders")

    @cached_property
    def _requests(self):
        unseen = requests(self._data, "confidence")
        return [each for each in unseen if each.at_home and len(each.text.split()) <= _LONGEST_REQUEST]

    @cached_property
    def _answers(self) -> list[tuple[str, str]]:
        """Single words, and dates."""
        labels = sorted(json.loads((self._data / "answers" / "labels.json").read_bytes()).items())[::2]
        return [
            (name, text)
            for name, text in labels
            if " " not in text or (name.startswith("cen8") and _is_date(text))
        ]


def varied(speech: Samples, rng: np.random.Generator) -> Samples:
    """A synthetic voice at another pitch and pace, and through a duller microphone."""
    band = signal.butter(
        2, (rng.uniform(60, 350), rng.uniform(2000, 7500)), "bandpass", fs=RATE, output="sos"
    )
    return signal.sosfilt(band, soxr.resample(speech, RATE * rng.uniform(0.78, 1.15), RATE)).astype(
        np.float32
    )


def _is_date(text: str) -> bool:
    """Others give theirs as bare numbers."""
    return text.split()[0].title() in calendar.month_name


def pick(items, rng: np.random.Generator):
    return items[rng.integers(len(items))]


@cache
def speech_of(path: Path) -> Samples:
    audio = read(path)
    span = speech_span(audio)
    return audio[max(span.start - RATE // 20, 0) : span.stop + RATE // 7]
