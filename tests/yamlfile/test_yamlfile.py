import contextlib
import json
import unicodedata

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict

from assistant import yamlfile
from assistant.errors import FaultyFiles
from assistant.yamlfile import syntax, tree


class Lamp(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    level: int = 0
    aliases: list[str] = []


class Room(BaseModel):
    model_config = ConfigDict(extra="forbid")
    lamps: dict[str, Lamp] = {}
    note: str | list[str] = ""


@pytest.fixture
def read(tmp_path):
    def read(content, name="file.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return yamlfile.read(path)

    return read


def faults(action):
    with pytest.raises(FaultyFiles) as caught:
        action()
    return [(fault.source.line, fault.message) for fault in caught.value.faults]


@pytest.mark.parametrize(
    "text", ["on", "no", "yes", "off", "007", "7:30", "1e3", "0x10", "1_000", "2027-01-03"]
)
def test_what_yaml_would_type_stays_text(read, text):
    assert read(f"{text}: {text}").data == {text: text}


def test_constants_and_plain_decimals_are_typed(read):
    data = read("[true, False, null, 0, -12, 2.50, '12', !!str true]").data
    assert json.dumps(data) == '[true, false, null, 0, -12, 2.5, "12", "true"]'


@pytest.mark.parametrize("text", ["1.10", "True", "null", "12"])
def test_text_fields_get_scalars_as_written(read, text):
    room = read(f"note: [{text}]\nlamps: {{a: {{name: {text}, level: 3, aliases: [{text}]}}}}").validate(Room)
    assert room == Room(note=[text], lamps={"a": Lamp(name=text, level=3, aliases=[text])})


def test_an_empty_file_or_section_is_empty(read):
    assert read("# nothing\n").validate(Room) == read("---\nlamps:\nnote: null\n").validate(Room) == Room()


def test_a_file_as_windows_or_macos_saves_it(read):
    text = "note: |\n  café\n  crème\n"
    saved = "\ufeff" + unicodedata.normalize("NFD", text).replace("\n", "\r\n")
    assert read(saved).data == {"note": "café\ncrème\n"}


def test_aliases_are_copies_and_merge(read):
    room = read("lamps:\n a: &a {name: A, level: 1}\n b: {level: 2, <<: *a}").validate(Room)
    assert room.lamps["b"] == Lamp(name="A", level=2)


def test_lines(read):
    document = read("# comment\nlamps:\n  a:\n    aliases:\n      - x\n      - y\n")
    assert [document.source(*keys).line for keys in (["lamps"], ["lamps", "a", "aliases", 1])] == [2, 6]
    assert document.source("lamps", "a", "absent").line == 3


def test_every_fault_of_a_model_at_once(read):
    document = read("lamps:\n a: {nmae: A}\n b: {level: high}\n c:\n  name: C\n  colour: red\nnote: [[a, b]]")
    assert faults(lambda: document.validate(Room)) == [
        (2, "unknown key 'nmae'; did you mean 'name'?"),
        (3, "'b' lacks the key 'name'"),
        (3, "'level' must be a whole number, not 'high'"),
        (6, "unknown key 'colour'; the keys here are name, level, aliases"),
        (7, "an entry of 'note' must be text, not a list"),
    ]


def test_salvage_keeps_what_is_sound_and_its_lines(read):
    document, found = read("lamps:\n a: {}\n b:\n  nmae: B\n  aliases:\n  - []\n  - x"), []
    assert document.salvage(Room, found) == Room(lamps={"b": Lamp(name="B", aliases=["x"])})
    assert sorted(fault.source.line for fault in found) == [2, 4, 6]
    assert document.source("lamps", "b", "aliases", 0).line == 7


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("say: {{ x }}", '"{{ x }}"'),
        ("- say: {{ x }} is on  # why", '"{{ x }} is on"'),
        ("- {room} lights", '"{room} lights"'),
        ("- [the] light", '"[the] light"'),
        ("on: [lights on, turn on {room}]", '[lights on, "turn on {room}"]'),
        ("with: {room: {{ room }}, a: 1}", '{room: "{{ room }}", a: 1}'),
        ("on: [“turn on {room}”]", '["turn on {room}"]'),
        ("say: Found: two", '"Found: two"'),
        ('if: "a" in b', "'\"a\" in b'"),
    ],
)
def test_a_template_that_needs_quoting(read, line, advice):
    assert faults(lambda: read(f"top:\n  {line}\n")) == [(2, f"this text needs quoting: write {advice}")]


@pytest.mark.parametrize("line", ["- {room}", "- [please]", "- {room:place}"])
def test_a_template_that_is_valid_yaml_needs_quoting_too(read, line):
    [(number, message)] = faults(lambda: read(f"note:\n{line}").validate(Room))
    assert number == 2
    assert "needs quoting" in message


def test_faults_after_an_unquoted_template_are_found(read):
    found = faults(lambda: read("a: {{ x }}\nb: [a] b\na: 1"))
    assert [line for line, _ in found] == [1, 2, 3]
    assert found[2][1] == "duplicate 'a': it is also on line 1"


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(50))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("a: 1\nb: [1, 2\nc: 3", 2, "not closed"),
        ("a: 1\nb: 'x\nc: 3", 2, "never closed"),
        ("a:\n\t- b", 2, "not tabs"),
        ("a:\n  b: 1\n c: 2", 3, "indentation"),
        ("a: 1\nb:2\nc: 3", 2, "space after the colon"),
        ("é: 1\nb: \x07", 2, "control character"),
        ("a:\xa01\nb: 2", 1, "non-breaking space"),
        ("```yaml\na: 1", 1, "start with '`'"),
        ("a: 1\n---\nb: 2", 3, "one document"),
        ("a: !secret key", 1, "'!secret' is not supported"),
        ("a: *b", 1, "no anchor"),
        ("a: &a [*a]", 1, "its own anchor"),
        ("a: 1\nb: café".encode("latin-1"), 2, "UTF-8"),
        pytest.param("[" * 100_000, 1, "levels deep", id="brackets"),
        pytest.param("- " * 100_000, 1, "levels deep", id="dashes"),
        pytest.param(BOMB, 16, "aliases repeat", id="bomb"),
        pytest.param(TOWER, 64, "levels deep", id="tower"),
        pytest.param("#" * (yamlfile.MAX_BYTES + 1), 1, "larger than 16 MB", id="large"),
    ],
)
def test_one_clear_fault(read, content, line, words):
    [(number, message)] = faults(lambda: read(content))
    assert (number, words in message) == (line, True), message


def test_a_missing_file_or_a_folder(tmp_path):
    assert "No such file" in faults(lambda: yamlfile.read(tmp_path / "absent.yaml"))[0][1]
    assert faults(lambda: yamlfile.read(tmp_path)) == [(1, "this is not a file")]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ('[\n{"a": 1,\n"a": 2}]', 3, "duplicate 'a'"),
        ('[\n"\\d"]', 2, "backslash twice"),
        ("[\n1,]", 2, "comma"),
        pytest.param("[" * 100_000, 1, "levels deep", id="brackets"),
    ],
)
def test_faults_in_json(read, content, line, words):
    [(number, message)] = faults(lambda: read(content, "file.json"))
    assert (number, words in message) == (line, True), message


DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**20), 10**20) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text().filter(lambda key: key != "<<"), inner),
    max_leaves=15,
)


@given(st.lists(DATA, max_size=3), st.booleans())
def test_what_pyyaml_writes_reads_back(data, flow):
    root, found = syntax.parse(yaml.safe_dump(data, default_flow_style=flow), "")
    assert (root.plain(), found) == (data, [])


@given(st.lists(DATA, max_size=3), st.sampled_from([None, 2, "\t"]), st.booleans())
def test_json_reads_as_the_json_module_does(data, indent, ascii):
    root, found = tree.from_json(json.dumps(data, indent=indent, ensure_ascii=ascii), "")
    assert (root.plain(), found) == (data, [])


PIECES = [
    *"[]{}:,-?\"'\\#|>!\n \t",
    "a",
    "note: ",
    "lamps:\n ",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "{{ x }}",
    "---\n",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_model_or_faults(text):
    found = []
    with contextlib.suppress(FaultyFiles):
        room = yamlfile.Document("", syntax.parse(text, "")[0]).salvage(Room, found)
        assert room is not None or found
