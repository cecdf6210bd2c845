"""Text to speech, in the voice of the text's language. Any thread may call anything here."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.language.codes import base_language
from assistant.speech.models.catalogue import MissingModel, Models
from assistant.speech.tts.cache import SpeechCache
from assistant.speech.tts.espeak import EspeakVoice
from assistant.speech.tts.normalisation import espeak_voice, readable
from assistant.speech.tts.piper_split import identity

if TYPE_CHECKING:
    from assistant.speech.tts.piper import PiperVoice

log = logging.getLogger(__name__)

Audio = NDArray[np.float32]

RATE = 22_050
_MOST_PREPARED = 6
_LONGEST_RECORDED = 500
_MEMORY_PER_BYTE = 1.5
"""A loaded voice against its file, measured."""


def voice_file(location: Path) -> Path:
    """The settings may name a voice's file or its folder."""
    found = sorted(location.glob("*.onnx")) if location.is_dir() else [location]
    if len(found) != 1:
        raise MissingModel(
            f"{location} holds {len(found)} .onnx files; under `voices`, name one Piper voice."
        )
    return found[0]


class _Prepared:
    """A reply whose beginning is made, or being made, before it is wanted."""

    def __init__(self, pieces: Iterator[Audio]) -> None:
        self._lock = threading.Lock()
        self._first: list[Audio] | None = None
        self._rest = pieces

    def begin(self) -> list[Audio]:
        with self._lock:
            if self._first is None:
                self._first = list(islice(self._rest, 1))
            return self._first

    def __iter__(self) -> Iterator[Audio]:
        yield from self.begin()
        yield from self._rest


class Voices:
    """Speaks text in any language, with the voice that the settings choose for it."""

    RATE = RATE

    def __init__(
        self,
        models: Models,
        chosen: Mapping[str, str] | None = None,
        *,
        cache: Path | None = None,
        memory_mb: int = 200,
        repeatable: bool = False,
    ) -> None:
        self._models = models
        self._chosen = chosen or {}
        self._recordings = SpeechCache(cache / "replies") if cache else None
        self._budget = memory_mb * 1e6
        self._repeatable = repeatable
        self._loaded: OrderedDict[Path, tuple[PiperVoice, float]] = OrderedDict()
        self._loading = threading.Lock()
        self._prepared: OrderedDict[tuple[str, str, bool], _Prepared] = OrderedDict()
        self._preparing = threading.Lock()
        self._warned: set[str] = set()

    def speak(self, text: str, lang: str, *, fixed: bool = False) -> Iterator[Audio]:
        """Pieces of under a second, each made when it is asked for. Only `fixed` text is ever put on disk."""
        with self._preparing:
            prepared = self._prepared.pop((text, lang, fixed), None)
        return iter(prepared) if prepared else self._pieces(text, lang, fixed)

    def prepare(self, text: str, lang: str, *, fixed: bool = False) -> None:
        """Make the beginning of a likely reply in memory, so that `speak` starts at once."""
        with self._preparing:
            prepared = self._prepared.setdefault(
                (text, lang, fixed), _Prepared(self._pieces(text, lang, fixed))
            )
            if len(self._prepared) > _MOST_PREPARED:
                self._prepared.popitem(last=False)
        prepared.begin()

    def whole(self, text: str, lang: str, rate: int = RATE) -> Audio:
        audio = np.concatenate([np.zeros(0, np.float32), *self.speak(text, lang)])
        converted: Audio = audio if rate == RATE else soxr.resample(audio, RATE, rate)
        return converted

    def warm(self, lang: str) -> None:
        """Load the language's voice now. Raises MissingModel if it is damaged, or chosen and not there."""
        try:
            self._load(self._locate(lang))
        except MissingModel as error:
            default = self._models.default("voice", lang)
            if self._choice(lang) or (default and self._models.status(default) != "missing"):
                raise
            self._fall_back(lang, error)
        readable("1.5", lang)  # compiles the language's rules

    def _choice(self, lang: str) -> str | None:
        return self._chosen.get(lang) or self._chosen.get(base_language(lang))

    def _locate(self, lang: str) -> Path:
        return voice_file(self._models.find("voice", lang, self._choice(lang)))

    def _pieces(self, text: str, lang: str, fixed: bool) -> Iterator[Audio]:
        if not (words := readable(text, lang)):
            return
        recordings = self._recordings if fixed and len(words) <= _LONGEST_RECORDED else None
        try:
            path = self._locate(lang)
            key = f"{identity(path)} {self._repeatable} {words}"
            if recordings and (recording := recordings.get(key)) is not None:
                yield from np.split(recording, range(RATE // 2, len(recording), RATE // 2))
                return
            voice: PiperVoice | EspeakVoice = self._load(path)
        except (MissingModel, OSError) as error:
            voice, recordings = self._fall_back(lang, error), None
        spoken = []
        for piece in _at_our_rate(voice.speak(words), voice.rate):
            yield piece
            if recordings:
                spoken.append(piece)
        if recordings and spoken:
            recordings.put(key, np.concatenate(spoken))

    def _fall_back(self, lang: str, error: Exception) -> EspeakVoice:
        if lang not in self._warned:
            self._warned.add(lang)
            log.warning("Speaking '%s' with espeak-ng, which sounds robotic. %s", lang, error)
        return EspeakVoice(espeak_voice(lang))

    def _load(self, path: Path) -> "PiperVoice":
        from assistant.speech.tts.piper import PiperVoice

        with self._loading:
            if path not in self._loaded:
                cost = path.stat().st_size * _MEMORY_PER_BYTE
                while self._loaded and cost + sum(held for _, held in self._loaded.values()) > self._budget:
                    self._loaded.popitem(last=False)
                    with self._preparing:
                        self._prepared.clear()  # they would keep the voice alive
                self._loaded[path] = PiperVoice(path, self._models.folder, repeatable=self._repeatable), cost
            self._loaded.move_to_end(path)
            return self._loaded[path][0]


def _at_our_rate(pieces: Iterator[Audio], rate: int) -> Iterator[Audio]:
    if rate == RATE:
        yield from pieces
        return
    stream = soxr.ResampleStream(rate, RATE, 1)
    yield from map(stream.resample_chunk, pieces)
    yield stream.resample_chunk(np.zeros(0, np.float32), last=True)
