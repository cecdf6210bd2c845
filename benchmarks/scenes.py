"""Requests spoken across a living room: four seconds of the room, the wake phrase, then the request.

Everything is split into a part to fit on and a part to report on, which share no recording, sentence, room
or television. The few home commands by a person are all in the second. Files are made once and kept.
"""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.files import read
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks.acoustics import level
from benchmarks.rooms import MICROPHONES, living_room
from benchmarks.spans import speech_span

PARTS = ("fit", "report")
SETS = ("orders", "home", "synthetic")
"""Orders and home commands by people, and home commands in synthetic voices."""
CONDITIONS = {"close": 1, "far": 1, "tv1": 1, "tv2": 2, "tv4": 4, "far4": 4}
"""With the number of microphones. Close by there is no room and no wake phrase."""
WAKE = "jarvis"
ROOMS = 12
"""In each part."""
HOME = Path("commands", "en-synthetic", "home.yaml")
CACHE = Settings().cache / "benchmarks" / "scenes"
LEAD_SECONDS, TAIL_SECONDS = 4, 2
_GAPS = (0.1, 0.15, 0.2, 0.3, 0.5, 1.2)
"""Seconds between the wake phrase and the request."""
_ROUNDS = {"orders": 1, "home": 6, "synthetic": 2}
"""How many rooms each recording is heard in."""


@dataclass(frozen=True)
class Scene:
    data: Path
    part: str
    kind: str
    name: str
    label: dict[str, str] | str
    """An order's beliefs, or a command's words."""
    recording: Path | None
    """None if Piper says it."""
    number: int

    def file(self, condition: str) -> Path:
        path = CACHE / self.part / condition / f"{self.kind}-{self.name}.flac"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(f".{id(self)}")
            soundfile.write(partial, self._rendered(condition), RATE, format="FLAC")
            partial.replace(path)
        return path

    def dry(self) -> tuple[Samples, slice, slice]:
        """What the person says, and where in it the wake phrase and the request lie."""
        rng = self._rng(0)
        call = read(calls(self.data, WAKE, self.part)[rng.integers(50)])
        call, request = call[speech_span(call)], self._request()
        span = speech_span(request)
        # The detector clips a soft first or last sound.
        request = request[max(span.start - RATE // 20, 0) : span.stop + RATE // 8]
        call = call * (level(request) / level(call)) ** 0.5 * 10 ** (rng.uniform(-2, 2) / 20)
        lead, gap = LEAD_SECONDS * RATE, round(rng.choice(_GAPS) * RATE)
        sound = np.concatenate([np.pad(call, (lead, gap)), np.pad(request, (0, TAIL_SECONDS * RATE))])
        start = lead + len(call) + gap
        return sound, slice(lead, lead + len(call)), slice(start, start + len(request))

    def _rng(self, use: int) -> np.random.Generator:
        return np.random.default_rng([zlib.crc32(self.name.encode()), use])

    def _request(self) -> Samples:
        if self.recording:
            return read(self.recording)
        # Played a little fast or slow, one voice stands for several.
        said = _voices().whole(f"{self.label}.", "en", RATE) * 0.5
        return np.pad(soxr.resample(said, RATE * self._rng(1).uniform(0.82, 1.08), RATE), RATE // 2)

    def _rendered(self, condition: str) -> Samples:
        if condition == "close":
            return self._request()
        speech, rng = self.dry()[0], self._rng(2)
        talk = television(self.data, self.part, len(speech), rng) if condition.startswith("tv") else None
        heard = room_of(self.part, self.number).heard(speech, rng, talk)
        return heard[:, MICROPHONES[CONDITIONS[condition]]]


def scenes(data: Path, part: str, kind: str, limit: int | None = None) -> list[Scene]:
    """A shorter list is the start of a longer one."""
    requests = list(_requests(data, part, kind))
    every = (
        # Each round is shifted by a room, so that no recording meets one room twice.
        Scene(data, part, kind, f"{name}-{again}", label, recording, number + 5 * again)
        for again in range(_ROUNDS[kind])
        for number, (name, label, recording) in enumerate(requests)
    )
    return list(islice(every, limit))


def room_of(part: str, number: int):
    return living_room(PARTS.index(part) * ROOMS + number % ROOMS)


def calls(data: Path, word: str, part: str) -> list[Path]:
    """Recordings of a wake word."""
    return sorted((data / "wake" / word).glob("*.flac"))[PARTS.index(part) :: 2]


def readings(data: Path, part: str) -> list[Path]:
    """By readers whom the encoder was not trained on: those whose number divides by five."""
    files = sorted((data / "speech").glob("*.opus"))
    return [path for path in files if int(path.name.split("-")[0]) % 10 == 5 * PARTS.index(part)]


def television(data: Path, part: str, length: int, rng: np.random.Generator) -> Samples:
    """Reading aloud, with no long pause."""
    files, pieces = readings(data, part), []
    first = rng.integers(len(files))
    while sum(map(len, pieces)) < length:
        piece = read(files[(first + len(pieces)) % len(files)])
        pieces.append(piece / level(piece) ** 0.5)
    return np.concatenate(pieces)[:length]


def _requests(data: Path, part: str, kind: str) -> Iterator[tuple[str, dict[str, str] | str, Path | None]]:
    folder = data / (HOME.parent if kind == "synthetic" else kind)
    labels = json.loads((folder / "labels.json").read_bytes())
    names = [name for name in sorted(labels) if labels[name]]
    if kind != "home":
        names = names[PARTS.index(part) :: 2]
    elif part == "fit":
        return
    for name in names:
        yield Path(name).stem, labels[name], folder / name
        if kind == "synthetic":
            yield f"{Path(name).stem}-piper", labels[name], None


@cache
def _voices():
    return load_voices(Settings(), repeatable=True)
