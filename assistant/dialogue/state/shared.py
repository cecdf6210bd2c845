"""What outlasts a conversation: the profile, each app's store, timers and charts.

Stored maps are never changed in place: a write makes new ones along its path. So a turn record, a save and
a dry run can each keep a map without copying it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.dialogue.state.bells import Bells
from assistant.dialogue.state.timer import Ring, Timer
from assistant.dialogue.statecharts.interpreter import RunningChart

PROFILE = "profile"
STORE = "store/"
TIMERS = "timers/"
RINGS = "rings"
BELLS = "bells"
MAX_TIMERS = 1000

Data = dict[str, Any]


def assign(data: Mapping[str, Any], path: list[str], value: Any) -> Data:
    """A copy of `data` with the value at the path, or without the path if the value is None."""
    name, *rest = path
    if rest:
        inner = data.get(name)
        if not isinstance(inner, dict) and value is None:
            return dict(data)
        value = assign(inner if isinstance(inner, dict) else {}, rest, value)
    return {key: item for key, item in {**data, name: value}.items() if item is not None}


@dataclass
class SharedState:
    profile: Data = field(default_factory=dict)
    stores: dict[str, Data] = field(default_factory=dict)
    timers: dict[str, tuple[Timer, ...]] = field(default_factory=dict)
    """By app, soonest first."""
    rings: tuple[Ring, ...] = ()
    bells: Bells = field(default_factory=Bells)
    aligned: bool | None = False
    """Whether the timers agree with the clock. None: they did, until stored ones were taken in."""
    charts: dict[tuple[str, str], RunningChart] = field(default_factory=dict)
    changed: set[str] = field(default_factory=set)
    unreadable: str | None = None
    """While the stored data cannot be read, the built-in reply that says why."""
    consulted: bool = False
    """Set whenever a plan reads stored data."""

    def restore(self, documents: Mapping[str, Any]) -> None:
        """Take these stored documents in place of the present ones."""
        self.profile = documents.get(PROFILE) or {}
        self.stores = {k.removeprefix(STORE): data for k, data in documents.items() if k.startswith(STORE)}
        known, self.timers = self.timers, {}
        for key, stored in documents.items():
            if key.startswith(TIMERS):
                app = key.removeprefix(TIMERS)
                # One that has not changed stays the same object, which knows whether it is `relative`.
                same = {(timer.name, timer.due): timer for timer in known.get(app, ())}
                self.timers[app] = tuple(
                    old
                    if (old := same.get((t["name"], t["due"]))) and old.document() == t
                    else Timer.stored(app, t)
                    for t in stored
                )
        self.rings = tuple(map(Ring.stored, documents.get(RINGS) or ()))
        self.bells.restore(documents.get(BELLS) or ())
        self.aligned = False if self.aligned is False else None

    def take_changes(self) -> Data:
        documents: Data = {BELLS: self.bells.documents() or None} if self.bells.changed else {}
        self.bells.changed = False
        while self.changed:
            key = self.changed.pop()
            if key.startswith(TIMERS):
                documents[key] = [timer.document() for timer in self.timers[key.removeprefix(TIMERS)]]
            elif key == RINGS:
                documents[key] = [ring.document() for ring in self.rings] or None
            else:
                documents[key] = self.profile if key == PROFILE else self.stores[key.removeprefix(STORE)]
        return documents

    def write_profile(self, path: list[str], value: Any) -> None:
        if (profile := assign(self.profile, path, value)) != self.profile:
            self.profile = profile
            self.changed.add(PROFILE)

    def write_store(self, app: str, path: list[str], value: Any) -> None:
        if (store := assign(self.stores.get(app, {}), path, value)) != self.stores.get(app, {}):
            self.stores[app] = store
            self.changed.add(STORE + app)

    def running(self, app: str) -> list[Timer]:
        return list(self.timers.get(app, ()))

    def start(self, timer: Timer) -> None:
        others = [t for t in self.timers.get(timer.app, ()) if (t.name, t.id) != (timer.name, timer.id)]
        self.set_timers(timer.app, [*others, timer])

    def cancel(self, app: str, name: str, ids: list[Any] | None = None) -> None:
        timers = self.timers.get(app, ())
        self.set_timers(app, [t for t in timers if t.name != name or (ids is not None and t.id not in ids)])

    def set_rings(self, rings: list[Ring]) -> None:
        if tuple(rings) != self.rings:
            self.rings = tuple(rings)
            self.changed.add(RINGS)

    def replace_ring(self, key: str, ring: Ring | None) -> None:
        self.set_rings([new for old in self.rings if (new := ring if old.key == key else old)])

    def stop_bells(self, conversation: str, owner: str | None, room: str | None = None) -> bool:
        """Whether any was ringing. Their rings are over, as somebody has heard them."""
        stopped = {bell.ring for bell in self.bells.stop(conversation, owner, room)}
        self.set_rings([ring for ring in self.rings if ring.key not in stopped])
        return bool(stopped)

    def shift(self, seconds: float) -> None:
        self.aligned = False
        self.bells.shift(seconds)
        for app, timers in self.timers.items():
            self.set_timers(app, [replace(t, due=t.due + seconds) if t.relative else t for t in timers])
        for chart in self.charts.values():
            chart.shift(seconds)

    def set_timers(self, app: str, timers: list[Timer]) -> None:
        if (ordered := tuple(sorted(timers, key=lambda timer: timer.due))) != self.timers.get(app, ()):
            self.timers[app] = ordered
            self.changed.add(TIMERS + app)

    def copy(self) -> "SharedState":
        """For a dry run, which must leave the charts alone."""
        stores, timers = dict(self.stores), dict(self.timers)
        return replace(self, stores=stores, timers=timers, bells=replace(self.bells), changed=set())
