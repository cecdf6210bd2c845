"""The typed requests of the development data, in three parts that share no sentence."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from assistant.language.tokeniser import words

Part = Literal["language model", "confidence", "report"]
LANGUAGES = ("fr", "es", "de")
"""Those that the data has requests in, beside English."""

_AT_HOME = ("alarm", "audio", "datetime", "iot", "lists", "music", "play_music", "qa_maths", "weather")
"""MASSIVE's kinds of request that a speaker with no internet can serve. Mail and news only lend words."""


class TypedRequest(NamedTuple):
    text: str
    weight: float
    """How many requests it stands for. The sets' sizes say nothing of how often each kind is said."""

    @property
    def at_home(self) -> bool:
        return self.weight >= 1


def requests(data: Path, part: Part, language: str = "en") -> list[TypedRequest]:
    return [request for request in _all(data / "phrasings", language) if _part(request.text) == part]


def _part(text: str) -> Part:
    tenth = zlib.crc32(" ".join(words(text)).encode()) % 10
    return "report" if tenth == 0 else "confidence" if tenth == 1 else "language model"


def _all(folder: Path, language: str) -> Iterator[TypedRequest]:
    for entry in map(json.loads, (folder / "massive.jsonl").read_bytes().splitlines()):
        text = " ".join(word for word in entry[language].split() if word not in ("olly", "alexa"))
        yield TypedRequest(text, 1 if entry["intent"].startswith(_AT_HOME) else 0.25)
    if language == "en":
        for texts in json.loads((folder / "requests.json").read_bytes()).values():
            yield from (TypedRequest(text, 1) for text in texts)
    for file in json.loads((folder / f"assist-{language}.json").read_bytes()).values():
        yield from (TypedRequest(text, 5) for test in file["tests"] for text in test["sentences"])
