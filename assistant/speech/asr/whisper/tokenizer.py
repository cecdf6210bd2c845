"""Whisper's tokenizer: text to the tokens that the model reads and writes, which are runs of bytes."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
import regex

from assistant.speech.asr.constrained.byte_pairs import merged

END = 50_257
"""The text tokens come before it, and the special ones after."""
_PIECE = regex.compile(r"'(?:[stmd]|re|ve|ll)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+")
"""No token reaches across two of these."""
_PRINTABLE = (*range(33, 127), *range(161, 173), *range(174, 256))
_BYTES = dict(enumerate((byte for byte in range(256) if byte not in _PRINTABLE), 256))
"""The file writes each byte that cannot be printed as a character from 256 on."""
_APART = "\u0100"
"""It is no byte."""


class WhisperTokenizer:
    end = END

    def __init__(self, definition: str) -> None:
        """`definition` is the text of a tokenizer.json. Its merges, which are most of it, are not needed."""
        read = json.JSONDecoder().raw_decode
        numbers, _ = read(definition, definition.index("{", definition.index('"vocab"')))
        added, _ = read(definition, definition.index("[", definition.index('"added_tokens"')))
        self.special = {
            each["content"].strip("<|>"): each["id"] for each in added if "." not in each["content"]
        }
        """The tokens that are neither text nor time stamps, by name. Each language has one."""
        spellings = [piece.translate(_BYTES) for piece in sorted(numbers, key=numbers.get)[:END]]
        # One string takes a twentieth of the memory of a list and a dictionary, and is seldom searched.
        self._spelt = _APART.join(["", *spellings, ""])
        self._starts = np.cumsum([0, *(len(piece) + 1 for piece in spellings)])
        self.encode = lru_cache(256)(self._encode)

    @property
    def vocabulary(self) -> dict[str, int]:
        pieces = (piece.encode("latin-1") for piece in self._spelt.split(_APART)[1:-1])
        return {piece.decode(errors="surrogateescape"): token for token, piece in enumerate(pieces)}

    def token(self, text: str) -> int | None:
        return self._number(text.encode().decode("latin-1"))

    def decode(self, tokens: Iterable[int]) -> str:
        spelt = (
            self._spelt[self._starts[token] + 1 : self._starts[token + 1]] for token in tokens if token < END
        )
        return "".join(spelt).encode("latin-1").decode(errors="ignore")

    def _encode(self, text: str) -> tuple[int, ...]:
        """The tokens that the model would write for `text` at the start of a word."""
        pieces = (piece.encode().decode("latin-1") for piece in _PIECE.findall(" " + text))
        parts = (part for piece in pieces for part in merged(piece, cache(self._number)))
        return tuple(token for token in map(self._number, parts) if token is not None)

    def _number(self, piece: str) -> int | None:
        at = self._spelt.find(f"{_APART}{piece}{_APART}")
        return None if at < 0 else int(self._starts.searchsorted(at))
