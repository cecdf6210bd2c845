"""All that the dialogue is given of Home Assistant's sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from assistant.language.assist.networks import AssistSource
from assistant.language.assist.routes import Route
from assistant.language.definitions import ClassDefinition


@dataclass(frozen=True)
class ReplyCase:
    """What stands in for a plan's reply or question, in a language that its app lacks."""

    condition: str | None = None
    error: str | None = None
    """The key of the error to speak, in place of the sentence's own response."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """Templates for what the response is worded from."""
    say: str = "{{ response }}"


@dataclass(frozen=True)
class AssistSetup:
    language: str | None = None
    """The household's, if these sentences are there in it."""
    routes: Sequence[Route] = ()
    source: Callable[[str], AssistSource | None] = lambda language: None
    replies: Mapping[str, Sequence[ReplyCase]] = field(default_factory=dict)
    """By `app.plan`, and by app for its other plans."""
    questions: Mapping[str, str] = field(default_factory=dict)
    """By `app.plan`: what its question is about, in no language's words."""
    answers: Mapping[str, Mapping[str, ClassDefinition]] = field(default_factory=dict)
    """By app and name: classes in no language's words, for the answers to those questions."""
