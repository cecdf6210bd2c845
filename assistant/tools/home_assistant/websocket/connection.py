"""One authenticated connection to Home Assistant's WebSocket API."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

import aiohttp

HANDSHAKE_SECONDS = 10
HEARTBEAT_SECONDS = 20
MAX_MESSAGE_BYTES = 32 << 20


class CommandRefused(Exception):
    """Home Assistant answered with an error. Its own message may repeat what was said, and is not kept."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Connection:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        self._subscribers: dict[int, Callable[[Any], None]] = {}
        self._sending = asyncio.Lock()

    async def ask(self, command: str, **fields: Any) -> Any:
        """Raises Refused, or ConnectionError."""
        return (await self._send({"type": command, **fields}))[1]

    async def subscribe(self, subscriber: Callable[[Any], None], command: str, **fields: Any) -> int:
        return (await self._send({"type": command, **fields}, subscriber))[0]

    async def unsubscribe(self, subscription: int) -> None:
        del self._subscribers[subscription]
        await self.ask("unsubscribe_events", subscription=subscription)

    async def first_event(self, command: str, **fields: Any) -> Any:
        events: asyncio.Queue[Any] = asyncio.Queue()
        subscription = await self.subscribe(events.put_nowait, command, **fields)
        try:
            return await events.get()
        finally:
            await self.unsubscribe(subscription)

    async def _send(
        self, message: Mapping[str, Any], subscriber: Callable[[Any], None] | None = None
    ) -> tuple[int, Any]:
        answer: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        # IDs must arrive in rising order.
        async with self._sending:
            number = next(self._ids)
            self._waiting[number] = answer
            if subscriber:
                self._subscribers[number] = subscriber
            await self._socket.send_json({"id": number, **message})
        try:
            return number, await answer
        finally:
            del self._waiting[number]

    async def read(self) -> None:
        """Deliver answers and events. It ends only by raising, once the connection is lost."""
        try:
            async for frame in self._socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                self._deliver(frame.json())
            raise ConnectionError("the connection was closed")
        finally:
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_exception(ConnectionError("the connection was closed"))

    def _deliver(self, message: Mapping[str, Any]) -> None:
        if message["type"] == "event":
            if subscriber := self._subscribers.get(message["id"]):
                subscriber(message["event"])
        elif (answer := self._waiting.get(message["id"])) and not answer.done():
            if message.get("success", True):
                answer.set_result(message.get("result"))
            else:
                answer.set_exception(CommandRefused(message["error"]["code"]))


async def _refuse_redirect(*_: object) -> None:
    raise ConnectionError("it redirects elsewhere, where the token is not sent")


@asynccontextmanager
async def connect(url: str, token: str) -> AsyncIterator[Connection]:
    tracing = aiohttp.TraceConfig()
    tracing.on_request_redirect.append(_refuse_redirect)
    async with aiohttp.ClientSession(trace_configs=[tracing]) as session:
        async with asyncio.timeout(HANDSHAKE_SECONDS):
            socket = await session.ws_connect(
                f"{url}/api/websocket", heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES
            )
            if (await socket.receive_json())["type"] != "auth_required":
                raise ConnectionError("it does not greet as Home Assistant does")
            await socket.send_json({"type": "auth", "access_token": token})
            if (await socket.receive_json())["type"] != "auth_ok":
                raise CommandRefused("auth_invalid")
        yield Connection(socket)
