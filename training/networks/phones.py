"""A small network beside the encoder that says which speech sound each frame holds, trained by CTC.

The decoder gives no times, and prefers common words. This finds a wake phrase cheaply, and says where it is.
It reads the encoder's states and does not change them.
"""

from collections.abc import Sequence
from functools import cache

import onnx
import torch
from onnx import helper, numpy_helper
from piper.phonemize_espeak import EspeakPhonemizer
from torch import Tensor, nn
from torch.nn import functional

from training.networks.moonshine import WIDTH, Encoder
from training.networks.transcripts import Transcript

PHONES = ("_", "əɐ", "ɪᵻ", "ɚɜ", "tɾʔ", *"nmɹsldiakɛeʊzpʌæðɔwfɑuvobŋʃhɡjʒθ")
"""CTC's blank, then eSpeak NG's signs for American English. Those in one string count as one."""
TAPPED_LAYERS = (2, 4)
"""Their inputs are read, and the encoder's output."""
_CHANNELS, _KERNEL, _BLOCKS = 256, 5, 2
_NUMBERS = {sign: number for number, signs in enumerate(PHONES) for sign in signs}


class PhoneHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv1d(WIDTH * (len(TAPPED_LAYERS) + 1), _CHANNELS, 1)
        self.blocks = nn.ModuleList(
            nn.Conv1d(_CHANNELS, _CHANNELS, _KERNEL, padding=_KERNEL // 2) for _ in range(_BLOCKS)
        )
        self.last = nn.Conv1d(_CHANNELS, len(PHONES), 1)

    def forward(self, states: Sequence[Tensor]) -> Tensor:
        """Log-probabilities, by row, phone and frame."""
        hidden = self.first(torch.cat(list(states), dim=-1).mT).relu()
        for block in self.blocks:
            hidden = hidden + block(functional.dropout(hidden, 0.1, self.training)).relu()
        return self.last(hidden).float().log_softmax(dim=1)

    def add_to(self, model: onnx.ModelProto) -> None:
        """As the encoder's second output, by row, frame and phone. The metadata lists the phones."""
        graph = model.graph

        def node(kind: str, *inputs: str, **attributes: object) -> str:
            graph.node.append(helper.make_node(kind, inputs, [f"phones/{len(graph.node)}"], **attributes))
            return graph.node[-1].output[0]

        def convolved(name: str, states: str) -> str:
            layer = self.get_submodule(name)
            for kind, weight in layer.named_parameters():
                graph.initializer.append(numpy_helper.from_array(weight.detach().numpy(), f"{name}.{kind}"))
            return node("Conv", states, f"{name}.weight", f"{name}.bias", pads=2 * layer.padding)

        tapped = [f"/layers.{layer}/input_layernorm/Mul_output_0" for layer in TAPPED_LAYERS]
        states = node("Transpose", node("Concat", *tapped, graph.output[0].name, axis=2), perm=(0, 2, 1))
        hidden = node("Relu", convolved("first", states))
        for number in range(_BLOCKS):
            hidden = node("Add", hidden, node("Relu", convolved(f"blocks.{number}", hidden)))
        scores = node("Transpose", convolved("last", hidden), perm=(0, 2, 1))
        graph.node.append(helper.make_node("LogSoftmax", [scores], ["phones"], axis=2))
        shape = ("batch_size", "frames", len(PHONES))
        graph.output.append(helper.make_tensor_value_info("phones", onnx.TensorProto.FLOAT, shape))
        helper.set_model_props(model, {"phones": " ".join(PHONES)})


def tap(encoder: Encoder) -> list[Tensor]:
    """A list that each pass of the encoder adds the tapped states to."""
    states: list[Tensor] = []
    for layer in TAPPED_LAYERS:
        norm = encoder.layers[layer].input_layernorm
        norm.register_forward_hook(lambda *call: states.append(call[2].detach()))
    return states


def ctc_loss(log_probabilities: Tensor, transcripts: Sequence[Transcript]) -> Tensor:
    """In nats, summed over the rows."""
    targets = [_phones(transcript.text) for transcript in transcripts]
    return functional.ctc_loss(
        log_probabilities.permute(2, 0, 1),
        torch.tensor([phone for target in targets for phone in target], dtype=torch.long),
        [log_probabilities.shape[2]] * len(targets),
        [len(target) for target in targets],
        reduction="sum",
        zero_infinity=True,
    )


@cache
def _phones(text: str) -> list[int]:
    sentences = _phonemiser().phonemize("en-us", text.lower())
    return [_NUMBERS[sign] for signs in sentences for sign in signs if _NUMBERS.get(sign)]


_phonemiser = cache(EspeakPhonemizer)
