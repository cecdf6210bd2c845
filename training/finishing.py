"""The last part of a run: the trained encoder is blended with the original, and the phone head refitted.

A few hours of speech are soon learnt by heart. About halfway between the two sets of weights, the encoder is
better than either on other readers, in rooms too (WiSE-FT; Wortsman and others, 2022).
"""

import logging
from pathlib import Path

import torch

from training.data.batches import Batches
from training.networks.moonshine import Encoder, mixed_precision
from training.networks.phones import PhoneHead, ctc_loss, tap
from training.networks.weights import original_encoder
from training.trainer import HEAD_RATE, MOST_GRADIENT

log = logging.getLogger(__name__)

TRAINED_SHARE = 0.55
HEAD_STEPS = 800


def finished(checkpoint: Path, batches: Batches, device: torch.device) -> tuple[Encoder, PhoneHead]:
    state = torch.load(checkpoint, map_location="cpu")
    encoder, head = original_encoder().requires_grad_(False), PhoneHead()
    for name, weight in encoder.named_parameters():
        weight.lerp_(state["average"][name], TRAINED_SHARE)
    head.load_state_dict(state["head"])
    _refit(head.to(device), encoder.to(device), batches, state["step"])
    return encoder, head.cpu()


def _refit(head: PhoneHead, encoder: Encoder, batches: Batches, first: int) -> None:
    torch.manual_seed(first)
    device, tapped, losses = head.last.weight.device, tap(encoder), []
    optimiser = torch.optim.AdamW(head.parameters(), betas=(0.9, 0.98), fused=True)
    for step in range(HEAD_STEPS):
        examples = batches.of_step(first + step)
        tokens = sum(len(transcript.tokens) for batch in examples for transcript in batch.transcripts)
        for audio, transcripts in examples:
            with mixed_precision(device):
                encoded = encoder(torch.from_numpy(audio).to(device))
                heard = head([*tapped, encoded])
            (loss := ctc_loss(heard, transcripts) / tokens).backward()
            losses.append(loss.item())
            tapped.clear()
        torch.nn.utils.clip_grad_norm_(head.parameters(), MOST_GRADIENT)
        optimiser.param_groups[0]["lr"] = HEAD_RATE / 2 * min((step + 1) / 20, 1 - step / HEAD_STEPS)
        optimiser.step()
        optimiser.zero_grad()
        if step % 100 == 99:
            log.info("refitting the head, step %d: phones %.2f", step + 1, sum(losses) / 100)
            losses.clear()
