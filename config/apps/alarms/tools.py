"""When an alarm is meant to ring, and which alarm is meant. Times are "07:30", and Monday is day 0."""

import datetime as dt
import re
from typing import Any

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
EVERY = {(0, 1, 2, 3, 4, 5, 6): "every day", (0, 1, 2, 3, 4): "on weekdays", (5, 6): "at weekends"}
EARLIEST = {"waking": 4, "alarm": 4, "reminder": 7}
"""On another day, a bare hour before this is taken to be in the afternoon."""

Alarm = dict[str, Any]


def next_ring(
    time: str,
    now: dt.datetime,
    purpose: str,
    exact: bool = False,
    part: str | None = None,
    date: str | None = None,
    days: list[int] | None = None,
    before: str | None = None,
) -> dict[str, Any]:
    """`at` is the local date and time, unless that has passed.

    Unless `exact`, the half of the day is settled here: by the `part` of the day, by a time that it comes
    `before` ("six and seven in the morning"), or by what people mostly mean.
    """
    now = now.replace(tzinfo=None)
    clock = dt.time.fromisoformat(time)
    day = dt.date.fromisoformat(date) if date else None
    hour = clock.hour % 12
    if not exact:
        afternoon = clock.hour >= 12
        if part:
            afternoon = part != "morning" and not (part == "night" and hour < 5)
        elif before:
            afternoon = f"{hour + 12}:{clock.minute:02}" < before
        elif days or (day and day != now.date()):
            afternoon = hour < EARLIEST[purpose]
        elif purpose == "waking" and hour >= 5 and not day:
            afternoon = False
        clock = clock.replace(hour=hour + 12 * afternoon)
    if day and part == "night" and clock.hour < 5:
        day += dt.timedelta(1)
    # Whoever is still up after midnight calls the coming morning "tomorrow".
    elif day and purpose != "reminder" and now.hour < 3 <= clock.hour < 12 and (day - now.date()).days == 1:
        day = now.date()
    moments = [dt.datetime.combine((day or now.date()) + dt.timedelta(n), clock) for n in range(8)]
    if days:
        moments = [moment for moment in moments if moment.weekday() in days]
    elif day:
        moments = moments[:1]
    at = next((moment.isoformat(timespec="minutes") for moment in moments if moment > now), None)
    every = days and EVERY.get(tuple(days), "every " + " and ".join(WEEKDAYS[n] for n in days))
    # Asking twice for the same alarm gives one.
    return {
        "time": f"{clock:%H:%M}",
        "at": at,
        "every": every,
        "id": f"{clock:%H:%M} {every}" if days else at,
    }


def find(
    alarms: list[Alarm],
    kind: str,
    time: str | None = None,
    exact: bool = False,
    date: str | None = None,
    about: str = "",
    position: int | None = None,
) -> list[Alarm]:
    """Those that fit all that was said of them."""

    def fits(alarm: Alarm) -> bool:
        due, message = dt.datetime.fromisoformat(alarm["due"]), alarm["with"].get("message")
        if bool(message) != (kind == "reminder") or not _words(about) <= _words(message or ""):
            return False
        if time and not (time[3:] == f"{due:%M}" and (int(time[:2]) - due.hour) % (24 if exact else 12) == 0):
            return False
        day = dt.date.fromisoformat(date) if date else due.date()
        return day == due.date() or (day > due.date() and day.weekday() in (alarm["with"].get("days") or ()))

    found = list(filter(fits, alarms))
    return found[position - 1 : position] if position else found


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower())) - {"the", "a", "my"}
