"""The fragments that can follow a request, as a network for the recogniser."""

from collections.abc import Iterable

from assistant.dialogue.model.app import App, Plan
from assistant.dialogue.nlu.answers import either, optional, plan_answers
from assistant.dialogue.nlu.compiled_apps import IntentLabel, LanguageGrammar
from assistant.language.grammar.automaton import Network, Slot, WordClass

FRAGMENT = "fragment"
_DEPTH = 2


def fragments(grammar: LanguageGrammar, app: App, plan: Plan) -> Network:
    """Plans that take the same classes share one network."""
    return grammar.derived(_compile, app, grammar.derived(_classes, plan, app))


def _classes(grammar: LanguageGrammar, plan: Plan, app: App) -> frozenset[str]:
    slots = [slot for each in plan_answers(grammar, app, plan).slots.values() for slot in each]
    classes = {each.name for each in (*(slot.word_class for slot in slots), *inner_classes(slots))}
    if not any(slot.word_class.kind == "listed" for slot in slots):
        classes |= grammar.derived(_names_of_other_plans, app)
    if classes & {"duration", "time"}:
        classes.add("number")
    return frozenset(classes)


def _compile(grammar: LanguageGrammar, app: App, classes: frozenset[str]) -> Network:
    network, namespace, phrases = Network(), grammar.namespace(app), grammar.pack.phrases
    for name in ("again", "more"):
        for text in phrases[name]:
            namespace.add_own(network, FRAGMENT, text)
    leads = [*phrases["correction"], *phrases["ellipsis"]]
    if (values := sorted(classes - {"text", "digits", "yes_no"})) and leads:
        link, value = optional(phrases["answer_links"]), either(f"{{{name}}}" for name in values)
        closer = optional([*phrases["instead"], *phrases["as_well"]])
        namespace.add_own(network, FRAGMENT, either(leads), link, link, value, f"[{link}{value}]", closer)
    if phrases["restatements"] and "text" in classes:
        restating = optional(phrases["correction"]), either(phrases["restatements"])
        namespace.add_own(network, FRAGMENT, *restating, "{text}")
    return network


def _names_of_other_plans(grammar: LanguageGrammar, app: App) -> set[str]:
    """Added to a request that names nothing, a name may ask for another plan: "and in Sydney"."""
    return {
        slot.word_class.name
        for label, slots in grammar.sentences.slots.items()
        if isinstance(label, IntentLabel) and label.app is app
        for slot in slots
        if slot.word_class.kind == "listed"
    }


def inner_classes(slots: Iterable[Slot], depth: int = _DEPTH) -> set[WordClass]:
    """Those within an app's phrases, which a fragment may name alone: the room of "the kitchen lights"."""
    networks = (slot.word_class.network for slot in slots if slot.word_class.kind == "listed")
    within = (slot for network in networks if network for own in network.slots.values() for slot in own)
    inner = {slot for slot in within if slot.word_class.kind != "text"}
    return {slot.word_class for slot in inner} | (inner_classes(inner, depth - 1) if depth > 1 else set())
