"""Fits the weights of Whisper's keyword spotter, and sets its threshold by the false wakes.

The recorded phrases and the reading are English, and are heard as each language in turn. eSpeak NG says
other phrases, and requests that must wake nothing, in French, Spanish and German. As in `fitting/wake.py`,
only the part of the recordings that is for fitting is used, and never the word "computer".
"""

import argparse
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np
from tqdm import tqdm

from assistant.audio.files import read
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.asr.whisper.model import Whisper, WhisperWeights
from assistant.speech.models.catalogue import Models
from assistant.speech.wake.spotter import Keyword
from assistant.speech.wake.whisper import WEIGHTS, TranscriptEvidence, WhisperSpotter
from benchmarks import calls, scenes
from benchmarks.spans import speech_span
from fitting.acoustics import espeak
from fitting.requests import LANGUAGES, requests
from fitting.wake import KEYWORDS, RECORDED, cleaned, write

PHRASES = {
    "fr": ("Jarvis", "salut maison", "Marguerite", "bonjour Gaston", "papillon", "Célestine", "stop"),
    "es": ("Jarvis", "hola casita", "Margarita", "oye Ramiro", "mariposa", "Valentina", "caramelo"),
    "de": ("Jarvis", "hallo Häuschen", "Margarete", "guten Tag Otto", "Schmetterling", "Kasimir", "stopp"),
}
_SIGNS = TranscriptEvidence(log_prob=1, prompted=1, habit=-1, distance=-1, preceded=-1, followed=-1)
_WINDOW = 2 * RATE
_REQUESTS, _READING_MINUTES = 120, 24
Spotters = dict[str, WhisperSpotter]


def spoken(data: Path) -> Iterator[tuple[str, str, str, Samples]]:
    """Each has its language, its phrase and the condition to hear it in."""
    rng, languages = np.random.default_rng(0), cycle(LANGUAGES)
    for word in RECORDED:
        for clip in map(read, scenes.calls(data, word, "fit")):
            yield from ((next(languages), word, condition, clip) for condition in calls.CONDITIONS[:2])
    for language, phrases in PHRASES.items():
        commands = cycle(requests(data, "confidence", language))
        for phrase in phrases:
            for text in (phrase, phrase, *(f"{phrase}, {next(commands).text}" for _ in range(2))):
                yield language, phrase, "kitchen", np.pad(espeak(text, language, rng), RATE // 2)


def positives(data: Path, spotters: Spotters) -> list[TranscriptEvidence | None]:
    found = []
    for number, (language, phrase, condition, clip) in enumerate(
        tqdm([*spoken(data)], "phrases", disable=None)
    ):
        sound = calls.heard(data, "fit", clip[speech_span(clip).start :], condition, number)
        window = cleaned(sound[: calls.LEAD + _WINDOW * 3 // 4])[-_WINDOW * 7 // 8 :]
        (result,) = spotters[language].examine(window, [Keyword(phrase)])
        found.append(result and result[1])
    return found


def background(data: Path) -> Iterator[tuple[str, list[Keyword], Samples]]:
    """Each has its language and the phrases that it does not hold."""
    rng, languages = np.random.default_rng(1), cycle(("en", *LANGUAGES))
    readings = (stretch for kind, stretch in calls.background(data, "fit") if kind == "reading")
    for _, stretch in zip(range(_READING_MINUTES), readings, strict=False):
        yield (
            next(languages),
            [each for each in KEYWORDS if each.text != "assistant"],
            cleaned(stretch[:, None]),
        )
    for language, phrases in PHRASES.items():
        texts = [
            text for text, _ in requests(data, "confidence", language)[::5] if "stop" not in text.lower()
        ]
        for text in texts[:_REQUESTS]:
            yield language, [*map(Keyword, {*phrases, *RECORDED})], espeak(text, language, rng)


def negatives(data: Path, spotters: Spotters) -> tuple[list[TranscriptEvidence], float]:
    """What comes near a phrase, and the hours searched."""
    found, seconds = [], 0.0
    for language, keywords, sound in tqdm(background(data), "background", disable=None):
        # The detector looks at every moment twice, so a window stands for half of its length.
        for at in range(0, len(sound) - RATE // 2, _WINDOW):
            results = spotters[language].examine(sound[at : at + _WINDOW], keywords)
            found += [result[1] for result in results if result]
        seconds += len(keywords) * len(sound) / RATE / 2
    return found, seconds / 3600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recordings")
    data = parser.parse_args().data
    weights = WhisperWeights(Models(Settings().models).find("whisper", "fr"))
    spotters = {code: WhisperSpotter(Whisper(weights, code), code) for code in ("en", *LANGUAGES)}
    write(WEIGHTS, "fitting.whisper.wake", _SIGNS, positives(data, spotters), *negatives(data, spotters))


if __name__ == "__main__":
    main()
