"""Where to cut a reply for synthesis. Lengths are in phonemes, because those are what the work depends on."""

from collections.abc import Iterable, Iterator

FIRST_LENGTH = 50
"""About three seconds. The first clause is the one that the listener waits for."""
LONGEST = 160
_SHORTEST_TAIL = 15


def clauses(phrases: Iterable[tuple[str, str, bool]]) -> Iterator[tuple[str, bool]]:
    """Regroup the phonemiser's phrases. Yields phonemes with punctuation, and whether a sentence ends there.

    A sentence sounds best whole, so it is cut only when too long: at punctuation, or else between words.
    """
    limit, pending = FIRST_LENGTH, ""
    for sounds, mark, ends_sentence in phrases:
        phrase = sounds + (mark or ("." if ends_sentence else ",")) if sounds.strip() else ""
        if pending and len(pending) + len(phrase) > limit:
            yield pending, False
            limit, pending = min(limit * 2, LONGEST), ""
        pending = f"{pending} {phrase}".strip()
        while len(pending) > limit + _SHORTEST_TAIL:
            space = pending.rfind(" ", 1, limit)
            cut = space if space > 0 else limit
            yield pending[:cut], False
            limit, pending = min(limit * 2, LONGEST), pending[cut:].lstrip()
        if pending and ends_sentence:
            yield pending, True
            limit, pending = min(limit * 2, LONGEST), ""
    if pending:
        yield pending, True
