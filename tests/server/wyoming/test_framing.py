import asyncio
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from wyoming.event import Event, write_event

from assistant.server import limits
from assistant.server.limits import TooLarge
from assistant.server.wyoming.framing import read_event

values = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 2**40) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def read(data):
    async def run():
        reader = asyncio.StreamReader(limits.JSON_BYTES)
        reader.feed_data(data)
        reader.feed_eof()
        return await read_event(reader)

    return asyncio.run(run())


@given(st.text(), st.dictionaries(st.text(), values, max_size=3), st.binary())
def test_it_reads_what_the_package_writes(kind, data, payload):
    write_event(event := Event(kind, data, payload), written := io.BytesIO())
    assert read(written.getvalue()) == event


@given(
    st.dictionaries(st.sampled_from(["type", "data", "data_length", "payload_length"]), values), st.binary()
)
def test_any_header_gives_an_event_or_a_known_error(header, rest):
    with suppress(EOFError, TooLarge, ValidationError):
        assert read(json.dumps(header).encode() + b"\n" + rest).type == header["type"]


@pytest.mark.parametrize("key", ["data_length", "payload_length"])
def test_a_declared_length_is_refused_before_the_bytes_are_awaited(key):
    with pytest.raises(TooLarge):
        read(json.dumps({"type": "audio-chunk", key: 2**33}).encode() + b"\n")


def test_an_endless_header_is_refused():
    with pytest.raises(TooLarge):
        read(b" " * (limits.JSON_BYTES + 1))


def test_deep_nesting_is_refused():
    with pytest.raises(ValidationError):
        read(b'{"type": "ping", "data": {"text": ' + b"[" * 20000 + b"]" * 20000 + b"}}\n")
