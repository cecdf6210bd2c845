"""Lets the processes that share a folder take turns."""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

FILE = "assistant.lock"
PATIENCE_SECONDS = 8.0


class FolderLock:
    """The threads of one process hold it together. The kernel frees it when the process dies."""

    def __init__(self, folder: Path | None) -> None:
        self.refused = False
        """Another process did not let go in time. It is not waited for again until it has."""
        self._folder, self._holders = folder, 0
        self._counting, self._held = threading.Lock(), ExitStack()

    @contextmanager
    def holding(self) -> Iterator[None]:
        with self._counting:
            if self._folder and not self._holders:
                # In a folder that cannot be written nothing can be saved either, and the save says why.
                with suppress(OSError):
                    self._acquire(self._folder)
            self._holders += 1
        try:
            yield
        finally:
            with self._counting:
                self._holders -= 1
                if not self._holders:
                    self._held.close()

    def _acquire(self, folder: Path) -> None:
        deadline = time.monotonic() + (0 if self.refused else PATIENCE_SECONDS)
        self.refused = False
        self._held.callback(os.close, inside := os.open(folder, os.O_RDONLY))
        # Whoever waits holds the file, so a busy process cannot take the folder again ahead of them.
        queue = os.open(folder / FILE, os.O_RDONLY | os.O_CREAT, 0o600)
        try:
            _lock(queue, deadline)
            self.refused = not _lock(inside, deadline)
        finally:
            os.close(queue)


def _lock(descriptor: int, deadline: float) -> bool:
    while True:
        with suppress(BlockingIOError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.002)
