"""The one way text is cut into words, for templates, class values and utterances alike."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import regex

# Scripts written without spaces are matched a character at a time.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}ー"
_LETTER = rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}ʼºª]]"
_APOSTROPHE = "['’ʼ‘`´]"
_WORD = regex.compile(
    rf"""(?V1x)
    (?:(?<!{_LETTER}|\d)[-−])? \d+ (?:[.,]\d+)*
    | [{_UNSPACED}] \p{{M}}*
    | {_LETTER}+ (?:{_APOSTROPHE}{_LETTER}+)*
    | [%％+*=^&$€£¥°×÷−]
    | (?<!{_LETTER})/ | /(?!{_LETTER})
    | (?<=\d\ )[-−](?=\ \d)
    """
)
_UNFINISHED = regex.compile(rf"(?V1r)(?:{_LETTER}|\d|{_APOSTROPHE})*\Z")
_IS_UNSPACED = regex.compile(f"[{_UNSPACED}]")
_PLAIN = str.maketrans("’ʼ‘`´−", "'''''-")


class Word(NamedTuple):
    """A normalised word, and where it stands in the text."""

    text: str
    start: int
    end: int


def _fold(word: str) -> str:
    return word.lower() if word.isascii() else unicodedata.normalize("NFKC", word.translate(_PLAIN)).lower()


def split(text: str) -> list[Word]:
    """Words in lower case, with their places. Punctuation separates; digits and letters part ("5pm")."""
    return [Word(_fold(found[0]), found.start(), found.end()) for found in _WORD.finditer(text)]


def words(text: str) -> tuple[str, ...]:
    return tuple(map(_fold, _WORD.findall(text)))


def unaccented(word: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", word) if not unicodedata.combining(each))


def unspaced(word: str) -> bool:
    """Whether the word needs no space beside it."""
    return bool(_IS_UNSPACED.match(word))


def join(parts: Iterable[str]) -> str:
    text = ""
    for word in parts:
        text += word if not text or (unspaced(word) and unspaced(text[-1])) else f" {word}"
    return text


def unfinished(text: str) -> str:
    """The end of `text` that more letters would continue."""
    found = _UNFINISHED.search(text)
    return found[0] if found else ""


def is_digits(word: str) -> bool:
    return word[-1].isdigit()
