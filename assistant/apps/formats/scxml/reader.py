"""NAME.scxml, as Qt's editor saves it, into a Chart. What could not be run faithfully is refused."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import combinations
from pathlib import Path
from typing import Any

from assistant.apps.formats import xmlfile
from assistant.apps.formats.scxml.content import INSTRUCTIONS, ContentReader
from assistant.apps.formats.xmlfile import Element
from assistant.dialogue.model.statechart import ROOT, Chart, ChartState, DoneData, Transition
from assistant.dialogue.statecharts.interpreter import RunningChart
from assistant.errors import Fault, FaultyFiles, did_you_mean
from assistant.language.calendar import moment

MAX_STATES = 1000

_NAMESPACES = ("", "http://www.w3.org/2005/07/scxml")
_STATES = ("state", "parallel", "final", "history")
_HANDLERS = ("onentry", "onexit")

_GRAMMAR: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "scxml": (
        ("state", "parallel", "final", "initial", "datamodel"),
        ("version", "name", "initial", "datamodel", "binding"),
    ),
    "state": ((*_STATES, *_HANDLERS, "initial", "transition", "datamodel"), ("id", "initial")),
    "parallel": (("state", "parallel", "history", *_HANDLERS, "transition", "datamodel"), ("id",)),
    "final": ((*_HANDLERS, "donedata"), ("id",)),
    "donedata": (("param", "content"), ()),
    "param": ((), ("name", "expr", "location")),
    "content": ((), ("expr",)),
    "history": (("transition",), ("id", "type")),
    "initial": (("transition",), ("id",)),
    "transition": (INSTRUCTIONS, ("event", "cond", "target", "type")),
    "onentry": (INSTRUCTIONS, ()),
    "onexit": (INSTRUCTIONS, ()),
    "datamodel": (("data",), ()),
    "data": ((), ("id", "expr")),
    "raise": ((), ("event",)),
    "send": (("param", "content"), ("event", "delay", "delayexpr", "id", "target", "type", "namelist")),
    "cancel": ((), ("sendid",)),
    "assign": ((), ("location", "expr")),
    "log": ((), ("label", "expr")),
    "if": ((*INSTRUCTIONS, "elseif", "else"), ("cond",)),
    "elseif": ((), ("cond",)),
    "else": ((), ()),
}
"""By element, the children and attributes that it may have."""

_CHOICES = {
    ("scxml", "datamodel"): ("null", "ecmascript"),
    ("scxml", "binding"): ("early",),
    ("history", "type"): ("shallow", "deep"),
    ("transition", "type"): ("external", "internal"),
    ("send", "target"): ("#_parent", "#_internal"),
    ("send", "type"): ("scxml", "http://www.w3.org/TR/scxml/#SCXMLEventProcessor"),
}


def read_chart(path: Path) -> Chart:
    root = xmlfile.read(path)
    if root.tag != "scxml" or root.namespace not in _NAMESPACES:
        raise FaultyFiles([Fault(root.source, f"a chart is an <scxml> element in {_NAMESPACES[1]}")])
    faults: list[Fault] = []
    elements = list(_supported(root, faults))
    chart = _ChartReader(elements, faults).chart(path.stem)
    if faults:
        raise FaultyFiles(faults)
    if runaway := RunningChart(chart, 0, {"now": moment(datetime(2000, 1, 1))}).runaway:
        raise runaway
    return chart


def _supported(element: Element, faults: list[Fault]) -> Iterator[Element]:
    """Prune the tree to what is supported, and give its elements in document order."""
    tags, attributes = _GRAMMAR[element.tag]
    # Other namespaces hold an editor's geometry, and an editor writes a blank field as an empty attribute.
    element.children = [child for child in element.children if child.namespace in _NAMESPACES]
    element.attributes = {name: text.strip() for name, text in element.attributes.items() if text.strip()}
    faults += element.strays(tags, attributes)
    element.children = element.all(*tags)
    for name, value in element.attributes.items():
        if value not in (choices := _CHOICES.get((element.tag, name), (value,))):
            faults.append(
                Fault(element.source, f"{name}='{value}' is not supported: use {' or '.join(choices)}")
            )
    yield element
    for child in element.children:
        yield from _supported(child, faults)


class _ChartReader:
    def __init__(self, elements: list[Element], faults: list[Fault]) -> None:
        self._root, self._faults = elements[0], faults
        self._named: dict[str, Element] = {}
        states = [element for element in elements if element.tag in _STATES]
        for element in states:
            self._name(element)
        if not 0 < len(states) <= MAX_STATES:
            self._fault(self._root, f"the chart has {f'more than {MAX_STATES}' if states else 'no'} states")
        if not 0 < len(self._named) == len(states) <= MAX_STATES:
            raise FaultyFiles(faults)
        self._parents = {_id(child): _id(each) for each in elements for child in each.all(*_STATES)}
        self._content = ContentReader(self._named, [e for e in elements if e.tag == "data"], faults)

    def chart(self, name: str) -> Chart:
        root = replace(self._state(self._root), on_entry=tuple((each,) for each in self._content.datamodel()))
        states = {name: self._state(element) for name, element in self._named.items()}
        for history in [state for state in states.values() if state.is_history and not state.initial]:
            states[history.name] = replace(history, initial=self._first_visit(history, states))
        content = self._content
        return Chart(name, root, states, tuple(content.data), tuple(content.expressions), self._root.source)

    def _name(self, element: Element) -> None:
        name = _id(element)
        if len(name.split()) != 1:
            self._fault(element, f"<{element.tag}> needs an id, without spaces")
        elif name in self._named:
            self._fault(element, f"the id '{name}' is already used on line {self._named[name].source.line}")
        else:
            self._named[name] = element

    def _state(self, element: Element) -> ChartState:
        kind: Any = "state" if element is self._root else element.tag
        if element.attributes.get("type") == "deep":
            kind = "deep history"
        transitions = [] if element.tag == "history" else element.all("transition")
        if element.all("history") and not element.all("state", "parallel", "final"):
            self._fault(element, f"'{_id(element)}' has a <history> but no states to remember")
        self._faults += element.repeats("donedata")
        parent = self._parents.get(_id(element))
        done = [(DoneData(parent or ROOT, self._content.payload(each)),) for each in element.all("donedata")]
        return ChartState(
            _id(element),
            kind,
            parent,
            tuple(map(_id, element.all(*_STATES))),
            self._initial(element),
            tuple(self._transition(each, _id(element)) for each in transitions),
            (*map(self._content.block, element.all("onentry")), *done),
            tuple(map(self._content.block, element.all("onexit"))),
            element.source,
        )

    def _initial(self, element: Element) -> Transition | None:
        is_history = element.tag == "history"
        holders = [element] if is_history else element.all("initial")
        written = [each for holder in holders for each in holder.all("transition")]
        named = element.attributes.get("initial")
        if len(written) > 1:
            self._fault(written[1], "only one transition may say where to start")
        if written:
            initial = self._transition(written[0], _id(element))
            if initial.events or initial.guard or not initial.targets:
                self._fault(written[0], "a transition that says where to start has a target and nothing else")
            if named and tuple(named.split()) != initial.targets:
                self._fault(element, "the initial attribute and the <initial> element disagree")
        elif named:
            initial = Transition(self._targets(element, named), source=element.source)
        elif element.tag != "parallel" and (children := element.all("state", "parallel", "final")):
            initial = Transition((_id(children[0]),), source=element.source)
        else:
            return None
        symbols = self._parents[_id(element)] if is_history else _id(element)
        for target in initial.targets:
            if symbols not in self._ancestors(target):
                self._faults.append(Fault(initial.source, f"'{target}' is not inside '{symbols}'"))
            elif is_history and self._named[target].tag == "history":
                self._faults.append(Fault(initial.source, "a <history> cannot lead to a <history>"))
        return replace(initial, internal=False)

    def _first_visit(self, history: ChartState, states: dict[str, ChartState]) -> Transition:
        """Editors let a history state go without a transition; it then starts its parent afresh."""
        parent = states[history.parent or ROOT]
        children = tuple(child for child in parent.children if not states[child].is_history)
        targets = children
        if parent.initial:
            targets = tuple(each for each in parent.initial.targets if not states[each].is_history)
        return Transition(targets or children[:1], source=history.source)

    def _transition(self, element: Element, origin: str) -> Transition:
        attributes = element.attributes
        targets = self._targets(element, attributes.get("target", ""))
        events = tuple(
            name.removesuffix(".*").rstrip(".") or "*" for name in attributes.get("event", "").split()
        )
        if not (events or "target" in attributes or "cond" in attributes):
            self._fault(element, "<transition> needs an event, a cond or a target")
        # `internal` has a meaning only from a compound state to its own descendants.
        inward = bool(targets) and all(origin in self._ancestors(target) for target in targets)
        internal = attributes.get("type") == "internal" and inward and not self._is_parallel(origin)
        guard = self._content.expression(element, "cond") if "cond" in attributes else None
        return Transition(targets, events, guard, internal, self._content.block(element), element.source)

    def _targets(self, element: Element, written: str) -> tuple[str, ...]:
        names = dict.fromkeys(written.split())
        for name in names.keys() - self._named.keys():
            self._fault(element, f"unknown state '{name}'{did_you_mean(name, self._named)}")
        targets = tuple(name for name in names if name in self._named)
        for one, other in combinations(targets, 2):
            lines = [[name, *self._ancestors(name)] for name in (one, other)]
            common = next(name for name in lines[0] if name in lines[1])
            beside_history = any(
                self._named[name].tag == "history" and self._parents[name] == common for name in (one, other)
            )
            if common in (one, other) or beside_history or not self._is_parallel(common):
                self._fault(element, f"'{one}' and '{other}' are not in different regions of a <parallel>")
                break
        return targets

    def _is_parallel(self, name: str) -> bool:
        return name != ROOT and self._named[name].tag == "parallel"

    def _ancestors(self, name: str) -> Iterator[str]:
        while name != ROOT:
            yield (name := self._parents[name])

    def _fault(self, element: Element, message: str) -> None:
        self._faults.append(Fault(element.source, message))


def _id(element: Element) -> str:
    return ROOT if element.tag == "scxml" else element.attributes.get("id", "")
