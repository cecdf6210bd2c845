"""Whether to believe what the search found.

A search always finds something. A few measurements, most of them in nats, tell a sentence that was said from one that was
forced on other speech, and a logistic model weighs them into the log-odds that it was said.
"""

from typing import NamedTuple

from assistant.language.words import words
from assistant.speech.meanings import meaning
from assistant.speech.recogniser import Certainty
from assistant.speech.steering import Candidate, Result
from assistant.speech.walk import TEXT_WORD, Position, Role

PLAIN, SURE, DOUBTFUL = 2.5, 0.4, -1.5
"""The least log-odds for each."""
CLOSE_RIVAL, FAR_RIVAL = 1.0, 6.0
BROKEN_OFF = 3.0
"""How far from the transcript words may be that are only the start of a sentence, or only politeness."""
VALUE_SLACK = 1.0
"""How much worse than free text a class's value may sound, and still be taken."""

_OPPOSITES = (
    *("on/off", "up/down", "open/close", "open/shut", "start/stop", "yes/no", "more/less", "add/remove"),
    *("enable/disable", "arm/disarm", "increase/decrease", "raise/lower", "higher/lower", "left/right"),
    *("activate/deactivate", "connect/disconnect", "louder/quieter", "warmer/cooler", "next/previous"),
)


class Evidence(NamedTuple):
    margin: float
    """How much likelier the unsteered transcript is."""
    misfit: float
    """The most by which any run of words was regretted beyond half its credit."""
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
            2.6
            - (0.05 + 0.6 * self.quietness) * max(self.margin, 0)
            - 0.45 * self.misfit
            + 0.4 * min(self.support, 2)
            + 1.0 * min(self.gap, 3)
            + 3.0 * self.clarity
        )


class Verdict(NamedTuple):
    best: Candidate
    evidence: Evidence
    contradicted: bool
    """The transcript negates these words, or has the opposite of one."""

    @property
    def plain(self) -> bool:
        """Whether a more careful search could hardly change it."""
        if not self.best.position.ending.sentences:
            return sum(self.best.regrets) < BROKEN_OFF / 2
        fits = self.evidence.margin < 5 and max(self.best.regrets) < 4.5 and self.evidence.gap > 4.5
        return fits and self.evidence.odds > PLAIN and not self.contradicted

    @property
    def certainty(self) -> Certainty:
        if self.contradicted or not self.best.position.ending.sentences or self.evidence.odds < DOUBTFUL:
            return "rejected"
        return "sure" if self.evidence.odds >= SURE and self.evidence.gap >= CLOSE_RIVAL else "doubtful"


def judge(result: Result, transcript: str, quietness: float) -> Verdict | None:
    candidates = [found for found in result.candidates if _is_possible(found, result)]
    if not candidates:
        return None
    best = _unforced(candidates)
    path = best.position.ending
    steered = [role in (Role.SENTENCE, Role.VALUE) for role in path.roles]
    heard = [role is not Role.TEXT for role in path.roles]
    support = sum(chance for chance, counts in zip(best.chances, [*heard, True], strict=True) if counts)
    support += sum(credit for credit, counts in zip(best.credits, steered, strict=False) if counts)
    support -= path.penalty - TEXT_WORD * heard.count(False)
    misfit = run = 0.0
    for regret, credit in zip(best.regrets, best.credits, strict=True):
        run = max(0, run + regret - credit / 2)
        misfit = max(misfit, run)
    margin, clarity = (
        result.transcript_score - best.score,
        result.transcript_score / (len(result.transcript) + 1),
    )
    evidence = Evidence(margin, misfit, support, _gap(best, candidates), clarity, quietness)
    said = set(words(transcript))
    negated = evidence.margin > 0 and _negates(said, best.position)
    return Verdict(best, evidence, negated or _opposes(said, set(best.position.words)))


def broken_off(result: Result) -> bool:
    """Whether the speech, though not understood, may be a sentence that is not finished yet."""
    best = next(iter(result.candidates), None)
    if best is None or best.position.ending.sentences or not _is_steered(best):
        return False
    allowed = BROKEN_OFF * (1 + len(best.position.words) / 2)
    return best.regrets[-1] < BROKEN_OFF and result.transcript_score - best.score < allowed


def _is_steered(found: Candidate) -> bool:
    return found.position.ending.roles[:1] not in ((), (Role.TEXT,))


def _is_possible(found: Candidate, result: Result) -> bool:
    """Any speech can be cut off, or be the start of free text. That is a reading only if it fits well."""
    if found.position.ending.sentences:
        return True
    fits = result.transcript_score - found.score < BROKEN_OFF and found.regrets[-1] < BROKEN_OFF / 2
    return fits and _is_steered(found)


def _dictated(found: Candidate) -> bool:
    return Role.TEXT in found.position.ending.roles


def _frame(found: Candidate) -> list[str]:
    pairs = zip(found.position.words, found.position.ending.roles, strict=True)
    return [word for word, role in pairs if role is Role.SENTENCE]


def _unforced(candidates: list[Candidate]) -> Candidate:
    """The best, unless free text in place of its values sounds better: "pears" must not become "peas"."""
    best = candidates[0]
    if Role.VALUE not in best.position.ending.roles or _dictated(best):
        return best
    free = [
        c for c in candidates if c.position.ending.sentences and _dictated(c) and _frame(c) == _frame(best)
    ]
    likeliest = max(free, key=lambda found: found.score, default=best)
    return likeliest if likeliest.score > best.score + VALUE_SLACK else best


def _gap(best: Candidate, candidates: list[Candidate]) -> float:
    if not best.position.ending.sentences:
        return FAR_RIVAL
    intended = None
    for rival in candidates:
        if (gap := best.rank - rival.rank) >= FAR_RIVAL:
            break
        # Free text fits whatever was said, so it casts no doubt on words of the grammar.
        settled = _dictated(rival) != _dictated(best) and (_dictated(rival) or _frame(rival) == _frame(best))
        if rival is best or settled:
            continue
        intended = intended or meaning(best.position)
        if meaning(rival.position) != intended:
            return gap
    return FAR_RIVAL


def _negates(transcript: set[str], position: Position) -> bool:
    """A "don't" is too short to cost much to skip. In a transcript that is mostly wrong it means nothing."""
    negations, steered = set(position.listening.grammar.pack.phrases["negations"]), set(position.words)
    alike = 2 * len(transcript & steered) >= len(steered)
    return alike and bool(transcript & negations) and not steered & negations


def _opposes(transcript: set[str], steered: set[str]) -> bool:
    """Opposites often sound alike, and only one of the two may be in the grammar."""
    return any(
        f"{one}/{other}" in _OPPOSITES or one == f"un{other}"
        for new in transcript - steered
        for old in steered - transcript
        for one, other in ((new, old), (old, new))
    )
