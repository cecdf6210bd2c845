import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from assistant.cli.main import main
from assistant.dialogue.events import UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from tests.hub import HANG, hub

EXAMPLES = Path(__file__).parents[1] / "examples"
APPS = sorted(path for path in EXAMPLES.iterdir() if path.is_dir())


def loop_for(*apps, state):
    return DialogueRunner(Settings(apps=apps, state=state), ManualClock(datetime(2027, 1, 2, 9, 0)))


def said(runner, words):
    return " ".join(speech.text for turn in runner.settle(UserUtterance(words)) for speech in turn.say)


@pytest.mark.parametrize("app", APPS, ids=lambda path: path.name)
def test_an_example_has_no_faults_and_passes_its_conversations(app, capsys):
    assert main(["check", "--json", str(app)]) == 0
    assert capsys.readouterr().out == ""
    assert main(["test", str(app)]) == 0


@pytest.mark.parametrize("name", ["recipe", "goodnight"])
def test_it_needs_no_python(name):
    assert {path.suffix for path in (EXAMPLES / name).iterdir()} == {".yaml"}


def test_three_formats_give_one_transcript(tmp_path):
    script = ["tea", "make me a drink", "coffee", "something else", "tea please", "make me a drink", "tea"]
    script += ["yes", "yes", "make me a drink", "coffee", "no thanks"]
    transcripts = []
    for name in ("drink_chart", "drink_stages", "drink_contextflow"):
        with loop_for(EXAMPLES / name, state=tmp_path / name) as runner:
            transcripts.append([said(runner, words) for words in script])
    assert transcripts[0] == transcripts[1] == transcripts[2]
    assert (transcripts[0][7], transcripts[0][-1]) == ("One tea with milk.", "One black coffee.")


@pytest.fixture
def house(monkeypatch):
    with hub() as server:
        monkeypatch.setenv("HUB_URL", server.url)
        monkeypatch.setenv("HUB_TOKEN", "letmein")
        yield server


def test_goodnight_against_a_real_server(house, tmp_path):
    with loop_for(EXAMPLES / "goodnight", state=tmp_path) as runner:
        house.answers["/scenes/night"] = 500, {}, b""
        assert "did not answer" in said(runner, "good night")
        house.answers["/scenes/night"] = {"unlocked": ["back door"]}
        assert said(runner, "good night") == "The lights are off. The back door is unlocked. Shall I lock it?"
        assert said(runner, "yes please") == "Locked. Good night."
    lock = house.requests[-1]
    assert (lock.method, lock.path, json.loads(lock.body)) == ("POST", "/locks", {"lock": ["back door"]})
    assert lock.headers["Authorization"] == "Bearer letmein"


def test_a_hung_server_does_not_deafen_the_assistant(house, tmp_path):
    house.answers["/scenes/night"] = HANG
    with loop_for(EXAMPLES / "goodnight", EXAMPLES / "drink_stages", state=tmp_path) as runner:
        runner.start()
        waiting = runner.ask(UserUtterance("good night"))
        assert runner.ask(UserUtterance("make me a drink")).result().say[0].text == "Tea or coffee?"
        assert not waiting.done()


def test_the_timetable_is_imported_without_duplicates_and_tickets_are_kept(tmp_path):
    app = shutil.copytree(EXAMPLES / "flight_booking", tmp_path / "flight_booking")
    timetable = json.loads((app / "timetable.json").read_text())
    distinct = len({(row["number"], row["class"]) for row in timetable})
    assert distinct < len(timetable)
    with loop_for(app, state=tmp_path / "state") as runner:
        assert "I found 1." in said(runner, "book a flight from Boston to Toronto today")  # 204 has left
        said(runner, "the first one")
        assert "Flight 318 is booked" in said(runner, "yes")
    (app / "timetable.json").write_text(json.dumps([*timetable, {**timetable[2], "price": 99}]))
    with loop_for(app, state=tmp_path / "state") as runner:
        assert "Flight 318 at 17:30 in economy for 99 dollars" in said(
            runner, "book a flight from Boston to Toronto today"
        )
        assert "You have 1 ticket." in said(runner, "show my tickets")
    with closing(sqlite3.connect(tmp_path / "state/apps/flight_booking/flights.db")) as database:
        assert database.execute("SELECT count(*) FROM fares").fetchone() == (distinct,)


def test_the_apps_of_the_specifications(shared):
    assert main(["test", *(str(shared / "apps" / name) for name in ("flights", "greetings", "signup"))]) == 0
