"""Conditions and templates: Jinja expressions over copies of plain data.

A template is literal except inside ``{{ }}``, and what an expression gives is never read as a template
again, so a user's words stay text. What has no value is left undefined, which here counts as `none`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import random
from typing import Any

from minijinja import Environment, TemplateError, pass_state

from assistant.dialogue import sizes
from assistant.language import calendar

FUEL = 200_000
MAX_LENGTH = 4000
"""minijinja recurses over a chain of operators, and a long enough one overflows the process's stack."""
RESERVED = (
    *("said", "profile", "session", "store", "now"),
    *("timers", "language", "asking", "apps", "available"),
)
"""The names that every condition and template sees."""

DRAW = "random draw"
"""The variable that gives the `random` filter the turn's own numbers, from 0 up to 1."""

_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_BRACE = re.compile(rf"{_STRING}|[{{}}]")
_NONE_COMPARISON = re.compile(rf"{_STRING}|([=!])=\s*(?:none|None|null)\b")
_FILTER = re.compile(rf"{_STRING}|\|\s*(\w+)")
_METHOD_AS_KEY = re.compile(r"""[.'"](items|keys|values|get|pop|copy|update|clear)\b(?!\s*\()""")
_SLICE = re.compile(r"\[[^\]]*:")
_NAME = re.compile(r"(?<![.\w])\w+")
_JINJA_GLOBALS = frozenset({"range", "dict", "namespace", "null"})


class ExpressionError(Exception):
    """The author's fault."""


@dataclass(frozen=True, eq=False)
class FilterSet:
    """The filters of one language, by name."""

    by_name: Mapping[str, Callable[..., Any]]


class _Map(dict[str, Any]):
    """A map whose methods are hidden, so that a missing `store.items` is none rather than a method.

    Jinja cannot list such a map's pairs, so it is used only where a key is named like a method.
    """

    def __getattribute__(self, name: str) -> Any:
        if name.startswith("__"):
            return super().__getattribute__(name)
        raise AttributeError(name)


def _copy_in(value: Any, kind: type[dict[str, Any]]) -> Any:
    if isinstance(value, dict):
        return kind({key: _copy_in(item, kind) for key, item in value.items() if item is not None})
    return [_copy_in(item, kind) for item in value] if isinstance(value, list | tuple) else value


def _copy_out(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _copy_out(item) for key, item in dict.items(value)}
    if isinstance(value, list | tuple):
        return [_copy_out(item) for item in value]
    if value is None or isinstance(value, str | int | float):
        return value
    raise ExpressionError("it gives a function, not a value: are the brackets of a call missing?")


def _default(value: Any, fallback: Any = "", if_false: bool = False) -> Any:
    return fallback if value is None or (if_false and not value) else value


@pass_state
def _random(state: Any, items: Sequence[Any] | None) -> Any:
    draw = state.lookup(DRAW) or random
    return items[int(draw() * len(items))] if items else None


def _length(value: Any) -> int:
    return 0 if value is None else len(value)


@lru_cache(maxsize=32)
def _environment(filters: FilterSet | None) -> Environment:
    own: dict[str, Callable[..., Any]] = {
        "default": _default,
        "length": _length,
        "count": _length,
        "random": _random,
        "wordcount": lambda text: len(as_text(text).split()),
    }
    return Environment(
        filters={**own, **(filters.by_name if filters else {})},
        tests={"none": lambda value: value is None},
        globals=calendar.FUNCTIONS,
        undefined_behavior="chainable",
        fuel=FUEL,
        debug=False,
    )


def _explain(expression: str, error: Exception) -> ExpressionError:
    reason = re.sub(r" \(in <\w+>:\d+\)", "", str(error).partition("\n")[0])
    return ExpressionError(f"in '{expression.strip()}': {reason}")


@lru_cache(maxsize=32_768)
def _prepare(expression: str) -> tuple[str, frozenset[str], frozenset[str]]:
    """The source to run, the names that it surely reads and those that it may."""
    if len(expression) > MAX_LENGTH:
        raise ExpressionError(f"an expression may have at most {MAX_LENGTH} characters")
    tests = {"=": " is none", "!": " is not none"}
    source = _NONE_COMPARISON.sub(lambda found: tests.get(found[1], found[0]), expression)
    environment = _environment(None)
    try:
        environment.render_str(f"{{% if false %}}{{% set _ = {source} %}}{{% endif %}}", "<expression>")
    except TemplateError as error:
        raise _explain(expression, error) from None
    # minijinja does not look inside what is sliced.
    used = environment.undeclared_variables_in_str(f"{{{{ {source} }}}}")
    sliced = _NAME.findall(source) if _SLICE.search(source) else ()
    return source, frozenset(used) - _JINJA_GLOBALS, frozenset({*used, *sliced})


def is_belief_name(name: str) -> bool:
    """Any other would be written as a path, or hide what every expression sees."""
    return bool(name) and "." not in name and name not in (*RESERVED, DRAW)


def names(expression: str) -> frozenset[str]:
    """The variables that an expression reads. Raises ExpressionError on bad syntax."""
    return _prepare(expression)[1].difference(calendar.FUNCTIONS)


def unknown_filters(expression: str) -> list[str]:
    """Those that neither Jinja nor this module has."""
    unknown = []
    for name in filter(None, _FILTER.findall(expression)):
        try:
            _environment(None).eval_expr(f"none | {name}")
        except Exception as error:  # a filter that exists may raise anything on none
            if "unknown filter" in str(error):
                unknown.append(name)
    return unknown


def evaluate(expression: str, variables: Mapping[str, Any], filters: FilterSet | None = None) -> Any:
    source, _, used = _prepare(expression)
    kind: type[dict[str, Any]] = _Map if _METHOD_AS_KEY.search(source) else dict
    values = {name: _copy_in(value, kind) for name in used if (value := variables.get(name)) is not None}
    # A belief may be named like one of Jinja's functions, which must not show through when it has no value.
    values |= {name: None for name in used & _JINJA_GLOBALS - values.keys() if f"{name}(" not in source}
    values[DRAW] = variables.get(DRAW) if "random" in source else None
    try:
        result = _environment(filters).eval_expr(source, **values)
        if sizes.size(result) > sizes.MAX_SIZE:
            raise ExpressionError(sizes.LIMIT)
        return _copy_out(result)
    except Exception as error:  # filters and functions raise their own
        raise _explain(expression, error) from None


@lru_cache(maxsize=32_768)
def pieces(template: str) -> tuple[str, ...]:
    """Literal text at the even places and expressions at the odd. Raises ExpressionError."""
    parts, position = [], 0
    while (start := template.find("{{", position)) >= 0:
        depth = 0
        for brace in _BRACE.finditer(template, start + 2):
            if not depth and template.startswith("}}", brace.start()):
                break
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
        else:
            raise ExpressionError(f"in '{template}': a '{{{{' is never closed")
        parts += [template[position:start], template[start + 2 : brace.start()]]
        position = brace.start() + 2
    return (*parts, template[position:])


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def render(
    template: str,
    variables: Mapping[str, Any],
    filters: FilterSet | None = None,
    escape: Callable[[str], str] = str,
) -> str:
    return "".join(
        escape(as_text(evaluate(piece, variables, filters))) if index % 2 else piece
        for index, piece in enumerate(pieces(template))
    )


def fill(data: Any, variables: Mapping[str, Any], filters: FilterSet | None = None) -> Any:
    """Data with its templates filled in. A lone ``{{ x }}`` keeps its type."""
    if isinstance(data, str):
        parts = pieces(data)
        if len(parts) == 3 and not (parts[0] + parts[2]).strip():
            return evaluate(parts[1], variables, filters)
        return render(data, variables, filters)
    if isinstance(data, Mapping):
        return {key: fill(item, variables, filters) for key, item in data.items()}
    return [fill(item, variables, filters) for item in data] if isinstance(data, list | tuple) else data
