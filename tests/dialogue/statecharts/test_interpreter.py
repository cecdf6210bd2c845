import itertools
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from statemachine.engines.sync import SyncEngine

from assistant.dialogue.model.statechart import ChartError
from assistant.dialogue.statecharts import library_adapter
from assistant.dialogue.statecharts.interpreter import MAX_CATCH_UP, RunningChart
from tests.charts import load_chart


@pytest.fixture
def start(tmp_path):
    return lambda body, attributes="": RunningChart(load_chart(tmp_path, body, attributes), 0, {})


def after(chart, *events, **variables):
    for event in events:
        chart.fire(event, 0, variables)
    return sorted(chart.innermost())


def told(signals):
    return [signal.name for signal in signals]


def tell(name):
    return f'<send event="{name}" target="#_parent"/>'


def traced(name):
    return f"<onentry>{tell('+' + name)}</onentry><onexit>{tell('-' + name)}</onexit>"


def test_a_child_s_transition_beats_its_parent_s(start):
    chart = start("""
        <state id="on"><transition event="press" target="off"/>
          <state id="dim"><transition event="press" target="bright"/></state><state id="bright"/>
        </state><state id="off"/>""")
    assert chart.active() == {"on", "dim"}
    assert after(chart, "unknown") == ["dim"]
    assert after(chart, "press") == ["bright"]
    assert after(chart, "press") == ["off"]


@pytest.mark.parametrize(
    ("descriptor", "event", "taken"),
    [
        ("door", "door.open", True),
        ("door.*", "door.open", True),
        ("door", "doorbell", False),
        ("door.open", "door", False),
        ("knock door", "door", True),
        ("*", "anything at all", True),
    ],
)
def test_event_descriptors(start, descriptor, event, taken):
    chart = start(f'<state id="a"><transition event="{descriptor}" target="b"/></state><state id="b"/>')
    assert after(chart, event) == ["b" if taken else "a"]


@pytest.mark.parametrize("name", ["send", "name", "states", "history", "model", "waiting", "start", "küche"])
def test_names_that_the_library_uses_itself(start, name):
    chart = start(f"""
        <state id="top"><state id="a"><transition event="{name}" target="{name}"/></state>
        <state id="{name}"/></state>""")
    assert after(chart) == ["a"]
    assert after(chart, name) == [name]


def test_parallel_regions_finish_together(start):
    chart = start("""
        <parallel id="meal"><transition event="done.state.meal" target="served"/>
          <state id="rice"><state id="boiling"><transition event="rice" target="soft"/></state>
            <final id="soft"/></state>
          <state id="fish"><state id="frying"><transition event="fish" target="crisp"/></state>
            <final id="crisp"/></state>
        </parallel><final id="served"/>""")
    assert after(chart, "fish") == ["boiling", "crisp"]
    assert after(chart, "rice") == ["served"]
    assert after(chart, "fish") == ["served"]


def test_entry_and_exit_follow_document_order(start):
    chart = start(f"""
        <state id="out"><transition event="go" target="p">{tell("go")}</transition></state>
        <parallel id="p">{traced("p")}<transition event="go" target="out"/>
          <state id="a">{traced("a")}<state id="a1">{traced("a1")}<state
            id="a2">{traced("a2")}</state></state></state>
          <state id="b">{traced("b")}</state>
        </parallel>""")
    assert told(chart.fire("go", 0, {})) == ["go", "+p", "+a", "+a1", "+a2", "+b"]
    assert told(chart.fire("go", 0, {})) == ["-b", "-a2", "-a1", "-a", "-p"]


def test_a_conflict_between_regions_goes_to_the_first_written(start):
    chart = start("""
        <parallel id="p">
          <state id="one"><state id="a"><transition event="step" target="b"/></state>
            <state id="b"><transition event="leave" target="first"/></state></state>
          <state id="two"><transition event="leave" target="second"/></state>
        </parallel><state id="first"/><state id="second"/>""")
    assert after(chart, "step", "leave") == ["first"]


@pytest.mark.parametrize(("kind", "restored"), [("shallow", "track1"), ("deep", "track2")])
def test_history(start, kind, restored):
    chart = start(f"""
        <state id="off"><transition event="on" target="h"/></state>
        <state id="playing"><transition event="off" target="off"/>
          <history id="h" type="{kind}"><transition target="radio"/></history>
          <state id="disc">
            <state id="track1"><transition event="next" target="track2"/></state><state id="track2"/>
          </state>
          <state id="radio"><transition event="disc" target="disc"/></state>
        </state>""")
    assert after(chart, "on") == ["radio"]
    assert after(chart, "disc", "next", "off", "on") == [restored]


def test_a_parent_may_start_at_a_history_without_a_transition(start):
    chart = start("""
        <state id="on" initial="h"><history id="h"/><transition event="flip" target="off"/>
          <state id="a"><transition event="next" target="b"/></state><state id="b"/>
        </state><state id="off"><transition event="flip" target="on"/></state>""")
    assert after(chart) == ["a"]
    assert after(chart, "next", "flip", "flip") == ["b"]


def test_an_initial_transition_may_go_deep_and_act(start):
    chart = start(f"""
        <state id="top"><initial><transition target="y">{tell("begun")}</transition></initial>
          <state id="a"/><state id="b"><state id="x"/><state id="y"/></state>
        </state>""")
    assert chart.active() == {"top", "b", "y"}
    assert chart.next_due() == 0
    assert told(chart.advance(0, {})) == ["begun"]
    assert chart.next_due() is None


@pytest.mark.parametrize(("kind", "signals"), [("internal", ["+b"]), ("external", ["-top", "+top", "+b"])])
def test_an_internal_transition_stays_inside(start, kind, signals):
    chart = start(f"""
        <state id="top">{traced("top")}<transition event="go" type="{kind}" target="b"/>
          <state id="a"/><state id="b">{traced("b")}</state></state>""")
    chart.advance(0, {})
    assert told(chart.fire("go", 0, {})) == signals


def test_guards_see_the_datamodel_the_states_and_the_app(start):
    chart = start("""
        <datamodel><data id="tries" expr="0"/><data id="codes">[12, 34]</data></datamodel>
        <state id="shut">
          <transition event="code" cond="tries &gt;= codes.length" target="alarm"/>
          <transition event="code" cond="In('shut') &amp;&amp; !store.away &amp;&amp; code === codes[0]"
            target="open"/>
          <transition event="code"><assign location="tries" expr="tries + 1"/></transition>
        </state>
        <state id="open"><transition event="*" cond="_event.name == 'a &amp;&amp; !b'" target="shut"/></state>
        <state id="alarm"/>""")
    assert after(chart, "code", code=12, store={"away": True}) == ["shut"]
    assert after(chart, "code", code=12, store={}) == ["open"]
    assert after(chart, "a && !b") == ["shut"]
    assert after(chart, "code", "code", code=1, store={}) == ["alarm"]


@pytest.mark.parametrize(("size", "signal"), [(1, "small"), (5, "middling"), (9, "large")])
def test_if(start, size, signal):
    chart = start(f"""
        <state id="a"><transition event="go"><if cond="size &lt; 3">{tell("small")}
          <elseif cond="size &lt; 7"/>{tell("middling")}<else/>{tell("large")}</if></transition></state>""")
    assert told(chart.fire("go", 0, {"size": size})) == [signal]


def test_raised_events_come_before_sent_ones(start):
    chart = start("""
        <state id="a"><onentry><send event="sent"/><raise event="raised"/></onentry>
          <transition event="raised" target="b"/><transition event="sent" target="wrong"/></state>
        <state id="b"><transition event="sent" target="c"/></state><state id="c"/><state id="wrong"/>""")
    assert after(chart) == ["c"]


def test_a_failing_expression_ends_its_block_and_raises_an_error(start):
    chart = start(f"""
        <datamodel><data id="n"/></datamodel>
        <state id="a"><transition event="error" target="b"/>
          <transition event="go"><assign location="n" expr="'x' - 1"/>{tell("skipped")}</transition></state>
        <state id="b"/>""")
    assert chart.fire("go", 0, {}) == []
    assert after(chart) == ["b"]


def test_a_failing_guard_without_an_event_is_only_false(start):
    assert after(
        start("""<state id="a"><transition cond="'x' - 1" target="b"/></state><state id="b"/>""")
    ) == ["a"]


def test_a_value_cannot_grow_without_bound(start):
    chart = start("""
        <datamodel><data id="text" expr="'x'"/></datamodel>
        <state id="a"><transition event="error" target="b"/>
          <transition event="go"><assign location="text" expr="text + text"/><raise event="go"/>
            </transition></state>
        <state id="b"/>""")
    assert after(chart, "go") == ["b"]


TOASTER = """
    <state id="idle"><transition event="down" target="hot"/></state>
    <state id="hot"><onentry><send event="pop" id="t" delay="90s"/></onentry><onexit>
      <cancel sendid="t"/></onexit>
      <transition event="pop up" target="idle"/></state>"""


def test_a_delayed_send_runs_on_the_given_clock(start):
    chart = start(TOASTER)
    chart.fire("down", 10, {})
    assert chart.next_due() == 100
    assert chart.advance(99.9, {}) == []
    chart.shift(3600)
    assert chart.advance(3699, {}) == []
    assert told(chart.advance(3700, {})) == ["pop"]
    assert (after(chart), chart.next_due()) == (["idle"], None)


def test_a_delayed_send_can_be_cancelled(start):
    chart = start(TOASTER)
    after(chart, "down", "up")
    assert chart.next_due() is None


def test_a_finished_chart_sends_no_more(start):
    chart = start("""
        <state id="a"><onentry><send event="late" delayexpr="2 ~ 's'"/></onentry>
          <transition event="x" target="z"/></state>
        <final id="z"/>""")
    assert chart.next_due() == 2
    after(chart, "x")
    assert chart.next_due() is None


def test_a_tick_keeps_time_and_catches_up_within_bounds(start):
    chart = start("""
        <state id="a"><onentry><send event="tick" delay="1s"/></onentry>
          <transition event="tick" target="a"/></state>""")
    assert told(chart.advance(3.5, {})) == ["tick"] * 3
    assert chart.next_due() == 4
    assert len(chart.advance(1e9, {})) == MAX_CATCH_UP
    assert chart.next_due() == 1e9 + 1


@pytest.mark.parametrize(
    "cycle",
    [
        '<transition target="b"/>',
        '<onentry><raise event="x"/></onentry><transition event="x" target="b"/>',
        '<onentry><send event="x"/><send event="x"/></onentry><transition event="x" target="b"/>',
        '<onentry><send event="x" delay="1s"/></onentry><transition target="b"/>',
    ],
)
def test_a_runaway_leaves_the_chart_as_it_was(start, cycle):
    chart = start(f"""
        <state id="a"><transition event="go" target="b"/><transition event="ok" target="c"/></state>
        <state id="b">{cycle}</state><state id="c"/>""")
    with pytest.raises(ChartError, match=r"chart.scxml:4: the chart 'chart' ran away"):
        chart.fire("go", 0, {})
    assert (after(chart), chart.next_due()) == (["a"], None)
    assert after(chart, "ok") == ["c"]


def test_a_runaway_at_the_start_rests_in_the_initial_state(tmp_path):
    chart = load_chart(tmp_path, '<state id="a"><transition cond="store.spin" target="a"/></state>')
    running = RunningChart(chart, 0, {"store": {"spin": True}})
    assert running.runaway
    assert running.active() == {"a"}


@st.composite
def random_charts(draw):
    numbers = itertools.count()

    def state(depth, in_parallel=False):
        kinds = ["state"] + ["final"] * (not in_parallel) + ["compound", "compound", "parallel"] * (depth < 3)
        kind, name = draw(st.sampled_from(kinds)), f"s{next(numbers)}"
        inner = "" if kind == "final" else "{}{}"
        if kind in ("compound", "parallel"):
            if history := draw(st.sampled_from(["", "shallow", "deep"])):
                inner += f'<history id="s{next(numbers)}" type="{history}"/>'
            inner += state(depth + 1, kind == "parallel") + state(depth + 1, kind == "parallel")
        tag = "state" if kind == "compound" else kind
        return f'<{tag} id="{name}">{traced(name)}{inner}</{tag}>'

    body = state(0, True) + state(1)
    target = st.integers(0, next(numbers) - 1)
    event = st.sampled_from("abc")
    kind = st.sampled_from(["internal", "external"])
    return body.format(
        *(
            f'<transition event="{draw(event)}" target="s{draw(target)}" type="{draw(kind)}"/>'
            for _ in range(body.count("{}"))
        )
    )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(random_charts(), st.text("abc", min_size=4, max_size=12))
def test_any_chart_keeps_a_legal_configuration(start, body, events):
    running = start(body)
    entered = set()
    for event in events:
        for signal in told(running.fire(event, 0, {})):
            assert (signal[1:] in entered) == (signal[0] == "-")
            entered ^= {signal[1:]}
        assert running.active() == entered
        for state in (running.chart.root, *(running.chart.states[name] for name in entered)):
            children = {name for name in state.children if not running.chart.states[name].is_history}
            assert len(children & entered) == (len(children) if state.kind == "parallel" else bool(children))
            assert not state.parent or state.parent in entered


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(random_charts(), st.text("abc", min_size=4, max_size=12))
def test_exits_and_conflicts_are_those_of_the_library(start, body, events):
    def trace():
        running = start(body)
        return [running.fire(event, 0, {}) for event in events]

    ours = trace()
    with patch.object(library_adapter._StateChart, "_get_engine", lambda machine: SyncEngine(machine)):
        assert trace() == ours
