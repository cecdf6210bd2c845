"""What one conversation holds between turns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from assistant.dialogue.events import Event, Outcome
from assistant.dialogue.model.app import App
from assistant.dialogue.state.changes import Changes
from assistant.dialogue.state.provenance import Bases
from assistant.dialogue.state.questions import Context, Name, Offer, PlanFrame, Question, Reply
from assistant.dialogue.state.shared import Data, SharedState

IDLE_SECONDS = 300
IRREVERSIBLE_SECONDS = 60
"""How long the confirmation of an irreversible plan stays open."""
TURNS_KEPT = 10
TOPIC_SECONDS = 120
"""How long a fragment such as "and tomorrow" can lean on the last request."""
MAX_QUESTIONS = 4
"""Open at once, apart from those of stages."""


@dataclass(frozen=True)
class FlowState:
    """Where a flow is. Its stage's goal is among the conversation's questions."""

    stage: str
    stamp: int
    trail: tuple[str, ...] = ()
    """The stages that external ones interrupted."""
    taken: frozenset[str] = frozenset()
    """The outcomes that a condition has reached since their stage was entered."""
    busy: bool = False
    """One of the flow's plans is waiting for a tool."""


@dataclass(frozen=True, eq=False)
class PastTurn:
    """What the user said in one turn and what came of it: all that is needed to take it back or run it again.

    Each of several commands in one breath is a turn of its own here.
    """

    cause: Event
    heard: str
    at: float
    before: "Conversation"
    changes: Changes
    kind: Literal["request", "correction", "undo", "general_question"] = "request"
    frame: PlanFrame | None = None
    """As it was chosen, before any default was filled in."""
    outcome: Outcome = "silent"
    stamp: int = 0
    """The conversation's at its end."""
    taken_back: "TakenBack | None" = None
    """What a correction took back, which returns if the question now open comes to nothing."""

    def can_be_taken_back(self, shared: SharedState) -> bool:
        return self.kind != "undo" and not self.changes.irreversible and self.changes.can_reverse(shared)


class TakenBack(NamedTuple):
    """A turn, and the changes that reversed it."""

    turn: PastTurn
    by: Changes


@dataclass
class Conversation:
    id: str
    language: str
    session: Data = field(default_factory=dict)
    beliefs: dict[str, Data] = field(default_factory=dict)
    """By app. Like `said` and `session`, replaced rather than changed."""
    said: dict[str, dict[str, str]] = field(default_factory=dict)
    bases: dict[str, Bases] = field(default_factory=dict)
    """By app: the stored data that its beliefs were worked out from. Replaced rather than changed."""
    contexts: dict[Name, Context] = field(default_factory=dict)
    flows: dict[Name, FlowState] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    """The last is open; the others were interrupted."""
    ended: dict[Name, str] = field(default_factory=dict)
    """The final stage of each flow that has reached one. Replaced rather than changed."""
    offer: Offer | None = None
    last_reply: Reply = field(default_factory=Reply)
    last_active: float | None = None
    idle_seconds: float | None = None
    """The longest of the apps that have taken part."""
    stamp: int = 0
    preferred: str | None = None
    history: tuple[PastTurn, ...] = ()
    """The user's last few turns, oldest first."""
    topical: bool = False
    """Whether the last of them was within `TOPIC_SECONDS`."""
    exchanges: tuple[tuple[str, str], ...] = ()
    """The last few general questions with their answers, oldest first."""

    @property
    def question(self) -> Question | None:
        return self.questions[-1] if self.questions else None

    @property
    def by_app(self) -> tuple[Data, ...]:
        """The beliefs, their words, and the stored data that they rest on."""
        return self.beliefs, self.said, self.bases

    @property
    def topic(self) -> PastTurn | None:
        """What a fragment would follow up. Turns that chose no plan and did nothing are passed over."""
        for past in reversed(self.history if self.topical else ()):
            if past.frame and not past.frame.plan.flow and past.outcome != "cancelled":
                return past
            if past.frame or past.outcome in ("done", "cancelled"):
                break
        return None

    @property
    def ends(self) -> float | None:
        return None if self.last_active is None else self.last_active + (self.idle_seconds or IDLE_SECONDS)

    def situation(self, app: str | None, states: Iterable[Name]) -> tuple[object, ...]:
        """What the meaning of a postback such as "yes" depends on: the open question and the app's states."""
        return self.question and self.question.stamp, {name for owner, name in states if owner == app}

    def current_offer(self, states: Iterable[Name]) -> Offer | None:
        """The one whose buttons still do what they say."""
        offer = self.offer
        return offer if offer and offer.situation == self.situation(offer.app, states) else None

    def involve(self, app: App, now: float) -> None:
        self.idle_seconds = max(self.idle_seconds or 0, app.idle_seconds)
        self.last_active = self.last_active or now

    def is_busy(self, flow: Name | None) -> bool:
        return flow in self.flows and self.flows[flow].busy

    def next_stamp(self) -> int:
        self.stamp += 1
        return self.stamp

    def ask(self, question: Question) -> None:
        """Put it on top. It is spoken when the turn ends."""
        plain = [each for each in (*self.questions, question) if not each.flow]
        self.drop(*plain[:-MAX_QUESTIONS])
        question.stamp = self.next_stamp()
        self.questions.append(question)

    def drop(self, *questions: Question) -> None:
        self.questions = [each for each in self.questions if each not in questions]

    def leave_stage(self, flow: Name) -> None:
        self.flows.pop(flow, None)
        self.ended = {name: stage for name, stage in self.ended.items() if name != flow}
        self.drop(*(each for each in self.questions if each.flow == flow))

    def remember(self, past: PastTurn, in_place_of: PastTurn | None = None) -> None:
        if in_place_of:
            self.history = tuple(past if each is in_place_of else each for each in self.history)
        else:
            self.history, self.topical = (*self.history, past)[-TURNS_KEPT:], True

    def snapshot(self) -> "Conversation":
        """Its turns go without their own snapshots, which would otherwise chain back without end."""
        bare = Conversation(self.id, self.language)
        history = tuple(replace(past, before=bare, cause=Event(), taken_back=None) for past in self.history)
        return replace(self.copy(), history=history)

    def rewind(self, past: PastTurn) -> None:
        """Be as before that turn, but for what a timer or a signal has brought since."""
        contexts = {name: context for name, context in self.contexts.items() if context.stamp > past.stamp}
        questions = [question for question in self.questions if question.stamp > past.stamp]
        history = self.history[: self.history.index(past)] if past in self.history else self.history
        self.become(replace(past.before, history=history, last_active=self.last_active))
        self.contexts |= contexts
        self.questions += questions

    def become(self, other: "Conversation") -> None:
        vars(self).update(vars(other.copy()), stamp=self.stamp)

    def lapse(self) -> None:
        """Nobody answered. A late "yes" must not set anything off, so confirmations are dropped."""
        self.questions = [replace(q, attended=False) for q in self.questions if q.kind != "confirm"]

    def expire(self, now: float, usual_language: str) -> None:
        self.topical = bool(self.history) and now < self.history[-1].at + TOPIC_SECONDS
        self.contexts = {n: c for n, c in self.contexts.items() if c.expires is None or now < c.expires}
        self.drop(
            *(
                q
                for q in self.questions
                if q.irreversible and now >= (q.asked_at or now) + IRREVERSIBLE_SECONDS
            )
        )
        if self.ends is not None and now >= self.ends:
            # Contexts have lifetimes of their own: music plays on after the talking has stopped.
            language = self.preferred or usual_language
            fresh = Conversation(
                self.id, language, contexts=self.contexts, stamp=self.stamp, preferred=language
            )
            vars(self).update(vars(fresh))

    def prefer(self, language: str) -> None:
        """A caller names its language with every turn; only a change of it undoes "speak German"."""
        if language != self.preferred:
            self.preferred = self.language = language

    def shift(self, seconds: float) -> None:
        """The clock was stepped: what was to last some seconds still does."""
        if self.last_active is not None:
            self.last_active += seconds
        self.contexts = {
            n: replace(c, expires=c.expires and c.expires + seconds) for n, c in self.contexts.items()
        }
        self.history = tuple(replace(past, at=past.at + seconds) for past in self.history)
        for question in self.questions:
            question.asked_at = question.asked_at and question.asked_at + seconds

    def carry_over(self, old: Mapping[str, App], new: Mapping[str, App]) -> None:
        """Drop the flows and questions that newly loaded apps have no place for."""

        def has_stages(name: Name, state: FlowState) -> bool:
            flow = new[name[0]].flows.get(name[1]) if name[0] in new else None
            return bool(flow and {state.stage, *state.trail} <= flow.stages.keys())

        def moved(question: Question) -> bool:
            if question.flow:
                return question.flow in self.flows
            frame = question.frame
            if frame is None or frame.app.id not in old:
                return frame is not None
            app = new.get(frame.app.id)
            plan = app.plans.get(frame.plan.id) if app else None
            if not app or not plan or plan.beliefs != frame.plan.beliefs:
                return False
            frame.app, frame.plan = app, plan
            return True

        self.flows = {name: state for name, state in self.flows.items() if has_stages(name, state)}
        self.questions = list(filter(moved, self.questions))
        # Its plans and questions are the old apps'. What it changed can still be undone.
        self.history = tuple(replace(past, frame=None, cause=Event()) for past in self.history)

    def age_contexts(self, up_to_stamp: int) -> None:
        for name, context in list(self.contexts.items()):
            if context.turns is not None and context.stamp <= up_to_stamp:
                self.contexts[name] = replace(context, turns=context.turns - 1)
                if context.turns <= 1:
                    del self.contexts[name]

    def active_contexts(self) -> dict[Name, int]:
        """With their stamps. A clarification context lasts while its question is open."""
        active = {name: context.stamp for name, context in self.contexts.items()}
        for question in self.questions:
            plan = question.frame.plan if question.frame else None
            if plan and plan.clarification_context and question.kind in ("belief", "homonym"):
                active[plan.app, plan.clarification_context] = self.stamp + 1
        return active

    def copy(self) -> "Conversation":
        maps: Data = {
            name: dict(getattr(self, name)) for name in ("beliefs", "said", "bases", "contexts", "flows")
        }
        return replace(self, questions=[question.copy() for question in self.questions], **maps)
