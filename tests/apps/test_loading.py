import shutil
import unicodedata

import pytest

from assistant.dialogue.model import app as model
from assistant.dialogue.model.app import Belief, OutputContext, Say, Trigger
from assistant.errors import FaultyFiles
from assistant.language.definitions import Member, Phrase, Template
from tests.app_folders import load, write_app


@pytest.fixture
def app(tmp_path):
    def app(text, sources=None, **files):
        return load(write_app(tmp_path / "demo", text, **files), sources=sources).apps["demo"]

    return app


def test_defaults_and_merged_files(app):
    loaded = app("intents: {hi: [hello]}", more_yaml="plans: {hi: {events: [hi]}}", a_test_yaml="title: []")
    assert (loaded.name, loaded.language, loaded.idle_seconds) == ({"en": "demo"}, "en", 300)
    assert loaded.plans["hi"].events == (Trigger("intent", "hi"),)


def test_the_language_of_one_file_holds_for_all(app):
    loaded = app("intents: {hi: salut}", z_yaml="language: FR")
    assert loaded.intents["hi"].sentences == {"fr": (Template("salut"),)}


def test_how_members_are_said(app):
    loaded = app("""
        classes:
          thing:
            - on
            - 007
            - 1.10
            - null
            - dark_roast
            - {value: brother, synonyms: [my brother], label: the elder}
            - {value: light.sofa, synonyms: sofa lamp}
            - {value: false, synonyms: [off, no]}
            - {value: 100, synonyms: [full, 1.50]}
    """)
    assert loaded.classes["thing"]["en"].members == (
        Member("on", ("on",)),
        Member("007", ("007",)),
        Member(1.1, ("1.10",)),
        Member("null", ("null",)),
        Member("dark_roast", ("dark roast",)),
        Member("brother", ("brother", "my brother"), "the elder"),
        Member("light.sofa", ("sofa lamp",)),
        Member(False, ("off", "no")),
        Member(100, ("100", "full", "1.50")),
    )


def test_phrases_rules_and_sources(app):
    song = Member("a.mp3", ("yesterday",))
    loaded = app(
        """
        rules: {please: "[do]"}
        classes:
          song: {source: songs, values: [silence]}
          dozens: {phrases: ["{number}", {say: "{number:n} dozen", value: n * 12}]}
        """,
        sources={"songs": [song]},
    )
    assert loaded.classes["song"]["en"].members == (Member("silence", ("silence",)), song)
    assert loaded.classes["dozens"]["en"].phrases[1] == Phrase(Template("{number:n} dozen"), "n * 12")
    assert loaded.rules == {"please": {"en": Template("[do]")}}


def test_a_plan_has_its_declared_beliefs_then_those_that_it_extracts(app):
    loaded = app("""
        rules: {to: "to {0..100:level}"}
        classes: {guest: {values: [Ann], multivalue: true}, room: [hall]}
        intents: {dim: ["dim {room:place} <to> for {guest} and {guest:host}"]}
        plans:
          dim:
            events: [dim]
            beliefs: {host: {multivalue: false}, room: {need: try}, place: }
    """)
    assert list(loaded.plans["dim"].beliefs.values()) == [
        Belief("host", "guest"),
        Belief("room", "room", "try"),
        Belief("place", "room"),
        Belief("level", "number"),
        Belief("guest", "guest", multivalue=True),
    ]


def test_every_task(app):
    loaded = app("""
        plans:
          all:
            events: [{timer: tea}, {signal: bell}]
            output_contexts: [a, {name: b, turns: 3, seconds: 60}, {name: c, until: closed}]
            tasks:
              - {say: 1.50, lang: de, if: true}
              - set: {store.n: 1, x: "on"}
              - close: a
              - fire: ring
              - {run: all, with: {x: 2}}
              - {start_timer: tea, seconds: "{{ x }}", id: 7, with: {x: 3}}
              - {start_timer: tea, at: 2027-01-02T08:00}
              - {cancel_timer: tea, id: 7}
              - {call: music.play, with: {a: true}, into: session.r, on_error: [{say: "{{ error }}"}]}
              - switch_language: fr
    """)
    [action] = loaded.plans["all"].actions
    assert action.output_contexts == (
        OutputContext("a"),
        OutputContext("b", 3, 60),
        OutputContext("c", None, None),
    )
    assert action.tasks == (
        Say({"de": "1.50"}, when="true"),
        model.Set({"store.n": 1, "x": "on"}),
        model.Close("a"),
        model.Fire("ring"),
        model.Run("all", {"x": 2}),
        model.StartTimer("tea", "{{ x }}", None, 7, {"x": 3}),
        model.StartTimer("tea", at="2027-01-02T08:00"),
        model.CancelTimer("tea", 7),
        model.Call("music.play", {"a": True}, "session.r", (Say({"en": "{{ error }}"}),)),
        model.SwitchLanguage("fr"),
    )


def test_cards_and_quick_replies(app):
    loaded = app("""
        plans:
          show:
            tasks:
              - say: Here.
                layout: horizontal
                cards: [{each: store.all, title: "{{ item }}", buttons: [{title: Web, url: "http://a/"}]}]
                quick_replies: [yes, {title: Nope, postback: no}]
              - {say: More., cards: "{{ store.cards }}"}
    """)
    first, second = loaded.plans["show"].actions[0].tasks
    buttons = ({"title": "Web", "url": "http://a/"},)
    assert first.cards == ({"each": "store.all", "title": "{{ item }}", "buttons": buttons},)
    assert first.quick_replies == ({"title": "yes", "postback": "yes"}, {"title": "Nope", "postback": "no"})
    assert (first.layout, second.cards) == ("horizontal", "{{ store.cards }}")


@pytest.mark.parametrize(
    ("written", "confirm", "wording"),
    [("true", True, ()), ("no", False, ()), ("Sure?", True, (Say({"en": "Sure?"}),))],
)
def test_confirm(app, written, confirm, wording):
    plan = app(f"plans:\n  wipe:\n    confirm: {written}\n    irreversible: yes").plans["wipe"]
    assert (plan.confirm, plan.confirm_prompt, plan.irreversible) == (confirm, wording, True)


def test_maps_of_languages(app):
    loaded = app("""
        name: {fr: Lampes, en: Lamps}
        classes:
          room: {en: [hall], fr: {values: [{value: hall, synonyms: [entrée]}], multivalue: true}}
          lamp: [{value: light.a, synonyms: {en: [lamp], no: [lampe]}}]
        intents:
          on: {en: ["light the {room}"], fr: {sentences: ["allume {room}"], examples: [il fait noir]}}
        plans:
          on:
            events: [on]
            function_name: {en: light, fr: allumer}
            beliefs:
              room: {prompts: {en: [Where?, Which room?], fr: [Où ?]}}
              lamp:
                prompts: [{en: Which?, fr: Laquelle ?}, {say: Welche?, lang: de}, [Say, {say: oui, lang: fr}]]
            tasks: [{say: {fr: Voilà., en: Done.}}]
    """)
    plan = loaded.plans["on"]
    assert list(loaded.name.values()) == ["Lamps", "Lampes"]
    assert loaded.classes["room"]["fr"].members == (Member("hall", ("hall", "entrée")),)
    assert loaded.classes["lamp"]["no"].members == (Member("light.a", ("lampe",)),)
    assert loaded.intents["on"].examples == {"fr": ("il fait noir",)}
    assert plan.beliefs["room"].multivalue
    assert plan.beliefs["room"].prompts == (
        (Say({"en": "Where?", "fr": "Où ?"}),),
        (Say({"en": "Which room?", "fr": "Où ?"}),),
    )
    assert plan.beliefs["lamp"].prompts == (
        (Say({"en": "Which?", "fr": "Laquelle ?"}),),
        (Say({"de": "Welche?"}),),
        (Say({"en": "Say"}), Say({"fr": "oui"})),
    )
    assert list(plan.actions[0].tasks[0].text) == ["en", "fr"]


def test_skimmer_rules(app):
    rule = '[\n{"type": "regex", "pattern": "my (?<pet>dog)", "path": "profile.pet", "value": "?<pet>"}]'
    [loaded] = app(None, skimmer_json=rule).skimmer
    assert (loaded.path, loaded.value, loaded.source.line) == ("profile.pet", "?<pet>", 2)


def test_files_as_people_save_them(shared, tmp_path):
    for clean in sorted((shared / "apps").iterdir()):
        saved = tmp_path / clean.name
        saved.mkdir()
        for file in (file for file in clean.iterdir() if file.is_file()):
            shutil.copyfile(file, saved / file.name)
            if file.suffix in (".yaml", ".json"):
                text = "\ufeff" + unicodedata.normalize("NFD", file.read_text()).replace("\n", " \r\n")
                (saved / file.name).write_bytes(text.replace(">- ", ">-").encode())
        (saved / "._app.yaml").write_bytes(b"\x00\x05\x16\x07")
        one, other = (load(folder).apps[clean.name] for folder in (clean, saved))
        assert one.classes == other.classes
        assert [plan.actions for plan in one.plans.values()] == [
            plan.actions for plan in other.plans.values()
        ]
        assert [rule.path for rule in one.skimmer] == [rule.path for rule in other.skimmer]


def test_faulty_folders_are_all_reported(tmp_path):
    first, second = (write_app(tmp_path / parent / "lights", "name: Lights") for parent in "ab")
    empty = write_app(tmp_path / "empty", app_yml="name: Short")
    with pytest.raises(FaultyFiles) as caught:
        load(
            first,
            first / ".." / "lights",
            second,
            empty,
            tmp_path / "gone",
            first / "app.yaml",
            tmp_path / "a",
        )
    assert {fault.source.file: fault.message for fault in caught.value.faults} == {
        str(second): f"the app in {first} is called 'lights' too: rename one of the two folders",
        str(empty): "this folder holds no app: it has no *.yaml file",
        str(tmp_path / "gone"): "there is no such app folder; 'assistant new' starts an app",
        str(first / "app.yaml"): f"an app is a folder, not a file: name {first} instead",
        str(
            tmp_path / "a"
        ): f"this folder holds no app: it has no *.yaml file; name the apps inside it, such as {first}",
    }


def test_dead_parts_do_not_stop_an_app_loading(app):
    assert app("plans: {a: {input_contexts: [never], events: [{timer: none}]}}").plans


def test_optional_keys_may_be_empty_and_keywords_capitalised(app):
    plan = app("""
        name:
        plans:
          a:
            events:
            function_name: null
            confirm:
            priority: High
            tasks: [{say: null}]
    """).plans["a"]
    assert (plan.events, plan.function_name, plan.confirm, plan.priority) == ((), {}, False, "high")
    assert plan.actions[0].tasks == (Say({"en": "null"}),)


def test_slots_of_other_languages_are_beliefs_too(app):
    loaded = app("""
        rules: {much: {en: much, fr: "de {number:n}"}, the: the}
        intents: {a: {en: [more], fr: [plus, "<the> plus <much>"]}}
        plans: {a: {events: a}}
    """)
    assert list(loaded.plans["a"].beliefs) == ["n"]
