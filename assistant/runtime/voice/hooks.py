"""Runs the household's commands as the assistant starts to listen, speak, idle or be muted."""

import logging
import subprocess
import threading
from collections.abc import Mapping, Sequence
from typing import Any

log = logging.getLogger(__name__)

TIMEOUT = 5


class Hooks:
    """One command runs at a time. States that come and go meanwhile are skipped, so a light ends up right."""

    def __init__(self, commands: Mapping[Any, Sequence[str]]) -> None:
        self.commands = commands
        self._state = self._shown = ""
        self._changed = threading.Condition()
        self._closed = False

    def show(self, state: str) -> None:
        if state != self._state:
            with self._changed:
                self._state = state
                self._changed.notify()

    def serve(self) -> None:
        """Until `close`."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._state != self._shown)
                if self._state == self._shown:
                    return
                self._shown = self._state
            if command := self.commands.get(self._shown):
                self._run(command)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _run(self, command: Sequence[str]) -> None:
        try:
            # Standard output is for turn records alone.
            subprocess.run(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, timeout=TIMEOUT, check=True
            )
        except (OSError, ValueError, subprocess.SubprocessError) as error:
            log.warning("The '%s' hook failed: %s", self._shown, error)
