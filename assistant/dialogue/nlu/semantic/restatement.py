"""Puts a guess into the intent's own words, for "Did you mean ...?"."""

from collections.abc import Sequence

from assistant.dialogue.nlu.semantic.profile import IntentProfile
from assistant.language.grammar import sampling
from assistant.language.grammar.automaton import Slot
from assistant.language.parsing.matcher import SlotValue, UtteranceParser


def restate(profile: IntentProfile, parser: UtteranceParser, fills: Sequence[SlotValue], nearest: str) -> str:
    """The request in the intent's own words, with these values. `nearest` is one of its references."""
    given = {f.name: ", ".join(other.said for other in fills if other.name == f.name) for f in fills}
    liked = {word.text for word in parser.lattice.words}
    # An author's first sentence is the plainest.
    first = profile.grammar.network_of(profile.label.app, [profile.label.intent], 1)
    path = sampling.closest(first, given.keys(), liked)
    if path and {step.name for step in path if isinstance(step, Slot)} == given.keys():
        return sampling.say(path, given)
    names = {
        plan.function_name.get(profile.grammar.language) for plan in profile.label.plans if not plan.flow
    }
    name = names.pop() if len(names) == 1 else None
    path = sampling.closest(profile.network, given.keys(), liked)
    if name or path is None or (nearest in profile.examples and not given):
        return ", ".join([name or nearest.rstrip(".?!"), *given.values()])
    # A value that is still to be asked for is best left off: "dim the lights", not "to level".
    last = max((i for i, step in enumerate(path) if isinstance(step, Slot)), default=0)
    if isinstance(slot := path[last], Slot) and slot.word_class.kind == "built_in" and slot.name not in given:
        path = path[: last - (path[last - 1] in profile.stop_words)] or path
    unsaid = {step.name: step.name.replace("_", " ") for step in path if isinstance(step, Slot)}
    return sampling.say(path, unsaid | given)
