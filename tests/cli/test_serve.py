import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from assistant.cli.main import main
from assistant.runtime.settings import Settings
from assistant.server.access import Access
from tests.server.clients import CAFE, Client

MANUAL = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")


@contextmanager
def serve(app, state, *options):
    command = [sys.executable, "-m", "assistant", "serve", "--http", "0", "--wyoming", "0", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--app", app, "--state", state], **pipes) as process:
        try:
            ports = [
                int(re.search(r"127\.0\.0\.1:(\d+)", logged(process, name))[1])
                for name in ("Console", "Wyoming")
            ]
            yield process, Client(*ports)
        finally:
            process.kill()


def logged(process, text):
    return next(line for line in process.stderr if text in line)


def test_it_serves_reloads_and_stops_without_loading_a_model(tmp_path):
    app = shutil.copytree(CAFE, tmp_path / "cafe")
    with serve(app, tmp_path, "--json") as (process, client):
        assert client.handle("hello").data["text"] == "Hello."
        assert json.loads(process.stdout.readline())["plan"] == "hello"
        assert not re.search(
            "onnxruntime|portaudio|silero|vosk", Path(f"/proc/{process.pid}/maps").read_text()
        )

        (app / "more.yaml").write_text("plnas: {}")
        process.send_signal(signal.SIGHUP)
        logged(process, "Not reloaded")
        (app / "more.yaml").write_text(
            "intents: {bye: [bye]}\nplans: {bye: {events: [bye], tasks: [say: Bye.]}}"
        )
        process.send_signal(signal.SIGHUP)
        logged(process, "Reloaded")
        assert client.handle("bye").data["text"] == "Bye."

        with client.turns(), client.connect(client.wyoming):
            process.terminate()
            assert (process.wait(), process.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    ("options", "reason"),
    [([], "Name a port"), (["--http", "0", "--host", "speaker"], "not an IP address")],
)
def test_it_says_why_it_cannot_start(options, reason):
    command = [sys.executable, "-m", "assistant", "serve", "--app", CAFE, *options]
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
with ports.serving(Namespace(http=None, wyoming=None, host=None), Settings(), None) as reload:
    reload(Settings(), None)
print([name for name in sys.modules if name.startswith(("assistant.server", "aiohttp", "wyoming"))])
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_manuals_examples(tmp_path, monkeypatch):
    examples = re.findall(r"^\$ (curl .*)\n(.*)", MANUAL, re.MULTILINE)
    assert examples
    with serve(CAFE, tmp_path) as (_, client):
        for command, shown in examples:
            *_, address, _, body = shlex.split(command)
            answer = client.post(address.rpartition("/")[2], **json.loads(body))
            assert json.loads(re.sub(r"(, )?\.\.\. ?", "", shown)).items() <= answer.items()
    monkeypatch.setenv("ASSISTANT_TOKEN", "sixteen-or-more-characters")
    settings = Settings(**yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]))
    assert Access(settings.server).admits("192.168.1.10")
