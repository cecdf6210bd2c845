from datetime import datetime

import pytest

from assistant.runtime import app_tests
from assistant.runtime.assembly import SHIPPED_APPS
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.stand_in import FILE, StandInHome
from tests.runtime.builtins.test_media import say

CALENDAR_APP = SHIPPED_APPS / "calendar"


def test_the_apps_conversations_hold_beside_the_other_apps(tmp_path):
    home, clock = StandInHome.read(CALENDAR_APP / FILE), ManualClock(datetime(2027, 1, 2, 8), "UTC")
    with DialogueRunner(Settings(state=tmp_path, timezone="UTC"), clock, home=home) as runner:
        for _, conversation in app_tests.read(CALENDAR_APP / "calendar.test.yaml"):
            runner.reset()
            assert (fault := app_tests.play(conversation, runner, hear=None)) is None, str(fault)


@pytest.fixture
def runner(hub, settings):
    for name, features, exposed in (("Family", 7, True), ("Work", 1, True), ("Private", 7, False)):
        entity = f"calendar.{name.lower()}"
        hub.add(entity, name, exposed=exposed, supported_features=features)
        event = {"uid": name, "summary": f"{name} call", "start": "2027-01-03T02:00:00+00:00"}
        hub.events[entity] = [event | {"end": "2027-01-03T03:00:00+00:00"}]
    settings = settings.model_copy(update={"apps": (CALENDAR_APP,), "timezone": "America/New_York"})
    with DialogueRunner(settings, ManualClock(datetime(2027, 1, 2, 8), settings.timezone)) as runner:
        yield runner


def test_exposed_calendars_are_read_in_the_speakers_time_and_a_failed_one_is_named(hub, runner):
    assert say(runner, "what's on today") == "2 events today. Family call at 9 PM. Work call at 9 PM."
    hub.failing.add("calendar.work")
    assert say(runner, "what's on today") == "1 event today. Family call at 9 PM. I could not read Work."
    hub.failing.add("calendar.family")
    assert say(runner, "what's on today") == "Sorry, I cannot reach the calendar."


def test_an_undo_deletes_just_the_event_that_was_added(hub, runner):
    assert say(runner, "add vet to my calendar tomorrow at ten") == "Which calendar, Family or Work?"
    assert say(runner, "family") == "Added to Family: Vet, tomorrow at 10 AM."
    span = {"start_date_time": "2027-01-03T10:00:00-05:00", "end_date_time": "2027-01-03T11:00:00-05:00"}
    assert hub.calls == [
        ("calendar.create_event", {"entity_id": "calendar.family", "summary": "Vet", **span})
    ]
    assert say(runner, "undo that").startswith("I have undone")
    assert [event["summary"] for event in hub.events["calendar.family"]] == ["Family call"]


def test_a_calendar_that_cannot_delete_asks_before_it_adds(hub, runner):
    assert say(runner, "put audit on the work calendar on Monday") == "Add Audit to Work, on Monday?"
    assert not hub.calls
    say(runner, "yes")
    assert (hub.calls[0][1]["start_date"], hub.calls[0][1]["end_date"]) == ("2027-01-04", "2027-01-05")
    assert say(runner, "undo that").startswith("Sorry, I cannot undo")
