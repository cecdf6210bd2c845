"""Sharing, damage and erasing, as a user meets them."""

import sqlite3
from contextlib import closing

import pytest

from assistant.cli.main import main
from assistant.dialogue.events import Signal, UserUtterance
from assistant.runtime import effects, folder_lock, storage
from assistant.runtime.storage import COPY, FILE, SET_ASIDE, Storage
from tests.app_folders import write_app
from tests.runners import open_runner, say, spoken

APP = """
intents:
  add: ["add {text:thing}"]
  count: [count up]
  read: [read it]
  hello: [hello]
  release: [release it]
  file: ["file {text:thing}"]
  double: [double it]
  quiet: [be quiet]
  volume: [how loud]
plans:
  add:
    events: [add]
    tasks:
      - {call: plus, with: {old: "{{ store.things or [] }}", new: ["{{ thing }}"]}, into: things}
      - set: {store.things: "{{ things }}"}
      - say: Added {{ thing }}.
  count:
    events: [count]
    tasks:
      - {call: plus, with: {old: "{{ store.count or 0 }}", new: 1}, into: store.count}
      - say: Counted {{ store.count }}.
  read: {events: [read], tasks: [say: "It says {{ store.things }}"]}
  hello: {events: [hello, signal: hello], tasks: [say: "Hello at {{ now.hour }}."]}
  release: {events: [release], tasks: [call: release]}
  file: {events: [file], tasks: [{call: file, with: {words: "{{ thing }}"}}]}
  double: {events: [double], tasks: [set: {store.text: "{{ (store.text or 'ab') * 2 }}"}]}
  quiet: {events: [quiet], tasks: [{call: volume.set, with: {percent: 20}}, call: volume.mute]}
  volume: {events: [volume], tasks: [{call: volume.status, into: v}, say: "{{ v.percent }} {{ v.muted }}"]}
"""
TOOLS = """
import threading
_go = threading.Event()
def release(): _go.set()
def file(data_folder, words): (data_folder / "notes").write_text(words)
def plus(old, new):
    _go.wait()
    return old + new
"""


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def start(tmp_path, state, monkeypatch):
    monkeypatch.setattr(storage, "BUSY_SECONDS", 0)
    monkeypatch.setattr(effects, "_QUICK_TOOL_SECONDS", 0)
    monkeypatch.setenv("CACHE_DIRECTORY", str(tmp_path / "cache"))
    app = write_app(tmp_path / "things", APP, tools_py=TOOLS)

    def start(*, held=False):
        runner = open_runner(state, app)
        if not held:
            runner.compiled.apps["things"].tools["release"].work()
        return runner

    return start


def replies(runner, text):
    return [spoken(turn) for turn in runner.settle(UserUtterance(text))]


def overtaken(start, slow, meanwhile):
    """The reply to a turn whose tool answers only after `meanwhile`."""
    with start(held=True) as runner:
        runner.start()
        waiting = runner.ask(UserUtterance(slow))
        runner.ask(UserUtterance("hello")).result()
        meanwhile()
        runner.ask(UserUtterance("release it"))
        return spoken(waiting.result())


def erase(state, *words):
    assert main(["memory", "erase", *words, "--state", str(state)]) == 0


def holding(state, words):
    return [file.name for file in state.rglob("*") if file.is_file() and words.encode() in file.read_bytes()]


def test_what_is_added_while_a_tool_works_is_kept(start):
    with start() as other:
        assert overtaken(start, "add milk", lambda: say(other, "add eggs")) == "Added milk."
        assert replies(other, "read it") == ["It says eggs, milk"]


def test_a_count_that_was_overtaken_is_not_confirmed(start):
    with start() as other:
        assert "changed from elsewhere" in overtaken(start, "count up", lambda: say(other, "count up"))
        assert replies(other, "count up") == ["Counted 2."]


def test_turns_with_quick_tools_all_count(start, monkeypatch):
    monkeypatch.setattr(effects, "_QUICK_TOOL_SECONDS", 60)
    monkeypatch.setattr(folder_lock, "PATIENCE_SECONDS", 60)
    with start() as one, start() as other:
        one.start(), other.start()
        asked = [each.ask(UserUtterance("count up")) for _ in range(10) for each in (one, other)]
        assert {spoken(turn.result()) for turn in asked} == {f"Counted {n}." for n in range(1, 21)}


def test_a_stopped_process_keeps_out_only_saves(start, state, monkeypatch):
    monkeypatch.setattr(folder_lock, "PATIENCE_SECONDS", 0)
    with start() as runner, closing(Storage(state)) as stopped:
        with stopped.exclusive():
            assert [say(runner, text).outcome for text in ("read it", "add milk")] == ["done", "failed"]
        assert replies(runner, "add milk") == ["Added milk."]


def test_the_volume_is_followed_and_each_part_can_be_erased(start, state):
    with start() as one, start() as other:
        usual = replies(one, "how loud")
        say(other, "be quiet")
        assert replies(one, "how loud") == ["20 true"]
        erase(state, "volume.muted")
        with start() as later:
            assert replies(later, "how loud") == ["20 false"]
        erase(state, "volume.percent")
        assert replies(one, "how loud") == usual


DAMAGE = [
    lambda data: b"rubbish" * 999,
    lambda data: data[:4096] + b"\xff" * 8192,
    lambda data: data.replace(b'{"things"', b'\xff"things"'),
    lambda data: b"",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_last_good_copy_replaces_a_damaged_file(start, state, damage):
    with start() as runner:
        say(runner, "add milk")
    (state / FILE).write_bytes(damaged := damage((state / FILE).read_bytes()))
    with start() as runner:
        notice, reply = replies(runner, "read it")
    assert ("may be missing" in notice, reply) == (True, "It says milk")
    assert [file.read_bytes() for file in state.glob(f"{SET_ASIDE}*")] == [damaged]
    with start() as runner:
        assert replies(runner, "read it") == ["It says milk"]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 99", "newer"),
        ("BEGIN EXCLUSIVE", "locked"),
        ("DROP TABLE documents", "damaged"),
    ],
)
def test_what_cannot_be_read_is_not_empty_and_is_taken_up_again(start, state, statement, cause):
    with start() as runner:
        say(runner, "add milk")
    good = (state / FILE).read_bytes()
    (state / COPY).unlink()
    with closing(sqlite3.connect(state / FILE, isolation_level=None)) as database:
        database.execute(statement)
        before = (state / FILE).stat().st_mtime_ns
        with start() as runner:
            [unasked] = runner.settle()
            assert cause in spoken(unasked)
            assert replies(runner, "read it") == replies(runner, "add eggs") == [spoken(unasked)]
            assert replies(runner, "hello") == ["Hello at 8."]
            assert say(runner, "be quiet").outcome == "done"
            assert (state / FILE).stat().st_mtime_ns == before
            database.rollback()
            (state / FILE).write_bytes(good)
            assert replies(runner, "read it") == ["It says milk"]


def test_a_file_that_was_moved_away_starts_afresh(start, state):
    with start() as runner:
        say(runner, "add milk")
        (state / FILE).unlink()
        assert replies(runner, "read it") == ["It says"]
    assert holding(state, "milk") == []


def test_erasing_leaves_no_words(start, state):
    with start() as runner:
        say(runner, "file walrus")
        say(runner, "add walrus")
        (state / FILE).write_bytes(b"?" + (state / FILE).read_bytes())
        assert replies(runner, "read it")[-1] == "It says walrus"
        assert len(holding(state, "walrus")) == 4
        erase(state, "--all")
        assert "walrus" not in str(runner.settle(UserUtterance("say that again")))
    assert holding(state, "walrus") == []


def test_a_turn_under_way_does_not_write_erased_words_back(start, state):
    assert "Added" not in overtaken(start, "add walrus", lambda: erase(state, "--all"))
    assert holding(state, "walrus") == []


def test_a_value_stops_growing(start):
    with start() as runner:
        turns = [say(runner, "double it") for _ in range(20)]
    assert [turn.outcome for turn in turns] == ["done"] * 18 + ["failed"] * 2
    assert "1,000,000 characters" in turns[-1].problems[0]


def test_an_event_neither_writes_the_profile_nor_hides_the_time(start):
    with start() as runner:
        [turn] = runner.settle(Signal("hello", {"profile.owner": "Eve", "now": 1, "store": 2}))
    assert (spoken(turn), turn.profile) == ("Hello at 8.", {})
