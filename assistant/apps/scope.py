"""What is known of one app while it loads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from assistant.dialogue.model import Belief, Intent, Plan, Trigger
from assistant.errors import Fault, Source
from assistant.language.definitions import BUILT_IN_CLASSES, ClassDefinition, Template
from assistant.language.templates import BadTemplate, Reference, references
from assistant.yamlfile import Document


@dataclass
class Scope:
    app: str
    language: str = "en"
    faults: list[Fault] = field(default_factory=list)
    classes: dict[str, Mapping[str, ClassDefinition]] = field(default_factory=dict)
    rules: dict[str, Mapping[str, Template]] = field(default_factory=dict)
    intents: dict[str, Intent] = field(default_factory=dict)
    places: dict[str, Document] = field(default_factory=dict)
    """Where each plan that came from YAML is written."""
    unread: set[str] = field(default_factory=set)
    """Kinds of name, such as `tool`, of which a faulty file may hide some. None is then called unknown."""
    _slots: dict[str, dict[str, str]] = field(default_factory=dict)
    _rules: dict[str, dict[str, Template]] = field(default_factory=dict)

    def fault(self, source: Source, message: str) -> None:
        self.faults.append(Fault(source, message))

    def has_class(self, name: str) -> bool:
        return name in self.classes or name in BUILT_IN_CLASSES

    def is_multivalue(self, name: str) -> bool:
        return any(each.multivalue for each in self.classes.get(name, {}).values())

    def rules_in(self, language: str) -> dict[str, Template]:
        if language not in self._rules:
            self._rules[language] = {
                name: each.get(language) or next(iter(each.values())) for name, each in self.rules.items()
            }
        return self._rules[language]

    def references(self, template: Template, language: str) -> list[Reference]:
        try:
            return references(template.text, self.rules_in(language))
        except BadTemplate as error:
            self.unread.add("variable")
            if "rule" not in self.unread:
                self.fault(template.source, str(error))
            return []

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
