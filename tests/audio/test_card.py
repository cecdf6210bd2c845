"""Real PortAudio on the virtual device. The card is opened in a child process, which reports in lines."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from tests import virtual_device
from tests.running import PATIENCE
from tests.virtual_device import VirtualDevice

pytestmark = pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)

OPENING = """
import sys
import numpy as np
from assistant.audio.card import SoundCard
from assistant.audio.devices.portaudio import portaudio
from assistant.audio.mixer import Mixer
from assistant.audio.samples import decibels
from assistant.errors import AssistantError

sys.excepthook = lambda kind, error, trace: print(issubclass(kind, AssistantError), error)
mixer = Mixer()

def blocks(card):
    return filter(None, iter(card.read, "never"))

def pitch_heard(card):
    loud = (block.samples for block in blocks(card) if np.abs(block.samples).max() > 0.1)
    sound = np.concatenate([next(loud) for _ in range(15)])
    return round(np.abs(np.fft.rfft(sound, 16000)).argmax() / 100) * 100
"""

LISTEN_AND_PLAY = """
with SoundCard(mixer) as card:
    print(card.streams.input.samplerate, card.streams.input.channels)
    print(pitch_heard(card))
    mixer.play("speech", [np.sin(np.arange(11025) * 2 * np.pi * 700 / 22050).astype("f") / 2], 22050)
    sys.stdin.read()
"""

ONLY_44100_STEREO = """
def check(samplerate, channels, **_):
    if (samplerate, channels) != (44100, 2):
        raise portaudio().PortAudioError("Invalid sample rate")
portaudio().check_input_settings = portaudio().check_output_settings = check
"""


@contextmanager
def program(device, code):
    with subprocess.Popen(
        [sys.executable, "-uc", OPENING + code],
        env=device.environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def tone(pitch):
    return 0.5 * np.sin(2 * np.pi * pitch * np.arange(16000) / 16000)


@pytest.mark.parametrize(("limits", "form"), [("", "16000.0 4\n"), (ONLY_44100_STEREO, "44100.0 2\n")])
def test_sound_goes_in_and_out_in_the_format_that_the_device_takes(limits, form):
    began = time.monotonic()
    with VirtualDevice() as device, program(device, limits + LISTEN_AND_PLAY) as child:
        assert child.stdout.readline() == form
        device.say(tone(1000))
        assert child.stdout.readline() == "1000\n"
        assert device.speaker.first_sound(began, PATIENCE)
        device.speaker.quiet_for(0.5)
        played = device.speaker.between(began)
    assert np.abs(np.fft.rfft(played)).argmax() * 16000 / len(played) == pytest.approx(700, abs=30)
    assert played @ played == pytest.approx(8000 * 0.5**2 / 2, rel=0.25)


def test_the_speakers_echo_is_cancelled():
    code = """
with SoundCard(mixer) as card:
    mixer.play("music", [np.random.default_rng(0).normal(0, 0.1, 64000).astype("f")], 16000)
    sounding = (block for block in blocks(card) if block.sounding == {"music"})
    heard = [next(sounding) for _ in range(150)][50:]
    print(*(np.median([decibels(getattr(b, key)) for b in heard]) for key in ("played", "raw", "samples")))
"""
    with VirtualDevice(echo=0.5) as device, program(device, code) as child:
        played, raw, cleaned = map(float, child.stdout.readline().split())
    assert played == pytest.approx(-20, abs=2)
    assert raw == pytest.approx(-26, abs=2)
    assert cleaned < raw - 10


def test_a_replugged_device_is_heard_again():
    code = """
with SoundCard(mixer) as card:
    first = card.streams
    print("open")
    next(block for block in blocks(card) if card.streams is not first)
    print("back")
    print(pitch_heard(card))
"""
    with VirtualDevice() as device, program(device, code) as child:
        assert child.stdout.readline() == "open\n"
        device.kill()
        device.start()
        assert child.stdout.readline() == "back\n"
        device.say(tone(600))
        assert child.stdout.readline() == "600\n"
        assert child.wait() == 0


@pytest.mark.parametrize(
    ("accident", "patience", "message"), [("kill", 1, "did not come back"), ("freeze", 20, "is frozen")]
)
def test_a_device_that_stays_dead_ends_the_process(accident, patience, message):
    code = f"""
with SoundCard(mixer, patience={patience}) as card:
    print("open")
    for block in blocks(card): pass
"""
    with VirtualDevice() as device, program(device, code) as child:
        assert child.stdout.readline() == "open\n"
        getattr(device, accident)()
        assert child.stdout.readline().startswith(f"True The sound device {message}")
        assert child.wait() == 1


def test_a_device_is_chosen_by_a_part_of_its_name():
    code = "SoundCard(mixer, 'DEFAU', 'default').close(); print('open'); SoundCard(mixer, None, 'Jabra')"
    with VirtualDevice() as device, program(device, code) as child:
        opened, refused = child.stdout.read().splitlines()
    assert opened == "open"
    assert refused.startswith("True No speaker is called 'Jabra'") and refused.endswith("default")


def test_no_device_is_explained():
    with VirtualDevice() as device:
        device.kill()
        with program(device, "SoundCard(mixer)") as child:
            assert child.stdout.read().startswith("True No microphone was found. Plug one in")


def test_the_devices_are_chosen_again_when_a_card_is_plugged_in(tmp_path):
    code = f"""
from assistant.audio import card
from assistant.audio.devices import choice
choice._NODES, card._LOOK_SECONDS = choice.Path("{tmp_path}"), 0
with SoundCard(mixer) as card:
    first = card.streams
    (choice._NODES / "pcmC3D0p").touch()
    next(block for block in blocks(card) if card.streams is not first)
    print("again")
"""
    with VirtualDevice() as device, program(device, code) as child:
        assert child.stdout.readline() == "again\n"


def test_it_never_listens_to_its_own_speakers_monitor():
    with VirtualDevice() as device:
        routes = Path(device.variables["ALSA_CONFIG_PATH"])
        routes.write_text(routes.read_text().replace("mic.monitor", "spk.monitor"))
        with program(device, "SoundCard(mixer)") as child:
            assert "only a copy of what the speaker plays" in child.stdout.read()


def test_a_microphone_on_the_right_channel_alone_is_heard():
    with VirtualDevice() as device, program(device, ONLY_44100_STEREO + LISTEN_AND_PLAY) as child:
        assert child.stdout.readline() == "44100.0 2\n"
        subprocess.run(
            ["pactl", "set-source-volume", "mic.monitor", "0%", "100%"], env=device.environment, check=True
        )
        device.say(tone(1000))
        assert child.stdout.readline() == "1000\n"


def test_a_gap_in_a_sound_is_counted():
    code = """
import threading
def late(sound=np.ones(8000, "f") / 9):
    yield sound
    starved.wait()
    yield sound
with SoundCard(mixer) as card:
    starved = threading.Event()
    mixer.play("music", late(), 16000)
    next(block for block in blocks(card) if card.streams.dropouts.underruns)
    starved.set()
    print("counted")
"""
    with VirtualDevice() as device, program(device, code) as child:
        assert child.stdout.readline() == "counted\n"
