"""Whisper's encoder, at the cost of the sound alone and not of the 30 seconds that it was trained on.

The model goes astray without the silence that pads a short sound. But that silence is encoded much the same
after any sound, so it is encoded once, and the frames of speech attend to a sample of what was kept.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.inference import open_session
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.asr.whisper.mel import FRAME, log_mel

Floats = NDArray[np.float32]

LAYERS, HEADS, HEAD_SIZE = 6, 8, 64
NO_MEMORY = np.zeros((2 * LAYERS, HEADS, 0, HEAD_SIZE), np.float32)
"""A memory holds each layer's keys and then its values, by head and by frame or token."""
CONTEXT = 1500
HIDDEN = -1e4
"""As a bias, it keeps attention away."""
_TAIL = 10
"""The frames of silence next to the sound, which do depend on it."""
_EVERY = 10
"""One frame of silence stands for this many. Their mean will not do, and one in fifty is too few."""
_KEPT = np.arange(_EVERY // 2, CONTEXT, _EVERY)


class Encoding(NamedTuple):
    """What the decoder attends to: the sound's own frames, and then the sample of silence."""

    memory: Floats
    bias: Floats
    frames: int
    """How many are the sound's own."""


def numbered(name: str, memory: Floats) -> dict[str, Floats]:
    """A memory, as the graphs' inputs."""
    return {f"{name}{at}": part for at, part in enumerate(memory)}


class _Network:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "encoder.onnx", full_range=True)
        self._places = np.load(folder / "frame_places.npy", mmap_mode="r")

    def run(
        self, outputs: list[str], audio: Samples, known: Floats, bias: NDArray[np.float64]
    ) -> list[Floats]:
        frames = len(bias) - known.shape[2]
        inputs = {
            "mel": log_mel(audio, frames)[None],
            "places": self._places[:frames],
            "bias": bias.astype(np.float32),
        }
        return list(self._session.run(outputs, inputs | numbered("known", known)))


def keep_silence(folder: Path) -> None:
    """Encodes a second of hiss in the whole context, and writes down the sample of it."""
    hiss = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    memories = _Network(folder).run(["heard", "own"], hiss, NO_MEMORY, np.zeros(CONTEXT))
    np.save(folder / "silence.npy", np.ascontiguousarray([memory[:, :, _KEPT] for memory in memories]))


class WhisperEncoder:
    """`folder` is what `graphs.py` wrote."""

    def __init__(self, folder: Path) -> None:
        self._network = _Network(folder)
        self._for_decoder, self._for_encoder = np.load(folder / "silence.npy")

    def encode(self, audio: Samples) -> Encoding:
        frames = min(len(audio) // FRAME + 1 + _TAIL, CONTEXT)
        silence, own = np.where(frames <= _KEPT, np.log(_EVERY), HIDDEN), np.zeros(frames)
        (heard,) = self._network.run(["heard"], audio, self._for_encoder, np.append(silence, own))
        bias = np.append(own, silence).astype(np.float32)
        return Encoding(np.concatenate([heard, self._for_decoder], axis=2), bias, frames)
