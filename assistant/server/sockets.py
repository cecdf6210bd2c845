"""Listening sockets, and the gate that every connection passes before a protocol sees it."""

import asyncio
import errno
import logging
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import lru_cache, partial
from ipaddress import IPv4Address, IPv6Address
from typing import cast

from assistant.errors import AssistantError
from assistant.server import limits

log = logging.getLogger(__name__)


def listen(address: IPv4Address | IPv6Address, port: int, option: str) -> socket.socket:
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        sock = socket.create_server(
            (str(address), port), family=family, dualstack_ipv6=address == IPv6Address("::")
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Stop the program that has it, or choose another with {option}."
        else:
            cause = os.strerror(error.errno or errno.EINVAL)
            problem = f"Cannot listen on {address} port {port}: {cause}. Check --host and {option}."
        raise AssistantError(problem) from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Linux then drops a client that has vanished, or that never reads what it asked for.
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(limits.IDLE_SECONDS * 1000))
    return sock


def url(scheme: str, sock: socket.socket) -> str:
    host, port = sock.getsockname()[:2]
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


class Gate:
    """Hands a port's connections to `protocol`, but for those of strangers and those over the limit."""

    def __init__(
        self, protocol: Callable[[], asyncio.Protocol], admits: Callable[[str], bool] = lambda peer: True
    ) -> None:
        self._protocol, self._admits = protocol, admits
        self._peers: dict[asyncio.Transport, str] = {}
        self._warn_once = lru_cache(100)(log.warning)

    @asynccontextmanager
    async def open(self, sock: socket.socket) -> AsyncIterator[None]:
        server = await asyncio.get_running_loop().create_server(partial(_Arrival, self), sock=sock)
        try:
            yield
        finally:
            server.close()
            for transport in self._still_open():
                transport.abort()

    def arrive(self, transport: asyncio.Transport) -> None:
        peer = (transport.get_extra_info("peername") or [""])[0]
        peers = list(self._still_open().values())
        if not self._admits(peer):
            self._warn_once("Refused %s, which is not among server.allowed_peers.", peer)
            transport.abort()
        elif len(peers) >= limits.CONNECTIONS or peers.count(peer) >= limits.CONNECTIONS // 2:
            self._warn_once("Refused %s, because too many connections are open.", peer)
            transport.abort()
        else:
            self._peers[transport] = peer
            transport.set_protocol(protocol := self._protocol())
            protocol.connection_made(transport)

    def _still_open(self) -> dict[asyncio.Transport, str]:
        self._peers = {
            each: peer for each, peer in self._peers.items() if each.get_extra_info("socket").fileno() >= 0
        }
        return self._peers


class _Arrival(asyncio.Protocol):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._gate.arrive(cast(asyncio.Transport, transport))
