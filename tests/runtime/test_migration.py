"""stored/format-1.db was written by `assistant chat` at commit 4b2de51, in Europe/London, on Monday 4 January
2027 at 17:59, with the shipped apps and the one below."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from assistant.runtime.storage import FILE, FORMAT, Storage
from tests.runners import open_runner, say, spoken

PLANTS = """
plans:
  water: {events: [{timer: water}], beliefs: {plant: {class: text}}, tasks: [{say: "Water the {{ plant }}."}]}
"""


@pytest.fixture
def state(tmp_path):
    (tmp_path / "state").mkdir()
    shutil.copy(Path(__file__).parent / "stored" / "format-1.db", tmp_path / "state" / FILE)
    return tmp_path / "state"


def stored(state):
    with closing(sqlite3.connect(state / FILE)) as database:
        documents = {key: json.loads(value) for key, value in database.execute("SELECT * FROM documents")}
        return database.execute("PRAGMA user_version").fetchone()[0], documents


def rung_until(runner, end):
    rang = []
    while (due := runner.next_due()) and due < datetime.fromisoformat(end).timestamp():
        runner.clock.advance(due - runner.clock.time() + 0.001)
        rang += [f"{runner.clock.now():%a %H:%M} {spoken(turn)}" for turn in runner.settle()]
    return rang


def test_only_the_alarms_change_and_only_once(state):
    old_format, old = stored(state)
    Storage(state).close()
    new_format, new = stored(state)
    assert (old_format, new_format) == (1, FORMAT)
    assert [key for key in old if old[key] != new[key]] == ["timers/alarms"]
    assert new["profile"] == {"name": "Ann"}
    Storage(state).close()
    assert stored(state) == (FORMAT, new)


def test_all_of_it_can_be_asked_about(state, speaker):
    with speaker("2027-01-04T18:00", timezone="Europe/London") as runner:
        assert spoken(say(runner, "list my alarms")) == (
            "You have 4 alarms. 6:08 PM today. 7:15 AM tomorrow. 6:30 AM on weekdays. 8 AM at weekends."
        )
        assert spoken(say(runner, "list my reminders")) == (
            "You have 3 reminders. 7:59 PM today: stir the soup. 9 PM every day: lock up. "
            "3 PM on Thursday: call Sam."
        )
        assert "20 minutes left on the paused timer for rice" in spoken(say(runner, "what timers do I have"))
        assert "milk" in spoken(say(runner, "what is on my shopping list"))
        assert "call the bank" in spoken(say(runner, "what is on my to do list"))
        assert "40" in spoken(say(runner, "what is the volume"))
        say(runner, "wake me at 6:30 on weekdays")
        assert "4 alarms" in spoken(say(runner, "list my alarms"))


def test_each_rings_when_it_would_have_and_the_skipped_one_does_not(state, speaker):
    with speaker("2027-01-04T18:00", timezone="Europe/London") as runner:
        runner.settle()
        assert rung_until(runner, "2027-01-07T16:00Z") == [
            "Mon 18:08 Your alarm. It's 6:08 PM.",
            "Mon 18:09 Time's up. The timer for pasta is done.",
            "Mon 19:59 Reminder: stir the soup.",
            "Mon 21:00 Reminder: lock up.",
            "Tue 07:15 Your alarm. It's 7:15 AM.",
            "Tue 21:00 Reminder: lock up.",
            "Wed 06:30 Your alarm. It's 6:30 AM.",
            "Wed 21:00 Reminder: lock up.",
            "Thu 06:30 Your alarm. It's 6:30 AM.",
            "Thu 15:00 Reminder: call Sam.",
        ]


def test_its_alarms_follow_a_later_change_of_zone(state, speaker):
    with speaker("2027-01-04T18:00", timezone="Europe/London") as runner:
        runner.settle()
    with speaker("2027-01-04T19:00", timezone="Europe/Paris") as runner:
        runner.settle()
        assert "7:15 AM tomorrow. 6:30 AM on weekdays" in spoken(say(runner, "list my alarms"))


def test_an_authors_timer_keeps_its_moment_and_its_beliefs(state, tmp_path):
    (tmp_path / "plants").mkdir()
    (tmp_path / "plants" / "app.yaml").write_text(PLANTS)
    with open_runner(state, tmp_path / "plants") as runner:
        assert rung_until(runner, "2027-02-01T00:00Z") == ["Wed 09:00 Water the cress."]
