import json
import signal
import subprocess
import sys
import threading

from assistant.cli.daemon import Daemon
from assistant.cli.output import printable
from tests.app_folders import write_app

APP = """
intents: {echo: ["echo {text:words}"]}
plans: {echo: {events: [echo], tasks: [call: chatter, say: "{{ words }}"]}}
"""
TOOLS = """
import atexit, os, subprocess, sys, threading
sys.stdout.write("imported")
def chatter():
    os.write(1, b"raw")
    subprocess.run(["echo", "child"])
    threading.Thread(target=sys.stdout.write, args=["thread"]).start()
    atexit.register(sys.stdout.write, "leaving")
"""


def test_standard_output_holds_only_records_and_no_escape_codes(tmp_path):
    app = write_app(tmp_path / "app", APP, tools_py=TOOLS)
    command = [sys.executable, "-m", "assistant", "chat", "--json", "--app", app]
    result = subprocess.run(command, input="echo a\x9b2Jb", capture_output=True, text=True, check=True)
    assert json.loads(result.stdout)["heard"] == "echo a\x9b2Jb"
    assert result.stdout.strip().isprintable()
    assert all(word in result.stderr for word in ("imported", "raw", "child", "thread", "leaving"))


def test_escape_codes_are_spelled_out():
    assert printable("é\x1b[2J\u202e") == "é\\u001b[2J\\u202e"


def test_a_reload_that_hangs_does_not_hold_up_its_caller():
    began, release = threading.Event(), threading.Event()
    with Daemon() as daemon:
        signal.raise_signal(signal.SIGHUP)
        daemon.reload_if_asked(lambda: (began.set(), release.wait()))
        assert began.wait(60)
        release.set()
