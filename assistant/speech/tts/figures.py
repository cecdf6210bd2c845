"""Dates, times, money and measures in words, from the Unicode CLDR and a language's reading.toml."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any

import regex
from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.numbers import get_currency_name, get_decimal_symbol
from babel.units import UnknownUnitError, format_unit

_NUMBER = r"(?<![\d.,])\d{1,15}(?:[.,]\d{1,15}){0,5}"
_NO_LETTER = r"(?![\p{Latin}\d])"

_UNITS = {
    "°C": "celsius",
    "℃": "celsius",
    "°F": "fahrenheit",
    "℉": "fahrenheit",
    "km": "kilometer",
    "m": "meter",
    "cm": "centimeter",
    "mm": "millimeter",
    "µm": "micrometer",
    "nm": "nanometer",
    "mi": "mile",
    "yd": "yard",
    "ft": "foot",
    "ha": "hectare",
    "kg": "kilogram",
    "g": "gram",
    "mg": "milligram",
    "µg": "microgram",
    "mcg": "microgram",
    "lb": "pound",
    "lbs": "pound",
    "oz": "ounce",
    "fl oz": "fluid-ounce",
    "gal": "gallon",
    "l": "liter",
    "L": "liter",
    "dl": "deciliter",
    "dL": "deciliter",
    "cl": "centiliter",
    "ml": "milliliter",
    "mL": "milliliter",
    "tsp": "teaspoon",
    "tbsp": "tablespoon",
    "h": "hour",
    "hr": "hour",
    "hrs": "hour",
    "min": "minute",
    "mins": "minute",
    "s": "second",
    "sec": "second",
    "secs": "second",
    "ms": "millisecond",
    "d": "day",
    "yr": "year",
    "yrs": "year",
    "km/h": "kilometer-per-hour",
    "kph": "kilometer-per-hour",
    "mph": "mile-per-hour",
    "kn": "knot",
    "mpg": "mile-per-gallon",
    "m/s²": "meter-per-square-second",
    "ppm": "part-per-1e6",
    "W": "watt",
    "kW": "kilowatt",
    "MW": "megawatt",
    "GW": "gigawatt",
    "kWh": "kilowatt-hour",
    "V": "volt",
    "A": "ampere",
    "mA": "milliampere",
    "Ω": "ohm",
    "kJ": "kilojoule",
    "lx": "lux",
    "kcal": "kilocalorie",
    "hp": "horsepower",
    "psi": "pound-force-per-square-inch",
    "Pa": "pascal",
    "hPa": "hectopascal",
    "kPa": "kilopascal",
    "mbar": "millibar",
    "inHg": "inch-ofhg",
    "Hz": "hertz",
    "kHz": "kilohertz",
    "MHz": "megahertz",
    "GHz": "gigahertz",
    "mmHg": "millimeter-ofhg",
    "kB": "kilobyte",
    "KB": "kilobyte",
    "MB": "megabyte",
    "GB": "gigabyte",
    "TB": "terabyte",
    "kbit": "kilobit",
    "Mbit": "megabit",
    "Gbit": "gigabit",
    "Mb": "megabit",
    "Gb": "gigabit",
}
_UNITS |= {
    symbol + power: f"{shape}-{_UNITS[symbol]}"
    for symbol in ("km", "m", "cm", "mi", "yd", "ft")
    for shape, powers in (("square", "²2"), ("cubic", "³3"))
    for power in powers
}
_UNITS |= {symbol.replace("µ", "μ"): name for symbol, name in _UNITS.items()}
_ALSO_SUFFIXES = ("s", "d", "A", "V", "L")
"""Straight after a number these are as often no unit: the 1990s, seat 12A."""

_CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "₩": "KRW", "₽": "RUB"}
_CURRENCIES |= {"US$": "USD", "A$": "AUD", "C$": "CAD", "CA$": "CAD", "NZ$": "NZD", "R$": "BRL"}
_CURRENCIES |= {code: code for code in (*_CURRENCIES.values(), "CHF", "CNY", "SEK", "NOK", "DKK", "PLN")}

_ISO_DATE = regex.compile(r"(?<![\d-])([0-9]{4})([-/])([0-9]{2})\2([0-9]{2})(?![\d-])(T(?=\d))?")
_SHORT_DATE = regex.compile(
    r"(?<![\d/.-])([0-9]{1,2})([/.-])([0-9]{1,2})\2([12][0-9]{3}|(?<=/)[0-9]{2})(?!\d|[/.-]\d)"
)
_TIME = regex.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?::00)?(?!:?\d)(?=( ?[aApP]\.?[mM]\b)?)")
_POINT = regex.compile(r"(?<![\d.,])(?![1-9]\d{0,2}\.\d{3}(?!\d))(\d+)\.(\d+)(?![.,]?\d)")
_CENTS = regex.compile(r"(.+)[.,](\d\d?)")
_MEASURE = regex.compile(
    rf"({_NUMBER}|[¼-¾⅐-⅞])( ?)(\L<units>)(?:/(\L<units>))?(?![\p{{Latin}}\d²³]|['’-]\p{{L}})", units=_UNITS
)


class FigureReader:
    def __init__(self, language: str, conventions: Mapping[str, Any]) -> None:
        self._conventions = conventions
        self._locale: Locale | None = None
        with suppress(ValueError, UnknownLocaleError):
            self._locale = Locale.parse(language.replace("-", "_"))
        self._scales = {short: word for word, each in conventions.get("scales", {}).items() for short in each}
        amount = rf"(?P<amount>{_NUMBER})(?: ?(?P<scale>\L<scales>){_NO_LETTER})?"
        upper = rf"(?:(?P<dash>[-–])(?:\L<signs>)?(?P<upper>{_NUMBER}))?"
        self._money = regex.compile(
            rf"(?<!\p{{Latin}})(?P<sign>\L<signs>) ?{amount.replace('(?: ?', upper + '(?: ?')}"
            rf"|{amount} ?(?P<sign>\L<signs>){_NO_LETTER}",
            signs=_CURRENCIES,
            scales=self._scales or ["\0"],
        )

    def read(self, text: str) -> str:
        if locale := self._locale:
            text = _ISO_DATE.sub(self._iso_date, text)
            text = _SHORT_DATE.sub(lambda found: self._short_date(found, locale), text)
        if "times" in self._conventions:
            text = _TIME.sub(self._time, text)
        if "money" in self._conventions:
            text = self._money.sub(self._amount, text)
        if locale:
            # A template prints 3.5 in every language, and a German voice needs 3,5.
            text = _POINT.sub(lambda found: found[1] + get_decimal_symbol(locale) + found[2], text)
            text = _MEASURE.sub(lambda found: self._measure(found, locale), text)
        return text

    def _date(self, year: int, month: int, day: int) -> str | None:
        try:
            return format_date(date(year, month, day), "long", self._locale)
        except ValueError:
            return None

    def _iso_date(self, found: regex.Match[str]) -> str:
        words = self._date(int(found[1]), int(found[3]), int(found[4]))
        return words + (", " if found[5] else "") if words else found[0]

    def _short_date(self, found: regex.Match[str], locale: Locale) -> str:
        """In the region's order, unless only the other one gives a date."""
        pattern, day, month, year = locale.date_formats["short"].pattern, *map(int, found.group(1, 3, 4))
        if pattern.index("M") < pattern.index("d") and found[2] != ".":
            day, month = month, day
        if year < 100:
            year += 2000 if year < 69 else 1900  # as POSIX has it
        return self._date(year, month, day) or self._date(year, day, month) or found[0]

    def _time(self, found: regex.Match[str]) -> str:
        hour, minute, half, conventions = int(found[1]), int(found[2]), "", self._conventions
        if "halves" in conventions and not 1 <= hour <= 12:
            hour, half = hour % 12 or 12, "" if found[3] else " " + conventions["halves"][hour >= 12]
        template: str = conventions["times"][0 if minute == 0 else 1 if minute < 10 else 2]
        return template.format(hour=hour, minute=minute) + half

    def _currency(self, sign: str, *, one: bool) -> str:
        if names := self._conventions["currencies"].get(sign):
            return str(names[not one])
        return get_currency_name(_CURRENCIES[sign], 1 if one else 5, self._locale)

    def _amount(self, found: regex.Match[str]) -> str:
        amount, sign, forms = found["amount"], found["sign"], self._conventions["money"]
        if found["upper"]:
            amount += found["dash"] + found["upper"]
        if found["scale"]:
            singular, _, plural = self._scales[found["scale"]].partition("/")
            scale = plural if plural and not self._is_one(amount) else singular
            return str(forms[2]).format(whole=amount, scale=scale, name=self._currency(sign, one=False))
        parts = None if found["upper"] else _CENTS.fullmatch(amount)
        whole, cents = (parts[1], int(parts[2].ljust(2, "0"))) if parts else (amount, 0)
        if whole == "0" and cents and (small := self._conventions.get("cents", {}).get(sign)):
            return str(forms[0]).format(whole=cents, name=small[cents != 1])
        return str(forms[cents > 0]).format(
            whole=whole, name=self._currency(sign, one=whole == "1"), cents=cents
        )

    def _is_one(self, figure: str) -> bool:
        """Whether it takes the singular, as 1,5 does in French."""
        if not (self._locale and regex.fullmatch(r"[0-9]+(?:[.,][0-9]{1,2})?", figure)):
            return False
        return self._locale.plural_form(Decimal(figure.replace(",", "."))) == "one"

    def _measure(self, found: regex.Match[str], locale: Locale) -> str:
        figure, space, unit, per = found.groups()
        if unit in self._conventions.get("not_units", ()) or (unit in _ALSO_SUFFIXES and not (space or per)):
            return found[0]
        # The figure stays as it was written; a stand-in picks the singular or the plural.
        count = 1 if self._is_one(figure) else 5
        try:
            words = format_unit(count, _UNITS[unit], locale=locale).replace(str(count), figure)
            if per:
                each = format_unit(1, _UNITS[per], locale=locale).replace("1", "")
                words = self._conventions.get("per", "{0}/{1}").format(words, each.strip())
        except UnknownUnitError:
            return found[0]
        return " ".join(words.split())
