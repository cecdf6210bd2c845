"""Reads Wyoming events. The package's own reader takes whatever length a header declares."""

import asyncio
from typing import Any

from pydantic import BaseModel, NonNegativeInt, TypeAdapter
from wyoming.event import Event

from assistant.server import limits
from assistant.server.limits import TooLarge

_DATA = TypeAdapter(dict[str, Any])


class _Header(BaseModel):
    type: str
    data: dict[str, Any] | None = None
    data_length: NonNegativeInt | None = None
    payload_length: NonNegativeInt | None = None


async def read_event(reader: asyncio.StreamReader) -> Event:
    """The reader's own limit bounds the header. Raises EOFError, TooLarge or ValidationError."""
    try:
        header = _Header.model_validate_json(await reader.readuntil())
    except asyncio.LimitOverrunError:
        raise TooLarge(f"an event's header may have at most {limits.JSON_BYTES} bytes") from None
    if (header.data_length or 0) > limits.JSON_BYTES:
        raise TooLarge(f"an event's data may have at most {limits.JSON_BYTES} bytes")
    if (header.payload_length or 0) > limits.CHUNK_BYTES:
        raise TooLarge(f"an event's payload may have at most {limits.CHUNK_BYTES} bytes; send smaller chunks")
    data = header.data or {}
    if header.data_length:
        data |= _DATA.validate_json(await reader.readexactly(header.data_length))
    return Event(header.type, data, await reader.readexactly(header.payload_length or 0))
