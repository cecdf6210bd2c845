"""What is known of one app while it loads."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from assistant.dialogue.model.app import Belief, Intent, Plan, Trigger
from assistant.dialogue.nlu.compiled_apps import localise
from assistant.errors import Fault, Source
from assistant.language.definitions import BUILT_IN_CLASSES, ClassDefinition, Template
from assistant.language.grammar.templates import BadTemplate, Reference, parse, references
from assistant.yamlfile import Document

_SLOT_OR_RULE = re.compile(r"(?<!\\)(?:\{[^{}]*\}|<[^<>]*>)")
_REPLY_SYNTAX = re.compile(r"(?<!\\)\{\{ *([\w:.]*)")
_SLOT_NAME = re.compile(r"[{:]\s*(\w+)")


@dataclass
class SymbolTable:
    """The names that one app has defined so far, and the faults found in it."""

    app: str
    language: str = "en"
    faults: list[Fault] = field(default_factory=list)
    classes: dict[str, Mapping[str, ClassDefinition]] = field(default_factory=dict)
    rules: dict[str, Mapping[str, Template]] = field(default_factory=dict)
    intents: dict[str, Intent] = field(default_factory=dict)
    custom_intents: set[str] = field(default_factory=set)
    """The intents whose sentences are among the user's custom ones."""
    places: dict[str, Document] = field(default_factory=dict)
    """Where each plan that came from YAML is written."""
    unread: set[str] = field(default_factory=set)
    """Kinds of name, such as `tool`, of which a faulty file may hide some. None is then called unknown."""
    _slots: dict[str, dict[str, str]] = field(default_factory=dict)
    stray_names: set[str] = field(default_factory=set)
    """What seem to be the beliefs of faulty templates."""
    _parts: dict[tuple[str, str], list[Reference]] = field(default_factory=dict)
    _rules: dict[str, dict[str, Template]] = field(default_factory=dict)

    def fault(self, source: Source, message: str) -> None:
        self.faults.append(Fault(source, message))

    def add_custom_intent(self, name: str, slots: dict[str, str]) -> None:
        """`slots` gives each one's class."""
        self.intents[name], self._slots[name] = Intent(name), slots
        self.custom_intents.add(name)

    def has_class(self, name: str) -> bool:
        return name in self.classes or name in BUILT_IN_CLASSES

    def is_multivalue(self, name: str) -> bool:
        return any(each.multivalue for each in self.classes.get(name, {}).values())

    def references(self, template: Template, language: str) -> list[Reference]:
        """Parsing is most of the loading time, so only the app's own language is parsed in full here."""
        try:
            if found := _REPLY_SYNTAX.search(template.text):
                raise BadTemplate(f"double braces are for replies: in a sentence, write {{{found[1]}}}")
            if language == self.language:
                parse(template.text)
            return [
                each for part in _SLOT_OR_RULE.findall(template.text) for each in self._part(part, language)
            ]
        except BadTemplate as error:
            # Its slots may still be legible, and then no name need be given the benefit of the doubt.
            self.stray_names.update(_SLOT_NAME.findall(template.text))
            if "<" in template.text:
                self.unread.add("variable")
            if "rule" not in self.unread:
                self.fault(template.source, str(error))
            return []

    def _part(self, part: str, language: str) -> list[Reference]:
        if language not in self._rules:
            texts = {name: localise(versions, language)[1].text for name, versions in self.rules.items()}
            self._rules[language] = {
                name: Template("".join(_SLOT_OR_RULE.findall(text)) or "words")
                for name, text in texts.items()
            }
        if (part, language) not in self._parts:
            self._parts[part, language] = references(part, self._rules[language])
        return self._parts[part, language]

    def extracted(self, events: Iterable[Trigger]) -> dict[str, str]:
        """The class of each belief that these events' sentences extract."""
        found: dict[str, str] = {}
        for event in events:
            if event.kind == "intent" and event.name in self.intents:
                for name, class_name in self._slots_of(self.intents[event.name]).items():
                    found.setdefault(name, class_name)
        return found

    def _slots_of(self, intent: Intent) -> dict[str, str]:
        if intent.name not in self._slots:
            slots = self._slots[intent.name] = {}
            for language, templates in intent.sentences.items():
                for template in templates:
                    for slot in self.references(template, language):
                        slots.setdefault(slot.name, slot.class_name)
        return self._slots[intent.name]

    def complete(self, plan: Plan) -> Plan:
        """The plan with the beliefs that it extracts but does not declare."""
        undeclared = {
            name: Belief(name, class_name, multivalue=self.is_multivalue(class_name), source=plan.source)
            for name, class_name in self.extracted(plan.events).items()
            if name not in plan.beliefs
        }
        return replace(plan, beliefs={**plan.beliefs, **undeclared}) if undeclared else plan

    def mention(self, plan: Plan, key: str, name: str) -> Source:
        """Where a plan's `key` lists that name."""
        if plan.id not in self.places:
            return plan.source
        place = self.places[plan.id].at(key)
        for index, entry in enumerate(place.data if isinstance(place.data, list) else ()):
            if entry == name or (isinstance(entry, dict) and name in entry.values()):
                return place.source(index)
        return place.source()
