import copy
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from assistant import yamlfile
from assistant.apps.checks.lint import review
from assistant.apps.formats.yaml.schema import schema_text
from assistant.apps.loading import read_apps
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from tests.app_folders import PACKS, write_app

ROOT = Path(__file__).parents[4]
PUBLISHED = (ROOT / "docs" / "app.schema.json").read_text(encoding="utf-8")
VALIDATOR = Draft202012Validator(json.loads(PUBLISHED))


def app_files(*folders):
    return [p for folder in folders for p in folder.glob("*/*.yaml") if not p.name.endswith(".test.yaml")]


def test_the_published_schema_is_current():
    command = "python -m assistant.apps.formats.yaml.schema > docs/app.schema.json"
    assert schema_text() + "\n" == PUBLISHED, f"run: {command}"
    Draft202012Validator.check_schema(VALIDATOR.schema)


def test_it_accepts_the_shipped_apps_and_examples():
    files = app_files(ROOT / "config" / "apps", ROOT / "examples")
    assert files
    for file in files:
        VALIDATOR.validate(yamlfile.read(file).data)


def test_it_accepts_the_development_apps(shared):
    for file in app_files(shared / "apps"):
        VALIDATOR.validate(yamlfile.read(file).data)


@pytest.mark.parametrize(
    "data",
    [
        {"plan": {}},
        {"language": "french"},
        {"plans": {"a": {"priority": "top"}}},
        {"plans": {"a": {"tasks": [{"sya": "Hello"}]}}},
        {"classes": {"a": {"valeus": ["x"]}}},
    ],
)
def test_it_refuses_what_the_loader_refuses(data):
    assert not VALIDATOR.is_valid(data)


SOUND = {
    "name": {"en": "Demo", "fr": "Démo"},
    "rules": {"the": "[the]"},
    "classes": {
        "room": ["hall", {"value": "a.b", "synonyms": {"en": ["den"]}, "label": "Den"}],
        "pair": {"en": {"phrases": [{"say": "two {room}", "value": "room"}]}},
    },
    "intents": {"go": {"sentences": ["go <the> {room}"], "examples": ["move"]}},
    "tools": {"get": {"http": {"url": "http://localhost/{{ a }}"}}},
    "plans": {
        "go": {
            "events": ["go", {"timer": "t"}],
            "confirm": {"en": ["Sure?"]},
            "beliefs": {"room": {"need": "try", "prompts": {"en": [["Where?", {"say": "Hm"}]]}}},
            "output_contexts": [{"name": "c", "turns": 1}],
            "tasks": [
                {"say": "{{ room }}", "cards": [{"title": "a", "buttons": ["b"]}]},
                {"start_timer": "t", "seconds": 1},
                {"call": "get", "with": {"a": 1}, "on_error": [{"set": {"store.x": 1}}]},
            ],
        }
    },
    "flows": {
        "f": {
            "description": "start",
            "stages": {"s": {"goal": "So?", "outcomes": {"o": {"condition": "room", "to": "end"}}}},
        }
    },
}


def places(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from places(value, (*path, key))


JUNK = st.recursive(
    st.sampled_from([None, True, 0, -1.5, "", "a", "{{", "{x", "room", "go", "f", "<the>"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["en", "say", "value", "values", "each", "x", ""]), inner, max_size=2
        )
    ),
    max_leaves=3,
)


def faults_of(data, folder):
    [(app, scope)], _ = read_apps([write_app(folder, json.dumps(data))], PACKS, built_in_tools=(), sources={})
    return [*review(app, scope, CompiledApps([app], PACKS)), *scope.faults]


def test_the_app_to_be_damaged_is_sound(tmp_path):
    assert faults_of(SOUND, tmp_path) == []
    VALIDATOR.validate(SOUND)


@given(path=st.sampled_from(list(places(SOUND))), junk=JUNK)
def test_any_damage_gives_faults_and_never_a_traceback(tmp_path_factory, path, junk):
    data = part = copy.deepcopy(SOUND)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = junk
    for fault in faults_of(data, tmp_path_factory.mktemp("damaged")):
        assert fault.source.file.endswith("app.yaml")
        assert "Input should" not in fault.message
