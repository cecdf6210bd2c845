"""How one intent is worded: its sample sentences, its slots and the words around them."""

from functools import cache, cached_property

from assistant.dialogue.nlu import mood
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.language.grammar import sampling
from assistant.language.grammar.automaton import Slot
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words

SAMPLES = 16
SHORTEST = 2


class IntentProfile:
    def __init__(self, grammar: LanguageGrammar, label: IntentLabel) -> None:
        self.label, self.grammar = label, grammar
        self.phrases = phrases = grammar.pack.phrases
        self.stop_words = {
            w for phrase in (*phrases["function_words"], *phrases["fillers"]) for w in words(phrase)
        }
        self.thesaurus = grammar.pack.thesaurus
        self.network = grammar.network_of(label.app, [label.intent])
        self.examples = label.intent.examples.get(grammar.language, ())
        self.references = [*self.examples, *sampling.samples(self.network, SHORTEST)]
        self.plainest = len(self.references)
        """How many references, from the first, are without the sentences' many optional parts."""
        self.references += map(sampling.say, sampling.varied(self.network, SAMPLES))
        self.needs, self.mood_of = cache(self._needs), cache(self._mood_of)

    @cached_property
    def neighbours(self) -> sampling.Neighbours:
        found = sampling.neighbours(self.network)
        for plan in self.label.plans:
            for name, belief in plan.beliefs.items():
                if name not in found.slots and belief.class_name != "text":
                    found.slots[name] = [
                        Slot(self.grammar.namespace(self.label.app).word_class(belief.class_name), name)
                    ]
        return found

    @cached_property
    def around_text(self) -> tuple[set[str], set[str]]:
        return sampling.around_text(self.network)

    @cached_property
    def exceptions(self) -> set[str]:
        """The beliefs that follow such a word as "except"."""
        return {
            name
            for name, before in self.neighbours.before.items()
            if UtteranceParser(self.grammar, " ".join(sorted(before))).locate_phrases("exception_qualifiers")
        }

    def cues(self) -> set[str]:
        return set().union(*self.neighbours.before.values())

    def sayable(self, concepts: frozenset[str], slots: set[str] | None = None) -> bool:
        """Whether some sentence has no other words, and no other `slots` if those are named."""

        def allowed(step: str | Slot) -> bool:
            if isinstance(step, Slot):
                return slots is None or step.name in slots
            return self.thesaurus.concept(step) in concepts

        return sampling.passable(self.network, allowed)

    def _mood_of(self, reference: str) -> frozenset[str]:
        return mood.mood(UtteranceParser(self.grammar, reference, sampling.SOME_DAY), self.grammar.pack)

    def _needs(self, name: str) -> bool:
        return not sampling.passable(self.network, lambda step: isinstance(step, str) or step.name != name)
