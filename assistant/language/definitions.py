"""What authors and language packs define, before it is compiled."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.errors import Source

BUILT_IN_CLASSES = ("number", "ordinal", "duration", "time", "date", "yes_no", "text")


@dataclass(frozen=True)
class Template:
    """A sentence in hassil's syntax."""

    text: str
    source: Source = field(default=Source(), compare=False)


class Member(NamedTuple):
    """One value of a class, and the literal ways of saying it."""

    value: Any
    spoken: tuple[str, ...]
    label: str | None = None
    """How a question tells it from a member that is said the same way ("the lamp in the hall")."""


@dataclass(frozen=True)
class Phrase:
    """A template as a way of saying a class's value.

    `value` is an expression over the template's slots and `now`; where it gives none, the phrase does not
    apply. Without one the value is that of the first slot, or the words said if there is no slot.
    """

    template: Template
    value: str | None = None


@dataclass(frozen=True)
class ClassDefinition:
    members: tuple[Member, ...] = ()
    phrases: tuple[Phrase, ...] = ()
    multivalue: bool = False
    source: Source = field(default=Source(), compare=False)
    private: bool = False
    """Its members are the names of things in the home."""
    kept: int = 0
    """How many of the members, at the end, are of a list that the assistant keeps."""

    @property
    def written(self) -> tuple[Member, ...]:
        """The members that an author listed."""
        return self.members[: len(self.members) - self.kept]
