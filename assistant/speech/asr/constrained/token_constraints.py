"""Which of a model's tokens keep to the grammar.

The grammar is made of words, and the model writes subword tokens. It must be free to spell as it likes: any
case, any punctuation, with or without accents, and "EcoBee" or "Eco Bee" for either.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.language.grammar.automaton import Node
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.tokeniser import unspaced, words
from assistant.speech.asr.constrained.acoustic_model import Tokenizer
from assistant.speech.asr.constrained.conventions import WritingConventions
from assistant.speech.asr.constrained.spelling import (
    NodeVocabulary,
    is_broken,
    lowered,
    pieces,
    plain,
    whole_characters,
)

TokenIds = NDArray[np.int32]
WordSource = Node | frozenset[str]

_DIGITS = "0123456789"
_LONGEST_NUMBER = 12
_LONGEST_MISSPELLING = 16
_MOST_RIVALS = 12
_MOST_TOKENISED = 200
MISSPELT_SHARE = 0.4


class TokenState(NamedTuple):
    """Where some tokens lead: the parser's state after the whole words, and the start of the next."""

    prefix: PrefixState
    partial: str = ""
    """The letters so far of the next word, in lower case and with the accents that the model wrote."""


class Correction(NamedTuple):
    """A misspelt or abbreviated word, taken for one of the grammar's."""

    state: TokenState
    distance: float
    """In phonemes."""


class Continuations(NamedTuple):
    """The tokens that go on spelling some words, and for each the span of those that it leaves."""

    tokens: TokenIds
    starts: NDArray[np.int32]
    stops: NDArray[np.int32]


_NO_CONTINUATIONS = Continuations(*np.zeros((3, 0), np.int32))


class TokenConstraint:
    """Says which tokens may follow a `TokenState`, and where each leads.

    Its caches are by node, so they outlast any change of what is live.
    """

    def __init__(self, tokenizer: Tokenizer, conventions: WritingConventions) -> None:
        self._abbreviations, self._phonetics = conventions.abbreviations, conventions.phonetics
        self.end = tokenizer.end
        self._by_letters: dict[str, tuple[int, ...]] = defaultdict(tuple)
        tokens = tokenizer.vocabulary
        for text, token in tokens.items():
            first = pieces(text)[0]
            self._by_letters[
                plain((first if unspaced(first[-1:]) or not is_broken(text) else text).removeprefix(" "))
            ] += (token,)
        broken = {token: text for text, token in tokens.items() if is_broken(text)}
        self._text = lru_cache(4096)(lambda token: broken.get(token) or tokenizer.decode([token]))
        self._elides = "'" in conventions.punctuation
        self.punctuation = np.array(
            [tokens[mark] for mark in conventions.punctuation if mark in tokens], np.int32
        )
        numbers = sorted(letters for letters in self._by_letters if letters and not letters.strip(_DIGITS))
        self.digits = np.array([token for number in numbers for token in self._by_letters[number]], np.int32)
        self.vocabulary = lru_cache(2048)(self._vocabulary_afresh)
        self._nearest = lru_cache(2048)(self._nearest_afresh)
        # A search asks these of the same few states for every token that it tries.
        self.end_word, self.in_grammar = lru_cache(32)(self._end_word), lru_cache(32)(self._in_grammar)
        self.usual = lru_cache(4096)(self._usual_afresh)
        self._breaks = lru_cache(4096)(lambda word: _breaks(word, tokenizer))
        self.continuations = lru_cache(4096)(self._continuations_afresh)

    def after(self, state: TokenState, token: int) -> TokenState | None:
        text, following = self._text(token), state
        for piece in pieces(text):
            if not (reached := self._after(following, piece)):
                return None
            following = reached
        return following

    def _after(self, state: TokenState, text: str) -> TokenState | None:
        prefix, partial = state
        letters = lowered(text.lstrip())
        joined = not text.startswith(" ")
        if partial[-1:].isdigit() and text in (".", ",") and self._fits(prefix, partial + text):
            return TokenState(prefix, partial + text)
        apostrophe = letters == "'" and joined and partial
        if (
            not words(letters)
            and not is_broken(letters)
            and not (apostrophe and (not self._elides or self._fits(prefix, partial + "'")))
        ):
            following = self.end_word(state)
            negative = text == " -" and following and following.takes_digits
            return None if following is None else TokenState(following, "-" if negative else "")
        grown = lowered(partial + letters)
        longer = TokenState(prefix, grown) if partial and self._fits(prefix, grown) else None
        if longer and joined:
            return longer
        following = self.end_word(state)
        if following and self._fits(following, letters):
            return TokenState(following, letters)
        # A word may be written as two, but never a number, nor free text.
        return longer if longer and self.in_grammar(longer) and partial.isalpha() else None

    def _end_word(self, state: TokenState) -> PrefixState | None:
        """The parser's state if the partial word ends here."""
        prefix, partial = state
        word = partial.rstrip(".,'-")
        if not word:
            return prefix
        if is_broken(word):
            return None
        nearest = None
        for source in self._sources(prefix):
            if word in (alike := self.vocabulary(source).alike(word)):
                return prefix.after(word)
            nearest = nearest or next(iter(alike), None)
        return prefix.after(nearest or word)

    def misspell(self, state: TokenState, token: int) -> TokenState | None:
        """Go on with a word that began as one of the grammar's and may yet prove a misspelling of it."""
        letters = lowered(self._text(token))
        if (
            state.partial.isalpha()
            and letters.isalpha()
            and len(state.partial + letters) < _LONGEST_MISSPELLING
        ):
            return TokenState(state.prefix, state.partial + letters)
        return None

    def correct(self, state: TokenState) -> Correction | None:
        """Take the partial word for the word that it sounds almost like, unless it is a known word itself."""
        prefix, partial = state
        for word in self._abbreviations.get(partial, ()):
            if any(word in node.words for node in prefix.nodes) and (following := prefix.after(word)):
                return Correction(TokenState(following), 0)
        if (
            len(partial) < 3
            or not partial.isalpha()
            or partial in prefix.active_grammar.grammar.lexicon.words
        ):
            return None
        near = [found for node in prefix.nodes if (found := self._nearest(node, partial))]
        if not near:
            return None
        cost, word = min(near)
        following = prefix.after(word)
        return None if following is None else Correction(TokenState(following), cost)

    def _nearest_afresh(self, node: Node, written: str) -> tuple[float, str] | None:
        vocabulary = self.vocabulary(node)
        for size in range(1, len(written) + 1):
            if len(rivals := vocabulary.starting(written[:size])) <= _MOST_RIVALS:
                break
        else:
            return None
        distance, phonemes = self._phonetics.distance, self._phonetics.phonemes
        found = [
            (cost, word)
            for word in rivals
            if (cost := distance(phonemes(written), phonemes(word))) <= MISSPELT_SHARE * len(phonemes(word))
        ]
        return min(found, default=None)

    def _in_grammar(self, state: TokenState) -> bool:
        """Whether the partial word can be one of the grammar's own."""
        prefix, partial = state
        if prefix.takes_digits and is_number(partial):
            return True
        start = partial.rstrip(".,")
        return any(self.vocabulary(source).has_start(start) for source in self._sources(prefix))

    def is_misspaced(self, state: TokenState, token: int, following: TokenState) -> bool:
        """Whether the token puts a space inside a word, or leaves out the one between two."""
        last, text = state.partial[-1:], self._text(token)
        if not (last.isalpha() and text.strip().isalpha()) or unspaced(last) or unspaced(text[-1]):
            return False
        return text.startswith(" ") == (following.prefix is state.prefix)

    def is_implied(self, short: TokenState, long: TokenState) -> bool:
        """Whether one is a shorter start of the very words that the other can be."""
        if short.prefix is not long.prefix or not (
            short.partial.isalpha() and long.partial.startswith(short.partial)
        ):
            return False
        vocabularies = map(self.vocabulary, short.prefix.nodes)
        return all(each.span(short.partial) == each.span(long.partial) for each in vocabularies)

    def _fits(self, prefix: PrefixState, partial: str) -> bool:
        if prefix.takes_text and is_broken(partial):
            whole = whole_characters(partial)
            return (
                partial.startswith(whole) and len(partial) - len(whole) < 4 and len(words(whole + "a")) == 1
            )
        if prefix.takes_text and (
            is_number(partial) or len(words(partial)) == 1 == len(words(partial + "a"))
        ):
            return True
        return self.in_grammar(TokenState(prefix, partial)) or (prefix.takes_text and len(partial) == 1)

    def _sources(self, prefix: PrefixState) -> tuple[WordSource, ...]:
        return (*prefix.nodes, prefix.active_grammar.grammar.fillers)

    def _vocabulary_afresh(self, source: WordSource) -> NodeVocabulary:
        return NodeVocabulary(source.words if isinstance(source, Node) else source)

    def _usual_afresh(self, node: Node, partial: str) -> NDArray[np.bool_]:
        """For each of the node's words with this start, whether one of its usual tokens ends just there."""
        begun = self.vocabulary(node).starting(partial)
        if len(begun) > _MOST_TOKENISED or is_broken(partial):
            return np.ones(len(begun), bool)
        return np.array([len(plain(partial)) in self._breaks(word) for word in begun])

    def _continuations_afresh(self, source: WordSource, partial: str) -> Continuations:
        vocabulary, partial = self.vocabulary(source), plain(partial)
        at = len(partial)
        if not vocabulary.has_start(partial):
            return _NO_CONTINUATIONS
        rests = {
            word[at:end]: None
            for word in map(plain, vocabulary.starting(partial))
            for end in range(at + 1, len(word) + 1)
        }
        rows = [
            (token, span.start, span.stop)
            for rest in rests
            if rest in self._by_letters
            for span in [vocabulary.span(partial + rest)]
            for token in self._by_letters[rest]
        ]
        return Continuations(*np.array(rows, np.int32).reshape(-1, 3).T.copy())


def _breaks(word: str, tokenizer: Tokenizer) -> tuple[int, ...]:
    """The lengths of `plain` text at which the word's tokens end, with a capital or without."""
    spellings = map(tokenizer.encode, {word, word.capitalize()})
    starts = (tokenizer.decode(tokens[:size]) for tokens in spellings for size in range(1, len(tokens) + 1))
    return tuple({len(plain(start.strip())) for start in starts})


def is_number(partial: str) -> bool:
    return len(partial) <= _LONGEST_NUMBER and not partial.removeprefix("-").strip(_DIGITS + ".,")
