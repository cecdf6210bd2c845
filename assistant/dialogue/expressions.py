"""Conditions and templates: Jinja expressions over copies of plain data.

A template is literal except inside ``{{ }}``, and what an expression gives is never read as a template
again, so a user's words stay text. What has no value is left undefined, which here counts as `none`.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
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
    *("timers", "language", "asking", "apps", "available", "this_room"),
)
"""The names that every condition and template sees."""

DRAW = "random draw"
"""The variable that gives the `random` filter the turn's own numbers, from 0 up to 1."""
AS_TEXT = "_as_text"
"""The filter that writes a value as ``{{ }}`` does."""

STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_BRACE = re.compile(rf"{STRING}|[{{}}]")
_OPERATORS = {"&&": " and ", "||": " or ", "!": " not ", "===": "==", "!==": "!="}
_OPERATOR = re.compile(rf"{STRING}|&&|\|\||[=!]==|!=?")
_NONE_COMPARISON = re.compile(rf"{STRING}|([=!])=\s*(?:none|None|null)\b")
_FILTER = re.compile(rf"{STRING}|\|\s*(\w+)")
_APPLIED = re.compile(r"""(?:\||\bmap\(\s*['"]|\{%[-+]?\s*filter\b)\s*(?=(\w+))""")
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
    """Stored keys are text, so a number finds the key that spells it. A missing `store.items` is none,
    where Jinja would fall back on the method."""

    def __missing__(self, key: Any) -> Any:
        if isinstance(key, int | float):
            return self.get(as_text(key))
        if isinstance(key, str) and hasattr(dict, key):
            return None
        raise KeyError(key)


def _copy_in(value: Any) -> Any:
    if isinstance(value, dict):
        return _Map({key: _copy_in(item) for key, item in value.items() if item is not None})
    return [_copy_in(item) for item in value] if isinstance(value, list | tuple) else value


def _copy_out(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _copy_out(item) for key, item in dict.items(value)}
    if isinstance(value, list | tuple):
        return [_copy_out(item) for item in value]
    if value is None or isinstance(value, str | int | float):
        return value
    raise ExpressionError("it gives a function, not a value: are the brackets of a call missing?")


def _bounded(value: Any) -> Any:
    if sizes.size(value) > sizes.MAX_SIZE:
        raise ExpressionError(sizes.LIMIT)
    return value


def _default(value: Any, fallback: Any = "", if_false: bool = False) -> Any:
    return fallback if value is None or (if_false and not value) else value


@pass_state
def _random(state: Any, items: Sequence[Any] | None) -> Any:
    draw = state.lookup(DRAW) or random
    return items[int(draw() * len(items))] if items else None


def _length(value: Any) -> int:
    return 0 if value is None else len(value)


@lru_cache(maxsize=128)
def _environment(filters: FilterSet | None) -> Environment:
    own: dict[str, Callable[..., Any]] = {
        "default": _default,
        "length": _length,
        "count": _length,
        "random": _random,
        AS_TEXT: lambda value: as_text(_copy_out(value)),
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


def as_jinja(expression: str) -> str:
    """With C's operators, and comparisons with none, in Jinja's spelling."""
    if len(expression) > MAX_LENGTH:
        raise ExpressionError(f"an expression may have at most {MAX_LENGTH} characters")
    tests = {"=": " is none", "!": " is not none"}
    source = _OPERATOR.sub(lambda found: _OPERATORS.get(found[0], found[0]), expression)
    return _NONE_COMPARISON.sub(lambda found: tests.get(found[1], found[0]), source)


def read_by(jinja: str, written: str) -> tuple[frozenset[str], frozenset[str]]:
    """The names that a Jinja template surely reads, and those that it may. Raises ExpressionError."""
    environment = _environment(None)
    try:
        environment.render_str(f"{{% if false %}}{jinja}{{% endif %}}", "<expression>")
    except TemplateError as error:
        raise _explain(written, error) from None
    # minijinja does not look inside what is sliced.
    used = environment.undeclared_variables_in_str(jinja)
    sliced = _NAME.findall(jinja) if _SLICE.search(jinja) else ()
    return frozenset(used) - _JINJA_GLOBALS, frozenset({*used, *sliced})


@lru_cache(maxsize=32_768)
def _prepare(expression: str) -> tuple[str, frozenset[str], frozenset[str]]:
    """The source to run, the names that it surely reads and those that it may."""
    source = as_jinja(expression)
    return source, *read_by(f"{{% set _ = {source} %}}", expression)


def is_belief_name(name: str) -> bool:
    """Any other would be written as a path, or hide what every expression sees."""
    return bool(name) and "." not in name and name not in (*RESERVED, DRAW)


def names(expression: str) -> frozenset[str]:
    """The variables that an expression reads. Raises ExpressionError on bad syntax."""
    return _prepare(expression)[1].difference(calendar.FUNCTIONS)


def filters_in(template: str) -> set[str]:
    """Those that it may apply, also through `map`."""
    return set(_APPLIED.findall(template))


def unknown_filters(expression: str) -> list[str]:
    """Those that neither Jinja nor this module has."""
    unknown = []
    for name in filter(None, _FILTER.findall(as_jinja(expression))):
        try:
            _environment(None).eval_expr(f"none | {name}")
        except Exception as error:  # a filter that exists may raise anything on none
            if "unknown filter" in str(error):
                unknown.append(name)
    return unknown


def _values(source: str, used: Collection[str], variables: Mapping[str, Any]) -> dict[str, Any]:
    values = {name: _copy_in(value) for name in used if (value := variables.get(name)) is not None}
    # A belief may be named like one of Jinja's functions, which must not show through when it has no value.
    hidden = _JINJA_GLOBALS.intersection(used) - values.keys()
    values |= {name: None for name in hidden if f"{name}(" not in source}
    return values | {DRAW: variables.get(DRAW) if "random" in source else None}


def evaluate(expression: str, variables: Mapping[str, Any], filters: FilterSet | None = None) -> Any:
    source, _, used = _prepare(expression)
    values = _values(source, used, variables)
    try:
        # A repeated list costs nothing until it leaves Jinja, so its length is tried there.
        too_long = f"({source})[{sizes.MAX_SIZE}] is defined and ({source}) is not mapping"
        if "*" in source and _environment(filters).eval_expr(too_long, **values):
            raise ExpressionError(sizes.LIMIT)
        return _copy_out(_bounded(_environment(filters).eval_expr(source, **values)))
    except Exception as error:  # filters and functions raise their own
        raise _explain(expression, error) from None


def render_jinja(
    jinja: str, used: Collection[str], written: str, variables: Mapping[str, Any], filters: FilterSet | None
) -> str:
    values = _values(jinja, used, variables)
    try:
        return str(_bounded(_environment(filters).render_str(jinja, "<expression>", **values)))
    except Exception as error:
        raise _explain(written, error) from None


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


def keys(path: str, variables: Mapping[str, Any], filters: FilterSet | None = None) -> list[str]:
    """The keys of ``store.loans.{{ thing }}``. Only the author's dots part them, never those of a value."""
    found = [""]
    for index, piece in enumerate(pieces(path)):
        first, *others = [as_text(evaluate(piece, variables, filters))] if index % 2 else piece.split(".")
        if index % 2 and not first:
            raise ExpressionError(f"in '{path}': '{piece.strip()}' has no value, so it names no key")
        found[-1] += first
        found += others
    return found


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
