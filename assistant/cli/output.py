"""Turns on standard output: records for programs, a transcript for people."""

import json
import os
import re
import sys
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from assistant.dialogue.events import TurnResult

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_reserved: list[TextIO] = []
"""The true standard output, once it is kept for records."""


def reserve_for_records() -> None:
    """From now on, whatever a tool, its threads or its child processes print goes to standard error."""
    if sys.stdout is sys.__stdout__:
        _reserved.append(os.fdopen(os.dup(1), "w", encoding="utf-8"))
        os.dup2(2, 1)
        sys.stdout = sys.stderr


def standard_output() -> TextIO:
    return _reserved[0] if _reserved else sys.stdout


def print_json(record: Any) -> None:
    standard_output().write(printable(json.dumps(record, ensure_ascii=False)) + "\n")
    standard_output().flush()


def printable(line: str) -> str:
    """With what a terminal would obey spelled out as JSON spells it, so a record stays the same record."""
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


def print_turn(turn: "TurnResult", *, as_json: bool, echo: bool = True, explain: bool = False) -> None:
    record = turn.record()
    if as_json:
        print_json(record)
        return
    lines = [f"{record['file']}:"] if "file" in record else []
    if echo and turn.heard:
        lines.append(f"> {turn.heard}")
    if turn.say or echo:
        lines.append(" ".join(speech.text for speech in turn.say) or f"({turn.outcome})")
    for number, card in enumerate(turn.cards, 1):
        lines.append(f"  {number}. " + ": ".join(filter(None, (card.get("title"), card.get("text")))))
    if turn.quick_replies:
        lines.append("  " + " ".join(f"[{reply['title']}]" for reply in turn.quick_replies))
    if explain:
        lines += [f"  # {reason}" for reason in turn.why]
    if lines:
        print("\n".join(map(printable, lines)), flush=True)
