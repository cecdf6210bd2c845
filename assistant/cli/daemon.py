"""What `run` and `serve` share as long-lived processes: signals, reloading, and talking to systemd."""

import logging
import os
import signal
import threading
from collections.abc import Callable
from typing import Self

from assistant.errors import AssistantError
from assistant.runtime.system.sd_notify import Notifier

log = logging.getLogger(__name__)

_GRACE_SECONDS = 1.5


class Stopped(BaseException):
    """Raised in the main thread, wherever it is, so that even a slow start ends at once."""


class Daemon:
    """Enter it before loading anything. SIGTERM or Ctrl-C then leaves the block as if it had finished."""

    def __init__(self) -> None:
        self.notifier = Notifier()
        self.fault: str | None = None
        """Why the last reload failed, if it did."""
        self._received: set[int] = set()
        self._reloading: threading.Thread | None = None

    def __enter__(self) -> Self:
        stops = dict.fromkeys((signal.SIGTERM, signal.SIGINT), self._stop)
        notes = dict.fromkeys((signal.SIGHUP, signal.SIGUSR1), self._note)
        self._before = {number: signal.signal(number, handler) for number, handler in (stops | notes).items()}
        return self

    def __exit__(self, kind: type | None, *_: object) -> bool:
        for number, handler in self._before.items():
            signal.signal(number, handler)
        return kind is Stopped

    def received(self, number: int) -> bool:
        """Whether this signal has come since it was last asked about."""
        if number not in self._received:
            return False
        self._received.remove(number)
        return True

    def reload_if_asked(self, reload: Callable[[], None]) -> None:
        """It runs beside the caller, who goes on listening. `reload` must change nothing if it raises."""
        if not (self._reloading and self._reloading.is_alive()) and self.received(signal.SIGHUP):
            self._reloading = threading.Thread(target=self._reload, args=[reload], name="reload", daemon=True)
            self._reloading.start()

    def _reload(self, reload: Callable[[], None]) -> None:
        self.notifier.reloading()
        try:
            reload()
        except Exception as error:
            self.fault = str(error)
            message = "%s\nNot reloaded: the previous apps and settings are still running."
            log.error(message, error, exc_info=not isinstance(error, AssistantError))
            self.notifier.ready("Running, but the last reload failed")
        else:
            self.fault = None
            log.info("Reloaded the apps and settings.")
            self.notifier.ready()

    def _note(self, number: int, _: object) -> None:
        self._received.add(number)

    def _stop(self, number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # a second one must not interrupt the clearing up
        self.notifier.stopping()
        # Stored data is safe at any instant, so a tool or a decoder that will not finish is not waited for.
        deadline = threading.Timer(_GRACE_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        raise Stopped
