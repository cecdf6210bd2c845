"""A timer rings in the room that set it, and on the speaker if nobody hears it there."""

from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from assistant.audio.mixer import Mixer
from assistant.dialogue.events import LOCAL, StopRinging, TurnResult
from assistant.dialogue.rooms import Room
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.rooms.mixer_outlet import MixerOutlet
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage, StorageError
from tests.runners import open_runner, spoken
from tests.runtime.rooms.household import RATE, Page, heard, play, said, with_voice

MINUTE = "set a timer for a minute"
UP = "Time's up. The timer for 1 minute is done."
GERMAN_UP = "Der Timer für eine Minute ist abgelaufen."
PILLS = """
intents: {later: [ask me later]}
plans:
  later: {events: [later], tasks: [{start_timer: ask, seconds: 60}]}
  ask:
    events: [{timer: ask}]
    tasks: [{set: {store.asked: "{{ (store.asked or 0) + 1 }}"}}, {run: take}]
  take: {confirm: "Pill {{ store.asked }}?", tasks: [{say: Noted.}]}
"""


def test_it_rings_in_its_room_and_language_after_a_restart_and_the_speaker_stays_silent(loud):
    with loud() as runner:
        Page(runner, "kitchen", language="de")
        said(runner, "kitchen", "Timer auf eine Minute")
    with loud() as runner:
        kitchen = Page(runner, "kitchen")
        assert heard(runner, 60) == [("kitchen", GERMAN_UP)]
        [(sound, _)] = kitchen.playing
        assert (sound.bell, sound.speech[0].lang, play(runner, 3)) == (180, "de", 0)
        assert said(runner, "kitchen", "stopp").plan == "silence"
        assert not kitchen.playing
    with loud("2027-01-04T08:02") as runner:
        assert heard(runner) == []


@pytest.mark.parametrize("trouble", ["gone", "closed while ringing", "never says"])
@pytest.mark.parametrize("stopped_in", [LOCAL, "kitchen", "hall"])
def test_if_nobody_hears_it_the_speaker_rings_and_any_room_stops_that(loud, trouble, stopped_in):
    with loud() as runner:
        kitchen = Page(runner, "kitchen")
        said(runner, "kitchen", MINUTE)
        if trouble == "gone":
            kitchen.close()
        rang = heard(runner, 60)
        if trouble == "closed while ringing":
            kitchen.close()
        rang += heard(runner, 300 if trouble == "never says" else 1)
        assert rang == [("kitchen", UP), (LOCAL, f"From Kitchen: {UP}")]
        play(runner, 5)
        assert play(runner, 2) > 0.1
        assert said(runner, stopped_in, "stop").outcome == "done"
        play(runner, 0.1)
        assert play(runner, 2) == 0
        assert [runner.effects.describe(room)["contexts"] for room in (LOCAL, "kitchen")] == [[], []]
    with loud("2027-01-04T08:07") as runner:
        assert heard(runner) == []


@pytest.mark.parametrize(("name", "whose"), [("garden_shed", "garden shed"), ("7f3a/c", "another room")])
def test_a_conversation_that_is_no_room_rings_on_the_speaker(loud, name, whose):
    with loud() as runner:
        said(runner, name, "Timer auf eine Minute", "de")
        assert play(runner, 3) == 0
        assert heard(runner, 60) == [(name, GERMAN_UP), (LOCAL, f"From {whose}: {GERMAN_UP}")]
        assert said(runner, LOCAL, "thanks").plan == "silence"


def test_two_rooms_ring_at_once_and_each_stops_and_snoozes_its_own(loud):
    with loud() as runner:
        kitchen, bedroom = Page(runner, "kitchen"), Page(runner, "bedroom")
        for room in "kitchen", "bedroom":
            said(runner, room, "set an alarm for 8:01 am")
        said(runner, "kitchen", "remind me at 8:02 am to stir")
        assert sorted(room for room, _ in heard(runner, 60)) == ["bedroom", "kitchen"]
        said(runner, "kitchen", "stop")
        assert (len(kitchen.playing), len(bedroom.playing)) == (0, 1)
        assert heard(runner, 60) == [("kitchen", "Reminder: stir.")]
        said(runner, "bedroom", "snooze")
        assert (len(kitchen.playing), len(bedroom.playing)) == (1, 0)
        kitchen.end()
        assert heard(runner, 540) == [("bedroom", "Your alarm. It's 8:11 AM.")]
        said(runner, LOCAL, "snooze for a minute")
        assert heard(runner, 60) == [("bedroom", "Your alarm. It's 8:12 AM.")]


@pytest.mark.parametrize(
    ("words", "stops"),
    [("stop", True), ("stop the alarm", True), ("turn off the timer", True)]
    + [(words, False) for words in ("thanks", "okay", "turn it off", "cancel")],
)
def test_only_plain_words_stop_another_rooms_bell(loud, words, stops):
    with loud() as runner:
        bedroom = Page(runner, "bedroom")
        said(runner, "bedroom", "wake me in a minute")
        heard(runner, 60)
        said(runner, LOCAL, words)
        assert bool(bedroom.playing) != stops


def test_a_button_stops_only_its_own_room(loud):
    with loud() as runner:
        pages = [Page(runner, name) for name in ("kitchen", "bedroom")]
        for room in "kitchen", "bedroom":
            said(runner, room, MINUTE)
        heard(runner, 60)
        for _ in range(2):
            assert runner.settle(StopRinging(conversation="kitchen")) == []
        assert [len(page.playing) for page in pages] == [0, 1]
        assert runner.effects.describe("kitchen").items() >= {"ringing": ["bedroom"], "contexts": []}.items()


def test_the_asking_rooms_timer_comes_first_and_another_rooms_is_named(loud):
    with loud() as runner:
        Page(runner, "kitchen")
        for room in "kitchen", LOCAL:
            said(runner, room, MINUTE)
        left = "1 minute left on the timer for 1 minute."
        assert spoken(said(runner, LOCAL, "how long is left")) == f"Kitchen: {left} {left}"
        assert spoken(said(runner, LOCAL, "cancel the timer")) == "Timer cancelled: 1 minute."
        assert spoken(said(runner, LOCAL, "cancel the timer")) == "Kitchen: Timer cancelled: 1 minute."


@pytest.mark.parametrize(
    ("request_", "changes"),
    [
        (MINUTE, ["add two minutes"]),
        (MINUTE, ["pause the timer", "resume the timer"]),
        ("set an alarm for 8:01 am", ["change my alarm to 8:02 am"]),
        ("wake me at 8:01 every day", ["skip my alarm"]),
    ],
)
def test_what_another_room_changes_stays_in_its_room(loud, request_, changes):
    with loud() as runner:
        Page(runner, "bedroom")
        said(runner, "bedroom", request_)
        assert {said(runner, LOCAL, change).outcome for change in changes} == {"done"}
        assert [room for room, _ in heard(runner, runner.next_due() - runner.clock.time())] == ["bedroom"]


def test_a_timer_of_the_speaker_keeps_its_language_after_the_conversation(loud):
    with loud() as runner:
        said(runner, LOCAL, "speak German")
        said(runner, LOCAL, "Timer auf zehn Minuten")
        assert heard(runner, 600) == [(LOCAL, "Der Timer für 10 Minuten ist abgelaufen.")]
        assert said(runner, LOCAL, "stopp").plan == "silence"
        heard(runner, 300)
        assert said(runner, LOCAL, "what time is it").outcome == "done"


def test_a_plan_acts_once_and_its_question_moves_to_the_speaker(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "app.yaml").write_text(PILLS)
    with with_voice(open_runner(tmp_path / "state", tmp_path / "app"), Mixer(RATE)) as runner:
        said(runner, "phone", "ask me later")
        assert heard(runner, 60) == [("phone", "Pill 1?"), (LOCAL, "From phone: Pill 1?")]
        assert said(runner, "phone", "yes").outcome == "not_understood"
        assert spoken(said(runner, LOCAL, "yes")) == "Noted."


def test_a_silent_plan_does_not_bring_its_conversations_question_to_the_speaker(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "app.yaml").write_text(
        PILLS.replace(", {run: take}]", "]").replace("60}", "60}, {run: take}")
    )
    with with_voice(open_runner(tmp_path / "state", tmp_path / "app"), Mixer(RATE)) as runner:
        assert said(runner, "phone", "ask me later").outcome == "asked"
        assert [room for room, _ in heard(runner, 60)] == ["phone"]


def test_a_room_is_listened_to_in_its_own_language_from_the_first_word(speaker):
    with speaker(rooms={"phone": {"language": "de"}}) as runner:
        assert [runner.active_grammar(room).language for room in ("phone", LOCAL)] == ["de", "en"]


def test_another_process_on_the_folder_stops_the_bell(speaker, loud):
    with loud() as living_room, speaker("2027-01-04T08:00") as server:
        living_room.settle()
        said(server, "kitchen", MINUTE)
        assert heard(server, 60) == []
        assert [room for room, _ in heard(living_room, 60)] == ["kitchen", LOCAL]
        assert spoken(said(server, "kitchen", "stop")) == "Stopped."
        play(living_room, 5)
        assert play(living_room, 2) == 0
        assert living_room.effects.describe(LOCAL)["contexts"] == []


def test_a_bell_that_was_left_by_a_clock_far_ahead_is_not_ringing(speaker):
    with speaker("2027-01-04T09:00") as runner:
        said(runner, LOCAL, MINUTE)
        heard(runner, 60)
    with speaker("2027-01-04T08:00") as runner:
        said(runner, LOCAL, MINUTE)
        assert said(runner, LOCAL, "stop the timer").plan == "cancel"


def test_a_bell_stops_though_nothing_can_be_saved(loud, monkeypatch):
    def full(*_):
        raise StorageError(Path("assistant.db"), "unavailable", "the disk is full")

    with loud() as runner:
        said(runner, LOCAL, MINUTE)
        heard(runner, 60)
        monkeypatch.setattr(Storage, "save", full)
        assert said(runner, LOCAL, "stop").outcome == "done"
        assert not runner.mixer.busy("alarm")


def test_with_no_speaker_a_ring_waits_for_its_room(speaker):
    with speaker("2027-01-04T08:00") as server:
        server.rooms.attended = False
        page = Page(server, "kitchen")
        said(server, "kitchen", MINUTE)
        page.close()
        assert heard(server, 60) + heard(server, 3600) == [("kitchen", UP)]
        page = Page(server, "kitchen")
        assert "You missed a timer" in heard(server)[0][1]
        page.end(heard=False)
        assert [len(heard(server, seconds)) for seconds in (0, 14, 1)] == [0, 0, 1]
        page.end()
        assert heard(server) + heard(server, 3600) == []


@pytest.mark.parametrize("returns", [True, False])
def test_after_a_restart_a_page_has_a_moment_to_come_back(loud, returns):
    with loud() as runner:
        Page(runner, "kitchen")
        said(runner, "kitchen", MINUTE)
    with loud("2027-01-04T08:01") as runner:
        runner.expect_browsers()
        assert heard(runner, 2) == []
        if returns:
            Page(runner, "kitchen")
        assert [room for room, _ in heard(runner, 3)] == ["kitchen", LOCAL][: 2 - returns]


@pytest.mark.parametrize(
    ("seconds", "ending", "on_speaker"),
    [(25, None, False), (2, "stop", False), (0.1, "stop", True), (2, "close", True)],
)
def test_a_room_with_a_mixer_has_heard_what_was_read_from_it(loud, seconds, ending, on_speaker):
    with loud() as runner:
        outlet = MixerOutlet(mixer := Mixer(RATE))
        runner.rooms.attach(Room("phone", "browser"), outlet)
        said(runner, "phone", "remind me in a minute to stir")
        heard(runner, 60)
        assert mixer.read(round(seconds * RATE)).channels == {"alarm"}
        {"stop": mixer.stop, "close": outlet.close, None: lambda: None}[ending]()
        assert bool(heard(runner, 1)) == on_speaker
        assert bool(runner.effects.parts.engine.shared.rings) == on_speaker


ROOMS = ("kitchen", "bedroom", "script")
"""The last never has a way to be heard."""
STEPS = st.one_of(
    st.tuples(st.just("remind"), st.sampled_from([*ROOMS, LOCAL])),
    st.tuples(st.sampled_from(["open", "close", "hear", "fail"]), st.sampled_from(ROOMS[:2])),
    st.tuples(st.just("wait"), st.sampled_from([5, 60, 61, 1000])),
    st.tuples(st.just("restart"), st.booleans()),
    st.tuples(st.just("listen"), st.none()),
)
CHORES = [
    "sweep",
    "mop",
    "dust",
    "iron",
    "bake",
    "knit",
    "sew",
    "paint",
    "weed",
    "rake",
    "polish",
    "hoover",
    "stretch",
    "read",
]


@examples(max_examples=20)
@given(st.lists(STEPS, min_size=6, max_size=len(CHORES)))
def test_whatever_rooms_come_and_go_no_ring_is_lost(shipped, tmp_path_factory, history):
    """A restart may bring a process with no speaker. In the end there is one."""
    settings = Settings(state=tmp_path_factory.mktemp("state"), timezone="UTC")
    clock, stack = ManualClock(datetime(2027, 1, 4, 8), "UTC"), ExitStack()
    owed, sounded, queued, pages, every_page = {}, [], [], {}, []

    def start(has_speaker):
        stack.close()
        pages.clear()
        queued.clear()
        mixer = Mixer(RATE) if has_speaker else None
        runner = stack.enter_context(DialogueRunner(settings, clock, mixer=mixer, offline=True, apps=shipped))
        runner.rooms.attended = has_speaker
        runner.subscribe(
            lambda turn: (
                has_speaker and isinstance(turn, TurnResult) and not turn.heard and queued.append(turn)
            )
        )
        return with_voice(runner, mixer) if mixer else runner

    def listen():
        sounded.extend(spoken(turn) for turn in queued if turn.cause.conversation == LOCAL)
        queued.clear()
        while runner.mixer and runner.mixer.busy():
            runner.mixer.read(20 * RATE)

    with stack:
        runner = start(True)
        for (step, given_), chore in zip(history, CHORES, strict=False):
            if step == "remind":
                assert said(runner, given_, f"remind me in a minute to {chore}").outcome == "done"
                owed[chore] = given_
            elif step == "open" and given_ not in pages:
                every_page.append(pages.setdefault(given_, Page(runner, given_)))
            elif step == "close" and given_ in pages:
                pages.pop(given_).close()
            elif step in ("hear", "fail") and given_ in pages:
                pages[given_].end(heard=step == "hear")
            elif step == "wait":
                clock.advance(given_)
            elif step == "restart":
                runner = start(given_)
            elif step == "listen":
                listen()
            runner.settle()
        runner = start(True)
        heard(runner, 60)
        listen()
        runner.settle()
        assert runner.next_due() is None
    for chore, room in owed.items():
        there = [text for page in every_page for text in page.finished if f": {chore}." in text]
        here = [text for text in sounded if f": {chore}." in text]
        assert there or here
        assert all(text.lower().startswith(f"from {room}:") == (room != LOCAL) for text in here)
