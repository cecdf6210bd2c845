from contextlib import suppress

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.apps.checks.flows import check_flows
from assistant.apps.graph import mermaid
from assistant.cli.main import main
from assistant.errors import FaultyFiles
from tests.app_folders import load, write_app

CLUB = """\
    intents:
      join: [sign me up]
      age: ["I am {1..120:age}"]
      why: [why do you ask]
      who: [who runs this]
      ok: [I see]
      quit: [I give up]
    flows:
      club:
        events: [join]
        tasks: [say: Welcome.]
        outcomes:
          quits: {events: [quit], to: end, tasks: [say: Pity.]}
          too old: {condition: age and age > 110, to: doubt}
        stages:
          age:
            tasks: [set: {store.entries: "{{ (store.entries or 0) + 1 }}"}]
            goal: Age? ({{ store.entries }})
            tools: [register]
            outcomes:
              given:
                events: [age]
                actions:
                  - {condition: age < 18, to: young}
                  - {tasks: [{call: register, with: {age: "{{ age }}"}}]}
                to: member
          member:
            goal: You are in at {{ age }}.
            outcomes:
              stays: {events: [quit], tasks: [say: Too late.], to: end}
          doubt:
            goal: Really?
            outcomes: {again: {events: [age], to: member}}
          young: {goal: Too young.}
          why:
            events: [why]
            goal: For the card.
            outcomes: {content: {events: [ok], to: backtrack}}
          who:
            events: [who]
            goal: The council.
            outcomes: {content: {events: [ok], to: backtrack}}
    """
REGISTER = "def register(age):\n    assert age != 99"


@pytest.mark.parametrize(
    "turns",
    [
        pytest.param(
            """
            - {user: sign me up, say: "Welcome. Age? (1)", plan: club, question: stage}
            - {user: why do you ask, plan: club.why}
            - {user: why do you ask, say: For the card.}
            - {user: who runs this, states: [club.who]}
            - {user: I see, say: For the card., states: [club.why]}
            - {user: I see, say: "Age? (1)", states: [club.age]}
            """,
            id="nested backtracking repeats the goal and never the tasks",
        ),
        pytest.param(
            """
            - {user: sign me up}
            - {user: I am 12, plan: club.age.given, say: Too young., outcome: done, states: []}
            - {user: why do you ask, outcome: not_understood}
            """,
            id="an action has its own destination",
        ),
        pytest.param(
            """
            - {user: sign me up}
            - {user: I give up, plan: club.age.quits, say: Pity., states: []}
            - {user: sign me up}
            - {user: I am 30}
            - {user: I give up, plan: club.member.stays, say: Too late.}
            """,
            id="a stage's own outcome beats a common one",
        ),
        pytest.param(
            """
            - {user: sign me up}
            - {user: I am 115, say: "Really?", states: [club.doubt]}
            - {user: I am 51, say: You are in at 51.}
            """,
            id="a common condition does not send its own target round again",
        ),
        pytest.param(
            """
            - {user: sign me up}
            - {user: I am 99, outcome: failed, states: [club.age]}
            - {user: I am 98, states: [club.member]}
            """,
            id="a failed call leaves the flow where it was",
        ),
    ],
)
def test_conversations(tmp_path, turns):
    folder = write_app(tmp_path / "club", CLUB, tools_py=REGISTER, club_test_yaml=f"it:{turns}")
    assert main(["test", str(folder)]) == 0


def test_a_description_is_an_intent_of_examples(tmp_path):
    text = """\
        flows:
          f:
            description: I want to join
            stages:
              s: {outcomes: {refuses: {description: {en: [no way, never], fr: jamais}, to: end}}}
        """
    app = load(write_app(tmp_path / "app", text)).apps["app"]
    examples = {name: app.intents[plan.events[0].name].examples for name, plan in app.plans.items()}
    assert examples == {
        "f": {"en": ("I want to join",)},
        "f.s.refuses": {"en": ("no way", "never"), "fr": ("jamais",)},
    }


CALL = "[{call: register, with: {age: 1}}]"
STAGE_ONLY = "the tool 'register' may be called only in the stage club.age"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("to: young", "to: yong", 24, "unknown stage 'yong'; did you mean 'young'?"),
        ("tasks: [say: Welcome.]", "start: agee", 11, "unknown stage 'agee'; did you mean 'age'?"),
        ("[say: Too late.], to: end", "[]", 30, "the outcome 'stays' needs 'to'"),
        ("again: {events: [age],", "again: {", 33, "needs 'events', a 'description' or a 'condition'"),
        ("events: [quit], to: end", "events: [qiut], to: end", 13, "unknown intent 'qiut'"),
        ("          who:\n", "          end:\n", 39, "a stage needs another name"),
        ("tools: [register]", "tools: [regster]", 16, "unknown tool 'regster'"),
        ("[say: Too late.]", CALL, 30, STAGE_ONLY),
        ("[say: Welcome.]", CALL, 11, STAGE_ONLY),
        ("[say: Pity.]", CALL, 13, STAGE_ONLY),
        ("{goal: Too young.}", f"{{tasks: {CALL}}}", 34, STAGE_ONLY),
        ("    flows:", f"    plans: {{p: {{tasks: {CALL}}}}}\n    flows:", 8, STAGE_ONLY),
    ],
)
def test_faults(tmp_path, old, new, line, message):
    with pytest.raises(FaultyFiles) as raised:
        load(write_app(tmp_path / "club", CLUB.replace(old, new), tools_py=REGISTER))
    [fault] = raised.value.faults
    assert (fault.source.line, message in fault.message) == (line, True), fault


NAMES = st.sampled_from(["a", "b", "end", "backtrack", "a.b"])
KEYS = st.sampled_from(["start", "outcomes", "goal", "events", "to", "condition", "description", "actions"])
VALUES = st.recursive(
    NAMES | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS | NAMES, inner, max_size=2),
    max_leaves=4,
)
OUTCOMES = st.dictionaries(NAMES, st.dictionaries(KEYS, NAMES | VALUES, max_size=3), max_size=2)
STAGES = st.dictionaries(NAMES, st.fixed_dictionaries({"outcomes": OUTCOMES}) | VALUES, max_size=2)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(STAGES, OUTCOMES)
def test_any_flow_loads_and_draws_or_is_refused(tmp_path, stages, outcomes):
    text = yaml.safe_dump({"intents": {"a": ["a"]}, "flows": {"f": {"stages": stages, "outcomes": outcomes}}})
    with suppress(FaultyFiles):
        app = load(write_app(tmp_path / "app", text)).apps["app"]
        assert all(fault.warning for fault in check_flows(app))
        assert all(f'"{name}"' in mermaid(app) for name in stages)
