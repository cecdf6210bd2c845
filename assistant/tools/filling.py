"""The templates of HTTP and command tools, filled with a call's arguments and the secrets that they name."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from assistant.dialogue import expressions
from assistant.dialogue.model.tools import SECRET, CommandTool, HttpRequest, holes, is_secret
from assistant.tools.answers import ToolFailure
from assistant.tools.secrets import secret


class Piece(NamedTuple):
    """Part of a filled template: the author's own text, or what one `{{ }}` gave."""

    text: str
    is_literal: bool
    is_secret: bool = False


class Filling:
    """Fills a declared tool's templates for one call."""

    def __init__(self, work: HttpRequest | CommandTool, arguments: Mapping[str, Any]) -> None:
        found = {name: secret(name) for code in holes(work) for name in SECRET.findall(code)}
        if missing := [name for name, value in found.items() if value is None]:
            raise ToolFailure(f"the secret {missing[0]} is neither a credential nor in the environment")
        self._variables = {**arguments, "secret": found}

    def data(self, templates: Any) -> Any:
        return expressions.fill(templates, self._variables)

    def pieces(self, template: str) -> Iterator[Piece]:
        for index, text in enumerate(expressions.pieces(template)):
            if index % 2:
                yield Piece(
                    expressions.as_text(expressions.evaluate(text, self._variables)), False, is_secret(text)
                )
            else:
                yield Piece(text, True)

    def text(self, template: str) -> str:
        return "".join(piece.text for piece in self.pieces(template))

    def pairs(self, templates: Mapping[str, Any]) -> list[tuple[str, str]]:
        """A name is repeated for a list, and left out for what has no value."""
        filled = {name: self.data(template) for name, template in templates.items()}
        return [
            (name, expressions.as_text(value))
            for name, values in filled.items()
            for value in (values if isinstance(values, list) else [values])
            if value is not None
        ]
