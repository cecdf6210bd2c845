"""Whether to believe what the search found.

A search always finds something. A few measurements, most of them in nats, tell a sentence that was said from
one that was forced on other speech, and a logistic model weighs them into the log-odds that it was said.
Its weights were fitted to orders, digits and short commands on five grammars, clean and in noise, against
near misses, unrelated speech and clatter. A change to the search calls for fitting them again.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from assistant.language.parsing.prefix_parser import TEXT_WORD, PrefixState, Role
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.beam_search import NBestEntry, SearchResult
from assistant.speech.asr.constrained.phonetic_distance import sound
from assistant.speech.asr.equivalence import semantic_key
from assistant.speech.asr.recogniser import Certainty

PLAIN, SURE, DOUBTFUL = 2.5, 0.2, -2.0
"""The least log-odds for each."""
CLOSE_RIVAL, FAR_RIVAL = 1.0, 6.0
ANSWER = 1.5
"""Added to the odds of a single word after a question, which is so likely to be its answer."""
LEAST_SUPPORT = -2.5
DEPARTS = 1.0
BROKEN_OFF = 3.0
"""How far from the transcript words may be that are only the start of a sentence, or only politeness."""
VALUE_SLACK = 1.0
"""How much worse than free text a class's value may sound, and still be taken."""

_STEERED = (Role.SENTENCE, Role.VALUE)
_OPPOSITES = (
    *("on/off", "up/down", "open/close", "open/shut", "start/stop", "yes/no", "more/less", "add/remove"),
    *("enable/disable", "arm/disarm", "increase/decrease", "raise/lower", "higher/lower", "left/right"),
    *("activate/deactivate", "connect/disconnect", "louder/quieter", "warmer/cooler", "next/previous"),
)


class ConfidenceFeatures(NamedTuple):
    margin: float
    """How much likelier the unsteered transcript is, over the square root of the number of words."""
    misfit: float
    """The most by which any run of words was regretted beyond what their rarity excuses."""
    support: float
    """How much likelier the audio makes the steered words than habit does."""
    gap: float
    """The lead over the next reading that would do something else."""
    clarity: float
    """The transcript's own log-probability, a token."""
    quietness: float
    """From 0 to 1. In a quiet room the transcript is seldom far wrong, so the margin counts for more."""

    @property
    def odds(self) -> float:
        return (
            0.54
            - (0.25 + 0.8 * self.quietness) * max(self.margin, 0)
            - 0.56 * self.misfit
            + (0.5 * self.support if self.support < 0 else 0.05 * min(self.support, 20))
            + 2.6 * min(self.gap, 2)
            + 2.4 * self.clarity
        )


class Confidence(NamedTuple):
    best: NBestEntry
    evidence: ConfidenceFeatures
    contradicted: bool
    """The transcript negates these words, has the opposite of one, or is a rival sentence."""

    @property
    def plain(self) -> bool:
        """Whether a more careful search could hardly change it."""
        if not self.best.position.ending.sentences:
            return sum(self.best.regrets) < BROKEN_OFF / 2 and not self.best.position.active_grammar.question
        fits = self.evidence.margin < 2 and max(self.best.regrets) < 4.5 and self.evidence.gap > 4.5
        return fits and self.evidence.odds > PLAIN and not self.contradicted

    @property
    def certainty(self) -> Certainty:
        position = self.best.position
        odds = self.evidence.odds + ANSWER * (position.active_grammar.question and len(position.words) == 1)
        if self.contradicted or not position.ending.sentences or odds < DOUBTFUL:
            return "rejected"
        margin, support = self.evidence.margin, self.evidence.support
        # Words that depart from the transcript and barely lead a rival need more from the audio.
        departs = margin > DEPARTS and len(position.words) > 1 and self.evidence.gap < 2 * CLOSE_RIVAL
        clear = self.evidence.gap >= CLOSE_RIVAL and support >= (margin if departs else LEAST_SUPPORT)
        return "sure" if clear and odds >= SURE else "doubtful"


def judge(result: SearchResult, transcript: str, quietness: float) -> Confidence | None:
    candidates = [found for found in result.candidates if _is_possible(found, result)]
    if not candidates:
        return None
    best = _unforced(candidates)
    steered = sum(role in _STEERED for role in best.position.ending.roles)
    evidence = ConfidenceFeatures(
        margin=(result.transcript_score - best.score) / sqrt(steered + 1),
        misfit=_misfit(best),
        support=_support(best, transcribed=words(transcript) == best.position.words),
        gap=_gap(best, candidates),
        clarity=result.clarity,
        quietness=quietness,
    )
    said = words(transcript)
    contradicted = (
        (evidence.margin > 0 and _negates(said, best.position))
        or _opposes(set(said), set(best.position.words))
        or (evidence.support < 0 and _is_rival(said, best.position))
    )
    return Confidence(best, evidence, contradicted)


def _misfit(found: NBestEntry) -> float:
    worst = run = 0.0
    for regret, credit in zip(found.regrets, found.credits, strict=True):
        run = max(0, run + regret - min(credit / 2, 3))
        worst = max(worst, run)
    return worst


def _support(found: NBestEntry, *, transcribed: bool) -> float:
    """Free text proves nothing either way. Politeness counts against, unless the transcript has it too."""
    path = found.position.ending
    support = found.chances[-1] - min(path.penalty - TEXT_WORD * path.roles.count(Role.TEXT), 3)
    for role, chance, credit in zip(path.roles, found.chances, found.credits, strict=False):
        if role in _STEERED:
            support += chance + credit
        elif role is not Role.TEXT and not transcribed:
            support += chance
    return support


def broken_off(result: SearchResult) -> bool:
    """Whether the speech, though not understood, may be a sentence that is not finished yet."""
    best = next(iter(result.candidates), None)
    if best is None or best.position.ending.sentences or not _is_steered(best):
        return False
    allowed = BROKEN_OFF * (1 + len(best.position.words) / 2)
    return best.regrets[-1] < BROKEN_OFF and result.transcript_score - best.score < allowed


def _is_steered(found: NBestEntry) -> bool:
    return found.position.ending.roles[:1] not in ((), (Role.TEXT,))


def _is_possible(found: NBestEntry, result: SearchResult) -> bool:
    """Any speech can be cut off, or be the start of free text. That is a reading only if it fits well."""
    if found.position.ending.sentences:
        return True
    fits = result.transcript_score - found.score < BROKEN_OFF and found.regrets[-1] < BROKEN_OFF / 2
    return fits and _is_steered(found)


def _dictated(found: NBestEntry) -> bool:
    return Role.TEXT in found.position.ending.roles


def _sound(found: NBestEntry) -> str:
    return "".join(map(sound, found.position.words))


def _frame(found: NBestEntry) -> list[str]:
    pairs = zip(found.position.words, found.position.ending.roles, strict=True)
    return [word for word, role in pairs if role is Role.SENTENCE]


def _unforced(candidates: list[NBestEntry]) -> NBestEntry:
    """The best, unless free text in place of its values sounds better: "pears" must not become "peas"."""
    best = candidates[0]
    if Role.VALUE not in best.position.ending.roles or _dictated(best):
        return best
    free = [
        c for c in candidates if c.position.ending.sentences and _dictated(c) and _frame(c) == _frame(best)
    ]
    likeliest = max(free, key=lambda found: found.score, default=best)
    return likeliest if likeliest.score > best.score + VALUE_SLACK else best


def _gap(best: NBestEntry, candidates: list[NBestEntry]) -> float:
    if not best.position.ending.sentences:
        return FAR_RIVAL
    intended = None
    for rival in candidates:
        if (gap := best.rank - rival.rank) >= FAR_RIVAL:
            break
        if rival is best or _is_settled(best, rival):
            continue
        intended = intended or semantic_key(best.position)
        if semantic_key(rival.position) != intended and _sound(rival) != _sound(best):
            return gap
    return FAR_RIVAL


def _is_settled(best: NBestEntry, rival: NBestEntry) -> bool:
    """Free text in the place of some words sounds the same as they do, so it is no other hearing."""
    if _dictated(best) == _dictated(rival):
        return False
    text, plain = (best, rival) if _dictated(best) else (rival, best)
    return set(_frame(text)) <= set(plain.position.words)


def _is_rival(transcript: Sequence[str], position: PrefixState) -> bool:
    literal = PrefixState(position.active_grammar).along(transcript)
    return (
        literal is not None
        and bool(literal.ending.sentences)
        and semantic_key(literal) != semantic_key(position)
    )


def _negates(transcript: Sequence[str], position: PrefixState) -> bool:
    """A "don't" is too short to cost much to skip. Among misheard words, though, it is misheard too."""
    negations, steered = set(position.active_grammar.grammar.pack.phrases["negations"]), set(position.words)
    if steered & negations or 2 * len(steered.intersection(transcript)) < len(steered):
        return False
    return any(
        (first in negations and second in steered) or (first in steered and second in negations)
        for first, second in pairwise(transcript)
    )


def _opposes(transcript: set[str], steered: set[str]) -> bool:
    """Opposites often sound alike, and only one of the two may be in the grammar."""
    return any(
        f"{one}/{other}" in _OPPOSITES or one == f"un{other}"
        for new in transcript - steered
        for old in steered - transcript
        for one, other in ((new, old), (old, new))
    )
