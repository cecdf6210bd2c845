"""Writes an encoder as a quantised ONNX file, which can stand in for the published one, and checks it."""

import logging
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import onnxruntime
import torch
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor

from training import hub
from training.audio import Samples
from training.networks.moonshine import Encoder
from training.networks.phones import PhoneHead
from training.networks.weights import as_onnx
from training.storage import atomic
from training.validation import Validation

log = logging.getLogger(__name__)


class OnnxEncoder:
    """An exported encoder on one thread, called as the PyTorch one is."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(path, options)

    def __call__(self, audio: Tensor) -> Tensor:
        # A row at a time, as in use: activations are quantised by the range of the whole input.
        rows = [self._session.run(None, {"input_values": row[None]})[0] for row in audio.cpu().numpy()]
        return torch.from_numpy(np.concatenate(rows)).to(audio.device)


def export(encoder: Encoder, head: PhoneHead, path: Path) -> None:
    model = as_onnx(encoder)
    head.add_to(model)
    with TemporaryDirectory() as folder:
        quantised = Path(folder) / "quantised.onnx"
        # Unsigned, because products with signed weights saturate on x86 processors without VNNI.
        quantize_dynamic(
            model,
            quantised,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            weight_type=QuantType.QUInt8,
        )
        model = onnx.load(quantised)
    _pack_convolutions(model.graph)
    onnx.checker.check_model(model)
    with atomic(path) as file:
        onnx.save(model, file, format="protobuf")
    log.info("wrote %s, %.1f MB", path, path.stat().st_size / 1e6)


@torch.no_grad()
def check(encoder: Encoder, path: Path, validation: Validation, speech: Samples) -> None:
    """Log what quantising cost, and the speed beside the published encoder's."""
    exported, published = OnnxEncoder(path), OnnxEncoder(hub.fetch(hub.QUANTISED_ENCODER))
    audio = torch.from_numpy(speech)[None].to(encoder.conv1.weight.device)
    exact = encoder(audio)
    log.info("exported: relative error %.1f%%", 100 * (exported(audio) - exact).norm() / exact.norm())
    log.info("published: %s", validation.report(published))
    log.info("exported: %s", validation.report(exported))
    times = zip(
        *([_milliseconds(exported, audio), _milliseconds(published, audio)] for _ in range(15)), strict=True
    )
    log.info("exported: %.0f ms of CPU for one clip; the published encoder, %.0f ms", *map(median, times))


def _milliseconds(encoder: OnnxEncoder, audio: Tensor) -> float:
    start = time.process_time()
    encoder(audio)
    return 1000 * (time.process_time() - start)


def _pack_convolutions(graph: onnx.GraphProto) -> None:
    """Store their weights as bytes, which the runtime turns into floats on loading. ConvInteger is slow."""
    initialisers = {initialiser.name: initialiser for initialiser in graph.initializer}
    # The filterbank is small, and its rounding errors would let loud bands leak into quiet ones.
    for name in ("conv2.weight", "conv3.weight", "first.weight", "blocks.0.weight", "blocks.1.weight"):
        weights = numpy_helper.to_array(initialisers[name])
        scales = np.abs(weights).max(axis=(1, 2), keepdims=True) / 127
        graph.initializer.remove(initialisers[name])
        graph.initializer.append(
            numpy_helper.from_array(np.rint(weights / scales).astype(np.int8), f"{name}_bytes")
        )
        graph.initializer.append(numpy_helper.from_array(scales, f"{name}_scales"))
        graph.node.insert(
            0, helper.make_node("Cast", [f"{name}_bytes"], [f"{name}_floats"], to=onnx.TensorProto.FLOAT)
        )
        graph.node.insert(1, helper.make_node("Mul", [f"{name}_floats", f"{name}_scales"], [name]))
