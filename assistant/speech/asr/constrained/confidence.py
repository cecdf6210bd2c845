"""Confidence estimation: whether to believe what the search found.

A constrained search always finds something, even in speech that has nothing to do with the grammar. To tell
a sentence that was said from one that was forced on other speech, the best hypothesis is compared with three
things: the unconstrained transcript, the internal language model, and the hypotheses that would do
something else. With its prior, these give the `ConfidenceFeatures`, which the model's fitted
`ConfidenceModel` turns into the probability that acting on it is right. `policy.py` decides on that.

Rules cover what scores cannot. A small word costs little to skip or swap but may reverse a command, so a
hypothesis is contradicted if the transcript negates it or has an antonym of one of its words.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from assistant.language.parsing.prefix_parser import TEXT_WORD, PrefixState, Role
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.beam_search import NBestEntry, SearchResult
from assistant.speech.asr.constrained.passes import Passes
from assistant.speech.asr.constrained.phonetic_distance import Phonetics
from assistant.speech.asr.equivalence import semantic_key

FAR_RIVAL = 8.0
"""Rivals further behind than this are not looked at."""
_AGAINST_OPPOSITE = 0.45
"""What a lead over the reverse command counts for. Noise can turn "off" into a fairly clear "on"."""
_MOST_COMPARED = 10
UNFINISHED_MARGIN = 3.0
"""How far from the transcript words may be that are only the start of a sentence, or only politeness."""
VALUE_SLACK = 1.0
"""How much worse than free text a class's value may sound, and still be taken."""
_VALUE_PRIOR = 0.35
"""What the prior counts for in that, so that "pasta" does not become "pastor"."""
_EXCUSED = 0.5
"""The share of a word's surprisal that is put down to its being rare, and not to its being misheard."""

_CLOSE_CALL = 1.5
_CLARITIES = (-0.6, -0.1)
_CONSTRAINED = (Role.SENTENCE, Role.VALUE)


class ConfidenceFeatures(NamedTuple):
    """What is measured of the best hypothesis, in nats unless it says otherwise."""

    margin: float
    """How much likelier the unconstrained transcript is, over the square root of the number of words."""
    margin_in_quiet: float
    """The same, scaled by the quietness from 0 to 1. In a quiet room the transcript is seldom far wrong."""
    misfit: float
    """The worst run of words: how far it fell short of the model's own choices, less what rarity excuses."""
    value_misfit: float
    """The same for the worst word of a slot's value."""
    value_misfit_if_clear: float
    """Scaled by the clarity, from 0 to 1. A clear transcript that differs has heard another value."""
    support: float
    """How much likelier the audio makes the grammar's words than the internal language model does."""
    evidence: float
    """The hypothesis's rank, which has its prior in it, for each word."""
    gap: float
    """The log-odds of all its wordings against all the hypotheses that would do something else."""
    mismatch: float
    """How far it falls short of the sounds, by the model's second opinion, for each phoneme."""
    clarity: float
    """The transcript's mean log-probability for a token."""
    silence: float
    """The model's probability that nothing was said."""
    distance: float
    """From the transcript, in phonemes, as a share of the hypothesis's."""
    distance_if_clear: float
    early_end: float
    """How much the model would rather have gone on."""
    prior: float
    length: float
    """In words."""
    text_words: float
    """How many are free text."""
    answer: float
    """1 after a question, else 0."""


class Assessment(NamedTuple):
    """The best hypothesis of a search, and what speaks for and against it."""

    best: NBestEntry
    features: ConfidenceFeatures
    contradicted: bool
    """The transcript negates these words, or has the opposite of one."""


def within_odds(probability: float, gap: float) -> float:
    """However well a sentence fits, it is no likelier than its lead over its rivals makes it."""
    return min(probability, 1 / (1 + exp(-gap)))


def assess(passes: Passes, result: SearchResult, phonetics: Phonetics) -> Assessment | None:
    """None if the search found nothing plausible."""
    n_best = [entry for entry in result.n_best if _is_plausible(entry, result)]
    if not n_best:
        return None
    best, gap = _contest(_choose_best(n_best), n_best, phonetics)
    said = words(passes.written(result.transcript))
    prefix, roles = best.prefix, best.prefix.ending.roles
    margin = (result.transcript_score - best.score) / sqrt(sum(role in _CONSTRAINED for role in roles) + 1)
    misfits = [
        gap - min(_EXCUSED * surprisal / 2, 3)
        for gap, surprisal in zip(best.log_prob_gaps, best.surprisals, strict=True)
    ]
    sounds, written = _phonemes(best, phonetics), "".join(map(phonetics.phonemes, said[: 2 * len(roles)]))
    distance = phonetics.distance(sounds, written[: 2 * len(sounds)]) / max(len(sounds), 1)
    value_misfit = _worst_run(
        [each * (role is Role.VALUE) for each, role in zip(misfits, roles, strict=False)]
    )
    clear = float(np.interp(result.clarity, _CLARITIES, (0, 1)))
    features = ConfidenceFeatures(
        margin=margin,
        margin_in_quiet=max(margin, 0) * passes.quietness,
        misfit=_worst_run(misfits[:-1]),
        value_misfit=value_misfit,
        value_misfit_if_clear=value_misfit * clear,
        support=_support(best, transcribed=said == prefix.words),
        evidence=best.rank / (len(roles) + 1),
        gap=gap,
        mismatch=best.mismatch / (len(sounds) + 2),
        clarity=result.clarity,
        silence=result.silence,
        distance=distance,
        distance_if_clear=distance * clear,
        early_end=best.log_prob_gaps[-1],
        prior=best.prior,
        length=len(roles),
        text_words=roles.count(Role.TEXT),
        answer=prefix.active_grammar.question,
    )
    contradicted = (margin > 0 and _negates(said, best, phonetics)) or opposes(set(said), prefix)
    return Assessment(best, features, contradicted)


def _worst_run(misfits: Sequence[float]) -> float:
    worst = run = 0.0
    for misfit in misfits:
        run = max(0, run + misfit)
        worst = max(worst, run)
    return worst


def _support(entry: NBestEntry, *, transcribed: bool) -> float:
    """Free text proves nothing either way. Politeness counts against, unless the transcript has it too."""
    parse = entry.prefix.ending
    support = entry.log_probs[-1] - min(parse.penalty - TEXT_WORD * parse.roles.count(Role.TEXT), 3)
    for role, log_prob, surprisal in zip(parse.roles, entry.log_probs, entry.surprisals, strict=False):
        if role in _CONSTRAINED:
            support += log_prob + _EXCUSED * surprisal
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


def _text(entry: NBestEntry) -> list[str]:
    pairs = zip(entry.prefix.words, entry.prefix.ending.roles, strict=True)
    return [word for word, role in pairs if role is Role.TEXT]


def _merit(entry: NBestEntry) -> float:
    return entry.score + _VALUE_PRIOR * entry.prior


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
    likeliest = max(free, key=_merit, default=best)
    return likeliest if _merit(likeliest) > _merit(best) + VALUE_SLACK else best


def _contest(best: NBestEntry, n_best: list[NBestEntry], phonetics: Phonetics) -> tuple[NBestEntry, float]:
    """The wording of `best` that fits the sound best, and its `gap`."""
    near = [each for each in n_best if each is not best and best.rank - each.rank < FAR_RIVAL][
        :_MOST_COMPARED
    ]
    if not near or not best.prefix.ending.sentences:
        return best, FAR_RIVAL
    intended, sounds = semantic_key(best.prefix), _phonemes(best, phonetics)
    wordings, alike, rivals = [best], list[NBestEntry](), list[NBestEntry]()
    for entry in near:
        if _differs_only_in_text(best, entry):
            alike.append(entry)
        elif semantic_key(entry.prefix) == intended:
            wordings.append(entry)
        else:
            (alike if _phonemes(entry, phonetics) == sounds else rivals).append(entry)
    opposites = [each for each in rivals if opposes(set(each.prefix.words), best.prefix)]
    own, others, reverse = (
        float(np.logaddexp.reduce([each.rank for each in side]))
        for side in (wordings + alike, rivals, opposites)
    )
    chosen = max((each for each in wordings if _text(each) == _text(best)), key=_merit)
    return chosen, min(own - others, _AGAINST_OPPOSITE * (own - reverse), FAR_RIVAL)


def _differs_only_in_text(best: NBestEntry, rival: NBestEntry) -> bool:
    """Free text in the place of some words sounds the same as they do, so it is no rival."""
    if _has_text(best) == _has_text(rival):
        return False
    text, listed = (best, rival) if _has_text(best) else (rival, best)
    return set(_carrier_words(text)) <= set(listed.prefix.words)


def _negates(transcript: Sequence[str], best: NBestEntry, phonetics: Phonetics) -> bool:
    """A "don't" is too short to cost much to skip. Among misheard words, though, it is misheard too."""
    prefix = best.prefix
    negations, constrained = set(prefix.active_grammar.grammar.pack.phrases["negations"]), set(prefix.words)
    if constrained & negations or 2 * len(constrained.intersection(transcript)) < len(constrained):
        return False
    # Nothing was skipped if a word of the sentence stands in its place and fits as well: "knock" for "not".
    for word, role, gap in zip(prefix.words, prefix.ending.roles, best.log_prob_gaps, strict=False):
        if role is Role.SENTENCE and word not in transcript and gap < _CLOSE_CALL:
            sounds = phonetics.phonemes(word)
            negations = {
                each for each in negations if phonetics.distance(sounds, phonetics.phonemes(each)) >= 1
            }
    return any(
        (first in negations and second in constrained) or (first in constrained and second in negations)
        for first, second in pairwise(transcript)
    )


def opposes(transcript: set[str], prefix: PrefixState) -> bool:
    """Antonyms often sound alike, and only one of the two may be in the grammar."""
    thesaurus, constrained = prefix.active_grammar.grammar.pack.thesaurus, set(prefix.words)
    return any(
        thesaurus.are_antonyms(new, old)
        for new in transcript - constrained
        for old in constrained - transcript
    )
