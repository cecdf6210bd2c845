"""Tells systemd how the service is doing. Outside a service every call does nothing."""

import logging
import os
import socket
import time
from collections.abc import Mapping

log = logging.getLogger(__name__)


class Notifier:
    """Sends systemd the service's state and the watchdog's pings."""

    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        ours = environment.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        self._interval = int(environment.get("WATCHDOG_USEC", 0)) / 1e6 / 10 if ours else 0
        self._fed_at = float("-inf")

    def ready(self, status: str = "Listening") -> None:
        """After starting, and after each reload, whether or not it succeeded."""
        self._send("READY=1", _status(status))

    def reloading(self) -> None:
        self._send("RELOADING=1", f"MONOTONIC_USEC={time.monotonic_ns() // 1000}")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def status(self, status: str) -> None:
        self._send(_status(status))

    def watchdog(self) -> None:
        """Call as often as you like, but only while sound flows and the work gets on."""
        if self._interval and time.monotonic() - self._fed_at >= self._interval:
            self._fed_at = time.monotonic()
            self._send("WATCHDOG=1")

    def _send(self, *lines: str) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as channel:
                channel.sendto("\n".join(lines).encode(errors="replace"), self._address)
        except OSError as error:
            log.warning("Cannot notify systemd: %s", error.strerror)


def _status(text: str) -> str:
    """On one line, or the rest would be read as further assignments."""
    return "STATUS=" + " ".join(text.split())[:200]
