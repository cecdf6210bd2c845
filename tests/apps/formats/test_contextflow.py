from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.apps.formats.contextflow import read_contextflow
from assistant.cli.main import main
from assistant.errors import FaultyFiles
from tests.app_folders import load, write_app

INTENTS = """\
    classes: {size: [small, large], topping: [ham, olive]}
    intents:
      order: ["order a [{size}] [{topping}] pizza"]
      size: ["{size} please"]
      again: [the same again]
    """
PIZZA = """\
<?xml version="1.0" encoding="UTF-8"?>
<xml>
  // A comment <!-- of either kind -->
  <entry>
    <trans><intent>order</intent><intent>again</intent><state>END</state></trans>
    <trans><condition><type>NOT_CONTAIN_PROP_KEY</type><args>size topping</args></condition>
      <intent>order</intent><state>lacks_both</state></trans>
    <trans><condition><type>NOT_CONTAIN_PROP_KEY</type><args>size</args></condition>
      <intent>order</intent><state>lacks_size</state></trans>
  </entry>
  <state><name>lacks_both</name><stimulate>What kind?</stimulate>
    <trans><intent>order</intent><state>lacks_size</state></trans></state>
  <state>
    <name>lacks_size</name> // args on the state, one of which nothing ever says
    <args>topping crust</args>
    <action><type>ANSWER</type></action>
    <stimulate>What size? See http://pizza.local &amp; choose.</stimulate>
    <quick_reply postback="small please">Small</quick_reply>
    <trans><intent>size</intent><state>end</state></trans>
  </state>
  <state>
    <name>end</name>
    <action><type>CALL</type><tool>price</tool><args>size topping</args>
      <on_error>No {{ size }}.</on_error></action>
    <stimulate>
      A {{ size }} {{ topping }}
      is {{ result }}.
    </stimulate>
  </state>
</xml>
"""
PRICE = "def price(size, topping): return {'small': 7}[size]"


def pizza(folder, xml=PIZZA, **files):
    return write_app(folder / "app", INTENTS, pizza_contextflow_xml=xml, tools_py=PRICE, **files)


def test_conversations(tmp_path):
    conversations = """
        more missing keys win, then the state's own trans:
          - {user: order a pizza, plan: pizza.entry.lacks_both}
          - {user: order a small ham pizza, plan: pizza.lacks_both.lacks_size}
        of those missing as many, the one that names fewer:
          - user: order a ham pizza
            mentions: ["What size? See http://pizza.local & choose."]
            quick_replies: [{title: Small, postback: small please}]
            session: {topping: ham, crust: null}
          - {user: small please, say: A small ham is 7., states: []}
        what is said overwrites the session, and the rest is kept:
          - {user: order a small ham pizza}
          - {user: order a olive pizza, say: A small olive is 7.}
          - {user: the same again, say: A small olive is 7., session: {size: small, topping: olive}}
        a failed call leaves the flow where it was:
          - {user: order a ham pizza}
          - {user: large please, outcome: failed, mentions: [No large.], states: [pizza.lacks_size]}
          - {user: small please, outcome: done}
        """
    assert main(["test", str(pizza(tmp_path, pizza_test_yaml=conversations))]) == 0


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("What kind?</stimulate>", "What kind?", 12, "<stimulate>, opened on line 11, is not closed"),
        ("</xml>", "", 31, "<xml>, opened on line 2, is not closed"),
        ("<xml>", '<!DOCTYPE xml [<!ENTITY a "b">]><xml>', 2, "entities are not allowed"),
        ("<state>END<", "<state>edn<", 5, "unknown state 'edn'; did you mean 'end'?"),
        ("<intent>size<", "<intent>sise<", 19, "unknown intent 'sise'; did you mean 'size'?"),
        ("<intent>size</intent>", "", 19, "<trans> needs <intent>"),
        ("<tool>price<", "<tool>prize<", 23, "unknown tool 'prize'; did you mean 'price'?"),
        ("<tool>price</tool>", "", 23, "<action> needs <tool>"),
        (">ANSWER<", ">REPLY<", 16, "the type is ANSWER or CALL, not 'REPLY'"),
        ("ANSWER</type>", "ANSWER</type><tool>price</tool>", 16, "belongs to an action of the type CALL"),
        ("topping crust", "topping crust-type", 15, "'crust-type' is not a key's name"),
        ("topping crust", "topping store", 15, "'store' is not a key's name"),
        ("{{ result }}", "{{ reslt }}", 25, "unknown variable 'reslt'; did you mean 'result'?"),
        ("What kind?</stimulate>", "?</stimulate><stimulus/>", 11, "did you mean 'stimulate'?"),
        ("What kind?</stimulate>", "?</stimulate><cards>x</cards>", 11, "one {{ expression }}"),
        ("</xml>", "<state><name>End</name></state></xml>", 30, "already defined on line 21"),
    ],
)
def test_faults(tmp_path, old, new, line, message):
    with pytest.raises(FaultyFiles) as raised:
        load(pizza(tmp_path, PIZZA.replace(old, new)))
    [fault] = raised.value.faults
    assert (fault.source.line, message in fault.message) == (line, True), fault


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(3, 27), st.integers(3, 27), st.booleans()), min_size=1, max_size=2))
def test_lines_in_any_order_load_or_are_refused(tmp_path, moves):
    lines = PIZZA.splitlines()
    for origin, target, keep in moves:
        lines.insert(target, lines[origin] if keep else lines.pop(origin))
    (path := tmp_path / "f.contextflow.xml").write_text("\n".join(lines))
    with suppress(FaultyFiles):
        flow, plans = read_contextflow(path, "app", "en")
        assert len({plan.id for plan in plans}) == len(plans)
        assert all(plan.actions[0].tasks[-1].stage in flow.stages for plan in plans)
