"""The recordings of the data folder that training may use, and those that it keeps back."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.ndimage import uniform_filter1d

from training.audio import RATE, Samples, read

SPEECH, THINGS, HOMES = "speech", "noise/things", "noise/homes"
REQUESTS, HOME_REQUESTS = "phrasings/massive.jsonl", "phrasings/assist-en.json"
_HOP = RATE // 100
_SHORTEST, _LONGEST = 40, 380
"""A phrase's length, in hops."""


def is_held_back(path: Path) -> bool:
    """Whether the first number in the name divides by five.

    That is the reader in `speech`, ESC's fold in `noise/things` and the serial number in `noise/homes`.
    """
    return int(re.split(r"\D", path.name)[0]) % 5 == 0


def recordings(folder: Path, *, held_back: bool) -> list[Samples]:
    return [read(path) for path in sorted(folder.glob("*.opus")) if is_held_back(path) == held_back]


def requests(data: Path) -> list[list[str]]:
    """Two lists of English sentences: requests of every kind, and commands to a home."""
    lines = (data / REQUESTS).read_text(encoding="utf-8").splitlines()
    files = json.loads((data / HOME_REQUESTS).read_text(encoding="utf-8")).values()
    return [
        [json.loads(line)["en"] for line in lines],
        [sentence for file in files for test in file["tests"] for sentence in test["sentences"]],
    ]


def phrases(audio: Samples, random: np.random.Generator) -> Iterator[Samples]:
    """Pieces as long as commands, cut at the quietest points, which seldom lie within a word."""
    power = np.square(audio[: len(audio) // _HOP * _HOP]).reshape(-1, _HOP).mean(axis=1)
    smoothed = uniform_filter1d(power, 9)
    start = 0
    while len(power) - start >= _SHORTEST:
        earliest = start + int(random.uniform(_SHORTEST, 0.6 * _LONGEST))
        latest = start + min(_LONGEST, 2 * (earliest - start) + _SHORTEST)
        end = len(power) if latest >= len(power) else earliest + int(smoothed[earliest:latest].argmin())
        if power[start:end].max() > 0.02 * power.max():
            yield trimmed(audio[start * _HOP : end * _HOP])
        start = end


def trimmed(audio: Samples) -> Samples:
    """Without the silence at its ends, which would cost as much to train on as speech."""
    power = uniform_filter1d(np.square(audio), 2 * _HOP)
    loud = np.flatnonzero(power >= 10**-3.5 * power.max())
    return audio[max(0, loud[0] - 4 * _HOP) : loud[-1] + 6 * _HOP]
