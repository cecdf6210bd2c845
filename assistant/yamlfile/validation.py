"""Pydantic's errors as faults that an author can act on."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from pydantic import BaseModel, RootModel
from pydantic_core import ErrorDetails

from assistant.errors import did_you_mean
from assistant.yamlfile.tree import YamlNode

_SHAPES = {
    "text": ("string_type", "path_type"),
    "a list": ("list_type", "tuple_type", "set_type", "frozen_set_type"),
    "a map of keys and values": ("dict_type", "model_type", "model_attributes_type", "dataclass_type"),
    "a whole number": ("int_type", "int_parsing", "int_from_float"),
    "a number": ("float_type", "float_parsing"),
    "true or false": ("bool_type", "bool_parsing"),
}
_EXPECTED = {kind: shape for shape, kinds in _SHAPES.items() for kind in kinds}
_NEEDS_QUOTING = "this text needs quoting: YAML reads its brackets or its colon as a list or a map"


class LocatedError(NamedTuple):
    """An error, and the nodes and keys that lead to it from the root."""

    error: ErrorDetails
    nodes: tuple[YamlNode, ...]
    keys: tuple[str | int, ...]

    @classmethod
    def locate(cls, error: ErrorDetails, root: YamlNode) -> "LocatedError":
        """Besides keys, pydantic's path names the branches of unions, which the file does not have."""
        nodes, keys = [root], []
        for key in error["loc"]:
            if (child := nodes[-1].child(key)) is not None:
                nodes.append(child)
                keys.append(key)
        return cls(error, tuple(nodes), tuple(keys))

    @property
    def node(self) -> YamlNode:
        return self.nodes[-1]

    @property
    def expected(self) -> str | None:
        return _EXPECTED.get(self.error["type"])

    def is_bare_slot(self) -> bool:
        """To YAML, an unquoted ``{room}`` is a map with one key and no value."""
        return any(
            node.bracketed
            and isinstance(node.value, dict)
            and len(node.value) == 1
            and next(iter(node.value.values())).written == ""
            for node in self.nodes[-2:]
        )

    def retype(self, model: type[BaseModel]) -> bool:
        """Give a scalar the reading that the model asks for, if it has one."""
        node = self.node
        if node.written is None:
            return False
        if node.value is None and self._is_optional(model):
            self.nodes[-2].value.pop(self.keys[-1], None)
        elif self.expected == "text" and not (isinstance(node.value, str) or node.explicit):
            node.value = node.written
        elif node.written == "" and self.expected in ("a list", "a map of keys and values"):
            node.value, node.written = [] if self.expected == "a list" else {}, None
        elif node.written.lower() in self._literals() and node.value != node.written.lower():
            node.value = node.written.lower()
        else:
            return False
        return True

    def _literals(self) -> list[str]:
        return self.error["ctx"]["expected"].split("'")[1::2] if self.error["type"] == "literal_error" else []

    def _is_optional(self, model: type[BaseModel]) -> bool:
        found = (
            [fields[self.keys[-1]] for fields in self._holders(model) if self.keys[-1] in fields]
            if self.keys
            else []
        )
        return bool(found) and not any(field.is_required() for field in found)

    def _holders(self, model: type[BaseModel]) -> list[dict[Any, Any]]:
        """The fields of each model that the map holding this key may stand for."""
        kinds = list(_choices(model))
        for key in self.keys[:-1]:
            kinds = [found for kind in kinds for inner in _inside(kind, key) for found in _choices(inner)]
        return [_fields(kind) for kind in kinds if _is_model(kind)]

    def meant(self, model: type[BaseModel]) -> str | None:
        """For an unknown key, the known one that it is close to."""
        if self.error["type"] != "extra_forbidden" or not self.keys:
            return None
        known = [key for key in self._known(model) if key not in self.nodes[-2].value]
        return next(iter(get_close_matches(str(self.keys[-1]).lower(), known, n=1)), None)

    def _known(self, model: type[BaseModel]) -> list[str]:
        models = self._holders(model)
        present = self.nodes[-2].value
        fitting = [
            fields
            for fields in models
            if any(field.is_required() and key in present for key, field in fields.items())
        ]
        return list(dict.fromkeys(key for fields in fitting or models for key in fields))

    def message(self, model: type[BaseModel]) -> str:
        error, node = self.error, self.node
        name = next((f"'{key}'" for key in reversed(self.keys) if isinstance(key, str)), "the file")
        subject = f"an entry of {name}" if self.keys and isinstance(self.keys[-1], int) else name
        if self.is_bare_slot():
            return _NEEDS_QUOTING
        if error["type"] == "extra_forbidden":
            if meant := self.meant(model):
                return f"unknown key {name}; did you mean '{meant}'?"
            known = ", ".join(self._known(model))
            return f"unknown key {name}" + (f"; the keys here are {known}" if known else "")
        if error["type"] == "missing":
            return f"{subject} lacks the key '{error['loc'][-1]}'"
        if self.expected == "text" and node.written is None and _looks_like_a_template(node):
            return _NEEDS_QUOTING
        if self.expected:
            return f"{subject} must be {self.expected}, not {_describe(node)}"
        if error["type"] == "literal_error":
            choices = error["ctx"]["expected"]
            hint = did_you_mean(str(error["input"]).lower(), self._literals())
            found = f"'{error['input']}'" if error["loc"][-1:] == ("[key]",) else _describe(node)
            return f"expected {choices} for {subject}, not {found}{hint}"
        text = error["msg"].removeprefix("Value error, ")
        if text.startswith(("Input should", "String should")):
            return f"{subject} must{text.partition(' should')[2]}, not {_describe(node)}"
        return f"{subject}: {text[0].lower()}{text[1:]}"


def most_telling(problems: list[LocatedError], model: type[BaseModel]) -> list[LocatedError]:
    """Drop the branches of a union that fit worst, and a missing key that is there but misspelt."""
    inner = {problem.keys[:length] for problem in problems for length in range(len(problem.keys))}
    specific = {problem.keys for problem in problems if not problem.expected}
    misspelt = {(problem.keys[:-1], problem.meant(model)) for problem in problems}
    kept: dict[object, LocatedError] = {}
    for problem in problems:
        if problem.expected:
            if problem.keys not in inner and problem.keys not in specific:
                kept.setdefault(problem.keys, problem)
        elif problem.error["type"] != "missing" or (problem.keys, problem.error["loc"][-1]) not in misspelt:
            kept[problem.error["loc"]] = problem
    return list(kept.values())


def _looks_like_a_template(node: YamlNode) -> bool:
    return len(node.value) == 1 and (node.bracketed or isinstance(node.value, dict))


def _describe(node: YamlNode) -> str:
    if node.written is None:
        return "a list" if isinstance(node.value, list) else "a map"
    return f"'{node.written[:60]}'" if node.written else "empty"


def _is_model(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, BaseModel)


@cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    model.model_rebuild()
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _inside(kind: Any, key: str | int) -> list[Any]:
    if _is_model(kind):
        fields = _fields(kind)
        return [fields[key].annotation] if isinstance(key, str) and key in fields else []
    if get_origin(kind) is dict:
        return [get_args(kind)[1]] if isinstance(key, str) else []
    return [get_args(kind)[0]] if isinstance(key, int) else []


def _choices(kind: Any) -> Iterator[Any]:
    """The models, maps and lists that an annotation allows."""
    origin = get_origin(kind)
    if _is_model(kind) and issubclass(kind, RootModel):
        yield from _choices(_fields(kind)["root"].annotation)
    elif origin in (dict, list, tuple) or _is_model(kind):
        yield kind
    elif origin is not Literal:
        for inner in get_args(kind)[: 1 if origin is Annotated else None]:
            yield from _choices(inner)
