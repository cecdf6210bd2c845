"""A language pack that a user wrote: its shape, and every fault in it by line."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from minijinja import Environment, TemplateError
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from assistant import yamlfile
from assistant.errors import Fault, FaultyFiles, did_you_mean
from assistant.language import calendar, numbers, phonemiser
from assistant.language.definitions import BUILT_IN_CLASSES, Template
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar
from assistant.language.grammar.templates import BadTemplate, references
from assistant.language.packs.pack import DIGIT_FORMS, FALLBACK, PHRASES, RULE_SETS, Pack
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import words

MAX_RANGE_MEMBERS = 20_000
MAX_SPELLINGS = 20
_FUEL = 10_000

_PATTERNS: dict[str, tuple[str, tuple[Any, ...]]] = {
    "time": ("time", ("13:05",)),
    "full_hour": ("time", ("13:00",)),
    "date": ("date", ("2027-01-03",)),
    "date_with_year": ("date", ("2027-01-03", False, True)),
}
"""By key under `formats`: the filter, and arguments that make it use the pattern."""

Problem = tuple[tuple[str | int, ...], str]
"""The keys that lead to a value, and what is wrong with it."""


def _has_words(text: str) -> str:
    if not words(text):
        raise ValueError(f"'{text}' has no word in it")
    return text


def _is_range(text: str) -> str:
    numbers.read_range(text)
    return text


def _expression(text: str) -> str:
    """YAML allows TRUE, and Jinja does not."""
    return text.lower() if text in ("TRUE", "FALSE") else text


Spoken = Annotated[str, AfterValidator(_has_words)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Formats(_Section):
    """How replies word times, dates and durations."""

    time: str = ""
    full_hour: str = ""
    date: str = ""
    date_with_year: str = ""
    day_suffixes: dict[Literal["zero", "one", "two", "few", "many", "other"], str] = {}
    with_weekday: str = ""
    near_days: dict[Literal["-2", "-1", "0", "1", "2"], str] = {}
    on_weekday: str = ""
    on_date: str = ""
    duration_joiner: str = ""
    agreement: dict[Spoken, str] = {}


class PackModel(_Section):
    espeak: str | None = None
    decimal_mark: Literal[".", ","] = "."
    numbers: dict[str, list[str]] = {}
    compounds: list[Spoken] = []
    compound_heads: list[Spoken] = []
    compound_links: list[Spoken] = []
    enclitics: list[Spoken] = []
    elided: list[Spoken] = []
    formats: Formats = Formats()
    spellings: list[Annotated[list[Spoken], Field(max_length=MAX_SPELLINGS)]] = []
    ranges: dict[str, dict[str, Annotated[str, AfterValidator(_is_range)]]] = {}
    rules: dict[str, str] = {}
    classes: dict[str, dict[str, Annotated[str, AfterValidator(_expression)]]] = {}
    examples: dict[str, Spoken] = {}
    phrases: dict[str, list[Spoken]] = {}
    replies: dict[str, Spoken] = {}


class PackFile:
    """A user's pack, checked and with the line of every fault."""

    def __init__(self, path: Path) -> None:
        self._faults: list[Fault] = []
        self._document = yamlfile.read(path, self._faults)
        model = self._document.salvage(PackModel, self._faults)
        if model is None:
            raise FaultyFiles(self._faults)
        self._model = model
        self.data = model.model_dump(exclude_unset=True)

    def checked(self, language: str, data: Mapping[str, Any]) -> Pack:
        """The pack of `data`, which is this file laid over any others. Raises FaultyFiles."""
        pack = Pack(language, data, self._document.source)
        sizes = [len(numbers.read_range(r)) for forms in self._model.ranges.values() for r in forms.values()]
        problems = [*self._names(pack, data), *self._replies(pack), *self._values(pack), *self._formats(pack)]
        if sum(sizes) > MAX_RANGE_MEMBERS:
            problems.append((("ranges",), f"the ranges may hold at most {MAX_RANGE_MEMBERS} numbers in all"))
        else:
            self._faults += self._templates(pack)
        self._faults += [Fault(self._document.source(*keys), message) for keys, message in problems]
        if self._faults:
            raise FaultyFiles(self._faults)
        return pack

    def _names(self, pack: Pack, data: Mapping[str, Any]) -> Iterator[Problem]:
        model = self._model
        for section, kind, known in (
            ("examples", "class", BUILT_IN_CLASSES),
            ("phrases", "phrase", PHRASES),
            ("replies", "reply", read_shipped(FALLBACK)["replies"]),
        ):
            for name in self.data.get(section, {}).keys() - set(known):
                yield (section, name), f"unknown {kind} '{name}'{did_you_mean(name, known)}"
        rule_sets = numbers.rule_sets(pack.codes)
        for form, names in model.numbers.items():
            for index, name in enumerate(names):
                if name not in rule_sets:
                    hint = did_you_mean(name, rule_sets)
                    yield ("numbers", form, index), f"CLDR has no rule set '{name}' for {pack.language}{hint}"
        forms = {*DIGIT_FORMS, *RULE_SETS, *data.get("numbers", ())}
        for name, used in model.ranges.items():
            for form in used.keys() - forms:
                yield ("ranges", name, form), f"unknown form of numbers '{form}'{did_you_mean(form, forms)}"
        for index, filler in enumerate(model.phrases.get("fillers", ())):
            if len(words(filler)) > 1:
                yield ("phrases", "fillers", index), f"a filler is one word: make '{filler}' an opener"
        if model.espeak:
            try:
                phonemiser.phonemes(model.espeak, "")
            except (RuntimeError, ValueError):
                yield ("espeak",), f"espeak-ng has no voice '{model.espeak}'"

    def _replies(self, pack: Pack) -> Iterator[Problem]:
        """A reply is given the same names as the English one."""
        jinja = Environment(filters=dict(pack.filters), fuel=_FUEL, debug=False)
        english = read_shipped(FALLBACK)["replies"]
        for name in self._model.replies.keys() & english.keys():
            given = jinja.undeclared_variables_in_str(english[name])
            try:
                used = jinja.undeclared_variables_in_str(self._model.replies[name])
                jinja.render_str(
                    self._model.replies[name],
                    name,
                    **{key: 1 if key == "more" else "1" for key in given | used},
                )
            except TemplateError as error:
                yield ("replies", name), f"this reply cannot be read: {error.detail}"
                continue
            for unknown in used - given:
                yield ("replies", name), f"unknown name '{unknown}'{did_you_mean(unknown, given)}"

    def _values(self, pack: Pack) -> Iterator[Problem]:
        jinja = Environment(globals=calendar.FUNCTIONS, fuel=_FUEL, debug=False)
        for name, ways in self._model.classes.items():
            for text, value in ways.items():
                try:
                    slots = [reference.name for reference in references(text, pack.rules)]
                    used = jinja.undeclared_variables_in_str(f"{{{{ {value or 0} }}}}")
                except BadTemplate:
                    continue  # Compiling it reports that.
                except TemplateError as error:
                    yield ("classes", name, text), f"this value cannot be read: {error.detail}"
                    continue
                known = [*slots, *calendar.FUNCTIONS, "now", "said", "range"]
                for unknown in used.difference(known):
                    yield ("classes", name, text), f"unknown name '{unknown}'{did_you_mean(unknown, known)}"
                for used_filter in re.findall(r"\|\s*(\w+)", value):
                    try:
                        jinja.eval_expr(f"1 | {used_filter}")
                    except TemplateError as error:
                        if error.kind == "UnknownFilter":
                            yield ("classes", name, text), f"unknown filter '{used_filter}'"

    def _formats(self, pack: Pack) -> Iterator[Problem]:
        for key in self.data.get("formats", {}).keys() & _PATTERNS.keys():
            name, arguments = _PATTERNS[key]
            if not pack.filters[name](*arguments):
                yield ("formats", key), f"this is not a CLDR pattern for a {name}: put words in 'quotes'"

    def _templates(self, pack: Pack) -> list[Fault]:
        grammar = Grammar(pack)
        scope, source = grammar.built_ins, self._document.source
        for name, text in self._model.rules.items():
            scope.add(Network(), name, Template(text, source("rules", name)))
        for name in self._model.classes:
            scope.word_class(name)
        for name, texts in self._model.phrases.items():
            for index, text in enumerate(texts):
                scope.add(Network(), name, Template(text, source("phrases", name, index)))
        return grammar.faults
