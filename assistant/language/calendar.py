"""Times and dates as expressions see them: plain data, and functions of it.

A time is "21:00", a date "2027-01-03", a weekday 0 for Monday, and a moment has the keys of `now`.
"""

import re
from calendar import monthrange
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from zoneinfo import ZoneInfo

from assistant.language import holidays

Moment = Mapping[str, Any]
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_DAY = 24 * 60
_HALF_DAY = 12 * 60
_LONGEST_WAIT = 8 * 12
"""Months until a day of the year comes again: from one 29 February to the next, across 2100."""
_MACHINE_ZONE = "local"
"""What tzlocal calls a zone that it read from a file with no name."""

FUNCTIONS: dict[str, Callable[..., Any]] = {}
"""Callable from a phrase's value, a condition and a reply."""


def or_none(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result | None]:
    """In an expression, what is missing or impossible has no value, rather than being an error."""

    @wraps(function)
    def total(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result | None:
        try:
            return function(*arguments, **keywords)
        except (ValueError, TypeError, ArithmeticError, LookupError, AttributeError, OSError):
            return None

    return total


def _offered(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    FUNCTIONS[function.__name__] = or_none(function)
    return function


class ZoneInCountry(tzinfo):
    """A time zone that carries the `country` setting to wherever the time goes."""

    def __init__(self, zone: tzinfo, country: str) -> None:
        self._zone, self.country, self.key = zone, country, getattr(zone, "key", None)

    def __str__(self) -> str:
        return str(self._zone)

    def __getinitargs__(self) -> tuple[tzinfo, str]:
        return self._zone, self.country

    def utcoffset(self, local: datetime | None) -> timedelta | None:
        return self._zone.utcoffset(local)

    def dst(self, local: datetime | None) -> timedelta | None:
        return self._zone.dst(local)

    def tzname(self, local: datetime | None) -> str | None:
        return self._zone.tzname(local)

    def fromutc(self, utc: datetime) -> datetime:
        return self._zone.fromutc(utc.replace(tzinfo=self._zone)).replace(tzinfo=self)


def chosen_country(now: datetime) -> str | None:
    return now.tzinfo.country if isinstance(now.tzinfo, ZoneInCountry) else None


def moment(now: datetime) -> dict[str, Any]:
    """The value of `now`. Monday is weekday 0."""
    return {
        **{name: getattr(now, name) for name in ("year", "month", "day", "hour", "minute", "second")},
        "weekday": now.weekday(),
        "date": now.date().isoformat(),
        "time": f"{now:%H:%M}",
        "iso": now.isoformat(timespec="seconds"),
        "timestamp": now.timestamp(),
        "zone": getattr(now.tzinfo, "key", None) or _MACHINE_ZONE,
        **({"country": chosen} if (chosen := chosen_country(now)) else {}),
    }


def _zone(name: str) -> ZoneInfo | None:
    return None if name == _MACHINE_ZONE else ZoneInfo(name)


def _written(minutes: int) -> str:
    return "{:02}:{:02}".format(*divmod(minutes % _DAY, 60))


def _minutes(written: str) -> int:
    parsed = time.fromisoformat(written)
    return parsed.hour * 60 + parsed.minute


@_offered
def make_time(hour: int, minute: int = 0, start: int | None = None) -> str | None:
    """On the 24-hour clock, or in the twelve hours from the hour `start`. A minute below 0 is "ten to"."""
    if hour not in range(25) or minute not in range(-59, 60):
        return None
    minutes = int(hour * 60 + minute)
    if start is None:
        return _written(minutes)
    elapsed = (minutes - start * 60) % _DAY
    if elapsed >= _HALF_DAY and not 1 <= hour <= 12:
        return None
    return _written(start * 60 + elapsed % _HALF_DAY)


@_offered
def next_time(hour: int, minute: int, now: Moment) -> str | None:
    """The next time that a clock face shows this. Hours that are not on a face need no guess."""
    written = make_time(hour, minute)
    if written is None or not 1 <= hour <= 12:
        return written
    soonest = _minutes(now["time"]) + 1
    return _written(soonest + (_minutes(written) - soonest) % _HALF_DAY)


@_offered
def dotted_time(word: str) -> list[int] | None:
    """The hour and minute of "7.30". It takes the word, as the number 7.3 could have been "7.3"."""
    found = re.fullmatch(r"(\d\d?)\.(\d\d)", word)
    return [int(found[1]), int(found[2])] if found else None


@_offered
def tidy(seconds: float) -> float:
    """To the millisecond, and whole where it can be: 1.1 hours are 3960 seconds, not 3960.0000000000005."""
    rounded = round(seconds, 3)
    return int(rounded) if rounded == int(rounded) else rounded


@_offered
def as_am(written: str) -> str:
    return _written(_minutes(written) % _HALF_DAY)


@_offered
def as_pm(written: str) -> str:
    return _written(_minutes(written) % _HALF_DAY + _HALF_DAY)


@_offered
def make_date(year: int, month: int, day: int) -> str:
    return date(year, month, day).isoformat()


@_offered
def add_days(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


@_offered
def dates_from(day: str, count: int) -> list[str]:
    return [(date.fromisoformat(day) + timedelta(days)).isoformat() for days in range(min(count, 366))]


@_offered
def add_months(day: str, months: int) -> str:
    """A month after 31 January is the last day of February."""
    start = date.fromisoformat(day)
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return make_date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))


@_offered
def days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days


@_offered
def weekday_of(day: str) -> int:
    return date.fromisoformat(day).weekday()


@_offered
def next_weekday(day: str, weekday: int) -> str:
    """The first such weekday after `day`."""
    return add_days(day, (weekday - weekday_of(day) - 1) % 7 + 1)


@_offered
def next_date(start: str, day: int, month: int | None = None) -> str | None:
    """The first date from `start` on with this day, and this month if one is given."""
    for ahead in range(_LONGEST_WAIT + 1):
        first = date.fromisoformat(add_months(start, ahead))
        if month in (None, first.month) and day <= monthrange(first.year, first.month)[1]:
            found = make_date(first.year, first.month, day)
            if found >= start:
                return found
    return None


@_offered
def moment_of(day: str, written: str = "00:00", zone: str | None = None) -> Moment:
    """Without a zone it has no timestamp: the machine's zone need not be that of the settings."""
    local = datetime.combine(date.fromisoformat(day), time.fromisoformat(written))
    if zone is None:
        return {**moment(local), "zone": None, "timestamp": None}
    return moment(local.replace(tzinfo=_zone(zone)))


@_offered
def moment_at(timestamp: float, zone: str) -> Moment:
    """In `now.zone`, or another such as "Asia/Tokyo"."""
    return moment(datetime.fromtimestamp(timestamp, _zone(zone)))


@_offered
def next_moment(written: str, now: Moment, weekdays: Collection[int] | None = None) -> Moment | None:
    """When it is next this time of day, on any day or on one of `weekdays`."""
    for ahead in range(0 if _minutes(written) > _minutes(now["time"]) else 1, 8):
        day = add_days(now["date"], ahead)
        if not weekdays or weekday_of(day) in weekdays:
            return moment_of(day, written, now.get("zone"))
    return None


@_offered
def holiday_country(now: Moment) -> str | None:
    """Whose holidays count: the setting, or else the time zone's."""
    return now.get("country") or holidays.country_of(now["zone"])


def _kept_on(
    easter: date, month: int, day: int, weekday: int | None = None, clash: int | None = None
) -> date:
    """The first such weekday from that day on, or a week later if it is `clash` days after Easter."""
    found = date(easter.year, month, day)
    found += timedelta(0 if weekday is None else (weekday - found.weekday()) % 7)
    return found + timedelta(7 * ((found - easter).days == clash))


@_offered
def feast_date(feast: int | Sequence[Any], now: Moment, year: int | None = None) -> str | None:
    """A day that moves, in that year or else when it next comes.

    It is given as its days from Easter Sunday, as its name and the country to go by if the household's
    does not keep it, or as the numbers that `_kept_on` takes.
    """
    from dateutil.easter import easter

    for each in [year] if year else [now["year"], now["year"] + 1]:
        if isinstance(feast, int):
            found: date | None = easter(each) + timedelta(feast)
        elif isinstance(feast[0], int):
            found = _kept_on(easter(each), *feast)
        else:
            name, fallback = feast
            found = holidays.named(name, each, holiday_country(now)) or holidays.named(name, each, fallback)
        if found and (year or found.isoformat() >= now["date"]):
            return found.isoformat()
    return None


@_offered
def next_recurrence(recurrence: Mapping[str, Any], now: Moment, after: str | None = None) -> str | None:
    """When a timer's `recurrence` first comes after now, or after a local date and time."""
    from assistant.language.recurrence import Recurrence  # it needs pydantic, and packs load without

    rule = Recurrence.read({"start": now["iso"][:19], **recurrence})
    earliest = datetime.fromisoformat(after or now["iso"]).replace(tzinfo=None)
    found = next(rule.after(earliest, holiday_country(now) if rule.except_holidays else None), None)
    return found.isoformat(timespec="minutes") if found else None
