"""Opens Moonshine's two halves: the encoder that was adapted to rooms, and the published decoder."""

import shutil
import sys
from pathlib import Path
from typing import Any

from assistant import resources
from assistant.inference import open_session
from assistant.speech.models.conversion import converted

SHIPPED_ENCODER = resources.MODELS / "moonshine-tiny-en" / "encoder.onnx"
OWN_ENCODER = "encoder.onnx"
"""In the model's folder, it takes the place of the shipped one."""
DECODER = "decoder_model_merged_quantized.onnx"
_CONVERTED = "decoder.onnx"


def open_encoder(folder: Path) -> Any:
    own = folder / OWN_ENCODER
    return open_session(own if own.exists() else SHIPPED_ENCODER)


def open_decoder(folder: Path) -> Any:
    if fast := fast_decoder(folder):
        try:
            return open_session(fast / _CONVERTED)
        except Exception:  # onnxruntime's errors share no narrower class
            shutil.rmtree(fast, ignore_errors=True)  # the next start converts it again
    return open_session(folder / DECODER)


def fast_decoder(folder: Path) -> Path | None:
    """The folder of the converted decoder, made if need be."""
    return converted(folder / DECODER, folder / ".converted", __name__)


def _convert(published: Path, folder: Path) -> None:
    """As published, every pass turns the whole vocabulary's weights into floats, which is 85% of its time."""
    import onnx

    model = onnx.load(published)
    for branch in model.graph.node[0].attribute:
        product = next(node for node in branch.g.node if node.name == "/proj_out/MatMul")
        to_floats = next(node for node in branch.g.node if node.output[0] == product.input[1])
        product.op_type, product.domain = "DynamicQuantizeMatMul", "com.microsoft"
        product.input[1:] = to_floats.input
        branch.g.node.remove(to_floats)
    model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    open_session(model.SerializeToString(), save_as=folder / _CONVERTED)


if __name__ == "__main__":
    _convert(*map(Path, sys.argv[1:]))
