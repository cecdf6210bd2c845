"""What goes into the engine and what comes out of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

LOCAL = "local"
"""The conversation of the speaker itself."""

Outcome = Literal["done", "asked", "not_understood", "cancelled", "failed", "silent"]
QuestionKind = Literal["belief", "homonym", "plan", "confirm", "stage"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Event:
    conversation: str = LOCAL


@dataclass(frozen=True, eq=False)
class UserUtterance(Event):
    """An utterance. Typed text needs `text` alone; empty text gives a `silent` turn."""

    text: str
    certainty: Literal["sure", "doubtful", "rejected"] = "sure"
    """Doubtful words are confirmed first. Rejected ones are a transcript, trusted only for its meaning."""
    transcript: str | None = None
    """The unsteered transcript, where one was made."""
    addressed: bool = True
    """False in continuous listening, where what matches no live sentence is dropped without a trace."""
    follows: bool = False
    """Not addressed, but heard just after a turn: it counts only if it leans on that, like "and tomorrow"."""
    called: bool = True
    """It was typed, sent to a server, or said after the wake phrase."""
    clear: bool = True
    """It was typed, or its transcript can be relied on even where no sentence bears it out."""
    language: str | None = None
    """The language that the conversation goes on in, for a caller that knows it."""
    satellite: str | None = None
    """The ID of Home Assistant's device that heard it, if this speaker did not."""
    at: float | None = None
    """When the words ended, by the runtime's clock. An utterance that has waited too long is dropped."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    """Copied into the turn record: `file`, `woke`, and `timings` in milliseconds by stage."""
    resumed: "Resumed | None" = None
    """Set if these words came so soon after the last that they may be the rest of that request."""
    offer: int | None = None
    """The text is the postback of a button of this offer. If that is stale, nothing is heard."""


class Resumed(NamedTuple):
    """An utterance and the one before it, heard as one."""

    earlier: UserUtterance
    first: str
    """The words up to the pause."""
    whole: UserUtterance


@dataclass(frozen=True)
class Reversal:
    """A call of a tool that reverses another."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    opens: bool = False
    """It unlocks or opens something, which only an undo may do."""
    needs_yes: bool = False
    """The command that does the same would be confirmed first."""


@dataclass(frozen=True, eq=False)
class NoInput(Event):
    """Listening for an answer timed out. The question may still be answered."""


@dataclass(frozen=True, eq=False)
class Signal(Event):
    """Raises `{signal: name}` in every app, or in one."""

    name: str
    beliefs: Mapping[str, Any] = field(default_factory=dict)
    app: str | None = None


@dataclass(frozen=True, eq=False)
class Announce(Event):
    """Speak text from outside, as it is. With `ask`, it is a question.

    `ask` is a built-in class or the possible answers. The question is the plan ANNOUNCEMENT, which ends
    `done` with the belief `answer`, or `cancelled`.
    """

    text: str
    lang: str | None = None
    ask: str | tuple[str, ...] | None = None


ANNOUNCEMENT = "announcement"


@dataclass(frozen=True, eq=False)
class Withdraw(Event):
    """Close the announcement's question: nobody is waiting for its answer any more."""


@dataclass(frozen=True, eq=False)
class ToolResult(Event):
    call: int
    value: Any = None
    error: str | None = None
    services: tuple[Mapping[str, Any], ...] = ()
    """The calls that the tool made on the home."""
    reversals: tuple[Reversal, ...] | None = None
    """What reverses a built-in tool's call: nothing if it only read, and None if that is not known."""
    partial: bool = False
    """More results of the same call will follow."""


@dataclass(frozen=True, eq=False)
class BargeIn(Event):
    """The user has spoken over the reply, so an answer that is still arriving is not wanted."""


@dataclass(frozen=True, eq=False)
class StopRinging(Event):
    """Stop the bells of this conversation, with no words and no turn."""


@dataclass(frozen=True, eq=False)
class Tick(Event):
    """Time has passed; `jump` is how far the wall clock was stepped meanwhile."""

    jump: float = 0


@dataclass(frozen=True, eq=False)
class Hangup(Event):
    """Forget the conversation."""


@dataclass(frozen=True)
class Speak:
    """Sent as soon as it is known, so that "please wait" is heard while a tool runs."""

    text: str
    lang: str
    conversation: str = LOCAL
    fixed: bool = False
    """The words are the author's alone, so their audio may be cached on disk."""


@dataclass(frozen=True)
class CutSpeech:
    """Stop what is being said, because its turn has been taken back or interrupted."""

    conversation: str = LOCAL


@dataclass(frozen=True)
class CallTool:
    """Run a tool, and answer with a ToolResult that has the same `call`."""

    call: int
    app: str
    tool: str
    arguments: Mapping[str, Any]
    language: str = "en"
    satellite: str | None = None
    room: Mapping[str, Any] = field(default_factory=dict)
    """The turn's, as `Room.data` gives it."""


GENERAL_QUESTION = "general_question"
"""The tool, of no app, that answers one. Each partial result is a sentence, and an error names a reply."""


@dataclass(frozen=True)
class DropAnswer:
    """Give up this call for the answer to a general question."""

    call: int


@dataclass(frozen=True)
class Save:
    """Changed documents by key; they must be stored, all or none, before the speech that follows."""

    documents: Mapping[str, Any]
    turn: "TurnResult | None" = None


@dataclass(frozen=True)
class LogLine:
    """What a chart's `<log>` wrote, or a warning about one of its expressions."""

    text: str
    warning: bool = False


_PRIVATE = ("cause", "waiting", "offer", "bell", "ring")


@dataclass
class TurnResult:
    """The end of a turn. `record` is its public form."""

    cause: Event
    heard: str = ""
    app: str | None = None
    plan: str | None = None
    outcome: Outcome = "silent"
    question: QuestionKind | None = None
    guessed: bool = False
    """The question is a guess at what was said or meant, and not a plan's own."""
    replaces: bool = False
    """It took back the turn before it, because the user went on speaking."""
    beliefs: dict[str, Any] = field(default_factory=dict)
    say: list[Speak] = field(default_factory=list)
    cards: list[dict[str, Any]] = field(default_factory=list)
    layout: str = "vertical"
    quick_replies: list[dict[str, Any]] = field(default_factory=list)
    contexts: list[str] = field(default_factory=list)
    states: list[str] = field(default_factory=list)
    services: list[Mapping[str, Any]] = field(default_factory=list)
    profile: dict[str, Any] = field(default_factory=dict)
    session: dict[str, Any] = field(default_factory=dict)
    ran: list[str] = field(default_factory=list)
    """Every plan that acted, as `app.plan`."""
    why: list[str] = field(default_factory=list)
    """Why this plan won, or why none did."""
    waiting: list[str] = field(default_factory=list)
    """The app of each question and flow that is still open; none is named for an announcement."""
    offer: int | None = None
    """The number of the offer that its cards and quick replies make."""
    bell: float = 0
    """For how many seconds a timer's turn rings."""
    ring: str | None = None
    """The key of a ring in another room, which is over only once the schedule learns that it was heard."""
    problems: list[str] = field(default_factory=list)
    """Faults of an app that showed only now, for the log."""
    timings: dict[str, float] = field(default_factory=dict)

    def record(self) -> dict[str, Any]:
        notes = self.cause.notes if isinstance(self.cause, UserUtterance) else {}
        return {
            **notes,
            **{name: value for name, value in vars(self).items() if name not in _PRIVATE},
            "say": [{"text": speech.text, "lang": speech.lang} for speech in self.say],
            "timings": {**notes.get("timings", {}), **self.timings},
            "conversation": self.cause.conversation,
        }


Effect = Speak | CutSpeech | CallTool | DropAnswer | Save | LogLine | TurnResult
