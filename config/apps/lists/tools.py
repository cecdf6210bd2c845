"""Turns spoken words into a list's entries, and finds them there again."""

import re
from typing import Any

MAX_ENTRIES = 300
MAX_LENGTH = 200

PAIRS = re.compile(
    r"\b(mac(aroni)? and cheese|half and half|salt and vinegar|sweet and sour|cookies and cream"
    r"|fish and chips|cheese and onion|pork and beans|fruit and nut)\b",
    re.IGNORECASE,
)
SEPARATOR = re.compile(r",(?!\d)|;|\b(?:and|plus|as well as)\b", re.IGNORECASE)
LEADING = re.compile(r"^((some|more|the|a(?! (dozen|few|couple|lot)\b)|an|my|any|also) )+", re.IGNORECASE)
REQUEST = re.compile(
    r"\b(if|unless|not|no|don't|never|but|except|instead|because|list|add|put|remove|delete|take|from|off|please"
    r"|it|that|this|them|those|something|anything|everything|nothing|i|i'm|we|you|me|my|is|are|what|to)\b",
    re.IGNORECASE,
)
"""Words that no shop sells: the sentence held more than a thing."""
VAGUE = {"it", "that", "this", "them", "those", "something", "anything", "everything", "nothing"}


def change(entries: list[str], kind: str, add: str = "", remove: str = "") -> dict[str, Any]:
    """The new `entries`, what was `added` and `removed`, a spoken `report`, and whether it is `doubtful`."""
    kept, removed, added, report = [*entries], [], [], []
    for thing in _things(remove, kind, entries):
        found = _matches(thing, kept)
        if len(found) == 1:
            kept.remove(found[0])
            removed += found
        else:
            several = f"Which {thing}? You have {_joined(found)}."
            report.append(several if found else f"I can't find {thing} on your {kind} list.")
    if removed:
        report.insert(0, f"Removed {_joined(removed)} from your {kind} list.")
    things, notes = _things(add, kind, entries), []
    for thing in things:
        if _stems(thing) in map(_stems, kept):
            notes.append(f"Your {kind} list already has {thing}.")
        elif len(kept) >= MAX_ENTRIES:
            notes.append(f"Your {kind} list is too full for {thing}.")
        elif len(thing) > MAX_LENGTH:
            notes.append("That is too long for a list.")
        else:
            kept.append(thing)
            added.append(thing)
    if added:
        report.append(f"Added {_joined(added)} to your {kind} list.")
    doubtful = any(
        thing.lower() in VAGUE or (kind == "shopping" and (REQUEST.search(thing) or len(thing.split()) > 6))
        for thing in added
    )
    return {
        "entries": kept,
        "added": added,
        "removed": removed,
        "doubtful": doubtful,
        "report": " ".join(report + notes) or "I heard nothing to put on a list.",
    }


def look_up(entries: list[str], kind: str, item: str) -> str:
    found = {thing: _matches(thing, entries) for thing in _things(item, kind, entries)}
    present = [entry for matches in found.values() for entry in matches]
    absent = _joined([thing for thing, matches in found.items() if not matches], "or")
    if not present:
        return f"No, your {kind} list has no {absent}."
    has = f"your {kind} list has {_joined(present)}"
    return f"Partly: {has}, but no {absent}." if absent else f"Yes, {has}."


def _things(words: str, kind: str, entries: list[str]) -> list[str]:
    """A task is one entry, whatever it holds; so is what is already there."""
    if kind != "shopping" or _stems(words) in map(_stems, entries):
        return [words] if words else []
    protected = PAIRS.sub(lambda pair: pair[0].replace(" ", "_"), words)
    parts = (LEADING.sub("", part.replace("_", " ").strip()) for part in SEPARATOR.split(protected))
    return list(dict.fromkeys(filter(None, parts)))


def _matches(thing: str, entries: list[str]) -> list[str]:
    """The entry of that name, or else those that end in it: "milk" finds "oat milk", not "milk chocolate"."""
    stems = _stems(thing)
    same = [entry for entry in entries if _stems(entry) == stems]
    return same[:1] or [entry for entry in entries if stems and _stems(entry)[-len(stems) :] == stems]


def _stems(words: str) -> list[str]:
    """Equal for a singular and its plural."""
    said = re.findall(r"\w+", words.casefold())
    return [
        re.sub(r"(ies|ie|y|es|e|s)$", "", word) if len(word) > 3 else word for word in said if word != "the"
    ]


def _joined(things: list[str], word: str = "and") -> str:
    return f" {word} ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))
