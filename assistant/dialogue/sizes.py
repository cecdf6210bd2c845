"""The bound on every value that a plan works out or keeps, so that none can grow without end."""

from typing import Any

MAX_SIZE = 1_000_000
"""Characters of text, with `_ITEM` for each entry of a list or a map."""
MAX_DEPTH = 40
_ITEM = 10
LIMIT = f"a value may hold {MAX_SIZE:,} characters or {MAX_SIZE // _ITEM:,} entries, {MAX_DEPTH} levels deep"


def size(value: Any, most: float = MAX_SIZE) -> float:
    """Infinite once it is known to be over `most`, or too deep."""
    total, level = 0, [value]
    for _ in range(MAX_DEPTH):
        inner: list[Any] = []
        for each in level:
            if isinstance(each, str):
                total += len(each)
            elif isinstance(each, dict | list | tuple):
                total += _ITEM * len(each)
                if total <= most:
                    inner += [*each, *dict.values(each)] if isinstance(each, dict) else each
        if total > most:
            break
        if not (level := inner):
            return total
    return float("inf")


def outgrows(before: Any, after: Any) -> bool:
    """Data that is already over the limit may still shrink."""
    unbounded = float("inf")
    return size(after) > MAX_SIZE and (size(after, unbounded) > size(before, unbounded) or not before)
