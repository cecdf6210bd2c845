"""The home app in the whole loop, beside the other shipped apps."""

import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from assistant.cli.main import main
from assistant.dialogue.events import UserUtterance
from assistant.errors import FaultyFiles
from assistant.runtime import app_tests
from assistant.runtime import settings as settings_file
from assistant.runtime.assembly import HOME_APP, SHIPPED_APPS
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import HomeAssistantSettings, Settings
from assistant.tools.home_assistant.stand_in import FILE, StandInHome
from tests.tools.home_assistant.mock import MockHome

FILES = [
    Path(__file__).with_name("together.test.yaml"),
    Path(__file__).parents[2] / "shipped_apps" / "together.test.yaml",
    *(
        file
        for file in sorted(SHIPPED_APPS.glob("*/*.test.yaml"))
        if file.parent.name not in ("calendar", "announcements")
    ),
]


def say(runner, text):
    turn = runner.settle(UserUtterance(text))[-1]
    return turn.outcome, " ".join(speech.text for speech in turn.say)


@pytest.fixture(scope="module")
def furnished(tmp_path_factory):
    """The shipped apps compiled once for the stand-in home, as a runner's arguments."""
    home = StandInHome.read(HOME_APP / FILE, changing=False)
    with DialogueRunner(Settings(state=tmp_path_factory.mktemp("state")), ManualClock(), home=home) as runner:
        return {"home": home, "apps": runner.apps, "offline": True}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.parent.name)
def test_every_apps_conversations_hold_in_a_home(file, tmp_path, furnished):
    for number, (title, conversation) in enumerate(app_tests.read(file)):
        settings = Settings(state=tmp_path / str(number), timezone="UTC")
        clock = ManualClock(datetime(2027, 1, 2, 8), "UTC")
        with DialogueRunner(settings, clock, **furnished) as runner:
            fault = app_tests.play(conversation, runner, hear=None)
        assert fault is None, f"{title}: {fault}"


def test_commands_reach_home_assistant_and_failures_are_spoken(hub, settings):
    apps = (HOME_APP, SHIPPED_APPS / "lists")
    with DialogueRunner(settings.model_copy(update={"apps": apps}), ManualClock()) as runner:
        assert say(runner, "turn on the lights") == ("done", "Turned on the Desk Lamp.")
        assert say(runner, "is it on") == ("done", "Yes, the Desk Lamp is on.")
        assert say(runner, "turn on the secret lamp")[0] == "not_understood"
        assert say(runner, "unlock the front door")[0] == "asked"
        assert say(runner, "yes") == ("done", "Unlocked the Front Door.")
        say(runner, "add milk to the shopping list")
        assert [service for service, _ in hub.calls] == ["light.turn_on", "lock.unlock", "todo.add_item"]
        hub.stop()
        assert say(runner, "add eggs to the shopping list")[0] == "failed"
        assert say(runner, "turn off the lights") == ("failed", "Sorry, I cannot reach Home Assistant.")


def test_a_reload_takes_up_new_settings_unless_it_fails(hub, settings, tmp_path, request):
    other = MockHome()
    request.addfinalizer(other.close)
    other.add("switch.kettle", "Kettle")
    with_home = settings.model_copy(update={"apps": (HOME_APP,)})
    elsewhere = with_home.model_copy(update={"home_assistant": HomeAssistantSettings(url=other.url)})
    with DialogueRunner(with_home.model_copy(update={"home_assistant": None}), ManualClock()) as runner:
        outcome, reply = say(runner, "turn on the lights")
        assert (outcome, "address in my settings" in reply) == ("failed", True)
        runner.reload(with_home)
        with pytest.raises(FaultyFiles):
            runner.reload(elsewhere.model_copy(update={"apps": (tmp_path / "absent",)}))
        assert say(runner, "turn on the desk lamp")[0] == "done"
        runner.reload(elsewhere)
        assert say(runner, "turn on the kettle")[0] == "done"
        assert say(runner, "turn on the desk lamp")[0] != "done"
    assert (len(hub.calls), len(other.calls)) == (1, 1)


def test_check_and_test_never_reach_the_home(hub, tmp_path, capsys):
    (file := tmp_path / "settings.yaml").write_text(f"home_assistant: {{url: '{hub.url}'}}")
    assert main(["check", "--config", str(file), str(HOME_APP)]) == 0
    assert main(["test", "--config", str(file), str(HOME_APP)]) == 0
    assert "no faults" in capsys.readouterr().out
    assert hub.logins == 0


def test_without_a_home_neither_the_app_nor_the_network_is_loaded(tmp_path):
    script = (
        "import sys; from assistant.runtime import clock, dialogue_runner, settings\n"
        "apps = dialogue_runner.DialogueRunner(settings.Settings(state=sys.argv[1]), clock.Clock())"
        ".compiled.apps\n"
        "assert 'timers' in apps and 'home' not in apps and 'aiohttp' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("url: homeassistant.local:8123", "address such as"),
        ("url: http://ann:hunter2@localhost", "no password"),
        ("url: http://localhost\n  shopping_list: Shopping", "todo.shopping_list"),
        (f"url: http://localhost\n  token_secret: {'hunter2' * 20}", "not the token"),
    ],
    ids=range(4),
)
def test_bad_settings_are_explained(tmp_path, line, advice):
    (file := tmp_path / "settings.yaml").write_text(f"home_assistant:\n  {line}")
    with pytest.raises(FaultyFiles, match=advice) as error:
        settings_file.load(file)
    assert "hunter2" not in str(error.value)


def test_the_volume_in_the_speakers_own_room_is_its_own_if_no_player_is_there(hub, settings):
    with DialogueRunner(settings, ManualClock()) as runner:
        assert say(runner, "turn down the volume in the kitchen") == ("done", "Volume 60 percent.")
        assert say(runner, "set the volume in the kitchen to 30") == ("done", "Volume 30 percent.")
        say(runner, "undo that")
        assert say(runner, "what's the volume") == ("done", "Volume 60 percent.")
        assert say(runner, "turn down the volume in the hall")[0] == "failed"
    assert not hub.calls
