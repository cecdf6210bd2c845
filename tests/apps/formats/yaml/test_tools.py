import threading

import pytest

from assistant.apps.formats import python_tools
from assistant.errors import FaultyFiles
from tests.app_folders import load, write_app


def tools(folder, text="name: x", **files):
    return load(write_app(folder / "app", text, **files)).apps["app"].tools


def fault(folder, text="name: x", **files):
    with pytest.raises(FaultyFiles) as raised:
        tools(folder, text, **files)
    [found] = raised.value.faults
    return str(found).removeprefix(f"{folder}/app/")


def test_declarations(tmp_path):
    found = tools(
        tmp_path,
        """
        tools:
          read: {http: "https://hub.local:8123/rooms/{{ room }}?full=1"}
          write: {http: {url: "{{ secret.HUB }}/x", json: {on: true}}, timeout: 2}
          nap: {command: [sleep, 1]}
          safe: {command: [sh, -c, 'echo "$1"', sh, "{{ words }}"]}
          script: {command: [python3, tally.py, -c, "{{ words }}"]}
          note: {command: [logger, --tag, garden, --, "watered the {{ bed }}"]}
          named: {command: [awk, 'BEGIN { print ENVIRON["W"] }'], env: {W: "{{ words }}"}}
          number: {command: [amixer, set, Master, "{{ level | int }}%"]}
          vouched: {command: [lp, -t, "{{ words }}"], words_are_text: true}
          slow: {timeout: 60}
        """,
        tools_py="def slow(): ...",
        tally_py="",
    )
    assert (found["read"].work.method, found["write"].work.method) == ("GET", "POST")
    assert (found["write"].work.json, found["nap"].work.arguments) == ({"on": True}, ("sleep", "1"))
    assert [found[name].timeout for name in ("read", "write", "slow")] == [10, 2, 60]


@pytest.mark.parametrize(
    ("declaration", "message"),
    [
        ('http: "http://{{ room }}.local/"', "must not choose the server"),
        ('http: "http://hub.local{{ path }}"', "must not choose the server"),
        ('http: "http://hub.local:{{ port }}/"', "must not choose the server"),
        ('http: "{{ address }}"', "must not choose the server"),
        ('http: "{{ secret.HUB }}{{ path }}"', "must not choose the server"),
        ('http: "{{ secret.HUB ~ path }}"', "must not choose the server"),
        ('http: "file:///notes"', "not an address"),
        ('http: {url: "http://hub.local", headers: {Host: "{{ room }}"}}', "Host header"),
        ("""http: {url: "http://hub.local", body: '{"a": "{{ words }}"}'}""", "use 'json' or 'form'"),
        ('http: {url: "http://hub.local", body: x, json: 1}', "only one of"),
        ('http: "http://hub.local/{{ secret[name] }}"', "secret.NAME"),
        ('http: "http://hub.local/{{ a b }}"', "syntax error"),
        ('command: ["{{ program }}"]', "must not choose"),
        ('command: [sh, -c, "echo {{ words }}"]', "would run as code"),
        ('command: [sudo, /bin/bash, -e, -lc, "echo {{ words }}"]', "would run as code"),
        ('command: [bash, -o, pipefail, -c, "echo {{ words }}"]', "would run as code"),
        ('command: [sh, -c, --, "echo {{ words }}"]', "would run as code"),
        ('command: [ssh, pi.example.sh, "{{ words }}"]', "might run what was said"),
        ("""command: [awk, 'BEGIN { print "{{ words }}" }']""", "would run as code"),
        ('command: [unheard-of, --, "show {{ words }}"]', "might run what was said"),
        ('command: [sqlite3, notes.db], input: "{{ words }}"', "might run what was said"),
        ('command: [sh, -c, "echo {{ words }}"], words_are_text: true', "would run as code"),
        ("command: echo hello", "must be a list"),
        ("timeout: 3", "needs 'http' or 'command'"),
    ],
)
def test_a_declaration_that_lets_words_be_code_or_cannot_run(tmp_path, declaration, message):
    found = fault(tmp_path, f"tools:\n  x: {{{declaration}}}")
    assert found.startswith("app.yaml:2:")
    assert message in found


def test_only_its_own_public_functions_are_tools(tmp_path, capsys):
    source = """\
        \ufefffrom os import remove
        from functools import cache
        from . import fares
        print("loading")
        class Fare: ...
        def _hidden(): ...
        @cache
        def price(): return fares.PRICE
        async def later(): ...
        """
    found = tools(tmp_path, tools_py=source, fares_py="PRICE = 5")
    assert (list(found), found["price"].work(), found["later"].source.line) == (["price", "later"], 5, 9)
    assert capsys.readouterr() == ("", "loading\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\ndef f(:", "tools.py:2: SyntaxError"),
        ("import json\njson.loads('')", "tools.py:2: JSONDecodeError"),
        ("\n\nimport not_installed", "tools.py:3: ModuleNotFoundError: No module named 'not_installed'"),
        ("raise SystemExit", "tools.py:1: SystemExit"),
    ],
)
def test_a_broken_tools_py(tmp_path, source, message):
    assert fault(tmp_path, "plans: {p: {tasks: [call: f]}}", tools_py=source).startswith(message)


def test_a_tools_py_that_never_finishes(tmp_path, monkeypatch):
    monkeypatch.setattr(python_tools, "IMPORT_SECONDS", 0.1)
    monkeypatch.setattr(python_tools, "release", release := threading.Event(), raising=False)
    source = "from assistant.apps.formats.python_tools import release; release.wait()"
    assert fault(tmp_path, tools_py=source).startswith("tools.py:1: still running")
    release.set()


@pytest.mark.parametrize(
    ("task", "message"),
    [
        ("{call: f, with: {rooom: hall}}", "f() has no parameter 'rooom'; did you mean 'room'?"),
        ("{call: f}", "f() needs 'room', which the call does not give it"),
        (
            "{call: get}",
            "the tool 'get' uses 'room', which the call does not give it; did you mean 'this_room'?",
        ),
    ],
)
def test_arguments_are_checked_at_load(tmp_path, task, message):
    text = f'tools: {{get: {{http: "http://hub.local/{{{{ room }}}}"}}}}\nplans: {{p: {{tasks: [{task}]}}}}'
    assert fault(tmp_path, text, tools_py="def f(room, now, level=1): ...") == f"app.yaml:2: {message}"
