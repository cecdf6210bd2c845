"""The finer rules of a turn, each on an app of its own."""

from contextlib import ExitStack

import pytest

from assistant.cli.main import main
from assistant.dialogue.engine import Engine, EngineSetup
from assistant.dialogue.events import ToolResult, UserUtterance
from tests.app_folders import write_app
from tests.runners import MORNING, open_runner, say, spoken


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda text, **files: stack.enter_context(
            open_runner(tmp_path, write_app(tmp_path / "app", text, **files))
        )


def replies(runner, *utterances):
    return [spoken(say(runner, text)) for text in utterances]


def test_politeness_decides_only_where_a_sentence_needs_it(start):
    runner = start("""
        intents:
          polite_off: ["[please] turn it off [now]"]
          off: [turn it off]
          able: [can you swim]
          swim: [swim]
          write: [write]
          right: [right]
        plans:
          polite_off: {events: [polite_off], priority: low}
          off: {events: [off]}
          able: {events: [able], priority: low}
          swim: {events: [swim]}
          write: {events: [write], priority: low}
          right: {events: [right]}
    """)
    heard = [
        "please turn it off",
        "um please turn it off now thanks",
        "can you swim",
        "please can you swim",
        "write",
    ]
    assert [say(runner, text).plan for text in heard] == ["off", "off", "able", "able", "write"]


def test_contexts_of_one_action_are_equally_recent(start):
    runner = start("""
        intents: {both: [both on], off: [turn it off]}
        plans:
          both: {events: [both], output_contexts: [music, tv]}
          music: {events: [off], input_contexts: [music]}
          tv: {events: [off], input_contexts: [tv]}
    """)
    assert replies(runner, "both on", "turn it off")[-1] == "Would you like to music or tv?"


def test_polite_words_can_be_free_text_or_a_sentence_that_is_not_live(start):
    runner = start("""
        intents: {remind: [remind me], thanks: [cheers]}
        plans:
          remind:
            events: [remind]
            beliefs: {when: {class: text, need: required}}
            output_contexts: [helped]
          thanks: {events: [thanks], input_contexts: [helped]}
    """)
    assert say(runner, "cheers").outcome == "not_understood"
    assert say(runner, "thank you").outcome == "silent"
    say(runner, "remind me")
    assert say(runner, "um please").outcome == "silent"
    assert say(runner, "right now").beliefs == {"when": "right now"}


def test_a_question_heard_in_another_language_can_still_be_repaired(start):
    runner = start("""
        classes: {word: {fr: [pomme]}}
        intents: {quiz: [quiz me], time: [what time is it]}
        plans:
          quiz:
            events: [quiz]
            beliefs:
              word: {need: required, listen: fr, prompts: [Apple?]}
              more: {class: text, need: required, listen: fr, prompts: [More?]}
          time: {events: [time], tasks: [{say: Noon.}]}
    """)
    heard = ["quiz me", "say that again", "what time is it", "say that again", "pomme", "never mind"]
    assert replies(runner, *heard) == [
        "Apple?",
        "Apple?",
        "Noon. Apple?",
        "Noon. Apple?",
        "More?",
        "Cancelled.",
    ]


ORDER = """
    classes: {size: [small, large], drink: [tea, coffee]}
    intents: {order: ["order [{size}] [{drink}]"], note: [take a note]}
    plans:
      order:
        events: [order]
        beliefs: {drink: {need: required, prompts: [What shall I brew?]}, size: {need: required}}
        tasks: [{say: "{{ size }} {{ drink }}."}]
      note: {events: [note], beliefs: {size: {need: required}}}
"""


def test_saying_the_same_other_value_again_is_an_unusable_answer(start):
    runner = start(ORDER)
    outcomes = [say(runner, text).outcome for text in ("order", "large", "small", "small", "small")]
    assert outcomes == ["asked", "asked", "asked", "asked", "cancelled"]


def test_a_correction_costs_no_try_even_if_it_changes_nothing(start):
    assert set(replies(start(ORDER), "order tea", *["no, tea"] * 3)) == {"Which size?"}


def test_a_request_that_is_waiting_is_never_opened_twice(start):
    runner = start(ORDER)
    say(runner, "order tea")
    assert say(runner, "my uncle hates large ones").question == "confirm"
    assert replies(runner, "order coffee", "small") == ["Which size?", "small coffee."]
    assert replies(runner, "order tea", "take a note", "order small", "large") == [
        "Which size?",
        "Which size?",
        "small tea. Which size?",
        "",
    ]


def test_an_answer_may_echo_the_prompt_and_name_a_unit(start):
    runner = start("""
        classes: {drink: [tea]}
        intents: {go: [breakfast]}
        plans:
          go:
            events: [go]
            beliefs:
              drink: {need: required, prompts: [What shall I brew?]}
              n: {class: number, need: required}
              shelf: {class: ordinal, need: required}
    """)
    heard = ["breakfast", "brew some tea", "four cups", "the third one"]
    assert [say(runner, text) for text in heard][-1].beliefs == {"drink": "tea", "n": 4, "shelf": 3}


def test_a_declared_tool_sees_what_a_reply_sees(start):
    runner = start("""
        intents: {a: ["echo {text:word}"]}
        tools:
          echo: {command: [echo, "{{ word }} {{ session.n }} {{ now.hour }} {{ given }}"]}
        plans:
          a:
            events: [a]
            tasks:
              - set: {session.n: 2, given: no}
              - {call: echo, with: {given: yes}, into: answer}
              - say: "{{ answer }}"
    """)
    assert replies(runner, "echo this") == ["this 2 8 yes"]


def test_tasks_after_run_wait_for_the_plan_that_asks(start):
    runner = start("""
        intents: {paint: [paint]}
        plans:
          paint:
            events: [paint]
            tasks: [{set: {coats: 2}}, {run: prepare}, {say: "{{ coats }} coats on {{ walls }}."}]
          prepare: {tasks: [{run: count}, {say: Prepared.}]}
          count:
            beliefs: {walls: {class: number, need: required}}
            tasks: [{set: {coats: 9}}, {say: Counted.}]
    """)
    assert replies(runner, "paint", "four") == ["Which walls?", "Counted. Prepared. 2 coats on 4."]
    assert replies(runner, "paint", "never mind") == ["Which walls?", "Cancelled."]


def test_a_flow_moves_on_only_once_the_plan_that_it_runs_has_acted(start):
    runner = start("""
        intents: {begin: [begin], next: [next]}
        plans:
          count: {beliefs: {n: {class: number, need: required}}}
        flows:
          f:
            events: [begin]
            stages:
              a: {goal: A., outcomes: {on: {events: [next], tasks: [{run: count}], to: b}}}
              b: {tasks: [{run: count}], goal: "B {{ n }}."}
    """)
    heard = ["begin", "next", "never mind", "next", "one", "two"]
    assert replies(runner, *heard) == ["A.", "Which n?", "Cancelled. A.", "Which n?", "Which n?", "B 2."]


NAMING = """
    intents: {begin: [begin], why: [why], back: [go back], name: ["I am {text:name}"]}
    flows:
      f:
        events: [begin]
        stages:
          ask:
            goal: Name?
            outcomes:
              known: {condition: name, to: bye}
              new: {condition: session.new, tasks: [{say: Welcome.}], to: why}
          why:
            events: [why]
            goal: Because.
            outcomes: {back: {events: [back, name], to: backtrack}}
          bye: {goal: "Bye {{ name }}."}
"""
RULES = """[
    {"type": "regex", "pattern": "call me (?<n>[a-z]+)", "path": "session.name", "value": "?<n>"},
    {"type": "regex", "pattern": "new here", "path": "session.new", "value": true}
]"""


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        (["why", "I am Al"], ["Because.", "Bye Al."]),
        (["call me Al"], ["Bye Al."]),
        (["new here", "go back", "banana"], ["Welcome. Because.", "Name?", "Name?"]),
    ],
)
def test_a_condition_is_checked_whenever_the_goal_is_due_and_acts_once(start, heard, expected):
    assert replies(start(NAMING, skimmer_json=RULES), "begin", *heard) == ["Name?", *expected]


def test_the_skimmer_and_silent_timers_leave_the_idle_limit_in_force(start):
    runner = start(
        """
        idle_seconds: 10
        intents: {poll: [poll], who: [who am I]}
        plans:
          poll: {events: [poll, {timer: poll}], tasks: [{start_timer: poll, seconds: 4}]}
          who: {events: [who], tasks: [{say: "{{ session.name }}"}]}
        """,
        skimmer_json=RULES,
    )
    for heard in (["call me Al"], ["poll", "call me Al"]):
        assert [say(runner, text) for text in heard][-1].session == {"name": "Al"}
        for _ in range(3):
            runner.clock.advance(4)
            runner.settle()
        assert replies(runner, "who am I") == [""]


def test_a_timer_rings_through_a_stage_whose_goal_returns_unless_it_is_old(start):
    runner = start("""
        idle_seconds: 3600
        intents: {begin: [begin]}
        plans:
          ring: {events: [{timer: t}], tasks: [{say: Ring.}]}
        flows:
          f:
            events: [begin]
            tasks: [{start_timer: t, seconds: 10}, {start_timer: t, id: 2, seconds: 1000}]
            stages: {a: {goal: A?, outcomes: {over: {events: [begin], to: end}}}}
    """)
    say(runner, "begin")
    runner.clock.advance(10)
    assert [spoken(turn) for turn in runner.settle()] == ["Ring. A?"]
    runner.clock.advance(990)
    assert [(spoken(turn), turn.states) for turn in runner.settle()] == [("Ring.", ["f.a"])]


def test_the_skimmer_keeps_a_listed_word_as_its_pattern_spells_it(start):
    rule = r"""[{"type": "regex", "pattern": "my (?<pet>dog|guinea pig) (?<name>\\w+)",
                 "path": "profile.pet", "value": "?<pet> ?<name>"}]"""
    runner = start("name: Pets", skimmer_json=rule)
    assert say(runner, "MY DOG Rex").profile == {"pet": "dog Rex"}
    assert say(runner, "My Guinea Pig Dog").profile == {"pet": "guinea pig Dog"}


def test_a_link_keeps_spoken_words_as_data_and_a_postback_is_skimmed(start):
    runner = start(
        """
        intents: {find: ["find {text:thing}"]}
        plans:
          find:
            events: [find]
            tasks:
              - set: {site: "https://example.org/a?b=c"}
              - say: Here.
                quick_replies:
                  - {title: Search, url: "https://example.org/?q={{ thing }}"}
                  - {title: Home, url: "{{ site }}&q={{ thing | urlencode }}"}
                  - {title: Me, postback: call me Al}
        """,
        skimmer_json=RULES,
    )
    links = [reply.get("url") for reply in say(runner, "find R&B #1").quick_replies[:2]]
    assert links == ["https://example.org/?q=R%26B%20%231", "https://example.org/a?b=c&q=R%26B%20%231"]
    assert say(runner, "the third one").session == {"name": "Al"}


def test_a_slash_inside_a_name_need_not_be_said(start):
    runner = start("""
        classes: {band: [AC/DC]}
        intents: {play: ["play {band}"]}
        plans: {play: {events: [play]}}
    """)
    assert [say(runner, text).beliefs for text in ("play ac dc", "play AC/DC")] == [{"band": "AC/DC"}] * 2


def test_a_phrase_class_is_answered_by_its_inner_value_too(start):
    runner = start("""
        classes: {vehicle: [lorry], purchase: {phrases: ["buy a {vehicle}"]}}
        intents: {want: ["I am shopping [to {purchase}]"]}
        plans: {want: {events: [want], beliefs: {purchase: {need: required}}}}
    """)
    for answer in ("buy a lorry", "a lorry"):
        say(runner, "I am shopping")
        assert say(runner, answer).beliefs == {"purchase": "lorry"}


BOOKING = """
    intents: {begin: [begin], take: [take it], time: [what time is it]}
    plans: {time: {events: [time], tasks: [{say: Noon.}]}}
    flows:
      f:
        events: [begin]
        stages:
          a:
            goal: Take it?
            outcomes: {taken: {events: [take], tasks: [{call: book}, {say: Booked.}], to: b}}
          b: {goal: More?, outcomes: {again: {events: [take], to: end}}}
"""


@pytest.mark.parametrize(
    ("meanwhile", "reply", "ending"),
    [
        ("take it", "", "Booked. More?"),
        ("what time is it", "Noon.", "Booked. More?"),
        ("never mind", "Cancelled.", "Booked."),
    ],
)
def test_a_flow_that_waits_for_its_tool_neither_acts_twice_nor_comes_back(start, meanwhile, reply, ending):
    compiled = start(BOOKING, tools_py="def book(): pass").compiled
    engine = Engine(EngineSetup(compiled), MORNING)
    engine.handle(UserUtterance("begin"), MORNING)
    [call] = engine.handle(UserUtterance("take it"), MORNING)
    assert spoken(engine.handle(UserUtterance(meanwhile), MORNING)[-1]) == reply
    assert spoken(engine.handle(ToolResult(call.call, None), MORNING)[-1]) == ending


def test_suggestions_keep_the_authors_spelling(start):
    runner = start("""
        intents: {pet: [what pet do I have]}
        plans: {pet: {events: [pet]}}
    """)
    assert "what pet do I have" in spoken(say(runner, "what can I say"))


def test_a_list_of_ids_cancels_those_timers(start):
    runner = start("""
        intents: {go: [go]}
        plans:
          go:
            events: [go]
            tasks:
              - {start_timer: t, id: 1, seconds: 9}
              - {start_timer: t, id: 2, seconds: 9}
              - {start_timer: t, id: 3, seconds: 9}
              - {cancel_timer: t, id: "{{ [1, 3, none] }}"}
              - say: "{{ timers | map(attribute='id') | list }}"
    """)
    assert replies(runner, "go") == ["2"]


def test_only_an_unexpected_failure_of_a_tool_is_a_warning(start, caplog):
    runner = start(
        """
        intents: {find: ["find {text:thing}"]}
        plans: {find: {events: [find], tasks: [{call: find, with: {thing: "{{ thing }}"}}]}}
        """,
        tools_py="def find(thing): raise LookupError if thing == 'socks' else KeyError",
    )
    assert [say(runner, text).outcome for text in ("find socks", "find keys")] == ["failed", "failed"]
    assert [record.message.split()[-1] for record in caplog.records] == ["KeyError"]


def test_a_stage_does_not_hold_back_the_timer_that_it_waits_for(start):
    runner = start("""
        intents: {begin: [begin]}
        plans: {other: {events: [{timer: other}]}}
        flows:
          f:
            events: [begin]
            tasks: [{start_timer: other, seconds: 1}, {start_timer: t, seconds: 5}]
            stages: {a: {goal: Quick!, outcomes: {late: {events: [{timer: t}], to: b}}}, b: {goal: Too late.}}
    """)
    say(runner, "begin")
    runner.clock.advance(5)
    assert [spoken(turn) for turn in runner.settle()] == ["Too late."]


def test_the_name_of_a_context_or_a_timer_may_be_a_template(start):
    runner = start("""
        classes: {thing: [tea, egg]}
        intents: {begin: ["start the {thing}"], end: ["end the {thing}"]}
        plans:
          begin:
            events: [begin]
            output_contexts: [tea, egg]
            tasks: [{start_timer: "{{ thing }}", seconds: 5}]
          end: {events: [end], tasks: [{close: "{{ thing }}"}, {cancel_timer: "{{ thing }}"}]}
          tea: {events: [{timer: tea}], tasks: [{say: Tea.}]}
          egg: {events: [{timer: egg}], tasks: [{say: Egg.}]}
    """)
    replies(runner, "start the tea", "start the egg")
    assert say(runner, "end the tea").contexts == ["egg"]
    runner.clock.advance(5)
    assert [spoken(turn) for turn in runner.settle()] == ["Egg."]
    assert main(["check", str(runner.settings.apps[0])]) == 0


def test_a_range_is_of_numbers_even_where_the_app_has_a_class_called_number(start):
    runner = start("""
        classes: {number: [home, office]}
        intents: {call: ["call {number} on line {1..3:line}"]}
        plans: {call: {events: [call]}}
    """)
    assert say(runner, "call home on line two").beliefs == {"number": "home", "line": 2}


def test_a_flows_key_follows_the_session_when_another_plan_changes_it(start):
    runner = start(
        """
        classes: {city: [Paris, Lyon]}
        intents: {trip: ["trip [to {city}]"], move: [I have moved], forget: [forget the city]}
        plans:
          move: {events: [move], tasks: [{set: {session.city: Lyon}}]}
          forget: {events: [forget], tasks: [{set: {session.city: null}}]}
        """,
        f_contextflow_xml="""<xml>
          <entry><trans><intent>trip</intent><state>go</state></trans></entry>
          <state><name>go</name><args>city</args><stimulate>To {{ city }}</stimulate></state>
        </xml>""",
    )
    heard = ["trip to Paris", "I have moved", "trip", "forget the city", "trip"]
    assert replies(runner, *heard)[::2] == ["To Paris", "To Lyon", "To"]


def test_a_timer_that_restarts_itself_rings_at_most_once_a_second(start):
    runner = start("""
        intents: {go: [go]}
        plans: {go: {events: [go, {timer: t}], tasks: [{start_timer: t, seconds: 0}, {say: Tick.}]}}
    """)
    assert len(runner.settle(UserUtterance("go"))) == 2
    assert runner.next_due() == runner.clock.time() + 1
