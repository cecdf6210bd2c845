"""A three-way merge, for a plan that writes what it worked out from stored data which has changed since."""

import json
from collections import Counter
from typing import Any


class Conflict(Exception):
    """Both changed the same thing, so keeping either would lose the other."""


def merge(base: Any, ours: Any, theirs: Any, *, informed: bool = False) -> Any:
    """`theirs` with the change from `base` to `ours`. None is a missing value.

    `informed` means that `ours` was made from `theirs` too, so what they have in common happened only once.
    """
    if theirs == base:
        return ours
    if ours == base:
        return theirs
    values = [value for value in (base, ours, theirs) if value is not None]
    if all(isinstance(value, dict) for value in values):
        base, ours, theirs = base or {}, ours or {}, theirs or {}
        keys = theirs | ours
        merged = {k: merge(base.get(k), ours.get(k), theirs.get(k), informed=informed) for k in keys}
        return {key: value for key, value in merged.items() if value is not None}
    if all(isinstance(value, list) for value in values):
        return _merge_lists(base or [], ours or [], theirs or [], informed)
    # Equal numbers are no agreement: two turns that both counted from 4 to 5 have counted twice.
    if informed or (ours == theirs and (ours is None or isinstance(ours, bool))):
        return ours
    raise Conflict


def _merge_lists(base: list[Any], ours: list[Any], theirs: list[Any], informed: bool) -> list[Any]:
    removed, added = _without(base, ours), _without(ours, base)
    if informed:
        return _without(theirs, removed) + _without(added, _without(theirs, base))
    if added and _without(removed, theirs):
        raise Conflict  # both may have edited one entry
    return _without(theirs, removed) + added


def _without(items: list[Any], others: list[Any]) -> list[Any]:
    """Each of the others takes away one equal item."""
    left, kept = Counter(json.dumps(other, sort_keys=True) for other in others), []
    for item in items:
        left[key := json.dumps(item, sort_keys=True)] -= 1
        if left[key] < 0:
            kept.append(item)
    return kept
