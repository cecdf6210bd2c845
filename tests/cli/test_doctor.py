import json
import subprocess
import sys

import pytest

from tests import virtual_device
from tests.virtual_device import VirtualDevice

pytestmark = pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)


def doctor(environment):
    command = [sys.executable, "-m", "assistant", "doctor", "--json", "--seconds", "0.2"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "Traceback" not in result.stderr
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


def test_it_hears_its_own_phrase_times_a_reply_and_notices_a_muted_microphone():
    with VirtualDevice(echo=0.3) as device:
        status, findings = doctor(device.environment)
    figures = {key: value for finding in findings for key, value in finding.items()}
    faults = [finding["text"] for finding in findings if finding["verdict"] == "fault"]
    assert status == 1 and len(faults) == 1 and "Unmute it" in faults[0]
    assert figures["microphones"] == 1  # the other channels are copies
    assert figures["round_trip_ms"] > 0 and figures["echo_removed_db"] > 0
    assert {"drift_ppm", "overruns", "underruns", "voice_share"} <= figures.keys()
    assert figures["reply_ms"] > figures["recognition_ms"] > 0


def test_it_goes_on_past_a_missing_device_to_the_missing_models(tmp_path):
    with VirtualDevice() as device:
        device.kill()
        status, findings = doctor(device.environment | {"ASSISTANT_MODELS": str(tmp_path)})
    faults = " ".join(finding["text"] for finding in findings if finding["verdict"] == "fault")
    assert status == 1
    for cause in "No microphone", "No speaker", "assistant models fetch moonshine-tiny-en":
        assert cause in faults
    [voice] = [
        each
        for each in findings
        if "fetch en_US-ljspeech-medium" in each["text"] and "espeak" in each["text"]
    ]
    assert voice["verdict"] == "warning"
