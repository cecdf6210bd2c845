"""Classes, rules and intents as written, and their way into the model."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from hassil.sample import sample_expression
from pydantic import Field

from assistant.apps.formats.yaml.fields import (
    Filled,
    Many,
    PerLanguage,
    Spec,
    TextOr,
    by_language,
    either,
    listed,
)
from assistant.apps.symbols import SymbolTable
from assistant.dialogue.model.app import Intent
from assistant.errors import did_you_mean
from assistant.language.definitions import ClassDefinition, Member, Phrase, Template
from assistant.language.grammar.templates import BadTemplate, parse
from assistant.yamlfile import Document

MAX_WAYS = 1000

_OPTIONAL_OR_CHOICE = re.compile(r"(?<!\\)[\[|]")
_IDENTIFIER = re.compile(r"[^\W\d]\w*(?:[.:/]+[\w-]+)+")


class MemberSpec(Spec):
    value: Any = Field(description="What the belief gets. It can be said too, unless it is an id like a.b.")
    synonyms: PerLanguage[Many[Filled]] = Field([])
    label: PerLanguage[str] = Field("", description="How a question tells it from a value said the same way.")


class PhraseSpec(Spec):
    say: Filled = Field(description="A sentence template.")
    value: Filled = Field("", description="An expression over the template's slots and `now`.")


def _member_shape(value: Any) -> str:
    return "map" if isinstance(value, dict) else "typed" if isinstance(value, int | float) else "text"


if TYPE_CHECKING:
    Members = list[str | float | MemberSpec]
else:
    Members = list[either(_member_shape, text=Filled, typed=bool | int | float, map=MemberSpec)]


class ClassSpec(Spec):
    values: Members = Field([])
    phrases: Many[TextOr[PhraseSpec]] = Field([], description="Templates that say a value of the class.")
    source: Filled = Field("", description="A list that the assistant keeps, such as the music's titles.")
    multivalue: bool = Field(False, description="The default for beliefs of this class.")


class IntentSpec(Spec):
    sentences: PerLanguage[Many[Filled]] = Field([], description="Sentence templates.")
    examples: PerLanguage[Many[Filled]] = Field([], description="Plain sentences, matched by meaning.")


def _list_or_map(value: Any) -> str:
    return "map" if isinstance(value, dict) else "list"


if TYPE_CHECKING:
    ClassEntry = PerLanguage[Members | ClassSpec]
    IntentEntry = PerLanguage[Many[str] | IntentSpec]
else:
    ClassEntry = PerLanguage[either(_list_or_map, list=Members, map=ClassSpec)]
    IntentEntry = PerLanguage[either(_list_or_map, list=Many[Filled], map=IntentSpec)]

RuleEntry = PerLanguage[Filled]


def build_class(
    entry: ClassEntry, place: Document, symbols: SymbolTable, sources: Mapping[str, Sequence[Member]]
) -> dict[str, ClassDefinition]:
    written: dict[str, Members | ClassSpec] = by_language(entry, symbols.language)
    specs = {
        code: each if isinstance(each, ClassSpec) else ClassSpec.model_construct(values=each)
        for code, each in written.items()
    }
    multivalue = any(spec.multivalue for spec in specs.values())
    definitions = {}
    for code, spec in specs.items():
        here = place.at(code)
        if spec.source and spec.source not in sources:
            hint = did_you_mean(spec.source, sources)
            symbols.fault(here.source("source"), f"unknown source '{spec.source}'{hint}")
        phrases = tuple(
            build_phrase(each, here.at("phrases", i)) for i, each in enumerate(listed(spec.phrases))
        )
        translated = (each.synonyms for each in spec.values if isinstance(each, MemberSpec))
        others = [
            other for each in translated if isinstance(each, dict) for other in each if other not in specs
        ]
        values = here.at("values")
        for language in dict.fromkeys([code, *others]):
            members = [build_member(each, values, i, language, symbols) for i, each in enumerate(spec.values)]
            members += sources.get(spec.source, ())
            private = spec.source.startswith("home.")
            definitions[language] = ClassDefinition(
                tuple(members), phrases, multivalue, here.source(), private, len(members) - len(spec.values)
            )
    return definitions


def build_member(
    spec: str | float | MemberSpec, values: Document, index: int, language: str, symbols: SymbolTable
) -> Member:
    if isinstance(spec, str):
        return Member(spec, (spec.replace("_", " "),))
    if not isinstance(spec, MemberSpec):
        return Member(spec, (values.written(index),))
    synonyms: list[str] = []
    for synonym in listed(_in_language(spec.synonyms, language, [])):
        try:
            synonyms += _ways_to_say(synonym)
        except BadTemplate as error:
            symbols.fault(values.source(index, "synonyms"), str(error))
            synonyms.append(synonym)
    own = values.written(index, "value")
    if synonyms and (_IDENTIFIER.fullmatch(own) or isinstance(spec.value, bool)):
        own = ""
    spoken = tuple(dict.fromkeys(filter(None, (own.replace("_", " "), *synonyms))))
    if spec.value is None or not (spoken or spec.synonyms):
        symbols.fault(
            values.source(index), "a member needs a 'value', and 'synonyms' if the value cannot be said"
        )
    return Member(spec.value, spoken, _in_language(spec.label, language, "") or None)


def _ways_to_say(synonym: str) -> list[str]:
    """Both "hour" and "hours" for `hour[s]`. Raises BadTemplate."""
    if not _OPTIONAL_OR_CHOICE.search(synonym):
        return [synonym]
    if re.search(r"(?<!\\)[{<]", synonym):
        raise BadTemplate(f"a synonym has no slots or rules: put '{synonym}' under 'phrases'")
    ways = list(islice(sample_expression(parse(synonym)), MAX_WAYS + 1))
    if len(ways) > MAX_WAYS:
        raise BadTemplate(f"a synonym may stand for at most {MAX_WAYS} wordings: put it under 'phrases'")
    return [" ".join(way.split()) for way in ways]


def _in_language(value: Any, language: str, missing: Any) -> Any:
    return value.get(language, missing) if isinstance(value, dict) else value


def build_phrase(spec: str | PhraseSpec, place: Document) -> Phrase:
    if isinstance(spec, str):
        return Phrase(Template(spec, place.source()))
    return Phrase(Template(spec.say, place.source("say")), spec.value or None)


def build_rule(entry: RuleEntry, place: Document, language: str) -> dict[str, Template]:
    return {code: Template(text, place.source(code)) for code, text in by_language(entry, language).items()}


def build_intent(name: str, entry: IntentEntry, place: Document, language: str) -> Intent:
    sentences: dict[str, tuple[Template, ...]] = {}
    examples: dict[str, tuple[str, ...]] = {}
    written: dict[str, Many[str] | IntentSpec] = by_language(entry, language)
    for outer, spec in written.items():
        templates: dict[str, Many[str]] = by_language(
            spec.sentences if isinstance(spec, IntentSpec) else spec, outer
        )
        for code, texts in templates.items():
            here = place.at(outer, "sentences", code)
            if texts:
                sentences[code] = tuple(
                    Template(text, here.source(i)) for i, text in enumerate(listed(texts))
                )
        plain: dict[str, Many[str]] = by_language(
            spec.examples if isinstance(spec, IntentSpec) else [], outer
        )
        examples |= {code: tuple(listed(texts)) for code, texts in plain.items() if texts}
    return Intent(name, sentences, examples, place.source())
