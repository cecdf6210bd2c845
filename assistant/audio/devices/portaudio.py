"""Finding a sound device and a format that it takes, through PortAudio."""

import atexit
import ctypes
from collections.abc import Callable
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
_NOUNS = {"input": "microphone", "output": "speaker"}


class NoSoundDevice(AssistantError):
    """There is no usable microphone, or no usable speaker."""


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    channels: int
    rate: int
    default: bool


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
    default = portaudio().default.device[direction]
    return [
        Device(
            info["index"], info["name"], channels, int(info["default_samplerate"]), info["index"] == default
        )
        for info in portaudio().query_devices()
        if (channels := info[f"max_{direction}_channels"])
    ]


def choose(direction: Direction, name: str | None) -> Device:
    """The device with this name, else the first whose name contains it; without a name, the default."""
    found, noun = devices(direction), _NOUNS[direction]
    if not found:
        raise NoSoundDevice(
            f"No {noun} was found. Plug one in, and check that this user is in the group `audio` and that "
            "no other program holds it. `assistant chat` and `assistant replay` need no sound device."
        )
    if name is None:
        return next((device for device in found if device.default), found[0])
    matches = [device for device in found if name.casefold() in device.name.casefold()]
    if not matches:
        raise NoSoundDevice(
            f"No {noun} is called '{name}'. Plug it in, or set audio.{direction} in the settings to a part "
            f"of one of these names: {'; '.join(device.name for device in found)}"
        )
    return min(matches, key=lambda device: device.name.casefold() != name.casefold())


def open_stream(
    direction: Direction,
    name: str | None,
    rate: int,
    callback: Callable[..., None],
    ended: Callable[[], None],
) -> Any:
    """A float32 stream, not yet started, at `rate` if the device takes that, else as it prefers.

    A speaker is mono if it can be. A microphone has all its channels.
    """
    library, device = portaudio(), choose(direction, name)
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
                cause = error.args[0]
    raise NoSoundDevice(
        f"The {_NOUNS[direction]} '{device.name}' cannot be opened ({cause}). Stop the program that holds "
        f"it, or name another under audio.{direction} in the settings; `assistant doctor` lists them."
    )
