"""Greedy decoding, and transcripts as words."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from training import hub
from training.networks.moonshine import END, START, VOCABULARY, Decoder

TOP_K = 32
_TOKENS_PER_STATE = 9 * 0.024
"""Nine a second is faster than anyone speaks. On noise the model can repeat itself for ever."""


@dataclass(frozen=True)
class Transcript:
    """The likeliest tokens at each step of a greedy decoding, best first, with their probabilities."""

    top_tokens: NDArray[np.int64]
    top_probabilities: NDArray[np.float32]

    @property
    def tokens(self) -> NDArray[np.int64]:
        return self.top_tokens[:, 0]

    @property
    def finished(self) -> bool:
        return bool(self.tokens[-1] == END)

    @property
    def mean_log_probability(self) -> float:
        return float(np.log(self.top_probabilities[:, 0]).mean())

    @property
    def text(self) -> str:
        return "".join(_pieces()[token] for token in self.tokens).replace("▁", " ")

    @property
    def words(self) -> list[str]:
        return words(self.text)


NO_WORDS = Transcript(np.arange(END, END + TOP_K)[None], np.eye(1, TOP_K, dtype=np.float32))


@torch.no_grad()
def transcribe(decoder: Decoder, encoded: Tensor, *, insist: bool = False) -> list[Transcript]:
    """With `insist`, no transcript is empty: the model often passes over a lone word that it can read."""
    steps: list[list[tuple[NDArray[np.int64], NDArray[np.float32]]]] = [[] for _ in encoded]
    rows = torch.arange(len(encoded), device=encoded.device)
    tokens, memory, past = torch.full_like(rows, START)[:, None], decoder.memory(encoded), None
    for position in range(4 + int(_TOKENS_PER_STATE * encoded.shape[1])):
        states, past = decoder(tokens, memory, past)
        following = decoder.log_probabilities(states[:, 0])
        if insist and position == 0:
            following[:, END] = -torch.inf
            following = following.log_softmax(dim=-1)
        scores, best = following.topk(TOP_K)
        for row, *step in zip(rows.tolist(), best.cpu().numpy(), scores.exp().cpu().numpy(), strict=True):
            steps[row].append(tuple(step))
        going = best[:, 0] != END
        if not going.any():
            break
        rows, tokens = rows[going], best[going, :1]
        if not going.all():
            memory, past = [layer.rows(going) for layer in memory], [layer.rows(going) for layer in past]
    return [Transcript(*map(np.stack, zip(*row, strict=True))) for row in steps]


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower().replace("'", ""))


def word_errors(reference: Sequence[str], hypothesis: Sequence[str]) -> int:
    """The Levenshtein distance."""
    row = list(range(len(hypothesis) + 1))
    for wanted in reference:
        above, row = row, [row[0] + 1]
        for at, word in enumerate(hypothesis):
            row.append(min(above[at] + (word != wanted), above[at + 1] + 1, row[at] + 1))
    return row[-1]


@cache
def _pieces() -> list[str]:
    """Each token's text; none for raw bytes and special tokens, which spell no English word."""
    vocabulary = json.loads(hub.fetch(hub.TOKENIZER).read_text(encoding="utf-8"))["model"]["vocab"]
    pieces = {token: piece for piece, token in vocabulary.items() if not re.fullmatch("<.+>", piece)}
    return [pieces.get(token, "") for token in range(VOCABULARY)]
