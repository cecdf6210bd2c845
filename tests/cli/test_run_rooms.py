"""Another conversation's timer through `assistant run`, with the real models, on a virtual sound device."""

import time

import numpy as np
import pytest

from assistant.runtime.assembly import SHIPPED_APPS
from tests import virtual_device
from tests.room import speech
from tests.running import PATIENCE
from tests.server.clients import started
from tests.virtual_device import RATE, VirtualDevice

BELL_HERTZ = (1047, 1319, 1568, 2093)


def is_bell(samples):
    power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    return sum(power[abs(hertz - note) < 30].sum() for note in BELL_HERTZ) > 0.9 * power.sum() > 0


@pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)
def test_a_silent_conversation_is_silent_until_its_timer_rings_and_a_spoken_stop_ends_that(tmp_path):
    with (
        VirtualDevice() as device,
        started("run", SHIPPED_APPS / "timers", tmp_path, "--json", environment=device.environment) as both,
    ):
        assistant, client = both
        assistant.await_log("Listening")
        began = time.monotonic()
        for text in "set a timer", "an hour", "how long is left":
            assert client.post("text", text=text, conversation="kitchen")["say"]
        assert device.speaker.first_sound(began, timeout=1.5) is None

        client.post("text", text="set a tea timer for one second", conversation="kitchen")
        said = [each["text"] for each in assistant.record()["say"]]
        assert said == ["From kitchen:", "Time's up. The timer for tea is done."]
        deadline = time.monotonic() + PATIENCE
        while True:
            device.speaker.reach(end := time.monotonic() + 2)
            if is_bell(device.speaker.between(end - 2, end)):
                break
            assert end < deadline, "no bell was heard"

        device.say(speech("Stop.", 0.5))
        assert assistant.record()["plan"] == "silence"
        assert device.speaker.quiet_for(2.5)
        assert client.get("state?conversation=kitchen")["ringing"] == []
