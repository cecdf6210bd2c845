"""One language's files, checked against an app and then added to its model."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

from assistant import yamlfile
from assistant.apps.checks.references import References
from assistant.apps.formats.yaml.fields import listed
from assistant.apps.formats.yaml.snippets import build_snippets
from assistant.apps.formats.yaml.vocabulary import MemberSpec, build_member, build_phrase
from assistant.apps.symbols import SymbolTable
from assistant.apps.translations import texts
from assistant.apps.translations.file import TranslatedClass, TranslatedIntent, TranslationFile, Values
from assistant.dialogue.expressions import as_text
from assistant.dialogue.model.app import App, Intent, Snippet, Trigger
from assistant.dialogue.nlu.compiled_apps import localise
from assistant.errors import Fault, FaultyFiles, Source, did_you_mean
from assistant.language.definitions import ClassDefinition, Member, Template
from assistant.yamlfile import Document

T = TypeVar("T")


class Translation:
    """What the files give, by the app's own names. A later file's entry replaces an earlier one's."""

    def __init__(self, app: App, language: str, paths: list[Path]) -> None:
        self.app, self.language = app, language
        self.name = ""
        self.sentences: dict[str, tuple[Template, ...]] = {}
        self.examples: dict[str, tuple[str, ...]] = {}
        self.rules: dict[str, Template] = {}
        self.classes: dict[str, ClassDefinition] = {}
        self.values: dict[str, set[str]] = {}
        """By class, the app's values that have been given words or replaced."""
        self.phrased: set[str] = set()
        """The classes whose phrases have been replaced."""
        self.texts: dict[str, tuple[list[str], Source]] = {}
        self.snippets: dict[str, Snippet] = {}
        self.wanted: dict[str, Source] = {}
        """The texts that only a translation can give in this language."""
        for text, source in texts.untranslated(app, language):
            self.wanted.setdefault(texts.key(text), source)
        self.symbols = SymbolTable(app.id, language)
        self.faults = self.symbols.faults
        for path in paths:
            self._read(path)
        self._check()

    def _read(self, path: Path) -> None:
        try:
            document = yamlfile.read(path, self.faults)
        except FaultyFiles as error:
            self.faults += error.faults
            return
        if document.names() and TranslationFile.model_fields.keys().isdisjoint(document.names()):
            # An app's own tools may keep their words in a folder of this name.
            message = f"this file is not read, as it has none of {', '.join(TranslationFile.model_fields)}"
            self.faults.append(Fault(document.source(), message, warning=True))
        elif spec := document.salvage(TranslationFile, self.faults):
            self._take(spec, document)

    def _take(self, spec: TranslationFile, document: Document) -> None:
        self.name = spec.name or self.name
        for text, wordings in _given(spec.texts).items():
            self.texts[texts.key(text)] = listed(wordings), document.source("texts", text)
        written = ((key, value, document.at("snippets", key)) for key, value in _given(spec.snippets).items())
        self.snippets |= build_snippets(written, self.symbols)
        for name, rule in _given(spec.rules).items():
            self.rules[name] = Template(rule, document.source("rules", name))
            self._only_here("rule", name, self.app.rules.get(name, {}), self.rules[name].source)
        for name, parts in _given(spec.classes).items():
            if not isinstance(parts, TranslatedClass):
                parts = TranslatedClass.model_construct(values=parts)
            self._class(name, parts, document.at("classes", name))
        for name, intent in _given(spec.intents).items():
            if not isinstance(intent, TranslatedIntent):
                intent = TranslatedIntent.model_construct(sentences=intent, examples=None if intent else [])
            self._intent(name, intent, document.at("intents", name))

    def _only_here(self, kind: str, name: str, versions: Mapping[str, Any], source: Source) -> None:
        if self.language in versions:
            message = f"the app's own files give the {kind} '{name}' in '{self.language}' too: keep one"
            self.symbols.fault(source, message)

    def _intent(self, name: str, spec: TranslatedIntent, place: Document) -> None:
        if name not in self.app.intents:
            self.symbols.fault(
                place.source(), f"unknown intent '{name}'{did_you_mean(name, self.app.intents)}"
            )
            return
        if spec.sentences is not None:
            self._only_here("intent", name, self.app.intents[name].sentences, place.source())
            self.sentences[name] = tuple(
                Template(text, place.source("sentences", i)) for i, text in enumerate(listed(spec.sentences))
            )
        if spec.examples is not None:
            self._only_here("examples of", name, self.app.intents[name].examples, place.source())
            self.examples[name] = tuple(listed(spec.examples))

    def _class(self, name: str, spec: TranslatedClass, place: Document) -> None:
        versions = self.app.classes.get(name, {})
        self._only_here("class", name, versions, place.source())
        if isinstance(spec.values, dict) and not (versions or name in self.classes):
            hint = did_you_mean(name, self.app.classes) or "; a class of your own has a list of values"
            self.symbols.fault(place.source(), f"unknown class '{name}'{hint}")
            self.symbols.unread.add("class")
            return
        before = self.classes.get(name) or (localise(versions, self.app.language)[1] if versions else None)
        definition = replace(before or ClassDefinition(), source=place.source())
        if spec.values is not None:
            members = self._members(name, definition.written, spec.values, place.at("values"))
            definition = replace(
                definition, members=(*members, *definition.members[len(definition.written) :])
            )
        if spec.phrases is not None:
            self.phrased.add(name)
            phrases = (
                build_phrase(each, place.at("phrases", i)) for i, each in enumerate(listed(spec.phrases))
            )
            definition = replace(definition, phrases=tuple(phrases))
        self.classes[name] = definition

    def _members(self, name: str, own: tuple[Member, ...], values: Values, place: Document) -> list[Member]:
        known, done = {as_text(member.value): member for member in own}, self.values.setdefault(name, set())
        if isinstance(values, list):
            done.update(known)
            return [
                build_member(each, place, i, self.language, self.symbols) for i, each in enumerate(values)
            ]
        spoken = {}
        for written, words in _given(values).items():
            value = written if written in known else written.removesuffix(".0")
            if value not in known:
                message = f"the class '{name}' has no value '{written}'{did_you_mean(written, known)}"
                self.symbols.fault(place.source(written), message)
                continue
            # With no value of its own to say, the member is said by the translator's words alone.
            spec = MemberSpec.model_construct(value=True, synonyms=words)
            spoken[value] = build_member(spec, place.at(written), 0, self.language, self.symbols).spoken
        done.update(spoken)
        return [member._replace(spoken=spoken.get(as_text(member.value), member.spoken)) for member in own]

    def _check(self) -> None:
        app, language, symbols = self.app, self.language, self.symbols
        view = replace(
            app,
            classes=_with(app.classes, language, self.classes),
            rules=_with(app.rules, language, self.rules),
            snippets=_with(app.snippets, language, self.snippets),
            intents={name: Intent(name, {language: each}) for name, each in self.sentences.items()},
        )
        symbols.rules = dict(view.rules)
        spoken = [(text, source) for wordings, source in self.texts.values() for text in wordings]
        References(view, symbols, ()).check_language(language, spoken)
        for name, templates in self.sentences.items():
            self._check_slots(name, templates)
        for text, (_, source) in self.texts.items():
            if text not in self.wanted:
                message = f"the app has no such text to translate{did_you_mean(text, self.wanted)}"
                self.faults.append(Fault(source, message, warning=True))

    def _check_slots(self, intent: str, templates: tuple[Template, ...]) -> None:
        plans = [plan for plan in self.app.plans.values() if Trigger("intent", intent) in plan.events]
        known = {name for plan in plans for name in plan.beliefs}
        for template in templates if plans else ():
            for slot in self.symbols.references(template, self.language):
                if slot.name not in known:
                    hint = did_you_mean(slot.name, known) or f"; it has {', '.join(sorted(known)) or 'none'}"
                    message = f"the intent '{intent}' has no slot '{slot.name}'{hint}"
                    self.symbols.fault(template.source, message)

    def wordings(self, text: str) -> list[str]:
        """A text with no words of its own is the same in every language. None if it is not translated."""
        if given := self.texts.get(texts.key(text)):
            return given[0]
        return [] if texts.has_words(text) else [text]

    def _worded(self, text: str) -> str:
        return next(iter(self.wordings(text)), text)

    def add_to_app(self) -> None:
        """The model's maps by language gain this one. Conversations hold its plans, so none is replaced."""
        app, language = self.app, self.language
        self._put(app.name, self.name)
        for name, intent in app.intents.items():
            self._put(intent.sentences, self.sentences.get(name))
            self._put(intent.examples, self.examples.get(name))
        for plan in app.plans.values():
            self._put(
                plan.function_name, next(iter(self.wordings(plan.function_name.get(app.language, ""))), "")
            )
        for say in texts.says(app, language):
            if language not in say.text and (wordings := self.wordings(say.text[app.language])):
                self._put(say.text, wordings[0])
                self._put(say.other_wordings, tuple(wordings[1:]))
            if texts.shows_own_words(say, language):
                self._put(say.translated, texts.reworded((say.cards, say.quick_replies), self._worded))
        for section, given in (
            (app.classes, self._labelled()),
            (app.rules, self.rules),
            (app.snippets, self.snippets),
        ):
            for name, version in given.items():
                self._put(cast(dict[str, Any], section).setdefault(name, {}), version)

    def _labelled(self) -> dict[str, ClassDefinition]:
        classes = {}
        for name, versions in self.app.classes.items():
            own = localise(versions, self.app.language)[1]
            if self.language not in versions and any(member.label for member in own.written):
                classes[name] = own
        for name, definition in (classes := classes | self.classes).items():
            members = (
                each._replace(label=each.label and self._worded(each.label)) for each in definition.written
            )
            classes[name] = replace(
                definition, members=(*members, *definition.members[len(definition.written) :])
            )
        return classes

    def _put(self, versions: Mapping[str, T], version: T | None) -> None:
        if version:
            cast(dict[str, T], versions).setdefault(self.language, version)


def _given(entries: Mapping[str, T | None]) -> dict[str, T]:
    return {name: entry for name, entry in entries.items() if entry is not None}


def _with(
    section: Mapping[str, Mapping[str, T]], language: str, given: Mapping[str, T]
) -> dict[str, Mapping[str, T]]:
    return {**section, **{name: {**section.get(name, {}), language: each} for name, each in given.items()}}
