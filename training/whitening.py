"""Whitens each layer's inputs as the optimiser sees them, which is half of a natural gradient.

A few directions carry most of a layer's input. Plain Adam moves the weights along those above all, which
upsets what the model knew and teaches it little.
"""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from training.networks.moonshine import Encoder

DAMPING = 0.1
"""As a share of the mean variance. It bounds the steps in directions that the inputs hardly take."""


@torch.no_grad()
def whitening_matrices(encoder: Encoder, batches: Iterable[Tensor]) -> dict[nn.Module, Tensor]:
    """For each trained product: the inverse square root of its inputs' second moment on this audio."""
    moments: dict[nn.Module, Tensor] = {}

    def note(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = inputs[0]
        if isinstance(layer, nn.Conv1d):
            rows = rows.unfold(2, *layer.kernel_size, *layer.stride).transpose(1, 2).flatten(2)
        rows = rows.flatten(0, 1)
        moments[layer] = moments.get(layer, 0) + rows.T @ rows

    layers = [layer for layer in encoder.modules() if isinstance(layer, nn.Linear | nn.Conv1d)]
    hooks = [layer.register_forward_pre_hook(note) for layer in layers if layer.weight.requires_grad]
    for audio in batches:
        encoder(audio)
    for hook in hooks:
        hook.remove()
    return {layer: _inverse_root(moment) for layer, moment in moments.items()}


@torch.no_grad()
def whitened_step(optimiser: torch.optim.Optimizer, matrices: dict[nn.Module, Tensor]) -> None:
    """The gradients are taken into the whitened coordinates, and the optimiser's step back out of them."""
    before = {layer: layer.weight.clone() for layer in matrices}
    for layer, matrix in matrices.items():
        layer.weight.grad.flatten(1).copy_(layer.weight.grad.flatten(1) @ matrix)
    optimiser.step()
    for layer, matrix in matrices.items():
        step = (layer.weight - before[layer]).flatten(1) @ matrix
        layer.weight.copy_(before[layer] + step.view_as(layer.weight))


def _inverse_root(moment: Tensor) -> Tensor:
    variances, directions = torch.linalg.eigh(moment)
    return (directions * (variances / variances.mean() + DAMPING).rsqrt()) @ directions.T
