"""Moonshine tiny in PyTorch. Modules are named as the nodes of the published ONNX graphs are.

Nothing is masked but the decoder's future: the rows of a batch of audio all have one length.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

LAYERS, HEADS, WIDTH, HIDDEN, VOCABULARY = 6, 8, 288, 1152, 32768
START, END = 1, 2
_PAIRS, _ROTATED_PAIRS = WIDTH // HEADS // 2, 16


class KeysValues(NamedTuple):
    keys: Tensor
    values: Tensor

    def rows(self, kept: Tensor) -> "KeysValues":
        return KeysValues(self.keys[kept], self.values[kept])


def mixed_precision(device: torch.device) -> torch.autocast:
    """Products in bfloat16 on hardware that has it, where they are about twice as fast."""
    native = device.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def _rotary(start: int, size: int, device: torch.device) -> Tensor:
    """The rotary position embedding, as a unit complex number for each position and pair of channels."""
    frequencies = 10_000 ** (-torch.arange(_ROTATED_PAIRS, device=device) / _ROTATED_PAIRS)
    frequencies = functional.pad(frequencies, (0, _PAIRS - _ROTATED_PAIRS))
    angles = torch.arange(start, start + size, device=device)[:, None, None] * frequencies
    return torch.polar(torch.ones_like(angles), angles)


def _heads(states: Tensor, rotary: Tensor | None = None) -> Tensor:
    if rotary is not None:
        pairs = torch.view_as_complex(states.float().unflatten(-1, (HEADS, _PAIRS, 2)))
        states = torch.view_as_real(pairs * rotary).flatten(2).to(states.dtype)
    return states.unflatten(-1, (HEADS, -1)).transpose(1, 2)


def _norm() -> nn.LayerNorm:
    return nn.LayerNorm(WIDTH, bias=False)


class Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.q_proj, self.k_proj, self.v_proj, self.dense = (nn.Linear(WIDTH, WIDTH, False) for _ in range(4))

    def project(self, states: Tensor, rotary: Tensor | None = None) -> KeysValues:
        return KeysValues(_heads(self.k_proj(states), rotary), _heads(self.v_proj(states)))

    def forward(
        self, states: Tensor, memory: KeysValues, rotary: Tensor | None = None, causal: bool = False
    ) -> Tensor:
        queries = _heads(self.q_proj(states), rotary)
        # Written out: on a CPU the fused kernel's backward pass takes several times as long.
        scores = (queries * queries.shape[-1] ** -0.5) @ memory.keys.mT
        if causal:
            scores = scores + torch.full_like(scores[0, 0], -torch.inf).triu(1)
        attended = scores.softmax(dim=-1) @ memory.values
        return self.dense(attended.transpose(1, 2).flatten(2))


class EncoderLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.input_layernorm, self.post_attention_layernorm = _norm(), _norm()
        self.self_attn = Attention()
        self.mlp = nn.ModuleDict({"fc1": nn.Linear(WIDTH, HIDDEN), "fc2": nn.Linear(HIDDEN, WIDTH)})

    def forward(self, states: Tensor, rotary: Tensor) -> Tensor:
        normed = self.input_layernorm(states)
        states = states + self.self_attn(normed, self.self_attn.project(normed, rotary), rotary)
        return states + self.mlp.fc2(functional.gelu(self.mlp.fc1(self.post_attention_layernorm(states))))


class Encoder(nn.Module):
    """From samples to a state for every 24 ms."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv1d(1, WIDTH, 127, stride=64, bias=False)
        self.groupnorm = nn.GroupNorm(1, WIDTH)
        self.conv2 = nn.Conv1d(WIDTH, 2 * WIDTH, 7, stride=3)
        self.conv3 = nn.Conv1d(2 * WIDTH, WIDTH, 3, stride=2)
        self.layers = nn.ModuleList(EncoderLayer() for _ in range(LAYERS))
        self.layer_norm = _norm()

    def forward(self, audio: Tensor) -> Tensor:
        # In full precision, or rounding errors from loud bands would cover the quiet ones.
        with torch.autocast(audio.device.type, enabled=False):
            states = self.groupnorm(torch.tanh(self.conv1(audio[:, None])))
        states = functional.gelu(self.conv3(functional.gelu(self.conv2(states))))
        states = states.transpose(1, 2).contiguous().float()
        rotary = _rotary(0, states.shape[1], states.device)
        for layer in self.layers:
            states = layer(states, rotary)
        return self.layer_norm(states)


class DecoderLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.input_layernorm, self.post_attention_layernorm, self.final_layernorm = _norm(), _norm(), _norm()
        self.self_attn, self.encoder_attn = Attention(), Attention()
        self.mlp = nn.ModuleDict(
            {"up_proj": nn.Linear(WIDTH, 2 * HIDDEN), "down_proj": nn.Linear(HIDDEN, WIDTH)}
        )

    def forward(
        self, states: Tensor, rotary: Tensor, audio: KeysValues, past: KeysValues | None
    ) -> tuple[Tensor, KeysValues]:
        normed = self.input_layernorm(states)
        own = self.self_attn.project(normed, rotary)
        if past:
            own = KeysValues(*(torch.cat(pair, dim=2) for pair in zip(past, own, strict=True)))
        states = states + self.self_attn(normed, own, rotary, causal=past is None)
        states = states + self.encoder_attn(self.post_attention_layernorm(states), audio)
        hidden, gate = self.mlp.up_proj(self.final_layernorm(states)).chunk(2, dim=-1)
        return states + self.mlp.down_proj(hidden * functional.silu(gate)), own


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embed_tokens = nn.Embedding(VOCABULARY, WIDTH)
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(LAYERS))
        self.norm = _norm()

    @property
    def device(self) -> torch.device:
        return self.norm.weight.device

    def store_in(self, precision: torch.dtype) -> None:
        """Autocast would convert the frozen weights again at every use."""
        for module in self.modules():
            if isinstance(module, nn.Linear | nn.Embedding):
                module.to(precision)

    def memory(self, encoded: Tensor) -> list[KeysValues]:
        """Each layer's keys and values for the audio."""
        return [layer.encoder_attn.project(encoded) for layer in self.layers]

    def forward(
        self, tokens: Tensor, memory: list[KeysValues], past: list[KeysValues] | None = None
    ) -> tuple[Tensor, list[KeysValues]]:
        """The states after `tokens`, and the new past. With a past, give one token a row."""
        rotary = _rotary(past[0].keys.shape[2] if past else 0, tokens.shape[1], tokens.device)
        states, present = self.embed_tokens(tokens).float(), []
        for layer, audio, before in zip(self.layers, memory, past or [None] * LAYERS, strict=True):
            states, own = layer(states, rotary, audio, before)
            present.append(own)
        return self.norm(states), present

    def log_probabilities(self, states: Tensor) -> Tensor:
        """Apart from `forward`, because it is half the decoder's work and padding can do without it."""
        return functional.linear(states, self.embed_tokens.weight).float().log_softmax(dim=-1)
