import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from assistant.cli.main import main
from assistant.runtime.settings import Settings
from assistant.server.access import Access
from tests import virtual_device
from tests.room import speech
from tests.running import ASSISTANT, PATIENCE
from tests.server.clients import CAFE, started

MANUAL = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")


def test_it_serves_reloads_and_stops_without_loading_a_speech_model(tmp_path):
    app = shutil.copytree(CAFE, tmp_path / "cafe")
    with started("serve", app, tmp_path, "--json") as (assistant, client):
        assert client.handle("hello").data["text"] == "Hello."
        assert assistant.record()["plan"] == "hello"
        libraries = Path(f"/proc/{assistant.process.pid}/maps").read_text()
        assert not re.search("onnxruntime|portaudio|silero|vosk", libraries)

        (app / "more.yaml").write_text("plnas: {}")
        assistant.process.send_signal(signal.SIGHUP)
        assistant.await_log("Not reloaded")
        (app / "more.yaml").write_text(
            "intents: {bye: [bye]}\nplans: {bye: {events: [bye], tasks: [say: Bye.]}}"
        )
        assistant.process.send_signal(signal.SIGHUP)
        assistant.await_log("Reloaded")
        assert client.handle("bye").data["text"] == "Bye."

        with client.turns(), client.connect(client.wyoming):
            assistant.process.terminate()
            assert assistant.wait() == 0
        assert "Traceback" not in "".join(assistant.log)


@pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)
def test_under_run_an_automation_asks_aloud_and_the_room_answers(tmp_path):
    with (
        virtual_device.VirtualDevice() as device,
        started("run", CAFE, tmp_path, environment=device.environment) as (assistant, client),
        ThreadPoolExecutor() as pool,
    ):
        assistant.await_log("Listening")
        began = time.monotonic()
        asking = pool.submit(
            client.post, "ask", text="What is for dinner?", answers=["pasta", "chicken"], wait=60
        )
        assert device.speaker.first_sound(began, PATIENCE)
        device.speaker.quiet_for(1)
        device.say(speech("Chicken."))
        assert asking.result() == {"outcome": "answered", "answer": "chicken"}


@pytest.mark.parametrize(
    ("options", "reason"),
    [([], "Name a port"), (["--http", "0", "--host", "speaker"], "not an IP address")],
)
def test_it_says_why_it_cannot_start(options, reason):
    command = [*ASSISTANT, "serve", "--app", CAFE, *options]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, reason in result.stderr, "Traceback" in result.stderr) == (1, True, False)


def test_a_port_is_a_number(capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--http", "70000"])
    assert "'70000' is not a port" in capsys.readouterr().err


def test_nothing_of_the_server_is_imported_without_a_port():
    code = """
import sys
from argparse import Namespace
from assistant.cli import chat, ports, replay, run
from assistant.runtime.settings import Settings
runner = Namespace(settings=Settings())
options = Namespace(http=None, wyoming=None, host=None, certificate=None, private_key=None)
with ports.serving(options, None, runner) as reload:
    reload(Settings(), None)
print([name for name in sys.modules if name.startswith(("assistant.server", "aiohttp", "wyoming"))])
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_manuals_examples(tmp_path, monkeypatch):
    examples = re.findall(r"^\$ (curl .*)\n(.*)", MANUAL, re.MULTILINE)
    assert examples
    with started("serve", CAFE, tmp_path) as (_, client):
        for command, shown in examples:
            *_, address, _, body = shlex.split(command)
            answer = client.post(address.rpartition("/")[2], **json.loads(body))
            assert json.loads(re.sub(r"(, )?\.\.\. ?", "", shown)).items() <= answer.items()
    monkeypatch.setenv("ASSISTANT_TOKEN", "sixteen-or-more-characters")
    settings = Settings(**yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]))
    assert Access(settings.server).admits("192.168.1.10")
