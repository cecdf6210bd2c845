"""How a reply says lists, numbers, durations, times and dates in one language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, time
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from assistant.language import calendar

if TYPE_CHECKING:
    from babel import Locale

_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}


class Filters:
    """The filters of reply templates. Babel is imported by the first that is used: most turns need none."""

    NAMES = ("any_of", "all_of", "number", "ordinal", "duration", "time", "date", "day", "weekday", "month")

    def __init__(
        self,
        locales: Sequence[str],
        formats: Mapping[str, Any],
        decimal_mark: str,
        ordinals: Callable[[int], Iterable[str]],
    ) -> None:
        """The first of the `locales` that CLDR has is used."""
        self._locales, self._formats = locales, formats
        self._decimal_mark, self._ordinals = decimal_mark, ordinals

    def by_name(self) -> dict[str, Callable[..., Any]]:
        return {name: calendar.or_none(getattr(self, name)) for name in self.NAMES}

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale, localedata

        return Locale.parse(next(filter(localedata.exists, self._locales)))

    def _list(self, items: Iterable[Any], style: Literal["or", "standard"]) -> str:
        from babel.lists import format_list

        listed = [items] if isinstance(items, str) else [str(item) for item in items if item is not None]
        return format_list(listed, style, self._locale)

    def _agreed(self, text: str) -> str:
        """A voice reads "1" as the number's name, which in many languages cannot stand before a noun."""
        # CLDR's no-break spaces would surprise whoever compares a reply with typed text.
        spaced = f" {' '.join(text.split())} "
        for written, said in self._formats.get("agreement", {}).items():
            spaced = spaced.replace(f" {written} ", f" {said} ")
        return spaced.strip()

    def _worded(self, key: str, usual: str, **parts: str) -> str:
        text = str(self._formats.get(key, usual))
        for name, part in parts.items():
            text = text.replace(f"{{{name}}}", part)
        return text

    def any_of(self, items: Iterable[Any]) -> str:
        return self._list(items, "or")

    def all_of(self, items: Iterable[Any]) -> str:
        return self._list(items, "standard")

    def number(self, value: float | str, places: int = 2) -> str:
        """Without marks between thousands, which a voice may take for a pause or a decimal mark."""
        exact = Context(prec=400, rounding=ROUND_HALF_UP)
        rounded = exact.quantize(Decimal(str(value)), Decimal(1).scaleb(-places))
        return f"{exact.normalize(rounded) or Decimal(0):f}".replace(".", self._decimal_mark)

    def ordinal(self, value: int) -> str:
        return next(iter(self._ordinals(int(value))), str(value))

    def duration(self, seconds: float) -> str:
        from babel.units import format_unit

        parts: list[str] = []
        left = round(abs(seconds), 1 if abs(seconds) < 1 else 0)
        for unit, size in _UNITS.items():
            count, left = divmod(left, size) if size > 1 else (left, 0)
            if count or (size == 1 and not parts):
                parts.append(
                    self._agreed(
                        format_unit(calendar.tidy(count), f"duration-{unit}", "long", "0.#", self._locale)
                    )
                )
        joiner = self._formats.get("duration_joiner")
        return self.all_of(parts) if joiner is None else str(joiner).join(parts)

    def time(self, value: str | calendar.Moment) -> str:
        from babel.dates import format_time

        parsed = time.fromisoformat(_iso(value).rpartition("T")[2])
        pattern = self._formats.get("time" if parsed.minute else "full_hour", "short")
        return self._agreed(format_time(parsed, pattern, locale=self._locale))

    def date(self, value: str | calendar.Moment, weekday: bool = False, year: bool = False) -> str:
        from babel.dates import format_date

        day = _day(value)
        usual = self._locale.date_formats["long"] if year else self._locale.datetime_skeletons["MMMMd"]
        text = format_date(day, self._formats.get("date_with_year" if year else "date", usual), self._locale)
        suffix = self._formats.get("day_suffixes", {}).get(self._locale.ordinal_form(day.day), "")
        text = self._agreed(text.replace("~", suffix))
        if weekday:
            return self._worded("with_weekday", "{weekday}, {date}", weekday=self.weekday(value), date=text)
        return text

    def day(self, value: str | calendar.Moment, now: calendar.Moment) -> str:
        """As an adverb: "tomorrow", "on Monday" within the week, else "on March 3rd"."""
        ahead = calendar.days_between(now["date"], _day(value).isoformat())
        if near := self._formats.get("near_days", {}).get(str(ahead)):
            return str(near)
        if 0 < ahead < 7:
            return self._worded("on_weekday", "{weekday}", weekday=self.weekday(value))
        written = self.date(value, year=not 0 <= ahead < 365)
        return self._worded("on_date", "{date}", date=written)

    def weekday(self, value: int | str | calendar.Moment) -> str:
        number = value if isinstance(value, int) else _day(value).weekday()
        return str(self._locale.days["stand-alone"]["wide"][number])

    def month(self, value: str | calendar.Moment) -> str:
        return str(self._locale.months["format"]["wide"][_day(value).month])


def _iso(value: str | calendar.Moment) -> str:
    return value if isinstance(value, str) else str(value["iso"])


def _day(value: str | calendar.Moment) -> date:
    return date.fromisoformat(_iso(value).partition("T")[0])
