"""A run: its folder, and the loop that trains, validates and saves."""

import logging
import time
from pathlib import Path

import numpy as np
import torch

from training import export
from training.audio import RATE, normalised
from training.data import material
from training.data.batches import Batches
from training.finishing import finished
from training.networks.weights import original_decoder
from training.trainer import Trainer
from training.validation import Validation

log = logging.getLogger(__name__)

CHECKPOINT, ENCODER = "checkpoint.pt", "encoder.onnx"
SAVE_EVERY, VALIDATE_EVERY = 50, 1000
SAMPLED_STEPS = 12


class Run:
    def __init__(self, data: Path, folder: Path) -> None:
        self._data, self._cache, self._checkpoint = data, folder / "cache", folder / CHECKPOINT
        self._decoder = original_decoder().to("cuda" if torch.cuda.is_available() else "cpu")
        self._held_back = material.for_validation(data, self._cache, self._decoder)
        self._validation = Validation(self._held_back, self._decoder)

    def train(self, seed: int, steps: int, deadline: float) -> None:
        """Up to this step or this reading of `time.monotonic`, from any checkpoint. Then exports."""
        batches = Batches(material.for_training(self._data, self._cache, self._decoder, seed), seed)
        trainer = Trainer(
            self._decoder, steps, [batch for step in range(SAMPLED_STEPS) for batch in batches.of_step(step)]
        )
        if self._checkpoint.exists():
            trainer.restore(self._checkpoint)
            log.info("resuming after step %d", trainer.step)
        while trainer.step < steps and time.monotonic() < deadline:
            _advance(trainer, batches, min(steps, (trainer.step // SAVE_EVERY + 1) * SAVE_EVERY), deadline)
            trainer.save(self._checkpoint)
            if trainer.step % VALIDATE_EVERY == 0:
                self._validate(trainer)
        trainer.save(self._checkpoint)
        log.info("stopped after step %d, with seed %d", trainer.step, seed)
        self._export(batches)

    def _export(self, batches: Batches) -> None:
        encoder, head = finished(self._checkpoint, batches, self._decoder.device)
        path = self._checkpoint.with_name(ENCODER)
        export.export(encoder, head, path)
        speech = np.concatenate([clip.audio for clip in self._held_back.speech])[: 3 * RATE]
        export.check(encoder, path, self._validation, normalised(speech))

    def _validate(self, trainer: Trainer) -> None:
        log.info("step %d: %s", trainer.step, self._validation.report(trainer.average))


def _advance(trainer: Trainer, batches: Batches, last_step: int, deadline: float) -> None:
    began, cpu_began, losses, seconds = time.monotonic(), time.process_time(), [], 0.0
    while True:
        examples = batches.of_step(trainer.step)
        losses.append(trainer.learn(examples))
        seconds += sum(batch.audio.size for batch in examples) / RATE
        if trainer.step >= last_step or time.monotonic() >= deadline:
            break
    log.info(
        "step %d: loss %.3f, phones %.2f, %.2f s a step, %.1f s of audio a CPU second",
        trainer.step,
        *np.mean(losses, axis=0),
        (time.monotonic() - began) / len(losses),
        seconds / (time.process_time() - cpu_began),
    )
