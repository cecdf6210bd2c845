"""What the HTTP API takes and gives. These models validate the requests, and describe both."""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from assistant.apps.graph import DiagramEdge, DiagramNode
from assistant.dialogue.events import LOCAL, Outcome, QuestionKind
from assistant.dialogue.expressions import is_belief_name
from assistant.dialogue.rooms import RoomKind
from assistant.server import limits


def _plain(data: dict[str, Any]) -> dict[str, Any]:
    if wrong := [name for name in data if not is_belief_name(name)]:
        raise ValueError(f"'{wrong[0][: limits.NAME]}' cannot name a belief: it is empty, reserved or dotted")
    level: list[Any] = [data]
    for _ in range(limits.JSON_DEPTH):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        level = [inner for part in parts for inner in part if isinstance(inner, dict | list)]
    if level:
        raise ValueError(f"may nest at most {limits.JSON_DEPTH} deep")
    json.dumps(data, allow_nan=False)
    return data


Name = Annotated[str, Field(min_length=1, max_length=limits.NAME)]
Speech = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.TEXT)]
Language = Annotated[str, Field(pattern=r"^[a-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}$")]


class EmptyBody(BaseModel, extra="forbid"):
    pass


class ConversationBody(EmptyBody):
    conversation: Name = Field(
        LOCAL,
        description="`local` is the speaker's own, and any other is silent unless a browser has its sound.",
    )


class TextBody(ConversationBody):
    text: str = Field(max_length=limits.TEXT, examples=["hello"])
    offer: Name | None = Field(
        None, description="If the text is a button's postback: the `offer` of the record that has the button."
    )


class HistoryBody(ConversationBody):
    run: Name | None = Field(None, description="The `run` that `after` counts in.")
    after: int = Field(0, ge=0, description="Leaves out the turns up to this number.")


class SayBody(ConversationBody):
    text: Speech = Field(description="Spoken as it is.", examples=["The washing is done."])
    lang: Language | None = None


class AskBody(SayBody):
    answers: (
        Literal["yes_no", "number", "ordinal", "duration", "time", "date", "text"]
        | Annotated[
            list[Annotated[Speech, Field(max_length=limits.NAME)]], Field(min_length=1, max_length=100)
        ]
    ) = Field("yes_no", description="A built-in class, or the possible answers.")
    wait: float = Field(30, gt=0, le=300, description="Seconds to wait for the answer.")


class SignalBody(ConversationBody):
    name: Name = Field(description="Raises the event `{signal: NAME}`.", examples=["doorbell"])
    app: Name | None = Field(None, description="Without one, in every app.")
    beliefs: Annotated[dict[str, Any], AfterValidator(_plain)] = {}
    wait: float = Field(
        0, ge=0, le=300, description="If the plan asks something: seconds to wait for the turn that ends it."
    )


class RoomBody(EmptyBody):
    conversation: Name = Field(examples=["tablet"])
    name: Annotated[Speech, Field(max_length=60)] | None = Field(None, examples=["kitchen"])
    language: Language | None = None
    area: Annotated[Speech, Field(max_length=100)] | None = Field(None, description="By name, alias or ID.")


class SoundBody(EmptyBody):
    conversation: Name
    rate: int = Field(ge=8000, le=192_000, description="Samples a second, both ways.")


class Spoken(BaseModel):
    """One part of a reply."""

    text: str
    lang: str


class Record(BaseModel):
    """A turn record, as `--json` prints it."""

    conversation: str
    heard: str
    app: str | None
    plan: str | None
    outcome: Outcome
    question: QuestionKind | None
    guessed: bool = Field(description="The question is a guess at what was said or meant.")
    replaces: bool = Field(description="This turn took back the one before it.")
    beliefs: dict[str, Any]
    say: list[Spoken]
    cards: list[dict[str, Any]]
    layout: str
    quick_replies: list[dict[str, Any]]
    offer: str | None = Field(None, description="Names its cards and quick replies, for `/api/text`.")
    contexts: list[str]
    states: list[str]
    services: list[dict[str, Any]] = Field([], description="The calls that this turn made on the home.")
    profile: dict[str, Any]
    session: dict[str, Any]
    ran: list[str] = Field(description="Every plan that acted, as `app.plan`.")
    why: list[str] = Field(description="Why this plan won, or why none did.")
    problems: list[str] = Field(description="Faults of an app that showed only in this turn.")
    timings: dict[str, float] = Field(description="Milliseconds by stage.")
    certainty: Literal["sure", "doubtful", "rejected"] | None = Field(None, description="Only for speech.")
    transcript: str | None = Field(None, description="For speech: what was heard without steering.")


class AskResult(BaseModel):
    outcome: Literal["answered", "cancelled", "unanswered"]
    answer: Any = Field(description="The value of the class, or one of `answers`; otherwise null.")


class AppState(BaseModel):
    beliefs: dict[str, Any]
    contexts: list[str]
    states: list[str]
    ended: list[str] = Field(description="The final stages at which its flows have ended.")


class QuestionState(BaseModel):
    kind: QuestionKind
    app: str | None
    plan: str | None
    stage: str | None
    belief: str | None
    text: str = Field(description="Its words.")
    choices: list[str] = Field(description="Those that it lists, or else examples of an answer.")
    beliefs: dict[str, Any] = Field(description="Those that its plan or flow has collected so far.")


class MemoryState(BaseModel):
    """What a conversation holds at one moment."""

    question: QuestionState | None = Field(description="The open question.")
    contexts: list[str]
    profile: dict[str, Any]
    session: dict[str, Any]
    apps: dict[str, AppState]


class ConversationState(MemoryState):
    language: str
    states: list[str]
    offer: str | None = Field(description="That of the record whose buttons can be pressed now.")
    suggestions: list[str] = Field(description="Some things that can be said now.")
    ringing: list[str] = Field(description="The conversations in which a bell is ringing.")
    live: list[str] = Field(description="The plans that can fire now, as `app.plan`.")
    conversations: list[str] = Field(description="The open ones beside `local`, the latest first.")
    revision: int = Field(description="Grows whenever the apps are loaded again.")


class KeptTurn(BaseModel):
    number: int = Field(description="Grows with each turn of any conversation, from 1 in each run.")
    record: Record
    memory: MemoryState = Field(description="As the turn left it. Apps that hold nothing are left out.")


class RecentTurns(BaseModel):
    """A conversation's recent turns, and all else that a screen needs to stay up to date."""

    run: str = Field(description="Changes when the assistant is restarted.")
    turns: list[KeptTurn] = Field(description="Oldest first.")
    cleared: int | None = Field(description="If it was hung up in this run: the last turn before that.")
    erased_at: float | None = Field(description="When this changes, copies of turns must be deleted.")
    conversations: list[str] = Field(description="Those that have kept turns, the latest first.")
    names: dict[str, str] = Field(description="What the rooms in this answer are called.")
    fault: str | None = Field(description="Why the last reload failed, if it did.")
    longest_text: int = Field(description="In characters.")
    state: ConversationState


class PlanOutline(BaseModel):
    id: str
    comment: str
    example: str | None = Field(description="A sentence that asks for it, if any does.")
    keywords: list[str] = Field(description="The words of its name, sentences and examples.")
    events: list[str] = Field(description="The timers and signals that set it off.")
    needs: list[str] = Field(description="The contexts and states that make it active.")


class ChartOutline(BaseModel):
    """A statechart or a flow."""

    name: str
    nodes: list[DiagramNode]
    edges: list[DiagramEdge]


class AppOutline(BaseModel):
    id: str
    name: str
    plans: list[PlanOutline]
    charts: list[ChartOutline]


class Apps(BaseModel):
    """The outlines of all the loaded apps."""

    revision: int
    apps: list[AppOutline]


class RoomOutline(BaseModel):
    id: str = Field(description="The name of its conversation.")
    kind: RoomKind | None = Field(None, description="Null while it cannot be heard.")
    name: str | None = None
    language: str | None = None
    area: str | None = None


class Household(BaseModel):
    """The rooms, and what a room may choose from."""

    rooms: list[RoomOutline]
    languages: list[str] = Field(description="Those that some app speaks.")
    areas: list[str] = Field(description="The names of the home's.")
    wake: str | None = Field(description="The wake phrase, or null if listening is continuous.")


class SoundNews(BaseModel):
    """A text message to a browser. An empty one only shows that the connection holds."""

    status: Literal["idle", "listening", "speaking"] | None = None
    deaf: str | None = Field(
        default=None, description="Why the microphone is ignored, until it has been off."
    )
    error: str | None = Field(default=None, description="Why the socket is about to close.")


class Problem(BaseModel):
    """Why a request was refused."""

    error: str
