import re

from hypothesis import given
from hypothesis import strategies as st

from assistant.apps.graph import diagram, mermaid
from assistant.cli.main import main
from assistant.dialogue.model.app import App, Plan
from tests.app_folders import load, write_app
from tests.charts import scxml

APP = """\
    intents: {a: [a], b: [b], help: [help]}
    plans:
      greet: {events: [a], states: [door.shut], output_contexts: [met], tasks: [fire: push, run: quiz]}
      leave:
        events: [b]
        input_contexts: [met]
        tasks: [close: met, {start_timer: nap, seconds: 5}]
      wake: {events: [timer: nap, signal: draught], except_states: [quiz]}
    flows:
      quiz:
        events: [b]
        stages:
          ask: {outcomes: {right: {events: [a], to: end}}}
          hint: {events: [help], outcomes: {got it: {events: [a], to: backtrack}}}
    """
DOOR = """<state id="shut"><transition event="push" cond="!store.locked" target="open"/></state>
    <state id="open"><onentry><send event="draught"/></onentry><final id="wide"/></state>"""


def test_what_links_plans_charts_and_stages(tmp_path):
    drawn = diagram(load(write_app(tmp_path / "app", APP, door_scxml=scxml(DOOR))).apps["app"])

    def name(node_id):
        node = drawn.nodes[node_id]
        return node.label or f"start of {drawn.nodes[node.parent].label}"

    assert {(name(edge.origin), edge.label, name(edge.target)) for edge in drawn.edges} == {
        ("start of door", "", "shut"),
        ("start of open", "", "wide"),
        ("shut", "push [!store.locked]", "open"),
        ("shut", "", "greet"),
        ("greet", "", "met"),
        ("greet", "fire push", "door"),
        ("greet", "run", "start of quiz"),
        ("met", "", "leave"),
        ("leave", "close", "met"),
        ("leave", "timer nap", "wake"),
        ("door", "signal draught", "wake"),
        ("quiz", "except", "wake"),
        ("start of quiz", "b", "ask"),
        ("ask", "right", "end"),
        ("any stage", "help", "hint"),
        ("hint", "got it", "backtrack"),
    }
    wide = next(node for node in drawn.nodes.values() if node.state == "door.wide")
    assert (wide.kind, name(wide.parent)) == ("final", "open")


@given(st.text(min_size=1))
def test_any_name_stays_a_label(name):
    header, line = mermaid(App("app", {}, "en", None, plans={name: Plan("app", name)})).split("\n")
    label = re.fullmatch(r'  n0\["([^"<>`$:%&\\]+)"\]', line)[1]
    assert (header, re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label)) == ("flowchart TD", name)


def test_the_command_draws_several_apps_in_one_flowchart(tmp_path, capsys):
    one = write_app(tmp_path / "one", APP, door_scxml=scxml(DOOR))
    two = write_app(tmp_path / "two", "plans: {alone: {}}")
    assert main(["graph", "--app", str(one), "--app", str(two)]) == 0
    printed = capsys.readouterr().out
    assert printed.count("flowchart") == 1
    assert '  subgraph a1["two"]\n    a1n0["alone"]\n  end\n' in printed
