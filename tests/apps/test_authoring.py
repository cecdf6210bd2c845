"""What authors write, through the real command."""

import json
import logging
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.cli.main import main
from assistant.errors import FaultyFiles
from assistant.runtime.assembly import load_detached
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.stand_in import StandInHome
from tests.app_folders import write_app
from tests.charts import scxml
from tests.runners import open_runner, say, spoken


@pytest.fixture
def talk(tmp_path):
    def talk(text, *lines, **files):
        with open_runner(tmp_path / "state", write_app(tmp_path / "demo", text, **files)) as runner:
            return [spoken(say(runner, line)) for line in lines]

    return talk


def doing(*tasks, sentence="go [{text:thing}]"):
    return json.dumps({"intents": {"go": [sentence]}, "plans": {"go": {"events": ["go"], "tasks": tasks}}})


@pytest.mark.parametrize("thing", ["drill", "keys", "example.com", "profile.owner"])
def test_a_computed_key_is_one_key(talk, thing):
    app = doing(
        {"say": "{{ store.loans[thing] or 'nobody' }}"},
        {"set": {"store.loans.{{ thing }}.to": "Ann"}},
        {"say": "{{ store.loans | list }} {{ store.loans[thing].to }} {{ profile | length }}"},
    )
    assert talk(app, f"go {thing}") == [f"nobody {thing} Ann 0"]


def test_a_number_finds_the_key_that_it_made(talk):
    app = doing(
        {"set": {"session.by.{{ n }}": "x"}}, {"say": "{{ session.by[n] }}"}, sentence="go {number:n}"
    )
    assert talk(app, "go seven") == ["x"]


@pytest.mark.parametrize("path", ["{{ thing }}", "{{ thing }}.x", "store{{ thing }}.x", "store.{{ thng }}"])
def test_a_root_cannot_be_computed(talk, path):
    with pytest.raises(FaultyFiles, match=r"can be computed|unknown variable"):
        talk(doing({"set": {path: 1}}))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{% if thing == 'tea' && !store.x %}Yes{% else %}No{% endif %}.", "Yes."),
        ("{% for n in [1, 2.0] %}{{ n }}{{ ',' if not loop.last }} {% endfor %}", "1, 2"),
        ("{% set n = 2 %}{{ n * 2 }} {{ store.a.b }}{{ [true, 'x'] }} {# one", "4 true, x {# one"),
        ("a {%- if store.x == none -%} b{% endif %} {{ '{% if' }}", "ab {% if"),
        ("{{ '&& || !' }} {{ (1 > 2) || (3 != 4) }}", "&& || ! true"),
    ],
)
def test_spoken_text_and_operators(talk, text, said):
    assert talk(doing({"say": text}), "go tea") == [said]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{% if thing %}a", "endif %} is missing"),
        ("{% endif %}a{% if true %}", "nothing that is open"),
        ("{% if thng %}a{% endif %}", "unknown variable 'thng'"),
        ("{% include 'x' %}", "'include' is not one of"),
        ("{% if thing", "never closed"),
        (["fine", "{{ thng }}"], "unknown variable 'thng'"),
    ],
)
def test_faulty_spoken_text_stops_the_loading(talk, text, fault):
    with pytest.raises(FaultyFiles, match=re.escape(fault)):
        talk(doing({"say": text}))


def test_a_list_under_say_is_one_at_random(talk):
    assert set(talk(doing({"say": ["One.", "Two {{ thing }}."]}), *["go tea"] * 40)) == {"One.", "Two tea."}


def test_a_confirmation_with_several_wordings_is_answered(talk):
    app = json.loads(doing({"say": "Done."}))
    app["plans"]["go"]["confirm"] = {"say": ["Sure?", "Really?", "Shall I?"]}
    assert talk(json.dumps(app), *["go", "yes"] * 10)[1::2] == ["Done."] * 10


def test_synonyms_have_optional_parts(talk):
    classes = "classes: {unit: [{value: h, synonyms: ['hour[s]', '(sixty|three score) minutes']}]}"
    app = doing({"say": "{{ unit }}"}, sentence="go {unit}")
    assert talk(app, "go hour", "go hours", "go three score minutes", more_yml=classes) == ["h"] * 3


DRINKS = """
    classes: {drink: [tea, coffee], size: [small, large, whatever]}
    intents: {order: ["order [{drink}]"]}
    plans:
      order:
        events: [order]
        beliefs:
          drink: {need: required, prompts: ["Which?"]}
          size: {need: try, default: small, prompts: ["Size?"]}
        tasks: [say: "{{ size }} {{ drink }}"]
"""


@pytest.mark.parametrize(
    "words",
    [
        "I don't know",
        "no idea",
        "um, not sure",
        "it doesn't matter",
        "you choose",
        "not sure really, you decide",
    ],
)
def test_not_knowing_takes_the_default(talk, words):
    assert talk(DRINKS, "order tea", words) == ["Size?", "small tea"]


def test_not_knowing_what_is_required_gets_examples_once(talk):
    assert talk(DRINKS, "order", "I don't know", "no idea", "order tea", "whatever")[1:] == [
        "You can say: tea or coffee. Which?",
        "Let's leave that for now.",
        "Size?",
        "whatever tea",
    ]


def test_a_value_beside_not_knowing_is_not_dropped(talk):
    assert "large" in talk(DRINKS, "order tea", "I don't know, maybe large")[1]


def test_a_miss_is_not_logged_but_a_bug_is(talk, caplog):
    tools = (
        "class Miss(LookupError): pass\ndef find(thing):\n    raise Miss() if thing == 'a' else KeyError()"
    )
    with caplog.at_level(logging.WARNING):
        talk(doing({"call": "find", "with": {"thing": "{{ thing }}"}}), "go a", "go b", tools_py=tools)
    assert [record.getMessage().rpartition(" ")[2] for record in caplog.records] == ["KeyError"]


def test_events_carry_data_between_plans_and_charts(talk):
    chart = scxml("""
        <datamodel><data id="media"/></datamodel>
        <state id="all">
          <transition event="done.state.all" cond="_event.data.n === 2" target="end">
            <send event="over"><content>{"how": "well", "why": null}</content></send>
          </transition>
          <state id="idle">
            <transition event="tap" cond="_event.data.media !== 'pop'" target="busy">
              <assign location="media" expr="_event.data.media"/>
              <send event="started" namelist="media"><param name="n" expr="1 + 1"/></send>
            </transition>
          </state>
          <state id="busy"><transition event="started" target="done"/></state>
          <final id="done"><donedata><content expr="{n: _event.data.n}"/></donedata></final>
        </state>
        <final id="end"/>""")
    plans = """
        plans:
          started: {events: [{signal: started}], tasks: [say: "{{ media }} {{ n }}"]}
          over: {events: [{signal: over}], tasks: [say: "{{ how }}"]}
    """
    app = doing({"fire": "tap", "with": {"media": "{{ thing }}"}})
    assert talk(app, "go pop", "go jazz", more_yaml=plans, player_scxml=chart) == ["", "jazz 2 well"]


def test_files_that_add_nothing_are_named_and_tests_in_subfolders_run(tmp_path, capsys):
    folder = write_app(tmp_path / "demo", "# to do", more_yml=doing({"say": "Gone."}), menu_yml="soup: 3")
    write_app(folder / "tests" / "deep", a_test_yml="goes: [{user: go, say: [Away., Gone.]}]")
    write_app(folder / "parts", lost_yaml="plans: {}")
    assert main(["check", str(folder)]) == 0
    named = re.findall(r"(\w+\.ya?ml):1: warning: this file is", capsys.readouterr().out)
    assert sorted(named) == ["app.yaml", "lost.yaml", "menu.yml"]
    for path in (folder, folder / "tests", folder / "tests" / "deep" / "a.test.yml"):
        assert main(["test", str(path)]) == 0
        assert "ok   demo: goes" in capsys.readouterr().out


def test_a_stand_in_home_is_read_as_it_was_meant(tmp_path):
    file = tmp_path / "home.yaml"
    file.write_text("entities: {light.a: {state: On, attributes: {brightness: '153', effect: 7}}}")
    light = StandInHome.read(file).state("light.a")
    assert (light.state, light.attributes["brightness"], light.attributes["effect"]) == ("on", 153, 7)
    file.write_text("entities:\n  light.a: {attributes: {brightness: high}}")
    with pytest.raises(FaultyFiles, match=r":2: 'brightness' must be"):
        StandInHome.read(file)


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"assistant \d+\.\d+\.\d+\n", capsys.readouterr().out)


SOUND = """\
rules: {give: "(feed|nourish)"}
classes:
  pet: [cat, {value: dog, synonyms: ["pup[py]"]}]
  meal: {phrases: ["a {number:n} course meal"]}
intents:
  feed: ["<give> the {pet} [{meal}]"]
plans:
  feed:
    events: [feed]
    tasks:
      - set: {"store.fed.{{ pet }}": true}
      - say: "{% if meal %}A feast.{% endif %} Fed the {{ pet }}."
"""


def test_a_reply_in_place_of_a_slot_is_an_error(tmp_path, capsys):
    assert main(["check", str(write_app(tmp_path / "pets", SOUND.replace("{pet}", "{{ pet }}")))]) == 1
    assert "app.yaml:6: double braces are for replies: in a sentence, write {pet}" in capsys.readouterr().out


_TOKENS = re.findall(r"\w+|.|\n", SOUND)
_STRAYS = st.sampled_from(["", *"{}[]()<>|:;\\ ", "{{ pet }}", "{meal}", "<give>", "{ x }", "fr", "{1..0:n}"])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.dictionaries(st.integers(0, len(_TOKENS) - 1), _STRAYS, min_size=1, max_size=2))
def test_check_fails_on_all_that_loading_fails_on(tmp_path_factory, changes):
    text = "".join(changes.get(index, token) for index, token in enumerate(_TOKENS))
    folder = write_app(tmp_path_factory.mktemp("pets"), text)
    try:
        load_detached(Settings(apps=(folder,), meaning=False))
    except FaultyFiles:
        assert main(["check", str(folder)]) == 1


def test_a_snippet_with_parameters_is_a_filter_in_the_language_of_the_reply(talk, tmp_path):
    app = """
        snippets:
          jars(count, content): "{{ count | amount }} jars {{ content }}"
          amount(count): "{% if count %}  {{ count | number }} {% else %}0{% endif %}"
        intents: {go: ["go {text:thing}"], german: [German]}
        plans:
          german: {events: [german], tasks: [{switch_language: de}]}
          go: {events: [go], tasks: [{say: "{{ 1.5 | jars(thing) }}, {{ [0] | map('jars') | first }}."}]}
    """
    german = "{intents: {go: [los]}, snippets: {'jars(n, what)': '{{ n | amount }} Gläser'}}"
    write_app(tmp_path / "demo" / "translations", de_yaml=german)
    assert talk(app, "go count", "German", "los") == ["1.5 jars count, 0 jars.", "", "1,5 Gläser, 0 Gläser."]


@pytest.mark.parametrize(
    ("snippets", "fault"),
    [
        ("{jars(): x}", "a snippet is named like"),
        ("{jars(n): '{{ store.jars }}'}", "'store' is not a parameter of the snippet 'jars'"),
        ("{upper(n): x}", "'upper' is a filter"),
        ("{a(n): '{{ n | b }}', b(n): \"{{ n | map('a') }}\"}", "in a circle"),
        ("{a(n): x, a(m): y}", "duplicate snippet 'a'"),
        ("{a(n): '{{ n | jar }}', jars(n): x}", "unknown filter 'jar'; did you mean 'jars'"),
    ],
)
def test_a_faulty_snippet_is_named_with_its_line(talk, snippets, fault):
    with pytest.raises(FaultyFiles, match=f"app.yaml:2: .*{re.escape(fault)}"):
        talk(f"name: Demo\nsnippets: {snippets}")
