"""A beam search that keeps a speech model to the grammar.

The model writes a token at a time. At each step, every hypothesis in the beam is extended by the tokens that
the grammar allows (`token_constraints.py`), and the best few are kept. Hypotheses that reach the same state
with the same slot values are recombined, so that different spellings of one sentence add up and take one
place. Whenever a word ends, the hypothesis may end too, and joins the n-best list. The unconstrained greedy
transcript is decoded in the same decoder passes, as the yardstick for `confidence.py`.

A hypothesis is ranked, in nats, by

    log-probability + language model correction - the grammar's penalties

The correction is needed because the model's scores mix what it hears with what it expects of the language:
its internal language model. The grammar knows better what to expect, so a share of that model's score is
subtracted. It is estimated by decoding a sound with no speech in it. A quick search saves those passes and
adds a flat bonus for each token. With neither, the shortest sentence would win every close call.

The penalties are for politeness, fillers, free text and the like (`prefix_parser.py`), and for misspellings.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple

import numpy as np

from assistant.language.parsing.prefix_parser import TEXT_WORD, PrefixState
from assistant.speech.asr.constrained.acoustic_model import Decoder, LogProbs, Tokens
from assistant.speech.asr.constrained.token_constraints import TokenConstraint, TokenState
from assistant.speech.asr.recogniser import Cancelled

OPEN_WIDTH = 2
"""Places kept apart for free text and misspellings, which always score best and would fill the beam."""
TOKEN_BONUS = 1.0
"""The correction for each token, in a search with no estimate of the internal language model."""
INTERNAL_LM_WEIGHT = 0.5
INTERNAL_LM_FLOOR = -14.0
"""No token counts as less expected than this, or nonsense would earn the largest correction."""
MISSPELLING = 1.0
MISSPELT_PHONEME = 2.0
"""A misspelt word pays the first, and the second for each phoneme that differs."""


class BeamConfig(NamedTuple):
    """How widely to search."""

    width: int
    threshold: float
    """How far behind the best, in nats, a hypothesis is still followed."""
    transcript_threshold: float
    """How far behind the unconstrained transcript."""


class NBestEntry(NamedTuple):
    """One word sequence that the search ended on, with its scores."""

    prefix: PrefixState
    tokens: Tokens
    score: float
    """The log-probability of these words, summed over the ways of spelling and saying them."""
    log_probs: tuple[float, ...]
    """For each word and then the end, as are the next two: its log-probability."""
    lm_corrections: tuple[float, ...]
    log_prob_gaps: tuple[float, ...]
    """How far its tokens fell short of the model's likeliest ones."""

    @property
    def rank(self) -> float:
        # The model ends too cheaply in mid-speech, so that counts twice.
        return self.score + sum(self.lm_corrections) - self.prefix.ending.penalty - self.log_prob_gaps[-1]


class SearchResult(NamedTuple):
    """The n-best list, and the unconstrained transcript."""

    n_best: list[NBestEntry]
    """The best first."""
    transcript: Tokens
    transcript_score: float

    @property
    def clarity(self) -> float:
        """The transcript's mean log-probability for a token."""
        return self.transcript_score / (len(self.transcript) + 1)


@dataclass(eq=False, slots=True)
class _Beam:
    """One hypothesis in the beam."""

    state: TokenState
    tokens: Tokens
    parent: "_Beam | None" = None
    score: float = 0
    lm_correction: float = 0
    log_prob_gap: float = 0
    """Of the last token alone."""
    pending_penalty: float = 0
    """What the partial word will cost at least, for not being one of the grammar's."""
    merged: float = 0
    """What other ways of saying the same have added to the score since."""

    @property
    def rank(self) -> float:
        return self.score + self.lm_correction - self.state.prefix.penalty - self.pending_penalty

    @property
    def merge_key(self) -> Hashable:
        return self.state.prefix.state, self.state.partial

    def lineage(self) -> Iterator["_Beam"]:
        beam: _Beam | None = self
        while beam:
            yield beam
            beam = beam.parent


class _Expansion(NamedTuple):
    """A hypothesis, and the model's scores for every token that could come next."""

    beam: _Beam
    log_probs: LogProbs
    favourite: int
    internal_lm: LogProbs | None

    def lm_correction(self, tokens: np.ndarray | int) -> np.ndarray | float:
        if self.internal_lm is None:
            return TOKEN_BONUS
        correction: np.ndarray = -INTERNAL_LM_WEIGHT * np.maximum(INTERNAL_LM_FLOOR, self.internal_lm[tokens])
        return correction

    def child(self, token: int, state: TokenState, pending_penalty: float = 0) -> _Beam:
        beam, log_prob = self.beam, float(self.log_probs[token])
        lm_correction = float(self.lm_correction(token)) if state.partial else 0  # punctuation says nothing
        log_prob_gap = float(self.log_probs[self.favourite]) - log_prob
        tokens = (*beam.tokens, token)
        return _Beam(
            state,
            tokens,
            beam,
            beam.score + log_prob,
            beam.lm_correction + lm_correction,
            log_prob_gap,
            pending_penalty,
        )


class BeamSearch:
    """One search of one utterance."""

    def __init__(
        self,
        constraint: TokenConstraint,
        start: PrefixState,
        config: BeamConfig,
        views: Sequence[Decoder],
        internal_lm: Decoder | None = None,
        forced: Tokens = (),
    ) -> None:
        """`views` hear the same speech, and are averaged; `internal_lm` hears none. `forced` comes first."""
        self._constraint, self._config = constraint, config
        self._views, self._internal_lm = views, internal_lm
        self._beams = [_Beam(TokenState(start), forced)]
        self._seen: dict[Hashable, _Beam] = {}
        self._ends: dict[PrefixState, list[_Beam]] = {}
        self._best_end = -np.inf
        self._greedy, self._greedy_score, self._transcribing = forced, 0.0, True

    def run(self, cancelled: Callable[[], bool]) -> SearchResult:
        for size in range(len(self._greedy), self._views[0].max_tokens):
            if cancelled():
                raise Cancelled
            self._beams = self._prune(list(self._expand()))
            for decoder in filter(None, (*self._views, self._internal_lm)):
                decoder.forget(size - 1)
            if not self._beams and not self._transcribing:
                break
        n_best = [_n_best_entry(prefix, ends) for prefix, ends in self._ends.items()]
        return SearchResult(sorted(n_best, key=lambda found: -found.rank), self._greedy, self._greedy_score)

    def _expand(self) -> Iterator[_Expansion]:
        """One decoder pass for each view, which also takes the transcript a token further."""
        constrained = [beam.tokens for beam in self._beams]
        answers = [
            view.next_log_probs(constrained + [self._greedy] * self._transcribing) for view in self._views
        ]
        rows = answers[0] if len(answers) == 1 else list(np.mean(answers, axis=0))
        if self._transcribing:
            token = int(rows[-1].argmax())
            self._greedy_score += float(rows[-1][token])
            self._transcribing = token != self._constraint.end
            self._greedy += (token,) * self._transcribing
        lm_rows = (
            self._internal_lm.next_log_probs(constrained) if self._internal_lm else [None] * len(constrained)
        )
        for beam, log_probs, internal_lm in zip(self._beams, rows, lm_rows, strict=False):
            expansion = _Expansion(beam, log_probs, int(log_probs.argmax()), internal_lm)
            yield expansion
            if correction := self._constraint.correct(beam.state):
                cost = MISSPELLING + MISSPELT_PHONEME * correction.distance
                spelt = _Beam(
                    correction.state, beam.tokens, beam, beam.score - cost, beam.lm_correction, cost
                )
                yield expansion._replace(beam=spelt)

    def _prune(self, expansions: list[_Expansion]) -> list[_Beam]:
        """Most tokens never come near the beam, so each is spelled out only once it could be next in."""
        width, threshold, transcript_threshold = self._config
        order = count()
        waiting: list[tuple[float, int, _Beam | tuple[_Expansion, int]]] = []
        for expansion in expansions:
            self._end(expansion)
            waiting += [
                (-bound, next(order), (expansion, token))
                for token, bound in self._upper_bounds(expansion).items()
            ]
        heapify(waiting)
        grammar_beam: list[_Beam] = []
        open_beam: list[_Beam] = []
        floor = self._best_end - threshold
        while waiting:
            _, _, item = heappop(waiting)
            wanted = len(grammar_beam) < width
            if not isinstance(item, _Beam):
                expansion, token = item
                beam = expansion.beam
                near = (
                    wanted and beam.rank + expansion.log_probs[token] + expansion.lm_correction(token) > floor
                )
                if (near or token == expansion.favourite) and (child := self._grow(expansion, token)):
                    heappush(waiting, (-child.rank, next(order), child))
            elif item.score > self._greedy_score - transcript_threshold and not self._recombine(item):
                if item.pending_penalty or item.state.prefix.in_text:
                    if len(open_beam) >= OPEN_WIDTH or (
                        item.rank < floor and not item.state.prefix.takes_text
                    ):
                        continue
                    open_beam.append(item)
                elif wanted and item.rank > floor and not self._is_redundant(item, grammar_beam):
                    grammar_beam.append(item)
                    floor = max(floor, item.rank - threshold)
                else:
                    continue
                self._seen[item.merge_key] = item
        return grammar_beam + open_beam

    def _end(self, expansion: _Expansion) -> None:
        if (ended := self._constraint.end_word(expansion.beam.state)) is not None:
            end = expansion.child(self._constraint.end, TokenState(ended))
            self._ends.setdefault(ended, []).append(end)
            if ended.ending.sentences and not ended.in_text:
                self._best_end = max(
                    self._best_end, end.score + end.lm_correction - ended.ending.penalty - end.log_prob_gap
                )

    def _upper_bounds(self, expansion: _Expansion) -> dict[int, float]:
        """The likeliest tokens that the grammar allows, and the model's favourite, with their best ranks."""
        allowed = self._constraint.allowed(expansion.beam.state)
        if expansion.favourite != self._constraint.end:
            allowed = np.append(allowed, expansion.favourite)
        bounds = (
            expansion.log_probs[allowed]
            + expansion.lm_correction(allowed)
            + (expansion.beam.rank + expansion.beam.pending_penalty)
        )
        best = np.argsort(-bounds)[: 6 * self._config.width]
        return dict(zip(allowed[best].tolist(), bounds[best].tolist(), strict=True))

    def _grow(self, expansion: _Expansion, token: int) -> _Beam | None:
        constraint, beam = self._constraint, expansion.beam
        state = constraint.after(beam.state, token)
        if state is None:
            misspelt = constraint.misspell(beam.state, token) if token == expansion.favourite else None
            return misspelt and expansion.child(token, misspelt, MISSPELLING + MISSPELT_PHONEME)
        if state == beam.state and beam.parent and beam.parent.state == state:
            return None  # a third mark in a row
        dictated = state.prefix.takes_text and not constraint.in_grammar(state)
        return expansion.child(token, state, TEXT_WORD * dictated)

    def _is_redundant(self, beam: _Beam, better: list[_Beam]) -> bool:
        """The model could go on to write "shot" as "sh" and "ot", but that would waste a place."""
        ahead = (other for other in better if other.rank > beam.rank + 1)
        return any(self._constraint.is_implied(beam.state, other.state) for other in ahead)

    def _recombine(self, beam: _Beam) -> bool:
        """Recombine a hypothesis with a likelier one in the same state, which then stands for both."""
        twin = self._seen.get(beam.merge_key)
        if twin is None or twin.rank < beam.rank or any(twin is earlier for earlier in beam.lineage()):
            return False
        # After punctuation, which mark it was decides what the model expects next.
        if not beam.state.partial and twin.state == beam.state and twin.rank < beam.rank + 2:
            return False
        twin.merged = float(np.logaddexp(twin.merged, beam.rank - twin.rank))
        return True


def _n_best_entry(prefix: PrefixState, ends: list[_Beam]) -> NBestEntry:
    scores = [end.score + sum(beam.merged for beam in end.lineage()) for end in ends]
    best = ends[int(np.argmax(scores))]
    log_probs, lm_corrections, log_prob_gaps = ([0.0] * (len(prefix.words) + 1) for _ in range(3))
    for beam in best.lineage():
        if beam.parent:
            # A corrected word is charged once it is ended, but the charge is its own.
            state = beam.parent.state if beam.tokens is beam.parent.tokens else beam.state
            word = len(state.prefix.words)
            log_probs[word] += beam.score - beam.parent.score + beam.merged
            lm_corrections[word] += beam.lm_correction - beam.parent.lm_correction
            log_prob_gaps[word] += beam.log_prob_gap
    score = float(np.logaddexp.reduce(scores))
    return NBestEntry(
        prefix, best.tokens[:-1], score, tuple(log_probs), tuple(lm_corrections), tuple(log_prob_gaps)
    )
