"""The project does its main job when installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.audio.files import WavWriter, read
from assistant.runtime import settings
from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Models
from assistant.speech.tts.voices import Voices

ROOT = Path(__file__).parents[1]
UV = Path(sys.executable).with_name("uv")

pytestmark = pytest.mark.timeout(400)


def call(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    for name in call("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    call("git", "init", "-q", cwd=folder)
    call("git", "add", ".", cwd=folder)
    call(
        "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "All", cwd=folder
    )
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_spoken_question_gets_a_spoken_answer(repository, tmp_path, source):
    if source == "wheel":
        call(UV, "build", "--out-dir", tmp_path, cwd=repository)
        [package] = tmp_path.glob("edge_assistant-*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    call(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    call(UV, "pip", "install", "--python", "env", "-c", ROOT / "requirements.lock", package, cwd=tmp_path)
    voices = Voices(Models(Settings().models), repeatable=True)
    with WavWriter(tmp_path / "question.wav", voices.RATE) as question:
        question.write(voices.whole("What time is it?", "en"))

    options = ["--json", "--now", "2027-01-02T08:00", "--out", "reply.wav"]
    record = json.loads(call("env/bin/assistant", "replay", "question.wav", *options, cwd=tmp_path))
    assert (record["app"], record["outcome"]) == ("clock", "done")
    assert abs(read(tmp_path / "reply.wav")).max() > 0.05
    assert "Type=notify" in call("env/bin/assistant", "service", "show", cwd=tmp_path)


def test_the_shipped_settings_are_the_defaults():
    assert settings.load(ROOT / "config/settings.yaml").model_dump() == Settings().model_dump()
