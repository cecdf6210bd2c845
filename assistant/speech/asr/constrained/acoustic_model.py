"""All that constrained decoding knows of a speech model: an encoder-decoder that writes a token at a time."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from assistant.speech.asr.recogniser import Samples

Tokens = tuple[int, ...]
"""A token sequence, without whatever start tokens the model needs."""
LogProbs = NDArray[np.float32]


class Tokenizer(Protocol):
    """A model's subword tokens. One that starts a word has a space before it."""

    @property
    def end(self) -> int:
        """The token that ends a transcript."""

    @property
    def vocabulary(self) -> Mapping[str, int]:
        """The tokens of text, by that text. Bytes that are only part of a character are surrogate escapes."""

    def encode(self, text: str) -> Tokens:
        """The tokens that the model would write for `text` at the start of a word."""

    def decode(self, tokens: Iterable[int]) -> str:
        """Special tokens give no text."""


class Decoder(Protocol):
    """The model's decoder, conditioned on one stretch of audio. It belongs to one thread."""

    @property
    def max_tokens(self) -> int:
        """The longest transcript that the audio could hold."""

    def next_log_probs(self, sequences: Sequence[Tokens]) -> list[LogProbs]:
        """For each sequence, the log-probability of every token coming next."""

    def score(self, sequences: Sequence[Tokens]) -> list[LogProbs]:
        """For each sequence, the log-probability of each of its tokens."""

    def mismatches(self, texts: Sequence[str]) -> list[float]:
        """A second opinion: by how many nats each text falls short of the sounds. 0 if the model has none."""

    def fresh(self) -> "Decoder":
        """Another decoder for the same audio, with nothing cached."""

    def forget(self, size: int) -> None:
        """Free what is cached for sequences up to this length, which will not be asked about again."""


class AcousticModel(Protocol):
    """Any thread may use it."""

    @property
    def tokenizer(self) -> Tokenizer: ...

    @property
    def confidence_file(self) -> Path:
        """The weights of `confidence.ConfidenceModel` that were fitted for this model."""

    def encode(self, audio: Samples) -> Decoder: ...


def greedy(decoder: Decoder, end: int, start: Tokens, most: int) -> Tokens:
    """The unconstrained transcript that begins with `start`, less its end token, or its first `most`."""
    tokens = start
    while len(tokens) < most and (token := int(decoder.next_log_probs([tokens])[0].argmax())) != end:
        tokens += (token,)
    return tokens
