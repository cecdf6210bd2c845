"""Wake phrases as they are heard in noise and across a room, and the sounds that must wake nothing."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from assistant.audio.files import read
from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks import scenes
from benchmarks.acoustics import level, with_noise
from benchmarks.rooms import MICROPHONES

CONDITIONS = ("kitchen", "far", "tv1", "tv4")
"""Close by in kitchen noise, and then as in `scenes`."""
SNR_DB = 10
LEAD = scenes.LEAD_SECONDS * RATE
_MINUTE = 60 * RATE


def heard(data: Path, part: str, call: Samples, condition: str, number: int) -> Samples:
    """The recording after `LEAD` samples of the room alone, with a column for each microphone."""
    rng, call = np.random.default_rng([number, len(call)]), np.pad(call, (LEAD, RATE))
    if condition == "kitchen":
        return with_noise(call, read(data / "noise" / "kitchen.flac"), SNR_DB, rng)[:, None]
    talk = scenes.television(data, part, len(call), rng) if condition != "far" else None
    return scenes.room_of(part, number).heard(call, rng, talk)[:, MICROPHONES[scenes.CONDITIONS[condition]]]


def background(data: Path, part: str) -> Iterator[tuple[str, Samples]]:
    """Stretches of about a minute, each with its kind. None holds a wake phrase on purpose."""
    half = slice(scenes.PARTS.index(part), None, 2)
    kinds = {
        "reading": scenes.readings(data, part),
        "home sounds": sorted((data / "noise" / "homes").glob("*.opus"))[half],
        "answers": sorted((data / "answers").glob("*.flac"))[half],
    }
    if part == "report":
        kinds["orders"] = sorted((data / "orders").glob("*.flac"))
    for kind, paths in kinds.items():
        for number, stretch in enumerate(_minutes(paths)):
            if kind == "reading" and number % 2:
                stretch = scenes.room_of(part, number // 2).heard(stretch, np.random.default_rng(number))[
                    :, 0
                ]
            yield kind, stretch


def _minutes(paths: list[Path]) -> Iterator[Samples]:
    """The recordings at one level, with a pause after each."""
    pieces: list[Samples] = []
    for path in paths:
        piece = read(path)
        pieces.append(np.pad(piece * (20 / (level(piece) + 1e-3)) ** 0.5, (0, RATE // 2)).clip(-1, 1))
        if sum(map(len, pieces)) >= _MINUTE or path == paths[-1]:
            yield np.concatenate(pieces)
            pieces = []
