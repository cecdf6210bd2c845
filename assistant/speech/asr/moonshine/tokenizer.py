"""Moonshine's tokenizer: text to the subword tokens that the model reads and writes."""

from collections.abc import Iterable
from itertools import pairwise

START, END = 1, 2
FIRST_BYTE = 3
"""The 256 tokens from here stand for single bytes, which spell whatever has no token of its own."""
TEXT = range(FIRST_BYTE + 256, 32_000)
"""The tokens that are whole characters. Time stamps follow, which this model never learnt."""


class MoonshineTokenizer:
    end = END

    def __init__(self, table: bytes) -> None:
        """`table` holds each token after its length, which takes two bytes from 128 on."""
        self._spellings: list[bytes] = []
        at = 0
        while at < len(table):
            size, at = table[at], at + 1
            if size >= 128:
                size, at = size - 128 + 128 * table[at], at + 1
            self._spellings.append(table[at : at + size].replace("▁".encode(), b" "))
            at += size
        self.vocabulary = {self._spellings[token].decode(): token for token in TEXT}

    def decode(self, tokens: Iterable[int]) -> str:
        spelt = b"".join(self._spellings[token] for token in tokens if FIRST_BYTE <= token < TEXT.stop)
        return spelt.decode(errors="ignore")

    def encode(self, text: str) -> tuple[int, ...]:
        """The tokens that the model would write for `text` at the start of a word."""
        parts = list(" " + text)
        # Byte-pair encoding: the tokens are numbered in the order in which they were merged.
        while merges := [
            (self.vocabulary[pair], at)
            for at, pair in enumerate(map("".join, pairwise(parts)))
            if pair in self.vocabulary
        ]:
            _, at = min(merges)
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        tokens: list[int] = []
        for part in parts:
            tokens += (
                [self.vocabulary[part]]
                if part in self.vocabulary
                else [FIRST_BYTE + b for b in part.encode()]
            )
        return tuple(tokens)
