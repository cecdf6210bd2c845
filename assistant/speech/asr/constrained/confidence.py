"""Confidence estimation: whether to believe what the search found.

A constrained search always finds something, even in speech that has nothing to do with the grammar. To tell
a sentence that was said from one that was forced on other speech, the best hypothesis is compared with three
things: the unconstrained transcript, the internal language model, and the next hypothesis that would do
something else. These give the `ConfidenceFeatures`. A logistic regression turns them into the log-odds that
the sentence was said, and two thresholds turn those into sure, doubtful or rejected. The weights depend on
the speech model, so they are in its `confidence.toml`.

Rules cover what scores cannot. A small word costs little to skip or swap but may reverse a command, so a
hypothesis is rejected if the transcript negates it or has an antonym of one of its words. One with a close
rival is at best doubtful.
"""

import tomllib
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from assistant.language.parsing.prefix_parser import TEXT_WORD, PrefixState, Role
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.beam_search import NBestEntry, SearchResult
from assistant.speech.asr.constrained.phonetic_distance import Phonetics
from assistant.speech.asr.equivalence import semantic_key
from assistant.speech.asr.recogniser import Certainty

CLOSE_RIVAL, FAR_RIVAL = 1.0, 6.0
"""A lead below the first is never sure; beyond the second, rivals are not looked at."""
ANSWER_BONUS = 1.5
"""Added to the log-odds of a single word after a question, which is so likely to be its answer."""
LEAST_SUPPORT = -2.5
DEPARTS = 1.0
"""The margin beyond which the words count as differing from the transcript."""
UNFINISHED_MARGIN = 3.0
"""How far from the transcript words may be that are only the start of a sentence, or only politeness."""
VALUE_SLACK = 1.0
"""How much worse than free text a class's value may sound, and still be taken."""

_CONSTRAINED = (Role.SENTENCE, Role.VALUE)


class ConfidenceFeatures(NamedTuple):
    """What is measured of the best hypothesis. All but `quietness` are in nats."""

    margin: float
    """How much likelier the unconstrained transcript is, over the square root of the number of words."""
    misfit: float
    """The worst run of words: how far it fell short of the model's own choices, less what rarity excuses."""
    support: float
    """How much likelier the audio makes the grammar's words than the internal language model does."""
    gap: float
    """The lead over the next hypothesis that would do something else."""
    clarity: float
    """The transcript's mean log-probability for a token."""
    quietness: float
    """From 0 to 1. In a quiet room the transcript is seldom far wrong, so the margin counts for more."""


class ConfidenceModel(NamedTuple):
    """The fitted weights and thresholds. A speech model's `confidence.toml` explains each."""

    intercept: float
    margin: float
    margin_when_quiet: float
    misfit: float
    negative_support: float
    positive_support: float
    gap: float
    clarity: float
    most_support: float
    most_gap: float
    decisive: float
    sure: float
    doubtful: float

    @classmethod
    def read(cls, file: Path) -> "ConfidenceModel":
        return cls(**tomllib.loads(file.read_text(encoding="utf-8")))

    def log_odds(self, features: ConfidenceFeatures) -> float:
        support = min(features.support, self.most_support)
        return (
            self.intercept
            + (self.margin + self.margin_when_quiet * features.quietness) * max(features.margin, 0)
            + self.misfit * features.misfit
            + (self.negative_support if support < 0 else self.positive_support) * support
            + self.gap * min(features.gap, self.most_gap)
            + self.clarity * features.clarity
        )


class Confidence(NamedTuple):
    """The best hypothesis of a search, and how far to believe it."""

    best: NBestEntry
    features: ConfidenceFeatures
    model: ConfidenceModel
    contradicted: bool
    """The transcript negates these words, has the opposite of one, or is a rival sentence."""

    @property
    def decisive(self) -> bool:
        """Whether a more careful search could hardly change it."""
        if not self.best.prefix.ending.sentences:
            return (
                sum(self.best.log_prob_gaps) < UNFINISHED_MARGIN / 2
                and not self.best.prefix.active_grammar.question
            )
        fits = self.features.margin < 2 and max(self.best.log_prob_gaps) < 4.5 and self.features.gap > 4.5
        return fits and self.model.log_odds(self.features) > self.model.decisive and not self.contradicted

    @property
    def certainty(self) -> Certainty:
        prefix = self.best.prefix
        is_answer = prefix.active_grammar.question and len(prefix.words) == 1
        log_odds = self.model.log_odds(self.features) + ANSWER_BONUS * is_answer
        if self.contradicted or not prefix.ending.sentences or log_odds < self.model.doubtful:
            return "rejected"
        margin, support = self.features.margin, self.features.support
        # If the transcript disagrees and a rival is near, the audio must make up for the whole margin.
        departs = margin > DEPARTS and len(prefix.words) > 1 and self.features.gap < 2 * CLOSE_RIVAL
        clear = self.features.gap >= CLOSE_RIVAL and support >= (margin if departs else LEAST_SUPPORT)
        return "sure" if clear and log_odds >= self.model.sure else "doubtful"


def estimate_confidence(
    result: SearchResult, transcript: str, quietness: float, model: ConfidenceModel, phonetics: Phonetics
) -> Confidence | None:
    """None if the search found nothing plausible."""
    n_best = [entry for entry in result.n_best if _is_plausible(entry, result)]
    if not n_best:
        return None
    best = _choose_best(n_best)
    constrained = sum(role in _CONSTRAINED for role in best.prefix.ending.roles)
    features = ConfidenceFeatures(
        margin=(result.transcript_score - best.score) / sqrt(constrained + 1),
        misfit=_misfit(best),
        support=_support(best, transcribed=words(transcript) == best.prefix.words),
        gap=_gap(best, n_best, phonetics),
        clarity=result.clarity,
        quietness=quietness,
    )
    said = words(transcript)
    contradicted = (
        (features.margin > 0 and _negates(said, best.prefix))
        or _opposes(set(said), best.prefix)
        or (features.support < 0 and _is_rival(said, best.prefix))
    )
    return Confidence(best, features, model, contradicted)


def _misfit(entry: NBestEntry) -> float:
    worst = run = 0.0
    for log_prob_gap, lm_correction in zip(entry.log_prob_gaps, entry.lm_corrections, strict=True):
        run = max(0, run + log_prob_gap - min(lm_correction / 2, 3))
        worst = max(worst, run)
    return worst


def _support(entry: NBestEntry, *, transcribed: bool) -> float:
    """Free text proves nothing either way. Politeness counts against, unless the transcript has it too."""
    parse = entry.prefix.ending
    support = entry.log_probs[-1] - min(parse.penalty - TEXT_WORD * parse.roles.count(Role.TEXT), 3)
    for role, log_prob, lm_correction in zip(
        parse.roles, entry.log_probs, entry.lm_corrections, strict=False
    ):
        if role in _CONSTRAINED:
            support += log_prob + lm_correction
        elif role is not Role.TEXT and not transcribed:
            support += log_prob
    return support


def is_unfinished(result: SearchResult) -> bool:
    """Whether the speech, though not understood, may be a sentence that is not finished yet."""
    best = next(iter(result.n_best), None)
    if best is None or best.prefix.ending.sentences or not _starts_in_grammar(best):
        return False
    allowed = UNFINISHED_MARGIN * (1 + len(best.prefix.words) / 2)
    return best.log_prob_gaps[-1] < UNFINISHED_MARGIN and result.transcript_score - best.score < allowed


def _starts_in_grammar(entry: NBestEntry) -> bool:
    return entry.prefix.ending.roles[:1] not in ((), (Role.TEXT,))


def _is_plausible(entry: NBestEntry, result: SearchResult) -> bool:
    """Any speech can be cut off, or be the start of free text. That is a hypothesis only if it fits well."""
    if entry.prefix.ending.sentences:
        return True
    fits = (
        result.transcript_score - entry.score < UNFINISHED_MARGIN
        and entry.log_prob_gaps[-1] < UNFINISHED_MARGIN / 2
    )
    return fits and _starts_in_grammar(entry)


def _has_text(entry: NBestEntry) -> bool:
    return Role.TEXT in entry.prefix.ending.roles


def _phonemes(entry: NBestEntry, phonetics: Phonetics) -> str:
    return "".join(map(phonetics.phonemes, entry.prefix.words))


def _carrier_words(entry: NBestEntry) -> list[str]:
    pairs = zip(entry.prefix.words, entry.prefix.ending.roles, strict=True)
    return [word for word, role in pairs if role is Role.SENTENCE]


def _choose_best(n_best: list[NBestEntry]) -> NBestEntry:
    """The best, unless free text in place of its values sounds better: "pears" must not become "peas"."""
    best = n_best[0]
    if Role.VALUE not in best.prefix.ending.roles or _has_text(best):
        return best
    free = [
        entry
        for entry in n_best
        if entry.prefix.ending.sentences
        and _has_text(entry)
        and _carrier_words(entry) == _carrier_words(best)
    ]
    likeliest = max(free, key=lambda entry: entry.score, default=best)
    return likeliest if likeliest.score > best.score + VALUE_SLACK else best


def _gap(best: NBestEntry, n_best: list[NBestEntry], phonetics: Phonetics) -> float:
    if not best.prefix.ending.sentences:
        return FAR_RIVAL
    intended = None
    for rival in n_best:
        if (gap := best.rank - rival.rank) >= FAR_RIVAL:
            break
        if rival is best or _differs_only_in_text(best, rival):
            continue
        intended = intended or semantic_key(best.prefix)
        differs = semantic_key(rival.prefix) != intended
        if differs and _phonemes(rival, phonetics) != _phonemes(best, phonetics):
            return gap
    return FAR_RIVAL


def _differs_only_in_text(best: NBestEntry, rival: NBestEntry) -> bool:
    """Free text in the place of some words sounds the same as they do, so it is no rival."""
    if _has_text(best) == _has_text(rival):
        return False
    text, listed = (best, rival) if _has_text(best) else (rival, best)
    return set(_carrier_words(text)) <= set(listed.prefix.words)


def _is_rival(transcript: Sequence[str], prefix: PrefixState) -> bool:
    literal = PrefixState(prefix.active_grammar).along(transcript)
    return (
        literal is not None
        and bool(literal.ending.sentences)
        and semantic_key(literal) != semantic_key(prefix)
    )


def _negates(transcript: Sequence[str], prefix: PrefixState) -> bool:
    """A "don't" is too short to cost much to skip. Among misheard words, though, it is misheard too."""
    negations, constrained = set(prefix.active_grammar.grammar.pack.phrases["negations"]), set(prefix.words)
    if constrained & negations or 2 * len(constrained.intersection(transcript)) < len(constrained):
        return False
    return any(
        (first in negations and second in constrained) or (first in constrained and second in negations)
        for first, second in pairwise(transcript)
    )


def _opposes(transcript: set[str], prefix: PrefixState) -> bool:
    """Antonyms often sound alike, and only one of the two may be in the grammar."""
    thesaurus, constrained = prefix.active_grammar.grammar.pack.thesaurus, set(prefix.words)
    return any(
        thesaurus.are_antonyms(new, old)
        for new in transcript - constrained
        for old in constrained - transcript
    )
