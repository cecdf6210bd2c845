"""hassil's intent documents, read into templates and classes."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.errors import Source
from assistant.language.definitions import ClassDefinition, Phrase, Template

Locate = Callable[..., Source]
"""Gives the place in a user's file of the value under some keys."""

_PARTS = {"halves": 2, "tenths": 10}


class ListValue(NamedTuple):
    """One way to fill a slot, and what that adds to the context."""

    phrase: Phrase
    context: Mapping[str, Any] = {}


@dataclass(frozen=True, eq=False)
class SlotList:
    values: tuple[ListValue, ...] = ()
    wildcard: bool = False

    def for_block(self, block: "SentenceBlock") -> ClassDefinition:
        return ClassDefinition(phrases=tuple(v.phrase for v in self.values if block.admits(v.context)))


@dataclass(frozen=True, eq=False)
class SentenceBlock:
    """Sentences of one intent that share their fixed slots, their context and their response."""

    intent: str
    templates: tuple[Template, ...]
    slots: Mapping[str, Any] = field(default_factory=dict)
    requires: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """By key of the context, the values allowed. With none, any value is."""
    excludes: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    here: bool = False
    """It is about the room that it is said in."""
    response: str = "default"
    lists: Mapping[str, SlotList] = field(default_factory=dict)
    rules: Mapping[str, Template] = field(default_factory=dict)
    keywords: tuple[str, ...] = ()
    """One of these words must be said."""
    uniform: bool = False
    """However it is said, a sentence fills every slot that it names."""
    source: Source = field(default_factory=Source)

    def admits(self, context: Mapping[str, Any]) -> bool:
        """Whether a value with this context may fill a slot. Another slot may give the keys that it lacks."""
        return all(
            value in (self.requires.get(key) or (value,)) and value not in self.excludes.get(key, ())
            for key, value in context.items()
        )

    @property
    def is_custom(self) -> bool:
        """Whether a user wrote it."""
        return bool(self.source.file)

    @property
    def domains(self) -> set[str]:
        """Those of the devices that it is for, if it says."""
        return set(self.requires.get("domain") or _listed(self.slots.get("domain")))


class SentenceSet:
    """One language's documents, merged as Home Assistant merges them: lists add up, and the rest replaces."""

    def __init__(self) -> None:
        self.blocks: list[SentenceBlock] = []
        self.lists: dict[str, SlotList] = {}
        self.rules: dict[str, Template] = {}
        self.skip_words: list[str] = []
        self.responses: dict[tuple[str, str], Template] = {}
        """By intent and key. They are Jinja templates."""
        self.errors: dict[str, Template] = {}

    def add(self, data: Mapping[str, Any], locate: Locate = lambda *keys: Source()) -> "SentenceSet":
        """`data` must have the right shape: `files.py` checks a user's."""
        for name, new in _lists(data, locate).items():
            old = self.lists.get(name) if "values" in data["lists"][name] else None
            self.lists[name] = SlotList(old.values + new.values) if old else new
        self.rules |= _rules(data, locate)
        self.skip_words += data.get("skip_words", ())
        for intent, entry in data.get("intents", {}).items():
            self.blocks += [
                _block(intent, block, _within(locate, "intents", intent, "data", index))
                for index, block in enumerate(entry["data"])
            ]
        responses, place = data.get("responses", {}), _within(locate, "responses")
        for intent, texts in responses.get("intents", {}).items():
            self.responses |= {
                (intent, key): Template(text, place("intents", intent, key)) for key, text in texts.items()
            }
        self.errors |= {k: Template(v, place("errors", k)) for k, v in responses.get("errors", {}).items()}
        return self


def _within(locate: Locate, *outer: str | int) -> Locate:
    return lambda *keys: locate(*outer, *keys)


def _listed(value: Any) -> tuple[Any, ...]:
    """A value of the context may be written alone, as a list, or under `value`."""
    value = value.get("value") if isinstance(value, Mapping) else value
    return () if value is None else tuple(value) if isinstance(value, list) else (value,)


def _block(intent: str, data: Mapping[str, Any], locate: Locate) -> SentenceBlock:
    required, slots = dict(data.get("requires_context", {})), dict(data.get("slots", {}))
    here = "area" in required and not _listed(required["area"])
    if here:
        del required["area"]
    if data.get("name_domains"):
        required.setdefault("domain", data["name_domains"])
    if data.get("inferred_domain"):
        slots.setdefault("domain", data["inferred_domain"])
    return SentenceBlock(
        intent,
        tuple(Template(text, locate("sentences", i)) for i, text in enumerate(data["sentences"])),
        slots,
        {key: _listed(value) for key, value in required.items()},
        {key: _listed(value) for key, value in data.get("excludes_context", {}).items()},
        here,
        data.get("response") or "default",
        _lists(data, locate),
        _rules(data, locate),
        tuple(data.get("required_keywords", ())),
        "slot_combination" in (data.get("metadata") or {}),
        locate(),
    )


def _rules(data: Mapping[str, Any], locate: Locate) -> dict[str, Template]:
    written = data.get("expansion_rules", {})
    return {name: Template(text, locate("expansion_rules", name)) for name, text in written.items()}


def _lists(data: Mapping[str, Any], locate: Locate) -> dict[str, SlotList]:
    return {
        name: SlotList(tuple(_values(each, _within(locate, "lists", name))), bool(each.get("wildcard")))
        for name, each in data.get("lists", {}).items()
    }


def _values(data: Mapping[str, Any], locate: Locate) -> Iterator[ListValue]:
    if "range" in data:
        yield ListValue(Phrase(Template("{number}", locate("range")), _in_range(data["range"])))
    for index, value in enumerate(data.get("values", ())):
        if isinstance(value, str):
            value = {"in": value, "out": None if set(value) & set("([|<{") else value}
        out = None if value.get("out") is None else json.dumps(value["out"], ensure_ascii=False)
        context = {key: next(iter(_listed(each)), None) for key, each in (value.get("context") or {}).items()}
        yield ListValue(Phrase(Template(value["in"], locate("values", index)), out), context)


def _in_range(data: Mapping[str, Any]) -> str:
    """An expression that gives the value of a `number` in the range, and none for any other."""
    low, high, step = data["from"], data["to"], data.get("step", 1)
    parts = _PARTS.get(data.get("fractions", ""), 1)
    holds = (
        f"{low} <= number // 1 <= {high} and (number // 1 - {low}) % {step} == 0 "
        f"and tidy(number * {parts}) % 1 == 0"
    )
    return f"tidy(number * {data.get('multiplier', 1)}) if {holds} else none"
