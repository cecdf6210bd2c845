"""Builds Whisper's two halves anew from the published weights, which it leaves as they are.

The published encoder takes exactly 30 seconds. The published decoder wants a copy of the audio's keys and
values for each hypothesis, and turns the whole vocabulary's weights into floats at every pass. Here both take
a plain list of frames or tokens, which also attends to keys and values that were worked out earlier.
"""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from assistant.speech.asr.whisper.encoder import HEAD_SIZE, HEADS, LAYERS, keep_silence

_RUNTIME = "com.microsoft"
"""The domain of onnxruntime's own operators."""
_ALIGNED = {3: [1], 4: [2, 3, 7], 5: [1, 2, 4, 6]}
"""By layer, the decoder's heads that follow the audio in time, as its generation_config.json lists them."""


class _Graph:
    """Collects nodes. Values are known by their names."""

    def __init__(self, weights: dict[str, NDArray[Any]]) -> None:
        self.weights = weights
        self.attention: dict[str, str] = {}
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._nodes.append(helper.make_node(kind, names, [f"value{len(self._nodes)}"], **attributes))
        return str(self._nodes[-1].output[0])

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return str(self._constants[-1].name)

    def floats(self, name: str) -> NDArray[np.float32]:
        whole, scale, zero = (self.weights[f"{name}_{part}"] for part in ("quantized", "scale", "zero_point"))
        return np.asarray((whole.astype(np.float32) - zero) * scale)

    def linear(self, name: str, rows: str) -> str:
        """Each row is rounded on a scale of its own, so a loud one costs the others no precision."""
        weight = [self.weights[f"{name}.weight_{part}"] for part in ("quantized", "scale", "zero_point")]
        if weight[0].dtype == np.uint8:  # x86 multiplies by signed bytes half as fast again
            weight[::2] = (np.asarray(each.astype(np.int16) - 128, np.int8) for each in weight[::2])
        peaks = self.op("ReduceMax", self.op("Abs", rows), axes=[-1])
        product = self.op("DynamicQuantizeMatMul", self.op("Div", rows, peaks), *weight, domain=_RUNTIME)
        product = self.op("Mul", product, peaks)
        bias = self.weights.get(f"{name}.bias")
        return product if bias is None else self.op("Add", product, bias)

    def norm(self, name: str, rows: str) -> str:
        return self.op(
            "LayerNormalization", rows, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        )

    def gelu(self, rows: str) -> str:
        return self.op("Gelu", rows, domain=_RUNTIME)

    def heads(self, name: str, rows: str) -> str:
        split = self.op("Reshape", self.linear(name, rows), np.array([-1, HEADS, HEAD_SIZE]))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def memory(self, name: str, rows: str) -> list[str]:
        return [self.heads(f"{name}.{part}_proj", rows) for part in "kv"]

    def attend(self, name: str, rows: str, keys: str, values: str, bias: str) -> str:
        queries = self.heads(f"{name}.q_proj", rows)
        scores = self.op("FusedMatMul", queries, keys, alpha=HEAD_SIZE**-0.5, transB=1, domain=_RUNTIME)
        self.attention[name] = self.op("Softmax", self.op("Add", scores, bias))
        mixed = self.op("MatMul", self.attention[name], values)
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))
        return self.linear(f"{name}.out_proj", joined)

    def layers(self, rows: str, *, hearing: bool) -> tuple[str, list[str]]:
        """The transformer's output, and the keys and values of these rows in each layer."""
        memories = []
        for layer in range(LAYERS):
            name, places = f"layers.{layer}", (2 * layer, 2 * layer + 1)
            normed = self.norm(f"{name}.self_attn_layer_norm", rows)
            memories += self.memory(f"{name}.self_attn", normed)
            keys, values = (self.op("Concat", f"known{at}", memories[at], axis=1) for at in places)
            rows = self.op("Add", rows, self.attend(f"{name}.self_attn", normed, keys, values, "bias"))
            if hearing:
                normed = self.norm(f"{name}.encoder_attn_layer_norm", rows)
                keys, values = (f"audio{at}" for at in places)
                rows = self.op(
                    "Add", rows, self.attend(f"{name}.encoder_attn", normed, keys, values, "audio_bias")
                )
            wide = self.gelu(self.linear(f"{name}.fc1", self.norm(f"{name}.final_layer_norm", rows)))
            rows = self.op("Add", rows, self.linear(f"{name}.fc2", wide))
        return self.norm("layer_norm", rows), memories

    def alignment(self) -> str:
        """For each token, how much attention each frame gets."""
        heads = (
            self.op("Gather", self.attention[f"layers.{layer}.encoder_attn"], np.array(head))
            for layer, chosen in _ALIGNED.items()
            for head in chosen
        )
        return self.op("Sum", *heads)

    def stacked(self, memories: Sequence[str]) -> str:
        return self.op("Concat", *(self.op("Unsqueeze", each, np.array([0])) for each in memories), axis=0)

    def save(self, file: Path, inputs: Iterable[str], outputs: dict[str, str]) -> None:
        self._nodes += [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        taken, given = (
            [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names]
            for names in (inputs, outputs)
        )
        graph = helper.make_graph(self._nodes, file.stem, taken, given, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        onnx.save(model, file, save_as_external_data=True, location=f"{file.name}.weights")


def _published(file: Path) -> dict[str, NDArray[Any]]:
    """The weights, by their names in the original model. The export kept a matrix's only in its node's."""
    graph = onnx.load(file).graph
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    branches = [branch.g for node in graph.node if node.op_type == "If" for branch in node.attribute]
    for node in (node for each in (graph, *branches) for node in each.node):
        if node.op_type == "MatMulInteger":
            name, matrix = ".".join(node.name.split("/")[1:-1]), node.input[1].removesuffix("quantized")
            for part in ("quantized", "scale", "zero_point"):
                stored[f"{name}.weight_{part}"] = stored[matrix + part]
    return {
        name.removeprefix("model.decoder.").replace("_merged_0", ""): each for name, each in stored.items()
    }


def _numbered(name: str) -> list[str]:
    return [f"{name}{at}" for at in range(2 * LAYERS)]


def _convert(published: Path, folder: Path) -> None:
    encoder = _Graph(_published(published / "encoder_model_quantized.onnx"))
    decoder = _Graph(_published(published / "decoder_model_merged_quantized.onnx"))
    rows = "mel"
    for stride in (1, 2):
        kernel, bias = encoder.floats(f"conv{stride}.weight"), encoder.weights[f"conv{stride}.bias"]
        rows = encoder.gelu(encoder.op("Conv", rows, kernel, bias, pads=[1, 1], strides=[stride]))
    rows = encoder.op("Transpose", encoder.op("Squeeze", rows, np.array([0])))
    rows, own = encoder.layers(encoder.op("Add", rows, "places"), hearing=False)
    np.save(folder / "frame_places.npy", encoder.weights["embed_positions.weight"])
    encoder.weights = decoder.weights
    heard = [part for layer in range(LAYERS) for part in encoder.memory(f"layers.{layer}.encoder_attn", rows)]
    outputs = {"heard": encoder.stacked(heard), "own": encoder.stacked(own)}
    encoder.save(folder / "encoder.onnx", ["mel", "places", "bias", *_numbered("known")], outputs)

    scale, zero = (decoder.weights[f"embed_tokens.weight_{part}"] for part in ("scale", "zero_point"))
    rows = decoder.op("Mul", decoder.op("Sub", "tokens", zero.astype(np.float32)), scale)
    rows, own = decoder.layers(decoder.op("Add", rows, "places"), hearing=True)
    for part in ("quantized", "scale", "zero_point"):
        decoder.weights[f"out.weight_{part}"] = decoder.weights[f"embed_tokens.weight_{part}"].T
    outputs = {
        "logits": decoder.linear("out", rows),
        "own": decoder.stacked(own),
        "alignment": decoder.alignment(),
    }
    decoder.save(
        folder / "decoder.onnx",
        ["tokens", "places", "bias", "audio_bias", *_numbered("known"), *_numbered("audio")],
        outputs,
    )
    # These are looked up in their files, so only the rows that are used take memory.
    np.save(folder / "token_places.npy", decoder.weights["embed_positions.weight"])
    np.save(folder / "tokens.npy", decoder.weights["embed_tokens.weight_quantized"])


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    _convert(source, target)
    keep_silence(target)
