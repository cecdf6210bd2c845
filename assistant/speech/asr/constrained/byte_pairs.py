"""Byte-pair encoding, for a vocabulary whose tokens are numbered in the order in which they were merged."""

from collections.abc import Callable
from itertools import pairwise


def merged(text: str, number_of: Callable[[str], int | None]) -> list[str]:
    parts = list(text)
    while merges := [
        (number, at)
        for at, pair in enumerate(map("".join, pairwise(parts)))
        if (number := number_of(pair)) is not None
    ]:
        _, at = min(merges)
        parts[at : at + 2] = [parts[at] + parts[at + 1]]
    return parts
