import os
import socket
from contextlib import suppress

import pytest

from assistant.runtime.system.sd_notify import Notifier


@pytest.fixture(params=["path", "abstract"])
def systemd(request, tmp_path, monkeypatch):
    """The socket's address, and a function that gives the messages so far."""
    monkeypatch.chdir(tmp_path)
    address = "notify" if request.param == "path" else f"@assistant-test-{os.getpid()}"

    def received():
        messages = []
        with suppress(BlockingIOError):
            while True:
                messages.append(server.recv(4096).decode())
        return messages

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as server:
        server.bind(address.replace("@", "\0"))
        yield address, received


def test_each_state_is_sent(systemd):
    address, received = systemd
    notifier = Notifier({"NOTIFY_SOCKET": address})
    notifier.ready()
    notifier.reloading()
    notifier.status("app.yaml:3: wrong\nREADY=1")
    notifier.stopping()
    ready, reloading, status, stopping = received()
    assert ready == "READY=1\nSTATUS=Listening"
    assert reloading.startswith("RELOADING=1\nMONOTONIC_USEC=")
    assert status == "STATUS=app.yaml:3: wrong READY=1"
    assert stopping == "STOPPING=1"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"WATCHDOG_USEC": "3000000000"}, ["WATCHDOG=1"]),
        ({"WATCHDOG_USEC": "3000000000", "WATCHDOG_PID": "0"}, []),
        ({}, []),
    ],
)
def test_the_watchdog_is_fed_sparingly_and_only_if_it_is_ours(systemd, variables, expected):
    address, received = systemd
    notifier = Notifier({"NOTIFY_SOCKET": address, **variables})
    for _ in range(5):
        notifier.watchdog()
    assert received() == expected


def test_a_missing_socket_is_only_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    Notifier({}).ready()
    assert not caplog.text
    Notifier({"NOTIFY_SOCKET": "gone"}).ready()
    assert "Cannot notify systemd" in caplog.text
