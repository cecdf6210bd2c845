"""Which of Moonshine's tokens keep to the grammar.

The model must be free to spell as it likes: any case, any punctuation, with or without accents, and
"EcoBee" or "Eco Bee" for either. A `TokenState` is a position in the grammar and the start of the next word.
"""

import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.language.grammar.automaton import Node, Slot
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.phonetic_distance import distance, sound
from assistant.speech.asr.moonshine.tokenizer import MoonshineTokenizer

Choices = NDArray[np.int32]
Speakable = Node | frozenset[str]

_PAUSES = (" ", ",", ".", "?", "!", "-", ":", "...", " -")
_ABBREVIATIONS = {
    "oz": ("ounces", "ounce"),
    "lb": ("pounds", "pound"),
    "lbs": ("pounds",),
    "ft": ("feet", "foot"),
    "kg": ("kilograms",),
    "km": ("kilometers",),
    "cm": ("centimeters",),
    "ml": ("milliliters",),
    "dr": ("doctor",),
    "mr": ("mister",),
    "st": ("street", "saint"),
}
"""What the model writes for words that were said in full."""
_DIGITS = "0123456789"
_LONGEST_NUMBER = 12
_LONGEST_STRAY = 16
_MOST_RIVALS = 12
_LARGE_CLASS = 1000
MISSPELT_SHARE = 0.4


class TokenState(NamedTuple):
    position: PrefixState
    begun: str = ""


class Mended(NamedTuple):
    spot: TokenState
    unlikeness: float


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFD", text.lower().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class _Vocabulary:
    """The words that leave one node, without their accents."""

    def __init__(self, written: Iterable[str]) -> None:
        self.written = {_plain(word): word for word in written}
        self.ordered = sorted(self.written)

    def span(self, start: str) -> range:
        """Where the words with this start are, in order."""
        return range(bisect_left(self.ordered, start), bisect_left(self.ordered, start + "\uffff"))

    def starting(self, start: str) -> list[str]:
        span = self.span(start)
        return self.ordered[span.start : span.stop]

    def has_start(self, start: str) -> bool:
        at = bisect_left(self.ordered, start)
        return at < len(self.ordered) and self.ordered[at].startswith(start)


class TokenConstraint:
    """Its caches are by node, so they outlast any change of what is live."""

    def __init__(self, pieces: MoonshineTokenizer) -> None:
        self._pieces = pieces
        self._by_letters: dict[str, list[int]] = defaultdict(list)
        for piece, token in pieces.numbers.items():
            self._by_letters[_plain(piece.removeprefix(" "))].append(token)
        self._pauses = np.array([pieces.numbers[pause] for pause in _PAUSES], np.int32)
        self._digits = np.array([pieces.numbers[digit] for digit in _DIGITS], np.int32)
        self._vocabulary = lru_cache(2048)(self._vocabulary_afresh)
        self._nearest = lru_cache(2048)(self._nearest_afresh)
        self._continuations = lru_cache(8192)(self._continuations_afresh)

    def prepare(self, start: TokenState) -> None:
        """Index the first words of every sentence, and of every class that is large enough to be felt."""
        self.choices(start)
        networks = start.position.active_grammar.networks
        slots = (edge for network in networks for edges in network.edges for edge, _ in edges)
        for inner in {slot.word_class.network for slot in slots if isinstance(slot, Slot)}:
            if inner is not None and len(inner.edges) > _LARGE_CLASS:
                self._continuations(inner.root, "")

    def choices(self, spot: TokenState) -> Choices:
        """The tokens that spell the grammar's own words from here, and a few that `after` will refuse."""
        position, begun = spot
        parts = self._within(position, begun) if begun else []
        if (following := self.close(spot)) is not None:
            parts += [self._pauses, *self._within(following, "")]
        return np.concatenate(parts) if parts else self._digits[:0]

    def after(self, spot: TokenState, token: int) -> TokenState | None:
        position, begun = spot
        piece = self._pieces.decode([token])
        letters = _plain(piece.lstrip())
        joined = not piece.startswith(" ")
        if begun[-1:].isdigit() and piece in (".", ",") and self._fits(position, begun + piece):
            return TokenState(position, begun + piece)
        if not words(letters) and not (letters == "'" and joined and begun):
            following = self.close(spot)
            negative = piece == " -" and following and following.takes_digits
            return None if following is None else TokenState(following, "-" if negative else "")
        longer = (
            TokenState(position, begun + letters) if begun and self._fits(position, begun + letters) else None
        )
        if longer and joined:
            return longer
        following = self.close(spot)
        if following and self._fits(following, letters):
            return TokenState(following, letters)
        # A word may be written as two, but never a number, nor free text.
        return longer if longer and self.is_listed(longer) and begun.isalpha() else None

    def close(self, spot: TokenState) -> PrefixState | None:
        """The position if the word that is begun ends here."""
        position, begun = spot
        word = begun.rstrip(".,'-")
        if not word:
            return position
        for source in self._sources(position):
            if written := self._vocabulary(source).written.get(word):
                return position.after(written)
        return position.after(word)

    def strays(self, spot: TokenState, token: int) -> TokenState | None:
        """Go on with a word that began as one of the grammar's and may yet prove a misspelling of it."""
        letters = _plain(self._pieces.decode([token]))
        if spot.begun.isalpha() and letters.isalpha() and len(spot.begun + letters) < _LONGEST_STRAY:
            return TokenState(spot.position, spot.begun + letters)
        return None

    def mended(self, spot: TokenState) -> Mended | None:
        """Take what is begun for the word that it sounds almost like, unless it is a known word itself."""
        position, begun = spot
        for word in _ABBREVIATIONS.get(begun, ()):
            if any(word in node.words for node in position.nodes) and (following := position.after(word)):
                return Mended(TokenState(following), 0)
        if len(begun) < 3 or not begun.isalpha() or begun in position.active_grammar.grammar.lexicon.words:
            return None
        near = [found for node in position.nodes if (found := self._nearest(node, begun))]
        if not near:
            return None
        unlike, word = min(near)
        following = position.after(word)
        return None if following is None else Mended(TokenState(following), unlike)

    def _nearest_afresh(self, node: Node, written: str) -> tuple[float, str] | None:
        vocabulary = self._vocabulary(node)
        for size in range(1, len(written) + 1):
            if len(rivals := vocabulary.starting(written[:size])) <= _MOST_RIVALS:
                break
        else:
            return None
        found = [
            (unlike, vocabulary.written[word])
            for word in rivals
            if (unlike := distance(sound(written), sound(word))) <= MISSPELT_SHARE * len(sound(word))
        ]
        return min(found, default=None)

    def is_listed(self, spot: TokenState) -> bool:
        """Whether the word that is begun can be one of the grammar's own."""
        position, begun = spot
        if position.takes_digits and _is_number(begun):
            return True
        start = begun.rstrip(".,")
        return any(self._vocabulary(source).has_start(start) for source in self._sources(position))

    def is_implied(self, short: TokenState, long: TokenState) -> bool:
        """Whether one is a shorter start of the very words that the other can be."""
        if short.position is not long.position or not (
            short.begun.isalpha() and long.begun.startswith(short.begun)
        ):
            return False
        vocabularies = map(self._vocabulary, short.position.nodes)
        return all(each.span(short.begun) == each.span(long.begun) for each in vocabularies)

    def _fits(self, position: PrefixState, begun: str) -> bool:
        if position.takes_text and (_is_number(begun) or len(words(begun)) == 1 == len(words(begun + "a"))):
            return True
        return self.is_listed(TokenState(position, begun)) or (position.takes_text and len(begun) == 1)

    def _sources(self, position: PrefixState) -> tuple[Speakable, ...]:
        return (*position.nodes, position.active_grammar.grammar.fillers)

    def _within(self, position: PrefixState, begun: str) -> list[Choices]:
        parts = [self._continuations(node, begun) for node in position.nodes]
        return [*parts, self._digits] if position.takes_digits and _is_number(begun) else parts

    def _vocabulary_afresh(self, source: Speakable) -> _Vocabulary:
        return _Vocabulary(source.words if isinstance(source, Node) else source)

    def _continuations_afresh(self, source: Speakable, begun: str) -> Choices:
        at = len(begun)
        rests = {
            word[at:end]
            for word in self._vocabulary(source).starting(begun)
            for end in range(at + 1, len(word) + 1)
        }
        return np.array([token for rest in rests for token in self._by_letters.get(rest, ())], np.int32)


def _is_number(begun: str) -> bool:
    return len(begun) <= _LONGEST_NUMBER and not begun.removeprefix("-").strip(_DIGITS + ".,")
