"""When an alarm is meant to ring, and which alarm is meant. Times are "07:30", and Monday is day 0.

An alarm is shaped like a member of `timers`. The wording is left to the YAML files.
"""

import datetime as dt
from typing import Any

from assistant.language import calendar
from assistant.language.packs.names import loose_names

EARLIEST = {"waking": 4, "alarm": 4, "reminder": 7}
"""On another day, a bare hour before this is taken to be in the afternoon."""
NIGHT_ENDS = 3
"""Whoever is still up before this hour calls the coming morning "tomorrow"."""
SOON = 4 * 60
"""Minutes. A reminder this near is meant as the clock has it, even in the small hours."""
HOURS = {"morning": range(12), "afternoon": range(12, 18), "evening": range(17, 24), "night": range(17, 24)}
WEEK = list(range(7))

Data = dict[str, Any]


def rings(
    times: list[str | None],
    exact: list[bool],
    now: dt.datetime,
    purpose: str,
    alarms: list[Data],
    this_room: Data,
    part: str | None = None,
    last_part: str | None = None,
    date: str | None = None,
    moving: bool = False,
    last_date: str | None = None,
    span: Data | None = None,
    day: Data | None = None,
    repeat: Data | None = None,
    limit: Data | None = None,
    window_exact: list[bool] | None = None,
    message: str | None = None,
) -> list[Data]:
    """An alarm for each of the times, or none if one of them would never ring.

    `moving`: the date is a feast that no yearly rule gives.
    """
    wanted = {**(repeat or {}), **(limit or {})}
    if span and day:
        date = day_within(span, day)
    elif span:
        wanted |= {"from": span["first"], "until": span["last"]}
    if wanted.keys() - {"from"}:
        wanted.setdefault("every", "day")  # "at seven except on Sundays" can only mean the other days
    if moving or "every" not in wanted:
        date, wanted = date or wanted.get("from"), {}
    said = [(time, sure) for time, sure in zip(times, exact, strict=True) if time]
    if last_part and len(said) == 1:
        said = [(said[0][0], False)] * 2  # "every morning and evening at seven"
    daily = bool(wanted) and wanted["every"] not in ("minute", "hour")
    planned: list[Data] = []
    clock = None
    for index, (time, sure) in enumerate(said or [(None, True)]):
        on = last_date if last_date and index else date
        part = last_part if last_part and index else part
        if time:
            elsewhen = daily or (on or wanted.get("from")) not in (None, now.date().isoformat())
            wait = (int(time[:2]) * 60 + int(time[3:]) - now.hour * 60 - now.minute) % 1440
            elsewhen |= purpose == "reminder" and time < "06" and wait > SOON
            before = said[-1][0] if index < len(said) - 1 and said[-1][1] else None
            earlier, clock = clock, dt.time.fromisoformat(time)
            if not sure:
                clock = _settled(clock, purpose, part, before, earlier, elsewhen=elsewhen, dated=bool(on))
        if wanted:
            alarm = _repeating(_rule(wanted, clock, on, now, window_exact), now)
        else:
            assert clock
            alarm = _once(clock, on, part, purpose, now)
        if not alarm:
            return []
        planned.append({**alarm, "id": _id(alarm, message, this_room, alarms), "moving": moving})
    return planned


def day_within(span: Data, day: Data) -> str:
    """The day that answers "which day?" about a week or a month."""
    if "weekday" in day:
        return calendar.next_weekday(calendar.add_days(span["first"], -1), day["weekday"])
    if "day" in day:
        return str(span["last"] if day["day"] < 0 else calendar.next_date(span["first"], day["day"]))
    return str(day["date"])


def moved(
    alarm: Data,
    now: dt.datetime,
    alarms: list[Data],
    time: str = "",
    exact: bool = False,
    by: float | None = None,
) -> Data | None:
    """The alarm at another time of day, or later `by` some seconds, if it would still ring."""
    room = alarm["room"]
    found = _at(alarm, time, now, exact=exact) if by is None else _later(alarm, dt.timedelta(seconds=by), now)
    return found and {**found, "id": _id(found, alarm["with"].get("message"), room, alarms), "room": room}


def _later(alarm: Data, by: dt.timedelta, now: dt.datetime) -> Data | None:
    due = dt.datetime.fromisoformat(alarm["due"]).replace(tzinfo=None)
    if not (rule := alarm.get("recurrence")):
        return {"due": (due + by).isoformat()} if due + by > now.replace(tzinfo=None) else None
    if not rule.get("times"):
        return _repeating({**rule, "start": f"{due + by:%Y-%m-%dT%H:%M}"}, now)
    times = [dt.datetime.combine(due, dt.time.fromisoformat(each)) + by for each in rule["times"]]
    if any(each.date() != due.date() for each in times):
        raise LookupError("another day")
    skip = [skipped[:10] for skipped in rule.get("skip", ())]
    return _repeating({**rule, "times": [f"{each:%H:%M}" for each in times], "skip": skip}, now)


def _at(alarm: Data, time: str, now: dt.datetime, *, exact: bool) -> Data | None:
    due, clock = dt.datetime.fromisoformat(alarm["due"]), dt.time.fromisoformat(time)
    if not exact:
        clock = clock.replace(hour=clock.hour % 12 + 12 * (due.hour >= 12))
    if rule := alarm.get("recurrence"):
        if rule.get("times"):
            rule = {**rule, "times": [f"{clock:%H:%M}"], "start": f"{rule['start'][:10]}T00:00"}
            rule["skip"] = [skipped[:10] for skipped in rule.get("skip", ())]
        else:
            rule = {**rule, "start": f"{due:%Y-%m-%d}T{clock:%H:%M}"}
        return _repeating(rule, now)
    return _once(clock, None if due.date() == now.date() else alarm["due"][:10], None, "reminder", now)


def find(
    alarms: list[Data],
    kind: str,
    now: dt.datetime,
    language: str,
    time: str | None = None,
    exact: bool = False,
    date: str | None = None,
    span: Data | None = None,
    part: str | None = None,
    repeat: Data | None = None,
    about: str = "",
    position: int | str | None = None,
    near: str | None = None,
) -> list[Data]:
    """Those that fit all that was said of them. Where days were named, `days` are those it rings on.

    If some of them ring in the room `near`, only those are given.
    """
    first, last = (span["first"], span["last"]) if span else (date, date)

    def fits(alarm: Data) -> bool:
        message, rule = alarm["with"].get("message"), alarm.get("recurrence") or {}
        hours = [
            each
            for each in rule.get("times") or [alarm["due"][11:16]]
            if not part or int(each[:2]) in HOURS[part]
        ]
        return (
            bool(message) == (kind == "reminder")
            and any(not time or _same_time(time, each, exact=exact) for each in hours)
            and (
                not repeat
                or (bool(rule) and rule.get("weekdays") == repeat.get("weekdays", rule.get("weekdays")))
            )
        )

    found = list(filter(fits, alarms))
    if about:
        found = loose_names(language).matching(
            about, found, lambda a: a["with"].get("message") or a["with"].get("label")
        )
    if first and last:
        coming = f"{now:%Y-%m-%d}"
        tonight = kind == "alarm" and now.hour < NIGHT_ENDS and date == calendar.add_days(coming, 1)
        if tonight and any(alarm["due"][:13] < f"{coming}T12" for alarm in found):
            first = last = coming
        found = [{**alarm, "days": days} for alarm in found if (days := _days(alarm, first, last, now))]
    found = [alarm for alarm in found if alarm["room"]["id"] == near] or found
    if isinstance(position, str):
        found, position = sorted(found, key=lambda alarm: alarm["due"][11:]), 1 if position == "early" else -1
    return found if not position else found[-1:] if position < 0 else found[position - 1 : position]


def _settled(
    clock: dt.time,
    purpose: str,
    part: str | None,
    before: str | None,
    earlier: dt.time | None,
    *,
    elsewhen: bool,
    dated: bool,
) -> dt.time:
    """In the half of the day that is meant: by its `part`, by a time that it comes `before` ("six and seven
    in the morning"), or by what people mostly mean."""
    hour, afternoon = clock.hour % 12, clock.hour >= 12
    if part:
        afternoon = part != "morning" and not (part == "night" and hour < 5)
    elif before:
        afternoon = f"{hour + 12}:{clock.minute:02}" < before
    elif elsewhen:
        afternoon = hour < EARLIEST[purpose]
    elif purpose == "waking" and hour >= 5 and not dated:
        afternoon = False
    clock = clock.replace(hour=hour + 12 * afternoon)
    # "At eight and at eight" are two times.
    return clock.replace(hour=(clock.hour + 12) % 24) if clock == earlier else clock


def _once(clock: dt.time, date: str | None, part: str | None, purpose: str, now: dt.datetime) -> Data | None:
    day = dt.date.fromisoformat(date) if date else None
    if day and part == "night" and clock.hour < 5:
        day += dt.timedelta(1)
    elif day and purpose != "reminder" and now.hour < NIGHT_ENDS <= clock.hour < 12:
        day = now.date() if (day - now.date()).days == 1 else day
    days = [day] if day else [now.date(), now.date() + dt.timedelta(1)]
    moments = (dt.datetime.combine(each, clock) for each in days)
    due = next((moment for moment in moments if moment > now.replace(tzinfo=None)), None)
    return {"due": due.isoformat(timespec="minutes")} if due else None


def _rule(
    wanted: Data, clock: dt.time | None, date: str | None, now: dt.datetime, window_exact: list[bool] | None
) -> Data:
    """What was said of a repetition, as a `recurrence`. What it leaves open is as on the `date`, or today."""
    every, interval = wanted["every"], wanted.get("interval", 1)
    begins = wanted.get("from") or (date if every in ("minute", "hour", "day") else None) or f"{now:%Y-%m-%d}"
    like = dt.date.fromisoformat(date or begins)
    rule = {
        key: wanted[key] for key in ("days", "nth", "skip", "except_holidays", "until") if wanted.get(key)
    }
    weekdays = wanted.get("weekdays") or ([like.weekday()] if every == "week" else [])
    times = [f"{clock:%H:%M}"] if clock else []
    if "window" in wanted:
        times, every, interval = _window(wanted, window_exact or [False, False]), "day", 1
    if every == "day" and interval == 1:
        every, weekdays = "week", weekdays or WEEK
    if wanted.get("not") and every not in ("month", "year"):
        weekdays = [day for day in weekdays or WEEK if day not in wanted["not"]]
        if not weekdays:
            return {}
    if every in ("month", "year") and not weekdays:
        rule.setdefault("days", [like.day])
    rule |= {"every": every, "weekdays": weekdays, "months": [like.month] if every == "year" else []}
    if every in ("minute", "hour"):
        step = dt.timedelta(**{f"{every}s": interval})
        dated = begins != f"{now:%Y-%m-%d}"
        start = dt.datetime.combine(dt.date.fromisoformat(begins), clock or now.time())
        if not clock and not dated:
            start += step
        elif not (dated or date) and start <= now.replace(tzinfo=None):
            start += dt.timedelta(1)
        rule["start"] = start.isoformat(timespec="minutes")
    else:
        # "Every other Tuesday" counts from the first Tuesday that comes, whichever week that is in.
        rule |= {"times": times, "start": f"{begins}T00:00"}
        first = calendar.next_recurrence({**rule, "skip": [], "except_holidays": False}, calendar.moment(now))
        if every == "day" or date or wanted.get("weekdays") or wanted.get("days") or interval == 1:
            rule["start"] = f"{(first or begins)[:10]}T00:00"
    if "for" in wanted:
        rule["until"] = calendar.add_days(rule["start"][:10], int(wanted["for"]) - 1)
    return {key: value for key, value in {**rule, "interval": interval > 1 and interval}.items() if value}


def _window(wanted: Data, exact: list[bool]) -> list[str]:
    """The times of "every two hours from nine to five"."""
    first, last = (int(each[:2]) * 60 + int(each[3:]) for each in wanted["window"][1::2])
    if not exact[0]:
        first = first % 720 + 720 * (first % 720 < EARLIEST["alarm"] * 60)
    half = 1440 if exact[1] else 720
    length, step = (
        (last - first) % half or half,
        wanted.get("interval", 1) * (60 if wanted["every"] == "hour" else 1),
    )
    return ["{:02}:{:02}".format(*divmod(each % 1440, 60)) for each in range(first, first + length + 1, step)]


def _repeating(rule: Data, now: dt.datetime) -> Data | None:
    due = calendar.next_recurrence(rule, calendar.moment(now)) if rule else None
    return {"due": due, "recurrence": rule} if due else None


def _id(alarm: Data, message: str | None, room: Data, alarms: list[Data]) -> Any:
    """Asking twice for the same alarm in the same room gives one."""

    def timing(one: Data) -> Any:
        rule = one.get("recurrence") or {}
        fixed = rule.get("times") and not rule.get("interval")
        pattern = {key: value for key, value in rule.items() if value and key not in ("start", "skip")}
        return [pattern] if fixed else [pattern, one["due"][:16]]

    own = [a for a in alarms if a["room"]["id"] == room["id"]]
    same = (a["id"] for a in own if timing(a) == timing(alarm) and a["with"].get("message") == message)
    taken = {a["id"] for a in alarms}
    free = (f"{alarm['due']} {number}" for number in range(len(alarms) + 1))
    return next(same, None) or next(each for each in free if each not in taken)


def _days(alarm: Data, first: str, last: str, now: dt.datetime) -> list[str]:
    if not alarm.get("recurrence"):
        return [alarm["due"][:10]] if first <= alarm["due"][:10] <= last else []
    days: list[str] = []
    after = max(f"{calendar.add_days(first, -1)}T23:59:59", f"{now:%Y-%m-%dT%H:%M:%S}")
    while (due := calendar.next_recurrence(alarm["recurrence"], calendar.moment(now), after)) and due[
        :10
    ] <= last:
        days.append(due[:10])
        after = f"{due[:10]}T23:59:59"
    return days


def _same_time(said: str, time: str, *, exact: bool) -> bool:
    return said[3:] == time[3:] and (int(said[:2]) - int(time[:2])) % (24 if exact else 12) == 0
