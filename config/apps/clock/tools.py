"""Holidays, and a place's time zone. Places come from places.txt, the time zone database and the CLDR."""

import calendar
import re
import unicodedata
from datetime import date, datetime
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from assistant.language import holidays

# A country with several zones is answered by naming one of its cities.
MAIN_ZONES = {
    "AU": "Australia/Sydney",
    "BR": "America/Sao_Paulo",
    "CA": "America/Toronto",
    "CL": "America/Santiago",
    "CN": "Asia/Shanghai",
    "EC": "America/Guayaquil",
    "ES": "Europe/Madrid",
    "ID": "Asia/Jakarta",
    "MX": "America/Mexico_City",
    "NZ": "Pacific/Auckland",
    "PT": "Europe/Lisbon",
    "RU": "Europe/Moscow",
    "UA": "Europe/Kyiv",
    "US": "America/New_York",
}


class Place(NamedTuple):
    name: str
    zone: str
    region: bool = False
    """Whether it may follow a town's name, as in "Paris, Texas"."""
    split: bool = False
    most: bool = False
    """Whether the zone is only that of most of the place."""


def clock_in(place: str, wording: dict[str, Any], now: datetime, language: str) -> dict[str, Any]:
    """Fails for a place that is not known, so that the answer is never the time here."""
    if _key(place) in map(_key, wording["here"]):
        return {"name": None, "time": f"{now:%H:%M}", "date": now.date(), "day": 0}
    known = _places(language.partition("-")[0])
    own = {_key(name): known[_key(other)]._replace(name=name) for name, other in wording["names"].items()}
    found = _find(_key(place), known | own, wording)
    there = now.astimezone(ZoneInfo(found.zone))
    day = max(-1, min((there.date() - now.date()).days, 1))
    return {
        "name": found.name,
        "most": found.most,
        "time": f"{there:%H:%M}",
        "date": there.date(),
        "day": day,
    }


def leap_year_from(year: int) -> int:
    return next(filter(calendar.isleap, count(year)))


def week_number(now: datetime) -> int:
    """As ISO 8601 counts them."""
    return now.isocalendar().week


def holiday_from(day: str, language: str, country: str | None = None) -> dict[str, Any]:
    """The first public holiday on that day or after it."""
    if not (found := holidays.next_public(date.fromisoformat(day), country, language)):
        raise LookupError("unknown country")
    return {"date": found[0], "name": found[1]}


def _find(name: str, places: dict[str, Place], wording: dict[str, Any]) -> Place:
    if name in places:
        return places[name]
    parts = name.split()
    for cut in range(1, len(parts)):
        town, region = places.get(" ".join(parts[:cut])), places.get(" ".join(parts[cut:]))
        # After a town, "Georgia" is as likely the state as the country.
        if region and region.region and parts[cut:] != ["georgia"]:
            # A town is trusted only if it may lie in the region: El Paso in Texas, but not Paris.
            if town and (town.zone == region.zone or (region.split and _area(town) == _area(region))):
                return town
            return region
    if len(parts) > 1 and parts[-1] in wording["suffixes"]:
        return _find(" ".join(parts[:-1]), places, wording)
    if len(parts) > 1 and parts[0] in wording["articles"]:
        return _find(" ".join(parts[1:]), places, wording)
    raise LookupError("unknown place")


def _area(place: Place) -> str:
    return place.zone.partition("/")[0]


@cache
def _places(language: str) -> dict[str, Place]:
    from babel import Locale
    from babel.core import get_global

    english, locale = Locale("en"), Locale(language)
    known = available_timezones()
    places: dict[str, Place] = {}

    def city(zone: str, locale: Locale) -> str:
        names = locale.time_zones.get(zone) or locale.time_zones.get(get_global("zone_aliases").get(zone), {})
        return str(names.get("city", zone.rpartition("/")[2].replace("_", " ")))

    for code, listed in get_global("territory_zones").items():
        zones = [zone for zone in listed if zone in known]
        if not zones or not code.isalpha() or code == "ZZ":
            continue
        for zone in zones:
            for name in (city(zone, english), city(zone, locale)):
                places.setdefault(_key(name), Place(city(zone, locale), zone))
        if main := MAIN_ZONES.get(code):
            country = Place(city(main, locale), main, region=True, split=True)
        elif len({datetime.now(ZoneInfo(zone)).utcoffset() for zone in zones}) == 1:
            country = Place(locale.territories[code], zones[0], region=True)
        else:
            continue
        for name in (english.territories[code], locale.territories[code]):
            places[_key(name)] = country
    for line in Path(__file__).with_name("places.txt").read_text("utf-8").splitlines():
        zone, _, entries = line.partition(":")
        for column, listed in enumerate(entries.split(";") if zone in known else ()):
            for names in (entry.strip().split("/") for entry in listed.split(",") if entry):
                most = names[0].startswith("~")
                place = Place(names[0].lstrip("~"), zone, region=column == 1, split=most, most=most)
                places.update(dict.fromkeys(map(_key, names), place))
    return places


def _key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.lower().replace("&", " and ").replace(".", ""))
    return " ".join(re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each))))
