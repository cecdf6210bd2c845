"""What a plan's conditions and templates see, and what its `set` tasks write."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from math import ceil
from typing import Any

from assistant.dialogue import expressions
from assistant.dialogue.expressions import FilterSet
from assistant.dialogue.model.app import App
from assistant.dialogue.nlu.compiled_apps import localise
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.state.shared import Data, assign
from assistant.language import calendar


class Variables(Mapping[str, Any]):
    """What one plan's expressions see. It keeps its own beliefs, which a turn taken while it waits for a
    tool cannot change."""

    def __init__(self, turn: TurnContext, app: App, *, in_flow: bool = False) -> None:
        self._turn, self.app, self.in_flow = turn, app, in_flow
        self.beliefs = dict(turn.conversation.beliefs.get(app.id, {}))
        self.said = dict(turn.conversation.said.get(app.id, {}))
        self.own: Data = {}
        """The beliefs that this plan has given a value."""

    def __getitem__(self, name: str) -> Any:
        turn = self._turn
        if name in self.beliefs:
            return self.beliefs[name]
        match name:
            case expressions.DRAW:
                return turn.random.random
            case "said":
                return self.said
            case "profile":
                return turn.shared.profile
            case "session":
                return turn.conversation.session
            case "store":
                return turn.shared.stores.get(self.app.id, {})
            case "now":
                return calendar.moment(turn.now)
            case "timers":
                return self._timers()
            case "language":
                return turn.language
            case "asking":
                return any(not question.flow for question in turn.conversation.questions)
            case "apps":
                return [localise(app.name, turn.language)[1] for app in turn.compiled.apps.values()]
            case "available":
                return sorted(turn.available)
        if self.in_flow:
            return turn.conversation.session[name]
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        session = self._turn.conversation.session if self.in_flow else ()
        return iter({*expressions.RESERVED, *self.beliefs, *session})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _timers(self) -> list[Data]:
        turn = self._turn
        return [
            {
                "name": timer.name,
                "id": timer.id,
                "remaining": max(0, ceil(round(timer.due - turn.time, 3))),
                "due": datetime.fromtimestamp(timer.due, turn.now.tzinfo).isoformat(timespec="seconds"),
                "with": timer.beliefs,
            }
            for timer in turn.shared.running(self.app.id)
        ]

    @property
    def _filters(self) -> FilterSet:
        return self._turn.compiled.filters(self._turn.language)

    def holds(self, condition: str | None) -> bool:
        return condition is None or bool(expressions.evaluate(condition, self, self._filters))

    def fill(self, data: Any) -> Any:
        return expressions.fill(data, self, self._filters)

    def text(self, template: str) -> str:
        return expressions.render(template, self, self._filters)

    def write(self, path: str, value: Any) -> None:
        turn, app = self._turn, self.app.id
        root, *rest = path.split(".")
        if root == "profile":
            turn.shared.write_profile(rest, value)
        elif root == "store":
            turn.shared.write_store(app, rest, value)
        elif root == "session":
            # A flow's belief that only mirrors the session must not outlive it and be saved back.
            name, before = rest[0], turn.conversation.session
            turn.conversation.session = assign(before, rest, value)
            if self.app.flows and name in before and self.beliefs.get(name) == before[name]:
                self.write(name, turn.conversation.session.get(name))
        else:
            self.beliefs = assign(self.beliefs, [root, *rest], value)
            self.own = assign(self.own, [root], self.beliefs.get(root))
            kept = turn.conversation.beliefs
            kept[app] = assign(kept.get(app, {}), [root], self.beliefs.get(root))
