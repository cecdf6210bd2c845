"""Whisper's tokenizer: text to the tokens that the model reads and writes, which are runs of bytes."""

import json
from collections.abc import Iterable

import regex

from assistant.speech.asr.constrained.byte_pairs import merged

END = 50_257
"""The text tokens come before it, and the special ones after."""
_PIECE = regex.compile(r"'(?:[stmd]|re|ve|ll)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+")
"""No token reaches across two of these."""
_PRINTABLE = (*range(33, 127), *range(161, 173), *range(174, 256))
_BYTES = dict(enumerate((byte for byte in range(256) if byte not in _PRINTABLE), 256))
"""The file writes each byte that cannot be printed as a character from 256 on."""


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
        self._spellings = [piece.translate(_BYTES) for piece in sorted(numbers, key=numbers.get)[:END]]
        self._numbers = {piece: token for token, piece in enumerate(self._spellings)}

    @property
    def vocabulary(self) -> dict[str, int]:
        return {
            piece.encode("latin-1").decode(errors="surrogateescape"): token
            for piece, token in self._numbers.items()
        }

    def token(self, text: str) -> int | None:
        return self._numbers.get(text.encode().decode("latin-1"))

    def decode(self, tokens: Iterable[int]) -> str:
        spelt = "".join(self._spellings[token] for token in tokens if token < END)
        return spelt.encode("latin-1").decode(errors="ignore")

    def encode(self, text: str) -> tuple[int, ...]:
        """The tokens that the model would write for `text` at the start of a word."""
        pieces = (piece.encode().decode("latin-1") for piece in _PIECE.findall(" " + text))
        return tuple(self._numbers[part] for piece in pieces for part in merged(piece, self._numbers))
