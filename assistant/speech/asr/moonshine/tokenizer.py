"""Moonshine's tokenizer: text to the subword tokens that the model reads and writes."""

import json
from collections.abc import Iterable

from assistant.speech.asr.constrained.byte_pairs import merged

START, END = 1, 2
FIRST_BYTE = 3
"""The 256 tokens from here stand for single bytes, which spell whatever has no token of its own."""
TEXT = range(FIRST_BYTE + 256, 32_000)
"""The tokens that are whole characters. Time stamps follow, which this model never learnt."""


class MoonshineTokenizer:
    end = END

    def __init__(self, definition: str) -> None:
        """`definition` is the text of a tokenizer.json. Its merges, which are most of it, are not needed."""
        numbers, _ = json.JSONDecoder().raw_decode(
            definition, definition.index("{", definition.index('"vocab"'))
        )
        self._spellings = [piece.replace("▁", " ").encode() for piece in sorted(numbers, key=numbers.get)]
        self._spellings[FIRST_BYTE : TEXT.start] = (bytes([byte]) for byte in range(256))
        self.vocabulary = {self._spellings[token].decode(): token for token in TEXT}

    def decode(self, tokens: Iterable[int]) -> str:
        spelt = b"".join(self._spellings[token] for token in tokens if FIRST_BYTE <= token < TEXT.stop)
        return spelt.decode(errors="ignore")

    def encode(self, text: str) -> tuple[int, ...]:
        """The tokens that the model would write for `text` at the start of a word."""
        tokens: list[int] = []
        for part in merged(" " + text, self.vocabulary.get):
            tokens += (
                [self.vocabulary[part]]
                if part in self.vocabulary
                else [FIRST_BYTE + b for b in part.encode()]
            )
        return tuple(tokens)
