"""Turns spoken words into a list's entries, and finds them there again. `wording` is in things.yaml."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import dropwhile, pairwise
from typing import Any

from assistant.language.codes import base_language
from assistant.language.loading.packs import Packs
from assistant.language.packs.names import loose_names

MAX_ENTRIES = 300
MAX_LENGTH = 200
MAX_LISTS = 30
MAX_NAME_WORDS = 4
STANDING = ("shopping", "to-do")
NEVER = "(?!)"

Data = dict[str, Any]


def list_called(
    store: Data,
    wording: Data,
    language: str,
    said: str = "",
    last: str = "",
    holding: str = "",
    may_be_new: bool = False,
    exact: bool = False,
    others: Iterable[str] = (),
) -> str:
    """The list that is meant. With none named it is the `last`, unless just one other is `holding` the thing.

    `others` are the names of lists that are kept elsewhere. Fails with absent, several, unfit or too_many.
    """
    reader = _Reader(wording, language)
    lists = {name: store.get(name) or [] for name in STANDING} | (store.get("named") or {})
    words = list(dropwhile(reader.words("no_name").__contains__, reader.without("list_word", said).split()))
    if not words and not exact:
        usual = last if last in lists else "shopping"
        holders = [name for name, entries in lists.items() if holding and reader.matches(holding, entries)]
        return holders[0] if len(holders) == 1 else usual
    name, names = " ".join(words), reader.names
    core = reader.without("list_ending", name)
    for each, ways in (*((each, [each]) for each in lists), *wording["lists"].items()):
        if any(names.same_name(core, reader.without("list_ending", way)) for way in ways):
            return each
    for each in others:
        if names.same_name(core, reader.without("list_ending", reader.without("list_word", each))):
            return each
    found = [] if exact else names.matching(core, [each for each in lists if each not in STANDING])
    if len(found) == 1:
        return found[0]
    if found or not may_be_new:
        raise LookupError("several" if found else "absent")
    if not names.key(core) or len(words) > MAX_NAME_WORDS or len(name) > MAX_LENGTH:
        raise LookupError("unfit")
    if len(lists) >= MAX_LISTS:
        raise LookupError("too_many")
    return name


def change(
    entries: list[str], kind: str, wording: Data, language: str, add: str = "", remove: str = ""
) -> Data:
    """What would be `added` and `removed`, and why the rest would not.

    It is `loose` if a name was only a part of an entry's, and `doubtful` if a thing reads like a request.
    """
    reader = _Reader(wording, language)
    kept, loose = [*entries], False
    edit: Data = {key: [] for key in ("added", "removed", "absent", "several", "present", "unfit")}
    for thing in reader.things(remove, kind, entries):
        found = reader.matches(thing, kept)
        if len(found) == 1:
            kept.remove(found[0])
            edit["removed"] += found
            loose |= not reader.names.same_name(found[0], thing)
        elif found:
            edit["several"].append({"thing": thing, "entries": found})
        else:
            edit["absent"].append(thing)
    for thing in reader.things(add, kind, entries):
        if reader.stems(thing) in map(reader.stems, kept):
            edit["present"].append(thing)
        elif len(kept) >= MAX_ENTRIES or len(thing) > MAX_LENGTH:
            edit["unfit"].append(thing if len(thing) <= MAX_LENGTH else "")
        else:
            kept.append(thing)
            edit["added"].append(thing)
    return edit | {"loose": loose, "doubtful": any(reader.is_doubtful(each, kind) for each in edit["added"])}


def list_for(item: str, wording: Data, language: str) -> str | None:
    """The list that something plainly belongs on."""
    reader = _Reader(wording, language)
    if reader.is_task(item):
        return "to-do"
    things = reader.things(item, "shopping", [])
    groceries = all(reader.is_grocery(thing) or reader.is_grocery(thing.split()[-1]) for thing in things)
    return "shopping" if groceries else None


def look_up(entries: list[str], kind: str, item: str, wording: Data, language: str) -> dict[str, list[str]]:
    reader = _Reader(wording, language)
    # Oat milk is milk, and milk chocolate is not.
    head = slice(1) if wording.get("noun_first") else slice(-1, None)
    found = {
        thing: [
            entry
            for entry in reader.matches(thing, entries)
            if kind != "shopping" or reader.stems(entry)[head] == reader.stems(thing)[head]
        ]
        for thing in reader.things(item, kind, entries)
    }
    return {
        "present": [entry for matches in found.values() for entry in matches],
        "absent": [thing for thing, matches in found.items() if not matches],
    }


class _Reader:
    """Reads things in one language."""

    def __init__(self, wording: Data, language: str) -> None:
        if wording.get("written_in") not in (None, base_language(language)):
            # Its words mean something else in a language that has no translation.
            wording = {"separators": _and(language)}
        self._wording, self.names = wording, loose_names(language)
        self.stems = self.names.key

    def words(self, name: str) -> list[str]:
        return [str(word).lower() for word in self._wording.get(name) or ()]

    def _pattern(self, name: str) -> str:
        return (self._wording.get("patterns") or {}).get(name) or NEVER

    def without(self, pattern: str, words: str) -> str:
        return re.sub(self._pattern(pattern), "", words.lower())

    def matches(self, thing: str, entries: list[str]) -> list[str]:
        """The entry of that name, or else those whose name has its words."""
        found = self.names.matching(thing, entries)
        return found[:1] if found and self.names.same_name(thing, found[0]) else found

    def is_task(self, words: str) -> bool:
        said = words.lower().split() or [""]
        return said[0] in self.words("task_starts") or said[-1] in self.words("task_ends")

    def is_grocery(self, words: str) -> bool:
        return self.stems(words.replace("_", " ")) in self._groceries

    @cached_property
    def _groceries(self) -> set[tuple[str, ...]]:
        return set(map(self.stems, self.words("grocery")))

    def is_doubtful(self, thing: str, kind: str) -> bool:
        said, vague = thing.lower(), self.words("vague")
        if kind == "shopping":
            request = re.search(rf"\b{_any_of(self.words('request') + vague)}\b", said)
            return bool(request) or len(said.split()) > 6
        return said in vague or (kind != "to-do" and said.partition(" ")[0] in vague)

    def things(self, words: str, kind: str, entries: list[str]) -> list[str]:
        """A task or a title is one entry, whatever it holds; so is what is already there."""
        task = kind == "to-do" or (kind != "shopping" and self.is_task(words))
        titles = self.stems(self.without("list_ending", kind))[-1:] in map(
            self.stems, self.words("of_titles")
        )
        if task or titles:
            return [words] if words else []
        if self.stems(words) in map(self.stems, entries):
            return [self._bare(words)]
        separator = rf"(?i),(?!\d)|;|\b{_any_of(self.words('separators'))}\b"
        pieces = re.split(separator, self._protected(words))
        parts = [self._bare(part) for piece in pieces for part in self._at_joints(piece.strip())]
        things = (thing for part in parts for thing in self._run_together(part, enumerating=len(parts) > 1))
        return list(dict.fromkeys(thing.replace("_", " ") for thing in things if thing))

    def _at_joints(self, words: str) -> list[str]:
        """Where every thing has its article, that parts a row of groceries: "du pain des pommes"."""
        parts = re.split(self._pattern("joint"), words)
        return parts if all(self.is_grocery(self._bare(part)) for part in parts) else [words]

    def _bare(self, thing: str) -> str:
        amount, leading = _any_of(self.words("amounts")), _any_of(self.words("leading"))
        return re.sub(rf"(?i)^((?!{amount}\b){leading}( |(?<=['’])))+", "", thing)

    def _protected(self, words: str) -> str:
        """With underscores inside each name that is one thing."""
        names = _any_of(self.words("compound") + [name for name in self.words("grocery") if " " in name])
        # A recogniser's comma before "and" says nothing about where a thing ends.
        words = re.sub(rf"(?i),(?= {_any_of(self.words('separators'))}\b)", "", words)
        whole = rf"(?i)\b({names}|{self._pattern('initials')})({self._pattern('possessive')})?\b"
        words = re.sub(whole, lambda name: name[0].replace(" ", "_"), words)
        return re.sub(
            f"(?i){self._pattern('owners')}",
            lambda two: two[0] if self.is_grocery(two[1]) else two[0].replace(" ", "_"),
            words,
        )

    def _run_together(self, part: str, *, enumerating: bool) -> list[str]:
        """Speech has no commas: "apples pears" are two things, as no plural describes the next word."""
        said, plural = part.split(), re.compile(self._pattern("plural"), re.IGNORECASE)
        things = said[:1]
        for before, word in pairwise(said):
            known = self.is_grocery(word)
            if plural.match(before) and "_" not in before:
                apart = (known and self.is_grocery(before)) or (
                    enumerating and bool(known or plural.match(word))
                )
            else:
                listed = before.replace("_", " ").lower() in self.words("grocery")
                dish = word.replace("_", " ").lower() in self.words("dish")
                row = enumerating or (all(map(self.is_grocery, said)) and len(said) > 2)
                apart = listed and known and not dish and row
            things += [word] if apart else [f"{things.pop()} {word}"]
        return things


@cache
def _and(language: str) -> tuple[str, ...]:
    return Packs()[language].phrases["and"]


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words)) or NEVER})"
