"""The lists are as PortAudio names a Pi's cards."""

import os

import pytest

from assistant.audio.devices import choice, portaudio
from assistant.audio.devices.portaudio import Device

JACK = "bcm2835 Headphones: - (hw:0,0)"
HDMI = "vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:1,0)"
PHONE = "Jabra SPEAK 410 USB: Audio (hw:3,0)"
WEBCAM = "C270 HD WEBCAM: USB Audio (hw:2,0)"
DAC = "UACDemoV1.0: USB Audio (hw:4,0)"
LOOP = "Loopback: PCM (hw:5,0)"


@pytest.fixture
def plug(monkeypatch, tmp_path):
    for name in choice._ALSA_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(choice, "_ALSA_FILES", [str(tmp_path / "asoundrc")])
    monkeypatch.setattr(portaudio, "rescan", lambda: None)

    def plug(inputs, outputs):
        names = {"input": inputs, "output": outputs}
        monkeypatch.setattr(choice, "devices", lambda way: [Device(0, name, 2, 48000) for name in names[way]])

    return plug


def chosen(microphone=None, speaker=None):
    return tuple(device.name for device in choice.choose(microphone, speaker))


@pytest.mark.parametrize(
    ("inputs", "outputs", "pair"),
    [
        ([PHONE], [JACK, HDMI, PHONE, "default"], (PHONE, PHONE)),
        ([WEBCAM, PHONE], [JACK, DAC, PHONE, "default"], (PHONE, PHONE)),
        ([WEBCAM], [JACK, HDMI, DAC, "default"], (WEBCAM, DAC)),
        ([LOOP, WEBCAM], [HDMI, LOOP, JACK, "default"], (WEBCAM, JACK)),
        ([WEBCAM], [HDMI, "default"], (WEBCAM, HDMI)),
        ([PHONE, "pulse"], [JACK, PHONE, "pulse", "default"], ("pulse", "pulse")),
    ],
)
def test_with_no_settings_the_two_go_together(plug, inputs, outputs, pair):
    plug(inputs, outputs)
    assert chosen() == pair


def test_a_named_device_takes_its_own_partner(plug):
    both = DAC
    plug([PHONE, both], [JACK, PHONE, both])
    assert chosen(microphone="UAC") == chosen(speaker="UAC") == (both, both)


def test_a_default_that_somebody_chose_stands(plug, tmp_path):
    plug([PHONE], [JACK, PHONE, "default"])
    (tmp_path / "asoundrc").write_text("defaults.pcm.card 0")
    assert chosen() == (PHONE, "default")


def test_hdmi_is_opened_through_its_cards_own_definition(plug):
    plug([WEBCAM], [JACK, HDMI, "sysdefault"])
    with choice.opening(None, "hdmi-0") as pair:
        assert (pair.microphone.name, pair.speaker.name) == (WEBCAM, "sysdefault")
        assert os.environ["ALSA_PCM_CARD"] == "1"
    assert "ALSA_PCM_CARD" not in os.environ
