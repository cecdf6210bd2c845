"""Turns spoken words into a list's entries, and finds them there again."""

import re
from functools import cache
from itertools import dropwhile, pairwise
from pathlib import Path
from typing import Any

import yaml

from assistant.language.packs.names import loose_names

MAX_ENTRIES = 300
MAX_LENGTH = 200
MAX_LISTS = 30
MAX_NAME_WORDS = 4
STANDING = ("shopping", "to-do")

KNOWN = yaml.load(Path(__file__).with_name("things.yaml").read_bytes(), yaml.CBaseLoader)["classes"]
NAMES = re.compile(
    rf"\b({'|'.join(KNOWN['compound'] + [name for name in KNOWN['grocery'] if ' ' in name])})(['’]?s)?\b"
    r"|\b\w and \w(['’]?s)?\b",
    re.IGNORECASE,
)
OWNERS = re.compile(r"\b(\w+) and \w+['’]s\b", re.IGNORECASE)
PLURAL = re.compile(r"\w{2,}[^\Wsu]s$", re.IGNORECASE)
SEPARATOR = re.compile(r",(?!\d)|;|\b(?:and|plus|as well as)\b", re.IGNORECASE)
LEADING = re.compile(r"^((some|more|the|a(?! (dozen|few|couple|lot)\b)|an|my|any|also) )+", re.IGNORECASE)
REQUEST = re.compile(
    r"\b(if|unless|not|no|don't|never|but|except|instead|because|list|add|put|remove|delete|take|from|off|please"
    r"|it|that|this|them|those|something|anything|everything|nothing|i|i'm|we|you|me|my|is|are|what|to)\b",
    re.IGNORECASE,
)
"""Words that no shop sells: the sentence held more than a thing."""
VAGUE = {"it", "that", "this", "them", "those", "something", "anything", "everything", "nothing"}


def list_called(
    store: dict[str, Any],
    said: str = "",
    last: str = "",
    holding: str = "",
    may_be_new: bool = False,
    exact: bool = False,
) -> str:
    """The list that is meant. With none named it is the `last`, unless just one other is `holding` the thing.

    Fails with absent, several, unfit or too_many.
    """
    lists = {name: store.get(name) or [] for name in STANDING} | (store.get("named") or {})
    words = list(dropwhile(KNOWN["no_name"].__contains__, said.lower().removesuffix(" list").split()))
    if not words and not exact:
        usual = last if last in lists else "shopping"
        holders = [name for name, entries in lists.items() if holding and _matches(holding, entries)]
        return holders[0] if len(holders) == 1 else usual
    name, names = " ".join(words), loose_names("en")
    if same := next((each for each in lists if names.same_name(name, each)), None):
        return same
    for each in KNOWN["list"]:
        if any(names.same_name(name, synonym) for synonym in each["synonyms"]):
            return str(each["value"])
    found = [] if exact else names.matching(name, [each for each in lists if each not in STANDING])
    if len(found) == 1:
        return found[0]
    if found or not may_be_new:
        raise LookupError("several" if found else "absent")
    if not _stems(name) or len(words) > MAX_NAME_WORDS or len(name) > MAX_LENGTH:
        raise LookupError("unfit")
    if len(lists) >= MAX_LISTS:
        raise LookupError("too_many")
    return name


def change(entries: list[str], kind: str, add: str = "", remove: str = "") -> dict[str, Any]:
    """What would be `added` and `removed`, and why the rest would not.

    It is `loose` if a name was only a part of an entry's, and `doubtful` if a thing reads like a request.
    """
    kept, loose = [*entries], False
    edit: dict[str, Any] = {key: [] for key in ("added", "removed", "absent", "several", "present", "unfit")}
    for thing in _things(remove, kind, entries):
        found = _matches(thing, kept)
        if len(found) == 1:
            kept.remove(found[0])
            edit["removed"] += found
            loose |= not loose_names("en").same_name(found[0], thing)
        elif found:
            edit["several"].append({"thing": thing, "entries": found})
        else:
            edit["absent"].append(thing)
    for thing in _things(add, kind, entries):
        if _stems(thing) in map(_stems, kept):
            edit["present"].append(thing)
        elif len(kept) >= MAX_ENTRIES or len(thing) > MAX_LENGTH:
            edit["unfit"].append(thing if len(thing) <= MAX_LENGTH else "")
        else:
            kept.append(thing)
            edit["added"].append(thing)
    doubtful = any(
        thing.lower() in VAGUE
        or (kind != "to-do" and thing.lower().partition(" ")[0] in VAGUE)
        or (kind == "shopping" and (REQUEST.search(thing) or len(thing.split()) > 6))
        for thing in edit["added"]
    )
    return edit | {"loose": loose, "doubtful": doubtful}


def list_for(item: str) -> str | None:
    """The list that something plainly belongs on."""
    if item.lower().partition(" ")[0] in KNOWN["chore"]:
        return "to-do"
    things = _things(item, "shopping", [])
    return (
        "shopping" if all(_is_grocery(thing) or _is_grocery(thing.split()[-1]) for thing in things) else None
    )


def look_up(entries: list[str], kind: str, item: str) -> dict[str, list[str]]:
    found = {
        # Oat milk is milk, and milk chocolate is not.
        thing: [
            e for e in _matches(thing, entries) if kind != "shopping" or _stems(e)[-1:] == _stems(thing)[-1:]
        ]
        for thing in _things(item, kind, entries)
    }
    return {
        "present": [entry for matches in found.values() for entry in matches],
        "absent": [thing for thing, matches in found.items() if not matches],
    }


def _things(words: str, kind: str, entries: list[str]) -> list[str]:
    """A task or a title is one entry, whatever it holds; so is what is already there."""
    task = kind == "to-do" or (kind != "shopping" and words.lower().partition(" ")[0] in KNOWN["chore"])
    titles = _stems(kind)[-1:] in map(_stems, KNOWN["of_titles"])
    if task or titles:
        return [words] if words else []
    if _stems(words) in map(_stems, entries):
        return [LEADING.sub("", words)]
    protected = NAMES.sub(lambda name: name[0].replace(" ", "_"), words)
    protected = OWNERS.sub(lambda two: two[0] if _is_grocery(two[1]) else two[0].replace(" ", "_"), protected)
    parts = [LEADING.sub("", part.strip()) for part in SEPARATOR.split(protected)]
    things = (thing for part in parts for thing in _run_together(part, enumerating=len(parts) > 1))
    return list(dict.fromkeys(thing.replace("_", " ") for thing in things if thing))


def _run_together(part: str, *, enumerating: bool) -> list[str]:
    """Speech has no commas: "apples pears" are two things. A word that describes the next is never plural."""
    said = part.split()
    things = said[:1]
    for before, word in pairwise(said):
        known = _is_grocery(word)
        if PLURAL.match(before) and "_" not in before:
            apart = (known and _is_grocery(before)) or (enumerating and bool(known or PLURAL.match(word)))
        else:
            listed = before.replace("_", " ").lower() in KNOWN["grocery"]
            dish = word.replace("_", " ").lower() in KNOWN["dish"]
            apart = (
                listed
                and known
                and not dish
                and (enumerating or (all(map(_is_grocery, said)) and len(said) > 2))
            )
        things += [word] if apart else [f"{things.pop()} {word}"]
    return things


def _is_grocery(words: str) -> bool:
    return _stems(words.replace("_", " ")) in _groceries()


@cache
def _groceries() -> list[tuple[str, ...]]:
    return list(map(_stems, KNOWN["grocery"]))


def _matches(thing: str, entries: list[str]) -> list[str]:
    """The entry of that name, or else those whose name has its words."""
    names = loose_names("en")
    found = names.matching(thing, entries)
    return found[:1] if found and names.same_name(thing, found[0]) else found


def _stems(words: str) -> tuple[str, ...]:
    return loose_names("en").key(words)
