import gzip
import json
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from assistant.dialogue.model.tools import HttpRequest
from assistant.tools.answers import MAX_BYTES
from tests.hub import HANG, hub
from tests.tool_calls import call

TOKEN = "s3cret/t0ken"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("HUB_PASS", TOKEN)
    with hub() as running:
        yield running


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1).filter(lambda s: s.strip(".")))
@example('../a b/é?x=1&y=%2F+#z", "admin": true')
@example("{{ secret.HUB_PASS }}")
def test_words_stay_data(server, words):
    url = server.url + "/rooms/{{ words }}/on?a={{ words }}"
    request = HttpRequest(url, "POST", {"b": "{{ words }}"}, json={"said": "{{ words }}", "n": "{{ n }}"})
    assert call(request, {"words": words, "n": 0}).error is None
    sent = server.requests[-1]
    address = urlsplit(sent.path)
    assert [unquote(part) for part in address.path.split("/")] == ["", "rooms", words, "on"]
    assert parse_qsl(address.query) == [("a", words), ("b", words)]
    assert json.loads(sent.body) == {"said": words, "n": 0}


def test_forms_text_lists_and_missing_values(server):
    arguments = {"words": "a&b=c", "tags": [1, True], "absent": None}
    query = {"tag": "{{ tags }}", "absent": "{{ absent }}"}
    call(
        HttpRequest(server.url, "PUT", query, {"X-Said": "{{ words }}"}, form={"q": "{{ words }}"}), arguments
    )
    call(HttpRequest(server.url, "POST", body="Say {{ words }}"), arguments)
    form, text = server.requests
    assert (form.method, form.path, form.body) == ("PUT", "/?tag=1&tag=true", "q=a%26b%3Dc")
    assert form.headers["X-Said"] == "a&b=c"
    assert (text.body, text.headers.get_content_type()) == ("Say a&b=c", "text/plain")


@pytest.mark.parametrize("words", ["..", ".", "", None])
def test_a_path_part_must_name_something(server, words):
    assert "path" in call(HttpRequest(server.url + "/lights/{{ words }}"), {"words": words}).error
    assert not server.requests


def test_a_header_cannot_be_split(server):
    request = HttpRequest(server.url, headers={"X-Said": "{{ words }}"})
    assert "line break" in call(request, {"words": "a\r\nX-Admin: 1"}).error
    assert not server.requests


@pytest.mark.parametrize(
    ("kind", "content", "value"),
    [
        ("text/plain", b'{"a": 1}', {"a": 1}),
        ("application/json", b"\xef\xbb\xbf[1]", [1]),
        ("application/json", b"", None),
        ("text/plain; charset=latin-1", b"K\xfcche\n", "Küche"),
        ("text/plain", b"007", "007"),
    ],
)
def test_answers(server, kind, content, value):
    server.answers["/"] = 200, {"Content-Type": kind}, content
    result = call(HttpRequest(server.url))
    assert (result.value, result.error) == (value, None)


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ((503, {}, TOKEN.encode()), "the server answered 503 Service Unavailable"),
        ((200, {"Content-Type": "application/json"}, b"{"), "not valid JSON"),
        ((200, {}, b"[" * 100 + b"]" * 100), "nested more than"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * MAX_BYTES * 2)), "larger than"),
        ((200, {"Content-Length": 99}, b"cut"), "the request failed"),
        ((302, {"Location": "/"}, b""), "TooManyRedirects"),
        (HANG, "no answer within"),
    ],
    ids=range(7),
)
def test_failures_tell_neither_secrets_nor_words(server, caplog, answer, error):
    server.answers["/"] = answer
    request = HttpRequest(server.url + "/?key={{ secret.HUB_PASS }}&q={{ words }}")
    result = call(request, {"words": "diagnosis"}, timeout=0.2 if answer is HANG else 60)
    assert error in result.error
    assert error in caplog.text
    assert not any(word in result.error + caplog.text for word in ("s3cret", "diagnosis"))


def test_a_server_that_is_down():
    with hub() as stopped:
        pass
    assert call(HttpRequest(stopped.url)).error == "the server cannot be reached: Connection refused"


def test_a_redirect_is_followed_only_on_the_same_server(server):
    request = HttpRequest(server.url + "/a", headers={"X-Key": "{{ secret.HUB_PASS }}"})
    server.answers |= {"/a": (307, {"Location": "/b"}, b""), "/b": "here"}
    assert call(request).value == "here"
    with hub() as other:
        server.answers["/b"] = 307, {"Location": other.url}, b""
        assert "redirects to another address" in call(request).error
    assert not other.requests


def test_secrets(server, monkeypatch):
    request = HttpRequest(
        "{{ secret.HUB_ADDRESS }}/x", headers={"Authorization": "Bearer {{ secret.HUB_PASS }}"}
    )
    assert call(request).error == "the secret HUB_ADDRESS is neither a credential nor in the environment"
    monkeypatch.setenv("HUB_ADDRESS", server.url + "/")
    server.answers["/x"] = [TOKEN, "s3cret%2Ft0ken"]
    assert call(request).value == ["[secret]", "[secret]"]
    assert server.requests[0].line == "GET /x HTTP/1.1"
    assert server.requests[0].headers["Authorization"] == f"Bearer {TOKEN}"
