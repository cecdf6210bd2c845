"""Snippets as written, and their way into the model."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator

from assistant.apps.formats.yaml.tasks import RESERVED
from assistant.apps.symbols import SymbolTable
from assistant.dialogue.model.app import Snippet
from assistant.yamlfile import Document

_NAME = r"\s*[^\W\d]\w*\s*"
_SIGNATURE = re.compile(rf"{_NAME}(\({_NAME}(,{_NAME})*\))?")


def _signature(written: str) -> str:
    if written in RESERVED:
        raise ValueError(f"'{written}' is a built-in variable, so a snippet needs another name")
    if not _SIGNATURE.fullmatch(written):
        raise ValueError(f"a snippet is named like jars, or with parameters jars(count), unlike '{written}'")
    return written


Signature = Annotated[str, AfterValidator(_signature)]


def build_snippets(entries: Iterable[tuple[str, Any, Document]], symbols: SymbolTable) -> dict[str, Snippet]:
    snippets: dict[str, Snippet] = {}
    for signature, value, place in entries:
        name, *parameters = re.findall(r"\w+", signature)
        snippet = Snippet(value, place.source(), tuple(parameters))
        if (first := snippets.setdefault(name, snippet)) is not snippet:
            symbols.fault(place.source(), f"duplicate snippet '{name}': it is also at {first.source}")
    return snippets
