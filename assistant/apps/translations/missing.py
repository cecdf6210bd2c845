"""What a language still lacks of an app, and what its file holds that nothing uses."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from assistant.apps.folders import TRANSLATIONS, translations_in
from assistant.apps.translations import texts
from assistant.apps.translations.folder import TranslationFolder
from assistant.apps.translations.translation import Translation
from assistant.apps.traversal import app_tasks
from assistant.dialogue.expressions import as_text, filters_in
from assistant.dialogue.model.app import App, Call, Say
from assistant.dialogue.nlu.compiled_apps import localise
from assistant.errors import Fault, Source
from assistant.language.codes import base_language
from assistant.language.definitions import Phrase, Template

_REFERENCE = re.compile(r"(?<!\\)(?:\{(?P<classes>[^{}:]*)[^{}]*\}|<(?P<rules>[^<>]*)>)")
_WORD = re.compile(r"[^\W\d_]")
_NAME = re.compile(r"(?<![.\w'\"])\w+")
_PLAIN_KEY = re.compile(r"\w[\w .,'?!-]*(?<! )")
_LONGEST_KEY = 1000
"""YAML takes a longer key only after a question mark."""


@dataclass(frozen=True)
class Gap:
    """An entry that a translation lacks."""

    keys: tuple[str, ...]
    source: Source
    original: tuple[str, ...] = ()
    """The app's own version, as lines of YAML."""

    def fault(self, file: Path) -> Fault:
        *sections, entry = self.keys
        where = "".join(f"{name}: " for name in sections) + (
            _scalar(entry) if sections == ["texts"] else entry
        )
        return Fault(self.source, f"{TRANSLATIONS}/{file.name} lacks {where}")


def _read(app: App, language: str) -> Translation:
    return Translation(app, language, TranslationFolder(translations_in(app.folder)).paths(language))


def gaps_in(app: App, language: str) -> list[Gap]:
    """For an app that has gained no language yet. A region lacks nothing that its language has."""
    if base_language(language) == base_language(app.language):
        return []
    return list(
        Completeness(
            _read(app, language if language in translations_in(app.folder) else base_language(language))
        ).gaps()
    )


def translation_faults(app: App) -> list[Fault]:
    """Of all the app's translations, which it gains."""
    if not app.translations:
        return []
    unused = [
        fault for code in app.translations.languages for fault in Completeness(_read(app, code)).unused()
    ]
    return unused + [
        fault
        for code in app.translations.languages
        for fault in app.translations.add(app, code, quietly=True)
    ]


class Completeness:
    """Compares a translation, before it is added, with its app."""

    def __init__(self, translation: Translation) -> None:
        self._given, self._app, self._language = translation, translation.app, translation.language
        self._used: dict[str, set[str]] = {"rules": set(), "classes": set(), "snippets": set()}
        self._follow_sentences()
        self._follow_replies()

    def _version(self, section: str, name: str) -> Any:
        """The one that this language will use."""
        if name in (given := getattr(self._given, section)):
            return given[name]
        versions = getattr(self._app, section).get(name)
        return (
            versions
            and localise(versions, self._language if self._language in versions else self._app.language)[1]
        )

    def _use(self, section: str, name: str) -> None:
        if name in self._used[section] or not (version := self._version(section, name)):
            return
        self._used[section].add(name)
        if section == "snippets":
            self._read(version.value)
        else:
            self._follow([version] if section == "rules" else [each.template for each in version.phrases])

    def _follow(self, templates: list[Template]) -> None:
        for found in (found for each in templates for found in _REFERENCE.finditer(each.text)):
            assert found.lastgroup
            self._use(found.lastgroup, found[found.lastgroup].strip())

    def _read(self, data: Any) -> None:
        for text in _strings(data):
            filters = filters_in(text)
            for name in {*filters, *_NAME.findall(text)}:
                if (snippet := self._version("snippets", name)) and (
                    name in filters or not snippet.parameters
                ):
                    self._use("snippets", name)

    def _follow_sentences(self) -> None:
        for name, intent in self._app.intents.items():
            own = intent.sentences.get(self._language) or intent.sentences.get(self._app.language, ())
            self._follow(list(self._given.sentences.get(name, own)))
        for plan in self._app.plans.values():
            for belief in plan.beliefs.values():
                if belief.need != "optional":
                    self._use("classes", belief.class_name)

    def _follow_replies(self) -> None:
        for plan in self._app.plans.values():
            self._read([action.condition for action in plan.actions])
            self._read([belief.default for belief in plan.beliefs.values()])
        for task, _ in app_tasks(self._app):
            if isinstance(task, Say):
                own = task.text.get(self._language) or next(iter(task.text.values()), "")
                spoken = texts.code_in(" ".join(self._given.wordings(own) or [own]))
                self._read([task.when, task.cards, task.quick_replies, spoken])
            else:
                # The tasks of an `on_error` come in their own turn, with their translated words.
                self._read(replace(task, on_error=()) if isinstance(task, Call) else task)
        self._read([texts.code_in(text) for wordings, _ in self._given.texts.values() for text in wordings])

    def unused(self) -> Iterator[Fault]:
        """Entries that are neither the app's nor used by the translation: misspelt, or out of date."""
        for section, kind in (("rules", "rule"), ("classes", "class"), ("snippets", "snippet")):
            own = getattr(self._app, section)
            for name, entry in getattr(self._given, section).items():
                if name not in own and name not in self._used[section]:
                    yield Fault(
                        entry.source, f"the app has no {kind} '{name}', and nothing here uses it", True
                    )

    def gaps(self) -> Iterator[Gap]:
        app, language, given = self._app, self._language, self._given
        if language not in app.name and not given.name:
            yield Gap(("name",), Source(str(app.folder)), (_scalar(localise(app.name, app.language)[1]),))
        for name, intent in app.intents.items():
            sentences = [template.text for template in intent.sentences.get(app.language, ())]
            if sentences and language not in intent.sentences and name not in given.sentences:
                yield Gap(("intents", name, "sentences"), intent.source, _entries(sentences))
            examples = intent.examples.get(app.language)
            if examples and language not in intent.examples and name not in given.examples:
                yield Gap(("intents", name, "examples"), intent.source, _entries(examples))
        for name, rule in self._own("rules"):
            if name not in given.rules and _has_words(rule):
                yield Gap(("rules", name), rule.source, (_scalar(rule.text),))
        for name, definition in self._own("classes"):
            for member in definition.written:
                value = as_text(member.value)
                if value not in given.values.get(name, ()) and any(map(_WORD.search, member.spoken)):
                    yield Gap(
                        ("classes", name, "values", value), definition.source, (_scalar(member.spoken),)
                    )
            if name not in given.phrased and any(_has_words(each.template) for each in definition.phrases):
                yield Gap(("classes", name, "phrases"), definition.source, _entries(definition.phrases))
        for text, source in given.wanted.items():
            if text not in given.texts and texts.has_words(text):
                yield Gap(("texts", text), source)
        for name, snippet in self._own("snippets"):
            if name not in given.snippets and any(map(texts.has_words, _strings(snippet.value))):
                key = f"{name}({', '.join(snippet.parameters)})" if snippet.parameters else name
                yield Gap(("snippets", key), snippet.source, (_scalar(snippet.value),))

    def _own(self, section: str) -> Iterator[tuple[str, Any]]:
        """The app's entries that this language uses, and that the app's own files do not give in it."""
        for name, versions in getattr(self._app, section).items():
            if name in self._used[section] and self._language not in versions:
                yield name, localise(versions, self._app.language)[1]


def draft(gaps: list[Gap], depth: int = 0) -> Iterator[str]:
    """The lines of a file with an empty entry for each gap, and the app's own words in comments."""
    indent = "  " * depth
    for name, group in groupby(gaps, lambda gap: gap.keys[depth]):
        inner, key = list(group), name if _PLAIN_KEY.fullmatch(name) else _scalar(name)
        is_entry = len(inner[0].keys) == depth + 1
        if depth == 1:
            yield f"{indent}# {inner[0].source}"
        head = f"{indent}{key}:" if len(key) < _LONGEST_KEY else f"{indent}? {key}\n{indent}:"
        if not is_entry:
            yield from (head, *draft(inner, depth + 1))
        elif (original := inner[0].original) and original[0].startswith("- "):
            yield from (head, *(f"{indent}  # {line}" for line in original))
        else:
            yield "  # ".join([head, *original])


def _has_words(template: Template) -> bool:
    return bool(_WORD.search(_REFERENCE.sub("", template.text)))


def _scalar(value: Any) -> str:
    if isinstance(value, Phrase):
        say = _scalar(value.template.text)
        return f"{{say: {say}, value: {_scalar(value.value)}}}" if value.value else say
    return json.dumps(value, ensure_ascii=False)


def _entries(values: Any) -> tuple[str, ...]:
    return tuple(f"- {_scalar(value)}" for value in values)


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif is_dataclass(data):
        yield from _strings([getattr(data, each.name) for each in fields(data) if each.compare])
    elif isinstance(data, Mapping | list | tuple):
        for part in data.values() if isinstance(data, Mapping) else data:
            yield from _strings(part)
