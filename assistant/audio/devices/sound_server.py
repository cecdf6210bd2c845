"""What a desktop's sound server, PipeWire or PulseAudio, does with our streams. Both answer `pactl`."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from assistant.audio.devices.portaudio import NoSoundDevice, devices

_PATIENCE = 1


def missing_route() -> str:
    """Advice, if a server runs that ALSA cannot reach, as on the desktop of Raspberry Pi OS Trixie."""
    socket = Path(os.environ.get("XDG_RUNTIME_DIR", "/nonexistent"), "pulse", "native")
    if not os.access(socket, os.F_OK) or {"pulse", "pipewire"} & {each.name for each in devices("output")}:
        return ""
    return (
        "A sound server is running, and ALSA has no route to it: run `sudo apt install libasound2-plugins`. "
        "Do not install pipewire-alsa, which can remove the desktop. "
    )


def refuse_own_monitor() -> None:
    """With no microphone, a server records what its speaker plays, and says nothing of it."""
    if not (recorded := {stream["source"] for stream in _own("source-outputs")}):
        return
    played = {stream["sink"] for stream in _own("sink-inputs")}
    speakers = {sink["name"] for sink in _listed("sinks") if sink["index"] in played}
    # For a source, this key names the sink that it monitors.
    if any(each["index"] in recorded and each["monitor_source"] in speakers for each in _listed("sources")):
        raise NoSoundDevice(
            "No microphone was found: the sound server offers only a copy of what the speaker plays. "
            "Plug one in, or choose it as the input in the desktop's sound settings."
        )


def _own(streams: str) -> list[dict[str, Any]]:
    process = str(os.getpid())
    return [each for each in _listed(streams) if each["properties"].get("application.process.id") == process]


def _listed(kind: str) -> list[dict[str, Any]]:
    """Empty if there is no server, or no `pactl`."""
    try:
        answer = subprocess.run(
            ["pactl", "--format=json", "list", kind], capture_output=True, check=True, timeout=_PATIENCE
        )
        return list(json.loads(answer.stdout))
    except (OSError, subprocess.SubprocessError, ValueError):
        return []
