"""When something repeats: a rule in local time, worked out by dateutil's rrule."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import dropwhile, islice, takewhile
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime, ValidationError, model_validator

from assistant.errors import did_you_mean
from assistant.language import holidays

_PERIODS = {
    "minute": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "week": timedelta(weeks=1),
}
_LONGEST_SHIFT = timedelta(hours=2)
"""Of daylight saving."""
_SHORTEST_MONTH = 28
_MOST_LEFT_OUT = 20_000
"""In a row, after which a rule counts as over. It is two weeks of minutes."""


class Recurrence(BaseModel):
    """What a key leaves open is as at `start`, which is also the earliest that it comes."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    every: Literal["minute", "hour", "day", "week", "month", "year"]
    interval: int = Field(default=1, ge=1, le=1000)
    start: NaiveDatetime
    times: list[Annotated[str, Field(pattern=r"^([01]?\d|2[0-3]):[0-5]\d$")]] = Field([], max_length=96)
    weekdays: list[Annotated[int, Field(ge=0, le=6)]] = Field([], max_length=7)
    nth: Literal[-1, 1, 2, 3, 4] | None = None
    """Which of the month's `weekdays`."""
    days: list[Annotated[int, Field(ge=-28, le=31)]] = Field([], max_length=31)
    """Of the month, with -1 for the last. A month that is too short has its last day instead."""
    months: list[Annotated[int, Field(ge=1, le=12)]] = Field([], max_length=12)
    except_holidays: bool = False
    skip: list[Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d(T\d\d:\d\d)?$")]] = Field([], max_length=400)
    """Whole days, or single times."""
    until: date | None = None

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if 0 in self.days:
            raise ValueError("a month has no day 0")
        if self.every in _PERIODS and (self.days or self.nth):
            raise ValueError("'days' and 'nth' need 'every: month' or 'every: year'")
        if self.months and self.every != "year":
            raise ValueError("'months' needs 'every: year'")
        if self.times and self.every in ("minute", "hour"):
            raise ValueError(f"'times' does not go with 'every: {self.every}'")
        if (self.nth and not self.weekdays) or (self.days and self.weekdays):
            raise ValueError("give either 'days', or 'weekdays' with an optional 'nth'")
        return self

    @classmethod
    def read(cls, data: Any) -> Self:
        """Raises ValueError, with the key at fault. A key without a value counts as left out."""
        if not isinstance(data, dict):
            raise ValueError("'recurrence' is a map, such as {every: day}")
        try:
            return cls.model_validate({key: value for key, value in data.items() if value is not None})
        except ValidationError as error:
            fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            if fault["type"] == "extra_forbidden":
                key = str(fault["loc"][0])
                raise ValueError(
                    f"recurrence: unknown key '{key}'{did_you_mean(key, cls.model_fields)}"
                ) from None
            place = ".".join(map(str, ("recurrence", *fault["loc"][:1])))
            raise ValueError(f"{place}: {fault['msg'].removeprefix('Value error, ')}") from None

    def data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def after(self, earliest: datetime, country: str | None) -> Iterator[datetime]:
        """Its local times that are later than this one, in order."""
        moments = dropwhile(lambda moment: moment <= earliest or moment < self.start, self._all(earliest))
        moments_left = takewhile(lambda moment: moment.date() <= (self.until or date.max), moments)
        skipped = set(self.skip)

        def counts(moment: datetime) -> bool:
            return (
                (not self.weekdays or moment.weekday() in self.weekdays)
                and skipped.isdisjoint((moment.date().isoformat(), moment.isoformat(timespec="minutes")))
                and not (self.except_holidays and holidays.is_public(moment.date(), country))
            )

        while found := next(filter(counts, islice(moments_left, _MOST_LEFT_OUT)), None):
            yield found

    def next(self, instant: float, zone: tzinfo | None, country: str | None) -> datetime | None:
        """The local time at which it first comes after this Unix time.

        A time that spring leaves out comes an hour later. One that autumn has twice comes the first time.
        """
        earliest = datetime.fromtimestamp(instant, zone).replace(tzinfo=None) - _LONGEST_SHIFT
        found: list[tuple[float, datetime]] = []
        for moment in self.after(earliest, country):
            if (due := moment.replace(tzinfo=zone).timestamp()) > instant:
                found.append((due, moment))
                # After a time that was left out, a later one may still come sooner.
                if datetime.fromtimestamp(due, zone).replace(tzinfo=None) == moment:
                    break
        return min(found)[1] if found else None

    def _all(self, near: datetime) -> Iterator[datetime]:
        """Exceptions are left to `after`: rrule would search until the year 9999 for what never comes."""
        from dateutil import rrule

        start, ways = self.start, list[dict[str, Any]]([{}])
        if period := _PERIODS.get(self.every):
            # rrule counts from its start, so that is moved up by whole rounds.
            rounds = (near - start) // (period * self.interval) - 1
            start += max(rounds, 0) * period * self.interval
        if self.weekdays and self.every not in ("minute", "hour", "day"):
            ways = [{"byweekday": [rrule.weekday(day, self.nth) for day in self.weekdays]}]
        elif not period:
            ways = [
                {"bymonthday": range(_SHORTEST_MONTH, day + 1), "bysetpos": -1}
                if day > _SHORTEST_MONTH
                else {"bymonthday": day}
                for day in self.days or [start.day]
            ]
        frequency: Any = {
            "minute": rrule.MINUTELY,
            "hour": rrule.HOURLY,
            "day": rrule.DAILY,
            "week": rrule.WEEKLY,
            "month": rrule.MONTHLY,
            "year": rrule.YEARLY,
        }[self.every]
        rules = rrule.rruleset()
        for month in (self.months or [start.month]) if self.every == "year" else [None]:
            for way in ways:
                rules.rrule(rrule.rrule(frequency, start, self.interval, rrule.MO, bymonth=month, **way))
        times = sorted({time.fromisoformat(written.zfill(5)) for written in self.times})
        for moment in rules:
            yield from (datetime.combine(moment, each) for each in times or [moment.time()])
