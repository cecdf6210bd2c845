"""When two names of songs, albums or artists are the same, however they are written or said."""

import re
import unicodedata
from functools import cache
from typing import Any

from assistant.language.packs.pack import FALLBACK, Pack
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import words

_ASIDE = re.compile(r"\s[(\[][^()\[\]]*[)\]]")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (n // 10) + _UNITS[n % 10]: str(n) for n in range(1, 40)}
_SPELLED = (*range(1001), *range(2000, 2100))
_LONGEST_NUMBER = 6
"""In words."""


@cache
def _vocabulary() -> dict[str, Any]:
    return read_shipped(FALLBACK, "titles.yaml")


@cache
def _numbers() -> dict[tuple[str, ...], str]:
    pack = Pack(FALLBACK, read_shipped(FALLBACK))
    ways = [("cardinal", n) for n in _SPELLED] + [("ordinal", n) for n in range(1, 101)]
    found = {words(said): str(n) for form, n in ways for said in pack.say(form, n)}
    return found | {
        (_vocabulary()["zero"], *words(pack.say("cardinal", n)[0])): f"0{n}" for n in range(1, 10)
    }


def _plain(name: str) -> str:
    """Without an aside such as "(Live)", unless it numbers a part, and with letters for signs."""
    labels, signs = _vocabulary()["number_labels"], _vocabulary()["signs"]
    name = _ASIDE.sub(lambda aside: aside[0] if labels.keys() & words(aside[0])[-2:-1] else "", name)
    return re.sub(rf"(?<=[^\W\d])[{re.escape(''.join(signs))}](?=[^\W\d])", lambda sign: signs[sign[0]], name)


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", _plain(name).replace("&", f" {_vocabulary()['ampersand']} "))
    said = [w.replace("'", "") for w in words("".join(c for c in letters if not unicodedata.combining(c)))]
    return said[1:] if said[1:] and said[0] == _vocabulary()["article"] else said


def written_key(name: str) -> str:
    """Equal for the ways of writing a name: "Beyoncé" and "beyonce", "The Who (Live)" and "who"."""
    return " ".join(_words(name))


def spoken_key(name: str) -> str:
    """Also equal for "Vol. II" and "volume two", "1999" and "nineteen ninety nine", "R.E.M." and "REM"."""
    said, parts = _words(name), list[str]()
    while said:
        sizes = range(min(len(said), _LONGEST_NUMBER), 0, -1)
        size = next((size for size in sizes if tuple(said[:size]) in _numbers()), 1)
        # At the start of a name, "I" is a word.
        roman = _ROMAN.get(said[0]) if parts or len(said) == 1 else None
        part, said = _numbers().get(tuple(said[:size])) or roman or said[0], said[size:]
        if part.isdecimal() and parts and parts[-1] in _vocabulary()["number_labels"]:
            parts.pop()
        parts.append(part)
    return "".join(parts)


def numbers_in(key: str) -> list[str]:
    return re.findall(r"\d+", key)


def sayings(name: str) -> tuple[str, ...]:
    """For the grammar: the name, and the same with its abbreviations and Roman numerals as they are said."""
    said, labels = list(words(plain := _plain(name))), _vocabulary()["number_labels"]
    for index, word in enumerate(said[1:], 1):
        if word in _ROMAN and (word != "i" or index == len(said) - 1):
            said[index] = _ROMAN[word]
        if said[index].isdecimal():
            said[index - 1] = labels.get(said[index - 1], said[index - 1])
    return (plain,) if tuple(said) == words(plain) else (plain, " ".join(said))
