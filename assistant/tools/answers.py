"""What a tool may hand to the dialogue: plain data of bounded size, without secrets."""

import dataclasses
import json
import math
import sqlite3
from collections.abc import AsyncIterable, Mapping
from datetime import date, time
from decimal import Decimal
from pathlib import PurePath
from typing import Any

from assistant.errors import AssistantError
from assistant.tools import secrets

MAX_BYTES = 1_000_000
MAX_DEPTH = 32

_TOO_LARGE = f"the answer is larger than {MAX_BYTES:,} bytes"


class ToolFailure(AssistantError):
    """A failure whose message holds nothing that was said or answered, and so may be logged."""


async def gather(chunks: AsyncIterable[bytes]) -> bytes:
    content = bytearray()
    async for chunk in chunks:
        content += chunk
        if len(content) > MAX_BYTES:
            raise ToolFailure(_TOO_LARGE)
    return bytes(content)


def parse(text: str, *, is_json: bool = False) -> Any:
    """The data if it is JSON, else the text."""
    text = text.removeprefix("\ufeff").strip()
    try:
        return json.loads(text) if text else None
    except (ValueError, RecursionError):
        if is_json:
            raise ToolFailure("the answer is not valid JSON") from None
        return text


def plain(answer: Any) -> Any:
    """A copy made of JSON's types alone."""
    hidden, room = secrets.spellings(), MAX_BYTES

    def copy(value: Any, depth: int) -> Any:
        nonlocal room
        room -= len(value) + 1 if isinstance(value, str) else 1
        if room < 0:
            raise ToolFailure(_TOO_LARGE)
        if depth > MAX_DEPTH:
            raise ToolFailure(f"the answer is nested more than {MAX_DEPTH} deep")
        match value:
            case None:
                return None
            case int():
                return secrets.HIDDEN if str(value) in hidden else value
            case float() | Decimal():
                return float(value) if math.isfinite(value) else None
            case str():
                # JSON can carry half a surrogate pair, which nothing downstream can encode.
                return secrets.hide(value.encode(errors="replace").decode(), hidden)
            case date() | time():
                return value.isoformat()
            case PurePath():
                return str(value)
            case Mapping():
                return {str(copy(key, depth)): copy(item, depth + 1) for key, item in value.items()}
            case sqlite3.Row():
                return copy(dict(value), depth)
            case list() | tuple():
                return [copy(item, depth + 1) for item in value]
            case set() | frozenset():
                return copy(sorted(value), depth)
            case _ if dataclasses.is_dataclass(value) and not isinstance(value, type):
                return copy(dataclasses.asdict(value), depth)
        raise ToolFailure(f"the answer holds a {type(value).__name__}, which is not plain data")

    return copy(answer, 0)
