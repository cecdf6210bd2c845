"""Cuts a Piper voice in two, once, so that it can be streamed.

Most of a voice's time and nearly all of its working memory go to the vocoder, which turns frames into
samples and looks only a few frames to each side. On its own it can run on one short window after another:
the first sound comes early, and memory does not grow with the sentence. The halves are stored optimised, with
their weights in files that onnxruntime maps, so they also load several times faster. The encoder's are
stored at half precision and widened layer by layer as it runs, which saves 26 MB for 2 ms.
"""

import hashlib
import math
import shutil
import sys
from pathlib import Path

from assistant.inference import open_session
from assistant.speech.models.conversion import converted

ENCODER, VOCODER = "encoder.onnx", "vocoder.onnx"
_FIRST_VOCODER_WEIGHT = "dec.conv_pre.weight"
_LARGE_TENSOR = 50_000


def identity(voice: Path) -> str:
    """Tells voices apart without reading all of one, and stays the same when the file is copied."""
    with voice.open("rb") as file:
        file.seek(voice.stat().st_size // 2)
        return f"{voice.stem}-{hashlib.sha256(file.read(1 << 16)).hexdigest()[:12]}"


def halves(voice: Path, models: Path) -> Path | None:
    """The folder of this voice's halves, made if need be. None if that fails, as on a read-only disk."""
    return converted(voice, models / ".streaming" / f"{identity(voice)}-half", __name__)


def discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def _cut(voice: Path, folder: Path) -> None:
    import onnx
    from onnx.utils import Extractor

    model = onnx.load(voice)
    frames = next(node.input[0] for node in model.graph.node if _FIRST_VOCODER_WEIGHT in node.input)
    shape = ["batch", "features", "frames"]
    model.graph.value_info.append(onnx.helper.make_tensor_value_info(frames, onnx.TensorProto.FLOAT, shape))
    inputs = [value.name for value in model.graph.input]
    speaker = [name for name in inputs if name == "sid"]
    for name, takes, gives in (ENCODER, inputs, frames), (VOCODER, [frames, *speaker], "output"):
        open_session(
            Extractor(model).extract_model(takes, [gives]).SerializeToString(), save_as=folder / name
        )
    _halve_weights(folder / ENCODER)


def _halve_weights(file: Path) -> None:
    import onnx
    from onnx import numpy_helper

    model, weights = onnx.load(file), file.with_name(f"{file.name}.weights")
    nodes = list(model.graph.node)
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and math.prod(tensor.dims) >= _LARGE_TENSOR:
            name, half = tensor.name, f"{tensor.name}.half"
            tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor).astype("float16"), half))
            nodes.insert(0, onnx.helper.make_node("Cast", [half], [name], to=onnx.TensorProto.FLOAT))
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    weights.unlink()
    onnx.save(model, file, save_as_external_data=True, location=weights.name)
    shutil.copymode(file, weights)


if __name__ == "__main__":
    _cut(*map(Path, sys.argv[1:]))
