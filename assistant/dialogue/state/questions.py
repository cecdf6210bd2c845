"""A plan on its way to acting, and the questions that it asks on the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from assistant.dialogue.events import QuestionKind, Speak
from assistant.dialogue.model.app import App, Plan, Task
from assistant.dialogue.state.shared import Data
from assistant.language.assist.routes import IntentMatch
from assistant.language.grammar.automaton import Network
from assistant.language.parsing.matcher import Option

Name = tuple[str, str]
"""An app's ID, and a name of that app."""


@dataclass(frozen=True)
class Context:
    """An active context: when it was produced, and how long it has left."""

    stamp: int
    turns: int | None
    expires: float | None


@dataclass(frozen=True)
class Reply:
    """What a turn says and shows."""

    speech: tuple[Speak, ...] = ()
    cards: tuple[Data, ...] = ()
    layout: str = "vertical"
    quick_replies: tuple[Data, ...] = ()

    def __add__(self, other: "Reply") -> "Reply":
        """The later cards and quick replies are the ones on offer."""
        shown = other if other.cards else self
        buttons = other.quick_replies or self.quick_replies
        return Reply(self.speech + other.speech, shown.cards, shown.layout, buttons)


@dataclass(frozen=True)
class Continuation:
    """What is left of an action that has run another plan."""

    plan: Plan
    tasks: tuple[Task, ...]
    beliefs: Data
    said: dict[str, str]
    """Those that the action had itself, which the other plan cannot change."""
    in_flow: bool
    replaced: Mapping[Name, Context | None]
    """What its output contexts replaced, to be put back if it fails."""


@dataclass
class PlanFrame:
    """A plan on its way to acting, with the beliefs that have been filled so far."""

    app: App
    plan: Plan
    values: Data = field(default_factory=dict)
    """In the order they were given."""
    said: dict[str, str] = field(default_factory=dict)
    alike: dict[str, list[tuple[Option, ...]]] = field(default_factory=dict)
    """By belief: each thing said, while any of them still has several values that sound alike."""
    asked: dict[str, int] = field(default_factory=dict)
    confirmed: bool = False
    required: frozenset[str] = frozenset()
    """Beliefs to ask for even if the plan calls them optional."""
    continuations: tuple[Continuation, ...] = ()
    """Innermost first. They follow its action, and are dropped with it if it is cancelled."""
    seen: tuple[Data, ...] | None = None
    """Its app's part of `Conversation.by_app` when it first asked, which an interruption must not change."""
    request: str = ""
    """The words that asked for it, with those of its answers."""
    origin: IntentMatch | None = None
    """If those are one of Home Assistant's sentences, which has a response of its own."""

    def copy(self) -> "PlanFrame":
        return replace(
            self,
            values=dict(self.values),
            said=dict(self.said),
            alike=dict(self.alike),
            asked=dict(self.asked),
        )


@dataclass(frozen=True)
class Choices:
    """Things to pick from, by position or by what `network` labels with their index."""

    things: tuple[Any, ...]
    network: Network
    counted: int
    """How many of the first have a position."""
    names: tuple[str, ...]


@dataclass(frozen=True)
class Offer:
    """The cards and quick replies of one reply, and the situation that their postbacks were written for."""

    number: int
    choices: Choices
    app: str | None
    situation: tuple[object, ...]


@dataclass(eq=False)
class Question:
    """The one mechanism for a missing belief, a homonym, tied plans, a confirmation and a stage's goal."""

    kind: QuestionKind
    prompt: Reply
    frame: PlanFrame | None = None
    belief: str | None = None
    choices: Choices | None = None
    doubted: str | None = None
    """Words to take as heard on a yes."""
    guessed: bool = False
    """The frame is only what the words seemed to mean."""
    language: str | None = None
    flow: Name | None = None
    """Whose stage asks. The prompt is then the stage's goal, rendered each time that it is asked."""
    times: int = 1
    most_times: int = 2
    """After which it gives up. A belief's tries are counted in its frame instead."""
    asked_at: float | None = None
    attended: bool = True
    """False once nobody is answering."""
    stamp: int = 0
    interrupted: bool = False
    """Something else has been said since it was put to the user, and it has only been repeated after that."""
    undoing: bool = False
    """A yes undoes the last action."""
    worded_with: tuple[int, datetime] | None = None
    """The seed and the time of a plan's own confirmation, with which the same values give the same words."""

    @property
    def irreversible(self) -> bool:
        return self.undoing or (self.kind == "confirm" and bool(self.frame and self.frame.plan.irreversible))

    @property
    def tentative(self) -> bool:
        """Whether it only asks what was meant, which saying something else answers too."""
        return self.guessed or self.doubted is not None or self.kind == "plan" or self.undoing

    def copy(self) -> "Question":
        return replace(self, frame=self.frame and self.frame.copy())
