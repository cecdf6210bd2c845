"""A chart's datamodel, expressions and executable content.

Expressions are rewritten into the language of conditions, so a chart is as confined as a plan is.
"""

import json
import re
from collections.abc import Collection, Iterable

from assistant.apps.formats.xmlfile import Element
from assistant.dialogue import expressions
from assistant.dialogue.model.statechart import (
    ACTIVE,
    Assign,
    Block,
    Cancel,
    Expression,
    If,
    Instruction,
    Log,
    Payload,
    Raise,
    Send,
    delay_seconds,
)
from assistant.errors import Fault, did_you_mean

INSTRUCTIONS = ("raise", "send", "cancel", "assign", "log", "if")

_SPELLINGS = {
    "null": "none",
    "undefined": "none",
    ".length": "|length",
}
_TOKEN = re.compile(
    r"""
    '(?:[^'\\]|\\.)*+'? | "(?:[^"\\]|\\.)*+"?
    | \bIn\(\s*(?P<quote>['"]?)(?P<state>[^'"()\s]+)(?P=quote)\s*\)
    | (?<=[{,]) \s* (?P<key>[^\W\d]\w*) (?=\s*:)
    | \.length\b | \.?\w+
    """,
    re.VERBOSE,
)
_CALL = re.compile(r"[\w\])]\s*\(")
_NOT_CALLED = re.compile(r"""\b(and|or|not|in|if|else)\b|(?<!\|)\|\s*\w+|'[^']*'|"[^"]*\"""")
"""Operators, filters and strings."""


def _literal(text: str) -> str:
    """The expression for a text that is JSON, or else for the text itself."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = text
    return _TOKEN.sub(lambda token: _SPELLINGS.get(token[0], token[0]), json.dumps(value, ensure_ascii=False))


class ContentReader:
    """Reads a chart's expressions and executable content."""

    def __init__(self, states: Collection[str], data: Iterable[Element], faults: list[Fault]) -> None:
        self._states, self._faults = states, faults
        self.expressions: list[Expression] = []
        self.data: dict[str, Element] = {}
        for element in data:
            name = self._required(element, "id")
            if name in self.data:
                self._fault(element, f"'{name}' is already declared on line {self.data[name].source.line}")
            elif name and (not name.isidentifier() or name.startswith("_")):
                self._fault(element, f"'{name}' is not a name: use a letter, then letters, digits or _")
            self.data[name] = element

    def datamodel(self) -> list[Assign]:
        return [Assign(name, self._value(element)) for name, element in self.data.items()]

    def block(self, element: Element) -> Block:
        return tuple(map(self._instruction, element.children))

    def expression(self, element: Element, attribute: str) -> Expression:
        return self._expression(element, self._required(element, attribute) or "null")

    def payload(self, element: Element) -> Payload:
        """Of a `<send>` or a `<donedata>`."""
        params = [
            (name, self._expression(element, name)) for name in element.attributes.get("namelist", "").split()
        ]
        for param in element.all("param"):
            if ("expr" in param.attributes) == ("location" in param.attributes):
                self._fault(param, "<param> has either an expr or a location")
            written = param.attributes.get("expr") or param.attributes.get("location", "null")
            params.append((self._required(param, "name"), self._expression(param, written)))
        self._faults += element.repeats("content")
        for content in element.all("content"):
            if params:
                self._fault(content, "<content> cannot stand beside <param> or namelist")
            if "expr" not in content.attributes:
                return Payload(content=Expression(_literal(content.text), content.text, content.source))
            if content.text:
                self._fault(content, "<content> has an expr or a text, not both")
            return Payload(content=self.expression(content, "expr"))
        return Payload(tuple(params))

    def _value(self, element: Element) -> Expression:
        return self._expression(element, element.attributes.get("expr") or element.text or "null")

    def _expression(self, element: Element, written: str) -> Expression:
        def respell(token: re.Match[str]) -> str:
            if token["key"]:
                return f"'{token['key']}'"
            if not (state := token["state"]):
                return _SPELLINGS.get(token[0], token[0])
            if state not in self._states:
                self._fault(element, f"unknown state '{state}'{did_you_mean(state, self._states)}")
            return f"({json.dumps(state, ensure_ascii=False)} in {ACTIVE})"

        expression = Expression(_TOKEN.sub(respell, written).strip(), written, element.source)
        if re.search(r"\b_event\.(?!(name|data)\b)", _NOT_CALLED.sub(",", expression.code)):
            self._fault(element, "an event carries only _event.name and _event.data")
        if _CALL.search(_NOT_CALLED.sub(",", expression.code)):
            self._fault(element, f"'{written}' calls a function; a chart may call only In('state')")
            return expression
        try:
            expressions.names(expression.code)
        except expressions.ExpressionError as error:
            self._fault(
                element, f"'{written}' is not a supported expression: {str(error).rpartition(': ')[2]}"
            )
        else:
            self.expressions.append(expression)
        return expression

    def _instruction(self, element: Element) -> Instruction:
        match element.tag:
            case "raise":
                return Raise(self._event(element), element.source)
            case "send":
                return self._send(element)
            case "cancel":
                return Cancel(self._required(element, "sendid"))
            case "assign":
                name = self._required(element, "location")
                if name and name not in self.data:
                    self._fault(element, f"'{name}' is not a <data> id{did_you_mean(name, self.data)}")
                return Assign(name, self._value(element))
            case "log":
                return Log(" ".join(element.attributes.values()))
            case _:
                return self._if(element)

    def _send(self, element: Element) -> Send | Raise:
        attributes = element.attributes
        delay: float | Expression | None = delay_seconds(attributes.get("delay", "0s"))
        if delay is None:
            self._fault(element, f"'{attributes['delay']}' is not a delay such as 500ms, 5s or 10m")
        if "delayexpr" in attributes:
            if "delay" in attributes:
                self._fault(element, "<send> has a delay or a delayexpr, not both")
            delay = self.expression(element, "delayexpr")
        event, target = self._event(element), attributes.get("target")
        if target == "#_internal":
            if delay:
                self._fault(element, "a <send> to #_internal cannot be delayed; leave out the target")
            return Raise(event, element.source, self.payload(element))
        return Send(
            event, delay or 0, attributes.get("id"), target is None, element.source, self.payload(element)
        )

    def _if(self, element: Element) -> If:
        branches: list[tuple[Expression | None, list[Instruction]]] = [(self.expression(element, "cond"), [])]
        for child in element.children:
            if child.tag in INSTRUCTIONS:
                branches[-1][1].append(self._instruction(child))
            elif branches[-1][0] is None:
                self._fault(child, f"<{child.tag}> comes after <else>")
            else:
                branches.append((self.expression(child, "cond") if child.tag == "elseif" else None, []))
        return If(tuple((test, tuple(block)) for test, block in branches))

    def _event(self, element: Element) -> str:
        event = self._required(element, "event")
        if len(event.split()) > 1:
            self._fault(element, f"an event's name has no spaces: '{event}'")
        return event

    def _required(self, element: Element, attribute: str) -> str:
        if attribute not in element.attributes:
            self._fault(element, f"<{element.tag}> needs '{attribute}'")
        return element.attributes.get(attribute, "")

    def _fault(self, element: Element, message: str) -> None:
        self._faults.append(Fault(element.source, message))
