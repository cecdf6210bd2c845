"""The guards and caps of a running server, on loopback."""

import asyncio
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from wyoming.audio import AudioStart
from wyoming.event import read_event, write_event
from wyoming.ping import Ping

from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.errors import AssistantError
from assistant.runtime.settings import ServerSettings
from assistant.server import limits
from assistant.server.conversations import Turns
from assistant.server.ports import Server
from tests.server.clients import LOOPBACK, served

TOKEN = "sixteen-or-more-characters"
PING = b'{"type": "ping"}\n'
GET = b"GET /api/state HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST /api/text HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


def reply(connection, request=b""):
    """Empty if the server closes the connection instead."""
    with suppress(ConnectionError):
        connection.sendall(request)
        return connection.recv(65536)
    return b""


def test_the_ports_are_on_loopback(client):
    assert {client.server.http.getsockname()[0], client.server.wyoming.getsockname()[0]} == {LOOPBACK}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.example", "Origin": "http://other.example"},
    ],
)
def test_another_page_can_neither_act_nor_read(client, headers):
    assert client.request("POST", "/api/text", {"text": "open the cafe"}, headers)[0] == 403
    assert client.request("GET", "/api/turns", headers=headers)[0] == 403
    assert client.get("state")["states"] == ["shop.Closed"]


def test_what_a_page_posts_to_the_wyoming_port_is_not_read_as_events(client):
    with client.connect(client.wyoming) as connection:
        body = b'{"type": "transcript", "data": {"text": "open the cafe"}}\n'
        connection.sendall(b"POST / HTTP/1.1\r\n\r\n" + body)
        with connection.makefile("rb") as replies:
            assert [event.type for event in iter(lambda: read_event(replies), None)] == ["error"]
    assert client.get("state")["states"] == ["shop.Closed"]


def test_a_token_guards_every_operation_and_can_be_changed_by_a_reload(client, monkeypatch):
    monkeypatch.setenv("ASSISTANT_TOKEN", TOKEN)
    client.server.reload(client.settings)
    for path, methods in client.request("GET", "/openapi.json")[1]["paths"].items():
        assert [client.request(method.upper(), path)[0] for method in methods] == [401]
    assert client.request("GET", "/%61pi/state")[0] in (401, 404)
    assert client.request("GET", "/api/state", headers={"Authorization": f"Bearer {TOKEN}"})[0] == 200


def test_a_reload_to_unsafe_settings_changes_nothing(client, caplog):
    unsafe = ServerSettings(http=0, wyoming=0, allowed_hosts=["speaker.example"])
    client.server.reload(client.settings.model_copy(update={"server": unsafe}))
    assert "needs a token" in caplog.text
    assert client.request("GET", "/api/state", headers={"Host": "speaker.example"})[0] == 403


def test_only_listed_peers_speak_wyoming(tmp_path, caplog):
    with (
        served(tmp_path, allowed_peers=["127.0.0.2"]) as client,
        client.connect(client.wyoming, "127.0.0.2") as listed,
    ):
        assert b"pong" in reply(listed, PING)
        with suppress(ConnectionResetError), client.connect(client.wyoming) as other:
            assert reply(other, PING) == b""
    assert "Refused 127.0.0.1" in caplog.text


def test_one_peer_cannot_reach_anothers_conversation(client):
    client.handle("I would like a coffee")
    with client.connect(client.wyoming, "127.0.0.2") as other:
        answer = b'{"type": "transcript", "data": {"text": "large", "context": {"conversation_id": "one"}}}\n'
        assert b"not-handled" in reply(other, answer)


@pytest.mark.parametrize(("port", "request_"), [("http", GET), ("wyoming", PING)])
def test_connections_are_capped_and_one_address_has_only_half(client, monkeypatch, port, request_):
    monkeypatch.setattr(limits, "CONNECTIONS", 4)
    with ExitStack() as held:
        sources = [f"127.0.0.{number}" for number in (1, 1, 1, 2, 2, 3)]
        connections = (held.enter_context(client.connect(getattr(client, port), each)) for each in sources)
        assert [bool(reply(each, request_)) for each in connections] == [True, True, False, True, True, False]


def test_closed_connections_make_room(client, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 8)
    assert [client.handle("hello").type for _ in range(10)] == ["handled"] * 10


def test_idle_connections_are_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.3)
    stalled = [
        ("http", b""),
        ("http", b"GET / HT"),
        ("wyoming", b'{"type": "audio-chunk", "payload_length": 9}\n'),
    ]
    with served(tmp_path) as client:
        for port, start in stalled:
            with client.connect(getattr(client, port)) as connection:
                assert reply(connection, start) == b""


def test_a_body_that_stalls_is_refused(client, monkeypatch):
    # Only now, so that the headers still have the usual time to arrive.
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.3)
    with client.connect(client.http) as connection:
        assert b" 408 " in reply(connection, POST + b"Content-Length: 9\r\n\r\n{")


@pytest.mark.parametrize(
    "rest",
    [b"Content-Length: 9000000000\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n20000\r\n" + b" " * 0x20000],
    ids=["declared", "chunked"],
)
def test_a_large_body_is_refused_before_its_end(client, rest):
    with client.connect(client.http) as connection:
        assert b" 413 " in reply(connection, POST + rest)


def test_recordings_are_capped(client, monkeypatch):
    monkeypatch.setattr(limits, "RECORDINGS", 1)
    with client.connect(client.wyoming) as first, first.makefile("wb") as events:
        write_event(AudioStart(16000, 2, 1).event(), events)
        assert b"pong" in reply(first, PING)
        assert client.exchange(AudioStart(16000, 2, 1), Ping()).data["code"] == "unavailable"


def test_the_longest_idle_conversation_without_a_question_makes_room(client, monkeypatch):
    monkeypatch.setattr(limits, "CONVERSATIONS", 3)
    client.post("text", text="I would like a coffee", conversation="asked")
    for name in ("first", "second", "third"):
        client.post("text", text="I would like a small coffee", conversation=name)
    assert client.get("state")["conversations"] == ["third", "second", "asked"]
    assert [client.get(f"state?conversation={name}")["contexts"] for name in ("first", "second")] == [
        [],
        ["ordered"],
    ]


def test_a_reader_that_falls_behind_is_cut_off():
    async def read():
        turns = Turns()
        for _ in range(10 * limits.UNREAD_TURNS):
            turns.add(TurnResult(UserUtterance("hello")))
        return [await turns.next() for _ in range(limits.UNREAD_TURNS + 1)]

    assert asyncio.run(read()).index(None) == limits.UNREAD_TURNS


def test_neither_words_nor_malformed_requests_are_logged(client, caplog):
    caplog.set_level(logging.INFO)
    client.post("text", text="show my secret")
    client.handle("show my secret")
    with client.connect(client.http) as connection:
        assert b" 400 " in reply(connection, b"GET / HTTP/1.1\r\nmy secret\r\n\r\n")
    assert "secret" not in caplog.text
    assert "Traceback" not in caplog.text


def test_a_port_in_use_is_named_and_the_other_is_released(client):
    with socket.create_server((LOOPBACK, 0)) as probe:
        free = probe.getsockname()[1]
    settings = client.settings.model_copy(
        update={"server": ServerSettings(http=free, wyoming=client.wyoming)}
    )
    with (
        pytest.raises(AssistantError, match=f"Port {client.wyoming} is in use.*--wyoming"),
        Server(client.runner, settings),
    ):
        pass
    socket.create_server((LOOPBACK, free)).close()


def test_requests_waiting_for_the_dialogue_are_capped(client, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_TURNS", 1)
    busy, released = threading.Event(), threading.Event()
    client.runner.subscribe(lambda effect: (busy.set(), released.wait(60)))
    with ThreadPoolExecutor() as pool:
        first = pool.submit(client.post, "text", text="hello")
        assert busy.wait(60)
        status, _ = client.request("POST", "/api/text", {"text": "hello"})
        released.set()
        assert (status, first.result()["outcome"]) == (503, "done")
    assert client.post("text", text="hello")["outcome"] == "done"
