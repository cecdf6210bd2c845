"""How alike two strings of English sounds are, as the phonemiser writes them."""

from functools import cache, lru_cache

from assistant.language import phonemiser

VOICE = "en-us"
_KIN = (
    "aæɐɑɒɔeɛəɚɜiɪᵻoʊuʌ",
    "ptkʔɾ",
    "bdgɡɾ",
    "pb",
    "td",
    "kɡ",
    "fθsʃh",
    "vðzʒ",
    "sz",
    "fv",
    "θð",
    "mnŋ",
    "lɹwj",
    "ɚɹ",
)
"""Sounds that are easily taken for each other."""


@lru_cache(4096)
def sound(word: str) -> str:
    return phonemiser.key(VOICE, word).strip("<>").replace("ː", "")


@cache
def _difference(one: str, other: str) -> float:
    if one == other:
        return 0
    return 0.5 if any(one in kin and other in kin for kin in _KIN) else 1


@lru_cache(4096)
def distance(one: str, other: str) -> float:
    """The sounds that must be added, dropped or changed. A change to a kindred sound counts half."""
    row = [float(at) for at in range(len(other) + 1)]
    for letter in one:
        above, row = row, [row[0] + 1]
        for at, rival in enumerate(other):
            row.append(min(row[at] + 1, above[at + 1] + 1, above[at] + _difference(letter, rival)))
    return row[-1]
