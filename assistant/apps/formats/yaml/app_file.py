"""An app's YAML files, merged."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import Field

from assistant import yamlfile
from assistant.apps.formats.yaml.fields import Filled, Language, PerLanguage, Seconds, Spec
from assistant.apps.formats.yaml.flows import FlowSpec
from assistant.apps.formats.yaml.plans import PlanSpec
from assistant.apps.formats.yaml.snippets import Signature
from assistant.apps.formats.yaml.tools import ToolSpec
from assistant.apps.formats.yaml.vocabulary import ClassEntry, IntentEntry, RuleEntry
from assistant.apps.symbols import SymbolTable
from assistant.errors import FaultyFiles
from assistant.yamlfile import Document

SECTIONS = {
    "classes": "class",
    "rules": "rule",
    "intents": "intent",
    "plans": "plan",
    "flows": "flow",
    "tools": "tool",
    "snippets": "snippet",
}
_ALL_KINDS = (*SECTIONS.values(), "variable", "context", "timer")


class AppFile(Spec):
    """One of an app's YAML files. They are merged, so each key is optional."""

    name: PerLanguage[Filled] = Field("", description="How a question tells this app from another.")
    language: Language = Field("en", description="The language of text that names none.")
    idle_seconds: Seconds = Field(300, description="A conversation ends after this long without a turn.")
    classes: dict[str, ClassEntry] = Field({}, description="The values that a {slot} can take.")
    rules: dict[str, RuleEntry] = Field({}, description="Parts of sentences, used as <name>.")
    intents: dict[str, IntentEntry] = Field({}, description="Sentence templates, by intent.")
    plans: dict[str, PlanSpec] = Field({}, description="What to do on each event.")
    flows: dict[str, FlowSpec] = Field({}, description="Conversations made of stages.")
    tools: dict[str, ToolSpec] = Field({}, description="HTTP requests and commands that tasks may call.")
    snippets: dict[Signature, Any] = Field({}, description="Text or data that expressions read by name.")


def _sections(document: Document) -> int:
    """How many top-level keys hold entries, which may define names."""
    data = document.data
    return sum(isinstance(value, dict | list) for value in data.values()) if isinstance(data, dict) else 0


class AppFiles:
    """An app's YAML files, merged into one set of names."""

    def __init__(self, paths: list[Path], symbols: SymbolTable) -> None:
        self._symbols = symbols
        self._files: list[tuple[AppFile, Document]] = []
        for path in paths:
            self._read(path)

    def _read(self, path: Path) -> None:
        try:
            document = yamlfile.read(path, self._symbols.faults)
        except FaultyFiles as error:
            self._symbols.faults += error.faults
            self._symbols.unread.update(_ALL_KINDS)
            return
        written = {section: document.names(section) for section in SECTIONS}
        sections = _sections(document)
        spec = document.salvage(AppFile, self._symbols.faults)
        if spec is None or _sections(document) < sections:
            self._symbols.unread.update(_ALL_KINDS)
        for section, names in written.items():
            if len(document.names(section)) < len(names):
                self._symbols.unread.add(SECTIONS[section])
        if spec:
            self._files.append((spec, document))

    def setting(self, key: str) -> Any:
        """A key that holds for the whole app. Several files may give it if they agree."""
        given = [
            (getattr(spec, key), file.source(key))
            for spec, file in self._files
            if key in spec.model_fields_set
        ]
        for value, source in given[1:]:
            if value != given[0][0]:
                self._symbols.fault(source, f"'{key}' differs from the one at {given[0][1]}")
        return given[0][0] if given else AppFile.model_fields[key].default

    def entries(self, section: str) -> Iterator[tuple[str, Any, Document]]:
        """Each name of a section, with its spec and its place."""
        seen: dict[str, Document] = {}
        for spec, document in self._files:
            for name, entry in getattr(spec, section).items():
                place = document.at(section, name)
                if (first := seen.setdefault(name, place)) is place:
                    yield name, entry, place
                else:
                    message = f"duplicate {SECTIONS[section]} '{name}': it is also at {first.source()}"
                    self._symbols.fault(place.source(), message)
