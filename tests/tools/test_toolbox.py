import asyncio
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import pytest

from assistant.dialogue.model.tools import CommandTool
from assistant.errors import Source
from assistant.tools import answers
from assistant.tools.secrets import secret
from assistant.tools.toolbox import MAX_CALLS
from tests.tool_calls import NOW, begin, call, toolbox


def test_plain_async_and_built_in_functions():
    async def double(n):
        return await asyncio.to_thread(lambda: n * 2)

    box = toolbox({"plain": lambda n: n + 1, "async": double}, built_in={"music.play": lambda title: [title]})
    assert begin(box, "plain", n=1).get().value == 2
    assert begin(box, "async", n=4).get().value == 8
    assert begin(box, "music.play", title="Ruby").get().value == ["Ruby"]
    assert begin(box, "absent").get().error == "there is no such tool"


def test_a_function_gets_what_it_asks_for(tmp_path):
    def tool(data_folder, now, language, size, colour="red"):
        return [data_folder, data_folder.stat().st_mode & 0o777, now, language, size, colour]

    result = call(tool, {"size": None, "colour": None}, folder=tmp_path)
    assert result.value == [str(tmp_path / "state/apps/app"), 0o700, NOW.isoformat(), "en", None, "red"]


def test_an_answer_becomes_plain_data():
    @dataclass
    class Fare:
        day: date
        seats: set

    answer = {1: (Fare(date(2027, 1, 3), {2, 1}), float("nan"), "\ud83d")}
    assert call(lambda: answer).value == {"1": [{"day": "2027-01-03", "seats": [1, 2]}, None, "?"]}


def cyclic():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("tool", "error"),
    [
        (lambda: 1 / 0, "division by zero"),
        (lambda: sys.exit(), "SystemExit"),
        (lambda: object(), "not plain data"),
        (lambda: "x" * answers.MAX_BYTES, "larger than"),
        (cyclic, "nested more than"),
    ],
)
def test_failures(tool, error):
    assert error in call(tool).error


def test_the_log_has_the_place_of_a_failure_but_not_its_words(caplog):
    def tool(words):
        raise ValueError(f"no such thing as {words}")

    result = call(tool, {"words": "my diagnosis"}, source=Source(__file__))
    assert result.error == "no such thing as my diagnosis"
    assert f"{__file__}:{tool.__code__.co_firstlineno + 1}: ValueError" in caplog.text
    assert "diagnosis" not in caplog.text


def test_a_secret_comes_from_a_credential_first_and_never_comes_back(tmp_path, monkeypatch):
    (tmp_path / "HUB").write_text("from-file\n")
    monkeypatch.setenv("HUB", "from-environment")
    monkeypatch.setenv("OTHER_TOKEN", "read-directly")
    assert secret("HUB") == "from-environment"
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    assert secret("HUB") == "from-file"

    def failing():
        raise OSError("cannot reach /x?key=read-directly")

    assert call(lambda: {"echo": f"Bearer {secret('HUB')}"}).value == {"echo": "Bearer [secret]"}
    assert call(failing).error == "cannot reach /x?key=[secret]"


def test_a_number_may_be_a_secret_but_a_library_s_switch_is_not(monkeypatch):
    monkeypatch.setenv("DOOR_CODE", "80417")
    monkeypatch.setenv("TOKENIZERS_PARALLELISM", "false")
    assert call(lambda: [int(secret("DOOR_CODE")), "false alarm"]).value == ["[secret]", "false alarm"]


def test_rows_of_sqlite_are_maps():
    def tool():
        with closing(sqlite3.connect(":memory:")) as database:
            database.row_factory = sqlite3.Row
            return database.execute("SELECT 1 AS seats").fetchall()

    assert call(tool).value == [{"seats": 1}]


def test_hung_calls_time_out_once_and_do_not_pile_up():
    release, threads = threading.Event(), []

    def hang():
        threads.append(threading.current_thread())
        release.wait()

    box = toolbox({"hang": hang}, timeout=0.01, built_in={"other": lambda: "fine"})
    queues = [begin(box, "hang") for _ in range(MAX_CALLS + 5)]
    errors = [results.get().error for results in queues]
    assert (
        errors == ["no answer within 0.01 seconds"] * MAX_CALLS + ["16 earlier calls have not returned"] * 5
    )
    assert begin(box, "other").get().value == "fine"
    release.set()
    for thread in threads:
        thread.join()
    assert all(results.empty() for results in queues)
    assert begin(box, "hang").get().error != errors[-1]


def test_closing_fails_and_cancels_an_async_call():
    started, cancelled = threading.Event(), threading.Event()

    async def wait():
        try:
            started.set()
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    box = toolbox({"wait": wait})
    results = begin(box, "wait")
    started.wait()
    box.close()
    assert "stopping" in results.get().error
    assert cancelled.wait(60)


def test_hung_tools_do_not_block_the_exit_and_nothing_heavy_is_imported():
    script = """
import asyncio, sys, threading
from tests.tool_calls import begin, toolbox
forever = threading.Event().wait
async def handed_off():
    await asyncio.to_thread(forever)
box = toolbox({"plain": lambda: forever(), "async": handed_off}, timeout=0.2)
print([results.get().error for results in (begin(box, "plain"), begin(box, "async"))])
print({"aiohttp", "statemachine"} & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout == f"{['no answer within 0.2 seconds'] * 2}\nset()\n"


def test_offline_runs_no_command(tmp_path):
    result = call(CommandTool(("touch", "ran")), folder=tmp_path, offline=True)
    assert "no real call" in result.error
    assert not (tmp_path / "ran").exists()
