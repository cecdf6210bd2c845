"""A browser's WebSocket, with a client that stands in for the page and need not wait for real time."""

import asyncio
import json
import time
from contextlib import ExitStack, closing

import aiohttp
import numpy as np
import pytest
import soxr

from assistant.runtime.assembly import SHIPPED_APPS
from assistant.server import limits
from assistant.server.http.sound.card import BLOCKS_AHEAD, HEADER, HELD, PLAYED, block_size
from assistant.server.http.sound.link import Pace
from tests.cli.test_run import transcribed
from tests.room import recognisers, speech
from tests.running import PATIENCE
from tests.server.clients import pcm, served

TOKEN = "sixteen-or-more-characters"


class Page:
    def __init__(self, client, conversation, rate, **options):
        self.rate, self.size, self._loop = rate, block_size(rate), asyncio.new_event_loop()
        self._run = self._loop.run_until_complete

        async def connect():
            self._session = aiohttp.ClientSession()
            query = {"conversation": conversation, "rate": rate}
            self.socket = await self._session.ws_connect(f"{client.url}api/sound", params=query, **options)

        self.connect = lambda: self._run(connect())

    def close(self):
        if not self._loop.is_closed():
            self._run(self._session.close())
            self._loop.close()

    def send(self, flags=0, data=b"", stamp=None):
        self._run(self.socket.send_bytes(HEADER.pack(stamp or time.monotonic(), flags) + data))

    def say(self, *parts, flags=0, stamp=None):
        sound = soxr.resample(speech(*parts), 16000, self.rate)
        for block in np.pad(sound, (0, -len(sound) % self.size)).reshape(-1, self.size):
            self.send(flags, pcm(block), stamp)

    def receive(self):
        """News, a block, or None once the socket is closed."""
        message = self._run(self.socket.receive(PATIENCE))
        if message.type is aiohttp.WSMsgType.BINARY:
            return np.frombuffer(message.data, "<i2") / np.float32(32767)
        return json.loads(message.data) if message.type is aiohttp.WSMsgType.TEXT else None

    def news(self, key):
        while not (isinstance(message := self.receive(), dict) and key in message):
            assert message is not None, f"it closed without '{key}'"
        return message[key]

    def play(self, seconds):
        blocks = []
        while len(blocks) * self.size < seconds * self.rate:
            if not isinstance(block := self.receive(), dict):
                blocks.append(block)
                self.send(PLAYED)
        return soxr.resample(np.concatenate(blocks), self.rate, 16000)


@pytest.fixture
def join(monkeypatch):
    monkeypatch.setattr(limits, "STALLED_SECONDS", PATIENCE)
    monkeypatch.setattr(limits, "PING_SECONDS", PATIENCE)
    with ExitStack() as stack:

        def join(client, conversation="kitchen", rate=48_000, **options):
            page = stack.enter_context(closing(Page(client, conversation, rate, **options)))
            page.connect()
            page.greeting = page.receive()
            return page

        yield join


@pytest.fixture
def client(tmp_path):
    with served(tmp_path, recognisers=recognisers(), listening={"max_age": 600}) as client:
        yield client


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_held_request_is_answered_aloud_and_nothing_is_stored(client, join, tmp_path, rate):
    page, stored = join(client, rate=rate), files(tmp_path)
    with client.turns() as turns:
        page.say(0.2, "I would like", 1.5, "a coffee.", flags=HELD)
        page.send()
        assert next(turns).items() >= {"conversation": "kitchen", "outcome": "asked"}.items()
    assert "which" in transcribed(page.play(0.6))
    assert client.get("state")["question"] is None
    assert files(tmp_path) == stored


def test_each_browser_wakes_by_itself_and_late_sound_is_dropped(client, join):
    first, second = join(client), join(client, "hall")
    with client.turns() as turns:
        first.say(0.1)
        first.say(0.5, "Jarvis, I would like a coffee.", 1.5, stamp=time.monotonic() - 1000)
        first.say(0.5, "Jarvis, open the cafe.", 1.5)
        second.say(0.5, "Jarvis, what is on the menu?", 1.5)
        heard = {turn["conversation"]: turn["plan"] for turn in (next(turns), next(turns))}
    assert heard == {"kitchen": "open", "hall": "menu"}


def test_a_page_that_never_plays_holds_up_nobody_and_is_dropped(client, join, monkeypatch):
    stuck, other = join(client), join(client, "hall")
    for conversation in ("kitchen", "hall"):
        client.post("say", text="The washing is done, and the door is open.", conversation=conversation)
    assert "washing" in transcribed(other.play(1.5))
    other.close()
    monkeypatch.setattr(limits, "STALLED_SECONDS", 1)
    messages = list(iter(lambda: [message] if (message := stuck.receive()) is not None else None, None))
    assert sum(isinstance(message, np.ndarray) for (message,) in messages) == BLOCKS_AHEAD
    assert "does not play" in messages[-1][0]["error"]
    assert client.runner.rooms["kitchen"].kind is None


@pytest.mark.parametrize(
    ("message", "error"),
    [
        (b"", "a block has 10 bytes"),
        (HEADER.pack(0, 0) + bytes(100), "1536 samples"),
        (HEADER.pack(float("nan"), 0), "must be a number"),
        (HEADER.pack(0, PLAYED), "more blocks were played"),
    ],
)
def test_a_faulty_block_is_refused(client, join, message, error):
    page = join(client)
    page._run(page.socket.send_bytes(message))
    assert error in page.news("error") and page.receive() is None


def test_a_block_that_is_too_large_closes_the_socket(client, join):
    page = join(client)
    page.send(data=bytes(4000))
    assert page.receive() is None and page.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


def test_sound_may_come_in_a_burst_but_no_faster_than_real_time(monkeypatch):
    now = 0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    pace = Pace()
    for now in range(1, 100):
        assert pace.lateness(now, 1) == 0
    now += 10
    assert [round(pace.lateness(stamp, 1)) for stamp in (100, 101)] == [9, 8]
    with pytest.raises(limits.Refused, match="faster than real time"):
        for _ in range(limits.BURST_SECONDS):
            pace.lateness(now, 1)


def test_only_so_many_browsers_sound_and_listen(client, join, monkeypatch):
    monkeypatch.setattr(limits, "BROWSERS", 2)
    monkeypatch.setattr(limits, "LISTENING_BROWSERS", 1)
    first, second = join(client), join(client, "hall")
    assert "2 browsers have their sound on" in join(client, "attic").greeting["error"]
    first.say(0.2, flags=HELD)
    while first.news("status") != "listening":
        pass
    second.say(0.2)
    assert "listening already" in second.news("deaf")
    assert join(client, "hall").greeting == {"status": "idle"}
    assert "another page" in second.news("error")


def test_the_token_and_the_origin_guard_the_socket(tmp_path, join, monkeypatch, caplog):
    monkeypatch.setenv("ASSISTANT_TOKEN", TOKEN)
    bearer = f"bearer.{TOKEN.encode().hex()}"
    with served(tmp_path) as client:
        for status, options in [
            (401, {}),
            (401, {"protocols": ["sound", f"{bearer}ff"]}),
            (403, {"protocols": ["sound", bearer], "origin": "https://elsewhere.example"}),
            (400, {"protocols": [bearer]}),
            (400, {"protocols": ["sound", bearer], "conversation": "local"}),
            (400, {"protocols": ["sound", bearer], "rate": 1}),
        ]:
            with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
                join(client, **options)
            assert refusal.value.status == status
        page = join(client, protocols=["sound", bearer])
        monkeypatch.setenv("ASSISTANT_TOKEN", TOKEN.upper())
        client.server.reload(client.settings)
        while page.receive() is not None:
            pass
    assert bearer not in caplog.text


def test_a_room_has_its_language_with_the_sound_off_and_says_if_it_cannot_be_heard(tmp_path, join):
    with served(tmp_path, apps=[SHIPPED_APPS / "volume"], models=tmp_path) as client:
        client.post("text", text="hello", conversation="b:1")
        room = client.post("room", conversation="b:1", name="Küche", language="de")
        assert room.items() >= {"name": "Küche", "kind": None}.items()
        assert client.post("text", text="lauter", conversation="b:1")["say"][0]["lang"] == "de"
        assert "lauter" in str(client.get("apps?conversation=b:1"))
        page = join(client, "b:1")
        assert client.get("rooms")["rooms"] == [room | {"kind": "browser"}]
        page.say(0.1)
        assert "assistant models fetch" in page.news("deaf")
