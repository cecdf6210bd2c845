"""An alarm through `assistant run` on a virtual sound device that is unplugged, and through a kill."""

import json
import subprocess
import time

import pytest

from assistant.runtime.assembly import SHIPPED_APPS
from tests import virtual_device
from tests.running import ASSISTANT, PATIENCE, Running
from tests.virtual_device import VirtualDevice


@pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)
def test_an_alarm_set_elsewhere_sounds_when_the_device_is_back_and_again_after_a_kill(tmp_path):
    settings = {"meaning": False, "timezone": "UTC", "volume": {"initial": 0}}
    (tmp_path / "settings.yaml").write_text(json.dumps(settings))
    options = ["--app", SHIPPED_APPS / "alarms", "--config", tmp_path / "settings.yaml", "--json"]
    options += ["--state", tmp_path / "state"]
    with VirtualDevice() as device:
        with Running([*ASSISTANT, "run", *options], device.environment) as assistant:
            assistant.await_log("Listening")
            device.kill()
            assistant.await_log("opening it again")
            typed = subprocess.run(
                [*ASSISTANT, "chat", *options],
                input="wake me in one second\n",
                text=True,
                capture_output=True,
            )
            assert [json.loads(line)["plan"] for line in typed.stdout.splitlines()] == ["set_in"]
            assert assistant.record()["plan"] == "due"
            back = time.monotonic()
            device.start()
            assert device.speaker.first_sound(back, PATIENCE, level=0.05)
        device.speaker.quiet_for(1)
        again = time.monotonic()
        with Running([*ASSISTANT, "run", *options], device.environment) as assistant:
            assert assistant.record()["plan"] == "due"
            assert device.speaker.first_sound(again, PATIENCE, level=0.05)
