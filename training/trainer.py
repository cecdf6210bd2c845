"""The student, its optimiser and their checkpoint. The result is a moving average of the weights."""

from copy import deepcopy
from pathlib import Path

import torch

from training.batches import Batch
from training.loss import divergences
from training.model import Decoder, Encoder, mixed_precision
from training.storage import atomic
from training.weights import original_encoder

PEAK_RATE = 2.5e-4
WARM_UP = 30
DECAYING_SHARE = 0.4
"""The rate falls to nothing over this last share of the steps. Until then a run's length can be changed."""
AVERAGED_SHARE = 0.05
"""The average's time constant, as a share of the steps so far."""
MOST_GRADIENT = 1.0


def learning_rate(step: int, steps: int) -> float:
    return PEAK_RATE * min(step / WARM_UP, 1, (steps + 1 - step) / (DECAYING_SHARE * steps))


def averaged_encoder(checkpoint: Path) -> Encoder:
    encoder = Encoder()
    encoder.load_state_dict(torch.load(checkpoint, map_location="cpu")["average"])
    return encoder


class Trainer:
    def __init__(self, decoder: Decoder, steps: int) -> None:
        self.step, self._steps = 0, steps
        self._decoder = deepcopy(decoder)
        with mixed_precision(decoder.device):
            if torch.is_autocast_enabled(decoder.device.type):
                self._decoder.store_in(torch.bfloat16)
        self._student = original_encoder().to(decoder.device)
        self.average = deepcopy(self._student).requires_grad_(False)
        # Freezing the filterbank spares the gradient through `conv2`, the costliest layer.
        self._student.conv1.requires_grad_(False)
        self._student.groupnorm.requires_grad_(False)
        trained = [weight for weight in self._student.parameters() if weight.requires_grad]
        self._optimiser = torch.optim.AdamW(trained, betas=(0.9, 0.98), weight_decay=0, fused=True)

    def learn(self, batches: list[Batch]) -> float:
        """Take one step. Returns its loss, in nats a token."""
        self.step += 1
        tokens = sum(len(transcript.tokens) for batch in batches for transcript in batch.transcripts)
        total = 0.0
        for audio, transcripts in batches:
            with mixed_precision(self._decoder.device):
                encoded = self._student(torch.from_numpy(audio).to(self._decoder.device))
                loss = divergences(self._decoder, encoded, transcripts).sum() / tokens
            loss.backward()
            total += loss.item()
        torch.nn.utils.clip_grad_norm_(self._student.parameters(), MOST_GRADIENT, error_if_nonfinite=True)
        for group in self._optimiser.param_groups:
            group["lr"] = learning_rate(self.step, self._steps)
        self._optimiser.step()
        self._optimiser.zero_grad()
        for average, weight in zip(self.average.parameters(), self._student.parameters(), strict=True):
            average.lerp_(weight.detach(), 1 / (1 + AVERAGED_SHARE * self.step))
        return total

    def save(self, checkpoint: Path) -> None:
        state = {name: part.state_dict() for name, part in self._parts().items()}
        with atomic(checkpoint) as file:
            torch.save({"step": self.step, **state}, file)

    def restore(self, checkpoint: Path) -> None:
        state = torch.load(checkpoint, map_location=self._decoder.device)
        self.step = state["step"]
        for name, part in self._parts().items():
            part.load_state_dict(state[name])

    def _parts(self) -> dict[str, Encoder | torch.optim.Optimizer]:
        return {"student": self._student, "average": self.average, "optimiser": self._optimiser}
