"""All that the steps of one turn share."""

from collections.abc import Collection, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Any, TypeVar, cast

from assistant.dialogue.events import ToolResult, TurnResult
from assistant.dialogue.model.app import Requests
from assistant.dialogue.model.statechart import ChartSignal
from assistant.dialogue.nlg.replies import ReplyRenderer
from assistant.dialogue.nlg.suggestions import suggestions
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.dialogue.nlu.fallback import Fallback
from assistant.dialogue.rooms import SPEAKER, Room
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.bells import Bell
from assistant.dialogue.state.changes import Changes, ToolRequest
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.questions import Name, PlanFrame, Reply
from assistant.dialogue.state.shared import SharedState
from assistant.dialogue.state.timer import Ring

T = TypeVar("T")


Steps = Generator[ToolRequest, ToolResult, T]
"""Part of a turn. It yields at each tool call and is sent the result, so other turns can go on meanwhile."""


@dataclass
class TurnContext:
    compiled: CompiledApps
    shared: SharedState
    conversation: Conversation
    result: TurnResult
    now: datetime
    seed: int
    available: Collection[str] = ()
    """The built-in tools on offer."""
    fallback: Fallback | None = None
    room: Room = SPEAKER
    ring: Ring | None = None
    """The one that this turn raises."""
    own_language: str | None = None
    """That of the ring's timer, while its plans run."""
    bell: Bell | None = None
    """The one that this turn has started."""
    dry_run: bool = False
    """Only the reply is wanted, so the charts are left alone."""
    overtakes: bool = False
    """An earlier turn of this user's is still waiting for a tool."""
    cuts_in: bool = False
    """It follows a general question, whose answer may still be arriving or being spoken."""
    answering: bool = False
    """It is waiting for more of the answer to a general question."""
    reply: Reply = field(default_factory=Reply)
    repeated: bool = False
    """The reply is the last one, said again."""
    signals: list[tuple[str, ChartSignal]] = field(default_factory=list)
    """What charts have sent out, to be raised before the turn ends."""
    apology: str = "failed"
    """The built-in reply for the next failure, where more is known of its cause."""
    requests: list[Requests] = field(default_factory=list)
    """The commands of a routine, to be served before the turn ends."""
    steps: int = 0
    """Plans and stages entered, which bounds a cycle."""
    cancelled_flows: set[Name] = field(default_factory=set)
    """Those that another turn ended while this one waited for a tool."""
    changes: Changes = field(default_factory=Changes)
    """Where they are being noted at present."""

    @cached_property
    def random(self) -> Random:
        return Random(self.seed)

    @property
    def time(self) -> float:
        return self.now.timestamp()

    @property
    def language(self) -> str:
        return self.own_language or self.conversation.language

    @property
    def active(self) -> ActiveContexts:
        return ActiveContexts.of(self.conversation, self.shared)

    @property
    def replies(self) -> ReplyRenderer:
        own = self.own_language and replace(self.conversation, language=self.own_language)
        return ReplyRenderer(self.compiled, own or self.conversation)

    @contextmanager
    def noting(self, changes: Changes) -> Iterator[None]:
        """Note what is changed within, where no tool is waited for."""
        outer, self.changes, before = self.changes, changes, self.shared.copy()
        try:
            yield
        finally:
            changes.note_stored(before, self.shared)
            self.changes = outer

    def recording(self, steps: Steps[T], changes: Changes) -> Steps[T]:
        """Take the steps and note what they change, but not what other turns do while a tool works."""
        result = None
        while True:
            with self.noting(changes):
                try:
                    request = steps.send(result) if result else next(steps)
                except StopIteration as end:
                    return cast(T, end.value)
            result = yield request

    def say(self, reply: Reply) -> None:
        self.reply += reply

    def say_built_in(self, name: str, /, **values: Any) -> None:
        self.say(self.replies.built_in(name, **values))

    def say_again(self) -> None:
        last = self.conversation.last_reply
        self.say(last if last.speech else self.replies.built_in("nothing_to_repeat"))
        self.repeated = True

    def say_suggestions(self) -> None:
        if sentences := suggestions(self.compiled, self.conversation, self.active):
            self.say_built_in("help", sentences=sentences)

    def fail(self, problem: str | None = None) -> None:
        """Apologise. `problem` is a fault of the app, for its author."""
        if problem:
            self.result.problems.append(problem)
        self.result.outcome = "failed"
        self.say_built_in(self.apology)
        self.apology = "failed"

    def note(self, frame: PlanFrame | None) -> None:
        """Make this the plan that the turn record names."""
        if frame:
            result, plan = self.result, frame.plan
            result.app, result.plan = plan.app or None, plan.id
            result.beliefs = {name: frame.values[name] for name in plan.beliefs if name in frame.values}
