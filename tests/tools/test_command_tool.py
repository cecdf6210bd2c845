import asyncio
import os
import subprocess
from unittest.mock import patch

import pytest

from assistant.dialogue.model.tools import CommandTool
from assistant.tools import command_tool
from tests.tool_calls import begin, call, toolbox


@pytest.mark.parametrize("words", ["a b; touch made", "$(touch made)", "'\"*\n|é", "{{ 1 + 1 }}"])
def test_words_stay_one_argument(tmp_path, words):
    result = call(CommandTool(("printf", "<%s>", "{{ words }}")), {"words": words}, folder=tmp_path)
    assert result.value == f"<{words}>"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("words", ["--version", -5])
def test_a_leading_dash_is_never_an_option(words):
    arguments = {"words": words, "nothing": None}
    assert "dash" in call(CommandTool(("echo", "{{ nothing }}{{ words }}")), arguments).error
    assert call(CommandTool(("printf", "--", "<%s>", "{{ words }}")), arguments).value == f"<{words}>"
    assert call(CommandTool(("echo", "--to={{ words }}")), arguments).value == f"--to={words}"


def test_input_and_json_output():
    assert call(CommandTool(("cat",), input="[{{ n }}]"), {"n": 3}).value == [3]


def test_a_script_beside_the_app_gets_only_the_secrets_that_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("GIVEN", "abcde")
    monkeypatch.setenv("WITHHELD", "abcdef")
    (script := tmp_path / "show").write_text('#!/bin/sh\necho "${#KEY} ${#WITHHELD} $KEY"')
    script.chmod(0o755)
    result = call(CommandTool(("./show",), env={"KEY": "{{ secret.GIVEN }}"}), folder=tmp_path)
    assert result.value == "5 0 [secret]"


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (("false",), "false ended with status 1"),
        (("./absent",), "./absent cannot be started: No such file or directory"),
        (("yes",), "larger than"),
        (("echo", "{{ words }}"), "NUL"),
    ],
)
def test_failures(arguments, error):
    assert error in call(CommandTool(arguments), {"words": "a\0b"}).error


def test_a_command_is_stopped_with_its_children(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    box = toolbox({"tool": CommandTool(("sh", "-c", "sleep 600 > pipe & wait"))}, folder=tmp_path)
    results = begin(box, "tool")
    with (tmp_path / "pipe").open() as pipe:  # opens once the child has begun, and ends when it has gone
        box.close()
        assert pipe.read() == ""
    assert "stopping" in results.get().error


def test_a_command_that_is_stopped_as_it_starts_leaves_no_child(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    command = CommandTool(("sh", "-c", "(sleep 20; echo alive) > pipe & wait"))
    spawn, pipes = subprocess.Popen, []

    async def stop_at_once():
        def spawn_and_cancel(*args, **kwargs):
            process = spawn(*args, **kwargs)
            pipes.append((tmp_path / "pipe").open())  # opens once the child has begun
            task.cancel()
            return process

        task = asyncio.create_task(command_tool.run(command, {}, tmp_path))
        with patch.object(subprocess, "Popen", spawn_and_cancel), pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(stop_at_once())
    with pipes[0] as pipe:
        assert pipe.read() == ""
