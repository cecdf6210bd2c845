"""Turns on standard output: records for programs, a transcript for people."""

import json
import re

from assistant.dialogue.events import TurnResult

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(line: str) -> str:
    """With what a terminal would obey spelled out as JSON spells it, so a record stays the same record."""
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


def print_turn(turn: TurnResult, *, as_json: bool, echo: bool = True, explain: bool = False) -> None:
    record = turn.record()
    if as_json:
        print(printable(json.dumps(record, ensure_ascii=False)), flush=True)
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
