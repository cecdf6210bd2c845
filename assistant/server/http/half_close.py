"""Answers a client that stops sending once its request is out, as `nc -N` does. aiohttp would hang up."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any, cast

from aiohttp import HttpVersion11, web

_LOOP_ROUNDS = 10
"""More than aiohttp takes to bring a request that it has read to its handler."""
_POLL_SECONDS = 0.25


class HalfClosable(asyncio.Protocol):
    """Stands before aiohttp's protocol. `serving` must be told of each request."""

    def __init__(self, inner: Callable[[], asyncio.Protocol]) -> None:
        self._inner = inner()
        self._serving: tuple[web.Request, asyncio.Task[Any]] | None = None
        self.may_wait_long = False

    @staticmethod
    def of(request: web.Request) -> "HalfClosable | None":
        protocol = request.transport and request.transport.get_protocol()
        return protocol if isinstance(protocol, HalfClosable) else None

    def serving(self, request: web.Request) -> None:
        """Call it in the request's own task, which ends once the reply is written."""
        task = asyncio.current_task()
        self._serving, self.may_wait_long = (request, task) if task else None, False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._inner.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def eof_received(self) -> bool:
        if not self._transport.can_write_eof():  # asyncio's TLS has no half-closed state
            return False
        self._closing = asyncio.create_task(self._close_when_answered())
        return True

    async def _close_when_answered(self) -> None:
        transport = self._transport
        while not transport.is_closing():
            for _ in range(_LOOP_ROUNDS):
                await asyncio.sleep(0)
            if not self._serving or self._serving[1].done() or not self._serving[0].content.is_eof():
                break
            request, task = self._serving
            await asyncio.wait([task], timeout=_POLL_SECONDS)
            if transport.is_closing() or task.done():
                continue
            if transport.get_extra_info("socket").getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
                break
            if self.may_wait_long and request.version >= HttpVersion11:
                # A client that has gone looks the same until it is sent something, which it then refuses.
                transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
                self.may_wait_long = False
        transport.close()
