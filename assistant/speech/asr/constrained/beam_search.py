"""A beam search that keeps a speech model to the grammar.

The model writes a token at a time. At each step, every hypothesis in the beam is extended by the tokens that
the grammar allows (`token_constraints.py`), and the best few are kept. Hypotheses that reach the same state
with the same slot values are recombined, so that different spellings of one sentence add up and take one
place. Whenever a word ends, the hypothesis may end too, and joins the n-best list. The unconstrained greedy
transcript is decoded in the same decoder passes, as the yardstick for `confidence.py`.

A hypothesis is ranked, in nats, by a weighted sum (`SearchWeights`):

    log-probability + language model correction + prior - the parser's penalties

The correction is needed because the model's scores mix what it hears with what it expects of the language:
its internal language model. The prior (`prior.py`) knows better what to expect, so a share of that model's
score is subtracted. It is estimated by decoding a sound with no speech in it. A quick search saves those
passes and takes every token as equally surprising. With neither, the shortest sentence would win.

The prior counts from a word's first token (`lookahead.py`), so the beam keeps the beginnings that people say.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import count
from math import log1p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.language.parsing.prefix_parser import PrefixState
from assistant.speech.asr.constrained.acoustic_model import Decoder, LogProbs, Tokens
from assistant.speech.asr.constrained.lookahead import Lookahead
from assistant.speech.asr.constrained.token_constraints import TokenIds, TokenState
from assistant.speech.asr.recogniser import Cancelled

FLAT_SURPRISAL = 4.0
"""Of each token, in a search with no estimate of the internal language model."""
MOST_SURPRISAL = 14.0
"""No token counts as less expected than this, or nonsense would earn the largest correction."""
MISSPELLING = 1.0
MISSPELT_PHONEME = 2.0
"""A misspelt word pays the first, and the second for each phoneme that differs."""
_MISMATCH_KNEE = 10.0
_FAVOURITE_RANGE = 8.0


class BeamConfig(NamedTuple):
    """How widely to search."""

    width: int
    open_width: int
    """Places kept apart for free text and misspellings, which would otherwise fill the beam."""
    threshold: float
    """How far behind the best, in nats, a hypothesis is still followed."""
    transcript_threshold: float
    """How far behind the unconstrained transcript."""
    opening: int = 0
    """More places for the first token, where little has been heard yet and any sentence may begin."""


class SearchWeights(NamedTuple):
    """What each of `NBestEntry.terms` counts for, beside the log-probability."""

    surprisal: float
    prior: float
    penalty: float
    early_end: float
    """The model ends too cheaply in mid-speech, so what it would rather have written counts again."""
    word: float
    mismatch: float = 0
    """Known only once the search is over."""


class NBestEntry(NamedTuple):
    """One word sequence that the search ended on, with its scores."""

    prefix: PrefixState
    tokens: Tokens
    score: float
    """The log-probability of these words, summed over the ways of spelling and saying them."""
    log_probs: tuple[float, ...]
    """For each word and then the end, as are the next two: its log-probability."""
    surprisals: tuple[float, ...]
    """How unlikely the internal language model finds it."""
    log_prob_gaps: tuple[float, ...]
    """How far its tokens fell short of the model's likeliest ones."""
    prior: float
    rank: float = 0
    mismatch: float = 0
    """By `Decoder.mismatches`."""

    @property
    def terms(self) -> tuple[float, ...]:
        penalty, length = self.prefix.ending.penalty, len(self.prefix.words)
        # Where noise hides the sounds every sentence falls far short, and the differences mean less.
        mismatch = _MISMATCH_KNEE * log1p(max(self.mismatch / _MISMATCH_KNEE, -0.5))
        return sum(self.surprisals), self.prior, -penalty, -self.log_prob_gaps[-1], length, -mismatch


def ranked(entries: Iterable[NBestEntry], weights: SearchWeights) -> list[NBestEntry]:
    scored = (entry._replace(rank=entry.score + float(np.dot(weights, entry.terms))) for entry in entries)
    return sorted(scored, key=lambda entry: -entry.rank)


class SearchResult(NamedTuple):
    """The n-best list, and the unconstrained transcript."""

    n_best: list[NBestEntry]
    """The best first."""
    transcript: Tokens
    """Given that something was said. The model often writes nothing at all for a lone word."""
    transcript_score: float
    silence: float
    """The model's probability that nothing was said."""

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
    surprisal: float = 0
    log_prob_gap: float = 0
    """Of the last token alone."""
    misspelling: float = 0
    """What the partial word will cost at least, for not being one of the grammar's."""
    rank: float = 0
    merged: float = 0
    """What other ways of saying the same have added to the score since."""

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

    def surprisal(self, tokens: TokenIds | int) -> LogProbs | float:
        if self.internal_lm is None:
            return FLAT_SURPRISAL
        surprisal: LogProbs = np.minimum(MOST_SURPRISAL, -self.internal_lm[tokens])
        return surprisal

    def child(self, token: int, state: TokenState, misspelling: float = 0) -> _Beam:
        beam, log_prob = self.beam, float(self.log_probs[token])
        surprisal = float(self.surprisal(token)) if state.partial else 0  # punctuation says nothing
        gap = float(self.log_probs[self.favourite]) - log_prob
        tokens = (*beam.tokens, token)
        return _Beam(state, tokens, beam, beam.score + log_prob, beam.surprisal + surprisal, gap, misspelling)


class BeamSearch:
    """One search of one utterance."""

    def __init__(
        self,
        lookahead: Lookahead,
        config: BeamConfig,
        weights: SearchWeights,
        views: Sequence[Decoder],
        internal_lm: Decoder | None = None,
        forced: Tokens = (),
    ) -> None:
        """`views` hear the same speech, and are averaged; `internal_lm` hears none. `forced` comes first."""
        self._lookahead, self._constraint = lookahead, lookahead.constraint
        self._config, self._weights = config, weights
        self._views, self._internal_lm = views, internal_lm
        self._beams = [_Beam(TokenState(lookahead.start), forced)]
        self._seen: dict[Hashable, _Beam] = {}
        self._ends: dict[PrefixState, list[_Beam]] = {}
        self._best_end = -np.inf
        self._silence = 0.0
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
        prior = self._lookahead.prior
        n_best = (_n_best_entry(prefix, ends, prior.of_whole(prefix)) for prefix, ends in self._ends.items())
        return SearchResult(ranked(n_best, self._weights), self._greedy, self._greedy_score, self._silence)

    def _ranked(self, beam: _Beam) -> _Beam:
        weights, (prefix, partial) = self._weights, beam.state
        beam.rank = (
            beam.score
            - beam.misspelling
            + weights.surprisal * beam.surprisal
            + weights.prior * self._lookahead.log_prob(beam.state)
            - weights.penalty * prefix.penalty
            + weights.word * (len(prefix.words) + bool(partial))
        )
        return beam

    def _expand(self) -> Iterator[_Expansion]:
        """One decoder pass for each view, which also takes the transcript a token further."""
        constrained = [beam.tokens for beam in self._beams]
        answers = [
            view.next_log_probs(constrained + [self._greedy] * self._transcribing) for view in self._views
        ]
        rows = answers[0] if len(answers) == 1 else list(np.mean(answers, axis=0))
        if self._transcribing:
            self._transcribe(rows[-1])
        lm_rows = (
            self._internal_lm.next_log_probs(constrained) if self._internal_lm else [None] * len(constrained)
        )
        for beam, log_probs, internal_lm in zip(self._beams, rows, lm_rows, strict=False):
            expansion = _Expansion(beam, log_probs, int(log_probs.argmax()), internal_lm)
            yield expansion
            if correction := self._constraint.correct(beam.state):
                cost = MISSPELLING + MISSPELT_PHONEME * correction.distance
                spelt = _Beam(correction.state, beam.tokens, beam, beam.score - cost, beam.surprisal, cost)
                yield expansion._replace(beam=self._ranked(spelt))

    def _transcribe(self, log_probs: LogProbs) -> None:
        end = self._constraint.end
        if not self._greedy:
            self._silence, log_probs = float(np.exp(log_probs[end])), log_probs.copy()
            log_probs[end] = -np.inf
        token = int(log_probs.argmax())
        self._greedy_score += float(log_probs[token])
        self._transcribing = token != end
        self._greedy += (token,) * self._transcribing

    def _prune(self, expansions: list[_Expansion]) -> list[_Beam]:
        """Most tokens never come near the beam, so each is spelled out only once it could be next in."""
        width, open_width, threshold, transcript_threshold, opening = self._config
        width += 0 if self._seen else opening
        order = count()
        waiting: list[tuple[float, int, _Beam | tuple[_Expansion, int]]] = []
        for expansion in expansions:
            self._end(expansion)
            estimates = self._estimates(expansion).items()
            waiting += [(-estimate, next(order), (expansion, token)) for token, estimate in estimates]
        heapify(waiting)
        grammar_beam: list[_Beam] = []
        open_beam: list[_Beam] = []
        floor = self._best_end - threshold
        while waiting:
            priority, _, item = heappop(waiting)
            wanted = len(grammar_beam) < width and -priority > floor
            if not isinstance(item, _Beam):
                expansion, token = item
                dictating = len(open_beam) < open_width and expansion.beam.state.prefix.takes_text
                near = wanted or token == expansion.favourite or (dictating and -priority > floor)
                if near and (child := self._grow(expansion, token)):
                    heappush(waiting, (-child.rank, next(order), child))
            elif item.score > self._greedy_score - transcript_threshold and not self._recombine(item):
                # The transcript's row is decoded anyway, so it keeps a place for as long as it fits.
                is_transcript = item.tokens == self._greedy and not item.misspelling
                if item.misspelling or self._is_dictated(item.state):
                    if (len(open_beam) >= open_width or item.rank < floor) and not is_transcript:
                        continue
                    open_beam.append(item)
                elif is_transcript or (wanted and not self._is_redundant(item, grammar_beam)):
                    grammar_beam.append(item)
                    floor = max(floor, item.rank - threshold)
                else:
                    continue
                self._seen[item.merge_key] = item
        return grammar_beam + open_beam

    def _is_dictated(self, state: TokenState) -> bool:
        prefix = state.prefix
        return prefix.in_text or (prefix.takes_text and not self._constraint.in_grammar(state))

    def _end(self, expansion: _Expansion) -> None:
        if (ended := self._constraint.end_word(expansion.beam.state)) is not None:
            end, weights = expansion.child(self._constraint.end, TokenState(ended)), self._weights
            self._ends.setdefault(ended, []).append(end)
            if ended.ending.sentences and not ended.in_text:
                prior = self._lookahead.prior.of_whole(ended)
                terms = end.surprisal, prior, -ended.ending.penalty, -end.log_prob_gap, len(ended.words), 0
                self._best_end = max(self._best_end, end.score + float(np.dot(weights, terms)))

    def _estimates(self, expansion: _Expansion) -> dict[int, float]:
        """The best tokens that the grammar allows, and the model's favourites, with about their ranks."""
        beam, weights, log_probs = expansion.beam, self._weights, expansion.log_probs
        tokens, priors = self._lookahead.next_tokens(beam.state)
        here = self._lookahead.log_prob(beam.state)
        following = self._constraint.end_word(beam.state)
        dictating = beam.state.prefix.takes_text or (following and following.takes_text)
        favourites = (
            _likeliest(log_probs, 2 * self._config.open_width) if dictating else [expansion.favourite]
        )
        tokens, priors = np.append(tokens, favourites), np.append(priors, [here] * len(favourites))
        estimates = (
            log_probs[tokens]
            + weights.surprisal * expansion.surprisal(tokens)
            + weights.prior * (priors - here)
            + (beam.rank + beam.misspelling + max(weights.word, 0))
        )
        # Of a token that comes twice, the later and better estimate stays.
        best = [*_highest(estimates, 6 * self._config.width), *range(-len(favourites), 0)]
        found = dict(zip(tokens[best].tolist(), estimates[best].tolist(), strict=True))
        found.pop(self._constraint.end, None)
        return found

    def _grow(self, expansion: _Expansion, token: int) -> _Beam | None:
        constraint, beam = self._constraint, expansion.beam
        state = constraint.after(beam.state, token)
        if state is None:
            misspelt = constraint.misspell(beam.state, token) if token == expansion.favourite else None
            return misspelt and self._ranked(expansion.child(token, misspelt, MISSPELLING + MISSPELT_PHONEME))
        if state == beam.state and beam.parent and beam.parent.state == state:
            return None  # a third mark in a row
        child = expansion.child(token, state)
        # Only the internal language model knows how other words are spelt, so there it stays in.
        within_word = state.prefix is beam.state.prefix and beam.state.partial
        unknown = within_word and state.prefix.takes_text and not self._lookahead.is_known(state)
        # It is surprised by "A re" and "Iwant" too, which says nothing for those words.
        if unknown or constraint.is_misspaced(beam.state, token, state):
            child.surprisal = beam.surprisal
        return self._ranked(child)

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


def _likeliest(log_probs: LogProbs, most: int) -> TokenIds:
    near = np.flatnonzero(log_probs > log_probs.max() - _FAVOURITE_RANGE)
    return near[_highest(log_probs[near], most)].astype(np.int32)


def _highest(values: NDArray[np.floating], most: int) -> NDArray[np.intp]:
    """Their places, the very highest last."""
    places = values.argpartition(max(len(values) - most, 0))[-most:]
    return places[values[places].argsort()]


def _n_best_entry(prefix: PrefixState, ends: list[_Beam], prior: float) -> NBestEntry:
    scores = [end.score + sum(beam.merged for beam in end.lineage()) for end in ends]
    best = ends[int(np.argmax(scores))]
    log_probs, surprisals, log_prob_gaps = ([0.0] * (len(prefix.words) + 1) for _ in range(3))
    for beam in best.lineage():
        if beam.parent:
            # A corrected word is charged once it is ended, but the charge is its own.
            state = beam.parent.state if beam.tokens is beam.parent.tokens else beam.state
            word = len(state.prefix.words)
            log_probs[word] += beam.score - beam.parent.score + beam.merged
            surprisals[word] += beam.surprisal - beam.parent.surprisal
            log_prob_gaps[word] += beam.log_prob_gap
    score = float(np.logaddexp.reduce(scores))
    return NBestEntry(
        prefix, best.tokens[:-1], score, tuple(log_probs), tuple(surprisals), tuple(log_prob_gaps), prior
    )
