"""`assistant run`, or any program like it, as a child process on a virtual sound device."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

ASSISTANT = (sys.executable, "-m", "assistant")
PATIENCE = 60
"""Seconds. Only a failure, or a heavily loaded machine, ever waits this long."""


class Running:
    def __init__(self, command, environment):
        self.process = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.log = []
        self._records, self._lines = SimpleQueue(), SimpleQueue()
        self._readers = [
            threading.Thread(target=self._read, args=pair, daemon=True)
            for pair in ((self.process.stdout, self._records), (self.process.stderr, self._lines))
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait()

    def wait(self):
        """The exit status, once all the output is in `log`."""
        status = self.process.wait(PATIENCE)
        for reader in self._readers:
            reader.join(PATIENCE)
        return status

    def record(self, timeout=PATIENCE):
        """The next turn record."""
        with suppress(Empty):
            if line := self._records.get(timeout=timeout):
                return json.loads(line)
        raise TimeoutError(f"no record came: {self.log}")

    def await_log(self, text):
        while (line := self._lines.get(timeout=PATIENCE)) is not None:
            if text in line:
                return line
        raise AssertionError(f"it ended without '{text}': {self.log}")

    def status(self, field):
        """A number from /proc, such as VmHWM in kB."""
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:"))

    def _read(self, stream, queue):
        with stream:
            for line in stream:
                self.log.append(line)
                queue.put(line)
        queue.put(None)
