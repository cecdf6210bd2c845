import json
import subprocess
import sys

import pytest

from assistant.cli.main import main
from tests.app_folders import write_app

APP = """
intents: {hello: [hello], bye: [goodbye]}
plans:
  hello: {events: [hello], output_contexts: [met], tasks: [say: "Hello at {{ now.time }}."]}
  bye: {events: [bye], input_contexts: [met], tasks: [say: Bye.]}
"""


def chat(*options, lines):
    probe = "import sys; from assistant.cli.main import main; main(); print(*sys.modules, file=sys.stderr)"
    return subprocess.run(
        [sys.executable, "-c", probe, "chat", *options], input=lines, capture_output=True, check=True
    )


def test_chat_gives_one_record_a_line_and_loads_no_model(tmp_path):
    app = write_app(tmp_path / "door", APP)
    done = chat(
        "--app", app, "--json", "--now", "2027-01-02T08:00", lines=b"\xef\xbb\xbfhello\r\n\n\xff\ngoodbye"
    )
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert [record["outcome"] for record in records] == ["done", "silent", "not_understood", "done"]
    assert records[0]["say"] == [{"text": "Hello at 08:00.", "lang": "en"}]
    assert (records[0]["app"], records[0]["plan"], records[0]["contexts"]) == ("door", "hello", ["met"])
    assert not {b"onnxruntime", b"vosk", b"aiohttp"} & set(done.stderr.split())


def test_chat_explains(tmp_path):
    done = chat("--app", write_app(tmp_path / "door", APP), "--explain", lines=b"goodbye\n")
    assert b"door.bye fits, but needs the context met" in done.stdout


@pytest.mark.parametrize(
    ("turn", "complaint"),
    [
        ("{user: hello, plan: bye}", "plan: expected 'bye', got 'hello'"),
        ("{user: hello, contexts: []}", "contexts: expected []"),
        ("{user: hello, session: {a: {b: 1}}}", "session: expected"),
        ("{user: hello, mentions: [Bye]}", "'Bye' is not mentioned"),
        ("{user: hello, langs: [fr]}", "langs: expected"),
        ("{user: hello, plan: null}", "plan: expected None"),
        ("{user: hello, sya: Hello}", "did you mean 'say'"),
        ("{say: Hello}", "exactly one of"),
    ],
)
def test_a_failing_conversation_names_its_line(tmp_path, capsys, turn, complaint):
    app = write_app(tmp_path / "door", APP, a_test_yaml=f"title:\n  - {{wait: 1}}\n  - {turn}\n")
    assert main(["test", str(app)]) == 1
    printed = capsys.readouterr().out
    assert complaint in printed and "a.test.yaml:3" in printed


def test_no_tests_is_no_success(tmp_path, capsys):
    assert main(["test", str(write_app(tmp_path / "door", APP))]) == 1
    assert "No conversation" in capsys.readouterr().err


def test_chat_announces_a_timer_that_its_last_line_released(tmp_path):
    app = """
        intents: {ask: [ask me]}
        plans:
          ask: {events: [ask], tasks: [{start_timer: t, seconds: 0.001}, {run: count}]}
          count: {beliefs: {n: {class: number, need: required}}}
          ring: {events: [{timer: t}], tasks: [{call: chime}, {say: Ring.}]}
    """
    tools = "import time\ndef chime(): time.sleep(0.1)"
    done = chat(
        "--app", write_app(tmp_path / "a", app, tools_py=tools), lines=b"ask me\nwhat can I say\nfour"
    )
    assert done.stdout.splitlines()[-1] == b"Ring."
