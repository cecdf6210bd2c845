"""The student, its optimiser and their checkpoint. The result is a moving average of the weights."""

from copy import deepcopy
from pathlib import Path

import torch

from training.data.batches import Batch
from training.loss import divergences
from training.networks.moonshine import Decoder, mixed_precision
from training.networks.phones import PhoneHead, ctc_loss, tap
from training.networks.weights import original_encoder
from training.storage import atomic
from training.whitening import whitened_step, whitening_matrices

PEAK_RATE = 3e-4
WARM_UP = 30
DECAYING_SHARE = 0.3
"""The rate falls to nothing over this last share of the steps. Until then a run's length can be changed."""
AVERAGED_SHARE = 0.05
"""The average's time constant, as a share of the steps so far."""
MOST_GRADIENT = 1.0
HEAD_FROM, HEAD_RATE = 1000, 1.5e-3
"""The phone head starts after this step, once the states that it reads have settled."""


def rate_share(step: int, steps: int) -> float:
    return min(step / WARM_UP, 1, (steps + 1 - step) / (DECAYING_SHARE * steps))


class Trainer:
    def __init__(self, decoder: Decoder, steps: int, sample: list[Batch]) -> None:
        """`sample` shows what the layers' inputs are like."""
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
        torch.manual_seed(0)
        self._head = PhoneHead().to(decoder.device)
        self._head_optimiser = torch.optim.AdamW(self._head.parameters(), betas=(0.9, 0.98), fused=True)
        self._whitening = whitening_matrices(
            self._student, (torch.from_numpy(batch.audio).to(decoder.device) for batch in sample)
        )
        self._tapped = tap(self._student)

    def learn(self, batches: list[Batch]) -> tuple[float, float]:
        """Take one step. Returns the losses of the encoder and of the phone head, in nats a token."""
        self.step += 1
        torch.manual_seed(self.step)
        tokens = sum(len(transcript.tokens) for batch in batches for transcript in batch.transcripts)
        total = phones = 0.0
        for audio, transcripts in batches:
            with mixed_precision(self._decoder.device):
                encoded = self._student(torch.from_numpy(audio).to(self._decoder.device))
                loss = divergences(self._decoder, encoded, transcripts).sum() / tokens
            loss.backward()
            total += loss.item()
            if self.step > HEAD_FROM:
                with mixed_precision(self._decoder.device):
                    heard = self._head([*self._tapped, encoded.detach()])
                (loss := ctc_loss(heard, transcripts) / tokens).backward()
                phones += loss.item()
            self._tapped.clear()
        torch.nn.utils.clip_grad_norm_(self._student.parameters(), MOST_GRADIENT, error_if_nonfinite=True)
        torch.nn.utils.clip_grad_norm_(self._head.parameters(), MOST_GRADIENT)
        for optimiser, rate in (self._optimiser, PEAK_RATE), (self._head_optimiser, HEAD_RATE):
            optimiser.param_groups[0]["lr"] = rate * rate_share(self.step, self._steps)
        self._head_optimiser.step()
        self._head_optimiser.zero_grad()
        with mixed_precision(self._decoder.device):
            whitened_step(self._optimiser, self._whitening)
        self._optimiser.zero_grad()
        for average, weight in zip(self.average.parameters(), self._student.parameters(), strict=True):
            average.lerp_(weight.detach(), 1 / (1 + AVERAGED_SHARE * self.step))
        return total, phones

    def save(self, checkpoint: Path) -> None:
        state = {name: part.state_dict() for name, part in self._parts().items()}
        with atomic(checkpoint) as file:
            torch.save({"step": self.step, **state}, file)

    def restore(self, checkpoint: Path) -> None:
        state = torch.load(checkpoint, map_location=self._decoder.device)
        self.step = state["step"]
        for name, part in self._parts().items():
            part.load_state_dict(state[name])

    def _parts(self) -> dict[str, torch.nn.Module | torch.optim.Optimizer]:
        return {
            "student": self._student,
            "average": self.average,
            "optimiser": self._optimiser,
            "head": self._head,
            "head_optimiser": self._head_optimiser,
        }
