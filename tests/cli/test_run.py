"""`assistant run` as a process, with the real models, on a virtual sound device."""

import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from assistant.audio.files import read
from assistant.speech.asr.recogniser import RATE
from tests import virtual_device
from tests.room import APP, recognisers, speech
from tests.running import ASSISTANT, PATIENCE, Running
from tests.virtual_device import VirtualDevice

needs_device = pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)
# On a loaded machine a turn may take longer than the default allows.
SETTINGS = {"meaning": False, "listening": {"max_age": 60, "timeout": 60}}


def transcribed(audio):
    model = recognisers()["en"].model
    return model.tokenizer.decode(model.encode(audio).greedy()).lower()


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(*options, program=ASSISTANT, echo=0.0, variables=None, app=APP, **settings):
            device = stack.enter_context(VirtualDevice(echo=echo))
            (tmp_path / "settings.yaml").write_text(json.dumps(SETTINGS | settings))
            common = ["--app", app, "--config", tmp_path / "settings.yaml", "--state", tmp_path / "state"]
            environment = device.environment | (variables or {})
            assistant = stack.enter_context(Running([*program, "run", *common, *options], environment))
            assistant.await_log("Listening")
            return device, assistant

        yield start


@pytest.fixture
def without_device(tmp_path):
    (tmp_path / "settings.yaml").write_text("audio: {input: a microphone that nobody has}")
    command = [*ASSISTANT, "run", "--config", "settings.yaml"]
    return lambda *options: subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)


def reply_to(device, *parts):
    """Say something, and wait for the reply to end. Gives its sound."""
    began = time.monotonic()
    device.say(speech(*parts))
    first = device.speaker.first_sound(began, PATIENCE)
    assert first, "there was no reply"
    return device.speaker.between(first - 0.2, device.speaker.quiet_for(1) + 0.2)


@needs_device
def test_a_conversation_with_the_speaker_fed_back_and_hooks(start, tmp_path):
    states = tmp_path / "states; not a shell"
    script = 'echo $1 >> "$0"; echo "now $1" >&2'
    hooks = {name: ["sh", "-c", script, str(states), name] for name in ("listening", "speaking", "idle")}
    device, assistant = start("--json", echo=0.5, hooks=hooks)
    reply_to(device, "Start the fan.", 1.5, "Jarvis, paint the wall.")
    assert assistant.record().items() >= {"outcome": "asked", "woke": True}.items()
    assert "purple" in transcribed(reply_to(device, "Purple."))
    assert assistant.record().items() >= {"beliefs": {"colour": "purple"}, "woke": False}.items()
    while not states.read_text().endswith("idle\n"):  # a hook may run late
        assistant.await_log("now idle")
    assistant.process.terminate()
    assert assistant.wait() == 0
    assert sum(line.startswith("{") for line in assistant.log) == 2
    assert set(states.read_text().split()) == set(hooks) and states.read_text().endswith("idle\n")


@needs_device
def test_ten_times_slower_it_drops_nothing_and_catches_up(start):
    device, assistant = start("--no-wake", "--json", program=[sys.executable, "-m", "tests.slow_assistant"])
    for _ in range(2):
        # Each is said while the one before is still being decoded.
        device.say(speech("Turn on the lights", 0.2, "in the bedroom.", 0.5, "And start the fan."))
        records = [assistant.record()]
        while "parlour.fan" not in records[-1]["ran"]:
            records.append(assistant.record())
        assert [plan for record in records for plan in record["ran"]] == ["parlour.lights", "parlour.fan"]
        assistant.await_log("at rest")
    log = "".join(assistant.log)
    assert "piling up" in log and "behind" not in log


@needs_device
def test_it_hears_again_after_the_device_is_unplugged_and_replugged(start):
    device, assistant = start("--no-wake", "--json")
    device.kill()
    assistant.await_log("opening it again")
    device.start()
    assistant.await_log("is back")
    assert "open" in transcribed(reply_to(device, 0.5, "Open the garden door."))


@needs_device
def test_as_a_service(start, tmp_path):
    app = shutil.copytree(APP, tmp_path / "parlour") / "app.yaml"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("")
        systemd.settimeout(PATIENCE)

        def await_notice(text):
            while text not in (notice := systemd.recv(999).decode()):
                pass
            return notice

        def reload(text):
            app.write_text(text)
            assistant.process.send_signal(signal.SIGHUP)
            await_notice("RELOADING=1")
            return await_notice("READY=1")

        variables = {"NOTIFY_SOCKET": f"@{systemd.getsockname()[1:].decode()}", "WATCHDOG_USEC": "30000000"}
        device, assistant = start("--no-wake", variables=variables, app=app.parent)
        await_notice("READY=1")
        await_notice("WATCHDOG=1")

        assert "failed" not in reload(app.read_text().replace("The fan is on.", "Here comes the wind."))
        assert "failed" in reload(app.read_text().replace("events: [fan]", "evnets: [fan]"))
        assert "app.yaml:" in assistant.await_log("evnets")

        assistant.process.send_signal(signal.SIGUSR1)
        assistant.await_log("is muted")
        device.say(speech("Open the garden door.", 0.5))
        assistant.process.send_signal(signal.SIGUSR1)
        assistant.await_log("is on")
        assert "comes" in transcribed(reply_to(device, 0.5, "Start the fan."))

        assistant.process.terminate()
        await_notice("STOPPING=1")
        assert assistant.wait() == 0
    log = "".join(assistant.log).lower()
    assert "parlour.fan: done" in log
    assert not any(words in log for words in ("door", "start the fan", "wind", "traceback"))


@needs_device
def test_the_microphone_stays_muted_over_a_restart(start):
    _, assistant = start()
    assistant.process.send_signal(signal.SIGUSR1)
    assistant.await_log("is muted")
    assistant.process.kill()
    _, assistant = start()
    assert "The microphone is muted.\n" in assistant.log
    assistant.process.send_signal(signal.SIGUSR1)
    assistant.await_log("is on")


@needs_device
def test_a_frozen_device_ends_the_process_for_a_restart(start):
    device, assistant = start()
    device.freeze()
    assert assistant.wait() == 1
    assert "frozen" in assistant.log[-1]


def test_with_no_device_it_says_so_and_fails(without_device):
    result = without_device()
    assert (result.returncode, result.stdout) == (1, "")
    assert "No microphone" in result.stderr and "Traceback" not in result.stderr


def test_the_sample_is_in_the_households_language(without_device, tmp_path):
    (settings := tmp_path / "french.yaml").write_text("language: fr")
    records = map(
        json.loads, without_device("--or-sample", "--json", "--config", str(settings)).stdout.splitlines()
    )
    answers = [(each["plan"], each["say"][0]["lang"]) for each in records if each["outcome"] == "done"]
    assert answers == [("time", "fr"), ("date", "fr")]


def test_with_no_device_the_sample_is_replayed_on_request(without_device, tmp_path):
    result = without_device("--or-sample", "--json", "--now", "2027-01-02T08:00")
    assert result.returncode == 0 and "No microphone" in result.stderr
    assert "serve --http" in result.stderr
    assert [json.loads(line)["plan"] for line in result.stdout.splitlines()] == ["time", "date"]
    reply = read(tmp_path / "reply.wav")
    assert len(reply) > 2 * RATE and "saturday" in transcribed(reply)
