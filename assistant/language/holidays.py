"""A country's holidays. The libraries are imported by the first question, as most days bring none."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache

from assistant.language.codes import base_language

_NAMES = "en_US"
"""The one language that the library has for every country. A pack names a holiday by it."""
_NO_COUNTRY = ("ZZ", "001")


@lru_cache(maxsize=8)
def country_of(zone: str) -> str | None:
    """As CLDR has it. A zone such as UTC is in no country."""
    from babel.core import get_global

    country = get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone))
    return None if country in _NO_COUNTRY else country


def countries() -> list[str]:
    """Their codes, and those of their regions, such as GB and GB-SCT."""
    import holidays

    known = holidays.list_supported_countries(include_aliases=False)
    return [*known, *(f"{country}-{region}" for country, regions in known.items() for region in regions)]


def is_known(country: str) -> bool:
    return bool(_in_year(country, 2026))


@lru_cache(maxsize=32)
def _in_year(
    country: str, year: int, *, unofficial: bool = False, language: str = _NAMES
) -> Mapping[date, list[str]]:
    import holidays

    code, _, region = country.partition("-")
    try:
        written = holidays.country_holidays(code, region or None).supported_languages
    except NotImplementedError:
        return {}
    fitting = (each for each in written if each == language or each.partition("_")[0] == language != "en")
    language = next(fitting, _NAMES)
    found = holidays.country_holidays(code, region or None, year, language=language)
    if unofficial:
        kinds = tuple(kind for kind in found.supported_categories if kind != holidays.SCHOOL)
        found = holidays.country_holidays(code, region or None, year, language=language, categories=kinds)
    return {day: found.get_list(day) for day in found}


def is_public(day: date, country: str | None) -> bool:
    return country is not None and day in _in_year(country, day.year)


def next_public(first: date, country: str | None, language: str) -> tuple[date, str] | None:
    """The first on or after that day, named in the language if the library has that for the country."""
    for year in (first.year, first.year + 1) if country else ():
        names = _in_year(country, year, language=base_language(language))
        if days := [day for day in names if day >= first]:
            return min(days), names[min(days)][0]
    return None


def named(name: str, year: int, country: str | None) -> date | None:
    """Also of days that are kept but are no day off."""
    days = _in_year(country, year, unofficial=True) if country else {}
    return min((day for day, names in days.items() if name in names), default=None)
