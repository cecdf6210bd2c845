"""Training examples. A step's batches depend only on the seed and the step, so a run resumes exactly."""

from typing import NamedTuple

import numpy as np

from training.audio import RATE, Samples, placed, resampled
from training.data.augmentation import Augmenter
from training.data.material import Material
from training.data.teacher import Clip
from training.networks.transcripts import NO_WORDS, Transcript

BATCHES_PER_STEP = 2
"""Each of another length, so that no step sees only short clips."""
BATCH_SAMPLES = 16 * RATE
COMMAND_REPEATS = 2
"""How many times an epoch holds each synthetic command."""
NOISE_ALONE = 0.025
SPEEDS = (0.9, 1.1)
_LEAST_PAD, _MOST_PAD = RATE // 5, 4 * RATE // 5


class Batch(NamedTuple):
    audio: Samples
    """A row for each example."""
    transcripts: list[Transcript]


class Batches:
    def __init__(self, material: Material, seed: int) -> None:
        self._material, self._seed = material, seed
        self._plan: list[list[Clip]] = []

    def of_step(self, step: int) -> list[Batch]:
        first = step * BATCHES_PER_STEP
        while len(self._plan) < first + BATCHES_PER_STEP:
            self._plan += self._epoch(np.random.default_rng((self._seed, 1, len(self._plan))))
        random = np.random.default_rng((self._seed, 2, step))
        return [self._mixed(clips, random) for clips in self._plan[first : first + BATCHES_PER_STEP]]

    def _epoch(self, random: np.random.Generator) -> list[list[Clip]]:
        """Every clip, in groups of about one length, so that little is spent on padding."""
        clips = self._material.speech + COMMAND_REPEATS * self._material.commands
        clips.sort(key=lambda clip: len(clip.audio) * random.uniform(0.97, 1.03))
        groups: list[list[Clip]] = [[]]
        for clip in clips:
            if len(groups[-1]) * (len(clip.audio) + _MOST_PAD) >= BATCH_SAMPLES:
                groups.append([])
            groups[-1].append(clip)
        return [groups[index] for index in random.permutation(len(groups))]

    def _mixed(self, clips: list[Clip], random: np.random.Generator) -> Batch:
        augmenter = Augmenter(self._material, random)
        spoken = [resampled(clip.audio, RATE * random.uniform(*SPEEDS)) for clip in clips]
        size = max(map(len, spoken)) + int(random.integers(_LEAST_PAD, _MOST_PAD))
        rows, transcripts = [], []
        for clip, audio in zip(clips, spoken, strict=True):
            if random.random() < NOISE_ALONE:
                rows.append(augmenter.noise_alone(size))
                transcripts.append(NO_WORDS)
            else:
                start = int(random.uniform(0, 0.75) * (size - len(audio)))
                rows.append(augmenter.heard(placed(audio, start, size)))
                transcripts.append(clip.transcript)
        return Batch(np.stack(rows), transcripts)
