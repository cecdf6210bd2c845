"""Byte-pair encoding, for a vocabulary whose tokens are numbered in the order in which they were merged."""

from collections.abc import Mapping
from itertools import pairwise


def merged(text: str, numbers: Mapping[str, int]) -> list[str]:
    parts = list(text)
    while merges := [
        (numbers[pair], at) for at, pair in enumerate(map("".join, pairwise(parts))) if pair in numbers
    ]:
        _, at = min(merges)
        parts[at : at + 2] = [parts[at] + parts[at + 1]]
    return parts
