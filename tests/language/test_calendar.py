from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.expressions import evaluate
from assistant.language import calendar

NOW = calendar.moment(datetime(2027, 1, 2, 8, 0))
DAYS = st.dates(date(1900, 1, 1), date(2200, 1, 1))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("add_days('2027-12-31', 1)", "2028-01-01"),
        ("add_months('2028-01-31', 1)", "2028-02-29"),
        ("add_months('2027-01-15', -1)", "2026-12-15"),
        ("days_between(now.date, '2027-12-25')", 357),
        ("weekday_of('2027-01-03')", 6),
        ("next_date('2027-02-01', 31)", "2027-03-31"),
        ("next_date('2096-03-01', 29, 2)", "2104-02-29"),
        ("[as_am('19:30'), as_pm('07:30'), as_am('12:00')]", ["07:30", "19:30", "00:00"]),
        ("next_moment('08:01', now).iso[:16]", "2027-01-02T08:01"),
        ("next_moment('08:00', now).iso[:16]", "2027-01-03T08:00"),
        ("next_moment('07:00', now, [5]).date", "2027-01-09"),
        ("moment_of(now.date, '09:00', now.zone).timestamp - now.timestamp", 3600),
        ("moment_of(now.date, '09:00').timestamp", None),
        ("moment_at(0, 'Asia/Tokyo').time", "09:00"),
        ("moment_at(now.timestamp, now.zone).time", "08:00"),
    ],
)
def test_functions(expression, expected):
    assert evaluate(expression, {"now": NOW}) == expected


@pytest.mark.parametrize(
    "expression",
    [
        "add_days(missing, 1)",
        "add_days('soon', 1)",
        "add_days('2027-01-02', 10 ** 12)",
        "make_date(2027, 2, 29)",
        "make_time(7, 60)",
        "next_date('2027-01-02', 31, 4)",
        "moment_at(0, 'Atlantis/Harbour')",
        "moment_at(0, 'Asia')",
        "moment_at(1e30, 'UTC')",
    ],
)
def test_what_is_impossible_has_no_value(expression):
    assert evaluate(expression, {}) is None


def test_the_next_moment_is_in_the_clock_s_zone_and_allows_for_summer_time():
    now = calendar.moment(datetime(2027, 3, 27, 8, 0, tzinfo=ZoneInfo("Europe/Berlin")))
    found = calendar.next_moment("08:00", now)
    assert found["iso"] == "2027-03-28T08:00:00+02:00"
    assert found["timestamp"] - now["timestamp"] == 23 * 3600


@given(DAYS, st.integers(0, 6))
def test_the_next_weekday_is_within_a_week(day, weekday):
    found = date.fromisoformat(calendar.next_weekday(day.isoformat(), weekday))
    assert found.weekday() == weekday
    assert 1 <= (found - day).days <= 7


@given(st.integers(1, 12), st.integers(0, 59), st.times())
def test_the_next_time_is_within_twelve_hours(hour, minute, clock):
    now = calendar.moment(datetime.combine(date(2027, 1, 2), clock))
    found_hour, found_minute = map(int, calendar.next_time(hour, minute, now).split(":"))
    assert (found_hour % 12, found_minute) == (hour % 12, minute)
    assert 1 <= ((found_hour - clock.hour) * 60 + found_minute - clock.minute) % 1440 <= 720
