"""YAML's syntax errors in an author's terms. Most are templates that need quoting."""

import json
import re
from typing import NamedTuple

import yaml

from assistant.errors import Fault, FaultyFiles, Source
from assistant.yamlfile.tree import TOO_DEEP, YamlNode, from_yaml

_MAX_MENDS = 30
_MAX_REREAD_CHARACTERS = 10_000_000
_MAX_LINE = 2000
_ENTRY = re.compile(r"(?P<head> *(?:- +)*(?:\w[\w .-]*: +)?)(?P<value>.*?)(?: +#.*| *)")


class _Mend(NamedTuple):
    line: str
    quoted: str


def parse(text: str, file: str) -> tuple[YamlNode, list[Fault]]:
    """A line that needs quoting is reported, then quoted, so that the faults after it are found too."""
    faults: list[Fault] = []
    while True:
        try:
            root, more = from_yaml(text, file)
        except FaultyFiles as error:
            raise FaultyFiles(faults + error.faults) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            faults.append(Fault(Source(file, line), "this line holds a control character: remove it"))
            raise FaultyFiles(faults) from None
        except yaml.MarkedYAMLError as error:
            lines = [*text.split("\n"), ""]
            index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
            mend = _mend(lines[index])
            if mend is None:
                raise FaultyFiles([*faults, _explain(error, lines, index, file)]) from None
            faults.append(Fault(Source(file, index + 1), f"this text needs quoting: write {mend.quoted}"))
            if len(faults) >= _MAX_MENDS or len(faults) * len(text) > _MAX_REREAD_CHARACTERS:
                raise FaultyFiles(faults) from None
            text = "\n".join([*lines[:index], mend.line, *lines[index + 1 : -1]])
        else:
            return root, faults + more


def _parses(line: str) -> bool:
    try:
        from_yaml(line, "")
    except (yaml.YAMLError, FaultyFiles):
        return False
    return True


def _mend(line: str) -> _Mend | None:
    entry = _ENTRY.fullmatch(line) if len(line) < _MAX_LINE else None
    if not entry or not entry["head"].strip() or _parses(line):
        return None
    quoted = _quote(entry["value"], inside_brackets=False)
    return _Mend(entry["head"] + quoted, quoted) if quoted and _parses(entry["head"] + quoted) else None


def _quote(value: str, *, inside_brackets: bool, depth: int = 0) -> str | None:
    """The value with quotes where they are missing, or None if something else is wrong with it."""
    if _parses(f"[{value}]" if inside_brackets else f"key: {value}"):
        return value
    if _split(value) is None:
        return None
    parts = _split(value[1:-1]) if value[:1] + value[-1:] in ("[]", "{}") and depth < 8 else None
    if parts is None or value.startswith(("{{", "{%")):
        if value[0] + value[-1] == "“”":
            value = value[1:-1]
        return f"'{value}'" if '"' in value and "'" not in value else json.dumps(value, ensure_ascii=False)
    entries = []
    for part in parts:
        key, colon, rest = part.partition(": ") if value[0] == "{" else ("", "", part)
        quoted = _quote(rest.strip(), inside_brackets=True, depth=depth + 1)
        if quoted is None:
            return None
        entries.append(key + colon + quoted)
    return value[0] + ", ".join(entries) + value[-1]


def _split(text: str) -> list[str] | None:
    """Split at the commas outside brackets and quotes; None if those do not pair up."""
    parts, depth = [""], 0
    for token in re.findall(r'"[^"]*"|“[^”]*”|.', text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if depth < 0 or token == '"':
            return None
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return None if depth else [part.strip() for part in parts]


def _explain(error: yaml.MarkedYAMLError, lines: list[str], index: int, file: str) -> Fault:
    line, context, problem = lines[index], error.context or "", error.problem or ""
    start = error.context_mark.line if error.context_mark else index
    if re.match(" *[\t\xa0]", line):
        message = "indent with plain spaces, not tabs or non-breaking spaces"
    elif ":\xa0" in line + lines[index - 1]:
        index -= ":\xa0" not in line
        message = "a non-breaking space follows the colon: use a plain one"
    elif "cannot start any token" in problem and error.problem_mark:
        message = f"nothing unquoted may start with {line[error.problem_mark.column :][:1]!r}"
    elif "nesting depth" in problem:  # Newer releases of libyaml have a limit of their own.
        message = TOO_DEEP
    elif "escape" in problem:
        message = "between double quotes a backslash starts an escape: double it, or use single quotes"
    elif "quoted scalar" in context:
        index, message = start, "the quote that opens here is never closed"
    elif "simple key" in context:
        index, message = start, "expected 'key: value', with a space after the colon"
    elif "{{" in line or ("flow" in context and re.search(r"\w ?[{\[]|[}\]] ?\w", line)):
        message = "a template on this line needs quoting, or a bracket before it is not closed"
    elif "flow" in context:
        index, message = start, f"the bracket that opens here lacks a comma or is not closed ({problem})"
    elif "block" in context or "mapping values" in problem:
        message = f"check the indentation, colons and quotes of this line and the one before ({problem})"
    else:
        message = f"this is not YAML: {problem}"
    return Fault(Source(file, index + 1), message)
