"""Taking a turn back, correcting it, undoing it and following it up, in an author's app."""

from dataclasses import replace

import pytest

from assistant.dialogue.events import Resumed, UserUtterance
from tests.app_folders import write_app
from tests.runners import open_runner, say, spoken

APP = """
    classes:
      bed: [roses, herbs, beans]
    intents:
      water: ["water the {bed} [for {duration}]"]
      feed: ["feed the {bed}"]
      dig: ["dig up the {bed}"]
      check: ["how are the {bed}"]
      plant: ["plant {0..9:count} {bed}"]
      shut: [shut the gate]
      open: [open the gate]
      wipe: [forget the garden]
    tools:
      moisture: {reads: true}
      open_valve: {undo: {call: close_valve, with: {ticket: "{{ result }}", bed: "{{ bed }}"}}}
      shut_gate: {undo: {call: open_gate}}
    plans:
      water:
        events: [water]
        beliefs: {duration: {default: 60}}
        actions:
          - condition: duration > 3600
            tasks: [say: That is too long.]
          - tasks:
              - {call: open_valve, with: {bed: "{{ bed }}"}}
              - {start_timer: dry, id: "{{ bed }}", seconds: "{{ duration }}"}
              - say: Watering the {{ bed }} for {{ duration }}.
      dry: {events: [timer: dry], tasks: [say: Dry.]}
      feed: {events: [feed], tasks: [{call: feed, with: {bed: "{{ bed }}"}}, say: Fed.]}
      dig: {events: [dig], irreversible: true, tasks: [set: {store.dug: true}, say: Dug.]}
      check: {events: [check], tasks: [{call: moisture, into: level}, say: "The {{ bed }} are {{ level }}."]}
      plant:
        events: [plant]
        tasks:
          - set: {profile.plants: "{{ (profile.plants or 0) + count }}"}
          - say: "{{ profile.plants }} in all."
      shut: {events: [shut], tasks: [call: shut_gate, say: Shut.]}
      open: {events: [open], confirm: true, tasks: [call: open_gate, say: Open.]}
      wipe:
        events: [wipe]
        confirm: Forget {{ profile.plants }} plants?
        tasks: [set: {profile.plants: null}]
"""
TOOLS = """
    calls = []
    def open_valve(bed):
        calls.append(f"open {bed}")
        if bed == "beans":
            raise LookupError
        return len(calls)
    def close_valve(ticket, bed): calls.append(f"close {bed} {ticket}")
    def feed(bed): calls.append(f"feed {bed}")
    def moisture(): return "wet"
    def shut_gate(): calls.append("shut gate")
    def open_gate(): calls.append("open gate")
"""


@pytest.fixture
def garden(tmp_path):
    with open_runner(tmp_path, write_app(tmp_path / "garden", APP, **{"tools.py": TOOLS})) as runner:
        runner.calls = runner.compiled.apps["garden"].tools["feed"].work.__globals__["calls"]
        yield runner


def pausing(runner, first, more, **how):
    """The second turn of words that were cut by a pause."""
    earlier = UserUtterance(first)
    runner.settle(earlier)
    resumed = Resumed(earlier, first, replace(UserUtterance(f"{first} {more}"), **how))
    [turn] = runner.settle(UserUtterance(more if how else "", addressed=False, resumed=resumed))
    return turn


def test_going_on_reverses_tools_and_timers(garden):
    turn = pausing(garden, "water the roses", "for ten minutes")
    assert (turn.replaces, turn.heard) == (True, "water the roses for ten minutes")
    assert garden.calls == ["open roses", "close roses 1", "open roses"]
    assert garden.next_due() == garden.clock.time() + 600


@pytest.mark.parametrize(
    ("more", "how", "calls"),
    [
        ("please", {}, ["open roses"]),
        ("and feed the herbs", {}, ["open roses", "feed herbs"]),
        ("lovely day", {"certainty": "rejected"}, ["open roses"]),
    ],
)
def test_words_that_do_not_change_the_request_leave_it_alone(garden, more, how, calls):
    assert not pausing(garden, "water the roses", more, **how).replaces and garden.calls == calls


def test_words_that_change_it_take_it_back_even_if_they_are_not_understood(garden):
    turn = pausing(garden, "water the roses", "but not the red ones", certainty="rejected")
    assert (turn.replaces, turn.outcome, garden.next_due()) == (True, "not_understood", None)


@pytest.mark.parametrize("first", ["feed the roses", "dig up the roses"])
def test_what_cannot_be_taken_back_is_not_done_twice_unasked(garden, first):
    say(garden, first)
    before = list(garden.calls)
    turn = say(garden, "no, the herbs")
    assert (turn.guessed, turn.ran, garden.calls) == (True, [], before)
    assert spoken(turn).startswith("I cannot take back")
    say(garden, "no")
    assert spoken(say(garden, "undo that")) == f"Sorry, I cannot undo: {first}."


def test_a_correction_replaces_the_last_turn(garden):
    say(garden, "plant three roses")
    assert spoken(say(garden, "sorry, five")) == "5 in all."
    assert spoken(say(garden, "no, two herbs")) == "2 in all."
    assert spoken(say(garden, "and four beans")) == "6 in all."
    assert say(garden, "undo").profile == {"plants": 2}
    assert say(garden, "undo").profile == {}
    assert spoken(say(garden, "undo")) == "There is nothing to undo."


@pytest.mark.parametrize("correction", ["no, two hours", "no, the beans"])
def test_a_correction_that_fails_changes_nothing(garden, correction):
    say(garden, "water the roses for ten minutes")
    due = garden.next_due()
    assert say(garden, correction).outcome == "failed"
    assert (garden.next_due(), garden.calls[-1]) == (due, "open roses")


def test_a_turn_that_only_read_is_followed_up_and_never_undone(garden):
    say(garden, "plant two roses")
    say(garden, "how are the roses")
    assert spoken(say(garden, "what about the herbs")) == "The herbs are wet."
    assert say(garden, "cancel that").question == "confirm"
    assert say(garden, "yes").profile == {}


def test_an_undo_needs_the_yes_that_the_direct_command_would(garden):
    say(garden, "shut the gate")
    assert say(garden, "undo that").question == "confirm" and garden.calls == ["shut gate"]
    say(garden, "yes")
    assert garden.calls == ["shut gate", "open gate"]


def test_a_take_back_opens_nothing(garden):
    turn = pausing(garden, "shut the gate", "but not yet", certainty="rejected")
    assert turn.replaces and garden.calls == ["shut gate"]


def test_again_asks_again(garden):
    for text in ("open the gate", "yes"):
        say(garden, text)
    assert say(garden, "again").question == "confirm" and garden.calls == ["open gate"]


def test_what_another_conversation_changed_since_is_not_undone(garden):
    say(garden, "plant three roses")
    say(garden, "plant two herbs", conversation="other")
    turn = say(garden, "undo")
    assert (turn.outcome, turn.profile) == ("failed", {"plants": 5})


def test_a_yes_does_nothing_if_the_question_would_now_be_another(garden):
    say(garden, "plant three roses")
    say(garden, "forget the garden")
    say(garden, "plant two herbs", conversation="other")
    assert spoken(say(garden, "yes")) == "Forget 5 plants?"
    assert say(garden, "yes").profile == {}


def test_a_fragment_leans_on_nothing_after_two_minutes(garden):
    say(garden, "plant three roses")
    garden.clock.advance(121)
    assert say(garden, "and the herbs").outcome == "not_understood"


@pytest.mark.parametrize(
    ("words", "plants"),
    [
        ("oops, undo that, wrong bed", None),
        ("forget it we have enough", None),
        ("never mind", None),
        ("whoa, 2", 2),
        ("two, not three", 2),
        ("another four please", 7),
        ("do not forget it", 3),
        ("don't undo that", 3),
        ("delete that email", 3),
        ("my son is five", 3),
        ("and ring Tom at five", 3),
    ],
)
def test_a_follow_up_is_found_among_other_words_and_other_talk_is_none(garden, words, plants):
    say(garden, "plant three roses")
    assert say(garden, words).profile.get("plants") == plants


def test_a_late_never_mind_undoes_nothing(garden):
    say(garden, "plant three roses")
    garden.clock.advance(30)
    assert say(garden, "never mind").profile == {"plants": 3}
