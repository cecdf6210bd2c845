"""Remembers which state of the stored data each belief was worked out from.

A plan may read `store`, wait for a tool or an answer, and then write. Knowing what it read lets the write be
merged with what others wrote meanwhile.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.state.merging import merge
from assistant.dialogue.state.shared import Data, assign

Basis = Mapping[str, Data]
"""The `store` and the `profile` as they were read."""
Bases = Mapping[str, Basis]
"""By belief, or by `session.NAME`. Replaced, never changed."""


@dataclass
class Provenance:
    """Follows one plan: what has been read since the last write is what the next one rests on."""

    bases: Bases
    _inherited: dict[str, Data] = field(default_factory=dict)
    _fresh: dict[str, Data] = field(default_factory=dict)

    @property
    def basis(self) -> Basis:
        return self._fresh | self._inherited

    def read(self, name: str) -> None:
        for each, basis in self.bases.items():
            if each.partition(".")[0] == name:
                self._inherited = {**basis, **self._inherited}

    def read_stored(self, root: str, data: Data) -> Data:
        self._fresh[root] = data
        return data

    def clear(self) -> None:
        self._inherited, self._fresh = {}, {}

    def merged(self, root: str, path: list[str], value: Any, current: Data) -> Any:
        """What to write in place of `value`. Raises Conflict."""
        # What a tool's arguments were made from is old by the time its answer is written.
        base = self.basis.get(root, current)
        informed = self._fresh.get(root) is current
        return merge(_at(base, path), value, _at(current, path), informed=informed)


def with_basis(bases: Bases, name: str, basis: Basis) -> Bases:
    return {each: kept for each, kept in {**bases, name: basis}.items() if kept}


def with_own_write(bases: Bases, root: str, path: list[str], value: Any) -> Bases:
    """A conversation's own writes are no news to it."""
    return {
        name: {**basis, root: assign(basis[root], path, value)} if root in basis else basis
        for name, basis in bases.items()
    }


def _at(data: Any, path: list[str]) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data
