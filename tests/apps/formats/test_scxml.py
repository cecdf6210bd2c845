from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.apps.formats import xmlfile
from assistant.apps.formats.scxml.reader import MAX_STATES, read_chart
from assistant.dialogue.model.statechart import ChartError
from assistant.dialogue.statecharts.interpreter import RunningChart
from assistant.errors import FaultyFiles
from tests.charts import load_chart, scxml

QT = """<?xml version="1.0" encoding="UTF-8"?>
<scxml xmlns="http://www.w3.org/2005/07/scxml" version="1.0" binding="early" datamodel="ecmascript"
       xmlns:qt="http://www.qt.io/2015/02/scxml-ext" name="Küche" qt:editorversion="15.0.1" initial="Spät">
  <qt:editorinfo initialGeometry="100;0;-20;-20;40;40"/>
  <state id="Früh"/>
  <state id="Spät">
    <qt:editorinfo geometry="100;100;-60;-50;120;100"/>
    <onentry><qt:metadata><qt:item>note</qt:item></qt:metadata></onentry>
    <transition type="external" event="wake" cond="" target="Früh"><qt:editorinfo movePoint="1;2"/>
      </transition>
  </state>
</scxml>
"""


def faults(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(FaultyFiles) as raised:
        read_chart(path)
    return [(fault.source.line, fault.message) for fault in raised.value.faults]


@pytest.mark.parametrize(
    "saved",
    [
        QT.encode(),
        QT.replace("\n", "\r\n").encode("utf-8-sig"),
        QT.replace("UTF-8", "UTF-16").encode("utf-16"),
        QT.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        QT.replace("ü", "u\u0308").encode(),
    ],
)
def test_a_chart_as_qt_saves_it(tmp_path, saved):
    (tmp_path / "day.scxml").write_bytes(saved)
    folder = Path.cwd()
    chart = read_chart(tmp_path / "day.scxml")
    running = RunningChart(chart, 0, {})
    running.fire("wake", 0, {})
    assert (chart.name, running.active(), chart.states["Spät"].source.line) == ("day", {"Früh"}, 6)
    assert Path.cwd() == folder


def in_state(content):
    return f'<state id="a">{content}</state>'


def on_entry(content):
    return in_state(f"<onentry>{content}</onentry>")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (on_entry("<script>open('x')</script>"), "<script> is not supported"),
        (on_entry('<foreach array="x" item="y"/>'), "<foreach> is not supported"),
        (in_state('<invoke src="other.scxml"/>'), "<invoke> is not supported"),
        (in_state('<datamodel><data id="x" src="file:x.json"/></datamodel>'), "does not support 'src'"),
        (in_state('<transtion event="x"/>'), "did you mean 'transition'"),
        (in_state('<transition event="x" target="aa"/>'), "unknown state 'aa'; did you mean 'a'"),
        (in_state("<transition/>"), "needs an event, a cond or a target"),
        (in_state("""<transition event="x" cond="In('b')"/>"""), "unknown state 'b'"),
        (in_state("""<transition event="x" cond="__import__('os')"/>"""), "calls a function"),
        (in_state("""<transition event="x" cond="store.clear()"/>"""), "calls a function"),
        (in_state('<transition event="x" cond="n = 1"/>'), "not a supported expression"),
        (in_state('<transition event="x" cond="_event.origin"/>'), "only _event.name"),
        (in_state('<transition target="a"/>'), "ran away"),
        (on_entry('<send event="x" target="http://lights.local"/>'), "is not supported: use #_parent"),
        (on_entry('<send event="x" delay="5"/>'), "is not a delay"),
        (on_entry('<send event="x" delay="1s" target="#_internal"/>'), "cannot be delayed"),
        (on_entry('<send event="x"><param name="p"/></send>'), "either an expr or a location"),
        (on_entry('<assign location="store.x" expr="1"/>'), "not a <data> id"),
        (on_entry('<if cond="1"><else/><else/></if>'), "comes after <else>"),
        (on_entry("<raise/>"), "needs 'event'"),
        (in_state('<history id="h"/>'), "no states to remember"),
        ("<state/>", "needs an id"),
        ('<state id="a"/><final id="a"/>', "already used on line 2"),
        ('<state id="a" initial="b"/><state id="b"/>', "'b' is not inside 'a'"),
        ('<state id="a"><transition event="x" target="a b"/></state><state id="b"/>', "different regions"),
    ],
)
def test_what_cannot_run_is_refused_with_its_line(tmp_path, body, message):
    [(line, found)] = faults(tmp_path / "c.scxml", scxml(body))
    assert line == 2
    assert message in found


def test_every_fault_is_reported_at_once(tmp_path):
    body = '<state id="a">\n<invoke/>\n<transition event="x" target="zz"/></state>'
    assert [line for line, _ in faults(tmp_path / "c.scxml", scxml(body, 'datamodel="cplusplus"'))] == [
        1,
        3,
        4,
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE scxml [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><scxml name="&b;"/>', "entities"),
        ('<!DOCTYPE scxml [<!ENTITY a SYSTEM "note.txt">]><scxml>&a;</scxml>', "entities"),
        ("<state>" * (xmlfile.MAX_DEPTH + 1), "nested more than"),
        (scxml(" " * xmlfile.MAX_BYTES), "larger than"),
        (scxml("".join(f'<state id="s{n}"/>' for n in range(MAX_STATES + 1))), "more than 1000 states"),
        (scxml('<state id="a">'), "<state>, opened on line 2, is not closed"),
        (scxml('<state id="a"><transition cond="a && b"/></state>'), "write & as &amp;"),
        ('<?xml version="1.0" encoding="nonsense"?><scxml/>', "save it as UTF-8"),
        (scxml(""), "no states"),
        ("<html/>", "a chart is an <scxml> element"),
        ("", "not valid XML"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_one_error(tmp_path, content, message):
    [(_, found)] = faults(tmp_path / "c.scxml", content)
    assert message in found


TAGS = "state parallel final history initial transition onentry datamodel data raise send assign if else"
ATTRIBUTES = st.dictionaries(
    st.sampled_from(["id", "id", "target", "initial", "event", "cond", "expr", "location", "delay", "type"]),
    st.sampled_from(["a", "b", "c", "a b", "", "1s", "deep", "internal", "In(a)", "'", "*"]),
    max_size=2,
)


def element(tag, attributes, children=()):
    written = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f"<{tag}{written}>{''.join(children)}</{tag}>"


ELEMENTS = st.recursive(
    st.builds(element, st.sampled_from(TAGS.split()), ATTRIBUTES),
    lambda inner: st.builds(element, st.sampled_from(TAGS.split()), ATTRIBUTES, st.lists(inner, max_size=3)),
    max_leaves=5,
)
SCRATCH = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@SCRATCH
@given(ELEMENTS, ELEMENTS)
def test_any_elements_run_or_are_refused(tmp_path, inner, outer):
    for body in (in_state(f'<state id="b"/>{inner}'), in_state("") + outer):
        with suppress(FaultyFiles):
            running = RunningChart(load_chart(tmp_path, body), 0, {})
            with suppress(ChartError):
                running.fire("a", 0, {})
            assert running.innermost()


@SCRATCH
@given(st.text("abIn()!&|=. null", max_size=12))
def test_a_string_in_an_expression_is_left_alone(tmp_path, text):
    guard = f"word === '{text}'".replace("&", "&amp;")
    body = f'<state id="a"><transition event="go" cond="{guard}" target="b"/></state><state id="b"/>'
    running = RunningChart(load_chart(tmp_path, body), 0, {})
    running.fire("go", 0, {"word": text})
    assert running.active() == {"b"}
