import sqlite3
from contextlib import closing

import pytest

from assistant.cli.main import main
from assistant.dialogue.events import UserUtterance
from assistant.errors import FaultyFiles
from assistant.runtime.storage import FILE, Storage
from tests.app_folders import write_app
from tests.runners import open_runner, say, spoken

NOTES = """
intents:
  note: ["note {text:note}"]
  read: [read it]
  ask: [ask me]
  slow: ["work on {number}"]
plans:
  note:
    events: [note]
    tasks:
      - set: {store.note: "{{ note }}", profile.notes.kept: true, profile.name: Robin}
      - {start_timer: nudge, seconds: 60}
      - say: Noted.
  read: {events: [read], tasks: [say: "It says {{ store.note }}"]}
  nudge: {events: [timer: nudge], tasks: [say: Nudge.]}
  ask: {events: [ask], beliefs: {n: {class: number, need: required}}, tasks: [say: "{{ n }}"]}
  slow:
    events: [slow]
    tasks:
      - say: Wait.
      - {call: work, with: {n: "{{ number }}"}, into: result}
      - say: "{{ number }}: {{ result }}"
"""
TOOLS = """
import threading

second = threading.Event()

def work(n):
    second.set() if n == 2 else second.wait()
    return n * 10
"""


@pytest.fixture
def app(tmp_path):
    return write_app(tmp_path / "notes", NOTES, tools_py=TOOLS)


def fill_disk(runner):
    """SQLite then fails as it does on a read-only disk."""
    runner._parts.storage._database.execute("PRAGMA query_only = ON")


def test_a_slow_tool_holds_up_no_other_turn(tmp_path, app):
    with open_runner(tmp_path, app) as runner:
        runner.start()
        first = runner.ask(UserUtterance("work on one"))
        assert spoken(runner.ask(UserUtterance("read it")).result()) == "It says"
        assert not first.done()
        assert spoken(runner.ask(UserUtterance("work on two")).result()) == "Wait. 2: 20"
        assert spoken(first.result()) == "Wait. 1: 10"


def test_what_is_confirmed_is_already_stored(tmp_path, app):
    with open_runner(tmp_path, app) as runner, closing(Storage(tmp_path)) as other:
        seen = []
        runner.subscribe(lambda effect: seen.append(other.load()["store/notes"]))
        say(runner, "note milk")
    assert seen[0] == {"note": "milk"}


def test_what_cannot_be_stored_is_undone_and_not_confirmed(tmp_path, app, caplog):
    with open_runner(tmp_path, app) as runner:
        say(runner, "note milk")
        fill_disk(runner)
        turn = say(runner, "note eggs")
        assert (turn.outcome, "could not save" in spoken(turn), "Noted" in spoken(turn)) == (
            "failed",
            True,
            False,
        )
        assert "read-only" in caplog.text
        assert spoken(say(runner, "read it")) == "It says milk"
        runner.clock.advance(60)
        assert list(map(spoken, runner.settle())) == ["Nudge."]
        assert runner.settle() == []


def test_a_reload_keeps_the_question_and_a_faulty_one_changes_nothing(tmp_path, app):
    with open_runner(tmp_path, app) as runner:
        say(runner, "ask me")
        write_app(app, NOTES.replace('"{{ n }}"', '"Got {{ n }}"'))
        runner.reload(runner.settings)
        write_app(app, "plans: {x: {evnts: []}}")
        with pytest.raises(FaultyFiles):
            runner.reload(runner.settings)
        assert spoken(say(runner, "five")) == "Got 5"


def test_memory_is_listed_and_erased_even_under_a_running_loop(tmp_path, app, capsys):
    def memory(*words):
        return main(["memory", *words, "--state", str(tmp_path)]), capsys.readouterr().out

    with open_runner(tmp_path, app) as runner:
        say(runner, "note a secret")
        assert 'store.notes.note: "a secret"' in memory()[1]
        assert memory("erase")[0] == memory("erase", "profile.nmae")[0] == 1
        assert memory("erase", "profile.notes")[0] == 0
        assert say(runner, "read it").profile == {"name": "Robin"}
        assert memory("erase", "--all")[0] == 0
        assert spoken(say(runner, "read it")) == "It says"
    assert b"secret" not in (tmp_path / FILE).read_bytes()


def test_stored_data_is_private(tmp_path):
    Storage(tmp_path / "state").close()
    assert (tmp_path / "state" / FILE).stat().st_mode & 0o077 == 0


def test_format_1_opens(tmp_path, app):
    with closing(sqlite3.connect(tmp_path / FILE)) as database:
        database.executescript("""
            CREATE TABLE documents (key TEXT PRIMARY KEY, value TEXT NOT NULL);
            INSERT INTO documents VALUES ('profile', '{"name": "Robin"}'),
                ('store/notes', '{"note": "milk"}'),
                ('timers/notes', '[{"name": "nudge", "id": null, "due": 1000.0, "with": {}}]');
            PRAGMA user_version = 1;
        """)
    with open_runner(tmp_path, app) as runner:
        nudge, read = runner.settle(UserUtterance("read it"))
    assert (spoken(nudge), spoken(read), read.profile) == ("Nudge.", "It says milk", {"name": "Robin"})
