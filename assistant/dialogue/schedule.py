"""Which timer is raised when, and when it is over.

A timer that is due becomes a ring, and a repeating one moves on to its next time in the same save. The ring
stays stored until it has sounded, so whatever ends the process before then, the next one raises it again.
It is raised in the room that set it, and goes on to the speaker if nobody hears it there.
"""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import datetime
from math import inf
from typing import Literal

from assistant.dialogue import ring_turns
from assistant.dialogue.events import LOCAL
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.ring_turns import Raised
from assistant.dialogue.rooms import Room
from assistant.dialogue.state.shared import SharedState
from assistant.dialogue.state.timer import Ring, Timer
from assistant.language import calendar

Duty = Literal["sound", "show", "stand_in", "none"]
"""What this process does for the timers: sound them; show them, as there is no speaker; show them and leave
them for a speaker that is away; or nothing, as another process sounds them."""

STILL_OF_USE = 900
"""Seconds. A repeating timer's latest time is raised if it is no older, though an earlier one was missed."""
_KEPT_SECONDS = 7 * 86_400
_MOST_KEPT = 100
"""Both bound the rings that are shown or passed."""
_MOST_TRIES = 3
_FIRST_PAUSE = 15
"""Seconds before a room that did not hear its ring is tried again. Each later pause is twice as long."""

Due = tuple[TurnContext, Steps[None]]


class Schedule:
    """The timers of apps that are not loaded stay stored."""

    def __init__(self, shared: SharedState, rooms: Callable[[str], Room]) -> None:
        self.duty: Duty = "show"
        self.attended = True
        """Whether somebody hears or reads the speaker's conversation."""
        self.browsers_back_by = 0.0
        """After a start, the time until which a browser's ring waits for its page."""
        self._shared, self._rooms = shared, rooms
        self._taken: set[str] = set()
        """The rings that this process has raised."""
        self._playing: set[str] = set()
        self._heard: set[str] = set()
        self._away: dict[str, Raised | None] = {}
        """Those of other rooms, from the start of their turn until it is known whether they were heard."""
        self._unheard: dict[str, Raised] = {}
        self._again_at: dict[str, float] = {}
        self._tries = Counter[str]()
        self._inherited: set[str] | None = None
        """Those that were there at the start. A later one is another process's, which is raising it."""
        self._aligned_to: object = None

    @property
    def under_way(self) -> bool:
        """Whether some timer's plan is running for the speaker, or its sound is still to be heard."""
        return bool(self._taken.difference(self._heard, self._away, self._unheard))

    @property
    def playing(self) -> bool:
        return bool(self._playing)

    def played(self, *, heard: bool) -> None:
        """The speaker has fallen silent. What was cut off before anybody could hear it is raised again."""
        for key in self._playing:
            self._tries[key] += 1
            if heard or self._tries[key] >= _MOST_TRIES:
                self._heard.add(key)
            else:
                self._taken.discard(key)
        self._playing.clear()

    def delivered(self, key: str, *, heard: bool) -> None:
        """Another room has said how a ring went."""
        if (raised := self._away.pop(key, None)) and not heard:
            self._unheard[key] = raised
        elif raised:
            self._heard.add(key)

    def is_behind(self, now: datetime) -> bool:
        """Whether a tick has something to put right, though nothing is due."""
        return bool(self._heard or self._unheard or self._shared.bells.ended) or self._misaligned(now)

    def next_due(self, apps: Collection[str]) -> float | None:
        if self._heard or self._unheard or self._shared.bells.ended:
            return 0
        first = self._first(apps)
        return first and first[0]

    def take_due(
        self, apps: Collection[str], now: datetime, begin: Callable[[str], TurnContext]
    ) -> Due | None:
        """Brings the timers up to date, and gives the first turn that is due. `begin` makes one in a room."""
        for ring in self._shared.rings:
            if ring.key in self._heard:
                self._end(ring)
        self._taken -= self._heard
        self._heard.clear()
        if self._misaligned(now):
            self._align(now)
        if unheard := self._take_unheard(apps, now.timestamp()):
            return (turn := begin(LOCAL)), self._relay(turn, *unheard)
        due, first = self._first(apps) or (inf, None)
        if isinstance(first, Timer) and due <= now.timestamp():
            first = self._make_ring(first, now)
            if first and self._inherited is not None:
                self._inherited.add(first.key)
        if not isinstance(first, Ring) or self._ready_at(first) > now.timestamp():
            return None
        self._taken.add(first.key)
        if (room := first.timer.room.id) != LOCAL:
            self._away[first.key] = None
        return (turn := begin(room)), self._raise(turn, first)

    def _misaligned(self, now: datetime) -> bool:
        return self.duty != "none" and (not self._shared.aligned or self._aligned_to != _place(now))

    def _first(self, apps: Collection[str]) -> tuple[float, Ring | Timer] | None:
        if self._inherited is None:
            self._inherited = {ring.key for ring in self._shared.rings if ring.state == "owed"}
        if self.duty == "none":
            return None
        waiting: list[tuple[float, Ring | Timer]] = [
            (self._ready_at(ring), ring) for ring in self._shared.rings if ring.timer.app in apps
        ]
        waiting += [(timer.due, timer) for app in apps for timer in self._shared.timers.get(app, ())[:1]]
        return min((each for each in waiting if each[0] < inf), key=lambda each: each[0], default=None)

    def _ready_at(self, ring: Ring) -> float:
        """When this process may raise it."""
        room = ring.timer.room
        if ring.state == "passed" or ring.key in self._taken:
            return inf
        if self.duty == "sound" or ring.key in (self._inherited or ()):
            return self.browsers_back_by if room.kind == "browser" and not self._rooms(room.id).kind else 0
        is_back = ring.state == "shown" and room.id != LOCAL and self._rooms(room.id).kind
        return self._again_at.get(ring.key, 0) if is_back else inf

    def _take_unheard(self, apps: Collection[str], time: float) -> tuple[Ring, Raised] | None:
        """The next for the speaker. With no speaker, a room's ring waits until that room can be heard."""
        while self._unheard:
            raised = self._unheard.pop(key := next(iter(self._unheard)))
            ring = next((each for each in self._shared.rings if each.key == key), None)
            if ring is None or self.duty == "none" or ring.timer.app not in apps:
                self._taken.discard(key)
                continue
            if self.duty != "sound" and self._rooms(ring.timer.room.id).kind:
                self._tries[key] += 1
                self._again_at[key] = time + min(_FIRST_PAUSE * 2 ** (self._tries[key] - 1), STILL_OF_USE)
            if self.duty == "sound" or self.attended:
                return ring, raised
            self._leave(ring, for_its_room=bool(raised.turn.room.kind))
        return None

    def _make_ring(self, timer: Timer, now: datetime) -> Ring | None:
        shared, time = self._shared, now.timestamp()
        following = _following(timer, now) if timer.recurrence else None
        others = [each for each in shared.timers[timer.app] if each is not timer]
        shared.set_timers(timer.app, [*others, following] if following else others)
        if timer.local and timer.last and timer.local <= timer.last <= now.replace(tzinfo=None).isoformat():
            return None  # a clock that was behind brought back what has been raised already
        ring = Ring(replace(timer, local=None, recurrence=None) if following else timer, time)
        own = [
            r
            for r in shared.rings
            if (r.timer.app, r.timer.name, r.timer.id) == (timer.app, timer.name, timer.id)
        ]
        waiting = [r for r in shared.rings if r.state != "owed"]
        # A bell that nobody stops must not pile up its timer's rings.
        dropped = {*own[:-1], *set(own).intersection(waiting), *waiting[:-_MOST_KEPT]}
        shared.set_rings(
            [*(r for r in shared.rings if r not in dropped and not _is_forgotten(r, time)), ring]
        )
        return ring

    def _raise(self, turn: TurnContext, ring: Ring) -> Steps[None]:
        shared, app, called = self._shared, ring.timer.app, False
        stored = shared.profile, shared.stores.get(app)
        steps = ring_turns.take(turn, ring)
        try:
            request = next(steps)
            while True:
                called = True
                request = steps.send((yield request))
        except StopIteration as end:
            raised: Raised = end.value
        except GeneratorExit:  # its turn was ended halfway, so it is still owed
            self._taken.discard(ring.key)
            self._away.pop(ring.key, None)
            raise
        except Exception:
            self._finish(ring, None)
            raise
        bell = turn.bell and {"owner": turn.bell.owner, "seconds": turn.bell.seconds}
        wrote = stored != (shared.profile, shared.stores.get(app))
        # A plan that rings runs again, for the context in which "stop" and "snooze" are understood.
        if called or (wrote and bell is None):
            ring = replace(ring, sound={"say": [[s.text, s.lang] for s in raised.speech], "bell": bell})
        asked = raised.asks if ring.key in self._away else turn.result.outcome == "asked" and not ring.sound
        self._finish(ring, raised if raised.speech or asked or bell else None)

    def _relay(self, turn: TurnContext, ring: Ring, raised: Raised) -> Steps[None]:
        try:
            ring_turns.relay(turn, ring, raised)
        finally:
            self._finish(ring, raised)
        yield from ()

    def _finish(self, ring: Ring, raised: Raised | None) -> None:
        """Its turn is over. One that was silent is not `raised`."""
        if self._inherited:
            self._inherited.discard(ring.key)
        if raised is None:
            self._taken.discard(ring.key)
            self._away.pop(ring.key, None)
            self._shared.replace_ring(ring.key, None)
        elif ring.key in self._away:
            self._shared.replace_ring(ring.key, replace(ring, state="owed"))
            self._away[ring.key], turn = raised, raised.turn
            turn.result.ring, turn.result.bell = ring.key, turn.bell.seconds if turn.bell else 0
        elif self.duty == "sound":
            self._shared.replace_ring(ring.key, ring)
            self._playing.add(ring.key)
        else:
            self._leave(ring, for_its_room=False)

    def _leave(self, ring: Ring, *, for_its_room: bool) -> None:
        """It has been shown, and this process cannot sound it."""
        self._taken.discard(ring.key)
        if self.duty == "show" and not for_its_room:
            self._end(ring)
        else:
            self._shared.replace_ring(ring.key, replace(ring, state="shown"))

    def _end(self, ring: Ring) -> None:
        timer = ring.timer
        doubtful = timer.local and not ring.sound and ring.raised - timer.due > STILL_OF_USE
        self._shared.replace_ring(ring.key, replace(ring, state="passed") if doubtful else None)
        del self._tries[ring.key]
        self._again_at.pop(ring.key, None)

    def _align(self, now: datetime) -> None:
        """After a start, a step of the clock, a change of zone or country, or another process's write."""
        shared, time = self._shared, now.timestamp()
        unsaved = set(shared.changed)
        back = [r for r in shared.rings if r.state == "passed" and time < r.timer.due]
        shared.set_rings([r for r in shared.rings if r not in back and not _is_forgotten(r, time)])
        for ring in back:
            shared.start(ring.timer)
        for app, timers in list(shared.timers.items()):
            shared.set_timers(app, [_aligned(timer, now) for timer in timers])
        if self._aligned_to == _place(now) and shared.aligned is None and not back:
            # Two processes with different clocks must not answer each other's writes for ever.
            shared.changed &= unsaved
        self._aligned_to, shared.aligned = _place(now), True


def _place(now: datetime) -> object:
    return str(now.tzinfo), now.utcoffset(), calendar.chosen_country(now)


def _is_forgotten(ring: Ring, time: float) -> bool:
    return ring.state != "owed" and time - ring.raised >= _KEPT_SECONDS


def _next(timer: Timer, instant: float, now: datetime) -> Timer | None:
    country = calendar.holiday_country(calendar.moment(now)) if timer.rule.except_holidays else None
    local = timer.rule.next(instant, now.tzinfo, country)
    return timer.at(local, now.tzinfo) if local else None


def _following(timer: Timer, now: datetime) -> Timer | None:
    """The latest of its times that has only just gone by, or else the next."""
    time = now.timestamp()
    last = datetime.fromisoformat(timer.last).replace(tzinfo=now.tzinfo).timestamp() if timer.last else 0
    since = max(timer.due, time - STILL_OF_USE, last if last <= time else 0)
    following = _next(timer, since, now)
    while following and (later := _next(timer, following.due, now)) and later.due <= time:
        following = later
    # One that was only announced as missed is still to come, should the clock turn out to have been wrong.
    came = time - timer.due <= STILL_OF_USE and not timer.due <= last <= time
    return following and replace(following, last=timer.local if came else timer.last)


def _aligned(timer: Timer, now: datetime) -> Timer:
    """With its local time in the present zone, and no further off than its rule has it."""
    shown = datetime.fromtimestamp(timer.due, now.tzinfo).replace(tzinfo=None)
    if timer.recurrence and not timer.local:
        # Format 1 did not say in which zone `due` was meant.
        timer = replace(
            timer, local=shown.isoformat(), recurrence={**timer.recurrence, "start": shown.isoformat()}
        )
    if timer.local and (local := datetime.fromisoformat(timer.local)) != shown:
        timer = timer.at(local, now.tzinfo)
    if timer.recurrence and timer.due > now.timestamp():
        soonest = _next(timer, now.timestamp(), now)
        if soonest and soonest.local == timer.last:
            soonest = _next(timer, soonest.due, now)
        if soonest and soonest.due != timer.due:
            return soonest
    return timer
