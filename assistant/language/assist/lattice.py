"""The further readings of an utterance that hassil's sentences count on."""

from collections.abc import Collection, Iterable

from assistant.language.grammar.compiler import Grammar
from assistant.language.parsing.lattice import POLITE, STEP, Lattice


class AssistLattice(Lattice):
    """Skip words may stand anywhere, and a value may be part of a word: "Küchenlicht", "konyhában"."""

    def __init__(
        self, grammar: Grammar, text: str, skipped: Iterable[tuple[str, ...]], names: Collection[str]
    ) -> None:
        super().__init__(grammar, text)
        said = tuple(word.text for word in self.words)
        for whole in skipped:
            # An elided word is two in the lattice.
            phrase = (
                tuple(part for word in whole for part in word.split("'")) if grammar.pack.elided else whole
            )
            for first in range(len(said)):
                if said[first : first + len(phrase)] == phrase:
                    self.edges[self.bounds[first]].append((None, self.bounds[first + len(phrase)], POLITE))
        for start, (word, end) in self.word_at.items():
            if len(word) < STEP and len(grammar.pack.parts(word)) < 2:
                self._add_pieces(start, word, end, grammar.lexicon.words, names)

    def _add_pieces(
        self, start: int, word: str, end: int, known: Collection[str], names: Collection[str]
    ) -> None:
        size = len(word)
        pieces = [(a, b) for a in range(size) for b in range(a + 1, size + 1) if word[a:b] in known]
        if any(b - a > 1 and word[a:b] in names for a, b in pieces):
            for a, b in pieces:
                self.edges.setdefault(start + a, []).append(
                    (word[a:b], end if b == size else start + b, POLITE)
                )
