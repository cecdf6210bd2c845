"""Home Assistant leaves a device's area, class and level unset as often as not."""

from assistant.dialogue.events import UserUtterance
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.stand_in import HomeSpec, StandInHome


def test_devices_with_only_a_name_and_a_state_are_spoken_of(tmp_path):
    entities = {f"light.l{n}": {"name": f"Lamp {n}", "state": "on"} for n in range(5)}
    entities["binary_sensor.b"] = {"name": "Postbox", "state": "on"}
    settings, home = Settings(apps=(HOME_APP,), state=tmp_path), StandInHome(HomeSpec(entities=entities))
    with DialogueRunner(settings, ManualClock(), home=home) as runner:
        for text in (
            "are all the lights on",
            "is the postbox on",
            "turn off all the lights",
            "brighten lamp 1",
        ):
            assert runner.settle(UserUtterance(text))[-1].outcome == "done", text
