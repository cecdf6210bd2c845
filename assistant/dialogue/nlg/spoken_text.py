"""Spoken text: a template that may hold Jinja's ``{% %}`` statements as well as ``{{ }}``."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from assistant.dialogue import expressions
from assistant.dialogue.expressions import AS_TEXT, STRING, ExpressionError, FilterSet
from assistant.language import calendar

MAX_STATEMENTS = 200
"""minijinja recurses over a chain of `elif`."""

_BLOCKS = ("if", "for", "with", "filter")
_KEYWORDS = (*_BLOCKS, "elif", "else", "set", *(f"end{name}" for name in (*_BLOCKS, "set")))
_PART = re.compile(
    rf"""\{{\{{ (?:{STRING}|(?!\}}\}}).)*+ (?:\}}\}})?
    | \{{% (?P<open>[-+]?) \s* (?P<keyword>\w*) (?P<code>(?:{STRING}|(?![-+]?%\}}).)*+)
      (?P<close>[-+]?%\}})?""",
    re.VERBOSE | re.DOTALL,
)


class _Translation(NamedTuple):
    jinja: str
    code: tuple[str, ...]
    surely_read: frozenset[str]
    perhaps_read: frozenset[str]


def is_fixed(text: str) -> bool:
    return "{{" not in text and "{%" not in text


def code(text: str) -> tuple[str, ...]:
    """What stands inside the text's brackets. Raises ExpressionError."""
    return _translate(text).code if "{%" in text else expressions.pieces(text)[1::2]


def names(text: str) -> frozenset[str]:
    """The variables that the text reads. Raises ExpressionError."""
    if "{%" in text:
        return _translate(text).surely_read.difference(calendar.FUNCTIONS)
    return frozenset().union(*map(expressions.names, code(text)))


def render(text: str, variables: Mapping[str, Any], filters: FilterSet | None = None) -> str:
    if "{%" not in text:
        return expressions.render(text, variables, filters)
    translation = _translate(text)
    return expressions.render_jinja(translation.jinja, translation.perhaps_read, text, variables, filters)


def fill(data: Any, variables: Mapping[str, Any], filters: FilterSet | None = None) -> Any:
    """As `expressions.fill`, for data whose texts may hold statements."""
    if isinstance(data, str) and "{%" in data:
        return " ".join(render(data, variables, filters).split())
    if isinstance(data, Mapping):
        return {key: fill(item, variables, filters) for key, item in data.items()}
    if isinstance(data, list):
        return [fill(item, variables, filters) for item in data]
    return expressions.fill(data, variables, filters)


@lru_cache(maxsize=4096)
def _translate(text: str) -> _Translation:
    statements = [found for found in _PART.finditer(text) if found["keyword"] is not None]
    if len(statements) > MAX_STATEMENTS:
        raise ExpressionError(f"a text may have at most {MAX_STATEMENTS} statements")
    unclosed: list[str] = []
    jinja, inside, position = [], [], 0
    for found in (*statements, None):
        for index, piece in enumerate(expressions.pieces(text[position : found.start() if found else None])):
            if index % 2:
                inside.append(piece)
                jinja.append(f"{{{{ ({expressions.as_jinja(piece)}) | {AS_TEXT} }}}}")
            else:
                jinja.append(re.sub(r"\{(?=#|\Z)", "{{ '{' }}", piece))
        if found:
            _nest(found, unclosed)
            inside.append(found["code"])
            rest = expressions.as_jinja(found["code"])
            jinja.append(f"{{%{found['open']} {found['keyword']} {rest} {found['close']}")
            position = found.end()
    if unclosed:
        raise ExpressionError(f"in '{text}': an {{% end{unclosed[-1]} %}} is missing")
    whole = "".join(jinja)
    return _Translation(whole, tuple(inside), *expressions.read_by(whole, text))


def _nest(statement: re.Match[str], unclosed: list[str]) -> None:
    keyword, where = statement["keyword"], f"in '{statement.string}'"
    if not statement["close"]:
        raise ExpressionError(f"{where}: a '{{%' is never closed")
    if keyword not in _KEYWORDS:
        raise ExpressionError(f"{where}: '{keyword}' is not one of {', '.join(_KEYWORDS)}")
    if keyword in _BLOCKS or (keyword == "set" and "=" not in statement["code"]):
        unclosed.append(keyword)
    elif (keyword in ("elif", "else") and not unclosed) or (
        keyword.startswith("end") and (not unclosed or unclosed.pop() != keyword.removeprefix("end"))
    ):
        raise ExpressionError(f"{where}: this {{% {keyword} %}} belongs to nothing that is open")
