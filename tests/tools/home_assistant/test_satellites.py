"""Satellites as rooms: from a Wyoming request, through the link, to the mock's `assist_satellite` actions."""

from contextlib import closing
from datetime import datetime
from queue import SimpleQueue

import pytest
from wyoming.asr import Transcript

from assistant.dialogue.events import LOCAL, Speak, TurnResult
from assistant.dialogue.rooms import Room, Sound
from assistant.errors import FaultyFiles
from assistant.runtime import app_tests
from assistant.runtime import settings as settings_file
from assistant.runtime.assembly import HOME_APP, SHIPPED_APPS
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import RoomSettings, ServerSettings, Settings
from assistant.server.ports import Server
from assistant.tools.home_assistant import satellites
from assistant.tools.home_assistant.stand_in import FILE, StandInHome
from tests.runners import spoken
from tests.runtime.rooms.household import Page, said
from tests.server.clients import Client

HALL = "assist_satellite.hall"
ANNOUNCEMENTS = SHIPPED_APPS / "announcements"
PATIENCE = 60


@pytest.fixture
def hub(hub):
    hub.devices.append({"id": "puck", "area_id": "hall"})
    hub.add(HALL, "Voice 1A", "idle", exposed=False, entry={"device_id": "puck"}, supported_features=1)
    return hub


@pytest.fixture
def outlet(connect):
    return connect().rooms().satellites[HALL][1]


def sound(**more):
    return Sound((Speak("Tea.", "en"),), **more)


def test_a_satellite_is_a_room_that_rings_and_whose_lights_are_its_areas(hub, settings):
    apps = [SHIPPED_APPS / "timers", HOME_APP]
    settings = settings.model_copy(update={"apps": apps, "server": ServerSettings(wyoming=0)})
    clock, turns = ManualClock(datetime(2027, 1, 4, 8)), SimpleQueue()
    with DialogueRunner(settings, clock) as runner, Server(runner, settings) as server:
        runner.subscribe(lambda turn: isinstance(turn, TurnResult) and not turn.heard and turns.put(turn))
        runner.start()

        def say(text, **context):
            client = Client(None, server.wyoming.getsockname()[1])
            return client.exchange(Transcript(text, context, "en")).data["text"]

        def unasked(seconds=0):
            clock.advance(seconds)
            runner.describe()
            turn = turns.get(timeout=PATIENCE)
            return turn.cause.conversation, spoken(turn), [call["entity_id"] for call in turn.services]

        assert runner.rooms.all()[1] == Room(HALL, "satellite", "Hall", area="hall")
        assert say("set a timer", conversation_id="a", satellite_id=HALL) == "For how long?"
        say("ten minutes", conversation_id="b", device_id="puck")
        say("turn on the lights in five minutes", satellite_id=HALL)
        assert unasked(300) == (HALL, "", ["light.hall"])
        up = "Time's up. The timer for 10 minutes is done."
        assert unasked(300) == (HALL, up, [HALL])
        assert say("okay", conversation_id="c", satellite_id=HALL) == ""

        hub.failing.add(HALL)
        say("set a timer for ten minutes", satellite_id=HALL)
        assert [unasked(600), unasked()] == [(HALL, up, [HALL]), (LOCAL, f"From Hall: {up}", [])]


def test_a_bell_is_announced_again_until_it_is_hushed(hub, outlet, monkeypatch):
    monkeypatch.setattr(satellites, "PAUSE_SECONDS", 0)
    calls = SimpleQueue()
    hub.calls = type("Calls", (), {"append": calls.put})
    heard = outlet.play(sound(bell=600))
    expected = "assist_satellite.announce", {"entity_id": HALL, "message": "Tea."}
    assert [calls.get(timeout=PATIENCE) for _ in range(3)] == [expected] * 3
    assert not heard.done()
    outlet.hush()
    assert heard.result(PATIENCE)


@pytest.mark.parametrize(("features", "service"), [(1, "announce"), (3, "start_conversation")])
def test_a_question_starts_a_conversation_where_that_can_be_done(hub, connect, features, service):
    hub.states[HALL]["a"]["supported_features"] = features
    assert connect().rooms().satellites[HALL][1].play(sound(asks=True)).result(PATIENCE)
    assert [name for name, _ in hub.calls] == [f"assist_satellite.{service}"]


@pytest.mark.parametrize("trouble", ["unavailable", "refused", "dropped", "down", "no sound"])
def test_what_was_not_played_is_not_heard(hub, connect, monkeypatch, trouble):
    async def respond_at_once(*_):
        for state in "responding", "idle":
            await hub._change(HALL, state, {})

    if trouble == "unavailable":
        hub.states[HALL]["s"] = trouble
    outlet = connect().rooms().satellites[HALL][1]
    {"refused": hub.failing, "dropped": hub.dropping}.get(trouble, set()).add(HALL)
    if trouble == "no sound":
        monkeypatch.setattr(satellites, "SHORTEST_SECONDS", PATIENCE)
        monkeypatch.setattr(hub, "_call", respond_at_once)
    if trouble == "down":
        hub.stop()
    assert outlet.play(sound(bell=600)).result(PATIENCE) is False


@pytest.fixture(scope="module")
def announcing(tmp_path_factory):
    rooms = {"phone": RoomSettings(name="Ann's phone"), "cot": RoomSettings(announcements=False)}
    apps = [ANNOUNCEMENTS, SHIPPED_APPS / "timers"]
    settings = Settings(state=tmp_path_factory.mktemp("state"), apps=apps, meaning=False, rooms=rooms)
    with closing(
        DialogueRunner(settings, ManualClock(), home=StandInHome.read(ANNOUNCEMENTS / FILE))
    ) as runner:
        yield runner


def test_the_announcements_apps_conversations(announcing):
    for title, conversation in app_tests.read(ANNOUNCEMENTS / "announcements.test.yaml"):
        announcing.reset()
        assert app_tests.play(conversation, announcing, hear=None) is None, title


def test_an_announcement_is_a_turn_on_the_speaker_and_in_a_browser(announcing):
    announcing.reset()
    told = []
    unsubscribe = announcing.subscribe(lambda each: isinstance(each, Speak) and told.append(each))
    pages = [Page(announcing, name) for name in ("cot", "study")]
    announcing.subscribe(lambda _: [page.end() for page in pages])
    kitchen = "assist_satellite.kitchen"
    assert spoken(said(announcing, kitchen, "tell everyone it is {{ 1 + 1 }} now")).startswith(
        "Announced to Living Room, Bedroom, and Study: it is {{ 1 + 1 }} now."
    )
    assert [(each.conversation, each.text) for each in told[:2]] == [
        (room, "it is {{ 1 + 1 }} now") for room in (LOCAL, "study")
    ]
    assert spoken(said(announcing, kitchen, "tell the cot that hush")) == "Announced to Cot: hush."
    assert spoken(said(announcing, kitchen, "tell Ann's phone hello")) == "I could not reach Ann's phone."
    unsubscribe()
    for page in pages:
        page.close()


def test_the_speakers_language_is_set_in_one_place(tmp_path):
    (tmp_path / "settings.yaml").write_text("meaning: false\nrooms:\n  local: {language: de}\n")
    with pytest.raises(FaultyFiles, match=r"settings.yaml:[23]: .*the setting `language`"):
        settings_file.load(tmp_path / "settings.yaml")
