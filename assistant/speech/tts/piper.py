"""A Piper voice, run on onnxruntime directly: Piper's own class neither streams nor shares the phonemiser."""

import json
import logging
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.inference import open_session, releasing_arena
from assistant.language.phonemiser import phonemes
from assistant.speech.models.catalogue import MissingModel
from assistant.speech.tts import piper_split
from assistant.speech.tts.clauses import clauses

log = logging.getLogger(__name__)

Audio = NDArray[np.float32]

_FIRST_WINDOW, _LARGEST_WINDOW = 24, 72
"""In frames of 12 ms. Windows grow slowly enough that each is made while the last one plays, even on a Pi."""
_CONTEXT = 12
"""The frames on each side that reach a window's samples, in the largest voices."""
_SENTENCE_PAUSE = 0.15
_AUDIBLE = 0.005
_PEAK = 0.6
_CALIBRATION = "mˈama, dˈola."
"""Sounds that every language has."""


class PiperVoice:
    def __init__(self, path: Path, models: Path, *, repeatable: bool = False) -> None:
        self._vocoder: Any = None
        try:
            self._configure(json.loads(Path(f"{path}.json").read_text(encoding="utf-8-sig")), repeatable)
            self._load(path, models)
            # Voices differ in loudness, and a stream cannot be normalised after the event.
            self._gain = _PEAK / max(
                0.1, *(float(np.abs(piece).max()) for piece in self._sound(_CALIBRATION))
            )
        except Exception as error:  # onnxruntime's errors have no other common base
            raise MissingModel(
                f"{path} is not a usable Piper voice ({type(error).__name__}: {error}). It needs its "
                f"{path.name}.json beside it; for one from the catalogue, run `assistant models fetch`."
            ) from None

    def speak(self, text: str) -> Iterator[Audio]:
        pause, started = False, False
        for clause, ends_sentence in clauses(phonemes(self._phonemiser, text)):
            if pause:
                yield np.zeros(round(self.rate * _SENTENCE_PAUSE), np.float32)
            for piece in self._sound(clause, self._scales):
                audio = (piece * self._gain).clip(-1, 1)
                if not started:  # silence at the start is reply time
                    audible = np.flatnonzero(np.abs(audio) > _AUDIBLE)
                    if not len(audible):
                        continue
                    audio, started = audio[max(0, audible[0] - self.rate // 200) :], True
                yield audio
            pause = ends_sentence

    def _configure(self, config: dict[str, Any], repeatable: bool) -> None:
        if (kind := config.get("phoneme_type", "espeak")) != "espeak":
            raise ValueError(f"it takes {kind} phonemes, and only espeak ones are supported")
        self.rate: int = config["audio"]["sample_rate"]
        self._phonemiser: str = config["espeak"]["voice"]
        phonemes(self._phonemiser, "a")
        self._ids: dict[str, list[int]] = config["phoneme_id_map"]
        diphthongs = ["".join(cluster) for cluster in config.get("vowel_clusters") or ()]
        self._phoneme = re.compile(
            "|".join([*map(re.escape, sorted(diphthongs, key=len, reverse=True)), "."])
        )
        inference = config.get("inference", {})
        noise = (0, 0) if repeatable else (inference.get("noise_scale", 0.667), inference.get("noise_w", 0.8))
        self._scales = (noise[0], inference.get("length_scale", 1), noise[1])
        speaker = np.array([config.get("default_speaker_id", 0)], np.int64)
        self._speaker = {"sid": speaker} if config["num_speakers"] > 1 else {}

    def _load(self, path: Path, models: Path) -> None:
        if folder := piper_split.halves(path, models):
            try:
                self._encoder = _session(folder / piper_split.ENCODER, optimised=True, arena=False)
                self._vocoder = _session(folder / piper_split.VOCODER, optimised=True, arena=True)
                return
            except Exception:
                piper_split.discard(folder)
        self._encoder = _session(path, optimised=False, arena=False)
        log.warning("%s is not set up for streaming, so it is slow. Run `assistant models fetch`.", path.name)

    def _sound(self, clause: str, scales: tuple[float, float, float] = (0, 1, 0)) -> Iterator[Audio]:
        symbols = self._phoneme.findall(unicodedata.normalize("NFD", clause))
        padded = [self._ids[symbol] + self._ids["_"] for symbol in ["^", *symbols] if symbol in self._ids]
        ids = np.concatenate([*padded, self._ids["$"]], dtype=np.int64)
        inputs = {
            "input": ids[None],
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        frames = self._encoder.run(None, inputs | self._speaker)[0]
        if not self._vocoder:  # the whole voice, which gives samples
            yield frames.ravel()
            return
        name, start, size = self._vocoder.get_inputs()[0].name, 0, _FIRST_WINDOW
        while start < frames.shape[2]:
            before = min(start, _CONTEXT)
            window = frames[:, :, start - before : start + size + _CONTEXT]
            if last := start + size + _CONTEXT >= frames.shape[2]:
                size += _CONTEXT  # the context would be made again for a sliver
            options = releasing_arena() if last else None
            samples = self._vocoder.run(None, {name: window} | self._speaker, options)[0].ravel().copy()
            hop = len(samples) // window.shape[2]
            yield samples[before * hop : (before + size) * hop]
            start, size = start + size, min(size * 3 // 2, _LARGEST_WINDOW)


def _session(path: Path, *, optimised: bool, arena: bool) -> Any:
    """Only the vocoder, whose windows are bounded, has an arena."""
    threads = 2 if len(os.sched_getaffinity(0)) >= 4 else 1
    return open_session(path, threads=threads, arena=arena, memory_pattern=False, optimise=not optimised)
