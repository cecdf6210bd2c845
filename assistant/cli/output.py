"""Turns on standard output: records for programs, a transcript for people."""

import json

from assistant.dialogue.events import TurnResult


def print_turn(turn: TurnResult, *, as_json: bool, echo: bool = True, explain: bool = False) -> None:
    record = turn.record()
    if as_json:
        print(json.dumps(record, ensure_ascii=False), flush=True)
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
        print("\n".join(lines), flush=True)
