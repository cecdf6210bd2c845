"""Errors that are the user's to fix. The command line prints them without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class AssistantError(Exception):
    """Its message names the cause and says what to do."""


@dataclass(frozen=True, order=True, slots=True)
class Source:
    """A place in a user's file."""

    file: str = ""
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Fault:
    source: Source
    message: str
    warning: bool = False

    def __str__(self) -> str:
        return f"{self.source}: {'warning: ' if self.warning else ''}{self.message}"


class FaultyFiles(AssistantError):
    """Every fault found, so that one run shows them all."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The tail of an "unknown ..." message: a suggestion, or nothing."""
    close = get_close_matches(name, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""
