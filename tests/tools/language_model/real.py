"""General questions against a real llama.cpp on loopback: `make test-general-questions`.

It needs `llama-server` on the PATH. The model is converted once, into .venv-llama. The ordinary tests do not
collect this file.
"""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
import soundfile

from assistant.runtime import settings
from assistant.runtime.system.diagnostics import check_general_questions
from assistant.speech.asr.recogniser import RATE
from tests.room import RunningRoom, speech

FOLDER = Path(__file__).parents[3] / ".venv-llama"
KEY = "a-key-for-this-test"
pytestmark = pytest.mark.timeout(900)


def model():
    if not (file := FOLDER / "SmolLM2-135M-Instruct.gguf").exists():
        install = [
            Path(sys.executable).with_name("uv"),
            "pip",
            "install",
            "--quiet",
            "--python",
            sys.executable,
        ]
        subprocess.run([*install, "--target", FOLDER, "--no-deps", "gguf"], check=True)
        convert = [sys.executable, Path(__file__).with_name("convert.py"), file]
        subprocess.run(convert, env={**os.environ, "PYTHONPATH": str(FOLDER)}, check=True)
    return file


def slots(url):
    request = Request(f"{url}/slots", headers={"Authorization": f"Bearer {KEY}"})
    with build_opener(ProxyHandler({})).open(request, timeout=30) as reply:
        return json.load(reply)


def await_idle(url):
    for _ in range(600):
        try:
            if not slots(url)[0]["is_processing"]:
                return
        except OSError:
            pass  # it is still loading the model
        time.sleep(0.2)
    raise AssertionError("llama-server never came to rest")


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --api-key {KEY} -t 1 -c 1024 -np 1 --temp 0 --slots".split()
    command = ["llama-server", "-m", model(), *options]
    with (
        (FOLDER / "server.log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as server,
    ):
        try:
            await_idle(f"http://127.0.0.1:{port}")
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.fixture
def config(url, tmp_path, monkeypatch):
    monkeypatch.setenv("GENERAL_QUESTIONS_TOKEN", KEY)
    (tmp_path / "settings.yaml").write_text(f"general_questions: {{url: '{url}/v1', timeout: 60}}")
    await_idle(url)
    return tmp_path / "settings.yaml"


def assistant(*arguments, typed=""):
    command = [sys.executable, "-m", "assistant", *arguments, "--json"]
    turns = list(map(json.loads, subprocess.check_output(command, input=typed, text=True).splitlines()))
    turns = [
        (turn["heard"], turn["outcome"], " ".join(each["text"] for each in turn["say"])) for turn in turns
    ]
    print(*turns, sep="\n")
    return turns


def test_the_doctor_finds_the_server_and_a_wrong_key(config, monkeypatch):
    [right] = check_general_questions(settings.load(config))
    monkeypatch.setenv("GENERAL_QUESTIONS_TOKEN", "another-key")
    [wrong] = check_general_questions(settings.load(config))
    print(right, wrong, sep="\n")
    assert (right.verdict, wrong.verdict) == ("ok", "fault") and "401" in wrong.text


def test_chat(config):
    typed = "what is the capital of France\nsay that again\nand which river is it on\ncan you unlock the shed"
    first, again, further, command = assistant("chat", "--config", config, typed=typed)
    assert "Paris" in first[2] and again[2] == first[2]
    assert further[1] == "done" and command[1] == "not_understood"


def test_a_replay_with_the_wake_phrase(config, tmp_path):
    talk = speech(0.5, "What is the capital of Spain?", 2, "Jarvis, what is the capital of Italy?", 1)
    soundfile.write(tmp_path / "in.wav", talk, RATE)
    options = ["--config", config, "--wake", "Jarvis", "--out", tmp_path / "out.wav"]
    [(_, outcome, answer)] = assistant("replay", tmp_path / "in.wav", *options)
    assert outcome == "done" and "Rome" in answer and soundfile.info(tmp_path / "out.wav").duration > 1


def test_stop_ends_an_answer_and_the_work_on_it(config, url):
    """A replay holds its recording while a reply is spoken, so this needs a room."""
    with RunningRoom(settings.load(config), echo=0.3) as room:
        room.say(0.5, "Jarvis, how do I bake bread?")
        room.await_reply()
        assert slots(url)[0]["is_processing"]
        room.say(0.7, "Stop.", 1)
        print(room.turns[0].heard, room.turns[0].outcome, room.turns[0].say)
        assert room.turns[0].outcome == "cancelled" and not room.mixer.busy("speech")
    await_idle(url)
    assert "cancel task" in (FOLDER / "server.log").read_text()
