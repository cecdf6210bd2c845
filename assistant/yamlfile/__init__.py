"""The YAML and JSON files that users write, read with the line of every value.

Keys are always text. Of unquoted values only true, false, null and plain decimals are typed, and even
those reach a model as written wherever it wants text. An optional key that is empty or null is absent.

Start at `Document` below. `syntax.py` parses a file into the nodes of `tree.py`, and `validation.py` words
what is wrong with them.
"""

import unicodedata
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from assistant.errors import Fault, FaultyFiles, Source
from assistant.yamlfile import syntax, tree
from assistant.yamlfile.validation import LocatedError, most_telling

MAX_BYTES = 16_000_000

Model = TypeVar("Model", bound=BaseModel)


class Document:
    """A file's content, or a part of it."""

    def __init__(self, file: str, root: tree.YamlNode) -> None:
        self._file = file
        self._root = root

    @cached_property
    def data(self) -> Any:
        """Plain dicts, lists and scalars. An empty file is an empty dict."""
        return self._root.plain()

    def at(self, *keys: str | int) -> "Document":
        """The part that the keys lead to. One that is not there is skipped, so shorthands find their line."""
        node = self._root
        for key in keys:
            node = node.child(key) or node
        return Document(self._file, node)

    def source(self, *keys: str | int) -> Source:
        return Source(self._file, self.at(*keys)._root.line)

    def written(self, *keys: str | int) -> str:
        """A scalar's text before it was typed."""
        return self.at(*keys)._root.written or ""

    def names(self, key: str | None = None) -> list[str]:
        """The keys of this map, or of the one under `key`; none if it is not a map."""
        node = self._root.child(key) if key else self._root
        return list(node.value) if node and isinstance(node.value, dict) else []

    def validate(self, model: type[Model], context: Mapping[str, Any] | None = None) -> Model:
        result = self._attempt(model, context)
        if isinstance(result, list):
            raise FaultyFiles(self._faults(result, model))
        return result

    def salvage(self, model: type[Model], faults: list[Fault]) -> Model | None:
        """Add what is wrong to `faults`, cut it out of this document, and give the rest for more checks."""
        result = self._attempt(model, None)
        if isinstance(result, list):
            faults += self._faults(result, model)
        while isinstance(result, list):
            if not any(problem.keys for problem in result):
                return None
            _cut([problem for problem in result if problem.keys], model)
            result = self._attempt(model, None)
        return result

    def _attempt(self, model: type[Model], context: Mapping[str, Any] | None) -> Model | list[LocatedError]:
        while True:
            try:
                return model.model_validate(self._root.plain(), context=context)
            except ValidationError as error:
                problems = [
                    LocatedError.locate(details, self._root) for details in error.errors(include_url=False)
                ]
            if not sum(problem.retype(model) for problem in problems):
                return most_telling(problems, model)

    def _faults(self, problems: list[LocatedError], model: type[BaseModel]) -> list[Fault]:
        return [Fault(Source(self._file, problem.node.line), problem.message(model)) for problem in problems]


def _cut(problems: list[LocatedError], model: type[BaseModel]) -> None:
    """A misspelt key is corrected instead, so that its absence raises no further alarms."""
    faulty = {problem.node for problem in problems}
    for problem in problems:
        if (meant := problem.meant(model)) and problem.keys[-1] in problem.nodes[-2].value:
            problem.nodes[-2].value[meant] = problem.nodes[-2].value.pop(problem.keys[-1])
            faulty.discard(problem.node)
    for parent in {problem.nodes[-2] for problem in problems}:
        if isinstance(parent.value, list):
            parent.value = [node for node in parent.value if node not in faulty]
        else:
            parent.value = {key: node for key, node in parent.value.items() if node not in faulty}


def read_text(path: Path) -> str:
    """A user's file, with one kind of line end and composed accents."""
    line = 1
    try:
        if path.exists() and not path.is_file():
            problem = "this is not a file"
        elif path.stat().st_size > MAX_BYTES:
            problem = f"this file is larger than {MAX_BYTES // 1_000_000} MB"
        else:
            return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        problem = f"cannot read this file: {error.strerror}"
    except UnicodeDecodeError as error:
        line, problem = (
            error.object[: error.start].count(b"\n") + 1,
            "this is not UTF-8: save the file as UTF-8",
        )
    raise FaultyFiles([Fault(Source(str(path), line), problem)])


def read(path: Path, faults: list[Fault] | None = None) -> Document:
    """Read YAML, or JSON if the name ends in .json.

    Faults raise FaultyFiles. Given a list, those that leave the rest readable are added to it instead.
    """
    parse = tree.from_json if path.suffix == ".json" else syntax.parse
    root, found = parse(read_text(path), str(path))
    if faults is not None:
        faults += found
    elif found:
        raise FaultyFiles(found)
    return Document(str(path), root)
