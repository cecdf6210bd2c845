"""The voice of last resort: robotic, but it speaks over a hundred languages."""

import logging
import subprocess
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

log = logging.getLogger(__name__)

_WAV_HEADER = 44
_PIECE_BYTES = 1 << 15


class EspeakVoice:
    rate = 22_050

    def __init__(self, name: str) -> None:
        self._name = name

    def speak(self, text: str) -> Iterator[NDArray[np.float32]]:
        command = ["espeak-ng", "--stdout", "--stdin", "-b", "1", "-s", "160", "-v", self._name]
        try:
            child = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except FileNotFoundError:
            log.error("Cannot speak: espeak-ng is missing. Run `sudo apt install espeak-ng`.")
            return
        with child:
            assert child.stdin and child.stdout
            try:
                with child.stdin:
                    child.stdin.write(text.encode())
            except BrokenPipeError:
                pass  # it has already refused the voice
            child.stdout.read(_WAV_HEADER)
            while data := child.stdout.read(_PIECE_BYTES):
                yield np.frombuffer(data, "<i2").astype(np.float32) / np.float32(32768)
        if child.returncode:
            log.error("Cannot speak '%s': espeak-ng has no such voice. Name one under `voices`.", self._name)
