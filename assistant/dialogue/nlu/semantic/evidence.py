"""What speaks for and against an intent: the features of the fitted choice, and the checks beside it."""

import math
from functools import cached_property

from assistant.dialogue.nlu import mood, qualifiers
from assistant.dialogue.nlu.semantic.descriptions import is_described
from assistant.dialogue.nlu.semantic.hearing import VALUED, EmbeddedUtterance
from assistant.dialogue.nlu.semantic.learnt import NOISE, LearntWording
from assistant.dialogue.nlu.semantic.shortlist import ScoredIntent
from assistant.language.parsing.lattice import POLITE
from assistant.language.tokeniser import words

NOT_VALUED = 0.15
NAMED = 0.35
NOT_NAMED = 0.15
# Probabilities that a request is of an intent's kinds.
OF_ITS_KIND = 0.4
TYPICAL = 0.85


class IntentEvidence:
    """Of one intent, in one utterance."""

    def __init__(self, rival: ScoredIntent, heard: EmbeddedUtterance, learnt: LearntWording) -> None:
        self.rival, self.label, self.coverage = rival, rival.label, rival.coverage
        self._heard, self._learnt, self._grammar = heard, learnt, rival.known.profile.grammar
        self._pack = pack = self._grammar.pack
        self._thesaurus, self._nearest = pack.thesaurus, words(rival.near[0])
        self._stop_words = pack.thesaurus.concepts(pack.phrases["function_words"])
        self.agreement = learnt.agreement(heard.kinds, rival.known.kinds)
        self.familiar = learnt.is_familiar(rival.known.kinds)

    @cached_property
    def odds(self) -> float:
        return self._learnt.odds(self.features, self.familiar)

    @cached_property
    def features(self) -> list[float]:
        """Larger is better for the intent. The last `KIND_FEATURES` rest on the kind of request."""
        coverage, heard, vocabulary = self.coverage, self._heard, self.rival.vocabulary
        free = sum(len(fill.span) for fill in coverage.fills if fill.word_class.kind == "text")
        listed = sum(len(fill.span) for fill in coverage.fills if fill.word_class.kind == "listed")
        shared = coverage.concepts & vocabulary - self._stop_words
        left = [self._thesaurus.concept(word) for word in coverage.uncovered]
        return [
            -1,
            4 * self.rival.similarity,
            4 * self.rival.score,
            coverage.whole,
            coverage.on_topic,
            self.has_verb,
            self.same_mood,
            not coverage.uncovered,
            not self.telling,
            math.log1p(listed),
            math.log1p(len(shared - self._thesaurus.general)),
            math.log1p(len(shared & self._thesaurus.polar)),
            any(self._thesaurus.allied(concept, vocabulary) for concept in left),
            -coverage.unsure,
            -bool(coverage.unused),
            -bool(coverage.missing),
            -self.denied,
            -math.log1p(free),
            -math.log1p(len(left)),
            -math.log1p(len(self.telling) - len(self.values)),
            -any(self._thesaurus.opposed([concept], vocabulary) for concept in left),
            -2 * float(heard.kinds[self._learnt.kinds.index(NOISE)]),
            2 * self.agreement,
            math.log(self.agreement + 0.01) / 2,
            2 * float(heard.kinds @ self.rival.known.kinds),
        ]

    @cached_property
    def telling(self) -> list[int]:
        """The places of the words left over that may ask for something, and so are not to be passed over."""
        return [at for at in self.coverage.left_over if not self._harmless(at)]

    @property
    def values(self) -> list[int]:
        spare = {at for fill in self.coverage.spare for at in fill.span}
        return [at for at in self.telling if self._heard.valued[at] >= VALUED or at in spare]

    @property
    def unknown_name(self) -> range | None:
        """The words left over that name one place or device, if no other kind of qualifier is left over."""
        if self.coverage.spare or not self.same_mood:
            return None
        named = [at for at in self.coverage.left_over if self._heard.named[at] >= NAMED]
        span = range(named[0], named[-1] + 1) if named else range(0)
        others = qualifiers.find(self._heard.parser, kinds=set(qualifiers.KINDS) - {"place", "room"})
        left = set(self.coverage.left_over)
        if not span or any(left.intersection(each.span) for each in others):
            return None
        # A first word that no value follows is as likely a name for the assistant.
        calls = not span.start and all(fill.span.start != span.stop for fill in self.coverage.fills)
        return span if len(span) <= len(named) + 1 and not calls else None

    def _harmless(self, at: int) -> bool:
        """An answer that was not wanted does less harm than a deed, so a question may have more besides."""
        coverage, said = self.coverage, self._heard.said
        if said[at] in self._pack.phrases["negations"]:
            return False
        if any(at in fill.span for fill in coverage.spare) or (
            self.familiar and self.agreement < OF_ITS_KIND
        ):
            return False
        if said[at] in self._pack.phrases["question_words"] and not coverage.on_topic:
            return False
        if self.rival.known.asks:
            if self._is_owner(at):
                return False
            typical = self.agreement >= TYPICAL and self._heard.valued[at] < VALUED
            return at in coverage.usual or typical or (coverage.whole and self._heard.valued[at] < NOT_VALUED)
        concept = self._thesaurus.concept(said[at])
        # An intent may have words of both sides, as in "dim it up", so its plainest wording counts too.
        meant = (self.rival.vocabulary, self._plainest)
        if concept in self._thesaurus.selectors or any(
            self._thesaurus.opposed([concept], each) for each in meant
        ):
            return False
        # Beside free text it may be a part of that, or say where it belongs: "add milk to my playlist".
        usual = at in coverage.usual or self._thesaurus.allied(concept, self.rival.vocabulary)
        return usual and not self.has_text

    def _is_owner(self, at: int) -> bool:
        return at == len(self._heard.said) - 1 and any(
            span.stop == at for span in self._heard.parser.locate_phrases("owner_openers")
        )

    @cached_property
    def _plainest(self) -> frozenset[str]:
        return self._thesaurus.concepts(words(self.rival.known.profile.references[0]))

    @cached_property
    def _negated_too(self) -> bool:
        return any(word in self._pack.phrases["negations"] for word in self._nearest)

    @cached_property
    def denied(self) -> bool:
        """Whether the words deny the intent, or ask for its opposite."""
        if (
            self._thesaurus.opposed(self.coverage.concepts, self.rival.vocabulary)
            and not self.rival.known.asks
        ):
            return not is_described(self.label) or not self._negated_too
        return self.coverage.negated and not is_described(self.label) and not self._denies_the_same

    @property
    def _denies_the_same(self) -> bool:
        """Whether the negation is the intent's: "I do not need it" cancels, but not "do not forget it"."""
        thesaurus = self._thesaurus
        passed = {*self._pack.phrases["negations"], *thesaurus.subjects, *thesaurus.modals}
        wanted = (thesaurus.concept(word) for word in self._nearest if word not in passed)
        verb = next((each for each in wanted if each not in self._stop_words), None)
        return self._negated_too and (self.rival.known.asks or verb in self.coverage.concepts)

    @cached_property
    def has_verb(self) -> bool:
        """Whether it was said what to do: "the kitchen lights" does not ask for them to be on."""
        thesaurus, coverage = self._thesaurus, self.coverage

        def needed(reference: str) -> set[str]:
            wanted = [
                each for each in map(thesaurus.concept, words(reference)) if each not in self._stop_words
            ]
            return {*wanted[:1], *thesaurus.polar.intersection(wanted)} - thesaurus.implied

        return coverage.whole or (
            coverage.on_topic and any(needed(text) <= coverage.concepts for text in self.rival.near)
        )

    @cached_property
    def same_mood(self) -> bool:
        own, near = self._heard.mood, self.rival.near[: 1 if self.coverage.negated else None]
        moods = map(self.rival.known.profile.mood_of, near)
        if not own and not self.rival.known.asks and self.coverage.concepts & self._thesaurus.degrees:
            # "Make it very loud" has the words of "it is very loud", which asks for the opposite.
            return not next(moods)
        if not own or (own == mood.QUESTION and self.rival.known.asks):
            return True
        # "I put it there" reports a deed, which "I have something to put there" does not.
        return own in moods if own <= self._thesaurus.subjects else any(own <= each for each in moods)

    @cached_property
    def refers(self) -> bool:
        """Whether a pronoun stands for something that the intent's near wordings do not have it for."""
        said, thesaurus = self._heard.said, self._thesaurus
        taken = self._heard.parser.polite_words.union(*(fill.span for fill in self.coverage.fills))
        own = {word for text in self.rival.near for word in words(text)}
        own |= self.rival.known.profile.neighbours.words & self.rival.known.profile.stop_words
        named = any(fill.word_class.kind == "listed" for fill in self.coverage.fills)
        pronouns = {word for at, word in enumerate(said) if at not in taken and word in thesaurus.pronouns}
        pronouns -= self.rival.known.profile.stop_words if named or self.rival.known.asks else set()
        return bool(pronouns - own) or (
            said[-1] in thesaurus.relatives
            and not any(words(text)[-1] == said[-1] for text in self.rival.near)
        )

    @property
    def has_text(self) -> bool:
        return any(fill.word_class.kind == "text" for fill in self.coverage.fills)

    @property
    def informs(self) -> bool:
        """Whether it clearly asks for what the intent tells, and nothing would change."""
        if not self.only_tells or self.agreement < TYPICAL or self.refers:
            return False
        coverage = self.coverage
        if any(map(self._is_owner, coverage.left_over)):
            return False
        return not (self.has_text and self.telling) and not coverage.negated and not coverage.spare

    @property
    def only_tells(self) -> bool:
        return self.rival.known.asks and self.label.only_reads

    @property
    def may_name(self) -> bool:
        """Whether a word left over could at all be of a place or a device."""
        return any(self._heard.named[at] >= NOT_NAMED for at in self.coverage.left_over)

    @cached_property
    def told(self) -> bool:
        """Whether it is clear what to do: by a verb of the intent's, or by words that such requests have."""
        if self.has_verb or (self.familiar and self.rival.known.asks):
            return True
        directed = self._thesaurus.concepts(self._nearest) & self._thesaurus.polar - self._thesaurus.implied
        return self.familiar and self.agreement >= TYPICAL and bool(self.coverage.uncovered or not directed)

    @cached_property
    def safe(self) -> bool:
        """Whether it could run without a word that matters being dropped, misplaced or turned round."""
        coverage, thesaurus = self.coverage, self._thesaurus
        if self.telling or coverage.unused or coverage.unsure or self.denied or not self.same_mood:
            return False
        if self.refers:
            return False
        if coverage.negated != self._negated_too:
            return False
        if coverage.negated and coverage.concepts & thesaurus.polar:
            return False  # "not too loud" and "not loud enough"
        nearest = thesaurus.concepts(self._nearest)
        # An alarm may "go off", but "turn off my alarm" sets none.
        plainest = nearest if coverage.whole else self._plainest
        # "Less dark" has only words of "less bright" and "more dark".
        graded = coverage.concepts & (thesaurus.degrees | thesaurus.comparisons)
        if (
            graded & thesaurus.degrees
            and not self.rival.known.asks
            and not any(graded <= thesaurus.concepts(words(t)) for t in self.rival.near)
        ):
            return False
        if not self.rival.known.asks and any(
            thesaurus.opposed(coverage.concepts, each) for each in (nearest, plainest)
        ):
            return False
        # A number that some sentence happens to have, as in "two timers", may be a value here.
        numbers = self._heard.parser.find(self._grammar.built_ins.word_class("number"))
        counted = thesaurus.concepts(
            word for fill, cost in numbers if cost < POLITE for word in words(fill.said)
        )
        return not counted & coverage.concepts - self._stop_words - nearest
