"""Opens Moonshine's two halves: the encoder that was adapted to rooms, and the published decoder."""

import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple

from assistant import resources
from assistant.inference import open_session
from assistant.speech.models.conversion import converted

SHIPPED_ENCODER = resources.MODELS / "moonshine-tiny-en" / "encoder.onnx"
OWN_ENCODER = "encoder.onnx"
"""In the model's folder, it takes the place of the shipped one."""
DECODER = "decoder_model_merged_quantized.onnx"
LAYERS = 6
OWN = [f"{layer}.decoder.{part}" for layer in range(LAYERS) for part in ("key", "value")]
AUDIO = [name.replace("decoder", "encoder") for name in OWN]
"""The keys and values that the decoder attends to: those of its own tokens, and those of the audio."""
_GRAPHS = ("projection.onnx", "step.onnx")


class DecoderGraphs(NamedTuple):
    """The published decoder can do the work of either, only more slowly."""

    projection: Any
    """From the encoder's output to the audio's keys and values."""
    step: Any
    """From some more tokens to the logits."""


def open_encoder(folder: Path) -> Any:
    own = folder / OWN_ENCODER
    return open_session(own if own.exists() else SHIPPED_ENCODER)


def open_decoder(folder: Path) -> DecoderGraphs:
    if fast := fast_decoder(folder):
        try:
            return DecoderGraphs(*(open_session(fast / name) for name in _GRAPHS))
        except Exception:  # onnxruntime's errors share no narrower class
            shutil.rmtree(fast, ignore_errors=True)  # the next start converts it again
    published = open_session(folder / DECODER)
    return DecoderGraphs(published, published)


def fast_decoder(folder: Path) -> Path | None:
    """The folder of the converted decoder, made if need be."""
    return converted(folder / DECODER, folder / ".graphs", __name__)


def _convert(published: Path, folder: Path) -> None:
    """As published, it is two whole decoders, for the first token and for the rest, and both are loaded.

    Every pass also turns the whole vocabulary's weights into floats, which is 85% of its time.
    """
    import onnx
    from onnx.utils import Extractor

    model = onnx.load(published)
    model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    branches = {branch.name: branch.g for branch in model.graph.node[0].attribute}
    first, later = branches["else_branch"], branches["then_branch"]
    product = next(node for node in later.node if node.name == "/proj_out/MatMul")
    to_floats = next(node for node in later.node if node.output[0] == product.input[1])
    product.op_type, product.domain = "DynamicQuantizeMatMul", "com.microsoft"
    product.input[1:] = to_floats.input
    for node in first.node:
        if node.op_type == "Shape":  # the projection asks only for the size of the batch
            node.input[0] = "encoder_hidden_states"
    pasts = [f"past_key_values.{name}" for name in OWN + AUDIO]
    parts = (
        (first, ["encoder_hidden_states"], [f"present.{name}" for name in AUDIO]),
        (later, ["input_ids", *pasts], ["logits", *(f"present.{name}" for name in OWN)]),
    )
    for name, (branch, inputs, outputs) in zip(_GRAPHS, parts, strict=True):
        graph = onnx.helper.make_graph(
            branch.node, name, model.graph.input, branch.output, model.graph.initializer
        )
        whole = onnx.helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)
        part = Extractor(whole).extract_model(inputs, outputs)
        open_session(part.SerializeToString(), save_as=folder / name)


if __name__ == "__main__":
    _convert(*map(Path, sys.argv[1:]))
