"""One turn's view of the world: what its expressions see, and the reply that it builds."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from math import ceil
from random import Random
from typing import Any
from urllib.parse import quote

from assistant.dialogue import expressions
from assistant.dialogue.events import Speak, TurnResult
from assistant.dialogue.expressions import ExpressionError, FilterSet
from assistant.dialogue.model.app import MAX_CARDS, App, Say
from assistant.dialogue.nlu.compiled_apps import CompiledApps, localise
from assistant.dialogue.state.conversation import Conversation, Reply
from assistant.dialogue.state.shared import Data, SharedState, assign
from assistant.language import calendar
from assistant.language.packs.pack import FALLBACK

CARDS_READ_ALOUD = 3


@dataclass
class TurnContext:
    compiled: CompiledApps
    shared: SharedState
    conversation: Conversation
    turn: TurnResult
    now: datetime
    seed: int
    available: Collection[str] = ()
    dry_run: bool = False
    reply: Reply = field(default_factory=Reply)

    @cached_property
    def random(self) -> Random:
        return Random(self.seed)

    @property
    def time(self) -> float:
        return self.now.timestamp()

    @property
    def language(self) -> str:
        return self.conversation.language

    def say(self, reply: Reply) -> None:
        self.reply += reply

    def stock(self, name: str, /, **values: Any) -> Reply:
        """One of the language pack's own replies."""
        pack = self.compiled.packs[self.language]
        pack = pack if name in pack.replies else self.compiled.packs[FALLBACK]
        text = expressions.render(pack.replies[name], values, self.compiled.filters(pack.language))
        return Reply((Speak(text, pack.language, self.conversation.id, fixed=not values),))

    def word(self, tasks: Iterable[Say], variables: "Variables") -> Reply:
        reply = Reply()
        for task in tasks:
            if variables.holds(task.when):
                reply += self._word(task, variables)
        return reply

    def _word(self, task: Say, variables: "Variables") -> Reply:
        language, template = localise(task.text, self.language) if task.text else (self.language, "")
        filters = self.compiled.filters(language)
        text = " ".join(expressions.render(template, variables, filters).split())
        cards = _entries(task.cards, variables, filters)[:MAX_CARDS]
        quick_replies = _entries(task.quick_replies, variables, filters)[:MAX_CARDS]
        reply = Reply(
            (Speak(text, language, self.conversation.id, fixed="{{" not in template),) if text else ()
        )
        if cards:
            titles, more = [card["title"] for card in cards[:CARDS_READ_ALOUD]], len(cards) - CARDS_READ_ALOUD
            reply += self.stock("more_cards" if more > 0 else "cards", titles=titles, more=more)
        titles = [] if cards else [button["title"] for button in quick_replies if button.get("postback")]
        # A question that names its options needs no second reading of them.
        if not all(title.casefold() in text.casefold() for title in titles):
            reply += self.stock("quick_replies", titles=titles[:CARDS_READ_ALOUD])
        return Reply(reply.speech, tuple(cards), task.layout, tuple(quick_replies))


def _entries(written: Any, variables: Mapping[str, Any], filters: FilterSet) -> list[Data]:
    """Cards, buttons or quick replies, filled in and given their shape."""
    if isinstance(written, str):
        return _shaped(expressions.fill(written, variables, filters))
    entries = []
    for entry in [written] if isinstance(written, Mapping) else written or ():
        if isinstance(entry, Mapping) and "each" in entry:
            each = entry["each"]
            items = (expressions.fill if "{{" in each else expressions.evaluate)(each, variables, filters)
            if not isinstance(items, list | None):
                raise ExpressionError(f"'each: {each}' gives no list")
            form = {key: value for key, value in entry.items() if key != "each"}
            for item in (items or [])[:MAX_CARDS]:
                entries.append(_filled(form, {**variables, "item": item}, filters))
        else:
            entries.append(_filled(entry, variables, filters))
    return _shaped(entries)


def _filled(entry: Any, variables: Mapping[str, Any], filters: FilterSet) -> Any:
    if not isinstance(entry, Mapping):
        return expressions.fill(entry, variables, filters)
    fillers: Data = {"url": _address, "image": _address, "buttons": _entries}
    return {
        key: fillers.get(key, expressions.fill)(value, variables, filters) for key, value in entry.items()
    }


def _address(template: Any, variables: Mapping[str, Any], filters: FilterSet) -> str | None:
    """An expression may give the start of an address. Any other is one part of it, whatever it holds."""
    address = ""
    for index, piece in enumerate(expressions.pieces(expressions.as_text(template))):
        text = expressions.as_text(expressions.evaluate(piece, variables, filters)) if index % 2 else piece
        address += quote(text, safe="") if index % 2 and address and "urlencode" not in piece else text
    return address or None


def _shaped(entries: Any) -> list[Data]:
    if not isinstance(entries, list | None):
        raise ExpressionError("cards, buttons and quick replies must be lists")
    shaped = []
    for entry in entries or ():
        entry = entry if isinstance(entry, dict) else {"title": entry, "postback": entry}
        keys = ("title", "text", "image", "postback", "url")
        texts: Data = {key: expressions.as_text(entry[key]) for key in keys if entry.get(key) is not None}
        buttons = {"buttons": _shaped(entry["buttons"])} if entry.get("buttons") else {}
        shaped.append({"title": "", **texts, **buttons})
    return shaped


class Variables(Mapping[str, Any]):
    """What one plan's expressions see. It keeps its own beliefs, which a turn taken while it waits for a
    tool cannot change."""

    def __init__(self, scene: TurnContext, app: App, *, in_flow: bool = False) -> None:
        self._scene, self.app, self.in_flow = scene, app, in_flow
        self.beliefs = dict(scene.conversation.beliefs.get(app.id, {}))
        self.said = dict(scene.conversation.said.get(app.id, {}))
        self.own: Data = {}
        """The beliefs that this plan has given a value."""

    def catch_up(self) -> None:
        """See what another plan has collected, apart from beliefs that this one has a value for."""
        conversation = self._scene.conversation
        self.beliefs = conversation.beliefs.get(self.app.id, {}) | self.own
        self.said = conversation.said.get(self.app.id, {}) | {
            n: self.said[n] for n in self.own if n in self.said
        }

    def __getitem__(self, name: str) -> Any:
        scene = self._scene
        if name in self.beliefs:
            return self.beliefs[name]
        match name:
            case "said":
                return self.said
            case "profile":
                return scene.shared.profile
            case "session":
                return scene.conversation.session
            case "store":
                return scene.shared.stores.get(self.app.id, {})
            case "now":
                return calendar.moment(scene.now)
            case "timers":
                return self._timers()
            case "language":
                return scene.language
            case "asking":
                return bool(scene.conversation.questions)
            case "apps":
                return [localise(app.name, scene.language)[1] for app in scene.compiled.apps.values()]
            case "available":
                return sorted(scene.available)
        if self.in_flow:
            return scene.conversation.session[name]
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        session = self._scene.conversation.session if self.in_flow else ()
        return iter({*expressions.RESERVED, *self.beliefs, *session})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _timers(self) -> list[Data]:
        scene = self._scene
        return [
            {
                "name": timer.name,
                "id": timer.id,
                "remaining": max(0, ceil(round(timer.due - scene.time, 3))),
                "due": datetime.fromtimestamp(timer.due, scene.now.tzinfo).isoformat(timespec="seconds"),
                "with": timer.beliefs,
            }
            for timer in scene.shared.running(self.app.id)
        ]

    @property
    def _filters(self) -> FilterSet:
        return self._scene.compiled.filters(self._scene.language)

    def holds(self, condition: str | None) -> bool:
        return condition is None or bool(expressions.evaluate(condition, self, self._filters))

    def fill(self, data: Any) -> Any:
        return expressions.fill(data, self, self._filters)

    def text(self, template: str) -> str:
        return expressions.render(template, self, self._filters)

    def write(self, path: str, value: Any) -> None:
        scene, app = self._scene, self.app.id
        root, *rest = path.split(".")
        if root == "profile":
            scene.shared.write_profile(rest, value)
        elif root == "store":
            scene.shared.write_store(app, rest, value)
        elif root == "session":
            # A flow's belief that only mirrors the session must not outlive it and be saved back.
            name, before = rest[0], scene.conversation.session
            scene.conversation.session = assign(before, rest, value)
            if self.app.flows and name in before and self.beliefs.get(name) == before[name]:
                self.write(name, scene.conversation.session.get(name))
        else:
            self.beliefs = assign(self.beliefs, [root, *rest], value)
            self.own = assign(self.own, [root], self.beliefs.get(root))
            kept = scene.conversation.beliefs
            kept[app] = assign(kept.get(app, {}), [root], self.beliefs.get(root))
