"""Chooses the microphone and the speaker as a pair.

PortAudio's own defaults are chosen apart, each the first card that works, which on a Pi sends the replies
of a USB speakerphone to the headphone jack.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from assistant.audio.devices import sound_server
from assistant.audio.devices.portaudio import (
    NOUNS,
    Device,
    Direction,
    NoSoundDevice,
    as_default_card,
    devices,
)

_ROUTES_TO_A_SERVER = ("pipewire", "pulse")
"""PortAudio lists these plugins only while their server answers."""
_ALSA_FILES = ("/etc/asound.conf", "~/.asoundrc", "~/.config/alsa/asoundrc")
_ALSA_VARIABLES = ("ALSA_CONFIG_PATH", "ALSA_CARD", "ALSA_PCM_CARD")
_NODES = Path("/dev/snd")


class Pair(NamedTuple):
    microphone: Device
    speaker: Device


def choose(microphone: str | None, speaker: str | None) -> Pair:
    """Each is the device of that name, or without a name the likeliest partner of the other."""
    names = {"input": microphone, "output": speaker}
    chosen: dict[Direction, Device] = {}
    for direction in order(speaker):
        chosen[direction] = find(direction, names[direction], *chosen.values())
    return Pair(chosen["input"], chosen["output"])


def order(speaker: str | None) -> tuple[Direction, Direction]:
    """The second is chosen to go with the first."""
    return ("output", "input") if speaker else ("input", "output")


def find(direction: Direction, name: str | None, partner: Device | None = None) -> Device:
    if name:
        return _named(direction, name)
    found = _present(direction)
    plugins = {device.name: device for device in found if device.card is None}
    routes = [plugins[route] for route in _ROUTES_TO_A_SERVER if route in plugins]
    if "default" in plugins and _default_is_chosen():
        return plugins["default"]
    if routes:
        return routes[0]
    # The loopback driver's card has no microphone, and no speaker.
    cards = [device for device in found if device.card is not None and "Loopback" not in device.name]
    if not cards:
        return plugins.get("default", found[0])
    with_speaker = {device.card for device in devices("output")}
    return min(
        cards,
        key=lambda device: (
            not (partner and device.card == partner.card),
            device.card not in with_speaker,
            device.is_hdmi,
            "bcm2835" in device.name,  # the Pi's own jack; whoever added a card means to use it
        ),
    )


@contextmanager
def opening(microphone: str | None, speaker: str | None) -> Iterator[Pair]:
    """The pair as it is to be opened, within this block. No stream may be open before it."""
    pair = choose(microphone, speaker)
    if not (pair.speaker.is_hdmi and pair.speaker.name.startswith("vc4")):
        yield pair
        return
    # A Pi's HDMI takes only IEC 958 frames, which ALSA's definition of that card makes.
    assert pair.speaker.card is not None
    with as_default_card(pair.speaker.card):
        yield Pair(_named("input", pair.microphone.name), _named("output", "sysdefault"))


def plugged_in() -> frozenset[str]:
    """Changes when a card comes or goes. A new one counts once udev has let this user open it."""
    return frozenset(node.name for node in _NODES.glob("pcm*") if os.access(node, os.R_OK | os.W_OK))


def _default_is_chosen() -> bool:
    """Otherwise ALSA's `default` is a sound server, or just the card that was found first."""
    files = (Path(name).expanduser() for name in _ALSA_FILES)
    return any(map(os.environ.get, _ALSA_VARIABLES)) or any(os.access(file, os.R_OK) for file in files)


def _present(direction: Direction) -> list[Device]:
    if found := devices(direction):
        return found
    raise NoSoundDevice(
        f"No {NOUNS[direction]} was found. Plug one in, and check that this user is in the group `audio` and "
        f"that no other program holds it. {sound_server.missing_route()}"
        "`assistant chat` and `assistant replay` need no sound device."
    )


def _named(direction: Direction, name: str) -> Device:
    """The device with this name, else the first whose name contains it."""
    found = _present(direction)
    matches = [device for device in found if name.casefold() in device.name.casefold()]
    if not matches:
        raise NoSoundDevice(
            f"No {NOUNS[direction]} is called '{name}'. Plug it in, or set audio.{direction} in the settings "
            f"to a part of one of these names: {'; '.join(device.name for device in found)}"
        )
    return min(matches, key=lambda device: device.name.casefold() != name.casefold())
