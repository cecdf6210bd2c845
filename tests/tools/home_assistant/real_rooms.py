"""A Wyoming satellite as a room, through a real Home Assistant. `real.py` runs this. It needs ffmpeg."""

import json
import time
from contextlib import ExitStack, closing
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from assistant.dialogue.events import LOCAL, Tick, TurnResult, UserUtterance
from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.server.ports import Server
from assistant.tools.home_assistant.satellites import PAUSE_SECONDS
from tests.runners import spoken
from tests.server.clients import spoken as recording
from tests.tools.home_assistant.real import eventually, home, settings_file, voices  # noqa: F401
from tests.tools.home_assistant.satellite import Voice, VoiceSatellite

PATIENCE = 90


@pytest.fixture(scope="module")
def house(home, settings_file, voices, tmp_path_factory):  # noqa: F811
    folders = {name: tmp_path_factory.mktemp(name) for name in ("state", "cache")}
    own = {"server": {"wyoming": 0}, "listening": {"max_age": PATIENCE}}
    settings = Settings(**json.loads(settings_file.read_text()) | folders | own)
    with ExitStack() as stack:
        runner = stack.enter_context(DialogueRunner(settings, Clock()))
        server = stack.enter_context(Server(runner, settings))
        rings, asked = SimpleQueue(), SimpleQueue()
        runner.subscribe(
            lambda turn: (
                isinstance(turn, TurnResult) and (rings if isinstance(turn.cause, Tick) else asked).put(turn)
            )
        )
        runner.start()
        voice = stack.enter_context(closing(Voice(voices)))
        satellite = stack.enter_context(closing(VoiceSatellite("Puck")))
        ours = {"host": "127.0.0.1", "port": server.wyoming.getsockname()[1]}
        for address in ours, voice.address, satellite.address:
            home.add_integration("wyoming", address)
        pipeline = home.ask(
            "assist_pipeline/pipeline/create",
            name="Edge",
            conversation_engine="conversation.edge_assistant",
            stt_engine="stt.edge_assistant",
            tts_engine="tts.voice",
            **dict.fromkeys(("language", "conversation_language", "stt_language", "tts_language"), "en"),
            **dict.fromkeys(("tts_voice", "wake_word_entity", "wake_word_id")),
        )
        home.ask("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])
        [room] = eventually(lambda: satellite.connection and runner.rooms.all()[1:])

        def say_there(text):
            eventually(lambda: home.state(room.id) == "idle")
            satellite.hear(recording(text))
            while not (turn := asked.get(timeout=PATIENCE)).heard or turn.cause.conversation != room.id:
                pass
            print(f"  {room.name}: {turn.heard} -> {spoken(turn)}")
            return turn

        def typed(text, conversation=LOCAL):
            turn = runner.ask(UserUtterance(text, conversation=conversation)).result(PATIENCE)
            print(f"  {text} -> {spoken(turn)}")
            return turn

        def rung():
            turn = rings.get(timeout=PATIENCE)
            print(f"  {turn.cause.conversation} rings: {spoken(turn)}")
            return turn.cause.conversation, spoken(turn)

        yield SimpleNamespace(**locals())


def test_its_name_and_its_lights_are_those_of_its_area(house):
    assert (house.room.kind, house.room.name, house.room.area) == ("satellite", "Kitchen", "kitchen")
    assert house.home.state("light.kitchen_lights") == "on"
    house.say_there("Turn off the lights.")
    assert house.home.state("light.kitchen_lights") == "off"


def test_an_announcement_is_played_and_stays_text(house):
    eventually(lambda: house.satellite.played)
    before = len(house.satellite.played)
    turn = house.typed("tell the kitchen that dinner for {{ 1 + 1 }} is ready")
    assert (turn.outcome, house.voice.texts[-1]) == ("done", "dinner for {{ 1 + 1 }} is ready")
    [seconds] = house.satellite.played[before:]
    assert seconds > 1


def test_a_timer_rings_there_until_it_is_told_to_stop(house):
    assert house.say_there("Set a timer for five seconds.").plan == "start"
    up = "Time's up. The timer for 5 seconds is done."
    assert house.rung() == (house.room.id, up)
    eventually(lambda: house.voice.texts[-1] == up)
    before = len(house.satellite.played)
    eventually(lambda: len(house.satellite.played) >= before + 2, PATIENCE)
    assert house.say_there("Stop.").plan == "silence"
    time.sleep(3)
    stopped = len(house.satellite.played)
    time.sleep(PAUSE_SECONDS + 3)
    assert len(house.satellite.played) == stopped
    assert house.rings.empty()


@pytest.mark.parametrize(("trouble", "label"), [("no voice", "rice"), ("unplugged", "tea")])
def test_what_it_cannot_play_comes_to_the_speaker(house, trouble, label):
    house.voice.broken = trouble == "no voice"
    if trouble == "unplugged":
        house.satellite.close()
    house.typed(f"set a {label} timer for two seconds", house.room.id)
    up = f"Time's up. The timer for {label} is done."
    assert [house.rung(), house.rung()] == [(house.room.id, up), (LOCAL, f"From Kitchen: {up}")]
    assert house.typed("stop").plan == "silence"
    assert spoken(house.typed(f"tell the kitchen that the {label} is cold")) == "I could not reach Kitchen."
