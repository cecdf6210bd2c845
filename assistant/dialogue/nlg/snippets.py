"""An app's snippets with parameters, as filters."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from assistant.dialogue.expressions import ExpressionError, FilterSet
from assistant.dialogue.model.app import App, Snippet
from assistant.dialogue.nlg import spoken_text
from assistant.dialogue.nlu.compiled_apps import localise


@lru_cache(maxsize=64)
def with_snippets(filters: FilterSet, app: App, language: str) -> FilterSet:
    by_name: dict[str, Callable[..., Any]] = dict(filters.by_name)
    extended = FilterSet(by_name)

    def apply(name: str, snippet: Snippet, /, *given: Any, **named: Any) -> Any:
        if len(given) > len(snippet.parameters) or named.keys() - snippet.parameters:
            raise ExpressionError(f"the snippet '{name}' takes {', '.join(snippet.parameters)}")
        values = dict(zip(snippet.parameters, given, strict=False)) | named
        filled = spoken_text.fill(snippet.value, values, extended)
        return " ".join(filled.split()) if isinstance(filled, str) else filled

    for name, versions in app.snippets.items():
        if (snippet := localise(versions, language)[1]).parameters:
            by_name[name] = partial(apply, name, snippet)
    return extended if len(by_name) > len(filters.by_name) else filters
