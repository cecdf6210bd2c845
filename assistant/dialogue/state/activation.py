"""Which plans are live, and which of those that fit the same words wins."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from assistant.dialogue.model.app import Plan, Priority
from assistant.dialogue.state.conversation import Conversation, Name
from assistant.dialogue.state.shared import SharedState
from assistant.language.parsing.matcher import Match

_PRIORITY = {name: rank for rank, name in enumerate(get_args(Priority))}


@dataclass(frozen=True)
class ActiveContexts:
    """The active contexts and states at one moment, each with a stamp that is higher the later it began."""

    contexts: Mapping[Name, int]
    states: Mapping[Name, int]

    @classmethod
    def of(cls, conversation: Conversation, shared: SharedState) -> "ActiveContexts":
        states: dict[Name, int] = {}
        for (app, chart), running in shared.charts.items():
            states |= {(app, f"{chart}.{state}"): 0 for state in running.active()}
        for (app, flow), place in conversation.flows.items():
            states |= {(app, flow): place.stamp, (app, f"{flow}.{place.stage}"): place.stamp}
        return cls(conversation.active_contexts(), states)

    def closed(self, plan: Plan) -> str | None:
        """Why the plan is not live; None if it is."""
        for context in plan.input_contexts:
            if (plan.app, context) not in self.contexts:
                return f"needs the context {context}"
        if plan.states and not any((plan.app, state) in self.states for state in plan.states):
            return f"is live only in {' or '.join(plan.states)}"
        for state in plan.except_states:
            if (plan.app, state) in self.states:
                return f"is not live in {state}"
        return None

    def live(self, plan: Plan) -> bool:
        return self.closed(plan) is None

    def foremost(self, plans: Sequence[Plan]) -> list[Plan]:
        """Of live plans with one timer or signal, those that run. Nobody is there to ask, so ties all do."""
        return [
            winner.plan
            for winner in winners([PlanMatch(plan, Match(None, (), 0)) for plan in plans], self, [])
        ]

    def recency(self, plan: Plan) -> int:
        stamps = [self.contexts.get((plan.app, name), 0) for name in plan.input_contexts]
        return max([0, *stamps, *(self.states.get((plan.app, name), 0) for name in plan.states)])


class PlanMatch(NamedTuple):
    plan: Plan
    match: Match
    missing: int = 0
    """How many of the plan's `keys` are missing."""


def missing_keys(plan: Plan, said: Collection[str], session: Mapping[str, Any]) -> int | None:
    """None if the plan's `keys` do not hold."""
    if plan.keys is None:
        return 0
    missing = sum(name not in said and name not in session for name in plan.keys.names)
    return missing if plan.keys.present == (missing == 0) else None


def title(plan: Plan) -> str:
    return f"{plan.app}.{plan.id}"


def winners(candidates: Sequence[PlanMatch], active: ActiveContexts, why: list[str]) -> list[PlanMatch]:
    """The candidates that nothing tells apart. The order of files never decides."""
    rules: list[tuple[str, Callable[[PlanMatch], Any]]] = [
        ("takes more words as free text", lambda c: -c.match.text_words),
        ("fits the words less closely", lambda c: -c.match.distance),
        ("has a lower priority", lambda c: _PRIORITY[c.plan.priority]),
        (
            "needs no context or state",
            lambda c: bool(c.plan.input_contexts or c.plan.states or c.plan.except_states),
        ),
        ("has an older context", lambda c: active.recency(c.plan)),
    ]
    left = list(candidates)

    def keep_best(reason: str, score: Callable[[PlanMatch], Any], among: list[PlanMatch]) -> None:
        best = max(map(score, among))
        for candidate in among:
            if score(candidate) != best:
                left.remove(candidate)
                why.append(f"{title(candidate.plan)} lost: it {reason}")

    for reason, score in rules:
        if len(left) > 1:
            keep_best(reason, score, list(left))
    for flow in {(c.plan.app, c.plan.flow) for c in left if c.plan.flow}:
        keep_best("comes later in its flow", _in_flow, [c for c in left if (c.plan.app, c.plan.flow) == flow])
    return left


def _in_flow(candidate: PlanMatch) -> tuple[int, int, int, int]:
    plan = candidate.plan
    named = len(plan.keys.names) if plan.keys and candidate.missing else 0
    return plan.depth, candidate.missing, -named, -plan.order
