"""Moves weights between the published ONNX graphs and the PyTorch modules."""

from collections.abc import Iterator

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from training import hub
from training.networks.moonshine import Decoder, Encoder

# The exporter renamed many initialisers, but each node kept the path of its module.
_WEIGHT_NODES = {
    nn.Linear: {"weight": "MatMul", "bias": "Add"},
    nn.Conv1d: {"weight": "Conv", "bias": "Conv"},
    nn.GroupNorm: {"weight": "Mul", "bias": "Add"},
    nn.LayerNorm: {"weight": "Mul"},
    nn.Embedding: {"weight": "Gather"},
}


def original_encoder() -> Encoder:
    encoder = Encoder()
    _load(encoder, onnx.load(hub.fetch(hub.ENCODER)).graph, "")
    return encoder


def original_decoder() -> Decoder:
    """Frozen."""
    graph = onnx.load(hub.fetch(hub.DECODER)).graph
    # Only the branch for the first pass projects the audio, so only it uses every weight.
    first_pass = next(branch.g for branch in graph.node[0].attribute if branch.name == "else_branch")
    first_pass.initializer.extend(graph.initializer)
    decoder = Decoder()
    _load(decoder, first_pass, "/model/decoder")
    return decoder.requires_grad_(False)


def as_onnx(encoder: Encoder) -> onnx.ModelProto:
    """The published float graph, holding this encoder's weights."""
    model = onnx.load(hub.fetch(hub.ENCODER))
    for weight, initialiser in _pairs(encoder, model.graph, ""):
        values = weight.cpu().numpy().reshape(initialiser.dims)
        initialiser.CopyFrom(numpy_helper.from_array(values, initialiser.name))
    return model


def _load(model: nn.Module, graph: onnx.GraphProto, prefix: str) -> None:
    for weight, initialiser in _pairs(model, graph, prefix):
        weight.copy_(torch.tensor(numpy_helper.to_array(initialiser)).reshape(weight.shape))


def _pairs(
    model: nn.Module, graph: onnx.GraphProto, prefix: str
) -> Iterator[tuple[Tensor, onnx.TensorProto]]:
    """A view of each parameter in ONNX's layout, with its initialiser."""
    initialisers = {initialiser.name: initialiser for initialiser in graph.initializer}
    nodes = {node.name: node for node in graph.node}
    for path, module in model.named_modules():
        scope = path.replace(".", "/").replace("layers/", "layers.")
        for kind, parameter in module.named_parameters(recurse=False):
            node = nodes[f"{prefix}/{scope}/{_WEIGHT_NODES[type(module)][kind]}"]
            constants = [initialisers[name] for name in node.input if name in initialisers]
            weight = parameter.detach()
            yield weight.T if node.op_type == "MatMul" else weight, constants[-1 if kind == "bias" else 0]
