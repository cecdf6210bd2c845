"""Which timer is raised when, and when it is over."""

from collections.abc import Collection
from datetime import datetime

from assistant.dialogue.model.app import Trigger
from assistant.dialogue.policy import event_turn
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.shared import SharedState
from assistant.dialogue.state.timer import Timer


class Schedule:
    """The timers of apps that are not loaded stay stored."""

    def __init__(self, shared: SharedState) -> None:
        self._shared = shared

    def _first(self, apps: Collection[str]) -> Timer | None:
        soonest = (timer for app in apps for timer in self._shared.running(app)[:1])
        return min(soonest, key=lambda timer: timer.due, default=None)

    def next_due(self, apps: Collection[str]) -> float | None:
        timer = self._first(apps)
        return timer.due if timer else None

    def take_due(self, turn: TurnContext) -> Steps[None] | None:
        """The turn of the first timer that is due."""
        timer = self._first(turn.compiled.apps)
        if timer is None or timer.due > turn.time:
            return None
        self._shared.firing.add(timer)
        return self._raise(turn, timer)

    def _raise(self, turn: TurnContext, timer: Timer) -> Steps[None]:
        due = datetime.fromtimestamp(timer.due, turn.now.tzinfo).isoformat(timespec="seconds")
        about = {"name": timer.name, "id": timer.id, "due": due, "late": int(turn.time - timer.due)}
        app, beliefs = turn.compiled.apps[timer.app], {**timer.beliefs, "timer": about}
        try:
            yield from event_turn.trigger(turn, [app], Trigger("timer", timer.name), beliefs)
        finally:
            self._shared.finish(timer)
