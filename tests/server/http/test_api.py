import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import numpy as np
import openapi_spec_validator
import pytest
from jsonschema import validate

from assistant.audio.mixer import Mixer
from assistant.server import limits
from assistant.server.http.api import Api
from assistant.server.http.sound.browsers import Browsers
from assistant.server.http.website import Guard, application
from tests.model_server import MockServer
from tests.server.clients import LOOPBACK, WAV, encoded, served, spoken


def said(record):
    return " ".join(speech["text"] for speech in record["say"])


def test_text_gives_the_turn_record_and_the_state_follows(client):
    asked = client.post("text", text="I would like a coffee")
    assert (asked["outcome"], asked["question"], asked["conversation"]) == ("asked", "belief", "local")
    assert client.get("state")["question"]["belief"] == "size"
    assert said(client.post("text", text="large")) == "One large coffee, coming up."
    state = client.get("state")
    assert (state["contexts"], state["profile"]) == (["ordered"], {"favourite": "coffee"})
    assert "cafe.again" in state["live"]
    assert "cafe.again" not in client.get("state?conversation=other")["live"]


def test_a_general_question_gets_its_whole_answer(tmp_path):
    with MockServer() as model, served(tmp_path, general_questions={"url": model.url}) as client:
        model.script = ["Eiffel built it. ", "It is tall."]
        record = client.post("text", text="who built the Eiffel Tower", conversation="shop")
    assert (record["outcome"], said(record)) == ("done", "Eiffel built it. It is tall.")


def test_hanging_up_forgets_the_conversation(client):
    client.post("text", text="I would like a coffee", conversation="shop")
    assert client.get("state")["conversations"] == ["shop"]
    client.post("hangup", conversation="shop")
    state = client.get("state?conversation=shop")
    assert (state["question"], state["conversations"]) == (None, [])


@pytest.mark.parametrize("kind", ["WAV", "FLAC"])
def test_audio_is_heard_in_its_conversation(client, kind):
    client.post("text", text="I would like a coffee", conversation="shop")
    _, record = client.request("POST", "/api/audio?conversation=shop", encoded(spoken("Medium."), kind), WAV)
    assert said(record) == "One medium coffee, coming up."
    assert record["timings"]["recognition"] > 0


def test_silence_is_a_silent_turn(client):
    assert client.request("POST", "/api/audio", encoded(np.zeros(16000)), WAV)[1]["outcome"] == "silent"


def test_say_speaks_the_text_as_it_is(client):
    client.runner.subscribe((effects := []).append)
    client.post("say", text="{{ 6 * 7 }} Grad", lang="de")
    assert (effects[0].text, effects[0].lang, effects[0].conversation) == ("{{ 6 * 7 }} Grad", "de", "local")


@pytest.mark.parametrize(
    ("answers", "replies", "result"),
    [
        ("yes_no", ["no"], {"outcome": "answered", "answer": False}),
        ("duration", ["ten minutes"], {"outcome": "answered", "answer": 600}),
        (
            ["pasta", "fish (fried)"],
            ["purple", "fish fried"],
            {"outcome": "answered", "answer": "fish (fried)"},
        ),
        ("number", ["hello", "three"], {"outcome": "answered", "answer": 3}),
        ("number", ["never mind"], {"outcome": "cancelled", "answer": None}),
    ],
)
def test_an_automation_asks_and_gets_the_answer(client, answers, replies, result):
    with client.turns() as turns, ThreadPoolExecutor() as pool:
        asking = pool.submit(client.post, "ask", text="Well?", answers=answers)
        assert next(turns)["outcome"] == "asked"
        client.post("text", text="yes", conversation="elsewhere")
        for reply in replies:
            client.post("text", text=reply)
        assert asking.result() == result


def test_two_automations_never_get_each_others_answer(client):
    with client.turns() as turns, ThreadPoolExecutor() as pool:
        first = pool.submit(client.post, "ask", text="First?", answers="number")
        assert said(next(turns)) == "First?"
        second = pool.submit(client.post, "ask", text="Second?", answers="number")
        client.post("text", text="seven")
        assert first.result()["answer"] == 7
        next(turn for turn in turns if said(turn) == "Second?")
        client.post("text", text="eight")
        assert second.result()["answer"] == 8


def test_a_question_that_nobody_answers_is_withdrawn(client):
    assert client.post("ask", text="Well?", wait=0.05) == {"outcome": "unanswered", "answer": None}
    assert client.post("text", text="yes")["outcome"] == "not_understood"


def test_a_question_is_withdrawn_when_its_caller_goes_away(client):
    with client.turns() as turns, ThreadPoolExecutor() as pool:
        with closing(HTTPConnection(LOOPBACK, client.http)) as caller:
            caller.request(
                "POST", "/api/ask", '{"text": "First?", "wait": 300}', {"Content-Type": "application/json"}
            )
            assert said(next(turns)) == "First?"
        second = pool.submit(client.post, "ask", text="Second?")
        assert said(next(turns)) == "Second?"
        assert client.post("text", text="yes")["outcome"] == "done"
        assert second.result()["answer"] is True


def test_a_question_ends_with_its_conversation(client):
    with client.turns() as turns, ThreadPoolExecutor() as pool:
        asking = pool.submit(client.post, "ask", text="Well?")
        next(turns)
        client.post("hangup")
        assert asking.result()["outcome"] == "cancelled"


def test_an_answer_is_given_though_an_older_question_is_then_asked_again(client):
    client.post("text", text="I would like a coffee")
    with client.turns() as turns, ThreadPoolExecutor() as pool:
        asking = pool.submit(client.post, "ask", text="Well?")
        next(turns)
        assert client.post("text", text="yes")["outcome"] == "asked"
        assert asking.result()["answer"] is True


def test_a_signal_starts_a_dialogue_whose_end_can_be_awaited(client):
    with client.turns() as turns, ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.post, "signal", name="doorbell", beliefs={"who": "the postman"}, wait=60)
        assert said(next(turns)) == "Shall I let the postman in?"
        client.post("text", text="yes")
        assert (waiting.result()["outcome"], waiting.result()["beliefs"]["let_in"]) == ("done", True)


def test_a_signal_need_not_be_awaited_or_taken(client):
    assert client.post("signal", name="nothing")["outcome"] == "silent"
    assert client.post("signal", name="doorbell")["outcome"] == "asked"


def test_the_stream_has_the_turns_of_every_conversation(client):
    with client.turns() as turns:
        record = client.post("text", text="hello")
        client.handle("open the cafe")
        assert next(turns) == record
        assert next(turns)["conversation"] == "wyoming/127.0.0.1/one"


def test_a_reload_shows_in_the_revision(client):
    before = client.get("apps")["revision"]
    client.runner.reload(client.settings)
    assert client.get("state")["revision"] == client.get("apps")["revision"] == before + 1


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "reason"),
    [
        ("text", {}, None, 400, "text: Field required"),
        ("text", {"text": "hello", "txet": 1}, None, 400, "txet: "),
        ("text", {"text": "x" * 1001}, None, 400, "at most 1000"),
        ("text", b"{", {"Content-Type": "application/json"}, 400, "Invalid JSON"),
        ("text", b'{"text": "\\ud800"}', {"Content-Type": "application/json"}, 400, "JSON"),
        ("text", b'{"text": "hello"}', {"Content-Type": "text/plain"}, 415, "application/json"),
        ("text", {"text": "x" * 70000}, None, 413, "at most 65536 bytes"),
        ("say", {"text": " "}, None, 400, "text: "),
        ("say", {"text": "hello", "lang": "../en"}, None, 400, "lang: "),
        ("ask", {"text": "Well?", "answers": "colour"}, None, 400, "'yes_no'"),
        ("signal", {"name": "x", "app": "caffe"}, None, 400, "did you mean 'cafe'"),
        ("signal", {"name": "x", "beliefs": {"a": float("nan")}}, None, 400, "beliefs: "),
        ("signal", {"name": "x", "beliefs": {"a": json.loads("[" * 20 + "]" * 20)}}, None, 400, "16 deep"),
        ("audio", b"not sound", WAV, 400, "the audio: not audio"),
        ("audio", encoded(np.zeros(16000))[:9000], WAV, 400, "truncated"),
        ("audio", encoded(np.zeros(31 * 16000), "FLAC"), WAV, 413, "longer than 30 seconds"),
        ("nothing", {}, None, 404, "/openapi.json"),
        ("state", {}, None, 405, "method not allowed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_its_reason(client, path, body, headers, status, reason):
    got, answer = client.request("POST", f"/api/{path}", body, headers)
    assert (got, reason in answer["error"]) == (status, True), answer


def test_the_description_is_valid_and_has_exactly_the_routes(client):
    operations = [*Api(client, None, None, None).operations, *Browsers(client, None).operations]
    routes = application(operations, Guard(None, None)).router.routes()
    served = {
        (r.method.lower(), r.resource.canonical) for r in routes if r.resource.canonical.startswith("/api")
    }
    description = client.request("GET", "/openapi.json")[1]
    assert {(method, path) for path, methods in description["paths"].items() for method in methods} == served
    openapi_spec_validator.validate(description)


def test_every_operation_answers_as_described(client):
    description = client.request("GET", "/openapi.json")[1]
    components = description["components"]

    def example(content):
        schema = components["schemas"][content["application/json"]["schema"]["$ref"].rpartition("/")[2]]
        body = {name: schema["properties"][name]["examples"][0] for name in schema.get("required", ())}
        return body | ({"wait": 0.05} if "wait" in schema["properties"] else {})

    def check(answer, response, media="application/json"):
        schema = response["content"][media]["schema"]
        validate(answer, schema | {"components": components})
        assert set(answer) <= set(components["schemas"][schema["$ref"].rpartition("/")[2]]["properties"])

    del description["paths"]["/api/sound"]  # a WebSocket, which has tests of its own
    stream = description["paths"].pop("/api/turns")["get"]["responses"]["200"]
    with client.turns() as turns:
        for path, methods in description["paths"].items():
            [(method, operation)] = methods.items()
            content = operation.get("requestBody", {}).get("content", {})
            upload = (encoded(np.zeros(1600)), WAV)
            request = upload if "audio/*" in content else (example(content) if content else None,)
            status, answer = client.request(method.upper(), path, *request)
            assert status == 200, answer
            check(answer, operation["responses"]["200"])
            check(
                client.request(method.upper(), path, headers={"Origin": "null"})[1],
                operation["responses"]["default"],
            )
        check(next(turns), stream, "text/event-stream")


@pytest.mark.parametrize("name", ["profile.owner", "now", "store", ""])
def test_a_signal_takes_only_plain_beliefs(client, name):
    status, answer = client.request("POST", "/api/signal", {"name": "doorbell", "beliefs": {name: 1}})
    assert (status, "cannot name a belief" in answer["error"]) == (400, True)


def test_a_client_that_has_stopped_sending_gets_its_replies(client):
    head = b"POST /api/text HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with client.connect(client.http) as connection, connection.makefile("rb") as replies:
        connection.sendall((head + b'Content-Length: 17\r\n\r\n{"text": "hello"}') * 2)
        connection.shutdown(socket.SHUT_WR)
        assert replies.read().count(b'"plan": "hello"') == 2


def test_audio_needs_no_disk(client, monkeypatch, tmp_path):
    sound = encoded(spoken("Hello."))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "absent"))
    assert client.request("POST", "/api/audio", sound, WAV)[1]["plan"] == "hello"


def test_announcements_are_refused_while_the_speaker_is_far_behind(client):
    client.runner.mixer = mixer = Mixer()
    for _ in range(limits.WAITING_ANNOUNCEMENTS):
        mixer.feed("speech", mixer.rate)
    assert client.request("POST", "/api/say", {"text": "Dinner."})[0] == 503
    assert client.post("text", text="hello")["outcome"] == "done"
