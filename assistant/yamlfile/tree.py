"""A file's values with their lines, built from a parser's events.

PyYAML's own composer recurses in C, where deep nesting kills the process, and lets aliases multiply
without bound. Building the tree from libyaml's events puts a limit on both.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

import yaml

from assistant.errors import Fault, FaultyFiles, Source

MAX_DEPTH = 64
TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep"
MAX_REPEATED_VALUES = 200_000
_CHARACTERS_PER_VALUE = 50  # A long text that an alias repeats counts as several values.

_CONSTANTS = {"": None, "~": None} | {
    spelling: value
    for word, value in (("true", True), ("false", False), ("null", None))
    for spelling in (word, word.title(), word.upper())
}
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,29})(\.[0-9]+)?")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]+|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')


@dataclass(slots=True, eq=False)
class YamlNode:
    line: int
    """In a map, the line of the key."""
    value: Any
    """A scalar, a list of nodes or a dict of nodes."""
    written: str | None = None
    """A scalar's text before it was typed."""
    bracketed: bool = False
    explicit: bool = False
    """The author chose its type, as always in JSON."""

    def plain(self) -> Any:
        if self.written is not None:
            return self.value
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return {key: child.plain() for key, child in self.value.items()}

    def child(self, key: str | int) -> "YamlNode | None":
        if isinstance(self.value, dict):
            return self.value.get(key)
        if isinstance(self.value, list) and isinstance(key, int) and 0 <= key < len(self.value):
            found: YamlNode = self.value[key]
            return found
        return None


class BracketedKey(yaml.MarkedYAMLError):
    """To YAML, an unquoted ``{{ x }}`` is a map whose key is a map."""


class _Tree:
    def __init__(self, file: str) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.documents: list[YamlNode] = []
        self.open: list[YamlNode] = [YamlNode(1, self.documents)]
        self.key: YamlNode | None = None
        self.repeated = 0

    def fault(self, line: int, message: str) -> Fault:
        return Fault(Source(self.file, line), message)

    def wants_key(self) -> bool:
        return self.key is None and isinstance(self.open[-1].value, dict)

    def add(self, node: YamlNode) -> None:
        siblings = self.open[-1].value
        if isinstance(siblings, list):
            siblings.append(node)
        elif self.key is None:
            self.key = node
        else:
            name, node.line, self.key = self.key.written, self.key.line, None
            if (first := siblings.setdefault(name, node)) is not node:
                self.faults.append(
                    self.fault(node.line, f"duplicate '{name}': it is also on line {first.line}")
                )

    def enter(self, node: YamlNode) -> None:
        self.add(node)
        self.open.append(node)
        self.check_depth(len(self.open) - 1, node.line)

    def check_depth(self, depth: int, line: int) -> None:
        if depth > MAX_DEPTH:
            raise FaultyFiles([self.fault(line, TOO_DEEP)])

    def merge(self, entries: dict[str, YamlNode]) -> None:
        """YAML's ``<<: *anchor``: the map's own keys win."""
        merged = entries.pop("<<")
        for other in merged.value if isinstance(merged.value, list) else [merged]:
            if not isinstance(other.value, dict):
                self.faults.append(self.fault(merged.line, "'<<' takes a map, or a list of maps"))
                continue
            for key, node in other.value.items():
                entries.setdefault(key, node)

    def copy(self, node: YamlNode, depth: int, line: int) -> YamlNode:
        self.repeated += 1 + len(node.written or "") // _CHARACTERS_PER_VALUE
        if self.repeated > MAX_REPEATED_VALUES:
            raise FaultyFiles([self.fault(line, f"aliases repeat more than {MAX_REPEATED_VALUES:,} values")])
        value = node.value
        if node.written is None:
            self.check_depth(depth, line)
            if isinstance(value, list):
                value = [self.copy(child, depth + 1, line) for child in value]
            else:
                value = {key: self.copy(child, depth + 1, line) for key, child in value.items()}
        return YamlNode(node.line, value, node.written, node.bracketed)

    def result(self) -> tuple[YamlNode, list[Fault]]:
        filled = [document for document in self.documents if document.written != ""]
        for extra in filled[1:]:
            self.faults.append(self.fault(extra.line, "a file holds one document: remove the '---' above"))
        return filled[0] if filled else YamlNode(1, {}), self.faults


def _typed(text: str) -> Any:
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if decimal := _DECIMAL.fullmatch(text):
        return float(text) if decimal[1] else int(text)
    return text


def from_yaml(text: str, file: str) -> tuple[YamlNode, list[Fault]]:
    """The tree, and the faults that did not stop it being built. Bad syntax raises PyYAML's errors."""
    tree = _Tree(file)
    anchors: dict[str, YamlNode] = {}
    event: Any
    for event in iter(yaml.CBaseLoader(text).get_event, None):
        kind, line = type(event), event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            literal = event.style or event.tag
            node = YamlNode(line, event.value if literal else _typed(event.value), event.value)
            tree.add(node)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if tree.wants_key():
                raise BracketedKey(problem="a key must be text", problem_mark=event.start_mark)
            node = YamlNode(line, {} if kind is yaml.MappingStartEvent else [], None, event.flow_style)
            tree.enter(node)
        else:
            if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                entries = tree.open.pop().value
                if kind is yaml.MappingEndEvent and "<<" in entries:
                    tree.merge(entries)
            elif kind is yaml.AliasEvent:
                tree.add(_aliased(tree, anchors.get(event.anchor), event.anchor, line))
            continue
        if event.anchor:
            anchors[event.anchor] = node
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            message = f"the tag '{event.tag}' is not supported; text that starts with '!' needs quoting"
            tree.faults.append(tree.fault(line, message))
    return tree.result()


def _aliased(tree: _Tree, node: YamlNode | None, name: str, line: int) -> YamlNode:
    if node is None:
        problem = f"no anchor '&{name}' comes before this; text that starts with '*' needs quoting"
    elif node in tree.open:
        problem = f"'*{name}' is inside its own anchor"
    elif node.written is None and tree.wants_key():
        problem = "a key must be text"
    else:
        return tree.copy(node, len(tree.open), line)
    raise FaultyFiles([*tree.faults, tree.fault(line, problem)])


def from_json(text: str, file: str) -> tuple[YamlNode, list[Fault]]:
    """As `from_yaml`. The json module judges the syntax, but tells no lines, so the tokens are read again."""
    tree = _Tree(file)
    try:
        json.loads(text, parse_int=float)
    except json.JSONDecodeError as error:
        hint = ""
        if text[error.pos : error.pos + 1] in ("]", "}") and text[: error.pos].rstrip().endswith(","):
            hint = "; remove the comma before the closing bracket"
        elif text[error.pos : error.pos + 1] in ("/", "#"):
            hint = "; it has no comments"
        elif not text.strip():
            hint = "; the file is empty"
        elif "escape" in error.msg:
            hint = "; write each backslash twice"
        raise FaultyFiles([tree.fault(error.lineno, f"this is not JSON: {error.msg}{hint}")]) from None
    except RecursionError:
        tree.check_depth(MAX_DEPTH + 1, 1)
    line = 1
    for token in _JSON_TOKEN.findall(text):
        if token == "\n":
            line += 1
        elif token in ("[", "{"):
            tree.enter(YamlNode(line, [] if token == "[" else {}))
        elif token in ("]", "}"):
            tree.open.pop()
        else:
            value = json.loads(token, parse_int=_typed, parse_constant=str)
            tree.add(YamlNode(line, value, value if isinstance(value, str) else token, explicit=True))
    return tree.result()
