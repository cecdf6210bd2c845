import pytest

from assistant.errors import FaultyFiles
from assistant.runtime import settings
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.tools.home_assistant import stand_in
from tests.runners import MORNING, say, spoken

ROUTINES = """
routines:
  good night: [turn off the desk lamp, flibber the jib, lock the back door]
  I'm home!: {commands: [unlock the front door, turn on the kettle], say: "{{ welcome }}"}
  round: [about]
  about: [what time is it, round]
"""


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    file = tmp_path_factory.mktemp("routines") / "settings.yaml"
    file.write_text(ROUTINES + "state: state\nmeaning: false\n")
    home = stand_in.StandInHome.read(HOME_APP / stand_in.FILE)
    with DialogueRunner(settings.load(file), ManualClock(MORNING), home=home) as runner:
        yield runner


@pytest.fixture
def runner(house):
    house.reset()
    return house


def services(turn):
    return [call["service"] for call in turn.services]


def test_a_step_that_is_not_understood_is_named_and_the_rest_run(runner):
    turn = say(runner, "good night")
    assert services(turn) == ["light.turn_off", "lock.lock"] and "flibber the jib" in spoken(turn)


def test_it_is_undone_whole_but_unlocks_nothing_unasked(runner):
    say(runner, "good night")
    assert services(say(runner, "undo that")) == []
    assert services(say(runner, "yes")) == ["lock.unlock", "light.turn_on"]


def test_a_step_asks_what_the_command_would(runner):
    turn = say(runner, "I am home")
    assert services(turn) == ["switch.turn_on"]
    assert spoken(turn).endswith("{{ welcome }} Unlock the Front Door?")
    assert services(say(runner, "okay")) == ["lock.unlock"]


def test_routines_that_start_each_other_come_to_an_end(runner):
    assert "cycle" in say(runner, "round").problems[0]


@pytest.mark.parametrize("written", ["good night: []", "good night: {command: [x]}", "'!': [x]"])
def test_a_faulty_routine_is_reported_by_line(tmp_path, written):
    (tmp_path / "settings.yaml").write_text(f"routines:\n  {written}\n")
    with pytest.raises(FaultyFiles, match=r"settings\.yaml:2"):
        settings.load(tmp_path / "settings.yaml")
