"""The beam search that keeps Moonshine to the grammar, with the unsteered transcript decoded beside it.

The model's scores mix what it hears with what it expects of English, and the grammar knows better what to
expect. So each token earns a credit: a share of how unlikely the model finds it when there is nothing to
hear, or, in a quick search, a flat sum. Without it the shortest sentence would win every close call.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

import numpy as np

from assistant.language.parsing.prefix_parser import TEXT_WORD, PrefixState
from assistant.speech.asr.constrained.token_constraints import TokenConstraint, TokenState
from assistant.speech.asr.moonshine.model import Decoding, Floats, Tokens
from assistant.speech.asr.moonshine.tokenizer import END
from assistant.speech.asr.recogniser import Cancelled

LOOSE_WIDTH = 2
"""Free text and misspellings have a beam of their own: they always sound best, and would fill the other."""
FLAT_CREDIT = 1.0
PRIOR_SHARE = 0.5
RAREST = -14.0
"""No token counts as less expected than this, or nonsense would earn the most credit."""
MISSPELLING = 1.0
MISSPELT_SOUND = 2.0


class BeamConfig(NamedTuple):
    width: int
    depth: float
    """How far behind the best, in nats, a reading is still followed."""
    hopeless: float
    """How far behind the unsteered transcript."""


class NBestEntry(NamedTuple):
    position: PrefixState
    tokens: Tokens
    score: float
    """The log-probability of these words, summed over the ways of spelling and saying them."""
    chances: tuple[float, ...]
    """For each word and then the end, as are the next two: its log-probability."""
    credits: tuple[float, ...]
    regrets: tuple[float, ...]
    """How much the model would rather have written something else."""

    @property
    def rank(self) -> float:
        # The model ends too cheaply in mid-speech, so that counts twice.
        return self.score + sum(self.credits) - self.position.ending.penalty - self.regrets[-1]


class SearchResult(NamedTuple):
    candidates: list[NBestEntry]
    """The best first."""
    transcript: Tokens
    transcript_score: float

    @property
    def clarity(self) -> float:
        return self.transcript_score / (len(self.transcript) + 1)


@dataclass(eq=False, slots=True)
class _Beam:
    spot: TokenState
    tokens: Tokens
    parent: "_Beam | None" = None
    score: float = 0
    credit: float = 0
    regret: float = 0
    """Of the last token alone."""
    looseness: float = 0
    """What the word that is begun will cost at least, for not being one of the grammar's."""
    merged: float = 0
    """What other ways of saying the same have added to the score since."""

    @property
    def rank(self) -> float:
        return self.score + self.credit - self.spot.position.penalty - self.looseness

    @property
    def state(self) -> Hashable:
        return self.spot.position.state, self.spot.begun

    def lineage(self) -> Iterator["_Beam"]:
        branch: _Beam | None = self
        while branch:
            yield branch
            branch = branch.parent


class _Fork(NamedTuple):
    """A branch, and what the model makes of every token that could come next."""

    branch: _Beam
    following: Floats
    favourite: int
    prior: Floats | None

    def credit(self, tokens: np.ndarray | int) -> np.ndarray | float:
        return FLAT_CREDIT if self.prior is None else -PRIOR_SHARE * np.maximum(RAREST, self.prior[tokens])

    def child(self, token: int, spot: TokenState, looseness: float = 0) -> _Beam:
        branch, chance = self.branch, float(self.following[token])
        credit = float(self.credit(token)) if spot.begun else 0  # punctuation says nothing
        regret = float(self.following[self.favourite]) - chance
        tokens = (*branch.tokens, token)
        return _Beam(spot, tokens, branch, branch.score + chance, branch.credit + credit, regret, looseness)


class BeamSearch:
    def __init__(
        self,
        speller: TokenConstraint,
        start: PrefixState,
        effort: BeamConfig,
        views: Sequence[Decoding],
        prior: Decoding | None = None,
        prefix: Tokens = (),
    ) -> None:
        """`views` are decodings of the same speech, to be averaged; `prior` is one of no speech."""
        self._speller, self._effort, self._views, self._prior = speller, effort, views, prior
        self._beam = [_Beam(TokenState(start), prefix)]
        self._seen: dict[Hashable, _Beam] = {}
        self._ends: dict[PrefixState, list[_Beam]] = {}
        self._best_end = -np.inf
        self._free, self._free_score, self._transcribing = prefix, 0.0, True

    def run(self, cancelled: Callable[[], bool]) -> SearchResult:
        for size in range(len(self._free), self._views[0].max_tokens):
            if cancelled():
                raise Cancelled
            self._beam = self._select(list(self._forks()))
            for decoding in filter(None, (*self._views, self._prior)):
                decoding.forget(size - 1)
            if not self._beam and not self._transcribing:
                break
        candidates = [_candidate(position, ends) for position, ends in self._ends.items()]
        return SearchResult(sorted(candidates, key=lambda found: -found.rank), self._free, self._free_score)

    def _forks(self) -> Iterator[_Fork]:
        """One decoder pass for each view, which also takes the transcript a token further."""
        steered = [branch.tokens for branch in self._beam]
        answers = [view.following(steered + [self._free] * self._transcribing) for view in self._views]
        rows = answers[0] if len(answers) == 1 else list(np.mean(answers, axis=0))
        if self._transcribing:
            token = int(rows[-1].argmax())
            self._free_score += float(rows[-1][token])
            self._transcribing = token != END
            self._free += (token,) * self._transcribing
        priors = self._prior.following(steered) if self._prior else [None] * len(steered)
        for branch, following, prior in zip(self._beam, rows, priors, strict=False):
            fork = _Fork(branch, following, int(following.argmax()), prior)
            yield fork
            if mended := self._speller.mended(branch.spot):
                cost = MISSPELLING + MISSPELT_SOUND * mended.unlikeness
                spelt = _Beam(mended.spot, branch.tokens, branch, branch.score - cost, branch.credit, cost)
                yield fork._replace(branch=spelt)

    def _select(self, forks: list[_Fork]) -> list[_Beam]:
        """Most tokens never come near the beam, so each is spelled out only once it could be next in."""
        width, depth, hopeless = self._effort
        order = count()
        waiting: list[tuple[float, int, _Beam | tuple[_Fork, int]]] = []
        for fork in forks:
            self._end(fork)
            waiting += [(-hope, next(order), (fork, token)) for token, hope in self._hopes(fork).items()]
        heapify(waiting)
        strict: list[_Beam] = []
        loose: list[_Beam] = []
        floor = self._best_end - depth
        while waiting:
            _, _, item = heappop(waiting)
            wanted = len(strict) < width
            if not isinstance(item, _Beam):
                fork, token = item
                branch = fork.branch
                near = wanted and branch.rank + fork.following[token] + fork.credit(token) > floor
                if (near or token == fork.favourite) and (child := self._grow(fork, token)):
                    heappush(waiting, (-child.rank, next(order), child))
            elif item.score > self._free_score - hopeless and not self._merge(item):
                if item.looseness or item.spot.position.in_text:
                    if len(loose) >= LOOSE_WIDTH or (item.rank < floor and not item.spot.position.takes_text):
                        continue
                    loose.append(item)
                elif wanted and item.rank > floor and not self._is_outspelt(item, strict):
                    strict.append(item)
                    floor = max(floor, item.rank - depth)
                else:
                    continue
                self._seen[item.state] = item
        return strict + loose

    def _end(self, fork: _Fork) -> None:
        if (closed := self._speller.close(fork.branch.spot)) is not None:
            end = fork.child(END, TokenState(closed))
            self._ends.setdefault(closed, []).append(end)
            if closed.ending.sentences and not closed.in_text:
                self._best_end = max(
                    self._best_end, end.score + end.credit - closed.ending.penalty - end.regret
                )

    def _hopes(self, fork: _Fork) -> dict[int, float]:
        """The likeliest tokens that the grammar allows, and the model's own, with each one's best rank."""
        choices = self._speller.choices(fork.branch.spot)
        if fork.favourite != END:
            choices = np.append(choices, fork.favourite)
        hopes = fork.following[choices] + fork.credit(choices) + (fork.branch.rank + fork.branch.looseness)
        best = np.argsort(-hopes)[: 6 * self._effort.width]
        return dict(zip(choices[best].tolist(), hopes[best].tolist(), strict=True))

    def _grow(self, fork: _Fork, token: int) -> _Beam | None:
        speller, branch = self._speller, fork.branch
        spot = speller.after(branch.spot, token)
        if spot is None:
            stray = speller.strays(branch.spot, token) if token == fork.favourite else None
            return stray and fork.child(token, stray, MISSPELLING + MISSPELT_SOUND)
        if spot == branch.spot and branch.parent and branch.parent.spot == spot:
            return None  # a third mark in a row
        dictated = spot.position.takes_text and not speller.is_listed(spot)
        return fork.child(token, spot, TEXT_WORD * dictated)

    def _is_outspelt(self, branch: _Beam, better: list[_Beam]) -> bool:
        """The model could go on to write "shot" as "sh" and "ot", but that would waste a place."""
        ahead = (other for other in better if other.rank > branch.rank + 1)
        return any(self._speller.is_implied(branch.spot, other.spot) for other in ahead)

    def _merge(self, branch: _Beam) -> bool:
        """Add a branch to a likelier way of saying the same, which stands for both from then on."""
        twin = self._seen.get(branch.state)
        if twin is None or twin.rank < branch.rank or any(twin is earlier for earlier in branch.lineage()):
            return False
        # After punctuation, which mark it was decides what the model expects next.
        if not branch.spot.begun and twin.spot == branch.spot and twin.rank < branch.rank + 2:
            return False
        twin.merged = float(np.logaddexp(twin.merged, branch.rank - twin.rank))
        return True


def _candidate(position: PrefixState, ends: list[_Beam]) -> NBestEntry:
    scores = [end.score + sum(branch.merged for branch in end.lineage()) for end in ends]
    best = ends[int(np.argmax(scores))]
    chances, credits, regrets = ([0.0] * (len(position.words) + 1) for _ in range(3))
    for branch in best.lineage():
        if branch.parent:
            # A mended word is charged once it is closed, but the charge is its own.
            spot = branch.parent.spot if branch.tokens is branch.parent.tokens else branch.spot
            word = len(spot.position.words)
            chances[word] += branch.score - branch.parent.score + branch.merged
            credits[word] += branch.credit - branch.parent.credit
            regrets[word] += branch.regret
    score = float(np.logaddexp.reduce(scores))
    return NBestEntry(position, best.tokens[:-1], score, tuple(chances), tuple(credits), tuple(regrets))
