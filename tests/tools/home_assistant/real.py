"""Both directions against a real, current Home Assistant on loopback: `make test-home-assistant`.

Home Assistant is installed once into .venv-home-assistant, by uv, with a Python 3.14 that uv finds or
fetches. Delete that folder to move to a newer release. The ordinary tests do not collect this file.
"""

import asyncio
import json
import re
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp
import pytest

from assistant.audio.files import WavWriter
from assistant.dialogue.events import UserUtterance
from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Models
from assistant.speech.tts.voices import Voices

ENVIRONMENT = Path(__file__).parents[3] / ".venv-home-assistant"
PYTHON = ENVIRONMENT / "bin" / "python"
LAUNCH = [PYTHON, "-P", Path(__file__).with_name("launch.py")]
ASSISTANT = [sys.executable, "-m", "assistant"]
RATE = 16_000


def install():
    uv = Path(sys.executable).with_name("uv")
    pip = [uv, "pip", "install", "--quiet", "--python", PYTHON]
    if not PYTHON.exists():
        subprocess.run([uv, "venv", "--clear", "--no-project", "--python", ">=3.14", ENVIRONMENT], check=True)
    subprocess.run([*pip, "homeassistant>=2026.12"], check=True)
    needed = subprocess.check_output([*LAUNCH, "requirements"], text=True).split()
    pins = next(ENVIRONMENT.glob("lib/*/site-packages/homeassistant/package_constraints.txt"))
    subprocess.run([*pip, "--constraint", pins, *needed], check=True)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.1)
    return result


class Instance:
    """Home Assistant as its administrator sees it, through none of the assistant's own code."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.folder, self.url = folder, f"http://127.0.0.1:{self.port}"
        self.log, self.tokens = folder / "output.log", None

    def start(self):
        (started := self.folder / "tokens.json").unlink(missing_ok=True)
        with self.log.open("a") as log:
            self.process = subprocess.Popen([*LAUNCH, self.folder, str(self.port)], stdout=log, stderr=log)
        eventually(lambda: started.exists() or self.process.poll() is not None, 150)
        assert started.exists(), self.log.read_text()
        self.tokens = self.tokens or json.loads(started.read_bytes())
        eventually(self._answers)

    def _answers(self):
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self.port))

    def stop(self):
        self.process.terminate()
        self.process.wait(60)

    def rest(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.tokens['admin']}", "Content-Type": "application/json"}
        request = Request(
            f"{self.url}/api/{path}", (body is not None and json.dumps(body).encode()) or None, headers
        )
        with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
            return json.load(response)

    def state(self, entity, attribute=None):
        found = self.rest(f"states/{entity}")
        return found["attributes"].get(attribute) if attribute else found["state"]

    def add_integration(self, name, answers):
        flow = self.rest("config/config_entries/flow", {"handler": name})
        assert self.rest(f"config/config_entries/flow/{flow['flow_id']}", answers)["type"] == "create_entry"

    @asynccontextmanager
    async def _asked(self, command, fields):
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{self.url}/api/websocket") as ws:
            await ws.receive_json()
            await ws.send_json({"type": "auth", "access_token": self.tokens["admin"]})
            await ws.receive_json()
            await ws.send_json({"id": 1, "type": command, **fields})
            answer = await ws.receive_json()
            assert answer["success"], answer
            yield ws, answer["result"]

    def ask(self, command, **fields):
        async def once():
            async with self._asked(command, fields) as (_, result):
                return result

        return asyncio.run(once())

    def expose(self, *entities, exposed=True):
        self.ask(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=entities,
            should_expose=exposed,
        )

    def speak(self, samples, **fields):
        """One run of a pipeline from speech to the reply's text: its events by type."""
        stages = {"start_stage": "stt", "end_stage": "intent", "input": {"sample_rate": RATE}}
        pcm = bytes(RATE) + (samples * 32767).astype("<i2").tobytes() + bytes(2 * RATE)

        async def run():
            events = {}
            async with self._asked("assist_pipeline/run", stages | fields) as (ws, _):
                while "run-end" not in events:
                    event = (await ws.receive_json(timeout=90))["event"]
                    events[event["type"]] = event["data"]
                    if event["type"] == "stt-start":
                        handler = bytes([events["run-start"]["runner_data"]["stt_binary_handler_id"]])
                        for start in [*range(0, len(pcm), 2048), len(pcm)]:
                            await ws.send_bytes(handler + pcm[start : start + 2048])
            assert "error" not in events, events["error"]
            return events

        return asyncio.run(run())


def furnish(home):
    """The demo has no areas. One is given to an entity, the others to devices."""
    floor = home.ask("config/floor_registry/create", name="Upstairs")["floor_id"]
    for name, more in {"Office": {"floor_id": floor}, "Kitchen": {}, "Bedroom": {"floor_id": floor}}.items():
        home.ask("config/area_registry/create", name=name, aliases=["study"] * (name == "Office"), **more)
    home.ask(
        "config/entity_registry/update",
        entity_id="light.bed_light",
        name="Bed Light",
        area_id="bedroom",
        aliases=[None, "nook"],
    )
    for entity, area in {"light.office_rgbw_lights": "office", "light.kitchen_lights": "kitchen"}.items():
        device = home.ask("config/entity_registry/get", entity_id=entity)["device_id"]
        home.ask("config/device_registry/update", device_id=device, area_id=area)
    home.add_integration("shopping_list", {})
    home.add_integration("local_calendar", {"calendar_name": "Family"})
    home.add_integration("local_todo", {"todo_list_name": "Hardware"})
    home.expose("todo.hardware", "vacuum.demo_vacuum_0_ground_floor")
    home.expose("calendar.family", "calendar.calendar_1")
    locks = ("lock.front_door", "lock.poorly_installed_door")
    home.expose(*locks, "script.party_time", "weather.demo_weather_south", "todo.shopping_list")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    instance = Instance(tmp_path_factory.mktemp("home-assistant"))
    try:
        instance.start()
        print(f"\nHome Assistant {instance.rest('config')['version']}")
        furnish(instance)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("HOME_ASSISTANT_TOKEN", instance.tokens["admin"])
            yield instance
    finally:
        instance.stop()
    assert "Refused to leave loopback" not in instance.log.read_text()


@pytest.fixture(scope="module")
def settings_file(home, tmp_path_factory):
    file = tmp_path_factory.mktemp("speaker") / "settings.yaml"
    own = {"url": home.url, "area": "Bedroom", "shopping_list": "todo.shopping_list"}
    sentences = file.with_name("custom_sentences") / "en" / "garden.yaml"
    sentences.parent.mkdir(parents=True)
    intents = {
        f"{verb}Plants": {"data": [{"sentences": [f"{verb} the {{bed}}"]}]} for verb in ("Water", "Weed")
    }
    sentences.write_text(json.dumps({"intents": intents, "lists": {"bed": {"values": ["roses"]}}}))
    custom = {"custom_sentences": str(sentences.parents[1])}
    file.write_text(json.dumps({"home_assistant": own, "state": "state", "cache": "cache", **custom}))
    return file


@contextmanager
def speaker(settings_file, state):
    own = json.loads(settings_file.read_text()) | {"state": state, "cache": settings_file.parent / "cache"}
    with DialogueRunner(Settings(**own), Clock()) as runner:
        runner.start()

        def say(*utterances):
            for text in utterances:
                turn = runner.ask(UserUtterance(text)).result(30)
                reply = " ".join(speech.text for speech in turn.say)
                print(f"  {text} -> {reply}")
            return turn.outcome, reply

        yield say


@pytest.fixture(scope="module")
def say(settings_file, tmp_path_factory):
    with speaker(settings_file, tmp_path_factory.mktemp("state")) as say:
        yield say


@pytest.fixture(scope="module")
def voices():
    return Voices(Models(Settings().models), repeatable=True)


@pytest.mark.parametrize(
    ("said", "entity", "attribute", "expected"),
    [
        ("turn on the lights", "light.bed_light", None, "on"),
        ("set the nook to 40 percent", "light.bed_light", "brightness", 102),
        ("dim the bed light", "light.bed_light", "brightness", 51),
        ("make the bed light red", "light.bed_light", "hs_color", [0, 100]),
        ("set the bed light to warm white", "light.bed_light", "color_temp_kelvin", 2700),
        ("turn on the bed light; turn it off", "light.bed_light", None, "off"),
        ("turn off all of the lights in the study", "light.office_rgbw_lights", None, "off"),
        ("turn on the lights upstairs", "light.office_rgbw_lights", None, "on"),
        ("turn off the ceiling lights and the decorative lights", "switch.decorative_lights", None, "off"),
        ("set the living room fan to 66 percent", "fan.living_room_fan", "percentage", 66),
        ("turn off the living room fan", "fan.living_room_fan", None, "off"),
        ("set the hall window to 30 percent", "cover.hall_window", "current_position", 30),
        ("open the kitchen window", "cover.kitchen_window", None, "open"),
        ("set the hvac to 23 degrees", "climate.hvac", "temperature", 23),
        ("set the ecobee to 20 degrees", "climate.ecobee", "target_temp_low", 18.5),
        ("set the hvac to heat", "climate.hvac", None, "heat"),
        ("turn off the bed light; activate mood lighting", "light.bed_light", None, "on"),
        ("set the hvac fan to off", "climate.hvac", "fan_mode", "off"),
        ("run party time", "switch.ac", None, "on"),
        ("pause the walkman", "media_player.walkman", None, "paused"),
        ("set the walkman volume to 30 percent", "media_player.walkman", "volume_level", 0.3),
        ("mute the walkman", "media_player.walkman", "is_volume_muted", True),
    ],
)
def test_the_speaker_changes_a_device(home, say, said, entity, attribute, expected):
    *before, last = said.split("; ")
    if before:
        say(*before)
    assert home.state(entity, attribute) != expected
    assert say(last)[0] == "done"
    eventually(lambda: home.state(entity, attribute) == expected)


@pytest.mark.parametrize(
    ("said", "entity", "before", "after"),
    [
        ("unlock the front door", "lock.front_door", "locked", "unlocked"),
        ("open the garage", "cover.garage_door", "closed", "open"),
    ],
)
def test_a_door_waits_for_a_yes(home, say, said, entity, before, after):
    assert say(said)[0] == "asked"
    assert say("no")[0] == "cancelled"
    assert home.state(entity) == before
    assert say(said, "yes")[0] == "done"
    eventually(lambda: home.state(entity) == after)


@pytest.mark.parametrize(
    ("said", "mentioned"),
    [
        ("what's the temperature of the EcoBee", "23 degrees"),
        ("what is the outside humidity", "54 percent"),
        ("is the kitchen window open", "Yes"),
        ("what's the weather", "sunny"),
        ("what's the weather tomorrow", "Tomorrow it will be"),
    ],
)
def test_a_question_is_answered(say, said, mentioned):
    outcome, reply = say(said)
    assert outcome == "done"
    assert mentioned in reply


def test_a_custom_sentence_runs_its_intent_script(say):
    assert say("water the roses") == ("done", "Watered the roses.")
    assert say("weed the roses")[0] == "failed"


def test_failures_are_spoken(say):
    assert say("lock the poorly installed door") == ("failed", "Sorry, the Poorly Installed Door is jammed.")
    assert say("set the hvac to 90 degrees")[0] == "failed"
    assert say("set the kitchen window to 50 percent")[0] == "failed"


def test_a_vacuum_cleans_a_room_and_is_sent_back(home, say):
    vacuum = "vacuum.demo_vacuum_0_ground_floor"
    mapping = {"area_mapping": {"kitchen": ["kitchen"]}}
    home.ask("config/entity_registry/update", entity_id=vacuum, options_domain="vacuum", options=mapping)
    assert say("start demo vacuum 0 ground floor")[0] == "done"
    eventually(lambda: home.state(vacuum) == "cleaning")
    assert say("undo that")[0] == "done"
    eventually(lambda: home.state(vacuum) in ("returning", "docked"))
    assert say("vacuum the kitchen")[0] == "done"
    eventually(lambda: home.state(vacuum) == "cleaning")


def test_an_exposed_to_do_list_is_used(home, say):
    say("add nails to the hardware list")
    assert [item["summary"] for item in home.ask("todo/item/list", entity_id="todo.hardware")["items"]] == [
        "nails"
    ]
    say("take nails off the hardware list")
    assert home.ask("todo/item/list", entity_id="todo.hardware")["items"] == []


def test_the_shopping_list_is_home_assistants(home, say):
    def listed():
        return [
            item["summary"] for item in home.ask("todo/item/list", entity_id="todo.shopping_list")["items"]
        ]

    say("add milk and eggs to the shopping list")
    assert listed() == ["milk", "eggs"]
    home.rest("services/todo/add_item", {"entity_id": "todo.shopping_list", "item": "Figs"})
    assert "Figs" in say("what is on my shopping list")[1]
    say("take milk off the shopping list")
    assert listed() == ["eggs", "Figs"]


def test_an_event_is_added_to_a_calendar_read_and_undone(home, say):
    def listed():
        span = "start=2020-01-01T00:00:00Z&end=2099-01-01T00:00:00Z"
        return [event["summary"].lower() for event in home.rest(f"calendars/calendar.family?{span}")]

    assert say("add piano tuner to my calendar tomorrow at three")[0] == "done"
    assert listed() == ["piano tuner"]
    assert "piano tuner" in say("what's on tomorrow")[1].lower()
    assert "3 PM" in say("when is my piano tuner appointment")[1]
    assert say("add sports day to my calendar on Friday")[0] == "done"
    assert "sports day" in say("what's on the family calendar on Friday")[1].lower()
    assert say("undo that")[0] == "done"
    assert listed() == ["piano tuner"]


def test_a_new_name_is_learnt_and_a_hidden_device_is_left_alone(home, say):
    home.ask("config/entity_registry/update", entity_id="light.ceiling_lights", name="Chandelier")
    eventually(lambda: time.sleep(1) or say("turn on the chandelier")[0] == "done")
    assert home.state("light.ceiling_lights") == "on"
    # The lock has no unique ID, so hiding it raises no event.
    home.expose("light.ceiling_lights", "lock.front_door", exposed=False)
    assert say("turn off the chandelier")[0] != "done"
    assert say("never mind", "lock the front door")[0] != "done"
    assert (home.state("light.ceiling_lights"), home.state("lock.front_door")) == ("on", "unlocked")


@pytest.mark.parametrize(("token", "mentioned"), [("user", "administrator"), ("wrong", "refused")])
def test_a_useless_token_is_explained(home, settings_file, tmp_path, monkeypatch, token, mentioned):
    monkeypatch.setenv("HOME_ASSISTANT_TOKEN", home.tokens.get(token, token))
    with speaker(settings_file, tmp_path) as say:
        outcome, reply = say("turn on the lights")
    assert outcome == "failed"
    assert mentioned in reply


def test_a_spoken_command_changes_a_device(home, settings_file, voices, tmp_path):
    assert home.state("light.kitchen_lights") == "on"
    with WavWriter(tmp_path / "command.wav", RATE) as out:
        out.write(voices.whole("Turn off the kitchen lights.", "en", RATE))
    subprocess.run([*ASSISTANT, "replay", "--config", settings_file, tmp_path / "command.wav"], check=True)
    assert home.state("light.kitchen_lights") == "off"


def test_home_assistants_pipeline_converses_with_us(home, settings_file, voices):
    command = [*ASSISTANT, "serve", "--wyoming", "0", "--config", settings_file]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = next(found[1] for line in server.stderr if (found := re.search(r"tcp://.*:(\d+)", line)))
            home.add_integration("wyoming", {"host": "127.0.0.1", "port": int(port)})
            unset = ("tts_engine", "tts_language", "tts_voice", "wake_word_entity", "wake_word_id")
            pipeline = home.ask(
                "assist_pipeline/pipeline/create",
                name="Edge",
                conversation_engine="conversation.edge_assistant",
                stt_engine="stt.edge_assistant",
                **dict.fromkeys(("language", "conversation_language", "stt_language"), "en"),
                **dict.fromkeys(unset),
            )["id"]

            def turn(text, **fields):
                events = home.speak(voices.whole(text, "en", RATE), pipeline=pipeline, **fields)
                output = events["intent-end"]["intent_output"]
                reply = output["response"]["speech"]["plain"]["speech"]
                print(f"  {events['stt-end']['stt_output']['text']} -> {reply}")
                return reply, output["continue_conversation"], output["conversation_id"]

            reply, goes_on, conversation = turn("Set a timer.")
            assert (reply, goes_on) == ("For how long?", True)
            reply, goes_on, _ = turn("Five minutes.", conversation_id=conversation)
            assert ("5 minutes" in reply, goes_on) == (True, False)

            # There and back again: a satellite's "the lights" are those of its own room.
            satellite = home.ask("config/entity_registry/get", entity_id="light.office_rgbw_lights")[
                "device_id"
            ]
            turn("Turn off the lights.", device_id=satellite)
            assert (home.state("light.office_rgbw_lights"), home.state("light.bed_light")) == ("off", "on")
        finally:
            server.terminate()


def test_it_starts_while_home_assistant_is_down_and_then_reconnects(home, settings_file, tmp_path):
    home.stop()
    with speaker(settings_file, tmp_path) as say:
        assert say("turn on the bed light") == ("failed", "Sorry, I cannot reach Home Assistant.")
        home.start()
        eventually(lambda: time.sleep(1) or say("turn on the bed light")[0] == "done")
    assert home.state("light.bed_light") == "on"


if __name__ == "__main__":
    install()
    sys.exit(
        pytest.main(
            [
                __file__,
                str(Path(__file__).with_name("real_rooms.py")),
                "-v",
                "-s",
                "--tb=short",
                *sys.argv[1:],
            ]
        )
    )
