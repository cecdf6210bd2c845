"""HTTP tools. The author chooses the server and the shape of the request; what was said is only ever data."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlencode

import aiohttp
from yarl import URL

from assistant.dialogue.model.tools import HttpRequest
from assistant.tools import answers
from assistant.tools.answers import ToolFailure
from assistant.tools.filling import Filling

MAX_REDIRECTS = 5

_URL_SYNTAX = "%/:?&=@[]!$'()*+,;"
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_PHRASES = {status.value: status.phrase for status in HTTPStatus}


async def send(request: HttpRequest, arguments: Mapping[str, Any]) -> Any:
    filling = Filling(request, arguments)
    url, headers = _address(request, filling), filling.pairs(request.headers)
    for name, value in headers:
        if _CONTROL.search(value):
            raise ToolFailure(f"the header {name} would hold a line break or a control character")
    body: dict[str, Any] = {"json": filling.data(request.json)}
    if request.form is not None:
        body = {"data": aiohttp.FormData(filling.pairs(request.form))}
    elif request.body is not None:
        body = {"data": filling.text(request.body)}

    async def same_server(
        step: aiohttp.ClientRequest, go: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        # A redirect would carry the headers and the body, secrets and all, wherever it points.
        if (step.url.scheme, step.url.host, step.url.port) != (url.scheme, url.host, url.port):
            raise ToolFailure("the server redirects to another address; put that address in `url`")
        return await go(step)

    with plain_failures():
        async with (
            aiohttp.ClientSession(middlewares=[same_server], timeout=aiohttp.ClientTimeout()) as session,
            session.request(
                request.method, url, headers=headers, max_redirects=MAX_REDIRECTS, **body
            ) as reply,
        ):
            if reply.status >= HTTPStatus.MULTIPLE_CHOICES:
                raise ToolFailure(
                    f"the server answered {reply.status} {_PHRASES.get(reply.status, '')}".strip()
                )
            content = await answers.gather(reply.content.iter_any())
    text = content.decode(reply.charset or "utf-8", errors="replace")
    return answers.parse(text, is_json=reply.content_type.endswith("json"))


@contextmanager
def plain_failures() -> Iterator[None]:
    """Turns what goes wrong with a request into a ToolFailure."""
    try:
        yield
    # aiohttp's own messages quote the URL, which may hold a secret or what was said.
    except aiohttp.ClientSSLError:
        raise ToolFailure("no secure connection could be made; check the server's certificate") from None
    except aiohttp.ClientConnectorDNSError:
        raise ToolFailure("the server's name is not known") from None
    except aiohttp.ClientConnectorError as error:
        raise ToolFailure(f"the server cannot be reached: {os.strerror(error.errno or 0)}") from None
    except (aiohttp.ClientError, ValueError) as error:
        raise ToolFailure(f"the request failed ({type(error).__name__})") from None


def _address(request: HttpRequest, filling: Filling) -> URL:
    address = ""
    for piece in filling.pieces(request.url):
        if piece.is_literal or (piece.is_secret and (not address or address.endswith("://"))):
            # A secret address may or may not have been written with a slash at its end.
            address = address.removesuffix("/") if piece.text.startswith("/") else address
            address += quote(piece.text, safe=_URL_SYNTAX)
        elif "?" not in address and not piece.text.strip("."):
            # `/lights/` and `/lights/..` name something other than one light.
            raise ToolFailure("a part of the URL's path has no value, or is only dots")
        else:
            address += quote(piece.text, safe="")
    if query := urlencode(filling.pairs(request.query), quote_via=quote):
        address += ("&" if "?" in address else "?") + query
    try:
        return URL(address, encoded=True)
    except ValueError:
        raise ToolFailure("the URL is not valid") from None
