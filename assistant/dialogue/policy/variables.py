"""What a plan's conditions and templates see, and what its `set` tasks write."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from math import ceil
from typing import Any

from assistant.dialogue import expressions, sizes
from assistant.dialogue.events import Tick
from assistant.dialogue.expressions import ExpressionError, FilterSet
from assistant.dialogue.model.app import App
from assistant.dialogue.nlg import spoken_text
from assistant.dialogue.nlu.compiled_apps import localise
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.state.merging import Conflict
from assistant.dialogue.state.provenance import Bases, Provenance, with_basis, with_own_write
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
        self._provenance = Provenance(turn.conversation.bases.get(app.id, {}))
        self._snippets: Data | None = None
        """Those filled in so far, while one is being read."""

    def __getitem__(self, name: str) -> Any:
        turn = self._turn
        self._provenance.read(name)
        if name in self.beliefs and name not in expressions.RESERVED:
            return self.beliefs[name]
        match name:
            case expressions.DRAW:
                return turn.random.random
            case "said":
                return self.said
            case "profile" | "store":
                self.consult()
                return self._provenance.read_stored(name, self._stored(name))
            case "session":
                return turn.conversation.session
            case "now":
                return calendar.moment(turn.now)
            case "timers":
                self.consult()
                return self._timers()
            case "language":
                return turn.language
            case "this_room":
                return turn.room.data()
            case "asking":
                return any(not question.flow for question in turn.conversation.questions)
            case "apps":
                return [localise(app.name, turn.language)[1] for app in turn.compiled.apps.values()]
            case "available":
                return sorted(turn.available)
        if name in self.app.snippets and not localise(self.app.snippets[name], turn.language)[1].parameters:
            return self._snippet(name)
        if self.in_flow:
            return turn.conversation.session[name]
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        session = self._turn.conversation.session if self.in_flow else ()
        own = (localise(each, self._turn.language)[1] for each in self.app.snippets.values())
        snippets = (name for name, each in zip(self.app.snippets, own, strict=True) if not each.parameters)
        return iter({*expressions.RESERVED, *self.beliefs, *snippets, *session})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _snippet(self, name: str) -> Any:
        """Each is filled in once however many others read it, or a few could take for ever."""
        outer = self._snippets
        filled = self._snippets = {} if outer is None else outer
        try:
            if name not in filled:
                filled[name] = None
                value = localise(self.app.snippets[name], self._turn.language)[1].value
                filled[name] = spoken_text.fill(value, self, self._filters)
            return filled[name]
        finally:
            self._snippets = outer

    def consult(self) -> None:
        """What cannot be read must not pass for empty. A timer that is already known rings all the same."""
        turn = self._turn
        turn.shared.consulted = True
        if turn.shared.unreadable and not isinstance(turn.result.cause, Tick):
            turn.apology = turn.shared.unreadable
            raise ExpressionError("the stored data cannot be read")

    def _stored(self, root: str) -> Data:
        shared = self._turn.shared
        return shared.profile if root == "profile" else shared.stores.get(self.app.id, {})

    def _timers(self) -> list[Data]:
        turn = self._turn
        return [
            {
                "name": timer.name,
                "id": timer.id,
                "remaining": max(0, ceil(round(timer.due - turn.time, 3))),
                "due": datetime.fromtimestamp(timer.due, turn.now.tzinfo).isoformat(timespec="seconds"),
                "with": timer.beliefs,
                "room": timer.room.data(),
                **({"recurrence": timer.recurrence} if timer.recurrence else {}),
            }
            for timer in turn.shared.running(self.app.id)
        ]

    @property
    def _filters(self) -> FilterSet:
        return self._turn.replies.filters(self.app, self._turn.language)

    def holds(self, condition: str | None) -> bool:
        held = condition is None or bool(expressions.evaluate(condition, self, self._filters))
        self._provenance.clear()  # every task begins here
        return held

    def fill(self, data: Any) -> Any:
        return expressions.fill(data, self, self._filters)

    def text(self, template: str) -> str:
        return expressions.render(template, self, self._filters)

    def keys_of(self, path: str) -> list[str]:
        """Of a path that the author wrote, which may hold templates."""
        return expressions.keys(path, self, self._filters)

    def write(self, path: str | list[str], value: Any) -> None:
        turn, app = self._turn, self.app.id
        root, *rest = path.split(".") if isinstance(path, str) else path
        if root in ("profile", "store"):
            self._write_stored(root, rest, value)
            return
        self._note_basis(root, rest, value)
        if root == "session":
            # A flow's belief that only mirrors the session must not outlive it and be saved back.
            name, before = rest[0], turn.conversation.session
            turn.conversation.session = _bounded(before, rest, value)
            if self.app.flows and name in before and self.beliefs.get(name) == before[name]:
                self.write(name, turn.conversation.session.get(name))
        else:
            _bounded({root: self.beliefs.get(root)}, [root, *rest], value)
            self.beliefs = assign(self.beliefs, [root, *rest], value)
            self.own = assign(self.own, [root], self.beliefs.get(root))
            kept = turn.conversation.beliefs
            kept[app] = assign(kept.get(app, {}), [root], self.beliefs.get(root))

    def _write_stored(self, root: str, path: list[str], value: Any) -> None:
        turn, current = self._turn, self._stored(root)
        if value is None:
            self.consult()  # with nothing to remove there would be no save to fail
        try:
            merged = self._provenance.merged(root, path, value, current)
        except Conflict:
            self._change_bases(lambda _: {})
            turn.apology = "changed_meanwhile"
            raise ExpressionError(f"{root}.{path[0]} was changed elsewhere after this plan read it") from None
        _bounded(current, path, merged)
        if root == "profile":
            turn.shared.write_profile(path, merged)
        else:
            turn.shared.write_store(self.app.id, path, merged)
        self._change_bases(lambda bases: with_own_write(bases, root, path, value))

    def _note_basis(self, root: str, rest: list[str], value: Any) -> None:
        name, provenance = f"{root}.{rest[0]}" if root == "session" else root, self._provenance
        if len(rest) > (root == "session"):
            provenance.read(root)  # the rest of it stays
        elif not provenance.basis and value is not None:
            # `run` and a question hand a belief on as a bare value.
            for other in provenance.bases:
                if self.beliefs.get(other) == value and (other == name or isinstance(value, list | dict)):
                    provenance.read(other)
        basis = provenance.basis
        self._change_bases(lambda bases: with_basis(bases, name, basis))

    def _change_bases(self, change: Callable[[Bases], Bases]) -> None:
        conversation, app = self._turn.conversation, self.app.id
        self._provenance.bases = change(self._provenance.bases)
        conversation.bases = {**conversation.bases, app: change(conversation.bases.get(app, {}))}
        self._provenance.clear()


def _bounded(data: Data, path: list[str], value: Any) -> Data:
    if sizes.outgrows(data, after := assign(data, path, value)):
        raise ExpressionError(sizes.LIMIT)
    return after
