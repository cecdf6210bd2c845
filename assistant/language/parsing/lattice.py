"""Every way of reading an utterance as words of a grammar: as spelled, as it sounds, without its fillers.

A position is an offset into the utterance's sounds, so that "I scream" can be read as "ice cream".
"""

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate, pairwise

from assistant.language import phonemiser
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar
from assistant.language.tokeniser import Word, is_digits, split

# A reading's cost decides between readings. Each kind outweighs any number of the next.
TEXT_WORD = 10**9
SOUND = 10**6
POLITE = 10**3
MINOR = 1

_LONGEST_SOUND = 24
STEP = 32
"""Positions between one sound and the next, for the parts of a word."""
_SHORTEST_MODIFIER = 2


def _elision(word: Word, grammar: Grammar) -> list[Word]:
    """The two words of "d'appeler", so that a value or free text can start at the second; else nothing."""
    first, _, rest = word.text.partition("'")
    if not rest or first not in grammar.pack.elided:
        return []
    cut = word.start + len(first) + 1
    return [Word(first, word.start, cut), Word(rest, cut, word.end)]


def _compound(word: Word, grammar: Grammar) -> list[Word]:
    """A word that the grammar lacks, parted before its head: "Eier" and "timer".

    Each part keeps its place in the text, so free text that takes both has the word whole.
    """
    pack, known = grammar.pack, grammar.lexicon.words
    if word.text in known or not word.text.endswith(pack.compound_heads):
        return [word]
    head = max(filter(word.text.endswith, pack.compound_heads), key=len)
    first, cut = word.text.removesuffix(head), word.end - len(head)
    if len(first) < _SHORTEST_MODIFIER:
        return [word]
    stems = (first, *(first.removesuffix(link) for link in pack.compound_links))
    first = next((stem for stem in stems if stem in known), first)
    return [Word(first, word.start, cut), Word(head, cut, word.end)]


class Lattice:
    """An utterance as a graph, whose edges are the grammar's words that a stretch of it may be."""

    def __init__(self, grammar: Grammar, text: str) -> None:
        self.text = text
        self.words = [
            part for word in split(text) for part in _elision(word, grammar) or _compound(word, grammar)
        ]
        by_sound = grammar.lexicon.by_sound()
        keys = [phonemiser.key(grammar.pack.voice, word.text) for word in self.words]
        joined = {
            at: f"{word.text}'{after.text}"
            for at, (word, after) in enumerate(pairwise(self.words))
            if word.text in grammar.pack.elided and word.end == after.start
        }
        for at, whole in joined.items():
            keys[at] = phonemiser.key(grammar.pack.voice, whole)[:1]  # alone, the letter would be spelled
        self.bounds = [offset * STEP for offset in accumulate(map(len, keys), initial=0)]
        self.end = self.bounds[-1]
        self.word_at = {self.bounds[i]: (word.text, self.bounds[i + 1]) for i, word in enumerate(self.words)}
        self.edges: dict[int, list[tuple[str | None, int, int]]] = {}
        """By position: a word (None to skip a filler), the position after it and the cost."""
        for start, (word, end) in self.word_at.items():
            self.edges[start] = [(word, end, 0)]
            if word in grammar.fillers:
                self.edges[start].append((None, end, POLITE))
            self._add_parts(start, grammar.pack.parts(word), end, grammar)
        for at, whole in joined.items():
            self.edges[self.bounds[at]].append((whole, self.bounds[at + 2], 0))
        self._add_sounds("".join(keys), by_sound)

    def may_start(self, network: Network, position: int) -> bool:
        """False if no sentence of the network can start here, which is far quicker to tell than by a walk."""
        words = self._leaving.get(position, set())
        return None in words or not network.first_words.isdisjoint(words)

    @cached_property
    def _leaving(self) -> dict[int, set[str | None]]:
        leaving = {start: {word for word, *_ in edges} for start, edges in self.edges.items()}
        for start, (word, _) in self.word_at.items():
            leaving[start].update(("<text>", "<digits>") if is_digits(word) else ("<text>",))
        return leaving

    def _add_parts(self, start: int, parts: list[str], end: int, grammar: Grammar) -> None:
        if 1 < len(parts) < STEP:
            for index, part in enumerate(parts, 1):
                target = end if index == len(parts) else start + index
                alike = grammar.lexicon.by_sound().get(phonemiser.key(grammar.pack.voice, part), ())
                edges = self.edges.setdefault(start + index - 1, [])
                edges += [(word, target, POLITE if word == part else SOUND) for word in {part, *alike}]

    def _add_sounds(self, heard: str, by_sound: dict[str, tuple[str, ...]]) -> None:
        reached = set(self.word_at)
        for offset in range(len(heard)):
            start = offset * STEP
            if start not in reached:
                continue
            for stop in range(offset + 1, min(offset + _LONGEST_SOUND, len(heard)) + 1):
                for word in by_sound.get(heard[offset:stop], ()):
                    if (word, stop * STEP) != self.word_at.get(start):
                        self.edges.setdefault(start, []).append((word, stop * STEP, SOUND))
                        reached.add(stop * STEP)

    def span(self, start: int, end: int) -> range:
        """The words that lie, wholly or partly, between two positions."""
        return range(bisect_right(self.bounds, start) - 1, bisect_left(self.bounds, end))

    def said(self, span: range) -> str:
        return self.text[self.words[span[0]].start : self.words[span[-1]].end]
