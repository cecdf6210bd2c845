"""The original model's reading of clean speech, which the student must give for the same speech in a room."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from training.audio import RATE, Samples, normalised, placed
from training.networks.moonshine import Decoder, mixed_precision
from training.networks.transcripts import Transcript, transcribe, words
from training.networks.weights import original_encoder

_BATCH = 48
_PAD = RATE // 5
_LEAST_LOG_PROBABILITY = -0.8
"""Nats a token. Below this the teacher is guessing, usually at a word cut in two."""
# fmt: off
_NUMBER_WORDS = frozenset((
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty", "thirty",
    "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "percent",
))
# fmt: on


@dataclass(frozen=True)
class Clip:
    audio: Samples
    transcript: Transcript


def label_speech(decoder: Decoder, phrases: Iterable[Samples]) -> list[Clip]:
    """The phrases that the teacher reads with confidence."""
    clips = _labelled(decoder, list(phrases))
    return [clip for clip in clips if _is_usable(clip.transcript)]


def label_commands(decoder: Decoder, commands: Iterable[tuple[str, Samples]]) -> list[Clip]:
    """The commands that the teacher reads rightly."""
    texts, audio = zip(*commands, strict=True)
    return [
        clip
        for text, clip in zip(texts, _labelled(decoder, audio), strict=True)
        if _is_usable(clip.transcript) and _letters(clip.transcript.words) == _letters(words(text))
    ]


@torch.no_grad()
def _labelled(decoder: Decoder, phrases: Sequence[Samples]) -> list[Clip]:
    encoder = original_encoder().to(decoder.device)
    by_length = sorted(range(len(phrases)), key=lambda index: len(phrases[index]))
    transcripts: dict[int, Transcript] = {}
    for start in range(0, len(phrases), _BATCH):
        batch = by_length[start : start + _BATCH]
        size = len(phrases[batch[-1]]) + 2 * _PAD
        audio = np.stack([placed(normalised(phrases[index]), _PAD, size) for index in batch])
        with mixed_precision(decoder.device):
            encoded = encoder(torch.from_numpy(audio).to(decoder.device))
            transcripts.update(zip(batch, transcribe(decoder, encoded, insist=True), strict=True))
    return [Clip(phrase, transcripts[index]) for index, phrase in enumerate(phrases)]


def _is_usable(transcript: Transcript) -> bool:
    said = transcript.words
    # Given a very short sound, the model is apt to write it over and over.
    repeats = len(said) >= 2 * len(set(said))
    return transcript.finished and not repeats and transcript.mean_log_probability > _LEAST_LOG_PROBABILITY


def _letters(said: list[str]) -> str:
    """Without numbers and spaces, which can be written rightly in several ways."""
    return "".join(filter(str.isalpha, "".join(word for word in said if word not in _NUMBER_WORDS)))
