"""A program that listens on a virtual sound device of its own, and what it costs while it runs."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.running import Running
from tests.virtual_device import VirtualDevice


@contextmanager
def started_program(
    command: Sequence[object], cache: Path, *, echo: float = 0
) -> Iterator[tuple[VirtualDevice, Running, float]]:
    with VirtualDevice(echo=echo) as device, TemporaryDirectory() as scratch:
        folders = {
            "CACHE_DIRECTORY": str(cache),
            "STATE_DIRECTORY": scratch,
            "CONFIGURATION_DIRECTORY": scratch,
        }
        began = time.monotonic()
        with Running(command, device.environment | folders) as program:
            program.await_log("Listening")
            started = time.monotonic() - began
            while cpu_share(program, 1) > 0.1:  # it is still loading what it does not need at once
                pass
            yield device, program, started


def cpu_share(program: Running, seconds: float) -> float:
    def used() -> float:
        fields = Path(f"/proc/{program.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds
