"""A Vosk model, used only in ways that cannot kill the process.

Kaldi aborts on a damaged graph, on an empty or malformed grammar, and on a change of grammar in
mid-utterance. So a model is first tried in a child process, a grammar is built only from words that the
model has, and each stream keeps the grammar that it began with.
"""

import ctypes
import hashlib
import json
import random
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from assistant.errors import AssistantError
from assistant.speech.asr.recogniser import RATE, Samples

UNKNOWN = "[unk]"
ALTERNATIVES = 10
DECOYS = 400
_SYLLABLES = (range(0x3041, 0x30FB), range(0x4E00, 0xA000), range(0xAC00, 0xD7A4))
"""Kana, Han and Hangul."""
_LARGEST_ALPHABET = 40
_TRIAL = """
import sys, vosk
model = vosk.Model(sys.argv[1])
stream = vosk.KaldiRecognizer(model, 16000)
stream.AcceptWaveform(bytes(16000))
stream.FinalResult()
"""


class TimedWord(NamedTuple):
    text: str
    start: float
    end: float


class Alternative(NamedTuple):
    """An entry of Vosk's n-best list."""

    words: tuple[TimedWord, ...]
    score: float
    """A log-likelihood, comparable only with others for the same audio."""


class KaldiStream:
    """One run of Vosk's decoder, with the grammar that it began with."""

    def __init__(self, recogniser: Any) -> None:
        self._recogniser = recogniser
        recogniser.SetMaxAlternatives(ALTERNATIVES)
        recogniser.SetWords(True)

    def feed(self, audio: Samples) -> None:
        self._recogniser.AcceptWaveform((audio.clip(-1, 1) * 32767).astype(np.int16).tobytes())

    def finish(self) -> list[Alternative]:
        """At least one, the best first. Audio fed afterwards is a new stretch, whose times carry on."""
        return [
            Alternative(
                tuple(
                    TimedWord(word["word"], word["start"], word["end"]) for word in found.get("result", ())
                ),
                found.get("confidence", 0),
            )
            for found in json.loads(self._recogniser.FinalResult()).get("alternatives") or [{}]
        ]


class VoskModel:
    def __init__(self, folder: Path, records: Path) -> None:
        """`records` is a folder in which to note that these very files passed their trial."""
        _try_out(folder, records)
        import vosk

        vosk.SetLogLevel(-1)
        self._model = vosk.Model(str(folder))
        self._new_recogniser = vosk.KaldiRecognizer
        self._decoys = lru_cache(8)(self._decoys_afresh)

    def knows(self, word: str) -> bool:
        # Word 0 is the empty step, which a grammar must not hold.
        return word.isprintable() and bool(self._model.vosk_model_find_word(word) > 0)

    def stream(self, phrases: Iterable[str] | None = None) -> KaldiStream:
        """Biased towards the word pairs of these phrases, less those with a word that the model lacks.

        Any order of their words can still come out. With no usable phrase, the stream is unconstrained.
        """
        usable = [phrase for phrase in phrases or () if all(map(self.knows, phrase.split(" ")))]
        grammar = [json.dumps(usable, ensure_ascii=False)] if usable else []
        # Kaldi dithers the sound with C's rand(). Unseeded, the same sound is not always heard alike.
        ctypes.CDLL(None).srand(1)
        return KaldiStream(self._new_recogniser(self._model, RATE, *grammar))

    def decoys(self, words: Iterable[str]) -> list[str]:
        """Short words in the script of these, to soak up other speech: not every model has `[unk]`."""
        return self._decoys(frozenset(letter for word in words for letter in word if letter.isalpha()))

    def _decoys_afresh(self, letters: frozenset[str]) -> list[str]:
        blocks = [block for block in _SYLLABLES if any(ord(letter) in block for letter in letters)]
        if blocks:
            short = [chr(code) for block in blocks for code in block]
        else:
            latin = "abcdefghijklmnopqrstuvwxyz" if any(map(str.isascii, letters)) else ""
            alphabet = sorted({*letters, *latin})[:_LARGEST_ALPHABET]
            short = ["".join(word) for size in (2, 3) for word in product(alphabet, repeat=size)]
        known = list(filter(self.knows, short))
        return [UNKNOWN, *random.Random(0).sample(known, min(DECOYS, len(known)))]


def _try_out(folder: Path, records: Path) -> None:
    files = sorted(path for path in folder.resolve().rglob("*") if path.is_file())
    state = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    record = records / hashlib.sha256(json.dumps(state).encode()).hexdigest()
    if record.exists():
        return
    if subprocess.run([sys.executable, "-P", "-c", _TRIAL, folder], capture_output=True).returncode:
        raise AssistantError(
            f"{folder} is not a Vosk model, or is damaged or too large for this machine. Download it again."
        )
    with suppress(OSError):  # a read-only folder only means another trial next time
        records.mkdir(parents=True, exist_ok=True)
        record.touch()
