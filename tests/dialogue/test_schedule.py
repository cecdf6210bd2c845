"""Repeating timers against a day-by-day model, through restarts, steps of the clock and changes of zone."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import holidays
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue.events import Signal
from assistant.language.recurrence import Recurrence
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings

APP = """
plans:
  begin: {events: [{signal: begin}], tasks: [{start_timer: t, recurrence: "{{ rule }}"}]}
  due: {events: [{timer: t}], tasks: [{say: "{{ timer.late }}"}]}
"""
ZONES = ["Europe/London", "Europe/Paris", "America/New_York", "Australia/Sydney"]
HOLIDAYS = holidays.country_holidays("GB")
DAY = 86_400

times = st.lists(st.sampled_from(["00:00", "01:30", "02:15", "06:30", "20:00"]), min_size=1, max_size=2)
weekdays = st.lists(st.integers(0, 6), min_size=1, max_size=6, unique=True)
month_days = st.lists(st.sampled_from([1, 15, 29, 30, 31, -1]), min_size=1, max_size=2)


def rules(every, intervals=3, **keys):
    common = {
        "every": st.just(every),
        "interval": st.integers(1, intervals),
        "except_holidays": st.booleans(),
    }
    return st.fixed_dictionaries(common | keys)


RULES = st.one_of(
    rules("hour", 9, weekdays=weekdays).filter(lambda rule: rule["interval"] > 3),
    rules("day", times=times),
    rules("week", times=times, weekdays=weekdays),
    rules("month", times=times, days=month_days),
    rules("month", times=times, weekdays=weekdays, nth=st.sampled_from([1, 2, 4, -1])),
    rules("year", 1, times=times, days=month_days, months=st.sampled_from([[2], [3, 10]])),
)
# Shortly before the clocks change in Europe, America or Australia, and before Christmas.
STARTS = st.sampled_from(["2027-03-11T08:10", "2027-03-25T12:10", "2027-10-27T19:10", "2027-12-22T05:10"])


def on_day(rule, day):
    """The model: the rule's local times on one day."""
    start, every, interval = datetime.fromisoformat(rule["start"]), rule["every"], rule["interval"]
    length = monthrange(day.year, day.month)[1]
    if day.weekday() not in rule.get("weekdays", range(7)) or day.isoformat() in rule["skip"]:
        return []
    if rule["except_holidays"] and day in HOLIDAYS:
        return []
    if every == "hour":
        hours = [datetime.combine(day, time(hour, start.minute)) for hour in range(24)]
        return [
            each
            for each in hours
            if each >= start and (each - start) % timedelta(hours=interval) == timedelta()
        ]
    rounds = {
        "day": (day - start.date()).days,
        "week": ((day - start.date()).days + start.weekday()) // 7,
        "month": (day.year - start.year) * 12 + day.month - start.month,
        "year": day.year - start.year,
    }[every]
    days = [length if each == -1 else min(each, length) for each in rule.get("days", [day.day])]
    nth = {None: True, -1: day.day + 7 > length}.get(rule.get("nth"), (day.day + 6) // 7 == rule.get("nth"))
    if (
        rounds % interval
        or day.day not in days
        or not nth
        or day.month not in rule.get("months", [day.month])
    ):
        return []
    moments = [datetime.combine(day, time.fromisoformat(each)) for each in rule["times"]]
    return [moment for moment in moments if moment >= start]


def between(rule, first, last, zone):
    """The Unix times after the first and up to the last."""
    day = datetime.fromtimestamp(first, zone).date() - timedelta(1)
    days = [day + timedelta(ahead) for ahead in range(int(last - first) // DAY + 4)]
    dues = {moment.replace(tzinfo=zone).timestamp() for each in days for moment in on_day(rule, each)}
    return sorted(due for due in dues if first < due <= last)


def completed(rule, start, skipped=3):
    return rule | {
        "start": start,
        "skip": [(date.fromisoformat(start[:10]) + timedelta(skipped)).isoformat()],
    }


@given(RULES, STARTS, st.sampled_from(ZONES), st.integers(0, 400))
def test_a_rule_comes_when_the_model_says(rule, start, zone_name, days_later):
    rule, zone = completed(rule, start), ZoneInfo(zone_name)
    now = datetime.fromisoformat(start).replace(tzinfo=zone).timestamp() + days_later * DAY - 1
    parsed = Recurrence.read(rule)
    for expected in between(rule, now, now + 370 * DAY, zone)[:25]:
        now = parsed.next(now, zone, "GB").replace(tzinfo=zone).timestamp()
        assert now == expected


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schedule")
    (folder / "app").mkdir()
    (folder / "app" / "app.yaml").write_text(APP)
    given = Settings(apps=(folder / "app",), state=folder, meaning=False, timezone=ZONES[0], country="GB")
    with DialogueRunner(given, ManualClock(None, ZONES[0])) as opened:
        yield opened


UPSETS = st.one_of(
    st.tuples(st.just("off"), st.sampled_from([0, 600, 30 * 3600, 5 * DAY])),
    st.tuples(
        st.sampled_from(["step and back", "restart ahead and back"]), st.sampled_from([3 * DAY, 150 * DAY])
    ),
    st.tuples(st.just("restart behind"), st.sampled_from([3600, 2 * DAY])),
    st.tuples(st.just("zone"), st.sampled_from(ZONES[:2])),
)


@settings(max_examples=60)
@given(RULES, STARTS, st.lists(st.tuples(UPSETS, st.integers(1, 100)), min_size=1, max_size=4))
def test_after_any_upset_each_time_rings_once_and_on_time(runner, rule, start, history):
    clock, rule = runner.clock, completed(rule, start)

    def move_to(zone):
        runner.reload(runner.settings.model_copy(update={"timezone": zone}))

    def restart_at(instant):
        clock.advance(instant - clock.time())
        runner.reset(keep_stored=True)
        return [int(turn.say[0].text) for turn in runner.settle()]

    def step_to(instant):
        clock.jump_to(datetime.fromtimestamp(instant, clock.zone))
        runner.settle()

    runner.reset()
    move_to(ZONES[0])
    step_to(datetime.fromisoformat(start).replace(tzinfo=clock.zone).timestamp() - 1)
    runner.settle(Signal("begin", {"rule": rule}))
    for (upset, amount), hours in history:
        before, again = clock.time(), None
        if upset == "off":
            late = [before + amount - due for due in between(rule, before, before + amount, clock.zone)]
            assert restart_at(before + amount) == late[:1] + [each for each in late[1:][-1:] if each < 900]
        elif upset == "zone":
            local = clock.now().replace(tzinfo=None)
            move_to(amount)
            # Going west, an hour that has been lived comes again, and is passed over here.
            again = local.replace(tzinfo=clock.zone).timestamp()
        elif upset == "restart behind":
            restart_at(before - amount)
            step_to(before)
        else:
            for instant in before + amount + 1234, before:
                (step_to if upset == "step and back" else restart_at)(instant)
        if again and again > clock.time():
            clock.advance(again - clock.time())
            runner.settle()
        end, rang = clock.time() + hours * 3600, []
        expected = between(rule, clock.time(), end, clock.zone)
        while (due := runner.next_due()) and due <= end:
            clock.advance(due - clock.time())
            rang += [(clock.time(), turn.say[0].text) for turn in runner.settle()]
        clock.advance(end - clock.time())
        assert rang == [(due, "0") for due in expected]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"every": "fortnight"}, "recurrence.every: Input should be 'minute'"),
        ({"every": "week", "weekday": [1]}, "unknown key 'weekday'.*weekdays"),
        ({"every": "week", "days": [1]}, "need 'every: month'"),
        ({"every": "day", "times": ["25:00"]}, "recurrence.times"),
    ],
)
def test_a_faulty_rule_names_its_key(rule, message):
    with pytest.raises(ValueError, match=message):
        Recurrence.read(rule | {"start": "2027-01-04T08:00"})


def test_a_rule_that_never_comes_ends():
    rule = Recurrence.read({"every": "hour", "interval": 168, "weekdays": [2], "start": "2027-01-04T08:00"})
    assert rule.next(0, ZoneInfo("UTC"), None) is None
