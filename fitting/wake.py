"""Fits the weights of Moonshine's keyword spotter, and sets its threshold by the false wakes.

It uses only the part of the recordings that is for fitting, and never the word "computer". Each stretch of
background is searched for every phrase, which multiplies its hours.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr
from scipy.optimize import minimize
from tqdm import tqdm

from assistant.audio.beamforming import beamformed
from assistant.audio.files import read
from assistant.language.tokeniser import words
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.speech.asr.moonshine.model import Moonshine
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.models.catalogue import Models
from assistant.speech.wake.moonshine import WEIGHTS, KeywordEvidence, MoonshineSpotter
from assistant.speech.wake.spotter import Keyword
from benchmarks import calls, scenes
from benchmarks.spans import speech_span

RECORDED = ("jarvis", "alexa")
SYNTHETIC = (
    *("smart mirror", "snowboy", "view glass", "hey mycroft", "okay nabu", "penelope", "bumblebee"),
    *("terminator", "blueberry", "grasshopper", "americano", "sebastian", "hey edison", "assistant"),
    *("matilda", "hello house", "gideon", "marmalade", "zelda", "kirby"),
)
KEYWORDS = [Keyword(text, ("hey", "okay")) for text in (*RECORDED, *SYNTHETIC)]
HOURS_PER_FALSE_WAKE = 25
"""Well over the ten that are wanted, since a threshold set by the very highest scores is a noisy one."""
_WINDOW, _HOP = 2 * RATE, RATE
_TAIL = 6
_REQUEST = "turn on the light"
_SIGNS = KeywordEvidence(deficit=-1, tight=1, loose=1, habit=-1, preceded=-1, followed=-1)


def spoken(data: Path) -> Iterator[tuple[Keyword, Samples]]:
    voices, rng = load_voices(Settings(), repeatable=True), np.random.default_rng(0)
    for keyword in KEYWORDS:
        if keyword.text in RECORDED:
            clips = [read(path) for path in scenes.calls(data, keyword.text, "fit")]
        else:
            texts = (f"{keyword.text}.", f"{keyword.text}, {_REQUEST}.")
            said = (np.pad(voices.whole(text, "en", RATE), RATE // 2) for text in texts)
            clips = [soxr.resample(clip, RATE * rng.uniform(0.8, 1.1), RATE) for clip in said]
        yield from ((keyword, clip[speech_span(clip).start :]) for clip in clips)


def positives(data: Path, spotter: MoonshineSpotter) -> list[KeywordEvidence | None]:
    found = []
    for number, (keyword, clip) in enumerate(tqdm([*spoken(data)], "phrases", disable=None)):
        for condition in calls.CONDITIONS[:3]:
            sound = calls.heard(data, "fit", clip, condition, number)[: calls.LEAD + _WINDOW * 3 // 4]
            (result,) = spotter.examine(cleaned(sound)[-_WINDOW:], [keyword])
            found.append(result and result[1])
    return found


def negatives(data: Path, model: Moonshine, spotter: MoonshineSpotter) -> tuple[list[KeywordEvidence], float]:
    """What comes near a phrase, once for each place, and the hours searched."""
    found, seconds = {}, 0.0
    for _, stretch in tqdm(calls.background(data, "fit"), "background", unit=" min", disable=None):
        sound = cleaned(stretch[:, None])
        for at in range(0, len(sound) - _HOP, _HOP):
            window = sound[at : at + _WINDOW]
            for keyword, result in zip(KEYWORDS, spotter.examine(window, KEYWORDS), strict=True):
                if result and not _is_said(model, sound[max(at - _HOP, 0) : at + _WINDOW + _HOP], keyword):
                    span, evidence = result
                    # The detector looks again at a phrase that a window has cut short.
                    if span.start > RATE // 5 and span.stop < len(window) - RATE // 3:
                        found[keyword, round(seconds + (at + span.start) / RATE)] = evidence
        seconds += len(sound) / RATE
    return list(found.values()), seconds * len(KEYWORDS) / 3600


def cleaned(sound: Samples) -> Samples:
    return beamformed(sound, sound[:, 0] * 0, 0)[0]


def _is_said(model: Moonshine, sound: Samples, keyword: Keyword) -> bool:
    """A novel may well have a Matilda in it."""
    transcript = model.tokenizer.decode(model.encode(sound * (0.5 / np.abs(sound).max())).greedy())
    return f" {keyword.text} " in f" {' '.join(words(transcript))} "


def fit(said: Sequence[tuple], others: Sequence[tuple], hours: float, signs: NamedTuple) -> dict[str, float]:
    """By logistic regression. The intercept is then moved to allow only so many false wakes."""
    rows = np.array([(1, *evidence) for evidence in (*said, *others)], float)
    labels = np.repeat([1, -1], [len(said), len(others)])

    def loss(weights: np.ndarray) -> float:
        return np.logaddexp(0, -labels * (rows @ weights)).sum() + 0.5 * weights[1:] @ weights[1:]

    bounds = [(None, None), *((0, None) if sign > 0 else (None, 0) for sign in signs)]
    weights = minimize(loss, np.zeros(rows.shape[1]), bounds=bounds).x
    highest = np.sort(rows[len(said) :] @ weights)[::-1]
    allowed = int(hours / HOURS_PER_FALSE_WAKE)
    weights[0] -= highest[max(allowed - 1, 0) : allowed + 1].mean()
    if hours < HOURS_PER_FALSE_WAKE:  # too few to hold one, so the tail is taken to be exponential
        weights[0] -= (highest[:_TAIL] - highest[_TAIL]).mean() * np.log(HOURS_PER_FALSE_WAKE / hours)
    return dict(zip(("intercept", *signs._fields), weights.round(2).tolist(), strict=True))


def write(
    file: Path,
    command: str,
    signs: NamedTuple,
    said: Sequence[tuple | None],
    others: Sequence[tuple],
    hours: float,
) -> None:
    weights = fit([evidence for evidence in said if evidence], others, hours, signs)
    lines = [f"{name} = {weight}" for name, weight in weights.items()]
    file.write_text("\n".join([f"# Written by `python -m {command}`.", *lines, ""]), encoding="utf-8")
    missed = sum(not each or np.dot((1, *each), [*weights.values()]) < 0 for each in said)
    print(*lines, f"{missed} of {len(said)} missed; {len(others)} near misses in {hours:.0f} hours", sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recordings")
    data = parser.parse_args().data
    model = Moonshine(Models(Settings().models).find("moonshine", "en"))
    spotter = MoonshineSpotter(model)
    write(WEIGHTS, "fitting.wake", _SIGNS, positives(data, spotter), *negatives(data, model, spotter))


if __name__ == "__main__":
    main()
