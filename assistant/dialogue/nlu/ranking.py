"""Which of the plans that fit the same words wins."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from assistant.dialogue.model.app import Plan, Priority
from assistant.dialogue.state.activation import ActiveContexts
from assistant.language.parsing.matcher import Match

_PRIORITY = {name: rank for rank, name in enumerate(get_args(Priority))}


class PlanMatch(NamedTuple):
    """A live plan whose sentence fits the words."""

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
                why.append(f"{candidate.plan.title} lost: it {reason}")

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


def foremost(plans: Sequence[Plan], active: ActiveContexts) -> list[Plan]:
    """Of the plans of one timer or signal, those that run. Nobody is there to ask, so ties all do."""
    live = [PlanMatch(plan, Match(None, (), 0)) for plan in plans if active.live(plan)]
    return [winner.plan for winner in winners(live, active, [])]
