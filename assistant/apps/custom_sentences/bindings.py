"""Gives each custom intent to the plans that name it, to a shipped plan, or to Home Assistant."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from pathlib import Path

from assistant.apps.custom_sentences.folders import CustomSentences
from assistant.apps.folders import CUSTOM_SENTENCES
from assistant.apps.symbols import SymbolTable
from assistant.dialogue.model.app import Action, App, Belief, Call, Plan, Respond, Run, Say, Task, Trigger
from assistant.language.assist.documents import SentenceBlock, SentenceSet, SlotList
from assistant.language.assist.routes import Route
from assistant.language.assist.words import wordings
from assistant.language.definitions import ClassDefinition, Member
from assistant.language.grammar.templates import BadTemplate, Reference, references

DoorTest = Callable[[str, str], bool]
"""Whether some words, in a language, name what may let somebody in."""

HANDLER = "home.intent"
ONLY_RESPONDS = "HassRespond"
_PREFIX = f"{CUSTOM_SENTENCES}."
_HOME_LISTS = {"name": "home.entities", "area": "home.areas", "floor": "home.areas"}


def slots_in(sentences: SentenceSet, block: SentenceBlock) -> Iterator[Reference]:
    """A faulty template has none. It is reported when it is compiled."""
    for template in block.templates:
        with suppress(BadTemplate):
            yield from references(template.text, {**sentences.rules, **block.rules})


def list_of(sentences: SentenceSet, block: SentenceBlock, slot: Reference) -> SlotList | None:
    return block.lists.get(slot.class_name) or sentences.lists.get(slot.class_name)


class IntentBindings:
    """`offer` and `bind` are called for each app as it is read, and add to `routes`."""

    def __init__(self, custom: CustomSentences, served: Collection[str], names_a_door: DoorTest) -> None:
        """`served` are the intents that the shipped apps have a plan for."""
        self.custom, self._served, self._names_a_door = custom, served, names_a_door
        self.routes: list[Route] = []
        self._blocks: dict[str, list[tuple[str, SentenceSet, SentenceBlock]]] = defaultdict(list)
        for each in custom.blocks():
            self._blocks[each[2].intent].append(each)

    def offer(self, symbols: SymbolTable, sources: Mapping[str, Sequence[Member]]) -> None:
        """Before the app's plans are read. An intent of its own of the same name comes first."""
        for name in self._blocks.keys() - symbols.intents.keys():
            symbols.add_custom_intent(name, self._beliefs(name, symbols, sources))

    def bind(self, plans: Collection[Plan], symbols: SymbolTable) -> None:
        """Once they are read. What none of them took up is withdrawn."""
        taken = [(e.name, plan) for plan in plans for e in plan.events if _is_custom(e, symbols)]
        for name, plan in taken:
            before = [replace(each, also=True) if each.intent == name else each for each in self.routes]
            self.routes[:] = [*before, Route(name, symbols.app, plan.id, custom=True)]
        for name in symbols.custom_intents.difference(name for name, _ in taken):
            del symbols.intents[name]
        used = {belief.class_name for _, plan in taken for belief in symbols.complete(plan).beliefs.values()}
        for name in [name for name in symbols.classes if name.startswith(_PREFIX) and name not in used]:
            del symbols.classes[name]

    def _beliefs(
        self, intent: str, symbols: SymbolTable, sources: Mapping[str, Sequence[Member]]
    ) -> dict[str, str]:
        """Each slot's class. Its list becomes one of the app's, so that it can be asked for and corrected."""
        classes: dict[str, str] = {}
        for language, sentences, block in self._blocks[intent]:
            for slot in slots_in(sentences, block):
                written, name = list_of(sentences, block, slot), _PREFIX + slot.class_name
                if slot.bounds or (written and written.wildcard):
                    name = "number" if slot.bounds else "text"
                else:
                    of_home = tuple(sources.get(_HOME_LISTS.get(slot.class_name, ""), ()))
                    definition = _class(written, sentences) if written else ClassDefinition(of_home)
                    symbols.classes[name] = {language: definition, **symbols.classes.get(name, {})}
                classes.setdefault(slot.name, name)
        fixed = (name for *_, block in self._blocks[intent] for name in block.slots)
        return classes | {name: "text" for name in fixed if name not in classes}

    def unbound(self) -> list[str]:
        bound = {route.intent for route in self.routes if route.app != CUSTOM_SENTENCES}
        return [name for name in self._blocks if name not in bound and name not in self._served]

    def app_for_the_rest(self, language: str) -> App | None:
        """Its plans hand the intents that no app has to Home Assistant. Call it once all apps are bound."""
        plans = {name: self._forwarding(name) for name in self.unbound()}
        self.routes += (Route(name, CUSTOM_SENTENCES, name, custom=True) for name in plans)
        return (
            App(CUSTOM_SENTENCES, {language: CUSTOM_SENTENCES}, language, Path(), plans=plans)
            if plans
            else None
        )

    def _forwarding(self, intent: str) -> Plan:
        blocks = self._blocks[intent]
        said = (slot.name for _, sentences, block in blocks for slot in slots_in(sentences, block))
        names = [*dict.fromkeys([*said, *(name for *_, block in blocks for name in block.slots)])]
        beliefs = {name: Belief(name, "text", verbatim=True) for name in names}
        if intent == ONLY_RESPONDS:
            return Plan(CUSTOM_SENTENCES, intent, (), (Action(tasks=(Respond(),)),), beliefs)
        slots = {name: f"{{{{ {name} }}}}" for name in names if name.isidentifier()}
        tasks = (
            Call(HANDLER, {"intent": intent, "slots": slots}, "handled"),
            Say({blocks[0][0]: "{{ handled.speech }}"}, when="handled.speech"),
            Respond(when="not handled.speech"),
        )
        # Nothing here can see what the handler does, so whatever might reach a door is asked about.
        texts = (
            (text, language) for language, sentences, block in blocks for text in _texts(sentences, block)
        )
        asks = intent.startswith("Hass") or "name" in names or any(starmap(self._names_a_door, texts))
        return Plan(
            CUSTOM_SENTENCES, intent, (), (Action(tasks=tasks),), beliefs, confirm=asks, irreversible=True
        )


def responding(plan: Plan, symbols: SymbolTable) -> Plan:
    """An action that says nothing speaks the response of the custom sentence that ran it."""
    if not any(_is_custom(event, symbols) for event in plan.events):
        return plan

    def completed(tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return tasks if any(isinstance(task, Say | Run) for task in tasks) else (*tasks, Respond())

    return replace(plan, actions=tuple(replace(each, tasks=completed(each.tasks)) for each in plan.actions))


def _is_custom(event: Trigger, symbols: SymbolTable) -> bool:
    return event.kind == "intent" and event.name in symbols.custom_intents


def _class(written: SlotList, sentences: SentenceSet) -> ClassDefinition:
    """Without templates, which could use rules that the app does not have."""
    ranges = tuple(each.phrase for each in written.values if "{" in each.phrase.template.text)
    members = []
    for phrase in (each.phrase for each in written.values if each.phrase not in ranges):
        with suppress(Exception):  # hassil raises several kinds, and compiling the sentences reports it
            ways = tuple(wordings(phrase.template.text, sentences))
            members += (
                [Member(json.loads(phrase.value), ways)] if phrase.value else [Member(w, (w,)) for w in ways]
            )
    return ClassDefinition(tuple(members), ranges)


def _texts(sentences: SentenceSet, block: SentenceBlock) -> list[str]:
    """All that tells what the sentences are about."""
    lists = filter(None, (list_of(sentences, block, slot) for slot in slots_in(sentences, block)))
    texts = [template.text for template in block.templates]
    texts += [each.phrase.template.text for written in lists for each in written.values]
    rules = {**sentences.rules, **block.rules}
    for text in texts:  # it grows, so that rules within rules are reached
        texts += [rules.pop(name).text for name in [*rules] if f"<{name}>" in text]
    return [*texts, re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", block.intent), *map(str, block.slots.values())]
