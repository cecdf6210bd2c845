"""The HTTP port: its guards, the routes of the API, and the console's files."""

import asyncio
import json
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, ValidationError

from assistant.server import limits
from assistant.server.access import Access
from assistant.server.http.half_close import HalfClosable
from assistant.server.http.openapi import AUDIO, JSON, Operation, describe
from assistant.server.limits import NoToken, Refused, TooLarge, TooSlow, WrongType

log = logging.getLogger(__name__)

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_CONSOLE = Path(__file__).with_name("console")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data: http: https:",  # a card's picture, once the user has asked for it
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",  # the browser refuses to parse any string as markup
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Checks each request's host, origin and token, and turns a refusal into a response."""

    def __init__(self, access: Callable[[], Access], encrypted: Callable[[], bool]) -> None:
        self._access, self._encrypted = access, encrypted
        self._under_way: dict[int, web.Request] = {}

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if connection := HalfClosable.of(request):
            connection.serving(request)
        self._under_way[id(request)] = request
        try:
            self._check(request)
            if self._is_in_the_clear(request):
                return web.Response(status=307, headers={"Location": f"https://{request.host}/"})
            return await handler(request)
        except Refused as error:
            challenge = {"WWW-Authenticate": "Bearer"} if isinstance(error, NoToken) else {}
            return web.json_response({"error": str(error)}, status=error.status, headers=challenge)
        except web.HTTPClientError as error:
            allowed = {"Allow": error.headers["Allow"]} if "Allow" in error.headers else {}
            reason = f"{error.reason.lower()}; see /openapi.json"
            return web.json_response({"error": reason}, status=error.status, headers=allowed)
        finally:
            del self._under_way[id(request)]

    def recheck(self) -> None:
        """After a change of the settings, cut off the streams and waits that they no longer allow."""
        for request in self._under_way.values():
            try:
                self._check(request)
            except Refused:
                if request.transport:
                    request.transport.abort()

    def _check(self, request: web.Request) -> None:
        access, headers = self._access(), request.headers
        access.check_host(host := headers.get("Host", ""))
        # The console's files hold nothing private, and a link from elsewhere may lead to them.
        if request.path.startswith("/api/"):
            if self._is_in_the_clear(request):
                # A client that followed a redirect would go on sending its token in the clear first.
                raise Refused("this port speaks HTTPS; start the address with https://")
            access.check_origin(host, headers.get("Origin"), headers.get("Sec-Fetch-Site"))
            access.check_token(headers.get("Authorization") or _offered_token(request))

    def _is_in_the_clear(self, request: web.Request) -> bool:
        return self._encrypted() and not request.secure


def _offered_token(request: web.Request) -> str:
    """The subprotocols are the one header of a WebSocket that a page can set. An address would be logged."""
    offered = re.search(r"\bbearer\.((?:[0-9a-f]{2})+)", request.headers.get("Sec-WebSocket-Protocol", ""))
    return f"Bearer {bytes.fromhex(offered[1]).decode('latin-1')}" if offered else ""


@asynccontextmanager
async def website(operations: list[Operation], guard: Guard) -> AsyncIterator[Callable[[], asyncio.Protocol]]:
    """Gives the protocol for the port's connections."""
    # aiohttp logs a malformed request with a traceback and its bytes, which may be words or a token.
    log.addFilter(_is_our_fault)
    runner = web.AppRunner(
        application(operations, guard),
        logger=log,
        access_log=None,
        handler_cancellation=True,
        auto_decompress=False,
        keepalive_timeout=limits.IDLE_SECONDS,
        shutdown_timeout=0.1,
    )
    await runner.setup()
    try:
        assert runner.server
        yield partial(HalfClosable, runner.server)
    finally:
        await runner.cleanup()


def _is_our_fault(record: logging.LogRecord) -> bool:
    return not (
        record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | web.RequestPayloadError)
    )


def application(operations: list[Operation], guard: Guard) -> web.Application:
    app = web.Application(middlewares=[guard.middleware])
    app.on_response_prepare.append(_add_headers)
    for operation in operations:
        app.router.add_route(operation.method, operation.path, partial(_operate, operation))
    app.router.add_get("/openapi.json", partial(_describe, operations))
    for file in _CONSOLE.iterdir():
        if file.suffix in _TYPES:
            app.router.add_get(
                "/" if file.suffix == ".html" else f"/console/{file.name}", partial(_send, file)
            )
    return app


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _send(file: Path, request: web.Request) -> web.Response:
    return web.Response(body=file.read_bytes(), content_type=_TYPES[file.suffix], charset="utf-8")


async def _describe(operations: list[Operation], request: web.Request) -> web.Response:
    return web.json_response(describe(operations))


async def _operate(operation: Operation, request: web.Request) -> web.StreamResponse:
    try:
        if operation.has_json_body:
            given = operation.takes.model_validate_json(await _body(request, (JSON,), limits.JSON_BYTES))
        else:
            given = operation.takes.model_validate(dict(request.query))
    except ValidationError as error:
        raise Refused.of(error) from None
    if connection := HalfClosable.of(request):
        connection.may_wait_long = bool(getattr(given, "wait", 0))
    extra = [await _body(request, AUDIO, limits.UPLOAD_BYTES)] if operation.upload else []
    result = await operation.handler(given, *extra, *([request] if operation.stream else []))
    if isinstance(result, web.StreamResponse):
        return result
    text = result.model_dump_json() if isinstance(result, BaseModel) else json.dumps(result)
    return web.json_response(text=text)


async def _body(request: web.Request, types: tuple[str, ...], most: int) -> bytes:
    """No form, and no request that another page may send unasked, has one of these types."""
    if "Content-Type" not in request.headers or not any(
        fnmatch(request.content_type, each) for each in types
    ):
        raise WrongType(f"send the body with 'Content-Type: {types[0]}'")
    too_large = TooLarge(f"the body may have at most {most} bytes")
    if (request.content_length or 0) > most:
        raise too_large
    try:
        async with asyncio.timeout(limits.IDLE_SECONDS):
            return await request.clone(client_max_size=most + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except TimeoutError:
        raise TooSlow(f"the body did not arrive within {limits.IDLE_SECONDS:g} seconds") from None
    except (ConnectionError, web.RequestPayloadError):
        raise Refused("the body is incomplete") from None
