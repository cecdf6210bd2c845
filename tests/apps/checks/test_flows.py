from assistant.apps.checks.flows import check_flows
from assistant.apps.checks.statecharts import check_charts
from tests.app_folders import load, write_app
from tests.charts import scxml


def warnings(folder, text, **files):
    app = load(write_app(folder / "app", text, **files)).apps["app"]
    faults = sorted([*check_flows(app), *check_charts(app)])
    assert all(fault.warning for fault in faults)
    return [f"{fault.source.line}: {fault.message.partition(':')[0]}" for fault in faults]


def test_stages_that_cannot_be_reached_or_left(tmp_path):
    text = """\
        intents: {a: [a], b: [b], c: [c]}
        flows:
          f:
            events: [a]
            stages:
              first: {outcomes: {on: {events: [a], to: ping}, off: {events: [b], to: back}}}
              ping: {outcomes: {on: {events: [a], to: pong}}}
              pong: {outcomes: {on: {events: [a], to: ping}}}
              island: {goal: Hello.}
              back: {outcomes: {on: {events: [a], to: backtrack}}}
              aside: {events: [c], outcomes: {on: {events: [a], to: deeper}}}
              deeper: {outcomes: {on: {events: [a], to: backtrack}}}
        """
    assert warnings(tmp_path, text) == [
        "7: 'f.ping' is a dead end",
        "8: 'f.pong' is a dead end",
        "9: 'f.island' is unreachable",
        "10: 'f.back' backtracks, but no external stage leads to it",
    ]


def test_outcomes_that_only_a_condition_tells_apart(tmp_path):
    text = """\
        intents: {age: ["{number}"]}
        flows:
          f:
            stages:
              ask:
                outcomes:
                  adult: {events: [age], condition: number >= 18, to: end}
                  child: {events: [age], to: end}
        """
    [warning] = warnings(tmp_path, text)
    assert warning.startswith("8: the outcome on line 7 also takes 'age'")


def test_states_and_events_that_go_nowhere(tmp_path):
    chart = """\
        <state id="a"><transition event="go" target="inner"/><transition event="stop" target="trap"/></state>
        <state id="b"><transition event="go" target="a"/>
          <state id="skipped"/>
          <state id="inner"><onentry><raise event="lost"/><send event="heard"/></onentry></state></state>
        <state id="trap"><onentry><send event="go" target="#_parent"/></onentry></state>
        <state id="island"><state id="hut"/></state>"""
    text = "plans: {p: {events: [signal: heard], tasks: [fire: go, fire: stopp]}}"
    assert warnings(tmp_path, text, c_scxml=scxml(chart)) == [
        "1: no chart takes the event 'stopp'; did you mean 'stop'?",
        "2: nothing fires 'stop'; did you mean 'stopp'?",
        "4: the state 'skipped' is unreachable",
        "5: no transition takes the event 'lost'",
        "6: no plan takes the event 'go'",
        "6: the state 'trap' is a dead end",
        "7: the state 'island' is unreachable",
    ]


def test_regions_history_and_final_states_raise_no_alarm(tmp_path):
    chart = """\
        <state id="off"><transition event="go" target="h"/></state>
        <parallel id="p"><transition event="done.state.one" target="off"/>
          <state id="one"><history id="h"><transition target="x"/></history>
            <final id="z"/><state id="x"><transition event="go" target="z"/></state></state>
          <state id="two"><state id="y"/></state>
        </parallel>"""
    assert warnings(tmp_path, "plans: {p: {tasks: [fire: go.now]}}", c_scxml=scxml(chart)) == []
