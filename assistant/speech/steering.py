"""The beam search that keeps Moonshine to the grammar, with the unsteered transcript decoded beside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assistant.speech.moonshine import Decoding, Floats, Tokens
from assistant.speech.pieces import END
from assistant.speech.recogniser import Cancelled
from assistant.speech.spelling import Speller, Spot
from assistant.speech.walk import TEXT_WORD, Position

WIDTH = 5
TEXT_WIDTH = 2
"""Readings with free text have a beam of their own: they always sound better, and would crowd out the rest."""
BEAM = 9.0
"""How far behind the best, in nats, a reading is still followed."""
HOPELESS = 35.0
"""How far behind the unsteered transcript."""


@dataclass(eq=False, slots=True)
class _Branch:
    spot: Spot
    tokens: Tokens
    score: float
    penalty: float = 0
    parent: "_Branch | None" = None
    regret: float = 0
    """How much likelier than the last token the model's own choice was."""
    merged: float = 0
    """What other spellings of the same words have added to the score since."""

    @property
    def rank(self) -> float:
        return self.score - self.penalty

    def lineage(self) -> Iterator["_Branch"]:
        branch: _Branch | None = self
        while branch:
            yield branch
            branch = branch.parent


class Candidate(NamedTuple):
    position: Position
    tokens: Tokens
    score: float
    """The log-probability of these words, summed over their spellings."""
    regrets: tuple[float, ...]
    """For each word and then the end: how much the model would rather have written something else."""


class Result(NamedTuple):
    candidates: list[Candidate]
    transcript: Tokens
    transcript_score: float


class Search:
    def __init__(self, decoding: Decoding, speller: Speller, start: Position, prefix: Tokens = ()) -> None:
        self._decoding, self._speller = decoding, speller
        self._beam = [_Branch(Spot(start), prefix, 0)]
        self._seen: dict[Spot, _Branch] = {}
        self._ends: dict[Position, list[_Branch]] = {}
        self._best_end = -np.inf
        self._free, self._free_score = prefix, 0.0

    def run(self, cancelled: Callable[[], bool]) -> Result:
        transcribing = True
        for size in range(len(self._free), self._decoding.max_tokens):
            if cancelled():
                raise Cancelled
            rows = self._decoding.following(
                [branch.tokens for branch in self._beam] + [self._free] * transcribing
            )
            self._decoding.forget(size - 1)
            if transcribing:
                token = int(rows[-1].argmax())
                self._free_score += float(rows[-1][token])
                transcribing = token != END
                self._free += (token,) * transcribing
            grown = [child for pair in zip(self._beam, rows, strict=False) for child in self._grow(*pair)]
            self._beam = self._select(grown)
            if not self._beam and not transcribing:
                break
        candidates = [_candidate(position, ends) for position, ends in self._ends.items()]
        candidates.sort(key=lambda found: found.position.ending.penalty - found.score)
        return Result(candidates, self._free, self._free_score)

    def _grow(self, branch: _Branch, following: Floats) -> Iterator[_Branch]:
        speller, spot = self._speller, branch.spot
        top = int(following.argmax())

        def child(token: int, at: Spot, penalty: float) -> _Branch:
            chance = float(following[token])
            regret = float(following[top]) - chance
            return _Branch(at, (*branch.tokens, token), branch.score + chance, penalty, branch, regret)

        closed = speller.close(spot)
        if closed is not None:
            end = child(END, Spot(closed), closed.ending.penalty)
            self._ends.setdefault(closed, []).append(end)
            if closed.ending.sentences and not closed.in_text:
                self._best_end = max(self._best_end, end.rank)
        choices = speller.choices(spot)
        chances = following[choices]
        near = np.flatnonzero(chances > chances.max(initial=-np.inf) - BEAM - 3)
        tokens = list(dict.fromkeys(choices[near[np.argsort(-chances[near])[: 6 * WIDTH]]].tolist()))
        dictating = spot.position.takes_text or (closed is not None and closed.takes_text)
        if dictating and top != END and top not in tokens[: 2 * WIDTH]:
            tokens.insert(0, top)
        for token in tokens[: 2 * WIDTH]:
            if (at := speller.after(spot, token)) is not None:
                unlisted = at.position.takes_text and not speller.is_listed(at)
                yield child(token, at, at.position.penalty + TEXT_WORD * unlisted)

    def _select(self, grown: list[_Branch]) -> list[_Branch]:
        floor = max(self._best_end - BEAM, self._free_score - HOPELESS)
        beams: tuple[list[_Branch], list[_Branch]] = ([], [])
        for branch in sorted(grown, key=lambda branch: -branch.rank):
            if self._merge(branch):
                continue
            in_text = branch.spot.position.in_text or branch.penalty > branch.spot.position.penalty
            beam = beams[in_text]
            if len(beam) >= (TEXT_WIDTH if in_text else WIDTH) or (
                beam and branch.rank < beam[0].rank - BEAM
            ):
                continue
            if (branch.score if in_text else branch.rank) > floor:
                beam.append(branch)
                self._seen[branch.spot] = branch
        return [*beams[0], *beams[1]]

    def _merge(self, branch: _Branch) -> bool:
        """Add a branch to a likelier spelling of the same words, which stands for both from then on."""
        twin = self._seen.get(branch.spot)
        # After punctuation, which mark it was decides what the model expects next.
        if twin is None or twin.score < branch.score or not branch.spot.begun:
            return False
        twin.merged = float(np.logaddexp(twin.merged, branch.score - twin.score))
        return True


def _candidate(position: Position, ends: list[_Branch]) -> Candidate:
    scores = [end.score + sum(branch.merged for branch in end.lineage()) for end in ends]
    best = ends[int(np.argmax(scores))]
    regrets = [0.0] * (len(position.words) + 1)
    for branch in best.lineage():
        regrets[len(branch.spot.position.words)] += branch.regret
    return Candidate(position, best.tokens[:-1], float(np.logaddexp.reduce(scores)), tuple(regrets))
