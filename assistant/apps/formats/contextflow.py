"""NAME.contextflow.xml into a flow: each state is a stage, each `trans` a plan that leads to one."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.apps.formats import xmlfile
from assistant.apps.formats.xmlfile import Element
from assistant.dialogue.expressions import RESERVED
from assistant.dialogue.model.app import (
    BACKTRACK,
    END,
    Action,
    Call,
    Flow,
    Goto,
    Keys,
    Plan,
    Say,
    Set,
    Stage,
    Task,
    Trigger,
)
from assistant.errors import Fault, FaultyFiles, did_you_mean

SUFFIX = ".contextflow.xml"

_CHILDREN = {
    "entry": ("trans",),
    "state": ("name", "args", "action", "stimulate", "cards", "quick_reply", "trans"),
    "trans": ("condition", "intent", "state"),
    "condition": ("type", "args"),
    "action": ("type", "args", "tool", "on_error"),
}
_ATTRIBUTES = {
    "stimulate": ("lang",),
    "on_error": ("lang",),
    "cards": ("layout",),
    "quick_reply": ("postback", "url"),
}
_SINGLE = ("name", "action", "cards", "condition", "state", "type", "tool")
_CONDITIONS = ("CONTAIN_PROP_KEY", "NOT_CONTAIN_PROP_KEY")


@dataclass(frozen=True)
class _State:
    element: Element
    stage: Stage
    tasks: tuple[Task, ...]


def read_contextflow(path: Path, app: str, language: str) -> tuple[Flow, list[Plan]]:
    reader = _Reader(path.name.removesuffix(SUFFIX), app, language)
    result = reader.flow(xmlfile.read(path))
    if reader.faults:
        raise FaultyFiles(reader.faults)
    return result


class _Reader:
    def __init__(self, name: str, app: str, language: str) -> None:
        self._name, self._app, self._language = name, app, language
        self._states: dict[str, _State] = {}
        self._counts: Counter[str] = Counter()
        self.faults: list[Fault] = []

    def flow(self, root: Element) -> tuple[Flow, list[Plan]]:
        self.faults += root.strays(("entry", "state"))
        for element in root.all("entry", "state"):
            self._check_shape(element, _CHILDREN[element.tag])
        for element in root.all("state"):
            self._add_state(element)
        entries = [trans for entry in root.all("entry") for trans in entry.all("trans")]
        if not entries:
            self._fault(root, "the flow needs an <entry> with at least one <trans>")
        plans = list(self._plans(entries, None))
        for state in self._states.values():
            plans += self._plans(state.element.all("trans"), state.stage.name)
        stages = {state.stage.name: state.stage for state in self._states.values()}
        return Flow(self._name, stages, root.source), plans

    def _check_shape(self, element: Element, tags: tuple[str, ...]) -> None:
        self.faults += element.strays(tags, _ATTRIBUTES.get(element.tag, ())) + element.repeats(*_SINGLE)
        for child in element.all(*tags):
            # Inside a trans, <state> is only a name.
            self._check_shape(child, () if child.tag == "state" else _CHILDREN.get(child.tag, ()))

    def _add_state(self, element: Element) -> None:
        name = self._text(element, "name")
        key = name.casefold()
        if key in self._states:
            line = self._states[key].element.source.line
            self._fault(element, f"the state '{name}' is already defined on line {line}; names ignore case")
        elif name:
            # The engine gives these two names a meaning; here they have none, and case does not count.
            name = name.title() if name in (END, BACKTRACK) else name
            stage = Stage(
                name, goal=self._goal(element), final=not element.all("trans"), source=element.source
            )
            self._states[key] = _State(element, stage, self._tasks(element))

    def _goal(self, state: Element) -> tuple[Say, ...]:
        stimulate, cards = state.all("stimulate"), state.all("cards")
        replies = []
        for each in state.all("quick_reply"):
            if not each.text or len(each.attributes) > 1:
                self._fault(each, "<quick_reply> holds a title, and may have a postback or a url")
            replies.append({"title": each.text, **(each.attributes or {"postback": each.text})})
        layout = cards[0].attributes.get("layout", "vertical") if cards else "vertical"
        if layout not in ("vertical", "horizontal"):
            self._fault(cards[0], f"the layout is vertical or horizontal, not '{layout}'")
        if cards and not re.fullmatch(r"\{\{.*\}\}", cards[0].text):
            self._fault(cards[0], "<cards> holds one {{ expression }} that gives a list of cards")
        if not (stimulate or cards or replies):
            return ()
        say = Say(
            self._localised(stimulate) or {self._language: ""},
            cards[0].text if cards else (),
            "horizontal" if layout == "horizontal" else "vertical",
            tuple(replies),
            source=(stimulate or [state])[0].source,
        )
        return (say,)

    def _tasks(self, state: Element) -> tuple[Task, ...]:
        """They run before the state is entered, so a call that fails leaves the flow where it was."""
        actions = state.all("action")
        keys = {
            key: args
            for holder in (state, *actions)
            for args in holder.all("args")
            for key in self._keys(args)
        }
        tasks: list[Task] = [
            Set({f"session.{key}": f"{{{{ {key} }}}}"}, when=f"{key} is not none", source=args.source)
            for key, args in keys.items()
        ]
        for action in actions:
            kind = self._choice(action, ("ANSWER", "CALL"))
            if kind == "CALL":
                excuses = action.all("on_error")
                on_error = (Say(self._localised(excuses), source=excuses[0].source),) if excuses else ()
                arguments = {key: f"{{{{ session.{key} }}}}" for key in keys}
                source = (action.all("tool") or [action])[0].source
                tasks.append(Call(self._text(action, "tool"), arguments, "result", on_error, source=source))
            elif kind == "ANSWER" and (extras := action.all("tool", "on_error")):
                self._fault(extras[0], f"<{extras[0].tag}> belongs to an action of the type CALL")
        return tuple(tasks)

    def _plans(self, transitions: list[Element], origin: str | None) -> Iterator[Plan]:
        for order, trans in enumerate(transitions):
            self._text(trans, "intent")
            keys = self._condition(trans)
            written = self._text(trans, "state")
            target = self._states.get(written.casefold())
            if target is None:
                if written:
                    hint = did_you_mean(written.casefold(), self._states)
                    self._fault(trans.all("state")[0], f"unknown state '{written}'{hint}")
                continue
            name = target.stage.name
            plan = f"{self._name}.{origin or 'entry'}.{name}"
            self._counts[plan] += 1
            tasks = (*target.tasks, Goto(self._name, name, source=trans.source))
            yield Plan(
                self._app,
                plan if self._counts[plan] == 1 else f"{plan} {self._counts[plan]}",
                events=tuple(Trigger("intent", intent.text) for intent in trans.all("intent")),
                actions=(Action(tasks=tasks, source=trans.source),),
                states=(f"{self._name}.{origin}",) if origin else (),
                source=(trans.all("intent") or [trans])[0].source,
                flow=self._name,
                keys=keys,
                depth=2 if origin else 0,
                order=order,
            )

    def _condition(self, trans: Element) -> Keys | None:
        for condition in trans.all("condition"):
            kind = self._choice(condition, _CONDITIONS)
            self._text(condition, "args")
            names = dict.fromkeys(key for args in condition.all("args") for key in self._keys(args))
            return Keys(tuple(names), present=kind == _CONDITIONS[0])
        return None

    def _keys(self, args: Element) -> Iterator[str]:
        for key in args.text.replace(",", " ").split():
            if key.isidentifier() and key not in RESERVED:
                yield key
            else:
                self._fault(args, f"'{key}' is not a key's name: use letters, digits and _, and no built-in")

    def _localised(self, elements: list[Element]) -> dict[str, str]:
        texts: dict[str, str] = {}
        for element in elements:
            language = element.attributes.get("lang", self._language)
            if language in texts:
                self._fault(element, f"there is already a <{element.tag}> in '{language}'")
            texts[language] = element.text
        return texts

    def _choice(self, element: Element, choices: tuple[str, str]) -> str:
        kind = self._text(element, "type").upper()
        if kind and kind not in choices:
            self._fault(element.all("type")[0], f"the type is {' or '.join(choices)}, not '{kind}'")
        return kind

    def _text(self, element: Element, tag: str) -> str:
        text = next((child.text for child in element.all(tag)), "")
        if not text:
            self._fault(element, f"<{element.tag}> needs <{tag}>")
        return text

    def _fault(self, element: Element, message: str) -> None:
        self.faults.append(Fault(element.source, message))
