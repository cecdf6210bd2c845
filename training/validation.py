"""How far an encoder is from the teacher on held-back readers: close by, across a room, and with a talker."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from training.audio import RATE, Samples, at_snr, normalised, placed
from training.data.augmentation import Augmenter
from training.data.batches import Batch
from training.data.material import Material
from training.data.rooms import reverberated
from training.loss import divergences
from training.networks.moonshine import Decoder
from training.networks.transcripts import transcribe, word_errors

Encode = Callable[[Tensor], Tensor]

TALKER_SNR = 10
NOISE_CLIPS = 32
_BATCH = 16
_LEAD, _TAIL = RATE // 4, RATE // 3


class Validation:
    def __init__(self, material: Material, decoder: Decoder) -> None:
        self._decoder = decoder
        augmenter = Augmenter(material, np.random.default_rng(0))
        clips = sorted(material.speech, key=lambda clip: len(clip.audio))
        self._conditions: dict[str, list[Batch]] = {"clean": [], "room": [], "talker": []}
        for start in range(0, len(clips), _BATCH):
            group = clips[start : start + _BATCH]
            size = _LEAD + len(group[-1].audio) + _TAIL
            versions = []
            for number, clip in enumerate(group, start):
                room = material.rooms[number % len(material.rooms)]
                clean = placed(clip.audio, _LEAD, size)
                far = reverberated(clean, room.speaker)
                talker = at_snr(augmenter.talker(size, room.interferer), far, TALKER_SNR)
                versions.append([normalised(audio) for audio in (clean, far, far + talker)])
            for batches, audio in zip(self._conditions.values(), np.stack(versions, axis=1), strict=True):
                batches.append(Batch(audio, [clip.transcript for clip in group]))
        self._noise = np.stack([augmenter.noise_alone(2 * RATE) for _ in range(NOISE_CLIPS)])

    @torch.no_grad()
    def report(self, encode: Encode) -> str:
        parts = [f"{name} {self._scored(encode, batches)}" for name, batches in self._conditions.items()]
        transcripts = transcribe(self._decoder, self._encoded(encode, self._noise))
        invented = sum(bool(transcript.words) for transcript in transcripts)
        return "; ".join([*parts, f"words in {invented}/{NOISE_CLIPS} noises"])

    def _scored(self, encode: Encode, batches: list[Batch]) -> str:
        losses, errors, total = [], 0, 0
        for audio, references in batches:
            encoded = self._encoded(encode, audio)
            losses.append(divergences(self._decoder, encoded, references))
            for reference, heard in zip(references, transcribe(self._decoder, encoded), strict=True):
                # Capped, or one transcript that repeats itself would outweigh ten others.
                errors += min(word_errors(reference.words, heard.words), len(reference.words))
                total += len(reference.words)
        return f"KL {torch.cat(losses).mean():.3f}, WER {errors / total:.1%} ({errors}/{total})"

    def _encoded(self, encode: Encode, audio: Samples) -> Tensor:
        return encode(torch.from_numpy(audio).to(self._decoder.device))
