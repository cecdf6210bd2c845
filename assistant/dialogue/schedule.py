"""Which timer is raised when, and when it is over.

A timer that is due becomes a ring, and a repeating one moves on to its next time in the same save. The ring
stays stored until it has sounded, so whatever ends the process before then, the next one raises it again.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal

from assistant.dialogue.events import Speak
from assistant.dialogue.model.app import Trigger
from assistant.dialogue.policy import closing, event_turn
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.changes import ToolRequest
from assistant.dialogue.state.questions import Reply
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
_BELL = "ringing.start"


class Schedule:
    """The timers of apps that are not loaded stay stored."""

    def __init__(self, shared: SharedState) -> None:
        self.duty: Duty = "show"
        self._shared = shared
        self._taken: set[str] = set()
        """The rings that this process has raised."""
        self._playing: set[str] = set()
        self._heard: set[str] = set()
        self._tries = Counter[str]()
        self._inherited: set[str] | None = None
        """Those that were there at the start. A later one is another process's, which is raising it."""
        self._aligned_to: object = None

    @property
    def under_way(self) -> bool:
        """Whether some timer's plan is running, or its sound is still to be heard."""
        return bool(self._taken - self._heard)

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

    def is_behind(self, now: datetime) -> bool:
        """Whether a tick has something to put right, though nothing is due."""
        misaligned = not self._shared.aligned or self._aligned_to != _place(now)
        return bool(self._heard) or (self.duty != "none" and misaligned)

    def next_due(self, apps: Collection[str]) -> float | None:
        first = self._first(apps)
        return None if first is None else 0 if isinstance(first, Ring) else first.due

    def take_due(self, turn: TurnContext) -> Steps[None] | None:
        """Brings the timers up to date, and gives the turn of the first that is due."""
        for ring in self._shared.rings:
            if ring.key in self._heard:
                self._end(ring)
        self._taken -= self._heard
        self._heard.clear()
        if self.is_behind(turn.now):
            self._align(turn.now)
        first = self._first(turn.compiled.apps)
        if isinstance(first, Timer):
            first = self._make_ring(first, turn.now) if first.due <= turn.time else None
        if first is None:
            return None
        self._taken.add(first.key)
        return self._raise(turn, first)

    def _first(self, apps: Collection[str]) -> Ring | Timer | None:
        if self._inherited is None:
            self._inherited = {ring.key for ring in self._shared.rings if ring.state == "owed"}
        if self.duty == "none":
            return None
        for ring in self._shared.rings:
            ours = self.duty == "sound" or ring.key in self._inherited
            if ours and ring.state != "passed" and ring.key not in self._taken and ring.timer.app in apps:
                return ring
        soonest = (timer for app in apps for timer in self._shared.timers.get(app, ())[:1])
        return min(soonest, key=lambda timer: timer.due, default=None)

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
        shared, app = self._shared, ring.timer.app
        calls: list[ToolRequest] = []
        stored = shared.profile, shared.stores.get(app)
        steps = _sound_again(turn, app, ring.sound) if ring.sound else _run_plans(turn, ring.timer)
        try:
            request = next(steps)
            while True:
                calls.append(request)
                request = steps.send((yield request))
        except StopIteration:
            pass
        except GeneratorExit:  # its turn was ended halfway, so it is still owed
            self._taken.discard(ring.key)
            raise
        except Exception:
            self._finish(ring, silent=True)
            raise
        bell = next((call.arguments for call in calls if call.tool == _BELL), None)
        wrote = stored != (shared.profile, shared.stores.get(app))
        question = turn.conversation.question
        speech = [each for each in turn.reply.speech if not (question and each in question.prompt.speech)]
        # A plan that rings runs again, for the context in which "stop" and "snooze" are understood.
        if any(call.tool != _BELL for call in calls) or (wrote and bell is None):
            ring = replace(ring, sound={"say": [[each.text, each.lang] for each in speech], "bell": bell})
        asked = turn.result.outcome == "asked" and not ring.sound
        self._finish(ring, silent=not (speech or asked) and bell is None)

    def _finish(self, ring: Ring, *, silent: bool) -> None:
        """Its plans have run."""
        if self._inherited:
            self._inherited.discard(ring.key)
        if self.duty == "sound" and not silent:
            self._shared.replace_ring(ring.key, ring)
            self._playing.add(ring.key)
            return
        self._taken.discard(ring.key)
        if silent:
            self._shared.replace_ring(ring.key, None)
        elif self.duty == "show":
            self._end(ring)
        else:
            self._shared.replace_ring(ring.key, replace(ring, state="shown"))

    def _end(self, ring: Ring) -> None:
        timer = ring.timer
        doubtful = timer.local and not ring.sound and ring.raised - timer.due > STILL_OF_USE
        self._shared.replace_ring(ring.key, replace(ring, state="passed") if doubtful else None)
        del self._tries[ring.key]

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


def _run_plans(turn: TurnContext, timer: Timer) -> Steps[None]:
    due = datetime.fromtimestamp(timer.due, turn.now.tzinfo).isoformat(timespec="seconds")
    about = {"name": timer.name, "id": timer.id, "due": due, "late": max(0, int(turn.time - timer.due))}
    beliefs = {**timer.beliefs, "timer": about}
    yield from event_turn.trigger(
        turn, [turn.compiled.apps[timer.app]], Trigger("timer", timer.name), beliefs
    )


def _sound_again(turn: TurnContext, app: str, sound: dict[str, Any]) -> Steps[None]:
    if sound["bell"] is not None:
        yield ToolRequest(app, _BELL, sound["bell"])
    turn.result.app, turn.result.outcome = app, "done"
    turn.say(Reply(tuple(Speak(text, lang) for text, lang in sound["say"])))
    closing.close(turn)
