"""Matching by meaning, for an utterance that fits no sentence.

`shortlist` finds the closest intents, and a fitted model gives each a probability from its `evidence`. The
likeliest runs unasked if no word that matters is left over. If it has no place for a qualifier or a value,
it is refused. If it is only probable, the user is asked. A request that is for none of them is told apart
from words that make no request.
"""

from collections.abc import Callable

from assistant.dialogue.nlu.acts import Unserved
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.dialogue.nlu.fallback import FallbackMatch
from assistant.dialogue.nlu.semantic.descriptions import DESCRIBED_SURE, DESCRIBED_WORTH_ASKING, is_described
from assistant.dialogue.nlu.semantic.embedding import SentenceEncoder, Vectors
from assistant.dialogue.nlu.semantic.evidence import OF_ITS_KIND, IntentEvidence
from assistant.dialogue.nlu.semantic.hearing import EmbeddedUtterance
from assistant.dialogue.nlu.semantic.learnt import NOISE, LearntWording
from assistant.dialogue.nlu.semantic.open_text import first_value, with_open_text
from assistant.dialogue.nlu.semantic.restatement import restate
from assistant.dialogue.nlu.semantic.shortlist import Shortlist
from assistant.language.parsing.matcher import Match, UtteranceParser

# Probabilities that an intent is meant.
SURE_IF_COVERED = 0.55
SURE = 0.7
SURE_OF_A_QUESTION = 0.55
"""An answer that was not wanted costs no more than the question whether it is wanted."""
WORTH_ASKING = 0.5
WORTH_REFUSING = 0.4
POSSIBLE = 0.2
"""Enough where the wording is close too. The choice is fitted on large apps, and doubts small ones."""
# Cosine similarities to an intent's nearest sentence or example.
CLOSE_IF_WHOLE = 0.55
CLOSE_IF_ALONE = 0.65
CLOSE = 0.72
LEAD = 0.05
"""Over any rival that accounts for the words too."""
# Probabilities of kinds of request.
CLEAR_KIND = 0.7
NAMED_KIND = 0.5
"""Enough where a word names its subject too."""
NOISY = 0.2
NOISE_ALONE = 0.5
FEWEST_WORDS = 3
"""Of a request that is said to be beyond the apps. Fewer are as likely a scrap of something else."""


class SemanticMatcher:
    def __init__(
        self,
        grammar: LanguageGrammar,
        intents: list[IntentLabel],
        encoder: SentenceEncoder,
        learnt: LearntWording,
    ) -> None:
        self._grammar, self._encoder, self._learnt = grammar, encoder, learnt
        self._shortlist = Shortlist(grammar, intents, encoder, learnt)

    def warm(self) -> None:
        """Do now what the first utterances would wait for, unless the intents are too many."""
        self._shortlist.warm()

    def weigh(
        self, parser: UtteranceParser, live: Callable[[IntentLabel], bool]
    ) -> tuple[EmbeddedUtterance, list[IntentEvidence]]:
        """The closest intents, nearest first."""
        heard = EmbeddedUtterance(parser, self._grammar.pack, self._encoder, self._learnt)
        return heard, [
            IntentEvidence(rival, heard, self._learnt) for rival in self._shortlist.rivals(heard, live)
        ]

    def nearest(
        self, parser: UtteranceParser, live: Callable[[IntentLabel], bool], why: list[str]
    ) -> FallbackMatch | Unserved | None:
        heard, rivals = self.weigh(parser, live)
        possible = [each for each in rivals if not each.denied]
        if possible and is_described(possible[0].label):
            return self._described(*possible, why=why) if live(possible[0].label) else None
        worded = sorted(
            (each for each in rivals if not is_described(each.label)), key=lambda each: -each.odds
        )
        if worded and (subject := self._named_subject(heard, worded[0])):
            why.append(f"the words are about {subject}")
            return Unserved(subject)
        found = self._worded(heard, worded, why) if worded else None
        if worded and (not found or found.unused or (found.guess and not _has_text(found))):
            found = with_open_text(heard, worded) or found
        if found:
            assert isinstance(found.match.label, IntentLabel)
            return found if live(found.match.label) else None
        return self._unserved(heard, [each for each in worded if live(each.label)], why)

    def _named_subject(self, heard: EmbeddedUtterance, best: IntentEvidence) -> str:
        """Free text could take in "an email". It is refused if the kind bears that out and no app has it."""
        thesaurus, known = self._grammar.pack.thesaurus, best.rival.known
        for word in heard.said if any(known.profile.around_text) else ():
            kind = thesaurus.subject_words.get(word)
            if not kind or self._shortlist.knows(word):
                continue
            if self._chance(heard.kinds, kind) >= NAMED_KIND and self._chance(known.kinds, kind) < CLEAR_KIND:
                return thesaurus.subjects_of_requests[kind]
        return ""

    def _chance(self, kinds: Vectors, start: str) -> float:
        return sum(
            float(p) for kind, p in zip(self._learnt.kinds, kinds, strict=True) if kind.startswith(start)
        )

    def _described(
        self, best: IntentEvidence, *others: IntentEvidence, why: list[str]
    ) -> FallbackMatch | None:
        similarity, match = best.rival.similarity, Match(best.label, (), 0)
        why.append(
            f"nearest in meaning is {_name(best)}: similarity {similarity:.2f}, "
            f"where {DESCRIBED_SURE} is needed"
        )
        if similarity >= DESCRIBED_SURE and all(similarity - other.rival.score >= LEAD for other in others):
            return FallbackMatch(match, frozenset(), None)
        guess = self._shortlist.descriptions.as_said(best.label, best.rival.near[0])
        return (
            FallbackMatch(match, frozenset(), guess)
            if guess and similarity >= DESCRIBED_WORTH_ASKING
            else None
        )

    def _worded(
        self, heard: EmbeddedUtterance, rivals: list[IntentEvidence], why: list[str]
    ) -> FallbackMatch | None:
        total = 1 + sum(each.odds for each in rivals)
        # One that has a place for every word is what was said, even if people more often ask for another.
        least = POSSIBLE * total / (2 if rivals[0].coverage.unused else 1)
        able = [each for each in rivals if each.odds >= least and not each.coverage.missing]
        first = rivals[0].coverage
        fuller = (each for each in able if first.missing and {*each.coverage.left_over} < {*first.left_over})
        best = next((each for each in able if _is_plain(each, rivals)), None) or next(fuller, rivals[0])
        coverage, plans = best.coverage, set(best.label.plans)
        chance = sum(each.odds for each in rivals if set(each.label.plans) == plans) / total
        in_app = sum(each.odds for each in rivals if each.label.app is best.label.app) / total
        sure = SURE if coverage.uncovered or best.has_text else SURE_IF_COVERED
        why.append(_reason(best, rivals, chance, sure))
        if best.denied:
            why.append("the words deny it, or ask for its opposite")
            return None
        match = Match(best.label, tuple(coverage.fills), 0)
        if unused := coverage.unused or _named_elsewhere(best, rivals) or _dropped_value(best, heard):
            span = best.unknown_name
            refusal = FallbackMatch(
                match, coverage.missing, "", unused, heard.parser.lattice.said(span) if span else ""
            )
            return refusal if in_app >= WORTH_REFUSING else None
        plain = (
            not best.has_text
            and (coverage.whole or coverage.fills or in_app >= POSSIBLE)
            and _is_plain(best, rivals)
        )
        if not plain and heard.kinds[self._learnt.kinds.index(NOISE)] >= NOISE_ALONE:
            return None
        if (
            plain
            or (best.safe and best.told and chance >= sure)
            or (best.informs and chance >= SURE_OF_A_QUESTION)
        ):
            return FallbackMatch(match, coverage.missing, None)
        if chance >= sure:
            doubt = "no word says what to do" if best.safe else "a word that matters might be left out"
            why.append(f"that is likely enough, but it does not act, because {doubt}")
        # A rival that lacks the thing named is none: "turn on the fan" is near to "turn on the light".
        alone = all(each is best or each.odds < best.odds / 2 or each.values for each in rivals)
        least = (
            POSSIBLE
            if alone and best.rival.similarity >= CLOSE_IF_ALONE and not best.has_text
            else WORTH_ASKING
        )
        if chance < least or (best.refers and not coverage.fills):
            return None
        guess = restate(best.rival.known.profile, heard.parser, coverage.fills, best.rival.near[0])
        return FallbackMatch(match, coverage.missing, guess) if guess else None

    def _unserved(
        self, heard: EmbeddedUtterance, rivals: list[IntentEvidence], why: list[str]
    ) -> Unserved | None:
        """A request that was made out, though no intent can take it."""
        if not heard.is_embedded or (rivals and rivals[0].coverage.negated):
            return None
        chances = dict(zip(self._learnt.kinds, heard.kinds.tolist(), strict=True))
        if chances[NOISE] >= NOISY:
            return None
        if kindred := [each for each in rivals if each.familiar and each.agreement >= CLEAR_KIND]:
            return Unserved(nearest=kindred[0].label.plans[0])
        if len(heard.said) < FEWEST_WORDS or any(
            each.familiar and each.agreement >= OF_ITS_KIND for each in rivals
        ):
            return None
        if any(
            (each.denied and each.coverage.on_topic) or (each.refers and each.agreement >= POSSIBLE)
            for each in rivals[:1]
        ):
            return Unserved()  # the subject is one that an app has
        why.append(f"the likeliest kind of request is {max(chances, key=chances.__getitem__)}")
        for start, subject in self._grammar.pack.thesaurus.subjects_of_requests.items():
            if self._chance(heard.kinds, start) >= CLEAR_KIND:
                return Unserved(subject)
        return Unserved() if heard.is_request else None


def _name(evidence: IntentEvidence) -> str:
    return f"{evidence.label.app.id}.{evidence.label.intent.name}"


def _reason(best: IntentEvidence, rivals: list[IntentEvidence], chance: float, sure: float) -> str:
    parts = [
        f"nearest in meaning is {_name(best)}: probability {chance:.2f}, "
        f"where {sure} is needed to act and {WORTH_ASKING} to ask"
    ]
    parts += [
        f"{_name(each)} is close" for each in rivals[:2] if each is not best and each.odds > best.odds / 2
    ]
    if best.coverage.uncovered:
        parts.append(f"it does not account for '{' '.join(best.coverage.uncovered)}'")
    parts += [f"no value for {name}" for name in sorted(best.coverage.missing)]
    return "; ".join(parts)


def _is_plain(one: IntentEvidence, rivals: list[IntentEvidence]) -> bool:
    """Whether it is the intent's own words in another order, and no rival's as well."""
    coverage = one.coverage

    def leads(other: IntentEvidence) -> bool:
        if other.coverage.uncovered or other.denied or set(other.label.plans) == set(one.label.plans):
            return True
        return one.rival.score - other.rival.score >= LEAD or (coverage.whole and not other.coverage.whole)

    close = one.rival.similarity >= (CLOSE_IF_WHOLE if coverage.whole else CLOSE)
    return close and not coverage.uncovered and one.safe and one.has_verb and all(map(leads, rivals))


def _has_text(found: FallbackMatch) -> bool:
    return any(fill.word_class.kind == "text" for fill in found.match.fills)


def _dropped_value(best: IntentEvidence, heard: EmbeddedUtterance) -> str:
    """A question that has its own answer for an unknown name is not changed by a value that is no name."""
    span = first_value(best, heard)
    if span and best.informs and all(plan.on_unknown for plan in best.label.plans) and not best.may_name:
        return ""
    return heard.parser.lattice.said(span) if span else ""


def _named_elsewhere(best: IntentEvidence, rivals: list[IntentEvidence]) -> str:
    """A name that another app knows, and that the guess would leave out: "the radio volume" is not ours."""
    fills = (
        fill
        for rival in rivals
        if rival.label.app is not best.label.app
        for fill in rival.coverage.fills
        if fill.word_class.kind == "listed"
    )
    return next((fill.said for fill in fills if fill.span[-1] in best.telling), "")
