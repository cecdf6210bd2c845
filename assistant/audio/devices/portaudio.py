"""Lists the sound devices, and opens one in a format that it takes, through PortAudio."""

import atexit
import ctypes
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any, Literal

from assistant.audio.channels import MOST_CHANNELS
from assistant.errors import AssistantError

Direction = Literal["input", "output"]

BLOCK_SECONDS = 0.02
_BUFFERED_BLOCKS = {"input": 15, "output": 2}
"""A callback may have to wait for the interpreter. A deep buffer delays a speaker, but not a microphone."""
_SERVER_CHANNELS = 4
"""A sound server offers any number, and fills those that the microphone lacks with copies."""
NOUNS = {"input": "microphone", "output": "speaker"}
_HARDWARE = re.compile(r"\(hw:(\d+),\d+\)")
_CARD_VARIABLE = "ALSA_PCM_CARD"
_UNAVAILABLE = -9985
"""PortAudio's `paDeviceUnavailable`."""


class NoSoundDevice(AssistantError):
    """There is no usable microphone, or no usable speaker."""


@dataclass(frozen=True)
class Device:
    """A sound card's own input or output, or one of ALSA's plugins, such as `default`."""

    index: int
    name: str
    channels: int
    rate: int

    @property
    def card(self) -> int | None:
        """ALSA's number for it. A plugin has none."""
        return int(found[1]) if (found := _HARDWARE.search(self.name)) else None

    @property
    def is_hdmi(self) -> bool:
        return self.card is not None and "hdmi" in self.name.casefold()


@cache
def portaudio() -> ModuleType:
    try:
        import sounddevice
    except OSError:
        raise NoSoundDevice("PortAudio is missing. Run `sudo apt install libportaudio2`.") from None
    # A frozen device's thread never leaves PortAudio. At exit, waiting for it would hang, and unloading
    # the library under it would crash; ctypes never unloads.
    atexit.unregister(sounddevice._exit_handler)
    native = ctypes.CDLL(sounddevice._libname)
    # By default a buffer has four parts, and a deep one would hand over its sound in large, late lumps.
    native.PaAlsa_SetNumPeriods(_BUFFERED_BLOCKS["input"] + 1)
    # ALSA prints every underrun, even of silence. Its handler must be native: any harmless function will do.
    native.snd_lib_error_set_handler(native.getpid)
    module: ModuleType = sounddevice
    return module


def rescan() -> None:
    """PortAudio lists the devices only when it starts. No stream may be open."""
    portaudio()._terminate()
    portaudio()._initialize()


def devices(direction: Direction) -> list[Device]:
    return [
        Device(info["index"], info["name"], channels, int(info["default_samplerate"]))
        for info in portaudio().query_devices()
        if (channels := info[f"max_{direction}_channels"])
    ]


@contextmanager
def as_default_card(card: int) -> Iterator[None]:
    """Meanwhile `sysdefault` is this card, behind the conversions that ALSA knows it to need."""
    before = os.environ.get(_CARD_VARIABLE)
    os.environ[_CARD_VARIABLE] = str(card)
    try:
        rescan()
        yield
    finally:
        os.environ.pop(_CARD_VARIABLE) if before is None else os.environ.update({_CARD_VARIABLE: before})


def open_stream(
    direction: Direction,
    device: Device,
    rate: int,
    callback: Callable[..., None],
    ended: Callable[[], None],
) -> Any:
    """A float32 stream, not yet started, at `rate` if the device takes that, else as it prefers.

    A speaker is mono if it can be. A microphone has all its channels: asked for fewer, PortAudio would
    drop the others.
    """
    library = portaudio()
    check = getattr(library, f"check_{direction}_settings")
    stream = library.RawInputStream if direction == "input" else library.RawOutputStream
    offered = device.channels if device.channels <= MOST_CHANNELS else _SERVER_CHANNELS
    wanted = [offered, 2, 1] if direction == "input" else [1, 2]
    for samplerate in dict.fromkeys([rate, device.rate, 48_000, 44_100, 16_000]):
        for channels in dict.fromkeys([*wanted, device.channels]):
            form = {
                "device": device.index,
                "samplerate": samplerate,
                "channels": channels,
                "dtype": "float32",
            }
            try:
                check(**form)  # a refused `open` prints to the terminal; a refused check does not
                return stream(
                    **form,
                    blocksize=round(samplerate * BLOCK_SECONDS),
                    latency=BLOCK_SECONDS * _BUFFERED_BLOCKS[direction],
                    callback=callback,
                    finished_callback=ended,
                )
            except library.PortAudioError as error:
                cause, busy = error.args[0], error.args[1:2] == (_UNAVAILABLE,)
    remedy = "Stop the program that holds it, or name" if busy else "Name"
    raise NoSoundDevice(
        f"The {NOUNS[direction]} '{device.name}' cannot be opened ({cause}). {remedy} another under "
        f"audio.{direction} in the settings; `assistant doctor` lists them."
    )
