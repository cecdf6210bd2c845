"""A timer is over only once it has sounded. Reading the mixer stands in for a sound card that plays it."""

import shutil
from contextlib import ExitStack
from datetime import datetime
from importlib.resources import files

import pytest
from tzlocal import reload_localzone

from assistant.audio.mixer import Mixer
from assistant.errors import FaultyFiles
from assistant.runtime import clock, settings
from tests.runners import open_runner, say, spoken
from tests.runtime.rooms.household import RATE, play, with_voice

FEEDER = """
intents: {later: [feed the cat later]}
plans:
  later: {events: [later], tasks: [{start_timer: feed, seconds: 60}]}
  feed:
    events: [{timer: feed}]
    tasks: [{set: {store.fed: "{{ (store.fed or 0) + 1 }}"}}, {say: "Fed {{ store.fed }}."}]
"""


def told(runner, seconds=0):
    runner.clock.advance(seconds)
    return [spoken(turn) for turn in runner.settle()]


@pytest.mark.parametrize("played", [0, 1, 30])
@pytest.mark.parametrize(
    "asked", ["set an alarm for 8:01 am", "wake me at 8:01 every day", "set a timer for a minute"]
)
def test_it_rings_again_after_a_restart_until_it_is_stopped(loud, asked, played):
    with loud("2027-01-04T08:00") as runner:
        say(runner, asked)
        play(runner, 3)
        [first] = told(runner, 60)
        assert not played or play(runner, played) > 0.1
        assert told(runner, 1) == []
    with loud("2027-01-04T08:01:40") as runner:
        assert told(runner) == [first]
        assert play(runner, 5) > 0.1
        assert say(runner, "stop").plan == "silence"
    with loud("2027-01-04T08:01:50") as runner:
        assert told(runner) == []


def test_a_bell_that_has_rung_to_its_end_is_over(loud):
    with loud("2027-01-04T08:00") as runner:
        say(runner, "remind me in a minute to stir")
        assert told(runner, 60) == ["Reminder: stir."]
        play(runner, 30)
    with loud("2027-01-04T08:02") as runner:
        assert told(runner) == []


def test_a_bell_that_nobody_stops_leaves_no_heap_of_rings(loud):
    with loud("2027-01-04T08:00") as runner:
        say(runner, "remind me every minute to stir")
        assert [told(runner, 60) for _ in range(10)] == [["Reminder: stir."]] * 10
    with loud("2027-01-04T08:10") as runner:
        assert told(runner) == ["Reminder: stir."] * 2


def test_what_is_cut_off_before_it_can_be_heard_comes_again(loud):
    with loud("2027-01-04T08:00") as runner:
        say(runner, "remind me in a minute to stir")
        play(runner, 3)
        assert told(runner, 60) == ["Reminder: stir."]
        runner.mixer.stop("speech", "alarm")
        assert told(runner, 1) == ["Reminder: stir."]
        play(runner, 1.5)
        runner.mixer.stop("speech", "alarm")
        assert told(runner, 1) == []


@pytest.mark.parametrize("silence", ["mute", "set the volume to zero"])
def test_a_missed_reminder_is_heard_through_a_muted_speaker_which_stays_muted(loud, silence):
    with loud("2027-01-04T08:00") as runner:
        say(runner, "remind me at 9 am to call Sam")
        say(runner, silence)
    with loud("2027-01-04T12:00") as runner:
        assert told(runner) == ["You missed a reminder at 9 AM today: call Sam."]
        assert play(runner, 3) > 0.1
        say(runner, "what time is it")
        assert play(runner, 3) == 0


def test_a_plan_that_has_acted_only_says_its_words_again(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "app.yaml").write_text(FEEDER)
    with with_voice(open_runner(tmp_path / "state", tmp_path / "app"), Mixer(RATE)) as runner:
        say(runner, "feed the cat later")
        assert told(runner, 60) == ["Fed 1."]
    for expected in ["Fed 1."], []:
        with open_runner(tmp_path / "state", tmp_path / "app") as runner:
            assert told(runner) == expected


def test_a_process_without_a_speaker_leaves_an_alarm_to_the_one_that_has(speaker, loud):
    with loud("2027-01-04T08:00") as living_room, speaker("2027-01-04T08:00") as server:
        living_room.settle()
        say(server, "set an alarm for 8:01 am")
        assert told(server, 60) == []
        assert "8:01" in spoken(say(living_room, "list my alarms"))
        assert told(living_room, 60) == ["Your alarm. It's 8:01 AM."]
        assert spoken(say(server, "list my alarms")) == "You have no alarms."


def test_it_shows_an_alarm_once_while_the_speaker_is_away_and_the_speaker_still_rings(speaker, loud):
    with loud("2027-01-04T08:00") as runner:
        say(runner, "set an alarm for 8:01 am")
    for expected in ["Your alarm. It's 8:01 AM."], []:
        with speaker("2027-01-04T08:01") as server:
            assert told(server) == expected
    with loud("2027-01-04T08:01:30") as runner:
        assert told(runner) == ["Your alarm. It's 8:01 AM."]


def test_two_processes_without_a_speaker_show_it_once_between_them(speaker):
    with ExitStack() as stack:
        one, other = (stack.enter_context(speaker("2027-01-04T08:00")) for _ in range(2))
        say(one, "set an alarm for 8:01 am")
        say(other, "list my alarms")
        assert told(one, 60) + told(other, 60) == ["Your alarm. It's 8:01 AM."]


def test_alarms_follow_the_zone_setting_on_a_reload_and_timers_keep_their_length(speaker):
    with speaker("2027-01-04T18:00", timezone="Europe/London") as runner:
        for request in "wake me at seven every day", "set an alarm for 9 am", "set a timer for two hours":
            say(runner, request)
        runner.reload(runner.settings.model_copy(update={"timezone": "Europe/Paris"}))
        assert "7 PM" in spoken(say(runner, "what time is it"))
        assert told(runner, 2 * 3600) == ["Time's up. The timer for 2 hours is done."]
        assert told(runner, 10 * 3600) == ["Your alarm. It's 7 AM."]
        assert told(runner, 2 * 3600) == ["Your alarm. It's 9 AM."]


def test_an_alarm_that_has_rung_does_not_ring_again_further_west(speaker):
    with speaker("2027-01-04T06:00", timezone="Europe/Paris") as runner:
        say(runner, "wake me at seven every day")
        assert told(runner, 3600) == ["Your alarm. It's 7 AM."]
        runner.reload(runner.settings.model_copy(update={"timezone": "Europe/London"}))
        assert told(runner, 3600) == []
        assert told(runner, 86_400) == ["Your alarm. It's 7 AM."]


def test_the_clock_follows_the_zone_of_the_machine(tmp_path, monkeypatch):
    def put(zone):
        shutil.copy(str(files("tzdata") / "zoneinfo" / zone), tmp_path / "localtime")

    with monkeypatch.context() as patch:
        put("Europe/London")
        patch.setenv("TZ", str(tmp_path / "localtime"))
        patch.setattr(clock, "_ZONE_CHECK_SECONDS", 0)
        reload_localzone()
        ticking = clock.ManualClock(datetime(2027, 1, 4, 18))
        put("Europe/Paris")
        ticking.follow_machine()
    clock.time.tzset()
    reload_localzone()
    assert ticking.now().hour == 19


@pytest.mark.parametrize(
    ("given", "mothers_day", "thanksgiving", "rings_on_july_5th"),
    [
        ({"timezone": "Europe/London"}, "March 7th", "November 25th", True),
        ({"timezone": "America/Toronto"}, "May 9th", "October 11th", True),
        ({"timezone": "Europe/London", "country": "US"}, "May 9th", "November 25th", False),
    ],
)
def test_holidays_are_those_of_the_setting_or_the_zone(
    speaker, given, mothers_day, thanksgiving, rings_on_july_5th
):
    with speaker("2027-01-04T18:00", **given) as runner:
        assert mothers_day in spoken(say(runner, "when is mother's day"))
        assert thanksgiving in spoken(say(runner, "when is Thanksgiving"))
        runner.clock.jump_to(datetime(2027, 7, 4, 7))
        say(runner, "wake me at seven on weekdays except on holidays")
        assert bool(told(runner, 86_400)) == rings_on_july_5th


def test_an_unknown_country_is_refused_with_its_line(tmp_path):
    (tmp_path / "settings.yaml").write_text("language: en\ncountry: gb\n")
    with pytest.raises(FaultyFiles, match=r"settings.yaml:2: .*unknown country 'gb'.*GB"):
        settings.load(tmp_path / "settings.yaml")
