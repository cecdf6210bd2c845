"""Puts a guess into the intent's own words, for "Did you mean ...?"."""

from collections.abc import Sequence

from assistant.dialogue.nlu.semantic.profile import IntentProfile
from assistant.language.grammar import sampling
from assistant.language.grammar.automaton import Slot
from assistant.language.parsing.matcher import SlotValue, UtteranceParser

MOST_VALUES = 2
"""A way through the sentences that has room for more is seldom one that a person would take."""


def restate(
    profile: IntentProfile, parser: UtteranceParser, fills: Sequence[SlotValue], nearest: str
) -> str | None:
    """A sentence of the intent's with just these values, if it has one. `nearest` is a reference of its."""
    joint = f" {profile.phrases['and'][0]} "
    given = {f.name: joint.join(other.said for other in fills if other.name == f.name) for f in fills}
    article = set(profile.phrases["articles"][:1])
    liked = {word.text for word in parser.lattice.words} | article
    # An author's first sentence is the plainest.
    first = profile.grammar.network_of(profile.label.app, [profile.label.intent], 1)
    plainest = sampling.closest(first, given.keys(), liked) or ()
    if plainest and _names(plainest) == given.keys():
        return sampling.say(plainest, given)
    language = profile.grammar.language
    names = {plan.function_name.get(language) for plan in profile.label.plans if not plan.flow}
    if not given and nearest in profile.examples:
        return nearest.rstrip(".?!")
    if not given and len(names) == 1 and (name := names.pop()):
        return name
    other = sampling.closest(profile.network, given.keys(), liked - profile.stop_words | article)
    if other and _names(other) == given.keys() and len(given) <= MOST_VALUES:
        return sampling.say(other, given)
    # A value that is still to be asked for is left off: "dim the lights", not "to level".
    last = max((at for at, step in enumerate(plainest) if isinstance(step, Slot)), default=0)
    start = plainest[: last - (plainest[last - 1] in profile.stop_words)] if last else ()
    return sampling.say(start, given) if start and _names(start) == given.keys() else None


def _names(path: sampling.Path) -> set[str]:
    return {step.name for step in path if isinstance(step, Slot)}
